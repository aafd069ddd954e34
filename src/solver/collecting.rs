//! Takes every coin and gem: puts them in an order, and finds out which cannot be had.

use std::collections::VecDeque;

use super::actions::HOLD;
use super::meter::Meter;
use super::search::{Ending, Searcher};
use super::space::Spot;
use crate::level::{Grid, ItemKind, Level};
use crate::sim::{Buttons, Sim};

/// How many states an item gets at first. Each new round over the missed ones gives four times more.
const FIRST_PATIENCE: usize = 40_000;
const LAST_PATIENCE: usize = 4_000_000;

/// The places of the coins and gems among the layout's items.
pub(super) fn collectables(level: &Level) -> impl Iterator<Item = usize> {
    let items = &level.layout().items;
    (0..items.len()).filter(|&item| matches!(items[item].1, ItemKind::Coin | ItemKind::Gem))
}

/// The route to a goal with the most of `wanted` that the budget allows. `plain` ignores them.
pub(super) fn collect(
    searcher: &mut Searcher<'_>,
    mut wanted: Vec<usize>,
    plain: Vec<Buttons>,
    meter: &mut Meter<'_>,
) -> Vec<Buttons> {
    if wanted.is_empty() {
        return plain;
    }
    let mut most = sort_along(&plain, &mut wanted, searcher);
    let mut best = plain;
    let mut patience = FIRST_PATIENCE;
    while most < wanted.len() && patience <= LAST_PATIENCE && !meter.is_spent() {
        let mut round = Round { order: wanted.clone(), moved: Vec::new(), patience, was_cut_short: false };
        if let Some(route) = round.play(searcher, meter).filter(|_| round.order.len() > most) {
            (best, most) = (route, round.order.len());
        }
        if !round.was_cut_short {
            break;
        }
        patience *= 4;
    }
    best
}

/// One pass, which drops or moves each item that the search gets stuck on.
struct Round {
    order: Vec<usize>,
    /// An item is listed each time that it is moved to an earlier place.
    moved: Vec<usize>,
    patience: usize,
    /// More patience might have done better.
    was_cut_short: bool,
}

impl Round {
    fn play(&mut self, searcher: &mut Searcher<'_>, meter: &mut Meter<'_>) -> Option<Vec<Buttons>> {
        loop {
            let attempt = searcher.run(&self.order, Some(self.patience), meter);
            self.was_cut_short |= attempt.ending == Ending::Stalled;
            match attempt.ending {
                Ending::Finished => return Some(attempt.route),
                _ if self.order.is_empty() || meter.is_spent() => return None,
                _ => self.get_past(attempt.collected, searcher, meter),
            }
        }
    }

    /// The item at `stuck` is out of reach, or the one before leads into a trap, or the order is wrong.
    fn get_past(&mut self, stuck: usize, searcher: &mut Searcher<'_>, meter: &mut Meter<'_>) {
        let last = stuck.min(self.order.len() - 1);
        let hopeless = (stuck.saturating_sub(1)..=last).rev().find(|&place| {
            let ending = searcher.run(&self.order[place..=place], Some(self.patience), meter).ending;
            self.was_cut_short |= ending == Ending::Stalled;
            ending != Ending::Finished
        });
        let item = self.order.remove(hopeless.unwrap_or(last));
        let moves = self.moved.iter().filter(|&&moved| moved == item).count() as u32;
        if hopeless.is_none() && last > 0 && moves < 4 {
            self.order.insert(last.saturating_sub(3usize.pow(moves)), item);
            self.moved.push(item);
        }
    }
}

/// Orders items by when the route passes nearest to them, so that none is left behind a one-way drop.
/// Returns how many of them the route takes as it is.
fn sort_along(route: &[Buttons], items: &mut [usize], searcher: &Searcher<'_>) -> usize {
    let (level, space) = (searcher.level, searcher.space);
    let mut sim = Sim::new(level);
    let mut waiting = VecDeque::new();
    for buttons in route.iter().flat_map(|&buttons| std::iter::repeat_n(buttons, HOLD.0 as usize)) {
        sim.step(buttons);
        waiting.push_back((Spot::of(sim.hero().hitbox), sim.ticks(), 0u32));
    }
    let mut nearest = Grid::filled(level.grid().size(), None);
    // What lies behind a door belongs to the route on that side, if the route goes there at all.
    let mut at_doors = VecDeque::new();
    for through_doors in [false, true] {
        while let Some((spot, tick, distance)) = waiting.pop_front() {
            if nearest.get(spot.0) != Some(None) {
                continue;
            }
            if space.admits(spot, |_| through_doors) {
                nearest.set(spot.0, Some((tick, distance)));
                waiting.extend(spot.neighbours().map(|next| (next, tick, distance + 1)));
            } else if space.admits(spot, |_| true) {
                at_doors.push_back((spot, tick, distance));
            }
        }
        waiting = std::mem::take(&mut at_doors);
    }
    items.sort_by_key(|&item| {
        Spot::around(level.layout().items[item].0).into_iter().filter_map(|spot| nearest.get(spot.0).flatten()).min()
    });
    items.iter().filter(|&&item| sim.is_taken(item)).count()
}
