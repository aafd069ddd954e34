//! Scarves, and what the map says is left to find.

use std::fs;

use bevy::input::keyboard::KeyCode::*;

use super::packs::open_with;
use super::{CORRIDOR, Rig};
use crate::Buttons;
use crate::engine::Launch;
use crate::picture::{Canvas, Colour};
use crate::store::Language;

const OWN: Colour = Colour::hex(0x12f456);
const TOP: &str = "title = 'T'\nauthor = 'A'\n";
const SCARVES: &str =
    "scarf = [{ name = 'Lime', colours = '#12f456', coins = 2 }, { name = 'Dear', colours = '#ff00ff', coins = 4 }]";

fn shows(rig: &Rig, name: &str, colour: Colour) -> bool {
    rig.shoot(name).bytes().as_chunks().0.contains(&colour.0)
}

fn with_scarves() -> Rig {
    let (manifest, level) = (format!("{TOP}{SCARVES}"), CORRIDOR.as_bytes());
    open_with(&[("pack.toml", manifest.as_bytes()), ("a.level", level), ("b.level", level)])
}

#[test]
fn a_scarf_cannot_be_worn_before_it_is_earned() {
    let mut rig = with_scarves();
    rig.shoot_in_every_language("list-with-scarves");
    rig.tap(&[KeyR, ArrowRight, Enter]);
    assert!(rig.screen() == "scarves" && !shows(&rig, "scarves-locked", OWN));
    rig.tap(&[Escape, Enter]);
    assert!(rig.screen() == "play" && !shows(&rig, "scarf-not-worn", OWN));
}

#[test]
fn only_an_earned_scarf_has_a_hint_to_wear_it() {
    let hints = |rig: &mut Rig| {
        rig.shoot_in_every_language("scarves-hints");
        let picture = rig.shoot("scarves-hints");
        let foot = &picture.bytes().as_chunks().0[320 * 166..];
        foot.iter().filter(|&&pixel| pixel == Colour::MIST.0).count()
    };
    let mut rig = with_scarves();
    rig.tap(&[KeyR]);
    let earned = hints(&mut rig);
    rig.tap(&[ArrowRight]);
    assert!((1..earned).contains(&hints(&mut rig)));
}

#[test]
fn a_scarf_is_announced_once_and_is_kept_and_worn_though_its_coins_are_gone() {
    let mut rig = with_scarves();
    rig.clear("scarf-earning", &[Buttons::RIGHT; 400]);
    assert_eq!((rig.screen().as_str(), &rig.status()["new"]), ("scarves", &vec![0].into()));
    rig.tap(&[Enter, ArrowUp]);
    rig.clear("scarf-worn", &[Buttons::RIGHT; 400]);
    assert_eq!(rig.screen(), "pack");

    let folder = rig.home.path().join("packs/mine");
    fs::write(folder.join("a.level"), CORRIDOR.replace('O', ".")).unwrap();
    let mut rig = Rig::open(rig.home, Language::ENGLISH, Launch::Pack(&folder));
    rig.tap(&[KeyR, Enter, Enter]);
    assert!(rig.screen() == "play" && shows(&rig, "scarf-kept", OWN));
    rig.hold(Buttons::UP | Buttons::DASH);
    rig.wait(16);
    assert!(!shows(&rig, "scarf-spent", OWN));
}

#[test]
fn the_map_marks_what_a_level_hides_until_it_is_found() {
    let manifest = format!(
        "{TOP}map = 'map'\nlevels = [{{ file = 'a', at = [60, 90] }}, {{ file = 'b', at = [60, 50], exit = 'back' }}]"
    );
    let level = "glyph E: goal exit=back\n---\n.\n.\n.\n.E...*.O....P.....G.\n####################";
    let (mut map, mut marks) = (Canvas::new(320, 180), Canvas::new(24, 16));
    map.clear(Colour::INK);
    // Each of the sheet's cells in a colour of its own: coins, gem, exit, and nothing left.
    let colours = [1, 2, 3, 4].map(|cell| Colour::hex(0x123400 + cell));
    marks.shade(marks.area(), |at| colours[if at.y < 8 { at.x as usize / 8 } else { 3 }]);
    let mut rig = open_with(&[
        ("pack.toml", manifest.as_bytes()),
        ("a.level", level.as_bytes()),
        ("b.level", CORRIDOR.as_bytes()),
        ("scenes/map.png", &map.to_png().unwrap()),
        ("sprites/map-marks.png", &marks.to_png().unwrap()),
    ]);
    let shown = |rig: &Rig| colours.map(|colour| shows(rig, "map-marks", colour));
    assert_eq!(shown(&rig), [false; 4]);
    rig.clear("marks", &[Buttons::RIGHT; 200]);
    assert_eq!(shown(&rig), [true, true, true, false]);
    rig.clear("marks", &[Buttons::LEFT; 200]);
    assert_eq!(shown(&rig), [false, false, false, true]);
}
