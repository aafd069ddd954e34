//! The background thread's work on one revision: check it, solve it, then solve it with every item.

use std::path::Path;

use super::{Analysis, Items, Kind, Note, Standing};
use crate::level::{Checked, Draft, ItemKind, Level, Lines, Offer};
use crate::picture::Route;
use crate::solver::{Search, Solution, Verdict, solve_watched};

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

/// Calls `publish` whenever it knows more, and stops soon after `is_wanted` turns false.
pub(super) fn examine(
    draft: Draft,
    offer: &Offer,
    is_wanted: &dyn Fn() -> bool,
    publish: &dyn Fn(&Analysis),
) -> Option<()> {
    let (level, mut analysis) = is_wanted().then(|| check(draft, offer))?;
    publish(&analysis);

    let level = level?;
    let solve = |search: Search| {
        is_wanted().then(|| solve_watched(&level, &search, &mut |_| is_wanted())).filter(|_| is_wanted())
    };
    let has_items = level.count(ItemKind::Coin) + level.count(ItemKind::Gem) > 0;
    let plain = solve(Search::default())?;
    analysis.route = route_of(&level, &plain);
    analysis.standing = match plain.ticks {
        Some(time) => Standing::Solved(time, if has_items { Items::Searching } else { Items::NoneToTake }),
        None => Standing::Unsolved(plain.verdict, plain.obstacle?),
    };
    analysis.notes.extend(plain.furthest.map(|cell| Note::at(cell, Kind::Stuck, "note-stuck")));
    if plain.verdict == Verdict::Unreachable {
        let goals = level.layout().all(crate::level::Kind::Goal);
        analysis.notes.extend(goals.map(|goal| Note::at(goal.cell, Kind::OutOfReach, "note-goal")));
    }
    publish(&analysis);

    // With no way to the goal a second search would fail as the first did, but walled-in items show without one.
    let states = plain.ticks.is_none().then_some(0);
    let all = has_items.then(|| solve(Search { all: true, states, ..Search::default() }))??;
    let missed =
        |&(cell, kind)| Note::at(cell, Kind::OutOfReach, if kind == ItemKind::Gem { "note-gem" } else { "note-coin" });
    analysis.notes.extend(all.missed.iter().map(missed));
    if let Standing::Solved(time, items) = &mut analysis.standing {
        // Neither search finds the fastest run, and the second may beat the first.
        *time = all.ticks.unwrap_or(*time).min(*time);
        *items = all.ticks.map_or(Items::Missed(all.missed.len()), Items::AllTaken);
    }
    if all.replay.is_some() {
        analysis.route = route_of(&level, &all);
    }
    publish(&analysis);
    Some(())
}

fn route_of(level: &Level, solution: &Solution) -> Route {
    let mut route = Route::default();
    if let Some(replay) = solution.replay.as_ref().or(solution.attempt.as_ref())
        && let Ok(mut sim) = replay.start(level)
    {
        route.follow(&sim);
        for buttons in replay.buttons() {
            sim.step(buttons);
            route.follow(&sim);
        }
    }
    route
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    /// What is published if the work is wanted this many times, and how often that was asked.
    fn examined(patience: usize) -> (Vec<Standing>, usize) {
        let draft =
            Draft::from_bytes(Path::new("a.level"), b".\n.P.......O..........G\n#####################").unwrap();
        let (asked, published) = (Cell::new(0), RefCell::new(Vec::new()));
        let is_wanted = || asked.replace(asked.get() + 1) < patience;
        examine(draft, Offer::built_in(), &is_wanted, &|analysis| published.borrow_mut().push(analysis.standing));
        (published.into_inner(), asked.get())
    }

    #[test]
    fn the_verdict_comes_before_the_search_for_items() {
        use Standing::{Solved, Solving};
        let (published, _) = examined(usize::MAX);
        assert!(matches!(published[..], [Solving, Solved(_, Items::Searching), Solved(_, Items::AllTaken(_))]));
    }

    #[test]
    fn a_search_that_is_no_longer_wanted_stops_and_gives_no_verdict() {
        assert_eq!(examined(3), (vec![Standing::Solving], 5));
    }
}
