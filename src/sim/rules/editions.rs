//! The table of each edition. A released one never changes, since levels and replays depend on it.

use super::tuning::{Grip, Momentum, Points, Tuning, Water};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::level::Edition;
use crate::sim::enemies::EnemyTuning;

pub(super) const fn tuning_of(edition: Edition) -> &'static Tuning {
    match edition {
        Edition::One => &ONE,
        Edition::Two => &TWO,
    }
}

const fn grip(top_speed: i32, acceleration: i32, drag: i32) -> Grip {
    Grip { top_speed: Units(top_speed), acceleration: Units(acceleration), drag: Units(drag) }
}

const ONE: Tuning = Tuning {
    momentum: None,
    launches_are_sure: false,
    death_undoes: false,
    returned_shot_speed: None,
    dash_aiming: Ticks::ZERO,
    brush_time: Ticks::ZERO,
    floor_reach: Units::ZERO,
    crush_reach: Units::ZERO,

    ground: grip(384, 77, 28),
    air: grip(384, 50, 28),
    ice: grip(768, 12, 0),
    water: Water { grip: grip(300, 28, 36), speed: Units(280), sink_speed: Units(100), stroke_speed: Units(620) },
    wind_lift: Units(90),
    throw_time: Ticks(10),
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
    wake_reach: Vector::px(336, 192),
    shot_life: Ticks(200),
    seed_gravity: Units(20),
    points: Points { coin: 100, gem: 2000, heart: 50, key: 200, enemy: 150, boss: 5000 },
    enemies: EnemyTuning::VERSION_1,
};

const TWO: Tuning = Tuning {
    momentum: Some(Momentum {
        top_speed: Units(1280),
        leap_time: Ticks(3),
        leap: Vector::new(Units(960), Units(790)),
        low_leap: Vector::new(Units(1200), Units(500)),
        high_wall_jump: Units(1420),
        chain_share: 5,
        dive_speed: Units(1152),
        dive_bounce: Units(1480),
        lift_time: Ticks(9),
        most_lift: Units(640),
    }),
    launches_are_sure: true,
    death_undoes: true,
    returned_shot_speed: Some(Units(960)),
    dash_aiming: Ticks(3),
    brush_time: Ticks(6),
    floor_reach: Units::px(6),
    crush_reach: Units::px(3),

    air: grip(384, 50, 12),
    ..ONE
};
