//! The footholds that have been reached, and the strokes that lead from each.

use rustc_hash::FxHashMap;

use super::arrival::Arrival;
use super::guide::Guide;
use super::haul::Find;
use crate::level::Moves;
use crate::playtest::course::{Place, Spot};
use crate::sim::{Buttons, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::playtest) struct NodeId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::playtest) struct LinkId(pub usize);

/// Where a stroke starts.
#[derive(Clone, Copy, Debug)]
pub(in crate::playtest) struct Origin {
    pub node: NodeId,
    /// The cut of the solver's run that it really starts from, which is at the node's place.
    pub cut: Option<usize>,
}

pub(super) struct Link {
    pub from: Origin,
    pub find: Find,
    /// The node that playing it made.
    pub made: Option<NodeId>,
}

/// One state, which stands for all that are at its spot.
pub(in crate::playtest) struct Node {
    pub state: Arrival,
    /// What it was reached by. Only the first has none.
    pub(super) reached_by: Option<LinkId>,
    /// A guess at what that way costs, in deaths.
    pub(super) guess: f64,
    pub(super) links: Vec<LinkId>,
    /// Some stroke from here is hurt, or dies.
    pub is_perilous: bool,
}

#[derive(Default)]
pub(in crate::playtest) struct Graph {
    pub nodes: Vec<Node>,
    pub(super) links: Vec<Link>,
    pub(super) guide: Guide,
}

impl std::ops::Index<NodeId> for Graph {
    type Output = Node;
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Graph {
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub(super) fn link(&self, id: LinkId) -> &Link {
        &self.links[id.0]
    }

    pub(super) fn add_link(&mut self, from: Origin, find: Find) -> LinkId {
        let id = LinkId(self.links.len());
        self.nodes[from.node.0].links.push(id);
        self.links.push(Link { from, find, made: None });
        id
    }

    pub fn state_at(&self, origin: Origin) -> &Arrival {
        origin.cut.map_or(&self[origin.node].state, |cut| &self.guide.cuts[cut].1)
    }

    pub fn start_of(&self, origin: Origin) -> &Snapshot {
        &self.state_at(origin).snapshot
    }

    pub fn before(&self, id: NodeId) -> Option<NodeId> {
        self[id].reached_by.map(|link| self.link(link).from.node)
    }

    /// The links by which a node was first reached.
    pub(super) fn way_to(&self, end: NodeId) -> Vec<LinkId> {
        let nodes = std::iter::successors(Some(end), |&id| self.before(id));
        let mut way: Vec<_> = nodes.filter_map(|id| self[id].reached_by).collect();
        way.reverse();
        way
    }

    /// The buttons that lead from the start to just this state.
    pub fn buttons_to(&self, end: NodeId) -> Vec<Buttons> {
        let mut buttons = self.nodes[0].state.buttons.clone();
        for link in self.way_to(end).into_iter().map(|id| self.link(id)) {
            match link.from.cut {
                Some(cut) => buttons = self.guide.buttons_to(cut + 1),
                None => buttons.extend(link.made.iter().flat_map(|&made| &self[made].state.buttons)),
            }
        }
        buttons
    }

    pub fn buttons_before(&self, origin: Origin) -> Vec<Buttons> {
        origin.cut.map_or_else(|| self.buttons_to(origin.node), |cut| self.guide.buttons_to(cut))
    }

    /// Whether links lead from the start to a goal with moves that all pass a test.
    pub fn is_passable(&self, is_allowed: impl Fn(Moves) -> bool) -> bool {
        let mut onward = FxHashMap::<Spot, Vec<Spot>>::default();
        for link in self.links.iter().filter(|link| is_allowed(link.find.moves)) {
            onward.entry(self[link.from.node].state.spot).or_default().push(link.find.to);
        }
        let mut waiting = vec![self.nodes[0].state.spot];
        while let Some(spot) = waiting.pop() {
            if spot.place == Place::Goal {
                return true;
            }
            waiting.extend(onward.remove(&spot).into_iter().flatten());
        }
        false
    }
}
