//! `kado generate`.

use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::output::{Failure, Outcome, print_json, shown, write_file};
use crate::base::time::Ticks;
use crate::generate::{Generated, Generator, Library, Request};
use crate::level::Offer;
use crate::platform::files;

/// How many candidates may fail. Only a piece whose notes are wrong makes so many do so.
const PATIENCE: u32 = 60;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Any text. The same arguments give the same level on any machine
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: String,
    /// From 1 to 9, on the scale of `kado rate`
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=9))]
    difficulty: u8,
    /// The .level to write. Its .replay goes beside it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A built-in theme [default: one that suits the level]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// Add these pieces, with a folder for each idea, and build the level around them
    #[arg(long, value_name = "FOLDER")]
    pieces: Option<PathBuf>,
    /// Write the first candidate at once, unproved and with no replay
    #[arg(long)]
    draft: bool,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    name: Option<&'a str>,
    theme: &'a str,
    difficulty: Option<f64>,
    ticks: Ticks,
    candidates: u32,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let (request, out) = (request(arguments)?, &arguments.out);
    if files::extension(out) != "level" {
        return Err(Failure::Usage(format!("--out takes a name that ends in .level, and {} does not", shown(out))));
    }
    let generator = match &arguments.pieces {
        Some(folder) => Generator::with_pieces(&request, Library::with_folder(folder)?),
        None => Generator::new(&request),
    };
    if arguments.draft {
        return write_file(out, generator.draft().ok_or_else(no_level)?.as_bytes());
    }
    let Generated { level, text, replay, rating, candidates } = watched(generator)?;
    write_file(out, text.as_bytes())?;
    write_file(&out.with_extension("replay"), replay.to_string().as_bytes())?;
    let (theme, ticks) = (level.header().theme.name(), Ticks(replay.buttons().count() as u32));
    print_json(&Answer { name: level.name(), theme, difficulty: rating.difficulty, ticks, candidates })
}

fn request(arguments: &Arguments) -> Outcome<Request> {
    let request = Request::new(&arguments.seed, arguments.difficulty);
    let Some(theme) = &arguments.theme else {
        return Ok(request);
    };
    request.with_theme(theme).ok_or_else(|| {
        let names: Vec<_> = Offer::built_in().themes.iter().map(|name| name.as_str()).collect();
        Failure::Usage(format!("--theme takes one of {}", names.join(", ")))
    })
}

/// With a progress bar, which draws nothing unless standard error is a terminal.
fn watched(mut generator: Generator) -> Outcome<Generated> {
    let style =
        ProgressStyle::with_template("{bar:30} {percent:>3}% generating").unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000).with_style(style);
    while generator.failures() < PATIENCE {
        if let Some(generated) = generator.advance() {
            bar.finish_and_clear();
            return Ok(generated);
        }
        bar.set_position((generator.progress() * 1000.0) as u64);
    }
    bar.finish_and_clear();
    Err(no_level())
}

fn no_level() -> Failure {
    Failure::Other("the pieces make no fair level of that difficulty; `kado pieces` checks their ratings".to_owned())
}
