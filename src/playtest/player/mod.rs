//! The model player: what it means to press, what comes of that, and how often its timing fails.

mod flight;
mod margins;
mod noise;
mod odds;
mod plan;
mod trial;

pub(super) use flight::{End, Flight};
pub(super) use margins::{Margins, centre, screen, simplify, slips};
pub(super) use odds::{Odds, Outcome};
pub(super) use plan::{Act, Plan, towards};
pub(super) use trial::Trial;
