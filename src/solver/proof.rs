//! Proves a goal unreachable, by flooding the level with a hitbox that ignores gravity and harm.
//!
//! Every doubt counts for the player, so "unreachable" is never wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::Obstacle;
use super::space::{Space, Spot};
use crate::collision::Cell;
use crate::level::{FixtureKind, Grid, ItemKind, Level};

/// Trying doors in every order gives up, and proves nothing, after flooding this many tiles.
const MOST_WORK: usize = 20_000_000;

/// The spots that a flood reached.
pub(super) struct Reach {
    spots: Grid<bool>,
    /// The shut doors at its edge.
    doors: BTreeSet<usize>,
}

impl Reach {
    pub fn touches(&self, cell: Cell) -> bool {
        Spot::around(cell).into_iter().any(|spot| self.spots.get(spot.0) == Some(true))
    }

    fn has_goal(&self, level: &Level) -> bool {
        level.layout().fixtures.iter().any(|&(cell, kind)| kind == FixtureKind::Goal && self.touches(cell))
    }

    /// A boss holds a key, and may come to the player from anywhere.
    fn keys(&self, level: &Level) -> usize {
        let layout = level.layout();
        let lying = layout.items.iter().filter(|&&(cell, kind)| kind == ItemKind::Key && self.touches(cell));
        lying.count() + layout.enemies.iter().filter(|(kind, _)| kind.is_boss()).count()
    }
}

/// Everywhere that the player might get to, or the proof that no goal is among it.
pub(super) fn reach(level: &Level, space: &Space, mut is_out_of_time: impl FnMut() -> bool) -> Result<Reach, Obstacle> {
    let unlocked = flood(level, space, |_| true);
    if !unlocked.has_goal(level) {
        return Err(Obstacle::GoalWalledIn);
    }
    if level.layout().doors.is_empty() {
        return Ok(unlocked);
    }
    let size = level.grid().size();
    let mut floods_left = MOST_WORK / (usize::from(size.width) * usize::from(size.height)).max(10_000);
    let mut anywhere = Reach { spots: Grid::filled(size, false), doors: BTreeSet::new() };
    let (mut tried, mut waiting) = (BTreeSet::new(), vec![BTreeSet::new()]);
    while let Some(open) = waiting.pop() {
        if is_out_of_time() {
            return Ok(unlocked);
        }
        let reach = flood(level, space, |door| open.contains(&door));
        reach.spots.iter().filter(|&(_, reached)| reached).for_each(|(cell, _)| anywhere.spots.set(cell, true));
        if reach.keys(level) <= open.len() {
            continue;
        }
        for &door in &reach.doors {
            let mut next = open.clone();
            next.insert(door);
            if tried.insert(next.clone()) {
                if floods_left == 0 {
                    return Ok(unlocked);
                }
                floods_left -= 1;
                waiting.push(next);
            }
        }
    }
    if anywhere.has_goal(level) {
        Ok(anywhere)
    } else if anywhere.keys(level) < unlocked.keys(level) {
        Err(Obstacle::KeyBehindDoor)
    } else {
        Err(Obstacle::TooFewKeys)
    }
}

fn flood(level: &Level, space: &Space, is_open: impl Fn(usize) -> bool) -> Reach {
    let layout = level.layout();
    let mut reach = Reach { spots: Grid::filled(level.grid().size(), false), doors: BTreeSet::new() };
    let mut respawns = BTreeMap::<Cell, Vec<Spot>>::new();
    for &(checkpoint, hitbox) in &layout.respawns {
        let trigger = level.trigger_of(checkpoint, FixtureKind::Checkpoint);
        trigger.cells().for_each(|cell| respawns.entry(cell).or_default().push(Spot::of(hitbox)));
    }
    let mut waiting = vec![Spot::of(layout.start)];
    while let Some(spot) = waiting.pop() {
        if reach.spots.get(spot.0) != Some(false) || !space.admits(spot, &is_open) {
            continue;
        }
        reach.spots.set(spot.0, true);
        waiting.extend(spot.neighbours());
        // Dying after a checkpoint can put the player on the far side of a narrow gap.
        waiting.extend(spot.cells().iter().flat_map(|cell| respawns.get(cell)).flatten());
        if !layout.doors.is_empty() {
            // A key works at a touch, even corner to corner.
            let touched = (-1..=2).flat_map(|row| (-1..=2).map(move |column| spot.0.offset(column, row)));
            reach.doors.extend(touched.filter_map(|cell| space.door_at(cell)).filter(|&door| !is_open(door)));
        }
    }
    reach
}
