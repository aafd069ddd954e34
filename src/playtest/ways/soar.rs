//! A stroke in mid-air: it may turn once and dash once, and takes what it passes to kick off from.

use super::fan::{Fan, STOP, Scope};
use super::haul::clearance;
use crate::collision::{Cell, Units, Vector};
use crate::level::{Edition, Move};
use crate::playtest::player::{Act, End, Flight, towards};
use crate::sim::Buttons;

/// The ticks after taking off at which each choice is tried: in a full fan, and in a lean one.
const TURNS: [&[i32]; 2] = [&[8, 16, 24, 34, 46, 62], &[12, 26, 46]];
const DASHES: [&[i32]; 2] = [&[7, 15, 23, 31, 41, 53, 69], &[15, 31]];

/// What a stroke may still choose to do.
#[derive(Clone, Copy)]
pub(super) struct Freedom {
    turns: bool,
    dashes: bool,
    kicks: bool,
    /// The tick, after the wait, that choices are counted from. Otherwise it is that of the last jump or dash.
    from: Option<i32>,
}

impl Freedom {
    pub const NONE: Self = Self { turns: false, dashes: false, kicks: true, from: None };
    pub const STEER: Self = Self { turns: true, ..Self::NONE };
    pub const DASH: Self = Self { dashes: true, ..Self::NONE };
    pub const ALL: Self = Self { turns: true, ..Self::DASH };
    const SPENT: Self = Self { kicks: false, ..Self::NONE };

    pub const fn from(self, tick: i32) -> Self {
        Self { from: Some(tick), ..self }
    }
}

/// For how many ticks each chance to kick has lasted.
#[derive(Default)]
struct Chances {
    target: i32,
    wall: i32,
    is_past_apex: bool,
    warp: bool,
    /// The last small thing that the hero was above.
    perch: Option<Cell>,
}

impl Fan<'_, '_> {
    /// Follows the plan to its end, and on the way every choice that `freedom` leaves.
    pub fn soar(&mut self, mut flight: Flight, freedom: Freedom, mut room: i32) {
        let last_press =
            self.plan.acts.iter().rev().find(|(_, act)| *act != Act::Release).map_or(self.wait, |act| act.0);
        let from = freedom.from.map_or(last_press, |tick| tick + self.wait);
        let perch = self.runner.course.perch_below(flight.hero.hitbox.centre());
        let (length, mut chances) = (self.plan.acts.len(), Chances { perch, ..Chances::default() });
        let has_dashed = self.plan.acts.iter().any(|(_, act)| matches!(act, Act::Dash(_)));
        // Until its dash, a stroke is one that the plain fan has tried.
        let is_new = has_dashed || self.scope == Scope::Plain;
        let end = loop {
            if flight.tick > self.plan.last_tick() && !flight.hero.grounded {
                self.choose(flight, freedom, flight.tick - from, room);
                if freedom.turns && is_new {
                    self.alight(flight, &mut chances, room);
                }
                if freedom.kicks && is_new {
                    self.kick(flight, &mut chances, room);
                }
            } else if flight.tick > self.plan.last_tick() && flight.has_flown {
                if self.walked.contains(&(self.runner.place(End::Stood).stilled(), self.runner.stage())) {
                    break End::Lost;
                } else if self.plan.last_steer() != Buttons::NONE {
                    self.plan.acts.push((flight.tick, Act::Steer(Buttons::NONE)));
                }
            }
            if let Some(end) = flight.step(self.runner, &self.plan) {
                break end;
            } else if flight.tick % 3 == 0 {
                room = clearance(self.runner, &flight, room);
            }
        };
        if is_new {
            self.haul.add(self.runner, &self.plan, (&flight, end), self.wait, room);
        }
        self.plan.acts.truncate(length);
    }

    fn choose(&mut self, flight: Flight, freedom: Freedom, since: i32, room: i32) {
        let (fan, side) = (usize::from(self.is_lean), self.plan.last_steer().side());
        let (scope, sides) = (self.scope, self.runner.course.sides());
        match scope {
            _ if flight.is_hurt => {}
            Scope::Plain => {
                let Some(number) = TURNS[fan].iter().position(|&at| at == since).filter(|_| freedom.turns) else {
                    return;
                };
                let turns_back = side.filter(|_| number % 2 == 0).map(|side| towards(side.opposite()));
                let ways =
                    if side.is_some() { [Some(Buttons::NONE), turns_back] } else { sides.map(towards).map(Some) };
                for way in ways.into_iter().flatten() {
                    self.branch(&[(flight.tick, Act::Steer(way))], |fan| fan.soar(flight, Freedom::NONE, room));
                }
            }
            Scope::Dashes(way) if freedom.dashes && DASHES[fan].contains(&since) && !flight.hero.player.dash_used => {
                let way = towards(way);
                for aim in [way, way | Buttons::UP, Buttons::UP] {
                    // From a jump straight up, the dash is where the hero starts to steer.
                    let acts = [(flight.tick, Act::Dash(aim)), (flight.tick + 6, Act::Steer(way))];
                    let acts = &acts[..if side.is_none() { 2 } else { 1 }];
                    let is_of_use = side.is_some() || since < 32;
                    if is_of_use && (aim != way || flight.hero.velocity.x != Units::ZERO || side.is_none()) {
                        self.branch(acts, |fan| fan.soar(flight, Freedom::STEER, room));
                    }
                }
            }
            Scope::Dashes(_) => {}
        }
    }

    /// Lets go over each small thing that the hero would otherwise fly past.
    fn alight(&mut self, flight: Flight, chances: &mut Chances, room: i32) {
        let hero = flight.hero;
        if flight.tick % 2 == 0 && !hero.player.dashing.is_running() && self.plan.last_steer().side().is_some() {
            let perch = self.runner.course.perch_below(hero.hitbox.centre() + Vector::across(hero.velocity.x * 2));
            if perch.is_some() && std::mem::replace(&mut chances.perch, perch) != perch {
                self.branch(&[(flight.tick, STOP)], |fan| fan.soar(flight, Freedom::NONE, room));
            }
        }
    }

    fn kick(&mut self, flight: Flight, chances: &mut Chances, room: i32) {
        let (course, hero, tick, steer) = (self.runner.course, flight.hero, flight.tick, self.plan.last_steer());
        let follow =
            |fan: &mut Self, acts: &[(i32, Act)]| fan.branch(acts, |fan| fan.soar(flight, Freedom::SPENT, room));
        if tick % 2 == 0 {
            let can_spin = self.runner.allows(Move::Spin) && !hero.player.spin_rest.is_running();
            chances.target = if can_spin && self.runner.has_target(&hero) { chances.target + 2 } else { 0 };
            if matches!(chances.target, 2 | 14) {
                follow(self, &[(tick, Act::Spin)]);
            }
            if chances.target == 2 && hero.velocity.y > Units::ZERO && course.level.header().rules != Edition::One {
                follow(self, &[(tick, Act::Steer(steer | Buttons::DOWN)), (tick, Act::Spin)]);
            }
            if !std::mem::replace(&mut chances.warp, self.runner.is_at_warp(&hero)) && chances.warp {
                follow(self, &[(tick, Act::Steer(Buttons::UP)), (tick + 8, Act::Steer(Buttons::NONE))]);
            }
        }
        let is_free = !hero.player.dashing.is_running() && !hero.flow.is_held() && !hero.player.coyote.is_running();
        let is_pressing = is_free && steer.side().is_some() && hero.velocity.x == Units::ZERO;
        chances.wall = if is_pressing { chances.wall + 1 } else { 0 };
        // The top of the rise is the best place to kick from, unless the way on is lower down.
        let is_at_apex = is_pressing && hero.velocity.y > -Units::PIXEL && !chances.is_past_apex;
        chances.is_past_apex |= is_at_apex;
        if self.runner.allows(Move::WallJump) && (is_at_apex || chances.wall == 40) {
            follow(self, &[(tick, Act::Jump)]);
        }
    }
}
