//! A project: its levels in order, world by world, and the names of its IntGrid values.

use std::collections::BTreeMap;

use super::names::kind_named;
use super::stage::{self, Stage, is_list};
use crate::base::decoding;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::node::Node;
use crate::formats::import::source::{Offset, Places, Source};
use crate::level::Kind;

const MAX_LEVELS: usize = 4096;
const LONGEST_IDENTIFIER: usize = 100;
/// How many names a hint lists.
const MOST_SHOWN: usize = 12;

/// It has at least one level. Parse it once for all of them.
pub(crate) struct Project {
    text: String,
    places: Places,
    /// By a layer's uid and a value.
    values: BTreeMap<(i64, u32), ValueName>,
    pub(super) levels: Vec<Listed>,
}

pub(super) struct ValueName {
    pub name: String,
    pub kind: Option<Kind>,
}

pub(super) struct Listed {
    pub offset: Offset,
    pub identifier: String,
    world: String,
    /// Its identifier, or `WORLD-IDENTIFIER` if other worlds have that too.
    pub name: String,
    pub kept: Kept,
}

pub(super) enum Kept {
    Inside(Result<Stage, Finding>),
    /// In a file of its own, by its path from the project's folder.
    Outside(String),
}

impl Project {
    pub fn parse(bytes: &[u8]) -> Result<Self, Finding> {
        let (text, places) = (String::from(decoding::decode(bytes)?), Places::default());
        let source = Source::again(&text, places.clone());
        let (levels, values) = stage::parse(&source, |root| Ok((levels(root, &source)?, values(root, &source)?)))?;
        Ok(Self { text, places, values, levels })
    }

    /// Each is different, and safe as part of a path.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.levels.iter().map(|level| level.name.as_str())
    }

    /// The files of the levels that are kept outside it, from its folder.
    pub fn level_files(&self) -> impl Iterator<Item = &str> {
        self.levels
            .iter()
            .filter_map(|level| if let Kept::Outside(file) = &level.kept { Some(&file[..]) } else { None })
    }

    pub(super) fn source(&self) -> Source<'_> {
        Source::again(&self.text, self.places.clone())
    }

    pub(super) fn value(&self, layer: i64, value: u32) -> Option<&ValueName> {
        self.values.get(&(layer, value))
    }

    /// Without a name, the first.
    pub(super) fn level(&self, name: Option<&str>) -> Result<&Listed, Finding> {
        let is_it = |level: &&Listed| name.is_none_or(|name| level.name == name);
        if let Some(level) = self.levels.iter().find(is_it) {
            return Ok(level);
        }
        let name = name.unwrap_or_default();
        let wanted = name.replace('/', "-").replace(' ', "_");
        let fits = |level: &&Listed| {
            let whole = format!("{}-{}", level.world, level.identifier);
            [&level.name, &level.identifier, &whole].iter().any(|form| form.eq_ignore_ascii_case(&wanted))
        };
        let (name, fitting) = (excerpt(name), self.levels.iter().filter(fits).collect::<Vec<_>>());
        match fitting[..] {
            [level] => Ok(level),
            [] => Err(Finding::error(phrase!("fault-no-ldtk-level", name, names = listed(self.names())))),
            _ => {
                let names = listed(fitting.iter().map(|level| level.name.as_str()));
                Err(Finding::error(phrase!("fault-ldtk-ambiguous", name, names)))
            }
        }
    }
}

pub(super) fn listed<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = (names.len() > MOST_SHOWN).then(|| "…".to_owned());
    names.take(MOST_SHOWN).map(excerpt).chain(more).collect::<Vec<_>>().join(", ")
}

fn values(root: Node<'_>, source: &Source<'_>) -> Result<BTreeMap<(i64, u32), ValueName>, Finding> {
    let mut values = BTreeMap::new();
    for layer in root.get("defs").into_iter().flat_map(|definitions| Node::Json(definitions).items("layers")) {
        for (place, value) in (1..).zip(layer.items("intGridValues")) {
            let name = excerpt(&value.field("identifier").unwrap_or_default());
            // Before LDtk 1.0 a value was its place in the list.
            let key = (layer.required("uid", source)?, value.number("value", source)?.unwrap_or(place));
            values.insert(key, ValueName { kind: kind_named(&name), name });
        }
    }
    Ok(values)
}

/// LDtk allows less than this, but a file may come from anywhere.
fn identifier_of(node: Node<'_>) -> String {
    let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
    let identifier = node.field("identifier").filter(|identifier| !identifier.is_empty());
    identifier.as_deref().unwrap_or("_").chars().take(LONGEST_IDENTIFIER).map(safe).collect()
}

fn levels(root: Node<'_>, source: &Source<'_>) -> Result<Vec<Listed>, Finding> {
    if !is_list(root, "levels") && !is_list(root, "worlds") {
        let is_level = is_list(root, "layerInstances");
        let fault = if is_level { phrase!("fault-is-ldtk-level") } else { phrase!("fault-not-ldtk") };
        return Err(source.error(root.offset(), fault));
    }
    let mut levels = Vec::new();
    for world in [root].into_iter().chain(root.items("worlds")) {
        for level in world.items("levels") {
            if levels.len() == MAX_LEVELS {
                return Err(source.error(level.offset(), phrase!("fault-project-levels", most = MAX_LEVELS)));
            }
            let kept = match level.file("externalRelPath") {
                Some(file) if !is_list(level, "layerInstances") => Kept::Outside(file),
                _ => Kept::Inside(Stage::read(level, source)),
            };
            let (identifier, world) = (identifier_of(level), identifier_of(world));
            levels.push(Listed { offset: level.offset(), name: identifier.clone(), identifier, world, kept });
        }
    }
    if levels.is_empty() {
        return Err(source.error(root.offset(), phrase!("fault-empty-project")));
    }
    tell_apart(&mut levels, |level, _| format!("{}-{}", level.world, level.identifier));
    tell_apart(&mut levels, |level, place| format!("{}-{place}", level.name));
    Ok(levels)
}

/// Renames the levels that share a name.
fn tell_apart(levels: &mut [Listed], rename: fn(&Listed, usize) -> String) {
    let mut counts = BTreeMap::<_, usize>::new();
    levels.iter().for_each(|level| *counts.entry(level.name.clone()).or_default() += 1);
    for (place, level) in (1..).zip(levels).filter(|(_, level)| counts[&level.name] > 1) {
        level.name = rename(level, place);
    }
}
