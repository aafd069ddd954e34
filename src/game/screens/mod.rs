//! One file for each screen.

mod controls;
mod credits;
mod level_list;
mod map;
mod options;
mod packs;
mod pause;
mod play;
mod results;
mod story;
mod title;
mod watch;

pub(super) use level_list::LevelList;
pub(super) use play::Play;
pub(super) use title::Title;
pub(super) use watch::Watch;
