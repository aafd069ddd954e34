//! One-way floors, slopes, springs, orbs, the dash, and moves that a level withholds.

use super::{count, happened, height, hold_until, inputs, play, room, room_with};
use crate::collision::Units;
use crate::sim::{Buttons, Happened, Sim};

/// How much higher the hero gets before falling again.
fn rise(sim: &mut Sim) -> i32 {
    let from = height(sim);
    hold_until(sim, Buttons::NONE, |sim| sim.hero().velocity.y >= Units::ZERO);
    (height(sim) - from).tile()
}

#[test]
fn a_one_way_floor_is_jumped_through_stood_on_and_dropped_through() {
    let mut sim = room("==== . .P..");
    play(&mut sim, "30 J, 30 D");
    assert_eq!((height(&sim), sim.hero().grounded), (Units::tiles(3), true));
    play(&mut sim, "1 DJ, 30 -");
    assert_eq!(height(&sim), Units::ZERO);
}

#[test]
fn a_drop_passes_one_floor_only_and_never_solid_ground() {
    let mut sim = room(".P.. ==== ==== . .");
    play(&mut sim, "40 DJ");
    assert_eq!(height(&sim), Units::tiles(3));
    assert_eq!(count(&mut room(".P.. #=== . ."), "5 DJ", Happened::Jumped), 1);
}

#[test]
fn running_and_dashing_over_hills_never_leaves_the_ground() {
    for script in ["120 R, 120 L", "14 RX, 1 R, 14 RX, 1 R, 14 RX, 1 R, 14 LX, 1 L, 14 LX, 1 L, 14 LX"] {
        let mut sim = room(r"...../\......12#34...... .P../##\...12#####34....");
        let mut highest = Units::ZERO;
        for buttons in inputs(script) {
            sim.step(buttons);
            highest = highest.max(height(&sim));
            assert!(sim.hero().grounded, "{script}: tick {:?}", sim.ticks());
        }
        assert_eq!(highest, Units::tiles(2));
    }
}

#[test]
fn a_spring_throws_the_hero_8_tiles_up() {
    let mut sim = room(".P..S....");
    hold_until(&mut sim, Buttons::RIGHT, |sim| happened(sim, Happened::Sprang));
    assert_eq!(rise(&mut sim), 8);
}

#[test]
fn a_spin_on_an_orb_an_enemy_or_a_block_bounces_4_tiles_and_gives_the_dash_back() {
    for target in ["....@", "....F", "....B"] {
        let mut sim = room(&format!("{target} . . . . . ..P....."));
        play(&mut sim, "11 UX");
        assert!(sim.hero().player.dash_used);
        hold_until(&mut sim, Buttons::ATTACK, |sim| happened(sim, Happened::Bounced));
        assert!(!sim.hero().player.dash_used, "{target}");
        assert_eq!(rise(&mut sim), 4, "{target}");
    }
}

#[test]
fn an_orb_does_nothing_without_a_spin_or_on_the_ground() {
    assert_eq!(count(&mut room(".@.. . .P.."), "60 J", Happened::Bounced), 0);
    assert_eq!(count(&mut room(".P@."), "60 A", Happened::Bounced), 0);
}

#[test]
fn one_swing_bounces_once_on_an_orb() {
    assert_eq!(count(&mut room("#### .... .@.. .P.."), "2 J, 40 A", Happened::Bounced), 1);
}

#[test]
fn a_dash_comes_back_on_the_ground_and_not_before() {
    let mut sim = room(".P..");
    assert_eq!(count(&mut sim, "15 UX, 1 -, 5 UX", Happened::Dashed), 1);
    assert_eq!(count(&mut sim, "60 -, 5 UX", Happened::Dashed), 1);
}

#[test]
fn holding_towards_a_wall_slows_a_fall() {
    let fall = |header: &str, held: Buttons| {
        hold_until(&mut room_with(header, "P... . . . . . . . . ."), held, |sim| sim.hero().grounded)
    };
    assert!(fall("", Buttons::LEFT) > 2 * fall("", Buttons::NONE));
    assert_eq!(fall("without: wall-jump", Buttons::LEFT), fall("", Buttons::NONE));
}

#[test]
fn a_withheld_move_does_nothing_and_leaves_the_others() {
    let moves = [
        ("jump", ".P..", "5 J", Happened::Jumped),
        ("spin", ".P..", "5 A", Happened::Spun),
        ("dash", ".P..", "5 X", Happened::Dashed),
        ("wall-jump", "P... . . . .", "5 L, 2 LJ", Happened::WallJumped),
        ("bounce", ".P@. . . .", "5 A", Happened::Bounced),
    ];
    for withheld in ["jump", "spin", "dash", "wall-jump", "drop", "bounce"] {
        let header = format!("without: {withheld}");
        for (name, rows, script, what) in moves {
            let is_allowed = name != withheld && (name, withheld) != ("bounce", "spin");
            assert_eq!(count(&mut room_with(&header, rows), script, what), usize::from(is_allowed), "{name}, {header}");
        }
        let mut sim = room_with(&header, ".P.. ==== . .");
        play(&mut sim, "1 DJ, 60 -");
        assert_eq!(height(&sim) == Units::ZERO, withheld != "drop", "{header}");
    }
}
