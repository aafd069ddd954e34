//! A spin knocks a ball along, to ring a switch or break a block. A bomb does too, and then blows up.

use super::Hit;
use super::mind::Mind;
use crate::base::time::Ticks;
use crate::collision::{Circle, Side, Units, Vector};
use crate::level::Kind;
use crate::sim::components::{Enemy, Mode, Motion, Swing};
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::{Element, Rebound};
use crate::sim::things::{Blow, Force, frame};

const KNOCK: Feedback = Feedback { sound: "knock", sparks: Sparks::Hit };
const FUSE: Feedback = Feedback { sound: "fuse", sparks: Sparks::None };
const BLAST: Feedback = Feedback { sound: "blast", sparks: Sparks::Blast };
/// Low enough to stay in a tunnel two tiles high.
const KNOCK_SPEED: Vector = Vector::new(Units(860), Units(280));
/// For a spin from below.
const LOFT_SPEED: Vector = Vector::new(Units(430), Units(1150));
const FRICTION: Units = Units(12);
/// Slower than this, it hits nothing.
const STRIKING_SPEED: Units = Units(120);
const BLAST_RADIUS: Units = Units::px(24);
/// Until a bomb that has gone off, or a ball that was crushed, is back at home.
const ABSENCE: Ticks = Ticks(90);

/// It is attacking from its first knock, and stunned while it is gone. `attacks` holds its speed at a wall.
pub(super) fn roll(mind: &mut Mind<'_>) {
    if mind.motion.crushed && mind.enemy.mode != Mode::Stunned {
        mind.stun();
    }
    if mind.enemy.mode == Mode::Stunned {
        mind.goes_home = mind.has_lasted(ABSENCE);
        return;
    }
    let mut speed = mind.motion.velocity.x;
    // A bomb stays at the wall that it is meant for.
    if mind.motion.blocked_x && mind.enemy.kind == Kind::Ball {
        speed = mind.forward(Units(-i32::from(mind.enemy.attacks) * 2));
    }
    if mind.motion.grounded {
        speed = match mind.rules.surface_under(mind.hitbox) {
            Some(Element::Ice) => speed,
            Some(Element::Belt(belt)) => speed.towards(belt, FRICTION),
            _ => speed.towards(Units::ZERO, FRICTION),
        };
    }
    mind.motion.velocity.x = speed;
    mind.enemy.facing = Side::of(speed).unwrap_or(mind.enemy.facing);
    mind.enemy.attacks = (speed.abs().0 / 4).min(u8::MAX.into()) as u8;
    if mind.enemy.mode == Mode::Attacking && mind.motion.velocity.length_squared() > STRIKING_SPEED.squared() {
        // Ahead of it, so that it breaks what it is about to meet, and not the floor that it rolls on.
        let circle = Circle::new(mind.hitbox.centre() + Vector::across(mind.forward(Units::px(5))), Units::px(6));
        mind.blow = Some(Blow { circle, swing: mind.enemy.last_hit_by, force: Force::Missile });
    }
}

pub(super) fn burn(mind: &mut Mind<'_>) {
    roll(mind);
    if mind.enemy.mode == Mode::Attacking && mind.has_lasted(mind.traits.fuse) {
        let (circle, swing) = (Circle::new(mind.hitbox.centre(), BLAST_RADIUS), Swing(!mind.enemy.last_hit_by.0 >> 1));
        mind.blow = Some(Blow { circle, swing, force: Force::Blast });
        mind.tell(Happened::Feedback(&BLAST));
        mind.stun();
    }
}

pub(super) fn knock(hit: Hit<'_>) -> Option<Rebound> {
    if hit.enemy.mode == Mode::Stunned {
        return None;
    }
    let (side, speed) = (
        Side::of(-hit.from.x).unwrap_or(hit.hero_facing),
        if hit.from.y > Units::px(5) { LOFT_SPEED } else { KNOCK_SPEED },
    );
    // A knock does not save it from a wall that is crushing it.
    let (velocity, crushed) = (Vector::new(speed.x * side.sign(), -speed.y), hit.motion.crushed);
    *hit.motion = Motion { velocity, crushed, ..Motion::default() };
    hit.happenings.tell(Happened::Feedback(&KNOCK), hit.centre);
    if hit.enemy.mode == Mode::Idle {
        hit.enemy.enter(Mode::Attacking);
        if hit.enemy.kind == Kind::Bomb {
            hit.happenings.tell(Happened::Feedback(&FUSE), hit.centre);
        }
    }
    Some(Rebound::Plain)
}

pub(super) fn pose(enemy: &Enemy, velocity: Vector) -> Option<(i32, i32)> {
    let is_lit = enemy.kind == Kind::Bomb && enemy.mode == Mode::Attacking;
    let each = if velocity.x.abs() > Units::PIXEL { 3 } else { 7 };
    let column = if is_lit || velocity.x != Units::ZERO { frame(enemy.age, each, 4) } else { 0 };
    (enemy.mode != Mode::Stunned).then_some((is_lit.into(), column))
}
