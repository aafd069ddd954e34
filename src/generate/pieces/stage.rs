//! Measures one form of a piece as it would be in a level: between two joints, and in a landscape.

use std::path::Path;

use super::piece::{Form, Piece};
use crate::base::finding::Finding;
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::generate::dice::Dice;
use crate::generate::land::{Setting, dress};
use crate::generate::layout::{Origin, between_joints};
use crate::generate::premise::family;
use crate::level::{Checked, Draft, Glyph, Grid, Kind, Level};
use crate::platform::tasks::run_through;
use crate::playtest::{Milestone, Playtest, Rating};
use crate::solver::{Search, Verdict, solve};

/// The solver's budget for a way that takes the gem.
const GEM_STATES: u64 = 40_000;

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
    /// It has a gem, and no run was found that takes that and lives.
    pub has_lost_gem: bool,
}

impl Stage {
    pub(super) fn of(piece: &Piece, form: &Form) -> Result<Self, Finding> {
        let too_rich = || Finding::error("this form has more kinds of thing than a legend can hold");
        let mut sections = between_joints(piece, form).ok_or_else(too_rich)?;
        let dressed = run_through(dress(&mut sections, Setting::Arches, family(&piece.theme), Dice::new(0u8)));
        let mut draft = dressed.ok_or_else(too_rich)?;
        draft.set_entry("rules", "2");
        draft.set_entry("theme", piece.theme.name());
        let Checked { level, report } = Checked::from_draft(Path::new(""), draft.clone());
        let cause = report.findings.first().map(|finding| finding.message.to_string());
        let level = level.filter(|_| cause.is_none());
        let level = level.ok_or_else(|| Finding::error(format!("in this form, {}", cause.unwrap_or_default())))?;
        let corner = sections.iter().find(|section| section.origin == Origin::Stop(0)).map(|section| section.at);
        Ok(Self { line: form.rating.line, noted: form.rating.value, draft, level, corner: corner.unwrap_or_default() })
    }

    pub fn measure(&self) -> Measure {
        let mut playtest = Playtest::new(&self.level).without_needs();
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
        let has_lost_gem = rating.difficulty.is_some() && !self.yields_its_gems();
        Measure { rating, time: playtest.last_run().map(|run| Ticks(run.len() as u32)), has_lost_gem }
    }

    fn yields_its_gems(&self) -> bool {
        let grid = &self.draft.grid;
        if !grid.iter().any(|(_, glyph)| glyph.kind() == Kind::Gem) {
            return true;
        }
        let no_coin = |cell: Cell| grid.get(cell).filter(|glyph| glyph.kind() != Kind::Coin).unwrap_or(Glyph::EMPTY);
        let coinless = Draft { grid: Grid::from_fn(grid.size(), no_coin), ..self.draft.clone() };
        let search = Search { all: true, time: None, states: Some(GEM_STATES) };
        Checked::from_draft(Path::new(""), coinless)
            .level
            .is_some_and(|level| solve(&level, &search).verdict == Verdict::Solved)
    }
}

impl Measure {
    /// Nothing, unless the form is solved and fair.
    pub fn figure(&self) -> Option<f64> {
        self.rating.difficulty.filter(|_| self.rating.findings.is_empty() && !self.has_lost_gem)
    }
}
