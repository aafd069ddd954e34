//! What an edition of the rules decides. Speeds are units a tick, and 256 units are a pixel.

use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::enemies::EnemyTuning;

pub(in crate::sim) struct Tuning {
    /// Nothing clamps every jump and bounce to the speed that a dash ends with.
    pub momentum: Option<Momentum>,
    /// No press weakens a spring or a bounce.
    pub launches_are_sure: bool,
    /// A death takes back what happened since the checkpoint, and a gem counts only on safe ground.
    pub death_undoes: bool,
    /// A spin from the side sends a shot back at this speed. Nothing only stops it.
    pub returned_shot_speed: Option<Units>,
    /// A dash waits this long for its direction.
    pub dash_aiming: Ticks,
    /// Speed that a wall stopped comes back if the wall ends within this time.
    pub brush_time: Ticks,
    /// How far a dash pops up onto a one-way floor.
    pub floor_reach: Units,
    /// How far the hero is nudged out of the way of a wall that would crush.
    pub crush_reach: Units,

    pub ground: Grip,
    pub air: Grip,
    pub ice: Grip,
    pub water: Water,
    pub wind_lift: Units,
    pub throw_time: Ticks,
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
    /// Actors within this distance of the player are awake. It is more than a screen.
    pub wake_reach: Vector,
    pub shot_life: Ticks,
    pub seed_gravity: Units,
    pub points: Points,
    pub enemies: EnemyTuning,
}

pub(in crate::sim) struct Points {
    pub coin: u32,
    pub gem: u32,
    pub heart: u32,
    pub key: u32,
    pub enemy: u32,
    pub boss: u32,
}

/// How running goes in one element.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Grip {
    pub top_speed: Units,
    pub acceleration: Units,
    /// How fast extra speed fades while its direction is held.
    pub drag: Units,
}

pub(in crate::sim) struct Water {
    pub grip: Grip,
    /// Up or down.
    pub speed: Units,
    pub sink_speed: Units,
    pub stroke_speed: Units,
}

pub(in crate::sim) struct Momentum {
    pub top_speed: Units,
    /// A jump this soon after a dash still comes out of it.
    pub leap_time: Ticks,
    pub leap: Vector,
    pub low_leap: Vector,
    pub high_wall_jump: Units,
    /// Each bounce of a chain adds one part in so many to the speed.
    pub chain_share: i32,
    pub dive_speed: Units,
    pub dive_bounce: Units,
    /// A moving wall's speed can be used for this long after it stops.
    pub lift_time: Ticks,
    /// The most that a rising wall adds to a jump.
    pub most_lift: Units,
}
