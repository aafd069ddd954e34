//! The daily run: three levels that follow from a date.

use std::path::PathBuf;

use time::Date;

use super::supply::Order;
use super::{Mode, Supply, Workshop};
use crate::base::finding::Report;
use crate::game::kept::Kept;
use crate::level::Level;
use crate::shell::context::Context;
use crate::store::{History, Splits};

#[derive(Clone)]
pub(crate) struct DailyRun {
    pub date: Date,
    pub supply: Supply,
    history: Kept<History>,
    /// When the day was chosen, so that midnight does not spoil a run.
    is_today: bool,
}

impl DailyRun {
    pub const DIFFICULTIES: [u8; 3] = [3, 5, 6];

    pub fn history(cx: &mut Context) -> Kept<History> {
        Kept::open(cx.home.join("saves").join("daily.toml"), cx)
    }

    pub fn new(date: Date, workshop: Workshop, history: Kept<History>, cx: &mut Context) -> Self {
        let order = move |leg: usize| {
            Some(Order { difficulty: *Self::DIFFICULTIES.get(leg)?, seed: format!("daily/{date}/{}", leg + 1) })
        };
        let store = Kept::open(cx.home.join("daily").join(format!("{date}.toml")), cx);
        let supply = Supply::new(workshop, order).stored_in(store);
        Self { date, supply, history, is_today: date == (workshop.today)() }
    }
}

impl Mode for DailyRun {
    fn title(&self, cx: &Context) -> String {
        cx.words.fill("daily-title", &[("date", &self.date.to_string())])
    }

    fn length(&self) -> Option<usize> {
        Some(Self::DIFFICULTIES.len())
    }

    fn lives(&self) -> Option<u32> {
        None
    }

    fn level(&self, leg: usize) -> Option<Result<Level, Report>> {
        Some(Ok(self.supply.get(leg)?.level))
    }

    fn level_title(&self, leg: usize, cx: &Context) -> String {
        self.supply.get(leg).map(|made| made.title(cx)).unwrap_or_default()
    }

    fn level_file(&self, leg: usize) -> String {
        format!("daily/{}/{}", self.date, leg + 1)
    }

    fn best(&self) -> Option<Splits> {
        self.history.get().day(self.date).map(|day| day.best.clone())
    }

    fn keep(&self, splits: &Splits, cx: &mut Context) -> bool {
        self.history.change(cx, |history| {
            let is_best = splits.beats(history.day(self.date).map(|day| &day.best));
            let day = history.days.entry(self.date.to_string()).or_default();
            day.on_time |= self.is_today;
            if is_best {
                day.best = splits.clone();
            }
            is_best
        })
    }

    fn replay_path(&self, cx: &Context) -> PathBuf {
        cx.home.join("runs").join("daily").join(format!("{}.replay", self.date))
    }

    fn supply(&self) -> Option<&Supply> {
        Some(&self.supply)
    }

    fn boast(&self, run: &Splits, cx: &Context) -> Option<String> {
        let streak = self.history.get().streak_up_to(self.date);
        let times = run.times.iter().map(ToString::to_string).collect::<Vec<_>>().join(" + ");
        Some(cx.words.fill(
            "daily-boast",
            &[
                ("date", &self.date.to_string()),
                ("time", &run.total()),
                ("times", &times),
                ("deaths", &run.deaths),
                ("streak", &streak),
                ("assisted", &u8::from(run.assisted)),
            ],
        ))
    }
}
