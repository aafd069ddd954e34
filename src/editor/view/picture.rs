//! Paints a grid at any zoom: as the game does, or as a chart once tiles are too small for their art.
//! The cost follows the stage's size, not the level's.

use super::STAGE;
use super::camera::TILE;
use crate::base::time::Ticks;
use crate::collision::{Cell, TileKind};
use crate::level::{Glyph, Grid, ItemKind, Kind, Legend, Role, Theme};
use crate::picture::{Art, Canvas, Colour, Point, Rect, Scene, sprites_of_glyph};

/// No sprite reaches further than this from its tile, in pixels.
const OVERHANG: i32 = 32;

pub(super) struct Painter<'a> {
    pub art: &'a Art,
    pub legend: &'a Legend,
    pub theme: Theme,
    /// Pixels a tile.
    pub zoom: i32,
    pub time: Ticks,
}

impl Painter<'_> {
    /// With the grid's top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, grid: &Grid<Glyph>, origin: Point) {
        let whole = Rect::of(grid.size().bounds());
        let shown = self.scaled(whole, origin).within(STAGE);
        if shown.width == 0 || shown.height == 0 {
            return;
        }
        let corner = shown.corner() - origin;
        let unscaled = |length: i32| length * TILE / self.zoom;
        let view =
            Rect::new(unscaled(corner.x), unscaled(corner.y), unscaled(shown.width) + 1, unscaled(shown.height) + 1);
        let view = view.within(whole);
        canvas.clipped(shown, |canvas| match self.zoom {
            TILE => self.scene(grid, view).paint(self.art, canvas, origin + view.corner()),
            zoom if zoom > TILE => {
                let mut small = Canvas::new(view.width, view.height);
                self.scene(grid, view).paint(self.art, &mut small, Point::ZERO);
                canvas.paste(&small, small.area(), self.scaled(view, origin));
            }
            // Each tile and sprite is shrunk by itself, which is far less work than shrinking a whole scene.
            zoom if zoom * 2 == TILE => {
                self.scene(grid, view).paint_through(self.art, canvas, |area| self.scaled(area, origin))
            }
            zoom => canvas.shade(shown, |point| {
                chart_colour(grid, Cell::new((point.x - origin.x) / zoom, (point.y - origin.y) / zoom))
            }),
        });
    }

    /// From the level's pixels to the canvas's.
    pub fn scaled(&self, area: Rect, origin: Point) -> Rect {
        let [x, y, width, height] =
            [area.x, area.y, area.width, area.height].map(|length| (length * self.zoom).div_euclid(TILE));
        Rect::new(origin.x + x, origin.y + y, width, height)
    }

    fn scene<'g>(&self, grid: &'g Grid<Glyph>, view: Rect) -> Scene<'g> {
        let mut scene = Scene::new(grid, self.theme, view);
        for cell in view.grown(OVERHANG).as_aabb().cells() {
            if grid.get(cell).is_some_and(|glyph| !matches!(glyph.role(), Role::Empty | Role::BackWall | Role::Tile(_)))
            {
                sprites_of_glyph(grid, self.legend, cell, self.theme, self.time, &mut scene.sprites);
            }
        }
        scene
    }
}

fn chart_colour(grid: &Grid<Glyph>, cell: Cell) -> Colour {
    use TileKind::{OneWay, Solid, SpikesDown, SpikesLeft, SpikesRight, SpikesUp};
    let role = |cell| grid.get(cell).map_or(Role::Tile(Solid), Glyph::role);
    match role(cell) {
        Role::Empty | Role::Prompt(_) | Role::Room => Colour::NIGHT,
        Role::BackWall => Colour::DUSK,
        Role::Track => Colour::SLATE,
        Role::Tile(Solid) if role(cell.offset(0, -1)) == Role::Tile(Solid) => Colour::VIOLET,
        Role::Tile(SpikesUp | SpikesDown | SpikesLeft | SpikesRight) => Colour::RED,
        Role::Tile(OneWay) | Role::Block => Colour::TAN,
        Role::Tile(_) => Colour::LILAC,
        Role::MovingWall => Colour::SKY,
        Role::Barrier | Role::Item(ItemKind::Key) => Colour::ORANGE,
        Role::Start => Colour::WHITE,
        Role::Enemy | Role::Boss => Colour::PINK,
        Role::Item(_) => Colour::GOLD,
        Role::Fixture if matches!(grid.get(cell).map(Glyph::kind), Some(Kind::Goal | Kind::Checkpoint)) => {
            Colour::GREEN
        }
        Role::Fixture | Role::Ball | Role::Surface => Colour::ICE,
        Role::Medium | Role::Area => Colour::SLATE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    #[test]
    fn at_every_zoom_with_art_the_ground_hides_the_props_beside_it() {
        let level = |row: &str| Level::parse(format!("{}P.G.....{row}\n#############", ".\n".repeat(4))).unwrap();
        for zoom in [TILE / 2, TILE, TILE * 2] {
            let painter = Painter {
                art: Art::built_in(),
                legend: &Legend::default(),
                theme: Theme::default(),
                zoom,
                time: Ticks::ZERO,
            };
            let [bare, with_prop] = [".#.#.", ".#G#."].map(|row| {
                let mut canvas = Canvas::new(STAGE.right(), STAGE.bottom());
                painter.paint(&mut canvas, level(row).grid(), STAGE.corner());
                canvas
            });
            assert_ne!(bare, with_prop);
            // Within the rounded corners of the wall on each side.
            for column in [9, 11] {
                let wall = painter.scaled(Rect::of_cell(Cell::new(column, 4)).grown(-2), STAGE.corner());
                for (x, y) in (wall.x..wall.right()).flat_map(|x| (wall.y..wall.bottom()).map(move |y| (x, y))) {
                    assert_eq!(with_prop.get(Point::new(x, y)), bare.get(Point::new(x, y)), "zoom {zoom}");
                }
            }
        }
    }
}
