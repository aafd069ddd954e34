//! What a grid holds, found and checked: actors, items, doors and tracks.

use super::check::Faults;
use super::placement::respawn_spot;
use super::{BlockKind, EnemyKind, FixtureKind, Glyph, Grid, ItemKind, Role, Shape, Track, tracks};
use crate::collision::{Aabb, Cell, TileGrid, TileKind};

const MAX_THINGS: usize = 65_536;
/// Each is an entity, and a part of every snapshot.
const MAX_BLOCKS: usize = 262_144;

/// Every list is in reading order, which breaks every tie in the simulation.
#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// The player's first hitbox.
    pub start: Aabb,
    pub enemies: Vec<(EnemyKind, Aabb)>,
    pub items: Vec<(Cell, ItemKind)>,
    /// For each [`ItemKind`].
    pub item_counts: [u32; 4],
    pub fixtures: Vec<(Cell, FixtureKind)>,
    /// Each checkpoint that has a safe spot, and the player's hitbox there.
    pub respawns: Vec<(Cell, Aabb)>,
    /// The tiles of each door.
    pub doors: Vec<Vec<Cell>>,
    pub tracks: Vec<Track>,
}

impl Layout {
    /// Reports every fault. It gives up only at a limit.
    pub(super) fn of(grid: &Grid<Glyph>, faults: &mut Faults<'_>) -> Option<Self> {
        let is_thing =
            |glyph: Glyph| matches!(glyph.role(), Role::Start | Role::Enemy(_) | Role::Item(_) | Role::Fixture(_));
        if let Some((cell, _)) = grid.iter().filter(|&(_, glyph)| is_thing(glyph)).nth(MAX_THINGS) {
            faults.error(cell, "the level is past the limit of 65536 actors and items", "split the level into several");
            return None;
        }
        let tiles = starting_tiles(grid);
        let mut layout = Self::default();
        let (mut has_start, mut loose_blocks) = (false, 0);
        let mut claimed = Grid::filled(grid.size(), false);
        for (cell, glyph) in grid.iter() {
            let mut joined = || {
                (claimed.get(cell) == Some(false))
                    .then(|| claimed.flood(cell, true, |other| grid.get(other) == Some(glyph)))
            };
            match glyph.role() {
                Role::Start if has_start => faults.error(cell, "a second `P`", "a level has exactly one start"),
                Role::Start => {
                    has_start = true;
                    layout.place_start(cell, &tiles, faults);
                }
                Role::Enemy(kind) => {
                    layout
                        .enemies
                        .extend(fit(Shape::of(kind), cell, glyph, &tiles, faults).map(|hitbox| (kind, hitbox)));
                }
                Role::Item(kind) => {
                    layout.items.push((cell, kind));
                    layout.item_counts[kind as usize] += 1;
                }
                Role::Fixture(kind) => layout.place_fixture(cell, kind, grid, &tiles, faults),
                Role::Block(BlockKind::Door) => layout.doors.extend(joined().map(|mut cells| {
                    cells.sort_unstable();
                    cells
                })),
                Role::MovingWall => {
                    layout.tracks.extend(joined().and_then(|cells| tracks::trace(&cells, grid, &mut claimed, faults)));
                }
                Role::Block(_) => loose_blocks += 1,
                _ => {}
            }
            if loose_blocks + layout.doors.len() + layout.tracks.len() > MAX_BLOCKS {
                faults.error(
                    cell,
                    "the level is past the limit of 262144 blocks, doors and moving walls",
                    "split the level into several",
                );
                return None;
            }
        }
        for (cell, glyph) in grid.iter().filter(|(_, glyph)| glyph.role() == Role::Track) {
            if claimed.get(cell) == Some(false) {
                claimed.flood(cell, true, |other| grid.get(other) == Some(glyph));
                faults.warning(cell, "no moving wall touches this track", "put a rectangle of `M` at one end");
            }
        }
        if !has_start {
            faults.error(Cell::default(), "the level has no `P`", "put a `P` where the player starts");
        }
        if !layout.fixtures.iter().any(|&(_, kind)| kind == FixtureKind::Goal) {
            faults.error(Cell::default(), "the level has no `G`", "put a `G` where the level ends");
        }
        Some(layout)
    }

    fn place_start(&mut self, cell: Cell, tiles: &TileGrid, faults: &mut Faults<'_>) {
        let Some(hitbox) = fit(Shape::ACTOR, cell, Glyph::of(Role::Start), tiles, faults) else {
            return;
        };
        self.start = hitbox;
        if tiles.has_spikes_in(hitbox) {
            faults.error(cell, "the player would start in spikes", "leave an empty tile between `P` and spikes");
        }
    }

    fn place_fixture(
        &mut self,
        cell: Cell,
        kind: FixtureKind,
        grid: &Grid<Glyph>,
        tiles: &TileGrid,
        faults: &mut Faults<'_>,
    ) {
        self.fixtures.push((cell, kind));
        if kind == FixtureKind::Checkpoint {
            match respawn_spot(cell, grid, tiles) {
                Some(hitbox) => self.respawns.push((cell, hitbox)),
                None => faults.warning(
                    cell,
                    "this checkpoint will not work: the player has no safe place to come back to",
                    "give it 2×2 tiles of room, on a floor without spikes",
                ),
            }
        }
    }

    /// The player's hitbox on coming back at a checkpoint.
    pub fn respawn_at(&self, checkpoint: Cell) -> Option<Aabb> {
        let index = self.respawns.binary_search_by_key(&checkpoint, |&(cell, _)| cell).ok()?;
        Some(self.respawns[index].1)
    }

    pub fn has_boss(&self) -> bool {
        self.enemies.iter().any(|(kind, _)| kind.is_boss())
    }
}

fn fit(shape: Shape, cell: Cell, glyph: Glyph, tiles: &TileGrid, faults: &mut Faults<'_>) -> Option<Aabb> {
    let hitbox = shape.fitted_in(cell, tiles);
    if hitbox.is_none() {
        let side = shape.0.size.x.pixel();
        let message = format!("`{}` ({}) does not fit here", glyph.character(), glyph.name());
        let hint = format!(
            "its hitbox is {side}×{side} px and stands on this tile's bottom edge: clear the tiles above and beside it"
        );
        faults.error(cell, &message, &hint);
    }
    hitbox
}

/// The tiles as they are at the start and after a death, with every door shut.
fn starting_tiles(grid: &Grid<Glyph>) -> TileGrid {
    let mut tiles = TileGrid::new(grid.size().width, grid.size().height);
    for (cell, glyph) in grid.iter() {
        match glyph.role() {
            Role::Tile(kind) => tiles.set(cell, kind),
            Role::Block(_) | Role::MovingWall => tiles.set(cell, TileKind::Solid),
            _ => {}
        }
    }
    tiles
}
