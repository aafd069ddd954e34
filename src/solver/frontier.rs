//! The states that wait to be expanded, and which goes next.
//!
//! Several queues take turns. Each weighs the guess against how many states like this one came before it,
//! in a way of its own, so that what fools one does not hold the search in one place.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::guide::Cost;
use super::sighting::Likeness;
use super::tree::NodeId;
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;

#[derive(Clone, Copy)]
enum Queue {
    /// Presses on.
    Eager,
    /// Tries each place at each moment of what goes on there.
    Curious,
    /// Tries each place at each speed.
    Daring,
    /// Goes wherever few have been, almost whatever the guide says.
    Roaming,
    /// Goes back for a quicker way, in a race against a timer or a chaser.
    Hasty,
}

const QUEUES: [Queue; 5] = [Queue::Eager, Queue::Curious, Queue::Daring, Queue::Roaming, Queue::Hasty];
const TURNS: [Queue; 7] =
    [Queue::Eager, Queue::Curious, Queue::Eager, Queue::Daring, Queue::Eager, Queue::Roaming, Queue::Hasty];

/// A state's place in each queue.
#[derive(Clone, Copy)]
pub(super) struct Standing([Option<Cost>; QUEUES.len()]);

impl Standing {
    pub fn behind_by(self, cost: Cost) -> Self {
        Self(self.0.map(|place| place.map(|place| place + cost)))
    }
}

#[derive(Clone, Copy)]
struct Crowd {
    size: u32,
    earliest: Ticks,
}

#[derive(Default)]
pub(super) struct Frontier {
    queues: [BinaryHeap<Reverse<(Cost, NodeId)>>; QUEUES.len()],
    crowds: FxHashMap<u64, Crowd>,
    turn: usize,
}

impl Frontier {
    /// How many like it came before. In a race, one that is there sooner than all of those counts as the first.
    pub fn join(&mut self, stage: u32, likeness: u64, lateness: Option<Ticks>) -> u32 {
        let lateness = lateness.unwrap_or(Ticks(u32::MAX));
        let crowd = self.crowds.entry(stable_hash((stage, likeness))).or_insert(Crowd { size: 0, earliest: lateness });
        let before = if lateness < crowd.earliest { 0 } else { crowd.size };
        *crowd = Crowd { size: crowd.size + 1, earliest: crowd.earliest.min(lateness) };
        before
    }

    pub fn judge(&mut self, stage: u32, likeness: &Likeness, guess: Cost, lateness: Option<Ticks>) -> Standing {
        let [scene, flight, area] =
            [likeness.scene, likeness.flight, likeness.area].map(|like| self.join(stage, like, lateness));
        Standing(QUEUES.map(|queue| match queue {
            Queue::Eager => Some(guess + Cost((scene.saturating_mul(64)).isqrt()) * 2),
            Queue::Curious => Some(guess / 8 + Cost::tiles(2) * scene),
            Queue::Daring => Some(guess + Cost::tiles(6) * flight),
            Queue::Roaming => Some(guess / 32 + Cost::tiles(2) * area),
            Queue::Hasty => lateness.map(|lateness| guess + Cost(lateness.0) + Cost::tiles(8) * scene),
        }))
    }

    pub fn push(&mut self, node: NodeId, standing: Standing) {
        for (queue, place) in self.queues.iter_mut().zip(standing.0) {
            queue.extend(place.map(|place| Reverse((place, node))));
        }
    }

    /// The next state that `claim` takes. Each is in several queues, and is to be taken only once.
    pub fn pop(&mut self, mut claim: impl FnMut(NodeId) -> bool) -> Option<NodeId> {
        for _ in TURNS {
            self.turn += 1;
            let queue = &mut self.queues[TURNS[self.turn % TURNS.len()] as usize];
            while let Some(Reverse((_, node))) = queue.pop() {
                if claim(node) {
                    return Some(node);
                }
            }
        }
        None
    }
}
