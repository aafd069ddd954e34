//! What makes a snapshot cheap: a note of the entities that changed, and a list that copies share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::snapshot::Part;
use crate::collision::BodyId;

/// Numbers every entity that can change, but the hero: enemies, then shots, items and things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(pub u32);

/// Which entity has a slot, by its place among those of its kind.
pub(super) enum Owner {
    Enemy(usize),
    Shot(usize),
    Item(usize),
    Thing(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Slots {
    shots: usize,
    items: usize,
    things: usize,
    end: usize,
}

impl Slots {
    pub fn new(enemies: usize, shots: usize, items: usize, things: usize) -> Self {
        Self {
            shots: enemies,
            items: enemies + shots,
            things: enemies + shots + items,
            end: enemies + shots + items + things,
        }
    }

    pub fn all(self) -> impl Iterator<Item = Slot> {
        (0..self.end as u32).map(Slot)
    }

    pub fn owner(self, slot: Slot) -> Owner {
        match slot.0 as usize {
            number if number < self.shots => Owner::Enemy(number),
            number if number < self.items => Owner::Shot(number - self.shots),
            number if number < self.things => Owner::Item(number - self.items),
            number => Owner::Thing(number - self.things),
        }
    }
}

/// The world is as `settled` says, but perhaps for the slots that are listed.
pub(super) struct Journal {
    pub settled: Tree,
    listed: Vec<Slot>,
    is_listed: Box<[bool]>,
}

impl Journal {
    #[inline]
    pub fn note(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.is_listed[slot.0 as usize], true) {
            self.listed.push(slot);
        }
    }

    pub fn listed(&self) -> &[Slot] {
        &self.listed
    }

    /// Empties the list, and visits what was in it.
    pub fn drain(&mut self, mut visit: impl FnMut(&mut Tree, Slot)) {
        for slot in self.listed.drain(..) {
            self.is_listed[slot.0 as usize] = false;
            visit(&mut self.settled, slot);
        }
    }

    /// Takes a slot off the list, for one who will drain it next.
    pub fn excuse(&mut self, slot: Slot) {
        self.is_listed[slot.0 as usize] = false;
    }

    pub fn drop_excused(&mut self) {
        self.listed.retain(|slot| self.is_listed[slot.0 as usize]);
    }
}

/// A system that changes an entity says so here. Otherwise a snapshot would miss the change.
pub(super) struct Changes {
    pub slots: Slots,
    /// Saving tidies it, though that takes only `&Sim`.
    journal: Mutex<Journal>,
    /// For each thing, whether it was calm after its last tick and has not changed since.
    pub is_calm: Box<[bool]>,
}

impl Changes {
    pub fn new(slots: Slots) -> Self {
        let (listed, is_listed) = (Vec::with_capacity(slots.end), vec![false; slots.end].into());
        let journal = Mutex::new(Journal { settled: Tree::of(Vec::new()), listed, is_listed });
        Self { slots, journal, is_calm: vec![false; slots.end - slots.things].into() }
    }

    pub fn lock(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn journal(&mut self) -> &mut Journal {
        self.journal_and_calm().0
    }

    #[inline]
    pub fn journal_and_calm(&mut self) -> (&mut Journal, &mut [bool]) {
        (self.journal.get_mut().unwrap_or_else(PoisonError::into_inner), &mut self.is_calm)
    }

    #[inline]
    fn note(&mut self, number: usize) {
        self.journal().note(Slot(number as u32));
    }

    #[inline]
    pub fn enemy(&mut self, id: BodyId) {
        self.note(id.index());
    }

    #[inline]
    pub fn shot(&mut self, id: BodyId) {
        self.note(self.slots.shots + id.index());
    }

    #[inline]
    pub fn item(&mut self, id: BodyId) {
        self.note(self.slots.items + id.index());
    }

    /// By its place in the layout.
    #[inline]
    pub fn thing(&mut self, place: usize) {
        self.is_calm[place] = false;
        self.note(self.slots.things + place);
    }
}

/// Each node has up to 2 to this power of children.
const FAN_BITS: u32 = 3;
const FAN: usize = 1 << FAN_BITS;

/// A part for each slot. A copy shares all of it, and a change copies only the path to its slot.
#[derive(Clone, Debug)]
pub(super) enum Tree {
    Leaf(Arc<[Part]>),
    /// Each child spans 2 to this power of slots.
    Branch(u32, Arc<[Tree]>),
}

impl Tree {
    pub fn of(parts: Vec<Part>) -> Self {
        let mut nodes: Vec<_> = parts.chunks(FAN).map(|parts| Self::Leaf(parts.into())).collect();
        let mut bits = FAN_BITS;
        while nodes.len() > 1 {
            nodes = nodes.chunks(FAN).map(|nodes| Self::Branch(bits, nodes.into())).collect();
            bits += FAN_BITS;
        }
        nodes.pop().unwrap_or_else(|| Self::Leaf(Arc::new([])))
    }

    pub fn get(&self, slot: Slot) -> &Part {
        match self {
            Self::Leaf(parts) => &parts[slot.0 as usize % FAN],
            Self::Branch(bits, children) => children[(slot.0 >> bits) as usize % FAN].get(slot),
        }
    }

    pub fn set(&mut self, slot: Slot, part: Part) {
        match self {
            Self::Leaf(parts) => Arc::make_mut(parts)[slot.0 as usize % FAN] = part,
            Self::Branch(bits, children) => Arc::make_mut(children)[(slot.0 >> *bits) as usize % FAN].set(slot, part),
        }
    }

    pub fn is_shared_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Leaf(ours), Self::Leaf(theirs)) => Arc::ptr_eq(ours, theirs),
            (Self::Branch(_, ours), Self::Branch(_, theirs)) => Arc::ptr_eq(ours, theirs),
            _ => false,
        }
    }

    /// Visits the slots in which another tree of the same level differs. It skips whatever the two share.
    pub fn differences(&self, other: &Self, first: Slot, visit: &mut impl FnMut(Slot)) {
        match (self, other) {
            _ if self.is_shared_with(other) => {}
            (Self::Leaf(ours), Self::Leaf(theirs)) => {
                let pairs = (first.0..).zip(ours.iter().zip(theirs.iter()));
                pairs.filter(|(_, (ours, theirs))| ours != theirs).for_each(|(slot, _)| visit(Slot(slot)));
            }
            (Self::Branch(bits, ours), Self::Branch(_, theirs)) => {
                for (child, (ours, theirs)) in (0u32..).zip(ours.iter().zip(theirs.iter())) {
                    ours.differences(theirs, Slot(first.0 + (child << bits)), visit);
                }
            }
            _ => unreachable!("the trees of one level have one shape"),
        }
    }
}
