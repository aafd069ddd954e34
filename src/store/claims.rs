//! Finds each level's record, however the pack's files have been renamed, edited, added to or deleted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Progress;

/// A level as its pack has it now.
pub(crate) struct Claimant<'a> {
    pub file: &'a str,
    /// Empty, if the file has faults.
    pub hash: &'a str,
    /// Its earlier names.
    pub was: &'a [String],
}

/// What the save says of the level behind a key.
struct Trace<'a> {
    /// Nothing, in a save that keeps no files.
    file: Option<&'a str>,
    hash: &'a str,
    name: &'a str,
    is_gone: bool,
}

/// A file's name without the number in front, which only sets the order.
fn short_name(file: &str) -> &str {
    let stem = Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    stem.trim_start_matches(|character: char| character.is_ascii_digit() || "-_. ".contains(character))
}

/// The keys that levels get in a new save.
fn first_keys<'a>(levels: &[Claimant<'a>]) -> Vec<&'a str> {
    let mut taken = BTreeSet::from([""]);
    levels
        .iter()
        .map(|level| Some(short_name(level.file)).filter(|name| taken.insert(*name)).unwrap_or(level.file))
        .collect()
}

impl Progress {
    /// Gives each level a key of its own, and notes how it now stands.
    pub fn claim(&mut self, levels: &[Claimant<'_>]) -> Vec<String> {
        let found = self.find(levels);
        self.known.values_mut().for_each(|known| known.gone = true);
        let mut keys = Vec::new();
        for ((level, found), first) in levels.iter().zip(found).zip(first_keys(levels)) {
            let is_free = |key: &String| !self.levels.contains_key(key) && !self.known.contains_key(key);
            let numbered = (2..).map(|number| format!("{} {number}", level.file));
            let fresh = || [first, level.file].map(str::to_owned).into_iter().chain(numbered).find(is_free);
            let key = found.or_else(fresh).unwrap_or_default();
            let known = self.known.entry(key.clone()).or_default();
            (known.file, known.gone) = (level.file.to_owned(), false);
            if !level.hash.is_empty() {
                known.hash = level.hash.to_owned();
            }
            self.levels.get_mut(&key).into_iter().for_each(|record| record.move_to_layout(level.hash));
            keys.push(key);
        }
        keys
    }

    /// Each level takes its own before any takes one that is only like it.
    fn find(&self, levels: &[Claimant<'_>]) -> Vec<Option<String>> {
        let mut unclaimed = BTreeMap::new();
        for (key, record) in &self.levels {
            unclaimed.insert(key.as_str(), Trace { file: None, hash: &record.hash, name: key, is_gone: false });
        }
        for (key, known) in &self.known {
            let trace = Trace {
                file: Some(&known.file),
                hash: &known.hash,
                name: short_name(&known.file),
                is_gone: known.gone,
            };
            unclaimed.insert(key, trace);
        }
        let (mut found, first_keys) = (vec![None; levels.len()], first_keys(levels));
        for round in 0..5 {
            for ((level, first), found) in
                levels.iter().zip(&first_keys).zip(&mut found).filter(|(_, found)| found.is_none())
            {
                let name = short_name(level.file);
                let fits = |trace: &Trace<'_>| {
                    let same_hash = !level.hash.is_empty() && trace.hash == level.hash;
                    let same_file =
                        trace.file.map_or(trace.name == *first || trace.name == level.file, |file| file == level.file);
                    let same_name = !name.is_empty() && trace.name == name;
                    let was_it = || level.was.iter().any(|old| short_name(old) == trace.name);
                    match round {
                        0 => same_hash && same_file,
                        1 => same_hash && same_name,
                        2 => same_hash,
                        3 => same_file,
                        _ => (same_name && !trace.is_gone) || was_it(),
                    }
                };
                *found = unclaimed.extract_if(.., |_, trace| fits(trace)).next().map(|(key, _)| key.to_owned());
            }
        }
        found
    }

    /// The keys that a save without `known` had open, if its levels opened one by one in this order.
    pub fn opened_in<'a>(&self, order: &'a [String]) -> Vec<&'a str> {
        let keys: Vec<_> = order.iter().map(|name| short_name(name)).filter(|_| self.known.is_empty()).collect();
        let furthest = keys.iter().rposition(|key| self.levels.get(*key).is_some_and(|record| record.is_cleared()));
        keys.into_iter().take(furthest.map_or(0, |furthest| furthest + 2)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::time::Ticks;
    use crate::store::Record;

    /// The coins of each level's record, given files and hashes.
    fn coins(progress: &mut Progress, levels: &[(&str, &str)]) -> Vec<u32> {
        let levels: Vec<_> = levels.iter().map(|&(file, hash)| Claimant { file, hash, was: &[] }).collect();
        progress.claim(&levels).iter().map(|key| progress.levels.get(key).map_or(0, |record| record.coins)).collect()
    }

    fn played(records: &[(&str, &str, u32)]) -> Progress {
        let record =
            |hash: &str, coins| Record { hash: hash.into(), coins, best: Some(Ticks(coins)), ..Record::default() };
        Progress {
            levels: records.iter().map(|&(key, hash, coins)| (key.into(), record(hash, coins))).collect(),
            ..Progress::default()
        }
    }

    #[test]
    fn records_follow_levels_that_swap_names_and_outlive_levels_that_go() {
        let mut progress = played(&[("1.level", "a", 10), ("2.level", "b", 20), ("3.level", "c", 30)]);
        assert_eq!(coins(&mut progress, &[("1.level", "b"), ("2.level", "new"), ("3.level", "a")]), [20, 0, 10]);
        assert_eq!(coins(&mut progress, &[("1.level", "b"), ("back.level", "c")]), [20, 30]);
    }

    #[test]
    fn a_deleted_level_leaves_its_record_to_no_namesake_or_copy() {
        for second in ["a", "b"] {
            let mut progress = played(&[("cave", "a", 10)]);
            assert_eq!(coins(&mut progress, &[("1-cave.level", "a"), ("2-cave.level", second)]), [10, 0]);
            assert_eq!(coins(&mut progress.clone(), &[("2-cave.level", "edited")]), [0]);
            assert_eq!(coins(&mut progress, &[("2-cave.level", second)]), [0]);
            assert_eq!(coins(&mut progress, &[("2-cave.level", second), ("3-cave.level", "new")]), [0, 0]);
        }
    }

    #[test]
    fn a_level_that_is_broken_for_a_while_or_says_what_it_was_keeps_its_record() {
        let mut progress = played(&[("cave", "a", 10)]);
        assert_eq!(coins(&mut progress, &[("1-cave.level", "")]), [10]);
        assert_eq!(progress.levels["cave"].best, Some(Ticks(10)));
        assert_eq!(progress.claim(&[Claimant { file: "grotto.level", hash: "b", was: &["1-cave".into()] }]), ["cave"]);
    }

    #[test]
    fn a_save_that_does_not_say_what_is_open_had_all_up_to_the_level_after_its_furthest() {
        let (mut progress, order) = (played(&[("b", "b", 1)]), ["a", "b", "1-c", "d"].map(String::from));
        assert_eq!(progress.opened_in(&order), ["a", "b", "c"]);
        coins(&mut progress, &[("b.level", "b")]);
        assert_eq!(progress.opened_in(&order), [""; 0]);
    }

    #[test]
    fn an_edit_puts_the_times_aside_and_undoing_it_brings_them_back() {
        let mut record = played(&[("cave", "a", 10)]).levels.remove("cave").unwrap();
        record.move_to_layout("b");
        assert_eq!((record.best, record.earlier_time(), record.is_cleared()), (None, Some(Ticks(10)), true));
        assert!(record.finish(Ticks(99), false, 0, 0));
        record.move_to_layout("a");
        assert_eq!((record.best, record.earlier_time(), record.coins), (Some(Ticks(10)), Some(Ticks(99)), 10));
    }
}
