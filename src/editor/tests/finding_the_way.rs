//! Menus, far zooms and the minimap.

use std::collections::HashSet;

use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::MouseButton;
use serde_json::json;

use super::{ROOM, editing, hotspots};
use crate::editor::command::{Command, Menu};
use crate::editor::dialogs::rows_of;
use crate::editor::view::{Hotspot, STAGE};
use crate::picture::{Point, Rect};
use crate::shell::input::Event;
use crate::store::Language;

#[test]
fn every_command_has_a_button_or_a_place_in_a_menu_and_a_tip() {
    let in_menus: Vec<_> = Menu::ALL.into_iter().flat_map(Menu::commands).collect();
    for command in Command::all() {
        assert!(
            in_menus.contains(&command) || hotspots().any(|(spot, _)| spot == Hotspot::Button(command)),
            "{command:?}"
        );
        let words = crate::shell::words::Words::new(Language::ENGLISH);
        assert!(words.find(&format!("{}-tip", command.id())).is_some(), "{command:?}");
    }
}

#[test]
fn the_menus_work_by_mouse_and_by_key_and_a_click_outside_paints_nothing() {
    let mut rig = editing(Some(ROOM));
    for menu in Menu::ALL {
        rig.click(Hotspot::Button(Command::Menu(menu)));
        rig.send(Event::Pointer(rows_of(menu)[3].1.centre()));
        rig.wait(1);
        rig.shoot_in_every_language(&format!("editor-menu-{menu:?}"));
        rig.paint(&[(7, 0)]);
        assert_eq!((&rig.status()["dialog"], &rig.status()["unsaved"]), (&json!(null), &json!(false)));
    }
    rig.tap(&[F10, ArrowLeft, ArrowDown, Enter]);
    assert_eq!(rig.status()["zoom"], 16);
}

#[test]
fn the_minimap_shows_while_the_level_does_not_fit_and_takes_the_view_to_where_it_is_dragged() {
    let mut rig = editing(Some(&format!("{}{}", format!("{}\n", ".".repeat(256)).repeat(39), "#".repeat(256))));
    let left = Point::new(STAGE.right() - 136, STAGE.y + 6);
    rig.drag_points(MouseButton::Left, &[left, left.offset(62, 8)]);
    assert!(STAGE.grown(-60).contains(rig.tile((128, 20))));
    assert_eq!(rig.status()["unsaved"], false);
    rig.menu(Command::ToggleMinimap);
    rig.drag_points(MouseButton::Left, &[left]);
    assert_eq!(rig.status()["unsaved"], true);
}

#[test]
fn at_every_zoom_each_landmark_looks_unlike_the_others() {
    const LANDMARKS: &str = "PGC*K!0U";
    let row: String = LANDMARKS.chars().map(|glyph| format!("{}{glyph}", ".".repeat(39))).collect();
    let floor = "#".repeat(700);
    let mut rig = editing(Some(&format!("glyph !: switch\nglyph 0: warp\n---\n{}{row}\n{floor}", ".\n".repeat(40))));
    rig.tap(&[KeyV]);
    let status = rig.status();
    let (zoom, picture) = (status["zoom"].as_f64().unwrap(), rig.shoot("editor-landmarks"));
    assert!(zoom < 1.0);
    let looks = (1..=LANDMARKS.len() + 1).map(|place| {
        let [x, y] = [(0, 40 * place - 1), (1, 41)]
            .map(|(axis, tiles)| (status["origin"][axis].as_f64().unwrap() + tiles as f64 * zoom) as i32);
        let area = Rect::new(x - 6, y - 12, 12, 12);
        let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
        let mut colours: Vec<_> = points.map(|point| picture.get(point).0).collect();
        colours.sort_unstable();
        colours.dedup();
        colours
    });
    // The last place is bare.
    assert_eq!(looks.collect::<HashSet<_>>().len(), LANDMARKS.len() + 1);
}
