//! Something to tell the author about the level, in their language and at its tile.

use super::{Analysis, Standing};
use crate::base::finding::{Finding, Report, Severity};
use crate::collision::Cell;
use crate::editor::view::name_of;
use crate::level::Glyph;
use crate::shell::words::Words;

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Fault,
    Stuck,
    OutOfReach,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub kind: Kind,
    /// Nothing, if it is about the header or the whole level.
    pub cell: Option<Cell>,
    pub is_about_header: bool,
    /// Its message. The same with `-hint` says what to do.
    pub id: &'static str,
    detail: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum About {
    Header,
    Level,
    Tile,
}

/// Words from each finding of the level's checks, and its message here.
/// Those that quote the author come first, because a quotation may hold any words.
const FINDINGS: &[(&str, &str, About)] = &[
    ("unknown header key", "note-unknown-key", About::Header),
    ("is set twice", "note-key-twice", About::Header),
    ("called `", "note-bad-value", About::Header),
    ("is not a value for", "note-bad-value", About::Header),
    ("has no `P`", "note-no-start", About::Level),
    ("has no `G`", "note-no-goal", About::Level),
    ("a second `P`", "note-second-start", About::Tile),
    ("start in spikes", "note-start-in-spikes", About::Tile),
    ("does not fit", "note-no-room", About::Tile),
    ("checkpoint will not work", "note-checkpoint", About::Tile),
    ("actors and items", "note-too-many", About::Tile),
    ("no moving wall touches", "note-lone-track", About::Tile),
    ("is not a rectangle", "note-wall-shape", About::Tile),
    ("has no track", "note-no-track", About::Tile),
    ("share this track", "note-shared-track", About::Tile),
    ("track forks", "note-fork", About::Tile),
    ("track is past the limit", "note-long-track", About::Tile),
    ("touches its wall", "note-track-touches", About::Tile),
];

impl Note {
    pub fn at(cell: Cell, kind: Kind, id: &'static str) -> Self {
        Self { kind, cell: Some(cell), is_about_header: false, id, detail: String::new() }
    }

    fn of(finding: &Finding) -> Self {
        let Finding { message, place, severity, .. } = finding;
        let kind = if *severity == Severity::Error { Kind::Fault } else { Kind::Warning };
        let cell = Cell::new(place.column as i32 - 1, place.line as i32 - 1);
        match FINDINGS.iter().find(|(words, ..)| message.contains(words)) {
            Some(&(_, id, about)) => {
                let quoted = message.split('`').nth(1).unwrap_or_default();
                let cell = (about == About::Tile).then_some(cell);
                Self { kind, cell, is_about_header: about == About::Header, id, detail: quoted.to_owned() }
            }
            None => Self { detail: message.clone(), ..Self::at(cell, kind, "note-other") },
        }
    }

    pub fn message(&self, words: &Words) -> String {
        let actor = self.detail.parse().ok().and_then(Glyph::from_character).filter(|_| self.id == "note-no-room");
        let detail = actor.map_or_else(|| self.detail.clone(), |glyph| name_of(glyph, words));
        words.fill(self.id, &[("detail", &detail)])
    }

    pub fn hint(&self, words: &Words) -> String {
        words.say(&format!("{}-hint", self.id))
    }
}

impl Analysis {
    pub fn of_report(report: &Report, standing: Standing) -> Self {
        let mut notes: Vec<_> = report.findings.iter().map(Note::of).collect();
        notes.sort_by_key(|note| note.kind);
        Self { standing, notes, errors: report.errors, warnings: report.warnings, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::level::{Checked, Draft};
    use crate::store::Language;

    #[test]
    fn every_finding_of_the_checks_has_its_own_words_in_both_languages() {
        let turns = [format!("{}+\n", ".".repeat(999)), "+\n".to_owned()];
        let snake: String = (0..70).map(|turn| format!("{}\n{}", "+".repeat(1000), turns[turn % 2])).collect();
        let levels = [
            "nmae: a\nhp: 1\nhp: 2\npar: x\ntheme: y\n---\n.".to_owned(),
            "......#####\n^P^.P.#W#C#\n###########".to_owned(),
            "+.MM.M+M.M++.MM\n..M.......+..++".to_owned(),
            "M.+M+".to_owned(),
            format!("{}\n", "O".repeat(300)).repeat(300),
            format!("M\n{snake}"),
        ];
        let mut seen = BTreeSet::new();
        for text in levels {
            let draft = Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap();
            let report = Checked::from_draft(Path::new(""), draft).report;
            for note in Analysis::of_report(&report, Standing::Faulty).notes {
                let [english, japanese] = [Language::ENGLISH, Language::named("ja").unwrap()]
                    .map(Words::new)
                    .map(|words| (note.message(&words), note.hint(&words)));
                assert!(english.0 != japanese.0 && english.1 != japanese.1, "{note:?}");
                seen.insert(note.id);
            }
        }
        assert_eq!(seen, FINDINGS.iter().map(|&(_, id, _)| id).collect());
    }
}
