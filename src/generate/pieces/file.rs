//! A piece as its author works on it: checked in every form, measured, and written back with the figures.

use std::path::Path;

use super::notes::UNKNOWN;
use super::piece::{Form, Piece};
use crate::base::decoding::decode;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::text::{fold, lines};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::generate::dice::Dice;
use crate::generate::land::{Setting, dress};
use crate::generate::layout::{Origin, between_joints};
use crate::generate::premise::family;
use crate::level::{Checked, Draft, Level};
use crate::platform::files;
use crate::playtest::{Milestone, Playtest, Rating};

pub(crate) struct PieceFile {
    pub(super) piece: Piece,
    text: String,
    pub stages: Vec<Stage>,
}

/// One form, between two joints and in a landscape, as it would be in a level.
pub(crate) struct Stage {
    /// Of the note that has its rating.
    pub line: usize,
    pub noted: Option<f64>,
    pub draft: Draft,
    level: Level,
    /// Where the form's top left tile is.
    corner: Cell,
}

pub(crate) struct Measure {
    /// Its findings are placed from the form's top left tile.
    pub rating: Rating,
    pub time: Option<Ticks>,
}

impl PieceFile {
    pub fn load(path: &Path) -> Result<Self, Report> {
        Self::read(path, &files::read(path)?)
    }

    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let (piece, fault) = (Piece::read(path, bytes)?, |fault| Report::of(path, fault));
        Checked::from_bytes(path, bytes).into_result()?;
        let text = decode(bytes).map_err(fault)?.into_owned();
        refuse_rules_of_its_own(&text).map_err(fault)?;
        let stages = piece.forms.iter().map(|form| Stage::of(&piece, form, &text));
        Ok(Self { stages: stages.collect::<Result<_, _>>().map_err(fault)?, piece, text })
    }

    /// The text with new figures. There is a place in `measures` for each stage.
    pub fn with_figures(&self, measures: &[Option<Measure>]) -> String {
        let shown = |figure: Option<f64>| figure.map_or(UNKNOWN.to_owned(), |figure| format!("{figure:.1}"));
        let measured = self.piece.forms.iter().zip(measures).filter_map(|(form, one)| Some((form, one.as_ref()?)));
        let mut edits: Vec<_> = measured.map(|(form, one)| (form.rating.bytes.clone(), shown(one.figure()))).collect();
        let quickest = measures.iter().flatten().filter_map(|measure| measure.time).min();
        if let Some(time) = quickest {
            let seconds = shown(Some(f64::from(time.0) / f64::from(Ticks::SECOND.0)));
            let (end, newline) =
                (self.piece.forms[0].rating.bytes.end, if self.text.contains("\r\n") { "\r\n" } else { "\n" });
            edits.push(match &self.piece.notes.seconds {
                Some(figure) => (figure.bytes.clone(), seconds),
                None => (end..end, format!("{newline}; seconds: {seconds}")),
            });
        }
        edits.sort_by_key(|(bytes, _)| bytes.start);
        let mut text = self.text.clone();
        edits.into_iter().rev().for_each(|(bytes, figure)| text.replace_range(bytes, &figure));
        text
    }
}

/// A level has one header, so a piece that counted on its own would play otherwise there.
fn refuse_rules_of_its_own(text: &str) -> Result<(), Finding> {
    let is_own = |(key, value): (&str, &str)| match &fold(key)[..] {
        "rules" => fold(value) != "2",
        "hp" => fold(value) != "3",
        key => key == "without",
    };
    let own = lines(text).find(|line| !line.is_comment() && line.key_and_value().is_some_and(is_own));
    own.map_or(Ok(()), |line| {
        let fault = Finding::error("a piece cannot have rules of its own");
        Err(fault.hint("generated levels have `rules: 2`, 3 HP and every move").on_line(line, 1))
    })
}

impl Stage {
    fn of(piece: &Piece, form: &Form, text: &str) -> Result<Self, Finding> {
        let (line, noted) = (form.rating.line, form.rating.value);
        let on_its_line = |fault: Finding| match lines(text).nth(line - 1) {
            Some(line) => fault.on_line(line, 1),
            None => fault,
        };
        let too_rich = || on_its_line(Finding::error("this form has more kinds of thing than a legend can hold"));
        let mut sections = between_joints(piece, form).ok_or_else(too_rich)?;
        let mut draft =
            dress(&mut sections, Setting::Arches, family(&piece.theme), Dice::new(0)).ok_or_else(too_rich)?;
        draft.set_entry("rules", "2");
        draft.set_entry("theme", piece.theme.name());
        let level = Checked::from_draft(Path::new(&piece.name), draft.clone()).into_result().map_err(|report| {
            let cause = report.findings.iter().min_by_key(|finding| finding.severity != Severity::Error);
            let cause = cause.map(|finding| finding.message.to_string()).unwrap_or_default();
            on_its_line(Finding::error(format!("this form makes no level: {cause}")))
        })?;
        let corner = sections.iter().find(|section| section.origin == Origin::Stop(0)).map(|section| section.at);
        Ok(Self { line, noted, draft, level, corner: corner.unwrap_or_default() })
    }

    pub fn measure(&self) -> Measure {
        let mut playtest = Playtest::new(&self.level);
        while matches!(playtest.milestone(), Milestone::Searching | Milestone::Routed) {
            playtest.advance(&mut || true);
        }
        let mut rating = playtest.rating();
        for flaw in &mut rating.findings {
            flaw.cell = flaw.cell.offset(-self.corner.column, -self.corner.row);
        }
        if playtest.milestone() == Milestone::Lost {
            rating.difficulty = None;
        }
        Measure { rating, time: playtest.last_run().map(|run| Ticks(run.len() as u32)) }
    }
}

impl Measure {
    /// Nothing, unless the form is solved and fair.
    pub fn figure(&self) -> Option<f64> {
        self.rating.difficulty.filter(|_| self.rating.findings.is_empty())
    }
}
