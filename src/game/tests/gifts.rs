//! What the player sees of a gift.

use bevy::input::keyboard::KeyCode;

use super::{CORRIDOR, Rig};
use crate::Buttons;
use crate::picture::{Colour, Point, Rect};
use crate::shell::input::{Action, Control, Slot};

fn before_a_gift(given: &str) -> Rig {
    let level =
        CORRIDOR.replace("O.....C.......O", "......g........").replace(".\n..P", &format!("{}..P", ".\n".repeat(12)));
    let mut rig = Rig::playing(&format!("rules: 2\nwithout: {given}\nglyph g: gift move={given}\n{level}"));
    rig.wait(200);
    rig
}

fn walk_past_it(rig: &mut Rig) {
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["x"].as_i64() > Some(130));
    rig.hold(Buttons::NONE);
}

/// The pixels of a part of the screen.
fn part(rig: &Rig, name: &str, area: Rect) -> Vec<Colour> {
    let picture = rig.shoot(name);
    (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)))
        .map(|at| picture.get(at))
        .collect()
}

#[test]
fn the_scarf_turns_red_with_the_dash() {
    let mut rig = before_a_gift("dash");
    let is_red = |rig: &Rig, name| {
        let x = rig.status()["x"].as_i64().unwrap() as i32;
        part(rig, name, Rect::new(x, 100, 12, 80)).contains(&Colour::RED)
    };
    assert!(!is_red(&rig, "gift-wrapped"));
    walk_past_it(&mut rig);
    assert!(is_red(&rig, "gift-opened"));
}

#[test]
fn a_gift_shows_the_players_own_key_for_a_while_and_play_goes_on() {
    for (given, action) in [("dash", Action::Dash), ("wall-jump", Action::Jump)] {
        let mut rig = before_a_gift(given);
        let lesson = |rig: &Rig| part(rig, &format!("gift-{given}"), Rect::new(0, 16, 320, 40));
        let has_box = |rig: &Rig| lesson(rig).contains(&Colour::RED);
        assert!(!has_box(&rig));
        walk_past_it(&mut rig);
        assert!(has_box(&rig) && rig.screen() == "play");
        let usual = lesson(&rig);
        rig.shell.cx.input.bindings.bind(action, Slot::FirstKey, Control::Key(KeyCode::KeyM));
        assert!(lesson(&rig) != usual);
        rig.shoot_in_every_language(&format!("gift-{given}-lesson"));
        rig.wait(400);
        assert!(!has_box(&rig));
    }
}
