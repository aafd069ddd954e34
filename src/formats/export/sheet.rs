//! Paints the tileset's image with the game's art: one square for each tile of the palette.

use super::palette;
use crate::base::time::Ticks;
use crate::collision::{Cell, TileKind};
use crate::level::{Draft, Glyph, Grid, Header, Legend, Role, Size, Theme, Thing};
use crate::picture::{Art, Canvas, Colour, Font, Layer, Point, Rect, Sheet, Sprite, Style, sprites_of_glyph, tiles_at};

/// A tile's side in pixels. A boss fits, and everything else is enlarged by a whole number.
pub(in crate::formats) const SIDE: i32 = 32;
pub(in crate::formats) const COLUMNS: i32 = 8;
const SQUARE: Rect = Rect::new(0, 0, SIDE, SIDE);

/// A pack's own theme is shown as the built-in one that it comes from.
pub(in crate::formats) fn theme_of(draft: &Draft) -> Theme {
    let mut header = Header::default();
    // A draft with a bad value can still be written.
    draft.entries().for_each(|(key, value)| drop(header.apply(key, value)));
    let mut line = std::iter::successors(Some(header.theme), |theme| theme.parent());
    line.find(|&theme| Theme::built_in().any(|known| known == theme)).unwrap_or_default()
}

pub(in crate::formats) fn area() -> Rect {
    Rect::new(0, 0, COLUMNS * SIDE, palette::tiles().len().div_ceil(COLUMNS as usize) as i32 * SIDE)
}

pub(in crate::formats) fn paint(theme: Theme) -> Canvas {
    let (mut sheet, mut seen) = (Canvas::new(area().width, area().height), Vec::new());
    for (index, thing) in (0..).zip(palette::tiles()) {
        let mut picture = picture_of(&thing, theme);
        // What the game hides, only hints at, or passes off as something else must still be told apart here.
        if seen.contains(&picture) || matches!(thing.kind().role(), Role::Area | Role::Medium) {
            label(&mut picture, thing.kind().name());
        }
        sheet.paste(&picture, SQUARE, Rect::new(index % COLUMNS * SIDE, index / COLUMNS * SIDE, SIDE, SIDE));
        seen.push(picture);
    }
    sheet
}

fn label(picture: &mut Canvas, name: &str) {
    picture.outline(SQUARE, Colour::WHITE);
    let words: Vec<_> = name.split('-').take(2).collect();
    let top = (SIDE - words.len() as i32 * Font::LINE_HEIGHT) / 2;
    for (line, word) in (0..).zip(words) {
        let place = Point::new(SIDE / 2, top + line * Font::LINE_HEIGHT);
        picture.text(place, &Font::Small.shortened(word, SIDE - 2), Style::small(Colour::WHITE).centred().outlined());
    }
}

fn picture_of(thing: &Thing, theme: Theme) -> Canvas {
    let (role, mut picture) = (thing.kind().role(), Canvas::new(SIDE, SIDE));
    let mut drawn = as_in_the_game(thing, theme, Ticks::ZERO);
    if matches!(role, Role::Item(_)) {
        // It may be spinning, and is known best by its face.
        let moments = (0..4).map(|quarter| as_in_the_game(thing, theme, Ticks(quarter * 8)));
        drawn = moments.max_by_key(|drawn| painted_part(drawn).map(|part| part.width)).unwrap_or(drawn);
    }
    // Terrain keeps its place within its cell.
    let Some(source) = (if role.stands_alone() { painted_part(&drawn) } else { Some(Rect::of_cell(MIDDLE)) }) else {
        return picture;
    };
    let zoom = (SIDE / source.width.max(source.height)).max(1);
    let (width, height) = (source.width * zoom, source.height * zoom);
    let top = if matches!(role, Role::Item(_)) { (SIDE - height) / 2 } else { SIDE - height };
    picture.paste(&drawn, source, Rect::new((SIDE - width) / 2, top, width, height));
    picture
}

/// Of a grid with room around it for a boss.
const MIDDLE: Cell = Cell::new(5, 5);

fn as_in_the_game(thing: &Thing, theme: Theme, time: Ticks) -> Canvas {
    let (glyph, size) = (Glyph::of_kind(thing.kind()), Size { width: 11, height: 11 });
    // Among its own kind, terrain shows a piece that repeats well: earth below a surface, or a middle.
    let is_beside = |other: Cell| match glyph.role() {
        Role::BackWall => true,
        Role::Tile(TileKind::Solid) | Role::Medium | Role::Area => other.row >= MIDDLE.row - 1,
        Role::Tile(_) | Role::Track | Role::Surface => other.row == MIDDLE.row,
        _ => other == MIDDLE,
    };
    let grid = Grid::from_fn(size, |other| if is_beside(other) { glyph } else { Glyph::EMPTY });
    let layer = match glyph.role() {
        Role::BackWall => Layer::BackWall,
        Role::Track => Layer::Decoration,
        _ => Layer::Ground,
    };
    let tile = tiles_at(&grid, MIDDLE)[layer as usize].map(|tile| Sprite::new(Sheet::Tiles(theme), tile.source()));
    let mut sprites: Vec<_> = tile.map(|tile| Sprite { place: Rect::of_cell(MIDDLE), ..tile }).into_iter().collect();
    let legend = Legend::from_iter([(glyph.character(), thing.clone())]);
    sprites_of_glyph(&grid, &legend, MIDDLE, theme, time, &mut sprites);
    let whole = Rect::of(size.bounds());
    let mut canvas = Canvas::new(whole.width, whole.height);
    sprites.into_iter().for_each(|sprite| canvas.sprite(Art::built_in(), sprite));
    canvas
}

fn painted_part(canvas: &Canvas) -> Option<Rect> {
    let pixels = (0..canvas.area().height).flat_map(|y| (0..canvas.area().width).map(move |x| Point::new(x, y)));
    let painted: Vec<_> = pixels.filter(|&pixel| canvas.get(pixel).alpha() > 0).collect();
    let span =
        |along: fn(&Point) -> i32| Some((painted.iter().map(along).min()?, painted.iter().map(along).max()? + 1));
    let ((left, right), (top, bottom)) = (span(|pixel| pixel.x)?, span(|pixel| pixel.y)?);
    Some(Rect::new(left, top, right - left, bottom - top))
}
