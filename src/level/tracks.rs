//! Tracks: a thing follows the line of `+` that touches it, to a timetable.

use super::check::Faults;
use super::{Glyph, Grid, Placed, Role, Thing};
use crate::base::phrase::{Phrase, phrase};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, Units, Vector};

/// A path, and how a thing goes along it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    /// The thing where its glyphs are.
    pub home: Aabb,
    /// How far from home each tile of the path is. The first is home itself.
    pub stops: Vec<Vector>,
    /// The path ends at home, so the thing goes round and never back.
    pub is_loop: bool,
    /// It waits at home for a rider, and makes one round trip.
    pub waits_for_rider: bool,
    speed: Units,
    return_speed: Units,
    pause: Ticks,
    /// How far through its round trip it starts.
    phase: Ticks,
    /// How long the way out takes, and the round trip with its pauses.
    out: Ticks,
    round_trip: Ticks,
}

impl Track {
    fn new(thing: &Thing, home: Aabb, stops: Vec<Vector>, is_loop: bool) -> Self {
        let (speed, waits_for_rider) = (thing.speed("speed"), thing.word("start") == "rider");
        let return_speed = if thing.get("return").is_some() { thing.speed("return") } else { speed };
        let (pause, phase) = (thing.time("pause"), if waits_for_rider { Ticks::ZERO } else { thing.time("phase") });
        let time_at = |speed: Units| Ticks((Units::tiles(stops.len() as i32 - 1).0 as u32).div_ceil(speed.0 as u32));
        let out = time_at(speed);
        let round_trip = if is_loop { out } else { pause + out + pause + time_at(return_speed) };
        Self { home, stops, is_loop, waits_for_rider, speed, return_speed, pause, phase, out, round_trip }
    }

    pub fn length(&self) -> Units {
        Units::tiles(self.stops.len() as i32 - 1)
    }

    pub fn round_trip(&self) -> Ticks {
        self.round_trip
    }

    /// How far through its round trip the thing is, when it has been going for `time`.
    pub fn phase_at(&self, time: Ticks) -> Ticks {
        Ticks((time + self.phase).0 % self.round_trip.0)
    }

    /// Where it is then. That follows from the time alone, so things keep in step however long they sleep.
    pub fn place_at(&self, time: Ticks) -> Aabb {
        let (phase, out) = (self.phase_at(time), self.pause + self.out);
        let covered = |speed: Units, time: Ticks| (speed * time.0 as i32).min(self.length());
        let distance = if self.is_loop {
            covered(self.speed, phase)
        } else if phase < out {
            covered(self.speed, phase - self.pause)
        } else {
            self.length() - covered(self.return_speed, phase - out - self.pause)
        };
        // Whole pixels, so that a rider does not shiver against its wall on the screen.
        self.place_after(Units::px(distance.pixel()))
    }

    /// How long until it sets off from home, while it pauses there.
    pub fn wait_at(&self, time: Ticks) -> Ticks {
        if self.is_loop { Ticks::ZERO } else { self.pause - self.phase_at(time) }
    }

    fn place_after(&self, distance: Units) -> Aabb {
        let last = self.stops.len() - 1;
        let index = (distance.tile() as usize).min(last);
        let (from, to) = (self.stops[index], self.stops[(index + 1).min(last)]);
        self.home.moved(from + (to - from) / Units::TILE.0 * distance.within_tile().0)
    }

    /// The box around every place that it visits.
    pub fn bounds(&self) -> Aabb {
        self.stops.iter().fold(self.home, |bounds, &stop| bounds.union(self.home.moved(stop)))
    }
}

fn is_track(grid: &Grid<Glyph>, cell: Cell) -> bool {
    grid.get(cell).is_some_and(|glyph| glyph.role() == Role::Track)
}

/// A wall always does. So does a fixture that is given a speed, or that has one and touches a track.
pub(super) fn needs_track(Placed { thing, cell, .. }: &Placed, grid: &Grid<Glyph>) -> bool {
    let touches_track = || cell.neighbours().into_iter().any(|side| is_track(grid, side));
    match thing.kind().role() {
        Role::MovingWall => true,
        Role::Fixture => thing.is_set("speed") || (touches_track() && thing.whole("speed") > 0),
        _ => false,
    }
}

/// Longer than this, a distance along the path would not fit its integer.
const MAX_TRACK_TILES: usize = 65_536;

/// Follows a thing's track, and marks the `+` tiles that it uses in `claimed`.
pub(super) fn trace(
    placed: &Placed,
    grid: &Grid<Glyph>,
    claimed: &mut Grid<bool>,
    faults: &mut Faults<'_>,
) -> Option<Track> {
    let cells = if placed.cells.is_empty() { std::slice::from_ref(&placed.cell) } else { &placed.cells };
    let (home, name) = (placed.area, placed.thing.kind().name());
    let is_track = |cell: Cell| is_track(grid, cell);
    let mut exits: Vec<(Cell, Cell)> = cells
        .iter()
        .flat_map(|&inside| inside.neighbours().map(|outside| (outside, inside)))
        .filter(|&(outside, _)| is_track(outside))
        .collect();
    exits.sort();
    let shared = exits.iter().any(|&(exit, _)| claimed.get(exit) == Some(true));
    for &(exit, _) in &exits {
        if claimed.get(exit) == Some(false) {
            claimed.flood(exit, true, is_track);
        }
    }
    let mut refuse = |cell: Cell, fault: Phrase| {
        faults.error(cell, fault);
        None
    };
    if home.size.x.tile() * home.size.y.tile() != cells.len() as i32 {
        return refuse(cells[0], phrase!("fault-wall-shape", kind = name));
    }
    let Some(&(first, anchor)) = exits.first() else {
        return refuse(cells[0], phrase!("fault-no-track", kind = name));
    };
    if shared {
        return refuse(first, phrase!("fault-shared-track"));
    }
    let mut path = vec![anchor, first];
    loop {
        let (before, here) = (path[path.len() - 2], path[path.len() - 1]);
        let mut onward = here.neighbours().into_iter().filter(|&next| next != before && is_track(next));
        match (onward.next(), onward.next()) {
            (None, _) => break,
            (Some(_), Some(_)) => {
                return refuse(here, phrase!("fault-fork"));
            }
            (Some(next), None) => path.push(next),
        }
        if path[1..].len() > MAX_TRACK_TILES {
            return refuse(first, phrase!("fault-long-track", most = MAX_TRACK_TILES));
        }
    }
    let is_loop = match exits[1..] {
        [] => false,
        [(last, mut inside)] if path.last() == Some(&last) => {
            // The way home leads through the wall's own tiles.
            path.push(inside);
            while inside != anchor {
                let columns = (anchor.column - inside.column).signum();
                inside = inside.offset(columns, if columns == 0 { (anchor.row - inside.row).signum() } else { 0 });
                path.push(inside);
            }
            true
        }
        [(extra, _), ..] => {
            return refuse(extra, phrase!("fault-track-touches"));
        }
    };
    Some(Track::new(&placed.thing, home, path.iter().map(|cell| cell.origin() - anchor.origin()).collect(), is_loop))
}
