//! Harm, death, checkpoints and assists.

use super::{INVINCIBLE, count, die, happened, height, hold_until, place_by_enemy, play, room, room_with, wait_for};
use crate::collision::{Cell, Units, Vector};
use crate::sim::{Assists, Buttons, Happened, Mode};

#[test]
fn contact_costs_1_hp_and_knocks_the_hero_up_and_away_whatever_is_held() {
    for (sign, towards) in [(-1, "R"), (1, "L")] {
        let mut sim = room(".P.....T......");
        place_by_enemy(&mut sim, Vector::px(10 * sign, 0));
        play(&mut sim, &format!("9 {towards}"));
        let away = (sim.hero().hitbox.left() - sim.enemy(0).1.left()) * sign;
        assert_eq!(sim.hero().hp, 2);
        assert!(away > Units::px(20) && height(&sim) > Units::ZERO, "{away:?}");
    }
}

#[test]
fn each_hit_brings_80_ticks_of_invincibility_and_the_third_kills() {
    let mut sim = room(".P.....A......");
    let mut hits = Vec::new();
    while sim.hero().hp > 0 {
        // Moving the hero keeps the timers.
        place_by_enemy(&mut sim, Vector::ZERO);
        sim.step(Buttons::NONE);
        hits.extend(happened(&sim, Happened::Hurt).then_some((sim.ticks().0, sim.hero().hp)));
    }
    assert_eq!((hits, sim.tally().deaths), (vec![(1, 2), (81, 1), (161, 0)], 1));
}

#[test]
fn a_heart_gives_back_1_hp_but_never_more_than_the_level_allows() {
    let mut sim = room_with("hp: 5", ".H..H....P..T.");
    hold_until(&mut sim, Buttons::RIGHT, |sim| sim.hero().hp == 4);
    hold_until(&mut sim, Buttons::LEFT, |sim| sim.is_taken(1));
    assert_eq!(sim.hero().hp, 5);
    hold_until(&mut sim, Buttons::LEFT, |sim| sim.is_taken(0));
    assert_eq!(sim.hero().hp, 5);
}

#[test]
fn spikes_kill_outright_on_all_four_sides_but_only_at_their_base() {
    // From the tile's corner to the hitbox's, where it just misses, and the way further in.
    let sides = [('^', (-2, -8), (0, 1)), ('V', (-2, 4), (0, -1)), ('<', (-8, -2), (1, 0)), ('>', (4, -2), (-1, 0))];
    for (glyph, (x, y), (in_x, in_y)) in sides {
        let mut sim = room(&format!(".....{glyph}.... . . . .P........"));
        let grazing = sim.hero().hitbox.moved(Cell::new(5, 14).origin() + Vector::px(x, y) - sim.hero().hitbox.min);
        assert!(sim.move_hero(grazing), "{glyph}");
        assert!(sim.tiles().has_spikes_in(grazing.moved(Vector::new(Units(in_x), Units(in_y)))), "{glyph}");
        play(&mut sim, ["1 UX", "1 LX", "1 -", "1 RX", "1 DX"][(2 + in_x + 2 * in_y) as usize]);
        assert_eq!((sim.hero().hp, sim.tally().deaths), (0, 1), "{glyph}");
    }
}

#[test]
fn death_returns_to_the_last_checkpoint_touched_with_full_hp() {
    let mut sim = room_with("hp: 2", "^..P...C...C...^");
    let start = sim.hero().hitbox;
    die(&mut sim, Buttons::LEFT);
    assert_eq!(sim.hero().hitbox, start);
    die(&mut sim, Buttons::RIGHT);
    assert_eq!((sim.hero().hitbox, sim.hero().hp), (start.moved(Vector::px(64, 0)), 2));
    die(&mut sim, Buttons::LEFT);
    assert_eq!((sim.hero().hitbox, sim.tally().deaths), (start.moved(Vector::px(32, 0)), 3));
}

#[test]
fn checkpoints_side_by_side_do_not_take_turns() {
    let mut sim = room(".P..CC..");
    hold_until(&mut sim, Buttons::RIGHT, |sim| sim.hero().hitbox.left() > Units::px(28));
    assert_eq!(count(&mut sim, "60 -", Happened::Checkpoint), 0);
}

#[test]
fn death_brings_back_enemies_and_blocks_but_not_items() {
    let mut sim = room(".P.O..W....B....^");
    let (home, block) = (sim.enemy(0).1, Cell::new(11, 14));
    let solid = sim.tiles().get(block);
    play(&mut sim, "8 R, 21 RA, 1 R, 20 RA");
    assert_eq!((sim.enemy(0).0.mode, sim.tally().coins), (Mode::Defeated, 1));
    assert_ne!(sim.tiles().get(block), solid);
    die(&mut sim, Buttons::RIGHT);
    assert_eq!((sim.enemy(0).0.mode, sim.enemy(0).1, sim.tiles().get(block)), (Mode::Idle, home, solid));
    assert!(sim.is_taken(0) && sim.tally().coins == 1);
}

#[test]
fn a_dying_hero_neither_moves_nor_dies_again() {
    let mut sim = room(".P...^O..");
    hold_until(&mut sim, Buttons::RIGHT, |sim| sim.hero().hp == 0);
    let place = sim.hero().hitbox;
    play(&mut sim, "30 RJX");
    assert_eq!((sim.hero().hitbox, sim.tally().deaths, sim.tally().coins), (place, 1, 0));
}

#[test]
fn nobody_comes_back_into_spikes_an_enemy_or_a_shot() {
    for rows in [".P.....C^.....", ".P.....CW....^", ".P.....C..T..^"] {
        let mut sim = room(rows);
        die(&mut sim, Buttons::RIGHT);
        assert!(sim.hero().player.checkpoint.is_some());
        play(&mut sim, "60 -");
        assert_eq!((sim.hero().hp, sim.tally().deaths), (3, 1), "{rows}");
    }
}

#[test]
fn nobody_comes_back_above_spikes_that_a_door_used_to_cover() {
    let mut sim = room(".P.K....C..... #######DDD#### #######^^^####");
    hold_until(&mut sim, Buttons::RIGHT, |sim| sim.hero().player.checkpoint.is_some());
    let respawn = sim.hero().player.respawn;
    assert!(sim.move_hero(sim.hero().hitbox.moved(Cell::new(8, 14).origin() - sim.hero().hitbox.min)));
    wait_for(&mut sim, Happened::Respawned);
    play(&mut sim, "120 -");
    assert_eq!((sim.hero().hitbox.min, sim.tally().deaths), (respawn, 1));
}

#[test]
fn the_invincible_assist_turns_enemies_harmless_and_spikes_into_springs() {
    let mut sim = room(".P..W..^^^^^^^^..T..G");
    sim.set_assists(INVINCIBLE);
    assert!(count(&mut sim, "200 R, 200 -", Happened::Bounced) > 0);
    assert_eq!((sim.hero().hp, sim.tally().deaths), (3, 0));
}

#[test]
fn the_endless_dashes_assist_gives_the_dash_back_in_mid_air() {
    for (endless_dashes, dashes) in [(false, 1), (true, 2)] {
        let mut sim = room(".P..");
        sim.set_assists(Assists { endless_dashes, ..Assists::default() });
        assert_eq!(count(&mut sim, "15 UX, 1 -, 5 UX", Happened::Dashed), dashes);
    }
}

#[test]
fn a_jump_over_a_checkpoint_still_takes_it_unless_a_floor_lies_between() {
    let mut sim = room("..P...C.......");
    assert_eq!(super::count(&mut sim, "40 RJ", Happened::Checkpoint), 1);
    let mut sim = room("..P........... ============== .............. ......C.......");
    assert_eq!(super::count(&mut sim, "40 R", Happened::Checkpoint), 0);
}
