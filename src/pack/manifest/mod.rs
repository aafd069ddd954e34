//! `pack.toml`: a pack's title, the order of its levels, what opens them, its map, its story and its scarves.

mod fields;
mod reader;
mod road;
mod scarves;
mod scenes;

use std::path::Path;
use std::sync::Arc;

pub(crate) use reader::title_of;
pub(super) use reader::{language_of, read};

use super::Summary;
use crate::base::name::Name;
use crate::picture::{Canvas, Dye, Point};
use crate::platform::files;

/// Levels are named by their places in `entries`.
#[derive(Default)]
pub(crate) struct Manifest {
    pub title: String,
    pub author: Option<String>,
    /// The code of the language that its texts are written in.
    pub language: String,
    pub is_all_open: bool,
    pub worlds: Vec<World>,
    pub entries: Vec<Entry>,
    pub map: Option<Arc<Canvas>>,
    pub stories: Vec<Story>,
    pub scarves: Vec<Scarf>,
    /// What was done, and by whom.
    pub credits: Vec<(String, String)>,
    /// The levels as they opened one by one for saves that do not say what is open. Some may be gone.
    pub old_order: Vec<String>,
    /// The files under `scenes/` that it uses.
    pub(super) pictures: Vec<String>,
}

#[derive(Default)]
pub(crate) struct World {
    pub name: Option<String>,
    /// For the map or the list, while one of its levels is chosen.
    pub music: Option<Name>,
}

/// A level in its place.
#[derive(Default)]
pub(crate) struct Entry {
    pub level: Summary,
    pub world: usize,
    /// Such as `2-4`.
    pub number: String,
    pub at: Point,
    /// The earlier level that its path on the map comes from.
    pub from: Option<usize>,
    /// Its path leaves the road, and the next level does not wait for it.
    pub is_branch: bool,
    /// The level that it waits for only because that comes before it.
    pub follows: Option<usize>,
    pub needs: Needs,
    /// Its earlier names, under which a save may have it.
    pub was: Vec<String>,
}

/// All of these must hold.
#[derive(Clone, Default)]
pub(crate) struct Needs {
    pub after: Vec<usize>,
    pub exits: Vec<(usize, String)>,
    pub coins: u32,
    pub gems: u32,
    /// How many levels, of any.
    pub cleared: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Opening,
    Before(usize),
    After(usize),
}

pub(crate) struct Story {
    pub moment: Moment,
    /// Told only to a player who has just left by this exit.
    pub exit: Option<String>,
    pub needs: Needs,
    /// The credits follow it.
    pub is_ending: bool,
    pub music: Option<Name>,
    pub cards: Vec<Card>,
}

pub(crate) struct Card {
    pub picture: Option<Arc<Canvas>>,
    pub text: String,
}

pub(crate) struct Scarf {
    /// A save knows it by this.
    pub name: String,
    pub dye: Dye,
    pub needs: Needs,
}

impl Manifest {
    /// For a pack without a manifest: it is called as its folder is, and all of it is open.
    pub(super) fn plain(root: &Path, levels: Vec<Summary>) -> Self {
        let whole = files::resolved(root);
        let name = if files::is_folder(root) { whole.file_name() } else { whole.file_stem() };
        let entry = |(index, level): (usize, _)| Entry { level, from: index.checked_sub(1), ..Entry::default() };
        Self {
            title: name.unwrap_or_default().to_string_lossy().into_owned(),
            language: "en".to_owned(),
            is_all_open: true,
            worlds: vec![World::default()],
            entries: levels.into_iter().enumerate().map(entry).collect(),
            ..Self::default()
        }
    }

    /// The level that the road leads to from this one.
    pub fn next(&self, index: usize) -> Option<usize> {
        self.entries.iter().position(|entry| entry.from == Some(index) && !entry.is_branch)
    }
}
