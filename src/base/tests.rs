//! Holds every use of `phrase!` against the messages, in each language that must be whole.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::embedded::asset_text;
use super::messages::{Messages, sources};
use super::phrase::{IO_KINDS, Phrase, phrase};
use super::text::plain;

type Names<'a> = BTreeSet<&'a str>;

fn japanese() -> Messages {
    Messages::new("ja", sources("ja"))
}

/// Each message's id, and its text with its hint.
fn entries(source: &str) -> BTreeMap<&str, String> {
    let (mut entries, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (own, text) = line.split_once(" =").filter(|_| !line.starts_with(' ')).unwrap_or((id, line));
        id = own;
        entries.entry(id).or_default().push_str(text);
    }
    entries
}

fn places_in(text: &str) -> Names<'_> {
    text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect()
}

/// Without comments.
fn code_in(folder: &Path) -> String {
    let read = |path: &Path| -> String {
        let text = std::fs::read_to_string(path).unwrap();
        text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
    };
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { code_in(&path) } else { read(&path) }).collect()
}

/// The names in what follows a phrase's id, up to its closing bracket.
fn names_given(arguments: &str) -> Names<'_> {
    let (mut names, mut depth, mut is_quoted) = (Names::new(), 0, false);
    for (index, character) in arguments.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let mut words = arguments[index + 1..].trim_start().split([' ', ',', ')', '\n']);
                names.extend(words.next().filter(|name| !name.is_empty()));
            }
            _ => {}
        }
    }
    names
}

#[test]
fn every_phrase_has_a_message_with_its_values_and_every_fault_is_used() {
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = code.split(concat!("phrase", "!(")).filter_map(|rest| rest.trim_start().strip_prefix('"'));
    let calls: Vec<_> = calls.filter_map(|rest| rest.split_once('"')).collect();
    assert!(calls.len() > 250);
    for language in ["en", "ja"] {
        let messages: BTreeMap<_, _> = sources(language).flat_map(entries).collect();
        for (id, arguments) in &calls {
            let text = messages.get(id).unwrap_or_else(|| panic!("{language} lacks {id}"));
            assert_eq!(places_in(text), names_given(arguments), "{id} in {language}");
        }
        let faults = entries(asset_text(&format!("text/{language}/faults.ftl")));
        let unused: Vec<_> = faults.into_keys().filter(|id| calls.iter().all(|(used, _)| used != id)).collect();
        assert_eq!(unused, [""; 0]);
    }
}

#[test]
fn every_fault_and_hint_that_has_words_has_japanese_ones() {
    let has_words = |text: &str, is_letter: fn(char) -> bool| {
        text.split('{').any(|part| part.rsplit('}').next().unwrap_or(part).contains(is_letter))
    };
    let japanese: BTreeMap<_, _> = sources("ja").flat_map(entries).collect();
    for (id, english) in sources("en").flat_map(entries).filter(|(id, _)| id.starts_with("fault-")) {
        let [english, japanese] = [&english, &japanese[id]].map(|text| text.split(".hint =").collect::<Vec<_>>());
        assert_eq!(english.len(), japanese.len(), "the hint of {id}");
        for (english, japanese) in english.into_iter().zip(japanese) {
            let needs_words = has_words(english, |letter| letter.is_ascii_alphabetic());
            assert!(!needs_words || has_words(japanese, |letter| !letter.is_ascii()), "{id}");
        }
    }
}

#[test]
fn the_systems_usual_complaints_are_its_own_in_english_and_translated_elsewhere() {
    let japanese = japanese();
    for (kind, _) in IO_KINDS {
        let phrase = Phrase::from(io::Error::new(kind, "its words"));
        assert_eq!(phrase.to_string(), "its words");
        assert!(!phrase.told(&japanese, plain).contains("its words"), "{kind}");
    }
    assert!(!Phrase::from(io::Error::other("its words")).told(&japanese, plain).contains("its words"));
}

#[test]
fn what_a_parser_says_is_quoted_in_english_and_put_in_other_words_in_japanese() {
    let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap_err().to_string();
    let toml = |text: &str| text.parse::<toml::Table>().unwrap_err().message().to_owned();
    let xml = |text| roxmltree::Document::parse(text).unwrap_err().to_string();
    let zip = zip::ZipArchive::new(io::Cursor::new([0; 99])).unwrap_err().to_string();
    for (said, gist) in [
        (json("[1,]"), "さいごの `,`"),
        (json("[1 2]"), "`,` か"),
        (json("{a:1}"), "かこまれて"),
        (toml("a = b"), "かこまれて"),
        (toml("a = 1\na = 2"), "2回"),
        (toml("a"), "`=`"),
        (xml("<a></b>"), "タグ"),
        (zip, "きれている"),
    ] {
        let fault = phrase!("fault-bad-json", said);
        let told = fault.told(&japanese(), plain);
        assert!(fault.to_string().ends_with(&said));
        assert!(told.contains(gist) && !told.contains(|letter: char| letter.is_ascii_lowercase()), "{said}: {told}");
    }
}

#[test]
fn what_is_added_to_a_phrase_keeps_its_hint_and_its_language() {
    let fault = phrase!("fault-unknown-key", key = "nm\u{1b}e", keys = "name").guessing("nmae", ["name"]);
    assert_eq!(fault.to_string(), "unknown header key `nm\u{1b}e`; did you mean `name`?");
    assert_eq!(fault.gist().id(), "fault-unknown-key");
    assert!(fault.hint().unwrap().to_string().starts_with("the keys are name"));
    let told = fault.told(&japanese(), plain);
    assert!(told.contains("`nm\u{fffd}e`") && !told.contains("unknown") && !told.contains("mean"), "{told}");
}

#[test]
fn a_huge_number_is_not_rounded() {
    assert!(phrase!("fault-level-wide", width = u64::MAX, most = 1).to_string().contains(&u64::MAX.to_string()));
}
