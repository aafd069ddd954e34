//! Moving walls carry, push and crush.

use super::{INVINCIBLE, count, die, height, hold_until, play, room, wait_for};
use crate::collision::{Aabb, Units, Vector};
use crate::sim::{Buttons, Happened, Sim};

fn wall(sim: &Sim) -> Aabb {
    let mut found = None;
    sim.for_each_thing(sim.tiles().bounds(), |thing, hitbox| {
        found = found.or(super::is_moving_wall(thing).then_some(hitbox));
    });
    found.unwrap()
}

#[test]
fn a_wall_pauses_goes_to_the_end_of_its_track_at_45_px_a_second_and_comes_back() {
    let mut sim = room("MM++++++ . . .P......");
    let home = wall(&sim);
    let mut offset_after = |script: &str| {
        play(&mut sim, script);
        (wall(&sim).left() - home.left()).pixel()
    };
    assert_eq!(["36 -", "60 -", "4 -", "36 -", "64 -"].map(&mut offset_after), [0, 45, 48, 48, 0]);
}

#[test]
fn riders_keep_their_offset_across_up_down_and_round_a_loop() {
    let levels = [
        ".P......... MMM++++++++ . .",
        ".P... MMM.. .+... .+... .+... .+...",
        "......+ ......+ .P....+ MMM++++ . .",
        "....P..... ...MMM++++ ...+.....+ ...+++++++ .",
    ];
    for rows in levels {
        let mut sim = room(rows);
        sim.step(Buttons::NONE);
        let (home, offset) = (wall(&sim), sim.hero().hitbox.min - wall(&sim).min);
        let mut travelled = 0;
        for _ in 0..600 {
            sim.step(Buttons::NONE);
            assert_eq!((sim.hero().hitbox.min - wall(&sim).min, sim.hero().grounded), (offset, true), "{rows}");
            travelled += i32::from(wall(&sim) != home);
        }
        assert!(travelled > 300, "{rows}");
    }
}

#[test]
fn enemies_ride_too() {
    let mut sim = room(".T......... MMM++++++++ . . . . .P.........");
    let offset = sim.enemy(0).1.min - wall(&sim).min;
    play(&mut sim, "130 -");
    assert_eq!((sim.enemy(0).1.min - wall(&sim).min, wall(&sim).left()), (offset, Units::tiles(8)));
}

#[test]
fn a_rider_can_jump_off_a_rising_wall_and_a_falling_one() {
    for rows in ["..+ ..+ ..+ ..+ P.+ MMM", "P.. MMM .+. .+. .+. .+."] {
        assert_eq!(count(&mut room(rows), "50 -, 3 J", Happened::Jumped), 1, "{rows}");
    }
}

#[test]
fn a_rider_is_scraped_off_by_a_wall_and_left_on_a_one_way_floor() {
    for (rows, tiles) in [(".P...#....... MMM+++++++++. . .", 0), ("..P... ..MM.. ===+== ...+.. ...+.. ...+..", 4)] {
        let mut sim = room(rows);
        play(&mut sim, "130 -");
        assert_eq!((height(&sim), sim.tally().deaths), (Units::tiles(tiles), 0), "{rows}");
    }
}

#[test]
fn a_wall_pushes_what_it_meets_and_leaves_it_flush() {
    let mut sim = room("M+++++.... M..P......");
    play(&mut sim, "110 -");
    assert_eq!((sim.hero().hitbox.left(), wall(&sim).right(), sim.hero().hp), (Units::tiles(6), Units::tiles(6), 3));
}

#[test]
fn being_pushed_into_something_solid_kills_from_any_side_even_with_the_assist() {
    for rows in ["M+++++ M..P..", "+++++M ..P..M", "MMM ..+ ..+ P.+", "### ..+ ..+ P.+ MMM"] {
        let mut sim = room(rows);
        sim.set_assists(INVINCIBLE);
        wait_for(&mut sim, Happened::Died);
        let (hero, wall) = (sim.hero().hitbox, wall(&sim));
        assert!(hero.overlaps(wall) && !hero.overlaps(wall.grown(Vector::px(-1, -1))), "{rows}");
    }
}

#[test]
fn a_wall_crushes_an_enemy() {
    let mut sim = room("....M+++++ .P..M..W..");
    hold_until(&mut sim, Buttons::NONE, |sim| sim.tally().defeated == 1);
    assert_eq!(sim.enemy(0).1.right(), Units::tiles(10));
}

#[test]
fn walls_start_again_after_a_death() {
    let mut sim = room("MM++++++ . . .P.....^");
    let home = wall(&sim);
    play(&mut sim, "40 -");
    die(&mut sim, Buttons::RIGHT);
    play(&mut sim, "36 -");
    assert_eq!(wall(&sim), home);
    play(&mut sim, "2 -");
    assert_ne!(wall(&sim), home);
}

#[test]
fn a_wall_that_slept_is_where_it_would_have_been() {
    let gap = ".".repeat(120);
    let [mut far, mut near] =
        [format!("{gap}MM++++++ . . .P"), format!("{gap}MM++++++ . . {gap}P")].map(|rows| room(&rows));
    let home = wall(&far);
    play(&mut far, "90 -");
    assert_eq!(wall(&far), home);
    play(&mut far, "600 R");
    play(&mut near, "690 -");
    assert!(wall(&far) == wall(&near) && wall(&far) != home);
}

#[test]
fn a_jump_straight_up_comes_down_on_the_same_part_of_a_ferry() {
    let mut sim = room("..P...................... .MMM++++++++++++++++++++.");
    let offset =
        |sim: &crate::Sim| sim.hero().hitbox.left() - sim.world.resource::<crate::sim::index::Solids>().boxes[0].left();
    play(&mut sim, "50 -");
    let before = offset(&sim);
    play(&mut sim, "30 J, 30 -");
    assert!(sim.hero().grounded && (offset(&sim) - before).abs() <= Units::px(2), "{:?}", offset(&sim) - before);
}
