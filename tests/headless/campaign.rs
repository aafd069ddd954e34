//! The shipped levels: what the campaign is made of, that it can be finished, and that it is fair.

mod chart;
mod curve;
mod play;
mod shape;

use std::fs;
use std::path::PathBuf;

use kado::{Level, Replay};

use crate::common::levels_in;

const LAST_WORLD: u32 = 6;

/// `W-N-name.level` is level N of world W.
struct Stage {
    path: PathBuf,
    name: String,
    world: u32,
    number: u32,
    text: String,
}

/// In the order of their numbers.
fn stages() -> Vec<Stage> {
    let stage = |path: PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let [world, number] = [0, 1].map(|part| name.split('-').nth(part).unwrap().parse().unwrap());
        Stage { text: fs::read_to_string(&path).unwrap(), path, name, world, number }
    };
    let mut stages: Vec<_> = levels_in("levels").into_iter().map(stage).collect();
    stages.sort_by_key(|stage| (stage.world, stage.number));
    stages
}

/// Fails with every level that has a fault, and not only the first.
#[track_caller]
fn assert_none<'a>(stages: impl IntoIterator<Item = &'a Stage>, fault: impl Fn(&Stage) -> Option<String>) {
    let faults = stages.into_iter().filter_map(|stage| Some(format!("{}: {}", stage.name, fault(stage)?)));
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

impl Stage {
    fn is_boss(&self) -> bool {
        self.number == if self.world == LAST_WORLD { 6 } else { 9 }
    }

    fn is_secret(&self) -> bool {
        self.number == 10
    }

    fn has_secret_exit(&self) -> bool {
        self.world < LAST_WORLD && self.number == 4
    }

    fn is_on_the_main_road(&self) -> bool {
        self.world < LAST_WORLD && !self.is_secret()
    }

    fn level(&self) -> Level {
        Level::load(&self.path).unwrap_or_else(|report| panic!("{report}"))
    }

    fn replay(&self, extension: &str) -> Option<Replay> {
        Replay::parse(fs::read(self.path.with_extension(extension)).ok()?).ok()
    }

    fn header(&self) -> impl Iterator<Item = &str> {
        self.text.lines().take_while(|line| !line.starts_with("---"))
    }

    /// Empty, if the header lacks the key.
    fn value(&self, key: &str) -> &str {
        self.header().find_map(|line| line.strip_prefix(key)?.strip_prefix(':')).unwrap_or_default().trim()
    }

    fn rows(&self) -> Vec<&str> {
        self.text.lines().skip(self.header().count() + 1).filter(|line| !line.starts_with(';')).collect()
    }
}
