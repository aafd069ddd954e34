//! `kado replay` on a long run: every leg is played on its level, and the times are added up.

use std::path::Path;

use super::{Arguments, Summary, play};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::base::time::Ticks;
use crate::cli::output::{Outcome, print_json};
use crate::cli::window;
use crate::level::Level;
use crate::pack::{Contents, Course, Source};
use crate::replay::{Leg, LongReplay};

#[derive(serde::Serialize)]
struct Split<'a> {
    leg: &'a str,
    /// The run's time when the leg ended.
    split: Ticks,
    #[serde(flatten)]
    summary: Summary,
}

#[derive(serde::Serialize)]
struct Whole<'a> {
    outcome: &'static str,
    /// The pack's course that has exactly these levels, in this order.
    course: Option<String>,
    ticks: Ticks,
    time: String,
    deaths: u32,
    assisted: bool,
    legs: Vec<Split<'a>>,
}

/// Without a `pack`, a level that the run does not hold is the campaign's.
pub(super) fn run(arguments: &Arguments, pack: Option<&Path>, file: &Path, run: &LongReplay) -> Outcome {
    let contents = Contents::open(pack.map_or_else(|| Ok(Source::campaign()), Source::open)?)?;
    // Every leg is checked before any is shown or printed.
    let found: Vec<_> = run.legs.iter().map(|leg| level_of(leg, &contents, file)).collect::<Result<_, _>>()?;
    let legs = || run.legs.iter().zip(found.iter().map(|(_, level)| level));
    if arguments.watch {
        window::watch_legs(legs().map(|(leg, level)| (level.clone(), leg.replay.clone())).collect(), &contents.assets)?;
    }
    let (mut splits, mut ticks) = (Vec::new(), Ticks::ZERO);
    for (leg, level) in legs() {
        let summary = play(&leg.replay, level, arguments.trace)?;
        ticks = ticks + summary.ticks;
        splits.push(Split { leg: &leg.name, split: ticks, summary });
    }
    let (manifest, places) = (&contents.manifest, found.iter().map(|&(place, _)| place).collect::<Option<Vec<_>>>());
    let course = Course::all_in(manifest).into_iter().find(|course| Some(course.levels(manifest)) == places);
    print_json(&Whole {
        outcome: splits
            .iter()
            .map(|split| split.summary.outcome)
            .find(|&outcome| outcome != "finished")
            .unwrap_or("finished"),
        course: course.map(Course::name),
        ticks,
        time: ticks.to_string(),
        deaths: splits.iter().map(|split| split.summary.deaths).sum(),
        assisted: run.is_assisted || legs().any(|(leg, level)| !leg.replay.is_fair_on(level)),
        legs: splits,
    })
}

/// With its place in the pack, unless the leg holds it. A pack's level is known by its hash, or else by its name.
fn level_of(leg: &Leg, contents: &Contents, file: &Path) -> Result<(Option<usize>, Level), Report> {
    let (entries, name) = (&contents.manifest.entries, excerpt(&leg.name));
    let refuse = |phrase| Report::of(file, Finding::error(phrase).at(leg.place));
    let (place, level) = if let Some(text) = &leg.level {
        let faulty = |report: Report| refuse(phrase!("fault-run-level", name, cause = report.summary().gist()));
        (None, Level::parse(text).map_err(faulty)?)
    } else {
        let hash = leg.replay.level_hash().map(|hash| hash.to_string());
        let likeness = |&place: &usize| {
            (Some(&entries[place].level.hash) == hash.as_ref(), entries[place].level.stem() == leg.name)
        };
        let place = (0..entries.len()).max_by_key(likeness).filter(|place| likeness(place) != (false, false));
        let place = place.ok_or_else(|| refuse(phrase!("fault-run-unknown", name, pack = contents.source.root())))?;
        (Some(place), contents.source.level(&entries[place].level.file).into_result()?)
    };
    leg.replay.start(&level)?;
    Ok((place, level))
}
