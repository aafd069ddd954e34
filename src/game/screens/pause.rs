//! The pause menu.

use super::options::Options;
use crate::picture::Canvas;
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::shell::ui::{Choice, Menu, Page, Row};

pub(super) type Entry = (&'static str, fn() -> Wish);

const IN_THE_STORY: &[Entry] = &[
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
    ChooseGhost,
    KeepLevels,
    GiveUp,
    Go(Go),
}

pub(super) struct Pause {
    entries: &'static [Entry],
    menu: Menu,
}

impl Default for Pause {
    fn default() -> Self {
        Self::with(IN_THE_STORY)
    }
}

impl Pause {
    pub fn with(entries: &'static [Entry]) -> Self {
        Self { entries, menu: Menu::default() }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Wish> {
        match self.menu.update(cx, self.entries.len())? {
            _ if cx.input.wants_pause() => Some(Wish::Resume),
            Choice::Cancelled => Some(Wish::Resume),
            Choice::Picked(row) => Some(self.entries[row].1()),
            Choice::Nudged(..) => None,
        }
    }

    /// The message of the selected row.
    pub fn selected(&self) -> &'static str {
        self.entries[self.menu.selected].0
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, level: &str) {
        let rows = self.entries.iter().map(|(id, _)| Row::plain(cx.words.say(id)));
        Page::dialog(level).menu(&self.menu, rows).hints("hint-select", "pause-resume").draw(cx, canvas);
    }
}
