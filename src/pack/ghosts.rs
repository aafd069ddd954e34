//! The two runs of a level that a pack may bundle. Its medals come from them.

use std::path::Path;

use super::{Contents, Summary};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::level::Level;
use crate::platform::tasks::pause;
use crate::replay::{MedalTimes, Replay, Timed};

/// A run that is stale, assisted or unfinished is left out.
#[derive(Default)]
pub(crate) struct Ghosts {
    /// The solver's shortened route.
    pub fastest: Option<Timed>,
    /// The model player's route.
    pub steady: Option<Timed>,
}

impl Ghosts {
    /// Plays what [`Contents::ghost_runs`] gave.
    pub async fn of(level: &Level, [fastest, steady]: [Option<Replay>; 2]) -> Self {
        let timed = async |run: Option<Replay>| {
            pause().await;
            Timed::of_in_steps(level, run?).await.ok().filter(|run| run.replay.is_fair_on(level))
        };
        Self { fastest: timed(fastest).await, steady: timed(steady).await }
    }

    pub fn medal_times(&self) -> Option<MedalTimes> {
        Some(MedalTimes::between(self.fastest.as_ref()?.time, self.steady.as_ref()?.time))
    }
}

/// The fastest run's, and the steady one's.
fn files_of(level: &Summary) -> [String; 2] {
    ["replay", "steady.replay"].map(|end| format!("ghosts/{}.{end}", level.stem()))
}

impl Contents {
    pub fn ghost_runs(&self, index: usize) -> [Option<Replay>; 2] {
        files_of(&self.manifest.entries[index].level).map(|file| Replay::parse(self.source.bytes(&file).ok()?).ok())
    }

    pub fn has_ghosts(&self) -> bool {
        self.manifest.entries.iter().flat_map(|entry| files_of(&entry.level)).any(|file| self.source.has(&file))
    }

    /// A warning for each ghost that is there and will not be used.
    pub async fn unused_ghosts(&self) -> Vec<Report> {
        let mut reports = Vec::new();
        for (index, entry) in self.manifest.entries.iter().enumerate() {
            let files = files_of(&entry.level);
            let has_any = files.iter().any(|file| self.source.has(file));
            let Some(level) = has_any.then(|| self.source.level(&entry.level.file).level).flatten() else {
                continue;
            };
            let Ghosts { fastest, steady } = Ghosts::of(&level, self.ghost_runs(index)).await;
            let unused =
                files.iter().zip([fastest, steady]).filter(|(file, run)| run.is_none() && self.source.has(file));
            reports.extend(unused.map(|(file, _)| unused_ghost(&self.source.shown(file))));
        }
        reports
    }
}

fn unused_ghost(file: &Path) -> Report {
    Report::of(file, Finding::warning(phrase!("fault-ghost-unused")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::{Source, check_source};
    use crate::platform::tasks::run_through;
    use crate::replay::Medal;

    const LEVEL: &str = "..........\n.P......G.\n##########";

    fn pack(fastest: &str) -> Source {
        let fastest = format!("kado-replay 1\n{fastest}");
        let steady = "kado-replay 1\n60 -\n99 R";
        let files = [("a.level", LEVEL), ("ghosts/a.replay", &fastest), ("ghosts/a.steady.replay", steady)];
        Source::of_files(files.map(|(name, text)| (name, text.as_bytes())))
    }

    #[test]
    fn only_a_fair_finished_run_of_this_layout_gives_medals_and_any_other_is_warned_of() {
        let level = Level::parse(LEVEL).unwrap();
        let unfit = ["level: 00000000000000aa\n99 R", "assists: invincible\n99 R", "rules: 2\n99 R", "9 R", "99 Z"];
        for (fastest, is_fit) in unfit.map(|text| (text, false)).into_iter().chain([("99 R", true)]) {
            let ghosts = run_through(Ghosts::of(&level, Contents::open(pack(fastest)).unwrap().ghost_runs(0)));
            assert_eq!([ghosts.fastest.is_some(), ghosts.medal_times().is_some()], [is_fit; 2], "{fastest}");
            let findings: usize = check_source(pack(fastest)).iter().map(|report| report.findings.len()).sum();
            assert_eq!(findings, usize::from(!is_fit), "{fastest}");
        }
    }

    #[test]
    fn each_time_of_each_level_of_the_campaign_is_proved_by_a_replay() {
        let campaign = Contents::open(Source::campaign()).unwrap();
        let mut lacking = Vec::new();
        for (index, entry) in campaign.manifest.entries.iter().enumerate() {
            let level = campaign.source.level(&entry.level.file).level.unwrap();
            let Some(times) = run_through(Ghosts::of(&level, campaign.ghost_runs(index))).medal_times() else {
                lacking.push(entry.level.stem());
                continue;
            };
            let [fastest, steady] = files_of(&entry.level).map(|file| {
                let end = Replay::parse(campaign.source.bytes(&file).unwrap()).unwrap().play(&level).unwrap();
                assert!(end.is_finished(), "{file}");
                end.ticks()
            });
            assert!(fastest < steady, "{}: {fastest} and {steady}", entry.level.file);
            assert!(Medal::ALL.map(|medal| times.of(medal)).is_sorted_by(|slower, faster| slower > faster));
            for (medal, proof) in Medal::ALL.into_iter().zip([steady, steady, fastest, fastest]) {
                assert!(proof <= times.of(medal), "{medal:?} of {}", entry.level.file);
            }
        }
        assert_eq!(lacking, [""; 0]);
    }
}
