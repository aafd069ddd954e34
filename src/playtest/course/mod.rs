//! A level as the playtest sees it: floors, places, stages, and a simulation to try things in.

mod batch;
mod floors;
mod landmarks;
mod memory;
mod nearby;
mod place;
mod runner;
mod stage;

use std::sync::Mutex;

pub(super) use batch::Batch;
use floors::Stretch;
pub(super) use landmarks::{Bearing, Landmark};
pub(crate) use memory::Memory;
pub(super) use place::{Kick, Place, Spot};
pub(super) use runner::Runner;
pub(super) use stage::{Aspect, Deeds, Stage};

use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, Side, TileKind, Units, Vector};
use crate::level::{Glyph, Grid, Kind, Level, Move, Placed, Role};
use crate::platform::cores;
use crate::sim::Sim;
use floors::Floors;
use stage::Feats;

/// A slice takes up no further task after so many ticks.
const SHORT_SLICE: u64 = 3000;
/// The same on a single core, which may also have frames to draw.
const LONE_SLICE: u64 = 1500;
/// The same where no frame waits. The cores stand idle less often.
pub(super) const LONG_SLICE: u64 = 60_000;

/// What does not change while a level is played.
pub(super) struct Course {
    pub level: Level,
    /// Towards the goal. Choices and grids go by this and not by right, so that a mirror image is tried alike.
    pub forward: Side,
    pub feats: Feats,
    /// How many ticks a slice has.
    pub slice: u64,
    floors: Floors,
    /// For each cell, a hash of all that play can tell of it.
    marks: Grid<u32>,
    /// Where things move or keep a beat, and how long a round of each takes.
    rounds: Vec<(Aabb, Ticks)>,
    has_boss: bool,
    /// Places in the layout's enemies and things.
    balls: Vec<usize>,
    flyers: Vec<usize>,
    frail_orbs: Vec<usize>,
    /// The first cells of the stretches that a goal stands on.
    last_floors: Vec<Cell>,
    has_crumbling: bool,
    /// Where each chaser starts, and all that it will cover.
    chasers: Vec<(Aabb, Aabb)>,
    /// Simulations that no task is using.
    spare: Mutex<Vec<Sim>>,
}

impl Course {
    pub fn of(level: &Level) -> Self {
        let (layout, floors) = (level.layout(), Floors::of(level));
        let goals = layout.all(Kind::Goal);
        let ahead: i64 = goals.clone().map(|goal| i64::from((goal.area.centre() - layout.start.centre()).x.0)).sum();
        let rounds = layout.things.iter().filter_map(|placed| match &placed.track {
            Some(track) => Some((track.bounds(), track.round_trip())),
            None => (placed.thing.kind() == Kind::Blink).then(|| (placed.area, Ticks(placed.thing.time("time").0 * 2))),
        });
        let works_once =
            |&orb: &usize| layout.things[orb].thing.kind() == Kind::Orb && layout.things[orb].thing.flag("once");
        Self {
            level: level.clone(),
            forward: if ahead < 0 { Side::Left } else { Side::Right },
            marks: marks(level, &floors),
            rounds: rounds.collect(),
            feats: Feats::of(level),
            slice: if cores::is_single() { LONE_SLICE } else { SHORT_SLICE },
            has_boss: layout.has_boss(),
            balls: (0..layout.enemies.len())
                .filter(|&enemy| layout.enemies[enemy].0.kind().role() == Role::Ball)
                .collect(),
            flyers: (0..layout.enemies.len()).filter(|&enemy| layout.enemies[enemy].0.kind() == Kind::Flyer).collect(),
            frail_orbs: (0..layout.things.len()).filter(works_once).collect(),
            last_floors: goals.filter_map(|goal| Some(floors.at(goal.cell.offset(0, 1))?.first)).collect(),
            has_crumbling: layout.all(Kind::Crumbling).next().is_some(),
            chasers: layout.all(Kind::Chaser).map(|chaser| (chaser.area, path_of(chaser))).collect(),
            floors,
            spare: Mutex::default(),
        }
    }

    /// From the start, or once a gift has been taken.
    pub fn allows(&self, wanted: Move) -> bool {
        !self.level.never_allowed().contains(wanted)
    }

    /// Forward first.
    pub fn sides(&self) -> [Side; 2] {
        [self.forward, self.forward.opposite()]
    }

    pub fn stretch_under(&self, hero: Aabb) -> Option<&Stretch> {
        self.floors.under(hero, self.forward)
    }

    pub fn has_floor_under(&self, cell: Cell) -> bool {
        self.floors.at(cell).or(self.floors.at(cell.offset(0, 1))).is_some()
    }

    pub fn is_open_at(&self, cell: Cell) -> bool {
        self.level.grid().get(cell).is_some_and(|glyph| glyph.role().tile() != Some(TileKind::Solid))
    }

    pub fn has_goal_on(&self, place: Place) -> bool {
        matches!(place, Place::Floor { stretch, .. } if self.last_floors.contains(&stretch))
    }

    /// The square of a grid that holds a point, counted from the level's rear edge.
    pub fn square(&self, point: Vector, side: Units) -> (i32, i32) {
        let width = self.level.grid().size().bounds().size.x;
        let x = if self.forward == Side::Right { point.x } else { width - point.x };
        (x.0.div_euclid(side.0), point.y.0.div_euclid(side.0))
    }

    /// Whether every column is like the next for a jump's length to one side, so that no jump can gain anything.
    pub fn is_featureless(&self, feet: Cell, side: Side) -> bool {
        let mark = |ahead: i32, row: i32| self.marks.get(feet.offset(ahead * side.sign(), row));
        (-16..=1).all(|row| (-2..=8).all(|ahead| mark(ahead, row) == mark(0, row)))
    }

    /// Whether play could tell a cell from the same one of another level.
    pub fn differs_at(&self, other: &Self, cell: Cell) -> bool {
        let telling = |course: &Self| is_telling(course.level.grid().get(cell)?).then(|| course.level.thing_at(cell));
        telling(self) != telling(other)
    }
}

fn path_of(chaser: &Placed) -> Aabb {
    let distance = Units::tiles(chaser.thing.whole("distance"));
    chaser.area.union(chaser.area.moved(chaser.thing.direction("direction") * distance.0))
}

fn is_telling(glyph: Glyph) -> bool {
    let is_only_seen =
        matches!(glyph.role(), Role::Empty | Role::BackWall | Role::Prompt(_) | Role::Room | Role::Start);
    !is_only_seen && !matches!(glyph.kind(), Kind::Coin | Kind::Gem | Kind::Sign | Kind::Friend)
}

fn marks(level: &Level, floors: &Floors) -> Grid<u32> {
    let mut last = (Glyph::EMPTY, 0);
    Grid::from_fn(level.grid().size(), |cell| {
        let glyph = level.grid().get(cell).unwrap_or_default();
        if glyph != last.0 {
            last = (glyph, if is_telling(glyph) { stable_hash(level.thing_at(cell)) } else { 0 });
        }
        // Places are named by the ends of their stretch, which may be far off.
        floors.at(cell).map_or(last.1, |stretch| stable_hash((last.1, stretch.first, stretch.right))) as u32
    })
}
