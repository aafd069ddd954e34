//! Something to tell the author about the level, in their language and at its tile.

use crate::base::finding::{Finding, Severity};
use crate::collision::Cell;
use crate::editor::names;
use crate::level::{Glyph, Grid};
use crate::playtest::{Flaw, FlawKind};
use crate::replay::Replay;
use crate::shell::words::Words;

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Fault,
    Stuck,
    Unfair,
    OutOfReach,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub kind: Kind,
    /// Nothing, if it is about the header or the whole level.
    pub cell: Option<Cell>,
    pub about: About,
    /// Its message. The same with `-hint` says what to do.
    pub id: &'static str,
    /// What the finding quotes.
    pub detail: String,
    /// What is in the cell.
    glyph: Glyph,
    /// A run from the start that shows it.
    pub replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum About {
    Header,
    /// The line of the legend whose character is quoted.
    Legend,
    Level,
    Tile,
}

/// Words from each finding of the level's checks, and its message here.
/// A quotation of the author's may hold any words, so it is not searched.
const FINDINGS: &[(&str, &str, About)] = &[
    ("has no partner", "note-no-partner", About::Tile),
    ("has more than one partner", "note-third-warp", About::Tile),
    ("is not used", "note-unused", About::Legend),
    ("unknown header key", "note-unknown-key", About::Header),
    ("is set twice", "note-key-twice", About::Header),
    ("called `", "note-bad-value", About::Header),
    ("is not a value for", "note-bad-value", About::Header),
    ("has no `P`", "note-no-start", About::Level),
    ("has no `G`", "note-no-goal", About::Level),
    ("a second `P`", "note-second-start", About::Tile),
    ("start in spikes", "note-start-in-spikes", About::Tile),
    ("from the start onto spikes", "note-start-over-spikes", About::Tile),
    ("nothing switches", "note-unswitched", About::Tile),
    ("this gift's move", "note-idle-gift", About::Tile),
    ("channels", "note-channels", About::Tile),
    ("does not fit at this warp", "note-warp-room", About::Tile),
    ("passes through this warp", "note-warp-crossed", About::Tile),
    ("slope floats", "note-slope-floats", About::Tile),
    ("slope does not join", "note-slope-gap", About::Tile),
    ("blocks, doors and", "note-too-many-blocks", About::Tile),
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
        Self {
            kind,
            cell: Some(cell),
            about: About::Tile,
            id,
            detail: String::new(),
            glyph: Glyph::EMPTY,
            replay: None,
        }
    }

    pub(super) fn of_flaw(flaw: &Flaw) -> Self {
        let id = match flaw.kind {
            FlawKind::Trap => "note-trap",
            FlawKind::UnsafeRespawn => "note-unsafe-respawn",
            FlawKind::BlindLeap => "note-blind-leap",
            FlawKind::TightLeap => "note-tight-leap",
        };
        Self { replay: Some(flaw.replay.clone()), ..Self::at(flaw.cell, Kind::Unfair, id) }
    }

    pub(super) fn of(finding: &Finding, grid: &Grid<Glyph>) -> Self {
        let Finding { message, place, severity, .. } = finding;
        let kind = if *severity == Severity::Error { Kind::Fault } else { Kind::Warning };
        let cell = Cell::new(place.column as i32 - 1, place.line as i32 - 1);
        // The first character may be a backquote itself.
        let (before, rest) = message.split_once('`').unwrap_or((message, ""));
        let end = rest.char_indices().skip(1).find(|&(_, character)| character == '`').map_or(0, |(end, _)| end);
        let (quoted, after) = rest.split_at(end);
        let own_words = format!("{before}`{after}");
        let is_it =
            |words: &str| own_words.contains(words) || (words.matches('`').count() == 2 && message.ends_with(words));
        match FINDINGS.iter().find(|(words, ..)| is_it(words)) {
            Some(&(_, id, about)) => {
                let (glyph, cell) = (grid.get(cell).unwrap_or_default(), (about == About::Tile).then_some(cell));
                Self { kind, cell, about, id, detail: quoted.to_owned(), glyph, replay: None }
            }
            None => Self { detail: message.clone(), ..Self::at(cell, kind, "note-other") },
        }
    }

    pub fn message(&self, words: &Words) -> String {
        words.fill(self.id, &[("detail", &self.detail), ("kind", &names::kind_name(self.glyph.kind(), words))])
    }

    pub fn hint(&self, words: &Words) -> String {
        words.say(&format!("{}-hint", self.id))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::editor::analysis::check;
    use crate::level::{Draft, Offer};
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
            "glyph g: gift\n---\n.g.".to_owned(),
            "glyph 0: warp\n---\n........\nMM++++..\nMM.0...0".to_owned(),
            "glyph 0: warp\nglyph a: warp pair=a\nglyph b: warp pair=b\nglyph |: gate\nglyph `: gem\n---\n0.0.0.a.|.b.#b#".to_owned(),
            "...\n.P.\n...\n...\n^^^./.1.\n####..##".to_owned(),
            format!("{}\n", "%".repeat(600)).repeat(600),
            {
                let characters = || ('一'..).take(257);
                let legend: String = characters().map(|own| format!("glyph {own}: switch channel={own}\n")).collect();
                format!("{legend}---\n{}", characters().collect::<String>())
            },
            format!("{}\n", "O".repeat(300)).repeat(300),
            format!("M\n{snake}"),
        ];
        let mut seen = BTreeSet::new();
        for text in levels {
            let draft = Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap();
            for note in check(draft, Offer::built_in()).1.notes {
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
