//! Components, the hitbox, pickup, melee and sleeping.

use bevy_ecs::prelude::*;

use super::{count, happened, hold_until, place_by_enemy, place_hero, play, room, sim};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Units, Vector};
use crate::level::ItemKind;
use crate::sim::components::{Enemy, Hitbox, Item, Player, Position, Wall};
use crate::sim::{Buttons, Happened, Seen, Sim};

fn all_with<C: Component>(sim: &mut Sim) -> Vec<Entity> {
    sim.world.query_filtered::<Entity, With<C>>().iter(&sim.world).collect()
}

#[test]
fn a_level_becomes_players_enemies_items_and_merged_walls() {
    let sim = &mut room(".........###.DD.....M+ .P..W.O*.###.D..BB%...");
    let counts = [all_with::<Player>(sim), all_with::<Enemy>(sim), all_with::<Item>(sim), all_with::<Wall>(sim)];
    // The floor is cut in two by the block that stands on it, and the block reaches down through it.
    assert_eq!(counts.map(|entities| entities.len()), [1, 1, 2, 3 + 1 + 3 + 1]);
}

#[test]
fn removing_a_wall_entity_opens_the_way() {
    for rows in ["......... .P..#..G.", "......... .P..D..G.", "......... .P..B..G.", "......... .P..M++G."] {
        let mut sim = sim(&rows.replace(' ', "\n"));
        play(&mut sim, "30 R");
        assert_eq!(sim.hero().hitbox.right(), Units::tiles(4), "{rows}");
        let [wall] = all_with::<Wall>(&mut sim)[..] else { panic!("{rows} has one wall") };
        sim.world.despawn(wall);
        play(&mut sim, "30 R");
        assert!(sim.is_finished(), "{rows}");
    }
}

#[test]
fn a_hitbox_is_12_px_square_at_2_px_into_its_sprite() {
    let mut sim = room(".P..........W...");
    play(&mut sim, "17 RJ");
    let mut actors = sim.world.query::<(&Position, &Hitbox)>();
    let insets = actors.iter(&sim.world).map(|(position, hitbox)| hitbox.0.moved(-position.0));
    assert_eq!(insets.collect::<Vec<_>>(), [Aabb::px(2, 2, 12, 12); 2]);
}

#[test]
fn an_item_is_taken_once_by_overlap_and_not_by_a_shared_edge() {
    let mut sim = room(".P...O...");
    let (took, coins_shown) = (Happened::Took(ItemKind::Coin), |sim: &Sim| {
        let mut shown = 0;
        sim.for_each_thing(sim.tiles().bounds(), |thing, _| shown += i32::from(matches!(thing, Seen::Item(..))));
        shown
    });
    place_hero(&mut sim, Units::px(28));
    assert_eq!((count(&mut sim, "5 -", took), coins_shown(&sim)), (0, 1));
    place_hero(&mut sim, Units::px(28) + Units::ONE);
    assert_eq!((count(&mut sim, "5 -, 30 R, 30 L", took), coins_shown(&sim)), (1, 0));
    assert_eq!((sim.tally().coins, sim.tally().score), (1, 100));
}

#[test]
fn a_spin_reaches_just_short_of_tangent() {
    for (distance, defeated) in [(Units::px(20), 0), (Units::px(20) - Units::ONE, 1)] {
        let mut sim = room(".P.....T...");
        place_by_enemy(&mut sim, Vector::across(-distance));
        play(&mut sim, "20 A");
        assert_eq!(sim.tally().defeated, defeated);
    }
}

#[test]
fn bodies_meet_as_circles_of_radius_6() {
    let just_inside = Vector::across(Units::px(12) - Units::ONE);
    for (offset, hp) in [(Vector::px(12, 0), 3), (just_inside, 2), (Vector::px(9, -9), 3), (Vector::px(8, -8), 2)] {
        let mut sim = room(".P.....T...");
        place_by_enemy(&mut sim, offset);
        sim.step(Buttons::NONE);
        assert_eq!(sim.hero().hp, hp, "{offset:?}");
    }
}

#[test]
fn one_swing_hits_each_target_once() {
    let mut sim = room("..T.P.T..");
    sim.step(Buttons::ATTACK);
    assert_eq!((sim.tally().defeated, sim.tally().score), (2, 300));

    let mut sim = room("..P..U..");
    assert_eq!(count(&mut sim, "22 A, 1 -", Happened::Clanged), 1);
    assert_eq!(count(&mut sim, "18 A", Happened::Clanged), 1);
}

#[test]
fn the_goal_is_reached_by_overlap_and_then_nothing_changes() {
    let mut sim = room(".P...G..W.");
    place_hero(&mut sim, Units::px(28));
    sim.step(Buttons::NONE);
    assert!(!sim.is_finished());
    sim.step(Buttons::RIGHT);
    assert!(sim.is_finished() && happened(&sim, Happened::Finished));
    let end = sim.hash();
    play(&mut sim, "30 RJ");
    assert_eq!((sim.hash(), sim.ticks(), sim.happenings()), (end, Ticks(2), &[][..]));
}

#[test]
fn an_enemy_sleeps_until_the_hero_is_a_screen_away() {
    let mut sim = room(&format!(".P{}W..", ".".repeat(100)));
    let home = sim.enemy(0).1;
    play(&mut sim, "200 -");
    assert_eq!((sim.enemy(0).1, sim.enemy(0).0.age), (home, Ticks::ZERO));
    hold_until(&mut sim, Buttons::RIGHT, |sim| sim.enemy(0).1 != home);
    let distance = (home.left() - sim.hero().hitbox.left()).pixel();
    assert!((320..=410).contains(&distance), "{distance}");
}
