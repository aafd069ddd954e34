//! Playing the level as it stands in the editor. It leaves a trail, and touches no save.

use std::cell::RefCell;
use std::rc::Rc;

use bevy::input::gamepad::GamepadButton;

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Level, Shape};
use crate::picture::{Art, Point, Route, SCREEN};
use crate::shell::context::Context;
use crate::shell::input::{Action, Control};
use crate::shell::play::hud;
use crate::shell::play::run::Run;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sim::Sim;
use crate::sound::Music;

/// Pointing into the ground starts on top of it, if that is no more tiles up than this.
const MOST_LIFT: i32 = 3;
const CHEER_TIME: Ticks = Ticks(50);

pub(super) struct PlayTest {
    run: Run,
    trail: Rc<RefCell<Route>>,
    cheering: Ticks,
}

impl PlayTest {
    /// Nothing, if the hero has no room at `from`.
    pub fn new(level: &Level, art: &Art, from: Option<Cell>, trail: Rc<RefCell<Route>>) -> Option<Self> {
        let hitbox = match from {
            None => level.layout().start,
            Some(cell) => {
                let mut sim = Sim::new(level);
                let mut cells = (0..=MOST_LIFT).chain([-1]).map(|lift| cell.offset(0, -lift));
                cells.find_map(|cell| Shape::ACTOR.fitted_in(cell, sim.tiles()).filter(|&spot| sim.move_hero(spot)))?
            }
        };
        let run = Run::displaced(level, art.clone(), hitbox, None);
        trail.take();
        trail.borrow_mut().follow(run.sim());
        Some(Self { run, trail, cheering: Ticks::ZERO })
    }
}

impl Screen for PlayTest {
    fn update(&mut self, cx: &mut Context) -> Go {
        if self.run.advance(cx) {
            self.trail.borrow_mut().follow(self.run.sim());
        }
        if self.run.is_over() {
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
        self.run.status("play-test")
    }
}
