//! Chooses a level's pieces and checkpoints, so that their strains add up to what was asked.

use super::course::{APT, Beat, course};
use super::dice::Dice;
use super::pieces::{Form, Library, Part, Piece, Way};
use super::premise::Premise;
use super::strain::Strain;
use crate::base::time::Ticks;

/// In rows. A level whose highest and lowest joints are nearer than a screen goes in only one direction.
const RELIEF: i32 = 24;
/// In seconds. The shortest leaves room for a run that is quicker than its pieces' were.
const SHORTEST: i64 = 33;
const LONGEST: i64 = 55;
/// The most that a death may set a clean run back, unless one piece takes longer.
const SETBACK: Ticks = Ticks(12 * Ticks::SECOND.0);
/// The most of a level's strain that should lie in one piece, in percent.
const PEAK: i64 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stop {
    piece: usize,
    form: usize,
    misfit: i64,
}

impl Stop {
    pub fn piece(self, library: &Library) -> &Piece {
        &library.pieces[self.piece]
    }

    pub fn form(self, library: &Library) -> &Form {
        &self.piece(library).forms[self.form]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// For everything else about the level, so that a mended plan keeps its look.
    pub dice: Dice,
    pub premise: Premise,
    /// How it turns, or `Across` if it never does.
    pub way: Way,
    /// How much strain may come of leaving out one checkpoint.
    pub daring: Strain,
    pub beats: Vec<Beat>,
    /// One for each beat.
    pub stops: Vec<Stop>,
}

impl Plan {
    /// One throw. It may be far from the target.
    pub fn draw(library: &Library, premise: &Premise, target: Strain, daring: Strain, mut dice: Dice) -> Option<Self> {
        let (beats, way) = course(&mut dice);
        let mut plan =
            Self { dice: dice.fork("level"), premise: premise.clone(), way, daring, beats, stops: Vec::new() };
        let mut places: Vec<_> = (0..plan.beats.len()).map(|place| (plan.beats[place].weight(place), place)).collect();
        // The hardest are chosen last, and make up what the others leave.
        places.sort_unstable();
        let mut left = target - daring;
        for (chosen, &(weight, place)) in places.iter().enumerate() {
            let share = left.share(weight, places[chosen..].iter().map(|(weight, _)| weight).sum());
            let stop = plan.choose(library, place, share, &mut dice)?;
            left = left - stop.form(library).strain;
            plan.stops.push(stop);
        }
        let mut placed: Vec<_> = places.iter().map(|&(_, place)| place).zip(plan.stops).collect();
        placed.sort_by_key(|&(place, _)| place);
        plan.stops = placed.into_iter().map(|(_, stop)| stop).collect();
        Some(plan)
    }

    /// With another piece at one stop, as near as may be to a strain.
    pub fn with_another(&self, library: &Library, place: usize, share: Strain, dice: &mut Dice) -> Option<Self> {
        let mut plan = self.clone();
        plan.stops[place] = self.choose(library, place, share, dice)?;
        Some(plan)
    }

    /// A piece that the level does not have yet. Chance has a say, so that the best fit is not in every level.
    fn choose(&self, library: &Library, place: usize, share: Strain, dice: &mut Dice) -> Option<Stop> {
        let has_met_both = self.beats[..place].contains(&Beat::Second(Part::Show));
        let unused =
            library.pieces.iter().enumerate().filter(|(at, _)| self.stops.iter().all(|stop| stop.piece != *at));
        let scored = unused.filter_map(|(at, piece)| {
            let misfit = self.beats[place].misfit(piece, &self.premise, self.way, has_met_both)?;
            let ratios = piece.forms.iter().map(|form| form.strain.ratio_to(share) * i64::from(dice.roll(100..=150)));
            let (form, ratio) = ratios.enumerate().min_by_key(|&(_, ratio)| ratio)?;
            let welcome = if piece.is_guest { 1 } else { 4 };
            Some((ratio * misfit * welcome * i64::from(dice.roll(100..=400)), Stop { piece: at, form, misfit }))
        });
        scored.min_by_key(|&(score, _)| score).map(|(_, stop)| stop)
    }

    /// For each stop, whether a checkpoint comes before it.
    pub fn checkpoints(&self, library: &Library) -> Vec<bool> {
        self.stretches(library).map(|(has_checkpoint, _)| has_checkpoint).collect()
    }

    /// What the playtest should find.
    pub fn strain(&self, library: &Library) -> Strain {
        self.stretches(library).map(|(_, strain)| strain).sum()
    }

    /// For each stop, whether a checkpoint comes before it, and what it adds to the strain.
    fn stretches(&self, library: &Library) -> impl Iterator<Item = (bool, Strain)> {
        let (mut time, mut deaths) = (Ticks::ZERO, Strain::default());
        self.stops.iter().zip(&self.beats).enumerate().map(move |(place, (stop, &beat))| {
            let (piece, strain) = (stop.piece(library), stop.form(library).strain);
            let is_due = beat == Beat::Main(Part::Test)
                || time + piece.time > SETBACK
                || deaths.compounded_with(strain.deaths()) > self.daring;
            let has_checkpoint = is_due && place > 1 && piece.part != Part::Goal;
            if has_checkpoint {
                (time, deaths) = Default::default();
            }
            let repeats = deaths.compounded_with(strain.deaths());
            (time, deaths) = (time + piece.time, deaths + strain.deaths() + repeats);
            (has_checkpoint, strain + repeats)
        })
    }

    /// How far it is from a good level of that strain, in points. One percent of strain is one point.
    pub fn demerits(&self, library: &Library, target: Strain) -> i64 {
        let (pieces, forms) =
            (self.stops.iter().map(|stop| stop.piece(library)), self.stops.iter().map(|stop| stop.form(library)));
        let strain = self.strain(library);
        let peak = forms.clone().map(|form| form.strain).max().unwrap_or_default();
        let seconds = i64::from(pieces.clone().map(|piece| piece.time.0).sum::<u32>() / Ticks::SECOND.0);
        let heights = pieces.clone().scan(0, |height, piece| {
            *height += piece.rise;
            Some(*height)
        });
        let relief = heights.clone().max().unwrap_or(0) - heights.min().unwrap_or(0);
        let unless = |is_so: bool, points: i64| if is_so { 0 } else { points };
        (strain.ratio_to(target) - 100)
            + (peak.percent_of(strain) - PEAK).max(0)
            + (SHORTEST - seconds).max(0) * 40
            + (seconds - LONGEST).max(0) * 3
            + unless(forms.clone().any(|form| form.has_gem), 300)
            + unless(forms.clone().any(|form| form.has_gem && form.has_false_wall), 5)
            + i64::from(RELIEF - relief).max(0) * 3
            + unless(
                pieces.clone().any(|piece| piece.is_guest) || !library.pieces.iter().any(|piece| piece.is_guest),
                60,
            )
            + self.stops.iter().map(|stop| (stop.misfit - APT) / 10).sum::<i64>()
    }
}
