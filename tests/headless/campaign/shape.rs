//! What the files say.

use super::{LAST_WORLD, assert_none, stages};
use crate::common::{Folder, in_repository};

const SCREEN_TILES: usize = 40 * 22;

#[test]
fn there_are_five_worlds_of_eight_levels_a_boss_and_a_secret_and_then_six_more() {
    let numbers: Vec<_> = stages().iter().map(|stage| (stage.world, stage.number)).collect();
    let levels = |world| (1..=if world == LAST_WORLD { 6 } else { 10 }).map(move |number| (world, number));
    assert_eq!(numbers, (1..=LAST_WORLD).flat_map(levels).collect::<Vec<_>>());
}

/// That covers a level that the manifest leaves out, and a text that has no Japanese.
#[test]
fn the_pack_has_no_warning() {
    assert_eq!(Folder::new().kado(&["check", in_repository("levels").to_str().unwrap()]).exits(0).stderr, "");
}

#[test]
fn each_level_names_its_idea_and_has_rules_2_a_par_and_a_name_in_both_languages() {
    assert_none(&stages(), |stage| {
        let idea = stage.text.lines().next().and_then(|line| line.strip_prefix(';')).unwrap_or_default();
        let lacking = ["name", "name-ja", "par"].into_iter().find(|key| stage.value(key).is_empty());
        let lacking = lacking.or((stage.value("rules") != "2").then_some("rules: 2"));
        let lacking = lacking.or((idea.split_whitespace().count() < 3).then_some("first comment"));
        lacking.map(|part| format!("no {part}"))
    });
}

#[test]
fn each_ordinary_level_is_at_least_three_screens_with_coins_a_checkpoint_and_one_gem() {
    assert_none(&stages(), |stage| {
        let rows = stage.rows();
        let count = |glyph| rows.iter().map(|row| row.matches(glyph).count()).sum::<usize>();
        let tiles = rows.len() * rows.iter().map(|row| row.chars().count()).max().unwrap();
        let (coins, checkpoints, gems) = (count('O'), count('C'), count('*'));
        let is_whole = tiles >= 3 * SCREEN_TILES && coins > 0 && checkpoints > 0 && gems == 1;
        let is_right = if stage.is_boss() { gems == 0 } else { is_whole };
        (!is_right).then(|| format!("{tiles} tiles, {coins} coins, {checkpoints} checkpoints, {gems} gems"))
    });
}

#[test]
fn the_dash_and_the_wall_jump_are_withheld_up_to_their_gifts_and_never_after() {
    let stages = stages();
    for name in ["dash", "wall-jump"] {
        let gives = |line: &str| {
            let given = line.split_once("move=").map_or("dash", |(_, given)| given.trim());
            line.contains(": gift") && given == name
        };
        let gift = stages.iter().position(|stage| stage.header().any(gives)).expect(name);
        let (before, after) = stages.split_at(gift + 1);
        assert_none(before, |stage| (!stage.value("without").contains(name)).then(|| format!("has the {name}")));
        assert_none(after, |stage| stage.value("without").contains(name).then(|| format!("lacks the {name}")));
    }
}
