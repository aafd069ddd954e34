//! What a manifest says, and what is said of a bad one.

use super::*;
use crate::pack::Access::{Barred, Hidden, Locked, Open};
use crate::pack::{Moment, Standing};
use crate::testing::{Dice, as_people_save};

const FULL: &str = r#"map = "map"
[[world]]
name = "One"
levels = [
  { file = "a", at = [20, 90] },
  { file = "b.level", at = [20, 40], exit = "secret" },
  { file = "c", at = [90, 90] },
]
[[world]]
gems = 3
levels = [{ file = "d", at = [390, 90] }]
[[story]]
after = "One"
cards = ["Between"]
[[story]]
ending = true
gems = 4
[[story]]
ending = true
"#;

/// Each level that is named is cleared, with its gem.
fn standings(cleared: &str, has_secret: bool) -> Vec<Standing> {
    let exits = has_secret.then(|| "secret".to_owned());
    let done = Standing { is_cleared: true, was_open: true, coins: 0, gems: 1, exits: exits.into_iter().collect() };
    "abcd".chars().map(|level| if cleared.contains(level) { done.clone() } else { Standing::default() }).collect()
}

#[test]
fn a_title_and_an_author_are_enough() {
    let manifest = opened("").manifest;
    assert_eq!((manifest.title.as_str(), manifest.access(&standings("", false))), ("T", vec![Open; 4]));
    assert_eq!(opened("open = \"in-order\"").manifest.access(&standings("a", false)), [Open, Open, Locked, Locked]);
}

#[test]
fn levels_open_by_order_by_exit_and_by_gems() {
    let manifest = opened(FULL).manifest;
    assert_eq!(manifest.entries.iter().map(|entry| &entry.number).collect::<Vec<_>>(), ["1-1", "1-A", "1-2", "2-1"]);
    assert_eq!(manifest.access(&standings("", false)), [Open, Hidden, Locked, Locked]);
    assert_eq!(manifest.access(&standings("ac", false)), [Open, Hidden, Open, Barred]);
    assert_eq!(manifest.access(&standings("abc", true)), [Open; 4]);
    assert_eq!(lines_of(&check_source(with_manifest(FULL))), [""; 0]);
}

#[test]
fn levels_open_by_other_levels_and_one_added_behind_the_player_locks_nothing() {
    let rest = r#"levels = ["a", { file = "b", after = [] }, { file = "c", after = ["a", "b"] }, { file = "d", after = [], cleared = 1 }]"#;
    assert_eq!(
        opened(rest).manifest.access(&standings("b", false)).iter().map(|&it| it == Open).collect::<Vec<_>>(),
        [true, true, false, true]
    );
    assert_eq!(opened(r#"levels = ["a", "b", "c", "d"]"#).manifest.access(&standings("c", false)), [Open; 4]);
}

#[test]
fn the_first_story_that_fits_is_told() {
    let manifest = opened(FULL).manifest;
    let told = |level, cleared| manifest.story_at(Moment::After(level), None, &standings(cleared, true));
    assert_eq!([told(0, "a"), told(2, "ac"), told(3, "abcd"), told(3, "acd")], [None, Some(0), Some(1), Some(2)]);
}

#[test]
fn a_scarf_is_earned_by_levels_and_gems_and_one_that_misleads_or_costs_too_much_is_doubted() {
    let scarf = |name: &str, rest: &str| format!("[[scarf]]\nname = '{name}'\ncolours = '#7fc94f'\n{rest}\n");
    let manifest = opened(&[FULL, &scarf("S", "after = 'One'"), &scarf("T", "gems = 3")].concat()).manifest;
    let earned = ["a", "ac", "abd"].map(|cleared| manifest.scarves_earned(&standings(cleared, true)));
    assert_eq!(earned, [vec![], vec![0], vec![1]]);
    assert_finds(with_manifest(&scarf("S", "coins = 1")), &["Warning", "never be earned"]);
    assert_finds(with_manifest(&scarf("S", "").replace("7fc94f", "60a0f0")), &["Warning", "spent dash"]);
}

#[test]
fn a_fault_has_its_place_and_stops_the_pack() {
    let cases = [
        ("levels = [\"a\", \"e\"]", ":3:16", "no level called `e`"),
        ("levels = [\"a\", \"a\"]", ":3:16", "twice"),
        ("[[scarf]]\nname = 'S'", ":3:1", "needs a `name` and `colours`"),
        ("[[scarf]]\nname = 'S'\ncolours = '+12345'", ":5:11", "not a colour"),
        ("[[scarf]]\nname = 'S'\ncolours = '#123456'\nafter = 'e'", ":6:9", "no level called `e`"),
        ("scarf = [{ name = 'S', colours = 'ff0000' }, { name = 'S', colours = 'ff0000' }]", ":3:46", "another scarf"),
        ("levels = [\"../a\"]", ":3:11", "outside the pack"),
        ("levels = []", ":3:10", "no levels"),
        ("levels = [{ file = \"a\", after = \"b\" }, \"b\"]", ":3:33", "not listed before"),
        ("levels = [\"a\", { file = \"b\", exit = \"secrte\" }]", ":3:37", "did you mean `secret`"),
        ("levels = [\"a\", { file = \"b\", gems = 2 }]", ":3:16", "never open"),
        ("levels = [{ file = \"a\", gems = -1 }]", ":3:32", "whole number"),
        ("map = \"map\"\nlevels = [\"a\"]", ":4:11", "no place on the map"),
        ("map = \"map\"\nlevels = [{ file = \"a\", at = [400, 50] }]", ":4:31", "0 to 399"),
        ("[[story]]\ncards = [{ picture = \"../map\" }]", ":4:22", "no picture"),
        ("[[story]]\ncards = \"Hi\"\nmusic = \"nothing\"", ":5:9", "no tune"),
        ("language = “ja”", ":3:12", ""),
    ];
    for (rest, place, words) in cases {
        assert_finds(with_manifest(rest), &[&format!("pack.toml{place} Error"), words]);
        assert!(Contents::open(with_manifest(rest)).is_err(), "{rest}");
    }
    assert_finds(source(&[("pack.toml", b"titel = \"T\"")]), &["did you mean `title`"]);
    assert_finds(with_manifest(&"#".repeat(300_000)), &["limit of 256 KiB"]);
    assert_finds(with_manifest(&format!("levels = {}", "[".repeat(100_000))), &["Error"]);
}

#[test]
fn a_manifest_reads_the_same_however_it_was_saved() {
    let forms = as_people_save(&format!("{TOP}{FULL}"));
    for (how, bytes) in forms.iter().take(6) {
        let manifest = Contents::open(source(&[("pack.toml", bytes)])).expect(how).manifest;
        assert_eq!((manifest.entries[3].at.x, manifest.stories.len()), (390, 3), "{how}");
    }
}

#[test]
fn a_damaged_manifest_is_refused_or_can_be_played_to_its_end() {
    let (whole, words) = (format!("{TOP}{FULL}"), "one = { -a }\n-a = 一\nbetween =\n    間\n");
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let mut lines: Vec<_> = whole.lines().collect();
        let [one, other] = [(); 2].map(|()| dice.roll(2..lines.len() as i32) as usize);
        lines.swap(one, other);
        let manifest = if seed % 2 == 0 { dice.damage(whole.as_bytes()) } else { lines.join("\n").into_bytes() };
        let words = if seed % 3 == 0 { dice.damage(words.as_bytes()) } else { words.into() };
        crate::fuzzing::manifest(&[manifest, words].join(&0));
    }
}

#[test]
fn a_text_is_found_by_its_first_words_and_falls_back_in_order() {
    let files: [(_, &[u8]); 2] =
        [("text/ja.ftl", "dont-go-left = 左はだめ".as_bytes()), ("text/en.ftl", b"card-1 = Once\ndont-go-left = No!")];
    let words = Contents::open(source(&files)).unwrap().assets.words;
    assert_eq!(words.say_or("Don't go left!", "own", "ja-JP"), "左はだめ");
    assert_eq!(words.say_or("Don't go left!", "Pas à gauche", "fr"), "Pas à gauche");
    assert_eq!([words.say("card-1", "ja"), words.say("Other", "ja")], ["Once", "Other"]);
}

#[test]
fn words_with_faults_or_gaps_are_reported() {
    let manifest = format!("{TOP}{FULL}");
    let deep = format!("one = {}", "{".repeat(100_000));
    let cases = [
        ("one = 一\n= oops", "ja.ftl:2:1 Error"),
        ("\none = { $name }", "ja.ftl:2:1 Error"),
        ("one = 一", "translates `Between`"),
        ("betwen = 間", "did you mean `between`"),
        (&deep, "brackets"),
    ];
    for (words, wanted) in cases {
        assert_finds(source(&[("pack.toml", manifest.as_bytes()), ("text/ja.ftl", words.as_bytes())]), &[wanted]);
    }
}
