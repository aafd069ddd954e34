//! What one thing looks like by itself: in the palette, in its form and under the cursor.

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Legend, Role, Size, Theme, Thing};
use crate::picture::{Art, Canvas, Colour, Layer, Point, Rect, Sheet, Sprite, sprites_of_glyph, tiles_at};

/// Placed as if its tile were the level's first. Nothing, for the empty glyph.
pub(super) fn specimen(thing: &Thing, level: &Legend, theme: Theme) -> Vec<Sprite> {
    /// No legend can define it, so it is free.
    const OWN: char = ' ';
    // The level's other names decide the colour of a channel.
    let others = level.entries().filter(|(_, other)| thing.link().is_some() && other.link().is_some());
    let legend: Legend =
        others.map(|(glyph, other)| (glyph.character(), other.clone())).chain([(OWN, thing.clone())]).collect();
    let (glyph, middle) = (legend.glyph(OWN).unwrap_or_default(), Cell::new(1, 1));
    // A lone piece of track would not show which way it runs.
    let is_drawn = |cell: Cell| cell == middle || (cell.row == middle.row && glyph.role() == Role::Track);
    let grid = Grid::from_fn(Size { width: 3, height: 3 }, |cell| if is_drawn(cell) { glyph } else { Glyph::EMPTY });
    let layer = match glyph.role() {
        Role::BackWall => Layer::BackWall,
        Role::Track => Layer::Decoration,
        _ => Layer::Ground,
    };
    let (mut sprites, place) = (Vec::new(), Rect::of_cell(middle));
    sprites_of_glyph(&grid, &legend, middle, theme, Ticks::ZERO, &mut sprites);
    let tile = tiles_at(&grid, middle)[layer as usize].map(|tile| Sprite::new(Sheet::Tiles(theme), tile.source()));
    tile.into_iter().chain(sprites.into_iter().map(|sprite| sprite.moved(-place.x, -place.y))).collect()
}

/// In the middle of an area, and halved if they are too large for it.
pub(super) fn fitted(mut sprites: Vec<Sprite>, room: Rect) -> Vec<Sprite> {
    let places = sprites.iter().map(|sprite| sprite.place.as_aabb());
    let whole = places.reduce(|whole, place| whole.union(place)).map(Rect::of).unwrap_or_default();
    let shrink = if whole.width.max(whole.height) > room.width { 2 } else { 1 };
    let corner = Rect::around(room.centre(), whole.width / shrink, whole.height / shrink).corner();
    for Sprite { place, .. } in &mut sprites {
        let at = corner.offset((place.x - whole.x) / shrink, (place.y - whole.y) / shrink);
        *place = Rect::new(at.x, at.y, place.width / shrink, place.height / shrink);
    }
    sprites
}

/// Shrunk to fit a square, with a dark edge around it. Each pixel is the mean of those that it stands for.
pub(super) fn miniature(thing: &Thing, level: &Legend, art: &Art, theme: Theme, side: i32) -> Canvas {
    let mut large = Canvas::new(64, 64);
    fitted(specimen(thing, level, theme), large.area()).into_iter().for_each(|sprite| large.sprite(art, sprite));
    let points =
        |area: Rect| (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)));
    let painted = points(large.area()).filter(|&point| large.get(point).alpha() > 0);
    let whole = painted.map(|point| Rect::new(point.x, point.y, 1, 1).as_aabb()).reduce(|whole, dot| whole.union(dot));
    // Its own dark edge would only muddy the colours.
    let whole = whole.map(Rect::of).unwrap_or_default().grown(-1);
    let longest = whole.width.max(whole.height).max(side);
    let [width, height] = [whole.width, whole.height].map(|length| ((length * side + longest / 2) / longest).max(1));
    let mut small = Canvas::new(width + 2, height + 2);
    let inside = small.area().grown(-1);
    small.shade(inside, |point| {
        let corner = |x: i32, y: i32| whole.corner().offset(x * whole.width / width, y * whole.height / height);
        let (from, to) = (corner(point.x - 1, point.y - 1), corner(point.x, point.y));
        let source = Rect::new(from.x, from.y, to.x - from.x, to.y - from.y);
        let colours: Vec<_> = points(source).map(|point| large.get(point)).filter(|it| it.alpha() > 0).collect();
        if 2 * colours.len() as i32 <= source.width * source.height {
            return Colour::CLEAR;
        }
        let mean =
            |part: usize| (colours.iter().map(|it| usize::from(it.0[part])).sum::<usize>() / colours.len()) as u8;
        Colour([mean(0), mean(1), mean(2), u8::MAX])
    });
    let bare = small.clone();
    small.shade(bare.area(), |point| {
        let is_painted = |(x, y)| bare.get(point.offset(x, y)).alpha() > 0;
        let is_edge = !is_painted((0, 0)) && [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(is_painted);
        if is_edge { Colour::INK } else { Colour::CLEAR }
    });
    small
}
