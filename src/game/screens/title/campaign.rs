//! The campaign as the title holds it: its levels are read ahead, but its save only once something needs it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::base::finding::Report;
use crate::game::pack::Pack;
use crate::pack::{Contents, Source};
use crate::platform::tasks::{Task, Urgency};
use crate::shell::context::Context;
use crate::shell::screen::Go;

#[derive(Clone)]
pub(super) struct Campaign(Rc<Shared>);

struct Shared {
    reading: RefCell<Task<Result<Contents, Report>>>,
    /// With nothing in it, if it has faults.
    opened: OnceCell<Option<Pack>>,
}

impl Campaign {
    pub fn read_ahead() -> Self {
        let reading = Task::start(Urgency::Spare, async |_| Contents::open_in_steps(Source::campaign()).await);
        Self(Rc::new(Shared { reading: RefCell::new(reading), opened: OnceCell::new() }))
    }

    pub fn opened(&self) -> Option<Pack> {
        self.0.opened.get()?.clone()
    }

    /// Waits behind the wipe for as long as it is still being read.
    pub fn then(&self, go: fn(Pack, &mut Context) -> Go) -> Go {
        self.0.reading.borrow().set_urgency(Urgency::Awaited);
        let campaign = self.clone();
        Go::Await(Box::new(move |cx| {
            if let Some(contents) = campaign.0.reading.borrow_mut().take() {
                campaign.0.opened.get_or_init(|| open(contents, cx));
            }
            Some(campaign.0.opened.get()?.clone().map_or(Go::Stay, |pack| go(pack, cx)))
        }))
    }

    /// For a time by which it has long been read.
    pub fn now(&self, cx: &mut Context) -> Option<Pack> {
        let contents = || self.0.reading.borrow_mut().take().unwrap_or_else(|| Contents::open(Source::campaign()));
        self.0.opened.get_or_init(|| open(contents(), cx)).clone()
    }
}

fn open(contents: Result<Contents, Report>, cx: &mut Context) -> Option<Pack> {
    let contents = contents.inspect_err(|report| cx.warn(cx.words.tell(&report.summary()))).ok()?;
    Some(Pack::of_campaign(contents, cx))
}
