//! How a fan's strokes leave the ground.

use super::fan::{Fan, STOP, Scope};
use super::soar::Freedom;
use crate::collision::{Side, TileKind, Units, Vector};
use crate::level::{Edition, Move};
use crate::playtest::player::{Act, End, Flight, towards};
use crate::sim::Buttons;

const LONGEST_WALK: i32 = 64;
/// A ledge that is further off is left to a nearer station, unless the run-up counts.
const LONGEST_RUN_UP: i32 = 28;
/// A jump still works this long after the first tick off a ledge.
const LATEST_JUMP: i32 = 5;

impl Fan<'_, '_> {
    pub fn set_off(&mut self) {
        let (course, hero) = (self.runner.course, self.begin(&[]).hero);
        let is_firm = course.stretch_under(hero.hitbox).is_some_and(|stretch| stretch.is_firm);
        let sides = self.sides();
        let ledges: Vec<_> = sides.iter().map(|&side| self.find_ledge(side)).collect();
        let mut is_all_dull = true;
        for (side, ledge) in sides.into_iter().zip(ledges) {
            let ledge = ledge.filter(|&tick| tick <= LONGEST_RUN_UP || !is_firm);
            if let Some(ledge) = ledge {
                self.leave_ledge(side, ledge);
            }
            if !(self.is_sure_footed && course.is_featureless(hero.hitbox.feet(), side)) {
                is_all_dull = false;
                self.leave_from_rest(side, ledge.is_some());
            }
        }
        if !is_all_dull {
            self.launch(&[(0, Act::Jump)], Freedom::ALL);
        }
        if self.scope == Scope::Plain {
            self.act_on_the_spot();
        } else if !self.runner.allows(Move::Jump) {
            self.launch(&[(0, Act::Dash(Buttons::UP))], Freedom::STEER);
        }
    }

    /// The first tick after the hero has run off.
    fn find_ledge(&mut self, side: Side) -> Option<i32> {
        let flight = self.begin(&[(0, Act::Steer(towards(side)))]);
        self.walk(flight, if self.scope == Scope::Plain { 2 } else { 0 }).map(|falling| falling.tick - self.wait)
    }

    fn leave_from_rest(&mut self, side: Side, has_ledge: bool) {
        let (way, run) = (towards(side), (0, Act::Steer(towards(side))));
        if self.scope == Scope::Plain || !has_ledge {
            self.launch(&[run, (0, Act::Jump)], Freedom::ALL);
        }
        if self.scope == Scope::Plain {
            self.launch(&[run, (0, Act::Jump), (6, Act::Release)], Freedom::STEER);
        } else if !self.is_lean || self.wait == 0 {
            self.launch(&[run, (0, Act::Dash(way))], Freedom::STEER);
            self.launch(&[run, (0, Act::Dash(way | Buttons::UP))], Freedom::STEER);
        }
    }

    fn act_on_the_spot(&mut self) {
        let hero = self.begin(&[]).hero;
        let (has_target, is_at_warp) = (self.runner.has_target(&hero), self.runner.is_at_warp(&hero));
        let mut underfoot = hero.hitbox.moved(Vector::down(Units::ONE)).cells();
        if underfoot.any(|cell| self.runner.sim.tiles().get(cell) == TileKind::OneWay) {
            self.launch(&[(0, Act::Drop)], Freedom::STEER);
        }
        if has_target {
            self.launch(&[(0, Act::Spin)], Freedom::STEER);
        }
        if is_at_warp {
            self.launch(&[(0, Act::Steer(Buttons::UP)), (8, STOP)], Freedom::NONE);
        }
    }

    fn leave_ledge(&mut self, side: Side, ledge: i32) {
        let (way, run) = (towards(side), (0, Act::Steer(towards(side))));
        self.launch(&[run], Freedom::ALL.from(ledge));
        self.launch(&[run, (ledge - 1, Act::Jump)], Freedom::ALL);
        if self.scope == Scope::Plain {
            self.launch(&[run, (ledge - 1, Act::Jump), (ledge + 7, Act::Release)], Freedom::STEER);
        }
        if self.is_lean && self.wait > 0 {
            return;
        }
        // The longest leaps use all the time that a jump is still allowed for, and the speed of a dash.
        self.launch(&[run, (ledge + LATEST_JUMP, Act::Jump)], Freedom::DASH);
        if self.scope != Scope::Plain && !self.is_lean {
            let dash = (ledge - 6).max(0);
            self.launch(&[run, (dash, Act::Dash(way)), (dash + 7, Act::Jump)], Freedom::DASH);
            if self.runner.course.level.header().rules != Edition::One {
                self.launch(&[run, (dash, Act::Dash(way | Buttons::DOWN)), (dash + 7, Act::Jump)], Freedom::DASH);
            }
        }
    }

    /// Runs on, trying a stop at every few steps. Gives the flight so far, if the ground ends.
    fn walk(&mut self, mut flight: Flight, spins: u32) -> Option<Flight> {
        let (mut had_target, mut was_at_warp) = (self.plan.acts.len() > 1, false);
        let can_spin = spins > 0 && self.runner.allows(Move::Spin);
        while flight.tick < self.wait + LONGEST_WALK {
            let (tick, hero) = (flight.tick, flight.hero);
            let (has_target, is_at_warp) = (can_spin && self.runner.has_target(&hero), self.runner.is_at_warp(&hero));
            if has_target && !had_target && !hero.player.spin_rest.is_running() {
                self.branch(&[(tick, Act::Spin)], |fan| {
                    if let Some(falling) = fan.walk(flight, spins - 1) {
                        fan.soar(falling, Freedom::NONE, 8);
                    }
                });
            }
            if is_at_warp && !was_at_warp && tick > self.wait && self.scope == Scope::Plain {
                let enter = [(tick, Act::Steer(Buttons::UP)), (tick + 8, STOP)];
                self.branch(&enter, |fan| fan.soar(flight, Freedom::NONE, 8));
            }
            (had_target, was_at_warp) = (has_target && !hero.player.spin_rest.is_running(), is_at_warp);
            if (tick - self.wait) % 8 == 7 && self.scope == Scope::Plain {
                self.branch(&[(tick, STOP)], |fan| fan.stop(flight));
            }
            match flight.step(self.runner, &self.plan) {
                // Against a wall, where a spin may still break through.
                Some(End::Stood) if tick < self.plan.last_tick() + 4 || flight.hero.velocity.x != Units::ZERO => {}
                Some(End::Died) if self.plan.acts.len() == 1 && flight.tick <= self.wait + LONGEST_RUN_UP => {
                    self.haul.add(self.runner, &self.plan, (&flight, End::Died), self.wait, 8);
                    self.hurdle(flight.tick - self.wait);
                    return None;
                }
                Some(end) => {
                    self.haul.add(self.runner, &self.plan, (&flight, end), self.wait, 8);
                    return None;
                }
                None if flight.is_hurt => return None,
                None if !flight.hero.grounded => return Some(flight),
                None => {}
            }
        }
        None
    }

    /// Jumps at the last moments before what would kill a hero who ran on.
    fn hurdle(&mut self, death: i32) {
        let run = (0, self.plan.acts[0].1);
        for (early, freedom) in [(5, Freedom::ALL), (2, Freedom::NONE), (1, Freedom::NONE)] {
            if early < death && (early == 5 || self.wait == 0) {
                self.launch_now(&[run, (death - early, Act::Jump)], freedom);
            }
        }
    }

    fn stop(&mut self, mut flight: Flight) {
        let end = flight.finish(self.runner, &self.plan);
        self.haul.add(self.runner, &self.plan, (&flight, end), self.wait, 8);
        if self.is_sure_footed && end == End::Stood && !flight.is_hurt {
            self.walked.insert((self.runner.place(end), self.runner.stage()));
        }
    }
}
