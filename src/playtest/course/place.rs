//! Names the states that the playtest takes for the same.

use super::{Runner, Stage};
use crate::collision::{Cell, Units, Vector};
use crate::level::{Kind, Role};
use crate::playtest::player::End;
use crate::sim::Seen;

/// What ends a stroke in mid-air. After each the player sees where they are, and plans afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) enum Kick {
    Bounce,
    Wall,
    Spring,
    Swim,
    /// A long fall or a ride on the wind.
    Adrift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) enum Place {
    Floor {
        stretch: Cell,
        station: Units,
        skid: i8,
    },
    /// On a moving wall or a blinking one, at a time in its round.
    Deck {
        wall: Cell,
        phase: u32,
        part: i8,
    },
    /// `square` is counted from the thing that gave the kick, if that stays put. `beat` is that of what moves nearby.
    Air {
        kick: Kick,
        thing: Option<Cell>,
        square: (i32, i32),
        haste: i8,
        has_dash: bool,
        beat: u8,
    },
    Goal,
}

impl Place {
    pub fn shares_ground(self, other: Self) -> bool {
        match (self, other) {
            (Self::Floor { stretch: one, .. }, Self::Floor { stretch: other, .. })
            | (Self::Deck { wall: one, .. }, Self::Deck { wall: other, .. }) => one == other,
            _ => false,
        }
    }

    pub fn is_ground(self) -> bool {
        self.shares_ground(self)
    }

    /// The same, for a hero who has stopped.
    pub fn stilled(self) -> Self {
        if let Self::Floor { stretch, station, .. } = self { Self::Floor { stretch, station, skid: 0 } } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) struct Spot {
    pub place: Place,
    pub stage: Stage,
    /// The checkpoint beside the hero is lit.
    pub is_saved: bool,
    /// A block that has crumbled is still to come back, and may shut the hero in.
    pub may_close: bool,
    /// Ahead and behind: a step nearby that works only once has been used up.
    pub is_spent: [bool; 2],
    /// Tells apart the moments of a fight. Otherwise it is 0.
    pub moment: u64,
}

impl Spot {
    /// The same for all the spots on one floor, and all the ways to kick off one thing.
    pub fn group(self) -> Self {
        let place = match self.place {
            Place::Floor { stretch, .. } => Place::Floor { stretch, station: Units::ZERO, skid: 0 },
            Place::Deck { wall, .. } => Place::Deck { wall, phase: 0, part: 0 },
            Place::Air { kick, thing, square: (x, y), .. } => {
                let side = if kick == Kick::Swim { 1 } else { 2 };
                let square = if thing.is_some() { (0, 0) } else { (x.div_euclid(side), y.div_euclid(side)) };
                Place::Air { kick, thing, square, haste: 0, has_dash: false, beat: 0 }
            }
            Place::Goal => Place::Goal,
        };
        Self { place, stage: self.stage, is_saved: false, may_close: false, is_spent: self.is_spent, moment: 0 }
    }

    /// Less all that has no bearing on whether there is a way on.
    pub fn as_haven(self) -> Self {
        Self { place: self.place.stilled(), is_saved: false, ..self }
    }
}

impl Runner<'_> {
    pub fn spot(&self, end: End) -> Spot {
        let (place, hero) = (self.place(end), self.sim.hero());
        let around = hero.hitbox.grown(Vector::px(32, 32));
        let is_floor = matches!(place, Place::Floor { .. });
        Spot {
            place,
            stage: self.stage(),
            is_saved: is_floor
                && hero.player.checkpoint.is_some_and(|cell| around.contains(cell.origin() + Vector::px(4, 4))),
            may_close: is_floor && self.may_close(),
            is_spent: if place == Place::Goal { [false; 2] } else { self.spent_steps() },
            moment: self.fight().unwrap_or(0),
        }
    }

    pub fn place(&self, end: End) -> Place {
        let (hero, forward) = (self.sim.hero(), self.course.forward);
        let (centre, speed) = (hero.hitbox.centre(), (hero.velocity.x - hero.flow.carried) * forward.sign());
        let kick = match end {
            End::Finished => return Place::Goal,
            End::Kicked(kick) => kick,
            End::Stood | End::Died | End::Lost => {
                if let Some(deck) = self.deck().filter(|_| hero.grounded) {
                    return deck;
                } else if let Some(stretch) = self.course.stretch_under(hero.hitbox).filter(|_| hero.grounded) {
                    let station = stretch.station(centre.x, forward);
                    return Place::Floor { stretch: stretch.first, station, skid: (speed.0 / 300) as i8 };
                }
                Kick::Adrift
            }
        };
        let (has_dash, haste) = (!hero.player.dash_used, (speed.0 / 500) as i8);
        let beat = if kick == Kick::Swim { 0 } else { self.beat() };
        if let Some((cell, middle)) = matches!(kick, Kick::Bounce | Kick::Spring).then(|| self.kicker()).flatten() {
            let off = centre - middle;
            let square = ((off.x.0 * forward.sign() / Units::px(9).0).signum(), i32::from(off.y > Units::px(-8)));
            return Place::Air { kick, thing: Some(cell), square, haste, has_dash, beat };
        }
        let side = Units::px(if matches!(kick, Kick::Wall | Kick::Bounce) { 16 } else { 24 });
        Place::Air { kick, thing: None, square: self.course.square(centre, side), haste, has_dash, beat }
    }

    fn deck(&self) -> Option<Place> {
        const PHASE: u32 = 40;
        let (hero, mut deck) = (self.sim.hero().hitbox, None);
        if self.course.rounds.is_empty() {
            return None;
        }
        self.sim.for_each_thing(hero.moved(Vector::down(Units::ONE)), |seen, area| {
            if let Seen::Thing(thing) = seen
                && (thing.placed.thing.kind().role() == Role::MovingWall || thing.placed.thing.kind() == Kind::Blink)
            {
                let floor = self.course.stretch_under(hero).filter(|_| thing.placed.track.is_none());
                let (wall, area) = floor.map_or((thing.placed.cell, area), |floor| (floor.first, floor.span()));
                let ahead = (hero.centre().x - area.centre().x) * self.course.forward.sign();
                let part = (ahead.0 / (area.size.x / 6).max(Units::px(10)).0).signum() as i8;
                let phase = thing.rhythm.map_or(u32::MAX, |phase| phase.0 / PHASE);
                deck = Some(Place::Deck { wall, phase, part });
            }
        });
        deck
    }

    /// How far the nearest thing with a round is through it.
    fn beat(&self) -> u8 {
        const BEAT: u32 = 30;
        let (hero, mut nearest) = (self.sim.hero().hitbox, None::<(i64, u32)>);
        let around = hero.grown(Vector::px(64, 48));
        for &(round, _) in self.course.rounds.iter().filter(|(round, _)| round.overlaps(around)) {
            self.sim.for_each_thing(round, |seen, area| {
                if let Seen::Thing(thing) = seen {
                    let own = thing.rhythm.map(|rhythm| ((area.centre() - hero.centre()).length_squared(), rhythm.0));
                    nearest = nearest.into_iter().chain(own).min();
                }
            });
        }
        nearest.map_or(0, |(_, rhythm)| (rhythm / BEAT) as u8)
    }

    /// The fixture that has just been used, and its middle.
    fn kicker(&self) -> Option<(Cell, Vector)> {
        let mut kicker = None;
        self.sim.for_each_thing(self.sim.hero().hitbox.grown(Vector::px(16, 16)), |seen, area| {
            if let Seen::Thing(thing) = seen
                && thing.status.since_use.is_some_and(|since| !since.is_running())
                && thing.placed.track.is_none()
            {
                kicker = kicker.into_iter().chain([(thing.placed.cell, area.centre())]).min_by_key(|found| found.0);
            }
        });
        kicker
    }
}
