//! The pause menu.

use super::options::Options;
use crate::picture::Canvas;
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::shell::ui::{self, Choice, Menu, Row};

const ROWS: [&str; 5] = ["pause-resume", "pause-restart", "option-assists", "title-options", "pause-leave"];

/// What a menu over a level asks of it.
pub(super) enum Wish {
    Resume,
    Restart,
    Go(Go),
}

#[derive(Default)]
pub(super) struct Pause(Menu);

impl Pause {
    pub fn update(&mut self, cx: &mut Context) -> Option<Wish> {
        let choice = self.0.update(cx, ROWS.len())?;
        Some(match choice {
            _ if cx.input.wants_pause() => Wish::Resume,
            Choice::Picked(0) | Choice::Cancelled => Wish::Resume,
            Choice::Picked(1) => Wish::Restart,
            Choice::Picked(2) => Wish::Go(Go::push(Options::assists())),
            Choice::Picked(3) => Wish::Go(Go::push(Options::general())),
            Choice::Picked(_) => Wish::Go(Go::Back),
            Choice::Nudged(..) => return None,
        })
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, level: &str) {
        let room = ui::dialog(canvas, level, 160, Menu::height(ROWS.len()));
        self.0.draw(cx, canvas, room, &ROWS.map(|id| Row::plain(cx.words.say(id))));
        ui::menu_hints(canvas, cx, "hint-select", "pause-resume");
    }
}
