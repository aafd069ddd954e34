//! A gift hands over a move that the level withholds.

use super::{die, hold_until, play, room_with};
use crate::level::Move;
use crate::sim::{Buttons, Sim};

/// The gift is behind the hero, and there is something to try each move on ahead.
fn room(rules: u8, gives: &str, without: &str) -> Sim {
    let header = format!("rules: {rules}\nwithout: {without}\nglyph g: gift move={gives}");
    room_with(&header, "..............# ..............# ^^...g....P...#")
}

fn open(sim: &mut Sim) {
    let before = sim.withheld();
    hold_until(sim, Buttons::LEFT, |sim| sim.withheld() != before);
}

fn makes(sim: &mut Sim, tried: Move) -> bool {
    let before = sim.save();
    play(sim, "1 RX, 90 R, 10 RJ, 2 R, 4 RJ, 60 -, 2 A");
    let used = sim.hero().flow.used;
    sim.restore(&before);
    used.contains(tried)
}

#[test]
fn a_gift_gives_its_move_and_no_other() {
    let moves = [Move::Jump, Move::Spin, Move::Dash, Move::WallJump];
    for (rules, given) in [1, 2].into_iter().flat_map(|rules| moves.map(|given| (rules, given))) {
        let other = if given == Move::Dash { Move::Spin } else { Move::Dash };
        let mut sim = room(rules, given.name(), &format!("{}, {}", given.name(), other.name()));
        assert!(!makes(&mut sim, given), "{given:?}");
        open(&mut sim);
        assert_eq!([given, other].map(|tried| makes(&mut sim, tried)), [true, false], "{given:?}");
        assert_eq!(sim.withheld(), sim.level().never_allowed());
    }
}

#[test]
fn a_gift_gives_the_bounce_and_the_drop() {
    for given in [Move::Bounce, Move::Drop] {
        let [plain, gifted] = [".", "g"].map(|glyph| {
            let header = format!("rules: 2\nwithout: {0}\nglyph g: gift move={0}", given.name());
            let mut sim = room_with(&header, &format!(".@.. .... .P{glyph}. ==== .... ...."));
            play(&mut sim, "4 J, 2 JA, 120 -, 4 DJ");
            sim.hero().flow.used.contains(given)
        });
        assert_eq!([plain, gifted], [false, true], "{given:?}");
    }
}

#[test]
fn a_gift_outlasts_a_death_and_is_part_of_a_snapshot() {
    for rules in [1, 2] {
        let mut sim = room(rules, "dash", "dash");
        let wrapped = sim.save();
        open(&mut sim);
        let opened = sim.save();
        die(&mut sim, Buttons::LEFT);
        assert!(makes(&mut sim, Move::Dash));
        sim.restore(&wrapped);
        assert!(!makes(&mut sim, Move::Dash));
        open(&mut sim);
        sim.restore(&wrapped);
        sim.restore(&opened);
        assert!(makes(&mut sim, Move::Dash));
    }
}
