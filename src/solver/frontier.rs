//! The states that wait to be expanded, and which goes next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::field::Cost;
use super::guide::Stage;
use super::tree::NodeId;

/// Two orders over the same states. One presses on, and the other spreads to wherever few have
/// been, so that a misleading guess cannot hold the search in one place.
#[derive(Default)]
struct Queues([BinaryHeap<Reverse<(u32, NodeId)>>; 2]);

#[derive(Default)]
pub(super) struct Frontier {
    queues: HashMap<Stage, Queues>,
    /// The stages that have states waiting, with the most advanced last.
    ranking: Vec<Stage>,
    turn: u32,
}

impl Frontier {
    /// `crowd` is how many states like this one came before it.
    pub fn push(&mut self, stage: Stage, node: NodeId, guess: Cost, crowd: u32) {
        let Queues([eager, curious]) = self.queues.entry(stage).or_insert_with(|| {
            let rank = |stage: &Stage| (stage.collected, stage.feats);
            self.ranking.insert(self.ranking.partition_point(|other| rank(other) <= rank(&stage)), stage);
            Queues::default()
        });
        eager.push(Reverse((guess.0.saturating_add((crowd * 64).isqrt() * Cost::TILE / 4), node)));
        curious.push(Reverse(((guess.0 / 8).saturating_add(crowd * Cost::TILE * 2), node)));
    }

    /// The most advanced stage gets three turns in four, the next three in sixteen, and so on,
    /// because the way that it was reached may be a dead end. A state may come out twice.
    pub fn pop(&mut self) -> Option<(Stage, NodeId)> {
        self.turn = self.turn.wrapping_add(1);
        loop {
            let back = (self.turn / 2).max(1).trailing_zeros() as usize / 2;
            let place = self.ranking.len().checked_sub(1 + back % self.ranking.len().max(1))?;
            let stage = self.ranking[place];
            // Each queue gets every state, so when one is empty the stage is done.
            match self.queues.get_mut(&stage).and_then(|queues| queues.0[self.turn as usize % 2].pop()) {
                Some(Reverse((_, node))) => return Some((stage, node)),
                None => {
                    self.queues.remove(&stage);
                    self.ranking.remove(place);
                }
            }
        }
    }
}
