//! Guesses how far a hero with so much lift is from a target. A wrong guess costs time, never a wrong verdict.
//!
//! It is Dijkstra's search, backwards from the targets. A spot has a way for each amount of lift that
//! makes a difference there. It is worked out only as far as it is asked, so a near target is cheap on a huge map.

use super::buckets::Buckets;
use super::cost::Cost;
use super::footholds::{Foothold, Footholds};
use super::lift::Lift;
use crate::collision::Cell;
use crate::level::{ChannelId, Grid};
use crate::solver::meter::Meter;
use crate::solver::space::{Room, Space, Spot};

/// A flight that lacks this much is probably impossible.
const GRAVE_LACK: Lift = Lift(4);
/// For each tile of a flight that is longer than any.
const BEYOND_ALL: Cost = Cost::tiles(30);
/// Needs beyond this are told apart only roughly, which spares most of the ways through open air.
const FAR_FETCHED: Lift = Lift(22);
const SPIKES: Cost = Cost::tiles(10);
const WAYS_IN_A_STEP: usize = 10_000;

/// The level as it stands.
pub(super) struct Scene<'a> {
    pub space: &'a Space,
    pub footholds: &'a Footholds,
    /// By its place among the layout's things.
    pub is_open: &'a dyn Fn(usize) -> bool,
    /// Whether a channel is, or may be taken to be, on or off as asked.
    pub is_set: &'a dyn Fn(ChannelId, bool) -> bool,
}

/// One way on from a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Way {
    pub cost: Cost,
    /// Until its next foothold.
    needs: Lift,
    /// Some flight on it is probably impossible.
    pub is_doubtful: bool,
    /// Its next foothold moves about, and is of no use while it is elsewhere.
    pub waits_for_mover: bool,
    /// The number of the target that it ends at.
    pub target: u16,
}

impl Way {
    pub const NONE: Self =
        Self { cost: Cost::NO_WAY, needs: Lift(0), is_doubtful: true, waits_for_mover: false, target: 0 };

    #[inline]
    fn taken_with(self, lift: Lift) -> Self {
        let lack = self.needs - lift;
        Self {
            cost: self.cost + Cost::of_lacking(lack),
            needs: Lift(0),
            is_doubtful: self.is_doubtful || lack >= GRAVE_LACK,
            ..self
        }
    }

    #[inline]
    fn longer(self, cost: Cost, lift: Lift) -> Self {
        let (needs, is_too_far) = ((self.needs + lift).min(Lift::MOST), self.needs + lift > Lift::MOST);
        Self { cost: self.cost + cost + if is_too_far { BEYOND_ALL } else { Cost::ZERO }, needs, ..self }
    }
}

/// One more than a place in [`Field::ways`], or 0 for none.
type Link = u32;

pub(super) struct Field {
    /// The dearest way from each spot, which needs the least lift.
    last: Grid<Link>,
    /// Each with the next cheaper one from its spot.
    ways: Vec<(Way, Link)>,
    waiting: Buckets<Waiting>,
}

/// A way without its cost, and its spot, packed so that it sorts as one number: by the lift that it needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting(u64);

impl Waiting {
    /// A target's own spot counts even inside a shut door.
    #[inline]
    fn of(way: Way, Spot(corner): Spot, is_target: bool) -> Self {
        let flags = u8::from(way.is_doubtful) << 2 | u8::from(way.waits_for_mover) << 1 | u8::from(is_target);
        let parts = [u16::from_be_bytes([way.needs.0, flags]), way.target, corner.row as u16, corner.column as u16];
        Self(u64::from(parts[0]) << 48 | u64::from(parts[1]) << 32 | u64::from(parts[2]) << 16 | u64::from(parts[3]))
    }

    #[inline]
    fn parts(self, cost: Cost) -> (Way, Spot, bool) {
        let ([needs, flags, ..], part) = (self.0.to_be_bytes(), |shift: u32| (self.0 >> shift) as u16);
        let (is_doubtful, waits_for_mover) = (flags & 4 != 0, flags & 2 != 0);
        let way = Way { cost, needs: Lift(needs), is_doubtful, waits_for_mover, target: part(32) };
        (way, Spot(Cell::new(part(0).into(), part(16).into())), flags & 1 != 0)
    }
}

impl Field {
    /// Each spot comes with the number of its target, and what it costs to go on from there.
    pub fn to(space: &Space, targets: impl Iterator<Item = (Spot, u16, Cost)>) -> Self {
        let open = targets.filter(|&(spot, _, cost)| cost < Cost::NO_WAY && space.room(spot) != Room::Walled);
        let waiting = open.map(|(spot, target, cost)| {
            (cost, Waiting::of(Way { cost, is_doubtful: false, target, ..Way::NONE }, spot, true))
        });
        Self { last: Grid::filled(space.rooms.size(), 0), ways: Vec::new(), waiting: Buckets::new(waiting) }
    }

    /// About how much memory it holds. Pages of the grid that nothing wrote to take none.
    pub fn bytes(&self) -> usize {
        let size = self.last.size();
        let grid = usize::from(size.width) * usize::from(size.height) * size_of::<Link>();
        grid.min((1 << 17) + self.ways.len() * 256)
            + size_of_val(&*self.ways) * 2
            + self.waiting.len() * size_of::<Waiting>() * 8
    }

    /// The best way from a spot. When time runs out, the best so far.
    pub fn way_from(&mut self, spot: Spot, lift: Lift, scene: &Scene<'_>, meter: &mut Meter<'_>) -> Way {
        self.way_below(Cost::NO_WAY, spot, lift, scene, meter)
    }

    /// The same, for one who has no use for a way that costs this much or more.
    pub fn way_below(&mut self, limit: Cost, spot: Spot, lift: Lift, scene: &Scene<'_>, meter: &mut Meter<'_>) -> Way {
        self.search((limit, usize::MAX), spot, lift, scene, meter)
    }

    /// The size at which a step that begins now should end.
    pub fn end_of_step(&self) -> usize {
        self.ways.len() + WAYS_IN_A_STEP
    }

    /// As [`way_from`](Self::way_from), but it gives nothing if it grows to that size. Asking again goes on from there.
    pub fn way_within(
        &mut self,
        size: usize,
        spot: Spot,
        lift: Lift,
        scene: &Scene<'_>,
        meter: &mut Meter<'_>,
    ) -> Option<Way> {
        Some(self.search((Cost::NO_WAY, size), spot, lift, scene, meter)).filter(|_| self.ways.len() < size)
    }

    fn search(
        &mut self,
        (limit, size): (Cost, usize),
        spot: Spot,
        lift: Lift,
        scene: &Scene<'_>,
        meter: &mut Meter<'_>,
    ) -> Way {
        let known =
            std::iter::successors(self.linked(self.last.get(spot.0).unwrap_or(0)), |&(_, next)| self.linked(next));
        let mut best = known.map(|(way, _)| way.taken_with(lift)).min().unwrap_or(Way::NONE);
        if scene.space.room(spot) == Room::Walled || meter.was_stopped() {
            return best;
        }
        while let Some((cost, next)) = self.waiting.pop_below(best.cost.min(limit)) {
            let (way, at, is_target) = next.parts(cost);
            if !self.is_news(at, way) {
                continue;
            }
            self.ways.push((way, self.last.get(at.0).unwrap_or(0)));
            self.last.set(at.0, self.ways.len() as Link);
            if at == spot {
                best = best.min(way.taken_with(lift));
            }
            if is_target || scene.space.admits(at, scene.is_open) {
                self.spread(way, at, scene);
            }
            if (self.ways.len().is_multiple_of(1 << 14) && meter.is_out_of_time()) || self.ways.len() >= size {
                break;
            }
        }
        best
    }

    #[inline]
    fn linked(&self, link: Link) -> Option<(Way, Link)> {
        link.checked_sub(1).map(|place| self.ways[place as usize])
    }

    /// Whether it needs less lift than every cheaper way from the spot.
    #[inline]
    fn is_news(&self, spot: Spot, way: Way) -> bool {
        self.last.get(spot.0).is_some_and(|link| {
            self.linked(link).is_none_or(|(known, _)| way.needs + (known.needs - FAR_FETCHED).quarter() < known.needs)
        })
    }

    #[inline]
    fn offer(&mut self, spot: Spot, way: Way, space: &Space) {
        if self.is_news(spot, way) && space.room(spot) != Room::Walled {
            self.waiting.push(way.cost, Waiting::of(way, spot, false));
        }
    }

    /// Offers the way to every spot from which this one can be entered.
    fn spread(&mut self, way: Way, spot: Spot, scene: &Scene<'_>) {
        let (space, ground) = (scene.space, scene.footholds.ground(spot));
        if way.needs > Lift(0) {
            let own = (ground.lift > Lift(0)).then_some(Foothold::sure(ground.lift));
            let more = if ground.has_more { scene.footholds.more_at(spot) } else { &[] };
            let present = own
                .iter()
                .chain(more)
                .filter(|foothold| foothold.only_if.is_none_or(|(channel, is_on)| (scene.is_set)(channel, is_on)));
            let rest = |foothold: &Foothold| Way {
                waits_for_mover: foothold.moves,
                ..way.taken_with(foothold.lift).longer(foothold.fee, Lift(0))
            };
            if let Some(rested) = present.map(rest).min() {
                self.offer(spot, rested, space);
                if rested.cost == way.cost {
                    return;
                }
            }
        }
        if let Some(&warp) = scene.footholds.warps.get(&spot.0) {
            let way = way.taken_with(Lift(0)).longer(Cost::tiles(2), Lift(0));
            Spot::around(warp).into_iter().for_each(|from| self.offer(from, way, space));
        }
        let way = way.longer(if ground.is_spiked { SPIKES } else { Cost::ZERO }, Lift(0));
        let [above, right, below, left] = spot.neighbours();
        let can_glide = space.admits(above, scene.is_open) && !scene.footholds.ground(above).is_spiked;
        self.offer(below, way.longer(Cost::tiles(1), Lift::to_rise(1)), space);
        let falling = way.longer(if ground.is_roofed { BEYOND_ALL * 10 } else { Cost(6) }, Lift(0));
        self.offer(above, falling, space);
        for beside in [left, right] {
            self.offer(beside, way.longer(Cost::tiles(1), Lift::SIDEWAYS), space);
            if can_glide {
                self.offer(beside.neighbours()[0], falling.longer(Cost(6), Lift(0)), space);
            }
        }
    }
}
