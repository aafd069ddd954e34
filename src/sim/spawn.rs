//! Builds a level's world. The population is fixed here: nothing is spawned or despawned in play.

use bevy_ecs::prelude::*;

use super::channels::{Channel, Channels};
use super::components::{Clock, Hitbox, Inset, Item, Motion, Player, Pockets, Position, Serial, Shot, Tally, Wall};
use super::enemies::{home_of, species};
use super::happening::Happenings;
use super::hero::Flow;
use super::index::{Awake, Index, Roster, Scratch, ShotSet, Solids};
use super::journal::{Changes, Slots};
use super::rules::Rules;
use super::shared::Shared;
use super::shots::POOL_SIZE;
use super::things::{Mechanism, State};
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Cell, Footing, TileGrid, TileKind, Units, Vector};
use crate::level::{Edition, Grid, Level, Placed, Role, Shape};

pub(super) fn populate(level: &Level, edition: Edition) -> (World, Shared) {
    let (layout, size, rules) = (level.layout(), level.grid().size(), Rules::new(level, edition));
    let mut world = World::new();
    let mut tiles = TileGrid::new(size.width, size.height);
    for (cell, glyph) in level.grid().iter() {
        if let Role::Tile(kind) = glyph.role()
            && kind.is_spikes()
        {
            tiles.set(cell, kind);
        }
    }
    world.insert_resource(Solids { tiles, boxes: Vec::with_capacity(layout.wall_tracks().count()) });
    spawn_permanent_walls(&mut world, level);

    let roster = |cell_side: i32| Roster::new(size.bounds().size, Units::px(cell_side));
    let mut index = Index {
        player: Entity::PLACEHOLDER,
        hero: layout.start,
        shots: Vec::new(),
        enemies: roster(128),
        duellists: Vec::new(),
        items: roster(32),
        things: Vec::with_capacity(layout.things.len()),
        fixtures: roster(32),
        blocks: roster(32),
        moving_walls: roster(128),
        roamers: roster(128),
        restless: roster(128),
        restless_things: Vec::new(),
    };
    let mut pool = 0;
    for (id, (thing, hitbox)) in (0..).zip(&layout.enemies) {
        let home = home_of(thing, *hitbox, layout.start);
        index.duellists.extend(home.enemy.is_duelling().then_some(BodyId(id)));
        if species(&home.enemy).shoots {
            pool = POOL_SIZE;
        }
        enlist(&mut world, &mut index.enemies, *hitbox, (home.enemy, home, actor(Shape::of(thing.kind()), *hitbox)));
    }
    for &(cell, kind) in &layout.items {
        let item = Item { kind, hue: level.thing_at(cell).colour(), taken_at: None };
        enlist(&mut world, &mut index.items, Aabb::of_cell(cell), (item, Hitbox(Aabb::of_cell(cell))));
    }
    for placed in &layout.things {
        spawn_thing(&mut world, &mut index, placed, &rules);
    }
    let shot = |id| (Shot::default(), Serial(BodyId(id)), actor(Shape::SHOT, Shape::SHOT.0));
    index.shots = (0..pool as u32).map(|id| world.spawn(shot(id)).id()).collect();

    let grounded = world.resource::<Solids>().terrain().slide(layout.start, Vector::ZERO, Footing::Free).grounded;
    let hero = (new_player(level, layout.start), Flow::default(), Serial(BodyId(0)), actor(Shape::ACTOR, layout.start));
    index.player = world.spawn(hero).insert(Motion { grounded, ..Motion::default() }).id();

    // Room for the worst case, so that no tick allocates.
    let enemies = layout.enemies.len();
    let awake = Awake {
        area: Aabb::default(),
        actors: Vec::with_capacity(1 + enemies + pool),
        enemies: Vec::with_capacity(enemies),
        knows_enemies: false,
        shots: ShotSet::default(),
        restless: Vec::with_capacity(index.restless.entities.len()),
        moving_walls: Vec::with_capacity(index.moving_walls.entities.len()),
    };
    let scratch = Scratch {
        ids: Vec::with_capacity(enemies.max(index.fixtures.entities.len())),
        riders: Vec::with_capacity(1 + enemies),
        volley: Vec::with_capacity(pool),
        blows: Vec::with_capacity(enemies),
    };
    let shared = Shared {
        rules,
        index,
        awake,
        scratch,
        changes: Changes::new(Slots::new(enemies, pool, layout.items.len(), layout.things.len())),
        happenings: Happenings::new(),
        strides: None,
        clock: Clock::default(),
        tally: Tally::default(),
        pockets: Pockets::default(),
        channels: Channels(vec![Channel::default(); layout.channels].into()),
    };
    (world, shared)
}

fn spawn_thing(world: &mut World, index: &mut Index, placed: &Placed, rules: &Rules) {
    let behaviour = rules.level.grid().get(placed.cell).and_then(|glyph| rules.behaviour(glyph));
    let behaviour = behaviour.expect("a test holds every kind with a place to a behaviour").clone();
    let (reach, is_restless, is_on) =
        (behaviour.reach(placed, &rules.level), behaviour.is_restless(), behaviour.starts_on());
    let parts = (Mechanism { behaviour, place: index.things.len() }, State { is_on, ..State::default() });
    let entity = match (placed.thing.kind().role(), &placed.track) {
        (role @ (Role::Block | Role::Barrier), _) => {
            let wall = if role == Role::Block {
                Wall::Rectangle(placed.area, TileKind::Solid)
            } else {
                Wall::Tiles(placed.cells.clone())
            };
            let entity = enlist(world, &mut index.blocks, reach, (parts, wall.clone()));
            world.resource_mut::<Solids>().stamp(&wall, is_on);
            entity
        }
        (Role::MovingWall, Some(track)) => {
            let (start, inset) = (track.place_at(Ticks::ZERO), Inset(Shape(Aabb::new(Vector::ZERO, placed.area.size))));
            enlist(
                world,
                &mut index.moving_walls,
                reach,
                (parts, Wall::Moving, Position(start.min), inset, Hitbox(start)),
            )
        }
        (Role::Fixture, None) => enlist(world, &mut index.fixtures, reach, parts),
        _ => enlist(world, &mut index.roamers, reach, parts),
    };
    if is_restless {
        index.restless.add(entity, reach);
        index.restless_things.push((index.things.len(), reach));
    }
    index.things.push(entity);
}

pub(super) fn new_player(level: &Level, spot: Aabb) -> Player {
    Player { hp: level.header().hp, respawn: spot.min, ..Player::default() }
}

fn actor(shape: Shape, hitbox: Aabb) -> impl Bundle {
    (Inset(shape).position_of(hitbox), Inset(shape), Hitbox(hitbox), Motion::default())
}

fn enlist(world: &mut World, roster: &mut Roster, bounds: Aabb, parts: impl Bundle) -> Entity {
    let entity = world.spawn((parts, Serial(BodyId(roster.entities.len() as u32)))).id();
    roster.add(entity, bounds);
    entity
}

/// Merges permanent tiles of one kind into rectangles: as wide as they go, then as tall.
fn spawn_permanent_walls(world: &mut World, level: &Level) {
    let grid = level.grid();
    let mut merged = Grid::filled(grid.size(), false);
    for (corner, glyph) in grid.iter() {
        let joins = |merged: &Grid<bool>, cell: Cell| grid.get(cell) == Some(glyph) && merged.get(cell) == Some(false);
        if let Some(kind) = glyph.role().tile()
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
