//! The levels of time attack, a world at a time, with their medals and marks.

use serde_json::json;

use super::Trial;
use crate::game::modes::course_title;
use crate::game::pack::Pack;
use crate::game::screens::look::{self, BADGE_SIDE, Badge, LINE, NO_TIME};
use crate::game::screens::{journey, tallies};
use crate::pack::{Access, Course};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, SCREEN, Style};
use crate::replay::Medal;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row, Value};
use crate::sound::{Effect, Music};

const LEVELS: Rect = Rect::new(4, 20, 180, 142);
const ROWS: Rect = Rect::new(8, 38, 170, 121);
/// For the worlds before and after.
const ARROWS: [(Rect, i32, Icon); 2] =
    [(Rect::new(6, 21, 16, 14), -1, Icon::Left), (Rect::new(166, 21, 16, 14), 1, Icon::Right)];
const DETAILS: Rect = Rect::new(188, 20, 128, 142);
const PICTURE: Rect = Rect::new(190, 22, 124, 46);

pub(crate) struct TrialList {
    pack: Pack,
    /// The entries that show, for each world that has any.
    pages: Vec<Vec<usize>>,
    page: usize,
    menu: Menu,
    /// With the entry that it is of. A level with faults has none.
    picture: (usize, Option<Canvas>),
}

impl TrialList {
    pub fn new(pack: Pack, cx: &Context) -> Self {
        let entries = pack.entries();
        let shows = |&index: &usize| pack.access(index) != Access::Hidden || pack.may_race(index, cx);
        let shown: Vec<_> = (0..entries.len()).filter(shows).collect();
        let pages: Vec<_> =
            shown.chunk_by(|&one, &next| entries[one].world == entries[next].world).map(<[usize]>::to_vec).collect();
        let place_in = |(page, rows): (usize, &Vec<usize>)| {
            Some((page, rows.iter().position(|&index| index == pack.last_played())?))
        };
        let (page, row) = pages.iter().enumerate().find_map(place_in).unwrap_or_default();
        let mut list = Self { pack, pages, page, menu: Menu::at(row), picture: (usize::MAX, None) };
        list.look_at_chosen(cx);
        list
    }

    fn chosen(&self) -> usize {
        self.pages[self.page][self.menu.selected]
    }

    /// The level whose medals are wanted next, starting with those in sight.
    fn without_medal_times(&self) -> Option<usize> {
        let timed = self.pages.iter().flatten().filter(|&&index| self.pack.marks(index).best.is_some());
        let mut wanted = [self.chosen()].into_iter().chain(self.pages[self.page].iter().chain(timed).copied());
        wanted.find(|&index| self.pack.known_medal_times(index).is_none())
    }

    /// Reads one level at most.
    fn look_at_chosen(&mut self, cx: &Context) {
        let (pack, chosen) = (&self.pack, self.chosen());
        if self.picture.0 != chosen {
            let level = pack.may_race(chosen, cx).then(|| pack.level(chosen).ok()).flatten();
            self.picture =
                (chosen, level.map(|level| look::postcard(&level, &pack.art(), PICTURE.width, PICTURE.height)));
        } else if let Some(index) = self.without_medal_times() {
            pack.ask_for_medal_times(index, || pack.level(index).ok());
        }
    }

    fn medal(&self, index: usize) -> Option<Medal> {
        self.pack.known_medal_times(index)??.earned_by(self.pack.marks(index).best?)
    }

    /// How many levels have a medal as their best.
    fn count(&self, medal: Medal) -> usize {
        self.pages.iter().flatten().filter(|&&index| self.medal(index) == Some(medal)).count()
    }

    fn turn_page(&mut self, step: i32, cx: &mut Context) {
        self.page = (self.page as i32 + step).rem_euclid(self.pages.len() as i32) as usize;
        self.menu.selected = self.menu.selected.min(self.pages[self.page].len() - 1);
        cx.play(Effect::MenuMove);
    }

    fn enter(&self, cx: &mut Context) -> Go {
        if !self.pack.may_race(self.chosen(), cx) {
            cx.play(Effect::Wrong);
            return Go::Stay;
        }
        Trial::enter(&self.pack, self.chosen(), None, cx)
    }

    fn draw_levels(&self, cx: &Context, canvas: &mut Canvas) {
        let (pack, levels) = (&self.pack, &self.pages[self.page]);
        ui::panel(canvas, LEVELS);
        let heading = match pack.manifest().worlds.len() {
            1 => pack.say(&pack.manifest().title, cx).to_owned(),
            _ => course_title(pack, Course::World(pack.entries()[levels[0]].world), cx),
        };
        let heading = Font::Large.shortened(&heading, LEVELS.width - 40);
        canvas.text(Point::new(LEVELS.centre().x, LEVELS.y + 3), &heading, Style::large(Colour::WHITE).centred());
        for (area, _, icon) in ARROWS.into_iter().filter(|_| self.pages.len() > 1) {
            canvas.icon(area.corner().offset(4, 3), icon);
        }
        look::rule(canvas, LEVELS, ROWS.y - 3);
        let label = |index| Font::Large.shortened(&pack.title_of(index, cx), ROWS.width - 50);
        let rows: Vec<_> = levels.iter().map(|&index| Row { label: label(index), value: Value::Custom }).collect();
        for (row, place) in self.menu.draw(cx, canvas, ROWS, &rows) {
            let (index, slot) =
                (levels[row], |back: i32| Point::new(place.right() - back * (BADGE_SIDE + 2), place.y + 1));
            if !pack.may_race(index, cx) {
                canvas.icon(slot(1).offset(1, 1), Icon::Padlock);
                continue;
            }
            if pack.known_medal_times(index) != Some(None) {
                look::small_medal(cx, canvas, slot(1), self.medal(index));
            }
            look::badge(cx, canvas, slot(2), Badge::NoDeaths, pack.marks(index).no_deaths);
            if pack.entries()[index].level.coins > 0 {
                look::badge(cx, canvas, slot(3), Badge::AllCoins, pack.marks(index).all_coins);
            }
        }
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let (pack, index) = (&self.pack, self.chosen());
        let (marks, room) = (pack.marks(index), DETAILS.grown(-5));
        let say = |canvas: &mut Canvas, y, text: &str, colour| {
            canvas.paragraph(Point::new(room.centre().x, y), room.width, text, Style::small(colour).centred());
        };
        ui::panel(canvas, DETAILS);
        canvas.fill(PICTURE, Colour::INK);
        if !pack.may_race(index, cx) {
            canvas.icon(PICTURE.centre().offset(-4, -4), Icon::Padlock);
            say(canvas, PICTURE.bottom() + 10, &tallies::what_opens(pack, index, cx), Colour::PINK);
            return say(canvas, PICTURE.bottom() + 44, &cx.words.say("challenge-locked"), Colour::LILAC);
        }
        self.picture.1.iter().for_each(|picture| canvas.paste(picture, picture.area(), PICTURE));
        let best = marks.best.map_or_else(|| NO_TIME.to_owned(), |best| best.to_string());
        let line = Point::new(room.x + 2, PICTURE.bottom() + 3);
        canvas.text(line, &cx.words.say("trial-best"), Style::small(Colour::LILAC));
        canvas.text(Point::new(room.right() - 2, line.y), &best, Style::large(Colour::GOLD).right_aligned());
        let ladder = Rect::new(room.x, line.y + 15, room.width, 4 * LINE);
        match pack.known_medal_times(index) {
            Some(Some(times)) => look::ladder(cx, canvas, ladder, times, marks.best),
            Some(None) => say(canvas, ladder.y + 12, &cx.words.say("trial-no-medals"), Colour::VIOLET),
            None => {}
        }
        if self.medal(index).is_some() {
            look::medal(cx, canvas, Point::new(PICTURE.right() - 19, PICTURE.y + 15), self.medal(index));
        }
        let pen = Point::new(room.x + 2, ladder.bottom() + 2);
        look::mark(cx, canvas, pen, Badge::NoDeaths, marks.no_deaths, &cx.words.say("mark-no-deaths"));
        if pack.entries()[index].level.coins > 0 {
            look::mark(
                cx,
                canvas,
                pen.offset(0, LINE),
                Badge::AllCoins,
                marks.all_coins,
                &cx.words.say("mark-all-coins"),
            );
        }
    }
}

impl Screen for TrialList {
    fn update(&mut self, cx: &mut Context) -> Go {
        let clicked =
            ARROWS.into_iter().find(|(area, ..)| cx.input.clicked().is_some_and(|point| area.contains(point)));
        let choice = self.menu.update(cx, self.pages[self.page].len());
        match clicked.map(|(_, step, _)| Choice::Nudged(0, step)).or(choice) {
            Some(Choice::Picked(_)) => return self.enter(cx),
            Some(Choice::Cancelled) => return Go::Back,
            Some(Choice::Nudged(_, step)) => self.turn_page(step, cx),
            None => {}
        }
        self.look_at_chosen(cx);
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let canvas = &mut frame.canvas;
        look::stage(cx, canvas, &cx.words.say("challenge-trials"));
        for (place, medal) in (1..).zip(Medal::ALL.into_iter().rev()) {
            let corner = Point::new(SCREEN.width - place * 31, 2);
            look::small_medal(cx, canvas, corner, Some(medal));
            canvas.text(corner.offset(12, 0), &self.count(medal).to_string(), Style::large(Colour::WHITE));
        }
        self.draw_levels(cx, canvas);
        self.draw_details(cx, canvas);
        ui::menu_hints(canvas, cx, "hint-race", "hint-back");
    }

    fn music(&self) -> Option<Music> {
        Some(journey::music_at(&self.pack, self.chosen()))
    }

    fn status(&self) -> serde_json::Value {
        let is_reading = self.without_medal_times().is_some();
        let (marks, medals) = (self.pack.marks(self.chosen()), Medal::ALL.map(|medal| self.count(medal)));
        json!({ "screen": "trials", "selected": self.chosen(), "medals": medals, "marks": marks, "reading": is_reading })
    }
}
