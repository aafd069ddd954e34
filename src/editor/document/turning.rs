//! Flips and quarter turns of a clip, and of whatever in it points somewhere.

use rustc_hash::FxHashMap;

use super::{Clip, Grade};
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Kind, PropertyType, Size, Thing};

/// Across and down.
type Way = (i32, i32);

/// Where a step to the right and a step down point afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    right: Way,
    down: Way,
}

/// Kinds that are one another turned, each with the way that it faces.
const SPIKES: [(Kind, Way); 4] =
    [(Kind::SpikesUp, (0, -1)), (Kind::SpikesDown, (0, 1)), (Kind::SpikesLeft, (-1, 0)), (Kind::SpikesRight, (1, 0))];
const STEEP: [(Kind, Way); 2] = [(Kind::SlopeUp, (-1, -1)), (Kind::SlopeDown, (1, -1))];
const GENTLE_LOW: [(Kind, Way); 2] = [(Kind::GentleUpLow, (-1, -2)), (Kind::GentleDownLow, (1, -2))];
const GENTLE_HIGH: [(Kind, Way); 2] = [(Kind::GentleUpHigh, (-1, -2)), (Kind::GentleDownHigh, (1, -2))];
/// No slope hangs from a ceiling or leans on a wall, so there each becomes the plain tile that it is most like.
const FAMILIES: [(&[(Kind, Way)], Kind); 4] =
    [(&SPIKES, Kind::Empty), (&STEEP, Kind::Solid), (&GENTLE_LOW, Kind::Empty), (&GENTLE_HIGH, Kind::Solid)];

const WORDS: [(&str, Way); 8] = [
    ("up", (0, -1)),
    ("up-right", (1, -1)),
    ("right", (1, 0)),
    ("down-right", (1, 1)),
    ("down", (0, 1)),
    ("down-left", (-1, 1)),
    ("left", (-1, 0)),
    ("up-left", (-1, -1)),
];

impl Turn {
    pub const NONE: Self = Self { right: (1, 0), down: (0, 1) };
    pub const MIRROR: Self = Self { right: (-1, 0), down: (0, 1) };
    pub const UPSIDE_DOWN: Self = Self { right: (1, 0), down: (0, -1) };
    pub const RIGHT: Self = Self { right: (0, 1), down: (-1, 0) };
    pub const LEFT: Self = Self { right: (0, -1), down: (1, 0) };

    fn of(self, (across, down): Way) -> Way {
        (across * self.right.0 + down * self.down.0, across * self.right.1 + down * self.down.1)
    }

    /// Whether widths become heights.
    pub fn is_quarter(self) -> bool {
        self.right.0 == 0
    }

    pub fn then(self, next: Self) -> Self {
        Self { right: next.of(self.right), down: next.of(self.down) }
    }

    /// The member of a family that faces where this one will. Nothing, if it is no member.
    fn among<T: Copy + PartialEq>(self, family: &[(T, Way)], member: T) -> Option<Option<T>> {
        let &(_, way) = family.iter().find(|(other, _)| *other == member)?;
        Some(family.iter().find(|&&(_, other)| other == self.of(way)).map(|&(turned, _)| turned))
    }

    /// A direction that the property cannot take stays as it is: no belt runs upwards.
    fn of_thing(self, thing: &Thing) -> Thing {
        let as_tile =
            |&(family, plain): &(&[(Kind, Way)], Kind)| Some(self.among(family, thing.kind())?.unwrap_or(plain));
        if let Some(kind) = FAMILIES.iter().find_map(as_tile) {
            return Thing::new(kind);
        }
        let mut turned = thing.clone();
        for property in thing.kind().properties().iter().filter(|it| matches!(it.kind, PropertyType::Choice(_))) {
            if let Some(Some(word)) = self.among(&WORDS[..], thing.word(property.name)) {
                let _ = turned.set(property.name, word);
            }
        }
        turned
    }
}

impl Clip {
    pub fn turned(&self, turn: Turn) -> Self {
        let Size { width, height } = self.tiles.size();
        let far = turn.of((i32::from(width) - 1, i32::from(height) - 1));
        let size = if turn.is_quarter() { Size { width: height, height: width } } else { Size { width, height } };
        let (mut draft, mut glyphs) = (self.to_draft(), FxHashMap::default());
        let mut tiles = Grid::filled(size, Glyph::EMPTY);
        for (cell, glyph) in self.tiles.iter() {
            let glyph = *glyphs.entry(glyph).or_insert_with(|| {
                let thing = self.legend.thing(glyph);
                let turned = Some(turn.of_thing(&thing)).filter(|turned| *turned != thing);
                turned.and_then(|turned| draft.glyph_for(&turned)).unwrap_or(glyph)
            });
            let (column, row) = turn.of((cell.column, cell.row));
            tiles.set(Cell::new(column - far.0.min(0), row - far.1.min(0)), glyph);
        }
        Self { tiles, legend: draft.legend() }
    }

    pub fn slopes(&self) -> usize {
        self.tiles.iter().filter(|(_, glyph)| Grade::of(glyph.kind()).is_some()).count()
    }
}
