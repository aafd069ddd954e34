//! The screens that a player sees: the title, the map, a level in play and what follows it.

mod kept;
mod modes;
mod pack;
mod rater;
mod reload;
mod screens;
#[cfg(test)]
mod tests;

pub(crate) use pack::Pack;
pub(crate) use screens::{Play, Title, Trial, Watch, card_for, front};
