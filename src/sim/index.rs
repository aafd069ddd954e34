//! Ways to find things quickly. All of it is derived from components, so none of it is saved.

use bevy_ecs::prelude::*;

use super::components::Wall;
use crate::collision::{Aabb, BodyId, BroadPhase, Terrain, TileGrid, TileKind, Units, Vector};

/// What the mover meets.
#[derive(Resource)]
pub(super) struct Solids {
    pub tiles: TileGrid,
    /// The moving walls that are awake, in the order of [`Awake::moving_walls`].
    pub boxes: Vec<Aabb>,
}

impl Solids {
    pub fn terrain(&self) -> Terrain<'_> {
        Terrain::new(&self.tiles, &self.boxes)
    }

    /// Writes a wall into the grid, or clears it.
    pub fn stamp(&mut self, wall: &Wall, solid: bool) {
        let mut set = |cell, kind| self.tiles.set(cell, if solid { kind } else { TileKind::Empty });
        match wall {
            Wall::Rectangle(area, kind) => area.cells().for_each(|cell| set(cell, *kind)),
            Wall::Tiles(cells) => cells.iter().for_each(|&cell| set(cell, TileKind::Solid)),
            Wall::Moving => {}
        }
    }
}

/// The entities of one kind, by serial number and by place.
pub(super) struct Roster {
    pub entities: Vec<Entity>,
    pub places: BroadPhase,
}

impl Roster {
    pub fn new(level_size: Vector, cell_side: Units) -> Self {
        Self { entities: Vec::new(), places: BroadPhase::new(level_size, cell_side) }
    }

    pub fn add(&mut self, entity: Entity, bounds: Aabb) {
        self.places.place(BodyId(self.entities.len() as u32), bounds);
        self.entities.push(entity);
    }

    pub fn entity(&self, id: BodyId) -> Entity {
        self.entities[id.index()]
    }

    #[inline]
    pub fn has_any_in(&self, area: Aabb) -> bool {
        let mut has_any = false;
        self.places.for_each_candidate(area, |_, bounds| has_any |= bounds.overlaps(area));
        has_any
    }

    /// Visits those that overlap `area`, in no useful order.
    #[inline]
    pub fn for_each_in(&self, area: Aabb, mut visit: impl FnMut(Entity, Aabb)) {
        self.places.for_each_candidate(area, |id, bounds| {
            if bounds.overlaps(area) {
                visit(self.entity(id), bounds);
            }
        });
    }
}

pub(super) struct Index {
    pub player: Entity,
    /// The hero's hitbox, from when it is derived until the next move.
    pub hero: Aabb,
    pub shots: Vec<Entity>,
    pub enemies: Roster,
    /// Those of them who are bosses in rounds.
    pub duellists: Vec<BodyId>,
    pub items: Roster,
    /// Every thing, by its place in the layout. Each is in one of the next four rosters too.
    pub things: Vec<Entity>,
    /// Those that stay in their tile.
    pub fixtures: Roster,
    pub blocks: Roster,
    /// Filed under the bounds of their whole tracks.
    pub moving_walls: Roster,
    /// Areas, and fixtures on tracks.
    pub roamers: Roster,
    /// The things that do something in each tick.
    pub restless: Roster,
    /// Each one's place in the layout, and its reach.
    pub restless_things: Vec<(usize, Aabb)>,
}

/// Who takes part in this tick, in serial order.
pub(super) struct Awake {
    /// The area that `restless` and `moving_walls` were gathered for.
    pub area: Aabb,
    /// The living player, the enemies below, and shots in flight.
    pub actors: Vec<Entity>,
    pub enemies: Vec<BodyId>,
    /// No sleeper has been moved since `enemies` was gathered.
    pub knows_enemies: bool,
    /// Every shot in flight, and perhaps some that have ended since the tick began.
    pub shots: ShotSet,
    pub restless: Vec<BodyId>,
    pub moving_walls: Vec<BodyId>,
}

/// Some of the pool of shots.
#[derive(Clone, Copy, Default)]
pub(super) struct ShotSet(u32);

const _: () = assert!(super::shots::POOL_SIZE <= u32::BITS as usize);

impl ShotSet {
    pub fn insert(&mut self, id: BodyId) {
        self.0 |= 1 << id.0;
    }

    pub fn remove(&mut self, id: BodyId) {
        self.0 &= !(1 << id.0);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In serial order.
    pub fn iter(mut self) -> impl Iterator<Item = BodyId> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| BodyId(self.0.trailing_zeros()))?;
            self.remove(first);
            Some(first)
        })
    }
}

/// Lists that systems fill and empty within one tick. They are kept only for their memory.
pub(super) struct Scratch {
    pub ids: Vec<BodyId>,
    /// Each rider, and the place in [`Solids::boxes`] of the wall that it stands on.
    pub riders: Vec<(Entity, usize)>,
    pub volley: Vec<super::shots::Launch>,
    /// Those of balls and bombs, each with its maker.
    pub blows: Vec<(Entity, super::things::Blow)>,
}
