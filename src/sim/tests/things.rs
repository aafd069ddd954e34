//! What each kind of thing does, under either rules.

use super::{count, happened, height, hold_until, play, room_with, wait_for};
use crate::base::embedded::asset;
use crate::collision::{Aabb, Cell, Side, TileKind, Units};
use crate::level::{ChannelId, Hue, Kind, Role, Thing};
use crate::sim::things::behaviour_of;
use crate::sim::{Buttons, Happened, Mode, Seen, Sim};

fn under_both_rules(legend: &str, rows: &str, test: impl Fn(Sim)) {
    let legend: String = legend.split(", ").map(|entry| format!("glyph {entry}\n")).collect();
    [1, 2].into_iter().for_each(|rules| test(room_with(&format!("rules: {rules}\n{legend}"), rows)));
}

fn is_solid(sim: &Sim, column: i32, row: i32) -> bool {
    sim.tiles().get(Cell::new(column, 14 + row)) == TileKind::Solid
}

fn place_of(sim: &Sim, kind: Kind) -> Aabb {
    let mut found = None;
    sim.for_each_thing(sim.tiles().bounds(), |seen, area| {
        found = found.or(matches!(seen, Seen::Thing(thing) if thing.placed.thing.kind() == kind).then_some(area));
    });
    found.unwrap()
}

#[test]
fn every_kind_but_tiles_actors_and_items_has_a_behaviour() {
    for kind in Kind::all() {
        let is_plain = matches!(
            kind.role(),
            Role::Empty | Role::BackWall | Role::Tile(_) | Role::Track | Role::Start | Role::Item(_)
        );
        assert_eq!(behaviour_of(&Thing::new(kind)).is_none(), is_plain || kind.role().has_body(), "{kind:?}");
        assert!(!kind.role().has_body() || !asset(&format!("sprites/{}.png", kind.name())).is_empty(), "{kind:?}");
    }
}

#[test]
fn a_spin_flips_a_channel_once_however_many_switches_it_hits_and_bounces_in_mid_air() {
    under_both_rules("!: switch, |: gate, o: gate open=true", "..........|.o ..!P!.....|.o", |mut sim| {
        let state = |sim: &Sim| (sim.is_on(ChannelId(0)), is_solid(sim, 10, 0), is_solid(sim, 12, 1));
        assert_eq!(state(&sim), (false, true, false));
        assert_eq!(count(&mut sim, "1 A, 30 -", Happened::Bounced), 0);
        assert_eq!(state(&sim), (true, false, true));
        assert_eq!(count(&mut sim, "2 J, 1 A, 30 -", Happened::Bounced), 1);
        assert_eq!(state(&sim), (false, true, false));
    });
}

#[test]
fn a_timed_switch_flips_back_and_a_second_spin_starts_its_time_again() {
    under_both_rules("!: switch time=1.5, |: gate", "..!P......|", |mut sim| {
        play(&mut sim, "1 A, 59 -, 1 A");
        assert_eq!(hold_until(&mut sim, Buttons::NONE, |sim| is_solid(sim, 10, 0)), 90);
    });
}

#[test]
fn a_gate_waits_until_it_is_clear_to_shut() {
    under_both_rules("!: switch time=1, |: gate", "......|.... ..!P..|....", |mut sim| {
        play(&mut sim, "1 A, 14 R, 200 -");
        assert!(!sim.is_on(ChannelId(0)) && !is_solid(&sim, 6, 0));
        hold_until(&mut sim, Buttons::RIGHT, |sim| is_solid(sim, 6, 0));
        assert!(sim.hero().hitbox.left() >= Units::tiles(7));
    });
}

#[test]
fn a_coloured_door_takes_only_a_key_of_its_colour() {
    let legend = "r: key colour=red, b: key colour=blue, d: door colour=red";
    for (row, doors, gold, red) in [(".P.K.b..d..", 0, 1, 0), (".P.r.b..D..", 0, 0, 1), (".P.K.r..d..", 1, 1, 0)] {
        under_both_rules(legend, row, |mut sim| {
            play(&mut sim, "60 R");
            assert_eq!((sim.tally().doors, sim.keys(Hue::Gold), sim.keys(Hue::Red)), (doors, gold, red), "{row}");
        });
    }
}

#[test]
fn up_at_a_warp_goes_to_the_other_once_for_each_press_and_a_dash_does_not() {
    under_both_rules("0: warp", &format!(".P0{}0.", ".".repeat(100)), |mut sim| {
        assert_eq!(count(&mut sim, "1 UX, 8 U, 60 -", Happened::Warped), 0);
        play(&mut sim, "60 U");
        assert_eq!(sim.hero().hitbox.feet().column, 103);
        play(&mut sim, "1 -, 1 U");
        assert_eq!(sim.hero().hitbox.feet().column, 2);
    });
}

#[test]
fn a_moving_wall_keeps_to_its_speed_pause_and_phase() {
    for (properties, ticks, pixels) in [("", 96, 45), ("speed=90", 96, 90), ("pause=0", 60, 45), ("phase=1", 36, 45)] {
        under_both_rules(&format!("M: moving-wall {properties}"), "M++++++++++++++++ . . .P", |mut sim| {
            play(&mut sim, &format!("{ticks} -"));
            assert_eq!(place_of(&sim, Kind::MovingWall).left(), Units::px(pixels), "{properties}");
        });
    }
}

#[test]
fn a_moving_wall_can_wait_for_a_rider_or_a_channel() {
    under_both_rules("M: moving-wall start=rider", ".P...MMM+++++", |mut sim| {
        let home = place_of(&sim, Kind::MovingWall);
        play(&mut sim, "200 -, 8 RJ, 14 R, 20 -");
        assert_eq!((place_of(&sim, Kind::MovingWall), height(&sim)), (home, Units::TILE));
        hold_until(&mut sim, Buttons::NONE, |sim| {
            place_of(sim, Kind::MovingWall).left() == home.left() + Units::tiles(5)
        });
        hold_until(&mut sim, Buttons::RIGHT, |sim| height(sim) == Units::ZERO);
        play(&mut sim, "300 -");
        assert_eq!(place_of(&sim, Kind::MovingWall), home);
    });
    under_both_rules(
        "M: moving-wall start=red pause=0, !: switch channel=red",
        "M++++++++++++ . . . !P.",
        |mut sim| {
            play(&mut sim, "100 -, 1 A, 59 -, 1 A, 100 -");
            assert_eq!(place_of(&sim, Kind::MovingWall).left(), Units::px(45));
        },
    );
}

#[test]
fn a_goal_names_its_exit() {
    under_both_rules("g: goal exit=Cave", ".g..P..G.", |mut sim| {
        let start = sim.save();
        for (side, exit) in [(Buttons::LEFT, Some("cave")), (Buttons::RIGHT, None)] {
            sim.restore(&start);
            hold_until(&mut sim, side, Sim::is_finished);
            assert_eq!(sim.exit(), exit);
        }
    });
}

#[test]
fn signs_friends_and_false_walls_never_stop_the_hero() {
    under_both_rules("?: sign text=Hi, &: friend text=Ho, X: false-wall", "......XX.... .P.?.&XX....", |mut sim| {
        let mut plain = room_with("", ".P..........");
        [&mut sim, &mut plain].into_iter().for_each(|sim| play(sim, "45 R"));
        assert_eq!(sim.hero().hitbox.left(), plain.hero().hitbox.left());
    });
}

#[test]
fn an_enemy_takes_its_properties() {
    under_both_rules("w: walker facing=right speed=60, u: burr hits=2", ".P...w..............u...", |mut sim| {
        let (walker, start) = sim.enemy(0);
        play(&mut sim, "31 -");
        assert_eq!((walker.facing, sim.enemy(0).1.left() - start.left()), (Side::Right, Units::px(30)));
        assert_eq!(sim.enemy(1).0.hp, 2);
    });
}

#[test]
fn an_orb_that_works_once_comes_back_only_after_a_death() {
    under_both_rules("o: orb once=true", ".o. . .P.", |mut sim| {
        let bounces = |sim: &mut Sim| count(sim, "4 J, 1 A, 80 -", Happened::Bounced);
        assert_eq!([bounces(&mut sim), bounces(&mut sim)], [1, 0]);
        play(&mut sim, "1 Q, 40 -");
        assert_eq!(bounces(&mut sim), 1);
    });
}

#[test]
fn a_spin_sends_a_shot_back_under_rules_2_and_only_stops_it_under_rules_1() {
    let defeated = ["", "rules: 2"].map(|header| {
        let mut sim = room_with(header, ".P..........T.");
        wait_for(&mut sim, Happened::Fired);
        play(&mut sim, "40 -, 1 A, 50 -");
        (sim.hero().hp, sim.enemy(0).0.mode == Mode::Defeated)
    });
    assert_eq!(defeated, [(3, false), (3, true)]);
}

#[test]
fn a_ball_breaks_blocks_and_defeats_enemies_but_only_a_bomb_breaks_a_cracked_wall() {
    under_both_rules("Q: ball, Z: cracked", "......B......Z. .P.Q..B...T..Z.", |mut sim| {
        play(&mut sim, "1 A, 200 -");
        assert_eq!(
            (is_solid(&sim, 6, 1), sim.tally().defeated, is_solid(&sim, 13, 1), sim.hero().hp),
            (false, 1, true, 3)
        );
    });
    under_both_rules("$: bomb, Z: cracked", "..........Z. .P.$......Z.", |mut sim| {
        let home = sim.enemy(0).1;
        sim.step(Buttons::ATTACK);
        assert_eq!(wait_for(&mut sim, Happened::Broke), 90);
        play(&mut sim, "100 -");
        assert_eq!((is_solid(&sim, 10, 0), sim.enemy(0).1), (false, home));
    });
}

#[test]
fn saws_teeth_and_chasers_kill_and_the_back_of_a_crusher_does_not() {
    for (legend, rows, dies) in [
        ("x: saw", ".P....x....", true),
        ("_: chaser direction=right speed=200", "_........... _..P........", true),
        ("E: crusher teeth=left pause=100", "......E+++ .P....E...", true),
        ("E: crusher teeth=right pause=100", "......E+++ .P....E...", false),
    ] {
        under_both_rules(legend, rows, |mut sim| {
            assert_eq!(count(&mut sim, "45 R", Happened::Died), usize::from(dies), "{legend}")
        });
    }
}

#[test]
fn a_chaser_starts_again_just_behind_a_checkpoint_in_its_path() {
    under_both_rules("_: chaser direction=right", &format!("_....P{}C....", ".".repeat(50)), |mut sim| {
        hold_until(&mut sim, Buttons::RIGHT, |sim| happened(sim, Happened::Checkpoint));
        sim.step(Buttons::RETRY);
        wait_for(&mut sim, Happened::Respawned);
        play(&mut sim, "2 -");
        assert_eq!((sim.hero().hitbox.centre().x - place_of(&sim, Kind::Chaser).right() + Units::px(4)).tile(), 10);
    });
}

#[test]
fn blinking_blocks_take_turns() {
    under_both_rules("N: blink time=1, n: blink beat=2 time=1", ".P...N.n", |mut sim| {
        for first_is_solid in [true, false, true] {
            play(&mut sim, "30 -");
            assert_eq!((is_solid(&sim, 5, 0), is_solid(&sim, 7, 0)), (first_is_solid, !first_is_solid));
            play(&mut sim, "30 -");
        }
    });
}

#[test]
fn water_fills_in_behind_what_stands_in_it() {
    under_both_rules("~: water", "~~~~~ ~~P~~ ~OOO~ ~OOO~ ~~~~~", |mut sim| {
        let fastest = (0..40).map(|_| (sim.step(Buttons::NONE), sim.hero().velocity.y).1).max();
        assert_eq!(fastest, Some(Units(100)));
    });
}
