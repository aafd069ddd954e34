//! What one thing looks like by itself: in the palette, in its form and under the cursor.

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Legend, Role, Size, Theme, Thing};
use crate::picture::{Layer, Rect, Sheet, Sprite, sprites_of_glyph, tiles_at};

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
