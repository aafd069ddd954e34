//! Takes every coin and gem: puts them in an order, and finds out which cannot be had.

use super::actions::Action;
use super::guide::Tour;
use super::meter::Meter;
use super::scout::perform;
use super::search::{Ending, Kit};
use crate::level::{ItemKind, Level};
use crate::sim::Snapshot;

/// How many states an item gets at first. Each new round over the missed ones gives four times more.
const FIRST_PATIENCE: usize = 50_000;
const LAST_PATIENCE: usize = 1_000_000;
/// A new try keeps the route until this many actions before the first thing that it must do otherwise.
const RUN_UP: usize = 50;
/// Where an item is tried next, each time that the search sticks at it though it can be had alone.
const SHIFTS: [isize; 6] = [-1, -3, -9, 24, -48, isize::MAX];

/// The places of the coins and gems among the layout's items.
pub(super) fn collectables(level: &Level) -> impl Iterator<Item = usize> {
    let items = &level.layout().items;
    (0..items.len()).filter(|&item| matches!(items[item].1, ItemKind::Coin | ItemKind::Gem))
}

/// A search to make.
#[derive(Default)]
pub(super) struct Try {
    /// It starts where these actions end.
    pub opening: Vec<Action>,
    pub wanted: Vec<usize>,
    pub patience: Option<usize>,
}

/// How one went.
pub(super) struct Tried {
    pub ending: Ending,
    /// With its opening.
    pub route: Vec<Action>,
    pub collected: usize,
}

/// The item at `stuck` is out of reach, or the one before leads into a trap, or the order is wrong.
struct Inquiry {
    route: Vec<Action>,
    stuck: usize,
    /// The place of the item that is being tried alone.
    suspect: usize,
}

/// Goes round after round over the items, dropping or moving each that the search gets stuck on.
pub(super) struct Collector {
    start: Snapshot,
    /// A route that ignores the items.
    plain: Vec<Action>,
    /// Until it has given `sorted`.
    tour: Option<Tour>,
    /// Each item, with the step of that route from which it is nearest.
    sorted: Vec<(usize, usize)>,
    /// The route to a goal with the most items so far, and how many that is at least.
    pub best: (Vec<Action>, usize),
    /// Those that some round has given up on.
    pub dropped: Vec<usize>,
    order: Vec<usize>,
    /// An item is listed each time that this round moves it.
    moved: Vec<usize>,
    inquiry: Option<Inquiry>,
    patience: usize,
    /// More patience might have done better in this round.
    was_cut_short: bool,
}

impl Collector {
    pub fn new(kit: &Kit, start: &Snapshot, plain: Vec<Action>, wanted: &[usize]) -> Self {
        let (steps, taken) = kit.scouts.with_sim(|sim| {
            sim.restore(start);
            let steps = plain.iter().map(|&action| {
                let seen = kit.scouts.sight(sim, &[]);
                perform(sim, action);
                (seen.spot(), seen.lift)
            });
            (steps.collect::<Vec<_>>(), wanted.iter().filter(|&&item| sim.is_taken(item)).count())
        });
        Self {
            start: start.clone(),
            best: (plain.clone(), taken),
            plain,
            order: Vec::new(),
            tour: (taken < wanted.len()).then(|| Tour::new(&kit.guide, steps, wanted.to_vec())),
            sorted: Vec::new(),
            dropped: Vec::new(),
            moved: Vec::new(),
            inquiry: None,
            patience: FIRST_PATIENCE / 4,
            was_cut_short: true,
        }
    }

    /// Does a step of ordering the items along the plain route. Returns false once they are in order.
    pub fn sort(&mut self, kit: &mut Kit, meter: &mut Meter<'_>) -> bool {
        if let Some(sorted) = self.tour.as_mut().and_then(|tour| tour.advance(&mut kit.guide, meter)) {
            (self.sorted, self.tour) = (sorted, None);
        }
        self.tour.is_some()
    }

    /// Nothing, if another round could do no better.
    pub fn start_round(&mut self) -> Option<Try> {
        self.patience *= 4;
        let is_worth_it = std::mem::take(&mut self.was_cut_short) && self.best.1 < self.sorted.len();
        (self.order, self.moved) = (self.sorted.iter().map(|&(item, _)| item).collect(), Vec::new());
        (is_worth_it && self.patience <= LAST_PATIENCE).then(|| self.try_for(self.order.clone(), &[]))
    }

    fn try_for(&self, wanted: Vec<usize>, opening: &[Action]) -> Try {
        Try { opening: opening.to_vec(), wanted, patience: Some(self.patience) }
    }

    /// What to try next, if anything.
    pub fn after(&mut self, tried: Tried, kit: &Kit) -> Option<Try> {
        self.was_cut_short |= matches!(tried.ending, Ending::Stalled | Ending::OutOfMemory);
        let is_finished = tried.ending == Ending::Finished;
        let inquiry = match self.inquiry.take() {
            None if is_finished || self.order.is_empty() => {
                if is_finished && self.order.len() > self.best.1 {
                    self.best = (tried.route, self.order.len());
                }
                return self.start_round();
            }
            None => Inquiry {
                route: tried.route,
                stuck: tried.collected,
                suspect: tried.collected.min(self.order.len() - 1),
            },
            Some(inquiry) if !is_finished => {
                self.dropped.push(self.order.remove(inquiry.suspect));
                return Some(self.go_on(&inquiry.route, inquiry.suspect, kit));
            }
            Some(inquiry)
                if inquiry.suspect == inquiry.stuck && inquiry.stuck > 0 && self.moves_of(inquiry.stuck) == 0 =>
            {
                Inquiry { suspect: inquiry.stuck - 1, ..inquiry }
            }
            Some(inquiry) => {
                let place = self.shift(inquiry.stuck.min(self.order.len() - 1));
                return Some(self.go_on(&inquiry.route, place, kit));
            }
        };
        let item = self.order[inquiry.suspect];
        let step = self.sorted.iter().find(|known| known.0 == item).map_or(0, |known| known.1);
        let alone = self.try_for(vec![item], &self.plain[..self.last_footing(&self.plain[..step], kit)]);
        self.inquiry = Some(inquiry);
        Some(alone)
    }

    fn moves_of(&self, place: usize) -> usize {
        self.moved.iter().filter(|&&moved| moved == self.order[place]).count()
    }

    /// Moves an item, or drops it if it has been everywhere. Returns the first place that has changed.
    fn shift(&mut self, place: usize) -> usize {
        let (shift, item) = (SHIFTS.get(self.moves_of(place)), self.order.remove(place));
        let Some(&shift) = shift else {
            self.dropped.push(item);
            return place;
        };
        let to = place.saturating_add_signed(shift).min(self.order.len());
        self.order.insert(to, item);
        self.moved.push(item);
        to.min(place)
    }

    /// Tries the order as it is now, from a good while before the route took the last item ahead of `place`.
    fn go_on(&self, route: &[Action], place: usize, kit: &Kit) -> Try {
        let steps = kit.scouts.with_sim(|sim| {
            sim.restore(&self.start);
            let is_short = |&&action: &&Action| {
                perform(sim, action);
                !self.order[..place].iter().rev().all(|&item| sim.is_taken(item))
            };
            route.iter().take_while(is_short).count()
        });
        self.try_for(self.order.clone(), &route[..self.last_footing(&route[..steps], kit)])
    }

    /// The last step that leaves a run-up before the end of a route, and after which the hero stands in no hurry.
    fn last_footing(&self, route: &[Action], kit: &Kit) -> usize {
        kit.scouts.with_sim(|sim| {
            sim.restore(&self.start);
            (1..).zip(&route[..route.len().saturating_sub(RUN_UP)]).fold(0, |last, (steps, &action)| {
                perform(sim, action);
                if sim.hero().grounded && sim.surroundings().lateness.is_none() { steps } else { last }
            })
        })
    }
}
