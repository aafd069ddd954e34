//! What the search keeps of a state: enough to judge it, and to tell when two count as the same, or as alike.

use super::actions::HOLD;
use super::guide::{Cost, Guess, Lift};
use super::space::Spot;
use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Side, Units, Vector};
use crate::level::Moves;
use crate::sim::{Buttons, Hero, Mode, Sim, Surroundings};

/// States within the same square of this side may be merged.
const MERGE_GRID: Units = Units::px(4);

fn on_grid(vector: Vector, side: Units) -> (i32, i32) {
    let nearest = |part: Units| (part.0 + side.0 / 2).div_euclid(side.0);
    (nearest(vector.x), nearest(vector.y))
}

fn heading_of(hero: &Hero) -> Vector {
    const DASH_SPEED: Units = Units::px(4);
    let aim = Vector::px(hero.flow.aim.side().map_or(0, Side::sign), hero.flow.aim.vertical());
    if hero.flow.aiming.is_running() && aim != Vector::ZERO { aim.with_length(DASH_SPEED) } else { hero.velocity }
}

/// A boss that is awake. Its clock tells states apart, because a fight is mostly waiting.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fight {
    pub boss: usize,
    pub hits: u8,
    pub until_hit: Cost,
    /// There is something to go for, and not only to wait for.
    pub is_open: bool,
    /// Tells apart the steps of the fight, and more finely its moments.
    pub progress: u64,
    phase: u64,
    moment: u64,
}

impl Fight {
    fn of(sim: &Sim, hero: Aabb) -> Option<Self> {
        let (place, boss, hitbox) = sim.nearest_boss_in_fight()?;
        let (apart, lead) = (Cost::of(hitbox.centre() - hero.centre()), sim.lead());
        let is_open = boss.mode == Mode::Stunned || lead.is_some();
        let step = (boss.hp, boss.mode, boss.attacks, boss.rounds, lead.map(|lead| lead.moment));
        Some(Self {
            boss: place,
            hits: boss.full_hp - boss.hp,
            until_hit: match lead {
                Some(lead) => Cost::of(lead.gap) + Cost::tiles(8) * lead.steps,
                None if is_open => apart,
                // Until it opens there is little to gain by being near.
                None => Cost::tiles(80) + apart / 4,
            },
            is_open,
            progress: stable_hash((boss.hp, is_open, lead.map(|lead| lead.steps))),
            phase: stable_hash((step, boss.age.0 / 12)),
            moment: stable_hash((step, boss.age.0 / 6, hitbox.min.cell())),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub hitbox: Aabb,
    /// The velocity, or that of the dash which is being aimed.
    pub heading: Vector,
    pub lift: Lift,
    pub hp: u8,
    pub is_grounded: bool,
    /// Standing, swimming, or fresh from a bounce.
    pub has_footing: bool,
    /// Coins and gems, where they are wanted.
    pub loot: u32,
    pub near: Surroundings,
    pub fight: Option<Fight>,
    /// The hero but for the place, from the finest account to the roughest.
    exactly: u64,
    flight: u64,
    bearing: u64,
    has_dash: bool,
}

/// Three ways in which states can be alike. Those that are crowd each other out of the front of the queues.
pub(super) struct Likeness {
    /// In place, and in what is near.
    pub scene: u64,
    /// In place and speed.
    pub flight: u64,
    /// Only roughly in place.
    pub area: u64,
}

impl Sighting {
    pub fn of(sim: &Sim, hero: &Hero, withheld: Moves, wants_loot: bool) -> Self {
        let (player, flow, tally) = (&hero.player, &hero.flow, sim.tally());
        let timers = [
            player.dashing,
            player.spinning,
            player.forced,
            player.coyote,
            player.invincible,
            player.dropping,
            flow.gliding,
        ];
        let timers = timers.into_iter().fold(0, |bits, timer| bits * 2 + u8::from(timer.is_running()));
        let jump = (sim.held().only(Buttons::JUMP), player.jump_age.is_some());
        let heading = heading_of(hero);
        let (has_dash, is_rising) = (!player.dash_used, hero.velocity.y < -Units::PIXEL);
        Self {
            hitbox: hero.hitbox,
            heading,
            lift: Lift::of(hero, withheld),
            hp: hero.hp,
            is_grounded: hero.grounded,
            has_footing: hero.grounded || flow.is_swimming || (is_rising && player.spinning > player.spin_rest),
            loot: if wants_loot { tally.coins + tally.gems + sim.loose_gems() } else { 0 },
            near: sim.surroundings(),
            fight: Fight::of(sim, hero.hitbox),
            exactly: stable_hash((
                (on_grid(heading, Units::PIXEL), hero.grounded, timers, has_dash, hero.hp, jump),
                (player.dash_rest >= HOLD, flow.is_launched, flow.chain > 0, flow.is_held()),
            )),
            flight: stable_hash((
                (on_grid(heading, Units::PIXEL).0, on_grid(heading, Units::px(2)).1),
                (hero.grounded, has_dash, player.spinning.is_running(), player.coyote.is_running()),
            )),
            bearing: stable_hash((hero.grounded, is_rising, has_dash, player.spinning.is_running(), hero.hp)),
            has_dash,
        }
    }

    pub fn spot(&self) -> Spot {
        Spot::of(self.hitbox)
    }

    pub fn square(&self, side: i32) -> (i32, i32) {
        on_grid(self.hitbox.min, Units::px(side))
    }

    /// Where a missile that matters is, on a grid of this side. One that is only near is among the surroundings.
    pub fn missile(&self, guess: &Guess, side: i32) -> u64 {
        let missile = self.near.missile.filter(|missile| {
            guess.is_about_missile || missile.velocity.x != Units::ZERO || missile.burning.is_running()
        });
        missile.map_or(0, |missile| {
            stable_hash((
                on_grid(missile.at, Units::px(side)),
                missile.velocity.x.0.signum(),
                missile.burning.0 / side as u32,
            ))
        })
    }

    /// States with the same identity are merged, which is why a failed search proves nothing.
    pub fn identity(&self, guess: &Guess) -> u64 {
        let fight = self.fight.filter(|_| guess.is_fight).map(|fight| fight.moment);
        stable_hash((
            on_grid(self.hitbox.min, MERGE_GRID),
            self.exactly,
            self.loot,
            self.near.all,
            self.missile(guess, 8),
            fight,
        ))
    }

    pub fn likeness(&self, guess: &Guess) -> Likeness {
        let fight = self.fight.filter(|_| guess.is_fight);
        let goings_on = fight.map_or(self.near.nearest, |fight| fight.phase);
        let (side, missile) = (
            if fight.is_some() {
                32
            } else if goings_on == 0 {
                12
            } else {
                20
            },
            self.missile(guess, 48),
        );
        let fight = fight.map(|fight| fight.progress);
        Likeness {
            scene: stable_hash((0, self.square(side), self.bearing, goings_on, missile, self.loot)),
            flight: stable_hash((1, self.square(8), self.flight, fight)),
            area: stable_hash((2, self.square(16), self.is_grounded, self.has_dash, fight)),
        }
    }
}
