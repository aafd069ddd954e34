//! Packs, without a window: their files, their manifest, and what opens when. `docs/packs.md` gives the format.
//!
//! A [`Source`] hands out files. [`Contents`] is all that was read from one, and [`check`] all that is wrong with it.

mod assets;
mod bundle;
mod check;
mod contents;
mod copy;
mod courses;
mod exits;
mod ghosts;
mod manifest;
mod portable;
mod source;
mod starter;
mod strays;
#[cfg(test)]
mod tests;
mod unlocks;
mod words;

pub(crate) use assets::Assets;
pub(crate) use bundle::{Bundle, Proof};
#[cfg(any(fuzzing, test))]
pub(crate) use check::check_source;
pub(crate) use check::{check, quick_survey};
pub(crate) use contents::{Contents, Summary};
pub(crate) use copy::{AUTHORS_RUN, copy_into, keep_file, keep_level};
pub(crate) use courses::Course;
pub(crate) use ghosts::Ghosts;
pub(crate) use manifest::{Card, Entry, Manifest, Moment, Needs, Story, title_of};
pub(crate) use source::{Source, is_pack, may_hold_several};
pub(crate) use starter::{Start, start, start_in_ldtk};
pub(crate) use unlocks::{Access, Standing};
pub(crate) use words::Translations;
