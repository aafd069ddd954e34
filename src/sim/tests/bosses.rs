//! The three bosses: their signals, openings and phases.

use super::{INVINCIBLE, count, die, happened, hold_until, place_by_enemy, place_hero, play, room, wait_for};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::{Assists, Buttons, Happened, Mode, Sim};

fn arenas() -> [Sim; 3] {
    [('U', 0), ('Y', 9), ('L', 9)].map(|(glyph, height)| {
        let sky = ". ".repeat(height);
        let rows = format!("....................{glyph} {sky} ....P..................................^");
        let mut sim = room(&rows);
        sim.set_assists(INVINCIBLE);
        sim
    })
}

/// Watches until the boss opens, and returns what it did and when.
fn watch_round(sim: &mut Sim) -> Vec<(Happened, Ticks)> {
    let mut seen = Vec::new();
    while sim.enemy(0).0.mode != Mode::Stunned {
        let before = sim.enemy(0).0;
        sim.step(Buttons::NONE);
        if sim.enemy(0).0.mode == Mode::Attacking && before.mode != Mode::Attacking {
            assert!(before.mode == Mode::Warning && before.age >= Ticks(30), "{before:?}");
        }
        let acts = [Happened::Warned, Happened::Fired, Happened::Thudded];
        seen.extend(acts.into_iter().filter(|&what| happened(sim, what)).map(|what| (what, sim.ticks())));
        assert!(sim.ticks() < Ticks(20_000), "{before:?} never opens");
    }
    seen
}

/// Spins on top of the boss, and goes back to the side of the arena.
fn strike(sim: &mut Sim) {
    let start = sim.level().layout().start;
    place_by_enemy(sim, Vector::px(0, -4));
    play(sim, "1 A");
    assert!(sim.move_hero(start));
    play(sim, "20 -");
}

#[test]
fn a_boss_waits_until_the_hero_is_within_21_tiles() {
    let mut sim = room(".P........................U...");
    play(&mut sim, "200 -");
    assert_eq!(sim.enemy(0).0.mode, Mode::Waiting);
    let in_sight = sim.enemy(0).1.centre().x - Units::tiles(21) - Units::px(6);
    place_hero(&mut sim, in_sight);
    play(&mut sim, "1 -");
    assert_eq!(sim.enemy(0).0.mode, Mode::Idle);
}

#[test]
fn a_boss_takes_one_hit_each_time_that_it_opens_and_gives_a_key_at_the_sixth() {
    for mut sim in arenas() {
        for hp in (1..=6).rev() {
            strike(&mut sim);
            assert_eq!((sim.enemy(0).0.hp, sim.tally().keys), (hp, 0));
            watch_round(&mut sim);
            strike(&mut sim);
        }
        assert_eq!((sim.enemy(0).0.mode, sim.tally().keys, sim.tally().defeated), (Mode::Defeated, 1, 1));
    }
}

#[test]
fn a_boss_changes_its_pattern_after_three_hits_and_signals_every_attack_of_both() {
    for mut sim in arenas() {
        let kind = sim.enemy(0).0.kind;
        let patterns = [(); 6].map(|()| {
            let (round, mut warned) = (watch_round(&mut sim), None);
            for &(what, tick) in &round {
                if what == Happened::Warned {
                    warned = Some(tick);
                } else {
                    assert!(warned.take().is_some_and(|warned| tick - warned >= Ticks(24)), "{kind:?}: {round:?}");
                }
            }
            strike(&mut sim);
            round.into_iter().map(|(what, _)| what).collect::<Vec<_>>()
        });
        let (calm, angry) = patterns.split_at(3);
        assert!(
            calm.iter().all(|round| *round == calm[0]) && angry.iter().all(|round| *round == angry[0]),
            "{patterns:?}"
        );
        assert!(angry[0].len() > calm[0].len(), "{kind:?}: {patterns:?}");
    }
}

#[test]
fn a_spin_bounces_off_a_boss_but_not_while_the_hero_is_blinking_from_a_hit() {
    for (is_hurt, bounces) in [(false, 1), (true, 0)] {
        let mut sim = room(".P........U...");
        if is_hurt {
            place_by_enemy(&mut sim, Vector::ZERO);
            wait_for(&mut sim, Happened::Hurt);
        }
        place_by_enemy(&mut sim, Vector::px(0, -24));
        assert_eq!(count(&mut sim, "5 A", Happened::Bounced), bounces);
    }
}

#[test]
fn death_heals_a_boss_but_does_not_bring_back_a_defeated_one() {
    for (hits, hp, keys) in [(4, 6, 0), (6, 0, 1)] {
        let [mut sim, ..] = arenas();
        for _ in 0..hits {
            watch_round(&mut sim);
            strike(&mut sim);
        }
        hold_until(&mut sim, Buttons::NONE, |sim| sim.hero().grounded);
        sim.set_assists(Assists::default());
        die(&mut sim, Buttons::RIGHT);
        assert_eq!((sim.enemy(0).0.hp, sim.tally().keys), (hp, keys));
    }
}
