//! The shipped levels: all can be finished with everything, and none by mashing buttons.

use std::fs;
use std::path::{Path, PathBuf};

use kado::{Buttons, Level, Sim};
use serde_json::json;

use crate::common::{Folder, in_repository, levels_in};

const SCREEN_TILES: usize = 40 * 22;

/// `W-N-name.level` is level N of world W, and the sixth is the boss.
fn number(path: &Path) -> &str {
    &path.file_name().unwrap().to_str().unwrap()[..3]
}

fn levels(bosses: bool) -> Vec<PathBuf> {
    let chosen: Vec<_> = levels_in("levels").into_iter().filter(|path| number(path).ends_with('6') == bosses).collect();
    assert!(!chosen.is_empty());
    chosen
}

fn rows(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let below_header = text.lines().skip_while(|line| !line.starts_with("---")).skip(1);
    below_header.filter(|line| !line.starts_with(';')).map(str::to_owned).collect()
}

/// Held for `held` ticks of every `period`. A period of 0 is never.
fn beat(tick: u32, period: u32, held: u32, button: Buttons) -> Buttons {
    if tick.checked_rem(period).is_some_and(|phase| phase < held) { button } else { Buttons::NONE }
}

#[test]
fn there_are_three_worlds_of_five_levels_and_a_boss() {
    let numbers: Vec<_> = levels_in("levels").iter().map(|path| number(path).to_owned()).collect();
    let expected: Vec<_> = (1..=3).flat_map(|world| (1..=6).map(move |level| format!("{world}-{level}"))).collect();
    assert_eq!(numbers, expected);
}

#[test]
fn no_level_has_a_warning() {
    assert_eq!(Folder::new().kado(&["check", in_repository("levels").to_str().unwrap()]).exits(0).stderr, "");
}

#[test]
fn both_replays_of_each_level_finish_unaided_without_dying_and_one_takes_everything() {
    let folder = Folder::new();
    for level in levels_in("levels") {
        let [_, all] = ["replay", "all.replay"].map(|extension| {
            let replay = level.with_extension(extension);
            let result = folder.kado(&["replay", level.to_str().unwrap(), replay.to_str().unwrap()]).exits(0).json();
            assert_eq!(json!([result["outcome"], result["deaths"]]), json!(["finished", 0]), "{replay:?}");
            assert!(!fs::read_to_string(&replay).unwrap().contains("assists:"), "{replay:?}");
            result
        });
        assert_eq!([&all["coins"], &all["gems"]], [&all["coins_total"], &all["gems_total"]], "{level:?}");
    }
}

#[test]
fn each_ordinary_level_is_at_least_three_screens_with_coins_a_gem_and_a_checkpoint() {
    for path in levels(false) {
        let rows = rows(&path);
        assert!(rows.len() * rows.iter().map(String::len).max().unwrap() >= 3 * SCREEN_TILES, "{path:?}");
        for glyph in ['O', '*', 'C'] {
            assert!(rows.iter().any(|row| row.contains(glyph)), "{path:?} has no {glyph}");
        }
    }
}

#[test]
fn at_most_two_levels_are_finished_by_holding_right_on_a_fixed_rhythm() {
    let jumps = [(0, 0), (12, 6), (20, 10), (30, 15), (30, 28), (40, 20), (45, 30), (60, 30)];
    let rhythms = jumps.into_iter().flat_map(|jump| [0, 10, 21, 30].map(|spin| (jump, spin)));
    let rhythms = rhythms.flat_map(|(jump, spin)| [0, 20, 45, 60].map(|dash| (jump, spin, dash)));
    let falls_to_mashing = |path: &PathBuf| {
        let mut sim = Sim::new(&Level::load(path).unwrap());
        let start = sim.save();
        rhythms.clone().any(|((jump, held), spin, dash)| {
            sim.restore(&start);
            let (mut furthest, mut advanced_at) = (sim.hero().hitbox.left(), 0);
            for tick in 0.. {
                let pressed = beat(tick, spin, 2, Buttons::ATTACK) | beat(tick + dash / 2, dash, 2, Buttons::DASH);
                sim.step(Buttons::RIGHT | beat(tick, jump, held, Buttons::JUMP) | pressed);
                if sim.hero().hitbox.left() > furthest {
                    (furthest, advanced_at) = (sim.hero().hitbox.left(), tick);
                }
                // Dying is allowed. Half a minute without getting further ends the try.
                if sim.is_finished() || tick - advanced_at > 1800 {
                    break;
                }
            }
            sim.is_finished()
        })
    };
    let mashed: Vec<_> = levels_in("levels").into_iter().filter(falls_to_mashing).collect();
    assert!(mashed.len() <= 2, "{mashed:#?}");
}

#[test]
fn standing_still_and_spinning_loses_to_each_boss() {
    for path in levels(true) {
        let level = Level::load(&path).unwrap();
        let mut fights = 0;
        for (walk, period) in (0..=210).step_by(30).flat_map(|walk| [2, 8, 12, 17, 21, 30].map(|period| (walk, period)))
        {
            let mut sim = Sim::new(&level);
            (0..walk).for_each(|_| sim.step(Buttons::RIGHT));
            let is_over = (0..5 * 3600).any(|tick| {
                sim.step(beat(tick, period, 1, Buttons::ATTACK));
                sim.tally().deaths > 0 || sim.tally().keys + sim.tally().doors > 0
            });
            assert_eq!(sim.tally().keys + sim.tally().doors, 0, "{path:?} is won after walking {walk} ticks");
            fights += u32::from(is_over);
        }
        // Some of the places are before the arena, where the boss is not yet awake.
        assert!(fights >= 24, "{path:?} killed the hero in only {fights} of 48 tries");
    }
}
