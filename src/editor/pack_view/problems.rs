//! What is wrong with a pack, and which of its texts a player would not see whole.

use std::path::Path;

use super::PackView;
use super::outline::{LevelRow, Row};
use crate::base::finding::Severity;
use crate::editor::fit::Slot;
use crate::shell::screen::Screen;
use crate::shell::title::title;
use crate::shell::words::Words;
use crate::store::Language;

/// A longer list would help nobody.
const MOST_PROBLEMS: usize = 300;

pub(super) struct Problem {
    pub is_fault: bool,
    pub text: String,
    pub hint: String,
    /// A file or a row, in a few letters.
    pub place: String,
    pub about: About,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum About {
    Heading,
    Row(usize),
    File,
}

impl PackView {
    pub(super) fn slot_for_name<'a>(&self, level: &'a LevelRow) -> Slot<'a> {
        let has_numbers = self.has_map() || self.manifest().is_some_and(|manifest| manifest.worlds.len() > 1);
        Slot::Name {
            author: level.header.as_ref().and_then(|header| header.author.as_deref()).unwrap_or_default(),
            number: if has_numbers { &level.number } else { "" },
            is_on_map: self.has_map(),
        }
    }

    /// The first warning for a text in any language.
    fn cut_off(&self, slot: Slot<'_>, text: &str, words: &Words) -> Option<String> {
        let translations = self.assets().map(|assets| assets.words.clone()).unwrap_or_default();
        Language::all().into_iter().find_map(|language| slot.warning(translations.say(text, language.code()), words))
    }

    fn warning_of(&self, row: &Row, words: &Words) -> Option<String> {
        match row {
            Row::Level(level) => {
                let translations = self.assets().map(|assets| assets.words.clone()).unwrap_or_default();
                let name = |language| title(level.header.as_ref(), Path::new(&level.file), language, &translations);
                let slot = self.slot_for_name(level);
                let author =
                    level.header.as_ref().and_then(|header| header.author.as_ref()).filter(|_| !self.has_map());
                let of_author = || Slot::Author.warning(author?, words);
                Language::all().into_iter().find_map(|language| slot.warning(&name(language), words)).or_else(of_author)
            }
            Row::World(_, name) => self.cut_off(Slot::Title { is_on_map: self.has_map() }, name, words),
            Row::Card(card) => self.cut_off(Slot::Speech, &card.text, words),
            Row::NewLevel => None,
        }
    }

    /// Faults come first.
    pub(super) fn find_problems(&self, words: &Words) -> Vec<Problem> {
        let warning = |text, place: &str, about| Problem {
            is_fault: false,
            text,
            hint: words.say("fit-hint"),
            place: place.to_owned(),
            about,
        };
        // On a map it shows only for a world that has no name.
        let shows_on_map =
            self.has_map() && self.manifest().is_some_and(|it| it.worlds.iter().any(|it| it.name.is_none()));
        let title = self.manifest().map_or(self.title.as_str(), |manifest| &manifest.title);
        let of_title = self.cut_off(Slot::Title { is_on_map: shows_on_map }, title, words);
        let mut problems =
            Vec::from_iter(of_title.map(|text| warning(text, &words.say("shelf-title"), About::Heading)));
        for (index, row) in self.rows.iter().enumerate() {
            let (number, about) = (row.level().map_or("", |level| &level.number), About::Row(index));
            problems.extend(self.warning_of(row, words).map(|text| warning(text, number, about)));
            if let Some(LevelRow { level: Err(fault), entry: Some(_), .. }) = row.level() {
                let (text, hint) = (words.tell(fault), words.say("shelf-faulty-hint"));
                problems.push(Problem { is_fault: true, text, hint, place: number.to_owned(), about });
            }
        }
        // The rows tell of the levels, and of there being none.
        let is_level = |file: &Path| self.levels().any(|(_, level)| file == self.folder.path.join(&level.file));
        for report in self.folder.reports.iter().filter(|report| !is_level(Path::new(&report.file))) {
            let file = Path::new(&report.file).file_name().unwrap_or_default().to_string_lossy();
            let findings = report.findings.iter().filter(|finding| finding.message.id() != "fault-empty-pack");
            problems.extend(findings.map(|finding| Problem {
                is_fault: finding.severity == Severity::Error,
                text: words.tell(&finding.message),
                hint: words.tell(&finding.advice().unwrap_or_else(|| finding.message.clone())),
                place: format!("{file}:{}", finding.place.line),
                about: About::File,
            }));
        }
        problems.sort_by_key(|problem| !problem.is_fault);
        problems.truncate(MOST_PROBLEMS);
        problems
    }
}
