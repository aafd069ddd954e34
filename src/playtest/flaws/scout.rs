//! Tries every mix of buttons from one state, to see whether there is a way on that no simple stroke finds.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::case::Finding;
use super::havens::Havens;
use crate::base::digest::stable_hash;
use crate::collision::{Cell, Units};
use crate::level::Move;
use crate::playtest::course::{Runner, Stage};
use crate::playtest::player::{End, towards};
use crate::sim::{Buttons, Hero, Snapshot};

const HOLD: usize = 6;
const MOST_STATES: usize = 2500;

#[derive(Default)]
pub(super) struct Scout {
    /// States in which the hero can die, until that has been tried.
    perils: Vec<Snapshot>,
    /// Each with whether a death came before it.
    waiting: VecDeque<(Snapshot, bool)>,
    tried: usize,
    seen: FxHashSet<u64>,
    deaths: FxHashSet<(Option<Cell>, Stage)>,
    /// The states after the deaths that can be had.
    pub respawns: Vec<Snapshot>,
}

pub(super) fn does_death_help(runner: &mut Runner<'_>, havens: &Havens, peril: &Snapshot) -> bool {
    runner.restore(peril);
    Scout::default().die(runner, havens)
}

fn is_in_haven(runner: &Runner<'_>, havens: &Havens) -> bool {
    let hero = runner.sim.hero();
    hero.grounded && hero.hp > 0 && havens.contains(runner.spot(End::Stood))
}

impl Scout {
    /// The perils are those that can be reached from `start`.
    pub fn new(start: &Snapshot, perils: Vec<Snapshot>) -> Self {
        Self { perils, waiting: VecDeque::from([(start.clone(), false)]), ..Self::default() }
    }

    /// There was too much to try.
    pub fn has_given_up(&self) -> bool {
        self.tried == MOST_STATES
    }

    /// Does a slice, and gives the finding if it has one.
    pub fn advance(&mut self, runner: &mut Runner<'_>, havens: &Havens) -> Option<Finding> {
        for peril in std::mem::take(&mut self.perils) {
            runner.restore(&peril);
            if self.die(runner, havens) {
                return Some(Finding::DeathHelps);
            }
        }
        while !self.has_given_up() && !runner.has_spent_slice() {
            let Some((snapshot, has_died)) = self.waiting.pop_front() else {
                return Some(Finding::Stuck);
            };
            self.tried += 1;
            runner.restore(&snapshot);
            let hero = runner.sim.hero();
            for buttons in choices(runner, &hero) {
                runner.restore(&snapshot);
                let is_harmed = (0..HOLD).any(|_| runner.step(buttons).hp < hero.hp);
                if runner.sim.is_finished() || is_in_haven(runner, havens) {
                    return Some(if has_died { Finding::DeathHelps } else { Finding::WayOn });
                } else if !is_harmed {
                    self.note(runner, has_died);
                } else if self.die(runner, havens) {
                    return Some(Finding::DeathHelps);
                }
            }
        }
        None
    }

    /// Whatever hurts once can do so until it kills, and a retry ends the same way. Says whether that helps at once.
    fn die(&mut self, runner: &mut Runner<'_>, havens: &Havens) -> bool {
        if !self.deaths.insert((runner.sim.hero().player.checkpoint, runner.stage())) {
            return false;
        }
        runner.step(Buttons::RETRY);
        runner.revive();
        runner.step(Buttons::NONE);
        self.respawns.push(runner.sim.save());
        self.waiting.push_front((runner.sim.save(), true));
        is_in_haven(runner, havens)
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
