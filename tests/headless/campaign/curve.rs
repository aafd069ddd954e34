//! What the solver and the model player make of the campaign.

use serde_json::Value;

use super::{LAST_WORLD, Stage, assert_none, chart, stages};
use crate::common::{Folder, in_repository};

pub(super) struct Rated<'a> {
    pub stage: &'a Stage,
    /// Zero, if it could not be rated.
    pub difficulty: f64,
    needs_bounce: bool,
}

/// Of a world's levels, its boss and its secret included.
pub(super) fn median(rated: &[Rated<'_>], world: u32) -> f64 {
    let mut all: Vec<_> = rated.iter().filter(|it| it.stage.world == world).map(|it| it.difficulty).collect();
    all.sort_by(f64::total_cmp);
    all[(all.len() - 1) / 2].midpoint(all[all.len() / 2])
}

fn solve_without(stage: &Stage, withheld: &str, flags: &[&str]) -> Value {
    Folder::new().kado(&[&["solve", stage.path.to_str().unwrap(), "--without", withheld], flags].concat()).json()
}

#[test]
fn the_first_level_needs_the_bounce() {
    assert_ne!(solve_without(&stages()[0], "bounce", &["--states", "300000"])["verdict"], "solved");
}

#[test]
#[ignore = "solves 45 levels"]
fn the_main_road_needs_no_momentum() {
    assert_none(stages().iter().filter(|stage| stage.is_on_the_main_road()), |stage| {
        let answer = solve_without(stage, "momentum", &["--states", "400000"]);
        (answer["verdict"] != "solved").then(|| answer.to_string())
    });
}

/// With `KADO_CURVE` set to a file, it also draws the curve there.
#[test]
#[ignore = "rates 56 levels"]
fn the_campaign_is_fair_gets_harder_and_is_built_on_the_bounce() {
    // Ample, so that a slow machine gives the same figures.
    let run = Folder::new().kado(&["rate", "--strict", "--seconds", "600", in_repository("levels").to_str().unwrap()]);
    let (stages, answers) = (stages(), run.json_lines());
    let rated = stages.iter().map(|stage| {
        let is_its = |answer: &&Value| answer["file"].as_str().unwrap().ends_with(&format!("{}.level", stage.name));
        let answer = answers.iter().find(is_its).expect(&stage.name);
        let needs_bounce = answer["needs"].as_array().unwrap().contains(&"bounce".into());
        Rated { stage, difficulty: answer["difficulty"].as_f64().unwrap_or_default(), needs_bounce }
    });
    let rated: Vec<_> = rated.collect();
    if let Some(file) = std::env::var_os("KADO_CURVE") {
        chart::draw(&rated).save(file).unwrap();
    }

    let mut faults: Vec<_> = run.stderr.lines().map(str::to_owned).collect();
    for (place, Rated { stage, difficulty, .. }) in rated.iter().enumerate() {
        let allowed = match place {
            0 => 1.0..=2.5,
            _ if stage.is_on_the_main_road() => 1.0..=7.0,
            _ if stage.is_secret() => 1.0..=10.0,
            _ => 7.0..=10.0,
        };
        faults
            .extend((!allowed.contains(difficulty)).then(|| format!("{}: {difficulty}, not {allowed:?}", stage.name)));
    }
    let medians: Vec<_> = (1..=LAST_WORLD).map(|world| median(&rated, world)).collect();
    faults.extend((!medians.is_sorted_by(|one, next| one < next)).then(|| format!("the medians are {medians:?}")));
    let without: Vec<_> = rated.iter().filter(|it| !it.needs_bounce).map(|it| &it.stage.name).collect();
    faults.extend((without.len() * 4 > rated.len()).then(|| format!("these need no bounce: {without:?}")));
    assert!(faults.is_empty() && run.status == 0, "\n{}", faults.join("\n"));
}
