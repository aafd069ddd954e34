//! Reads the text of a `.replay` file.

use std::borrow::Cow;
use std::path::Path;

use super::{FORMAT_NAME, FORMAT_VERSION, MAX_TICKS, Replay};
use crate::base::decoding;
use crate::base::digest::Digest;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::{self, Line, excerpt, fold, list_items, narrow, spells};
use crate::base::time::Ticks;
use crate::level::Edition;
use crate::platform::files;
use crate::sim::{Assists, Buttons};

pub(super) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Finding> {
    if bytes.len() as u64 > files::MAX_FILE_BYTES { Err(files::too_large()) } else { decoding::decode(bytes) }
}

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Replay, Report> {
    let refuse = |finding| Report::of(path, finding);
    let text = text_of(bytes).map_err(refuse)?;
    let mut lines = text::lines(&text).filter(|line| !line.is_blank() && !line.is_comment());
    read_format(lines.next().unwrap_or(Line { number: 1, text: "" })).map_err(refuse)?;
    read_lines(path, lines, Ticks::ZERO)
}

/// The lines after the first. `total` is how much of the limit the file has used before them.
pub(super) fn read_lines<'a>(
    path: &Path,
    lines: impl Iterator<Item = Line<'a>>,
    mut total: Ticks,
) -> Result<Replay, Report> {
    let mut report = Report::new(path);
    let mut replay =
        Replay { file: report.file.clone(), level: None, rules: None, assists: Assists::default(), runs: Vec::new() };
    for line in lines {
        let content = Line { text: before_comment(line.text), ..line };
        let result = match content.key_and_value() {
            Some((key, value)) => read_entry(&mut replay, line, key, value),
            None => read_run(content.text.trim()).map(|(time, buttons)| {
                total = total + time;
                replay.push(time, buttons);
            }),
        };
        if let Err((fault, part)) = result {
            report.add_with(Severity::Error, || fault.finding(part).on_part(line, part));
        }
        if total > MAX_TICKS {
            report.add(Finding::error(phrase!("fault-replay-long", most = MAX_TICKS.0)).on_line(line, 1));
            break;
        }
    }
    if report.has_errors() { Err(report) } else { Ok(replay) }
}

pub(super) fn before_comment(text: &str) -> &str {
    text.split(|character| narrow(character) == ';').next().unwrap_or(text)
}

fn read_format(line: Line<'_>) -> Result<(), Finding> {
    let first = fold(&excerpt(before_comment(line.text).trim()));
    match first.strip_prefix(FORMAT_NAME).and_then(|version| version.trim().parse::<u64>().ok()) {
        Some(version) if version == u64::from(FORMAT_VERSION) => Ok(()),
        Some(version) => {
            Err(Finding::error(phrase!("fault-replay-version", version, known = FORMAT_VERSION)).on_line(line, 1))
        }
        None => Err(Finding::error(phrase!("fault-not-replay", format = FORMAT_NAME, version = FORMAT_VERSION))
            .on_line(line, 1)),
    }
}

/// What is wrong with a part of a line. Its words are put together only if it will be shown.
#[derive(Clone, Copy)]
enum Fault {
    Ticks,
    NoButtons,
    Button,
    Hash,
    Rules,
    Assist,
}

impl Fault {
    fn finding(self, part: &str) -> Finding {
        let part = excerpt(part);
        Finding::error(match self {
            Self::Ticks => phrase!("fault-replay-ticks", part),
            Self::NoButtons => phrase!("fault-replay-no-buttons"),
            Self::Button => phrase!("fault-replay-button", part),
            Self::Hash => phrase!("fault-replay-hash", part),
            Self::Rules => phrase!("fault-replay-rules", part),
            Self::Assist => phrase!("fault-replay-assist", part),
        })
    }
}

/// Other keys are notes, such as who played.
fn read_entry<'a>(replay: &mut Replay, line: Line<'a>, key: &'a str, value: &'a str) -> Result<(), (Fault, &'a str)> {
    // `30: R` and `R: 30` are mistyped runs, and skipping one would change the replay without a word.
    let is_backwards = key.chars().all(|letter| button(letter).is_some())
        && value.starts_with(|character| narrow(character).is_ascii_digit());
    if !key.starts_with(char::is_alphabetic) || is_backwards {
        return Err((Fault::Ticks, line.text.trim()));
    }
    match key {
        _ if spells(key, "level") => {
            let hash = u64::from_str_radix(&fold(&excerpt(value)), 16).map_err(|_| (Fault::Hash, value))?;
            replay.level = Some((Digest(hash), line.place_of(value)));
        }
        _ if spells(key, "rules") => {
            let number: Option<usize> = fold(&excerpt(value)).parse().ok();
            let edition = Edition::ALL.into_iter().find(|&edition| Some(edition as usize) == number);
            replay.rules = Some(edition.ok_or((Fault::Rules, value))?);
        }
        _ if spells(key, "assists") => {
            for assist in list_items(value) {
                match assist {
                    _ if spells(assist, "invincible") => replay.assists.invincible = true,
                    _ if spells(assist, "endless-dashes") => replay.assists.endless_dashes = true,
                    _ if spells(assist, "none") => {}
                    _ => return Err((Fault::Assist, assist)),
                }
            }
        }
        _ => {}
    }
    Ok(())
}

fn button(letter: char) -> Option<Buttons> {
    Buttons::from_letter(narrow(letter).to_ascii_uppercase())
}

fn read_run(text: &str) -> Result<(Ticks, Buttons), (Fault, &str)> {
    let (digits, letters) =
        text.split_at(text.find(|character| !narrow(character).is_ascii_digit()).unwrap_or(text.len()));
    if digits.is_empty() || letters.starts_with(|character| matches!(narrow(character), '.' | ',')) {
        return Err((Fault::Ticks, text.split_whitespace().next().unwrap_or(text)));
    }
    if letters.is_empty() {
        return Err((Fault::NoButtons, letters));
    }
    let digit_values = digits.chars().filter_map(|digit| narrow(digit).to_digit(10));
    let time = Ticks(digit_values.fold(0, |number: u32, digit| number.saturating_mul(10).saturating_add(digit)));
    let mut buttons = Buttons::NONE;
    for (start, letter) in
        letters.char_indices().filter(|&(_, letter)| !letter.is_whitespace() && narrow(letter) != '-')
    {
        let unknown = (Fault::Button, &letters[start..start + letter.len_utf8()]);
        buttons |= button(letter).ok_or(unknown)?;
    }
    Ok((time, buttons))
}
