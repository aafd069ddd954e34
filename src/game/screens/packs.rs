//! The browser of packs: each with its picture, the player's progress and its difficulty.

mod listed;

use serde_json::json;

use super::once_open::once_open;
use super::refusal::Refusal;
use super::{gauges, journey, look};
use crate::base::finding::Report;
use crate::game::pack::Home;
use crate::game::rater::Rater;
use crate::picture::{Colour, Icon, Rect, SCREEN};
use crate::shell::context::Context;
use crate::shell::input::{Command, Event};
use crate::shell::packs::{Bundling, NewPack};
use crate::shell::screen::{Destination, Frame, Go, Screen};
use crate::shell::ui::{self, Button, Buttons, Choice};
use crate::sound::{Effect, Music};
use listed::{Listed, ROW_HEIGHT};

const PANEL: Rect = Rect::new(4, 19, SCREEN.width - 8, 144);
const ROWS_SHOWN: usize = 3;
const LIST: Rect = Rect::new(PANEL.x + 3, PANEL.y + 3, PANEL.width - 9, ROWS_SHOWN as i32 * ROW_HEIGHT);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Play,
    Edit,
    Bundle,
    New,
    Paste,
}

const DEEDS: [(Deed, Icon, &str); 5] = [
    (Deed::Play, Icon::Play, "card-play"),
    (Deed::Edit, Icon::Pencil, "card-edit"),
    (Deed::Bundle, Icon::Disk, "packs-bundle"),
    (Deed::New, Icon::Star, "packs-new"),
    (Deed::Paste, Icon::Hand, "packs-paste"),
];

pub(super) struct Packs {
    /// One more row follows them, which says how to get others.
    packs: Vec<Listed>,
    selected: usize,
    /// The first row that shows.
    top: usize,
    buttons: Buttons,
    rater: Rater,
}

impl Packs {
    pub fn new(cx: &mut Context) -> Self {
        Self { packs: list(cx), selected: 0, top: 0, buttons: Buttons::default(), rater: Rater::new(cx) }
    }

    /// Only those that show are read, and one at a time, as there may be hundreds. Says whether any is left.
    fn open_one(&mut self, cx: &mut Context) -> bool {
        self.packs.iter_mut().skip(self.top).take(ROWS_SHOWN).any(|listed| listed.open(cx))
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.packs.len());
        let top = self.top.clamp((self.selected + 1).saturating_sub(ROWS_SHOWN), self.selected);
        self.top = top.min((self.packs.len() + 1).saturating_sub(ROWS_SHOWN));
        self.buttons.selected = if self.selected == self.packs.len() { DEEDS.len() - 1 } else { 0 };
    }

    /// Says whether the row that was already chosen is clicked.
    fn steer(&mut self, cx: &mut Context) -> bool {
        let (last, mut row) = (self.packs.len(), self.selected);
        let clicked = cx.input.clicked().filter(|&point| LIST.contains(point));
        let clicked =
            clicked.map(|point| self.top + ((point.y - LIST.y) / ROW_HEIGHT) as usize).filter(|&row| row <= last);
        for event in cx.input.events() {
            if let Event::Wheel(notches) = *event {
                row = row.saturating_add_signed(-notches as isize).min(last);
            }
        }
        for command in cx.input.commands() {
            match command {
                Command::Up => row = row.checked_sub(1).unwrap_or(last),
                Command::Down => row = (row + 1) % (last + 1),
                _ => {}
            }
        }
        let (row, before) = (clicked.unwrap_or(row), self.selected);
        if row != before {
            self.select(row);
            cx.play(Effect::MenuMove);
        }
        clicked == Some(before)
    }

    fn buttons(&self, cx: &Context) -> [Button; 5] {
        let chosen = self.packs.get(self.selected);
        DEEDS.map(|(deed, icon, id)| {
            let is_enabled = match deed {
                Deed::Play | Deed::Edit => chosen.is_some(),
                Deed::Bundle => chosen.is_some_and(|listed| listed.is_folder),
                Deed::New | Deed::Paste => true,
            };
            Button { icon, label: cx.words.say(id), is_enabled }
        })
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Result<Go, Report> {
        Ok(match (deed, self.packs.get(self.selected).map(|listed| &listed.home)) {
            (Deed::Play, Some(home)) => once_open(Some(home.clone()), |pack, _| Go::Push(journey::front(pack))),
            (Deed::Edit, Some(home)) => Go::Open(Destination::Edit(home.to_edit(cx)?)),
            (Deed::Bundle, Some(Home::Path(folder))) => Go::push(Bundling::new(folder, cx)),
            (Deed::New, _) => Go::push(NewPack::new(cx)),
            _ => {
                cx.input.ask_paste();
                Go::Stay
            }
        })
    }
}

/// By title, with the one that is built in last.
fn list(cx: &Context) -> Vec<Listed> {
    let mut packs: Vec<_> = Home::all(cx).into_iter().map(|home| Listed::new(home, cx)).collect();
    packs.sort_by_cached_key(|pack| (pack.home == Home::Workshop, pack.title.to_lowercase(), pack.home.clone()));
    packs
}

impl Screen for Packs {
    fn update(&mut self, cx: &mut Context) -> Go {
        let is_clicked = self.steer(cx);
        if cx.input.is_interrupted() {
            self.rater.stop();
        } else if !self.open_one(cx) && self.rater.is_free(cx) {
            let shown =
                self.packs.get(self.selected).into_iter().chain(self.packs.iter().skip(self.top).take(ROWS_SHOWN));
            shown.filter_map(Listed::pack).any(|pack| gauges::rate_next(pack, &mut self.rater));
        }
        let buttons = self.buttons(cx);
        let deed = match self.buttons.update(cx, &buttons) {
            Some(Choice::Picked(index)) => DEEDS[index].0,
            Some(_) => return Go::Back,
            None if is_clicked => Deed::Play,
            None => return Go::Stay,
        };
        self.rater.stop();
        Refusal::or(self.act(deed, cx))
    }

    /// A pack that has just been kept, copied or made is the one to show.
    fn uncovered(&mut self, cx: &mut Context) -> Go {
        let before = std::mem::replace(&mut self.packs, list(cx));
        let is_new = |listed: &Listed| before.iter().all(|old| old.home != listed.home);
        let is_chosen = |listed: &Listed| before.get(self.selected).is_some_and(|old| old.home == listed.home);
        let row = self.packs.iter().position(is_new).or_else(|| self.packs.iter().position(is_chosen));
        self.select(row.unwrap_or(self.selected));
        self.rater = Rater::new(cx);
        for old in before {
            if let Some(listed) = self.packs.iter_mut().find(|listed| listed.home == old.home) {
                listed.look_like(old);
            }
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, rows) = (&mut frame.canvas, self.packs.len() + 1);
        look::stage(cx, canvas, &cx.words.say("title-packs"));
        ui::panel(canvas, PANEL);
        for (row, index) in (0..).zip((self.top..rows).take(ROWS_SHOWN)) {
            let place = Rect { height: ROW_HEIGHT, ..LIST.moved(0, row * ROW_HEIGHT) };
            if index == self.selected {
                canvas.fill(place, Colour::DUSK);
            }
            match self.packs.get(index) {
                Some(listed) => listed.draw(cx, canvas, place, index == self.selected, &self.rater),
                None => listed::draw_invitation(cx, canvas, place, index == self.selected),
            }
        }
        if rows > ROWS_SHOWN {
            let share = |part: usize| (LIST.height as usize * part / rows) as i32;
            canvas.fill(
                Rect::new(LIST.right() + 1, LIST.y + share(self.top), 2, share(ROWS_SHOWN).max(2)),
                Colour::VIOLET,
            );
        }
        let strip = Rect::new(PANEL.x + 5, PANEL.bottom() - 4 - Buttons::HEIGHT, PANEL.width - 10, Buttons::HEIGHT);
        self.buttons.draw(canvas, strip, &self.buttons(cx));
        if !frame.is_covered {
            ui::menu_hints(canvas, cx, "hint-select", "hint-back");
        }
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Title)
    }

    fn status(&self) -> serde_json::Value {
        let titles: Vec<_> = self.packs.iter().map(|pack| &pack.title).collect();
        let chosen = self.packs.get(self.selected).and_then(Listed::pack);
        let tenths = |pack| gauges::difficulties(pack, &self.rater).into_iter().map(|level| level.tenths());
        json!({
            "screen": "packs", "packs": self.packs.len(), "titles": titles, "row": self.selected,
            "selected": DEEDS[self.buttons.selected].2, "cleared": chosen.map(|pack| pack.cleared()),
            "reading": self.packs.iter().skip(self.top).take(ROWS_SHOWN).any(Listed::is_unread),
            "difficulties": chosen.map(|pack| tenths(pack).collect::<Vec<_>>()),
        })
    }
}
