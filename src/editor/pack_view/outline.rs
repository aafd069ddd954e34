//! A pack from top to bottom, as a player meets it: worlds, levels, and story cards where they are told.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::toml_text::{Node, Step, TomlText};
use crate::base::phrase::Phrase;
use crate::editor::document::Document;
use crate::level::{Checked, Draft, Header, Level};
use crate::pack::{Contents, Moment};
use crate::picture::Canvas;

/// Where something is written in the manifest: a list, and its place in that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Listing {
    pub list: Vec<Step>,
    pub index: usize,
}

impl Listing {
    pub fn place(&self) -> Vec<Step> {
        [&self.list[..], &[Step::Item(self.index)]].concat()
    }
}

pub(super) enum Row {
    World(Listing, String),
    Level(Box<LevelRow>),
    Card(CardRow),
    NewLevel,
}

pub(super) struct LevelRow {
    /// Its name in the pack, or as the manifest spells it if there is no such file.
    pub file: String,
    /// Its place among those that are played.
    pub entry: Option<usize>,
    pub listing: Option<Listing>,
    pub number: String,
    pub header: Option<Header>,
    /// Or why it cannot be played.
    pub level: Result<Level, Phrase>,
    pub picture: OnceCell<Canvas>,
}

pub(super) struct CardRow {
    pub listing: Listing,
    pub text: String,
    pub picture: Option<Arc<Canvas>>,
    /// The message that says when it is told.
    pub when: &'static str,
    /// It is told only to some players.
    pub has_conditions: bool,
}

pub(super) const CONDITIONS: [&str; 3] = ["exit", "gems", "cleared"];

impl Row {
    pub fn level(&self) -> Option<&LevelRow> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

/// Each list of levels, with the world that it belongs to.
pub(super) fn lists(text: &TomlText) -> Vec<(Vec<Step>, Option<&Node>)> {
    let of_world = |(index, world)| (vec![Step::Key("world"), Step::Item(index), Step::Key("levels")], Some(world));
    let worlds: Vec<_> = text.top().list("world").iter().enumerate().map(of_world).collect();
    match text.top().get("levels") {
        Some(_) if worlds.is_empty() => vec![(vec![Step::Key("levels")], None)],
        _ => worlds,
    }
}

/// A level that is not listed is not played, and comes after the row for a new one.
pub(super) fn rows(contents: Option<&Contents>, text: Option<&TomlText>) -> Vec<Row> {
    let Some(contents) = contents else {
        return vec![Row::NewLevel];
    };
    let (mut files, mut road) = (contents.source.levels(), Vec::new());
    // An LDtk project is parsed once for all of its levels.
    let mut read: BTreeMap<_, _> =
        contents.source.each_level(&files).map(|(file, level)| (file.clone(), level)).collect();
    let mut row_of = |file: String, listing| {
        let checked = read.remove(&file).unwrap_or_else(|| contents.source.level(&file));
        level_row(contents, file, checked, listing)
    };
    let lists = text.map(lists).unwrap_or_default();
    for (number, (list, world)) in lists.iter().enumerate() {
        let name = world.map(|world| world.text_or("name").unwrap_or_default().to_owned());
        road.extend(name.map(|name| Row::World(Listing { list: vec![Step::Key("world")], index: number }, name)));
        for (index, item) in text.and_then(|text| text.at(list)).map_or(&[][..], Node::items).iter().enumerate() {
            let name = item.text_or("file").unwrap_or_default();
            let file = find(name, &files).map_or_else(|| name.to_owned(), |found| files.remove(found));
            road.push(row_of(file, Some(Listing { list: list.clone(), index })));
        }
    }
    let mut rest: Vec<_> = files.into_iter().map(|file| row_of(file, None)).collect();
    if lists.is_empty() {
        road.append(&mut rest);
    }
    let mut cards = text.map(|text| cards(contents, text)).unwrap_or_default();
    let mut told_at = |moment: Option<Moment>| -> Vec<_> {
        cards.extract_if(.., |(own, _)| moment.is_none() || *own == moment).map(|(_, card)| Row::Card(card)).collect()
    };
    let mut rows = told_at(Some(Moment::Opening));
    for row in road {
        let entry = row.level().and_then(|level| level.entry);
        rows.extend(entry.into_iter().flat_map(|entry| told_at(Some(Moment::Before(entry)))));
        rows.push(row);
        rows.extend(entry.into_iter().flat_map(|entry| told_at(Some(Moment::After(entry)))));
    }
    rows.into_iter().chain(told_at(None)).chain([Row::NewLevel]).chain(rest).collect()
}

/// As a manifest names a level: by its path or by its name, with or without the extension.
fn find(name: &str, files: &[String]) -> Option<usize> {
    let name = name.replace('\\', "/");
    let is_it = |file: &str| {
        let bare = file.rsplit_once('.').map_or(file, |(bare, _)| bare);
        [file, bare].iter().any(|form| form.eq_ignore_ascii_case(name.trim_start_matches("./")))
    };
    let by_name = || files.iter().position(|file| file.rsplit('/').next().is_some_and(is_it));
    files.iter().position(|file| is_it(file)).or_else(by_name)
}

fn level_row(
    Contents { source, manifest, .. }: &Contents,
    file: String,
    checked: Checked,
    listing: Option<Listing>,
) -> Row {
    let entry = manifest.entries.iter().position(|entry| entry.level.file == file);
    let number = entry.map(|entry| match manifest.entries[entry].number.as_str() {
        "" => (entry + 1).to_string(),
        own => own.to_owned(),
    });
    let Checked { level, report } = checked;
    let header = level.as_ref().map(|level| level.header().clone()).or_else(|| {
        let draft = Draft::from_bytes(Path::new(&file), &source.bytes(&file).ok()?).ok()?;
        Some(Document::new(draft).header())
    });
    let level = level.filter(|_| !report.has_errors()).ok_or_else(|| report.summary().gist().clone());
    let number = number.unwrap_or_default();
    Row::Level(Box::new(LevelRow { file, entry, listing, number, header, level, picture: OnceCell::new() }))
}

/// While a story has faults, nothing is known of when any is told.
fn cards(contents: &Contents, text: &TomlText) -> Vec<(Option<Moment>, CardRow)> {
    let (written, read) = (text.top().list("story"), &contents.manifest.stories);
    let mut cards = Vec::new();
    for (number, node) in written.iter().enumerate() {
        let story = read.get(number).filter(|_| read.len() == written.len());
        let when = match story.map(|story| (story.moment, story.is_ending)) {
            Some((_, true)) => "when-ending",
            Some((Moment::Opening, _)) => "when-opening",
            Some((Moment::Before(_), _)) => "when-before",
            Some((Moment::After(_), _)) => "when-after",
            None => "when-unknown",
        };
        for (index, card) in node.list("cards").iter().enumerate() {
            let row = CardRow {
                listing: Listing { list: vec![Step::Key("story"), Step::Item(number), Step::Key("cards")], index },
                text: card.text_or("text").unwrap_or_default().to_owned(),
                picture: story.and_then(|story| story.cards.get(index)?.picture.clone()),
                when,
                has_conditions: CONDITIONS.iter().any(|key| node.get(key).is_some()),
            };
            cards.push((story.map(|story| story.moment), row));
        }
    }
    cards
}
