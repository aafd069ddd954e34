//! A pack's words in each language, from `text/LANG.ftl`.
//!
//! A text's id is made from the text itself, so a translator needs no change to the levels or the manifest.

use std::collections::BTreeMap;
use std::fmt;

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;

use super::source::Source;
use crate::base::digest::stable_hash;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::{Place, fold, is_language_code, lines};
use crate::platform::tasks::pause;

const MOST_LANGUAGES: usize = 64;
const MOST_KIB: usize = 512;
const MOST_MESSAGE_BYTES: usize = 2048;
/// The parser calls itself for each, and would run out of stack.
const MOST_BRACKETS: usize = 100;
const WORDS_IN_AN_ID: usize = 6;

pub(super) struct Message {
    pub text: String,
    pub line: usize,
}

pub(super) struct Language {
    pub file: String,
    pub messages: BTreeMap<String, Message>,
}

#[derive(Default)]
pub(crate) struct Translations {
    /// The code of the language that the manifest and the levels are written in.
    pub(super) original: String,
    /// By code, in lower case.
    pub(super) languages: BTreeMap<String, Language>,
}

impl Translations {
    /// A text of the manifest's, in a language.
    pub fn say<'a>(&'a self, text: &'a str, code: &str) -> &'a str {
        self.say_or(text, text, code)
    }

    /// A level's text. `own` is what the level itself has for the language, which may be just `text`.
    pub fn say_or<'a>(&'a self, text: &'a str, own: &'a str, code: &str) -> &'a str {
        if self.languages.is_empty() || text.is_empty() {
            return own;
        }
        let (id, code) = (id_of(text), fold(code));
        let short = code.split('-').next().unwrap_or_default();
        let find = |code: &str| Some(self.languages.get(code)?.messages.get(&id)?.text.as_str());
        let english = || find("en").filter(|_| self.original != short);
        let theirs = find(&code).or_else(|| find(short)).or((own != text).then_some(own));
        theirs.or_else(english).or_else(|| find(&self.original)).unwrap_or(text)
    }

    pub(super) async fn read(source: &Source, original: &str, reports: &mut Vec<Report>) -> Self {
        let mut words = Self { original: original.to_owned(), languages: BTreeMap::new() };
        for (index, (name, code)) in source.names().filter_map(|name| Some((name, language_in(name)?))).enumerate() {
            if index == MOST_LANGUAGES {
                reports.push(Report::of(
                    source.root(),
                    Finding::error(phrase!("fault-pack-languages", most = MOST_LANGUAGES)),
                ));
                break;
            }
            let mut report = Report::new(&source.shown(name));
            match source.text(name, MOST_KIB) {
                Ok(text) => {
                    let messages = parse(&text, &code, &mut report);
                    words.languages.insert(code, Language { file: name.to_owned(), messages });
                }
                Err(unreadable) => report = unreadable,
            }
            reports.push(report);
            pause().await;
        }
        words
    }
}

/// The code of the language that a file holds.
pub(super) fn language_in(name: &str) -> Option<String> {
    Some(fold(name.strip_prefix("text/")?.strip_suffix(".ftl")?).replace('_', "-"))
        .filter(|code| is_language_code(code))
}

/// `Spin the bell!` has the id `spin-the-bell`. An id is its own id.
pub(super) fn id_of(text: &str) -> String {
    // Fluent's ids have only ASCII.
    if text.chars().any(|letter| letter.is_alphanumeric() && !letter.is_ascii())
        || !text.contains(char::is_alphanumeric)
    {
        return format!("text-{:06x}", text.bytes().fold(0, |hash, byte| stable_hash((hash, byte))) & 0xff_ffff);
    }
    let plain = text.to_ascii_lowercase().replace(['\'', '’'], "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let most = if text.contains(char::is_whitespace) { WORDS_IN_AN_ID } else { usize::MAX };
    let id = words.take(most).collect::<Vec<_>>().join("-");
    if id.starts_with(|first: char| first.is_ascii_digit()) { format!("text-{id}") } else { id }
}

/// Formats every message at once: none takes a value, and any fault is found before it is shown.
fn parse(text: &str, code: &str, report: &mut Report) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    if let Some(finding) = too_many_brackets(text) {
        report.add(finding);
        return messages;
    }
    let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, errors)| {
        for error in errors {
            report.add_with(Severity::Error, || {
                Finding::error(phrase!("fault-bad-fluent", said = error.to_string())).at_byte(text, error.pos.start)
            });
        }
        readable
    });
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    // The fonts have no marks for the direction of text.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(&resource);
    let (mut line, mut counted) = (1, 0);
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        let (id, mut words, mut errors) = (message.id.name, Bounded::default(), Vec::new());
        let start = id.as_ptr().addr() - resource.source().as_ptr().addr();
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        let written =
            message.value.as_ref().map(|pattern| bundle.write_pattern(&mut words, pattern, None, &mut errors));
        let fault = match (written, errors.first()) {
            (None, _) => Some(phrase!("fault-message-empty")),
            (Some(Err(_)), _) => Some(phrase!("fault-message-long", most = MOST_MESSAGE_BYTES)),
            (_, error) => error.map(|error| phrase!("fault-message-unfilled", said = error.to_string())),
        };
        if let Some(fault) = fault {
            report.add_with(Severity::Error, || Finding::error(fault).at_byte(text, start));
        } else if messages.insert(id.to_owned(), Message { text: words.0.trim().to_owned(), line }).is_some() {
            let twice = || Finding::warning(phrase!("fault-message-twice", id));
            report.add_with(Severity::Warning, || twice().at_byte(text, start));
        }
    }
    messages
}

fn too_many_brackets(text: &str) -> Option<Finding> {
    let is_id = |id: &str| id.trim_end().chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    let mut brackets = 0;
    let line = lines(text).find(|line| {
        let starts_message = line.text.split_once('=').is_some_and(|(id, _)| !id.trim().is_empty() && is_id(id));
        brackets = if starts_message { 0 } else { brackets } + line.text.matches(['{', '(']).count();
        brackets > MOST_BRACKETS
    })?;
    let message = phrase!("fault-message-brackets", most = MOST_BRACKETS);
    Some(Finding::error(message).at(Place { line: line.number, column: 1 }))
}

/// Stops a message that grows by naming others.
#[derive(Default)]
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        if self.0.len() + part.len() > MOST_MESSAGE_BYTES {
            return Err(fmt::Error);
        }
        self.0.push_str(part);
        Ok(())
    }
}
