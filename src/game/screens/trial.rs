//! Time attack: one level, again and again, against a ghost.

mod list;
mod outcome;
mod rivals;

use std::path::Path;
use std::rc::Rc;

use super::heat::{self, CLOCK, Heat};
use super::look;
use super::options::Options;
use super::pause::{self, Pause, Wish};
use crate::base::finding::Report;
use crate::game::pack::{Pack, marks_of};
use crate::level::Level;
use crate::pack::{Assets, Ghosts};
use crate::picture::{Canvas, Colour, Point, SCREEN, Style};
use crate::replay::{Medal, MedalTimes, Replay, Timed};
use crate::shell::context::Context;
use crate::shell::input::Action;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::title::title;
use crate::shell::ui;
use crate::sound::{Effect, Music};
use crate::store::Marks;
pub(super) use list::TrialList;
use outcome::Outcome;
use rivals::Rivals;
pub(super) use rivals::folder as replays_folder;

const PAUSE: &[pause::Entry] = &[
    ("pause-resume", || Wish::Resume),
    ("pause-retry", || Wish::Retry),
    ("pause-restart", || Wish::Restart),
    ("trial-choose-ghost", || Wish::ChooseGhost),
    ("title-options", || Wish::Go(Go::push(Options::general()))),
    ("pause-leave", || Wish::Go(Go::Back)),
];

enum Phase {
    Choosing,
    Racing,
    Paused(Pause),
    Finished(Outcome),
}

pub(crate) struct Trial {
    /// Where its times are saved. Those of any other level last only as long as the screen.
    place: Option<(Pack, usize)>,
    assets: Assets,
    medal_times: Option<MedalTimes>,
    marks: Marks,
    rivals: Rivals,
    heat: Heat,
    phase: Phase,
}

impl Trial {
    /// With a `friend`'s replay it starts against that, which must finish this level.
    pub fn in_pack(pack: &Pack, index: usize, friend: Option<Replay>, cx: &mut Context) -> Result<Self, Report> {
        let level = pack.level(index)?;
        let own = pack.best_run(&level).and_then(|best| Timed::of(&level, best).ok());
        let assets = Assets { art: pack.art(), ..pack.assets().clone() };
        let trial = Self::new(&level, assets, pack.ghosts(index, &level), own, friend, cx)?;
        Ok(Self { place: Some((pack.clone(), index)), marks: pack.marks(index), ..trial })
    }

    /// The same for a level that is in no pack.
    pub fn of_level(level: Level, assets: Assets, friend: Option<Replay>, cx: &mut Context) -> Result<Self, Report> {
        Self::new(&level, assets, Ghosts::default(), None, friend, cx)
    }

    fn new(
        level: &Level,
        assets: Assets,
        ghosts: Ghosts,
        own: Option<Timed>,
        friend: Option<Replay>,
        cx: &Context,
    ) -> Result<Self, Report> {
        let friend = friend.map(|replay| Timed::of(level, replay)).transpose()?;
        let (medal_times, is_chosen) = (ghosts.medal_times(), friend.is_some());
        let rivals = Rivals::new(level, own, ghosts, friend, cx);
        let phase = if is_chosen || rivals.is_empty() { Phase::Racing } else { Phase::Choosing };
        let heat = race(level, &assets, rivals.chosen());
        Ok(Self { place: None, assets, medal_times, marks: Marks::default(), rivals, heat, phase })
    }

    fn level(&self) -> &Level {
        self.heat.run.sim().level()
    }

    fn title(&self, cx: &Context) -> String {
        match &self.place {
            Some((pack, index)) => pack.title_of(*index, cx),
            None => title(Some(self.level().header()), Path::new(""), cx.words.language, &self.assets.words),
        }
    }

    fn restart(&mut self) {
        let mut heat = race(self.level(), &self.assets, self.rivals.chosen());
        heat.run.keep_overlay_of(&self.heat.run);
        self.heat = heat;
    }

    fn race(&mut self, cx: &mut Context) {
        if cx.input.wants_pause() || cx.input.is_interrupted() {
            cx.play(Effect::MenuBack);
            self.phase = Phase::Paused(Pause::with(PAUSE));
            return;
        }
        self.heat.advance(cx);
        if self.heat.run.sim().is_finished() {
            self.finish(cx);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        let (run, before) = (&self.heat.run, self.marks);
        if let Some((pack, index)) = &self.place {
            pack.finish_race(*index, run, cx);
        }
        self.marks = before.with(marks_of(run));
        if let Some(replay) = run.replay().filter(|_| self.marks.best != before.best) {
            let own = Timed { replay: replay.clone(), time: self.heat.time(), passes: self.heat.passes() };
            self.rivals.set_own(own, run.sim().level());
        }
        self.phase = Phase::Finished(Outcome::new(marks_of(run), before, self.medal_times));
    }

    /// The best medal that this attempt can still earn.
    fn draw_target(&self, cx: &Context, canvas: &mut Canvas) {
        let times = self.medal_times.filter(|_| !self.heat.run.is_assisted());
        let held = times.zip(self.marks.best).and_then(|(times, best)| times.earned_by(best));
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > held).or(held);
        if let Some((times, medal)) =
            times.and_then(|times| Some((times, times.earned_by(self.heat.time()).min(next)?)))
        {
            let style = Style::large(look::colour_of(Some(medal))).outlined().right_aligned();
            let width = canvas.text(CLOCK.offset(0, 11), &times.of(medal).to_string(), style);
            look::small_medal(cx, canvas, CLOCK.offset(-width - 13, 11), Some(medal));
        }
    }
}

fn race(level: &Level, assets: &Assets, rival: Option<Rc<Timed>>) -> Heat {
    let mut heat = Heat::new(level, assets.art.clone(), rival);
    heat.run.is_race = true;
    heat
}

impl Screen for Trial {
    fn update(&mut self, cx: &mut Context) -> Go {
        let title = self.title(cx);
        let wish = match &mut self.phase {
            Phase::Racing | Phase::Finished(_) if cx.input.pressed(Action::Restart) => Some(Wish::Restart),
            Phase::Racing => {
                self.race(cx);
                None
            }
            Phase::Choosing => self.rivals.update(cx),
            Phase::Paused(pause) => pause.update(cx),
            Phase::Finished(outcome) => {
                self.heat.run.advance(cx);
                outcome.update(&self.heat, &title, cx)
            }
        };
        let is_retry = matches!(wish, Some(Wish::Retry));
        match wish {
            None => return Go::Stay,
            Some(Wish::Go(go)) => return go,
            Some(Wish::ChooseGhost) => {
                self.rivals.look_for_friends(self.heat.run.sim().level(), cx);
                self.phase = Phase::Choosing;
                return Go::Stay;
            }
            Some(Wish::Restart) => self.restart(),
            Some(_) => {}
        }
        cx.input.ignore_held();
        if is_retry {
            cx.input.tap(Action::Retry);
        }
        self.phase = Phase::Racing;
        Go::Stay
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        self.heat.draw(cx, frame, self.heat.time());
        let canvas = &mut frame.canvas;
        self.draw_target(cx, canvas);
        match &self.phase {
            _ if frame.is_covered => {}
            Phase::Choosing => self.rivals.draw(cx, canvas),
            Phase::Racing if self.heat.has_started() => {}
            Phase::Racing => {
                heat::banner(canvas, &self.title(cx), &cx.words.say("trial-ready"), Colour::LILAC);
                let restart = (cx.input.prompt(Action::Restart), cx.words.say("hint-restart"));
                ui::hints(canvas, Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14), &[restart]);
            }
            Phase::Paused(pause) => pause.draw(cx, canvas, &self.title(cx)),
            Phase::Finished(outcome) => outcome.draw(&self.heat, &self.title(cx), cx, canvas),
        }
    }

    fn assets(&self) -> Option<&Assets> {
        Some(&self.assets)
    }

    fn music(&self) -> Option<Music> {
        self.heat.run.music()
    }

    fn status(&self) -> serde_json::Value {
        let (screen, selected) = match &self.phase {
            Phase::Choosing => ("rivals", Some(self.rivals.selected())),
            Phase::Paused(pause) => ("pause", Some(pause.selected())),
            Phase::Finished(outcome) if outcome.is_shown() => ("results", Some(outcome.selected())),
            Phase::Racing | Phase::Finished(_) => ("trial", None),
        };
        let mut status = self.heat.status(screen);
        status["selected"] = selected.into();
        if let Phase::Finished(outcome) = &self.phase {
            status["medal"] = outcome.medal().map(Medal::name).into();
        }
        status
    }
}
