//! One page with every key and mouse button.

use bevy::input::keyboard::KeyCode;

use crate::editor::command::Command;
use crate::picture::{Canvas, Colour, Font, Point, Style};
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::ui;

const ROWS: usize = 15;
const ROW_HEIGHT: i32 = 14;
/// For each column, the room for keys and for their meanings.
const COLUMNS: [(i32, i32); 3] = [(70, 116), (28, 110), (38, 86)];
/// Each has a `-keys` message.
const GESTURES: [&str; 13] = [
    "help-draw",
    "help-erase",
    "help-pan",
    "help-zoom",
    "help-cursor",
    "help-stride",
    "help-scroll",
    "help-press",
    "help-delete",
    "help-next",
    "help-group",
    "help-glyph",
    "help-home",
];

pub(super) fn is_dismissed_by(signal: &Signal) -> bool {
    use KeyCode::{Enter, Escape, F1, Space};
    match signal {
        Signal::Key(stroke) => {
            !stroke.is_repeat && (matches!(stroke.key, Escape | Enter | Space | F1) || stroke.text == "?")
        }
        other => matches!(other, Signal::Press(_)),
    }
}

pub(super) fn draw(cx: &Context, canvas: &mut Canvas) {
    let gestures = GESTURES.map(|id| (cx.words.say(&format!("{id}-keys")), cx.words.say(id)));
    let commands = Command::all().map(|command| (command.keys(), cx.words.say(command.id())));
    let full_screen = ("F11".to_owned(), cx.words.say("option-full-screen"));
    let lines: Vec<_> = gestures.into_iter().chain([full_screen]).chain(commands).collect();
    let width = COLUMNS.iter().map(|(keys, meanings)| keys + meanings).sum();
    let room = ui::dialog(canvas, &cx.words.say("edit-help"), width, ROWS as i32 * ROW_HEIGHT + Font::LINE_HEIGHT + 2);
    let mut left = room.x;
    for (column, (keys_width, meanings_width)) in lines.chunks(ROWS).zip(COLUMNS) {
        for (row, (keys, meaning)) in (0..).zip(column) {
            let at = Point::new(left + keys_width, room.y + row * ROW_HEIGHT);
            ui::key_cap(canvas, at.offset(-4 - ui::key_cap_width(keys), 0), keys);
            canvas.text(at, meaning, Style::small(Colour::MIST));
        }
        left += keys_width + meanings_width;
    }
    let foot = room.foot().offset(0, -Font::LINE_HEIGHT);
    canvas.text(foot, &cx.words.say("help-foot"), Style::small(Colour::LILAC).centred());
}
