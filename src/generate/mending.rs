//! Finds the piece that is to blame for a failed playtest, and puts another in its place.

use super::candidate::Candidate;
use super::dice::Dice;
use super::pieces::Library;
use super::request::Request;
use super::strain::Strain;
use crate::playtest::Rating;

const THROWS: u32 = 12;
/// A mended plan with more demerits than this is worse than a fresh one.
const WORST: i64 = 45;

pub(super) async fn mended(
    failed: &Candidate,
    rating: &Rating,
    library: &Library,
    request: &Request,
    mut dice: Dice,
) -> Option<Candidate> {
    let (plan, measured, target) = (&failed.plan, Strain::of_rating(rating.difficulty?), request.target());
    let rough: Vec<_> = (0..plan.stops.len()).map(|place| met_at(place, failed, rating)).collect();
    let met = |place: usize| rough[place].rescaled(rough.iter().copied().sum(), measured);
    let planned = |place: usize| plan.stops[place].form(library).strain;
    let (surprise, places) = (|&place: &usize| met(place) - planned(place), 0..plan.stops.len());
    let guilty = match rating.findings.first() {
        Some(flaw) => failed.stop_at(flaw.cell)?,
        None if measured > target => places.max_by_key(surprise)?,
        None => places.min_by_key(surprise)?,
    };
    // The other pieces are likely to play as they did, whatever their notes say.
    let share = target - (measured - met(guilty));
    let aim = plan.strain(library) - planned(guilty) + share;
    let others = (0..THROWS).filter_map(|_| plan.with_another(library, guilty, share, &mut dice));
    let mut others: Vec<_> = others.map(|plan| (plan.demerits(library, aim), plan)).collect();
    others.sort_by_key(|&(demerits, _)| demerits);
    let good = others.into_iter().take_while(|&(demerits, _)| demerits <= WORST);
    Candidate::first_of(good.map(|(_, plan)| plan).collect(), library, request).await
}

/// Roughly the strain of one stop, from the chances of the leaps in it.
fn met_at(place: usize, candidate: &Candidate, rating: &Rating) -> Strain {
    let leaps = rating.leaps.iter().filter(|leap| candidate.stop_at(leap.cell) == Some(place));
    Strain::of_deaths(1.0 / leaps.map(|leap| leap.chance).product::<f64>().max(0.001) - 1.0)
}
