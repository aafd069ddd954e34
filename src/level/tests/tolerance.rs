//! Files as people save them, and what a level's hash covers.

use std::path::Path;

use super::{FLOOR, checked};
use crate::collision::{Aabb, Vector};
use crate::level::{Draft, Level, Size};
use crate::testing::{ALL_TERRAIN, Dice, TOUR, as_people_save};

const CLEAN: &str = "\
theme: works
hp: 2
without: dash, wall-jump
---
..............
..............
.....O.==.....
.P...../\\..W.G
##############
";

#[track_caller]
fn assert_same(what: &str, contents: impl AsRef<[u8]>) {
    let (clean, read) = (Level::parse(CLEAN).unwrap(), checked(contents));
    assert_eq!(read.report.to_string(), "", "{what}");
    let level = read.level.unwrap();
    assert_eq!((level.hash(), level.header(), level.grid()), (clean.hash(), clean.header(), clean.grid()), "{what}");
}

#[test]
fn encodings_line_ends_case_and_width_make_no_difference() {
    as_people_save(CLEAN).into_iter().for_each(|(what, contents)| assert_same(what, contents));
}

#[test]
fn spaces_short_rows_and_blank_rows_are_empty_tiles() {
    for space in [" ", "\u{a0}", "\u{3000}"] {
        assert_same("spaces for dots", CLEAN.replace('.', space).replacen(&format!("---\n{space}"), "---\n.", 1));
    }
    assert_same("short rows", CLEAN.replace("==.....", "==").replace("..............\n", ".\n"));
    assert_same("a blank row", CLEAN.replace("\n..............\n.....O", "\n\n.....O"));
    assert_same("blank lines at the dashes", CLEAN.replace("---\n", "\n--------\n\n\n"));
}

#[test]
fn a_japanese_keyboard_types_the_same_level() {
    for yen in ["¥", "￥"] {
        assert_same(yen, CLEAN.replace('.', "。").replace('/', "・").replace('\\', yen).replace("---", "ーーー"));
    }
}

#[test]
fn only_other_characters_than_spaces_set_the_size() {
    let level = Level::parse("        \n.\n P G     \n####\n    \n").unwrap();
    assert_eq!(level.grid().size(), Size { width: 4, height: 3 });
}

#[test]
fn header_values_stay_as_typed() {
    let level = Level::parse(format!("ＮＡＭＥ：  Ｋａｄｏー。 a: b = c; D \n---\n{FLOOR}")).unwrap();
    assert_eq!(level.name(), Some("Ｋａｄｏー。 a: b = c; D"));
}

#[test]
fn a_row_that_spells_a_header_key_is_still_a_row() {
    for row in ["HP==..G", "HP  ==G"] {
        assert_eq!(checked(format!(".......\n.......\n{row}\n#######")).report.to_string(), "");
    }
}

#[test]
fn the_hash_covers_what_affects_play_and_nothing_else() {
    let hash = |header: &str, grid: &str| Level::parse(format!("{header}\n---\n{grid}")).unwrap().hash();
    for header in ["name: A", "name-ja: 角", "author: B", "theme: sky", "par: 9", "hp: 3", "without:"] {
        assert_eq!(hash(header, FLOOR), Level::parse(FLOOR).unwrap().hash(), "{header}");
    }
    let (wider, with_coin) = (FLOOR.replace("G.", "G.."), FLOOR.replace(".G", "OG"));
    for (header, grid) in [("hp: 2", FLOOR), ("without: drop", FLOOR), ("", &wider), ("", &with_coin)] {
        assert_ne!(hash(header, grid), hash("", FLOOR), "{header} {grid}");
    }
}

#[test]
fn an_actor_stands_centred_on_its_tile_or_nudged_off_a_wall() {
    let start = |row: &str| Level::parse(format!(".....G\n{row}")).unwrap().layout().start;
    assert_eq!(start("..P..."), Aabb::px(14, 4, 12, 12));
    assert_eq!(
        [start(".#P..."), start("..P#.."), start("P.....")].map(|at| at.min),
        [16, 12, 0].map(|x| Vector::px(x, 4))
    );
}

#[test]
fn a_draft_written_out_reads_back_the_same() {
    for seed in 0..30 {
        let text =
            format!("; above\nname: A\nmood: fine\n---\n; below\n{}\n", Dice::new(seed).level(20, 12, ALL_TERRAIN));
        assert_eq!(Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap().to_text(), text);
    }
}

#[test]
fn damaged_files_give_a_playable_level_or_a_plain_report() {
    let mut playable = 0;
    for seed in 0..4000 {
        let mut dice = Dice::new(seed);
        let whole = dice.pick(&[CLEAN, TOUR]);
        let saved = if seed % 5 == 0 { as_people_save(whole).swap_remove(seed as usize % 13).1 } else { whole.into() };
        let read = checked(dice.damage(&saved));
        assert_eq!(read.level.is_none(), read.report.has_errors(), "seed {seed}");
        assert!(
            read.report.to_string().chars().all(|shown| shown == '\n' || crate::base::text::is_plain(shown)),
            "seed {seed}"
        );
        if let Some(level) = read.level {
            let mut sim = crate::Sim::new(&level);
            dice.play().take(30).for_each(|buttons| sim.step(buttons));
            playable += 1;
        }
    }
    assert!(playable > 100, "{playable}");
}
