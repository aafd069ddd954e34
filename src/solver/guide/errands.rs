//! What can be done in a level besides walking: keys, doors, switches, blasts, bosses and gifts.

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::facts::{Fact, Facts};
use super::footholds::{along, is_bridge};
use super::rolling::Rolling;
use crate::collision::{Aabb, Vector};
use crate::level::{Edition, Hue, ItemKind, Kind, Level, Move, Moves, Placed};
use crate::sim::Sim;
use crate::solver::space::{Space, Spot};

/// For any errand, so that one which is of no use never looks as good as going on.
pub(super) const FEE: Cost = Cost::tiles(10);
/// A fight takes a search far longer than any walk, so a key that lies about comes first.
const FIGHT: Cost = Cost::tiles(400);
const SHOT_RANGE: Cost = Cost::tiles(90);
/// A level with more of them, or of their targets, has the rest left to the search.
const MOST_TOOLS: usize = 32;
const MOST_ENABLERS: usize = 3;
const TILES_FOR_ENABLERS: usize = 1_500_000;
/// Past any of these limits there is no plan.
const MOST_SITES: usize = 64;
const MOST_CHANNELS: usize = 10;
const MOST_TILES_TO_SURVEY: usize = 4_000_000;

/// A place to go to. A plan takes its spots as one, so no wall or door may lie between them.
pub(super) struct Site {
    pub spots: Vec<Spot>,
    /// Which door, gate or cracked wall it is, among the layout's things.
    pub barrier: Option<usize>,
}

/// Turns one fact over.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub site: usize,
    pub fact: usize,
    pub fee: Cost,
    /// The ball or bomb that does it, and the place of its way in [`Errands::rolling`].
    pub tool: Option<(usize, usize)>,
}

#[derive(Default)]
pub(in crate::solver) struct Errands {
    pub(super) facts: Vec<Fact>,
    pub(super) sites: Vec<Site>,
    pub(super) all: Vec<Errand>,
    /// The channels and moves that change where the hero can stand and fly.
    pub(super) enablers: Vec<usize>,
    pub(super) rolling: Vec<Rolling>,
    numbers: FxHashMap<Fact, usize>,
    /// For each barrier, the fact that it goes by, and whether it is open when that holds.
    barriers: FxHashMap<usize, (usize, bool)>,
}

impl Errands {
    pub fn of(level: &Level, space: &Space, forbidden: Moves) -> Self {
        let (layout, mut errands) = (level.layout(), Self::default());
        let spins = !level.never_allowed().contains(Move::Spin) && !forbidden.contains(Move::Spin);
        for (item, &(cell, _)) in layout.items.iter().enumerate().filter(|(_, item)| item.1 == ItemKind::Key) {
            errands.add(Spot::around(cell).into(), Fact::KeyTaken(item, level.thing_at(cell).colour()), FEE);
        }
        for (enemy, (_, home)) in layout.enemies.iter().enumerate().filter(|(_, enemy)| enemy.0.kind().is_boss()) {
            let arena = home.grown(Vector::px(48, 96)).cells().map(Spot).filter(|spot| can_see(level, *home, *spot));
            let nearest = |side: &Vec<Spot>| side.iter().map(|spot| Cost::of(spot.0.origin() - home.centre())).min();
            let arena = space.sides(arena).into_iter().min_by_key(nearest);
            errands.add(arena.unwrap_or_default(), Fact::BossBeaten(enemy), FIGHT);
        }
        let mut targets = Vec::new();
        for (place, placed) in layout.things.iter().enumerate() {
            errands.add_thing(place, placed, spins, space, &mut targets);
            if let Some(given) = placed.thing.given_move().filter(|&given| !forbidden.contains(given)) {
                errands.add(Spot::around(placed.cell).into(), Fact::MoveLearnt(given), FEE);
                errands.enable(Fact::MoveLearnt(given));
            }
        }
        if spins {
            errands.add_tools(level, space, &targets[..targets.len().min(MOST_TOOLS)]);
        }
        // Each doubles the planner's work. The others are taken to be as the hero needs them.
        errands.enablers.sort_by_key(|&fact| !matches!(errands.facts[fact], Fact::MoveLearnt(_)));
        let gifts = errands.facts.iter().filter(|fact| matches!(fact, Fact::MoveLearnt(_))).count();
        let affordable = (TILES_FOR_ENABLERS / errands.tiles_to_survey(space).max(1)).max(1).ilog2() as usize;
        errands.enablers.truncate(
            if errands.can_be_planned(space) { affordable.max(gifts) } else { usize::MAX }.min(MOST_ENABLERS),
        );
        errands
    }

    fn tiles_to_survey(&self, space: &Space) -> usize {
        (usize::from(space.rooms.size().width) * usize::from(space.rooms.size().height))
            .saturating_mul(self.sites.len())
    }

    pub(super) fn can_be_planned(&self, space: &Space) -> bool {
        self.sites.len() <= MOST_SITES
            && self.facts.len() <= u64::BITS as usize
            && self.facts.iter().filter(|fact| matches!(fact, Fact::ChannelOn(_))).count() <= MOST_CHANNELS
            && self.tiles_to_survey(space) <= MOST_TILES_TO_SURVEY
    }

    fn number(&mut self, fact: Fact) -> usize {
        *self.numbers.entry(fact).or_insert_with(|| {
            self.facts.push(fact);
            self.facts.len() - 1
        })
    }

    fn enable(&mut self, fact: Fact) {
        let fact = self.number(fact);
        if !self.enablers.contains(&fact) {
            self.enablers.push(fact);
        }
    }

    fn add(&mut self, spots: Vec<Spot>, fact: Fact, fee: Cost) {
        let fact = self.number(fact);
        self.all.push(Errand { site: self.sites.len(), fact, fee, tool: None });
        self.sites.push(Site { spots, barrier: None });
    }

    /// Lists in `targets` what a missile could hit.
    fn add_thing(
        &mut self,
        place: usize,
        placed: &Placed,
        spins: bool,
        space: &Space,
        targets: &mut Vec<(Fact, Aabb)>,
    ) {
        let channel = placed.channel.map(Fact::ChannelOn);
        let (fact, opens) = match (placed.thing.kind(), channel) {
            (Kind::Door, _) => (Fact::DoorOpen(place, placed.hue), true),
            (Kind::Cracked, _) => (Fact::WallBlasted(place), true),
            (Kind::Gate, Some(channel)) => (channel, !placed.thing.flag("open")),
            (Kind::Switch, Some(channel)) if spins => {
                targets.push((channel, placed.area));
                // A spin reaches through a thin wall.
                let sides = space.sides(Spot::within_spin_of(placed.area.centre()));
                self.number(channel);
                return sides.into_iter().for_each(|side| self.add(side, channel, FEE));
            }
            (_, Some(channel)) if placed.track.is_some() => return self.enable(channel),
            _ => return,
        };
        let number = self.number(fact);
        match fact {
            Fact::DoorOpen(..) => self.all.push(Errand { site: self.sites.len(), fact: number, fee: FEE, tool: None }),
            Fact::WallBlasted(_) => targets.push((fact, placed.area)),
            _ if is_bridge(placed) => self.enable(fact),
            _ => {}
        }
        let mut spots: Vec<_> = placed.cells.iter().flat_map(|&cell| Spot::around(cell)).collect();
        spots.sort_unstable();
        spots.dedup();
        self.barriers.insert(place, (number, opens));
        self.sites.push(Site { spots, barrier: Some(place) });
    }

    fn add_tools(&mut self, level: &Level, space: &Space, targets: &[(Fact, Aabb)]) {
        let returns_shots = level.header().rules != Edition::One;
        let is_tool = |kind| matches!(kind, Kind::Ball | Kind::Bomb) || (kind == Kind::Shooter && returns_shots);
        let tools = level.layout().enemies.iter().enumerate().filter(|(_, (thing, _))| is_tool(thing.kind()));
        if tools.clone().any(|(_, (thing, _))| thing.kind() != Kind::Shooter) {
            let blast = |fact| if matches!(fact, Fact::WallBlasted(_)) { Vector::px(8, 8) } else { Vector::ZERO };
            self.rolling = targets.iter().map(|&(fact, area)| Rolling::to(area.grown(blast(fact)), space)).collect();
        }
        for (enemy, (thing, home)) in tools.take(MOST_TOOLS) {
            let (kind, from, site, known) = (thing.kind(), home.centre(), self.sites.len(), self.all.len());
            for (target, &(fact, area)) in targets.iter().enumerate() {
                let apart = area.centre() - from;
                let chore = match (kind, fact) {
                    (Kind::Ball | Kind::Shooter, Fact::WallBlasted(_)) => None,
                    (Kind::Shooter, _) => {
                        Some(Cost::of(apart)).filter(|&far| far < SHOT_RANGE && apart.y.abs().pixel() <= 14)
                    }
                    _ => self.rolling[target].from(from),
                };
                if let Some(chore) = chore {
                    let (fact, tool) = (self.number(fact), (kind != Kind::Shooter).then_some((enemy, target)));
                    self.all.push(Errand { site, fact, fee: FEE * 4 + chore, tool });
                }
            }
            if self.all.len() > known {
                let line = [-1, 1].map(|side| Aabb::of_cell(along(level, from.cell(), (side, 0), 30)));
                let area = if kind == Kind::Shooter { line[0].union(line[1]) } else { home.grown(Vector::px(8, 0)) };
                self.sites.push(Site { spots: area.cells().flat_map(Spot::around).collect(), barrier: None });
            }
        }
    }

    pub fn read(&self, sim: &Sim) -> Facts {
        Facts::of(self.facts.iter().map(|&fact| match fact {
            Fact::KeyTaken(item, _) => sim.is_taken(item),
            Fact::BossBeaten(enemy) => sim.enemy(enemy).0.hp == 0,
            Fact::DoorOpen(place, _) | Fact::WallBlasted(place) => sim.is_open(place),
            Fact::ChannelOn(channel) => sim.is_on(channel),
            Fact::MoveLearnt(given) => !sim.withheld().contains(given),
        }))
    }

    /// The enablers among the first 64 facts.
    pub(super) fn enabled(&self, facts: u64) -> u64 {
        self.enablers.iter().fold(0, |enabled, &fact| enabled | facts & 1 << fact)
    }

    /// Nothing, unless the fact is an enabler.
    pub(super) fn holds(&self, fact: Fact, has: impl Fn(usize) -> bool) -> Option<bool> {
        self.enablers.iter().find(|&&number| self.facts[number] == fact).map(|&number| has(number))
    }

    pub(super) fn is_open(&self, barrier: usize, has: impl Fn(usize) -> bool) -> bool {
        self.barriers.get(&barrier).is_none_or(|&(fact, opens)| has(fact) == opens)
    }

    /// The errands that could be done now, if the hero got to them.
    pub(super) fn undone(&self, has: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, &Errand)> {
        let mut keys = [0; Hue::ALL.len()];
        for (_, fact) in self.facts.iter().enumerate().filter(|&(number, _)| has(number)) {
            match *fact {
                Fact::KeyTaken(_, hue) => keys[hue as usize] += 1,
                Fact::BossBeaten(_) => keys[Hue::Gold as usize] += 1,
                Fact::DoorOpen(_, hue) => keys[hue as usize] -= 1,
                _ => {}
            }
        }
        self.all.iter().enumerate().filter(move |(_, errand)| match self.facts[errand.fact] {
            Fact::ChannelOn(_) => true,
            Fact::DoorOpen(_, hue) => !has(errand.fact) && keys[hue as usize] > 0,
            _ => !has(errand.fact),
        })
    }
}

/// Whether nothing solid lies between a boss and a spot, across and then up or down.
fn can_see(level: &Level, boss: Aabb, Spot(corner): Spot) -> bool {
    let from = boss.centre().cell();
    let (columns, rows) = (corner.column - from.column, corner.row - from.row);
    let turn = along(level, from, (columns.signum(), 0), columns.abs());
    along(level, turn, (0, rows.signum()), rows.abs()) == corner
}
