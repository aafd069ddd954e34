//! How costs grow with the size of a level or of a crowd, as ratios within one run.

#[path = "../tests/common/counting.rs"]
mod counting;
#[path = "common/crowd.rs"]
mod crowd;
#[path = "common/timing.rs"]
mod timing;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use counting::{USAGE, Usage};
use crowd::Crowd;
use kado::collision::{BodyId, BroadPhase, Footing, Terrain, Units};
use kado::{Buttons, Level, Sim};
use timing::{in_turns, time, within};

/// One screen with some of everything, above a corridor where nothing can hurt.
const STRETCH: [&str; 12] = [
    "........................................",
    ".....O.O.O.......F.........@......*.....",
    "........................................",
    "....=====.....MMM+++++++.......%%%......",
    "........................................",
    "........./##34..........BB..............",
    "#..W..A./######\\..J..T..BB.^^.S..R..W..#",
    "########################################",
    "........................................",
    "........................................",
    ".....O.....C.......O.........O..........",
    "########################################",
];

/// So many screens in a row, stacked `storeys` high, with the start in the middle.
fn level(screens: usize, storeys: usize) -> String {
    let mut rows: Vec<_> =
        STRETCH.iter().cycle().take(STRETCH.len() * storeys).map(|row| row.repeat(screens)).collect();
    let middle = screens / 2 * 40;
    rows[10].replace_range(middle..=middle, "P");
    rows[10].replace_range(0..1, "G");
    rows.join("\n")
}

fn ratio(times: &[Duration]) -> f64 {
    times[1].div_duration_f64(times[0])
}

fn ticks() -> bool {
    const TICKS: u32 = 48_000;
    let mut sims = [10, 100].map(|screens| Sim::new(&Level::parse(level(screens, 1)).unwrap()));
    let times = in_turns(15, 2, |which| {
        time(|| {
            (0..TICKS)
                .for_each(|tick| sims[which].step(if tick / 240 % 2 == 0 { Buttons::RIGHT } else { Buttons::LEFT }))
        })
    });
    assert!(sims.iter().all(|sim| !sim.is_finished() && sim.tally().coins > 0));
    println!(
        "A tick: {:?} in 10 screens with 70 enemies, and {:?} in 100 with 700",
        times[0] / TICKS,
        times[1] / TICKS
    );
    within("  ratio", ratio(&times), 1.5)
}

fn bodies() -> bool {
    // 810² is ten times 256².
    let crowds = [(256, 1000), (810, 10_000)].map(|(side, bodies)| Crowd::new(side, bodies, Units::px(2)));
    let mut hits = [0, 0];
    let times = in_turns(15, 2, |which| {
        let crowd = &crowds[which];
        let (terrain, mut bodies) = (Terrain::new(&crowd.tiles, &[]), crowd.bodies.clone());
        let mut grid = BroadPhase::new(crowd.tiles.bounds().size, Units::px(32));
        hits[which] = 0;
        time(|| {
            for velocities in crowd.ticks() {
                for (id, (body, &velocity)) in (0..).zip(bodies.iter_mut().zip(velocities)) {
                    *body = terrain.slide(*body, velocity, Footing::Free).hitbox;
                    grid.place(BodyId(id), *body);
                }
                grid.for_each_pair(|a, b| hits[which] += usize::from(bodies[a.index()].overlaps(bodies[b.index()])));
            }
        })
    });
    let [few, many] = [0, 1].map(|which| (times[which] / Crowd::TICKS as u32, hits[which] / Crowd::TICKS));
    println!("Moving and pairing, as (time, hits) a tick: {few:?} for 1,000 bodies, and {many:?} for 10,000");
    within("  ratio", ratio(&times), 12.0)
}

fn loading() -> bool {
    let texts = [level(10, 20), level(100, 20)];
    let mut peaks = [0.0; 2];
    let times = in_turns(15, 2, |which| {
        USAGE.set(Usage { allocations: 0, bytes: 0, most_bytes: 0 });
        let mut sim = None;
        let time = time(|| sim = Some(black_box(Sim::new(&Level::parse(&texts[which]).unwrap()))));
        peaks[which] = USAGE.get().most_bytes as f64 / 1e6;
        time
    });
    println!(
        "Loading: {:?} and {:.1} MB for 400×240 tiles, and {:?} and {:.1} MB for 4000×240",
        times[0], peaks[0], times[1], peaks[1]
    );
    within("  ratio of time", ratio(&times), 12.0) & within("  ratio of memory", peaks[1] / peaks[0], 12.0)
}

fn main() -> ExitCode {
    if ticks() & bodies() & loading() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
