//! The pieces that screens are made of, in one look.

mod buttons;
mod menu;
mod page;
mod row;
mod text_field;

pub(crate) use buttons::{Button, Buttons};
pub(crate) use menu::{Choice, Menu};
pub(crate) use page::{Figure, Page};
pub(crate) use row::{Row, Value};
pub(crate) use text_field::TextField;

use crate::base::time::Ticks;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::Command;

/// A box with gold corners.
pub(crate) fn panel(canvas: &mut Canvas, area: Rect) {
    #[cfg(test)]
    crate::picture::proof::panel(area);
    canvas.fill(area.grown(1), Colour::INK);
    canvas.fill(area, Colour::NIGHT);
    canvas.outline(area, Colour::SLATE);
    for (x, y) in [
        (area.x, area.y),
        (area.right() - 4, area.y),
        (area.x, area.bottom() - 4),
        (area.right() - 4, area.bottom() - 4),
    ] {
        canvas.clipped(Rect::new(x, y, 4, 4), |canvas| canvas.outline(area, Colour::GOLD));
    }
}

/// A dialog's title and its rule, and the space at its other three sides.
const HEADING: i32 = 22;
const MARGIN: i32 = 6;

/// Dims everything, draws a panel with a title in the middle, and returns the room inside it.
pub(crate) fn dialog(canvas: &mut Canvas, title: &str, width: i32, height: i32) -> Rect {
    dialog_in(canvas, title, Rect::around(canvas.area().centre(), width + 2 * MARGIN, height + HEADING + MARGIN))
}

fn dialog_in(canvas: &mut Canvas, title: &str, area: Rect) -> Rect {
    let room = Rect::new(area.x + MARGIN, area.y + HEADING, area.width - 2 * MARGIN, area.height - HEADING - MARGIN);
    canvas.fill(canvas.area(), Colour::INK.faded(150));
    panel(canvas, area);
    let title = Font::Large.shortened(title, room.width);
    canvas.text(Point::new(area.centre().x, area.y + 4), &title, Style::large(Colour::WHITE).centred());
    canvas.fill(Rect { height: 1, ..room.moved(0, -5) }, Colour::SLATE);
    room
}

pub(crate) fn key_cap_width(label: &str) -> i32 {
    (Font::Small.width(label) + 5).max(11)
}

/// A key with its label, as tall as a line of text. Returns its width.
pub(crate) fn key_cap(canvas: &mut Canvas, at: Point, label: &str) -> i32 {
    let cap = Rect::new(at.x, at.y, key_cap_width(label), Font::LINE_HEIGHT);
    canvas.fill(Rect::new(cap.x - 1, cap.y, cap.width + 2, cap.height + 1), Colour::INK);
    canvas.fill(Rect::new(cap.x, cap.y - 1, cap.width, cap.height + 3), Colour::INK);
    canvas.fill(cap.moved(0, 1), Colour::VIOLET);
    canvas.fill(Rect { height: cap.height - 1, ..cap }, Colour::MIST);
    canvas.text(Point::new(cap.centre().x, cap.y - 1), label, Style::small(Colour::NIGHT).centred());
    cap.width
}

/// Keys and what they do, in a row that ends at `end`.
pub(crate) fn hints(canvas: &mut Canvas, end: Point, hints: &[(String, String)]) {
    let mut pen = end;
    for (key, meaning) in hints.iter().rev() {
        pen.x -=
            canvas.text(pen, meaning, Style::small(Colour::MIST).outlined().right_aligned()) + 3 + key_cap_width(key);
        key_cap(canvas, pen, key);
        pen.x -= 8;
    }
}

/// The hints for accepting and going back, in the bottom right corner.
pub(crate) fn menu_hints(canvas: &mut Canvas, cx: &Context, accept: &str, back: &str) {
    let both = [(Command::Accept, accept), (Command::Back, back)]
        .map(|(command, id)| (cx.input.menu_prompt(command), cx.words.say(id)));
    hints(canvas, Point::new(canvas.area().right() - 4, canvas.area().bottom() - 14), &both);
}

/// An icon and some text. Returns the width of both.
pub(crate) fn counter(canvas: &mut Canvas, at: Point, icon: Icon, text: &str, style: Style) -> i32 {
    canvas.icon(at.offset(0, 1), icon);
    10 + canvas.text(at.offset(10, 0), text, style)
}

/// Squares that grow from the top left until, at `whole`, they hide everything.
pub(crate) fn wipe(canvas: &mut Canvas, part: Ticks, whole: Ticks) {
    const SIDE: i32 = 20;
    let area = canvas.area();
    for y in (0..area.height).step_by(SIDE as usize).filter(|_| part.is_running()) {
        for x in (0..area.width).step_by(SIDE as usize) {
            let lag = SIDE * (x + y) / (area.width + area.height);
            let side = (2 * SIDE * part.0 as i32 / whole.0 as i32 - lag).clamp(0, SIDE);
            canvas.fill(Rect::around(Point::new(x + SIDE / 2, y + SIDE / 2), side, side), Colour::INK);
        }
    }
}

/// A message near the top of the screen.
pub(crate) fn notice(canvas: &mut Canvas, text: &str, is_warning: bool) {
    let (indent, room) = (if is_warning { 12 } else { 0 }, canvas.area().width - 48);
    let lines = Font::Small.wrap(text, room);
    let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or(0) + indent + 12;
    let area = Rect::new((canvas.area().width - width) / 2, 20, width, lines.len() as i32 * Font::LINE_HEIGHT + 6);
    panel(canvas, area);
    if is_warning {
        canvas.icon(area.corner().offset(6, 4), Icon::Warning);
    }
    canvas.paragraph(
        area.corner().offset(6 + indent, 3),
        room,
        text,
        Style::small(if is_warning { Colour::LEMON } else { Colour::WHITE }),
    );
}
