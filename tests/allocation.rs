//! Playing costs no memory. This is a binary of its own, because it replaces the allocator.

#[path = "common/counting.rs"]
mod counting;

use counting::USAGE;
use kado::{Buttons, Level, Replay, Sim};

fn tour() -> (Level, Vec<Buttons>) {
    let replay = Replay::parse(include_str!("samples/tour.replay")).unwrap();
    (Level::parse(include_str!("samples/tour.level")).unwrap(), replay.buttons().collect())
}

#[test]
fn no_tick_after_the_first_allocates() {
    let (level, route) = tour();
    let at_first = USAGE.get();
    let mut sim = Sim::new(&level);
    sim.step(route[0]);
    let before = USAGE.get();
    route[1..].iter().for_each(|&buttons| sim.step(buttons));
    assert_eq!(USAGE.get(), before);
    assert!(sim.is_finished() && before.allocations > at_first.allocations);
}

#[test]
fn an_hour_of_play_and_dying_does_not_grow_memory() {
    const MINUTE: usize = 3600;
    let (_, route) = tour();
    // The goal is walled in, so that play never ends.
    let level = Level::parse(include_str!("samples/tour.level").replace("D.G", "D#G")).unwrap();
    let (mut sim, mut play) = (Sim::new(&level), route[..route.len() / 3].iter().cycle());
    // The first death sets up what later ones reuse.
    while sim.tally().deaths < 2 && sim.ticks().0 < 10 * MINUTE as u32 {
        sim.step(*play.next().unwrap());
    }
    let before = USAGE.get().bytes;
    play.take(60 * MINUTE).for_each(|&buttons| sim.step(buttons));
    assert_eq!(USAGE.get().bytes, before);
    assert!(sim.tally().deaths > 50 && !sim.is_finished(), "{:?}", sim.tally());
}

#[test]
fn a_dropped_simulation_gives_all_its_memory_back() {
    let (level, route) = tour();
    let play = || {
        let mut sim = Sim::new(&level);
        route[..100].iter().for_each(|&buttons| sim.step(buttons));
    };
    play();
    let before = USAGE.get().bytes;
    (0..200).for_each(|_| play());
    assert_eq!(USAGE.get().bytes, before);
}

#[test]
fn no_kind_of_thing_allocates_in_a_tick() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/levels/kinds")).unwrap();
    let route: Vec<_> = Replay::parse("kado-replay 1\n12 R\n1 RA\n14 RJ\n1 RA\n9 RU").unwrap().buttons().collect();
    for file in files.map(|entry| entry.unwrap().path()) {
        let mut sim = Sim::new(&Level::load(&file).unwrap());
        // The first death sets up what later ones reuse.
        (0..40).for_each(|_| sim.step(Buttons::RETRY));
        let before = USAGE.get();
        route.iter().cycle().take(300).for_each(|&buttons| sim.step(buttons));
        assert_eq!(USAGE.get(), before, "{file:?}");
    }
}
