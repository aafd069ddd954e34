//! Several levels on one clock, which runs only while a level does.

mod attempt;
mod summary;
mod view;

use super::heat::Heat;
use super::keep::Keep;
use super::options::Options;
use super::pause::{self, Pause, Wish};
use crate::base::time::Ticks;
use crate::game::modes::Mode;
use crate::game::pack::Pack;
use crate::pack::Assets;
use crate::shell::context::Context;
use crate::shell::input::{Action, Command};
use crate::shell::screen::{Frame, Go, Screen};
use crate::sound::{Effect, Music};
use attempt::Attempt;
use summary::Summary;

/// How long a split or a last death shows.
const BREAK_TIME: Ticks = Ticks(110);
const WIPE_TIME: Ticks = Ticks(12);

const PAUSE: &[pause::Entry] = &[
    ("pause-resume", || Wish::Resume),
    ("pause-retry", || Wish::Retry),
    ("run-restart", || Wish::Restart),
    ("title-options", || Wish::Go(Go::push(Options::general()))),
    ("run-leave", || Wish::Go(Go::Back)),
];

const PAUSE_IF_GENERATED: &[pause::Entry] =
    &[PAUSE[0], PAUSE[1], PAUSE[2], ("keep-title", || Wish::KeepLevels), PAUSE[3], PAUSE[4]];

/// Once a level is cleared, a slip of the finger would cost too much.
const SURE_TO_RESTART: &[pause::Entry] = &[("run-go-on", || Wish::Resume), ("run-restart", || Wish::Restart)];
const SURE_TO_LEAVE: &[pause::Entry] = &[("run-go-on", || Wish::Resume), ("run-leave", || Wish::GiveUp)];

enum Phase {
    /// For the next level to be made.
    Waiting,
    Racing,
    Paused(Pause),
    Asking(Pause),
    /// After a goal, or the last life.
    Resting,
    Over(Summary),
}

pub(super) struct LongRun {
    mode: Box<dyn Mode>,
    attempt: Attempt,
    /// The level that shows, and its place in the run.
    heat: Option<(Heat, usize)>,
    phase: Phase,
    /// Since the level began or ended.
    age: Ticks,
}

impl LongRun {
    pub fn new(mode: impl Mode + 'static, cx: &mut Context) -> Self {
        let (attempt, mode) = (Attempt::new(&mode, cx), Box::new(mode));
        let mut run = Self { mode, attempt, heat: None, phase: Phase::Waiting, age: Ticks::ZERO };
        run.go_on(cx);
        run
    }

    /// To the next level if it is there, or to the summary.
    fn go_on(&mut self, cx: &mut Context) {
        let (leg, mode) = (self.attempt.cleared(), &*self.mode);
        (self.heat, self.age) = (None, Ticks::ZERO);
        self.phase = match (!self.attempt.is_over(mode)).then(|| mode.level(leg)) {
            Some(None) => Phase::Waiting,
            Some(Some(Ok(level))) => {
                self.heat = Some((Heat::new(&level, mode.art(), self.attempt.ghost(&level)), leg));
                cx.input.ignore_held();
                Phase::Racing
            }
            ended => {
                ended
                    .flatten()
                    .and_then(Result::err)
                    .into_iter()
                    .for_each(|report| cx.warn(cx.words.tell(&report.summary())));
                Phase::Over(Summary::new(mode, &self.attempt, cx))
            }
        };
    }

    fn race(&mut self, cx: &mut Context) -> Option<Wish> {
        let (heat, leg) = self.heat.as_mut()?;
        if cx.input.pressed(Action::Restart) {
            return Some(Wish::Restart);
        }
        if cx.input.wants_pause() || cx.input.is_interrupted() {
            cx.play(Effect::MenuBack);
            self.phase =
                Phase::Paused(Pause::with(if self.mode.supply().is_some() { PAUSE_IF_GENERATED } else { PAUSE }));
            return None;
        }
        heat.advance(cx);
        self.attempt.follow(&heat.run, &*self.mode, cx);
        if self.attempt.cleared() > *leg || self.attempt.is_over(&*self.mode) {
            (self.phase, self.age) = (Phase::Resting, Ticks::ZERO);
        }
        None
    }

    fn grant(&mut self, wish: Wish, cx: &mut Context) -> Go {
        let is_at_stake = self.attempt.cleared() > 0 && matches!(self.phase, Phase::Racing | Phase::Paused(_));
        match wish {
            Wish::Restart if is_at_stake => self.phase = Phase::Asking(Pause::with(SURE_TO_RESTART)),
            Wish::Go(Go::Back) if is_at_stake => self.phase = Phase::Asking(Pause::with(SURE_TO_LEAVE)),
            Wish::Go(go) => return go,
            Wish::GiveUp if self.attempt.cleared() == 0 => return Go::Back,
            Wish::GiveUp => {
                (self.heat, self.age) = (None, Ticks::ZERO);
                self.phase = Phase::Over(Summary::new(&*self.mode, &self.attempt, cx));
            }
            Wish::KeepLevels => {
                let reached = self.heat.as_ref().map_or(self.attempt.reached(&*self.mode), |(_, leg)| leg + 1);
                return self.mode.supply().map_or(Go::Stay, |supply| Go::push(Keep::new(supply, reached)));
            }
            Wish::Restart => {
                self.attempt = Attempt::new(&*self.mode, cx);
                self.go_on(cx);
                self.age = WIPE_TIME;
            }
            _ => {
                cx.input.ignore_held();
                if matches!(wish, Wish::Retry) {
                    cx.input.tap(Action::Retry);
                }
                self.phase = Phase::Racing;
            }
        }
        Go::Stay
    }
}

impl Screen for LongRun {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.age.count_up();
        if let Some(supply) = self.mode.supply() {
            supply.tend(self.attempt.cleared(), matches!(self.phase, Phase::Racing | Phase::Resting), cx);
        }
        let wish = match &mut self.phase {
            Phase::Racing => self.race(cx),
            Phase::Paused(pause) | Phase::Asking(pause) => pause.update(cx),
            Phase::Over(summary) => summary.update(&*self.mode, &self.attempt, cx),
            // The spin is a menu's way back, and may still be mashed.
            Phase::Waiting if cx.input.commands().contains(&Command::Back) && !cx.input.pressed(Action::Spin) => {
                Some(Wish::GiveUp)
            }
            Phase::Resting if self.age < BREAK_TIME => {
                self.heat.iter_mut().for_each(|(heat, _)| heat.run.linger());
                None
            }
            Phase::Waiting if self.mode.level(self.attempt.cleared()).is_none() => None,
            Phase::Waiting | Phase::Resting => {
                self.go_on(cx);
                None
            }
        };
        wish.map_or(Go::Stay, |wish| self.grant(wish, cx))
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        self.draw_phase(cx, frame);
    }

    fn assets(&self) -> Option<&Assets> {
        self.mode.pack().map(Pack::assets)
    }

    fn music(&self) -> Option<Music> {
        match (&self.phase, &self.heat) {
            (Phase::Resting, _) => None,
            (_, Some((heat, _))) => heat.run.music(),
            (_, None) => Some(Music::Map),
        }
    }

    fn status(&self) -> serde_json::Value {
        let (screen, selected) = match &self.phase {
            Phase::Waiting => ("waiting", None),
            Phase::Racing => ("long-run", None),
            Phase::Paused(pause) => ("pause", Some(pause.selected())),
            Phase::Asking(pause) => ("asking", Some(pause.selected())),
            Phase::Resting => ("split", None),
            Phase::Over(summary) => ("summary", Some(summary.selected())),
        };
        let mut status =
            self.heat.as_ref().map_or_else(|| serde_json::json!({ "screen": screen }), |(heat, _)| heat.status(screen));
        status["selected"] = selected.into();
        status["splits"] = serde_json::json!(self.attempt.splits.times);
        status["lives"] = self.attempt.lives(&*self.mode).into();
        status["saved"] = self.attempt.saved_as().is_some().into();
        status["best"] = self.attempt.is_best.into();
        status["made"] = self.mode.supply().map(|supply| supply.count()).into();
        status
    }
}
