//! How a boss in a round says what it looks like. `assets/sprites/README.md` maps the sheets.

use super::Stance;
use super::motion::between;
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::sim::components::Mode;
use crate::sim::things::{Figure, frame};

/// Rows of `limbs.png`.
pub(super) mod row {
    pub const SEED: i32 = 0;
    pub const LURE: i32 = 1;
    pub const QUILL: i32 = 2;
    pub const FEATHER: i32 = 3;
    pub const STAR: i32 = 4;
    pub const CROSSHAIR: i32 = 5;
    /// A pip, a lit pip, a link of a chain and a bead of a stalk.
    pub const BITS: i32 = 6;
    pub const DIM_LURE: i32 = 7;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Plane {
    /// Behind all of the level.
    Sky,
    /// Behind the ground.
    Back,
    Front,
}

/// One figure of a boss, centred on a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub figure: Figure,
    pub at: Vector,
    pub plane: Plane,
    /// It flashes when the boss is hit.
    pub is_flashing: bool,
    /// So many eighths see-through.
    pub faded: u8,
}

pub(super) struct Sketch<'a> {
    pub time: Ticks,
    pub show: &'a mut dyn FnMut(Part),
}

impl Sketch<'_> {
    pub fn add(&mut self, figure: Figure, at: Vector) {
        self.add_in(Plane::Front, figure, at);
    }

    pub fn add_in(&mut self, plane: Plane, figure: Figure, at: Vector) {
        (self.show)(Part { figure, at, plane, is_flashing: false, faded: 0 });
    }

    /// The part that takes the hits.
    pub fn add_body(&mut self, figure: Figure, stance: Stance<'_>) {
        let boss = stance.boss;
        let is_flashing = boss.mode == Mode::Reeling && !boss.is_entering() && frame(boss.age, 6, 2) == 0;
        (self.show)(Part { figure, at: stance.centre, plane: Plane::Front, is_flashing, faded: 0 });
    }

    /// From the boss's own sheet, whose angry rows are for the third round on.
    pub fn boss(&mut self, stance: Stance<'_>, row: i32, facing: Side) {
        let (boss, each) = (stance.boss, [9, 5, 4, 8][row as usize]);
        let figure =
            Figure::centred(boss.kind.name(), row + 4 * i32::from(boss.duel.round >= 3), frame(self.time, each, 4));
        self.add_body(Figure { size: (32, 32), facing, ..figure }, stance);
        if boss.mode == Mode::Warning {
            self.add(Figure::centred("effects", 5, boss.age.0.min(9) as i32 / 3), stance.centre - Vector::px(0, 22));
        }
    }

    pub fn limb(&mut self, row: i32, at: Vector) {
        self.add(Figure::centred("limbs", row, frame(self.time, 7, 4)), at);
    }

    /// How many of the steps to a hit the hero has made.
    pub fn pips(&mut self, at: Vector, made: u8, needed: u8) {
        for pip in 0..needed {
            let place = at + Vector::px(4 * (2 * i32::from(pip) + 1 - i32::from(needed)), 0);
            self.add(Figure::centred("limbs", row::BITS, (pip < made).into()), place);
        }
    }

    /// A figure again and again, along a line that is bent towards its second point.
    pub fn string(&mut self, figure: Figure, [from, bend, to]: [Vector; 3], apart: Units) {
        let length = (bend - from).length_squared().isqrt() + (to - bend).length_squared().isqrt();
        let count = (length / i64::from(apart.0)).clamp(1, 64) as u32;
        for bead in 0..=count {
            let at = between(between(from, bend, bead, count), between(bend, to, bead, count), bead, count);
            self.add_in(Plane::Back, figure, at);
        }
    }
}

impl Stance<'_> {
    /// The row of a boss's sheet that its mode calls for.
    pub(super) fn usual_row(self) -> i32 {
        match self.boss.mode {
            _ if self.boss.is_entering() => 1,
            Mode::Waiting | Mode::Idle => 0,
            Mode::Warning => 1,
            Mode::Attacking => 2,
            Mode::Stunned | Mode::Reeling | Mode::Defeated => 3,
        }
    }
}
