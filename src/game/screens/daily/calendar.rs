//! Four weeks of daily runs.

use time::Date;

use crate::picture::{Canvas, Colour, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;
use crate::store::History;

const AREA: Rect = Rect::new(4, 92, 101, 70);
const FIRST_CELL: Rect = Rect::new(9, 106, 13, 13);
const WEEK: i32 = 7;
const DAYS: i32 = 4 * WEEK;

pub(super) struct Calendar {
    pub today: Date,
    pub chosen: Date,
}

impl Calendar {
    /// Its pages go back from the present week, and the one with the chosen day shows.
    fn days(&self) -> impl Iterator<Item = (Date, Rect)> {
        let sunday = self.today.to_julian_day() + WEEK - 1 - i32::from(self.today.weekday().number_days_from_monday());
        let first = sunday + 1 - ((sunday - self.chosen.to_julian_day()) / DAYS + 1) * DAYS;
        let cell = |day: i32| FIRST_CELL.moved(day % WEEK * FIRST_CELL.width, day / WEEK * FIRST_CELL.height);
        (0..DAYS).filter_map(move |day| Some((Date::from_julian_day(first + day).ok()?, cell(day))))
    }

    pub fn day_at(&self, point: Point) -> Option<Date> {
        self.days().find(|(_, cell)| cell.contains(point)).map(|(date, _)| date)
    }

    pub fn draw(&self, history: &History, cx: &Context, canvas: &mut Canvas) {
        ui::panel(canvas, AREA);
        for (column, name) in (0..WEEK).zip(cx.words.say("daily-weekdays").split(' ')) {
            let top = Point::new(FIRST_CELL.centre().x + column * FIRST_CELL.width, AREA.y + 3);
            canvas.text(top, name, Style::small(Colour::LILAC).centred());
        }
        for (date, cell) in self.days() {
            let (ground, ink) = match history.day(date) {
                Some(day) if day.on_time => (Colour::GOLD, Colour::INK),
                Some(_) => (Colour::LILAC, Colour::INK),
                None if date > self.today => (Colour::NIGHT, Colour::SLATE),
                None => (Colour::DUSK, Colour::LILAC),
            };
            let face = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
            canvas.fill(face, ground);
            if date == self.chosen {
                canvas.outline(face.grown(1), Colour::WHITE);
            }
            canvas.text(Point::new(face.centre().x, face.y), &date.day().to_string(), Style::small(ink).centred());
        }
    }
}
