//! The levels of a pack. All of them are open.

use serde_json::json;

use super::map::{draw_record, draw_totals};
use super::play::Play;
use super::title::backdrop;
use crate::game::pack::Pack;
use crate::picture::{Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row, Value};
use crate::sound::Music;

const ROWS_SHOWN: usize = 7;

pub(crate) struct LevelList {
    pack: Pack,
    menu: Menu,
}

impl LevelList {
    pub fn new(pack: Pack) -> Self {
        Self { menu: Menu::at(pack.last_played()), pack }
    }
}

impl Screen for LevelList {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, self.pack.entries.len()) {
            Some(Choice::Picked(index)) => Play::enter(&self.pack, index, cx),
            Some(Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn uncovered(&mut self, _: &mut Context) -> Go {
        if let Some(index) = self.pack.just_finished.take() {
            self.menu.selected = (index + 1).min(self.pack.entries.len() - 1);
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, entries) = (&mut frame.canvas, &self.pack.entries);
        backdrop(cx, canvas);
        let height = Menu::height(entries.len().min(ROWS_SHOWN));
        let room = ui::dialog(canvas, self.pack.name.as_deref().unwrap_or_default(), 270, height + 29);
        draw_totals(&self.pack, canvas, Point::new(room.centre().x, room.y - 2));
        let rows: Vec<_> =
            entries.iter().map(|entry| Row { label: entry.title(cx.words.language), value: Value::Custom }).collect();
        for (index, place) in self.menu.draw(cx, canvas, Rect { height, ..room.moved(0, 12) }, &rows) {
            let (header, end) = (entries[index].header.as_ref(), Point::new(place.right() - 14, place.y + 1));
            let author =
                Font::Small.shortened(header.and_then(|header| header.author.as_deref()).unwrap_or_default(), 70);
            canvas.text(end, &author, Style::small(Colour::LILAC).right_aligned());
            let mark = if header.is_none() {
                Some(Icon::Warning)
            } else {
                self.pack.record(index).is_cleared().then_some(Icon::Tick)
            };
            mark.into_iter().for_each(|icon| canvas.icon(end.offset(3, 1), icon));
        }
        let selected = self.menu.selected;
        draw_record(
            &entries[selected],
            &self.pack.record(selected),
            cx,
            canvas,
            Point::new(room.x + 12, room.bottom() - 11),
        );
        ui::menu_hints(canvas, cx, "hint-play", "hint-back");
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        let cleared = self.pack.records().filter(|(_, record)| record.is_cleared()).count();
        json!({ "screen": "pack", "selected": self.menu.selected, "cleared": cleared })
    }
}
