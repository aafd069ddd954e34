//! The packs in the player's folder.

use std::path::PathBuf;

use serde_json::json;

use super::LevelList;
use crate::game::pack::Pack;
use crate::picture::{Colour, Font, Point, Rect, Style};
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row};

const WIDTH: i32 = 250;
const ROWS_SHOWN: usize = 6;

pub(super) struct Packs {
    home: PathBuf,
    folders: Vec<PathBuf>,
    menu: Menu,
}

impl Packs {
    pub fn new(cx: &Context) -> Self {
        let home = cx.home.join("packs");
        let entries = files::list(&home).unwrap_or_default().into_iter();
        let mut folders: Vec<_> = entries.map(|(path, _)| path).filter(|path| files::is_folder(path)).collect();
        folders.sort();
        Self { home, folders, menu: Menu::default() }
    }
}

impl Screen for Packs {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, self.folders.len() + 1) {
            Some(Choice::Picked(index)) if index < self.folders.len() => {
                match Pack::in_folder(&self.folders[index], cx) {
                    Ok(pack) => return Go::push(LevelList::new(pack)),
                    Err(report) => cx.warn(report.summary()),
                }
            }
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let names =
            self.folders.iter().map(|folder| folder.file_name().unwrap_or_default().to_string_lossy().into_owned());
        let rows: Vec<_> = names.chain([cx.words.say("menu-back")]).map(Row::plain).collect();
        let help = cx.words.fill("packs-help", &[("folder", &self.home.display())]);
        let (height, help_height) =
            (Menu::height(rows.len().min(ROWS_SHOWN)), Font::Small.wrap(&help, WIDTH).len() as i32 * Font::LINE_HEIGHT);
        let room = ui::dialog(&mut frame.canvas, &cx.words.say("title-packs"), WIDTH, help_height + 4 + height);
        frame.canvas.paragraph(
            Point::new(room.centre().x, room.y),
            WIDTH,
            &help,
            Style::small(Colour::LILAC).centred(),
        );
        self.menu.draw(cx, &mut frame.canvas, Rect { height, ..room.moved(0, help_height + 4) }, &rows);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "packs", "packs": self.folders.len() })
    }
}
