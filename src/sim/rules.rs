//! The one table of tuning numbers. Speeds are units a tick, and 256 units are a pixel.

use bevy_ecs::prelude::*;

use super::enemies::EnemyTuning;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::level::{Level, Move};

/// Which table a replay was recorded under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RulesVersion(usize);

/// A released table never changes: replays depend on it. A new version is a new entry.
const TABLES: [&Tuning; 1] = [&VERSION_1];

impl RulesVersion {
    pub const CURRENT: Self = Self(TABLES.len());

    pub fn known(number: usize) -> Option<Self> {
        (1..=TABLES.len()).contains(&number).then_some(Self(number))
    }

    pub const fn number(self) -> usize {
        self.0
    }

    pub(super) const fn tuning(self) -> &'static Tuning {
        TABLES[self.0 - 1]
    }
}

/// Changes to the rules that make the game easier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assists {
    /// Enemies and shots do nothing, and spikes only bounce. Being crushed still ends a life.
    pub invincible: bool,
    /// The dash is never used up.
    pub endless_dashes: bool,
}

/// What stays the same while a level is played.
#[derive(Resource)]
pub(super) struct Rules {
    pub level: Level,
    pub tuning: &'static Tuning,
    pub assists: Assists,
}

impl Rules {
    pub fn allows(&self, wanted: Move) -> bool {
        !self.level.header().withheld.contains(wanted)
    }
}

pub(super) struct Tuning {
    pub run_speed: Units,
    pub ground_acceleration: Units,
    pub air_acceleration: Units,
    /// How fast extra speed fades while its direction is held.
    pub overspeed_drag: Units,
    pub gravity: Units,
    pub fall_speed: Units,
    /// Below this vertical speed, holding jump halves gravity.
    pub apex_speed: Units,
    pub jump_speed: Units,
    /// Gravity is `lift_gravity` for this long while jump is held.
    pub jump_lift: Ticks,
    pub lift_gravity: Units,
    /// Letting go cuts a jump only after this long, so that the quickest tap still clears a tile.
    pub shortest_jump: Ticks,
    pub released_jump_speed: Units,
    /// A press stays good for this many ticks, counting its own.
    pub press_buffer: Ticks,
    /// A jump stays possible for this many ticks, counting the one that leaves the ledge.
    pub coyote_time: Ticks,
    pub corner_reach: Units,
    pub drop_time: Ticks,
    pub wall_reach: Units,
    pub wall_slide_speed: Units,
    pub wall_jump_speed: Vector,
    /// Long enough that the hero cannot get back to the same wall any higher.
    pub wall_jump_push: Ticks,
    pub dash_speed: Units,
    pub dash_time: Ticks,
    pub dash_rest: Ticks,
    pub dash_exit_speed: Vector,
    pub spin_radius: Units,
    pub spin_time: Ticks,
    pub spin_rest: Ticks,
    pub bounce_speed: Units,
    pub spring_speed: Units,
    pub orb_radius: Units,
    pub orb_rest: Ticks,
    pub knockback: Vector,
    pub knockback_time: Ticks,
    pub invincible_time: Ticks,
    pub dying_time: Ticks,
    pub crumble_delay: Ticks,
    pub crumble_absence: Ticks,
    pub wall_speed: Units,
    pub wall_pause: Ticks,
    /// Actors within this distance of the player are awake. It is more than a screen.
    pub wake_reach: Vector,
    pub shot_life: Ticks,
    pub seed_gravity: Units,
    pub points: Points,
    pub enemies: EnemyTuning,
}

pub(super) struct Points {
    pub coin: u32,
    pub gem: u32,
    pub heart: u32,
    pub key: u32,
    pub enemy: u32,
    pub boss: u32,
}

const VERSION_1: Tuning = Tuning {
    run_speed: Units(384),
    ground_acceleration: Units(77),
    air_acceleration: Units(50),
    overspeed_drag: Units(28),
    gravity: Units(76),
    fall_speed: Units(768),
    apex_speed: Units(150),
    jump_speed: Units(790),
    jump_lift: Ticks(9),
    lift_gravity: Units(14),
    shortest_jump: Ticks(4),
    released_jump_speed: Units(220),
    press_buffer: Ticks(7),
    coyote_time: Ticks(7),
    corner_reach: Units::px(4),
    drop_time: Ticks(3),
    wall_reach: Units::px(3),
    wall_slide_speed: Units(200),
    wall_jump_speed: Vector::new(Units(560), Units(1060)),
    wall_jump_push: Ticks(12),
    dash_speed: Units(1024),
    dash_time: Ticks(10),
    dash_rest: Ticks(14),
    dash_exit_speed: Vector::new(Units(600), Units(400)),
    spin_radius: Units::px(14),
    spin_time: Ticks(16),
    spin_rest: Ticks(20),
    bounce_speed: Units(1180),
    spring_speed: Units(1690),
    orb_radius: Units::px(6),
    orb_rest: Ticks(20),
    knockback: Vector::new(Units(420), Units(620)),
    knockback_time: Ticks(12),
    invincible_time: Ticks(80),
    dying_time: Ticks(32),
    crumble_delay: Ticks(30),
    crumble_absence: Ticks(120),
    wall_speed: Units(192),
    wall_pause: Ticks(36),
    wake_reach: Vector::px(336, 192),
    shot_life: Ticks(200),
    seed_gravity: Units(20),
    points: Points { coin: 100, gem: 2000, heart: 50, key: 200, enemy: 150, boss: 5000 },
    enemies: EnemyTuning::VERSION_1,
};
