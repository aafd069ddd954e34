//! `kado render`.

use std::path::PathBuf;

use super::output::{Failure, Outcome, cannot_write, keep_apart, load_assets, load_level, shown, write_file};
use super::rate::{DEFAULT_TIME, rate_watched};
use crate::formats::{Format, share};
use crate::picture::{Colour, Route, film, still};
use crate::platform::files;
use crate::replay::Replay;
use crate::sim::Sim;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The level to draw
    level: PathBuf,
    /// A .png of the whole level, up to 16777216 pixels, or a .gif of a run, up to 5 minutes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The run to draw as a route, or to animate
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Rate the level, and draw its leaps by their chances, where the model player dies, and the findings
    #[arg(long)]
    rating: bool,
}

pub(super) fn run(Arguments { level: file, out, replay, rating }: &Arguments) -> Outcome {
    let no_run = || Failure::Usage("a GIF animates a run: give one with --replay".to_owned());
    let is_film = match files::extension(out).as_str() {
        "png" => false,
        "gif" if *rating => {
            return Err(Failure::Usage("a rating is drawn on a still: end the name in .png".to_owned()));
        }
        "gif" if replay.is_some() || Format::of(file).is_none() => true,
        "gif" => return Err(no_run()),
        _ => return Err(Failure::Usage(format!("cannot tell the format of {}: end it in .png or .gif", shown(out)))),
    };
    [file].into_iter().chain(replay).try_for_each(|input| keep_apart(out, input))?;
    let (level, art) = (load_level(file)?, load_assets(file)?.art);
    let mut route = Route::default();
    let replay = match replay {
        None if is_film => Some(share::authors_run(file, &level).ok_or_else(no_run)?),
        file => file.as_ref().map(Replay::load).transpose()?,
    };
    let picture = match replay {
        Some(replay) if is_film => film(replay.start(&level)?, &art, replay.buttons()),
        replay => {
            replay.map(|replay| replay.play_watched(&level, |sim| route.follow(sim))).transpose()?;
            still(&Sim::new(&level), &art, |canvas| {
                route.paint(canvas, Colour::LEMON, |point| point);
                if *rating {
                    rate_watched(&level, &share::name_for(file), DEFAULT_TIME).paint_whole(canvas);
                }
            })
        }
    };
    write_file(out, &picture.map_err(|error| cannot_write(out, &error))?)
}
