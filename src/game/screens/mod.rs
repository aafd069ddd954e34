//! One file for each screen.

mod card;
mod challenges;
mod controls;
mod courses;
mod credits;
mod daily;
mod data;
mod endless;
mod extras;
mod gauges;
mod heat;
mod journey;
mod keep;
mod level_list;
mod long_run;
mod look;
mod map;
mod once_open;
mod options;
mod packs;
mod pause;
mod play;
mod preview;
mod refusal;
mod results;
mod scarves;
mod show_me;
mod splits;
mod story;
mod tallies;
mod title;
mod trial;
mod watch;

pub(crate) use card::card_for;
#[cfg(test)]
pub(crate) use challenges::Challenges;
pub(crate) use journey::front;
pub(crate) use play::Play;
pub(crate) use title::Title;
pub(crate) use trial::Trial;
pub(crate) use watch::Watch;
