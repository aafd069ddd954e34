//! Builds a level's world. The population is fixed here: nothing is spawned or despawned in play.

use bevy_ecs::prelude::*;

use super::components::{
    Block, Clock, Enemy, Fixture, Hitbox, Home, Inset, Item, Mode, Motion, Player, Position, Serial, Shot, Swing,
    Tally, Wall,
};
use super::enemies::species;
use super::happening::Happenings;
use super::index::{Awake, Index, Roster, Scratch, Solids};
use super::rules::{Assists, Rules, RulesVersion, Tuning};
use super::shots::POOL_SIZE;
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Cell, Footing, Side, TileGrid, TileKind, Units, Vector};
use crate::level::{BlockKind, EnemyKind, Grid, Level, Role, Shape};

pub(super) fn populate(level: &Level, version: RulesVersion) -> World {
    let (layout, size, tuning) = (level.layout(), level.grid().size(), version.tuning());
    let mut world = World::new();
    let mut tiles = TileGrid::new(size.width, size.height);
    for (cell, glyph) in level.grid().iter() {
        if let Role::Tile(kind) = glyph.role()
            && kind.is_spikes()
        {
            tiles.set(cell, kind);
        }
    }
    world.insert_resource(Solids { tiles, boxes: Vec::with_capacity(layout.tracks.len()) });
    spawn_permanent_walls(&mut world, level);

    let roster = |cell_side: i32| Roster::new(size.bounds().size, Units::px(cell_side));
    let (mut enemies, mut items, mut fixtures) = (roster(128), roster(32), roster(32));
    let (mut blocks, mut moving_walls) = (roster(32), roster(128));
    for &(kind, home) in &layout.enemies {
        let parts = (new_enemy(level, kind, home, tuning), Home(home), actor(Shape::of(kind), home));
        enlist(&mut world, &mut enemies, home, parts);
    }
    for &(cell, kind) in &layout.items {
        enlist(&mut world, &mut items, Aabb::of_cell(cell), (Item { kind, taken: false }, Hitbox(Aabb::of_cell(cell))));
    }
    for &(cell, kind) in &layout.fixtures {
        enlist(
            &mut world,
            &mut fixtures,
            level.trigger_of(cell, kind),
            (Fixture { kind, used_at: None }, Hitbox(Aabb::of_cell(cell))),
        );
    }
    let block = |kind| Block { kind, solid: true, timer: Ticks::ZERO };
    for cells in &layout.doors {
        let area = cells.iter().map(|&cell| Aabb::of_cell(cell)).reduce(Aabb::union).unwrap_or_default();
        enlist(&mut world, &mut blocks, area, (block(BlockKind::Door), Wall::Tiles(cells[..].into()), Hitbox(area)));
    }
    for (cell, glyph) in level.grid().iter() {
        if let Role::Block(kind @ (BlockKind::Crumbling | BlockKind::Breakable)) = glyph.role() {
            let area = Aabb::of_cell(cell);
            enlist(&mut world, &mut blocks, area, (block(kind), Wall::Rectangle(area, TileKind::Solid), Hitbox(area)));
        }
    }
    for track in &layout.tracks {
        let inset = Inset(Shape(Aabb::new(Vector::ZERO, track.home.size)));
        enlist(
            &mut world,
            &mut moving_walls,
            track.bounds(),
            (Wall::Moving, Position(track.home.min), inset, Hitbox(track.home)),
        );
    }
    let pool = if layout.enemies.iter().any(|&(kind, _)| species(kind).shoots) { POOL_SIZE } else { 0 };
    let shots = (0..pool as u32)
        .map(|id| world.spawn((Shot::default(), Serial(BodyId(id)), actor(Shape::SHOT, Shape::SHOT.0))).id())
        .collect();

    let grounded = world.resource::<Solids>().terrain().slide(layout.start, Vector::ZERO, Footing::Free).grounded;
    let mut player =
        world.spawn((new_player(level, layout.start), Serial(BodyId(0)), actor(Shape::ACTOR, layout.start)));
    let player = player.insert(Motion { grounded, ..Motion::default() }).id();

    // Room for the worst case, so that no tick allocates.
    let (enemy_count, block_count) = (enemies.entities.len(), blocks.entities.len());
    world.insert_resource(Awake {
        area: Aabb::default(),
        actors: Vec::with_capacity(1 + enemy_count + pool),
        enemies: Vec::with_capacity(enemy_count),
        crumbling: Vec::with_capacity(block_count),
        moving_walls: Vec::with_capacity(layout.tracks.len()),
    });
    world.insert_resource(Scratch {
        ids: Vec::with_capacity(enemy_count.max(block_count).max(layout.fixtures.len())),
        riders: Vec::with_capacity(1 + enemy_count),
        volley: Vec::with_capacity(pool),
    });
    world.insert_resource(Index { player, shots, enemies, items, fixtures, blocks, moving_walls });
    world.insert_resource(Rules { level: level.clone(), tuning, assists: Assists::default() });
    world.insert_resource(Happenings::new());
    world.insert_resource(Clock::default());
    world.insert_resource(Tally::default());
    world
}

pub(super) fn new_player(level: &Level, spot: Aabb) -> Player {
    Player { hp: level.header().hp, respawn: spot.min, ..Player::default() }
}

pub(super) fn new_enemy(level: &Level, kind: EnemyKind, home: Aabb, tuning: &Tuning) -> Enemy {
    Enemy {
        kind,
        mode: if kind.is_boss() { Mode::Waiting } else { Mode::Idle },
        age: Ticks::ZERO,
        facing: Side::of(level.layout().start.left() - home.left()).unwrap_or(Side::Left),
        hp: if kind.is_boss() { tuning.enemies.boss_hp } else { 1 },
        attacks: 0,
        rounds: 0,
        last_hit_by: Swing::default(),
    }
}

fn actor(shape: Shape, hitbox: Aabb) -> impl Bundle {
    (Inset(shape).position_of(hitbox), Inset(shape), Hitbox(hitbox), Motion::default())
}

fn enlist(world: &mut World, roster: &mut Roster, bounds: Aabb, parts: impl Bundle) {
    let id = BodyId(roster.entities.len() as u32);
    roster.entities.push(world.spawn((parts, Serial(id))).id());
    roster.places.place(id, bounds);
}

/// Merges permanent tiles of one kind into rectangles: as wide as they go, then as tall.
fn spawn_permanent_walls(world: &mut World, level: &Level) {
    let grid = level.grid();
    let mut merged = Grid::filled(grid.size(), false);
    for (corner, glyph) in grid.iter() {
        let joins = |merged: &Grid<bool>, cell: Cell| grid.get(cell) == Some(glyph) && merged.get(cell) == Some(false);
        if let Role::Tile(kind) = glyph.role()
            && !kind.is_spikes()
            && joins(&merged, corner)
        {
            let width = (0..).take_while(|&column| joins(&merged, corner.offset(column, 0))).count() as i32;
            let height =
                (0..).take_while(|&row| (0..width).all(|column| joins(&merged, corner.offset(column, row)))).count();
            let area = Aabb::new(corner.origin(), Cell::new(width, height as i32).origin());
            area.cells().for_each(|cell| merged.set(cell, true));
            world.spawn(Wall::Rectangle(area, kind));
        }
    }
}
