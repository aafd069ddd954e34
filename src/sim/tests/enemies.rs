//! What each ordinary enemy does.

use super::{INVINCIBLE, count, happened, height_of, hold_until, place_by_enemy, play, room, wait_for};
use crate::collision::{Aabb, Units, Vector};
use crate::level::Kind;
use crate::sim::{Buttons, Happened, Mode, Sim};

/// The box around everywhere that the first enemy goes in a time.
fn range(sim: &mut Sim, ticks: u32) -> Aabb {
    sim.set_assists(INVINCIBLE);
    (0..ticks).fold(sim.enemy(0).1, |range, _| {
        sim.step(Buttons::NONE);
        range.union(sim.enemy(0).1)
    })
}

#[track_caller]
fn wait_for_mode(sim: &mut Sim, mode: Mode) -> u32 {
    hold_until(sim, Buttons::NONE, |sim| sim.enemy(0).0.mode == mode)
}

#[test]
fn patrols_turn_at_walls_ledges_and_spikes() {
    for rows in [".P..#...W...#.", "........W..... .P...#######..", "........W..... .P...=======..", ".P..^...W...^."] {
        for glyph in ["W", "A"] {
            let range = range(&mut room(&rows.replace('W', glyph)), 900);
            let ends = [range.left() - Units::tiles(5), range.right() - Units::tiles(12)];
            assert!(
                ends.iter().all(|end| end.abs() <= Units::px(2)) && range.size.y == Units::px(12),
                "{rows}: {ends:?}"
            );
        }
    }
}

#[test]
fn a_walker_follows_slopes() {
    let range = range(&mut room(r".P.#..W../#34...#"), 900);
    assert_eq!((range.left(), range.right(), range.size.y), (Units::tiles(4), Units::tiles(16), Units::px(20)));
}

#[test]
fn one_spin_from_the_side_defeats_any_ordinary_enemy_at_rest() {
    for glyph in "WJFTRA".chars() {
        let mut sim = room(&format!(".P.{glyph}...."));
        play(&mut sim, "1 A, 30 R, 200 -");
        assert_eq!((sim.tally().defeated, sim.hero().hp), (1, 3), "{glyph}");
    }
}

#[test]
fn every_attacker_stands_still_and_signals_for_over_a_third_of_a_second() {
    for glyph in "JFTR".chars() {
        let mut sim = room(&format!("....P.....{glyph}......"));
        sim.set_assists(INVINCIBLE);
        for _ in 0..3 {
            hold_until(&mut sim, Buttons::NONE, |sim| matches!(sim.enemy(0).0.mode, Mode::Warning | Mode::Attacking));
            assert!(happened(&sim, Happened::Warned), "{glyph}");
            let place = sim.enemy(0).1;
            play(&mut sim, "24 -");
            assert_eq!((sim.enemy(0).0.mode, sim.enemy(0).1), (Mode::Warning, place), "{glyph}");
            wait_for_mode(&mut sim, Mode::Attacking);
            wait_for_mode(&mut sim, Mode::Idle);
        }
    }
}

#[test]
fn attackers_hurt_a_hero_in_sight_and_ignore_one_beyond_it() {
    for (glyph, tiles) in [('J', 11), ('F', 7), ('T', 18), ('R', 12)] {
        let at_distance = |tiles: usize| room(&format!(".P{}{glyph}..", ".".repeat(tiles - 1)));
        assert!(count(&mut at_distance(tiles), "500 -", Happened::Hurt) > 0, "{glyph}");
        assert_eq!(count(&mut at_distance(tiles + 1), "500 -", Happened::Warned), 0, "{glyph}");
    }
}

#[test]
fn a_hopper_at_a_ledge_leaps_on_the_spot() {
    let range = range(&mut room(".......J. .P....###"), 300);
    assert!(range.size.x == Units::px(12) && range.size.y > Units::tiles(4), "{range:?}");
}

#[test]
fn a_flyer_swoops_and_flies_home() {
    let mut sim = room("......F. . . . .P......");
    let home = sim.enemy(0).1;
    sim.set_assists(INVINCIBLE);
    wait_for_mode(&mut sim, Mode::Attacking);
    wait_for_mode(&mut sim, Mode::Idle);
    assert_eq!(height_of(&sim, sim.enemy(0).1), Units::ZERO);
    wait_for(&mut sim, Happened::Warned);
    assert!((sim.enemy(0).1.min - home.min).length_squared() < Units::PIXEL.squared());
}

#[test]
fn a_shot_is_stopped_by_a_wall_or_a_spin() {
    let mut sim = room(".P..#....T.");
    wait_for(&mut sim, Happened::ShotEnded);
    assert_eq!(count(&mut sim, "400 -", Happened::Hurt), 0);

    let mut sim = room(".P.......T.");
    wait_for(&mut sim, Happened::Fired);
    assert_eq!(count(&mut sim, "28 -, 40 A", Happened::Clanged), 1);
    assert_eq!(sim.hero().hp, 3);
}

#[test]
fn a_rushing_charger_is_safe_only_from_the_front() {
    for (offset, defeated) in [(Vector::px(-19, 0), 0), (Vector::px(14, 0), 1), (Vector::px(-6, -14), 1)] {
        let mut sim = room(".P........R....");
        wait_for_mode(&mut sim, Mode::Attacking);
        place_by_enemy(&mut sim, offset);
        sim.step(Buttons::ATTACK);
        assert_eq!((sim.tally().defeated, happened(&sim, Happened::Clanged)), (defeated, defeated == 0), "{offset:?}");
    }
}

#[test]
fn a_charger_stops_dazed_and_harmless_at_a_wall_or_a_ledge() {
    for rows in [".P..#......R..", ".P.........R.. ###..#########"] {
        let mut sim = room(rows);
        wait_for_mode(&mut sim, Mode::Stunned);
        assert!((sim.enemy(0).1.left() - Units::tiles(5)).abs() < Units::px(4), "{rows}");
        place_by_enemy(&mut sim, Vector::px(6, 0));
        assert_eq!(count(&mut sim, "50 -", Happened::Hurt), 0);
    }
}

#[test]
fn armour_turns_a_spin_from_above_into_a_bounce() {
    let mut sim = room(".P.....A...");
    place_by_enemy(&mut sim, Vector::px(0, -18));
    assert_eq!(count(&mut sim, "16 A", Happened::Bounced), 1);
    assert_eq!((sim.enemy(0).0.kind, sim.tally().defeated, sim.hero().hp), (Kind::Armoured, 0, 3));
}

#[test]
fn a_shot_ends_at_a_slope_and_does_not_climb_it() {
    let mut sim = room("..P........ .###\\...... .####\\....T");
    super::wait_for(&mut sim, Happened::ShotEnded);
    let end = sim.happenings().iter().find(|happening| happening.what == Happened::ShotEnded).unwrap().at;
    assert!(sim.enemy(0).1.centre().y - end.y <= crate::collision::Units::px(2), "{end:?}");
}
