//! The sprites of everything but the hero and the terrain. `assets/sprites/README.md` maps the sheets.

use super::terrain::{is_hidden, mask, solid_tile};
use super::{Colour, Depth, Opacity, Point, Pose, Rect, Sheet, Sprite, TileIndex, hero_sprite};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, Side, Units, Vector};
use crate::level::{Glyph, Grid, Hue, ItemKind, Kind, Legend, Role, Shape, Theme, medium_at};
use crate::sim::{
    Enemy, Figure, Look, Mode, Part, Plane, Seen, SeenThing, ShotKind, Status, frame, frame_once, looks_at_rest,
};

/// The backdrop and tracks show through water, so that it is not taken for sky.
const POOL_OPACITY: Opacity = Opacity(185);

/// The cells of a thing, and where they are now.
pub(super) struct Footprint<'a> {
    /// Where its glyphs are.
    home: Rect,
    area: Rect,
    has_cell: &'a dyn Fn(Cell) -> bool,
}

/// Adds the sprites of things to a list, as they look at one moment.
pub(super) struct ThingSprites<'a> {
    pub sprites: &'a mut Vec<Sprite>,
    /// Those that go in front of the hero.
    pub covers: Vec<Sprite>,
    pub grid: &'a Grid<Glyph>,
    /// A door or a wall can be far larger than the screen. Its tiles outside this are left out.
    pub near: Rect,
    pub theme: Theme,
    pub time: Ticks,
    pub flashes: bool,
}

impl ThingSprites<'_> {
    pub fn seen(&mut self, seen: Seen<'_>, hitbox: Aabb) {
        let area = Rect::of(hitbox);
        match seen {
            // A boss in a round draws itself, with its limbs.
            Seen::Enemy { enemy, .. } if enemy.is_duelling() => {}
            Seen::Enemy { enemy, velocity, home, signalling } => {
                if enemy.kind == Kind::Spider {
                    let top = home.top().pixel() - 4;
                    self.sprites.push(Sprite::flat(Rect::new(area.centre().x, top, 1, area.y - top), Colour::MIST));
                }
                self.enemy(&enemy, velocity, area);
                let mark = Sprite::cell(Sheet::EFFECTS, 16, 5, frame_once(enemy.age, 3, 4));
                self.sprites.extend(signalling.then(|| mark.standing_on(Point::new(area.centre().x, area.y - 1))));
            }
            Seen::Shot(kind) => {
                let (sheet, row) = match kind {
                    ShotKind::Spit | ShotKind::Seed => (Sheet::ITEMS, 9),
                    ShotKind::Limb => return,
                    ShotKind::Spark => (Sheet::ITEMS, 10),
                    ShotKind::Star => (Sheet::ITEMS, 11),
                    ShotKind::Returned => (Sheet::Sprites("shots"), 0),
                    ShotKind::Lob => (Sheet::Sprites("shots"), 1),
                };
                self.sprites.push(Sprite::cell(sheet, 16, row, frame(self.time, 4, 4)).centred_on(area.centre()));
            }
            Seen::Item(kind, hue) => self.item(kind, hue, area),
            Seen::Thing(thing @ SeenThing { placed, .. }) => {
                let has_cell = |cell| placed.cell == cell || placed.cells.binary_search(&cell).is_ok();
                let footprint = Footprint { home: Rect::of(placed.area), area, has_cell: &has_cell };
                thing.looks(self.time, &mut |look| self.show(look, &footprint));
            }
        }
    }

    pub fn boss_part(&mut self, Part { figure, at, plane, is_flashing, faded }: Part) {
        let depth = match plane {
            Plane::Sky => Depth::Backdrop,
            Plane::Back => Depth::Props,
            Plane::Front => Depth::Front,
        };
        let sprite =
            Sprite { opacity: Opacity(255 - faded * 32), depth, ..sprite_of(figure).centred_on(Point::of(at)) };
        self.sprites.push(if is_flashing && self.flashes { sprite.in_colour(Colour::WHITE) } else { sprite });
    }

    /// One cell of a thing, which joins those of its neighbours that pass.
    pub fn show_cell(&mut self, look: Look, cell: Cell, joins: &dyn Fn(Cell) -> bool) {
        self.show(look, &Footprint { home: Rect::of_cell(cell), area: Rect::of_cell(cell), has_cell: joins });
    }

    fn show(&mut self, look: Look, footprint: &Footprint<'_>) {
        let (&Footprint { home, area, has_cell }, grid) = (footprint, self.grid);
        let shift = area.corner() - home.corner();
        let cells = area.within(self.near).moved(-shift.x, -shift.y).as_aabb().cells();
        let shiver = frame(self.time, 2, 2);
        match look {
            Look::Figure(figure) => self.figure(figure, footprint),
            Look::Tile { row, column, is_shivering } => {
                self.sprites.push(
                    self.tile(None, row, column, home.as_aabb().min.cell()).moved(0, shiver * i32::from(is_shivering)),
                );
            }
            Look::Tiles { sheet, row, is_shivering } => {
                for cell in cells.filter(|&cell| has_cell(cell)) {
                    let tile = self.tile(sheet, row, mask(cell.neighbours(), |side| !has_cell(side)).into(), cell);
                    self.sprites.push(tile.moved(shift.x + shiver * i32::from(is_shivering), shift.y));
                }
            }
            Look::Pool { sheet, row } => {
                let is_air =
                    |cell| grid.get(cell).is_some_and(|glyph| glyph.role().tile().is_none()) && !has_cell(cell);
                for cell in cells {
                    let tile = self.tile(Some(sheet), row, mask(cell.neighbours(), is_air).into(), cell);
                    self.sprites.push(Sprite { opacity: POOL_OPACITY, ..tile });
                }
            }
            Look::Ground { faded } => {
                // What it hides may lie along its edge.
                let is_its =
                    |cell: Cell| has_cell(cell) || grid.get(cell).is_some_and(|glyph| glyph.role().stands_alone());
                for cell in area
                    .grown(8)
                    .within(self.near)
                    .as_aabb()
                    .cells()
                    .filter(|&cell| is_its(cell) && is_hidden(grid, cell))
                {
                    let tile = Sprite::new(Sheet::Tiles(self.theme), solid_tile(grid, cell).source());
                    self.covers
                        .push(Sprite { opacity: Opacity(255 - faded * 32), ..tile.at(Point::of(cell.origin())) });
                }
            }
            Look::Tide { sheet, frame, leading } => self.tide(Sheet::Sprites(sheet), frame, leading, area),
        }
    }

    fn figure(&mut self, figure: Figure, &Footprint { home, area, has_cell }: &Footprint<'_>) {
        let sprite = sprite_of(figure).at_depth(Depth::Props);
        // The middle of a bent shape may be no part of it.
        let area = if has_cell(home.centre().as_vector().cell()) {
            area
        } else {
            home.as_aabb().cells().find(|&cell| has_cell(cell)).map_or(area, Rect::of_cell)
        };
        let placed = if figure.stands { sprite.standing_on(area.foot()) } else { sprite.centred_on(area.centre()) };
        self.sprites.push(placed.moved(0, -figure.raised));
    }

    fn tile(&self, sheet: Option<&'static str>, row: i32, column: i32, cell: Cell) -> Sprite {
        let sheet = sheet.map_or(Sheet::Tiles(self.theme), Sheet::Sprites);
        let source = TileIndex::new(row as u8, column as u8).source();
        Sprite::new(sheet, source).at(Point::of(cell.origin())).at_depth(Depth::Props)
    }

    /// Its tiles keep step with the edge that leads, and are cut off at the other.
    fn tide(&mut self, sheet: Sheet, frame: i32, leading: Vector, area: Rect) {
        let (x, y) = (leading.x.0, leading.y.0);
        let edge_row = 1 + [(0, -1), (1, 0), (0, 1), (-1, 0)].iter().take_while(|&&way| way != (x, y)).count() as i32;
        let origin = Point::new(if x > 0 { area.right() } else { area.x }, if y > 0 { area.bottom() } else { area.y });
        for cell in area.within(self.near).moved(-origin.x, -origin.y).as_aabb().cells() {
            let whole = Rect::of_cell(cell).moved(origin.x, origin.y);
            let (place, ahead) = (whole.within(area), whole.moved(x * 8, y * 8));
            let is_edge = !ahead.as_aabb().overlaps(area.as_aabb());
            let corner =
                Point::new(frame * 8, if is_edge { edge_row * 8 } else { 0 }) + (place.corner() - whole.corner());
            self.covers.push(Sprite::new(sheet, place.at(corner)).at(place.corner()));
        }
    }

    fn enemy(&mut self, enemy: &Enemy, velocity: Vector, area: Rect) {
        let Some((row, column)) = enemy.pose(velocity) else {
            return;
        };
        let sprite = enemy_sprite(enemy.kind, row, column).centred_on(area.centre()).facing(enemy.facing);
        let is_flashing = enemy.mode == Mode::Reeling && self.flashes && frame(enemy.age, 6, 2) == 0;
        self.sprites.push(if is_flashing { sprite.in_colour(Colour::WHITE) } else { sprite });
    }

    fn item(&mut self, kind: ItemKind, hue: Hue, area: Rect) {
        // A row of coins turns as a wave.
        let time = self.time + Ticks((4096 - area.x / 8).max(0) as u32 * 3);
        let bob = i32::from(matches!(kind, ItemKind::Gem | ItemKind::Key));
        let sprite = item_sprite(kind, hue, time).centred_on(area.centre());
        self.sprites.push(sprite.moved(0, -bob * [0, 1, 2, 1][frame(time, 12, 4) as usize]));
    }
}

fn sprite_of(Figure { sheet, size: (width, height), row, frame, facing, .. }: Figure) -> Sprite {
    Sprite::new(Sheet::Sprites(sheet), Rect::new(frame * width, row * height, width, height)).facing(facing)
}

pub(super) fn item_sprite(kind: ItemKind, hue: Hue, time: Ticks) -> Sprite {
    let (sheet, row) =
        if hue == Hue::Gold { (Sheet::ITEMS, kind as i32) } else { (Sheet::Sprites("keys"), hue as i32 - 1) };
    Sprite::cell(sheet, 16, row, frame(time, 8, 4))
}

pub(crate) fn enemy_sprite(kind: Kind, row: i32, column: i32) -> Sprite {
    let Shape(hitbox) = Shape::of(kind);
    Sprite::cell(Sheet::Sprites(kind.name()), (hitbox.size.x + hitbox.left() * 2).pixel(), row, column)
}

/// Adds the sprites of one cell as it looks before play. The grid need not be playable.
pub(crate) fn sprites_of_glyph(
    grid: &Grid<Glyph>,
    legend: &Legend,
    cell: Cell,
    theme: Theme,
    time: Ticks,
    sprites: &mut Vec<Sprite>,
) {
    let Some(glyph) =
        grid.get(cell).filter(|glyph| !matches!(glyph.role(), Role::Empty | Role::BackWall | Role::Tile(_)))
    else {
        return;
    };
    let (area, thing) = (Rect::of_cell(cell), legend.thing(glyph));
    let mut out = ThingSprites { sprites, covers: Vec::new(), grid, near: area, theme, time, flashes: false };
    if let Some(medium) = medium_at(grid, cell) {
        let joins = |other| medium_at(grid, other) == Some(medium);
        let status = Status { time, cell, ..Status::default() };
        looks_at_rest(&legend.thing(medium), status, &mut |look| out.show_cell(look, cell, &joins));
    }
    match glyph.role() {
        Role::Medium => {}
        Role::Start => out.sprites.push(hero_sprite(Pose::Idle, time, Shape::ACTOR.standing_in(cell))),
        Role::Item(kind) => out.item(kind, thing.colour(), area),
        role if role.has_body() => {
            let centre = Point::of(Shape::of(glyph.kind()).standing_in(cell).centre());
            let sprite = enemy_sprite(glyph.kind(), 0, if role == Role::Ball { 0 } else { frame(time, 9, 4) });
            out.sprites
                .push(sprite.centred_on(centre).facing(Side::of(thing.direction("facing").x).unwrap_or(Side::Left)));
        }
        role => {
            let joins = |other| grid.get(other).is_some_and(|other| legend.are_same(glyph, other));
            // A shape's mark goes on its first cell alone.
            let has_mark = !role.joins() || !(joins(cell.offset(-1, 0)) || joins(cell.offset(0, -1)));
            let (hue, hue_sharers) = legend.shared_hue(&thing);
            looks_at_rest(&thing, Status { time, cell, hue, hue_sharers, ..Status::default() }, &mut |look| {
                if has_mark || !matches!(look, Look::Figure(_)) {
                    out.show_cell(look, cell, &joins);
                }
            });
        }
    }
    out.sprites.append(&mut out.covers);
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
