//! A plan made into a level that has not been proved. That takes about a hundredth of a second.

use std::path::Path;

use super::dice::Dice;
use super::land::{Setting, dress};
use super::layout::{Origin, Section, lay_out};
use super::names::name;
use super::pieces::{Library, Way};
use super::plan::{Plan, Stop};
use super::premise::{Premise, family};
use super::request::Request;
use super::strain::Strain;
use crate::collision::Cell;
use crate::level::{Checked, Draft, HeaderLine, Level, Theme};
use crate::platform::tasks::pause;

/// How many plans are drawn for each premise.
const THROWS: u32 = 24;
/// The demerits that a plan may have in the first round, and how many more in each later one.
const GOOD: i64 = 14;
const LENIENCE: i64 = 2;
/// Those of a plan that is not even within 1 of the difficulty.
const ASTRAY: i64 = 200;
/// From this rating on, a plan may get some of its strain by doing without checkpoints.
const HARSH: f64 = 7.5;

pub(super) struct Candidate {
    pub plan: Plan,
    /// Where they are in the level.
    pub sections: Vec<Section>,
    pub draft: Draft,
    pub level: Level,
}

impl Candidate {
    /// One round of planning, on one premise. Each round is less particular than the last.
    pub async fn planned(library: &Library, request: &Request, round: i64, dice: Dice) -> Option<Self> {
        let premise = Premise::draw(library, request.theme, round, dice)?;
        let (target, dice) = (request.target(), dice.fork(round));
        let plans = (0..THROWS).filter_map(|throw| {
            let is_daring = throw >= THROWS / 2 && target >= Strain::of_rating(HARSH);
            Plan::draw(library, &premise, target, target.share(1, if is_daring { 5 } else { 40 }), dice.fork(throw))
        });
        let is_good = |plan: &Plan| {
            let astray = if request.allows(plan.strain(library)) { 0 } else { ASTRAY };
            plan.demerits(library, target) + astray <= GOOD + round * LENIENCE
        };
        Self::first_of(plans.filter(is_good).collect(), library, request).await
    }

    pub async fn first_of(plans: Vec<Plan>, library: &Library, request: &Request) -> Option<Self> {
        for plan in plans {
            pause().await;
            if let Some(candidate) = Self::of(plan, library, request).await {
                return Some(candidate);
            }
        }
        None
    }

    /// Nothing, if its tiers run into each other or the level has an error or a warning.
    async fn of(plan: Plan, library: &Library, request: &Request) -> Option<Self> {
        let mut sections = lay_out(&plan, library)?;
        let Premise { ideas, theme } = plan.premise.clone();
        let setting = setting_for(&theme, plan.way, plan.dice.fork("setting"));
        let mut draft = dress(&mut sections, setting, family(&theme), plan.dice.fork("land")).await?;
        let named = |stop: &Stop| format!("{}.{}", stop.piece(library).name, stop.form(library).number);
        let pieces: Vec<_> = plan.stops.iter().map(named).collect();
        let comments = format!("; {}\n; Pieces: {}\n", request.credit(), pieces.join(" "));
        draft.header.insert(0, HeaderLine::Comments(comments));
        let [main, second] = ideas.each_ref().map(|idea| library.ideas.get(idea).map_or(&[][..], Vec::as_slice));
        let has_second = plan.stops.iter().any(|stop| stop.piece(library).idea == ideas[1]);
        let lie = match plan.way {
            Way::Across => "across",
            Way::TurnUp => "up",
            Way::TurnDown => "down",
        };
        let name = name(main, if has_second { second } else { &[] }, &[lie, family(&theme)], plan.dice.fork("name"));
        let names = name.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        for (key, value) in names.chain([("rules", "2"), ("theme", theme.name())]) {
            draft.set_entry(key, value);
        }
        pause().await;
        let level = checked(&draft)?;
        Some(Self { plan, sections, draft, level })
    }

    /// The number of the stop that a tile is in or next to.
    pub fn stop_at(&self, cell: Cell) -> Option<usize> {
        let stops = self.sections.iter().filter_map(|section| match section.origin {
            Origin::Stop(index) => Some((section.distance_to(cell), index)),
            Origin::Joint | Origin::Cliff => None,
        });
        stops.min().map(|(_, index)| index)
    }
}

/// Nothing, if `kado check` would say anything about it.
pub(super) fn checked(draft: &Draft) -> Option<Level> {
    let Checked { level, report } = Checked::from_draft(Path::new("generated.level"), draft.clone());
    level.filter(|_| report.warnings == 0)
}

fn setting_for(theme: &Theme, way: Way, mut dice: Dice) -> Setting {
    use Setting::{Aloft, Arches, Caverns};
    let choices: &[_] = match (family(theme), way) {
        ("sky", _) => &[Aloft],
        ("corner", _) => &[Aloft, Aloft, Arches],
        (_, Way::TurnDown) => &[Caverns, Caverns, Arches],
        _ => &[Arches, Arches, Caverns],
    };
    dice.pick(choices).copied().unwrap_or(Arches)
}
