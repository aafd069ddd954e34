//! The title. Left alone, it plays a level behind its logo.

use serde_json::json;

use super::challenges::Challenges;
use super::extras::Extras;
use super::journey;
use super::options::Options;
use super::packs::Packs;
use crate::base::digest::stable_hash;
use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::pack::{Contents, Source};
use crate::picture::{Canvas, Colour, Point, Rect, SCREEN, Sheet, Sprite, Style};
use crate::platform::IS_BROWSER;
use crate::platform::tasks::{Task, Urgency};
use crate::shell::context::Context;
use crate::shell::input::{Command, Event};
use crate::shell::play::run::Run;
use crate::shell::screen::{Destination, Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Page, Row};
use crate::sound::Music;

const DEMO_AFTER: Ticks = Ticks(15 * 60);
/// What the menu leaves above it.
const LOGO_ROOM: i32 = 60;
const WIPE_TIME: Ticks = Ticks(16);

/// Nothing, if it needs the campaign and that does not open.
type Entry = (&'static str, fn(&mut Title, &mut Context) -> Option<Go>);

/// Playing comes first, and then making.
const ALL_ENTRIES: &[Entry] = &[
    ("title-play", |title, cx| Some(Go::Push(journey::front(title.campaign(cx)?)))),
    ("title-challenges", |title, cx| Some(Go::push(Challenges::of(title.campaign(cx)?, cx)))),
    ("title-packs", |_, cx| Some(Go::push(Packs::new(cx)))),
    ("title-editor", |_, _| Some(Go::Open(Destination::Editor))),
    ("title-extras", |title, cx| Some(Go::push(Extras::new(title.campaign(cx)?)))),
    ("title-options", |_, _| Some(Go::push(Options::general()))),
    ("title-quit", |_, _| Some(Go::Quit)),
];
/// A page cannot close its tab.
const ENTRIES: &[Entry] = ALL_ENTRIES.split_at(ALL_ENTRIES.len() - IS_BROWSER as usize).0;

pub(crate) struct Title {
    campaign: Option<Pack>,
    /// Its levels are read ahead, but its save only once something needs it.
    reading: Task<Result<Contents, Report>>,
    was_new: bool,
    /// How many there had been when it last read the save.
    imports: u32,
    menu: Menu,
    idle: Ticks,
    demo: Option<Run>,
    demos_shown: usize,
}

impl Title {
    pub fn new(cx: &mut Context) -> Self {
        let was_new = Pack::is_campaign_new(cx);
        let reading = Task::start(Urgency::Spare, async |_| Contents::open_in_steps(Source::campaign()).await);
        Self {
            campaign: None,
            reading,
            was_new,
            imports: cx.imports,
            menu: Menu::default(),
            idle: Ticks::ZERO,
            demo: None,
            demos_shown: 0,
        }
    }

    fn campaign(&mut self, cx: &mut Context) -> Option<Pack> {
        if self.campaign.is_none() {
            let contents = self.reading.take().unwrap_or_else(|| Contents::open(Source::campaign()));
            self.campaign = contents
                .map(|contents| Pack::of_campaign(contents, cx))
                .inspect_err(|report| cx.warn(cx.words.tell(&report.summary())))
                .ok();
        }
        self.campaign.clone()
    }

    /// Goes round the worlds, and gives away no boss and nothing that has to be earned.
    fn next_demo(&mut self, cx: &mut Context) -> Option<Run> {
        let campaign = self.campaign(cx)?;
        let entries = campaign.entries();
        let may_show = |&index: &usize| {
            let (entry, needs) = (&entries[index], &entries[index].needs);
            !entry.level.has_boss && !entry.is_branch && needs.exits.is_empty() && needs.gems == 0
        };
        let levels: Vec<_> = (0..entries.len()).filter(may_show).collect();
        let worlds: Vec<_> = levels.chunk_by(|&one, &other| entries[one].world == entries[other].world).collect();
        let world = self.demos_shown.checked_rem(worlds.len())?;
        let index = worlds[world][(self.demos_shown / worlds.len() + world) % worlds[world].len()];
        self.demos_shown += 1;
        let (level, art) = (campaign.level(index).ok()?, campaign.assets().art.clone());
        let mut run = Run::scripted(&level, art, &campaign.demo(index)?).ok()?;
        run.is_silent = true;
        Some(run)
    }
}

impl Screen for Title {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.idle.count_up();
        if cx.input.events().iter().any(|event| matches!(event, Event::Down(_) | Event::Pointer(_))) {
            self.idle = Ticks::ZERO;
            if self.demo.take().is_some() {
                return Go::Stay;
            }
        }
        if let Some(demo) = &mut self.demo {
            demo.advance(cx);
            if demo.is_over() {
                (self.demo, self.idle) = (None, Ticks::ZERO);
            }
        } else if self.idle == DEMO_AFTER {
            self.demo = self.next_demo(cx);
        }
        match self.menu.update(cx, ENTRIES.len()) {
            Some(Choice::Picked(index)) => ENTRIES[index].1(self, cx).unwrap_or(Go::Stay),
            Some(Choice::Cancelled) => {
                self.menu.selected = ENTRIES.len() - 1;
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        let (art, logo) = (&cx.assets.art, Sprite::whole(Sheet::Logo));
        if let Some(demo) = &self.demo {
            demo.draw(cx, frame);
            frame.canvas.sprite(art, logo.centred_on(Point::new(SCREEN.centre().x, 32)));
            frame.canvas.text(
                SCREEN.foot().offset(0, -16),
                &cx.words.say("title-demo"),
                Style::large(Colour::WHITE).outlined().centred(),
            );
        } else {
            backdrop(cx, &mut frame.canvas);
        }
        if self.demo.is_none() && !frame.is_covered {
            let bob = [0, 1, 1, 0][(cx.time.0 / 24 % 4) as usize];
            frame.canvas.sprite(art, logo.centred_on(Point::new(SCREEN.centre().x, 38 + bob)));
            let is_new = self.campaign.as_ref().map_or(self.was_new, Pack::is_new);
            let label = |id| if id == "title-play" && !is_new { "title-continue" } else { id };
            let rows = ENTRIES.iter().map(|&(id, _)| Row::plain(cx.words.say(label(id))));
            Page::bare().custom(LOGO_ROOM, |_, _| ()).menu(&self.menu, rows).draw(cx, &mut frame.canvas);
            let accept = (cx.input.menu_prompt(Command::Accept), cx.words.say("hint-select"));
            ui::hints(&mut frame.canvas, Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14), &[accept]);
            frame.canvas.text(
                Point::new(4, SCREEN.bottom() - 13),
                env!("CARGO_PKG_VERSION"),
                Style::small(Colour::TAN),
            );
        }
        ui::wipe(&mut frame.canvas, WIPE_TIME - Ticks(self.idle.0.abs_diff(DEMO_AFTER.0)), WIPE_TIME);
    }

    fn uncovered(&mut self, cx: &mut Context) -> Go {
        if self.imports != cx.imports {
            *self = Self { menu: Menu::at(self.menu.selected), ..Self::new(cx) };
        }
        Go::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Title)
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "title", "selected": ENTRIES[self.menu.selected].0, "demo": self.demo.is_some(), "loaded": self.campaign.is_some() })
    }
}

/// The title's picture, with petals on the wind.
pub(super) fn backdrop(cx: &Context, canvas: &mut Canvas) {
    canvas.sprite(&cx.assets.art, Sprite::whole(Sheet::Title));
    for petal in 0..14u32 {
        let (seed, time) = (stable_hash(petal), u64::from(cx.time.0));
        let travel = |start: u64, slowness: u64, length: i32| ((start % 1000 + time / slowness) % length as u64) as i32;
        let at = Point::new(
            SCREEN.width - travel(seed, 2 + seed % 3, SCREEN.width),
            travel(seed >> 20, 6 + seed % 5, SCREEN.height),
        );
        let width = 1 + ((time + seed % 64) / 20 % 2) as i32;
        canvas.fill(Rect::new(at.x, at.y, width, 1), if petal % 3 == 0 { Colour::WHITE } else { Colour::PINK });
    }
}
