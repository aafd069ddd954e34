//! Every state that a search has reached, kept as the action that led to it.
//!
//! Snapshots are only a cache. A state without one is played again from its nearest ancestor.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::actions::Action;
use crate::sim::Snapshot;

const CACHE_BYTES: usize = 160 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// One that holds nothing stands for waiting in its parent's state.
    pub action: Action,
    /// Its place among the search's stages.
    pub stage: u32,
    /// How many actions lead to it. A long wait is one.
    pub depth: u16,
    /// How many of them have been in a fight, since the last hit.
    pub lasted: u8,
    pub is_expanded: bool,
}

pub(super) struct Tree {
    nodes: Vec<(NodeId, Node)>,
    start: Snapshot,
    cache: FxHashMap<NodeId, Box<Snapshot>>,
    /// Oldest first, with what each is taken to weigh.
    cached: VecDeque<(NodeId, usize)>,
    bytes: usize,
}

impl Tree {
    pub fn new(start: Snapshot) -> Self {
        Self::from_stage(start, 0)
    }

    pub fn from_stage(start: Snapshot, stage: u32) -> Self {
        let nodes = vec![(NodeId::ROOT, Node { stage, ..Node::default() })];
        Self { nodes, start, cache: FxHashMap::default(), cached: VecDeque::new(), bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id.0 as usize].1
    }

    pub fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        self.nodes.push((parent, node));
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Marks a node as expanded, and says whether it was not already.
    pub fn claim(&mut self, id: NodeId) -> bool {
        !std::mem::replace(&mut self.nodes[id.0 as usize].1.is_expanded, true)
    }

    /// The actions from the start to a node.
    pub fn route(&self, id: NodeId) -> Vec<Action> {
        self.route_from(id, |_| false).1
    }

    fn route_from(&self, mut id: NodeId, stop: impl Fn(NodeId) -> bool) -> (NodeId, Vec<Action>) {
        let mut route = Vec::new();
        while id != NodeId::ROOT && !stop(id) {
            let (parent, node) = self.nodes[id.0 as usize];
            route.extend((node.action.time().is_running()).then_some(node.action));
            id = parent;
        }
        route.reverse();
        (id, route)
    }

    /// The nearest snapshot before a node, and the actions since.
    pub fn way_to(&self, id: NodeId) -> (&Snapshot, Vec<Action>) {
        let (ancestor, since) = self.route_from(id, |id| self.cache.contains_key(&id));
        (self.cache.get(&ancestor).map_or(&self.start, |snapshot| snapshot), since)
    }

    pub fn forget_snapshots(&mut self) {
        self.cache.clear();
        self.cached.clear();
        self.bytes = 0;
    }

    pub fn keep(&mut self, id: NodeId, snapshot: Box<Snapshot>) {
        let bytes = snapshot.bytes();
        if self.cache.insert(id, snapshot).is_none() {
            self.cached.push_back((id, bytes));
            self.bytes += bytes;
        }
        while self.bytes > CACHE_BYTES
            && let Some((oldest, bytes)) = self.cached.pop_front()
        {
            self.cache.remove(&oldest);
            self.bytes -= bytes;
        }
    }
}
