//! Tries a fan of simple strokes from one state. `take_off.rs` is their part on the ground, and `soar.rs` that in the air.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::haul::{Finds, Haul};
use super::soar::Freedom;
use crate::collision::{Side, Units};
use crate::level::Move;
use crate::playtest::course::{Kick, Place, Runner, Spot, Stage};
use crate::playtest::player::{Act, Flight, Plan, towards};
use crate::sim::{Buttons, Snapshot};

/// How many later starts are tried where things move.
const MOST_WAITS: usize = 4;
const LONGEST_WAIT: i32 = 3600;
pub(super) const STOP: Act = Act::Steer(Buttons::NONE);

/// Dashes are most of a fan's work, and most places need none, so they are tried apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    Plain,
    Dashes(Side),
}

/// What a fan has still to try, from one start.
enum Job {
    SetOff,
    Launch(Vec<(i32, Act)>, Freedom),
}

/// As the fields of a [`Fan`].
struct Setting {
    start: Snapshot,
    wait: i32,
    is_lean: bool,
    held: Buttons,
}

type Jobs = VecDeque<(Job, Setting)>;
type Walked = FxHashSet<(Place, Stage)>;

pub(super) struct Fan<'r, 'c> {
    pub runner: &'r mut Runner<'c>,
    pub scope: Scope,
    pub haul: Haul,
    pub plan: Plan,
    /// Where a sure walk leads. No jump to these is worth following.
    pub walked: Walked,
    /// The state that strokes start from, and the ticks that were waited for it.
    pub start: Snapshot,
    pub wait: i32,
    /// Fewer timings are tried from each state where there are many states.
    pub is_lean: bool,
    pub is_sure_footed: bool,
    /// Those that the job in hand has given rise to.
    jobs: Jobs,
}

pub(super) fn explore(runner: &mut Runner<'_>, start: &Snapshot, spot: Spot, scope: Scope) -> Finds {
    let mut finds = runner.recall(start, ("fan", scope, spot.place, spot.may_close), |runner| {
        if scope != Scope::Plain && !runner.allows(Move::Dash) {
            return Finds::default();
        }
        let (is_sure_footed, is_fight) = (runner.is_sure_footed(), runner.fight().is_some());
        let is_lean =
            is_fight || matches!(spot.place, Place::Deck { .. } | Place::Air { kick: Kick::Wall | Kick::Swim, .. });
        let earlier: Option<(Haul, Walked, Jobs)> = runner.resume();
        let is_new = earlier.is_none();
        let (haul, walked, mut left) = earlier
            .unwrap_or_else(|| (Haul::new(spot.place, runner.sim.hero().hitbox), Walked::default(), Jobs::new()));
        let (plan, start, jobs) = (Plan::default(), start.clone(), Jobs::new());
        let mut fan = Fan { runner, scope, haul, plan, walked, start, wait: 0, is_lean, is_sure_footed, jobs };
        if is_new {
            fan.try_all(spot, is_fight);
        } else {
            fan.do_next(&mut left);
        }
        while !fan.runner.has_spent_slice() && fan.do_next(&mut left) {}
        if left.is_empty() && fan.jobs.is_empty() {
            return fan.haul.into_finds(spot.stage, is_sure_footed);
        }
        fan.jobs.append(&mut left);
        fan.runner.pause((fan.haul, fan.walked, fan.jobs));
        Finds::default()
    });
    finds.all.iter_mut().for_each(|find| find.to.stage = spot.stage.after(finds.stage, find.to.stage));
    finds
}

impl Fan<'_, '_> {
    fn try_all(&mut self, spot: Spot, is_fight: bool) {
        let (hero, is_at_rest) = (self.runner.sim.hero(), self.runner.is_at_rest());
        let (round, time_left) = (self.runner.round(), self.runner.time_left());
        if !is_at_rest {
            self.plan.held = self.runner.sim.held().only(Buttons::LEFT | Buttons::RIGHT);
        }
        if hero.flow.is_swimming {
            self.swim();
        }
        if !hero.grounded {
            return self.fly_on(spot.place);
        }
        self.put_off(Job::SetOff);
        let is_carried = is_fight || !is_at_rest || matches!(spot.place, Place::Deck { .. });
        let waits = [
            is_carried.then_some(if is_fight { 20 } else { 40 }),
            is_carried.then_some(if is_fight { 52 } else { 120 }),
            spot.may_close.then_some(130),
            time_left.map(|time| time.0 as i32 + 10),
        ];
        self.plan.held = Buttons::NONE;
        let is_plain = self.scope == Scope::Plain;
        for wait in waits.into_iter().flatten().filter(|_| is_plain) {
            self.launch(&[(wait, STOP)], Freedom::NONE);
        }
        if let Some(stop) = matches!(spot.place, Place::Deck { .. }).then(|| self.end_of_rush()).flatten() {
            (self.wait, self.start, self.is_lean) = (stop.0, stop.1, false);
            for side in self.sides() {
                self.launch(&[(0, Act::Steer(towards(side))), (3, Act::Jump)], Freedom::ALL);
            }
            self.launch(&[(3, Act::Jump)], Freedom::ALL);
        }
        if let Some(round) = round.filter(|_| !is_carried) {
            self.is_lean = true;
            for (wait, start) in self.later_starts((round.0 as i32).min(LONGEST_WAIT)) {
                (self.wait, self.start) = (wait, start);
                self.put_off(Job::SetOff);
            }
        }
    }

    fn put_off(&mut self, job: Job) {
        let setting =
            Setting { start: self.start.clone(), wait: self.wait, is_lean: self.is_lean, held: self.plan.held };
        self.jobs.push_back((job, setting));
    }

    /// The jobs that one gives rise to come before those that are `left`. Returns false if there was none.
    fn do_next(&mut self, left: &mut Jobs) -> bool {
        self.jobs.drain(..).rev().for_each(|job| left.push_front(job));
        let Some((job, Setting { start, wait, is_lean, held })) = left.pop_front() else {
            return false;
        };
        (self.start, self.wait, self.is_lean, self.plan.held) = (start, wait, is_lean, held);
        match job {
            Job::SetOff => self.set_off(),
            Job::Launch(acts, freedom) => self.launch_now(&acts, freedom),
        }
        true
    }

    pub fn sides(&self) -> Vec<Side> {
        match self.scope {
            Scope::Plain => self.runner.course.sides().to_vec(),
            Scope::Dashes(side) => vec![side],
        }
    }

    /// Rides a wall that soon goes fast, to where it stops and a jump is thrown furthest.
    fn end_of_rush(&mut self) -> Option<(i32, Snapshot)> {
        const RUSH: Units = Units(450);
        let (mut before, mut has_rushed) = (self.begin(&[]).hero.hitbox.min, false);
        for tick in 1..=60 {
            let hero = self.runner.step(Buttons::NONE);
            let is_rushing =
                (hero.hitbox.min - std::mem::replace(&mut before, hero.hitbox.min)).length_squared() > RUSH.squared();
            if !hero.grounded {
                return None;
            } else if std::mem::replace(&mut has_rushed, is_rushing) && !is_rushing {
                return Some((tick, self.runner.sim.save()));
            }
        }
        None
    }

    /// Stands still for a round, and picks moments at which what is near has changed.
    fn later_starts(&mut self, round: i32) -> Vec<(i32, Snapshot)> {
        self.runner.restore(&self.start);
        let (first, mut scene, mut starts) = (self.runner.sim.hero(), self.runner.scene(), Vec::new());
        for tick in 1..=round {
            let hero = self.runner.step(Buttons::NONE);
            if hero.hp < first.hp || hero.hitbox != first.hitbox {
                break;
            } else if tick % 14 == 0 && std::mem::replace(&mut scene, self.runner.scene()) != scene {
                starts.push((tick, self.runner.sim.save()));
            }
        }
        let stride = starts.len().div_ceil(MOST_WAITS).max(1);
        starts.into_iter().skip(stride / 2).step_by(stride).collect()
    }

    /// Starts afresh with these presses, counted from the end of the wait.
    pub fn begin(&mut self, acts: &[(i32, Act)]) -> Flight {
        self.runner.restore(&self.start);
        self.plan.acts = acts.iter().map(|&(at, act)| (at + self.wait, act)).collect();
        Flight::new(self.runner, self.wait)
    }

    pub fn launch(&mut self, acts: &[(i32, Act)], freedom: Freedom) {
        self.put_off(Job::Launch(acts.to_vec(), freedom));
    }

    pub fn launch_now(&mut self, acts: &[(i32, Act)], freedom: Freedom) {
        let flight = self.begin(acts);
        let allows = |&(_, act): &(i32, Act)| match act {
            Act::Jump | Act::Release => self.runner.allows(Move::Jump),
            Act::Dash(_) => self.runner.allows(Move::Dash),
            Act::Spin => self.runner.allows(Move::Spin),
            Act::Drop => self.runner.allows(Move::Drop),
            Act::Steer(_) => true,
        };
        if acts.iter().all(allows) {
            self.soar(flight, freedom, 8);
        }
    }

    /// Follows the plan with more presses, and then comes back to this tick.
    pub fn branch(&mut self, acts: &[(i32, Act)], follow: impl FnOnce(&mut Self)) {
        let (now, length) = (self.runner.sim.save(), self.plan.acts.len());
        self.plan.acts.extend(acts);
        follow(self);
        self.plan.acts.truncate(length);
        self.runner.restore(&now);
    }

    fn fly_on(&mut self, place: Place) {
        let is_off_wall = matches!(place, Place::Air { kick: Kick::Wall, .. });
        for way in self.sides().into_iter().map(towards).chain((!is_off_wall).then_some(Buttons::NONE)) {
            let turn = [(0, Act::Steer(way))];
            self.launch(if way == self.plan.held { &[] } else { &turn }, Freedom::ALL);
        }
    }

    fn swim(&mut self) {
        let [ahead, back] = self.runner.course.sides().map(towards);
        if let Scope::Dashes(side) = self.scope {
            return self.launch(&[(0, Act::Steer(towards(side) | Buttons::UP)), (10, Act::Jump)], Freedom::ALL);
        }
        for way in [ahead, back, Buttons::NONE] {
            for upright in [Buttons::UP, Buttons::DOWN] {
                self.launch(&[(0, Act::Steer(way | upright))], Freedom::NONE);
            }
            self.launch(&[(0, Act::Steer(way | Buttons::UP)), (10, Act::Jump)], Freedom::ALL);
        }
    }
}
