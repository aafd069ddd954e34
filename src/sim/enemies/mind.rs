//! What a behaviour can see and do during one tick.

use super::super::components::{Enemy, Mode, Motion, ShotKind};
use super::super::happening::{Happened, Happenings};
use super::super::index::Solids;
use super::super::rules::Rules;
use super::super::shots::Launch;
use super::super::things::Blow;
use super::{EnemyTuning, Traits};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Side, TileSet, Tiles, Units, Vector};

pub(super) struct Mind<'a> {
    pub enemy: &'a mut Enemy,
    pub motion: &'a mut Motion,
    pub hitbox: Aabb,
    pub home: Aabb,
    /// The centre of the hero's hitbox.
    pub hero: Vector,
    pub angry: bool,
    pub tuning: &'static EnemyTuning,
    pub traits: Traits,
    pub rules: &'a Rules,
    /// What it strikes in this tick.
    pub blow: Option<Blow>,
    /// Starts again at home, if there is room.
    pub goes_home: bool,
    /// Loses a hit to something of its own.
    pub is_wounded: bool,
    pub solids: &'a Solids,
    pub volley: &'a mut Vec<Launch>,
    pub happenings: &'a mut Happenings,
}

impl Mind<'_> {
    pub fn has_lasted(&self, time: Ticks) -> bool {
        self.enemy.age >= time
    }

    pub fn to_hero(&self) -> Vector {
        self.hero - self.hitbox.centre()
    }

    /// Whether the hero is within `range` each way.
    pub fn sees(&self, range: Vector) -> bool {
        self.to_hero().x.abs() <= range.x && self.to_hero().y.abs() <= range.y
    }

    pub fn face_hero(&mut self) {
        self.enemy.facing = Side::of(self.to_hero().x).unwrap_or(self.enemy.facing);
    }

    pub fn tell(&mut self, what: Happened) {
        self.happenings.tell(what, self.hitbox.centre());
    }

    /// Stops, turns to the hero and signals an attack.
    pub fn warn(&mut self) {
        self.face_hero();
        self.motion.velocity = Vector::ZERO;
        self.enemy.enter(Mode::Warning);
        self.tell(Happened::Warned);
    }

    pub fn attack(&mut self, velocity: Vector) {
        self.motion.velocity = velocity;
        self.enemy.attacks = self.enemy.attacks.wrapping_add(1);
        self.enemy.enter(Mode::Attacking);
    }

    pub fn stun(&mut self) {
        self.motion.velocity = Vector::ZERO;
        self.enemy.attacks = 0;
        self.enemy.rounds = self.enemy.rounds.wrapping_add(1);
        self.enemy.enter(Mode::Stunned);
    }

    /// Stays still, and goes back to idling after `time`.
    pub fn rest(&mut self, time: Ticks) {
        self.motion.velocity.x = Units::ZERO;
        if self.has_lasted(time) {
            self.enemy.enter(Mode::Idle);
        }
    }

    /// What every boss does before the fight, while open, and after a hit.
    pub fn boss_pause(&mut self, open_time: Ticks) {
        match self.enemy.mode {
            Mode::Waiting if self.sees(self.tuning.boss_sight) => self.enemy.enter(Mode::Idle),
            Mode::Stunned => self.rest(open_time),
            Mode::Reeling => self.rest(self.tuning.boss_reel),
            _ => {}
        }
    }

    pub fn forward(&self, speed: Units) -> Units {
        speed * self.enemy.facing.sign()
    }

    /// Heads for a point, and says whether it is there.
    pub fn fly_to(&mut self, target: Vector, speed: Units) -> bool {
        let rest = target - self.hitbox.centre();
        let arrives = rest.length_squared() <= speed.squared();
        self.motion.velocity = if arrives { rest } else { rest.with_length(speed) };
        arrives
    }

    pub fn fire(&mut self, kind: ShotKind, offset: Vector, velocity: Vector) {
        if self.volley.len() < self.volley.capacity() {
            self.volley.push(Launch { kind, from: self.hitbox.centre() + offset, velocity });
        }
    }

    /// Whether walking `distance` on would end on safe ground. A wall is no danger.
    pub fn ground_holds_for(&self, distance: Units) -> bool {
        // Short strides follow a slope down, but not a step.
        const STRIDE: Units = Units::px(4);
        let (terrain, mut probe) = (self.solids.terrain(), self.hitbox);
        (0..distance.0 / STRIDE.0).all(|_| {
            let moved = terrain.slide(probe, Vector::across(self.forward(STRIDE)), Footing::Walking);
            probe = moved.hitbox;
            moved.grounded && !self.solids.tiles.has_spikes_in(probe)
        })
    }

    /// Whether its front foot is at a ledge, or at spikes.
    pub fn at_brink(&self) -> bool {
        let toe = Vector::new(
            self.hitbox.centre().x + self.forward(self.hitbox.size.x / 2 + Units::PIXEL),
            self.hitbox.bottom(),
        );
        let shin = toe - Vector::px(0, 1);
        if self.solids.tiles.sample(shin).is_spikes() {
            return true;
        }
        let on_floor = TileSet::FLOORS.contains(self.solids.tiles.sample(toe))
            || self.solids.boxes.iter().any(|wall| wall.contains(toe));
        self.motion.grounded && !on_floor && !self.ground_holds_for(self.hitbox.size.x)
    }
}
