//! The way in from the title: the levels of the player's own pack, and a new one.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::Editor;
use super::document::Document;
use super::storage::LevelFile;
use crate::formats::{Format, level_files_in};
use crate::picture::{Colour, Font, Point, Rect, Style};
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row};

const WIDTH: i32 = 250;
const ROWS_SHOWN: usize = 6;

pub(crate) struct LevelPicker {
    folder: PathBuf,
    /// Each file with its title.
    levels: Vec<(PathBuf, String)>,
    menu: Menu,
}

impl LevelPicker {
    pub fn new(folder: PathBuf, cx: &Context) -> Self {
        Self { levels: levels_in(&folder, cx), folder, menu: Menu::default() }
    }

    /// A new level that was never saved gets the same name again, and so its unsaved work.
    fn new_file(&self) -> PathBuf {
        let mut names = (1..).map(|number| self.folder.join(format!("level-{number}.level")));
        names.find(|path| !files::exists(path)).unwrap_or_default()
    }
}

fn levels_in(folder: &Path, cx: &Context) -> Vec<(PathBuf, String)> {
    let titled = |path: PathBuf| {
        let header = LevelFile::open(&path).ok().map(|(_, draft)| Document::new(draft).header());
        let title = crate::shell::title::title(header.as_ref(), &path, cx.words.language, &Default::default());
        (path, title)
    };
    let files = level_files_in(folder).unwrap_or_default();
    files.into_iter().filter(|path| Format::of(path) == Some(Format::Text)).map(titled).collect()
}

impl Screen for LevelPicker {
    fn update(&mut self, cx: &mut Context) -> Go {
        let path = match self.menu.update(cx, self.levels.len() + 2) {
            Some(Choice::Picked(0)) => self.new_file(),
            Some(Choice::Picked(row)) if row <= self.levels.len() => self.levels[row - 1].0.clone(),
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            _ => return Go::Stay,
        };
        Editor::open(&path, cx)
            .inspect_err(|report| cx.warn(cx.words.tell(&report.summary())))
            .map_or(Go::Stay, Go::push)
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let titles = self.levels.iter().map(|(_, title)| title.clone());
        let labels = [cx.words.say("shelf-new")].into_iter().chain(titles).chain([cx.words.say("menu-back")]);
        let rows: Vec<_> = labels.map(Row::plain).collect();
        let help = cx.words.fill("shelf-help", &[("folder", &self.folder.display())]);
        let height = Menu::height(rows.len().min(ROWS_SHOWN));
        let above = Font::Small.wrap(&help, WIDTH).len() as i32 * Font::LINE_HEIGHT + 4;
        let canvas = &mut frame.canvas;
        let room = ui::dialog(canvas, &cx.words.say("title-editor"), WIDTH, above + height);
        canvas.paragraph(Point::new(room.centre().x, room.y), WIDTH, &help, Style::small(Colour::LILAC).centred());
        self.menu.draw(cx, canvas, Rect { height, ..room.moved(0, above) }, &rows);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn uncovered(&mut self, cx: &mut Context) -> Go {
        self.levels = levels_in(&self.folder, cx);
        self.menu.selected = self.menu.selected.min(self.levels.len());
        Go::Stay
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "shelf", "levels": self.levels.iter().map(|(_, title)| title).collect::<Vec<_>>() })
    }
}
