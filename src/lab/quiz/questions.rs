//! The quiz's questions: two set ones, and then as many made-up ones as anybody wants.

use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Circle, Units, Vector};
use crate::lab::numbers::{TENTH, WHOLE, tenths};
use crate::lab::page::Verdict;
use crate::lab::{boxes, circles, point};

/// Offsets in halves whose lengths are whole, and those lengths.
const TRIANGLES: [(i32, i32, i32); 6] = [(3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (6, 0, 6), (0, 8, 8)];
const HALF: Units = Units(WHOLE.0 / 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Circles([Circle; 2]),
    Boxes([Aabb; 2]),
    Point(Aabb, Vector),
}

struct Dice(u64);

impl Dice {
    /// Both ends included.
    fn roll(&mut self, least: i32, most: i32) -> i32 {
        self.0 = stable_hash(self.0);
        least + (self.0 % (most - least + 1) as u64) as i32
    }

    fn vector(&mut self, least: i32, most: i32) -> Vector {
        Vector::new(WHOLE * self.roll(least, most), WHOLE * self.roll(least, most))
    }
}

impl Question {
    /// The question with this number, from 1.
    pub fn numbered(number: u32, seed: u64) -> Self {
        match number {
            1 => Self::Circles([Circle::new(Vector::ZERO, WHOLE * 3), Circle::new(tenths(40, 0), WHOLE * 2)]),
            2 => Self::Circles([Circle::new(tenths(50, 50), HALF), Circle::new(tenths(60, 52), TENTH * 10)]),
            _ => {
                // Of each three, one is about circles, one boxes and one a point. One of them touches exactly.
                let (round, kind) = (number / 3, number % 3);
                let is_exact = Dice(stable_hash((seed, round))).roll(0, 2) == kind as i32;
                let mut dice = Dice(stable_hash((seed, round, kind)));
                let slack = if is_exact { 0 } else { [-2, -1, -1, 1][dice.roll(0, 3) as usize] };
                [Self::circles, Self::boxes, Self::point][kind as usize](&mut dice, slack)
            }
        }
    }

    /// Here and below, `slack` is how many steps the shapes are from touching. Less than none is a hit.
    fn circles(dice: &mut Dice, slack: i32) -> Self {
        let (x, y, distance) = TRIANGLES[dice.roll(0, TRIANGLES.len() as i32 - 1) as usize];
        let (centre, reach, side) = (dice.vector(0, 4), distance - slack, dice.roll(0, 1) * 2 - 1);
        let (offset, radius) = (Vector::new(HALF * x, HALF * y * side), dice.roll(2, reach - 2));
        Self::Circles([Circle::new(centre, HALF * radius), Circle::new(centre + offset, HALF * (reach - radius))])
    }

    fn boxes(dice: &mut Dice, slack: i32) -> Self {
        let (red, size) = (Aabb::new(dice.vector(1, 3), dice.vector(3, 4)), dice.vector(2, 4));
        let (past, aside) = (red.size + Vector::new(WHOLE, WHOLE) * slack, WHOLE * dice.roll(-1, 2));
        let offset = if dice.roll(0, 1) == 0 { Vector::new(past.x, aside) } else { Vector::new(aside, past.y) };
        let blue = Aabb::new(red.min + offset, size);
        Self::Boxes(if dice.roll(0, 1) == 0 { [red, blue] } else { [blue, red] })
    }

    fn point(dice: &mut Dice, slack: i32) -> Self {
        let (area, aside) = (Aabb::new(dice.vector(1, 4), dice.vector(3, 5)), WHOLE * dice.roll(1, 2));
        let out = HALF * slack;
        let sides = [(-out, aside), (aside, -out), (area.size.x + out, aside), (aside, area.size.y + out)];
        let (x, y) = sides[dice.roll(0, 3) as usize];
        Self::Point(area, area.min + Vector::new(x, y))
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self::Circles(shapes) => circles::verdict(shapes),
            Self::Boxes(shapes) => boxes::verdict(shapes),
            Self::Point(area, at) => point::verdict(area, at),
        }
    }

    /// As messages spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Circles(_) => "circles",
            Self::Boxes(_) => "boxes",
            Self::Point(..) => "point",
        }
    }

    pub fn bounds(self) -> Aabb {
        match self {
            Self::Circles([red, blue]) => red.bounds().union(blue.bounds()),
            Self::Boxes([red, blue]) => red.union(blue),
            Self::Point(area, at) => area.union(Aabb::new(at, Vector::ZERO)).grown(tenths(5, 5)),
        }
    }
}
