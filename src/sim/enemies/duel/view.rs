//! A fight as the outside may read it: to draw it, to show its words, and to search it.

use super::motion::{between, ease};
use super::sketch::Sketch;
use super::{Duel, Part, Plane, Stance, tactics};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Circle, Vector};
use crate::level::Kind;
use crate::sim::Sim;
use crate::sim::components::{Enemy, Home, Mode};
use crate::sim::snapshot::ALIVE;
use crate::sim::wake::waking_area;

/// How long it takes to come in or to leave.
const CROSSING: Ticks = Ticks(50);
const LINE_TIME: Ticks = Ticks(170);
/// How long a beaten boss stays, if it has another round to go to.
const DAZE: Ticks = Ticks(40);

/// An occasion for one of a boss's lines, in no language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    id: BodyId,
    date: Ticks,
    hits_taken: usize,
    is_last: bool,
}

/// What a search should go for next in a round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lead {
    /// What has to close: from the hero to the next thing to spin, or from a missile to the boss.
    pub gap: Vector,
    /// How many more such gaps there are before the next hit.
    pub steps: u32,
    /// Tells apart states in which the boss and its limbs stand differently. The clock is no part of it.
    pub moment: u64,
}

/// A boss's hits, over all its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Health {
    pub kind: Kind,
    pub left: u32,
    pub full: u32,
}

/// What a boss's [`Lead`] can depend on.
pub(super) struct Scene<'a> {
    sim: &'a Sim,
    pub hero: Vector,
    pub is_hero_flung: bool,
}

impl Scene<'_> {
    pub fn lead_to(&self, aim: Vector, steps: u32) -> Lead {
        Lead { gap: aim - self.hero, steps, moment: 0 }
    }

    pub fn nearest(&self, points: impl Iterator<Item = Vector>) -> Option<Vector> {
        points.min_by_key(|&point| (point - self.hero).length_squared())
    }

    /// Those of a kind that are awake, with their centres and velocities.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = (Mode, Vector, Vector)> {
        self.sim.shared.awake.enemies.iter().filter_map(move |&id| {
            let entity = self.sim.index().enemies.entity(id);
            let ((_, motion, hitbox), enemy) = self.sim.readers.enemies.get_manual(&self.sim.world, entity).ok()?;
            (enemy.kind == kind).then(|| (enemy.mode, hitbox.0.centre(), motion.velocity))
        })
    }
}

impl Sim {
    fn stance(&self, id: BodyId) -> Stance<'_> {
        let entity = self.index().enemies.entity(id);
        let ((.., hitbox), boss) = self.readers.enemies.get_manual(&self.world, entity).expect(ALIVE);
        Stance::new(boss, hitbox.0.centre(), self.world.get::<Home>(entity).expect(ALIVE))
    }

    fn stances(&self) -> impl Iterator<Item = Stance<'_>> + Clone {
        self.index().duellists.iter().map(|&id| self.stance(id))
    }

    /// By where they are, since the list of who is awake is out of date just after a restore.
    fn duellists_awake(&self) -> impl Iterator<Item = BodyId> {
        let area = waking_area(self.index().hero, self.rules());
        self.index().duellists.iter().copied().filter(move |id| {
            let (boss, hitbox) = self.enemy(id.index());
            boss.mode != Mode::Defeated && hitbox.overlaps(area)
        })
    }

    fn is_last_round(&self, boss: &Enemy) -> bool {
        !self.stances().any(|other| other.boss.kind == boss.kind && other.boss.duel.round > boss.duel.round)
    }

    /// Of the boss that is being fought, also between two of its rounds.
    pub(crate) fn boss_health(&self) -> Option<Health> {
        let whole = |kind: Kind| {
            let rounds = self.stances().filter(|stance| stance.boss.kind == kind);
            rounds.fold(Health { kind, left: 0, full: 0 }, |sum, Stance { boss, .. }| Health {
                left: sum.left + u32::from(boss.hp),
                full: sum.full + u32::from(boss.full_hp),
                kind,
            })
        };
        match self.boss_in_fight() {
            Some((boss, _)) if boss.is_duelling() => Some(whole(boss.kind)),
            Some((boss, _)) => Some(Health { kind: boss.kind, left: boss.hp.into(), full: boss.full_hp.into() }),
            None => {
                Some(whole(self.stances().find(|stance| stance.boss.hp == 0)?.boss.kind)).filter(|all| all.left > 0)
            }
        }
    }

    /// Nothing, unless a round is being fought.
    pub(crate) fn lead(&self) -> Option<Lead> {
        let mut stances = self.duellists_awake().map(|id| self.stance(id));
        let stance = stances.find(|stance| !matches!(stance.boss.mode, Mode::Waiting | Mode::Defeated))?;
        let hero = self.hero();
        let scene = Scene { sim: self, hero: hero.hitbox.centre(), is_hero_flung: hero.flow.gliding.is_running() };
        let (lead, Duel { ploy, spent, steps, .. }) =
            ((tactics(stance.boss.kind).lead)(stance, &scene), stance.boss.duel);
        Some(Lead { moment: stable_hash((lead.moment, lead.steps, ploy, spent, steps)), ..lead })
    }

    /// Visits each limb that overlaps an area, and says whether it hurts.
    pub(crate) fn for_each_limb(&self, area: Aabb, mut visit: impl FnMut(Circle)) {
        for id in self.duellists_awake() {
            let limbs = self.stance(id).limbs().filter(|(_, limb)| limb.circle.bounds().overlaps(area));
            limbs.for_each(|(_, limb)| visit(limb.circle));
        }
    }

    /// The last thing that a boss had to say, while that is fresh.
    pub(crate) fn boss_remark(&self) -> Option<Remark> {
        let cued = self.index().duellists.iter().filter_map(|&id| Some((id, self.stance(id).boss.duel.cue?.0)));
        let (id, date) = cued.max_by_key(|&(_, date)| date).filter(|&(_, date)| self.ticks() - date < LINE_TIME)?;
        let boss = self.stance(id).boss;
        Some(Remark { id, date, hits_taken: boss.hits_taken().into(), is_last: boss.hp == 0 })
    }

    /// A remark in a language's text, and where its boss is.
    ///
    /// Its lines are parted by `|`. The first is for its entrance, the last for its defeat, and the rest for its hits.
    pub(crate) fn boss_line<'a>(
        &'a self,
        remark: Remark,
        words_of: impl Fn(&'a crate::level::Thing) -> &'a str,
    ) -> Option<(&'a str, Vector)> {
        // It may be from before the level was edited.
        let id = *self.index().duellists.iter().find(|&&id| id == remark.id)?;
        let mut lines = words_of(&self.level().layout().enemies[id.index()].0).split(['|', '｜']);
        let (first, last) = (lines.next(), lines.next_back());
        let line = match remark.hits_taken {
            _ if remark.is_last => last,
            0 => first,
            hits => lines.nth(hits - 1),
        };
        Some((line?.trim(), self.stance(id).centre)).filter(|(line, _)| !line.is_empty())
    }

    /// Visits the figures of each boss in a round that may show in an area, from the back to the front.
    pub(crate) fn for_each_boss_part(&self, area: Aabb, time: Ticks, visit: &mut dyn FnMut(Part)) {
        for stance in self.stances().filter(|stance| area.grown(Vector::px(320, 180)).contains(stance.centre)) {
            let (boss, tactics) = (stance.boss, tactics(stance.boss.kind));
            let since = boss.duel.cue.map_or(Ticks::ZERO, |(date, _)| self.ticks() - date);
            let leaving = match boss.mode {
                Mode::Defeated if !self.is_last_round(boss) => since - DAZE,
                Mode::Defeated if !tactics.stays => since - LINE_TIME,
                _ => Ticks::ZERO,
            };
            // A picture of the level before play shows where each is.
            if (boss.mode == Mode::Waiting && self.ticks().is_running()) || leaving >= CROSSING {
                continue;
            }
            let (shift, absence) = if boss.is_entering() {
                (ease(tactics.wings, Vector::ZERO, boss.age, CROSSING), CROSSING - Ticks(boss.age.0 * 3))
            } else {
                (
                    between(Vector::ZERO, tactics.wings, leaving.0.pow(2), CROSSING.0.pow(2)),
                    Ticks(leaving.0 * 3) - Ticks(CROSSING.0 * 2),
                )
            };
            let faded = (absence.0 * 7 / CROSSING.0) as u8;
            let mut show = |part: Part| {
                let plane = if shift == Vector::ZERO { part.plane } else { part.plane.min(Plane::Back) };
                visit(Part { at: part.at + shift, plane, faded, ..part });
            };
            // A beaten boss is no longer awake, so its age stands still.
            let boss = &Enemy { age: if boss.hp == 0 { since } else { boss.age }, ..*boss };
            (tactics.draw)(Stance { boss, ..stance }, &mut Sketch { time, show: &mut show });
        }
    }
}
