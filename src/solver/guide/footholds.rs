//! Where a flight can start, for a hero with certain moves: ground, shafts, water, and whatever gives a bounce.

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::lift::Lift;
use crate::collision::{Aabb, Cell, TileKind, TileSet, Units, Vector};
use crate::level::{ChannelId, Glyph, Grid, Kind, Level, Move, Moves, Placed, Role, Thing, medium_at};
use crate::solver::space::Spot;

/// For a foothold that is there only now and then, or only perhaps.
const UNSURE: Cost = Cost::tiles(4);
const MOST_SPOTS_OF_A_CHASER: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Foothold {
    pub lift: Lift,
    pub fee: Cost,
    /// It is there only while this channel is on, or off.
    pub only_if: Option<(ChannelId, bool)>,
    /// It is only one of the places where something may be.
    pub moves: bool,
}

impl Foothold {
    pub fn sure(lift: Lift) -> Self {
        Self { lift, fee: Cost::ZERO, only_if: None, moves: false }
    }

    fn moving(self, fee: Cost) -> Self {
        Self { fee, moves: true, ..self }
    }
}

/// What the tiles of a spot, and those under it, make of it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ground {
    pub lift: Lift,
    pub is_spiked: bool,
    /// It can be entered from above only by dropping through a floor, and the hero cannot.
    pub is_roofed: bool,
    pub has_more: bool,
}

pub(super) struct Footholds {
    ground: Grid<Ground>,
    /// Those of things and enemies.
    more: FxHashMap<Cell, Vec<Foothold>>,
    /// The warp that leads to a spot.
    pub warps: FxHashMap<Cell, Cell>,
    withheld: Moves,
}

impl Footholds {
    /// Nothing, if it was told to stop.
    pub fn of(level: &Level, withheld: Moves, must_stop: &mut dyn FnMut() -> bool) -> Option<Self> {
        let layout = level.layout();
        let warps = layout.things.iter().filter_map(|warp| Some((Spot::of(warp.leads_to?).0, warp.cell))).collect();
        let ground = Grid::filled(level.grid().size(), Ground::default());
        let mut footholds = Self { ground, more: FxHashMap::default(), warps, withheld };
        for (number, corner) in level.grid().size().cells().enumerate() {
            if number % (1 << 16) == 1 << 15 && must_stop() {
                return None;
            }
            footholds.ground.set(corner, ground_at(level, corner, withheld));
        }
        layout.things.iter().for_each(|placed| footholds.add_thing(placed));
        for (number, (thing, home)) in layout.enemies.iter().enumerate() {
            if number % 256 == 255 && must_stop() {
                return None;
            }
            footholds.add_enemy(level, thing, *home);
        }
        Some(footholds)
    }

    pub fn ground(&self, spot: Spot) -> Ground {
        self.ground.get(spot.0).unwrap_or_default()
    }

    pub fn more_at(&self, spot: Spot) -> &[Foothold] {
        self.more.get(&spot.0).map_or(&[], Vec::as_slice)
    }

    fn mark(&mut self, spots: impl Iterator<Item = Spot>, foothold: Foothold) {
        for Spot(corner) in spots {
            let Some(ground) = self.ground.get(corner) else {
                continue;
            };
            let known = self.more.entry(corner).or_default();
            if !known.contains(&foothold) {
                known.push(foothold);
                self.ground.set(corner, Ground { has_more: true, ..ground });
            }
        }
    }

    /// Nothing, for a hero who cannot bounce.
    fn bounce(&self, lift: Lift) -> Option<Foothold> {
        let can_bounce = !self.withheld.contains(Move::Spin) && !self.withheld.contains(Move::Bounce);
        can_bounce.then_some(Foothold::sure(lift + Lift::of_dash(self.withheld)))
    }

    fn add_thing(&mut self, placed: &Placed) {
        let stops = placed.track.as_ref().map_or(&[Vector::ZERO][..], |track| &track.stops);
        let (kind, floor) = (placed.thing.kind(), Foothold::sure(Lift::of_ground(self.withheld)));
        let deck = |area: Aabb| {
            (area.left().tile() - 1..area.right().tile())
                .map(move |column| Spot(Cell::new(column, area.top().tile() - 2)))
        };
        let bounce = match kind {
            Kind::Orb if placed.thing.choice("aim") > 0 => self.bounce(Lift::to_rise(9)),
            Kind::Orb | Kind::Switch | Kind::Saw => self.bounce(Lift::JUMP),
            _ => None,
        };
        for (number, area) in stops.iter().map(|&stop| placed.area.moved(stop)).enumerate() {
            let only_if = placed.channel.filter(|_| number > 0).map(|channel| (channel, true));
            let here = |foothold: Foothold| Foothold {
                only_if,
                ..if stops.len() > 1 { foothold.moving(UNSURE) } else { foothold }
            };
            if let Some(bounce) = bounce {
                self.mark(Spot::within_spin_of(area.centre()), here(bounce));
            } else if kind.role() == Role::MovingWall {
                self.mark(deck(area), here(floor));
            }
        }
        if kind == Kind::Spring {
            let lift = Lift::to_rise(8).plus(2) + Lift::of_dash(self.withheld);
            self.mark(Spot::around(placed.cell).into_iter(), Foothold { lift, ..floor });
        } else if let Some(bounce) = self.bounce(Lift::JUMP).filter(|_| kind == Kind::Chaser) {
            let far = placed.thing.direction("direction") * Units::tiles(placed.thing.whole("distance") + 2).0;
            let path = placed.area.union(placed.area.moved(far));
            self.mark(path.cells().take(MOST_SPOTS_OF_A_CHASER).map(Spot), bounce.moving(UNSURE * 3));
        } else if kind == Kind::Gate {
            let only_if =
                placed.channel.filter(|_| is_bridge(placed)).map(|channel| (channel, placed.thing.flag("open")));
            self.mark(placed.cells.iter().flat_map(|&cell| deck(Aabb::of_cell(cell))), Foothold { only_if, ..floor });
        }
    }

    /// Marks everywhere that the enemy, or what it throws, may be met.
    fn add_enemy(&mut self, level: &Level, thing: &Thing, home: Aabb) {
        let (range, sight) = (thing.whole("range"), thing.whole("sight") / 8);
        let (across, up, down, rise) = match thing.kind() {
            Kind::Walker | Kind::Hopper | Kind::Charger => (8, 0, 0, 4),
            Kind::Armoured if thing.whole("speed") > 0 => (12, 0, 0, 4),
            Kind::Ball => (0, 0, 0, 4),
            Kind::Bomb => (12, 0, 0, 8),
            Kind::Flyer => (3, 0, 3, 4),
            Kind::Shooter => (sight.max(24), 0, 0, 4),
            Kind::Swift => (sight.max(16), 0, 0, 8),
            Kind::Jelly => (0, range, 0, 8),
            Kind::Puffer => (0, 0, 0, 8),
            Kind::Lobber => (5, range, 0, 4),
            Kind::Leaper => (0, range, 0, 10),
            Kind::Spider => (0, 0, range, range.max(4)),
            Kind::Climber => (0, 60, 12, 4),
            Kind::Wisp => (range, range, range, 4),
            _ => (0, 0, 0, 4),
        };
        let Some(bounce) = self.bounce(Lift::to_rise(rise).plus(1)) else {
            return;
        };
        let middle = home.centre().cell();
        let haunt = Aabb::of_cell(along(level, middle, (-1, 0), across))
            .union(Aabb::of_cell(along(level, middle, (1, 0), across)))
            .union(Aabb::of_cell(along(level, middle, (0, -1), up)))
            .union(Aabb::of_cell(along(level, middle, (0, 1), down)));
        let spots = haunt.grown(Vector::px(16, 16)).moved(Vector::px(-8, -8)).cells().map(Spot);
        if thing.kind() == Kind::Ball {
            let rolled = [-1, 1].into_iter().flat_map(|side| roll(level, home.feet(), side));
            self.mark(
                rolled.flat_map(|cell| (1..5).map(move |rows| Spot(cell.offset(0, -rows)))),
                bounce.moving(UNSURE * 2),
            );
        }
        self.mark(spots, bounce.moving(UNSURE * 2));
        self.mark(Spot::within_spin_of(home.centre()), bounce.moving(UNSURE / 2));
    }
}

/// The tiles that a ball passes if it is knocked along again and again, until a wall.
fn roll(level: &Level, from: Cell, side: i32) -> impl Iterator<Item = Cell> {
    const FURTHEST: usize = 200;
    let next = move |cell: &Cell| {
        let ahead = [0, -1].map(|rows| cell.offset(side, rows)).into_iter().find(|&ahead| is_clear(level, ahead))?;
        Some(along(level, ahead, (0, 1), 40))
    };
    std::iter::successors(Some(from), next).take(FURTHEST)
}

fn is_clear(level: &Level, cell: Cell) -> bool {
    level.grid().get(cell).is_some_and(|glyph| glyph.role().tile() != Some(TileKind::Solid))
}

/// Whether a gate is there to be stood on.
pub(super) fn is_bridge(gate: &Placed) -> bool {
    gate.area.size.x >= gate.area.size.y.max(Units::tiles(2))
}

/// The last open tile in a straight line, at most so far off.
pub(super) fn along(level: &Level, from: Cell, (columns, rows): (i32, i32), tiles: i32) -> Cell {
    (1..=tiles)
        .map(|step| from.offset(columns * step, rows * step))
        .take_while(|&cell| is_clear(level, cell))
        .last()
        .unwrap_or(from)
}

fn ground_at(level: &Level, corner: Cell, withheld: Moves) -> Ground {
    let grid = level.grid();
    let role = |columns, rows| grid.get(corner.offset(columns, rows)).map_or(Role::Tile(TileKind::Solid), Glyph::role);
    let inside = [role(0, 0), role(1, 0), role(0, 1), role(1, 1)];
    if inside.contains(&Role::Tile(TileKind::Solid)) {
        return Ground::default();
    }
    let is_spikes = |role: Role| role.tile().is_some_and(TileKind::is_spikes);
    let is_floor = |columns| match role(columns, 2) {
        Role::Barrier => grid.get(corner.offset(columns, 2)).is_some_and(|glyph| glyph.kind() != Kind::Gate),
        Role::Tile(kind) => TileSet::FLOORS.contains(kind) || kind.slope().is_some(),
        role => matches!(role, Role::Block | Role::Surface),
    };
    let is_wall = |columns| {
        let role = role(columns, 1);
        role.tile() == Some(TileKind::Solid) || role.can_give_way() || role == Role::MovingWall
    };
    let climbs = || (is_wall(-1) && (2..9).any(is_wall)) || (is_wall(2) && (-7..0).any(is_wall));
    let floats = || {
        let medium = medium_at(grid, corner.offset(1, 1)).map(|glyph| level.legend().thing(glyph));
        medium.filter(|medium| medium.kind() == Kind::Water || medium.direction("direction").y <= Units::ZERO)
    };
    let stands = (0..2).any(|column| is_floor(column) && !is_spikes(role(column, 1)))
        || inside[2..].iter().any(|role| role.tile().is_some_and(|kind| kind.slope().is_some()));
    let lift = if stands {
        // Ice and belts give a run-up.
        Lift::of_ground(withheld).plus(if role(0, 2) == Role::Surface { 3 } else { 0 })
    } else if let Some(medium) = level.layout().has_elements.then(floats).flatten() {
        match (medium.kind(), medium.direction("direction").x) {
            (Kind::Water, _) => Lift::of_ground(withheld),
            (_, Units::ZERO) => Lift::to_rise(2) + Lift::of_dash(withheld),
            _ => Lift::SIDEWAYS,
        }
    } else if !withheld.contains(Move::WallJump) && climbs() {
        Lift::JUMP.plus(2)
    } else {
        Lift(0)
    };
    let is_roofed = withheld.contains(Move::Drop) && inside[2..].contains(&Role::Tile(TileKind::OneWay));
    Ground { lift, is_spiked: inside.into_iter().any(is_spikes), is_roofed, has_more: false }
}
