//! Generated levels, made in the background ahead of the player.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use time::Date;

use crate::game::kept::Kept;
use crate::generate::{Generated, Generator, Request};
use crate::level::Level;
use crate::platform::tasks::Task;
use crate::platform::{clock, cores};
use crate::shell::context::Context;
use crate::shell::title::title;
use crate::store::DailyLevels;

/// How many levels past the one in play are made. Those that were quick make up for one that is slow.
const AHEAD: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub seed: String,
    pub difficulty: u8,
}

#[derive(Clone)]
pub(crate) struct Made {
    pub level: Level,
    pub text: String,
}

impl Made {
    pub fn of(text: String) -> Option<Self> {
        Some(Self { level: Level::parse(&text).ok()?, text })
    }

    pub fn title(&self, cx: &Context) -> String {
        title(Some(self.level.header()), Path::new(""), cx.words.language, &Default::default())
    }
}

/// What the game and the work in the background tell each other.
#[derive(Default)]
pub(crate) struct Signals {
    /// The game needs a core to itself.
    is_in_play: AtomicBool,
    percent: AtomicU8,
}

/// Gives nothing only once the level is no longer wanted.
type Maker = fn(&Order, &Signals, &dyn Fn() -> bool) -> Option<Made>;

/// Where generated levels and the date come from.
#[derive(Clone, Copy)]
pub(crate) struct Workshop {
    pub make: Maker,
    pub today: fn() -> Date,
}

impl Workshop {
    pub const REAL: Self = Self { make: generate, today: clock::today };
}

fn generate(order: &Order, signals: &Signals, is_wanted: &dyn Fn() -> bool) -> Option<Made> {
    let mut generator = Generator::new(&Request::new(&order.seed, order.difficulty));
    while is_wanted() {
        let is_in_play = signals.is_in_play.load(Relaxed);
        let mut slice = || generator.advance();
        let outcome = if is_in_play { cores::sparing_one(slice) } else { slice() };
        if let Some(Generated { level, text, .. }) = outcome {
            return Some(Made { level, text });
        }
        signals.percent.store((generator.progress() * 100.0) as u8, Relaxed);
    }
    None
}

/// Its clones share the levels.
#[derive(Clone)]
pub(crate) struct Supply(Rc<RefCell<Stock>>);

struct Stock {
    make: Maker,
    /// For each leg. Nothing, past the last.
    order: Box<dyn Fn(usize) -> Option<Order>>,
    made: Vec<Made>,
    task: Option<Task<Option<Made>>>,
    signals: Arc<Signals>,
    /// Takes each level as it is made.
    store: Option<Kept<DailyLevels>>,
}

impl Supply {
    pub fn new(workshop: Workshop, order: impl Fn(usize) -> Option<Order> + 'static) -> Self {
        let (make, order, signals) = (workshop.make, Box::new(order), Arc::default());
        Self(Rc::new(RefCell::new(Stock { make, order, made: Vec::new(), task: None, signals, store: None })))
    }

    /// Starts with the levels that a file holds, and keeps them there.
    pub fn stored_in(self, store: Kept<DailyLevels>) -> Self {
        self.0.borrow_mut().made = store.get().levels.iter().cloned().map_while(Made::of).collect();
        self.0.borrow_mut().store = Some(store);
        self
    }

    /// Call once a tick, with the leg that the player has reached. It never waits.
    pub fn tend(&self, leg: usize, is_in_play: bool, cx: &mut Context) {
        let stock = &mut *self.0.borrow_mut();
        stock.signals.is_in_play.store(is_in_play, Relaxed);
        if let Some(made) = stock.task.as_mut().and_then(Task::take) {
            stock.made.extend(made);
            stock.task = None;
            if let Some(store) = &stock.store {
                let texts = stock.made.iter().map(|made| made.text.clone());
                // Another running game may be further on.
                store.change(cx, |day| {
                    day.levels = texts.chain(day.levels.iter().skip(stock.made.len()).cloned()).collect()
                });
            }
        }
        if stock.task.is_none()
            && stock.made.len() <= leg + AHEAD
            && let Some(order) = (stock.order)(stock.made.len())
        {
            let (make, signals) = (stock.make, Arc::clone(&stock.signals));
            signals.percent.store(0, Relaxed);
            stock.task = Some(Task::start(move |is_wanted| make(&order, &signals, is_wanted)));
        }
    }

    pub fn get(&self, leg: usize) -> Option<Made> {
        self.0.borrow().made.get(leg).cloned()
    }

    /// How many are made.
    pub fn count(&self) -> usize {
        self.0.borrow().made.len()
    }

    /// Of the one that is being made.
    pub fn percent(&self) -> u8 {
        self.0.borrow().signals.percent.load(Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_generator_fills_an_order_during_play_and_stops_when_it_is_not_wanted() {
        let order = Order { seed: "moss".into(), difficulty: 1 };
        let signals = Signals { is_in_play: true.into(), ..Signals::default() };
        assert!(generate(&order, &signals, &|| signals.percent.load(Relaxed) == 0).is_none());
        let made = generate(&order, &signals, &|| true).unwrap();
        assert!(made.text.contains("difficulty 1 from the seed: moss"), "{}", made.text);
        assert_eq!(Made::of(made.text).unwrap().level.hash(), made.level.hash());
    }
}
