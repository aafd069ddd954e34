//! The order in which a level shows, develops and tests its ideas, and which pieces suit each place in it.

use Beat::{Common, Main, Second, Turn};
use Part::{Develop, Goal, Rest, Show, Start, Test};

use super::dice::Dice;
use super::pieces::{COMMON, Part, Piece, Way};
use super::premise::{Premise, family};

/// What one place in a level is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    Main(Part),
    Second(Part),
    Common(Part),
    Turn,
}

/// What lies between the start and the goal. A turn is a rest too.
const COURSES: [&[Beat]; 10] = [
    &[Main(Show), Main(Develop), Common(Rest), Second(Show), Second(Develop), Main(Develop), Common(Rest), Main(Test)],
    &[Main(Show), Second(Show), Main(Develop), Common(Rest), Second(Develop), Main(Develop), Main(Test)],
    &[Main(Show), Main(Develop), Second(Show), Turn, Second(Develop), Main(Develop), Common(Rest), Main(Test)],
    &[Main(Show), Common(Rest), Main(Develop), Second(Show), Turn, Main(Develop), Second(Test), Main(Test)],
    &[Main(Show), Main(Develop), Common(Rest), Main(Develop), Turn, Main(Develop), Main(Develop), Main(Test)],
    &[Main(Show), Main(Develop), Main(Develop), Turn, Second(Show), Second(Develop), Main(Test)],
    &[Main(Show), Main(Develop), Turn, Second(Show), Second(Develop), Main(Develop), Turn, Main(Develop), Main(Test)],
    &[Main(Show), Second(Show), Turn, Main(Develop), Second(Develop), Main(Develop), Turn, Main(Test)],
    &[Main(Show), Main(Develop), Turn, Main(Develop), Main(Develop), Turn, Main(Develop), Main(Test)],
    &[Main(Show), Turn, Main(Develop), Second(Show), Turn, Second(Develop), Main(Develop), Turn, Main(Test)],
];
/// The misfit of a piece in a place that it was drawn for.
pub(super) const APT: i64 = 10;

/// From the start to the goal, and how it turns.
pub(super) fn course(dice: &mut Dice) -> (Vec<Beat>, Way) {
    let mut beats = dice.pick(&COURSES).map(|course| course.to_vec()).unwrap_or_default();
    for _ in 0..dice.roll(0..=2) {
        let place = dice.roll(2..=beats.len() as i32 - 1) as usize;
        let is_calm = |beat: &Beat| matches!(beat, Common(_) | Turn | Second(Show));
        let extra = match dice.roll(1..=3) {
            1 if !beats.contains(&Common(Rest)) && !beats[place - 1..=place].iter().any(is_calm) => Common(Rest),
            2 if beats[..place].contains(&Second(Show)) => Second(Develop),
            _ => Main(Develop),
        };
        beats.insert(place, extra);
    }
    let turn = if dice.roll(1..=5) <= 3 { Way::TurnUp } else { Way::TurnDown };
    let way = if beats.contains(&Turn) { turn } else { Way::Across };
    ([vec![Common(Start)], beats, vec![Common(Goal)]].concat(), way)
}

impl Beat {
    /// Its share of the level's strain, which rises with its place.
    pub fn weight(self, place: usize) -> i64 {
        match self {
            Common(_) => 0,
            Turn | Main(Show) | Second(Show) => 3,
            Main(Test) => 20,
            Second(Test) => 15,
            Main(_) | Second(_) => 5 + place as i64,
        }
    }

    /// How badly a piece suits it, from about [`APT`] up. Nothing, if it cannot serve at all.
    ///
    /// `has_met_both` says whether the second idea has been shown by then.
    pub fn misfit(self, piece: &Piece, premise: &Premise, turn: Way, has_met_both: bool) -> Option<i64> {
        let [main, second] = &premise.ideas;
        let is_known = |idea: &String| idea == main || (has_met_both && idea == second);
        if piece.way != (if self == Turn { turn } else { Way::Across }) || !piece.with.as_ref().is_none_or(is_known) {
            return None;
        }
        let (is_common, is_at_home) = (piece.idea == COMMON, family(&piece.theme) == family(&premise.theme));
        let as_scenery = if is_at_home { APT } else { 16 };
        let (idea, part) = match self {
            Common(part) => return (piece.part == part && (is_common || is_known(&piece.idea))).then_some(as_scenery),
            Turn if is_common => return Some(as_scenery + 3),
            Turn => return is_known(&piece.idea).then_some(APT),
            Main(part) => (main, part),
            Second(part) => (second, part),
        };
        match (part, piece.part) {
            (Show, _) if piece.with.is_some() => None,
            (Test, Test) if piece.with.is_some() && is_known(&piece.idea) => Some(5),
            (_, Start | Rest | Goal) => None,
            // An idea that has few pieces yet is eked out with the other.
            _ if piece.idea != *idea => {
                (part == piece.part && (is_known(&piece.idea) || piece.idea == *second)).then_some(120)
            }
            _ if part == piece.part => Some(APT),
            (Show, _) | (Test, Show) => Some(300),
            _ => Some(30),
        }
    }
}
