//! A run through several levels, as one file: each leg is a replay, and may hold its level.

use std::fmt;
use std::path::Path;

use super::Replay;
use super::reader::{self, before_comment, read_lines, text_of};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::{self, Line, Place, excerpt, fold, plain, spells};
use crate::base::time::Ticks;
use crate::level::Level;

const FORMAT_NAME: &str = "kado-run";
const FORMAT_VERSION: &str = "1";
/// Starts each line of a level that the file holds.
const MARGIN: char = '|';

#[derive(Clone, Debug)]
pub(crate) struct Leg {
    /// The level's file in its pack, without the extension. For a level that is held here, only a label.
    pub name: String,
    /// The text of a level that is in no pack.
    pub level: Option<String>,
    pub replay: Replay,
    /// Where the file starts it.
    pub place: Place,
}

impl Leg {
    pub fn new(name: String, level: Option<String>, replay: Replay) -> Self {
        Self { name, level, replay, place: Place { line: 1, column: 1 } }
    }
}

/// It prints as its file.
#[derive(Clone, Debug, Default)]
pub(crate) struct LongReplay {
    /// With help that no replay shows, such as a slower game.
    pub is_assisted: bool,
    pub legs: Vec<Leg>,
}

fn meaningful(text: &str) -> impl Iterator<Item = Line<'_>> {
    text::lines(text).filter(|line| !line.is_blank() && !line.is_comment())
}

/// What follows the format's name, if a line starts with that.
fn version_on(line: Line<'_>) -> Option<String> {
    Some(fold(&excerpt(before_comment(line.text).trim())).strip_prefix(FORMAT_NAME)?.trim().to_owned())
}

/// The value of a line with this key.
fn value_on<'a>(line: Line<'a>, key: &str) -> Option<&'a str> {
    let (found, value) = Line { text: before_comment(line.text), ..line }.key_and_value()?;
    spells(found, key).then_some(value)
}

fn level_row(line: Line<'_>) -> Option<&str> {
    let mut characters = line.text.trim_start().chars();
    (characters.next().map(text::narrow) == Some(MARGIN)).then(|| {
        let rest = characters.as_str();
        rest.strip_prefix(|space| text::narrow(space) == ' ').unwrap_or(rest)
    })
}

impl LongReplay {
    /// Whether a file says that it is one, of any version.
    pub fn is_in(bytes: &[u8]) -> bool {
        text_of(bytes).is_ok_and(|text| meaningful(&text).next().and_then(version_on).is_some())
    }

    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let refuse = |finding| Report::of(path, finding);
        let text = text_of(bytes).map_err(refuse)?;
        let mut lines = meaningful(&text).peekable();
        let first = lines.next().unwrap_or(Line { number: 1, text: "" });
        if version_on(first).as_deref() != Some(FORMAT_VERSION) {
            let fault = phrase!("fault-run-version", format = FORMAT_NAME, version = FORMAT_VERSION);
            return Err(refuse(Finding::error(fault).on_line(first, 1)));
        }
        let (mut run, mut total) = (Self::default(), Ticks::ZERO);
        while let Some(line) = lines.next() {
            if let Some(value) = value_on(line, "assisted") {
                run.is_assisted |= !spells(value, "no");
                continue;
            }
            let stray = || refuse(Finding::error(phrase!("fault-run-stray")).on_line(line, 1));
            let name = value_on(line, "leg").ok_or_else(stray)?;
            let own = std::iter::from_fn(|| lines.next_if(|&line| value_on(line, "leg").is_none()));
            let (rows, inputs): (Vec<_>, Vec<_>) = own.partition(|&line| level_row(line).is_some());
            let level: String = rows.into_iter().filter_map(level_row).flat_map(|row| [row, "\n"]).collect();
            let replay = read_lines(path, inputs.into_iter(), total)?;
            total = total + replay.length();
            let level = Some(level).filter(|level| !level.is_empty());
            run.legs.push(Leg { name: name.to_owned(), level, replay, place: line.place_of(name) });
        }
        if run.legs.is_empty() {
            return Err(refuse(Finding::error(phrase!("fault-run-empty")).on_line(first, 1)));
        }
        Ok(run)
    }
}

impl Replay {
    /// The replay that a file is, or else a long run's leg on this level.
    pub(crate) fn read_for(level: &Level, path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        if !LongReplay::is_in(bytes) {
            return reader::read(path, bytes);
        }
        let mut legs = LongReplay::read(path, bytes)?.legs.into_iter().map(|leg| leg.replay);
        let own = legs.find(|replay| replay.level_hash() == Some(level.hash()));
        own.ok_or_else(|| Report::of(path, Finding::error(phrase!("fault-run-other-level"))))
    }
}

impl fmt::Display for LongReplay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{FORMAT_NAME} {FORMAT_VERSION}")?;
        if self.is_assisted {
            writeln!(out, "assisted: yes")?;
        }
        let mut total = Ticks::ZERO;
        for Leg { name, level, replay, .. } in &self.legs {
            total = total + replay.length();
            writeln!(out, "\nleg: {}\n; {} for a total of {total}", plain(name), replay.length())?;
            level.iter().flat_map(|level| level.lines()).try_for_each(|row| writeln!(out, "{MARGIN} {row}"))?;
            replay.write_body(out)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Dice, as_people_save};

    const SAMPLE: &str = include_str!("../../tests/samples/run-1.replay");

    fn read(bytes: impl AsRef<[u8]>) -> Result<LongReplay, Report> {
        LongReplay::read(Path::new("run.replay"), bytes.as_ref())
    }

    fn times(run: &LongReplay) -> Vec<u32> {
        let end = |leg: &Leg| leg.replay.play(&Level::parse(leg.level.as_ref().unwrap()).unwrap()).unwrap();
        run.legs.iter().map(end).filter(|sim| sim.is_finished()).map(|sim| sim.ticks().0).collect()
    }

    #[test]
    fn the_frozen_sample_reads_the_same_however_it_was_saved_and_prints_as_it_was() {
        let run = read(SAMPLE).unwrap();
        assert_eq!((run.to_string().as_str(), times(&run).len()), (SAMPLE, 2));
        for (how, bytes) in as_people_save(SAMPLE) {
            assert!(LongReplay::is_in(&bytes), "{how}");
            assert_eq!(times(&read(bytes).unwrap()), times(&run), "{how}");
        }
    }

    #[test]
    fn a_fault_has_its_line_in_the_whole_file() {
        let day = "leg: a\n5184000 R\n";
        let faults = [
            ("kado-run 2\nleg: a".to_owned(), 1),
            ("kado-run 1\n".to_owned(), 1),
            ("kado-run 1\n30 R".to_owned(), 2),
            ("kado-run 1\nleg: a\n3 R\nleg: b\n3 Z".to_owned(), 5),
            (format!("kado-run 1\n{day}{day}"), 5),
        ];
        for (text, line) in faults {
            assert_eq!(read(&text).unwrap_err().findings[0].place.line, line, "{text}");
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_keeps_its_legs_through_another_round() {
        for seed in 0..300 {
            if let Ok(run) = read(Dice::new(seed).damage(SAMPLE.as_bytes())) {
                assert_eq!(read(run.to_string()).unwrap().legs.len(), run.legs.len(), "{seed}");
            }
        }
    }
}
