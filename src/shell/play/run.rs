//! One attempt at a level as it is seen and heard. Each of its parts has a file under `run/`.

mod between;
mod flag;
mod ghost;
mod inspect;
mod pace;
mod playback;
mod recording;

use super::cues::cue_for;
use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::collision::Aabb;
use crate::level::Level;
use crate::picture::{Art, Earlier, Scene};
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::inspector::{History, Inspector};
use crate::shell::screen::Frame;
use crate::sim::{Buttons, Happened, Remark, Sim};
use crate::sound::Music;
use crate::store::{Resume, Tenths};
use ghost::Ghost;
use pace::Pace;
use playback::Playback;
use recording::Recording;

/// Where each step's buttons come from.
enum Driver {
    Player(Recording),
    Script(Vec<Buttons>),
}

pub(crate) struct Run {
    playback: Playback,
    driver: Driver,
    pace: Pace,
    art: Art,
    inspector: Inspector,
    history: History,
    /// What showed before the last [`Run::advance`], and when that call was made.
    earlier: Option<(Earlier, Ticks)>,
    pub is_silent: bool,
    /// The player chose its ghost, so the option does not hide it.
    pub is_race: bool,
}

impl Run {
    fn with(sim: Sim, art: Art, driver: Driver) -> Self {
        let (pace, inspector, history) = Default::default();
        Self {
            playback: Playback::new(sim),
            driver,
            pace,
            art,
            inspector,
            history,
            earlier: None,
            is_silent: false,
            is_race: false,
        }
    }

    pub fn played(level: &Level, art: Art) -> Self {
        Self::with(Sim::new(level), art, Driver::Player(Recording::default()))
    }

    pub fn scripted(level: &Level, art: Art, replay: &Replay) -> Result<Self, Report> {
        Ok(Self::with(replay.start(level)?, art, Driver::Script(replay.buttons().collect())))
    }

    /// Goes on from a simulation's present state, with a ghost in the hero's place.
    pub fn shown_by_ghost(sim: Sim, art: Art, script: &[Buttons]) -> Self {
        let past = vec![Buttons::NONE; sim.ticks().0 as usize];
        let mut run = Self::with(sim, art, Driver::Script([&past, script].concat()));
        run.playback.presenter.is_hero_a_ghost = true;
        run
    }

    /// A saved run, with the hero standing at its checkpoint. Nothing, if the level has changed since.
    pub fn resumed(level: &Level, art: Art, resume: &Resume) -> Option<Self> {
        let (mut recording, mut sim) = Recording::resumed(level, resume)?;
        for buttons in flag::way_to_stand(&mut sim) {
            recording.push(&sim, buttons);
            sim.step(buttons);
        }
        Some(Self::with(sim, art, Driver::Player(recording)))
    }

    /// From a state that was set by hand, so that no replay can hold it.
    pub fn placed(sim: Sim, art: Art) -> Self {
        Self::with(sim, art, Driver::Player(Recording::new(true)))
    }

    /// Starts with the hero somewhere else, if there is room. It keeps the view of an `earlier` run.
    pub fn displaced(level: &Level, art: Art, hitbox: Aabb, earlier: Option<&mut Self>) -> Self {
        let mut sim = Sim::new(level);
        let is_displaced = hitbox != sim.hero().hitbox && sim.move_hero(hitbox);
        let mut run = Self::with(sim, art, Driver::Player(Recording::new(is_displaced)));
        if let Some(earlier) = earlier {
            run.keep_overlay_of(earlier);
            if is_displaced && earlier.sim().tiles().bounds() == run.sim().tiles().bounds() {
                std::mem::swap(&mut run.playback.presenter, &mut earlier.playback.presenter);
            }
        }
        run
    }

    /// Shows an earlier run beside this one, tick for tick.
    pub fn show_ghost(&mut self, replay: &Replay) {
        self.playback.set_ghost(Ghost::new(self.sim().level(), replay));
        self.history = History::default();
    }

    pub fn sim(&self) -> &Sim {
        &self.playback.sim
    }

    /// Which of a boss's lines is up, and for how long it has been.
    pub fn caption(&self) -> Option<(Remark, Ticks)> {
        self.playback.presenter.captions.shown()
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    fn recording(&self) -> Option<&Recording> {
        if let Driver::Player(recording) = &self.driver { Some(recording) } else { None }
    }

    pub fn is_assisted(&self) -> bool {
        self.recording().is_some_and(|recording| recording.is_assisted)
    }

    /// The player has had help of some other kind.
    pub fn mark_assisted(&mut self) {
        if let Driver::Player(recording) = &mut self.driver {
            recording.is_assisted = true;
        }
    }

    /// At the goal, or at the end of a script.
    pub fn is_over(&self) -> bool {
        self.sim().is_finished()
            || matches!(&self.driver, Driver::Script(script) if self.sim().ticks().0 as usize >= script.len())
    }

    /// The run so far, if one replay can hold it.
    pub fn replay(&self) -> Option<&Replay> {
        self.recording()?.replay()
    }

    /// What [`Run::resumed`] needs to come back to the last checkpoint.
    pub fn resume_point(&self) -> Option<Resume> {
        self.recording()?.resume_point()
    }

    /// Whether the last [`Run::advance`] reached a checkpoint, or rewound to before one.
    pub fn has_new_resume_point(&self) -> bool {
        self.recording().is_some_and(|recording| recording.has_new_resume_point)
    }

    pub fn music(&self) -> Option<Music> {
        let sim = self.sim();
        (!sim.is_finished()).then(|| Music::of_level(sim.level().header(), sim.boss_health().is_some()))
    }

    /// Lets one sixtieth of a second pass, and says whether the simulation moved in it.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        self.remember_scene(cx);
        self.playback.presenter.calm = cx.settings().calm;
        if let Driver::Player(recording) = &mut self.driver {
            recording.has_new_resume_point = false;
        }
        let has_moved = self.inspect(cx);
        if has_moved || self.is_paused() || self.pace.holds_still() {
            return has_moved;
        }
        if self.is_over() {
            self.linger();
            return false;
        }
        let is_due = self.pace.is_step_due(self.recording().map_or(Tenths::FULL, |_| cx.settings().game_speed()));
        if is_due {
            self.step(cx);
        }
        is_due
    }

    /// Lets animation go on for a tick, while the simulation waits.
    pub fn linger(&mut self) {
        self.playback.presenter.linger(&self.playback.sim);
    }

    fn step(&mut self, cx: &mut Context) {
        let sim = &mut self.playback.sim;
        let buttons = match &mut self.driver {
            Driver::Script(script) => script[sim.ticks().0 as usize],
            Driver::Player(recording) => {
                let buttons = cx.input.take_buttons();
                sim.set_assists(cx.settings().assists());
                recording.push(sim, buttons);
                recording.is_assisted |= cx.settings().is_assisted();
                buttons
            }
        };
        self.history.note(&self.playback.sim, self.playback.ghost(), &self.playback.presenter, buttons);
        self.playback.step(buttons);
        if self.had(Happened::Checkpoint)
            && let Driver::Player(recording) = &mut self.driver
        {
            recording.note_checkpoint(self.playback.sim.ticks());
        }
        self.give_cues(cx);
    }

    /// Answers what has just happened in sight.
    fn give_cues(&mut self, cx: &mut Context) {
        let Playback { sim, presenter, .. } = &self.playback;
        let seen = sim.happenings().iter().filter(|happening| presenter.sees(happening.at));
        for cue in seen.filter_map(|happening| cue_for(happening.what)) {
            self.pace.freeze(cue.freeze);
            if !self.is_silent {
                cx.play(cue.effect);
            }
            if self.recording().is_some() {
                cx.rumble(cue.rumble);
            }
        }
    }

    /// Whether the last step had this in it.
    pub fn had(&self, what: Happened) -> bool {
        self.sim().happenings().iter().any(|happening| happening.what == what)
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let ghost =
            self.playback.ghost().filter(|_| (self.is_race || cx.settings().ghost) && !self.sim().is_finished());
        self.playback.presenter.scene(self.sim(), ghost)
    }

    pub fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        frame.scene = Some((self.scene_of_frame(cx), &self.art));
        if self.is_inspected() {
            self.inspector.draw(self.sim(), self.view(cx), cx, &mut frame.canvas);
        }
    }

    pub fn status(&self, screen: &str) -> serde_json::Value {
        let (hero, tally) = (self.sim().hero(), self.sim().tally());
        serde_json::json!({
            "screen": screen, "level": self.sim().level().hash().to_string(), "ticks": self.sim().ticks(),
            "x": hero.hitbox.left().pixel(), "y": hero.hitbox.top().pixel(), "coins": tally.coins,
            "held": self.sim().held().to_string(), "hash": self.sim().hash().to_string(),
            "inspected": self.is_inspected(), "paused": self.is_paused(), "assisted": self.is_assisted(),
            "deaths": tally.deaths, "earliest": self.history.start(),
            "finished": self.sim().is_finished(), "ghost": self.playback.ghost().is_some(),
        })
    }
}
