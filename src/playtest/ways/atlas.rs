//! The survey's strokes, freed from the stages that they were found in. Each holds wherever all that it passed is as it was.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::Graph;
use crate::collision::{Aabb, Vector};
use crate::level::{Move, Moves};
use crate::playtest::course::{Course, Deeds, Spot, Stage};

/// How far a stroke strays from the box around its ends.
const ARC: Vector = Vector::px(12, 32);

/// In strokes, while a timed switch runs.
const LONGEST_RACE: usize = 10;
const LANE: Vector = Vector::px(16, 16);

/// Where a survey may go over old ground.
#[derive(Clone, Copy)]
pub(in crate::playtest) struct Lane {
    pub area: Aabb,
    pub takes_dashes: bool,
}

impl Lane {
    /// For one stroke, by where the hero is at its ends.
    pub fn between(from: Aabb, to: Aabb, takes_dashes: bool) -> [Self; 2] {
        [Self { area: from, takes_dashes }, Self { area: from.union(to).grown(LANE), takes_dashes: false }]
    }
}

/// A spot in any stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) struct SiteId(u32);

pub(in crate::playtest) struct Site {
    pub spot: Spot,
    pub hero: Aabb,
    pub passages: Vec<Passage>,
    /// Some stroke from here is hurt, or dies.
    pub is_perilous: bool,
    /// It is beside a checkpoint.
    pub saves: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::playtest) struct Passage {
    pub to: SiteId,
    /// The feats that must be as they were.
    heeded: Deeds,
    /// Before and after, less all that is not heeded.
    stages: [Stage; 2],
    pub moves: Moves,
    /// Only the solver has played it.
    pub is_guided: bool,
}

impl Passage {
    /// Whether it works in a stage, if there is time enough.
    pub fn is_open_in(&self, stage: Stage, timed: Deeds) -> bool {
        let before = self.stages[0];
        (stage.done ^ before.done) & self.heeded == 0
            && before.done & timed & !stage.done == 0
            && stage.withheld.without(before.withheld) == Moves::default()
            && (0..stage.keys.len()).all(|hue| stage.keys[hue] >= before.keys[hue])
    }

    pub fn changes_stage(&self) -> bool {
        self.stages[0] != self.stages[1]
    }

    /// A timed channel stays on only along strokes that were found while it was.
    pub fn stage_after(&self, stage: Stage, timed: Deeds) -> Option<Stage> {
        let [before, after] = self.stages;
        let next = stage.after(before, after);
        self.is_open_in(stage, timed).then_some(Stage { done: next.done & !timed | after.done & timed, ..next })
    }
}

#[derive(Default)]
pub(in crate::playtest) struct Atlas {
    ids: FxHashMap<Spot, SiteId>,
    sites: Vec<Site>,
    known: FxHashSet<(SiteId, Passage)>,
    /// How many of the graph's links have been read.
    links: usize,
}

impl std::ops::Index<SiteId> for Atlas {
    type Output = Site;
    fn index(&self, id: SiteId) -> &Site {
        &self.sites[id.0 as usize]
    }
}

fn timeless(spot: Spot) -> Spot {
    Spot { stage: Stage::default(), ..spot.as_haven() }
}

impl Atlas {
    pub fn site_of(&self, spot: Spot) -> Option<SiteId> {
        self.ids.get(&timeless(spot)).copied()
    }

    /// Along the fewest known strokes, within one stage, from any of these spots to another site that is wanted.
    /// It also gives where the hero is at that site.
    pub fn lanes(
        &self,
        course: &Course,
        stage: Stage,
        starts: impl Iterator<Item = Spot>,
        is_wanted: impl Fn(&Site) -> bool,
    ) -> Option<(Aabb, Vec<Lane>)> {
        let (timed, mut came_by) = (course.feats.timed, FxHashMap::<SiteId, Option<(SiteId, Passage)>>::default());
        let starts = starts.filter_map(|spot| self.site_of(spot)).filter(|&site| came_by.insert(site, None).is_none());
        let mut waiting: VecDeque<_> = starts.map(|site| (site, 0)).collect();
        let longest = if stage.done & timed == 0 { usize::MAX } else { LONGEST_RACE };
        while let Some((id, strokes)) = waiting.pop_front().filter(|&(_, strokes)| strokes <= longest) {
            if strokes > 0 && is_wanted(&self[id]) {
                let way = std::iter::successors(came_by[&id], |(before, _)| came_by[before]);
                let lanes = way.flat_map(|(before, passage)| {
                    Lane::between(self[before].hero, self[passage.to].hero, passage.moves.contains(Move::Dash))
                });
                return Some((self[id].hero, lanes.collect()));
            }
            let is_usable =
                |passage: &&Passage| !passage.is_guided && !passage.changes_stage() && passage.is_open_in(stage, timed);
            for passage in self[id].passages.iter().filter(is_usable) {
                came_by.entry(passage.to).or_insert_with(|| {
                    waiting.push_back((passage.to, strokes + 1));
                    Some((id, *passage))
                });
            }
        }
        None
    }

    /// Reads what is new in the graph.
    pub(super) fn catch_up(&mut self, course: &Course, graph: &Graph) {
        while self.read_some_links(course, graph) {}
        for node in &graph.nodes {
            let id = self.site_at(node.state.spot, node.state.hero);
            self.sites[id.0 as usize].is_perilous |= node.is_perilous;
        }
    }

    /// A slice of that. Says whether links are left.
    pub(super) fn read_some_links(&mut self, course: &Course, graph: &Graph) -> bool {
        const LINKS_IN_A_SLICE: usize = 4000;
        let (guide, end) = (&graph.guide, graph.links.len().min(self.links + LINKS_IN_A_SLICE));
        let unread = if self.sites.is_empty() { guide.cuts.len() } else { 0 };
        for cut in 0..unread {
            if let Some(find) = guide.find(cut) {
                let from = &guide.cuts[cut].1;
                self.add(course, [(from.spot, from.hero), (find.to, find.hero)], find.moves, true);
            }
        }
        for link in &graph.links[self.links..end] {
            let (from, find) = (&graph[link.from.node].state, &link.find);
            self.add(course, [(from.spot, from.hero), (find.to, find.hero)], find.moves, link.from.cut.is_some());
        }
        self.links = end;
        end < graph.links.len()
    }

    fn site_at(&mut self, spot: Spot, hero: Aabb) -> SiteId {
        let id = *self.ids.entry(timeless(spot)).or_insert_with(|| {
            let site = Site { spot: timeless(spot), hero, passages: Vec::new(), is_perilous: false, saves: false };
            self.sites.push(site);
            SiteId(self.sites.len() as u32 - 1)
        });
        self.sites[id.0 as usize].saves |= spot.is_saved;
        id
    }

    fn add(&mut self, course: &Course, ends: [(Spot, Aabb); 2], moves: Moves, is_guided: bool) {
        let [from, to] = ends.map(|(spot, hero)| self.site_at(spot, hero));
        let ([before, after], feats) = (ends.map(|(spot, _)| spot.stage), &course.feats);
        // A key is in nobody's way.
        let heeded = feats.within(ends[0].1.union(ends[1].1).grown(ARC)) & !feats.keys | (before.done ^ after.done);
        let stages = [before, after].map(|stage| Stage {
            done: stage.done & (heeded | feats.timed),
            keys: std::array::from_fn(|hue| stage.keys[hue] - before.keys[hue].min(after.keys[hue])),
            ..stage.at_peace()
        });
        let passage = Passage { to, heeded, stages, moves, is_guided };
        if self.known.insert((from, passage)) {
            self.sites[from.0 as usize].passages.push(passage);
        }
    }
}
