//! Places the camera and the sprites between two ticks, for screens that do not refresh in step with them.
//!
//! Sprites have no names, so each is taken to come from the one most like it nearby in the tick before.
//! What went further than anything can move, as after a respawn or a warp, is shown where it is.

use super::{Point, Rect, Scene, Sprite};

/// In pixels a tick. It is less than a tile, so that no tile is taken for its neighbour.
const FASTEST_SPRITE: i32 = 7;
/// A scene holds sprites at least this far beyond its view.
const FASTEST_CAMERA: i32 = 8;

/// How much of a tick a picture is behind the last one, in 1024ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lag(i32);

impl Lag {
    const WHOLE: i32 = 1024;

    pub fn of(part: u32, tick: u32) -> Self {
        Self((u64::from(part.min(tick)) * Self::WHOLE as u64 / u64::from(tick)) as i32)
    }

    /// Rounded alike in both directions, so that opposite moves cancel.
    pub fn part_of(self, pixels: i32) -> i32 {
        pixels.signum() * ((pixels.abs() * self.0 + Self::WHOLE / 2) / Self::WHOLE)
    }

    fn along(self, way: Point) -> Point {
        Point::new(self.part_of(way.x), self.part_of(way.y))
    }
}

/// What a scene showed a tick ago.
pub(crate) struct Earlier {
    view: Point,
    /// In order of [`Earlier::key`].
    sprites: Vec<Sprite>,
}

impl Earlier {
    pub fn of(scene: Scene<'_>) -> Self {
        let mut sprites = scene.sprites;
        sprites.sort_unstable_by_key(|sprite| Self::key(sprite.place.corner()));
        Self { view: scene.view.corner(), sprites }
    }

    /// By bands as high as a tile, and from left to right within each.
    fn key(corner: Point) -> (i32, i32) {
        (corner.y.div_euclid(8), corner.x)
    }

    /// The way back to the earlier view. Nothing, after a cut.
    fn pan(&self, view: Rect) -> Option<Point> {
        Some(self.view - view.corner()).filter(|way| way.x.abs().max(way.y.abs()) <= FASTEST_CAMERA)
    }

    /// Where the camera was, `lag` before it came to `view`.
    pub fn view(&self, view: Rect, lag: Lag) -> Rect {
        view.at(view.corner() + self.pan(view).map_or(Point::ZERO, |pan| lag.along(pan)))
    }

    /// Takes the next tick's scene back by `lag`.
    pub fn hold_back(&self, scene: &mut Scene<'_>, lag: Lag) {
        let Some(pan) = self.pan(scene.view) else {
            return;
        };
        for sprite in &mut scene.sprites {
            // Rounding its way across the screen, and not the level, keeps a followed hero from shivering.
            let shift = lag.along(pan) + lag.along(self.way_back(sprite) - pan);
            *sprite = sprite.moved(shift.x, shift.y);
        }
        scene.view = self.view(scene.view, lag);
    }

    fn way_back(&self, sprite: &Sprite) -> Point {
        let at = sprite.place.corner();
        let [first, last] = [-FASTEST_SPRITE, FASTEST_SPRITE].map(|reach| Self::key(at.offset(reach, reach)));
        let near = (first.0..=last.0).flat_map(|band| {
            let start = self.sprites.partition_point(|other| Self::key(other.place.corner()) < (band, first.1));
            self.sprites[start..].iter().take_while(move |other| Self::key(other.place.corner()) <= (band, last.1))
        });
        let is_alike = |other: &&Sprite| {
            other.place.at(at) == sprite.place
                && other.depth == sprite.depth
                && (other.place.y - at.y).abs() <= FASTEST_SPRITE
        };
        // A row of a sheet is one pose or one kind.
        let difference = |other: &&Sprite| {
            let way = other.place.corner() - at;
            let is_tinted_otherwise =
                (other.silhouette.is_some(), other.opacity) != (sprite.silhouette.is_some(), sprite.opacity);
            (
                other.sheet != sprite.sheet,
                is_tinted_otherwise,
                other.source.y != sprite.source.y,
                way.x.pow(2) + way.y.pow(2),
            )
        };
        near.filter(is_alike).min_by_key(difference).map_or(Point::ZERO, |other| other.place.corner() - at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Glyph, Grid, Size, Theme};
    use crate::picture::{Colour, SCREEN, Sheet};

    /// The camera's left edge and the sprites' corners, so many quarters of a tick before the second scene.
    fn between(scenes: [(i32, &[Sprite]); 2], quarters: u32) -> (i32, Vec<(i32, i32)>) {
        let grid = Grid::filled(Size { width: 1, height: 1 }, Glyph::EMPTY);
        let [before, mut scene] = scenes.map(|(left, sprites)| {
            let mut scene = Scene::new(&grid, Theme::default(), SCREEN.moved(left, 0));
            scene.sprites.extend(sprites);
            scene
        });
        Earlier::of(before).hold_back(&mut scene, Lag::of(quarters, 4));
        (scene.view.x, scene.sprites.iter().map(|sprite| (sprite.place.x, sprite.place.y)).collect())
    }

    fn hero(x: i32, y: i32) -> Sprite {
        Sprite::cell(Sheet::HERO, 16, 1, x.rem_euclid(8)).moved(x, y)
    }

    fn coin(x: i32, y: i32) -> Sprite {
        Sprite::cell(Sheet::ITEMS, 16, 0, 0).moved(x, y)
    }

    #[test]
    fn each_sprite_goes_its_own_way_though_others_are_nearer() {
        let ghost = |x, y| hero(x, y).in_colour(Colour::ICE);
        let before = [hero(50, 6), ghost(54, 10), coin(54, 10)];
        let now = [coin(54, 10), ghost(50, 6), hero(54, 10)];
        assert_eq!(between([(0, &before), (4, &now)], 1), (3, vec![(54, 10), (51, 7), (53, 9)]));
    }

    #[test]
    fn a_wall_of_equal_tiles_moves_as_one_and_a_tile_that_is_added_stays_put() {
        let wall = |left: i32, count: i32| -> Vec<_> {
            (0..count).map(|tile| Sprite::cell(Sheet::ITEMS, 8, 0, 0).moved(left + tile * 8, 0)).collect()
        };
        assert_eq!(between([(0, &wall(0, 3)), (0, &wall(2, 3))], 2).1, [(1, 0), (9, 0), (17, 0)]);
        assert_eq!(between([(0, &wall(0, 2)), (0, &wall(0, 3))], 2).1, [(0, 0), (8, 0), (16, 0)]);
    }

    #[test]
    fn at_any_speeds_the_hero_never_steps_back_on_the_screen_and_what_stands_still_keeps_to_the_ground() {
        for (pan, run) in (-7..=7).flat_map(|pan| (-7..=7).map(move |run| (pan, run))) {
            let scenes = [(0, &[hero(50, 0), coin(90, 0)][..]), (pan, &[hero(50 + run, 0), coin(90, 0)][..])];
            let frames = [4, 3, 2, 1, 0].map(|quarters| between(scenes, quarters));
            assert!(frames.iter().all(|(_, sprites)| sprites[1] == (90, 0)));
            let on_screen = frames.map(|(left, sprites)| sprites[0].0 - left);
            assert_eq!((on_screen[0], on_screen[4]), (50, 50 + run - pan));
            assert!(on_screen.is_sorted_by_key(|x| x * (run - pan).signum()), "{pan} and {run}: {on_screen:?}");
        }
    }

    #[test]
    fn a_leap_of_the_camera_or_of_a_sprite_is_not_smeared() {
        assert_eq!(between([(0, &[hero(50, 0)]), (200, &[hero(250, 0)])], 2), (200, vec![(250, 0)]));
        assert_eq!(between([(0, &[hero(50, 0)]), (0, &[hero(58, 0)])], 2), (0, vec![(58, 0)]));
        assert_eq!(between([(0, &[hero(50, 0)]), (0, &[hero(50, 8)])], 2), (0, vec![(50, 8)]));
    }
}
