//! The tiles of Kado's tileset, in order. A lost tileset is read by this order, so it only grows at its end.

use crate::level::{Hue, Kind, Link, Property, PropertyType, Thing};

/// The built-in glyphs as they were released, and then every kind in each of its colours.
pub(in crate::formats) fn tiles() -> Vec<Thing> {
    let released = Kind::all().filter(|kind| kind.is_built_in()).map(Thing::new);
    let later = Kind::all().flat_map(|kind| {
        let plain = (!kind.is_built_in()).then(|| Thing::new(kind));
        plain.into_iter().chain(Hue::ALL.into_iter().filter_map(move |hue| in_hue(kind, hue)))
    });
    released.chain(later).collect()
}

/// The property that gives a kind its colour, if it has one.
pub(in crate::formats) fn hue_property(kind: Kind) -> Option<&'static str> {
    let gives_hue = |property: &&Property| match property.kind {
        PropertyType::Choice(choices) => choices == Hue::NAMES,
        other => matches!(other, PropertyType::Name(Link::Channel | Link::Pair)),
    };
    kind.properties().iter().find(gives_hue).map(|property| property.name)
}

/// Nothing, if the kind has no colour, or has this one anyway.
pub(in crate::formats) fn in_hue(kind: Kind, hue: Hue) -> Option<Thing> {
    let mut thing = Thing::new(kind);
    thing.set(hue_property(kind)?, Hue::NAMES[hue as usize]).ok()?;
    (!thing.values().is_empty()).then_some(thing)
}
