//! Where the parts of a draft stand in the file that it was read from.

use crate::base::finding::{Finding, Severity};
use crate::base::text::Line;
use crate::base::text::Place;
use crate::collision::Cell;

pub(crate) trait Origin {
    /// Points a finding at one of the header's entries.
    fn at_entry(&self, _index: usize, finding: Finding) -> Finding {
        finding
    }

    /// Points a finding at a line of the legend.
    fn at_definition(&self, _character: char, finding: Finding) -> Finding {
        finding
    }

    /// Points a finding at a tile.
    fn at_cell(&self, cell: Cell, finding: Finding) -> Finding;
}

/// The lines of a `.level` file. Without any, a tile's place is its row and column, counted from 1.
#[derive(Default)]
pub(crate) struct Lines<'a> {
    pub entries: Vec<Line<'a>>,
    /// Each character, its line, and the part of that which holds it.
    pub legend: Vec<(char, Line<'a>, &'a str)>,
    pub rows: Vec<Line<'a>>,
}

impl Origin for Lines<'_> {
    fn at_entry(&self, index: usize, finding: Finding) -> Finding {
        match self.entries.get(index).and_then(|&line| Some((line, line.key_and_value()?))) {
            Some((line, (_, value))) if finding.severity == Severity::Error => finding.on_part(line, value),
            Some((line, (key, _))) => finding.on_part(line, key),
            None => finding,
        }
    }

    fn at_definition(&self, character: char, finding: Finding) -> Finding {
        match self.legend.iter().find(|known| known.0 == character) {
            Some(&(_, line, part)) => finding.on_part(line, part),
            None => finding,
        }
    }

    fn at_cell(&self, cell: Cell, finding: Finding) -> Finding {
        let (row, column) = (cell.row as usize, cell.column as usize + 1);
        match self.rows.get(row) {
            Some(&line) => finding.on_line(line, column),
            None => finding.at(Place { line: row + 1, column }),
        }
    }
}
