//! Times a tick in the released campaign, and the reading of a huge level, in this build and in another.
//!
//! ```sh
//! cargo bench --no-default-features --bench ticks -- path/to/kado
//! ```

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "common/timing.rs"]
mod timing;

use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use common::{Folder, KADO, Run, levels_in};
use kado::Replay;
use timing::{in_turns, median, time, within};

const ROUNDS: usize = 5;
const TICKS: usize = 120_000;

/// Half of a recorded run, which leads into the thick of the level, and then seeded play.
fn long_run(recorded: &Replay) -> String {
    const HELD: [&str; 8] = ["R", "L", "RJ", "LJ", "RA", "LA", "RX", "LX"];
    let half = recorded.buttons().take(recorded.buttons().count() / 2).map(|buttons| format!("1 {buttons}\n"));
    let dice =
        std::iter::successors(Some(1_u32), |state| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)));
    let play = dice.take(TICKS / 20).map(|state| format!("20 {}\n", HELD[(state >> 29) as usize]));
    ["kado-replay 1\n".to_owned()].into_iter().chain(half).chain(play).collect()
}

/// Without the time that it takes to start and to read the level.
fn a_million_ticks(folder: &Folder, binary: &Path, level: &str) -> Duration {
    let mut ticks = 0;
    let [idle, busy] = ["empty.replay", "long.replay"].map(|replay| {
        let mut command = folder.program(binary);
        time(|| ticks = Run::of(command.args(["replay", level, replay])).exits(0).json()["ticks"].as_u64().unwrap())
    });
    busy.saturating_sub(idle).mul_f64(1e6 / ticks as f64)
}

fn ticks(folder: &Folder, other: &Path) -> bool {
    let rivals = [(other, "1.level"), (Path::new(KADO), "1.level"), (Path::new(KADO), "2.level")];
    folder.write("empty.replay", "kado-replay 1\n1 -\n");
    let measure = |level: &Path| {
        let text = fs::read_to_string(level).unwrap();
        folder.write("2.level", format!("rules: 2\n{text}"));
        folder.write("1.level", text);
        folder.write("long.replay", long_run(&Replay::load(level.with_extension("replay")).unwrap()));
        in_turns(ROUNDS, rivals.len(), |rival| a_million_ticks(folder, rivals[rival].0, rivals[rival].1))
    };
    let times: Vec<_> = levels_in("tests/samples/rules-1/campaign").iter().map(|level| measure(level)).collect();
    let micros = [0, 1, 2].map(|rival| median(times.iter().map(|level| level[rival].as_secs_f64()).collect()));
    println!("Microseconds a tick in the other build, and here under rules 1 and 2: {micros:.2?}");
    let ratio = |rival: usize| median(times.iter().map(|level| level[rival].div_duration_f64(level[0])).collect());
    within("A tick under rules 1, against the other build", ratio(1), 1.1)
        & within("A tick under rules 2, against the other build", ratio(2), 1.25)
}

fn reading(folder: &Folder, other: &Path) {
    let row =
        |row: usize| (0..2048).map(move |column| if (column / 5 + row / 4).is_multiple_of(3) { '#' } else { '.' });
    let terrain: String = (0..2044).flat_map(|index| row(index).chain(['\n'])).collect();
    folder.write("huge.level", format!(".\n.\n.P..G\n#####\n{terrain}"));
    let times = in_turns(ROUNDS, 2, |rival| {
        time(|| drop(Run::of(folder.program([other, Path::new(KADO)][rival]).args(["check", "huge.level"])).exits(0)))
    });
    println!("Checking 2048×2048 tiles, in the other build and here: {times:.2?}");
}

fn main() -> ExitCode {
    let Some(other) = std::env::args_os().skip(1).find(|argument| argument != "--bench") else {
        println!("Give the path of another kado to compare with.");
        return ExitCode::SUCCESS;
    };
    let (folder, other) = (Folder::new(), fs::canonicalize(other).expect("the path of another kado"));
    reading(&folder, &other);
    if ticks(&folder, &other) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
