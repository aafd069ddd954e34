//! The pack view: a pack's levels in their order, its title and its story, with how hard each level is.

mod action;
mod changes;
mod doing;
mod folder;
mod outline;
mod problems;
mod questions;
mod ratings;
#[cfg(test)]
mod tests;
mod toml_text;
mod view;

use std::path::Path;

use bevy::input::keyboard::KeyCode;
use bevy::input::mouse::MouseButton;
use serde_json::json;

pub(super) use doing::enlist;

use super::view::{Grab, WHOLE};
use super::ways_in::own_folder;
use crate::base::time::Ticks;
use crate::formats::{is_level_file, is_project};
use crate::pack::{Assets, Manifest};
use crate::picture::{Point, Rect};
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::input::signals::{self, Signal};
use crate::shell::input::{Control, Event};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::title::title;
use crate::sound::Effect;
use action::Action;
use folder::PackFolder;
use outline::{LevelRow, Row};
use problems::Problem;
use questions::Question;
use ratings::Ratings;
use toml_text::TomlText;
use view::Spot;

/// How often the manifest is read again, to see whether something else has changed it.
const LOOK_TIME: u32 = 30;

pub(super) struct PackView {
    folder: PackFolder,
    rows: Vec<Row>,
    /// What the rows are called, in the user's language.
    labels: Vec<String>,
    title: String,
    author: String,
    problems: Vec<Problem>,
    ratings: Ratings,
    selected: usize,
    /// The first row that shows.
    top: usize,
    /// What the pointer rests on, and for how long.
    hover: Option<(Spot, Ticks)>,
    grab: Option<Grab>,
    question: Option<Question>,
}

impl PackView {
    pub fn open(folder: &Path, cx: &Context) -> Self {
        let (rows, labels, title, author, problems, ratings, selected, top, hover, grab, question) = Default::default();
        let folder = PackFolder::open(folder);
        let mut view =
            Self { folder, rows, labels, title, author, problems, ratings, selected, top, hover, grab, question };
        view.refresh(cx);
        view.select_where(|row| !matches!(row, Row::World(..) | Row::Card(_)));
        view
    }

    fn manifest(&self) -> Option<&Manifest> {
        self.folder.contents.as_ref().map(|contents| &contents.manifest)
    }

    fn has_map(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.map.is_some())
    }

    fn text(&self, cx: &Context) -> Option<TomlText> {
        let title = match self.folder.path == files::resolved(&own_folder(cx)) {
            true => cx.words.say("browse-own"),
            false => self.folder.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        self.folder.text(&title, &cx.words.say("shelf-anonymous"))
    }

    /// A text of the manifest's, as a player reads it.
    fn said(&self, text: &str, cx: &Context) -> String {
        self.assets().map_or(text, |assets| assets.words.say(text, cx.words.language.code())).to_owned()
    }

    /// Follows the folder as it was last read.
    fn refresh(&mut self, cx: &Context) {
        let text = self.text(cx);
        self.rows = outline::rows(self.folder.contents.as_ref(), text.as_ref());
        let top = |key| self.said(text.as_ref().and_then(|text| text.top().get(key)?.text()).unwrap_or_default(), cx);
        (self.title, self.author) = (top("title"), top("author"));
        let words = self.assets().map(|assets| assets.words.clone()).unwrap_or_default();
        let label = |row: &Row| match row {
            Row::Level(level) => title(level.header.as_ref(), Path::new(&level.file), cx.words.language, &words),
            Row::World(_, name) => self.said(name, cx),
            Row::Card(card) => self.said(&card.text, cx).replace('\n', " "),
            Row::NewLevel => cx.words.say("shelf-new"),
        };
        self.labels = self.rows.iter().map(label).collect();
        self.problems = self.find_problems(&cx.words);
        self.select(self.selected);
    }

    fn reread(&mut self, cx: &Context) {
        let chosen = self.rows[self.selected].level().map(|level| level.file.clone());
        self.folder.reread();
        self.refresh(cx);
        chosen.into_iter().for_each(|file| self.select_file(&file));
    }

    fn levels(&self) -> impl Iterator<Item = (usize, &LevelRow)> {
        self.rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.level()?)))
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len() - 1);
        self.top = self.top.clamp((self.selected + 1).saturating_sub(view::ROWS_SHOWN), self.selected);
        self.scroll_to(self.top);
    }

    fn select_where(&mut self, is_it: impl Fn(&Row) -> bool) {
        self.select(self.rows.iter().position(is_it).unwrap_or(self.selected));
    }

    fn select_file(&mut self, file: &str) {
        self.select_where(|row| row.level().is_some_and(|level| level.file == file));
    }

    fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.rows.len().saturating_sub(view::ROWS_SHOWN));
    }

    fn signal(&mut self, signal: &Signal, pointer: Option<Point>, cx: &mut Context) -> Go {
        match (signal, pointer.and_then(|point| self.spot_at(point, &cx.words))) {
            (Signal::Key(stroke), _) => match (stroke.key, stroke.shift || stroke.ctrl) {
                (KeyCode::ArrowUp, true) => return self.perform(Action::Up, cx),
                (KeyCode::ArrowDown, true) => return self.perform(Action::Down, cx),
                (KeyCode::ArrowUp, _) => self.select(self.selected.saturating_sub(1)),
                (KeyCode::ArrowDown, _) => self.select(self.selected + 1),
                (KeyCode::Home, _) => self.select(0),
                (KeyCode::End, _) => self.select(usize::MAX),
                _ => return Action::of(stroke).map_or(Go::Stay, |action| self.perform(action, cx)),
            },
            (Signal::Wheel(notches), _) => self.scroll_to(self.top.saturating_add_signed(-*notches as isize)),
            (Signal::Press(MouseButton::Left), Some(spot)) => match spot {
                Spot::Button(action) => return self.perform(action, cx),
                Spot::Heading => return self.perform(Action::Describe, cx),
                Spot::Row(row) if row == self.selected || matches!(self.rows[row], Row::NewLevel) => {
                    self.select(row);
                    return self.perform(Action::Edit, cx);
                }
                Spot::Row(row) | Spot::Point(row) => {
                    cx.play(Effect::MenuMove);
                    self.select(row);
                }
                Spot::Bar => self.grab = self.bar().zip(pointer).map(|(bar, point)| bar.grab(point)),
            },
            (Signal::Release(Control::Mouse(MouseButton::Left)), _) => self.grab = None,
            _ => {}
        }
        if let Some((grab, point)) = self.grab.zip(pointer) {
            self.scroll_to(grab.offset_at(point) as usize);
        }
        Go::Stay
    }
}

impl Screen for PackView {
    fn update(&mut self, cx: &mut Context) -> Go {
        let is_due = cx.time.0.is_multiple_of(LOOK_TIME) && self.folder.is_stale();
        if self.question.is_none() && (is_due || cx.input.events().contains(&Event::FocusGained)) {
            self.reread(cx);
        }
        // A question may list the problems by their numbers.
        if self.question.is_none() && self.folder.take_late_reports() {
            self.problems = self.find_problems(&cx.words);
        }
        for event in cx.input.events().to_vec() {
            if let Event::Dropped(path) = event
                && self.takes_drop(&path)
            {
                self.add_file(&path, cx);
            }
        }
        let (mut pointer, signals) = (cx.input.pointer, signals::read(&cx.input));
        for signal in &signals {
            if let Signal::Move(point) = *signal {
                pointer = Some(point);
            }
            let go = match self.question.take() {
                Some(question) => self.signal_question(question, signal, pointer, cx),
                None => self.signal(signal, pointer, cx),
            };
            if !matches!(go, Go::Stay) {
                self.ratings.stop();
                self.hover = None;
                return go;
            }
        }
        // A tip would be in the way of whoever uses the keys.
        let is_moved = signals.iter().any(|signal| matches!(signal, Signal::Move(_)));
        let is_typed = signals.iter().any(|signal| matches!(signal, Signal::Key(_)));
        let is_free = self.question.is_none() && (is_moved || (self.hover.is_some() && !is_typed));
        let spot = pointer.filter(|_| is_free).and_then(|point| self.spot_at(point, &cx.words));
        let rested = self.hover.filter(|&(last, _)| Some(last) == spot).map_or(Ticks::ZERO, |(_, time)| time);
        self.hover = spot.map(|spot| (spot, rested + Ticks(1)));
        let rows = [&self.rows[self.selected]].into_iter().chain(&self.rows);
        self.ratings.follow(rows.filter_map(|row| row.level()?.level.as_ref().ok()));
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        view::draw(self, cx, &mut frame.canvas);
        self.question.iter().for_each(|question| _ = question.form.draw(cx, &mut frame.canvas));
    }

    fn area(&self) -> Rect {
        WHOLE
    }

    fn assets(&self) -> Option<&Assets> {
        self.folder.contents.as_ref().map(|contents| &contents.assets)
    }

    fn takes_text(&self) -> bool {
        self.question.as_ref().is_some_and(|question| question.form.takes_text())
    }

    fn takes_drop(&self, path: &Path) -> bool {
        self.question.is_none() && is_level_file(path) && !is_project(path)
    }

    fn uncovered(&mut self, cx: &mut Context) -> Go {
        let known: Vec<_> = self.levels().map(|(_, level)| level.file.clone()).collect();
        self.reread(cx);
        self.select_where(|row| row.level().is_some_and(|level| !known.contains(&level.file)));
        Go::Stay
    }

    fn status(&self) -> serde_json::Value {
        let played = || self.levels().filter(|(_, level)| level.entry.is_some());
        let rated = |level: &LevelRow| self.ratings.of(level.level.as_ref().ok()?);
        let ratings = played().map(|(_, level)| rated(level).map(|rated| json!([rated.verdict, rated.difficulty])));
        json!({
            "screen": "shelf", "title": self.title, "rows": self.labels, "row": self.selected,
            "levels": played().map(|(row, _)| &self.labels[row]).collect::<Vec<_>>(),
            "ratings": ratings.collect::<Vec<_>>(), "dialog": self.question.as_ref().map(Question::name),
            "problems": self.problems.iter().map(|problem| &problem.text).collect::<Vec<_>>(),
        })
    }
}
