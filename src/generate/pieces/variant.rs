//! How one form of a piece differs from its drawing.

use crate::base::finding::Finding;
use crate::base::text::{Line, excerpt};
use crate::level::{Draft, Glyph, Kind, Thing};

/// So that no stretch makes a piece larger than a few screens.
const MOST_DOUBLINGS: usize = 64;
const CHANGES: &str = "a change is like `widen 4 9`, `heighten 7`, `clear ^V` or `swap @ orb once=true`";

#[derive(Clone, Debug, Default)]
pub(super) struct Variant {
    pub columns: Vec<i32>,
    pub rows: Vec<i32>,
    swaps: Vec<(char, Thing)>,
}

impl Variant {
    /// `changes` is a slice of the line.
    pub fn read(line: Line<'_>, changes: &str, draft: &Draft) -> Result<Self, Finding> {
        let (mut variant, size) = (Self::default(), draft.grid.size());
        let indices = |words: &[&str], length: u16| -> Result<Vec<_>, _> {
            words.iter().map(|word| index(line, word, length)).collect()
        };
        for change in changes.split(", ").map(str::trim) {
            match change.split_whitespace().collect::<Vec<_>>()[..] {
                ["widen", ref columns @ ..] => variant.columns.extend(indices(columns, size.width)?),
                ["heighten", ref rows @ ..] => variant.rows.extend(indices(rows, size.height)?),
                ["swap", glyph, kind, ref settings @ ..] => {
                    variant.swaps.push((drawn(line, glyph, draft)?, thing(line, kind, settings)?));
                }
                ["clear", ref words @ ..] => {
                    for glyph in words.iter().flat_map(|word| word.split_inclusive(|_: char| true)) {
                        variant.swaps.push((drawn(line, glyph, draft)?, Thing::new(Kind::Empty)));
                    }
                }
                _ => return Err(misread(line, change, CHANGES)),
            }
            if variant.columns.len().max(variant.rows.len()) > MOST_DOUBLINGS {
                return Err(misread(line, change, "stretch it by at most 64 tiles"));
            }
        }
        Ok(variant)
    }

    /// What stands in place of a glyph, if that is changed.
    pub fn swap_for(&self, glyph: Glyph) -> Option<&Thing> {
        self.swaps.iter().rfind(|(character, _)| *character == glyph.character()).map(|(_, thing)| thing)
    }

    /// Where a row of the drawing starts once it is stretched.
    pub fn moved_row(&self, row: i32) -> i32 {
        row + self.rows.iter().filter(|&&doubled| doubled < row).count() as i32
    }
}

pub(super) fn is_end(kind: Kind) -> bool {
    matches!(kind, Kind::Start | Kind::Goal)
}

pub(super) fn misread(line: Line<'_>, part: &str, hint: &str) -> Finding {
    let message = match part {
        "" => "this note has no value".to_owned(),
        _ => format!("the generator cannot use `{}` here", excerpt(part)),
    };
    Finding::error(message).hint(hint.to_owned()).on_part(line, part)
}

pub(super) fn index(line: Line<'_>, word: &str, length: u16) -> Result<i32, Finding> {
    let number = word.parse().ok().filter(|number| (0..i32::from(length)).contains(number));
    number.ok_or_else(|| misread(line, word, &format!("count from 0 to {}", length.saturating_sub(1))))
}

fn drawn(line: Line<'_>, word: &str, draft: &Draft) -> Result<char, Finding> {
    let character = word.parse::<char>().ok();
    match draft.grid.iter().map(|(_, glyph)| glyph).find(|glyph| Some(glyph.character()) == character) {
        Some(glyph) if is_end(glyph.kind()) => Err(misread(line, word, "every form keeps its `P` and its `G`")),
        Some(glyph) => Ok(glyph.character()),
        None => Err(misread(line, word, "name a character that is in the grid")),
    }
}

fn thing(line: Line<'_>, kind: &str, settings: &[&str]) -> Result<Thing, Finding> {
    let mut thing = Thing::new(Kind::find(kind).map_err(|fault| fault.on_part(line, kind))?);
    if is_end(thing.kind()) {
        return Err(misread(line, kind, "a piece has one `P` and one `G`"));
    }
    for setting in settings {
        let (name, value) = setting.split_once('=').ok_or_else(|| misread(line, setting, "write `property=value`"))?;
        thing.set(name, value).map_err(|fault| fault.on_part(line, setting))?;
    }
    Ok(thing)
}
