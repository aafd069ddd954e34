//! Looks for each kind of finding, and for the moves that a level needs.

mod blind;
mod case;
mod havens;
mod needs;
mod respawns;
mod scout;
mod tight;
mod traps;

pub(super) use blind::BlindLeaps;
pub(super) use needs::Needs;
pub(super) use respawns::{Respawns, unsafe_start};
pub(super) use tight::tight_leaps;
pub(super) use traps::Traps;
