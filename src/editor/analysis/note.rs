//! Something to tell the author about the level, in their language and at its tile.

use crate::base::finding::{Finding, Severity};
use crate::base::phrase::Value;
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
    /// The key or the character that the finding quotes.
    pub detail: String,
    /// What the checks said.
    finding: Option<Finding>,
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

/// The faults of the level's checks, and the messages that put them in the editor's terms.
const FINDINGS: &[(&str, &str, About)] = &[
    ("fault-no-partner", "note-no-partner", About::Tile),
    ("fault-third-warp", "note-third-warp", About::Tile),
    ("fault-unused-glyph", "note-unused", About::Legend),
    ("fault-unknown-key", "note-unknown-key", About::Header),
    ("fault-key-twice", "note-key-twice", About::Header),
    ("fault-no-theme", "note-bad-value", About::Header),
    ("fault-no-tune", "note-bad-value", About::Header),
    ("fault-no-edition", "note-bad-value", About::Header),
    ("fault-no-move", "note-bad-value", About::Header),
    ("fault-header-number", "note-bad-value", About::Header),
    ("fault-no-start", "note-no-start", About::Level),
    ("fault-no-goal", "note-no-goal", About::Level),
    ("fault-second-start", "note-second-start", About::Tile),
    ("fault-start-in-spikes", "note-start-in-spikes", About::Tile),
    ("fault-start-over-spikes", "note-start-over-spikes", About::Tile),
    ("fault-unswitched", "note-unswitched", About::Tile),
    ("fault-idle-gift", "note-idle-gift", About::Tile),
    ("fault-many-channels", "note-channels", About::Tile),
    ("fault-warp-room", "note-warp-room", About::Tile),
    ("fault-warp-crossed", "note-warp-crossed", About::Tile),
    ("fault-slope-floats", "note-slope-floats", About::Tile),
    ("fault-slope-gap", "note-slope-gap", About::Tile),
    ("fault-many-blocks", "note-too-many-blocks", About::Tile),
    ("fault-no-room", "note-no-room", About::Tile),
    ("fault-checkpoint", "note-checkpoint", About::Tile),
    ("fault-many-actors", "note-too-many", About::Tile),
    ("fault-lone-track", "note-lone-track", About::Tile),
    ("fault-wall-shape", "note-wall-shape", About::Tile),
    ("fault-no-track", "note-no-track", About::Tile),
    ("fault-shared-track", "note-shared-track", About::Tile),
    ("fault-fork", "note-fork", About::Tile),
    ("fault-long-track", "note-long-track", About::Tile),
    ("fault-track-touches", "note-track-touches", About::Tile),
];

impl Note {
    pub fn at(cell: Cell, kind: Kind, id: &'static str) -> Self {
        Self {
            kind,
            cell: Some(cell),
            about: About::Tile,
            id,
            detail: String::new(),
            finding: None,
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
        let fault = message.gist();
        let known = FINDINGS.iter().find(|(id, ..)| *id == fault.id());
        let &(_, id, about) = known.unwrap_or(&("", "note-other", About::Tile));
        let detail = match fault.get("key").or(fault.get("glyph")) {
            Some(Value::Text(quoted)) => quoted.clone(),
            _ => String::new(),
        };
        let (glyph, cell) = (grid.get(cell).unwrap_or_default(), (about == About::Tile).then_some(cell));
        Self { kind, cell, about, id, detail, finding: Some(finding.clone()), glyph, replay: None }
    }

    pub fn message(&self, words: &Words) -> String {
        let fault = self.finding.as_ref().map(|finding| words.tell(&finding.message)).unwrap_or_default();
        words.fill(
            self.id,
            &[("fault", &fault), ("detail", &self.detail), ("kind", &names::kind_name(self.glyph.kind(), words))],
        )
    }

    pub fn hint(&self, words: &Words) -> String {
        let advice = self.finding.as_ref().and_then(Finding::advice).map(|advice| words.tell(&advice));
        words.fill(&format!("{}-hint", self.id), &[("advice", &advice.unwrap_or_default())])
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
