//! A level's hash, which replays and saves store. It covers what affects play, and no character or text.

use std::hash::Hasher;

use rustc_hash::FxHashMap;

use super::{Edition, Glyph, Grid, Header, Legend, Link, PropertyType, Thing};
use crate::base::digest::{Digest, StableHasher};

/// Something new joins it only when it differs from its default, so that an older level keeps its hash.
pub(super) fn fingerprint(header: &Header, grid: &Grid<Glyph>, legend: &Legend) -> Digest {
    let mut hasher = StableHasher::default();
    hasher.write_u16(grid.size().width);
    hasher.write_u16(grid.size().height);
    let (mut numbers, mut names, mut last) = (FxHashMap::default(), Vec::new(), (Glyph::EMPTY, u64::from('.')));
    for (_, glyph) in grid.iter() {
        if glyph != last.0 {
            last = (glyph, *numbers.entry(glyph).or_insert_with(|| number_of(&legend.thing(glyph), &mut names)));
        }
        hasher.write_u64(last.1);
    }
    hasher.write_u8(header.hp);
    hasher.write_u16(header.withheld.bits());
    if header.rules != Edition::One {
        hasher.write_u8(header.rules as u8);
    }
    Digest(hasher.finish())
}

/// Channels and pairs count by the order in which the grid first names them.
fn number_of(thing: &Thing, names: &mut Vec<(Link, String)>) -> u64 {
    let mut spelling = String::new();
    let link = thing.link().filter(|(link, _)| matches!(link, Link::Channel | Link::Pair));
    if let Some(link) = link.map(|(link, name)| (link, name.to_owned())) {
        if !names.contains(&link) {
            names.push(link.clone());
        }
        spelling += &format!(" link={}", names.iter().take_while(|&other| *other != link).count());
    }
    for (name, property, value) in thing.values() {
        if property.affects_play && !(link.is_some() && matches!(property.kind, PropertyType::Name(_))) {
            spelling += &format!(" {name}={value}");
        }
    }
    if spelling.is_empty() && thing.kind().is_built_in() {
        return thing.kind().character().into();
    }
    let mut hasher = StableHasher::default();
    hasher.write(thing.kind().name().as_bytes());
    hasher.write(spelling.as_bytes());
    hasher.finish()
}
