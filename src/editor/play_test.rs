//! Playing the level as it stands in the editor. It leaves a trail, and touches no save.

use std::cell::RefCell;
use std::rc::Rc;

use bevy::input::gamepad::GamepadButton;

use super::dialogs::Dialog;
use super::document::Region;
use super::{Editor, analysis};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Level, Shape};
use crate::picture::{Point, Route, SCREEN};
use crate::shell::context::Context;
use crate::shell::input::{Action, Control};
use crate::shell::play::hud;
use crate::shell::play::run::Run;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sim::{Buttons, HeadStart, Sim};
use crate::sound::Music;

/// Pointing into the ground starts on top of it, if that is no more tiles up than this.
const MOST_LIFT: i32 = 3;
const CHEER_TIME: Ticks = Ticks(50);
const MOST_CLEARS: usize = 8;

/// What play tests leave behind.
#[derive(Default)]
pub(super) struct Trial {
    /// Of the last one.
    pub trail: Route,
    /// The buttons of the latest that went from the start to the goal, oldest first.
    pub clears: Vec<Vec<Buttons>>,
}

struct PlayTest {
    run: Run,
    trial: Rc<RefCell<Trial>>,
    cheering: Ticks,
}

impl Editor {
    /// Nothing, and the list of problems, if it has faults.
    pub(super) fn playable(&mut self, cx: &mut Context) -> Option<Level> {
        self.interrupt();
        let (level, found) = analysis::check(self.document.draft().clone(), &self.offer);
        if level.is_none() {
            self.ask(Dialog::notes(&found, &cx.words), cx);
        }
        level
    }

    /// Asks first what the hero starts with, if there is anything to choose.
    pub(super) fn play_from_cursor(&mut self, cx: &mut Context) -> Go {
        let from = Region::whole(self.document.size()).nearest(self.tools.cursor());
        match self.playable(cx).map(|level| Dialog::head_start(&level, from, &self.head_start, &cx.words)) {
            Some(Some(dialog)) => self.ask(dialog, cx),
            Some(None) => {
                self.head_start = HeadStart::default();
                return self.play(Some(from), cx);
            }
            None => {}
        }
        Go::Stay
    }

    /// From a tile, with the head start that was last chosen, or else from the start.
    pub(super) fn play(&mut self, from: Option<Cell>, cx: &mut Context) -> Go {
        let Some(level) = self.playable(cx) else {
            return Go::Stay;
        };
        let art = self.assets.art.clone();
        let run = match from.map(|cell| placed(&level, cell, &self.head_start)) {
            None => Run::played(&level, art),
            Some(Some(sim)) => Run::placed(sim, art),
            Some(None) => {
                cx.notify(cx.words.say("edit-no-room"));
                return Go::Stay;
            }
        };
        self.view.shows_routes = true;
        let trail = &mut self.trial.borrow_mut().trail;
        *trail = Route::default();
        trail.follow(run.sim());
        Go::push(PlayTest { run, trial: Rc::clone(&self.trial), cheering: Ticks::ZERO })
    }
}

/// Nothing, if the hero has no room there.
fn placed(level: &Level, cell: Cell, head_start: &HeadStart) -> Option<Sim> {
    let mut sim = Sim::new(level);
    let mut cells = (0..=MOST_LIFT).chain([-1]).map(|lift| cell.offset(0, -lift));
    cells.find_map(|cell| Shape::ACTOR.fitted_in(cell, sim.tiles()).filter(|&spot| sim.move_hero(spot)))?;
    sim.give(head_start);
    Some(sim)
}

impl Screen for PlayTest {
    fn update(&mut self, cx: &mut Context) -> Go {
        if self.run.advance(cx) {
            self.trial.borrow_mut().trail.follow(self.run.sim());
        }
        if self.run.is_over() {
            let is_news = !self.cheering.is_running() && !self.run.is_assisted();
            if let Some(replay) = self.run.replay().filter(|_| is_news) {
                let clears = &mut self.trial.borrow_mut().clears;
                clears.push(replay.buttons().collect());
                clears.drain(..clears.len().saturating_sub(MOST_CLEARS));
            }
            self.cheering.count_up();
        }
        if self.cheering >= CHEER_TIME {
            cx.notify(cx.words.fill("edit-played", &[("time", &self.run.sim().ticks())]));
            return Go::Back;
        }
        if cx.input.wants_pause() || cx.input.clicked().is_some() { Go::Back } else { Go::Stay }
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        self.run.draw(cx, frame);
        hud::draw(&self.run, cx, &mut frame.canvas);
        let back = match cx.input.uses_pad {
            true => cx.input.labels.of(Control::Pad(GamepadButton::Start)),
            false => "Esc".to_owned(),
        };
        let moves = [Action::Jump, Action::Spin, Action::Dash, Action::Retry]
            .map(|action| (cx.input.prompt(action), cx.words.say(&format!("action-{}", action.name()))));
        let hints: Vec<_> = moves.into_iter().chain([(back, cx.words.say("edit-back"))]).collect();
        if self.run.sim().boss_in_fight().is_none() {
            ui::hints(&mut frame.canvas, Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14), &hints);
        }
    }

    fn music(&self) -> Option<Music> {
        self.run.music()
    }

    fn status(&self) -> serde_json::Value {
        let mut status = self.run.status("play-test");
        status["keys"] = self.run.sim().tally().keys.into();
        status
    }
}
