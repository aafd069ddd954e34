//! Reads the text of a `.level` file into a draft.

use rustc_hash::FxHashMap;

use super::legend_line::LegendLine;
use super::{Draft, Glyph, Grid, Header, HeaderLine, Legend, Lines, Size};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::{Line, excerpt, fold, lines, narrow, spells};
use crate::collision::Cell;

pub(crate) const MAX_HEADER_KEYS: usize = 1024;

/// A draft, and the lines that it came from.
pub(crate) struct Reading<'a> {
    pub draft: Draft,
    pub lines: Lines<'a>,
}

/// Adds what it cannot read to the report and goes on. Only a limit stops it.
pub(crate) fn read<'a>(text: &'a str, report: &mut Report) -> Result<Reading<'a>, Finding> {
    let mut reading = Reading { draft: Draft::default(), lines: Lines::default() };
    let dashes = lines(text).find(|&line| is_dashes(line)).map_or(0, |line| line.number);
    let mut rest = lines(text);
    for line in rest.by_ref().take(dashes).filter(|line| line.number < dashes) {
        reading.header_line(line, report)?;
    }
    let legend = reading.draft.legend();
    let size = reading.find_rows(rest, &legend, report)?;
    let mut known = FxHashMap::default();
    reading.draft.grid = Grid::filled(size, Glyph::EMPTY);
    for (row, &line) in (0..).zip(&reading.lines.rows) {
        for (index, character) in trim_row(line.text).chars().enumerate() {
            match *known.entry(character).or_insert_with(|| legend.glyph(character)) {
                Some(glyph) => reading.draft.grid.set(Cell::new(index as i32, row), glyph),
                None => report.add_with(Severity::Error, || not_a_glyph(character).on_line(line, index + 1)),
            }
        }
    }
    Ok(reading)
}

impl<'a> Reading<'a> {
    fn header_line(&mut self, line: Line<'a>, report: &mut Report) -> Result<(), Finding> {
        let header = &mut self.draft.header;
        if line.is_blank() {
            return Ok(());
        }
        if line.is_comment() {
            match header.last_mut() {
                Some(HeaderLine::Comments(comments)) => comments.extend([line.text.trim_end(), "\n"]),
                _ => header.push(HeaderLine::Comments(format!("{}\n", line.text.trim_end()))),
            }
        } else if self.lines.entries.len() + self.lines.legend.len() == MAX_HEADER_KEYS {
            return Err(Finding::error(phrase!("fault-header-full", most = MAX_HEADER_KEYS)).on_line(line, 1));
        } else if let Some(definition) = LegendLine::of(line) {
            self.define(definition, line, report);
        } else if let Some((key, value)) = line.key_and_value().filter(|(key, _)| !key.is_empty()) {
            header.push(HeaderLine::Entry { key: fold(key), value: value.to_owned() });
            self.lines.entries.push(line);
        } else {
            report.add_with(Severity::Error, || Finding::error(phrase!("fault-header-line")).on_line(line, 1));
        }
        Ok(())
    }

    fn define(&mut self, definition: LegendLine<'a>, line: Line<'a>, report: &mut Report) {
        let Some((character, thing)) = definition.read(report) else {
            return;
        };
        if let Some((_, first, _)) = self.lines.legend.iter().find(|known| known.0 == character) {
            report.add_with(Severity::Error, || {
                Finding::error(phrase!("fault-glyph-twice", glyph = character, line = first.number))
                    .on_part(line, definition.character)
            });
        } else {
            self.lines.legend.push((character, line, definition.character));
            self.draft.header.push(HeaderLine::Glyph { character, thing });
        }
    }

    /// Sorts the lines below the header into rows and comments, and measures the grid.
    fn find_rows(
        &mut self,
        lines: impl Iterator<Item = Line<'a>>,
        legend: &Legend,
        report: &mut Report,
    ) -> Result<Size, Finding> {
        let mut size = Size::default();
        let mut rows = 0;
        for line in lines {
            if line.is_blank() {
                // A blank line is a row only if another row follows it.
                if rows > 0 {
                    rows += 1;
                    if rows <= Size::MAX_SIDE {
                        self.lines.rows.push(line);
                    }
                }
            } else if line.is_comment() {
                let comments = self.draft.row_comments.entry(rows.min(Size::MAX_SIDE) as u16).or_default();
                comments.extend([line.text.trim_end(), "\n"]);
            } else if let Some(misplaced) = Misplaced::of(line, legend) {
                report.add_with(Severity::Error, || misplaced.finding().on_line(line, 1));
            } else {
                rows += 1;
                let width = (trim_row(line.text).chars().count() as u64).max(size.width.into());
                size = Size::checked(width, rows).map_err(|finding| finding.on_line(line, 1))?;
                self.lines.rows.push(line);
            }
        }
        self.lines.rows.truncate(size.height.into());
        Ok(size)
    }
}

/// A line among the rows that belongs to a header.
enum Misplaced<'a> {
    Dashes,
    Key(&'a str),
}

impl<'a> Misplaced<'a> {
    fn of(line: Line<'a>, legend: &Legend) -> Option<Self> {
        if is_dashes(line) {
            return Some(Self::Dashes);
        }
        let (key, value) = line.key_and_value()?;
        if line.text.contains([':', '：']) && LegendLine::of(line).is_some() {
            return Some(Self::Key("glyph"));
        }
        // `HP ==` is a heart, a start and a floor, but `hp=3` is a setting.
        let is_row = || {
            line.text.chars().all(|character| legend.glyph(character).is_some())
                && !value.starts_with(|character| narrow(character).is_ascii_alphanumeric())
        };
        (Header::KEYS.iter().any(|known| spells(key, known)) && !is_row()).then_some(Self::Key(key))
    }

    fn finding(&self) -> Finding {
        match self {
            Self::Dashes => Finding::error(phrase!("fault-second-dashes")),
            Self::Key(key) => Finding::error(phrase!("fault-key-in-grid", key = fold(key))),
        }
    }
}

pub(crate) fn is_dashes(line: Line<'_>) -> bool {
    let text = line.text.trim();
    text.chars().all(|character| narrow(character) == '-') && text.chars().nth(2).is_some()
}

/// Spaces at the end of a row do not widen the grid.
fn trim_row(row: &str) -> &str {
    row.trim_end_matches(|character| narrow(character) == ' ')
}

fn not_a_glyph(character: char) -> Finding {
    if character == '\t' {
        return Finding::error(phrase!("fault-tab"));
    }
    let hint = match narrow(character) {
        '0' => phrase!("advice-coin"),
        '-' | '_' => phrase!("advice-floor"),
        ';' => phrase!("advice-comment"),
        ':' => phrase!("advice-dashes"),
        _ => phrase!("advice-glyphs", glyphs = Glyph::all().map(Glyph::character).collect::<String>()),
    };
    let shown = excerpt(character.encode_utf8(&mut [0; 4]));
    let code = format!("{:04X}", u32::from(character));
    Finding::error(phrase!("fault-unknown-glyph", glyph = shown, code)).hint(hint)
}
