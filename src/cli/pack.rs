//! `kado pack`.

use std::path::PathBuf;
use std::time::Duration;

use super::output::{Failure, Outcome, diagnose, keep_apart, print, shown};
use crate::base::finding::Report;
use crate::base::text::plain;
use crate::pack::{Bundle, Proof};
use crate::platform::files;
use crate::solver::{Search, solve};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The pack's folder
    folder: PathBuf,
    /// The zip to write
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,
    /// How long the solver may take over a level that no replay proves [default: 30]
    #[arg(long, value_name = "N", value_parser = super::solve::seconds)]
    seconds: Option<Duration>,
}

pub(super) fn run(Arguments { folder, out, seconds }: &Arguments) -> Outcome {
    if files::extension(out) != "zip" {
        return Err(Failure::Usage(format!("a pack is a zip: end {} in .zip", shown(out))));
    }
    keep_apart(out, folder)?;
    if files::is_file(folder) && files::extension(folder) != "zip" {
        return Err(Failure::Other(format!("{} is not a folder: `kado share` takes a single level", shown(folder))));
    }
    let mut bundle = Bundle::gather(folder).map_err(explain)?;
    bundle.warnings.iter().for_each(diagnose);
    bundle.left_out.iter().for_each(|name| diagnose(format_args!("note: {} is left out\n", plain(name))));
    let search = Search { time: seconds.or(Search::default().time), ..Search::default() };
    while let Some(name) = bundle.next_level().map(plain) {
        bundle.prove_next(|level| solve(level, &search).replay);
        match bundle.proofs.last() {
            Some(Proof::Own(replay)) => print(format_args!("{name}: proved by {}", plain(replay)))?,
            Some(Proof::Found(time)) => print(format_args!("{name}: proved by the solver, in a run of {time}"))?,
            _ => continue,
        }
        for exit in &bundle.exits[bundle.proofs.len() - 1] {
            print(format_args!("{name}: its exit `{}` is proved too", plain(exit)))?;
        }
    }
    let (size, count) = (bundle.write(out).map_err(explain)?, bundle.levels.len());
    let levels = if count == 1 { "level" } else { "levels" };
    print(format_args!("wrote {}: {count} {levels}, {} KiB", shown(out), size.div_ceil(1024)))
}

fn explain(reports: Vec<Report>) -> Failure {
    reports.iter().for_each(diagnose);
    Failure::Explained
}
