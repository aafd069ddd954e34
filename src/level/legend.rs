//! What the characters of one level mean, where that is not what they mean in every level.

use std::collections::BTreeMap;

use super::{Glyph, Hue, Kind, Link, Thing};
use crate::base::text::{is_plain, narrow};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend(BTreeMap<char, Thing>);

impl FromIterator<(char, Thing)> for Legend {
    fn from_iter<T: IntoIterator<Item = (char, Thing)>>(entries: T) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl Legend {
    /// Whether a character can be given a meaning: it shows, and is no part of the file's own syntax.
    pub fn can_define(character: char) -> bool {
        let shows = character.is_ascii_graphic() || character.escape_debug().len() == 1;
        shows && is_plain(character) && !character.is_whitespace() && !" .-;:=".contains(narrow(character))
    }

    pub fn entries(&self) -> impl Iterator<Item = (Glyph, &Thing)> + Clone {
        self.0.iter().map(|(&character, thing)| (Glyph::new(character, thing.kind()), thing))
    }

    pub fn defines(&self, character: char) -> bool {
        self.0.contains_key(&character)
    }

    /// What a character of the grid stands for: exactly as it is, and failing that in another width or case.
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let exact = |character: char| match self.0.get(&character) {
            Some(thing) => Some(Glyph::new(character, thing.kind())),
            None => Glyph::all().find(|glyph| glyph.character() == character),
        };
        let is_alike = |glyph: &Glyph| narrow(glyph.character()).to_lowercase().eq(narrow(character).to_lowercase());
        exact(character)
            .or_else(|| exact(narrow(character)))
            .or_else(|| self.entries().map(|(glyph, _)| glyph).find(is_alike))
            .or_else(|| Glyph::from_character(character))
    }

    /// A glyph's kind with its properties.
    pub fn thing(&self, glyph: Glyph) -> Thing {
        let defined = self.0.get(&glyph.character()).filter(|thing| thing.kind() == glyph.kind());
        defined.cloned().unwrap_or(Thing::new(glyph.kind()))
    }

    /// Whether two glyphs stand for the same thing, so that their cells can join.
    pub fn are_same(&self, one: Glyph, other: Glyph) -> bool {
        one == other || (one.kind() == other.kind() && self.thing(one) == self.thing(other))
    }

    /// The glyph that already stands for a thing.
    pub fn glyph_of(&self, thing: &Thing) -> Option<Glyph> {
        let kind = thing.kind();
        let built_in = (!thing.is_new() && !self.defines(kind.character())).then_some(kind);
        built_in.map(Glyph::of_kind).or_else(|| Some(self.entries().find(|&(_, other)| other == thing)?.0))
    }

    /// A character that means nothing yet, and looks like its kind if one is left.
    pub(super) fn free_character(&self, kind: Kind) -> Option<char> {
        const SPARE: &str = "abdeghikmnoqrtuvz)]{`\"";
        let usual = [kind.character(), kind.character().to_ascii_lowercase()];
        let others = SPARE.chars().chain('!'..='~').chain('À'..='ſ').chain('一'..='龥');
        let is_built_in = |character| Glyph::all().any(|glyph| glyph.character() == character);
        let mut all = usual.into_iter().chain(others);
        all.find(|&character| Self::can_define(character) && !self.defines(character) && !is_built_in(character))
    }

    /// A channel or a pair that is named for a colour has it. The rest share out the other colours.
    pub fn hue(&self, thing: &Thing) -> Hue {
        self.shared_hue(thing).0
    }

    /// Its colour, and how many other channels or pairs had that colour first.
    pub fn shared_hue(&self, thing: &Thing) -> (Hue, usize) {
        let Some((link @ (Link::Channel | Link::Pair), name)) = thing.link() else {
            return (thing.colour(), 0);
        };
        if let Some(hue) = Hue::named(name) {
            return (hue, 0);
        }
        let links = self.0.values().filter_map(Thing::link);
        let mut names: Vec<_> = links.filter(|other| other.0 == link).map(|(_, name)| name).collect();
        names.sort_unstable();
        names.dedup();
        let is_named = |hue| names.iter().any(|name| Hue::named(name) == Some(hue));
        let mut hues = Hue::ALL;
        hues.sort_by_key(|&hue| is_named(hue));
        let turn = names.iter().filter(|&&other| other < name && Hue::named(other).is_none()).count();
        let hue = hues[turn % hues.len()];
        (hue, turn / hues.len() + usize::from(is_named(hue)))
    }
}
