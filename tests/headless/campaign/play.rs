//! What the levels' own replays do, and what no fixed loop of buttons does.

use std::collections::HashSet;

use kado::{Buttons, Sim};

use super::{Stage, assert_none, stages};
use crate::common::Folder;

const SECOND: u32 = 60;

#[test]
fn each_replay_finishes_unaided_without_dying_and_one_takes_everything() {
    let folder = Folder::new();
    assert_none(&stages(), |stage| {
        let mut extensions =
            ["replay", "all.replay"].into_iter().chain(stage.has_secret_exit().then_some("secret.replay"));
        extensions.find_map(|extension| {
            let replay = stage.path.with_extension(extension);
            let run = folder.kado(&["replay", stage.path.to_str().unwrap(), replay.to_str().unwrap()]);
            if run.status != 0 || !run.stderr.is_empty() {
                return Some(run.stderr);
            }
            let end = run.json();
            let has_all = end["coins"] == end["coins_total"] && end["gems"] == end["gems_total"];
            let is_unaided = !std::fs::read_to_string(&replay).unwrap().contains("assists:");
            let is_clean = end["outcome"] == "finished" && end["deaths"] == 0 && is_unaided;
            (!is_clean || (extension == "all.replay" && !has_all)).then(|| format!("{extension}: {end}"))
        })
    });
}

#[test]
fn flawless_play_with_everything_takes_35_minutes() {
    let ticks = |stage: &Stage| Some(stage.replay("all.replay")?.play(&stage.level()).ok()?.ticks().0);
    let seconds = stages().iter().filter_map(ticks).sum::<u32>() / SECOND;
    assert!(seconds >= 35 * 60, "{seconds} s");
}

#[test]
fn each_par_can_be_beaten() {
    assert_none(&stages(), |stage| {
        let ticks = stage.replay("replay")?.buttons().count() as f64;
        let par: f64 = stage.value("par").parse().unwrap_or_default();
        (ticks > par * f64::from(SECOND)).then(|| format!("its replay takes {ticks} ticks, and its par is {par} s"))
    });
}

fn retry(sim: &mut Sim) {
    sim.step(Buttons::RETRY);
    while sim.hero().hp == 0 {
        sim.step(Buttons::NONE);
    }
}

/// The place that a death would now send the hero back to.
fn respawn_of(sim: &mut Sim) -> impl PartialEq + use<> {
    let now = sim.save();
    retry(sim);
    let place = sim.hero().hitbox.min;
    sim.restore(&now);
    place
}

/// The most of a level's replay that one death can undo, to within a few ticks.
fn longest_stretch(stage: &Stage) -> Option<u32> {
    const TICKS_BETWEEN_LOOKS: u32 = 10;
    let mut sim = Sim::new(&stage.level());
    let (mut respawn, mut since, mut longest) = (respawn_of(&mut sim), 0, 0);
    for (tick, buttons) in (1..).zip(stage.replay("replay")?.buttons()) {
        sim.step(buttons);
        longest = longest.max(tick - since);
        if sim.is_finished() {
            break;
        }
        if tick % TICKS_BETWEEN_LOOKS == 0 {
            let now = respawn_of(&mut sim);
            if now != respawn {
                (respawn, since) = (now, tick);
            }
        }
    }
    Some(longest)
}

#[test]
fn no_stretch_between_checkpoints_on_the_main_road_takes_more_than_25_seconds() {
    assert_none(stages().iter().filter(|stage| stage.is_on_the_main_road()), |stage| {
        longest_stretch(stage).filter(|&ticks| ticks > 25 * SECOND).map(|ticks| format!("{ticks} ticks"))
    });
}

/// Each period is in ticks, and 0 is never.
#[derive(Clone, Copy, Debug)]
struct Loop {
    side: Buttons,
    /// Its period, and how long it is held.
    jump: (u32, u32),
    spin: u32,
    dash: u32,
}

impl Loop {
    fn all(side: Buttons) -> impl Iterator<Item = Self> {
        let jumps = [(0, 0), (12, 6), (20, 10), (30, 15), (30, 28), (40, 20), (45, 30), (60, 30)];
        let rhythms = jumps.into_iter().flat_map(|jump| [0, 10, 21, 30].map(|spin| (jump, spin)));
        let rhythms = rhythms.flat_map(|(jump, spin)| [0, 20, 45, 60].map(|dash| (jump, spin, dash)));
        rhythms.map(move |(jump, spin, dash)| Self { side, jump, spin, dash })
    }

    fn buttons(self, tick: u32) -> Buttons {
        let beat = |tick: u32, period, held, button| {
            if tick.checked_rem(period).is_some_and(|phase| phase < held) { button } else { Buttons::NONE }
        };
        self.side
            | beat(tick, self.jump.0, self.jump.1, Buttons::JUMP)
            | beat(tick, self.spin, 2, Buttons::ATTACK)
            | beat(tick + self.dash / 2, self.dash, 2, Buttons::DASH)
    }

    /// Dying is allowed. Twenty seconds without coming to a new part of the level end the try.
    fn achieves(self, sim: &mut Sim, aim: impl Fn(&Sim) -> bool) -> bool {
        let (mut seen, mut last_news) = (HashSet::new(), 0);
        for tick in 0.. {
            sim.step(self.buttons(tick));
            if tick % 8 == 0 {
                let corner = sim.hero().hitbox.min;
                if seen.insert((corner.x.pixel() / 32, corner.y.pixel() / 32)) {
                    last_news = tick;
                }
            }
            if aim(sim) || tick - last_news > 20 * SECOND {
                break;
            }
        }
        aim(sim)
    }
}

#[test]
fn no_level_falls_to_a_fixed_loop_of_buttons_towards_its_goal() {
    assert_none(&stages(), |stage| {
        let mut sim = Sim::new(&stage.level());
        let start = sim.save();
        let column = |glyph| stage.rows().iter().find_map(|row| row.find(glyph));
        let side =
            if column('G').is_some_and(|goal| Some(goal) < column('P')) { Buttons::LEFT } else { Buttons::RIGHT };
        let winner = Loop::all(side).find(|rhythm| {
            sim.restore(&start);
            rhythm.achieves(&mut sim, Sim::is_finished)
        });
        winner.map(|rhythm| format!("{rhythm:?}"))
    });
}

/// Each round gives a key.
fn rounds_won(sim: &Sim) -> u32 {
    sim.tally().keys + sim.tally().doors
}

/// A loop seldom gets as far as a boss, so each round is tried from its own checkpoint.
#[test]
fn no_round_of_a_boss_falls_to_a_fixed_loop_of_buttons() {
    assert_none(stages().iter().filter(|stage| stage.is_boss()), |stage| {
        let (level, replay) = (stage.level(), stage.replay("replay")?);
        let mut sim = Sim::new(&level);
        let wins = replay.buttons().enumerate().filter_map(|(tick, buttons)| {
            let won = rounds_won(&sim);
            sim.step(buttons);
            (rounds_won(&sim) > won).then_some(tick)
        });
        let wins: Vec<_> = wins.collect();
        assert!(wins.len() >= 3, "{} has {} rounds", stage.name, wins.len());
        let falls = (1..).zip(wins).filter_map(|(round, win)| {
            let mut sim = Sim::new(&level);
            replay.buttons().take(win - 2 * SECOND as usize).for_each(|buttons| sim.step(buttons));
            retry(&mut sim);
            let start = sim.save();
            let winner = [Buttons::LEFT, Buttons::RIGHT].into_iter().flat_map(Loop::all).find(|rhythm| {
                sim.restore(&start);
                rhythm.achieves(&mut sim, |sim| rounds_won(sim) == round)
            });
            winner.map(|rhythm| format!("round {round}: {rhythm:?}"))
        });
        Some(falls.collect::<Vec<_>>().join("; ")).filter(|falls| !falls.is_empty())
    });
}
