//! The sprites of everything but the hero and the terrain. `assets/sprites/README.md` maps the sheets.

use super::terrain::mask;
use super::{Colour, Depth, Icon, Point, Pose, Rect, Sheet, Sprite, TileIndex, hero_sprite};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, Side, Units, Vector};
use crate::level::{BlockKind, EnemyKind, FixtureKind, Glyph, Grid, ItemKind, Move, Role, Shape, Theme};
use crate::sim::{Enemy, Mode, ShotKind, Thing};

const DOOR_ROW: u8 = 15;
const MOVING_WALL_ROW: u8 = 14;

/// The frame of a looping animation.
pub(super) fn frame(time: Ticks, each: u32, frames: u32) -> i32 {
    (time.0 / each % frames) as i32
}

/// The frame of an animation that stops on its last one.
pub(super) fn frame_once(time: Ticks, each: u32, frames: u32) -> i32 {
    (time.0 / each).min(frames - 1) as i32
}

/// Adds the sprites of things to a list, as they look at one moment.
pub(super) struct Wardrobe<'a> {
    pub sprites: &'a mut Vec<Sprite>,
    /// A door or a wall can be far larger than the screen. Its tiles outside this are left out.
    pub near: Rect,
    pub theme: Theme,
    pub time: Ticks,
    pub checkpoint: Option<Cell>,
    pub flashes: bool,
}

impl Wardrobe<'_> {
    pub fn thing(&mut self, thing: Thing<'_>, hitbox: Aabb) {
        let area = Rect::of(hitbox);
        match thing {
            Thing::Enemy { enemy, angry, signalling, .. } => {
                self.enemy(&enemy, angry, area);
                let mark = Sprite::cell(Sheet::EFFECTS, 16, 5, frame_once(enemy.age, 3, 4));
                self.sprites.extend(signalling.then(|| mark.standing_on(Point::new(area.centre().x, area.y - 1))));
            }
            Thing::Shot(kind) => {
                let row = match kind {
                    ShotKind::Spit | ShotKind::Seed => 9,
                    ShotKind::Spark => 10,
                    ShotKind::Star => 11,
                };
                self.sprites
                    .push(Sprite::cell(Sheet::ITEMS, 16, row, frame(self.time, 4, 4)).centred_on(area.centre()));
            }
            Thing::Item(kind) => self.item(kind, area),
            Thing::Fixture { kind, since_use, resting } => self.fixture(kind, since_use, resting, area),
            Thing::Block { kind: BlockKind::Door, solid, door_cells, .. } if solid => self.door(door_cells, area),
            Thing::Block { kind, solid, timer, .. } => self.block(kind, solid, timer, hitbox.min.cell()),
            Thing::MovingWall => {
                let shape = Aabb::new(Vector::ZERO, hitbox.size);
                for cell in area.within(self.near).moved(-area.x, -area.y).as_aabb().cells() {
                    let open = mask(cell.neighbours(), |side| !shape.contains(side.origin()));
                    self.sprites.push(self.tile(TileIndex::new(MOVING_WALL_ROW, open), cell).moved(area.x, area.y));
                }
            }
        }
    }

    fn tile(&self, tile: TileIndex, cell: Cell) -> Sprite {
        Sprite::new(Sheet::Tiles(self.theme), tile.source()).at(Point::of(cell.origin())).at_depth(Depth::Props)
    }

    fn enemy(&mut self, enemy: &Enemy, angry: bool, area: Rect) {
        let (row, column) = match enemy.mode {
            Mode::Waiting | Mode::Idle => (0, frame(enemy.age, 9, 4)),
            Mode::Warning if enemy.kind.is_boss() => (1, frame(enemy.age, 5, 4)),
            Mode::Warning => (1, frame_once(enemy.age, 6, 4)),
            Mode::Attacking if matches!(enemy.kind, EnemyKind::Hopper | EnemyKind::Shooter) => {
                (2, frame_once(enemy.age, 7, 4))
            }
            Mode::Attacking => (2, frame(enemy.age, 4, 4)),
            Mode::Stunned | Mode::Reeling | Mode::Defeated => (3, frame(enemy.age, 8, 4)),
        };
        let sprite =
            enemy_sprite(enemy.kind, row + 4 * i32::from(angry), column).centred_on(area.centre()).facing(enemy.facing);
        let is_flashing = enemy.mode == Mode::Reeling && self.flashes && frame(enemy.age, 6, 2) == 0;
        self.sprites.push(if is_flashing { sprite.in_colour(Colour::WHITE) } else { sprite });
    }

    fn item(&mut self, kind: ItemKind, area: Rect) {
        // A row of coins turns as a wave.
        let time = self.time + Ticks((4096 - area.x / 8).max(0) as u32 * 3);
        let (row, bob) = match kind {
            ItemKind::Coin => (0, 0),
            ItemKind::Gem => (1, 1),
            ItemKind::Heart => (2, 0),
            ItemKind::Key => (3, 1),
        };
        let sprite = Sprite::cell(Sheet::ITEMS, 16, row, frame(time, 8, 4)).centred_on(area.centre());
        self.sprites.push(sprite.moved(0, -bob * [0, 1, 2, 1][frame(time, 12, 4) as usize]));
    }

    fn fixture(&mut self, kind: FixtureKind, since_use: Option<Ticks>, resting: bool, area: Rect) {
        let (cycle, item) = (frame(self.time, 8, 4), |row, column| Sprite::cell(Sheet::ITEMS, 16, row, column));
        let sprite = match kind {
            FixtureKind::Goal => {
                Sprite::new(Sheet::GOAL, Rect::new(24 * cycle, 32 * i32::from(since_use.is_some()), 24, 32))
            }
            FixtureKind::Checkpoint => item(6 + i32::from(self.checkpoint == Some(area.as_aabb().min.cell())), cycle),
            FixtureKind::Spring => item(8, since_use.map_or(0, |since| (1 + frame_once(since, 5, 4)) % 4)),
            FixtureKind::Orb => item(4 + i32::from(resting), cycle),
        };
        let placed =
            if kind == FixtureKind::Orb { sprite.centred_on(area.centre()) } else { sprite.standing_on(area.foot()) };
        self.sprites.push(placed.at_depth(Depth::Props));
    }

    fn door(&mut self, cells: &[Cell], area: Rect) {
        for cell in area.within(self.near).as_aabb().cells().filter(|cell| cells.binary_search(cell).is_ok()) {
            let open = mask(cell.neighbours(), |side| cells.binary_search(&side).is_err());
            self.sprites.push(self.tile(TileIndex::new(DOOR_ROW, open), cell));
        }
        let middle = area.centre().as_vector().cell();
        let keyhole = if cells.binary_search(&middle).is_ok() { area } else { Rect::of_cell(cells[0]) };
        self.sprites.push(Icon::Keyhole.sprite(Point::ZERO).centred_on(keyhole.centre()).at_depth(Depth::Props));
    }

    fn block(&mut self, kind: BlockKind, solid: bool, timer: Ticks, cell: Cell) {
        let (column, shiver) = match (kind, solid) {
            (BlockKind::Crumbling, true) if timer.is_running() => (5, frame(timer, 2, 2)),
            (BlockKind::Crumbling, true) => (4, 0),
            (BlockKind::Crumbling, false) => (6, 0),
            (BlockKind::Breakable, true) => (7, 0),
            (BlockKind::Breakable, false) | (BlockKind::Door, _) => return,
        };
        self.sprites.push(self.tile(TileIndex::new(7, column), cell).moved(0, shiver));
    }

    pub fn sign(&mut self, shown: Move, cell: Cell) {
        let sprite = Sprite::cell(Sheet::SIGNS, 16, shown as i32, frame(self.time, 30, 2));
        self.sprites.push(sprite.standing_on(Rect::of_cell(cell).foot()).at_depth(Depth::Props));
    }
}

pub(crate) fn enemy_sprite(kind: EnemyKind, row: i32, column: i32) -> Sprite {
    let Shape(hitbox) = Shape::of(kind);
    Sprite::cell(
        Sheet::Sprites(crate::level::Glyph::of(crate::level::Role::Enemy(kind)).name()),
        (hitbox.size.x + hitbox.left() * 2).pixel(),
        row,
        column,
    )
}

/// Adds the sprites of one glyph as it looks before play. The grid need not be playable.
pub(crate) fn sprites_of_glyph(grid: &Grid<Glyph>, cell: Cell, theme: Theme, time: Ticks, sprites: &mut Vec<Sprite>) {
    let Some(glyph) = grid.get(cell) else {
        return;
    };
    let mut wardrobe = Wardrobe { sprites, near: Rect::of_cell(cell), theme, time, checkpoint: None, flashes: false };
    let (area, open) = (Rect::of_cell(cell), mask(cell.neighbours(), |side| grid.get(side) != Some(glyph)));
    match glyph.role() {
        Role::Empty | Role::BackWall | Role::Tile(_) | Role::Track => {}
        Role::Sign(shown) => wardrobe.sign(shown, cell),
        Role::Block(BlockKind::Door) => wardrobe.sprites.push(wardrobe.tile(TileIndex::new(DOOR_ROW, open), cell)),
        Role::Block(kind) => wardrobe.block(kind, true, Ticks::ZERO, cell),
        Role::MovingWall => wardrobe.sprites.push(wardrobe.tile(TileIndex::new(MOVING_WALL_ROW, open), cell)),
        Role::Start => wardrobe.sprites.push(hero_sprite(Pose::Idle, time, Shape::ACTOR.standing_in(cell))),
        Role::Enemy(kind) => {
            let centre = Point::of(Shape::of(kind).standing_in(cell).centre());
            wardrobe.sprites.push(enemy_sprite(kind, 0, frame(time, 9, 4)).centred_on(centre).facing(Side::Left));
        }
        Role::Item(kind) => wardrobe.item(kind, area),
        Role::Fixture(kind) => wardrobe.fixture(kind, None, false, area),
    }
}

/// A box rests on a slope by its uphill corner. Drawn there, the feet would hang in the air.
pub(super) fn sunk_on_slope(hitbox: Aabb, tiles: &crate::collision::TileGrid) -> Aabb {
    use crate::collision::{Footing, Terrain};
    let terrain = Terrain::new(tiles, &[]);
    let is_slope = |x: Units| {
        [-Units::ONE, Units::ZERO].map(|dy| tiles.get(Vector::new(x, hitbox.bottom() + dy).cell()).slope().is_some())
    };
    if ![hitbox.left(), hitbox.centre().x, hitbox.right() - Units::ONE].map(is_slope).as_flattened().contains(&true) {
        return hitbox;
    }
    let feet = Aabb::new(hitbox.min + Vector::px(4, 0), hitbox.size - Vector::px(8, 0));
    hitbox.moved(terrain.slide(feet, Vector::px(0, 4), Footing::Free).hitbox.min - feet.min)
}
