//! Rules 2: speed that lasts from one move into the next.

use super::{happened, height, hold_until, inputs, play, room_with};
use crate::collision::Units;
use crate::level::Move;
use crate::sim::{Buttons, Happened, Sim};

fn runway(header: &str) -> Sim {
    room_with(header, &format!(".P{}", ".".repeat(200)))
}

fn pixels_a_second(sim: &Sim) -> i32 {
    (sim.hero().velocity.x * 60).pixel()
}

/// The speed at which the hero leaves the ground, the height of the jump and its length.
fn jump_after(header: &str, script: &str) -> (i32, Units, Units) {
    let mut sim = runway(header);
    play(&mut sim, script);
    hold_until(&mut sim, Buttons::RIGHT | Buttons::JUMP, |sim| !sim.hero().grounded);
    let (speed, start, mut highest) = (pixels_a_second(&sim), sim.hero().hitbox.left(), Units::ZERO);
    while !sim.hero().grounded {
        sim.step(Buttons::RIGHT | Buttons::JUMP);
        highest = highest.max(height(&sim));
    }
    (speed, highest, sim.hero().hitbox.left() - start)
}

#[test]
fn a_jump_at_any_moment_of_a_dash_is_a_leap_and_a_low_dash_makes_it_flatter_and_faster() {
    let (_, jump_height, jump_length) = jump_after("rules: 2", "20 R");
    for wait in 0..14 {
        let (speed, height, length) = jump_after("rules: 2", &format!("1 RX, {wait} R"));
        assert_eq!((speed, height), (225, jump_height), "{wait}");
        assert!(length > jump_length * 3 / 2);
        let (speed, height, _) = jump_after("rules: 2", &format!("1 RDX, {wait} R"));
        assert!(speed == 281 && height < jump_height * 2 / 3, "{wait}: {speed}, {height:?}");
    }
}

#[test]
fn a_leap_needs_rules_2_and_is_not_made_late_or_while_holding_back() {
    for header in ["", "rules: 2\nwithout: momentum"] {
        assert_eq!(jump_after(header, "1 RX, 6 R").0, 140);
    }
    assert!(jump_after("rules: 2", "1 RX, 18 R").0 < 140);
    let mut sim = runway("rules: 2");
    play(&mut sim, "1 RX, 6 R, 1 LJ");
    assert!(happened(&sim, Happened::Jumped) && pixels_a_second(&sim) <= 140, "{}", pixels_a_second(&sim));
}

/// The speed after each bounce along a row of orbs, for a hero who spins on coming down to them.
fn chain(header: &str, lean: Buttons) -> Vec<i32> {
    let mut sim = room_with(header, &format!(".....{} . . .P{}", "@".repeat(250), ".".repeat(260)));
    play(&mut sim, "20 R, 22 RJ");
    let bounce = |_| {
        hold_until(&mut sim, lean, |sim| sim.hero().velocity.y > Units::ZERO && height(sim) < Units::px(40));
        hold_until(&mut sim, lean | Buttons::ATTACK, |sim| sim.hero().velocity.y < Units::ZERO);
        pixels_a_second(&sim)
    };
    (0..10).map(bounce).collect()
}

#[test]
fn a_chain_of_bounces_builds_speed_up_to_a_cap_but_only_for_a_hero_who_leans_into_it() {
    assert_eq!(chain("rules: 2", Buttons::RIGHT), [90, 107, 129, 155, 186, 223, 267, 300, 300, 300]);
    assert_eq!(chain("rules: 2", Buttons::NONE)[1..], [0; 9]);
    for header in ["", "rules: 2\nwithout: chain"] {
        assert_eq!(chain(header, Buttons::RIGHT), [90; 10]);
    }
}

#[test]
fn a_bounce_and_a_dash_keep_the_speed_that_they_find() {
    let mut sim = room_with("rules: 2", &format!("...........@ . .P{}", ".".repeat(90)));
    play(&mut sim, "1 RDX, 5 R, 8 RJ");
    hold_until(&mut sim, Buttons::RIGHT | Buttons::ATTACK, |sim| happened(sim, Happened::Bounced));
    let speed = pixels_a_second(&sim);
    play(&mut sim, "14 R, 1 RX, 16 R");
    assert!(speed > 240 && pixels_a_second(&sim) == speed, "{speed}, {}", pixels_a_second(&sim));
}

fn highest(sim: &mut Sim, script: &str) -> Units {
    let heights = inputs(script).map(|buttons| {
        sim.step(buttons);
        height(sim)
    });
    heights.max().unwrap()
}

#[test]
fn holding_down_falls_faster_and_a_spin_in_a_dive_bounces_higher() {
    let [plain, dive] = [Buttons::NONE, Buttons::DOWN].map(|held| {
        let mut sim = room_with("rules: 2", &format!(".P. {} .@. . . .", ". ".repeat(14)));
        let fall = hold_until(&mut sim, held, |sim| height(sim) < Units::px(46));
        hold_until(&mut sim, held | Buttons::ATTACK, |sim| happened(sim, Happened::Bounced));
        let start = height(&sim);
        (fall, highest(&mut sim, "30 -") - start, sim.hero().flow.used.contains(Move::Dive))
    });
    assert!(dive.0 < plain.0 * 5 / 6 && dive.1 > plain.1 + Units::tiles(2), "{plain:?}, {dive:?}");
    assert_eq!((plain.2, dive.2), (false, true));
}

#[test]
fn a_wall_jump_out_of_an_upward_dash_goes_higher() {
    let [plain, high] = ["rules: 2\nwithout: leap", "rules: 2"]
        .map(|header| highest(&mut room_with(header, "P......"), "1 UX, 10 -, 40 J"));
    assert!(high > plain + Units::tiles(2), "{plain:?}, {high:?}");
}

#[test]
fn a_moving_wall_and_a_belt_throw_the_hero_with_their_speed() {
    let rows = format!("..P .mmmmmmmm{} .", "+".repeat(60));
    let leave = |header: &str, rows: &str, script: &str| {
        let mut sim = room_with(header, rows);
        play(&mut sim, script);
        pixels_a_second(&sim)
    };
    assert_eq!(leave("rules: 2\nglyph m: moving-wall speed=120", &rows, "50 -, 10 R, 1 RJ"), 210);
    assert_eq!(leave("rules: 2\nglyph m: moving-wall speed=120", &rows, "50 -, 5 J"), 120);
    assert_eq!(leave("rules: 1\nglyph m: moving-wall speed=120", &rows, "50 -, 10 R, 1 RJ"), 90);
    let belt = format!("..P {}", "}".repeat(60));
    assert_eq!(leave("rules: 2\nglyph }: belt speed=120", &belt, "30 R, 1 RJ"), 210);
    assert_eq!(leave("rules: 2\nglyph }: belt speed=120", &belt, "30 -, 20 J"), 120);

    let [still, lifted] = ["10 -, 20 J", "46 -, 20 J"].map(|script| {
        let mut sim = room_with("rules: 2\nglyph m: moving-wall speed=120", "+... +... +... +... +... +.P. mmm.");
        let rises = inputs(script).map(|buttons| {
            sim.step(buttons);
            -sim.hero().velocity.y
        });
        rises.max().unwrap()
    });
    assert_eq!(lifted - still, Units::px(2));
}
