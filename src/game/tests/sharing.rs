//! Codes that are pasted, files that are dropped, and the browser of packs.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::MouseButton;
use serde_json::json;
use tempfile::TempDir;

use super::{CORRIDOR, Rig};
use crate::base::embedded::LEVELS;
use crate::engine::Launch;
use crate::formats::share::share_code;
use crate::level::Draft;
use crate::pack::{Bundle, Source, Start, start_in_ldtk};
use crate::picture::Point;
use crate::replay::{Leg, LongReplay};
use crate::shell::input::{Control, Event};
use crate::store::Language;
use crate::{Level, Replay, Search, solve};

const RUN: &str = "kado-replay 1\n400 R\n";

fn code_of(text: &str, run: Option<&str>) -> String {
    let draft = Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap();
    share_code(&draft, run.map(|run| Replay::parse(run).unwrap()).as_ref()).unwrap()
}

fn built_in(name: &str) -> &'static str {
    LEVELS.get_file(name).unwrap().contents_utf8().unwrap()
}

fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

fn sample_zip(folder: &Path) -> PathBuf {
    let mut bundle =
        Bundle::gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/packs/harvest")).unwrap();
    while bundle.next_level().is_some() {
        bundle.prove_next(|level| solve(level, &Search::default()).replay);
    }
    let zip = folder.join("download.zip");
    bundle.write(&zip).unwrap();
    zip
}

impl Rig {
    /// Goes right to the button with this message, and presses it.
    fn press_button(&mut self, id: &str) {
        let found = (0..6).any(|_| self.status()["selected"] == id || (self.tap(&[ArrowRight]), false).1);
        assert!(found, "no {id} in {}", self.status());
        self.tap(&[Enter]);
    }

    fn until_rated(&mut self) -> serde_json::Value {
        let is_rated =
            |rig: &Self| rig.status()["difficulties"].as_array().unwrap().iter().all(|level| !level.is_null());
        self.eventually(is_rated)["difficulties"].clone()
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let listed = self.home.path().join(folder).read_dir().into_iter().flatten();
        let mut names: Vec<_> = listed.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[test]
fn a_pasted_code_is_played_against_its_authors_run_kept_and_edited() {
    let (mut rig, text) = (Rig::title(Language::ENGLISH), CORRIDOR.replace("Corridor", "../CON"));
    let hash = Level::parse(&text).unwrap().hash().to_string();
    rig.paste(&format!("Try this!\n> {}", code_of(&text, Some(RUN))));
    assert_eq!(rig.status()["buttons"], json!(["card-play", "card-watch", "card-keep", "card-edit"]));
    assert_eq!(rig.until_rated(), json!([10]));
    rig.press_button("card-play");
    assert_eq!((&rig.status()["level"], &rig.status()["ghost"]), (&json!(hash), &json!(true)));
    rig.tap(&[Escape, ArrowUp, Enter]);
    rig.press_button("card-watch");
    assert_eq!(rig.screen(), "watch");
    rig.tap(&[Escape]);
    assert_eq!(rig.names_in("packs"), [""; 0]);
    rig.press_button("card-keep");
    rig.press_button("card-kept");
    assert_eq!(rig.names_in("packs/kept-levels"), ["con-level.author.replay", "con-level.level"]);
    rig.tap(&[Escape]);
    rig.pick("title-packs");
    assert_eq!((&rig.status()["titles"][0], &rig.status()["difficulties"]), (&json!("Kept levels"), &json!([10])));
    rig.tap(&[Enter, Enter]);
    assert_eq!((&rig.status()["level"], &rig.status()["ghost"]), (&json!(hash), &json!(true)));
    rig.paste(&code_of(CORRIDOR, None));
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), "pause");
    rig.paste(CORRIDOR);
    rig.press_button("card-edit");
    assert_eq!(rig.screen(), "editor");
    rig.paste(&code_of(CORRIDOR, None));
    assert_eq!(rig.screen(), "card");
}

#[test]
fn a_code_in_place_of_a_path_plays_with_its_ghost_and_opens_in_the_editor() {
    let code = PathBuf::from(code_of(CORRIDOR, Some(RUN)));
    let playing = Launch::Level { file: &code, level: Level::load(&code).unwrap(), record: None };
    assert_eq!(Rig::open(TempDir::new().unwrap(), Language::ENGLISH, playing).status()["ghost"], true);
    assert_eq!(Rig::open(TempDir::new().unwrap(), Language::ENGLISH, Launch::Editor(&code)).screen(), "editor");
}

#[test]
fn what_cannot_be_opened_says_why_and_writes_nothing() {
    let (mut rig, downloads) = (Rig::title(Language::ENGLISH), TempDir::new().unwrap());
    let (code, zip) = (code_of(CORRIDOR, None), fs::read(sample_zip(downloads.path())).unwrap());
    rig.paste("Hello");
    assert_eq!(
        (rig.screen().as_str(), &rig.status()["notice"]),
        ("title", &json!("The clipboard holds no share code"))
    );
    rig.wait(200);
    rig.paste(&code[..code.len() - 9]);
    assert!(rig.status()["fault"].as_str().unwrap().contains("9 characters are missing"));
    rig.shoot_in_every_language("refusal-code");
    let mut flipped = zip.clone();
    flipped[200] ^= 0xff;
    let drops: [(_, &[u8], _); 7] = [
        ("notes.txt", b"Buy milk.", "no share code"),
        ("cut.zip", &zip[..zip.len() / 2], "cannot unpack"),
        ("flipped.zip", &flipped, "cannot unpack"),
        ("cat.png", b"", "this kind of file"),
        ("a.level", b"....\n.P?G\n####", ":2:3"),
        ("b.replay", b"kado-replay 1\nlevel: 00000000000000aa\n9 R", "do not have"),
        ("message.txt", &code.as_bytes()[..40], "cut short"),
    ];
    for (name, bytes, words) in drops {
        rig.drop_file(&write(downloads.path(), name, bytes));
        assert!(rig.status()["fault"].as_str().is_some_and(|fault| fault.contains(words)), "{name}: {}", rig.status());
        rig.shoot_in_every_language(&format!("refusal-{name}"));
    }
    rig.tap(&[Enter]);
    assert_eq!(rig.screen(), "title");
    assert!(rig.names_in("").iter().all(|name| name.starts_with("settings")), "{:?}", rig.names_in(""));
}

#[test]
fn a_dropped_zip_plays_where_it_is_and_is_kept_once_and_unpacked_to_be_edited() {
    let (mut rig, downloads) = (Rig::title(Language::ENGLISH), TempDir::new().unwrap());
    let zip = sample_zip(downloads.path());
    rig.pick("title-packs");
    rig.drop_file(&zip);
    assert_eq!(rig.status()["heading"], "card-of-pack");
    rig.shoot_in_every_language("card-pack");
    rig.press_button("card-play");
    assert_eq!((rig.screen(), rig.names_in("packs")), ("opening".to_owned(), vec![]));
    for _ in 0..2 {
        rig.drop_file(&zip);
        rig.press_button("card-keep");
    }
    assert_eq!(rig.names_in("packs"), ["harvest-moon-walk.zip"]);
    rig.press_button("card-edit");
    assert_eq!(rig.screen(), "shelf");
    assert_eq!(rig.names_in("packs"), ["harvest-moon-walk-2", "harvest-moon-walk.zip"]);
}

#[test]
fn a_dropped_replay_finds_its_level_and_starts_a_race() {
    let (mut rig, downloads) = (Rig::title(Language::ENGLISH), TempDir::new().unwrap());
    for stem in ["1-1-first-steps", "1-2-spring-fever"] {
        rig.drop_file(&write(downloads.path(), "run.replay", built_in(&format!("{stem}.replay"))));
        rig.shoot_in_every_language("card-replay");
        rig.press_button("card-race");
        let level = Level::parse(built_in(&format!("{stem}.level"))).unwrap().hash().to_string();
        assert_eq!((rig.screen().as_str(), &rig.status()["level"]), ("trial", &json!(level)));
        rig.tap(&[Escape, ArrowUp, Enter]);
    }
    rig.press_button("card-keep");
    assert_eq!(rig.names_in("replays"), ["spring-fever.replay"]);
    write(downloads.path(), "mine.level", CORRIDOR);
    rig.drop_file(&write(downloads.path(), "mine.best.replay", RUN));
    assert_eq!(rig.status()["heading"], "card-of-replay");
    rig.tap(&[Escape]);
    assert_eq!(rig.screen(), "title");
}

#[test]
fn a_dropped_long_run_is_raced_on_its_first_leg_and_kept_whole() {
    let (mut rig, downloads) = (Rig::title(Language::ENGLISH), TempDir::new().unwrap());
    let leg = |stem: &str| Leg::new(stem.to_owned(), None, Replay::parse(built_in(&format!("{stem}.replay"))).unwrap());
    let run = LongReplay { is_assisted: false, legs: vec![leg("1-1-first-steps"), leg("1-2-spring-fever")] };
    rig.drop_file(&write(downloads.path(), "world.replay", run.to_string()));
    rig.press_button("card-keep");
    assert_eq!(fs::read_to_string(rig.home.path().join("replays/first-steps.replay")).unwrap(), run.to_string());
    let daily = include_str!("../../../tests/samples/run-1.replay");
    rig.drop_file(&write(downloads.path(), "daily.replay", daily));
    rig.press_button("card-race");
    assert_eq!((rig.screen().as_str(), &rig.status()["level"]), ("trial", &json!("86a01fd1f105827a")));
}

#[test]
fn the_game_goes_on_while_a_code_is_read_and_the_player_may_give_up() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.send(Event::Pasted(code_of(CORRIDOR, None)));
    rig.wait(1);
    assert_eq!((rig.screen().as_str(), &rig.status()["settled"]), ("reading", &json!(false)));
    rig.tap(&[Escape]);
    rig.wait(50);
    assert_eq!(rig.screen(), "title");
    // A million tiles, nearly all alike, make a short code.
    let vast = format!(".\n.P.G\n{}{}", "#".repeat(1000), "\n#".repeat(1000));
    rig.send(Event::Pasted(code_of(&vast, None)));
    rig.wait(14);
    rig.shoot_in_every_language("card-reading");
    rig.settle();
    assert_eq!(rig.screen(), "card");
}

#[test]
fn what_is_won_in_a_dropped_pack_is_kept_with_it() {
    let (mut rig, downloads) = (Rig::title(Language::ENGLISH), TempDir::new().unwrap());
    write(downloads.path(), "walk/a.level", CORRIDOR);
    rig.drop_file(&downloads.path().join("walk"));
    rig.press_button("card-play");
    rig.clear("dropped-level", &[crate::Buttons::RIGHT; 400]);
    rig.tap(&[Escape]);
    rig.press_button("card-keep");
    rig.tap(&[Escape]);
    rig.pick("title-packs");
    assert_eq!((&rig.status()["titles"][0], &rig.status()["cleared"]), (&json!("walk"), &json!(1)));
    rig.tap(&[Enter, Enter]);
    assert_eq!(rig.status()["ghost"], true);
}

#[test]
fn an_ldtk_project_is_dropped_kept_and_played_from_the_browser() {
    let (mut rig, downloads) = (Rig::title(Language::ENGLISH), TempDir::new().unwrap());
    let project = start_in_ldtk(&downloads.path().join("new"), &Start::default()).unwrap();
    let hash = json!(Level::load(&project).unwrap().hash().to_string());
    let alone = write(downloads.path(), "Caves.ldtk", fs::read(&project).unwrap());
    rig.drop_file(&alone);
    assert_eq!(rig.status()["difficulties"].as_array().map(Vec::len), Some(2), "{}", rig.status());
    rig.shoot_in_every_language("card-project");
    rig.press_button("card-keep");
    assert_eq!(rig.names_in("packs/caves"), ["Caves.ldtk"]);
    write(rig.home.path(), "packs/mines.ldtk", fs::read(&project).unwrap());
    rig.tap(&[Escape]);
    rig.pick("title-packs");
    assert_eq!(rig.status()["titles"], json!(["caves", "mines", "Workshop"]));
    rig.shoot_in_every_language("browser-projects");
    for _ in 0..2 {
        rig.tap(&[Enter, Enter]);
        assert_eq!(rig.status()["level"], hash);
        rig.tap(&[Escape, ArrowUp, Enter, Escape, ArrowDown]);
    }
    rig.drop_file(&alone);
    rig.press_button("card-edit");
    assert_eq!(rig.screen(), "shelf");
}

#[test]
fn a_card_has_room_for_any_name_and_any_shape_of_level() {
    let mut rig = Rig::title(Language::ENGLISH);
    let text = format!("author: Kado\n{}", built_in("1-1-first-steps.level"));
    rig.paste(&code_of(&text, Some(built_in("1-1-first-steps.replay"))));
    rig.shoot_in_every_language("card-level");
    let words = "{ $x } <b>\u{202e} Wide words ".repeat(300);
    let tall = format!("name: {words}\nauthor: {words}\n---\n.G.\n###\n{}.P.\n###", "...\n".repeat(400));
    for (name, text) in [("card-tall", tall.as_str()), ("card-walled", "#######\n#...#.#\n#.P.#G#\n#######")] {
        rig.paste(&code_of(text, None));
        assert_eq!(rig.screen(), "card");
        rig.shoot_in_every_language(name);
    }
}

#[test]
fn the_browser_shows_progress_and_difficulty_and_edits_a_copy_of_the_workshop() {
    let mut rig = Rig::title(Language::ENGLISH);
    let packs = rig.home.path().join("packs");
    write(&packs, "my-levels/a.level", CORRIDOR);
    write(&packs, "my-levels/b.level", CORRIDOR.replace('O', "*"));
    write(&packs, "zzz.zip", "PK");
    sample_zip(&packs);
    rig.pick("title-packs");
    assert_eq!(rig.status()["titles"], json!(["Harvest Moon Walk", "My levels", "zzz", "Workshop"]));
    let click = |rig: &mut Rig, point| {
        let button = Control::Mouse(MouseButton::Left);
        [Event::Pointer(point), Event::Down(button), Event::Up(button)].into_iter().for_each(|event| rig.send(event));
        rig.settle();
    };
    (0..2).for_each(|_| click(&mut rig, Point::new(150, 80)));
    rig.clear("browser-level", &[crate::Buttons::RIGHT; 400]);
    rig.tap(&[Escape]);
    assert_eq!((&rig.status()["cleared"], &rig.until_rated()[0]), (&json!(1), &json!(10)));
    rig.shoot_in_every_language("browser");
    rig.tap(&[ArrowDown, Enter]);
    assert_eq!(rig.screen(), "refusal");
    rig.tap(&[Escape, ArrowDown, ArrowDown]);
    rig.shoot_in_every_language("browser-end");
    rig.tap(&[ArrowUp, Enter]);
    assert_eq!(rig.status()["rows"], 10);
    rig.tap(&[Escape]);
    rig.press_button("card-edit");
    assert_eq!(rig.screen(), "shelf");
    assert!(Source::open(&packs.join("workshop")).unwrap().names().eq(Source::workshop().names()));
}

#[test]
fn a_pack_is_made_and_zipped_inside_the_game() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.pick("title-packs");
    rig.press_button("packs-new");
    for words in ["Aux", "Ann"] {
        rig.send(Event::Typed(words.to_owned()));
        rig.wait(1);
        rig.shoot_in_every_language("new-pack");
        rig.tap(&[Enter]);
    }
    rig.tap(&[Enter]);
    assert_eq!((rig.screen(), rig.names_in("packs")), ("shelf".to_owned(), vec!["aux-pack".to_owned()]));
    rig.tap(&[Escape]);
    assert_eq!((&rig.status()["titles"][0], &rig.status()["row"]), (&json!("Aux"), &json!(0)));
    let walled = write(rig.home.path(), "packs/aux-pack/2.level", "#######\n#...#.#\n#.P.#G#\n#######");
    for (state, zips) in [("refused", 0), ("written", 1)] {
        rig.press_button("packs-bundle");
        assert_eq!(rig.eventually(|rig| rig.status()["state"] != "working")["state"], state);
        rig.shoot_in_every_language(&format!("bundle-{state}"));
        assert_eq!(rig.names_in("shared").len(), zips);
        rig.tap(&[Enter]);
        let _ = fs::remove_file(&walled);
    }
    assert_eq!(Source::open(Path::new(&rig.clipboard())).unwrap().levels(), ["1-first.level"]);
}
