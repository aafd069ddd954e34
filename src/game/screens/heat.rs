//! One level against the clock, which waits for the first move, and perhaps against a ghost.

use std::rc::Rc;

use super::look;
use crate::base::time::Ticks;
use crate::level::Level;
use crate::picture::{Art, Canvas, Colour, Font, Icon, Point, Rect, SCREEN, Style};
use crate::replay::{Passes, Timed};
use crate::shell::context::Context;
use crate::shell::play::hud;
use crate::shell::play::run::Run;
use crate::shell::screen::Frame;
use crate::shell::ui;

const GAP_TIME: Ticks = Ticks(150);
/// The top right corner of the clock.
pub(super) const CLOCK: Point = Point::new(SCREEN.width - 4, 2);

pub(super) struct Heat {
    pub run: Run,
    pub rival: Option<Rc<Timed>>,
    passes: Passes,
    /// The player's time and the rival's at the last checkpoint that both have passed.
    split: Option<(Ticks, Ticks)>,
    has_started: bool,
}

impl Heat {
    pub fn new(level: &Level, art: Art, rival: Option<Rc<Timed>>) -> Self {
        let mut run = Run::played(level, art);
        rival.iter().for_each(|rival| run.show_ghost(&rival.replay));
        Self { run, rival, passes: Passes::default(), split: None, has_started: false }
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn time(&self) -> Ticks {
        self.run.sim().ticks()
    }

    pub fn passes(&self) -> Passes {
        self.passes.clone()
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.has_started |= cx.input.wants_to_move();
        if !self.has_started {
            // A retry that is pressed now must not wait for the start, and kill.
            cx.input.ignore_held();
            self.run.linger();
        } else if self.run.advance(cx)
            && let Some(checkpoint) = self.passes.follow(self.run.sim())
            && let Some(theirs) = self.rival.as_ref().and_then(|rival| rival.passes.time_at(checkpoint))
        {
            self.split = Some((self.time(), theirs));
        }
    }

    fn gap(&self) -> Option<(String, Colour)> {
        let is_fresh = |&(own, _): &(Ticks, Ticks)| (own..own + GAP_TIME).contains(&self.time());
        self.split.filter(is_fresh).map(|(own, theirs)| look::gap(own, theirs))
    }

    /// `clock` is the time to show.
    pub fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>, clock: Ticks) {
        self.run.draw(cx, frame);
        let canvas = &mut frame.canvas;
        hud::draw_without_score(&self.run, cx, canvas);
        let width = canvas.text(CLOCK, &clock.to_string(), Style::large(Colour::LEMON).outlined().right_aligned());
        if self.run.is_assisted() {
            canvas.icon(CLOCK.offset(-width - 11, 1), Icon::Feather);
        }
        if let Some((text, colour)) = self.gap().filter(|_| !self.run.sim().is_finished()) {
            let tag = Rect::around(Point::new(SCREEN.centre().x, 22), Font::Large.width(&text) + 24, 15);
            ui::panel(canvas, tag);
            ui::counter(canvas, tag.corner().offset(6, 2), Icon::Flag, &format!(" {text}"), Style::large(colour));
        }
    }

    pub fn status(&self, screen: &str) -> serde_json::Value {
        let mut status = self.run.status(screen);
        status["started"] = self.has_started.into();
        status["gap"] = self.gap().map(|(text, _)| text).into();
        status["rival"] = self.rival.as_ref().map(|rival| rival.time.0).into();
        status
    }
}

/// A heading with smaller words under it, near the top of the screen.
pub(super) fn banner(canvas: &mut Canvas, heading: &str, words: &str, colour: Colour) {
    let heading = Font::Large.shortened(heading, SCREEN.width - 60);
    let width = Font::Large.width(&heading).max(Font::Small.width(words)) + 24;
    let area = Rect::new((SCREEN.width - width) / 2, 28, width, 30);
    ui::panel(canvas, area);
    canvas.text(Point::new(area.centre().x, area.y + 4), &heading, Style::large(Colour::WHITE).centred());
    canvas.text(Point::new(area.centre().x, area.y + 16), words, Style::small(colour).centred());
}
