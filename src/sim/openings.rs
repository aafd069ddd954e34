//! Which buttons could make a difference just now, so that a search can spare itself the others.

use bevy_ecs::entity::Entity;

use super::hero::{Element, on_one_way_floor};
use super::surroundings::AROUND;
use super::{Hero, Sim};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Terrain, TileKind, Units, Vector};
use crate::level::{Kind, Move, Moves};

/// Long enough for an enemy's round, or for a ball to come to rest.
const ACTORS_ROUND: Ticks = Ticks(4 * Ticks::SECOND.0);
/// How far ahead a spin looks for a target.
const SPIN_SIGHT: Vector = Vector::px(36, 36);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Openings {
    pub spin_has_target: bool,
    /// A press of jump could meet a floor or a wall while it is remembered.
    pub has_footing_near: bool,
    pub can_drop: bool,
    pub can_warp: bool,
    pub can_dive: bool,
    pub can_leap: bool,
    pub is_in_updraught: bool,
}

impl Sim {
    /// Plays on as if the level withheld these moves too, and had no gift of them.
    pub(crate) fn forbid(&mut self, moves: Moves) {
        self.shared.rules.forbidden = moves;
    }

    pub(crate) fn openings(&self, hero: &Hero) -> Openings {
        let (index, rules, now, hitbox) = (self.index(), self.rules(), self.now(), hero.hitbox);
        let ahead = hitbox.union(hitbox.moved(hero.velocity * 12)).grown(Vector::px(12, 4));
        let mut open = Openings {
            has_footing_near: ahead.cells().any(|cell| self.tiles().get(cell) != TileKind::Empty)
                || rules.medium_in(ahead.centre().cell()).is_some(),
            can_drop: hero.grounded && on_one_way_floor(&Terrain::new(self.tiles(), &[]), hitbox),
            can_dive: rules.momentum_for(Move::Dive).is_some(),
            can_leap: rules.momentum_for(Move::Leap).is_some(),
            is_in_updraught: matches!(rules.medium_in(hitbox.centre().cell()), Some(Element::Wind(wind)) if wind.y < Units::ZERO),
            ..Openings::default()
        };
        let mut look_at = |entity: Entity, reach: Aabb| {
            let (_, placed, behaviour, state) = self.thing_parts(entity);
            let (area, is_wall) = (behaviour.area(placed, state, now), placed.thing.kind().role().can_give_way());
            let spin = hitbox.grown(if is_wall { Vector::px(20, 20) } else { SPIN_SIGHT });
            // An orb that rests may be ready before the spin is over.
            let is_target =
                behaviour.target(area, state, now).is_some() || (placed.thing.kind() == Kind::Orb && !state.is_on);
            open.spin_has_target |= is_target && area.overlaps(spin);
            open.can_warp |= placed.leads_to.is_some() && reach.overlaps(hitbox.grown(Vector::px(4, 4)));
            open.has_footing_near |= (is_wall || placed.track.is_some()) && area.overlaps(ahead);
        };
        for roster in [&index.moving_walls, &index.roamers, &index.fixtures, &index.blocks] {
            roster.for_each_in(hitbox.grown(SPIN_SIGHT).union(ahead), &mut look_at);
        }
        let sight = hitbox.grown(SPIN_SIGHT);
        self.for_each_body(sight, |_, _, _, _| open.spin_has_target = true);
        open.spin_has_target |= self.shots_in_flight().any(|(_, shot, _)| shot.overlaps(sight));
        self.for_each_limb(sight, |_| open.spin_has_target = true);
        open
    }

    /// How long it takes until whatever goes on around the hero has come round again.
    pub(crate) fn longest_round(&self) -> Ticks {
        let (index, now) = (self.index(), self.now());
        let mut longest = self.shared.channels.0.iter().map(|channel| channel.flips_back_in).max().unwrap_or_default();
        for roster in [&index.moving_walls, &index.roamers, &index.blocks] {
            roster.for_each_in(index.hero.grown(AROUND * 2), |entity, _| {
                let (_, placed, behaviour, state) = self.thing_parts(entity);
                if behaviour.rhythm(placed, state, now).is_some() && !now.is_halted(placed, state) {
                    longest = longest
                        .max(placed.track.as_ref().map_or(ACTORS_ROUND + ACTORS_ROUND, |track| track.round_trip()));
                }
            });
        }
        let mut has_actors = self.shots_in_flight().next().is_some();
        self.for_each_body(index.hero.grown(Vector::px(240, 160)), |_, _, _, _| has_actors = true);
        if has_actors { longest.max(ACTORS_ROUND) } else { longest }
    }
}
