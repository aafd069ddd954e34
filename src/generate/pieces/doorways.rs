//! Where a piece is entered and left.

use super::notes::Part;
use crate::base::finding::Finding;
use crate::base::text::lines;
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Kind};

/// How the hero goes through a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum Way {
    Across,
    /// Out by the side that it came in.
    TurnUp,
    TurnDown,
}

/// The cells of `P` and `G`.
pub(super) fn ends(grid: &Grid<Glyph>, text: &str) -> Result<(Cell, Cell), Finding> {
    let all = |kind| grid.iter().filter(|(_, glyph)| glyph.kind() == kind).map(|(cell, _)| cell).collect::<Vec<_>>();
    let fault = Finding::error("a piece has one `P` and one `G`").hint("they mark the way in and the way out");
    match (&all(Kind::Start)[..], &all(Kind::Goal)[..]) {
        (&[entrance], &[exit]) => Ok((entrance, exit)),
        (&[_, second, ..], _) | (_, &[_, second, ..]) => Err(at_cell(fault, grid, text, second)),
        _ => Err(fault),
    }
}

pub(super) fn way_through(grid: &Grid<Glyph>, text: &str, part: Part) -> Result<Way, Finding> {
    let ((entrance, exit), width) = (ends(grid, text)?, i32::from(grid.size().width));
    let way = if matches!(part, Part::Start | Part::Goal) || exit.column * 2 >= width {
        Way::Across
    } else if exit.row < entrance.row {
        Way::TurnUp
    } else {
        Way::TurnDown
    };
    let way_in = (part != Part::Start).then_some(Cell::new(0, entrance.row));
    let way_out = (part != Part::Goal).then_some(Cell::new(if way == Way::Across { width - 1 } else { 0 }, exit.row));
    let is_solid = |cell: Cell| grid.get(cell).is_none_or(|glyph| glyph.kind() == Kind::Solid);
    let is_blocked = |&edge: &Cell| !is_solid(edge.offset(0, 1)) || is_solid(edge) || is_solid(edge.offset(0, -1));
    way_in.into_iter().chain(way_out).find(is_blocked).map_or(Ok(way), |edge| {
        let fault = Finding::error("this piece cannot be joined to another here").hint(
            "`P` stands on `#` that runs to the left edge, and `G` on `#` that runs to the nearer edge, with room above",
        );
        Err(at_cell(fault, grid, text, edge))
    })
}

/// The grid is the last rows of the text.
fn at_cell(fault: Finding, grid: &Grid<Glyph>, text: &str, cell: Cell) -> Finding {
    let rows: Vec<_> = lines(text).filter(|line| !line.is_comment()).collect();
    let from_the_end = (i32::from(grid.size().height) - 1 - cell.row) as usize;
    match rows.iter().rev().skip_while(|line| line.is_blank()).nth(from_the_end) {
        Some(&line) => fault.on_line(line, cell.column as usize + 1),
        None => fault,
    }
}
