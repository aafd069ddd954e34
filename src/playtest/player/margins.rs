//! Practice: finds how early and how late each press can be, and moves it to the middle.

use super::noise::{REACH, beyond};
use super::{Act, Odds, Outcome, Plan, Trial};
use crate::base::time::Ticks;

const WIDEST: i32 = 2 * REACH + 1;
/// How much earlier a jump is taken to work, where the start of its stroke hides that.
const BEFORE_A_RUN: i32 = 3;
const MOST_PASSES: usize = 4;
/// How many of a stroke's presses have their windows kept.
const KEPT: usize = 8;

/// How far one press can be off in one direction, and what happens just past that and far past it.
#[derive(Clone, Copy, Debug)]
struct Edge {
    ticks: i32,
    just_past: Outcome,
    far_past: Outcome,
}

impl Edge {
    const OPEN: Self = Self { ticks: REACH, just_past: Outcome::Made, far_past: Outcome::Made };

    fn odds(self) -> Odds {
        let (mut odds, far) = (Odds::default(), beyond(self.ticks + 4));
        odds.add(self.just_past, beyond(self.ticks) - far);
        odds.add(self.far_past, far);
        odds
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::playtest) struct Margins {
    /// If each press could fail the stroke only by itself.
    pub odds: Odds,
    /// Of the tightest press.
    pub window: Ticks,
    /// How early and how late each press can be.
    pub leeway: [[i8; 2]; KEPT],
}

impl Margins {
    pub const SURE: Self = Self {
        odds: Odds { hurt: 0.0, missed: 0.0, died: 0.0 },
        window: Ticks(WIDEST as u32),
        leeway: [[i8::MAX; 2]; KEPT],
    };

    /// Whether each press, late by its error, is within its window.
    pub fn allow(&self, errors: impl Iterator<Item = i32>) -> bool {
        errors.zip(self.leeway).all(|(error, [early, late])| (-i32::from(early)..=i32::from(late)).contains(&error))
    }
}

/// A rough first look, for far less work: in how many of six tries, all a little off, the stroke fails.
pub(in crate::playtest) fn screen(trial: &mut Trial<'_, '_>, plan: &Plan) -> usize {
    const ERRORS: [[i32; 5]; 3] = [[3, 3, 3, 3, 3], [3, -3, 3, -3, 3], [-4, -2, 2, 4, -2]];
    let tries = ERRORS.iter().flat_map(|errors| [1, -1].map(|sign| (errors, sign)));
    let from_rest = trial.from_rest;
    let plans = tries.map(|(errors, sign)| plan.mistimed(from_rest, |press| errors[press % 5] * sign));
    plans.filter(|plan| trial.play(plan) != Outcome::Made).count()
}

/// What comes of fumbling each press altogether.
pub(in crate::playtest) fn slips(trial: &mut Trial<'_, '_>, plan: &Plan) -> Odds {
    let presses = plan.acts.iter().enumerate().filter(|(_, (_, act))| act.slip_chance() > 0.0);
    presses.fold(Odds::default(), |odds, (press, (_, act))| {
        let (mut fumbled, mut slip) = (plan.clone(), Odds::default());
        fumbled.acts.remove(press);
        slip.add(trial.play(&fumbled), act.slip_chance());
        odds.and(slip)
    })
}

/// Leaves out the presses that the stroke does as well without.
pub(in crate::playtest) fn simplify(trial: &mut Trial<'_, '_>, plan: &mut Plan) {
    let mut failures = screen(trial, plan);
    for press in (0..plan.acts.len()).rev() {
        let mut simpler = plan.clone();
        simpler.acts.remove(press);
        if let Some(now) = trial.serves(&simpler).then(|| screen(trial, &simpler)).filter(|&now| now <= failures) {
            (*plan, failures) = (simpler, now);
        }
    }
}

/// Moving one press changes the others' windows, so it goes round until they rest.
pub(in crate::playtest) fn centre(trial: &mut Trial<'_, '_>, plan: &mut Plan) -> Margins {
    let first = usize::from(trial.is_calm).min(plan.acts.len());
    let mut edges = vec![[Edge::OPEN; 2]; plan.acts.len()];
    let (presses, mut unmoved) = (plan.acts.len() - first, 0);
    for press in (first..plan.acts.len()).rev().cycle().take(presses * MOST_PASSES) {
        let has_moved = centre_press(trial, plan, press, &mut edges[press]);
        unmoved = if has_moved { 1 } else { unmoved + 1 };
        if unmoved == presses {
            break;
        }
    }
    let odds =
        edges.iter().map(|[early, late]| early.odds().mixed(1.0, late.odds(), 1.0)).fold(Odds::default(), Odds::and);
    let window = edges.iter().map(|[early, late]| early.ticks + late.ticks + 1).fold(WIDEST, i32::min);
    let leeway = std::array::from_fn(|press| edges.get(press).unwrap_or(&[Edge::OPEN; 2]).map(|edge| edge.ticks as i8));
    Margins { odds, window: Ticks(window as u32), leeway }
}

/// Says whether it moved the press far enough to matter to the others.
fn centre_press(trial: &mut Trial<'_, '_>, plan: &mut Plan, press: usize, edges: &mut [Edge; 2]) -> bool {
    let from_rest = trial.from_rest;
    let moved = |plan: &Plan, by: i32| plan.mistimed(from_rest, |other| if other == press { by } else { 0 });
    let mut probe = |by: i32| trial.play(&moved(plan, by));
    *edges = [-1, 1].map(|sign| find_edge(0, REACH, |ticks| probe(ticks * sign)));
    // Where one side is open, there may be more room on it than an error needs.
    for (side, sign) in [(0, -1), (1, 1)] {
        let most = 2 * REACH - edges[1 - side].ticks;
        if edges[side].ticks == REACH && most > REACH {
            edges[side] = find_edge(REACH, most, |ticks| probe(ticks * sign));
        }
    }
    let (at, act) = plan.acts[press];
    if trial.is_on_the_run && act == Act::Jump && edges[0].ticks > at + BEFORE_A_RUN && edges[1].ticks < BEFORE_A_RUN {
        edges[0] = Edge { ticks: at + BEFORE_A_RUN, ..edges[1] };
    }
    let wanted = (edges[1].ticks - edges[0].ticks) / 2;
    let wanted = wanted.max(-plan.acts[press].0);
    let Some(by) = [wanted, wanted / 2].into_iter().find(|&by| by != 0 && trial.serves(&moved(plan, by))) else {
        return false;
    };
    *plan = moved(plan, by);
    (edges[0].ticks, edges[1].ticks) = (edges[0].ticks + by, edges[1].ticks - by);
    by.abs() > 1 || edges[0].ticks + edges[1].ticks < 6
}

/// `good` is known to work. A window is taken to have no holes but those that halving meets.
fn find_edge(mut good: i32, most: i32, mut probe: impl FnMut(i32) -> Outcome) -> Edge {
    let far_past = probe(most);
    let (mut bad, mut just_past) = (most, far_past);
    if far_past == Outcome::Made {
        // Most errors are small, so a hole near the middle matters most.
        bad = (good + 4).min(most);
        just_past = if good == 0 { probe(bad) } else { far_past };
        if just_past == Outcome::Made {
            return Edge { ticks: most, ..Edge::OPEN };
        }
    }
    while bad - good > 1 {
        let middle = good + ((bad - good) / 3).max(1);
        match probe(middle) {
            Outcome::Made => good = middle,
            outcome => (bad, just_past) = (middle, outcome),
        }
    }
    Edge { ticks: good, just_past, far_past }
}
