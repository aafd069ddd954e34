//! Puts items in an order in which they can all be taken, so that none is left behind a one-way drop.

use super::cost::Cost;
use super::field::{Field, Scene};
use super::{Guide, Lift};
use crate::collision::Cell;
use crate::level::Kind;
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

impl Guide {
    /// Each item, with the step of a route to the goal from which it is nearest. Nothing, if time ran out.
    pub fn tour(
        &mut self,
        route: &[(Spot, Lift)],
        items: &[usize],
        meter: &mut Meter<'_>,
    ) -> Option<Vec<(usize, usize)>> {
        let level = self.scenery.level.clone();
        let (layout, size) = (level.layout(), level.grid().size());
        let keeps_fields = usize::from(size.width) * usize::from(size.height) * items.len() <= MOST_TILES;
        let start = route.first()?.0.0.offset(1, 1);
        self.scenery.with(
            |_| true,
            &|_| true,
            meter,
            |scene, meter| {
                let field_to = |cells: &[Cell]| {
                    Field::to(
                        scene.space,
                        cells.iter().flat_map(|&cell| Spot::around(cell)).map(|spot| (spot, 0, Cost::ZERO)),
                    )
                };
                let mut stops = Vec::new();
                for &item in items {
                    if meter.is_spent() {
                        return None;
                    }
                    let cell = layout.items[item].0;
                    let mut field = field_to(&[cell]);
                    let turn_off = turn_off(route, cell, &mut field, scene, meter);
                    stops.push(Stop { item, cell, turn_off, field: keeps_fields.then_some(field) });
                }
                stops.sort_by_key(|stop| (stop.turn_off, stop.item));
                let mut far: Vec<_> =
                    stops.extract_if(.., |stop| keeps_fields && stop.turn_off.1 > BY_THE_WAY).collect();
                far.sort_by_key(|stop| std::cmp::Reverse(stop.turn_off.1));
                let goals: Vec<_> = layout.all(Kind::Goal).map(|goal| goal.cell).collect();
                stops.push(Stop { item: 0, cell: start, turn_off: (0, Cost::ZERO), field: Some(field_to(&goals)) });
                far.into_iter().for_each(|stop| fit_in(stop, &mut stops, start, scene, meter));
                stops.pop();
                Some(stops.into_iter().map(|stop| (stop.item, stop.turn_off.0)).collect())
            },
        )?
    }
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

/// The last of `stops` is the goal.
fn fit_in(mut new: Stop, stops: &mut Vec<Stop>, start: Cell, scene: &Scene<'_>, meter: &mut Meter<'_>) {
    let before = |stops: &[Stop], place: usize| place.checked_sub(1).map_or(start, |place| stops[place].cell);
    let mut places: Vec<_> = (0..stops.len()).collect();
    places.sort_by_key(|&place| Cost::of(before(stops, place).origin() - new.cell.origin()));
    let mut best = (Cost::NO_WAY, stops.len() - 1);
    for place in places {
        let from = before(stops, place);
        let saved = stops[place].distance_from(from, Cost::NO_WAY, scene, meter);
        let there = new.distance_from(from, best.0 + saved, scene, meter);
        let back = stops[place].distance_from(new.cell, best.0 + saved - there, scene, meter);
        if there + back < best.0 + saved {
            best = (there + back - saved, place);
        }
    }
    stops.insert(best.1, new);
}
