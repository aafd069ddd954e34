//! The background work on one revision: check it, solve it, rate it, then solve it with every item.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::{Analysis, Items, Kind, Note, Standing};
use crate::base::time::Ticks;
use crate::level::{Checked, Draft, ItemKind, Level, Lines, Offer};
use crate::picture::Route;
use crate::platform::clock::Moment;
use crate::platform::tasks::{Pace, pause};
use crate::playtest::Playtest;
use crate::replay::Replay;
use crate::sim::{Buttons, Sim};
use crate::solver::{Question, Search, Solution, Solving, Verdict};

const RATING_TIME: Duration = Duration::from_secs(60);
/// How often work in progress is shown.
const NEWS_INTERVAL: Duration = Duration::from_millis(200);

/// The level, unless it has faults, and the notes of its checks.
pub(crate) fn check(draft: Draft, offer: &Offer) -> (Option<Level>, Analysis) {
    let Checked { level, mut report } = Checked::from_draft(Path::new(""), draft.clone());
    offer.check(&draft, &Lines::default(), &mut report);
    let level = level.filter(|_| !report.has_errors());
    let mut notes: Vec<_> = report.findings.iter().map(|finding| Note::of(finding, &draft.grid)).collect();
    notes.sort_by_key(|note| note.kind);
    let standing = if level.is_some() { Standing::Solving } else { Standing::Faulty };
    (level, Analysis { standing, notes, errors: report.errors, warnings: report.warnings, ..Analysis::default() })
}

/// What earlier revisions have left. Most edits are off the route, so most of it still holds.
#[derive(Default)]
pub(super) struct Examiner {
    to_the_goal: Vec<Buttons>,
    with_everything: Vec<Buttons>,
    playtest: Option<Playtest>,
}

/// One revision under examination.
struct Job<'a> {
    level: Level,
    analysis: Analysis,
    pace: &'a Pace,
    is_wanted: &'a dyn Fn() -> bool,
    publish: &'a dyn Fn(&Analysis),
}

impl Examiner {
    /// Calls `publish` whenever it knows more, and stops soon after `is_wanted` turns false.
    pub async fn examine(
        &mut self,
        draft: Draft,
        offer: &Offer,
        pace: &Pace,
        is_wanted: &dyn Fn() -> bool,
        publish: &dyn Fn(&Analysis),
    ) -> Option<()> {
        let (level, analysis) = is_wanted().then(|| check(draft, offer))?;
        publish(&analysis);
        let job = &mut Job { level: level?, analysis, pace, is_wanted, publish };
        pause().await;
        let is_solved = self.find_a_way(job).await?;
        pause().await;
        let has_to_collect = !self.has_everything(job);
        if is_solved {
            pause().await;
            self.rate(job).await?;
        } else {
            publish(&job.analysis);
        }
        if has_to_collect {
            self.collect(job, is_solved).await?;
        }
        Some(())
    }

    async fn find_a_way(&mut self, job: &mut Job<'_>) -> Option<bool> {
        let (mut route, mut found) = trace(&job.level, self.to_the_goal.iter().copied());
        if found.is_none() {
            let solution = job.solve(Search::default()).await?;
            let Some(replay) = &solution.replay else {
                job.note_failure(&solution)?;
                return Some(false);
            };
            self.to_the_goal = replay.buttons().collect();
            (route, found) = trace(&job.level, replay.buttons());
        }
        job.analysis.route = route;
        job.analysis.standing = Standing::Solved(found?.ticks(), Items::Searching);
        Some(true)
    }

    /// Whether no search for coins and gems is needed.
    fn has_everything(&self, job: &mut Job<'_>) -> bool {
        let wanted = [ItemKind::Coin, ItemKind::Gem].map(|kind| job.level.count(kind));
        let takes_all = |sim: &Sim| [sim.tally().coins, sim.tally().gems] == wanted;
        let kept = || trace(&job.level, self.with_everything.iter().copied()).1.filter(takes_all);
        let items =
            if wanted == [0, 0] { Some(Items::NoneToTake) } else { kept().map(|end| Items::AllTaken(end.ticks())) };
        items.map(|items| job.set_items(items)).is_some()
    }

    async fn rate(&mut self, job: &mut Job<'_>) -> Option<()> {
        let fresh = match self.playtest.take() {
            Some(earlier) => earlier.after_edit_in_steps(&job.level).await,
            None => Playtest::new(&job.level).without_needs(),
        };
        let playtest = self.playtest.insert(fresh);
        pause().await;
        playtest.know_solution(&self.to_the_goal);
        pause().await;
        let (has_time, is_wanted, mut shown) = (job.pace.patience(RATING_TIME), job.is_wanted, None);
        let mut goes_on = || is_wanted() && has_time();
        loop {
            if shown.is_none_or(|shown: Moment| shown.elapsed() >= NEWS_INTERVAL) {
                job.show(playtest, Some(playtest.progress()));
                shown = Some(Moment::now());
            }
            pause().await;
            if !goes_on() || !playtest.advance(&mut goes_on) {
                return is_wanted().then(|| job.show(playtest, None));
            }
        }
    }

    async fn collect(&mut self, job: &mut Job<'_>, is_solved: bool) -> Option<()> {
        // With no way to the goal a second search would fail as the first did, but walled-in items show without one.
        let all = job.solve(Search { all: true, states: (!is_solved).then_some(0), ..Search::default() }).await?;
        let missed = |&(cell, kind)| {
            Note::at(cell, Kind::OutOfReach, if kind == ItemKind::Gem { "note-gem" } else { "note-coin" })
        };
        job.analysis.notes.extend(all.missed.iter().map(missed));
        job.analysis.notes.sort_by_key(|note| note.kind);
        job.set_items(all.ticks.map_or(Items::Missed(all.missed.len() + all.untried), Items::AllTaken));
        if let Some(replay) = &all.replay {
            self.with_everything = replay.buttons().collect();
        }
        (job.publish)(&job.analysis);
        Some(())
    }
}

impl Job<'_> {
    async fn solve(&mut self, search: Search) -> Option<Solution> {
        let (is_wanted, mut shown) = (self.is_wanted, Moment::now());
        let mut solving = Solving::new(&self.level, Question { search, ..Question::default() });
        while is_wanted() {
            if let Some(solution) = solving.advance(&mut |_| is_wanted()) {
                pause().await;
                return is_wanted().then_some(solution);
            }
            pause().await;
            if self.analysis.standing == Standing::Solving && shown.elapsed() >= NEWS_INTERVAL {
                self.analysis.route = trace(&self.level, solving.best_so_far().buttons()).0;
                (self.publish)(&self.analysis);
                shown = Moment::now();
            }
        }
        None
    }

    fn note_failure(&mut self, solution: &Solution) -> Option<()> {
        let Self { level, analysis, .. } = self;
        analysis.route = trace(level, solution.attempt.iter().flat_map(Replay::buttons)).0;
        analysis.standing = Standing::Unsolved(solution.verdict, solution.obstacle?);
        analysis.notes.extend(solution.furthest.map(|cell| Note::at(cell, Kind::Stuck, "note-stuck")));
        if solution.verdict == Verdict::Unreachable {
            let goals = level.layout().all(crate::level::Kind::Goal);
            analysis.notes.extend(goals.map(|goal| Note::at(goal.cell, Kind::OutOfReach, "note-goal")));
        }
        Some(())
    }

    fn set_items(&mut self, found: Items) {
        if let Standing::Solved(time, items) = &mut self.analysis.standing {
            // Neither search finds the fastest run, and the second may beat the first.
            let other: Ticks = if let Items::AllTaken(other) = found { other } else { *time };
            (*time, *items) = (other.min(*time), found);
        }
    }

    fn show(&mut self, playtest: &mut Playtest, progress: Option<f64>) {
        let (rating, analysis) = (playtest.rating(), &mut self.analysis);
        analysis.notes.retain(|note| note.kind != Kind::Unfair);
        analysis.notes.extend(rating.findings.iter().map(Note::of_flaw));
        analysis.notes.sort_by_key(|note| note.kind);
        (analysis.rating, analysis.progress) = (Some(Arc::new(rating)), progress);
        (self.publish)(analysis);
    }
}

/// The path of a run, and its end if it gets to a goal without dying.
fn trace(level: &Level, run: impl Iterator<Item = Buttons>) -> (Route, Option<Sim>) {
    let (mut route, mut sim) = (Route::default(), Sim::new(level));
    route.follow(&sim);
    for buttons in run {
        sim.step(buttons);
        route.follow(&sim);
        if sim.is_finished() || sim.tally().deaths > 0 {
            break;
        }
    }
    (route, sim.is_finished().then_some(sim))
}

#[cfg(test)]
mod tests;
