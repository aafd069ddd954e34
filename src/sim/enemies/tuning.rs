//! The enemies' part of the tuning table.

use crate::base::time::Ticks;
use crate::collision::{Units, Vector};

/// The numbers of one attack.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    /// How near the hero must be, each way.
    pub sight: Vector,
    /// The least time between attacks.
    pub rest: Ticks,
    pub warning: Ticks,
    pub speed: Units,
    /// The longest that it lasts.
    pub time: Ticks,
}

/// The numbers of one phase of a boss.
pub(super) struct Phase {
    pub rest: Ticks,
    pub warning: Ticks,
    /// How fast it gets into place.
    pub travel_speed: Units,
    pub attack_speed: Units,
    pub shot_speed: Units,
    /// How long it is open to a hit.
    pub open: Ticks,
}

pub(in crate::sim) struct EnemyTuning {
    pub(super) gravity: Units,
    pub(super) walk_speed: Units,
    pub(super) plod_speed: Units,
    pub(super) turn_time: Ticks,
    pub(super) hop: Attack,
    pub(super) hop_rise: Units,
    pub(super) hop_length: Units,
    pub(super) swoop: Attack,
    pub(super) homing_speed: Units,
    pub(super) spit: Attack,
    pub(super) charge: Attack,
    pub(super) charge_daze: Ticks,
    pub(super) boss_sight: Vector,
    pub(super) boss_reel: Ticks,
    /// A boss that cannot finish a move, in an odd arena, goes on to the next after this long.
    pub(super) boss_patience: Ticks,
    /// Calm, then angry.
    pub(super) burr: [Phase; 2],
    pub(super) burr_rebound: Vector,
    pub(super) burr_leap: Units,
    pub(super) burr_leap_time: Ticks,
    pub(super) tock: [Phase; 2],
    pub(super) luna: [Phase; 2],
    /// How far from home Luna's outer perches are.
    pub(super) luna_perch: Units,
    pub(super) luna_swoop_time: Ticks,
}

const fn attack(sight: Vector, rest: u32, warning: u32, speed: i32, time: u32) -> Attack {
    Attack { sight, rest: Ticks(rest), warning: Ticks(warning), speed: Units(speed), time: Ticks(time) }
}

const fn phase(rest: u32, warning: u32, [travel, attack, shot]: [i32; 3], open: u32) -> Phase {
    Phase {
        rest: Ticks(rest),
        warning: Ticks(warning),
        travel_speed: Units(travel),
        attack_speed: Units(attack),
        shot_speed: Units(shot),
        open: Ticks(open),
    }
}

impl EnemyTuning {
    pub const VERSION_1: Self = Self {
        gravity: Units(48),
        walk_speed: Units(104),
        plod_speed: Units(64),
        turn_time: Ticks(16),
        hop: attack(Vector::px(88, 48), 44, 28, 224, 240),
        hop_rise: Units(860),
        hop_length: Units::px(40),
        swoop: attack(Vector::px(60, 64), 70, 34, 420, 40),
        homing_speed: Units(180),
        spit: attack(Vector::px(144, 28), 80, 34, 340, 14),
        charge: attack(Vector::px(96, 14), 20, 32, 600, 90),
        charge_daze: Ticks(60),
        boss_sight: Vector::px(168, 128),
        boss_reel: Ticks(50),
        boss_patience: Ticks(300),
        burr: [phase(40, 48, [0, 500, 760], 150), phase(24, 36, [0, 680, 860], 120)],
        burr_rebound: Vector::new(Units(400), Units(640)),
        burr_leap: Units(1200),
        burr_leap_time: Ticks(56),
        tock: [phase(96, 42, [280, 900, 340], 120), phase(100, 32, [360, 1100, 420], 100)],
        luna: [phase(36, 44, [380, 560, 260], 230), phase(24, 36, [480, 680, 320], 200)],
        luna_perch: Units::px(88),
        luna_swoop_time: Ticks(64),
    };
}
