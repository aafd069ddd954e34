//! The one order in which a scene is drawn, and the painter that follows it without a GPU.

use super::backdrop::backdrop;
use super::{Art, Canvas, Colour, Depth, Layer, Point, Rect, Scene, Sheet, Sprite, tiles_at};

/// One step of drawing a scene, over all the steps before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Sprite(Sprite),
    /// Every tile of one layer that is in view.
    Tiles(Layer),
}

impl Draw {
    /// What lies under the first step. It shows only through a sky that was repainted with holes.
    pub const BLANK: Colour = Colour::INK;
}

impl Scene<'_> {
    /// All that shows, from the back to the front, in the level's pixels.
    pub fn draw_list(&self) -> Vec<Draw> {
        let backdrop = backdrop(self.theme, self.view, Rect::of(self.grid.size().bounds()));
        let sprites = |depth: Depth| {
            let is_shown = move |sprite: &&Sprite| {
                let part = sprite.place.within(self.view);
                sprite.depth == depth && part.width > 0 && part.height > 0
            };
            backdrop.iter().chain(&self.sprites).filter(is_shown).copied().map(Draw::Sprite)
        };
        sprites(Depth::Backdrop)
            .chain([Draw::Tiles(Layer::BackWall), Draw::Tiles(Layer::Decoration)])
            .chain(sprites(Depth::Props))
            .chain([Draw::Tiles(Layer::Ground)])
            .chain(sprites(Depth::Front))
            .collect()
    }

    /// Paints the view with its top left at `corner`.
    pub fn paint(&self, art: &Art, canvas: &mut Canvas, corner: Point) {
        let shift = corner - self.view.corner();
        canvas.clipped(self.view.at(corner), |canvas| {
            self.paint_through(art, canvas, |area| area.moved(shift.x, shift.y));
        });
    }

    /// `place` takes an area of the level to one of the canvas. What straddles the view's edge is not cut off.
    pub fn paint_through(&self, art: &Art, canvas: &mut Canvas, place: impl Fn(Rect) -> Rect) {
        let tiles: Vec<_> = self.view.as_aabb().cells().map(|cell| (cell, tiles_at(self.grid, cell))).collect();
        let sheet = art.sheet(Sheet::Tiles(self.theme));
        canvas.fill(place(self.view), Draw::BLANK);
        for draw in self.draw_list() {
            match draw {
                Draw::Sprite(sprite) => canvas.sprite(art, Sprite { place: place(sprite.place), ..sprite }),
                Draw::Tiles(layer) => {
                    for (cell, tile) in tiles.iter().filter_map(|(cell, all)| Some((*cell, all[layer as usize]?))) {
                        canvas.paste(sheet, tile.source(), place(Rect::of_cell(cell)));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Glyph, Grid, Size, Theme};
    use crate::picture::SCREEN;

    #[test]
    fn sprites_go_among_the_layers_by_depth_then_in_their_order_and_only_those_in_view_are_listed() {
        let grid = Grid::filled(Size { width: 50, height: 30 }, Glyph::EMPTY);
        let dot = |x: i32, depth| Sprite::flat(Rect::new(x, 0, 1, 1), Colour::RED).at_depth(depth);
        let [front, prop, back, later] =
            [dot(0, Depth::Front), dot(1, Depth::Props), dot(2, Depth::Backdrop), dot(3, Depth::Props)];
        let mut scene = Scene::new(&grid, Theme::default(), SCREEN);
        scene.sprites.extend([front, prop, dot(-1, Depth::Front), back, later, dot(SCREEN.width, Depth::Props)]);
        let [wall, decoration, ground] = [Layer::BackWall, Layer::Decoration, Layer::Ground].map(Draw::Tiles);
        let [front, prop, back, later] = [front, prop, back, later].map(Draw::Sprite);
        let list = scene.draw_list();
        assert!(matches!(list[0], Draw::Sprite(Sprite { sheet: Sheet::Sky(_), .. })));
        assert_eq!(list[list.len() - 7..], [back, wall, decoration, prop, later, ground, front]);
    }
}
