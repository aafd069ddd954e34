//! Brings the hero of a resumed run to a stand at the flag, which may have been touched in mid-air.
//! It does so with buttons, so that the run's recording is still a true replay.

use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::{Buttons, Sim};

const MOST_TICKS: usize = 150;
const NEAR: Units = Vector::px(4, 0).x;
/// A hero who has just come back is still hidden by the wipe.
const SETTLING_TIME: Ticks = Ticks(12);

/// Steers back to the flag. Only if that fails is it a retry, which counts as a death.
pub(super) fn way_to_stand(sim: &mut Sim) -> Vec<Buttons> {
    let (hp, deaths) = (sim.hero().hp, sim.tally().deaths);
    let is_back = |sim: &Sim| sim.tally().deaths > deaths && sim.life() >= SETTLING_TIME && sim.hero().hp > 0;
    // Its first tick lets go of the button, which may have been held.
    let retry = |_: &Sim, tick| if tick == 1 { Buttons::RETRY } else { Buttons::NONE };
    let retried = rehearse(sim, retry, |sim| is_back(sim) && sim.hero().grounded);
    let flag = retried.as_ref().map_or(sim.hero().player.respawn, |&(_, place)| place);

    let steer = |sim: &Sim, _| match flag.x - sim.hero().hitbox.min.x {
        gap if gap > NEAR => Buttons::RIGHT,
        gap if gap < -NEAR => Buttons::LEFT,
        _ => Buttons::NONE,
    };
    let stands_unhurt = |sim: &Sim| {
        let (hero, gap) = (sim.hero(), flag - sim.hero().hitbox.min);
        let is_still = hero.grounded && hero.velocity.x == Units(0) && sim.life() >= SETTLING_TIME;
        is_still && gap.x.abs().max(gap.y.abs()) <= NEAR && hero.hp >= hp.max(1) && sim.tally().deaths == deaths
    };
    rehearse(sim, steer, stands_unhurt).or(retried).map(|(way, _)| way).unwrap_or_default()
}

/// Plays until `is_done`, and takes it all back. Returns the buttons, and where they left the hero.
fn rehearse(
    sim: &mut Sim,
    choose: impl Fn(&Sim, usize) -> Buttons,
    is_done: impl Fn(&Sim) -> bool,
) -> Option<(Vec<Buttons>, Vector)> {
    let (before, mut way) = (sim.save(), Vec::new());
    while way.len() < MOST_TICKS && !is_done(sim) {
        let buttons = choose(sim, way.len());
        sim.step(buttons);
        way.push(buttons);
    }
    let result = (is_done(sim) && !sim.is_finished()).then(|| (way, sim.hero().hitbox.min));
    sim.restore(&before);
    result
}

#[cfg(test)]
mod tests {
    use crate::base::embedded::LEVELS;
    use crate::picture::Art;
    use crate::shell::play::run::Run;
    use crate::sim::{Assists, Happened, Sim};
    use crate::store::Resume;
    use crate::{Level, Replay};

    use super::*;

    /// Resumes at each checkpoint that a replay reaches, and returns the deaths that each cost.
    fn resume_along(level: &Level, replay: &Replay) -> Vec<u32> {
        let (mut sim, mut so_far, mut costs) = (Sim::new(level), Replay::new(level, Assists::default()), Vec::new());
        for buttons in replay.buttons() {
            sim.step(buttons);
            so_far.push(Ticks(1), buttons);
            if sim.happenings().iter().any(|happening| happening.what == Happened::Checkpoint) {
                let resume = Resume { assisted: false, inputs: vec![so_far.to_string()] };
                let run = Run::resumed(level, Art::built_in().clone(), &resume).unwrap();
                let (hero, flag) = (run.sim().hero(), sim.hero().player.respawn);
                let name = &level.header().name;
                assert!(hero.grounded && hero.velocity.x == Units(0), "{name:?}: {hero:?}");
                assert!((hero.hitbox.min.x - flag.x).abs() <= NEAR, "{name:?}: {hero:?}");
                assert_eq!(run.replay().unwrap().play(level).unwrap().hash(), run.sim().hash());
                assert_eq!(run.resume_point(), Some(resume));
                costs.push(run.sim().tally().deaths - sim.tally().deaths);
            }
        }
        costs
    }

    #[test]
    fn every_flag_of_the_campaign_is_resumed_standing_with_a_true_replay() {
        let files = LEVELS.files().filter(|file| file.path().extension().is_some_and(|end| end == "level"));
        let mut costs = Vec::new();
        for file in files {
            let replay = LEVELS.get_file(file.path().with_extension("replay")).unwrap().contents();
            costs.extend(resume_along(&Level::parse(file.contents()).unwrap(), &Replay::parse(replay).unwrap()));
        }
        assert!(costs.len() > 10 && costs.iter().sum::<u32>() as usize <= costs.len() / 10, "{costs:?}");
    }

    #[test]
    fn a_dash_past_the_flag_and_off_a_cliff_costs_a_retry() {
        let level = Level::parse(
            ".\n.\n.P.......C\n##########\n.\n.\n.\n.\n........................G.\n##########################",
        )
        .unwrap();
        let dash_after = |ticks| Replay::parse(format!("kado-replay 1\n{ticks} R\n1 RX\n40 R")).unwrap();
        let costs: Vec<_> = (1..60).flat_map(|ticks| resume_along(&level, &dash_after(ticks))).collect();
        assert!(costs.contains(&0) && costs.contains(&1), "{costs:?}");
    }
}
