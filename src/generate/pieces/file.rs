//! A piece as its author works on it: checked in every form, measured, and written back with the figures.

use std::path::Path;

use super::notes::UNKNOWN;
use super::piece::Piece;
use super::stage::{Measure, Stage};
use crate::base::decoding::decode;
use crate::base::finding::{Finding, Report};
use crate::base::text::{fold, lines};
use crate::base::time::Ticks;
use crate::level::Checked;
use crate::platform::files;

pub(crate) struct PieceFile {
    pub(super) piece: Piece,
    text: String,
    pub stages: Vec<Stage>,
}

impl PieceFile {
    pub fn load(path: &Path) -> Result<Self, Report> {
        let (bytes, fault) = (&files::read(path)?, |fault| Report::of(path, fault));
        if files::extension(path) != "level" {
            return Err(fault(Finding::error("a piece is a `.level` file").hint("`kado convert` makes one")));
        }
        let piece = Piece::read(path, bytes)?;
        Checked::from_bytes(path, bytes).into_result()?;
        let text = decode(bytes).map_err(fault)?.into_owned();
        refuse_rules_of_its_own(&text).map_err(fault)?;
        let stages = piece.forms.iter().map(|form| {
            Stage::of(&piece, form).map_err(|fault| match lines(&text).nth(form.rating.line - 1) {
                Some(line) => fault.on_line(line, 1),
                None => fault,
            })
        });
        Ok(Self { stages: stages.collect::<Result<_, _>>().map_err(fault)?, piece, text })
    }

    /// The text with new figures. There is a place in `measures` for each stage.
    pub fn with_figures(&self, measures: &[Option<Measure>]) -> String {
        let shown = |figure: Option<f64>| figure.map_or(UNKNOWN.to_owned(), |figure| format!("{figure:.1}"));
        let measured = self.piece.forms.iter().zip(measures).filter_map(|(form, one)| Some((form, one.as_ref()?)));
        let mut edits: Vec<_> = measured.map(|(form, one)| (form.rating.bytes.clone(), shown(one.figure()))).collect();
        let quickest = measures.iter().flatten().filter_map(|measure| measure.time).min();
        if let Some(time) =
            quickest.filter(|_| measures.iter().all(Option::is_some) || self.piece.notes.time().is_none())
        {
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
