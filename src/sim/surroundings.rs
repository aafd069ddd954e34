//! A coarse account of what is near the hero, by which a search tells states apart.

use bevy_ecs::entity::Entity;

use super::components::{Mode, ShotKind};
use super::snapshot::ALIVE;
use super::things::{Behaviour, State};
use super::{Enemy, Sim};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Units, Vector};
use crate::level::{Kind, Placed, Role};

/// What is this near may matter to the next jump.
pub(super) const AROUND: Vector = Vector::px(56, 56);
const CLOSE: Vector = Vector::px(36, 36);
const AFAR: Vector = Vector::px(360, 160);
const SLOW_ROUND: Ticks = Ticks(16 * Ticks::SECOND.0);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    /// The state of everything nearby.
    pub all: u64,
    /// More roughly, that of the nearest thing that moves or keeps a beat.
    pub nearest: u64,
    /// The gap to the nearest thing on a track, chaser, enemy or shot, if any is about.
    pub to_mover: Option<Units>,
    /// While a timed switch runs down or a chaser comes: less is better, and only differences count.
    pub lateness: Option<Ticks>,
    /// The nearest ball or bomb that has been knocked, or shot that has been sent back.
    pub missile: Option<Missile>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Missile {
    /// Its place among the layout's enemies. A shot has none.
    pub ball: Option<usize>,
    pub at: Vector,
    pub velocity: Vector,
    /// For how long, if it is a bomb.
    pub burning: Ticks,
}

/// Keeps the nearest of what it is offered. Neither that nor a sum depends on the order of the offers.
struct Census {
    hero: Aabb,
    all: u64,
    nearest: (Units, u64),
    to_mover: Option<Units>,
}

impl Census {
    fn count(&mut self, finely: u64) {
        self.all = self.all.wrapping_add(finely);
    }

    fn measure(&mut self, mover: Aabb) {
        let gap = gap(self.hero, mover);
        self.to_mover = Some(self.to_mover.map_or(gap, |least| least.min(gap)));
    }

    fn offer(&mut self, area: Aabb, roughly: u64) {
        self.nearest = self.nearest.min((gap(self.hero, area), roughly));
    }
}

fn gap(one: Aabb, other: Aabb) -> Units {
    let spare = one.union(other).size - one.size - other.size;
    spare.x.max(Units::ZERO) + spare.y.max(Units::ZERO)
}

fn square(at: Vector, side: i32) -> (i32, i32) {
    (at.x.pixel() / side, at.y.pixel() / side)
}

impl Sim {
    pub(super) fn thing_parts(&self, entity: Entity) -> (usize, &Placed, &dyn Behaviour, &State) {
        let (mechanism, state, _) = self.readers.things.get_manual(&self.world, entity).expect(ALIVE);
        (mechanism.place, &self.level().layout().things[mechanism.place], &*mechanism.behaviour, state)
    }

    /// Visits the enemies and balls in an area that are not defeated, with their hitboxes and velocities.
    pub(super) fn for_each_body(&self, area: Aabb, mut visit: impl FnMut(BodyId, &Enemy, Aabb, Vector)) {
        let enemies = &self.index().enemies;
        enemies.places.for_each_candidate(area, |id, hitbox| {
            if hitbox.overlaps(area) {
                let ((_, motion, _), enemy) =
                    self.readers.enemies.get_manual(&self.world, enemies.entity(id)).expect(ALIVE);
                if enemy.mode != Mode::Defeated {
                    visit(id, enemy, hitbox, motion.velocity);
                }
            }
        });
    }

    pub(super) fn shots_in_flight(&self) -> impl Iterator<Item = (ShotKind, Aabb, Vector)> {
        self.shared.awake.shots.iter().filter_map(|id| {
            let entity = self.index().shots[id.index()];
            let ((_, motion, hitbox), shot) = self.readers.shots.get_manual(&self.world, entity).expect(ALIVE);
            shot.life.is_running().then_some((shot.kind, hitbox.0, motion.velocity))
        })
    }

    /// The nearest boss that has met the hero and is not beaten, with its place among the layout's enemies.
    pub(crate) fn nearest_boss_in_fight(&self) -> Option<(usize, Enemy, Aabb)> {
        let (hero, mut nearest) = (self.index().hero, None::<(usize, Enemy, Aabb)>);
        self.for_each_body(hero.grown(self.rules().tuning.wake_reach), |id, enemy, hitbox, _| {
            let is_nearer = |(known, _, other)| (gap(hero, hitbox), id.index()) < (gap(hero, other), known);
            if enemy.kind.is_boss() && enemy.mode != Mode::Waiting && nearest.is_none_or(is_nearer) {
                nearest = Some((id.index(), *enemy, hitbox));
            }
        });
        nearest
    }

    /// It changes whenever something is taken, opened, switched or learnt.
    pub(crate) fn milestone(&self) -> u64 {
        let (tally, pockets) = (self.shared.tally, self.shared.pockets);
        let channels = self.shared.channels.0.iter().fold(0, |sum, channel| stable_hash((sum, channel.is_on)));
        stable_hash((
            tally.coins,
            tally.gems + pockets.loose_gems,
            tally.keys,
            tally.doors,
            pockets.changed_at,
            channels,
            self.withheld(),
        ))
    }

    pub(crate) fn surroundings(&self) -> Surroundings {
        let hero = self.index().hero;
        let mut census = Census { hero, all: 0, nearest: (Units(i32::MAX), 0), to_mover: None };
        let chased_for = self.count_things(&mut census);
        let missile = self.count_actors(&mut census);
        let timers = self.shared.channels.0.iter().map(|channel| channel.flips_back_in);
        let timer = timers.filter(|left| left.is_running()).min().map(|left| Ticks(120 * Ticks::SECOND.0) - left);
        Surroundings {
            all: census.all,
            nearest: census.nearest.1,
            to_mover: census.to_mover,
            lateness: timer.or(chased_for),
            missile,
        }
    }

    /// Says how long a chaser has been coming, if one is.
    fn count_things(&self, census: &mut Census) -> Option<Ticks> {
        let (index, now, hero, mut chased_for) = (self.index(), self.now(), census.hero, None);
        let mut look_at = |entity: Entity, reach: Aabb| {
            let (place, placed, behaviour, state) = self.thing_parts(entity);
            let area = behaviour.area(placed, state, now);
            if placed.thing.kind() == Kind::Chaser && area != reach {
                chased_for = chased_for.max(now.since(state.started_at));
            }
            if placed.track.is_some() || placed.thing.kind() == Kind::Chaser {
                census.measure(area);
            }
            if !area.overlaps(hero.grown(AROUND)) {
                // A slow ferry may have to be met half way, so when the hero set out matters long before it is near.
                let slow = placed.track.as_ref().filter(|track| track.round_trip() > SLOW_ROUND);
                if let Some(track) = slow.filter(|_| area.overlaps(hero.grown(AFAR))) {
                    let roughly = !stable_hash((place, track.phase_at(now.track_time(placed, state)).0 / 90));
                    census.count(roughly);
                    census.offer(area, roughly);
                }
                return;
            }
            if let Some(phase) = behaviour.rhythm(placed, state, now).filter(|_| !now.is_halted(placed, state)) {
                census.count(stable_hash((place, phase.0 / 6)));
                census.offer(area, stable_hash((place, phase.0 / 24)));
            }
            if placed.thing.kind().role().can_give_way() && area.overlaps(hero.grown(Vector::px(4, 4))) {
                census.count(stable_hash((place, state.is_on, if state.is_on { state.timer.0 / 6 } else { 0 })));
            } else if placed.thing.kind() == Kind::Orb && state.is_on {
                census.count(stable_hash(place));
            }
        };
        index.moving_walls.for_each_in(hero.grown(AROUND), &mut look_at);
        index.roamers.for_each_in(hero.grown(AROUND), &mut look_at);
        index.fixtures.for_each_in(hero.grown(CLOSE), &mut look_at);
        index.blocks.for_each_in(hero.grown(CLOSE), &mut look_at);
        chased_for
    }

    fn count_actors(&self, census: &mut Census) -> Option<Missile> {
        let (hero, mut missile) = (census.hero, None::<((Units, Option<usize>), Missile)>);
        let mut offer_missile = |hitbox: Aabb, offered: Missile| {
            let rank = (gap(hero, hitbox), offered.ball);
            missile = missile.filter(|&(best, _)| best <= rank).or(Some((rank, offered)));
        };
        self.for_each_body(hero.grown(Vector::px(240, 160)), |id, enemy, hitbox, velocity| {
            census.measure(hitbox);
            if enemy.kind.role() == Role::Ball && enemy.mode == Mode::Attacking {
                let burning = if enemy.kind == Kind::Bomb { enemy.age } else { Ticks::ZERO };
                offer_missile(hitbox, Missile { ball: Some(id.index()), at: hitbox.centre(), velocity, burning });
            }
            if hitbox.overlaps(hero.grown(CLOSE)) {
                // The newer kinds are worth waiting for.
                let age = if enemy.kind.is_built_in() || enemy.kind == Kind::Ball { 0 } else { enemy.age.0.min(240) };
                census.count(stable_hash((hitbox.min.cell(), enemy.mode, enemy.facing, age / 6)));
                census.offer(hitbox, stable_hash((square(hitbox.min, 16), enemy.mode, age / 60)));
            }
        });
        for (kind, hitbox, velocity) in self.shots_in_flight() {
            census.measure(hitbox);
            if kind == ShotKind::Returned {
                offer_missile(hitbox, Missile { ball: None, at: hitbox.centre(), velocity, burning: Ticks::ZERO });
            } else if hitbox.overlaps(hero.grown(AROUND)) {
                census.count(stable_hash(hitbox.min.cell()));
                census.offer(hitbox, stable_hash(square(hitbox.min, 16)));
            }
        }
        missile.map(|(_, missile)| missile)
    }
}
