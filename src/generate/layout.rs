//! Lays a plan's pieces end to end, in tiers that keep clear of each other.

use std::ops::Range;

use super::joint::Joint;
use super::patch::Patch;
use super::pieces::{Form, Library, Part, Piece, Way};
use super::plan::Plan;
use crate::collision::{Cell, Side};
use crate::level::{Kind, Thing};

/// Rows between one tier and the next, for the underside of the upper one.
const GAP: i32 = 3;
const CLIFF_WIDTH: i32 = 10;
/// How many more times a turn's band may be stacked. A longer ladder is dull.
const MOST_REPEATS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The plan's stop of this number.
    Stop(usize),
    Joint,
    /// Closes the end of a tier.
    Cliff,
}

pub(super) struct Section {
    pub patch: Patch,
    /// Of its top left tile.
    pub at: Cell,
    pub origin: Origin,
}

impl Section {
    pub fn columns(&self) -> Range<i32> {
        self.at.column..self.at.column + self.patch.width()
    }

    pub fn rows(&self) -> Range<i32> {
        self.at.row..self.at.row + self.patch.height()
    }

    /// By a cell of the level.
    pub fn kind(&self, cell: Cell) -> Kind {
        self.patch.kind(cell.offset(-self.at.column, -self.at.row))
    }

    /// In tiles across and down, and 0 inside.
    pub fn distance_to(&self, cell: Cell) -> i32 {
        let outside = |range: Range<i32>, at: i32| (range.start - at).max(at + 1 - range.end).max(0);
        outside(self.columns(), cell.column) + outside(self.rows(), cell.row)
    }

    fn crowds(&self, other: &Self) -> bool {
        let meet =
            |one: Range<i32>, other: Range<i32>, gap: i32| one.start < other.end + gap && other.start < one.end + gap;
        meet(self.columns(), other.columns(), 0) && meet(self.rows(), other.rows(), GAP)
    }
}

/// The sections in the order of play. Nothing, if the tiers run into each other.
pub(super) fn lay_out(plan: &Plan, library: &Library) -> Option<Vec<Section>> {
    let mut repeats = vec![0; plan.stops.len()];
    loop {
        let sections = chain(plan, library, &repeats)?;
        let is_crowded = |&index: &usize| sections[..index].iter().any(|earlier| earlier.crowds(&sections[index]));
        let Some(crowded) = (0..sections.len()).find(is_crowded) else {
            return Some(sections);
        };
        let turn = sections[..crowded].iter().rev().find_map(|section| match section.origin {
            Origin::Stop(index) if plan.stops[index].piece(library).way != Way::Across => Some(index),
            _ => None,
        })?;
        repeats[turn] += 1;
        if repeats[turn] > MOST_REPEATS {
            return None;
        }
    }
}

/// Where the next section starts.
struct Chain {
    sections: Vec<Section>,
    /// The hero's feet, in its first column.
    next: Cell,
    heading: Side,
}

impl Chain {
    /// Takes a patch that is drawn from left to right, and the rows of its two ends.
    fn add(&mut self, patch: Patch, origin: Origin, entrance: i32, exit: i32) {
        let at = self.next.offset(if self.heading == Side::Right { 0 } else { 1 - patch.width() }, -entrance);
        self.next = self.next.offset(patch.width() * self.heading.sign(), exit - entrance);
        let patch = if self.heading == Side::Right { patch } else { patch.mirrored() };
        self.sections.push(Section { patch, at, origin });
    }

    fn add_joint(&mut self, joint: Joint) {
        self.add(joint.patch, Origin::Joint, joint.entrance, joint.exit);
    }

    /// As tall as the piece beside it, whose floor is at `row`.
    fn add_cliff(&mut self, height: i32, row: i32) {
        self.add(Patch::from_fn(CLIFF_WIDTH, height, |_| Thing::new(Kind::Solid)), Origin::Cliff, row, row);
    }

    fn add_piece(&mut self, piece: &Piece, mut patch: Patch, index: usize) -> Option<()> {
        let (entrance, exit) = (patch.all(Kind::Start).next()?, patch.all(Kind::Goal).next()?);
        let height = patch.height();
        if piece.part == Part::Start {
            self.add_cliff(height, entrance.row);
        } else {
            patch.vacate_all(&[entrance]);
        }
        if piece.part != Part::Goal {
            patch.vacate_all(&[exit]);
        }
        patch.number_links(index);
        let doorway = self.next;
        self.add(patch, Origin::Stop(index), entrance.row, exit.row);
        if piece.part == Part::Goal || piece.way != Way::Across {
            self.add_cliff(height, exit.row);
            self.heading = self.heading.opposite();
            self.next.column = doorway.column + self.heading.sign();
        }
        Some(())
    }
}

fn chain(plan: &Plan, library: &Library, repeats: &[usize]) -> Option<Vec<Section>> {
    let heading = if plan.dice.fork("heading").one_in(4) { Side::Left } else { Side::Right };
    let mut chain = Chain { sections: Vec::new(), next: Cell::default(), heading };
    let (gem, checkpoints) = (stop_with_the_gem(plan, library), plan.checkpoints(library));
    for (index, stop) in plan.stops.iter().enumerate() {
        let (piece, form) = (stop.piece(library), stop.form(library));
        if index > 0 {
            let (post, prize) = match checkpoints[index] {
                true if piece.part == Part::Test && form.has_enemies => (Kind::Checkpoint, Kind::Heart),
                true => (Kind::Checkpoint, Kind::Empty),
                false => (Kind::Empty, Kind::Coin),
            };
            chain.add_joint(Joint::new(post, prize, plan.dice.fork(("joint", index))));
        }
        let mut patch = piece.patch(form, repeats[index]);
        let spare_gems: Vec<_> = patch.all(Kind::Gem).skip(usize::from(gem == Some(index))).collect();
        spare_gems.into_iter().for_each(|cell| patch.set(cell, Thing::new(Kind::Coin)));
        chain.add_piece(piece, patch, index)?;
    }
    Some(chain.sections)
}

/// One form alone, with a start before it and a goal after it.
pub(super) fn between_joints(piece: &Piece, form: &Form) -> Option<Vec<Section>> {
    let mut chain = Chain { sections: Vec::new(), next: Cell::default(), heading: Side::Right };
    if piece.part != Part::Start {
        let joint = Joint::flat(Kind::Start);
        chain.add_cliff(joint.patch.height(), joint.entrance);
        chain.add_joint(joint);
    }
    chain.add_piece(piece, piece.patch(form, 0), 0)?;
    if piece.part != Part::Goal {
        let joint = Joint::flat(Kind::Goal);
        let (height, row) = (joint.patch.height(), joint.exit);
        chain.add_joint(joint);
        chain.add_cliff(height, row);
    }
    Some(chain.sections)
}

/// One whose gem is behind a false wall, if there is any.
fn stop_with_the_gem(plan: &Plan, library: &Library) -> Option<usize> {
    let form = |index: usize| plan.stops[index].form(library);
    let mut lots: Vec<_> = (0..plan.stops.len()).filter(|&index| form(index).has_gem).collect();
    if lots.iter().any(|&index| form(index).has_false_wall) {
        lots.retain(|&index| form(index).has_false_wall);
    }
    plan.dice.fork("gem").pick(&lots).copied()
}
