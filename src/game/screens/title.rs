//! The title. Left alone, it plays a level behind its logo.

mod campaign;

use serde_json::json;

use super::challenges::Challenges;
use super::extras::Extras;
use super::journey;
use super::options::Options;
use super::packs::Packs;
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::picture::{Canvas, Colour, Point, Rect, SCREEN, Sheet, Sprite, Style};
use crate::platform::IS_BROWSER;
use crate::shell::context::Context;
use crate::shell::input::{Command, Event};
use crate::shell::play::run::Run;
use crate::shell::screen::{Destination, Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Page, Row};
use crate::sound::Music;
use campaign::Campaign;

const DEMO_AFTER: Ticks = Ticks(15 * 60);
/// What the menu leaves above it.
const LOGO_ROOM: i32 = 60;
const WIPE_TIME: Ticks = Ticks(16);

type Entry = (&'static str, fn(&Campaign, &mut Context) -> Go);

/// Playing comes first, and then making.
const ALL_ENTRIES: &[Entry] = &[
    ("title-play", |campaign, _| campaign.then(|pack, _| Go::Push(journey::front(pack)))),
    ("title-challenges", |campaign, _| campaign.then(|pack, cx| Go::push(Challenges::of(pack, cx)))),
    ("title-packs", |_, cx| Go::push(Packs::new(cx))),
    ("title-editor", |_, _| Go::Open(Destination::Editor)),
    ("title-extras", |campaign, _| campaign.then(|pack, _| Go::push(Extras::new(pack)))),
    ("title-options", |_, _| Go::push(Options::general())),
    ("title-quit", |_, _| Go::Quit),
];
/// A page cannot close its tab.
const ENTRIES: &[Entry] = ALL_ENTRIES.split_at(ALL_ENTRIES.len() - IS_BROWSER as usize).0;

pub(crate) struct Title {
    campaign: Campaign,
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
        Self {
            campaign: Campaign::read_ahead(),
            was_new,
            imports: cx.imports,
            menu: Menu::default(),
            idle: Ticks::ZERO,
            demo: None,
            demos_shown: 0,
        }
    }

    /// Goes round the worlds, and gives away no boss and nothing that has to be earned.
    fn next_demo(&mut self, cx: &mut Context) -> Option<Run> {
        let campaign = self.campaign.now(cx)?;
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
            Some(Choice::Picked(index)) => ENTRIES[index].1(&self.campaign, cx),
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
            let is_new = self.campaign.opened().map_or(self.was_new, |pack| pack.is_new());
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
        json!({ "screen": "title", "selected": ENTRIES[self.menu.selected].0, "demo": self.demo.is_some(), "loaded": self.campaign.opened().is_some() })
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
