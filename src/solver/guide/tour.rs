//! Puts items in an order in which they can all be taken, so that none is left behind a one-way drop.

use super::cost::Cost;
use super::field::{Field, Scene};
use super::{Guide, Lift};
use crate::collision::Cell;
use crate::level::{Kind, Level};
use crate::solver::meter::Meter;
use crate::solver::space::Spot;

/// An item that is further from the route is fitted in wherever it makes the tour least longer.
const BY_THE_WAY: Cost = Cost::tiles(16);
/// That takes a field for each item, and is left out where they would have more tiles together.
const MOST_TILES: usize = 8_000_000;

/// A place on the tour, with the field that leads to it.
struct Stop {
    item: usize,
    cell: Cell,
    /// The step of the route from which it is easiest to get to, and how far it is from there.
    turn_off: (usize, Cost),
    field: Option<Field>,
}

impl Stop {
    fn distance_from(&mut self, cell: Cell, limit: Cost, scene: &Scene<'_>, meter: &mut Meter<'_>) -> Cost {
        let Some(field) = &mut self.field else {
            return Cost::NO_WAY;
        };
        Spot::around(cell)
            .into_iter()
            .fold(limit, |best, spot| best.min(field.way_below(best, spot, Lift::JUMP, scene, meter).cost))
    }
}

/// The order, while it is being worked out.
pub(in crate::solver) struct Tour {
    /// Of a run to the goal.
    route: Vec<(Spot, Lift)>,
    /// Those that have no stop yet.
    items: std::vec::IntoIter<usize>,
    keeps_fields: bool,
    stops: Vec<Stop>,
    /// Once every item has a stop: those that are still to be fitted in, last first. `stops` then ends with the goal.
    far: Option<Vec<Stop>>,
    fitting: Option<Fitting>,
}

/// A stop that is looking for its place.
struct Fitting {
    new: Stop,
    untried: std::vec::IntoIter<usize>,
    /// The least detour so far, and its place.
    best: (Cost, usize),
}

impl Tour {
    pub fn new(guide: &Guide, route: Vec<(Spot, Lift)>, items: Vec<usize>) -> Self {
        let size = guide.scenery.level.grid().size();
        let keeps_fields =
            (usize::from(size.width) * usize::from(size.height)).saturating_mul(items.len()) <= MOST_TILES;
        Self { route, items: items.into_iter(), keeps_fields, stops: Vec::new(), far: None, fitting: None }
    }

    /// In the end: each item, with the step of the route from which it is nearest. None of them, if time ran out.
    pub fn advance(&mut self, guide: &mut Guide, meter: &mut Meter<'_>) -> Option<Vec<(usize, usize)>> {
        let level = guide.scenery.level.clone();
        let step = guide.scenery.with(|_| true, &|_| true, meter, |scene, meter| self.step(&level, scene, meter));
        step.unwrap_or(Some(Vec::new()))
    }

    fn step(&mut self, level: &Level, scene: &Scene<'_>, meter: &mut Meter<'_>) -> Option<Vec<(usize, usize)>> {
        let Some(start) = self.route.first().map(|(spot, _)| spot.0.offset(1, 1)) else {
            return Some(Vec::new());
        };
        if let Some(item) = self.items.next() {
            if meter.is_spent() {
                return Some(Vec::new());
            }
            let cell = level.layout().items[item].0;
            let mut field = field_to([cell], scene);
            let turn_off = turn_off(&self.route, cell, &mut field, scene, meter);
            self.stops.push(Stop { item, cell, turn_off, field: self.keeps_fields.then_some(field) });
        } else if let Some(fitting) = &mut self.fitting {
            if !fitting.try_next(&mut self.stops, start, scene, meter) {
                let Fitting { new, best: (_, place), .. } = self.fitting.take()?;
                self.stops.insert(place, new);
            }
        } else if let Some(far) = &mut self.far {
            let Some(new) = far.pop() else {
                self.stops.pop();
                return Some(self.stops.drain(..).map(|stop| (stop.item, stop.turn_off.0)).collect());
            };
            self.fitting = Some(Fitting::new(new, &self.stops, start));
        } else {
            self.stops.sort_by_key(|stop| (stop.turn_off, stop.item));
            let is_far = |stop: &mut Stop| self.keeps_fields && stop.turn_off.1 > BY_THE_WAY;
            let mut far: Vec<_> = self.stops.extract_if(.., is_far).collect();
            far.sort_by_key(|stop| std::cmp::Reverse(stop.turn_off.1));
            far.reverse();
            self.far = Some(far);
            let field = Some(field_to(level.layout().all(Kind::Goal).map(|goal| goal.cell), scene));
            self.stops.push(Stop { item: 0, cell: start, turn_off: (0, Cost::ZERO), field });
        }
        None
    }
}

fn field_to(cells: impl IntoIterator<Item = Cell>, scene: &Scene<'_>) -> Field {
    Field::to(scene.space, cells.into_iter().flat_map(Spot::around).map(|spot| (spot, 0, Cost::ZERO)))
}

fn turn_off(
    route: &[(Spot, Lift)],
    cell: Cell,
    field: &mut Field,
    scene: &Scene<'_>,
    meter: &mut Meter<'_>,
) -> (usize, Cost) {
    // Asking the likeliest step first keeps the field small.
    let likeliest = (0..route.len()).min_by_key(|&step| Cost::of(route[step].0.0.origin() - cell.origin()));
    let (cost, step) = likeliest.into_iter().chain(0..route.len()).fold((Cost::NO_WAY, 0), |best, step| {
        best.min((field.way_below(best.0, route[step].0, route[step].1, scene, meter).cost, step))
    });
    (step, cost)
}

fn before(stops: &[Stop], place: usize, start: Cell) -> Cell {
    place.checked_sub(1).map_or(start, |place| stops[place].cell)
}

impl Fitting {
    fn new(new: Stop, stops: &[Stop], start: Cell) -> Self {
        let mut places: Vec<_> = (0..stops.len()).collect();
        places.sort_by_key(|&place| Cost::of(before(stops, place, start).origin() - new.cell.origin()));
        Self { new, untried: places.into_iter(), best: (Cost::NO_WAY, stops.len() - 1) }
    }

    /// Returns false if every place has been tried.
    fn try_next(&mut self, stops: &mut [Stop], start: Cell, scene: &Scene<'_>, meter: &mut Meter<'_>) -> bool {
        let Self { new, untried, best } = self;
        let Some(place) = untried.next() else { return false };
        let from = before(stops, place, start);
        let saved = stops[place].distance_from(from, Cost::NO_WAY, scene, meter);
        let there = new.distance_from(from, best.0 + saved, scene, meter);
        let back = stops[place].distance_from(new.cell, best.0 + saved - there, scene, meter);
        if there + back < best.0 + saved {
            *best = (there + back - saved, place);
        }
        true
    }
}
