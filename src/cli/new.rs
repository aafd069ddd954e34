//! `kado new`.

use std::path::PathBuf;

use super::output::{Outcome, print, shown};
use crate::pack::{Start, start, start_in_ldtk};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A folder that is new or empty
    folder: PathBuf,
    /// Add the built-in sheets and scores, to repaint
    #[arg(long)]
    art: bool,
    /// Keep the levels in an LDtk project, which defines every kind of thing
    #[arg(long)]
    ldtk: bool,
    /// The pack's title [default: the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Your name
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
}

pub(super) fn run(Arguments { folder, art, ldtk, title, author }: Arguments) -> Outcome {
    let start = if ldtk { start_in_ldtk } else { start };
    let level = start(&folder, &Start { title, author, has_art: art })?;
    let first = if ldtk { "its levels are in" } else { "its first level is" };
    print(format_args!("started a pack in {}: {first} {}", shown(&folder), shown(&level)))
}
