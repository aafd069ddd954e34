//! The packs in the player's folder.

use std::path::PathBuf;

use serde_json::json;

use super::journey;
use crate::formats::MANIFEST;
use crate::game::pack::Pack;
use crate::pack::{self, Source};
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row, Value};

struct Listed {
    path: PathBuf,
    title: String,
    author: String,
}

impl Listed {
    /// A pack that cannot be read goes by its file's name, and says why when it is picked.
    fn new(path: PathBuf, cx: &Context) -> Self {
        let is_plain = files::is_folder(&path) && !files::exists(&path.join(MANIFEST));
        let source = if is_plain { None } else { Source::open(&path).ok() };
        let titled = source.and_then(|source| pack::title_of(&source, cx.words.language.code()));
        let name = || (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), String::new());
        let (title, author) = titled.unwrap_or_else(name);
        Self { path, title, author }
    }
}

pub(super) struct Packs {
    home: PathBuf,
    packs: Vec<Listed>,
    menu: Menu,
}

impl Packs {
    pub fn new(cx: &Context) -> Self {
        let home = cx.home.join("packs");
        let paths = files::list(&home).unwrap_or_default().into_iter().map(|(path, _)| path);
        let mut packs: Vec<_> = paths.filter(|path| pack::is_pack(path)).map(|path| Listed::new(path, cx)).collect();
        packs.sort_by_cached_key(|pack| (pack.title.to_lowercase(), pack.path.clone()));
        Self { home, packs, menu: Menu::default() }
    }
}

impl Screen for Packs {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, self.packs.len() + 1) {
            Some(Choice::Picked(index)) if index < self.packs.len() => match Pack::open(&self.packs[index].path, cx) {
                Ok(pack) => return Go::Push(journey::front(pack)),
                Err(report) => cx.warn(cx.words.tell(&report.summary())),
            },
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let row = |pack: &Listed| Row { label: pack.title.clone(), value: Value::Detail(pack.author.clone(), None) };
        Page::dialog(cx.words.say("title-packs"))
            .note(cx.words.fill("packs-help", &[("folder", &self.home.display())]))
            .menu(&self.menu, self.packs.iter().map(row).chain([Row::plain(cx.words.say("menu-back"))]))
            .draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        let titles: Vec<_> = self.packs.iter().map(|pack| &pack.title).collect();
        json!({ "screen": "packs", "packs": self.packs.len(), "titles": titles })
    }
}
