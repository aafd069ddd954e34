//! Tries every mix of buttons from one state, to see whether there is a way on that no simple stroke finds.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::base::digest::stable_hash;
use crate::collision::{Cell, Units};
use crate::level::Move;
use crate::playtest::course::{Runner, Spot, Stage};
use crate::playtest::player::{End, towards};
use crate::sim::{Buttons, Hero, Snapshot};

const HOLD: usize = 6;
const MOST_STATES: usize = 2500;

/// The footholds from which a goal is known to be in reach.
pub(super) type Havens = FxHashSet<Spot>;

pub(super) enum Outlook {
    WayOn,
    DeathHelps,
    Stuck,
    /// There was too much to try. These are the states after the deaths that can be had.
    Unsure(Vec<Snapshot>),
}

struct Scout<'a> {
    havens: &'a Havens,
    /// Each with whether a death came before it.
    waiting: VecDeque<(Snapshot, bool)>,
    seen: FxHashSet<u64>,
    deaths: FxHashSet<(Option<Cell>, Stage)>,
    respawns: Vec<Snapshot>,
}

/// `perils` are states in which the hero can die.
pub(super) fn does_death_help(runner: &mut Runner<'_>, havens: &Havens, perils: &[&Snapshot]) -> bool {
    Scout::new(havens).try_deaths(runner, perils)
}

/// The perils are those that can be reached from `start`.
pub(super) fn scout(runner: &mut Runner<'_>, havens: &Havens, start: &Snapshot, perils: &[&Snapshot]) -> Outlook {
    let mut scout = Scout::new(havens);
    scout.waiting.push_back((start.clone(), false));
    if scout.try_deaths(runner, perils) {
        return Outlook::DeathHelps;
    }
    for _ in 0..MOST_STATES {
        let Some((snapshot, has_died)) = scout.waiting.pop_front() else {
            return Outlook::Stuck;
        };
        runner.restore(&snapshot);
        let hero = runner.sim.hero();
        for buttons in choices(runner, &hero) {
            runner.restore(&snapshot);
            let is_harmed = (0..HOLD).any(|_| runner.step(buttons).hp < hero.hp);
            if runner.sim.is_finished() || scout.is_in_haven(runner) {
                return if has_died { Outlook::DeathHelps } else { Outlook::WayOn };
            } else if !is_harmed {
                scout.note(runner, has_died);
            } else if scout.die(runner) {
                return Outlook::DeathHelps;
            }
        }
    }
    Outlook::Unsure(scout.respawns)
}

impl<'a> Scout<'a> {
    fn new(havens: &'a Havens) -> Self {
        let (seen, deaths) = Default::default();
        Self { havens, waiting: VecDeque::new(), seen, deaths, respawns: Vec::new() }
    }

    fn try_deaths(&mut self, runner: &mut Runner<'_>, perils: &[&Snapshot]) -> bool {
        perils.iter().any(|peril| {
            runner.restore(peril);
            self.die(runner)
        })
    }

    fn is_in_haven(&self, runner: &Runner<'_>) -> bool {
        let hero = runner.sim.hero();
        hero.grounded && hero.hp > 0 && self.havens.contains(&runner.spot(End::Stood).as_haven())
    }

    /// Whatever hurts once can do so until it kills, and a retry ends the same way. Says whether that helps at once.
    fn die(&mut self, runner: &mut Runner<'_>) -> bool {
        if !self.deaths.insert((runner.sim.hero().player.checkpoint, runner.stage())) {
            return false;
        }
        runner.step(Buttons::RETRY);
        runner.revive();
        runner.step(Buttons::NONE);
        self.respawns.push(runner.sim.save());
        self.waiting.push_front((runner.sim.save(), true));
        self.is_in_haven(runner)
    }

    fn note(&mut self, runner: &Runner<'_>, has_died: bool) {
        let (hero, sign) = (runner.sim.hero(), runner.course.forward.sign());
        let speed = (hero.velocity.x.0 * sign / 300, hero.velocity.y.0 / 300);
        let square = runner.course.square(hero.hitbox.centre(), Units::px(6));
        let moves = (hero.grounded, hero.player.dash_used, hero.player.dashing.is_running(), hero.flow.is_held());
        let stage = (runner.stage(), hero.player.checkpoint, hero.player.spinning.is_running());
        if self.seen.insert(stable_hash((square, speed, moves, runner.sim.held().only(Buttons::JUMP), stage))) {
            self.waiting.push_back((runner.sim.save(), has_died));
        }
    }
}

fn choices(runner: &Runner<'_>, hero: &Hero) -> Vec<Buttons> {
    let ([ahead, back], held) = (runner.course.sides().map(towards), runner.sim.held());
    let can_dash = runner.allows(Move::Dash) && !hero.player.dash_used && !held.contains(Buttons::DASH);
    let extras = [
        (true, Buttons::NONE),
        (true, Buttons::JUMP),
        (runner.has_target(hero), Buttons::ATTACK),
        (can_dash, Buttons::DASH),
        (can_dash, Buttons::DASH | Buttons::UP),
        (hero.flow.is_swimming, Buttons::DOWN),
    ];
    let extras = extras.into_iter().filter_map(|(is_of_use, extra)| is_of_use.then_some(extra));
    let alone = [(hero.grounded, Buttons::DOWN | Buttons::JUMP), (runner.is_at_warp(hero), Buttons::UP)];
    let alone = alone.into_iter().filter_map(|(is_of_use, buttons)| is_of_use.then_some(buttons));
    extras.flat_map(|extra| [ahead, back, Buttons::NONE].map(|way| way | extra)).chain(alone).collect()
}
