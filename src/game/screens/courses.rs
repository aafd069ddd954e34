//! The long runs of a pack, each with its best splits.

use serde_json::json;

use super::long_run::LongRun;
use super::look::{self, Emblem, NO_TIME};
use super::splits::SplitsTable;
use crate::game::modes::{CourseRun, Mode, course_title};
use crate::game::pack::Pack;
use crate::pack::Course;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row, Value};
use crate::sound::{Effect, Music};

const LIST: Rect = Rect::new(4, 20, 144, 142);
const DETAILS: Rect = Rect::new(152, 20, 164, 142);
const TABLE: Rect = Rect::new(156, 59, 156, 99);

pub(super) struct Courses {
    pack: Pack,
    courses: Vec<Course>,
    menu: Menu,
    table: SplitsTable,
}

fn table_for(pack: &Pack, course: Course) -> SplitsTable {
    SplitsTable::new(TABLE, course.levels(pack.manifest()).len())
}

impl Courses {
    /// It opens on `first`, if the pack has that.
    pub fn new(pack: Pack, first: Course) -> Self {
        let mut courses = Course::all_in(pack.manifest());
        if courses.is_empty() {
            courses.push(Course::Everything);
        }
        let row = courses.iter().position(|&course| course == first).unwrap_or(0);
        Self { table: table_for(&pack, courses[row]), pack, courses, menu: Menu::at(row) }
    }

    fn chosen(&self) -> Course {
        self.courses[self.menu.selected]
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let (course, mode) = (self.chosen(), CourseRun::new(&self.pack, self.chosen()));
        let (best, length) = (mode.best(), mode.length().unwrap_or(0));
        ui::panel(canvas, DETAILS);
        let emblem = match course {
            Course::World(_) => Emblem::Flag,
            Course::Game | Course::Everything => Emblem::Cup,
            Course::Bosses => Emblem::Boss,
            Course::OneLife => Emblem::Heart,
        };
        look::emblem(cx, canvas, DETAILS.corner().offset(22, 20), emblem);
        let (pen, end) = (DETAILS.corner().offset(44, 2), Point::new(DETAILS.right() - 6, DETAILS.y + 24));
        let (record, colour) = match &best {
            Some(best) if best.times.len() < length => (format!("{}/{length}", best.times.len()), Colour::WHITE),
            Some(best) => (best.total().to_string(), Colour::GOLD),
            None => (NO_TIME.to_owned(), Colour::VIOLET),
        };
        canvas.text(pen, &record, Style::large(colour).doubled());
        let levels = cx.words.fill("course-levels", &[("count", &length)]);
        canvas.text(Point::new(pen.x, end.y), &levels, Style::small(Colour::LILAC));
        if let Some(best) = &best {
            let width = canvas.text(end, &best.deaths.to_string(), Style::large(Colour::MIST).right_aligned());
            canvas.icon(end.offset(-width - 11, 1), Icon::Skull);
            if best.assisted {
                canvas.icon(end.offset(-width - 24, 1), Icon::Feather);
            }
        }
        if self.pack.may_run(course, cx) {
            return self.table.draw(&mode, &best.unwrap_or_default(), None, cx, canvas);
        }
        canvas.fill(TABLE, Colour::INK);
        canvas.icon(TABLE.centre().offset(-4, -30), Icon::Padlock);
        let (top, width) = (TABLE.centre().offset(0, -16), TABLE.width - 16);
        let height = canvas.paragraph(top, width, &cx.words.say("course-locked"), Style::small(Colour::PINK).centred());
        let advice = cx.words.say("challenge-locked");
        canvas.paragraph(top.offset(0, height + 4), width, &advice, Style::small(Colour::LILAC).centred());
    }
}

impl Screen for Courses {
    fn update(&mut self, cx: &mut Context) -> Go {
        let (before, choice) = (self.chosen(), self.menu.update(cx, self.courses.len()));
        if self.chosen() != before {
            self.table = table_for(&self.pack, self.chosen());
        }
        self.table.follow_mouse(cx);
        match choice {
            Some(Choice::Picked(_)) if self.pack.may_run(self.chosen(), cx) => {
                return Go::push(LongRun::new(CourseRun::new(&self.pack, self.chosen()), cx));
            }
            Some(Choice::Picked(_)) => cx.play(Effect::Wrong),
            Some(Choice::Nudged(_, step)) => self.table.turn(step, cx),
            Some(Choice::Cancelled) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, pack) = (&mut frame.canvas, &self.pack);
        look::stage(cx, canvas, &cx.words.say("challenge-courses"));
        ui::panel(canvas, LIST);
        let row = |&course: &Course| Row { label: course_title(pack, course, cx), value: Value::Custom };
        let rows: Vec<_> = self.courses.iter().map(row).collect();
        for (row, place) in self.menu.draw(cx, canvas, Rect::new(LIST.x + 4, LIST.y + 6, LIST.width - 8, 130), &rows) {
            let (course, corner) = (self.courses[row], Point::new(place.right() - 10, place.y + 2));
            if !pack.may_run(course, cx) {
                canvas.icon(corner, Icon::Padlock);
            } else if pack
                .best_splits(course)
                .is_some_and(|best| best.times.len() == course.levels(pack.manifest()).len())
            {
                canvas.icon(corner, Icon::Tick);
            }
        }
        self.draw_details(cx, canvas);
        let about = if let Course::World(_) = self.chosen() { "world".to_owned() } else { self.chosen().name() };
        let about = Font::Small.shortened(&cx.words.say(&format!("course-{about}-about")), 200);
        canvas.text(Point::new(5, 166), &about, Style::small(Colour::WHITE).outlined());
        ui::menu_hints(canvas, cx, "hint-play", "hint-back");
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "courses", "selected": self.chosen().name(), "best": self.pack.best_splits(self.chosen()) })
    }
}
