//! `kado convert`, and the other commands on Tiled maps and LDtk projects.

mod common;

use std::fs;

use common::{Folder, in_repository};

const LEVEL: &str = "; hop\nname: Hop\n---\n........\n........\n.P..O.G.\n########\n";
const THINGS: &str = include_str!("samples/tiled/things.level");
const FOREIGN: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../sets/stones.tsx"/>
 <layer width="3" height="2"><data encoding="csv">0,2,3,1,1,1</data></layer>
</map>"#;

fn with_level() -> Folder {
    let folder = Folder::new();
    folder.write("a.level", LEVEL);
    folder
}

fn with_foreign_map() -> Folder {
    let folder = Folder::new();
    folder.write("maps/cave.tmx", FOREIGN);
    folder.write("sets/stones.tsx", r#"<tileset name="stones" tilecount="4"><image source="lost.png"/></tileset>"#);
    folder
}

#[test]
fn a_level_goes_through_both_formats_and_comes_back() {
    let folder = with_level();
    for (from, to) in [("a.level", "b.tmx"), ("b.tmx", "c.tmj"), ("c.tmj", "d.level")] {
        assert_eq!(folder.kado(&["convert", from, to]).exits(0).stderr, "");
    }
    assert_eq!(folder.read_text("d.level"), LEVEL);
    let tilesets = ["kado-meadow.png", "kado-meadow.tsj", "kado-meadow.tsx"];
    assert_eq!(folder.names(), [&["a.level", "b.tmx", "c.tmj", "d.level"][..], &tilesets].concat());
}

#[test]
fn maps_written_by_an_earlier_build_stay_readable() {
    let (folder, samples) = (Folder::new(), in_repository("tests/samples/tiled"));
    let level = fs::read_to_string(samples.join("every-glyph.level")).unwrap();
    for name in ["every-glyph.tmx", "every-glyph.tmj"] {
        // The copy has lost its tileset, so it depends on the order of the glyphs.
        for map in [samples.join(name), folder.write(name, fs::read(samples.join(name)).unwrap())] {
            folder.kado(&["convert", map.to_str().unwrap(), "back.level", "--force"]).exits(0);
            assert_eq!(folder.read_text("back.level"), level);
        }
    }
}

#[test]
fn the_other_commands_take_maps_directly() {
    [LEVEL, THINGS].into_iter().for_each(assert_its_maps_play_and_look_like);
}

fn assert_its_maps_play_and_look_like(level: &str) {
    let folder = Folder::new();
    folder.write("a.level", level);
    folder.kado(&["render", "a.level", "--out", "level.png"]).exits(0);
    for map in ["a.tmx", "b.tmj"] {
        folder.kado(&["convert", "a.level", map]).exits(0);
        folder.kado(&["solve", map, "--states", "100000", "--out", "a.replay"]).exits(0);
        for level in [map, "a.level"] {
            assert_eq!(folder.kado(&["replay", level, "a.replay"]).exits(0).json()["outcome"], "finished");
        }
        folder.kado(&["render", map, "--out", "map.png"]).exits(0);
        assert!(folder.read("map.png") == folder.read("level.png"));
    }
    assert_eq!(folder.kado(&["check", "."]).exits(0).stdout, "2 files checked: 0 errors, 0 warnings\n");
    folder.kado(&["check", "kado-meadow.tsx"]).exits(1).says("a tileset, not a map");
}

#[test]
fn a_foreign_map_lists_its_tiles_until_some_are_chosen() {
    let folder = with_foreign_map();
    let listed = folder.kado(&["convert", "maps/cave.tmx", "a.level"]).exits(1).says("--solid");
    let words: Vec<_> =
        listed.stdout.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(words, ["tile count tileset", "1 3 stones", "2 1 stones", "3 1 stones"]);
    assert_eq!(folder.names(), ["maps", "sets"]);
    for command in ["check", "solve"] {
        folder.kado(&[command, "maps/cave.tmx"]).exits(1).says("kado convert IN OUT --solid SET");
    }
    let sets = ["--solid", "1", "--one-way", "2", "--spikes", "3", "--scale", "2"];
    let run = folder.kado(&[&["convert", "maps/cave.tmx", "a.level"], &sets[..]].concat()).exits(0);
    run.says("warning: the level has no `P`").says("warning: the level has no `G`");
    assert_eq!(folder.read_text("a.level"), "rules: 2\n---\n..==^^\n..==^^\n######\n######\n");
}

#[test]
fn nothing_is_overwritten_without_force() {
    for taken in ["b.tmx", "kado-meadow.tsx", "kado-meadow.png"] {
        let folder = with_level();
        folder.write(taken, "mine");
        folder.kado(&["convert", "a.level", "b.tmx"]).exits(1).says(taken).says("--force");
        assert_eq!((folder.names(), folder.read_text(taken)), (vec!["a.level".into(), taken.into()], "mine".into()));
        folder.kado(&["convert", "a.level", "b.tmx", "--force"]).exits(0);
        assert_ne!(folder.read(taken), b"mine");
        // The tileset is now the same as the one that would be written.
        folder.kado(&["convert", "a.level", "c.tmx"]).exits(0);
    }
}

#[test]
fn a_released_or_repainted_tileset_is_neither_replaced_nor_in_the_way() {
    let (folder, samples) = (Folder::new(), in_repository("tests/samples/tiled"));
    let old = ["every-glyph.tmx", "kado-meadow.png", "kado-meadow.tsx"];
    old.iter().for_each(|name| drop(folder.write(name, fs::read(samples.join(name)).unwrap())));
    folder.write("a.level", THINGS);
    for (map, flags) in [("a.tmx", &[][..]), ("a.tmx", &["--force"]), ("b.tmj", &[])] {
        folder.kado(&[&["convert", "a.level", map], flags].concat()).exits(0);
        assert_eq!(folder.kado(&["convert", map, "back.level", "--force"]).exits(0).stderr, "");
        assert_eq!(folder.read_text("back.level"), THINGS);
    }
    assert!(old.iter().all(|name| folder.read(name) == fs::read(samples.join(name)).unwrap()));
    folder.write("kado-meadow-2.png", b"\x89PNG, repainted");
    folder.kado(&["convert", "a.level", "a.tmx", "--force"]).exits(0);
    assert_eq!(folder.read("kado-meadow-2.png"), b"\x89PNG, repainted");
    let ours: Vec<_> = folder.names().into_iter().filter(|name| name.starts_with("kado-meadow-")).collect();
    assert_eq!(ours, ["kado-meadow-2.png", "kado-meadow-2.tsj", "kado-meadow-2.tsx"]);
}

#[test]
fn a_map_may_be_named_json_or_xml_or_nothing_but_such_files_in_a_folder_are_passed_over() {
    let folder = with_level();
    for (from, to) in [("a.level", "b.json"), ("b.json", "c.XML"), ("c.XML", "d.level")] {
        folder.kado(&["convert", from, to]).exits(0);
    }
    assert_eq!(folder.read_text("d.level"), LEVEL);
    folder.write("b.bak", folder.read("b.json"));
    folder.write("c", folder.read("c.XML"));
    assert_eq!(folder.kado(&["check", "b.json", "c.XML", "b.bak", "c"]).exits(0).stderr, "");
    folder.write("other.json", "{}");
    assert_eq!(folder.kado(&["check", "."]).exits(0).stdout, "2 files checked: 0 errors, 0 warnings\n");
}

#[test]
fn a_failure_leaves_no_new_file_and_old_ones_whole() {
    let folder = with_level();
    folder.write("cut.tmx", &FOREIGN[..100]);
    folder.write("typo.level", "P?G");
    folder.write("blank.level", "");
    folder.write("folder.tmx/keep", "");
    let before = folder.names();
    folder.kado(&["convert", "cut.tmx", "a.level", "--force"]).exits(1).says("cut.tmx:2:");
    folder.kado(&["convert", "typo.level", "b.tmx"]).exits(1).says("typo.level:1:2");
    folder.kado(&["convert", "blank.level", "b.tmx"]).exits(1).says("no rows");
    folder.kado(&["convert", "a.level", "b.tmx", "--scale", "513"]).exits(1).says("4096 tiles a side");
    folder.kado(&["convert", "a.level", "folder.tmx", "--force"]).exits(1).says("cannot write folder.tmx");
    folder.kado(&["convert", "a.level", "nowhere/b.tmx"]).exits(1).says("cannot write");
    assert_eq!((folder.names(), folder.read_text("a.level")), (before, LEVEL.into()));
}

#[test]
fn a_project_written_by_an_earlier_build_stays_readable() {
    let level = kado::Level::load(in_repository("tests/samples/ldtk/things.ldtk")).unwrap();
    assert_eq!(level.hash(), kado::Level::parse(THINGS).unwrap().hash());
}

#[test]
fn the_commands_take_a_project_whole_or_by_the_level() {
    let folder = Folder::new();
    folder.kado(&["new", "p", "--ldtk"]).exits(0);
    assert_eq!(folder.kado(&["check", "p", "p/levels.ldtk"]).exits(0).stderr, "");
    folder.kado(&["convert", "p/levels.ldtk", "bell.level", "--level", "Bell_and_Key"]).exits(0);
    let code = |level| folder.kado(&["share", level]).exits(0).stdout.clone();
    assert_eq!(code("p/levels.ldtk/Bell_and_Key"), code("bell.level"));
    assert_ne!(code("p/levels.ldtk"), code("bell.level"));
    folder.kado(&["render", "p/levels.ldtk/Cave", "--out", "a.png"]).exits(1).says("Over_the_Hill, Bell_and_Key");
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = with_level();
    for (arguments, words) in [
        ("a.level b.txt", "cannot tell the format of b.txt"),
        ("a.txt b.level", "cannot tell the format of a.txt"),
        ("a.level b.pyxres", "cannot write them"),
        ("a.level ./a.level --force", "both an input and the output"),
        ("a.level b.tmx --solid 1", "for Tiled and Pyxel maps"),
        ("a.tmx b.level --solid 1:0", "global tile ids"),
        ("a.pyxres b.level --solid 1", "column:row"),
        ("a.tmx b.level --tilemap 1", "for .pyxres"),
        ("a.tmx b.level --level Top", "for .ldtk projects"),
        ("a.ldtk b.level --solid 1:0", "IntGrid values"),
        ("a.tmx b.level --solid 9-1", "backwards"),
        ("a.level b.tmx --scale 0", "--scale"),
    ] {
        folder.kado(&["convert"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>()).exits(2).says(words);
    }
    assert_eq!(folder.names(), ["a.level"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_never_opened_as_a_tileset() {
    let folder = with_level();
    folder.write("a.tmx", FOREIGN.replace("../sets/stones.tsx", "kado-meadow.tsx"));
    common::Run::of(folder.program("mkfifo").arg("kado-meadow.tsx")).exits(0);
    folder.kado(&["check", "a.tmx"]).exits(1).says("not an ordinary file");
    folder.kado(&["convert", "a.level", "b.tmx", "--force"]).exits(1).says("not an ordinary file");
}

#[cfg(unix)]
#[test]
fn a_link_in_the_place_of_the_tileset_is_not_written_through() {
    let folder = with_level();
    std::os::unix::fs::symlink(folder.write("elsewhere/diary", "mine"), folder.join("kado-meadow.png")).unwrap();
    folder.kado(&["convert", "a.level", "b.tmx", "--force"]).exits(1).says("kado-meadow.png is in the way");
    assert_eq!(folder.read_text("elsewhere/diary"), "mine");
}
