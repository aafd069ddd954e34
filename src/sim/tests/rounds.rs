//! Fights in rounds: what hurts each boss, and what does not.

use super::{INVINCIBLE, happened, hold_until, play, sim, wait_for};
use crate::collision::{Aabb, Side, Units, Vector};
use crate::level::Kind;
use crate::sim::{Buttons, Happened, Health, Mode, Seen, ShotKind, Sim};

const BURR: &str = include_str!("../../../tests/levels/rounds/burr.level");
const TOCK: &str = include_str!("../../../tests/levels/rounds/tock.level");
const MURK: &str = include_str!("../../../tests/levels/rounds/murk.level");
const GALE: &str = include_str!("../../../tests/levels/rounds/gale.level");
const LUNA: &str = include_str!("../../../tests/levels/rounds/luna.level");
const CURL: &str = include_str!("../../../tests/levels/rounds/curl.level");

/// Two seconds into a round, with a hero who cannot be hurt.
fn fight(level: &str, round: u8) -> Sim {
    let mut sim = sim(&level.replace("round=1", &format!("round={round}")));
    sim.set_assists(INVINCIBLE);
    play(&mut sim, "130 -");
    sim
}

fn boss(sim: &Sim) -> Vector {
    sim.boss_in_fight().unwrap().1.centre()
}

fn hits_left(sim: &Sim) -> u32 {
    sim.boss_health().map_or(0, |health| health.left)
}

fn limbs(sim: &Sim) -> Vec<Vector> {
    let mut limbs = Vec::new();
    sim.for_each_thing(sim.tiles().bounds(), |seen, area| {
        limbs.extend(matches!(seen, Seen::Shot(ShotKind::Limb)).then_some(area.centre()));
    });
    limbs
}

#[track_caller]
fn put_hero(sim: &mut Sim, at: Vector) {
    assert!(sim.move_hero(Aabb::new(at - Vector::px(6, 6), Vector::px(12, 12))));
}

/// Starts a new spin at a point. Until the last one is over, the hero is kept in the air, out of the way.
#[track_caller]
fn spin_at(sim: &mut Sim, place: impl Fn(&Sim) -> Vector) {
    while sim.hero().player.spinning.is_running() || sim.hero().player.spin_rest.is_running() {
        put_hero(sim, Vector::px(8, 8));
        sim.step(Buttons::NONE);
    }
    let at = place(sim);
    put_hero(sim, at);
    sim.step(Buttons::ATTACK | Buttons::UP);
}

#[track_caller]
fn spin_by_boss(sim: &mut Sim, x: i32, y: i32) {
    spin_at(sim, |sim| boss(sim) + Vector::px(x, y));
}

#[track_caller]
fn step_on(sim: &mut Sim, limb: usize) {
    spin_at(sim, |sim| limbs(sim)[limb] - Vector::px(0, 12));
    assert!(sim.hero().velocity.y < Units::ZERO, "a limb is a step");
}

fn land(sim: &mut Sim) {
    put_hero(sim, Vector::px(8, 80));
    hold_until(sim, Buttons::NONE, |sim| sim.hero().grounded);
}

#[test]
fn a_plain_spin_never_hurts_a_boss_however_long_the_hero_waits() {
    for (level, round) in
        [BURR, TOCK, MURK, GALE, LUNA, CURL].into_iter().flat_map(|level| [1, 2, 3].map(|r| (level, r)))
    {
        let mut sim = fight(level, round);
        for _ in 0..30 {
            land(&mut sim);
            play(&mut sim, "7 -");
            spin_by_boss(&mut sim, 0, -15);
            assert_eq!(hits_left(&sim), 2, "round {round} of\n{level}");
        }
    }
}

#[test]
fn burr_takes_one_seed_for_each_round_with_no_landing_between() {
    for round in 1..=3 {
        for (seeds, lands, left) in [(round - 1, false, 2), (round, true, 2), (round, false, 1)] {
            let mut sim = fight(BURR, round);
            (0..seeds).for_each(|_| step_on(&mut sim, 0));
            if lands {
                land(&mut sim);
            }
            spin_by_boss(&mut sim, 0, -18);
            assert_eq!(hits_left(&sim), left, "round {round}, {seeds} seeds");
        }
    }
}

#[test]
fn only_a_bomb_at_his_back_hurts_tock_and_then_he_turns_round() {
    let hits_from = |side: Side| {
        let hits = (0..14).filter(|&wait| {
            let mut sim = fight(TOCK, 1);
            play(&mut sim, &format!("{} -", 1 + wait * 20));
            spin_at(&mut sim, |_| Vector::px(124 + 100 * side.sign(), 106));
            play(&mut sim, "140 -");
            let has_turned = sim.boss_in_fight().unwrap().0.facing == Side::Right;
            assert_eq!(has_turned, hits_left(&sim) == 1);
            has_turned
        });
        hits.count()
    };
    assert!((3..12).contains(&hits_from(Side::Right)), "it takes timing: {}", hits_from(Side::Right));
    assert!(hits_from(Side::Left) < hits_from(Side::Right));
}

#[test]
fn murk_leaps_at_his_lure_and_then_is_soft_below_but_not_above() {
    for (y, left) in [(-15, 2), (10, 1)] {
        let mut sim = fight(MURK, 1);
        step_on(&mut sim, 0);
        put_hero(&mut sim, Vector::px(8, 8));
        play(&mut sim, "45 -");
        spin_by_boss(&mut sim, 16, y);
        assert_eq!(hits_left(&sim), left);
    }
}

#[test]
fn a_hero_who_is_flung_into_murk_hurts_him() {
    let mut sim = fight(&MURK.replace("---\n.", "glyph p: puffer\n---\n.").replace("a~~~~~~~", "a~~~~~~p"), 3);
    let by_puffer = Vector::px(162, 114);
    let has_come = (0..900).any(|_| {
        put_hero(&mut sim, by_puffer);
        sim.step(Buttons::NONE);
        (boss(&sim) - by_puffer).length_squared() < Units::px(44).squared()
    });
    assert!(has_come && hits_left(&sim) == 2);
    play(&mut sim, "1 A, 30 -");
    assert_eq!(hits_left(&sim), 1);
}

#[test]
fn gale_dodges_a_hero_from_the_ground_and_goes_higher_when_hit() {
    let mut sim = fight(GALE, 1);
    let first = boss(&sim);
    spin_by_boss(&mut sim, 0, 20);
    land(&mut sim);
    hold_until(&mut sim, Buttons::NONE, |sim| sim.boss_in_fight().unwrap().0.mode == Mode::Idle);
    assert_eq!((hits_left(&sim), boss(&sim) - first), (2, Vector::px(-192, 0)));
    step_on(&mut sim, 1);
    spin_by_boss(&mut sim, 0, 20);
    put_hero(&mut sim, Vector::px(124, 8));
    play(&mut sim, "90 -");
    assert_eq!((hits_left(&sim), boss(&sim) - first), (1, Vector::px(0, -48)));
}

#[test]
fn luna_misses_her_star_after_one_return_for_each_round() {
    for round in 1..=3 {
        let mut sim = fight(LUNA, round);
        for _ in 0..round {
            assert_eq!(hits_left(&sim), 2);
            play(&mut sim, "30 -");
            step_on(&mut sim, 0);
            play(&mut sim, "30 -");
        }
        assert_eq!(hits_left(&sim), 1, "round {round}");
    }
}

#[test]
fn the_curl_takes_each_of_its_three_limbs_and_not_one_of_them_three_times() {
    for (steps, left) in [([0, 0, 0], 2), ([0, 1, 1], 2), ([0, 2, 1], 1)] {
        let mut sim = fight(CURL, 1);
        steps.into_iter().for_each(|limb| step_on(&mut sim, limb));
        spin_by_boss(&mut sim, 0, 18);
        assert_eq!(hits_left(&sim), left, "{steps:?}");
    }
}

#[test]
fn a_boss_has_a_line_for_its_entrance_each_hit_and_its_defeat() {
    let (mut sim, line) = (fight(BURR, 1), |sim: &Sim| {
        sim.boss_line(sim.boss_remark()?, |boss| boss.text("")).map(|line| line.0.to_owned())
    });
    assert_eq!(line(&sim).as_deref(), Some("Hello."));
    for words in ["Ow.", "Goodbye."] {
        step_on(&mut sim, 0);
        spin_by_boss(&mut sim, 0, -18);
        assert_eq!(line(&sim).as_deref(), Some(words));
        land(&mut sim);
        play(&mut sim, "170 -");
        assert_eq!(line(&sim), None);
    }
    assert_eq!(sim.tally().keys, 1);
}

#[test]
fn the_bar_counts_every_round_and_a_death_heals_only_the_one_being_fought() {
    let level = BURR
        .replace("---\n", "glyph b: burr round=2 hits=3\n---\n")
        .replace("..G.", &format!("..G{}b..", ".".repeat(20)));
    let mut sim = fight(&level, 1);
    for (hits, after_death) in [(1, 5), (2, 3)] {
        for _ in 0..hits {
            step_on(&mut sim, 0);
            spin_by_boss(&mut sim, 0, -18);
            assert!(happened(&sim, Happened::BossHit) || happened(&sim, Happened::Defeated(Kind::Burr)));
            land(&mut sim);
            play(&mut sim, "80 -");
        }
        assert_eq!(hits_left(&sim), 5 - hits);
        play(&mut sim, "1 Q");
        wait_for(&mut sim, Happened::Respawned);
        play(&mut sim, "130 -");
        assert_eq!(sim.boss_health(), Some(Health { kind: Kind::Burr, left: after_death, full: 5 }));
    }
}
