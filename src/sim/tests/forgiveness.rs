//! Rules 2: near misses count, and a death goes back to the checkpoint.

use super::{count, die, happened, height, hold_until, inputs, place_hero, play, room_with, wait_for};
use crate::collision::{Units, Vector};
use crate::level::{ChannelId, Hue};
use crate::sim::{Buttons, Happened, Sim};
use crate::testing::Dice;

fn room(rows: &str) -> Sim {
    room_with("rules: 2", rows)
}

#[test]
fn a_dash_takes_a_direction_that_comes_up_to_three_ticks_late() {
    let end = |script: String| {
        let mut sim = room("........P..............");
        play(&mut sim, &script);
        sim.hero().hitbox
    };
    for aim in ["U", "UL", "UR", "L"] {
        let on_time = end(format!("1 {aim}X, 3 {aim}, 9 -"));
        for late in 1..=3 {
            assert_eq!(end(format!("1 X, {} -, {} {aim}, 9 -", late - 1, 4 - late)), on_time, "{aim}, {late}");
        }
        assert_eq!(end(format!("1 {aim}X, 12 -")), on_time, "a tap of {aim}");
        assert_eq!(end(format!("1 X, 3 -, 9 {aim}")), end("1 X, 12 -".to_owned()));
    }
}

#[test]
fn no_press_weakens_a_spring_or_a_bounce() {
    let shaft = |foot: &str| room(&format!("{}{foot}", "#...# ".repeat(14)));
    let (mut spring, mut orb) = (shaft("#.P.# #...# #...# #SSS#"), shaft("#.P.# #...# #...# #.@.# #...#"));
    wait_for(&mut spring, Happened::Sprang);
    hold_until(&mut orb, Buttons::ATTACK, |sim| happened(sim, Happened::Bounced));
    for (sim, pixels) in [(&mut spring, 70), (&mut orb, 33)] {
        let (start, wanted) = (sim.save(), height(sim) + Units::px(pixels));
        for seed in 0..300 {
            sim.restore(&start);
            let mut dice = Dice::new(seed);
            let mut mashing = std::iter::repeat_with(|| {
                "LRUDJAX"
                    .chars()
                    .filter(|_| dice.percent(30))
                    .filter_map(Buttons::from_letter)
                    .fold(Buttons::NONE, |all, one| all | one)
            });
            while height(sim) < wanted {
                sim.step(mashing.next().unwrap());
                assert!(sim.hero().velocity.y <= Units::ZERO, "seed {seed}: {:?} of {wanted:?}", height(sim));
            }
        }
    }
}

#[test]
fn speed_survives_a_brush_with_a_wall_but_not_leaning_on_it() {
    let after_wall = |header: &str, jump: &str| {
        let mut sim = room_with(header, "........#.......... .P......#..........");
        hold_until(&mut sim, Buttons::RIGHT, |sim| sim.hero().hitbox.right() > Units::px(61));
        play(&mut sim, jump);
        hold_until(&mut sim, Buttons::RIGHT | Buttons::JUMP, |sim| sim.hero().hitbox.right() > Units::px(64));
        sim.hero().velocity.x
    };
    assert_eq!(after_wall("rules: 2", "1 RJ"), Units(384));
    assert_eq!([after_wall("", "1 RJ"), after_wall("rules: 2", "12 R")], [Units(50); 2]);
}

#[test]
fn a_dash_pops_onto_a_one_way_floor_that_it_barely_misses() {
    let lands = |header: &str, below: i32| {
        let mut sim = room_with(header, "....======== . . . .P..........");
        let start = sim.hero().hitbox;
        assert!(sim.move_hero(start.moved(Vector::px(0, below - 40))));
        play(&mut sim, "1 RX, 14 R");
        sim.hero().grounded && height(&sim) == Units::px(40)
    };
    assert_eq!([1, 6, 7].map(|below| lands("rules: 2", below)), [true, true, false]);
    assert!(!lands("", 1));
}

#[test]
fn a_wall_that_would_crush_by_three_pixels_or_less_nudges_the_hero_clear() {
    let deaths = |header: &str, overlap: Units| {
        let mut sim =
            room_with(header, "...+........ ...+...##### ...+...##### ...+ ...+ ...+ ...+.P...... .MMMMMM.....");
        place_hero(&mut sim, Units::px(56 - 12) + overlap);
        count(&mut sim, "110 -", Happened::Died)
    };
    assert_eq!([Units(4), Units::px(3), Units::px(3) + Units::ONE].map(|by| deaths("rules: 2", by)), [0, 0, 1]);
    assert_eq!(deaths("", Units(4)), 1);
}

#[test]
fn a_jump_straight_up_lands_on_the_wall_again_even_if_that_stops() {
    for wait in (150..215).step_by(5) {
        let mut sim = room("..P.................. .MMM++++++++++++++++. .");
        play(&mut sim, &format!("{wait} -, 25 J, 20 -"));
        assert_eq!((sim.hero().grounded, height(&sim)), (true, Units::px(16)), "{wait}");
    }
}

const PUZZLE: &str = "glyph !: switch\nglyph r: key colour=red\nglyph d: door colour=red";

fn holdings(sim: &Sim) -> (u32, u32, u32, u32, bool) {
    let tally = sim.tally();
    (tally.coins, sim.keys(Hue::Gold), sim.keys(Hue::Red), tally.doors, sim.is_on(ChannelId(0)))
}

#[test]
fn a_death_undoes_keys_doors_and_switches_since_the_checkpoint_and_keeps_coins() {
    let after_death = |rules: u8, row: &str| {
        let mut sim = room_with(&format!("rules: {rules}\n{PUZZLE}"), row);
        sim.step(Buttons::ATTACK);
        die(&mut sim, Buttons::RIGHT);
        holdings(&sim)
    };
    assert_eq!(after_death(2, "!.P..O.K.r..d...^"), (1, 0, 0, 0, false));
    assert_eq!(after_death(1, "!.P..O.K.r..d...^"), (1, 1, 0, 1, true));
    assert_eq!(after_death(2, "!.P..r..C..O.K..d...^"), (1, 0, 1, 0, true));
    assert_eq!(after_death(2, "!.P..r..d...K..C....^"), (0, 1, 0, 1, true));
}

#[test]
fn coming_back_to_a_checkpoint_keeps_what_was_found_since() {
    let mut sim = room(".P..C......K...");
    assert_eq!(count(&mut sim, "70 R, 70 L, 1 Q, 40 -", Happened::Checkpoint), 2);
    assert_eq!((sim.tally().keys, sim.tally().deaths), (1, 1));
}

#[test]
fn a_gem_counts_once_the_hero_stands_safe_with_it() {
    let mut sim = room(".P............ ###........### ###..*.....### ###^^^^^^^^###");
    hold_until(&mut sim, Buttons::RIGHT, |sim| sim.loose_gems() == 1);
    assert_eq!(sim.tally().gems, 0);
    die(&mut sim, Buttons::NONE);
    assert_eq!((sim.tally().gems, sim.loose_gems(), sim.is_taken(0), sim.tally().score), (0, 0, false, 0));

    let mut sim = room(".P..*......^");
    die(&mut sim, Buttons::RIGHT);
    assert_eq!((sim.tally().gems, sim.is_taken(0)), (1, true));
}

#[test]
fn retry_is_one_death_for_each_press_under_either_rules() {
    for header in ["", "rules: 2"] {
        let mut sim = room_with(header, ".P...C..........");
        sim.set_assists(super::INVINCIBLE);
        inputs("60 R, 100 Q").for_each(|buttons| sim.step(buttons));
        assert_eq!((sim.tally().deaths, sim.hero().hitbox.feet().column), (1, 5));
    }
}
