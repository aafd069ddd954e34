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

pub(crate) use level_list::LevelList;
pub(crate) use play::Play;
pub(crate) use title::Title;
pub(crate) use watch::Watch;
