//! The stack of screens, and what is the same on all of them: wipes, notices and closing.

use crate::base::time::Ticks;
use crate::picture::{Canvas, Forms, Rect, SCREEN};
use crate::shell::arrival::Arrival;
use crate::shell::context::Context;
use crate::shell::input::Event;
use crate::shell::screen::{Destination, Frame, Go, Opener, Screen};
use crate::shell::ui;

const WIPE_TIME: Ticks = Ticks(12);

pub(crate) struct Shell {
    pub cx: Context,
    screens: Vec<Box<dyn Screen>>,
    opener: Opener,
    /// Happens once the wipe has covered the picture.
    pending: Option<Go>,
    /// How much of the wipe shows.
    covered: Ticks,
}

impl Shell {
    pub fn new(cx: Context, first: Box<dyn Screen>, opener: Opener) -> Self {
        let mut shell = Self { cx, screens: vec![first], opener, pending: None, covered: WIPE_TIME };
        shell.follow_assets();
        shell
    }

    /// For a screen that a test has made in its own way.
    #[cfg(test)]
    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.go(Go::push(screen));
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    /// The topmost screen that is no dialog, and the dialogs on it.
    fn visible(&self) -> &[Box<dyn Screen>] {
        &self.screens[self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0)..]
    }

    pub fn area(&self) -> Rect {
        self.visible().first().map_or(SCREEN, |screen| screen.area())
    }

    pub fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.takes_text())
    }

    /// Whether the top screen will see the next tick's events. None does while a wipe covers it.
    #[cfg(target_arch = "wasm32")]
    pub fn is_listening(&self) -> bool {
        self.pending.is_none()
    }

    pub fn status(&self) -> serde_json::Value {
        let mut status = self.screens.last().map_or_else(|| serde_json::json!({}), |screen| screen.status());
        let is_wiping = self.pending.is_some() || self.covered.is_running();
        status["settled"] = (status["reading"] != true && !is_wiping).into();
        status["notice"] = self.cx.notice().map(|notice| notice.text.as_str()).into();
        status
    }

    pub fn tick(&mut self) {
        if self.cx.input.events().contains(&Event::FullScreen) {
            self.cx.change_settings(|settings| settings.full_screen ^= true);
        }
        if self.cx.input.events().contains(&Event::PadConnected) {
            self.cx.notify(self.cx.words.say("pad-connected"));
        }
        if self.cx.input.events().contains(&Event::PadLost) {
            self.cx.notify(self.cx.words.say("pad-lost"));
        }
        // No screen is updated during a wipe, and the next one must still pause.
        let is_missed = self.pending.is_some() && self.cx.input.is_interrupted();
        if self.cx.input.events().contains(&Event::CloseRequested) {
            self.pending = None;
            while self.screens.last_mut().is_some_and(|screen| screen.may_close(&mut self.cx)) {
                self.pop();
            }
        } else if self.pending.is_some() {
            self.covered = (self.covered + Ticks(1)).min(WIPE_TIME);
            let is_ready = !self.is_awaiting() && self.covered == WIPE_TIME;
            if let Some(go) = self.pending.take_if(|_| is_ready) {
                self.go(go);
            }
        } else {
            self.covered.count_down();
            self.update_top();
        }
        self.follow_assets();
        self.cx.speaker.set_music(self.visible().first().and_then(|screen| screen.music()));
        self.cx.end_tick();
        if is_missed {
            self.cx.input.push(Event::Interrupted);
        }
    }

    /// Asks the work behind the wipe, if there is any, and takes its answer.
    pub fn is_awaiting(&mut self) -> bool {
        if let Some(Go::Await(work)) = &mut self.pending
            && let Some(go) = work(&mut self.cx)
        {
            self.pending = Some(go);
        }
        matches!(self.pending, Some(Go::Await(_)))
    }

    fn follow_assets(&mut self) {
        self.cx.assets = self.screens.iter().rev().find_map(|screen| screen.assets()).cloned().unwrap_or_default();
        self.cx.speaker.tunes = self.cx.assets.tunes.clone();
    }

    fn update_top(&mut self) {
        let Some(top) = self.screens.last_mut() else {
            return;
        };
        let arrival = Arrival::past(&**top, &mut self.cx);
        let go = match (top.update(&mut self.cx), arrival) {
            (Go::Stay, Some(arrival)) => Go::Present((self.opener)(Destination::Card(arrival), &mut self.cx)),
            (Go::Present(card), _) => {
                self.pop();
                Go::Present(card)
            }
            (go, _) => go,
        };
        let (is_dialog, gives_way) =
            self.screens.last().map_or((false, false), |top| (top.is_dialog(), top.gives_way()));
        match go {
            Go::Stay => {}
            Go::Back if is_dialog => self.go(Go::Back),
            Go::Present(dialog) if gives_way && is_dialog && dialog.is_dialog() => self.go(Go::Replace(dialog)),
            // A refusal leaves a good card where it is.
            Go::Push(dialog) | Go::Present(dialog) if dialog.is_dialog() => self.go(Go::Push(dialog)),
            Go::Present(card) if gives_way => self.pending = Some(Go::Replace(card)),
            go => self.pending = Some(go),
        }
    }

    fn go(&mut self, go: Go) {
        self.cx.input.ignore_held();
        match go {
            Go::Stay => {}
            Go::Push(screen) | Go::Present(screen) => self.screens.push(screen),
            Go::Open(destination) => self.screens.push((self.opener)(destination, &mut self.cx)),
            Go::Replace(screen) => {
                self.pop();
                self.screens.push(screen);
            }
            Go::Back => {
                self.pop();
                if let Some(next) = self.screens.last_mut().map(|screen| screen.uncovered(&mut self.cx)) {
                    self.go(next);
                }
            }
            Go::Await(_) => self.pending = Some(go),
            Go::Quit => self.close(),
        }
    }

    fn pop(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.cx);
            // Every way out of the game comes through here. A dialog closes in plain sight, so it does not wait.
            if !screen.is_dialog() || self.is_over() {
                self.cx.finish_saving();
            }
        }
    }

    /// Ends every screen without asking.
    pub fn close(&mut self) {
        while !self.is_over() {
            self.pop();
        }
    }

    pub fn draw(&self) -> Frame<'_> {
        let (area, visible) = (self.area(), self.visible());
        let mut frame = Frame {
            canvas: Canvas::new(area.width, area.height)
                .with_icons_of(&self.cx.assets.art)
                .with_forms(Forms::of_language(self.cx.words.language.code())),
            scene: None,
            is_covered: false,
        };
        for (index, screen) in visible.iter().enumerate() {
            frame.is_covered = index + 1 < visible.len();
            screen.draw(&self.cx, &mut frame);
        }
        ui::wipe(&mut frame.canvas, self.covered, WIPE_TIME);
        if let Some(notice) = self.cx.notice() {
            ui::notice(&mut frame.canvas, &notice.text, notice.is_warning);
        }
        frame
    }
}
