//! Paints the tileset's image with the game's art: one square for each glyph, in their order.

use crate::base::time::Ticks;
use crate::collision::{Cell, TileKind};
use crate::level::{Glyph, Grid, Role, Size, Theme};
use crate::picture::{Art, Canvas, Layer, Point, Rect, Sheet, Sprite, sprites_of_glyph, tiles_at};

/// A tile's side in pixels. A boss fits, and everything else is enlarged by a whole number.
pub(super) const SIDE: i32 = 32;
pub(super) const COLUMNS: i32 = 8;

pub(super) fn area() -> Rect {
    Rect::new(0, 0, COLUMNS * SIDE, Glyph::all().count().div_ceil(COLUMNS as usize) as i32 * SIDE)
}

pub(super) fn paint(theme: Theme) -> Canvas {
    let mut sheet = Canvas::new(area().width, area().height);
    for (index, glyph) in (0..).zip(Glyph::all()) {
        let square = Rect::new(index % COLUMNS * SIDE, index / COLUMNS * SIDE, SIDE, SIDE);
        let Some(sprite) = sprite_of(glyph, theme) else { continue };
        let Rect { width, height, .. } = sprite.source;
        let zoom = (SIDE / width.max(height)).max(1);
        let place = Rect::new(0, 0, width * zoom, height * zoom);
        let enlarged = Sprite { place, ..sprite };
        let placed = match glyph.role() {
            Role::Item(_) => enlarged.centred_on(square.centre()),
            _ => enlarged.standing_on(square.foot()),
        };
        sheet.clipped(square, |sheet| sheet.sprite(Art::built_in(), placed));
    }
    sheet
}

fn sprite_of(glyph: Glyph, theme: Theme) -> Option<Sprite> {
    // Among its own kind, terrain shows a piece that repeats well: earth below a surface, or a middle.
    let (size, cell) = (Size { width: 5, height: 5 }, Cell::new(2, 2));
    let is_beside = |other: Cell| match glyph.role() {
        Role::BackWall => true,
        Role::Tile(TileKind::Solid) => other.row >= cell.row - 1,
        Role::Tile(_) | Role::Track => other.row == cell.row,
        _ => other == cell,
    };
    let grid = Grid::from_fn(size, |other| if is_beside(other) { glyph } else { Glyph::EMPTY });
    let layer = match glyph.role() {
        Role::Empty => return None,
        Role::Tile(_) => Layer::Ground,
        Role::BackWall => Layer::BackWall,
        Role::Track => Layer::Decoration,
        _ => {
            let mut sprites = Vec::new();
            sprites_of_glyph(&grid, &Default::default(), cell, theme, Ticks::ZERO, &mut sprites);
            return sprites.first().map(|&sprite| trimmed(sprite));
        }
    };
    Some(Sprite::new(Sheet::Tiles(theme), tiles_at(&grid, cell)[layer as usize]?.source()))
}

/// The sprite without its transparent margins.
fn trimmed(sprite: Sprite) -> Sprite {
    let (sheet, source) = (Art::built_in().sheet(sprite.sheet), sprite.source);
    let pixels = (source.y..source.bottom()).flat_map(|y| (source.x..source.right()).map(move |x| Point::new(x, y)));
    let painted: Vec<_> = pixels.filter(|&pixel| sheet.get(pixel).alpha() > 0).collect();
    let span =
        |along: fn(&Point) -> i32| Some((painted.iter().map(along).min()?, painted.iter().map(along).max()? + 1));
    match (span(|pixel| pixel.x), span(|pixel| pixel.y)) {
        (Some((left, right)), Some((top, bottom))) => {
            Sprite { source: Rect::new(left, top, right - left, bottom - top), ..sprite }
        }
        _ => sprite,
    }
}
