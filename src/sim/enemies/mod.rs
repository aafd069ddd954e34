//! Enemies: one table of species, and one file for each behaviour.

mod ball;
mod burr;
mod charger;
mod climber;
mod duel;
mod flyer;
mod hit;
mod hopper;
mod jelly;
mod leaper;
mod lobber;
mod luna;
mod mind;
mod patrol;
mod puffer;
mod shooter;
mod spider;
mod swift;
mod tock;
mod traits;
mod tuning;
mod wisp;

use bevy_ecs::prelude::*;

pub(crate) use duel::{Duel, Health, Part, Plane, Remark};
pub(super) use duel::{limb_touching, meet_limbs};
pub(super) use hit::{Hit, is_from_above};
pub(super) use traits::{Traits, home_of};
pub(super) use tuning::EnemyTuning;

use super::components::{Enemy, Hitbox, Home, Inset, Mode, Motion, Position, Tally};
use super::happening::{Happened, Happenings};
use super::hero::Rebound;
use super::index::Solids;
use super::rules::Tuning;
use super::shared::Shared;
use super::things::{frame, frame_once};
use crate::base::time::Ticks;
use crate::collision::{Footing, Vector};
use crate::level::{Kind, Role};
use mind::Mind;

pub(super) struct Species {
    think: fn(&mut Mind<'_>),
    /// Whether a spin from this offset meets armour.
    guards: fn(&Enemy, Vector) -> bool,
    /// Whether it is showing that an attack is coming.
    signals: fn(&Enemy, &Tuning) -> bool,
    /// Takes a blow, and says what that does to a hero in mid-air.
    struck: fn(Hit<'_>) -> Option<Rebound>,
    /// Its row and frame in its sheet, given its velocity. Nothing hides it.
    pose: fn(&Enemy, Vector) -> Option<(i32, i32)>,
    flies: bool,
    pub shoots: bool,
}

pub(super) const fn species(enemy: &Enemy) -> Species {
    const PLAIN: Species = Species {
        think: patrol::walk,
        guards: |_, _| false,
        signals: |enemy, _| enemy.mode == Mode::Warning,
        struck: |hit| hit.wound(),
        pose: |enemy, _| Some(usual_pose(enemy)),
        flies: false,
        shoots: false,
    };
    // A patrol's warning is only its pause before turning round.
    const PATROL: Species = Species { signals: |_, _| false, ..PLAIN };
    const BOSS: Species = Species { guards: |boss, _| boss.mode != Mode::Stunned, shoots: true, ..PLAIN };
    const FLOATER: Species = Species { flies: true, ..PATROL };
    const BALL: Species = Species { think: ball::roll, struck: ball::knock, pose: ball::pose, ..PATROL };
    match enemy.kind {
        kind if enemy.is_duelling() => duel::species(kind, PLAIN),
        Kind::Hopper => Species { think: hopper::think, pose: attacks_once, ..PLAIN },
        Kind::Flyer => Species { think: flyer::think, flies: true, ..PLAIN },
        Kind::Shooter => Species { think: shooter::think, pose: attacks_once, shoots: true, ..PLAIN },
        Kind::Charger => Species { think: charger::think, guards: charger::guards, ..PLAIN },
        Kind::Armoured => Species { think: patrol::plod, guards: |_, from| is_from_above(from), ..PATROL },
        Kind::Burr => Species { think: burr::think, ..BOSS },
        Kind::Tock => Species { think: tock::think, signals: tock::signals, flies: true, ..BOSS },
        Kind::Luna => Species { think: luna::think, flies: true, ..BOSS },
        Kind::Puffer => Species { think: puffer::think, struck: puffer::burst, ..FLOATER },
        Kind::Jelly => Species { think: jelly::think, struck: jelly::squash, pose: jelly::pose, ..FLOATER },
        Kind::Swift => Species { think: swift::think, struck: swift::catch, flies: true, ..PLAIN },
        Kind::Wisp => Species { think: wisp::think, struck: wisp::daze, flies: true, ..PLAIN },
        Kind::Lobber => Species { think: lobber::think, pose: attacks_once, shoots: true, ..PATROL },
        Kind::Spider => Species { think: spider::think, struck: spider::reel, flies: true, ..PLAIN },
        Kind::Leaper => Species { think: leaper::think, struck: leaper::ride, pose: leaper::pose, ..FLOATER },
        Kind::Climber => Species { think: climber::think, struck: climber::startle, ..FLOATER },
        Kind::Ball => BALL,
        Kind::Bomb => Species { think: ball::burn, ..BALL },
        _ => PATROL,
    }
}

fn usual_pose(enemy: &Enemy) -> (i32, i32) {
    let (row, column) = match enemy.mode {
        Mode::Waiting | Mode::Idle => (0, frame(enemy.age, 9, 4)),
        Mode::Warning if enemy.kind.is_boss() => (1, frame(enemy.age, 5, 4)),
        Mode::Warning => (1, frame_once(enemy.age, 6, 4)),
        Mode::Attacking => (2, frame(enemy.age, 4, 4)),
        Mode::Stunned | Mode::Reeling | Mode::Defeated => (3, frame(enemy.age, 8, 4)),
    };
    (row + 4 * i32::from(enemy.is_angry()), column)
}

fn attacks_once(enemy: &Enemy, _: Vector) -> Option<(i32, i32)> {
    Some(if enemy.mode == Mode::Attacking { (2, frame_once(enemy.age, 7, 4)) } else { usual_pose(enemy) })
}

impl Enemy {
    pub(super) fn enter(&mut self, mode: Mode) {
        (self.mode, self.age) = (mode, Ticks::ZERO);
    }

    pub(crate) fn pose(&self, velocity: Vector) -> Option<(i32, i32)> {
        (species(self).pose)(self, velocity)
    }

    pub(super) fn is_signalling(&self, tuning: &Tuning) -> bool {
        (species(self).signals)(self, tuning)
    }

    pub(super) fn is_harmful(&self) -> bool {
        !matches!(self.mode, Mode::Stunned | Mode::Reeling | Mode::Defeated)
            && self.kind.role() != Role::Ball
            && (!self.is_duelling() || self.harms_in_duel())
    }

    /// A boss in its second phase.
    pub(super) fn is_angry(&self) -> bool {
        self.kind.is_boss() && self.hp <= self.full_hp / 2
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
    InMut(Shared { rules, index, awake, scratch, tally, happenings, .. }): InMut<Shared>,
    solids: Res<Solids>,
    mut enemies: Query<(&mut Enemy, &mut Motion, &mut Hitbox, &mut Position, &Home, &Inset)>,
) {
    let tuning = rules.tuning;
    for &id in &awake.enemies {
        let Ok((mut enemy, mut motion, mut hitbox, mut position, home, inset)) =
            enemies.get_mut(index.enemies.entity(id))
        else {
            continue;
        };
        if motion.crushed && enemy.kind.role() != Role::Ball {
            enemy.defeat(hitbox.0.centre(), tally, tuning, happenings);
            continue;
        }
        let species = species(&enemy);
        enemy.age.count_up();
        let mut mind = Mind {
            rules,
            traits: home.traits,
            blow: None,
            goes_home: false,
            is_wounded: false,
            angry: enemy.is_angry(),
            enemy: &mut enemy,
            motion: &mut motion,
            hitbox: hitbox.0,
            home: home.hitbox,
            hero: index.hero.centre(),
            tuning: &tuning.enemies,
            solids: &solids,
            volley: &mut scratch.volley,
            happenings,
        };
        (species.think)(&mut mind);
        let Mind { blow, goes_home, is_wounded, .. } = mind;
        if is_wounded {
            enemy.lose_hit(hitbox.0.centre(), tally, tuning, happenings);
        }
        scratch.blows.extend(blow.map(|blow| (index.enemies.entity(id), blow)));
        if goes_home && solids.terrain().is_free(home.hitbox) {
            (*enemy, *motion) = (home.enemy, Motion::default());
            (hitbox.0, *position) = (home.hitbox, inset.position_of(home.hitbox));
        }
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
