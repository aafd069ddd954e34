//! The geometry, as tests.

mod broad_phase;
mod mover;
mod oracle;
mod rotated;
mod shapes;
mod slopes;

use super::{Cell, TileGrid, TileKind};
use crate::level::{Glyph, Role};

/// Tiles from rows of glyphs, separated by spaces or line ends.
fn grid(rows: &str) -> TileGrid {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let mut tiles = TileGrid::new(rows[0].len() as u16, rows.len() as u16);
    for (row, text) in (0..).zip(rows) {
        for (column, character) in (0..).zip(text.chars()) {
            let role = Glyph::from_character(character).unwrap().role();
            tiles.set(Cell::new(column, row), if let Role::Tile(kind) = role { kind } else { TileKind::Empty });
        }
    }
    tiles
}

#[test]
fn a_short_move_equals_the_same_move_in_steps_whatever_is_near() {
    use super::{Aabb, Footing, Terrain, Units, Vector};
    let mut dice = crate::testing::Dice::new(7);
    let (mut short, mut blocked) = (0, 0);
    for _ in 0..60 {
        let glyphs: Vec<_> = ".".repeat(160).chars().chain("##########====/\\1234".chars()).collect();
        let rows: Vec<String> = (0..24).map(|_| (0..24).map(|_| dice.pick(&glyphs)).collect()).collect();
        let tiles = grid(&rows.join(" "));
        let walls = [Aabb::px(67, 93, 24, 8)];
        let terrain = Terrain::new(&tiles, &walls);
        // Often on a tile's edge, or one unit off it.
        let mut length = |tiles: &[i32]| {
            let anywhere = dice.pick(&[0, 1, 2, 3, 4, 5, 6, 7]) * 256 + dice.pick(&[0, 77, 255]);
            Units::tiles(dice.pick(tiles)) + Units(dice.pick(&[0, 1, 1024, 2047, anywhere, anywhere]))
        };
        let places: Vec<_> = (0..22).collect();
        for footing in [Footing::Free, Footing::Walking, Footing::Dropping].repeat(700) {
            let [min, size, by] = [&places[..], &[1], &[-1, 0]].map(|tiles| Vector::new(length(tiles), length(tiles)));
            let hitbox = Aabb::new(min, size);
            if terrain.is_free(hitbox) && terrain.is_short_move(hitbox, by) {
                let moved = terrain.slide_short(hitbox, by, footing);
                assert_eq!(moved, terrain.slide_in_steps(hitbox, by, footing), "{hitbox:?} by {by:?} in {rows:#?}");
                let near = hitbox.grown(Vector::new(Units::TILE, Units::TILE));
                assert!(near.cells().all(|cell| tiles.get(cell).slope().is_none()));
                (short, blocked) = (short + 1, blocked + u32::from(moved.blocked_x || moved.blocked_y));
            }
        }
    }
    assert!(short > 5000 && blocked > 500, "{short} short moves, {blocked} blocked");
}
