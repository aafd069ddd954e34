//! LDtk projects.
//!
//! A [`Project`] lists its levels, and each is a [`stage`] of numbers and names, in the project or in a file of its
//! own. One IntGrid layer ([`terrain`]) and all [`entities`] become a draft's grid, and the level's fields its
//! [`header`]. The other way, [`write`](mod@write) makes a project that defines every kind.

mod address;
mod entities;
mod header;
mod names;
mod project;
mod read;
mod stage;
mod terrain;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use address::{file_of, is_project};
pub(crate) use project::Project;
pub(super) use read::with_level;
pub(crate) use write::starter_project;
