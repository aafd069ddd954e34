//! The ways to play besides the story, as cards.

use serde_json::json;

use super::courses::Courses;
use super::daily::Daily;
use super::endless::Endless;
use super::look::{self, Emblem};
use super::trial::TrialList;
use crate::game::kept::Kept;
use crate::game::modes::{DailyRun, EndlessRun, Workshop};
use crate::game::pack::Pack;
use crate::pack::{Assets, Course};
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::{Action, Command};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::{Effect, Music};
use crate::store::{Deepest, History};

const CARDS: Rect = Rect::new(4, 20, 316, 126);
const ABOUT: Rect = Rect::new(4, 146, 312, 16);
const GAP: i32 = 4;
/// What a click on the hint of a map or a list can hit.
const HINT: Rect = Rect::new(0, 0, 70, 12);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Card {
    Trials,
    Daily,
    Endless,
    Courses,
    Bosses,
    OneLife,
}

impl Card {
    fn message(self) -> &'static str {
        match self {
            Self::Trials => "challenge-trials",
            Self::Daily => "challenge-daily",
            Self::Endless => "challenge-endless",
            Self::Courses => "challenge-courses",
            Self::Bosses => "challenge-bosses",
            Self::OneLife => "challenge-one-life",
        }
    }

    fn emblem(self) -> Emblem {
        [Emblem::Stopwatch, Emblem::Calendar, Emblem::Loop, Emblem::Flag, Emblem::Boss, Emblem::Heart][self as usize]
    }
}

/// What the modes with generated levels need.
struct Generated {
    workshop: Workshop,
    history: Kept<History>,
    deepest: Kept<Deepest>,
}

pub(crate) struct Challenges {
    pack: Pack,
    generated: Option<Generated>,
    cards: Vec<Card>,
    selected: usize,
}

impl Challenges {
    /// The campaign's include the generated levels.
    pub fn of(pack: Pack, cx: &mut Context) -> Self {
        let workshop = pack.is_campaign().then_some(Workshop::REAL);
        Self::new(pack, workshop, cx)
    }

    /// Without a `workshop`, it offers only the pack's own.
    pub fn new(pack: Pack, workshop: Option<Workshop>, cx: &mut Context) -> Self {
        let generated = workshop.map(|workshop| Generated {
            workshop,
            history: DailyRun::history(cx),
            deepest: EndlessRun::deepest(cx),
        });
        let mut cards = vec![Card::Trials, Card::Daily, Card::Endless, Card::Courses, Card::Bosses, Card::OneLife];
        cards.retain(|card| match card {
            Card::Daily | Card::Endless => generated.is_some(),
            Card::Bosses => !Course::Bosses.levels(pack.manifest()).is_empty(),
            _ => true,
        });
        Self { pack, generated, cards, selected: 0 }
    }

    /// Opens a pack's if the player asks for them from its map or list, whose hints start at `hints`.
    pub fn if_asked(pack: &Pack, hints: Point, cx: &mut Context) -> Option<Go> {
        let hint = place_of_hint(pack, hints);
        let is_pressed = cx.input.pressed(Action::Restart) && cx.input.commands().is_empty();
        (is_pressed || cx.input.clicked().is_some_and(|point| HINT.at(hint).contains(point))).then(|| {
            cx.play(Effect::MenuAccept);
            Go::push(Self::of(pack.clone(), cx))
        })
    }

    pub fn draw_hint(pack: &Pack, cx: &Context, canvas: &mut Canvas, hints: Point) {
        let at = place_of_hint(pack, hints);
        let cap = ui::key_cap(canvas, at, &cx.input.prompt(Action::Restart));
        canvas.text(at.offset(cap + 3, 0), &cx.words.say("title-challenges"), Style::small(Colour::MIST).outlined());
    }

    fn columns(&self) -> usize {
        if self.cards.len() == 4 { 2 } else { 3 }
    }

    fn place_of(&self, index: usize) -> Rect {
        let (columns, rows) = (self.columns(), self.cards.len().div_ceil(self.columns()));
        let (width, height) = (CARDS.width / columns as i32, CARDS.height / 2);
        let top = CARDS.y + (CARDS.height - rows as i32 * height) / 2 + (index / columns) as i32 * height;
        Rect::new(CARDS.x + (index % columns) as i32 * width, top, width - GAP, height - GAP)
    }

    fn open(&self, cx: &mut Context) -> Go {
        cx.play(Effect::MenuAccept);
        let pack = self.pack.clone();
        match (self.cards[self.selected], &self.generated) {
            (Card::Daily, Some(own)) => Go::push(Daily::new(own.workshop, own.history.clone(), cx)),
            (Card::Endless, Some(own)) => Go::push(Endless::new(own.workshop, own.deepest.clone(), cx)),
            (Card::Courses, _) => Go::push(Courses::new(pack, Course::World(0))),
            (Card::Bosses, _) => Go::push(Courses::new(pack, Course::Bosses)),
            (Card::OneLife, _) => Go::push(Courses::new(pack, Course::OneLife)),
            _ => Go::push(TrialList::new(pack, cx)),
        }
    }

    /// A few words on how the player stands.
    fn standing(&self, card: Card, cx: &Context) -> Option<String> {
        let (pack, manifest) = (&self.pack, self.pack.manifest());
        let share = |id, count: usize, total: usize| {
            (count > 0).then(|| cx.words.fill(id, &[("count", &count), ("total", &total)]))
        };
        match card {
            Card::Trials => {
                let levels = 0..pack.entries().len();
                share(
                    "challenge-timed",
                    levels.clone().filter(|&index| pack.marks(index).best.is_some()).count(),
                    levels.len(),
                )
            }
            Card::Daily => {
                let own = self.generated.as_ref()?;
                let streak = own.history.get().streak((own.workshop.today)());
                (streak > 0).then(|| cx.words.fill("daily-streak", &[("days", &streak)]))
            }
            Card::Endless => {
                let depth = self.generated.as_ref()?.deepest.get().best.as_ref()?.times.len();
                Some(cx.words.fill("endless-depth", &[("depth", &depth)]))
            }
            Card::Courses => {
                let mut courses = Course::all_in(manifest);
                courses.retain(|course| !matches!(course, Course::Bosses | Course::OneLife));
                share(
                    "challenge-done",
                    courses.iter().filter_map(|&course| pack.best_splits(course)).count(),
                    courses.len(),
                )
            }
            Card::Bosses => Some(pack.best_splits(Course::Bosses)?.total().to_string()),
            Card::OneLife => {
                let cleared = pack.best_splits(Course::OneLife)?.times.len();
                share("challenge-done", cleared, Course::OneLife.levels(manifest).len())
            }
        }
    }

    fn draw_card(&self, index: usize, cx: &Context, canvas: &mut Canvas) {
        let (card, area, is_selected) = (self.cards[index], self.place_of(index), index == self.selected);
        let standing = self.standing(card, cx);
        let top = Point::new(area.centre().x, area.y + if standing.is_some() { 0 } else { 4 });
        ui::panel(canvas, area);
        if is_selected {
            canvas.clipped(area.grown(-1), |canvas| look::rays(cx, canvas, top.offset(0, 19), 44));
            canvas.outline(area, Colour::GOLD);
        }
        let bob = if is_selected { [0, -1, -1, 0][(cx.time.0 / 12 % 4) as usize] } else { 0 };
        look::emblem(cx, canvas, top.offset(0, 19 + bob), card.emblem());
        let style = Style::large(if is_selected { Colour::GOLD } else { Colour::MIST }).outlined().centred();
        canvas.text(top.offset(0, 36), &Font::Large.shortened(&cx.words.say(card.message()), area.width - 6), style);
        canvas.text(top.offset(0, 46), &standing.unwrap_or_default(), Style::small(Colour::LILAC).outlined().centred());
    }
}

/// After that of the scarves.
fn place_of_hint(pack: &Pack, hints: Point) -> Point {
    if pack.manifest().scarves.is_empty() { hints } else { hints.offset(76, 0) }
}

impl Screen for Challenges {
    fn update(&mut self, cx: &mut Context) -> Go {
        let (before, count, columns) = (self.selected, self.cards.len(), self.columns());
        let pointed = cx.input.moved_to().or(cx.input.clicked());
        let under = pointed.and_then(|point| (0..count).find(|&index| self.place_of(index).contains(point)));
        self.selected = under.unwrap_or(self.selected);
        for command in cx.input.commands().into_iter().chain(under.and(cx.input.clicked()).map(|_| Command::Accept)) {
            let step = match command {
                Command::Accept => return self.open(cx),
                Command::Back => {
                    cx.play(Effect::MenuBack);
                    return Go::Back;
                }
                Command::Left => count - 1,
                Command::Right => 1,
                Command::Up | Command::Down => columns,
            };
            self.selected = (self.selected + step) % count;
        }
        if self.selected != before {
            cx.play(Effect::MenuMove);
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let canvas = &mut frame.canvas;
        look::stage(cx, canvas, &cx.words.say("title-challenges"));
        (0..self.cards.len()).for_each(|index| self.draw_card(index, cx, canvas));
        ui::panel(canvas, ABOUT);
        let about = cx.words.say(&format!("{}-about", self.cards[self.selected].message()));
        canvas.text(Point::new(ABOUT.centre().x, ABOUT.y + 2), &about, Style::small(Colour::WHITE).centred());
        ui::menu_hints(canvas, cx, "hint-select", "hint-back");
    }

    fn assets(&self) -> Option<&Assets> {
        Some(self.pack.assets())
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "challenges", "selected": self.cards[self.selected].message() })
    }
}
