//! `kado replay --watch`: a replay in the window. It closes by itself a moment after the end,
//! unless it is paused or the collision overlay is open.

use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::level::Level;
use crate::pack::Assets;
use crate::picture::{Point, SCREEN};
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::play::hud;
use crate::shell::play::run::Run;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::Music;

const LINGER: Ticks = Ticks(150);

pub(crate) struct Watch {
    run: Run,
    assets: Assets,
    since_end: Ticks,
    /// What is left of a long run.
    legs: std::vec::IntoIter<(Level, Replay)>,
}

impl Watch {
    pub fn new(level: &Level, replay: &Replay, assets: Assets) -> Result<Self, Report> {
        let run = Run::scripted(level, assets.art.clone(), replay)?;
        Ok(Self { run, assets, since_end: Ticks::ZERO, legs: Default::default() })
    }

    /// There must be at least one.
    pub fn of_legs(legs: Vec<(Level, Replay)>, assets: Assets) -> Result<Self, Report> {
        let mut legs = legs.into_iter();
        let (level, replay) = legs.next().expect("a long run has a leg");
        Ok(Self { legs, ..Self::new(&level, &replay, assets)? })
    }

    fn next_leg(&mut self) -> Go {
        Self::of_legs(std::mem::take(&mut self.legs).collect(), self.assets.clone()).map_or(Go::Back, Go::replace)
    }
}

impl Screen for Watch {
    fn update(&mut self, cx: &mut Context) -> Go {
        let commands = cx.input.commands();
        self.run.set_paused(self.run.is_paused() != commands.contains(&Command::Accept));
        self.run.advance(cx);
        let is_done = self.run.is_over() && !self.run.is_paused() && !self.run.is_inspected();
        self.since_end = if is_done { self.since_end + Ticks(1) } else { Ticks::ZERO };
        match self.since_end >= LINGER {
            _ if commands.contains(&Command::Back) => Go::Back,
            true if self.legs.len() > 0 => self.next_leg(),
            true => Go::Back,
            false => Go::Stay,
        }
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        self.run.draw(cx, frame);
        hud::draw(&self.run, cx, &mut frame.canvas);
        ui::menu_hints(
            &mut frame.canvas,
            cx,
            if self.run.is_paused() { "pause-resume" } else { "hint-pause" },
            "hint-back",
        );
        let mut pen = Point::new(4, SCREEN.bottom() - 14);
        for letter in self.run.sim().held().to_string().chars().filter(|&letter| letter != '-') {
            pen.x += ui::key_cap(&mut frame.canvas, pen, &letter.to_string()) + 3;
        }
    }

    fn assets(&self) -> Option<&Assets> {
        Some(&self.assets)
    }

    fn music(&self) -> Option<Music> {
        self.run.music()
    }

    fn status(&self) -> serde_json::Value {
        self.run.status("watch")
    }
}
