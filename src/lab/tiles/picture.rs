//! Draws the tile page: the map, its rulers, Kado and the corners that were sampled.

use super::Tiles;
use super::movers::Body;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, TileKind, Units, Vector};
use crate::lab::cards::Ink;
use crate::lab::chrome::STAGE;
use crate::lab::plot::{Plot, dashed_outline, label};
use crate::level::{Glyph, Grid, Role, Size, Theme};
use crate::picture::{
    Art, Canvas, Colour, Icon, Layer, Point, Pose, Rect, Sheet, Sprite, Style, hero_sprite, tiles_at,
};

pub(super) const SIZE: Size = Size { width: 14, height: 10 };
pub(super) const PLOT: Plot = Plot { origin: STAGE.corner().offset(12, 14), pixels: 2, per: Units::PIXEL };

pub(super) fn draw(page: &Tiles, time: Ticks, cure: &str, canvas: &mut Canvas) {
    let (art, field, kado) = (Art::built_in(), PLOT.rect(SIZE.bounds()), page.kado());
    canvas.outline(field.grown(1), Colour::VIOLET);
    for cell in SIZE.cells() {
        canvas.fill(
            PLOT.rect(Aabb::of_cell(cell)),
            Colour::MIST.faded(if (cell.column + cell.row) % 2 == 0 { 12 } else { 0 }),
        );
    }
    draw_rulers(kado.hitbox, field, canvas);

    if page.buggy.is_some() {
        let twin = PLOT.rect(page.real.hitbox);
        canvas.fill(twin, Ink::Green.colour().faded(70));
        canvas.outline(twin, Ink::Green.colour());
    }
    let frame = PLOT.rect(kado.hitbox.grown(Vector::px(2, 2)));
    let sprite = hero_sprite(if page.is_moving { Pose::Run } else { Pose::Idle }, time, kado.hitbox);
    canvas.sprite(art, Sprite { place: frame, ..sprite }.facing(page.facing));
    // In front of Kado, so that a tile which a bug has let in can be seen.
    let glyphs = Grid::from_fn(SIZE, |cell| Glyph::of(Role::Tile(page.map.get(cell))));
    for (cell, tile) in SIZE.cells().filter_map(|cell| Some((cell, tiles_at(&glyphs, cell)[Layer::Ground as usize]?))) {
        canvas.paste(art.sheet(Sheet::Tiles(Theme::default())), tile.source(), PLOT.rect(Aabb::of_cell(cell)));
    }
    if page.buggy.as_ref().is_some_and(|buggy| buggy.hitbox != page.real.hitbox) {
        let twin = PLOT.rect(page.real.hitbox);
        label(canvas, Point::new(twin.centre().x, twin.y - 8), cure, Ink::Green.colour());
    }
    dashed_outline(canvas, frame, Colour::LILAC);
    canvas.outline(PLOT.rect(kado.hitbox), if page.buggy.is_some() { Ink::Red } else { Ink::Green }.colour());
    [&page.real].into_iter().chain(&page.buggy).for_each(|body| draw_samples(body, canvas));

    if let Some(cell) = page.pencil.or(page.hovered) {
        let place = PLOT.rect(Aabb::of_cell(cell));
        canvas.outline(place, Colour::WHITE);
        canvas.icon(place.centre().offset(2, -10), Icon::Pencil);
    }
}

/// Lights the columns and rows that the hitbox lies in.
fn draw_rulers(hitbox: Aabb, field: Rect, canvas: &mut Canvas) {
    for index in 0..i32::from(SIZE.width) {
        let centre = PLOT.rect(Aabb::of_cell(Cell::new(index, index))).centre();
        let style = |is_lit| Style::small(if is_lit { Colour::WHITE } else { Colour::LILAC.faded(170) }).centred();
        let (in_column, in_row) =
            (hitbox.cells().any(|cell| cell.column == index), hitbox.cells().any(|cell| cell.row == index));
        canvas.text(Point::new(centre.x, field.y - 13), &index.to_string(), style(in_column));
        if index < SIZE.height.into() {
            canvas.text(Point::new(field.x - 7, centre.y - 6), &index.to_string(), style(in_row));
        }
    }
}

fn draw_samples(body: &Body, canvas: &mut Canvas) {
    let colour = |kind| if kind == TileKind::Empty { Colour::ICE } else { Colour::GOLD };
    for sample in &body.samples {
        let tile = PLOT.rect(Aabb::of_cell(sample.point.cell())).within(PLOT.rect(SIZE.bounds()).grown(3));
        canvas.outline(tile, colour(sample.kind).faded(if sample.kind == TileKind::Empty { 80 } else { 255 }));
    }
    for sample in &body.samples {
        let pixel = PLOT.rect(Aabb::new(Point::of(sample.point).as_vector(), Vector::px(1, 1)));
        canvas.fill(pixel.grown(2), Colour::INK);
        canvas.fill(pixel.grown(1), colour(sample.kind));
    }
}
