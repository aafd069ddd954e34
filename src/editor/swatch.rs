//! What the palette offers, and in what order: every kind of the table, then the level's own legend.

use super::document::Brush;
use crate::base::text::narrow;
use crate::level::{Glyph, Kind, Legend, Link, PropertyType, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Swatch {
    Kind(Kind),
    /// A line of the legend.
    Entry(Glyph),
}

/// Each group's heading and swatches. None is empty.
pub(super) fn groups(legend: &Legend) -> Vec<(&'static str, Vec<Swatch>)> {
    let of_table = ["palette-terrain", "palette-things", "palette-machines", "palette-enemies", "palette-signs"]
        .map(|group| (group, Kind::all().filter(|&kind| group_of(kind) == group).map(Swatch::Kind).collect()));
    let own: Vec<_> = legend.entries().map(|(glyph, _)| Swatch::Entry(glyph)).collect();
    of_table.into_iter().chain([("palette-legend", own)]).filter(|(_, swatches)| !swatches.is_empty()).collect()
}

fn group_of(kind: Kind) -> &'static str {
    let has = |wanted| kind.properties().iter().any(|property| property.kind == wanted);
    let is_wired = [Link::Channel, Link::Start, Link::Pair].into_iter().any(|link| has(PropertyType::Name(link)));
    match kind.role() {
        Role::Prompt(_) => "palette-signs",
        Role::Enemy | Role::Boss => "palette-enemies",
        _ if has(PropertyType::Text) => "palette-signs",
        Role::Start | Role::Item(_) | Role::Fixture | Role::Room if !is_wired => "palette-things",
        Role::Empty | Role::BackWall | Role::Tile(_) | Role::Surface | Role::Medium | Role::Block => "palette-terrain",
        _ => "palette-machines",
    }
}

impl Swatch {
    /// The one that is lit for a brush.
    pub fn of(brush: &Brush, legend: &Legend) -> Self {
        let is_its = |&(glyph, thing): &(Glyph, _)| Some(glyph.character()) == brush.character && thing == &brush.thing;
        legend.entries().find(is_its).map_or(Self::Kind(brush.thing.kind()), |(glyph, _)| Self::Entry(glyph))
    }

    pub fn brush(self, legend: &Legend) -> Brush {
        match self {
            Self::Kind(kind) => Brush::plain(kind),
            Self::Entry(glyph) => Brush::picked(glyph, legend),
        }
    }

    /// What a character means in the level, or else the kind that usually has it.
    pub fn typed(character: char, legend: &Legend) -> Option<Self> {
        let entry = |wanted| {
            legend.entries().find(|(glyph, _)| glyph.character() == wanted).map(|(glyph, _)| Self::Entry(glyph))
        };
        let kind = || Kind::all().find(|kind| kind.character() == narrow(character)).map(Self::Kind);
        entry(character).or_else(|| entry(narrow(character))).or_else(kind)
    }

    /// What to type for it. Small letters and `?` are commands.
    pub fn keys(self, legend: &Legend) -> Option<String> {
        let character = match self {
            Self::Kind(kind) => kind.character(),
            Self::Entry(glyph) => glyph.character(),
        };
        let can_be_typed = character.is_ascii() && !character.is_ascii_lowercase() && character != '?';
        let shift = if character.is_ascii_uppercase() { "Shift+" } else { "" };
        (can_be_typed && Self::typed(character, legend) == Some(self)).then(|| format!("{shift}{character}"))
    }

    /// So many places on. The palette's ends are joined.
    pub fn next(self, by: i32, legend: &Legend) -> Self {
        let order: Vec<_> = groups(legend).into_iter().flat_map(|(_, swatches)| swatches).collect();
        let place = order.iter().position(|&other| other == self).unwrap_or(0);
        order[(place as i32 + by).rem_euclid(order.len() as i32) as usize]
    }

    /// The first of the group that is so many on.
    pub fn next_group(self, by: i32, legend: &Legend) -> Self {
        let groups = groups(legend);
        let place = groups.iter().position(|(_, swatches)| swatches.contains(&self)).unwrap_or(0);
        groups[(place as i32 + by).rem_euclid(groups.len() as i32) as usize].1[0]
    }
}
