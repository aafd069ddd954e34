//! Tries a stroke again and again with other timing, and compares each try with what was meant.

use rustc_hash::FxHashMap;

use super::noise::{self, REACH, TRIALS};
use super::{Act, End, Flight, Margins, Odds, Outcome, Plan, towards};
use crate::collision::{Side, Units, Vector};
use crate::playtest::course::{Kick, Place, Runner, Stage};
use crate::sim::{Buttons, Hero, Snapshot};

/// How long the player takes to see that a leap is going wrong: a quarter of a second.
const REACTION: i32 = 15;
/// A kick that is lower than it was meant by more than this leaves too little height to go on.
const SAG: Units = Units::px(16);

/// How often a try is saved, for the next one to go on from.
const MARK: i32 = 4;
/// How many tries a stroke's windows count for, in judging what comes of missing them.
const TRUST: f64 = 1.0;

/// What comes of a plan with perfect timing.
#[derive(Clone, Copy)]
struct Aim {
    end: End,
    place: Place,
    stage: Stage,
    at: Vector,
    is_hurt: bool,
}

pub(in crate::playtest) struct Trial<'r, 'c> {
    runner: &'r mut Runner<'c>,
    /// Past the waiting that no error can reach back into.
    start: (Snapshot, Flight),
    /// The last plan that was played, and states along it. Most tries begin as the one before did.
    last: Plan,
    marks: Vec<(Snapshot, Flight)>,
    /// What each try has come to and where it ended, in this slice and earlier ones, and how many have been asked for.
    log: Vec<(Outcome, Vector)>,
    asked: usize,
    origin: Place,
    aim: Aim,
    pub from_rest: bool,
    /// It starts in the middle of the solver's run along the ground, so nothing can be pressed before its start.
    pub is_on_the_run: bool,
    /// Nothing nearby moves, so it is all the same when the stroke starts.
    pub is_calm: bool,
}

impl<'r, 'c> Trial<'r, 'c> {
    /// Nothing, if the plan fails even with perfect timing.
    pub fn new(runner: &'r mut Runner<'c>, start: &Snapshot, plan: &Plan) -> Option<Self> {
        runner.restore(start);
        let mut flight = Flight::new(runner, 0);
        let from_rest = plan.runs_until.is_none() && runner.is_at_rest();
        let (origin, is_calm) = (runner.place(End::Stood), from_rest && runner.is_sure_footed());
        while from_rest && flight.tick < plan.first_tick() - 3 * REACH {
            flight.step(runner, plan);
        }
        let (start, is_on_the_run) = ((runner.sim.save(), flight), plan.runs_until.is_some() && flight.hero.grounded);
        let end = flight.finish(runner, plan);
        let (place, stage, at) = (runner.place(end), runner.stage(), flight.hero.hitbox.centre());
        let aim = Aim { end, place, stage, at, is_hurt: flight.is_hurt };
        let log = runner.resume().unwrap_or_default();
        (!matches!(end, End::Died | End::Lost)).then_some(Self {
            runner,
            start,
            last: plan.clone(),
            marks: Vec::new(),
            log,
            asked: 0,
            origin,
            aim,
            from_rest,
            is_on_the_run,
            is_calm,
        })
    }

    /// Long practice is paused between two tries. It then runs to its end on made-up outcomes, which are dropped, and in
    /// the next slice it starts over on those of the log.
    fn logged(&mut self, work: impl FnOnce(&mut Self) -> (Outcome, Vector)) -> (Outcome, Vector) {
        if self.asked == self.log.len() && !self.runner.is_paused() {
            let result = work(self);
            self.log.push(result);
            if self.runner.has_spent_slice() {
                self.runner.pause(self.log.clone());
            }
        }
        self.asked += 1;
        self.log.get(self.asked - 1).copied().unwrap_or((Outcome::Made, Vector::ZERO))
    }

    pub fn play(&mut self, plan: &Plan) -> Outcome {
        self.logged(|trial| (trial.fly(plan), Vector::ZERO)).0
    }

    fn fly(&mut self, plan: &Plan) -> Outcome {
        let parting = plan.parts_from(&self.last);
        self.marks.retain(|(_, flight)| flight.tick <= parting);
        self.last.clone_from(plan);
        let (snapshot, mut flight) = self.marks.last().map_or((&self.start.0, self.start.1), |mark| (&mark.0, mark.1));
        self.runner.restore(snapshot);
        loop {
            if let Some(end) = flight.step(self.runner, plan) {
                return self.judge(&flight, end);
            } else if flight.tick % MARK == 0 && flight.tick < plan.last_tick() {
                self.marks.push((self.runner.sim.save(), flight));
            }
        }
    }

    /// Whether another plan can stand in for the first. On another floor, anywhere will do.
    pub fn serves(&mut self, plan: &Plan) -> bool {
        let is_free = match self.aim.place {
            Place::Floor { .. } => !self.aim.place.shares_ground(self.origin),
            Place::Air { .. } => false,
            Place::Deck { .. } | Place::Goal => true,
        };
        let fly = |trial: &mut Self| {
            let outcome = trial.fly(plan);
            let is_there = is_free || plan.runs_until.is_some() || trial.runner.place(trial.aim.end) == trial.aim.place;
            (if is_there { outcome } else { Outcome::Missed }, Vector::ZERO)
        };
        plan.first_tick() >= self.start.1.tick && self.logged(fly).0 == Outcome::Made
    }

    fn judge(&self, flight: &Flight, end: End) -> Outcome {
        let (aim, off) = (self.aim, flight.hero.hitbox.centre() - self.aim.at);
        let is_there = match end {
            End::Finished => return Outcome::Made,
            End::Died => return Outcome::Died,
            _ if flight.is_hurt && !aim.is_hurt => return Outcome::Hurt,
            // The rest is a walk.
            End::Stood if aim.end == End::Finished => {
                off.y.abs() <= Units::px(40) && self.runner.course.has_goal_on(self.runner.place(end))
            }
            _ if end != aim.end => false,
            End::Kicked(Kick::Wall) => off.x.abs() < Units::TILE && off.y <= SAG,
            End::Kicked(Kick::Bounce | Kick::Spring) => off.x.abs() <= Units::px(28) && off.y <= SAG,
            End::Kicked(Kick::Swim | Kick::Adrift) => off.x.abs().max(off.y.abs()) <= Units::px(40),
            End::Stood | End::Lost => self.runner.place(end).shares_ground(aim.place),
        };
        if is_there && self.runner.stage() == aim.stage { Outcome::Made } else { Outcome::Missed }
    }

    /// The odds of a plan with noise on every press, and the places of the deaths.
    ///
    /// The windows say exactly how often a press misses its own, which is too seldom for the tries to count. The tries
    /// say how much of that steering mends, and how often errors that are each small enough fail together.
    pub fn sample(&mut self, plan: &Plan, margins: &Margins) -> (Odds, Vec<Vector>) {
        let errors: Vec<_> = (0..plan.acts.len()).map(noise::errors).collect();
        let (mut together, mut outside, mut times_outside) = (Odds::default(), Odds::default(), 0.0);
        let (mut deaths, mut known) = (Vec::new(), FxHashMap::default());
        // Where it is all the same when the stroke starts, many tries come to the same plan.
        let is_calm = self.is_calm;
        for trial in 0..TRIALS {
            let error = |press: usize| if press == 0 && is_calm { 0 } else { errors[press][trial] };
            let mistimed = known.entry(plan.mistimed(self.from_rest, error));
            let (outcome, at) = *mistimed.or_insert_with_key(|plan| self.logged(|trial| trial.play_alertly(plan)));
            if margins.allow((0..errors.len()).map(error)) {
                together.add(outcome, 1.0 / TRIALS as f64);
            } else {
                outside.add(outcome, 1.0);
                times_outside += 1.0;
            }
            deaths.extend((outcome == Outcome::Died).then_some(at));
        }
        let (risk, tries) = (1.0 - margins.odds.made(), times_outside + TRUST);
        (margins.odds.mixed(TRUST / tries, outside, risk / tries).plus_at_most_certain(together), deaths)
    }

    /// Also gives where the try ends without steering.
    fn play_alertly(&mut self, plan: &Plan) -> (Outcome, Vector) {
        let (outcome, at) = (self.fly(plan), self.runner.sim.hero().hitbox.centre());
        let is_mended = outcome != Outcome::Made && self.aim.end == End::Stood && self.steer(plan) == Outcome::Made;
        (if is_mended { Outcome::Made } else { outcome }, at)
    }

    /// The same try for a player who sees it going wrong, and then steers for the landing.
    fn steer(&mut self, plan: &Plan) -> Outcome {
        self.runner.restore(&self.start.0);
        let (mut flight, mut aloft) = (self.start.1, 0);
        let presses = plan.acts.iter().filter(|(_, act)| !matches!(act, Act::Steer(_) | Act::Release));
        let from = presses.map(|&(at, _)| at + REACTION).max().unwrap_or(0);
        loop {
            let mut buttons = flight.buttons(plan);
            aloft += i32::from(!flight.hero.grounded);
            if flight.tick >= from && aloft >= REACTION {
                buttons = buttons.without(Buttons::LEFT | Buttons::RIGHT) | homing(&flight.hero, self.aim.at.x);
            }
            if let Some(end) = flight.press(self.runner, plan, buttons) {
                return self.judge(&flight, end);
            }
        }
    }
}

fn homing(hero: &Hero, x: Units) -> Buttons {
    let left = x - hero.hitbox.centre().x - hero.velocity.x * 4;
    Side::of(left).filter(|_| !hero.grounded && left.abs() > Units::px(3)).map_or(Buttons::NONE, towards)
}
