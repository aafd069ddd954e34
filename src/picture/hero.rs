//! Chooses the hero's picture from what the hero is doing.

use super::{Colour, Opacity, Point, Sheet, Sprite};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Units};
use crate::level::Move;
use crate::sim::{Buttons, Hero, Sim, frame};

const LANDING_TIME: Ticks = Ticks(6);
const FALLS_ASLEEP_AFTER: Ticks = Ticks(900);

/// Numbered by its row in the sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pose {
    #[default]
    Idle,
    Run,
    Rise,
    Apex,
    Fall,
    Spin,
    Dash,
    WallSlide,
    Hurt,
    Cheer,
    Landing,
    Crouch,
    Asleep,
}

/// The hero in a pose that has lasted for `time`, facing right.
pub(crate) fn hero_sprite(pose: Pose, time: Ticks, hitbox: Aabb) -> Sprite {
    let column = match pose {
        Pose::Idle => frame(time, 10, 8),
        Pose::Run => frame(time, 4, 8),
        Pose::Spin => frame(time, 2, 4),
        Pose::Cheer => frame(time, 8, 4),
        Pose::Asleep => frame(time, 24, 4),
        Pose::Landing | Pose::Dash => frame(time, 3, 2),
        Pose::Crouch => frame(time, 20, 2),
        Pose::Rise | Pose::Apex | Pose::Fall | Pose::WallSlide | Pose::Hurt => frame(time, 5, 2),
    };
    Sprite::cell(Sheet::HERO, 16, pose as i32, column).at(Point::of(hitbox.min).offset(-2, -2))
}

/// The hero's own dark outline shows on a pale sky, and the pale shape under it on a dark one.
pub(super) fn as_ghost(hero: Sprite) -> [Sprite; 2] {
    [hero.in_colour(Colour::SKY.faded(130)), Sprite { opacity: Opacity(110), ..hero }]
}

/// Remembers how long the hero has held a pose, which the rules have no use for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HeroAnimation {
    pose: Pose,
    time: Ticks,
}

impl HeroAnimation {
    pub fn follow(&mut self, sim: &Sim) {
        let Hero { player, flow, velocity, grounded, .. } = sim.hero();
        let was_airborne = matches!(self.pose, Pose::Fall | Pose::Apex | Pose::WallSlide);
        let pose = if sim.is_finished() {
            Pose::Cheer
        } else if player.reeling.is_running() {
            Pose::Hurt
        } else if player.spinning.is_running() {
            Pose::Spin
        } else if player.dashing.is_running() || flow.aiming.is_running() {
            Pose::Dash
        } else if player.sliding {
            Pose::WallSlide
        } else if !grounded && velocity.y < -Units::PIXEL {
            Pose::Rise
        } else if !grounded && velocity.y < Units::PIXEL {
            Pose::Apex
        } else if !grounded {
            Pose::Fall
        } else if was_airborne || (self.pose == Pose::Landing && self.time + Ticks(1) < LANDING_TIME) {
            Pose::Landing
        } else if velocity.x != flow.carried || sim.held().side().is_some() {
            Pose::Run
        } else if sim.held().contains(Buttons::DOWN) {
            Pose::Crouch
        } else if self.pose == Pose::Asleep || (self.pose == Pose::Idle && self.time >= FALLS_ASLEEP_AFTER) {
            Pose::Asleep
        } else {
            Pose::Idle
        };
        *self = Self { pose, time: if pose == self.pose { self.time + Ticks(1) } else { Ticks::ZERO } };
    }

    pub fn pose(self) -> Pose {
        self.pose
    }

    /// Nothing while the hero is dying.
    pub fn sprite(self, sim: &Sim) -> Option<Sprite> {
        let hero = sim.hero();
        let hitbox = if hero.grounded { super::things::sunk_on_slope(hero.hitbox, sim.tiles()) } else { hero.hitbox };
        let has_no_dash = hero.player.dash_used || sim.withheld().contains(Move::Dash);
        let sheet = if has_no_dash { Sheet::HERO_SPENT } else { Sheet::HERO };
        (hero.hp > 0).then(|| Sprite { sheet, ..hero_sprite(self.pose, self.time, hitbox).facing(hero.player.facing) })
    }

    /// The hero, glowing or blinking while invincible.
    pub fn add_sprites(self, sim: &Sim, flashes: bool, sprites: &mut Vec<Sprite>) {
        let hero = sim.hero();
        let glow = match hero.player.invincible {
            left if !left.is_running() || sim.is_finished() => None,
            _ if !flashes => Some(Colour::PINK.faded(110)),
            left => (frame(left, 5, 2) == 1).then_some(Colour::PINK),
        };
        let sprite = self.sprite(sim);
        sprites.extend(sprite.into_iter().chain(sprite.zip(glow).map(|(sprite, glow)| sprite.in_colour(glow))));
    }
}

/// The picture of a spin.
pub(super) fn slash(sim: &Sim) -> Option<Sprite> {
    let hero = sim.hero();
    let (circle, age) = hero.spin.filter(|_| !sim.is_finished())?;
    let slash = Sprite::cell(Sheet::SPIN, 32, 0, (age.0 * 6 / (age + hero.player.spinning).0) as i32);
    Some(slash.centred_on(Point::of(circle.centre)).facing(hero.player.facing))
}
