//! One attempt at a level as it is seen and heard: the simulation, its recording and a ghost.

mod inspect;

use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::level::{ItemKind, Level};
use crate::picture::{Art, Presenter, Rect};
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::inspector::{History, Inspector};
use crate::shell::screen::Frame;
use crate::sim::{Assists, Buttons, Happened, Happening, Sim};
use crate::sound::{Effect, Music};
use crate::store::{Resume, Tenths};

/// Where each step's buttons come from.
enum Driver {
    /// With what has been pressed so far: a new part starts whenever the assists change.
    Player(Vec<Replay>),
    Script(Vec<Buttons>),
}

pub(crate) struct Run {
    sim: Sim,
    presenter: Presenter,
    art: Art,
    driver: Driver,
    ghost: Option<(Sim, Vec<Buttons>)>,
    /// A hit holds the picture still. That is no part of the simulation, or of a time.
    frozen: Ticks,
    /// At less than full speed, tenths of a step add up here.
    owed: u8,
    assisted: bool,
    /// The hero was put in place by hand, so the recording would not play back.
    displaced: bool,
    /// When each checkpoint was reached.
    checkpoints: Vec<Ticks>,
    has_new_resume_point: bool,
    inspector: Inspector,
    history: History,
    pub is_silent: bool,
}

impl Run {
    fn with(sim: Sim, art: Art, driver: Driver) -> Self {
        let presenter = Presenter::new(&sim);
        Self {
            sim,
            presenter,
            art,
            driver,
            ghost: None,
            frozen: Ticks::ZERO,
            owed: 0,
            assisted: false,
            displaced: false,
            checkpoints: Vec::new(),
            has_new_resume_point: false,
            inspector: Inspector::default(),
            history: History::default(),
            is_silent: false,
        }
    }

    pub fn played(level: &Level, art: Art) -> Self {
        Self::with(Sim::new(level), art, Driver::Player(Vec::new()))
    }

    pub fn scripted(level: &Level, art: Art, replay: &Replay) -> Result<Self, Report> {
        Ok(Self::with(replay.start(level)?, art, Driver::Script(replay.buttons().collect())))
    }

    /// Plays a saved run up to its checkpoint. Nothing, if the level has changed since.
    pub fn resumed(level: &Level, art: Art, resume: &Resume) -> Option<Self> {
        let parts: Vec<_> = resume.inputs.iter().map(|text| Replay::parse(text).ok()).collect::<Option<_>>()?;
        let mut sim = parts.first()?.start(level).ok()?;
        for part in &parts {
            sim.set_assists(part.assists());
            part.buttons().for_each(|buttons| sim.step(buttons));
        }
        let checkpoints = vec![sim.ticks()];
        (!sim.is_finished()).then(|| Self {
            assisted: resume.assisted,
            checkpoints,
            ..Self::with(sim, art, Driver::Player(parts))
        })
    }

    /// Starts with the hero somewhere else, if there is room. It keeps the view of an `earlier` run.
    pub fn displaced(level: &Level, art: Art, hitbox: crate::collision::Aabb, earlier: Option<&mut Self>) -> Self {
        let mut sim = Sim::new(level);
        let displaced = hitbox != sim.hero().hitbox && sim.move_hero(hitbox);
        let mut run = Self { displaced, ..Self::with(sim, art, Driver::Player(Vec::new())) };
        earlier.iter().for_each(|earlier| run.keep_overlay_of(earlier));
        if let Some(earlier) =
            earlier.filter(|earlier| displaced && earlier.sim.tiles().bounds() == run.sim.tiles().bounds())
        {
            std::mem::swap(&mut run.presenter, &mut earlier.presenter);
        }
        run
    }

    /// Shows an earlier run beside this one, tick for tick.
    pub fn show_ghost(&mut self, replay: &Replay) {
        self.ghost = replay.start(self.sim.level()).ok().map(|ghost| (ghost, replay.buttons().collect()));
        self.catch_up_ghost();
        self.history = History::default();
    }

    fn catch_up_ghost(&mut self) {
        while let Some((ghost, script)) = &mut self.ghost
            && !ghost.is_finished()
            && ghost.ticks() < self.sim.ticks()
        {
            ghost.step(script.get(ghost.ticks().0 as usize).copied().unwrap_or_default());
        }
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn view(&self) -> Rect {
        self.presenter.view()
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// At the goal, or at the end of a script.
    pub fn is_over(&self) -> bool {
        self.sim.is_finished()
            || matches!(&self.driver, Driver::Script(script) if self.sim.ticks().0 as usize >= script.len())
    }

    /// The run so far, if one replay can hold it.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.driver {
            Driver::Player(parts) if parts.len() == 1 && !self.displaced => parts.first(),
            _ => None,
        }
    }

    /// What [`Run::resumed`] needs to come back to the last checkpoint.
    pub fn resume_point(&self) -> Option<Resume> {
        let Driver::Player(parts) = &self.driver else {
            return None;
        };
        let mut parts = parts.clone();
        cut(&mut parts, *self.checkpoints.last()?);
        Some(Resume { assisted: self.assisted, inputs: parts.iter().map(Replay::to_string).collect() })
    }

    /// Whether the last [`Run::advance`] reached a checkpoint, or rewound to before one.
    pub fn has_new_resume_point(&self) -> bool {
        self.has_new_resume_point
    }

    pub fn music(&self) -> Option<Music> {
        if self.sim.is_finished() {
            None
        } else if self.sim.boss_in_fight().is_some() {
            Some(Music::Boss)
        } else {
            Some(Music::World(self.sim.level().header().theme))
        }
    }

    /// Lets one sixtieth of a second pass, and says whether the simulation moved in it.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        (self.presenter.calm, self.has_new_resume_point) = (cx.settings().calm, false);
        let has_moved = self.inspect(cx);
        if has_moved || self.is_paused() {
            return has_moved;
        }
        if self.frozen.is_running() {
            self.frozen.count_down();
            return false;
        }
        if self.is_over() {
            self.presenter.linger(&self.sim);
            return false;
        }
        self.owed +=
            if matches!(self.driver, Driver::Player(_)) { cx.settings().game_speed() } else { Tenths::FULL }.get();
        if self.owed < Tenths::FULL.get() {
            return false;
        }
        self.owed -= Tenths::FULL.get();
        self.step(cx);
        true
    }

    fn step(&mut self, cx: &mut Context) {
        let buttons = match &mut self.driver {
            Driver::Script(script) => script[self.sim.ticks().0 as usize],
            Driver::Player(parts) => {
                let (assists, buttons): (Assists, _) = (cx.settings().assists(), cx.input.take_buttons());
                if parts.last().is_none_or(|part| part.assists() != assists) {
                    parts.retain(|_| self.sim.ticks().is_running());
                    parts.push(Replay::new(self.sim.level(), assists));
                    self.sim.set_assists(assists);
                }
                parts.last_mut().into_iter().for_each(|part| part.push(Ticks(1), buttons));
                self.assisted |= cx.settings().is_assisted();
                buttons
            }
        };
        self.history.note(&self.sim, self.ghost.as_ref().map(|(ghost, _)| ghost), &self.presenter, buttons);
        self.simulate(buttons);
        if self.had(Happened::Checkpoint) {
            self.checkpoints.push(self.sim.ticks());
            self.has_new_resume_point = true;
        }
        for &Happening { what, at } in self.sim.happenings() {
            if self.presenter.sees(at) {
                let (effect, freeze) = answer(what);
                self.frozen = self.frozen.max(freeze);
                effect.into_iter().filter(|_| !self.is_silent).for_each(|effect| cx.play(effect));
            }
        }
    }

    fn simulate(&mut self, buttons: Buttons) {
        self.sim.step(buttons);
        self.catch_up_ghost();
        self.presenter.follow(&self.sim, self.ghost.as_ref().map(|(ghost, _)| ghost));
    }

    /// Whether the last step had this in it.
    pub fn had(&self, what: Happened) -> bool {
        self.sim.happenings().iter().any(|happening| happening.what == what)
    }

    pub fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        let ghost =
            self.ghost.as_ref().map(|(ghost, _)| ghost).filter(|_| cx.settings().ghost && !self.sim.is_finished());
        frame.scene = Some((self.presenter.scene(&self.sim, ghost), &self.art));
        if self.is_inspected() {
            self.inspector.draw(&self.sim, self.view(), cx, &mut frame.canvas);
        }
    }

    pub fn status(&self, screen: &str) -> serde_json::Value {
        let (hero, tally) = (self.sim.hero(), self.sim.tally());
        serde_json::json!({
            "screen": screen, "level": self.sim.level().hash().to_string(), "ticks": self.sim.ticks(),
            "x": hero.hitbox.left().pixel(), "y": hero.hitbox.top().pixel(), "coins": tally.coins,
            "held": self.sim.held().to_string(), "hash": self.sim.hash().to_string(),
            "inspected": self.is_inspected(), "paused": self.is_paused(), "assisted": self.assisted,
            "earliest": self.history.start(),
            "finished": self.sim.is_finished(),
        })
    }
}

/// Keeps the first `time` of a recording. The first part stays even if that leaves it empty.
fn cut(parts: &mut Vec<Replay>, mut time: Ticks) {
    let ends = |part: &mut Replay| {
        time = time - part.truncate(time);
        !time.is_running()
    };
    if let Some(last) = parts.iter_mut().position(ends) {
        parts.truncate(last + 1);
    }
}

/// The sound of a happening, and how long it freezes the picture.
fn answer(what: Happened) -> (Option<Effect>, Ticks) {
    let (effect, freeze) = match what {
        Happened::ShotEnded => return (None, Ticks::ZERO),
        Happened::Jumped => (Effect::Jump, 0),
        Happened::WallJumped => (Effect::WallJump, 0),
        Happened::Landed => (Effect::Land, 0),
        Happened::Dashed => (Effect::Dash, 0),
        Happened::Spun => (Effect::Spin, 0),
        Happened::Bounced => (Effect::Bounce, 3),
        Happened::Sprang => (Effect::Spring, 0),
        Happened::Took(ItemKind::Coin) => (Effect::Coin, 0),
        Happened::Took(ItemKind::Gem) => (Effect::Gem, 6),
        Happened::Took(ItemKind::Heart) => (Effect::Heart, 0),
        Happened::Took(ItemKind::Key) => (Effect::Key, 0),
        Happened::Defeated(kind) if kind.is_boss() => (Effect::BossDown, 24),
        Happened::Defeated(_) => (Effect::Defeat, 3),
        Happened::BossHit => (Effect::BossHit, 8),
        Happened::Clanged => (Effect::Clang, 2),
        Happened::Hurt => (Effect::Hurt, 5),
        Happened::Died => (Effect::Death, 5),
        Happened::Respawned => (Effect::Respawn, 0),
        Happened::Checkpoint => (Effect::Checkpoint, 0),
        Happened::Finished => (Effect::Goal, 0),
        Happened::DoorOpened => (Effect::Door, 0),
        Happened::Crumbled => (Effect::Crumble, 0),
        Happened::Broke => (Effect::Break, 2),
        Happened::Warned => (Effect::Warn, 0),
        Happened::Fired => (Effect::Shoot, 0),
        Happened::Thudded => (Effect::Thud, 0),
    };
    (Some(effect), Ticks(freeze))
}
