//! A grid as a guessing game. Writer and reader ask alike whether a tile is this or that, and learn the odds alike.
//!
//! It takes about half the room of deflated text, which cannot see the row above. Every number here is in the format.

use super::damaged;
use super::odds::{CERTAIN, Reader, Writer};
use super::streams::{Numbers, put};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::level::{Glyph, Grid, Size};

/// What lies around the grid.
const OUTSIDE: char = '.';
/// How many of the latest surprises are asked about after the neighbours.
const MOST_RECENT: usize = 48;
/// How many answers the odds of a vaguer situation count for.
const WEIGHT: u64 = 4;
const TALLY_BITS: u32 = 20;
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
const BITS_IN_A_CHARACTER: u32 = 21;
/// A likely answer takes almost no room, so it is their number that bounds the time.
const MOST_GUESSES: u64 = 2 * Size::MAX_TILES;

#[derive(Clone, Copy)]
enum Question {
    Is(char),
    /// Of the code point of a tile that no guess has found.
    HasBit(u32),
}

struct Game<Answer> {
    /// Gets a question with its chance of a yes, and the tile's place in reading order.
    answer: Answer,
    /// The noes and the yeses, by the hash of a situation.
    tallies: Vec<[u32; 2]>,
    /// The latest first.
    recent: Vec<char>,
    asked: Vec<char>,
    guesses: u64,
}

impl<Answer: FnMut(Question, u32, usize) -> bool> Game<Answer> {
    /// Returns the rows as lines.
    fn play(size: Size, answer: Answer) -> Result<String, Finding> {
        let (tallies, width) = (vec![[0; 2]; 1 << TALLY_BITS], usize::from(size.width));
        let mut game = Self { answer, tallies, recent: Vec::new(), asked: Vec::new(), guesses: 0 };
        // With two tiles outside at the left, and one at the right.
        let ([mut higher, mut above, mut row], mut text) = ([(); 3].map(|()| vec![OUTSIDE; width + 3]), String::new());
        for start in (0..usize::from(size.height)).map(|number| number * width) {
            for x in 2..width + 2 {
                let near = [row[x - 1], above[x], above[x - 1], above[x + 1], row[x - 2], higher[x]];
                row[x] = game.tile(start + x - 2, near)?;
            }
            text.extend(row[2..width + 2].iter().chain(&['\n']));
            (higher, above, row) = (above, row, higher);
        }
        Ok(text)
    }

    fn tile(&mut self, place: usize, near: [char; 6]) -> Result<char, Finding> {
        let [left, above, above_left, above_right, far_left, _] = near;
        let likely = [if above == above_left { left } else { above }, left, above, above_right, far_left];
        self.asked.clear();
        let found = (0..likely.len() + self.recent.len()).find_map(|turn| {
            let guess = likely.get(turn).copied().unwrap_or_else(|| self.recent[turn - likely.len()]);
            (!self.asked.contains(&guess) && self.is(guess, place, near)).then_some(guess)
        });
        if self.guesses > MOST_GUESSES {
            return Err(Finding::error(phrase!("fault-code-intricate", most = MOST_GUESSES)));
        }
        let tile = found.or_else(|| self.spelt(place)).ok_or_else(damaged)?;
        if tile != likely[0] {
            self.recent.retain(|&other| other != tile);
            self.recent.insert(0, tile);
            self.recent.truncate(MOST_RECENT);
        }
        Ok(tile)
    }

    /// The odds come from four situations, each more exact than the last.
    fn is(&mut self, guess: char, place: usize, near: [char; 6]) -> bool {
        let turn = self.asked.len().min(3) as u32 + 1;
        let likeness = near[..4].iter().fold(turn, |bits, &tile| bits << 1 | u32::from(tile == guess));
        let (near, mut hash) = (near.map(u32::from), 0);
        let situations = [&[likeness][..], &[u32::from(guess)], &near[..4], &near[4..]].map(|facts| {
            hash = facts.iter().fold(hash, |hash: u64, &fact| (hash ^ u64::from(fact)).wrapping_mul(SCATTER));
            (hash >> (u64::BITS - TALLY_BITS)) as usize
        });
        let chance = situations.iter().fold(u64::from(CERTAIN / 2), |vaguer, &situation| {
            let [no, yes] = self.tallies[situation].map(u64::from);
            (yes * u64::from(CERTAIN) + WEIGHT * vaguer) / (no + yes + WEIGHT)
        });
        let is_yes = (self.answer)(Question::Is(guess), (chance as u32).clamp(1, CERTAIN - 1), place);
        situations.iter().for_each(|&situation| self.tallies[situation][usize::from(is_yes)] += 1);
        self.asked.push(guess);
        self.guesses += 1;
        is_yes
    }

    /// From the highest bit down. Those above ASCII's seven are seldom set.
    fn spelt(&mut self, place: usize) -> Option<char> {
        let number = (0..BITS_IN_A_CHARACTER).rev().fold(0, |number, bit| {
            let chance = if bit >= 7 && number == 0 { CERTAIN / 64 } else { CERTAIN / 2 };
            number << 1 | u32::from((self.answer)(Question::HasBit(bit), chance, place))
        });
        char::from_u32(number).filter(|tile| !tile.is_control())
    }
}

/// The size, and then the answers.
pub(super) fn write(grid: &Grid<Glyph>) -> Result<Vec<u8>, Finding> {
    let (size, mut bytes) = (grid.size(), Vec::new());
    [size.width, size.height].into_iter().for_each(|side| put(&mut bytes, side.into()));
    let tiles: Vec<_> = grid.iter().map(|(_, glyph)| glyph.character()).collect();
    let mut writer = Writer::after(bytes);
    Game::play(size, |question, chance, place: usize| match question {
        Question::Is(guess) => writer.answer(chance, tiles[place] == guess),
        Question::HasBit(bit) => writer.answer(chance, u32::from(tiles[place]) >> bit & 1 == 1),
    })?;
    Ok(writer.finish())
}

pub(super) fn read(bytes: &[u8]) -> Result<String, Finding> {
    let mut numbers = Numbers(bytes);
    let size = Size::checked(numbers.take()?.into(), numbers.take()?.into())?;
    let mut reader = Reader::new(numbers.0);
    Game::play(size, |_, chance, _| reader.answer(chance))
}
