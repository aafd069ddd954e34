use std::fs;

use tempfile::TempDir;

use super::*;
use crate::base::time::Ticks;
use crate::platform::tasks::run_through;
use crate::store::{Deepest, History, Progress, Record, Settings, Splits, Stored, Times};

fn home_with(contents: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    contents.iter().for_each(|(name, text)| StoredFile::write(&home.path().join(name), text.as_bytes()).unwrap());
    home
}

fn text(home: &TempDir, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

fn stored<T: Stored>(home: &TempDir, name: &str) -> T {
    T::from_bytes(text(home, name).as_bytes()).unwrap()
}

fn names(home: &TempDir) -> Vec<String> {
    run_through(files_in(home.path())).unwrap().into_iter().map(|(name, _)| name).collect()
}

fn import(file: &Path, to: &TempDir) -> Merged {
    run_through(run_through(Import::read(file)).unwrap().merge_into(to.path()))
}

fn carry(from: &TempDir, to: &TempDir) -> Merged {
    let file = from.path().join("shared/all.kado");
    run_through(export(from.path(), &file)).unwrap();
    import(&file, to)
}

fn zip_of(contents: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    contents.iter().for_each(|(name, bytes)| run_through(add(&mut zip, name, bytes)).unwrap());
    zip.finish().unwrap().into_inner()
}

fn progress(records: &[(&str, &str, u32, u32)]) -> String {
    let record = |&(key, hash, best, coins): &(&str, &str, u32, u32)| {
        (key.to_owned(), Record { hash: hash.to_owned(), best: Some(Ticks(best)), coins, ..Record::default() })
    };
    Progress { levels: records.iter().map(record).collect(), ..Progress::default() }.to_text().unwrap()
}

fn run_of(ticks: u32) -> String {
    format!("kado-replay 1\n{ticks} R\n")
}

#[test]
fn an_empty_home_gets_all_that_was_exported_and_none_of_the_copies_or_caches() {
    let (save, settings) = (progress(&[("cave", "aa", 90, 2)]), Settings { calm: true, ..Settings::default() });
    let kept = [("packs/mine/art/a.png", "png"), ("packs/mine/洞窟.level", "level"), ("saves/campaign.toml", &save)];
    let rest = [("saves/campaign.toml.backup", "old"), ("ratings.toml", ""), ("unsaved/a.level", "")];
    let written = settings.to_text().unwrap();
    let (from, to) = (home_with(&[&kept[..], &rest, &[(SETTINGS, &written)]].concat()), home_with(&[]));
    let merged = carry(&from, &to);
    assert_eq!((merged.changed, merged.left_out, merged.trouble), (3, vec![], None));
    assert_eq!(names(&to), kept.map(|(name, _)| name));
    assert!(kept.iter().all(|(name, contents)| text(&to, name) == *contents));
    assert_eq!(run_through(Import::read(&from.path().join("shared/all.kado"))).unwrap().settings, Some(settings));
}

#[test]
fn each_record_becomes_the_better_of_the_two_and_a_time_stays_with_its_layout() {
    let theirs = progress(&[("both", "aa", 50, 1), ("edited", "old", 10, 0), ("theirs", "cc", 70, 0)]);
    let ours = progress(&[("both", "aa", 60, 3), ("edited", "new", 80, 0), ("ours", "dd", 40, 0)]);
    let from = home_with(&[
        ("saves/a.toml", &theirs),
        ("best-runs/a/1.replay", &run_of(5)),
        ("best-runs/a/2.replay", &run_of(9)),
    ]);
    let to = home_with(&[
        ("saves/a.toml", &ours),
        ("best-runs/a/1.replay", &run_of(7)),
        ("best-runs/a/2.replay", &run_of(7)),
    ]);
    assert_eq!(carry(&from, &to).changed, 2);
    let levels = stored::<Progress>(&to, "saves/a.toml").levels;
    let bests: Vec<_> = levels.values().map(|record| (record.best.unwrap().0, record.coins)).collect();
    assert_eq!(bests, [(50, 3), (80, 0), (40, 0), (70, 0)]);
    assert_eq!(levels["edited"].earlier_time(), Some(Ticks(10)));
    assert_eq!([1, 2].map(|level| text(&to, &format!("best-runs/a/{level}.replay"))), [run_of(5), run_of(7)]);
    assert_eq!(carry(&from, &to).changed, 0);
}

#[test]
fn long_runs_days_and_endless_keep_the_better_run_whichever_side_has_it() {
    let home = |ticks: u32, on_time: bool| {
        let splits = Splits { times: vec![Ticks(ticks)], ..Splits::default() };
        let (mut times, mut history) = (Times::default(), History::default());
        times.courses.insert("world".to_owned(), splits.clone());
        times.levels.entry("aa".to_owned()).or_default().best = Some(Ticks(ticks));
        let day = history.days.entry("2027-01-01".to_owned()).or_default();
        (day.on_time, day.best) = (on_time, splits.clone());
        let deepest = Deepest { seed: ticks.to_string(), best: Some(splits) };
        let [times, history, deepest] = [times.to_text(), history.to_text(), deepest.to_text()].map(Result::unwrap);
        home_with(&[("saves/a-times.toml", &times), ("saves/daily.toml", &history), ("saves/endless.toml", &deepest)])
    };
    let best = home(5, true);
    for (from, to) in [(home(5, false), home(9, true)), (home(9, true), home(5, false))] {
        carry(&from, &to);
        assert!(names(&best).iter().all(|name| text(&to, name) == text(&best, name)));
    }
}

#[test]
fn a_pack_that_differs_comes_whole_beside_the_one_that_is_there_and_only_once() {
    let from = [("packs/mine/a.level", "theirs"), ("packs/mine/b.level", "same"), ("packs/grown/new.level", "new")];
    let from = home_with(&[&from[..], &[("replays/a.all.replay", "theirs")]].concat());
    let to = [("packs/mine/a.level", "ours"), ("packs/mine/b.level", "same"), ("packs/grown/old.level", "old")];
    let to = home_with(&[&to[..], &[("replays/a.all.replay", "ours")]].concat());
    assert_eq!([carry(&from, &to).changed, carry(&from, &to).changed], [4, 0]);
    let found: Vec<_> = names(&to).iter().map(|name| format!("{name} {}", text(&to, name))).collect();
    let packs = ["grown/new.level new", "grown/old.level old", "mine-2/a.level theirs", "mine-2/b.level same"];
    let packs = packs.iter().chain(&["mine/a.level ours", "mine/b.level same"]).map(|file| format!("packs/{file}"));
    let replays = ["replays/a-2.all.replay theirs", "replays/a.all.replay ours"].map(str::to_owned);
    assert_eq!(found, packs.chain(replays).collect::<Vec<_>>());
}

#[test]
fn what_leads_elsewhere_or_cannot_be_read_is_left_out_by_name_and_the_rest_comes() {
    let bad =
        ["../out.level", "/packs/a/b.level", "packs/../../out", "packs/a\\..\\b", "other/a", "saves/a.toml", SETTINGS];
    let good: [(_, &[u8]); 2] = [(MARK, b"version = 1"), ("stamps/a.level", b"#")];
    let (outer, to) = (home_with(&[]), home_with(&[]));
    let file = outer.path().join("a.kado");
    fs::write(&file, zip_of(&[&good[..], &bad.map(|name| (name, &b"?"[..]))].concat())).unwrap();
    let merged = import(&file, &to);
    assert!(merged.left_out.len() == bad.len() && bad.iter().all(|&name| merged.left_out.contains(&name.to_owned())));
    assert_eq!((names(&to), fs::read_dir(to.path()).unwrap().count()), (vec!["stamps/a.level".to_owned()], 1));
}

#[test]
fn a_write_that_fails_is_told_and_not_counted() {
    let merged = carry(&home_with(&[("stamps/a.level", "#")]), &home_with(&[("stamps", "in the way")]));
    assert_eq!((merged.changed, merged.left_out), (0, vec!["stamps/a.level".to_owned()]));
    assert!(merged.trouble.is_some());
}

#[test]
fn a_file_that_is_cut_short_newer_too_large_or_something_else_is_refused() {
    let (mark, huge) = ((MARK, &b"version = 1"[..]), vec![0; MAX_FILE_BYTES as usize + 1]);
    let whole = zip_of(&[mark, ("stamps/a.level", b"#")]);
    let cases = [
        (whole[..whole.len() - 30].to_vec(), "fault-export-damaged"),
        (zip_of(&[("pack.toml", b"")]), "fault-export-damaged"),
        (zip_of(&[(MARK, b"version = 2")]), "fault-export-newer"),
        (zip_of(&[mark, ("stamps/a.level", &huge)]), "fault-export-large"),
        (b"PK\x05\x06".repeat(1000), "fault-export-large"),
    ];
    let home = home_with(&[]);
    for (bytes, fault) in cases {
        fs::write(home.path().join("a.kado"), bytes).unwrap();
        let report = run_through(Import::read(&home.path().join("a.kado"))).err().unwrap();
        assert_eq!(report.summary().gist().id(), fault);
    }
}

#[test]
fn the_frozen_sample_imports() {
    let to = home_with(&[]);
    let merged = import(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/data-1.kado"), &to);
    assert_eq!((merged.changed, merged.left_out), (4, vec![]));
    assert!(stored::<Progress>(&to, "saves/campaign.toml").levels["first-steps"].is_cleared());
}
