//! What the model player notices around the hero.

use super::Runner;
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Circle, Units, Vector};
use crate::level::{ChannelId, Kind, Role};
use crate::sim::{Hero, Mode, Seen, Sim};

/// About as far as a leap goes.
const LEAP: Vector = Vector::px(88, 56);

impl Runner<'_> {
    fn around(&self, reach: Vector) -> Aabb {
        self.sim.hero().hitbox.grown(reach)
    }

    fn sees(&self, area: Aabb, is_wanted: impl Fn(Seen<'_>, Aabb) -> bool) -> bool {
        let mut is_seen = false;
        self.sim.for_each_thing(area, |seen, area| is_seen = is_seen || is_wanted(seen, area));
        is_seen
    }

    pub fn is_at_rest(&self) -> bool {
        let hero = self.sim.hero();
        hero.grounded && hero.velocity.x == hero.flow.carried && !hero.player.dashing.is_running()
    }

    /// How long it can be worth waiting here, if anything nearby moves.
    pub fn round(&self) -> Option<Ticks> {
        const FOR_ENEMIES: Ticks = Ticks(150);
        let around = self.around(LEAP);
        let rounds = self.course.rounds.iter().filter(|(area, _)| area.overlaps(around)).map(|&(_, round)| round);
        let has_foes = self.sees(around, |seen, _| matches!(seen, Seen::Enemy { .. } | Seen::Shot(_)));
        rounds.chain(has_foes.then_some(FOR_ENEMIES)).max()
    }

    /// On firm ground, with nothing moving nearby and no clock running.
    pub fn is_sure_footed(&self) -> bool {
        let hero = self.sim.hero();
        hero.grounded
            && hero.flow.carried == Units::ZERO
            && self.course.stretch_under(hero.hitbox).is_some_and(|stretch| stretch.is_firm)
            && self.delay().is_none()
            && self.round().is_none()
    }

    /// A rough hash of where the things are that move nearby.
    pub fn scene(&self) -> u64 {
        let (mut sum, hero) = (0u64, self.sim.hero().hitbox.centre());
        self.sim.for_each_thing(self.around(LEAP), |seen, area| {
            let off = area.centre() - hero;
            let square = (off.x.0 / Units::px(16).0, off.y.0 / Units::px(16).0);
            sum = sum.wrapping_add(match seen {
                Seen::Enemy { enemy, .. } => stable_hash((square, enemy.mode)),
                Seen::Shot(_) => stable_hash(square),
                Seen::Thing(thing) if thing.rhythm.is_some() => stable_hash((square, thing.status.is_on)),
                Seen::Thing(_) | Seen::Item(..) => 0,
            });
        });
        sum
    }

    /// The moment of a fight with a boss that is near. It is never 0.
    pub fn fight(&self) -> Option<u64> {
        if !self.course.has_boss {
            return None;
        }
        let (boss, body) =
            self.sim.boss_in_fight().filter(|(_, body)| body.overlaps(self.around(Vector::px(240, 136))))?;
        let square = self.course.square(body.centre(), Units::px(48));
        let steps = self.sim.lead().map(|lead| lead.steps);
        Some(stable_hash((boss.mode, boss.attacks, boss.age.0 / 32, square, steps)) | 1)
    }

    /// The time until the last timed switch flips back.
    pub fn time_left(&self) -> Option<Ticks> {
        let times = (0..self.course.level.layout().channels).map(|id| self.sim.time_left(ChannelId(id as u8)));
        times.max().filter(|time| time.is_running())
    }

    /// In a race against a switch or a chaser, a number of ticks that is lower for a hero who is doing better.
    pub fn delay(&self) -> Option<i32> {
        self.time_left().map(|left| -(left.0 as i32)).or_else(|| self.chased_for().map(|time| time.0 as i32))
    }

    fn chased_for(&self) -> Option<Ticks> {
        let mut time = None;
        for &(home, _) in self.course.chasers.iter().filter(|(_, path)| path.overlaps(self.sim.hero().hitbox)) {
            self.sim.for_each_thing(home, |seen, _| match seen {
                Seen::Thing(thing) if thing.placed.thing.kind() == Kind::Chaser => time = time.max(thing.rhythm),
                _ => {}
            });
        }
        time
    }

    /// Whether a ball is rolling nearby or a bomb is lit, so that a player would wait to see what comes of it.
    pub fn awaits_ball(&self) -> bool {
        self.course.balls.iter().map(|&ball| self.sim.enemy(ball)).any(|(ball, body)| {
            let is_going = ball.mode == Mode::Attacking && (ball.kind == Kind::Bomb || ball.attacks > 0);
            is_going && body.overlaps(self.around(Vector::px(240, 136)))
        })
    }

    /// Ahead and behind, but for the one that the hero is at.
    pub(super) fn spent_steps(&self) -> [bool; 2] {
        let (layout, hero) = (self.course.level.layout(), self.sim.hero().hitbox);
        let (around, mut is_spent) = (hero.grown(Vector::px(72, 40)), [false; 2]);
        let orbs = self
            .course
            .frail_orbs
            .iter()
            .filter(|&&orb| layout.things[orb].area.overlaps(around) && !self.sim.is_open(orb));
        let flyers = self.course.flyers.iter().filter(|&&flyer| {
            layout.enemies[flyer].1.overlaps(around) && self.sim.enemy(flyer).0.mode == Mode::Defeated
        });
        for home in orbs.map(|&orb| layout.things[orb].area).chain(flyers.map(|&flyer| layout.enemies[flyer].1)) {
            let ahead = (home.centre().x - hero.centre().x) * self.course.forward.sign();
            is_spent[usize::from(ahead < Units::ZERO)] |= ahead.abs() > Units::px(24);
        }
        is_spent
    }

    pub(super) fn may_close(&self) -> bool {
        let feet = self.sim.hero().hitbox.bottom();
        self.course.has_crumbling && self.sees(self.around(Vector::px(96, 96)), |seen, area| {
            matches!(seen, Seen::Thing(thing) if thing.placed.thing.kind() == Kind::Crumbling && !thing.status.is_on)
                && area.top() < feet
        })
    }

    /// Whether a spin that started now would soon hit something.
    pub fn has_target(&self, hero: &Hero) -> bool {
        let spin = Circle::new(hero.hitbox.centre() + hero.velocity * 3, Units::px(16));
        self.sees(spin.bounds().grown(Vector::px(6, 6)), |seen, area| {
            let lead = if let Seen::Enemy { velocity, .. } = seen { velocity * 4 } else { Vector::ZERO };
            Sim::body_of(seen, area.moved(lead)).is_some_and(|body| body.overlaps(spin))
        })
    }

    pub fn is_at_warp(&self, hero: &Hero) -> bool {
        self.sees(hero.hitbox, |seen, _| matches!(seen, Seen::Thing(thing) if thing.placed.leads_to.is_some()))
    }

    /// How hard the enemies that are close are to read: 0 for none, 1 for ordinary ones and 3 for a boss.
    pub fn menace(&self) -> u32 {
        let mut most = 0;
        self.sim.for_each_thing(self.around(Vector::px(28, 28)), |seen, _| {
            most = most.max(match seen {
                Seen::Enemy { enemy, .. } if matches!(enemy.mode, Mode::Stunned | Mode::Reeling) => 0,
                Seen::Enemy { enemy, .. } if enemy.kind.is_boss() => 3,
                Seen::Enemy { enemy, .. } => u32::from(enemy.kind.role() == Role::Enemy),
                Seen::Shot(_) => 1,
                Seen::Thing(_) | Seen::Item(..) => 0,
            });
        });
        most
    }
}
