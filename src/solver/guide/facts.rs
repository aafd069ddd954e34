//! What has been achieved in a level, as far as it changes the way on.

use crate::level::{ChannelId, Hue, Move};

/// Something that holds or does not. Numbers are places in the layout's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    KeyTaken(usize, Hue),
    BossBeaten(usize),
    DoorOpen(usize, Hue),
    WallBlasted(usize),
    ChannelOn(ChannelId),
    MoveLearnt(Move),
}

/// Which of a level's facts hold, by their places in the list of its errands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::solver) struct Facts(Box<[u64]>);

impl Facts {
    pub(super) fn of(holds: impl ExactSizeIterator<Item = bool>) -> Self {
        let mut words = vec![0; holds.len().div_ceil(64)];
        holds.enumerate().for_each(|(fact, holds)| words[fact / 64] |= u64::from(holds) << (fact % 64));
        Self(words.into())
    }

    pub fn has(&self, fact: usize) -> bool {
        self.0[fact / 64] >> (fact % 64) & 1 == 1
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The first 64.
    pub fn first(&self) -> u64 {
        self.0.first().copied().unwrap_or(0)
    }
}
