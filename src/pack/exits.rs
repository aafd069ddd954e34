//! Proves the named exits that a pack leads somewhere.

use std::collections::BTreeSet;

use super::{Manifest, Moment};
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::formats::share::proof_of;
use crate::level::{Glyph, Header, Kind, Level, Placed, Role};
use crate::replay::Replay;
use crate::sim::Assists;

/// For each level, the exits that another level or a story waits for.
pub(super) fn awaited(manifest: &Manifest) -> Vec<BTreeSet<String>> {
    let mut exits = vec![BTreeSet::new(); manifest.entries.len()];
    for (level, exit) in manifest.entries.iter().flat_map(|entry| &entry.needs.exits) {
        exits[*level].insert(exit.clone());
    }
    for story in &manifest.stories {
        if let Moment::After(level) = story.moment {
            exits[level].extend(story.exit.clone());
        }
    }
    exits
}

pub(super) fn leaves_by(level: &Level, exit: &str, run: &Replay) -> bool {
    proof_of(level, run).is_ok_and(|run| run.play(level).is_ok_and(|end| end.exit() == Some(exit)))
}

/// `solve` stops at any goal, so it gets the level without the others. Only the real level can say if its run counts.
pub(super) async fn find(
    level: &Level,
    exit: &str,
    solve: &mut impl AsyncFnMut(&Level) -> Option<Replay>,
) -> Option<Replay> {
    let is_other = |goal: &&Placed| goal.thing.link().is_none_or(|(_, name)| name != exit);
    let others = || level.layout().all(Kind::Goal).filter(is_other);
    let mut run_on = async |header, grid| {
        let (found, mut run) = (solve(&level.altered(header, grid)?).await?, Replay::new(level, Assists::default()));
        found.buttons().for_each(|buttons| run.push(Ticks(1), buttons));
        Some(run)
    };
    let mut grid = level.grid().clone();
    others().for_each(|goal| grid.set(goal.cell, Glyph::EMPTY));
    let straight = run_on(level.header().clone(), grid.clone()).await?;
    if leaves_by(level, exit, &straight) {
        return Some(straight);
    }
    // Another goal lies in the way. As deadly spikes, it is gone around.
    for cell in others().flat_map(|goal| goal.area.grown(Vector::px(8, 8)).cells()) {
        if grid.get(cell).is_some_and(|glyph| glyph.role() == Role::Empty || glyph.kind() == Kind::BackWall) {
            grid.set(cell, Glyph::of_kind(Kind::SpikesUp));
        }
    }
    run_on(Header { hp: 1, ..level.header().clone() }, grid).await.filter(|run| leaves_by(level, exit, run))
}
