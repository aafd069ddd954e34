//! Generated levels, made in the background ahead of the player.

use std::cell::RefCell;
use std::path::Path;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use time::Date;

use crate::game::kept::Kept;
use crate::generate::{Generated, Generator, Request};
use crate::level::Level;
use crate::platform::tasks::{Task, Urgency, pause};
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

type Maker = for<'a> fn(&'a Order, &'a Signals) -> Pin<Box<dyn Future<Output = Made> + 'a>>;

/// Where generated levels and the date come from.
#[derive(Clone, Copy)]
pub(crate) struct Workshop {
    pub make: Maker,
    pub today: fn() -> Date,
}

impl Workshop {
    pub const REAL: Self = Self { make: |order, signals| Box::pin(generate(order, signals)), today: clock::today };
}

async fn generate(order: &Order, signals: &Signals) -> Made {
    let mut generator = Generator::new(&Request::new(&order.seed, order.difficulty));
    loop {
        let is_in_play = signals.is_in_play.load(Relaxed);
        let mut slice = || generator.advance();
        let outcome = if is_in_play { cores::sparing_one(slice) } else { slice() };
        if let Some(Generated { level, text, .. }) = outcome {
            return Made { level, text };
        }
        signals.percent.store((generator.progress() * 100.0) as u8, Relaxed);
        pause().await;
    }
}

/// Its clones share the levels.
#[derive(Clone)]
pub(crate) struct Supply(Rc<RefCell<Stock>>);

struct Stock {
    make: Maker,
    /// For each leg. Nothing, past the last.
    order: Box<dyn Fn(usize) -> Option<Order>>,
    made: Vec<Made>,
    task: Option<Task<Made>>,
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
            stock.made.push(made);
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
            stock.task = Some(Task::start(Urgency::Spare, async move |_| make(&order, &signals).await));
        }
        if let Some(task) = &stock.task {
            task.set_urgency(if stock.made.len() <= leg && !is_in_play { Urgency::Awaited } else { Urgency::Spare });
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
    use crate::platform::tasks::run_through;

    #[test]
    fn the_real_generator_fills_an_order_during_play() {
        let order = Order { seed: "moss".into(), difficulty: 1 };
        let signals = Signals { is_in_play: true.into(), ..Signals::default() };
        let made = run_through((Workshop::REAL.make)(&order, &signals));
        assert!(signals.percent.load(Relaxed) > 0);
        assert!(made.text.contains("difficulty 1 from the seed: moss"), "{}", made.text);
        assert_eq!(Made::of(made.text).unwrap().level.hash(), made.level.hash());
    }
}
