//! What must stand out against every built-in backdrop, as tests.

use super::hero::as_ghost;
use super::{Art, Canvas, Colour, Point, Rect, SCREEN, Scene, Sheet, Sprite};
use crate::level::{Glyph, Grid, Size, Theme};

/// From 0 to 255.
fn brightness(Colour([red, green, blue, _]): Colour) -> u32 {
    (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
}

fn backdrop(theme: Theme) -> Canvas {
    let grid = Grid::filled(Size { width: 40, height: 22 }, Glyph::EMPTY);
    let mut canvas = Canvas::new(SCREEN.width, SCREEN.height);
    Scene::new(&grid, theme, SCREEN).paint(Art::built_in(), &mut canvas, Point::ZERO);
    canvas
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

/// Asserts that, all over each backdrop, so many pixels of a 16×16 figure are clearly lighter or darker than it.
fn assert_stands_out(figure: &[Sprite], least_pixels: usize) {
    for theme in Theme::built_in() {
        let behind = backdrop(theme);
        let mut canvas = backdrop(theme);
        for cell in points(Rect::new(0, 0, SCREEN.width / 16, SCREEN.height / 16)) {
            let place = Rect::new(cell.x * 16, cell.y * 16, 16, 16);
            figure.iter().for_each(|sprite| canvas.sprite(Art::built_in(), sprite.at(place.corner())));
            let is_clear = |&point: &Point| brightness(canvas.get(point)).abs_diff(brightness(behind.get(point))) >= 40;
            let clear = points(place).filter(is_clear).count();
            assert!(clear >= least_pixels, "{clear} pixels in {} at {place:?}", theme.name());
        }
    }
}

#[test]
fn the_ghost_shows_everywhere() {
    assert_stands_out(&as_ghost(Sprite::cell(Sheet::HERO, 16, 0, 0)), 36);
}

#[test]
fn an_unlit_checkpoint_shows_everywhere() {
    assert_stands_out(&[Sprite::cell(Sheet::ITEMS, 16, 6, 0)], 40);
}

#[test]
fn the_lower_half_of_a_backdrop_is_hardly_the_colour_of_water() {
    let water = Art::built_in().sheet(Sheet::Sprites("water")).get(Point::ZERO);
    let half = Rect::new(0, SCREEN.height / 2, SCREEN.width, SCREEN.height / 2);
    for theme in Theme::built_in() {
        let canvas = backdrop(theme);
        let alike = points(half).filter(|&point| canvas.get(point) == water).count();
        assert!(alike * 5 < points(half).count(), "{alike} pixels in {}", theme.name());
    }
}
