//! What belongs to no entity. Every system takes it as its input.
//!
//! As resources these would cost a look-up each, in each system, which was most of a tick's time.

use super::channels::Channels;
use super::components::{Clock, Pockets, Tally};
use super::happening::Happenings;
use super::index::{Awake, Index, Scratch};
use super::inspection::Strides;
use super::journal::Changes;
use super::rules::Rules;

pub(super) struct Shared {
    pub rules: Rules,
    pub index: Index,
    pub awake: Awake,
    pub scratch: Scratch,
    pub changes: Changes,
    pub happenings: Happenings,
    /// Only while somebody watches.
    pub strides: Option<Strides>,

    pub clock: Clock,
    pub tally: Tally,
    pub pockets: Pockets,
    pub channels: Channels,
}
