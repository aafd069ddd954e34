//! Gives the things of a map their characters: those that they had, where the map records a legend.

use super::property::shown;
use crate::base::finding::Finding;
use crate::formats::import::flat::Piece;
use crate::formats::import::merge::too_many;
use crate::formats::import::source::{Offset, Source};
use crate::level::{Draft, Glyph, HeaderLine, Legend, Thing};

/// The property of an object that tells which of several characters for the same thing it had.
pub(super) const CHARACTER: &str = "kado:glyph";

/// Finds things in a legend by how a map spells them, which leaves out characters that XML cannot hold.
pub(super) struct Finder {
    legend: Legend,
    spellings: Vec<(Glyph, String)>,
}

impl Finder {
    pub fn new(legend: Legend) -> Self {
        let spellings = legend.entries().map(|(glyph, thing)| (glyph, shown(&thing.to_string()))).collect();
        Self { legend, spellings }
    }

    /// Whether a thing comes back with this glyph, even if its object does not name the character.
    pub fn gives(&self, thing: &Thing, glyph: Glyph) -> bool {
        let spelling = shown(&thing.to_string());
        let is_alone = !thing.is_new() || self.spellings.iter().filter(|known| known.1 == spelling).count() == 1;
        is_alone && self.legend.glyph_of(thing) == Some(glyph)
    }

    fn glyph(&self, Piece { thing, character }: &Piece) -> Option<Glyph> {
        let spelling = shown(&thing.to_string());
        let mut alike = self.spellings.iter().filter(|known| known.1 == spelling).map(|known| known.0);
        let asked = alike.clone().find(|glyph| Some(glyph.character()) == *character);
        asked.or_else(|| self.legend.glyph_of(thing)).or_else(|| alike.next())
    }
}

/// Makes the draft's legend fit the pieces, and gives the glyph of each.
///
/// A line that nothing uses any more goes to a new thing of its kind, which is most likely the old one, edited.
/// Failing that it is dropped, unless it was `unused` before.
pub(super) fn settle(
    draft: &mut Draft,
    unused: &str,
    pieces: &[(Piece, Offset)],
    source: &Source<'_>,
) -> Result<Vec<Glyph>, Finding> {
    let recorded = Finder::new(draft.legend());
    let found: Vec<_> = pieces.iter().map(|(piece, _)| recorded.glyph(piece)).collect();
    let mut new: Vec<&Thing> = Vec::new();
    for (Piece { thing, .. }, _) in pieces.iter().zip(&found).filter(|(_, glyph)| glyph.is_none()).map(|pair| pair.0) {
        if thing.is_new() && !new.contains(&thing) {
            new.push(thing);
        }
    }
    draft.header.retain_mut(|line| {
        let HeaderLine::Glyph { character, thing } = line else { return true };
        if unused.contains(*character) || found.iter().flatten().any(|glyph| glyph.character() == *character) {
            return true;
        }
        let heir = new.iter().position(|other| other.kind() == thing.kind());
        heir.inspect(|&heir| *thing = new.remove(heir).clone()).is_some()
    });
    let glyph = |((piece, offset), found): (&(Piece, Offset), Option<Glyph>)| {
        found.or_else(|| draft.glyph_for(&piece.thing)).ok_or_else(|| source.at(*offset, too_many()))
    };
    pieces.iter().zip(found).map(glyph).collect()
}
