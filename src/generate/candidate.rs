//! A plan made into a level that has not been proved. That takes a few hundredths of a second.

use std::path::Path;

use super::dice::Dice;
use super::joint::Joint;
use super::land::{Setting, dress};
use super::layout::{Origin, Section, lay_out};
use super::names::name;
use super::pieces::{Library, Way};
use super::plan::Plan;
use super::premise::{Premise, family};
use super::request::Request;
use super::strain::Strain;
use crate::collision::Cell;
use crate::level::{Checked, Draft, HeaderLine, Level, Theme};

/// How many premises are tried, and how many plans are drawn for each.
const PREMISES: i64 = 24;
const THROWS: u32 = 24;
/// The demerits that the first premise's best plan may have, and how many more each later one's may.
const GOOD: i64 = 14;
const LENIENCE: i64 = 2;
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
    /// The first good plan, or else the best. Nothing, if the pieces make no level at all.
    pub fn new(library: &Library, request: &Request, dice: Dice) -> Option<Self> {
        let (target, mut others) = (request.target(), Vec::new());
        for round in 0..PREMISES {
            let (dice, bar) = (dice.fork(round), GOOD + round * LENIENCE);
            let premise = Premise::draw(library, request.theme, dice.fork("premise"))?;
            for throw in 0..THROWS {
                let is_daring = throw >= THROWS / 2 && target >= Strain::of_rating(HARSH);
                let daring = target.share(1, if is_daring { 5 } else { 40 });
                let Some(plan) = Plan::draw(library, &premise, target, daring, dice.fork(throw)) else {
                    continue;
                };
                let demerits = plan.demerits(library, target);
                if demerits > bar {
                    others.push((demerits, plan));
                } else if let Some(candidate) = Self::of(plan, library, request) {
                    return Some(candidate);
                }
            }
        }
        others.sort_by_key(|&(demerits, _)| demerits);
        others.into_iter().find_map(|(_, plan)| Self::of(plan, library, request))
    }

    /// Nothing, if its tiers run into each other or the level has an error.
    pub fn of(plan: Plan, library: &Library, request: &Request) -> Option<Self> {
        let sections = lay_out(&plan, library)?;
        Self::dressed(plan, sections, library, request)
    }

    /// Rolling ground with no piece in it, for when all else has failed.
    pub fn stroll(request: &Request, dice: Dice) -> Self {
        let premise = Premise { theme: request.theme.unwrap_or_default(), ..Premise::default() };
        let (beats, stops) = Default::default();
        let plan = Plan { dice, premise, way: Way::Across, daring: Strain::default(), beats, stops };
        let sections = vec![Section { patch: Joint::stroll(dice), at: Cell::default(), origin: Origin::Stop(0) }];
        Self::dressed(plan, sections, &Library::default(), request).expect("a stroll has a start, a goal and no fault")
    }

    fn dressed(plan: Plan, mut sections: Vec<Section>, library: &Library, request: &Request) -> Option<Self> {
        let Premise { ideas, theme } = plan.premise.clone();
        let setting = setting_for(&theme, plan.way, plan.dice.fork("setting"));
        let mut draft = dress(&mut sections, setting, family(&theme), plan.dice.fork("land"))?;
        let pieces: Vec<_> = plan.stops.iter().map(|stop| stop.piece(library).name.as_str()).collect();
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
        for (key, value) in
            [("name", &*name.english), ("name-ja", &*name.japanese), ("rules", "2"), ("theme", theme.name())]
        {
            draft.set_entry(key, value);
        }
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

pub(super) fn checked(draft: &Draft) -> Option<Level> {
    Checked::from_draft(Path::new("generated.level"), draft.clone()).level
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
