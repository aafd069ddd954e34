//! Paints a grid at any zoom: as the game does, or as a chart once tiles are too small for their art.
//! The cost follows the stage's size, not the level's.

use super::chart::{Chart, Detail};
use super::zoom::Zoom;
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::editor::document::Region;
use crate::level::{Glyph, Grid, Legend, Role, Size, Theme};
use crate::picture::{Art, Canvas, Depth, Point, Rect, Scene, Sheet, Sprite, sprites_of_glyph, tiles_at};

/// No sprite reaches further than this from its tile, in pixels.
const OVERHANG: i32 = 32;

#[derive(Clone, Copy)]
pub(crate) struct Painter<'a> {
    pub art: &'a Art,
    pub legend: &'a Legend,
    pub theme: Theme,
    pub zoom: Zoom,
    pub time: Ticks,
    /// The part of the canvas that shows.
    pub window: Rect,
}

impl Painter<'_> {
    /// With the grid's top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, grid: &Grid<Glyph>, origin: Point) {
        let Some((shown, view)) = self.shown(grid.size(), origin) else {
            return;
        };
        canvas.clipped(shown, |canvas| match self.zoom {
            Zoom::FULL => self.scene(grid, view).paint(self.art, canvas, origin + view.corner()),
            zoom if zoom > Zoom::FULL => {
                let mut small = Canvas::new(view.width, view.height);
                self.scene(grid, view).paint(self.art, &mut small, Point::ZERO);
                canvas.paste(&small, small.area(), self.scaled(view, origin));
            }
            // Each tile and sprite is shrunk by itself, which is far less work than shrinking a whole scene.
            Zoom::HALF => self.scene(grid, view).paint_through(self.art, canvas, |area| self.scaled(area, origin)),
            zoom => Chart { size: grid.size(), glyph_at: &|cell| grid.get(cell), legend: self.legend }.paint(
                canvas,
                shown,
                origin,
                zoom,
                Detail::Things(self.art, self.theme),
            ),
        });
    }

    /// The same without a sky, as a piece that is not in a level yet.
    pub fn paint_loose(&self, canvas: &mut Canvas, grid: &Grid<Glyph>, origin: Point) {
        let Some((_, view)) = self.shown(grid.size(), origin).filter(|_| self.zoom >= Zoom::HALF) else {
            return self.paint(canvas, grid, origin);
        };
        // Past a grid's edge there is ground, which would hide the grass.
        let size = Size { width: grid.size().width + 2, height: grid.size().height + 1 };
        let padded = Grid::from_fn(size, |cell| grid.get(cell.offset(-1, -1)).unwrap_or_default());
        let shift = Rect::of_cell(Cell::new(1, 1)).corner();
        let view = view.moved(shift.x, shift.y);
        let tiles = view.as_aabb().cells().flat_map(|cell| {
            let sprite = move |source| Sprite::new(Sheet::Tiles(self.theme), source).at(Rect::of_cell(cell).corner());
            tiles_at(&padded, cell).into_iter().flatten().map(move |tile| sprite(tile.source()))
        });
        let (front, back): (Vec<_>, Vec<_>) =
            self.scene(&padded, view).sprites.into_iter().partition(|sprite| sprite.depth == Depth::Front);
        for sprite in back.into_iter().chain(tiles).chain(front) {
            let place = self.scaled(sprite.place.moved(-shift.x, -shift.y), origin);
            canvas.sprite(self.art, Sprite { place, ..sprite });
        }
    }

    /// The part of a grid that is in the window: on the canvas, and in its own pixels.
    fn shown(&self, size: Size, origin: Point) -> Option<(Rect, Rect)> {
        let shown = self.zoom.area_of(Region::whole(size)).moved(origin.x, origin.y).within(self.window);
        let (corner, unscaled) = (shown.corner() - origin, |length| self.zoom.rescaled(length, Zoom::FULL));
        let view =
            Rect::new(unscaled(corner.x), unscaled(corner.y), unscaled(shown.width) + 1, unscaled(shown.height) + 1);
        (shown.width > 0 && shown.height > 0).then(|| (shown, view.within(Rect::of(size.bounds()))))
    }

    /// From the level's pixels to the canvas's.
    pub fn scaled(&self, area: Rect, origin: Point) -> Rect {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|length| self.zoom.of_pixels(length));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::view::STAGE;
    use crate::level::Level;

    #[test]
    fn at_every_zoom_with_art_the_ground_hides_the_props_beside_it() {
        let level = |row: &str| Level::parse(format!("{}P.G.....{row}\n#############", ".\n".repeat(4))).unwrap();
        for zoom in [Zoom::HALF, Zoom::FULL, Zoom::DOUBLE] {
            let painter = Painter {
                art: Art::built_in(),
                legend: &Legend::default(),
                theme: Theme::default(),
                zoom,
                time: Ticks::ZERO,
                window: STAGE,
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
                    assert_eq!(with_prop.get(Point::new(x, y)), bare.get(Point::new(x, y)), "{zoom:?}");
                }
            }
        }
    }
}
