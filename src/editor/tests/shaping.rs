//! Hills, lines, flips and turns, stamps, and resizing.

use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::MouseButton;
use serde_json::json;

use super::{ROOM, edit_in, editing};
use crate::editor::analysis::check;
use crate::editor::command::Command;
use crate::editor::dialogs::card_of;
use crate::editor::document::{Document, Gaps, Grade};
use crate::editor::stamps::Stamp;
use crate::editor::storage::LevelFile;
use crate::editor::tools::Tool;
use crate::editor::view::Hotspot;
use crate::level::{Kind, Offer};
use crate::store::Language;
use crate::testing::rig::Rig;

const FIELD: &str = "..............\n..............\n..............\n..............\n##############\n";

fn rows(rows: &[&str]) -> String {
    rows.iter().flat_map(|&row| [row, "\n"]).collect()
}

#[test]
fn dragging_a_slope_draws_a_whole_hill_as_one_step_and_a_click_one_tile() {
    let mut rig = editing(Some(FIELD));
    rig.dip(Kind::SlopeUp);
    rig.paint(&[(2, 3), (4, 1), (6, 1)]);
    let hill = rows(&["..............", r"..../#\.......", r".../###\......", r"../#####\.....", "##############"]);
    assert_eq!(rig.saved(), hill);
    rig.ctrl(KeyZ);
    rig.paint(&[(1, 1)]);
    assert_eq!(rig.saved(), FIELD.replacen("\n..", "\n./", 1));
}

#[test]
fn the_hill_tool_draws_either_grade_and_lifts_what_stood_there() {
    let mut rig = editing(Some(&FIELD.replace("..............\n#", "......O.......\n#")));
    rig.click(Hotspot::Button(Command::Use(Tool::Hill)));
    rig.click(Hotspot::Grade(Grade::Gentle));
    rig.paint(&[(5, 2), (8, 2)]);
    let hill = rows(&["..............", "......O.......", ".....1234.....", "...12####34...", "##############"]);
    assert_eq!(rig.saved(), hill);
    rig.ctrl(KeyZ);
    rig.tap(&[KeyW]);
    rig.paint(&[(1, 3), (4, 3)]);
    assert!(rig.saved().contains(r"./##\.O"), "{}", rig.on_disk());
}

#[test]
fn a_line_follows_the_drag_and_leaves_nothing_where_it_was() {
    let mut rig = editing(Some(FIELD));
    rig.tap(&[KeyD]);
    rig.dip(Kind::Coin);
    rig.paint(&[(0, 0), (9, 0), (3, 3)]);
    rig.dip(Kind::SlopeUp);
    rig.paint(&[(8, 3), (12, 1)]);
    let drawn = rows(&["O.............", ".O......../##.", "..O....../###.", "...O..../####.", "##############"]);
    assert_eq!(rig.saved(), drawn);
    (0..2).for_each(|_| rig.ctrl(KeyZ));
    assert_eq!(rig.saved(), FIELD);
}

#[test]
fn flips_and_turns_turn_what_points_somewhere_and_four_turns_lose_nothing() {
    let text = format!("glyph w: walker facing=left\n---\n{}", rows(&["....", "w^..", "1#\\<", "...."]));
    let mut rig = editing(Some(&text));
    rig.ctrl(KeyA);
    rig.click(Hotspot::Button(Command::Mirror));
    assert!(rig.saved().ends_with("walker facing=right\n---\n....\n..^a\n>/#4\n....\n"), "{}", rig.on_disk());
    rig.ctrl(KeyF);
    assert_eq!(rig.saved(), text);
    rig.menu(Command::UpsideDown);
    assert!(rig.saved().ends_with("---\n....\n.##<\nwV..\n....\n"), "{}", rig.on_disk());
    rig.ctrl(KeyZ);
    rig.ctrl(KeyA);
    rig.ctrl(KeyR);
    assert!(rig.status()["notice"].as_str().unwrap().contains("became plain tiles"));
    assert!(rig.saved().ends_with("---\n..w.\n.#>.\n.#..\n.^..\n"), "{}", rig.on_disk());
    (0..3).for_each(|_| rig.ctrl(KeyR));
    assert_eq!(rig.saved(), text);
}

#[test]
fn turning_the_whole_level_changes_its_shape_and_a_piece_that_would_not_fit_stays() {
    let mut rig = editing(Some(ROOM));
    rig.tap(&[KeyS]);
    rig.paint(&[(0, 3), (7, 4)]);
    rig.ctrl(KeyR);
    assert_eq!(rig.status()["unsaved"], false);
    rig.ctrl(KeyA);
    rig.ctrl(KeyR);
    assert_eq!(rig.saved(), "#....\n#P...\n#....\n#....\n#....\n#....\n#G...\n#....\n");
    rig.ctrl(KeyZ);
    assert_eq!(rig.saved(), ROOM);
}

#[test]
fn a_selection_becomes_a_stamp_for_every_level_until_it_is_deleted() {
    let mut rig = editing(Some("glyph k: key colour=red\n---\n.k\n#^\n"));
    rig.ctrl(KeyA);
    rig.click(Hotspot::Button(Command::KeepStamp));
    rig.write("../Trap");
    rig.tap(&[Enter]);
    let Rig { shell, home } = rig;
    drop(shell);
    let file = home.path().join("stamps/trap.level");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "name: ../Trap\nglyph k: key colour=red\n---\n.k\n#^\n");

    std::fs::write(home.path().join("a.level"), ",,,,,,\n,,,,,,\n").unwrap();
    let mut rig = edit_in(home, Language::ENGLISH);
    rig.click(Hotspot::Button(Command::Stamps));
    rig.shoot_in_every_language("editor-stamps");
    rig.drag_points(MouseButton::Left, &[card_of(0).centre()]);
    rig.paint(&[(0, 1)]);
    rig.ctrl(KeyF);
    rig.paint(&[(4, 1)]);
    assert_eq!(rig.saved(), "glyph k: key colour=red\n---\n,k,,k,\n#^,,^#\n");
    rig.ctrl(KeyZ);
    assert!(rig.saved().ends_with(",k,,,,\n#^,,,,\n"));
    rig.tap(&[Escape, KeyK, Delete, Enter]);
    assert!(file.exists());
    rig.tap(&[KeyK, Delete, ArrowLeft, Enter]);
    assert!(!file.exists());
    assert_eq!(rig.status()["dialog"], "stamps");
}

#[test]
fn every_built_in_stamp_has_both_names_and_leaves_a_new_level_without_a_fault() {
    let mut rig = editing(None);
    let stamps = Stamp::all(&mut rig.shell.cx);
    assert_eq!(stamps.len(), crate::base::embedded::assets_in("stamps").count());
    rig.shell.cx.change_settings(|settings| settings.language = Some("ja".to_owned()));
    for (stamp, japanese) in stamps.iter().zip(Stamp::all(&mut rig.shell.cx)) {
        assert!(stamp.name != japanese.name && japanese.name.chars().all(|it| crate::picture::Font::Small.has(it)));
        let mut document = Document::new(LevelFile::open(&rig.file()).unwrap().1);
        let first = crate::collision::Cell::new(12, 19 - i32::from(stamp.clip.tiles.size().height));
        document.paste(&stamp.clip, first, Gaps::SeeThrough);
        assert_eq!(check(document.draft().clone(), Offer::built_in()).1.notes, [], "{}", stamp.name);
    }
}

#[test]
fn resizing_extends_the_terrain_at_the_edges_and_no_things() {
    let mut rig = editing(Some(",..O\n=..^\n#../\n####\n"));
    rig.tap(&[KeyE]);
    for (margin, key) in [("2", Tab), ("1", Tab), ("", Tab), ("1", Enter)] {
        rig.write(margin);
        rig.tap(&[key]);
    }
    assert_eq!(rig.saved(), ",,..O..\n==..^^^\n##../##\n#######\n#######\n");
    rig.ctrl(KeyZ);
    rig.tap(&[KeyE, ArrowRight, Tab, Tab, Tab, Tab, ArrowRight, Enter]);
    assert_eq!((rig.saved().as_str(), &rig.status()["size"]), (",..O.\n=..^.\n#../.\n####.\n", &json!([5, 4])));
}
