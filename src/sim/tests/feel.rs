//! How far and how high the hero goes, and how forgiving the controls are.

use super::{happened, inputs, play, sim};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::{Buttons, Happened, Sim};

/// A level 40 tiles wide and 40 tall, from what is at each column and height above the floor.
fn built(glyph: impl Fn(i32, i32) -> char) -> Sim {
    let row = |height: i32| {
        (0..40).map(|column| if (column, height) == (39, 36) { 'G' } else { glyph(column, height) }).collect::<String>()
    };
    sim(&(-3..37).rev().map(row).collect::<Vec<_>>().join("\n"))
}

/// The floor is at height -1, and the hero starts on it in column 2.
fn flat(column: i32, height: i32) -> char {
    match (column, height) {
        (2, 0) => 'P',
        (_, ..0) => '#',
        _ => '.',
    }
}

fn gap(tiles: i32) -> Sim {
    built(|column, height| match height {
        -3 if (10..10 + tiles).contains(&column) => '^',
        _ if (10..10 + tiles).contains(&column) => '.',
        _ => flat(column, height),
    })
}

fn highest_rise(mut sim: Sim, script: &str) -> Units {
    let start = sim.hero().hitbox.top();
    let rises = inputs(script).map(|buttons| {
        sim.step(buttons);
        start - sim.hero().hitbox.top()
    });
    rises.max().unwrap()
}

/// For how many lengths of run-up a script ends as `succeeds` wants.
fn good_timings(mut sim: Sim, script: &str, succeeds: impl Fn(&Sim) -> bool) -> usize {
    let start = sim.save();
    let works = |run_up: &u32| {
        sim.restore(&start);
        play(&mut sim, &format!("{run_up} R, {script}"));
        succeeds(&sim)
    };
    (1..70).filter(works).count()
}

fn is_across(sim: &Sim) -> bool {
    sim.tally().deaths == 0 && sim.hero().grounded && sim.hero().hitbox.left() > Units::tiles(14)
}

fn jumped(sim: &Sim) -> bool {
    happened(sim, Happened::Jumped)
}

#[test]
fn running_reaches_90_px_a_second_within_a_tenth_of_a_second() {
    let mut sim = built(flat);
    play(&mut sim, "6 R");
    let from = sim.hero().hitbox.left();
    play(&mut sim, "60 R");
    assert_eq!(sim.hero().hitbox.left() - from, Units::px(90));
    play(&mut sim, "6 -");
    assert_eq!(sim.hero().velocity, Vector::ZERO);
}

#[test]
fn a_held_jump_gets_onto_a_ledge_of_4_tiles_and_not_one_of_5() {
    let timings = |tiles: i32| {
        let ledge = built(|column, height| if column >= 10 && height < tiles { '#' } else { flat(column, height) });
        good_timings(ledge, "60 RJ, 20 R", |sim| sim.hero().hitbox.left() > Units::tiles(10))
    };
    assert!(timings(4) >= 40, "{}", timings(4));
    assert_eq!(timings(5), 0);
}

#[test]
fn a_tap_clears_one_tile_and_not_two() {
    for tap in 1..=4 {
        let rise = highest_rise(built(flat), &format!("{tap} J, 40 -"));
        assert!(Units::tiles(1) < rise && rise < Units::tiles(2), "a tap of {tap} ticks rose {rise:?}");
    }
}

#[test]
fn holding_jump_for_longer_never_goes_lower() {
    let rises: Vec<_> = (1..30).map(|held| highest_rise(built(flat), &format!("{held} J, 40 -"))).collect();
    assert!(rises.is_sorted(), "{rises:?}");
}

#[test]
fn a_running_jump_crosses_6_tiles_with_time_to_spare_and_never_10() {
    assert!(good_timings(gap(6), "60 RJ, 20 R", is_across) >= 12);
    assert_eq!(good_timings(gap(10), "60 RJ, 20 R", is_across), 0);
}

#[test]
fn a_jump_and_a_dash_cross_10_tiles() {
    assert!(good_timings(gap(10), "22 RJ, 40 RX, 20 R", is_across) >= 10);
}

#[test]
fn a_dash_goes_in_eight_directions_or_the_way_that_the_hero_faces() {
    let aims = [
        ("R", 1, 0),
        ("RD", 1, 1),
        ("D", 0, 1),
        ("LD", -1, 1),
        ("L", -1, 0),
        ("LU", -1, -1),
        ("U", 0, -1),
        ("RU", 1, -1),
        ("", 1, 0),
    ];
    for (held, x, y) in aims {
        let mut sim = built(flat);
        play(&mut sim, &format!("20 RJ, 2 {held}X"));
        assert_eq!(sim.hero().velocity, Vector::px(x, y).with_length(Units::px(4)), "holding {held}");
    }
}

#[test]
fn a_jump_pressed_up_to_5_ticks_before_landing_happens() {
    let mut sim = built(flat);
    play(&mut sim, "20 J");
    let start = sim.save();
    let fall = (1..).find(|_| {
        sim.step(Buttons::NONE);
        sim.hero().grounded
    });
    let jumps_when_early = |sim: &mut Sim, early: i32| {
        sim.restore(&start);
        play(sim, &format!("{} -, 1 J, {early} -, 1 -", fall.unwrap() - 1 - early));
        jumped(sim)
    };
    assert!((0..=5).all(|early| jumps_when_early(&mut sim, early)));
    assert!(!jumps_when_early(&mut sim, 6));
}

#[test]
fn a_jump_pressed_up_to_6_ticks_after_leaving_a_ledge_happens() {
    let jumps_when_late = |late: u32| {
        let mut sim = gap(12);
        while sim.hero().grounded {
            sim.step(Buttons::RIGHT);
        }
        play(&mut sim, &format!("{} R, 1 RJ", late - 1));
        jumped(&sim)
    };
    assert!((1..=6).all(jumps_when_late));
    assert!(!jumps_when_late(7));
}

#[test]
fn a_jump_slips_round_a_corner_that_it_clips_by_up_to_4_px() {
    let under_corner = |clip: i32| {
        let mut sim = built(|column, height| if column >= 10 && height == 3 { '#' } else { flat(column, height) });
        super::place_hero(&mut sim, Units::tiles(10) - Units::px(12 - clip));
        highest_rise(sim, "30 J")
    };
    assert!(under_corner(4) > Units::tiles(4));
    assert_eq!(under_corner(5), Units::px(12));
}

/// Jumps at each wall `patience` ticks after touching it, and returns how high that gets in 10 seconds.
fn climb(width: i32, patience: u32) -> Units {
    let mut sim = built(|column, height| if column == 0 || column == width + 1 { '#' } else { flat(column, height) });
    let (start, mut best) = (sim.hero().hitbox.top(), Units::ZERO);
    let (mut towards, mut touching) = (Buttons::LEFT, 0);
    play(&mut sim, "12 LJ");
    for _ in 0..600 {
        let hitbox = sim.hero().hitbox;
        let at_wall = if towards == Buttons::LEFT {
            hitbox.left() == Units::TILE
        } else {
            hitbox.right() == Units::tiles(width + 1)
        };
        touching = if at_wall { touching + 1 } else { 0 };
        if touching > patience {
            sim.step(towards);
            towards = if towards == Buttons::LEFT { Buttons::RIGHT } else { Buttons::LEFT };
        }
        sim.step(towards | Buttons::JUMP);
        best = best.max(start - sim.hero().hitbox.top());
    }
    best
}

#[test]
fn wall_jumps_climb_shafts_3_to_6_tiles_wide_even_with_slow_hands() {
    for (width, patience) in (3..=6).flat_map(|width| [(width, 0), (width, 12)]) {
        assert!(
            climb(width, patience) > Units::tiles(25),
            "{width} wide, {patience} ticks late: {:?}",
            climb(width, patience)
        );
    }
}

#[test]
fn one_wall_cannot_be_climbed() {
    for held in [0, 6, 12, 60] {
        let mut sim = built(flat);
        play(&mut sim, "30 L, 18 LJ, 1 L");
        let first = sim.hero().hitbox.top();
        play(&mut sim, "1 LJ");
        assert_eq!(sim.happenings()[0].what, Happened::WallJumped);
        let mut back = inputs(&format!("{held} LJ, 120 L")).skip_while(|&buttons| {
            sim.step(buttons);
            sim.ticks() < Ticks(55) || sim.hero().hitbox.left() > Units::px(3)
        });
        assert!(back.next().is_some());
        drop(back);
        assert!(sim.hero().hitbox.top() > first + Units::px(2), "holding jump for {held} ticks gained height");
    }
}

#[test]
fn control_comes_back_within_a_second_of_dying() {
    let mut sim = gap(12);
    while sim.hero().hp > 0 {
        sim.step(Buttons::RIGHT);
    }
    play(&mut sim, "40 R");
    assert_eq!((sim.hero().hp, sim.tally().deaths), (3, 1));
    assert!(sim.hero().velocity.x > Units::ZERO);
}
