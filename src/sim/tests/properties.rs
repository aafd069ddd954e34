//! What holds for any play in any level.

use std::collections::HashSet;

use bevy_ecs::prelude::*;

use super::sim;
use crate::Replay;
use crate::base::digest::{Digest, stable_hash};
use crate::base::embedded::LEVELS;
use crate::collision::{Aabb, Terrain};
use crate::level::Level;
use crate::sim::components::{Enemy, Hitbox, Motion, Serial};
use crate::sim::{Assists, Buttons, Mode, Sim};
use crate::testing::{ALL_TERRAIN, Dice, TOUR};

/// A crowded level, every fourth of which is long enough for parts of it to sleep.
fn random_level(seed: u64) -> (String, Vec<Buttons>) {
    let mut dice = Dice::new(seed);
    (dice.level(if seed.is_multiple_of(4) { 110 } else { 32 }, 16, ALL_TERRAIN), dice.play().take(900).collect())
}

/// The same with every kind of thing, under either rules, and now and then a retry.
fn random_level_of_things(seed: u64) -> (String, Vec<Buttons>) {
    let mut dice = Dice::new(seed);
    let level = dice.level_of_things(if seed.is_multiple_of(4) { 110 } else { 32 }, 16, "###=/\\^%BK*CS@");
    let retry = |(tick, buttons)| if tick % 400 == 399 { Buttons::RETRY } else { buttons };
    (level, dice.play().take(900).enumerate().map(retry).collect())
}

fn hashes(sim: &mut Sim, play: &[Buttons]) -> Vec<Digest> {
    let hashes = play.iter().map(|&buttons| {
        sim.step(buttons);
        sim.hash()
    });
    hashes.collect()
}

/// Asserts that every living actor is free of tiles and moving walls, or else crushed.
#[track_caller]
fn assert_nobody_is_in_a_wall(sim: &Sim, name: &dyn std::fmt::Debug) {
    let is_free = |hitbox: Aabb| {
        let mut is_free = Terrain::new(sim.tiles(), &[]).is_free(hitbox);
        sim.for_each_thing(hitbox, |thing, _| is_free &= !super::is_moving_wall(thing));
        is_free
    };
    let hero = sim.hero();
    // Reaching the goal wins a tie with being crushed.
    assert!(hero.hp == 0 || sim.is_finished() || is_free(hero.hitbox), "{name:?}, {:?}: {hero:?}", sim.ticks());
    for &entity in &sim.index().enemies.entities {
        let (enemy, motion, hitbox) = sim.world.entity(entity).components::<(&Enemy, &Motion, &Hitbox)>();
        let is_gone = enemy.mode == Mode::Defeated || enemy.pose(motion.velocity).is_none() || motion.crushed;
        assert!(is_gone || is_free(hitbox.0), "{name:?}, {:?}: {enemy:?} at {hitbox:?}", sim.ticks());
    }
}

#[test]
fn everyone_is_free_or_crushed_after_every_tick() {
    for seed in 0..700 {
        let (level, play) = if seed < 300 { random_level(seed) } else { random_level_of_things(seed) };
        let mut sim = sim(&level);
        sim.set_assists(Assists { invincible: seed % 3 == 0, endless_dashes: seed % 5 == 0 });
        for buttons in play {
            sim.step(buttons);
            assert_nobody_is_in_a_wall(&sim, &format_args!("seed {seed}:\n{level}"));
            let speed = sim.hero().velocity;
            assert!(speed.x.abs().max(speed.y.abs()) <= crate::collision::Units::px(16), "{speed:?} in\n{level}");
        }
    }
}

#[test]
fn a_bomb_that_is_knocked_as_a_wall_crushes_it_is_still_crushed() {
    let (level, play) = random_level_of_things(863);
    let (mut sim, mut was_both) = (sim(&level), false);
    for buttons in play {
        sim.step(buttons);
        assert_nobody_is_in_a_wall(&sim, &level);
        was_both |= sim.index().enemies.entities.iter().any(|&entity| {
            let (enemy, motion) = sim.world.entity(entity).components::<(&Enemy, &Motion)>();
            enemy.kind == crate::level::Kind::Bomb && enemy.mode == Mode::Attacking && motion.crushed
        });
    }
    assert!(was_both, "this seed no longer makes that happen");
}

#[test]
fn restoring_at_any_tick_and_playing_on_gives_the_hashes_of_the_unbroken_run() {
    let mut kinds_seen = HashSet::new();
    let tour = Replay::parse(include_str!("../../../tests/samples/tour.replay")).unwrap().buttons().collect();
    for (level, play) in
        (0..40).map(random_level).chain((0..60).map(random_level_of_things)).chain([(TOUR.to_owned(), tour)])
    {
        let (mut unbroken, mut other) = (sim(&level), sim(&level));
        let (mut saves, mut expected) = (Vec::new(), Vec::new());
        for &buttons in &play {
            saves.push(unbroken.save());
            unbroken.step(buttons);
            expected.push(unbroken.hash());
            kinds_seen.extend(unbroken.happenings().iter().map(|happening| std::mem::discriminant(&happening.what)));
        }
        // The stride is a prime, so this visits each tick once, each time from a distant state.
        for tick in (0..play.len()).map(|turn| turn * 7919 % play.len()) {
            let end = (tick + 3).min(play.len());
            other.restore(&saves[tick]);
            assert_eq!(hashes(&mut other, &play[tick..end]), expected[tick..end], "tick {tick} of\n{level}");
        }
        for (tick, sim) in [(play.len() / 3, &mut unbroken), (play.len() / 2, &mut sim(&level))] {
            sim.restore(&saves[tick]);
            assert!(hashes(sim, &play[tick..]) == expected[tick..], "from tick {tick} of\n{level}");
        }
    }
    assert_eq!(kinds_seen.len(), 27, "these runs should make every kind of thing happen");
}

#[test]
#[should_panic(expected = "another level")]
fn a_snapshot_of_another_level_is_refused() {
    sim(&random_level(1).0).restore(&sim(&random_level(2).0).save());
}

#[test]
fn the_order_in_which_queries_yield_entities_makes_no_difference() {
    #[derive(Component)]
    struct Aside;
    let order = |sim: &mut Sim| sim.world.query_filtered::<Entity, With<Serial>>().iter(&sim.world).collect::<Vec<_>>();
    for seed in 0..40 {
        let (level, play) = random_level(seed);
        let (mut shuffled, mut dice) = (sim(&level), Dice::new(seed));
        let before = order(&mut shuffled);
        for _ in 0..before.len() {
            // Leaving its table and coming back puts an entity last.
            shuffled.world.entity_mut(dice.pick(&before)).insert(Aside).remove::<Aside>();
        }
        assert_ne!(order(&mut shuffled), before);
        assert!(hashes(&mut shuffled, &play) == hashes(&mut sim(&level), &play), "seed {seed}");
    }
}

/// With `--nocapture` it prints a hash, which must be the same in debug and release builds.
#[test]
fn a_million_random_ticks_in_the_shipped_levels_leave_nobody_inside_a_wall() {
    const BURST: usize = 1000;
    let mut files: Vec<_> =
        LEVELS.files().filter(|file| crate::platform::files::extension(file.path()) == "level").collect();
    files.sort_by_key(|file| file.path());
    assert!(!files.is_empty());
    let (bursts, mut combined) = ((1_000_000 / BURST).div_ceil(files.len()), 0);
    for (seed, file) in (0..).zip(&files) {
        // Random play seldom gets far, so each burst starts further along the level's own replay.
        let replay = LEVELS.get_file(file.path().with_extension("all.replay")).expect("each level has one");
        let route: Vec<_> = Replay::parse(replay.contents()).unwrap().buttons().collect();
        let level = Level::parse(file.contents()).unwrap();
        let (mut guide, mut sim, mut play) = (Sim::new(&level), Sim::new(&level), Dice::new(seed).play());
        for burst in 0..bursts {
            let start = guide.save();
            sim.restore(&start);
            for buttons in play.by_ref().take(BURST) {
                sim.step(buttons);
                assert_nobody_is_in_a_wall(&sim, &(file.path(), burst));
                if sim.is_finished() {
                    sim.restore(&start);
                }
            }
            combined = stable_hash((combined, sim.hash()));
            let stretch = &route[route.len() * burst / bursts..route.len() * (burst + 1) / bursts];
            stretch.iter().for_each(|&buttons| guide.step(buttons));
        }
    }
    println!("hash of {} random ticks: {}", bursts * BURST * files.len(), Digest(combined));
}
