//! Enemies: one table of species, and one file for each behaviour.

mod burr;
mod charger;
mod flyer;
mod hopper;
mod luna;
mod mind;
mod patrol;
mod shooter;
mod tock;
mod tuning;

use bevy_ecs::prelude::*;

pub(super) use tuning::EnemyTuning;

use super::components::{Enemy, Hitbox, Home, Mode, Motion, Player, Tally};
use super::happening::{Happened, Happenings};
use super::index::{Awake, Index, Scratch, Solids};
use super::rules::{Rules, Tuning};
use crate::base::time::Ticks;
use crate::collision::{Footing, Vector};
use crate::level::EnemyKind;
use mind::Mind;

pub(super) struct Species {
    think: fn(&mut Mind<'_>),
    /// Whether a spin from this offset meets armour.
    guards: fn(&Enemy, Vector) -> bool,
    /// Whether it is showing that an attack is coming.
    signals: fn(&Enemy, &Tuning) -> bool,
    flies: bool,
    pub shoots: bool,
}

pub(super) const fn species(kind: EnemyKind) -> Species {
    const PLAIN: Species = Species {
        think: patrol::walk,
        guards: |_, _| false,
        signals: |enemy, _| enemy.mode == Mode::Warning,
        flies: false,
        shoots: false,
    };
    // A patrol's warning is only its pause before turning round.
    const PATROL: Species = Species { signals: |_, _| false, ..PLAIN };
    const BOSS: Species = Species { guards: |boss, _| boss.mode != Mode::Stunned, shoots: true, ..PLAIN };
    match kind {
        EnemyKind::Walker => PATROL,
        EnemyKind::Hopper => Species { think: hopper::think, ..PLAIN },
        EnemyKind::Flyer => Species { think: flyer::think, flies: true, ..PLAIN },
        EnemyKind::Shooter => Species { think: shooter::think, shoots: true, ..PLAIN },
        EnemyKind::Charger => Species { think: charger::think, guards: charger::guards, ..PLAIN },
        EnemyKind::Armoured => Species { think: patrol::plod, guards: |_, from| mind::is_from_above(from), ..PATROL },
        EnemyKind::Burr => Species { think: burr::think, ..BOSS },
        EnemyKind::Tock => Species { think: tock::think, signals: tock::signals, flies: true, ..BOSS },
        EnemyKind::Luna => Species { think: luna::think, flies: true, ..BOSS },
    }
}

impl Enemy {
    pub(super) fn enter(&mut self, mode: Mode) {
        (self.mode, self.age) = (mode, Ticks::ZERO);
    }

    pub(super) fn guards_against(&self, spin_offset: Vector) -> bool {
        (species(self.kind).guards)(self, spin_offset)
    }

    pub(super) fn is_signalling(&self, tuning: &Tuning) -> bool {
        (species(self.kind).signals)(self, tuning)
    }

    pub(super) fn is_harmful(&self) -> bool {
        !matches!(self.mode, Mode::Stunned | Mode::Reeling | Mode::Defeated)
    }

    /// A boss in its second phase.
    pub(super) fn is_angry(&self, tuning: &Tuning) -> bool {
        self.kind.is_boss() && self.hp <= tuning.enemies.boss_hp / 2
    }

    /// A boss gives up a key, so that a door can hold the way out of its arena.
    pub(super) fn defeat(&mut self, at: Vector, tally: &mut Tally, tuning: &Tuning, happenings: &mut Happenings) {
        self.hp = 0;
        self.enter(Mode::Defeated);
        tally.defeated += 1;
        tally.keys += u32::from(self.kind.is_boss());
        tally.score =
            tally.score.saturating_add(if self.kind.is_boss() { tuning.points.boss } else { tuning.points.enemy });
        happenings.tell(Happened::Defeated(self.kind), at);
    }
}

pub(super) fn think(
    (rules, index, awake, solids): (Res<Rules>, Res<Index>, Res<Awake>, Res<Solids>),
    (mut scratch, mut tally, mut happenings): (ResMut<Scratch>, ResMut<Tally>, ResMut<Happenings>),
    player: Single<&Hitbox, With<Player>>,
    mut enemies: Query<(&mut Enemy, &mut Motion, &Hitbox, &Home)>,
) {
    let tuning = rules.tuning;
    for &id in &awake.enemies {
        let Ok((mut enemy, mut motion, &Hitbox(hitbox), home)) = enemies.get_mut(index.enemies.entity(id)) else {
            continue;
        };
        if motion.crushed {
            enemy.defeat(hitbox.centre(), &mut tally, tuning, &mut happenings);
            continue;
        }
        let species = species(enemy.kind);
        enemy.age.count_up();
        (species.think)(&mut Mind {
            angry: enemy.is_angry(tuning),
            enemy: &mut enemy,
            motion: &mut motion,
            hitbox,
            home: home.0,
            hero: player.0.centre(),
            tuning: &tuning.enemies,
            solids: &solids,
            volley: &mut scratch.volley,
            happenings: &mut happenings,
        });
        if species.flies {
            motion.footing = Footing::Dropping;
        } else {
            motion.velocity.y = motion.velocity.y.towards(tuning.fall_speed, tuning.enemies.gravity);
            // Bosses are too heavy for one-way floors, which leaves those to the hero.
            motion.footing = if enemy.kind.is_boss() {
                Footing::Dropping
            } else if motion.grounded {
                Footing::Walking
            } else {
                Footing::Free
            };
        }
    }
}
