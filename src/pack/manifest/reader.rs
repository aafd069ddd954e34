//! Reads the top of a manifest, and holds what its parts are checked against.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use toml::de::DeTable;

use super::Manifest;
use super::fields::{Document, Field, Table};
use crate::base::finding::{Finding, Report};
use crate::base::name::Name;
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{excerpt, fold, is_language_code};
use crate::formats::MANIFEST;
use crate::pack::{Source, Summary};
use crate::picture::Canvas;
use crate::platform::tasks::run_through;

const MOST_KIB: usize = 256;
const KEYS: [&str; 11] =
    ["title", "author", "language", "open", "levels", "world", "map", "story", "scarf", "credits", "old-order"];

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    /// Every level file in the source.
    pub levels: &'a [Summary],
    /// Those of other files that the manifest names.
    pub reports: &'a mut Vec<Report>,
    pub pictures: BTreeMap<String, Option<Arc<Canvas>>>,
    pub manifest: Manifest,
}

/// Gives nothing if it is not even TOML. Otherwise it leaves out what has faults.
pub(in crate::pack) fn read(source: &Source, levels: &[Summary], reports: &mut Vec<Report>) -> Option<Manifest> {
    let text = source.text(MANIFEST, MOST_KIB).map_err(|report| reports.push(report)).ok()?;
    let (document, first) =
        (Document { text: &text, report: RefCell::new(Report::new(&source.shown(MANIFEST))) }, reports.len());
    let parsed = DeTable::parse(&text).map_err(|error| {
        let byte = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        document.add(
            byte,
            Finding::error(phrase!("fault-bad-toml", said = error.message())).hint(syntax_hint(&text, byte)),
        );
    });
    let manifest = parsed.as_ref().ok().map(|table| {
        let reader = Reader { source, levels, reports, pictures: BTreeMap::new(), manifest: Manifest::default() };
        reader.read(&document, &Table::new(&document, table.get_ref(), &KEYS))
    });
    reports.insert(first, document.report.take());
    manifest
}

/// One text from the top of a manifest, without a look at the rest.
fn glance(source: &Source, key: &str) -> Option<String> {
    let text = source.text(MANIFEST, MOST_KIB).ok()?;
    let (document, table) = (Document { text: &text, report: RefCell::default() }, DeTable::parse(&text).ok()?);
    Table::new(&document, table.get_ref(), &KEYS).text(key)
}

pub(in crate::pack) fn language_of(source: &Source) -> String {
    fold(glance(source, "language").as_deref().unwrap_or("en"))
}

/// A pack's title and author in a language, for a list of packs. It reads no level and no picture.
pub(crate) fn title_of(source: &Source, code: &str) -> Option<(String, String)> {
    let (title, author) = (glance(source, "title")?, glance(source, "author")?);
    let words = run_through(crate::pack::words::Translations::read(source, &language_of(source), &mut Vec::new()));
    Some((words.say(&title, code).to_owned(), words.say(&author, code).to_owned()))
}

fn syntax_hint(text: &str, byte: usize) -> Phrase {
    let line = text[text[..byte].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default();
    if line.contains(['“', '”', '‘', '’', '＂', '＝', '\u{3000}', '\u{a0}']) {
        phrase!("advice-wide-marks")
    } else if line.contains('\\') {
        phrase!("advice-backslash")
    } else {
        phrase!("advice-toml")
    }
}

impl Reader<'_> {
    fn read(mut self, document: &Document<'_>, top: &Table<'_>) -> Manifest {
        for key in ["title", "author"].into_iter().filter(|key| top.get(key).is_none()) {
            document.add(0, Finding::error(phrase!("fault-manifest-lacks", key)));
        }
        (self.manifest.title, self.manifest.author) = (top.text("title").unwrap_or_default(), top.text("author"));
        self.manifest.language = top.get("language").and_then(language).unwrap_or_else(|| "en".to_owned());
        let is_listed = top.get("levels").or(top.get("world")).is_some();
        self.manifest.is_all_open = top.get("open").and_then(is_all_open).unwrap_or(!is_listed);
        self.manifest.map = top.get("map").and_then(|map| self.map(map));
        self.road(top);
        self.stories(top);
        self.scarves(top);
        self.manifest.credits = top.list("credits", 60).into_iter().filter_map(credit).collect();
        self.manifest.old_order =
            top.list("old-order", 1024).into_iter().filter_map(Field::text).map(str::to_owned).collect();
        Manifest { pictures: self.pictures.into_keys().collect(), ..self.manifest }
    }

    pub fn tune(&self, field: Field<'_>) -> Option<Name> {
        let name = field.text()?;
        self.source.offered().lacks_tune(name).map_or(Name::new(name), |finding| field.fail(finding))
    }
}

fn language(field: Field<'_>) -> Option<String> {
    let code = fold(field.text()?).replace('_', "-");
    if is_language_code(&code) {
        return Some(code);
    }
    field.fail(Finding::error(phrase!("fault-language-code", code = excerpt(&code))))
}

fn is_all_open(field: Field<'_>) -> Option<bool> {
    match fold(field.text()?).as_str() {
        "all" => Some(true),
        "in-order" | "in order" => Some(false),
        _ => field.fail(Finding::error(phrase!("fault-open"))),
    }
}

fn credit(field: Field<'_>) -> Option<(String, String)> {
    let table = field.table(&["for", "by"])?;
    if table.get("for").and(table.get("by")).is_none() {
        return field.fail(Finding::error(phrase!("fault-credit")));
    }
    table.text("for").zip(table.text("by"))
}
