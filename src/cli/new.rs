//! `kado new`.

use std::path::PathBuf;

use super::output::{Outcome, print, shown};
use crate::pack::{Start, start};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A folder that is new or empty
    folder: PathBuf,
    /// Add the built-in sheets and scores, to repaint
    #[arg(long)]
    art: bool,
    /// The pack's title [default: the folder's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Your name
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
}

pub(super) fn run(Arguments { folder, art, title, author }: Arguments) -> Outcome {
    let level = start(&folder, &Start { title, author, has_art: art })?;
    print(format_args!("started a pack in {}: its first level is {}", shown(&folder), shown(&level)))
}
