//! The levels of a pack that has no map.

use serde_json::json;

use super::challenges::Challenges;
use super::scarves::Scarves;
use super::title::backdrop;
use super::{journey, tallies};
use crate::game::pack::Pack;
use crate::pack::{Access, Assets};
use crate::picture::{Font, Icon, Point, SCREEN};
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row, Value};
use crate::sound::Music;

/// Where the way to the scarves is shown.
const HINT: Point = Point::new(4, SCREEN.height - 14);

pub(super) struct LevelList {
    pack: Pack,
    /// The entry in each row. Secrets have none until they are found.
    rows: Vec<usize>,
    menu: Menu,
}

impl LevelList {
    pub fn new(pack: Pack) -> Self {
        let mut list = Self { pack, rows: Vec::new(), menu: Menu::at(0) };
        list.show(list.pack.last_played());
        list
    }

    fn show(&mut self, chosen: usize) {
        self.rows = (0..self.pack.entries().len()).filter(|&index| self.pack.access(index) != Access::Hidden).collect();
        self.menu.selected = self.rows.iter().position(|&index| index == chosen).unwrap_or(0);
    }

    fn chosen(&self) -> usize {
        self.rows[self.menu.selected]
    }

    fn row(&self, index: usize, cx: &Context) -> Row {
        let (pack, entry) = (&self.pack, &self.pack.entries()[index]);
        let mark = match &entry.level.header {
            None => Some(Icon::Warning),
            Some(_) if pack.access(index) != Access::Open => Some(Icon::Padlock),
            Some(_) => pack.record(index).is_cleared().then_some(Icon::Tick),
        };
        let author = entry.level.header.as_ref().and_then(|header| header.author.clone());
        let number = if pack.manifest().worlds.len() > 1 { format!("{} ", entry.number) } else { String::new() };
        Row { label: number + &pack.title_of(index, cx), value: Value::Detail(author.unwrap_or_default(), mark) }
    }

    /// The line under the list: about the chosen level, or else its world, or else the pack's author.
    fn note(&self, cx: &Context) -> Option<String> {
        let (pack, manifest) = (&self.pack, self.pack.manifest());
        let world =
            || Some(pack.say(manifest.worlds[manifest.entries[self.chosen()].world].name.as_ref()?, cx).to_owned());
        let author = || Some(cx.words.fill("pack-by", &[("author", &pack.say(manifest.author.as_ref()?, cx))]));
        // It keeps its room while any level has one, or the list would jump.
        let is_needed = self.rows.iter().any(|&index| pack.record(index).earlier_time().is_some());
        let note = tallies::remark(pack, self.chosen(), cx).or_else(world).or_else(author);
        note.or(is_needed.then(|| " ".to_owned())).map(|note| Font::Small.shortened(&note, 236))
    }
}

impl Screen for LevelList {
    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(go) = Scarves::if_asked(&self.pack, HINT, cx) {
            return go;
        }
        if let Some(go) = Challenges::if_asked(&self.pack, HINT, cx) {
            return go;
        }
        match self.menu.update(cx, self.rows.len()) {
            Some(Choice::Picked(row)) => journey::enter(&self.pack, self.rows[row], cx),
            Some(Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn uncovered(&mut self, cx: &mut Context) -> Go {
        self.show(self.pack.take_onward().unwrap_or(self.chosen()));
        journey::tell_what_was_earned(&self.pack, cx)
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let pack = &self.pack;
        backdrop(cx, &mut frame.canvas);
        if frame.is_covered {
            return;
        }
        let page = Page::dialog(pack.say(&pack.manifest().title, cx))
            .custom(8, |canvas, strip| {
                _ = tallies::draw_totals(pack, canvas, |width| Point::new(strip.centre().x - width / 2, strip.y - 2))
            })
            .menu(&self.menu, self.rows.iter().map(|&index| self.row(index, cx)))
            .custom(11, |canvas, strip| {
                tallies::draw_record(pack, self.chosen(), cx, canvas, strip.corner().offset(12, 0), strip.width - 12);
            });
        self.note(cx).into_iter().fold(page, Page::note).hints("hint-play", "hint-back").draw(cx, &mut frame.canvas);
        Scarves::draw_hint(pack, cx, &mut frame.canvas, HINT);
        Challenges::draw_hint(pack, cx, &mut frame.canvas, HINT);
    }

    fn assets(&self) -> Option<&Assets> {
        Some(self.pack.assets())
    }

    fn music(&self) -> Option<Music> {
        Some(journey::music_at(&self.pack, self.chosen()))
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "pack", "selected": self.chosen(), "cleared": self.pack.cleared(), "rows": self.rows.len() })
    }
}
