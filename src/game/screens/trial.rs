//! Time attack: one level, again and again, against a ghost.

mod entrants;
mod list;
mod outcome;
mod rivals;

use std::path::Path;
use std::rc::Rc;

use super::heat::{self, CLOCK, Heat};
use super::look;
use super::options::Options;
use super::pause::{self, Pause, Wish};
use super::refusal::Refusal;
use crate::base::finding::Report;
use crate::game::pack::{Pack, marks_of};
use crate::level::Level;
use crate::pack::Assets;
use crate::picture::{Canvas, Colour, Point, SCREEN, Style};
use crate::platform::tasks::run_through;
use crate::replay::{Medal, MedalTimes, Replay, Timed};
use crate::shell::context::Context;
use crate::shell::input::Action;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::title::title;
use crate::shell::ui;
use crate::sound::{Effect, Music};
use crate::store::Marks;
pub(super) use entrants::folder as replays_folder;
use entrants::{Entrants, Field};
pub(super) use list::TrialList;
use outcome::Outcome;
use rivals::Rivals;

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

/// Where a level's times are saved. Without one, they last only as long as the screen.
type Place = Option<(Pack, usize)>;

pub(crate) struct Trial {
    place: Place,
    assets: Assets,
    medal_times: Option<MedalTimes>,
    marks: Marks,
    rivals: Rivals,
    heat: Heat,
    phase: Phase,
}

impl Trial {
    /// With a `challenger`'s replay it starts against that, which must finish this level.
    pub fn enter(pack: &Pack, index: usize, challenger: Option<Replay>, cx: &mut Context) -> Go {
        let Ok(level) = pack.level(index).inspect_err(|report| cx.warn(cx.words.tell(&report.summary()))) else {
            return Go::Stay;
        };
        let entrants = Entrants { own: pack.best_run(&level), ghosts: pack.contents().ghost_runs(index), challenger };
        let assets = Assets { art: pack.art(), ..pack.assets().clone() };
        Self::after_timing(level, assets, entrants, Some((pack.clone(), index)), cx)
    }

    /// The same for a level that is in no pack.
    pub fn enter_level(level: Level, assets: Assets, challenger: Option<Replay>, cx: &Context) -> Go {
        Self::after_timing(level, assets, Entrants { challenger, ..Entrants::default() }, None, cx)
    }

    /// As the game's first screen.
    pub fn of_level(level: &Level, assets: Assets, challenger: Replay, cx: &Context) -> Result<Self, Report> {
        let entrants = Entrants { challenger: Some(challenger), ..Entrants::default() };
        Ok(Self::new(level, assets, run_through(entrants.timed(level, &replays_folder(cx)))?, None))
    }

    fn after_timing(level: Level, assets: Assets, entrants: Entrants, place: Place, cx: &Context) -> Go {
        let (timed_on, folder) = (level.clone(), replays_folder(cx));
        Go::after(
            async move || entrants.timed(&timed_on, &folder).await,
            move |field, _| Refusal::or(field.map(|field| Go::push(Self::new(&level, assets, field, place)))),
        )
    }

    fn new(level: &Level, assets: Assets, field: Field, place: Place) -> Self {
        let (medal_times, is_chosen) = (field.ghosts.medal_times(), field.challenger.is_some());
        let marks = place.as_ref().map(|(pack, index)| pack.marks(*index)).unwrap_or_default();
        let rivals = Rivals::new(level, field);
        let phase = if is_chosen || rivals.is_empty() { Phase::Racing } else { Phase::Choosing };
        let heat = race(level, &assets, rivals.chosen());
        Self { place, assets, medal_times, marks, rivals, heat, phase }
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
            Phase::Choosing => self.rivals.update(self.heat.run.sim().level(), cx),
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
        status["reading"] = (matches!(self.phase, Phase::Choosing) && self.rivals.is_looking()).into();
        if let Phase::Finished(outcome) = &self.phase {
            status["medal"] = outcome.medal().map(Medal::name).into();
        }
        status
    }
}
