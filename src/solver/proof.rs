//! Proves a goal unreachable, by flooding the level with a hitbox that ignores gravity and harm.
//!
//! Every doubt counts for the player, so "unreachable" is never wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::Obstacle;
use super::space::{Space, Spot};
use crate::collision::{Aabb, Cell, Vector};
use crate::level::{ChannelId, Edition, Grid, Hue, ItemKind, Kind, Level, Move, Role};
use crate::platform::tasks::pause;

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
        level.layout().all(Kind::Goal).any(|goal| self.touches(goal.cell))
    }

    /// A boss holds a gold key, and may come to the player from anywhere.
    fn keys(&self, level: &Level, hue: Hue) -> usize {
        let layout = level.layout();
        let lying = layout.items.iter().filter(|&&(cell, kind)| kind == ItemKind::Key && self.touches(cell));
        let held = layout.enemies.iter().filter(|(thing, _)| thing.kind().is_boss() && hue == Hue::Gold);
        lying.filter(|&&(cell, _)| level.thing_at(cell).colour() == hue).count() + held.count()
    }

    /// The channels that the hero might flip from here.
    fn channels(&self, level: &Level) -> BTreeSet<ChannelId> {
        // A spin reaches through walls. A ball, or a shot that is sent back, may get anywhere.
        const SPIN_REACH: Vector = Vector::px(24, 24);
        let (layout, header) = (level.layout(), level.header());
        let can_spin = !level.never_allowed().contains(Move::Spin);
        let has_missiles = layout.enemies.iter().any(|(thing, _)| {
            let kind = thing.kind();
            kind.role() == Role::Ball || (header.rules != Edition::One && (kind == Kind::Shooter || kind.is_boss()))
        });
        let is_near =
            |cell| has_missiles || Aabb::of_cell(cell).grown(SPIN_REACH).cells().any(|cell| self.touches(cell));
        let switches = layout.all(Kind::Switch).filter(|switch| can_spin && is_near(switch.cell));
        switches.filter_map(|switch| switch.channel).collect()
    }
}

/// Everywhere that the player might get to, or the proof that no goal is among it.
pub(super) async fn reach(level: &Level, space: &Space) -> Result<Reach, Obstacle> {
    let things = &level.layout().things;
    let anyhow = flood(level, space, |_| true).await;
    if !anyhow.has_goal(level) {
        return Err(Obstacle::GoalWalledIn);
    }
    if !things.iter().any(|placed| matches!(placed.thing.kind(), Kind::Door | Kind::Gate)) {
        return Ok(anyhow);
    }
    let unlocked = flood_past_gates(level, space, |_| true).await;
    if !unlocked.has_goal(level) {
        return Err(Obstacle::GateStaysShut);
    }
    if level.layout().all(Kind::Door).next().is_none() {
        return Ok(unlocked);
    }
    let size = level.grid().size();
    let mut floods_left = MOST_WORK / (usize::from(size.width) * usize::from(size.height)).max(10_000);
    let mut anywhere = Reach { spots: Grid::filled(size, false), doors: BTreeSet::new() };
    let (mut tried, mut waiting) = (BTreeSet::new(), vec![BTreeSet::<usize>::new()]);
    while let Some(open) = waiting.pop() {
        let reach = flood_past_gates(level, space, |door| open.contains(&door)).await;
        reach.spots.iter().filter(|&(_, reached)| reached).for_each(|(cell, _)| anywhere.spots.set(cell, true));
        let spare =
            Hue::ALL.map(|hue| reach.keys(level, hue) > open.iter().filter(|&&door| things[door].hue == hue).count());
        for &door in reach
            .doors
            .iter()
            .filter(|&&door| things[door].thing.kind() == Kind::Door && spare[things[door].hue as usize])
        {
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
    } else if Hue::ALL.into_iter().any(|hue| anywhere.keys(level, hue) < unlocked.keys(level, hue)) {
        Err(Obstacle::KeyBehindDoor)
    } else {
        Err(Obstacle::TooFewKeys)
    }
}

/// A gate lets the flood through if it starts open, or once a switch of its channel is in reach.
async fn flood_past_gates(level: &Level, space: &Space, is_unlocked: impl Fn(usize) -> bool) -> Reach {
    let mut flipped = BTreeSet::new();
    loop {
        pause().await;
        let is_open = |barrier: usize| {
            let placed = &level.layout().things[barrier];
            match placed.channel {
                Some(channel) => placed.thing.flag("open") || flipped.contains(&channel),
                None => placed.thing.kind() == Kind::Cracked || is_unlocked(barrier),
            }
        };
        let reach = flood(level, space, is_open).await;
        let channels = reach.channels(level);
        if channels == flipped {
            return reach;
        }
        flipped = channels;
    }
}

async fn flood(level: &Level, space: &Space, is_open: impl Fn(usize) -> bool) -> Reach {
    let layout = level.layout();
    let mut reach = Reach { spots: Grid::filled(level.grid().size(), false), doors: BTreeSet::new() };
    let mut shortcuts = BTreeMap::<Cell, Vec<Spot>>::new();
    for &(checkpoint, hitbox) in &layout.respawns {
        let trigger = level.checkpoint_trigger(checkpoint);
        trigger.cells().for_each(|cell| shortcuts.entry(cell).or_default().push(Spot::of(hitbox)));
    }
    for (warp, far_end) in layout.things.iter().filter_map(|placed| Some((placed.cell, placed.leads_to?))) {
        [warp, warp.offset(0, -1)]
            .into_iter()
            .for_each(|cell| shortcuts.entry(cell).or_default().push(Spot::of(far_end)));
    }
    let has_doors = layout.all(Kind::Door).next().is_some();
    let (mut waiting, mut flooded) = (vec![Spot::of(layout.start)], 0u32);
    while let Some(spot) = waiting.pop() {
        if reach.spots.get(spot.0) != Some(false) || !space.admits(spot, &is_open) {
            continue;
        }
        flooded += 1;
        if flooded.is_multiple_of(1 << 14) {
            pause().await;
        }
        reach.spots.set(spot.0, true);
        waiting.extend(spot.neighbours());
        // A warp can put the player beyond a wall, and so can dying after a checkpoint.
        waiting.extend(spot.cells().iter().flat_map(|cell| shortcuts.get(cell)).flatten());
        if has_doors {
            // A key works at a touch, even corner to corner.
            let touched = (-1..=2).flat_map(|row| (-1..=2).map(move |column| spot.0.offset(column, row)));
            reach.doors.extend(touched.filter_map(|cell| space.door_at(cell)).filter(|&door| !is_open(door)));
        }
    }
    reach
}
