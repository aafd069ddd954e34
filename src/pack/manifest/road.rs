//! Reads the worlds and their levels: the order, the branches, and what opens each.

use std::path::Path;

use super::fields::{Field, Table};
use super::reader::Reader;
use super::{Entry, Needs, World};
use crate::base::file_name::is_same;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::{excerpt, fold};
use crate::pack::Summary;
use crate::picture::{Point, Rect};

const WORLD_KEYS: [&str; 8] = ["name", "levels", "music", "after", "exit", "gems", "cleared", "side"];
const LEVEL_KEYS: [&str; 9] = ["file", "at", "after", "exit", "gems", "cleared", "side", "number", "was"];
const MOST_WORLDS: usize = 64;
const MOST_LISTED: usize = 1024;
const MOST_NAMED: usize = 64;
/// One for each arrow key.
const MOST_PATHS: usize = 4;
/// What the map's panels cover, with room for a level's mark.
const TOP_PANEL: i32 = 21;
const BOTTOM_PANEL: i32 = 48;

/// What a world or a level says about when it opens.
#[derive(Clone, Default)]
struct Gate {
    needs: Needs,
    /// It names what it comes after, if only nothing.
    has_after: bool,
    is_branch: bool,
}

impl Reader<'_> {
    pub(super) fn road(&mut self, top: &Table<'_>) {
        let (mut last, mut places) = (None, Vec::new());
        if let Some(levels) = top.get("levels").filter(|_| top.get("world").is_some()) {
            levels.report(Finding::error(phrase!("fault-levels-and-worlds")));
        }
        for field in top.list("world", MOST_WORLDS) {
            let Some(table) = field.table(&WORLD_KEYS) else { continue };
            let music = table.get("music").and_then(|music| self.tune(music));
            self.manifest.worlds.push(World { name: table.text("name"), music });
            let gate = self.gate(&table, last);
            let end = self.world(field, &table, &gate, last, &mut places);
            last = if gate.is_branch { last } else { end };
        }
        if self.manifest.worlds.is_empty() {
            self.manifest.worlds.push(World::default());
            match top.get("levels").or(top.get("world")) {
                Some(field) => _ = self.world(field, top, &Gate::default(), None, &mut places),
                None => self.all_by_name(top),
            }
        }
        self.number();
        self.check_road(&places);
    }

    fn all_by_name(&mut self, top: &Table<'_>) {
        if let Some(map) = top.get("map") {
            map.report(Finding::error(phrase!("fault-map-needs-levels")));
        }
        for (index, level) in self.levels.iter().enumerate() {
            let from = index.checked_sub(1);
            let follows = from.filter(|_| !self.manifest.is_all_open);
            self.manifest.entries.push(Entry { level: level.clone(), from, follows, ..Entry::default() });
        }
    }

    /// Adds a world's levels, and returns the last that is on its road. `places` gets each one's field.
    fn world<'f>(
        &mut self,
        field: Field<'f>,
        table: &Table<'f>,
        world: &Gate,
        mut last: Option<usize>,
        places: &mut Vec<Field<'f>>,
    ) -> Option<usize> {
        let (listed, first) = (table.list("levels", MOST_LISTED), self.manifest.entries.len());
        if listed.is_empty() {
            field.report(Finding::error(phrase!("fault-no-levels-listed")));
        }
        for field in listed {
            let Some(table) = field.table_or_text(&LEVEL_KEYS) else { continue };
            let level = self.level_file(field, &table);
            let (own, index) = (self.gate(&table, last), self.manifest.entries.len());
            let Some(level) = level else { continue };
            let way_in = if index == first && !own.has_after { world } else { &own };
            let named = way_in.needs.after.first().copied();
            let from = named.or(last);
            let needs = Needs {
                after: [&own.needs.after[..], &world.needs.after].concat(),
                exits: [&own.needs.exits[..], &world.needs.exits].concat(),
                gems: own.needs.gems.max(world.needs.gems),
                cleared: own.needs.cleared.max(world.needs.cleared),
                ..Needs::default()
            };
            let entry = Entry {
                level,
                world: self.manifest.worlds.len() - 1,
                number: table.text("number").unwrap_or_default(),
                at: self.place(field, &table).unwrap_or_default(),
                from,
                is_branch: own.is_branch || (index == first && world.is_branch),
                follows: last.filter(|_| !way_in.has_after && !self.manifest.is_all_open),
                needs,
                was: table.list("was", MOST_NAMED).into_iter().filter_map(Field::text).map(str::to_owned).collect(),
            };
            self.manifest.entries.push(entry);
            places.push(field);
            last = if own.is_branch { last } else { Some(index) };
        }
        last
    }

    fn gate(&self, table: &Table<'_>, last: Option<usize>) -> Gate {
        let named = table.list("after", MOST_NAMED);
        let after: Vec<_> = named.iter().filter_map(|&field| self.listed(field, |world| self.end_of(world))).collect();
        let exit = table.get("exit").filter(|_| after.len() == named.len()).and_then(|field| {
            match after.first().copied().or(last) {
                Some(level) => Some((level, self.exit(field, level)?)),
                None => field.fail(Finding::error(phrase!("fault-exit-from-nothing"))),
            }
        });
        Gate {
            has_after: table.get("after").is_some(),
            is_branch: table.flag("side") || table.get("exit").is_some(),
            needs: Needs {
                after,
                exits: exit.into_iter().collect(),
                gems: table.count("gems"),
                cleared: table.count("cleared"),
                ..Needs::default()
            },
        }
    }

    /// The name of one of a level's exits.
    pub(super) fn exit(&self, field: Field<'_>, level: usize) -> Option<String> {
        let (name, level) = (fold(field.text()?), &self.manifest.entries[level].level);
        // A level with faults has them reported, and nothing is known of its exits.
        if level.exits.contains(&name) || level.header.is_none() {
            return Some(name);
        }
        let fault = phrase!("fault-no-exit", level = excerpt(level.stem()), name = excerpt(&name));
        field.fail(Finding::error(fault.guessing(&name, level.exits.iter().map(String::as_str))))
    }

    fn level_file(&self, field: Field<'_>, table: &Table<'_>) -> Option<Summary> {
        let field = table.get("file").or_else(|| field.fail(Finding::error(phrase!("fault-level-lacks-file"))))?;
        let name = field.text()?;
        let level = match find(name, self.levels.iter())[..] {
            [index] => &self.levels[index],
            [] => return field.fail(self.no_level(name)),
            _ => return field.fail(ambiguous(name)),
        };
        if self.manifest.entries.iter().any(|entry| entry.level.file == level.file) {
            return field.fail(Finding::error(phrase!("fault-listed-twice", name = excerpt(name))));
        }
        Some(level.clone())
    }

    /// A level that is already listed. A world's name stands for the level that `of_world` picks.
    pub(super) fn listed(&self, field: Field<'_>, of_world: impl Fn(usize) -> Option<usize>) -> Option<usize> {
        let name = field.text()?;
        let world = self
            .manifest
            .worlds
            .iter()
            .position(|world| world.name.as_deref().is_some_and(|own| fold(own) == fold(name)));
        match find(name, self.manifest.entries.iter().map(|entry| &entry.level))[..] {
            [index] => Some(index),
            [] if world.is_some() || !find(name, self.levels.iter()).is_empty() => {
                world.and_then(of_world).or_else(|| {
                    let message = phrase!("fault-listed-later", name = excerpt(name));
                    field.fail(Finding::error(message))
                })
            }
            [] => field.fail(self.no_level(name)),
            _ => field.fail(ambiguous(name)),
        }
    }

    /// The last level on a world's own road.
    pub(super) fn end_of(&self, world: usize) -> Option<usize> {
        let is_inside = |&index: &usize| self.manifest.entries[index].world == world;
        let first = (0..self.manifest.entries.len()).find(is_inside);
        std::iter::successors(first, |&index| self.manifest.next(index).filter(is_inside)).last()
    }

    fn no_level(&self, name: &str) -> Finding {
        if name.starts_with(['/', '\\']) || name.split(['/', '\\']).any(|part| part == "..") {
            return Finding::error(phrase!("fault-level-outside", name = excerpt(name)));
        }
        let fault = phrase!("fault-no-level", name = excerpt(name));
        Finding::error(fault.guessing(name.trim_end_matches(".level"), self.levels.iter().map(Summary::stem)))
    }

    fn place(&self, level: Field<'_>, table: &Table<'_>) -> Option<Point> {
        let map = self.manifest.map.as_ref()?.area();
        let missing = || Finding::error(phrase!("fault-unplaced"));
        let field = table.get("at").or_else(|| level.fail(missing()))?;
        let [x, y] = field.list(usize::MAX)[..] else {
            return field.fail(Finding::error(phrase!("fault-at")));
        };
        let (x, y) = (x.whole(0..=map.width as u32 - 1), y.whole(0..=map.height as u32 - 1));
        let at = Point::new(x? as i32, y? as i32);
        if !(TOP_PANEL..=map.height - BOTTOM_PANEL).contains(&at.y) {
            field.report(Finding::warning(phrase!(
                "fault-under-panel",
                least = TOP_PANEL,
                most = map.height - BOTTOM_PANEL
            )));
        } else if let Some(other) =
            self.manifest.entries.iter().find(|other| Rect::around(other.at, 17, 17).contains(at))
        {
            field.report(Finding::warning(phrase!("fault-overlap", other = excerpt(other.level.stem()))));
        }
        Some(at)
    }

    /// Counts each world's road in numbers, and its branches in letters.
    fn number(&mut self) {
        let has_worlds = self.manifest.worlds.len() > 1;
        for world in self.manifest.entries.chunk_by_mut(|one, other| one.world == other.world) {
            let (mut numbers, mut letters) = (1.., ('A'..='Z').cycle());
            for (index, entry) in world.iter_mut().enumerate().filter(|(_, entry)| entry.number.is_empty()) {
                let own = if entry.is_branch && index > 0 {
                    letters.next().map(String::from)
                } else {
                    numbers.next().map(|number: u32| number.to_string())
                };
                let world = has_worlds.then(|| format!("{}-", entry.world + 1));
                entry.number = world.into_iter().chain(own).collect();
            }
        }
    }

    fn check_road(&self, places: &[Field<'_>]) {
        let entries = &self.manifest.entries;
        for (index, (entry, field)) in entries.iter().zip(places).enumerate().filter(|_| self.manifest.map.is_some()) {
            if entries.iter().filter(|other| other.from == Some(index)).count() + entry.from.iter().count() > MOST_PATHS
            {
                let message = phrase!("fault-many-paths", most = MOST_PATHS);
                field.report(Finding::error(message));
            }
        }
        // The gems of a level with faults are not known.
        if entries.iter().all(|entry| entry.level.header.is_some())
            && let Some(&first) = self.manifest.never_open().first()
            && let Some(field) = places.get(first)
        {
            field.report(Finding::error(phrase!("fault-never-open")));
        }
    }
}

/// The levels that a name could mean: by path, by path without the extension, or else by the file's name alone.
fn find<'a>(name: &str, levels: impl Iterator<Item = &'a Summary> + Clone) -> Vec<usize> {
    let name = name.replace('\\', "/");
    let name = name.trim_start_matches("./");
    let forms: [fn(&Summary) -> &str; 4] = [
        |level| &level.file,
        |level| level.file.rsplit_once('.').map_or("", |(start, _)| start),
        |level| Path::new(&level.file).file_name().and_then(|name| name.to_str()).unwrap_or_default(),
        Summary::stem,
    ];
    let by = |form: fn(&Summary) -> &str| {
        let matching = levels.clone().enumerate().filter(|(_, level)| is_same(form(level), name));
        Some(matching.map(|(index, _)| index).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    forms.into_iter().find_map(by).unwrap_or_default()
}

fn ambiguous(name: &str) -> Finding {
    Finding::error(phrase!("fault-ambiguous", name = excerpt(name)))
}
