//! Share codes: a level, and perhaps its author's run, as one line for a chat. `docs/sharing.md` gives the format.
//!
//! `kado1` is frozen. What is written may get shorter, but whatever was once written must always read the same.

mod leaving;
mod letters;
mod links;
mod named;
mod odds;
mod streams;
#[cfg(test)]
mod tests;
mod tiles;

use std::path::Path;

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::{Line, lines};
use crate::base::time::Ticks;
use crate::level::{Checked, Draft, HeaderLine, Level, is_dashes};
use crate::platform::tasks::run_through;
use crate::replay::Replay;
use crate::sim::{Assists, Buttons};
pub(crate) use leaving::{in_one_language, self_contained};
pub(crate) use letters::holds_code;
pub(crate) use links::{is_address, link_to};
pub(crate) use named::{authors_run, is_code, name_for, read_named};
use streams::{Numbers, put};

/// How many characters a message can have in the usual chat programs.
pub(crate) const CHAT_LIMIT: usize = 2000;
/// A run is played through to be believed, and that must be quick.
const MOST_MINUTES: u32 = 20;
const LONGEST_RUN: Ticks = Ticks(MOST_MINUTES * 60 * Ticks::SECOND.0);
/// From the lowest bit up.
const BUTTON_BITS: &str = "LRUDJAXQ";

/// The code of a level that can be played. Comments are left out, and so are a pack's own theme and tune.
pub(crate) fn share_code(draft: &Draft, run: Option<&Replay>) -> Result<String, Finding> {
    let mut draft = self_contained(draft);
    draft.header.retain(|line| !matches!(line, HeaderLine::Comments(_)));
    let level = Checked::from_draft(Path::new(""), draft.clone()).level;
    let level = level.ok_or_else(|| Finding::error(phrase!("fault-code-unplayable")))?;
    let tiles = tiles::write(&draft.grid)?;
    let header = Draft { header: draft.header, ..Draft::default() }.to_text();
    let header = header.strip_suffix("---\n").unwrap_or_default();
    let mut holds = Vec::new();
    if let Some(run) = run {
        let buttons: Vec<_> = proof_of(&level, run)?.buttons().collect();
        for hold in buttons.chunk_by(PartialEq::eq) {
            put(&mut holds, hold.len() as u32);
            put(&mut holds, bits().filter(|&(_, button)| hold[0].contains(button)).map(|(bit, _)| bit).sum());
        }
    }
    letters::spell(&streams::pack([header.as_bytes(), &holds, &tiles])?)
}

/// The run up to the goal, if it gets there without assists and under the level's own rules.
pub(crate) fn proof_of(level: &Level, run: &Replay) -> Result<Replay, Finding> {
    run_through(proof_in_steps(level, run))
}

pub(crate) async fn proof_in_steps(level: &Level, run: &Replay) -> Result<Replay, Finding> {
    if run.start(level).is_err() {
        return Err(Finding::error(phrase!("fault-run-of-another")));
    }
    let mut plain = Replay::new(level, Assists::default());
    run.buttons().take(LONGEST_RUN.0 as usize).for_each(|buttons| plain.push(Ticks(1), buttons));
    let mut played = Ticks::ZERO;
    let is_proof = plain.play_in_steps(level, |_| played.count_up()).await.is_ok_and(|end| end.is_finished());
    plain.truncate(played);
    is_proof.then_some(plain).ok_or_else(|| Finding::error(phrase!("fault-run-no-proof", most = MOST_MINUTES)))
}

fn bits() -> impl Iterator<Item = (u32, Buttons)> {
    BUTTON_BITS.chars().enumerate().filter_map(|(place, letter)| Some((1 << place, Buttons::from_letter(letter)?)))
}

/// What a code holds. Nothing in it is trusted: the text goes through the reader of any other level.
#[derive(Debug)]
pub(crate) struct Shared {
    pub text: String,
    holds: Vec<(Ticks, Buttons)>,
}

impl Shared {
    /// Reads the first code in a text, whatever a chat program has put around it or into it.
    pub fn read(message: &str) -> Result<Self, Finding> {
        let [header, run, tiles] = streams::unpack(&letters::read(message)?)?;
        let header = String::from_utf8(header).map_err(|_| damaged())?;
        let (mut numbers, mut holds, mut length) = (Numbers(&run), Vec::new(), 0u32);
        while !numbers.is_empty() {
            let (time, held) = (numbers.take()?, numbers.take()?);
            length = length.saturating_add(time);
            let buttons = bits().filter(|&(bit, _)| held & bit != 0).fold(Buttons::NONE, |all, (_, one)| all | one);
            holds.push((Ticks(time), buttons));
        }
        if length > LONGEST_RUN.0 {
            return Err(Finding::error(phrase!("fault-code-long-run", most = MOST_MINUTES)));
        }
        Ok(Self { text: format!("{header}---\n{}", tiles::read(&tiles)?), holds })
    }

    /// The author's run, if there is one and it does finish the level.
    pub fn run_on(&self, level: &Level) -> Option<Replay> {
        run_through(self.run_in_steps(level))
    }

    pub async fn run_in_steps(&self, level: &Level) -> Option<Replay> {
        let mut run = Replay::new(level, Assists::default());
        self.holds.iter().for_each(|&(time, buttons)| run.push(time, buttons));
        proof_in_steps(level, &run).await.ok()
    }
}

/// Whether a text is a message with a code. A level's own text may quote one, in its header or a comment.
pub(crate) fn is_message(text: &str) -> bool {
    if !holds_code(text) {
        return false;
    }
    let dashes = lines(text).find(|&line| is_dashes(line)).map_or(0, |line| line.number);
    // A link has a colon too.
    let is_entry = |line: Line<'_>| {
        line.number < dashes && line.key_and_value().is_some_and(|(_, it)| !it.starts_with("//") && holds_code(it))
    };
    holds_code(
        &lines(text).filter(|&line| !line.is_comment() && !is_entry(line)).map(|line| line.text).collect::<String>(),
    )
}

/// A code with a true checksum around any header, run and tiles.
#[cfg(any(test, fuzzing))]
pub(crate) fn forged([header, run, tiles]: [&[u8]; 3]) -> String {
    let [header, run] = [header, run].map(|part| streams::deflate((part, "")).unwrap());
    letters::spell(&[&header[..], &run, tiles].concat()).unwrap_or_default()
}

fn damaged() -> Finding {
    Finding::error(phrase!("fault-code-damaged"))
}
