//! What a grid holds, found and checked: actors, items, and things with their cells and tracks.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::check::Faults;
use super::placement::{falls_onto_spikes, respawn_spot};
use super::{ChannelId, Glyph, Grid, Hue, ItemKind, Kind, Legend, Role, Shape, Thing, Track, links, slopes, tracks};
use crate::base::phrase::phrase;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, Terrain, TileGrid, TileKind};

const MAX_ACTORS: usize = 65_536;
/// Each is an entity, and a part of every snapshot.
const MAX_BLOCKS: usize = 262_144;

/// A thing where it stands.
#[derive(Debug)]
pub(crate) struct Placed {
    pub thing: Thing,
    /// Its first cell.
    pub cell: Cell,
    /// The box around its cells.
    pub area: Aabb,
    /// In reading order. Empty for a kind whose cells do not join.
    pub cells: Box<[Cell]>,
    pub hue: Hue,
    /// How many other channels or pairs had that colour first.
    pub hue_sharers: usize,
    pub track: Option<Box<Track>>,
    pub channel: Option<ChannelId>,
    /// Where a warp puts the hero's hitbox.
    pub leads_to: Option<Aabb>,
}

/// Every list is in reading order, which breaks every tie in the simulation.
#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// The player's first hitbox.
    pub start: Aabb,
    /// Enemies and balls, with their first hitboxes.
    pub enemies: Vec<(Thing, Aabb)>,
    pub items: Vec<(Cell, ItemKind)>,
    /// For each [`ItemKind`].
    pub item_counts: [u32; 4],
    /// Blocks, barriers, moving walls, areas and fixtures. The doors come first.
    pub things: Vec<Placed>,
    /// Each checkpoint that has a safe spot, and the player's hitbox there.
    pub respawns: Vec<(Cell, Aabb)>,
    pub channels: usize,
    pub rooms: Vec<Aabb>,
    /// Whether there is any surface or medium to look for.
    pub has_elements: bool,
}

impl Layout {
    /// Reports every fault. It gives up only at a limit.
    pub(super) fn of(grid: &Grid<Glyph>, legend: &Legend, faults: &mut Faults<'_>) -> Option<Self> {
        let is_actor = |role: Role| role.stands_alone() && !matches!(role, Role::Prompt(_));
        if let Some((cell, _)) = grid.iter().filter(|&(_, glyph)| is_actor(glyph.role())).nth(MAX_ACTORS) {
            faults.error(cell, phrase!("fault-many-actors", most = MAX_ACTORS));
            return None;
        }
        let mut layout = Self { things: find_things(grid, legend, faults)?, ..Self::default() };
        let tiles = starting_tiles(grid, &layout.things);
        let (mut has_start, mut rooms) = (false, BTreeMap::<_, Aabb>::new());
        for (cell, glyph) in grid.iter() {
            match glyph.role() {
                Role::Start if has_start => faults.error(cell, phrase!("fault-second-start")),
                Role::Start => {
                    has_start = true;
                    layout.place_start(cell, grid, &tiles, faults);
                }
                role if role.has_body() => {
                    let hitbox = fit(Shape::of(glyph.kind()), cell, glyph, &tiles, faults);
                    layout.enemies.extend(hitbox.map(|hitbox| (legend.thing(glyph), hitbox)));
                }
                Role::Item(kind) => {
                    layout.items.push((cell, kind));
                    layout.item_counts[kind as usize] += 1;
                }
                Role::Fixture if glyph.kind() == Kind::Checkpoint => {
                    layout.place_checkpoint(cell, grid, &tiles, faults)
                }
                Role::Room => {
                    let room = rooms.entry(legend.thing(glyph)).or_insert(Aabb::of_cell(cell));
                    *room = room.union(Aabb::of_cell(cell));
                }
                Role::Surface | Role::Medium => layout.has_elements = true,
                _ => {}
            }
        }
        layout.rooms = rooms.into_values().collect();
        layout.channels = links::number_channels(&mut layout.things, faults);
        links::pair_warps(&mut layout.things, &tiles, faults);
        layout.things.sort_by_key(|placed| placed.thing.kind() != Kind::Door);
        slopes::check(grid, faults);
        if !has_start {
            faults.error(Cell::default(), phrase!("fault-no-start"));
        }
        if layout.all(Kind::Goal).next().is_none() {
            faults.error(Cell::default(), phrase!("fault-no-goal"));
        }
        Some(layout)
    }

    fn place_start(&mut self, cell: Cell, grid: &Grid<Glyph>, tiles: &TileGrid, faults: &mut Faults<'_>) {
        let Some(hitbox) = fit(Shape::ACTOR, cell, grid.get(cell).unwrap_or_default(), tiles, faults) else {
            return;
        };
        self.start = hitbox;
        if tiles.has_spikes_in(hitbox) {
            faults.error(cell, phrase!("fault-start-in-spikes"));
        } else if falls_onto_spikes(hitbox, grid, tiles) {
            faults.warning(cell, phrase!("fault-start-over-spikes"));
        }
    }

    fn place_checkpoint(&mut self, cell: Cell, grid: &Grid<Glyph>, tiles: &TileGrid, faults: &mut Faults<'_>) {
        match respawn_spot(cell, grid, tiles) {
            Some(hitbox) => self.respawns.push((cell, hitbox)),
            None => faults.warning(cell, phrase!("fault-checkpoint")),
        }
    }

    /// The player's hitbox on coming back at a checkpoint.
    pub fn respawn_at(&self, checkpoint: Cell) -> Option<Aabb> {
        let index = self.respawns.binary_search_by_key(&checkpoint, |&(cell, _)| cell).ok()?;
        Some(self.respawns[index].1)
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Placed> + Clone {
        self.things.iter().filter(move |placed| placed.thing.kind() == kind)
    }

    /// The tracks of the moving walls.
    pub fn wall_tracks(&self) -> impl Iterator<Item = &Track> {
        let walls = self.things.iter().filter(|placed| placed.thing.kind().role() == Role::MovingWall);
        walls.filter_map(|placed| placed.track.as_deref())
    }

    pub fn has_boss(&self) -> bool {
        self.enemies.iter().any(|(thing, _)| thing.kind().is_boss())
    }
}

/// Joins cells and follows tracks.
fn find_things(grid: &Grid<Glyph>, legend: &Legend, faults: &mut Faults<'_>) -> Option<Vec<Placed>> {
    let (mut things, mut blocks, mut hues) = (Vec::new(), 0, FxHashMap::default());
    let mut claimed = Grid::filled(grid.size(), false);
    for (cell, glyph) in grid.iter() {
        let role = glyph.role();
        if !(role.joins() || matches!(role, Role::Block | Role::Fixture)) || claimed.get(cell) == Some(true) {
            continue;
        }
        blocks += usize::from(role != Role::Fixture);
        if blocks > MAX_BLOCKS {
            let message = phrase!("fault-many-blocks", most = MAX_BLOCKS);
            faults.error(cell, message);
            return None;
        }
        let is_same = |other| grid.get(other).is_some_and(|other| legend.are_same(glyph, other));
        let mut cells = if role.joins() { claimed.flood(cell, true, is_same) } else { Vec::new() };
        cells.sort_unstable();
        let area = cells.iter().fold(Aabb::of_cell(cell), |area, &cell| area.union(Aabb::of_cell(cell)));
        let thing = legend.thing(glyph);
        let (hue, hue_sharers) = *hues.entry(glyph).or_insert_with(|| legend.shared_hue(&thing));
        let mut placed = Placed {
            thing,
            cell,
            area,
            cells: cells.into(),
            hue,
            hue_sharers,
            track: None,
            channel: None,
            leads_to: None,
        };
        if tracks::needs_track(&placed, grid) {
            placed.track = tracks::trace(&placed, grid, &mut claimed, faults).map(Box::new);
        }
        things.push(placed);
    }
    for (cell, _) in grid.iter().filter(|(_, glyph)| glyph.role() == Role::Track) {
        if claimed.get(cell) == Some(false) {
            claimed.flood(cell, true, |other| grid.get(other).is_some_and(|glyph| glyph.role() == Role::Track));
            faults.warning(cell, phrase!("fault-lone-track"));
        }
    }
    Some(things)
}

fn fit(shape: Shape, cell: Cell, glyph: Glyph, tiles: &TileGrid, faults: &mut Faults<'_>) -> Option<Aabb> {
    // A spider, say, is put right under its ceiling.
    let hanging = || {
        Some(shape.hanging_in(cell))
            .filter(|&hitbox| !glyph.kind().is_built_in() && Terrain::new(tiles, &[]).is_free(hitbox))
    };
    let hitbox = shape.fitted_in(cell, tiles).or_else(hanging);
    if hitbox.is_none() {
        let side = shape.0.size.x.pixel();
        let message = phrase!("fault-no-room", glyph = glyph.character(), kind = glyph.name(), side);
        faults.error(cell, message);
    }
    hitbox
}

/// The tiles as they may be at the start and after a death, with every barrier shut.
fn starting_tiles(grid: &Grid<Glyph>, things: &[Placed]) -> TileGrid {
    let mut tiles = TileGrid::new(grid.size().width, grid.size().height);
    for (cell, glyph) in grid.iter() {
        if let Some(kind) = glyph.role().tile().or(glyph.role().can_give_way().then_some(TileKind::Solid)) {
            tiles.set(cell, kind);
        }
    }
    for wall in things.iter().filter(|placed| placed.thing.kind().role() == Role::MovingWall) {
        let mut fill = |cell| tiles.set(cell, TileKind::Solid);
        match &wall.track {
            Some(track) => track.place_at(Ticks::ZERO).cells().for_each(fill),
            None => wall.cells.iter().for_each(|&cell| fill(cell)),
        }
    }
    tiles
}
