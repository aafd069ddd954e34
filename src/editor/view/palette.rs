//! Every glyph, in groups, and the name of the one on the brush.

use super::picture::Painter;
use super::specimen::specimen;
use super::{Hotspot, Look, PALETTE, button_face};
use crate::editor::Editor;
use crate::level::{Glyph, Role};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Sprite, Style};
use crate::shell::context::Context;
use crate::shell::words::Words;

const GROUPS: [&str; 4] = ["palette-terrain", "palette-things", "palette-enemies", "palette-signs"];
const COLUMNS: i32 = 5;
/// From one swatch to the next. Their rims overlap.
const PITCH: i32 = 17;
const HEADING: i32 = 12;
const LEFT: i32 = PALETTE.x + 2;

fn group_of(glyph: Glyph) -> usize {
    match glyph.role() {
        Role::Start | Role::Item(_) | Role::Fixture => 1,
        Role::Enemy | Role::Boss => 2,
        Role::Prompt(_) => 3,
        _ => 0,
    }
}

fn members(group: usize) -> impl Iterator<Item = Glyph> {
    Glyph::all().filter(move |&glyph| group_of(glyph) == group)
}

fn top_of(group: usize) -> i32 {
    let height = |group| HEADING + (members(group).count() as i32 + COLUMNS - 1) / COLUMNS * PITCH;
    PALETTE.y + (0..group).map(height).sum::<i32>()
}

pub(super) fn swatches() -> impl Iterator<Item = (Glyph, Rect)> {
    (0..GROUPS.len()).flat_map(|group| {
        let first = Rect::new(LEFT, top_of(group) + HEADING - 1, PITCH + 1, PITCH + 1);
        members(group)
            .zip(0..)
            .map(move |(glyph, index)| (glyph, first.moved(index % COLUMNS * PITCH, index / COLUMNS * PITCH)))
    })
}

/// So many places on in the palette, whose ends are joined.
pub(crate) fn next_glyph(glyph: Glyph, by: i32) -> Glyph {
    let order: Vec<_> = swatches().map(|(glyph, _)| glyph).collect();
    let place = order.iter().position(|&other| other == glyph).unwrap_or(0);
    order[(place as i32 + by).rem_euclid(order.len() as i32) as usize]
}

pub(crate) fn name_of(glyph: Glyph, words: &Words) -> String {
    words.say(&format!("glyph-{}", glyph.name()))
}

/// What to type for a glyph.
pub(super) fn keys_of(glyph: Glyph) -> String {
    match glyph.character() {
        letter if letter.is_ascii_alphabetic() => format!("Shift+{letter}"),
        symbol => symbol.into(),
    }
}

pub(super) fn draw(editor: &Editor, painter: &Painter<'_>, cx: &Context, canvas: &mut Canvas) {
    for (group, id) in GROUPS.into_iter().enumerate() {
        canvas.text(Point::new(LEFT + 1, top_of(group)), &cx.words.say(id), Style::small(Colour::LILAC));
    }
    let brush = editor.tools.brush();
    let mut looks: Vec<_> = swatches()
        .map(|(glyph, area)| (Look::of(glyph == brush, editor.hovers(Hotspot::Swatch(glyph))), glyph, area))
        .collect();
    looks.sort_by_key(|&(look, ..)| look as u8);
    for (look, glyph, area) in looks {
        match look {
            Look::Plain => canvas.fill(area.grown(-1), Colour::SLATE),
            _ => button_face(canvas, area, look),
        }
        match specimen(glyph, painter.theme) {
            Some(sprite) => canvas.sprite(painter.art, fitted(sprite, area.grown(-1))),
            None => canvas.icon(area.centre().offset(-4, -4), Icon::Cross),
        }
    }
    let name = Font::Small.shortened(&name_of(brush, &cx.words), PALETTE.width - 4);
    canvas.text(Point::new(PALETTE.centre().x, top_of(GROUPS.len()) + 5), &name, Style::small(Colour::GOLD).centred());
}

/// Halved if it is too large.
fn fitted(sprite: Sprite, room: Rect) -> Sprite {
    let Rect { width, height, .. } = sprite.place;
    let shrink = if width.max(height) > room.width { 2 } else { 1 };
    Sprite { place: Rect::around(room.centre(), width / shrink, height / shrink), ..sprite }
}
