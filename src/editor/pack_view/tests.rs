//! The pack view, driven as a user drives it.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::input::keyboard::KeyCode::{self, *};
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::editor::fit::Slot;
use crate::engine::Launch;
use crate::pack::{Contents, Moment, Source};
use crate::store::Language;
use crate::testing::rig::Rig;

const FLAT: &str = "rules: 2\n---\n........\n........\n.P....G.\n########\n";
const BY_HAND: &str = r##"# Mine, by hand.
title = 'Walk'   # on the cover
author = "Ann"
credits = [{ for = "Music", by = "Bo" }]

[[world]]
name = "Hills"
levels = [
  "a",  # easy
  # Redo this one.
  { file = "b", number = "X" },
]

[[world]]
name = "Caves"
levels = ["c", { file = "d", after = "c" }]

[[story]]
after = "a"
music = "sky"
cards = ["One", { text = "Two" }]

[[scarf]]
name = "Red"
colours = ["#d1344b"]
cleared = 1
"##;

struct Maker {
    rig: Rig,
    pack: PathBuf,
}

impl Maker {
    fn of(manifest: Option<&str>, levels: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        let pack = home.path().join("walk");
        fs::create_dir(&pack).unwrap();
        manifest.inspect(|text| fs::write(pack.join("pack.toml"), text).unwrap());
        levels.iter().for_each(|(name, text)| fs::write(pack.join(format!("{name}.level")), text).unwrap());
        Self { rig: Rig::open(home, Language::ENGLISH, Launch::Editor(&pack)), pack }
    }

    fn by_hand(manifest: &str) -> Self {
        Self::of(Some(manifest), &["a", "b", "c", "d"].map(|name| (name, FLAT)))
    }

    fn manifest(&self) -> String {
        fs::read_to_string(self.pack.join("pack.toml")).unwrap()
    }

    /// As the game reads it.
    fn played(&self) -> Manifest {
        Contents::open(Source::open(&self.pack).unwrap()).unwrap().manifest
    }

    fn order(&self) -> String {
        self.played().entries.iter().map(|entry| entry.level.stem()).collect()
    }

    fn on(&mut self, label: &str, keys: &[KeyCode]) {
        let row = self.rig.status()["rows"].as_array().unwrap().iter().position(|row| row == label).unwrap();
        self.rig.tap(&[Home]);
        self.rig.tap(&vec![ArrowDown; row]);
        self.rig.tap(keys);
    }

    fn type_in(&mut self, text: &str, keys: &[KeyCode]) {
        self.rig.send(Event::Typed(text.to_owned()));
        self.rig.tap(keys);
    }

    fn undo(&mut self) {
        self.rig.down(ControlLeft);
        self.rig.tap(&[KeyZ]);
        self.rig.up(ControlLeft);
    }

    fn notice(&self) -> String {
        self.rig.status()["notice"].as_str().unwrap_or_default().to_owned()
    }
}

#[test]
fn a_hand_written_manifest_keeps_all_that_was_not_changed_and_undo_gives_back_its_bytes() {
    for ending in ["\n", "\r\n"] {
        let original = BY_HAND.replace('\n', ending);
        let mut maker = Maker::by_hand(&original);
        assert_eq!(
            maker.rig.status()["rows"],
            json!(["Hills", "a", "One", "Two", "b", "Caves", "c", "d", "New level"])
        );
        maker.on("a", &[PageDown, KeyT]);
        maker.type_in("A \"long\" walk", &[Enter]);
        maker.on("Two", &[Enter]);
        maker.type_in("Three", &[Enter, PageUp]);
        let expected = BY_HAND
            .replace("'Walk'", "'A \"long\" walk'")
            .replace("  \"a\",  # easy\n", "")
            .replace("\"X\" },\n", "\"X\" },\n  \"a\",  # easy\n")
            .replace("\"One\", { text = \"Two\" }", "{ text = \"Three\" }, \"One\"");
        assert_eq!(maker.manifest(), expected.replace('\n', ending));
        (0..4).for_each(|_| maker.undo());
        assert_eq!(maker.manifest(), original);
    }
}

#[test]
fn a_level_moves_between_worlds_but_not_before_what_it_waits_for() {
    let mut maker = Maker::by_hand(BY_HAND);
    maker.on("b", &[PageDown]);
    let worlds: Vec<_> = maker.played().entries.iter().map(|entry| (entry.world, entry.number.clone())).collect();
    assert_eq!((maker.order().as_str(), &worlds[1]), ("abcd", &(1, "X".to_owned())));
    let before = maker.manifest();
    maker.on("d", &[PageUp]);
    assert!(maker.notice().starts_with("That was not done") && maker.manifest() == before, "{}", maker.notice());
}

#[test]
fn a_folder_gets_a_manifest_with_its_first_change_and_its_levels_stay_open() {
    let mut maker = Maker::of(None, &["a", "b", "c"].map(|name| (name, FLAT)));
    maker.on("c", &[PageUp]);
    assert!(maker.order() == "acb" && maker.played().is_all_open && maker.played().title == "walk");
    maker.on("a", &[Delete]);
    assert!(maker.order() == "cb" && maker.pack.join("a.level").exists());
    maker.on("a", &[KeyI]);
    assert_eq!(maker.order(), "cba");
    (0..3).for_each(|_| maker.undo());
    assert!(!maker.pack.join("pack.toml").exists());
}

#[test]
fn a_new_level_and_a_dropped_one_join_the_list_and_find_room_on_the_map() {
    let mut maker = Maker::of(
        Some("title = 'A'\nauthor = 'B'\nmap = 'map'\nlevels = [{ file = 'a', at = [300, 60] }]\n"),
        &[("a", FLAT)],
    );
    fs::create_dir(maker.pack.join("scenes")).unwrap();
    fs::write(maker.pack.join("scenes/map.png"), crate::picture::Canvas::new(320, 180).to_png().unwrap()).unwrap();
    maker.rig.tap(&[KeyN]);
    maker.rig.down(ControlLeft);
    maker.rig.tap(&[KeyS, KeyP]);
    maker.rig.up(ControlLeft);
    let outside = maker.rig.home.path().join("A.level");
    fs::write(&outside, format!("; Bo's\nname: Gift\n{FLAT}")).unwrap();
    maker.rig.drop_file(&outside);
    assert_eq!((maker.order().as_str(), &maker.rig.status()["problems"]), ("alevel-1a-2", &json!([])));
    assert_eq!(fs::read(maker.pack.join("a-2.level")).unwrap(), fs::read(&outside).unwrap());

    let spots = |maker: &Maker| maker.played().entries.iter().map(|entry| entry.at).collect::<Vec<_>>();
    let before = spots(&maker);
    maker.on("Gift", &[PageUp]);
    assert_eq!((maker.order().as_str(), spots(&maker)), ("aa-2level-1", before));
    (0..2).for_each(|_| maker.undo());
    assert!(maker.order() == "alevel-1" && !maker.pack.join("a-2.level").exists());
}

#[test]
fn cards_are_told_when_they_were_asked_for_and_a_story_goes_with_its_last() {
    let mut maker = Maker::by_hand(BY_HAND);
    for (row, text, presses) in
        [("a", "Start", 0), ("c", "Dark", 1), ("a", "More", 2), ("a", "End", 3), ("One", "Half", 0)]
    {
        maker.on(row, &[KeyS]);
        maker.type_in(text, &[Tab]);
        maker.rig.tap(&[vec![ArrowRight; presses], vec![Enter]].concat());
        assert_eq!(maker.rig.status()["rows"][maker.rig.status()["row"].as_u64().unwrap() as usize], text);
    }
    let told = |maker: &Maker| -> Vec<_> {
        let words = |cards: &[crate::pack::Card]| cards.iter().map(|card| card.text.as_str()).collect::<String>();
        maker.played().stories.iter().map(|story| (story.moment, story.is_ending, words(&story.cards))).collect()
    };
    let mut expected = vec![
        (Moment::After(0), false, "OneHalfTwoMore".to_owned()),
        (Moment::Opening, false, "Start".to_owned()),
        (Moment::Before(2), false, "Dark".to_owned()),
        (Moment::After(3), true, "End".to_owned()),
    ];
    assert_eq!(told(&maker), expected);
    maker.on("Dark", &[Delete]);
    expected.remove(2);
    assert_eq!(told(&maker), expected);
    maker.rig.tap(&[KeyP]);
    assert_eq!(maker.rig.screen(), "opening");
}

#[test]
fn renaming_changes_only_the_name_and_a_change_from_elsewhere_is_never_overwritten() {
    let mut maker = Maker::by_hand(BY_HAND);
    maker.on("b", &[F2]);
    maker.type_in("Bridge", &[Enter]);
    let file = maker.pack.join("b.level");
    assert_eq!(fs::read_to_string(&file).unwrap(), FLAT.replace("---", "name: Bridge\n---"));
    fs::write(&file, "P.G\n###\n").unwrap();
    maker.undo();
    assert!(maker.notice().contains("something else has changed") && fs::read(&file).unwrap() == b"P.G\n###\n");

    maker.rig.tap(&[KeyT]);
    let theirs = BY_HAND.replace("Ann", "Cy");
    fs::write(maker.pack.join("pack.toml"), &theirs).unwrap();
    maker.type_in("Run", &[Enter]);
    assert_eq!((maker.manifest(), &maker.rig.status()["dialog"]), (theirs.clone(), &json!("pack")));
    maker.rig.tap(&[Enter]);
    assert_eq!(maker.manifest(), theirs.replace("'Walk'", "\"Run\""));
}

#[test]
fn a_manifest_with_faults_is_listed_and_left_alone_and_a_lost_level_can_be_taken_out() {
    let mut maker = Maker::by_hand("title = “Walk”\n");
    maker.on("b", &[PageUp]);
    assert!(maker.notice().contains("text editor") && maker.manifest() == "title = “Walk”\n");
    maker.rig.tap(&[KeyP]);
    assert_eq!(maker.rig.status()["dialog"], "problems");

    let mut maker = Maker::by_hand("title = 'A'\nauthor = 'B'\nlevels = ['a', 'gone', 'b']\n");
    maker.on("gone", &[Delete]);
    assert_eq!(maker.order(), "ab");
}

#[test]
fn each_level_gets_its_verdict_and_its_difficulty() {
    let gap = format!("rules: 2\n---\n{}.P.................G.\n######^^^^^^^^#######\n", ".\n".repeat(9));
    let levels = [("1", FLAT), ("2", &gap), ("3", "....#...\n.P..#.G.\n########\n"), ("4", "P..\n###\n")];
    let mut maker = Maker::of(None, &levels);
    let ratings =
        maker.rig.eventually(|rig| (0..3).all(|level| !rig.status()["ratings"][level].is_null()))["ratings"].clone();
    let hard = crate::rate(&crate::Level::parse(&gap).unwrap(), None).difficulty;
    assert!(hard > Some(1.0));
    assert_eq!(ratings, json!([["solved", 1.0], ["solved", hard], ["unreachable", null], null]));
    maker.rig.shoot_in_every_language("pack-verdicts");
}

/// From a text, a manifest and a level that hold it.
type Make<'a> = &'a dyn std::ops::Fn(&str) -> (String, String);

/// Whether the game's own list looks any different when the last letter of a text is another.
fn shows_its_end(make: Make<'_>, text: &str) -> bool {
    let [one, other] = ["n", "u"].map(|last| {
        let (manifest, level) = make(&format!("{text}{last}"));
        let Maker { rig: Rig { shell, home }, pack } = Maker::of(Some(&manifest), &[("a", &level)]);
        drop(shell);
        Rig::open(home, Language::ENGLISH, Launch::Pack(&pack)).shoot("pack-fit")
    });
    one != other
}

#[test]
fn a_text_is_warned_of_exactly_when_the_game_cuts_it_off() {
    let words = crate::shell::words::Words::new(Language::ENGLISH);
    let plain = |title: &str| format!("title = '{title}'\nauthor = 'B'\n");
    let cases: [(Slot<'_>, Make<'_>); 3] = [
        (Slot::Title { is_on_map: false }, &|title| (plain(title), FLAT.to_owned())),
        (Slot::Author, &|author| (plain("A"), format!("author: {author}\n{FLAT}"))),
        (Slot::Name { author: "Ann", number: "", is_on_map: false }, &|name| {
            (plain("A"), format!("name: {name}\nauthor: Ann\n{FLAT}"))
        }),
    ];
    for (slot, make) in cases {
        let first_cut =
            (0..).find(|&count| slot.warning(&format!("{}n", "i".repeat(count)), &words).is_some()).unwrap();
        assert!(shows_its_end(make, &"i".repeat(first_cut - 1)) && !shows_its_end(make, &"i".repeat(first_cut)));
    }
    let maker = Maker::of(Some(&plain("🦀")), &[("a", &format!("name-ja: {}\n{FLAT}", "長".repeat(40)))]);
    let problems = maker.rig.status()["problems"].to_string();
    assert!(problems.contains("U+1F980") && problems.contains("Too long"), "{problems}");
}

#[test]
fn everything_is_drawn_in_both_languages_and_no_button_lies_on_another() {
    let harvest = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/packs/harvest");
    for language in Language::of_tools() {
        let mut rig = Rig::open(TempDir::new().unwrap(), language, Launch::Editor(&harvest));
        let mut view = PackView::open(&harvest, &rig.shell.cx);
        rig.tap(&[Home]);
        for row in 0..view.rows.len() {
            view.select(row);
            let buttons = view.buttons(&rig.shell.cx.words);
            for (index, &(action, area)) in buttons.iter().enumerate() {
                assert!(
                    buttons[..index].iter().all(|(_, other)| other.within(area).width * other.within(area).height == 0)
                );
                assert!(
                    rig.shell.cx.words.find(&format!("{}-tip", action.id())).is_some() && area.within(WHOLE) == area
                );
            }
            rig.shoot(&format!("pack-row-{row}"));
            rig.tap(&[ArrowDown]);
        }
        rig.tap(&[Home, ArrowDown, ArrowDown]);
        for (key, dialog) in [(KeyT, "pack"), (KeyS, "card"), (F2, "rename"), (KeyA, "open")] {
            rig.tap(&[key]);
            assert_eq!(rig.status()["dialog"], dialog);
            rig.shoot(&format!("pack-{dialog}"));
            rig.tap(&[Escape]);
        }
    }
}

#[test]
fn a_ghost_that_does_not_finish_is_warned_of_after_the_rest() {
    let mut maker = Maker::by_hand(BY_HAND);
    fs::create_dir(maker.pack.join("ghosts")).unwrap();
    fs::write(maker.pack.join("ghosts/a.replay"), "kado-replay 1\n3 R\n").unwrap();
    maker.rig.send(Event::FocusGained);
    let status = maker.rig.eventually(|rig| rig.status()["problems"].to_string().contains("this ghost is ignored"));
    assert_eq!(status["problems"].as_array().unwrap().len(), 1);
}
