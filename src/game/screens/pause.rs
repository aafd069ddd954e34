//! The pause menu.

use super::options::Options;
use crate::picture::Canvas;
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::shell::ui::{Choice, Menu, Page, Row};

type Entry = (&'static str, fn() -> Wish);

const ENTRIES: &[Entry] = &[
    ("pause-resume", || Wish::Resume),
    ("pause-retry", || Wish::Retry),
    ("pause-restart", || Wish::Restart),
    ("pause-show-me", || Wish::ShowMe),
    ("option-assists", || Wish::Go(Go::push(Options::assists()))),
    ("title-options", || Wish::Go(Go::push(Options::general()))),
    ("pause-leave", || Wish::Go(Go::Back)),
];

/// What a menu over a level asks of it.
pub(super) enum Wish {
    Resume,
    /// From the last checkpoint.
    Retry,
    Restart,
    ShowMe,
    Go(Go),
}

#[derive(Default)]
pub(super) struct Pause(Menu);

impl Pause {
    pub fn update(&mut self, cx: &mut Context) -> Option<Wish> {
        match self.0.update(cx, ENTRIES.len())? {
            _ if cx.input.wants_pause() => Some(Wish::Resume),
            Choice::Cancelled => Some(Wish::Resume),
            Choice::Picked(row) => Some(ENTRIES[row].1()),
            Choice::Nudged(..) => None,
        }
    }

    /// The message of the selected row.
    pub fn selected(&self) -> &'static str {
        ENTRIES[self.0.selected].0
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, level: &str) {
        let rows = ENTRIES.iter().map(|(id, _)| Row::plain(cx.words.say(id)));
        Page::dialog(level).menu(&self.0, rows).hints("hint-select", "pause-resume").draw(cx, canvas);
    }
}
