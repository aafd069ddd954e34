//! A grid as its surprises. Writer and reader guess each tile alike, and only the wrong guesses are written down.

use std::collections::HashMap;

use super::damaged;
use super::streams::{Numbers, put};
use crate::base::finding::Finding;
use crate::level::{Glyph, Grid, Size};

/// What stands above the first row.
const OUTSIDE: char = '.';
/// How a surprise is written if it repeats a neighbour. Any other is its code point.
const AS_LEFT: u32 = 0;
const AS_ABOVE: u32 = 1;
/// How many wrong guesses a habit can outlast.
const MOST_TRUST: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Neighbours {
    left: char,
    above: char,
    above_left: char,
}

/// Goes through the rows, and returns them as lines. `settle` gets each guess, and gives the true tile.
fn walk<E>(size: Size, mut settle: impl FnMut(char, Neighbours) -> Result<char, E>) -> Result<String, E> {
    let (mut row, mut text) = (vec![OUTSIDE; size.width.into()], String::new());
    // What usually follows each three neighbours. The keys are a stranger's, so the hash is the standard one.
    let mut habits = HashMap::<Neighbours, (char, u8)>::new();
    for _ in 0..size.height {
        let mut before = None;
        for tile in &mut row {
            let (above, (left, above_left)) = (*tile, before.unwrap_or((*tile, *tile)));
            let neighbours = Neighbours { left, above, above_left };
            let (guess, trust) =
                habits.entry(neighbours).or_insert((if above == above_left { left } else { above }, 1));
            *tile = settle(*guess, neighbours)?;
            if *tile == *guess {
                *trust = (*trust + 1).min(MOST_TRUST);
            } else if *trust > 0 {
                *trust -= 1;
            } else {
                *guess = *tile;
            }
            before = Some((*tile, above));
        }
        text.extend(row.iter().chain(&['\n']));
    }
    Ok(text)
}

/// The size and then the number of right guesses before each surprise; and the surprises.
pub(super) fn write(grid: &Grid<Glyph>) -> (Vec<u8>, Vec<u8>) {
    let (mut gaps, mut surprises, mut gap) = (Vec::new(), Vec::new(), 0);
    let (size, mut tiles) = (grid.size(), grid.iter().map(|(_, glyph)| glyph.character()));
    put(&mut gaps, size.width.into());
    put(&mut gaps, size.height.into());
    let Ok(_) = walk::<std::convert::Infallible>(size, |guess, Neighbours { left, above, .. }| {
        let tile = tiles.next().unwrap_or(OUTSIDE);
        if tile == guess {
            gap += 1;
        } else {
            let repeat = [(left, AS_LEFT), (above, AS_ABOVE)].into_iter().find(|&(neighbour, _)| neighbour == tile);
            put(&mut gaps, std::mem::take(&mut gap));
            put(&mut surprises, repeat.map_or(tile.into(), |(_, mark)| mark));
        }
        Ok(tile)
    });
    (gaps, surprises)
}

pub(super) fn read(gaps: &[u8], surprises: &[u8]) -> Result<String, Finding> {
    let (mut gaps, mut surprises) = (Numbers(gaps), Numbers(surprises));
    let size = Size::checked(gaps.take()?.into(), gaps.take()?.into())?;
    let mut next_gap = || (!gaps.is_empty()).then(|| gaps.take()).transpose();
    let mut gap = next_gap()?;
    let text = walk(size, |guess, Neighbours { left, above, .. }| {
        if gap != Some(0) {
            gap = gap.map(|tiles| tiles - 1);
            return Ok(guess);
        }
        gap = next_gap()?;
        match surprises.take()? {
            AS_LEFT => Ok(left),
            AS_ABOVE => Ok(above),
            number => char::from_u32(number).filter(|tile| !tile.is_control()).ok_or_else(damaged),
        }
    })?;
    if gap.is_none() && surprises.is_empty() { Ok(text) } else { Err(damaged()) }
}
