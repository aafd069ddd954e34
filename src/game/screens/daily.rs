//! The daily run's screen: a day's three levels, its best time, and the calendar of the days before.

mod calendar;

use serde_json::json;
use time::Date;

use super::keep::Keep;
use super::long_run::LongRun;
use super::look::{self, Badge, Emblem, NO_TIME};
use super::preview::Preview;
use crate::game::kept::Kept;
use crate::game::modes::{DailyRun, Mode, Workshop};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, SCREEN, Style};
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row};
use crate::sound::{Effect, Music};
use crate::store::History;
use calendar::Calendar;

const ROWS: [&str; 4] = ["hint-play", "run-copy", "keep-title", "menu-back"];
const FIRST_LEVEL: Point = Point::new(4, 20);
const LEVEL_PITCH: i32 = 105;
const RESULT: Rect = Rect::new(109, 92, 101, 70);
const MENU: Rect = Rect::new(214, 92, 101, 70);

pub(super) struct Daily {
    workshop: Workshop,
    history: Kept<History>,
    today: Date,
    run: DailyRun,
    previews: [Preview; DailyRun::DIFFICULTIES.len()],
    menu: Menu,
}

impl Daily {
    pub fn new(workshop: Workshop, history: Kept<History>, cx: &mut Context) -> Self {
        let today = (workshop.today)();
        let run = DailyRun::new(today, workshop, history.clone(), cx);
        Self { workshop, history, today, run, previews: Default::default(), menu: Menu::default() }
    }

    fn choose(&mut self, date: Date, cx: &mut Context) {
        self.run = DailyRun::new(date, self.workshop, self.history.clone(), cx);
        self.previews = Default::default();
    }

    fn calendar(&self) -> Calendar {
        Calendar { today: self.today, chosen: self.run.date }
    }

    fn draw_level(&self, leg: usize, cx: &Context, canvas: &mut Canvas) {
        let time = self.run.best().and_then(|best| best.times.get(leg).copied());
        let (text, colour) = time.map_or((NO_TIME.to_owned(), Colour::VIOLET), |time| (time.to_string(), Colour::MIST));
        let corner = FIRST_LEVEL.offset(leg as i32 * LEVEL_PITCH, 0);
        self.previews[leg].draw(corner, DailyRun::DIFFICULTIES[leg], (&text, Style::large(colour)), cx, canvas);
    }

    fn draw_result(&self, cx: &Context, canvas: &mut Canvas) {
        ui::panel(canvas, RESULT);
        let top = Point::new(RESULT.centre().x, RESULT.y + 4);
        canvas.text(top, &self.run.date.to_string(), Style::large(Colour::WHITE).centred());
        canvas.icon(RESULT.corner().offset(4, 5), Icon::Left);
        if self.run.date < self.today {
            canvas.icon(RESULT.corner().offset(RESULT.width - 12, 5), Icon::Right);
        }
        look::rule(canvas, RESULT, top.y + 13);
        let Some(best) = self.run.best() else {
            look::emblem(cx, canvas, top.offset(0, 33), Emblem::Calendar);
            let id = if self.run.date == self.today { "daily-waiting" } else { "daily-missed" };
            canvas.text(top.offset(0, 51), &cx.words.say(id), Style::small(Colour::LILAC).centred());
            return;
        };
        canvas.text(top.offset(0, 19), &best.total().to_string(), Style::large(Colour::GOLD).doubled().centred());
        let width = ui::counter(
            canvas,
            top.offset(-12, 46),
            Icon::Skull,
            &format!(" {}", best.deaths),
            Style::large(Colour::MIST),
        );
        if best.assisted {
            canvas.icon(top.offset(width - 4, 47), Icon::Feather);
        }
    }
}

impl Screen for Daily {
    fn update(&mut self, cx: &mut Context) -> Go {
        let today = (self.workshop.today)();
        if std::mem::replace(&mut self.today, today) != today {
            self.choose(today, cx);
        }
        self.run.supply.tend(0, false, cx);
        self.previews.iter_mut().enumerate().for_each(|(leg, preview)| preview.follow(&self.run.supply, leg));
        let beside = |step: i32| if step < 0 { self.run.date.previous_day() } else { self.run.date.next_day() };
        let mut wanted = cx.input.clicked().and_then(|point| {
            let on_arrows = Rect { height: 16, ..RESULT }.contains(point);
            if on_arrows { beside(point.x - RESULT.centre().x) } else { self.calendar().day_at(point) }
        });
        match self.menu.update(cx, ROWS.len()) {
            Some(Choice::Picked(0)) => return Go::push(LongRun::new(self.run.clone(), cx)),
            Some(Choice::Picked(1)) => match self.run.best() {
                Some(best) => self.run.copy_boast(&best, cx),
                None => cx.notify(cx.words.say("daily-nothing-to-copy")),
            },
            Some(Choice::Picked(2)) if self.run.supply.count() == 0 => cx.notify(cx.words.say("run-making")),
            Some(Choice::Picked(2)) => return Go::push(Keep::new(&self.run.supply, DailyRun::DIFFICULTIES.len())),
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            Some(Choice::Nudged(_, step)) => wanted = beside(step),
            None => {}
        }
        if let Some(date) = wanted.filter(|&date| date <= today && date != self.run.date) {
            cx.play(Effect::MenuMove);
            self.choose(date, cx);
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, history) = (&mut frame.canvas, self.history.get());
        look::stage(cx, canvas, &cx.words.say("challenge-daily"));
        let (streak, corner) = (history.streak(self.today), Point::new(SCREEN.width - 6, 2));
        let longest = cx.words.fill("daily-longest", &[("days", &history.longest_streak())]);
        let taken = canvas.text(corner, &longest, Style::small(Colour::LILAC).right_aligned());
        let text = cx.words.fill("daily-streak", &[("days", &streak)]);
        look::mark(
            cx,
            canvas,
            corner.offset(-taken - 23 - Font::Small.width(&text), 0),
            Badge::Streak,
            streak > 0,
            &text,
        );
        if frame.is_covered {
            return;
        }
        (0..DailyRun::DIFFICULTIES.len()).for_each(|leg| self.draw_level(leg, cx, canvas));
        self.calendar().draw(&history, cx, canvas);
        self.draw_result(cx, canvas);
        ui::panel(canvas, MENU);
        let rows = ROWS.map(|id| Row::plain(cx.words.say(id)));
        self.menu.draw(cx, canvas, Rect::around(MENU.centre(), MENU.width - 2, Menu::height(ROWS.len())), &rows);
        canvas.text(Point::new(5, 166), &cx.words.say("daily-when"), Style::small(Colour::MIST).outlined());
        ui::menu_hints(canvas, cx, "hint-select", "hint-back");
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        json!({
            "screen": "daily", "selected": ROWS[self.menu.selected], "date": self.run.date.to_string(),
            "made": self.run.supply.count(), "streak": self.history.get().streak(self.today), "best": self.run.best(),
        })
    }
}
