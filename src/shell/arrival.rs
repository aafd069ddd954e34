//! What is pasted or dropped on a screen that has no use for it.

use std::path::PathBuf;

use crate::formats::share::is_message;
use crate::level::Level;
use crate::shell::context::Context;
use crate::shell::input::Event;
use crate::shell::screen::Screen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// A message with a code, or a level's own text.
    Text(String),
    File(PathBuf),
}

impl Arrival {
    /// Takes the first out of this tick's events. The screen sees only that it is interrupted.
    pub(super) fn past(top: &dyn Screen, cx: &mut Context) -> Option<Self> {
        let is_unwanted = |event: &Event| match event {
            Event::Dropped(path) => !top.takes_drop(path),
            Event::Pasted(text) => !top.takes_paste() || (!top.takes_text() && is_message(text)),
            _ => false,
        };
        let arrival = match cx.input.take_events(is_unwanted).into_iter().next()? {
            Event::Dropped(path) => Self::File(path),
            Event::Pasted(text) if is_message(&text) || Level::parse(&text).is_ok() => Self::Text(text),
            _ => {
                cx.notify(cx.words.say("paste-no-code"));
                return None;
            }
        };
        cx.input.push(Event::Interrupted);
        Some(arrival)
    }
}
