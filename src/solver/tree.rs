//! Every state that a search has reached, kept as the action that led to it.
//!
//! Snapshots are only a cache. A state without one is played again from its nearest ancestor.

use std::collections::{HashMap, VecDeque};

use super::actions::HOLD;
use super::meter::Meter;
use crate::sim::{Buttons, Sim, Snapshot};

const CACHE_BYTES: usize = 160 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

struct Node {
    parent: NodeId,
    depth: u16,
    action: Buttons,
    expanded: bool,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    start: Snapshot,
    cache: HashMap<NodeId, Snapshot>,
    /// Oldest first.
    cached: VecDeque<NodeId>,
}

/// Holds a set of buttons for one action's time.
pub(super) fn perform(sim: &mut Sim, action: Buttons, meter: &mut Meter<'_>) {
    for _ in 0..HOLD.0 {
        sim.step(action);
        meter.count_tick();
    }
}

impl Tree {
    pub fn new(start: Snapshot) -> Self {
        let root = Node { parent: NodeId::ROOT, depth: 0, action: Buttons::NONE, expanded: false };
        Self { nodes: vec![root], start, cache: HashMap::new(), cached: VecDeque::new() }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    /// How many actions lead to a node, without its long waits.
    pub fn depth(&self, id: NodeId) -> u32 {
        self.node(id).depth.into()
    }

    pub fn add(&mut self, parent: NodeId, action: Buttons) -> NodeId {
        self.nodes.push(Node { parent, depth: self.node(parent).depth.saturating_add(1), action, expanded: false });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Adds standing still, which does not count towards the depth.
    pub fn add_wait(&mut self, parent: NodeId) -> NodeId {
        let id = self.add(parent, Buttons::NONE);
        self.nodes[id.0 as usize].depth = self.node(parent).depth;
        id
    }

    /// Marks a node as expanded, and says whether it was not already.
    pub fn claim(&mut self, id: NodeId) -> bool {
        !std::mem::replace(&mut self.nodes[id.0 as usize].expanded, true)
    }

    /// The actions from the start to a node.
    pub fn route(&self, id: NodeId) -> Vec<Buttons> {
        self.route_from(id, |_| false).1
    }

    fn route_from(&self, mut id: NodeId, stop: impl Fn(NodeId) -> bool) -> (NodeId, Vec<Buttons>) {
        let mut route = Vec::new();
        while id != NodeId::ROOT && !stop(id) {
            route.push(self.node(id).action);
            id = self.node(id).parent;
        }
        route.reverse();
        (id, route)
    }

    /// Puts the simulation in a node's state.
    pub fn visit(&self, id: NodeId, sim: &mut Sim, meter: &mut Meter<'_>) {
        let (ancestor, route) = self.route_from(id, |id| self.cache.contains_key(&id));
        sim.restore(self.cache.get(&ancestor).unwrap_or(&self.start));
        route.into_iter().for_each(|action| perform(sim, action, meter));
    }

    pub fn keep(&mut self, id: NodeId, snapshot: Snapshot) {
        // The table holds each snapshot's fixed part, and may be less than half full.
        let room = (CACHE_BYTES / (snapshot.bytes() + 2 * size_of::<Snapshot>())).max(1);
        while self.cached.len() >= room {
            self.cached.pop_front().and_then(|oldest| self.cache.remove(&oldest));
        }
        self.cached.push_back(id);
        self.cache.insert(id, snapshot);
    }
}
