//! Crumbling blocks, breakable blocks, and doors.

use super::{count, die, height, hold_until, place_hero, play, room, wait_for};
use crate::collision::{Cell, TileKind, Units};
use crate::sim::{Buttons, Happened, Sim};

fn is_solid(sim: &Sim, column: i32, row: i32) -> bool {
    sim.tiles().get(Cell::new(column, 14 + row)) == TileKind::Solid
}

#[test]
fn a_crumbling_block_falls_half_a_second_after_it_is_stood_on_and_is_back_in_two() {
    let mut sim = room(".P.... .%...% . . .");
    assert_eq!(wait_for(&mut sim, Happened::Crumbled), 1 + 30);
    assert_eq!(hold_until(&mut sim, Buttons::NONE, |sim| is_solid(sim, 1, 1)), 120);
    assert!(height(&sim) == Units::ZERO && is_solid(&sim, 5, 1));
}

#[test]
fn touching_a_crumbling_block_from_the_side_or_below_leaves_it() {
    assert_eq!(count(&mut room("%%%%% ....% .P..%"), "20 J, 90 R", Happened::Crumbled), 0);
}

#[test]
fn a_crumbling_block_waits_for_its_place_to_be_empty() {
    let mut sim = room(".P.... .%....");
    play(&mut sim, "400 -");
    assert!(!is_solid(&sim, 1, 1));
    play(&mut sim, "20 R");
    assert!(is_solid(&sim, 1, 1));
}

#[test]
fn a_spin_breaks_the_blocks_in_its_reach_and_a_dash_breaks_none() {
    let mut sim = room("....B. ....B. ....BB .P..BB");
    assert_eq!(count(&mut sim, "30 RX", Happened::Broke), 0);
    assert_eq!(count(&mut sim, "20 A", Happened::Broke), 3);
    assert!(is_solid(&sim, 4, 0) && !is_solid(&sim, 4, 1) && is_solid(&sim, 5, 3));
}

#[test]
fn a_door_is_a_wall_until_a_key_opens_all_of_it() {
    let mut sim = room(".........DD. .........D.. K...P....D..");
    play(&mut sim, "60 R");
    assert_eq!(sim.hero().hitbox.right(), Units::tiles(9));
    play(&mut sim, "60 L");
    assert_eq!(sim.tally().keys, 1);
    assert_eq!(count(&mut sim, "80 R", Happened::DoorOpened), 4);
    assert_eq!((sim.hero().hitbox.right(), sim.tally().keys, sim.tally().doors), (Units::tiles(12), 0, 1));
}

#[test]
fn one_key_opens_one_door_and_doors_that_meet_at_a_corner_are_two() {
    let mut sim = room("....D.... .PK..D...");
    play(&mut sim, "90 R");
    assert_eq!((sim.tally().keys, sim.tally().doors), (0, 1));
    let mut sim = room("D..D.. DPKD..");
    place_hero(&mut sim, Units::px(8));
    play(&mut sim, "5 -, 40 R");
    assert_eq!([sim.is_open(0), sim.is_open(1)], [true, false]);
}

#[test]
fn a_key_is_not_spent_inside_a_doors_outline() {
    let mut sim = room("DDDDDDDD D......D D......D D..PK..D");
    play(&mut sim, "10 -");
    assert_eq!((sim.tally().keys, sim.tally().doors), (1, 0));
}

#[test]
fn keys_and_open_doors_survive_death() {
    let mut sim = room("..........D..... ^.K..P....D....^");
    die(&mut sim, Buttons::LEFT);
    assert_eq!(sim.tally().keys, 1);
    die(&mut sim, Buttons::RIGHT);
    assert!(!is_solid(&sim, 10, 1));
    assert_eq!((sim.tally().keys, sim.tally().doors), (0, 1));
}
