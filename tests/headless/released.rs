//! Released rules never change: frozen runs show a player the same thing at every tick as they always have.
//!
//! Beside each replay lies its trace. That has a line for each tick, and then the hash of the last state.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use kado::{Level, Replay, Sim, Tally};

fn replays_in(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|extension| extension == "replay")).collect()
}

fn seen(sim: &Sim) -> String {
    let (hero, Tally { coins, gems, keys, doors, defeated, deaths, score, .. }) = (sim.hero(), sim.tally());
    let (x, y, hp) = (hero.hitbox.left().as_pixels(), hero.hitbox.top().as_pixels(), hero.hp);
    format!(
        "x={x} y={y} hp={hp} coins={coins} gems={gems} keys={keys} doors={doors} defeated={defeated} \
         deaths={deaths} score={score}"
    )
}

fn assert_unchanged(file: &Path) {
    let level = Level::load(file.with_extension("").with_extension("level")).unwrap();
    let replay = Replay::load(file).unwrap();
    let trace = io::read_to_string(GzDecoder::new(File::open(file.with_extension("trace.gz")).unwrap())).unwrap();
    let (mut sim, mut wanted) = (replay.start(&level).unwrap(), trace.lines());
    for (tick, buttons) in (1..).zip(replay.buttons()) {
        sim.step(buttons);
        assert_eq!(Some(&*seen(&sim)), wanted.next(), "{} at tick {tick}", file.display());
    }
    let end = format!("finished={} hash={}", sim.is_finished(), sim.hash());
    assert_eq!(wanted.collect::<Vec<_>>(), [end], "{}", file.display());
}

fn assert_all_unchanged(folder: &str, count: usize) {
    let replays = replays_in(folder);
    assert_eq!(replays.len(), count);
    replays.iter().for_each(|replay| assert_unchanged(replay));
}

#[test]
fn the_first_campaign_plays_as_it_did() {
    assert_all_unchanged("rules-1/campaign", 36);
}

/// Between them they have every kind and property that the campaign uses.
#[test]
fn levels_of_rules_2_play_as_they_did() {
    assert_all_unchanged("rules-2/campaign", 23);
}

/// The solver's runs never die, and leave most of the rules untried.
#[test]
fn random_play_in_random_levels_goes_as_it_did() {
    assert_all_unchanged("rules-1/random", 40);
    assert_all_unchanged("rules-2/random", 40);
}
