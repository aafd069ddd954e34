//! What one glyph looks like by itself, for the palette and under the cursor.

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Role, Size, Theme};
use crate::picture::{Layer, Rect, Sheet, Sprite, sprites_of_glyph, tiles_at};

/// Placed as if its tile were the level's first. Nothing, for the empty glyph.
pub(super) fn specimen(glyph: Glyph, theme: Theme) -> Option<Sprite> {
    let middle = Cell::new(1, 1);
    // A lone piece of track would not show which way it runs.
    let is_drawn = |cell: Cell| cell == middle || (cell.row == middle.row && glyph.role() == Role::Track);
    let grid = Grid::from_fn(Size { width: 3, height: 3 }, |cell| if is_drawn(cell) { glyph } else { Glyph::EMPTY });
    let layer = match glyph.role() {
        Role::BackWall => Layer::BackWall,
        Role::Track => Layer::Decoration,
        _ => Layer::Ground,
    };
    let (mut sprites, place) = (Vec::new(), Rect::of_cell(middle));
    sprites_of_glyph(&grid, &Default::default(), middle, theme, Ticks::ZERO, &mut sprites);
    let tile = tiles_at(&grid, middle)[layer as usize].map(|tile| Sprite::new(Sheet::Tiles(theme), tile.source()));
    tile.or_else(|| Some(sprites.first()?.moved(-place.x, -place.y)))
}
