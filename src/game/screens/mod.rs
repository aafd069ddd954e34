//! One file for each screen.

mod controls;
mod credits;
mod journey;
mod level_list;
mod map;
mod options;
mod packs;
mod pause;
mod play;
mod results;
mod scarves;
mod show_me;
mod story;
mod tallies;
mod title;
mod watch;

pub(crate) use journey::front;
pub(crate) use play::Play;
pub(crate) use title::Title;
pub(crate) use watch::Watch;
