//! Fights in rounds. Each round is a boss of its own in the level, so one that is won stays won.
//!
//! No boss here waits to be hit. Each file says what the hero has to do instead, with the help of the
//! boss's limbs: seeds, a lure, feathers or paws. A limb has no entity. Its place follows from the boss's state.

mod burr;
mod contact;
mod curl;
mod gale;
mod luna;
mod motion;
mod murk;
mod sketch;
mod tock;
mod view;

pub(in crate::sim) use contact::{limb_touching, meet_limbs};
pub(crate) use sketch::{Part, Plane};
pub(crate) use view::Remark;
pub(crate) use view::{Health, Lead};

use super::mind::Mind;
use super::{Hit, Species};
use crate::base::time::Ticks;
use crate::collision::{Circle, Side, Units, Vector};
use crate::level::Kind;
use crate::sim::components::{Enemy, Home, Mode, Swing, Tally};
use crate::sim::happening::{Feedback, Happened, Happenings, Sparks};
use crate::sim::hero::Rebound;
use crate::sim::rules::Tuning;
use sketch::Sketch;
use view::Scene;

const ROAR: Feedback = Feedback { sound: "roar", sparks: Sparks::Quake };
const ENTRANCE: Ticks = Ticks(70);
/// It wakes this far beyond its range, and this far above and below its home.
const WAKES_BEYOND: Units = Units::tiles(3);
const WAKES_ABOVE: Units = Units::tiles(8);
const WAKES_BELOW: Units = Units::tiles(16);
const MOST_LIMBS: u8 = 6;

/// What a boss in a round remembers. It is all zero for any other enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) struct Duel {
    /// From 1.
    pub round: u8,
    ploy: Ploy,
    /// A bit for each limb that the hero has used.
    spent: u8,
    /// A bit for each limb that is still flying out.
    fresh: u8,
    /// Made so far towards the next hit.
    steps: u8,
    side: Side,
    is_hero_swimming: bool,
    /// The hero has pressed more than the spin since last standing or swimming. Being knocked about earns no step.
    is_hero_moving: bool,
    /// Runs on from one mode into the next.
    timer: Ticks,
    /// The ends of whatever it has thrown or aimed.
    from: Vector,
    to: Vector,
    /// A spin uses one limb.
    last_step: Swing,
    /// The tick of its entrance or its last hit, and the hits that it had left then.
    cue: Option<(Ticks, u8)>,
}

/// What its warning or its attack is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Ploy {
    #[default]
    Shoot,
    Lunge,
    Leap,
}

#[derive(Clone, Copy)]
struct Limb {
    circle: Circle,
    harms: bool,
}

/// A boss as it stands: all that its limbs and its looks depend on.
#[derive(Clone, Copy)]
struct Stance<'a> {
    boss: &'a Enemy,
    centre: Vector,
    home: Vector,
    range: Units,
}

/// One kind of fight.
struct Tactics {
    /// Sets the fight going: after its entrance, and after each hit.
    begin: fn(&mut Mind<'_>),
    think: fn(&mut Mind<'_>),
    /// Whether a blow costs it a hit.
    yields: fn(&Hit<'_>) -> bool,
    limb: fn(Stance<'_>, u8) -> Option<Limb>,
    /// The hero has bounced off this limb.
    stepped_on: fn(&mut Enemy, u8) -> Rebound,
    /// The hero stands or swims.
    hero_is_down: fn(&mut Duel),
    lead: fn(Stance<'_>, &Scene<'_>) -> Lead,
    draw: fn(Stance<'_>, &mut Sketch<'_>),
    /// Where it comes in from and leaves to, from where it is.
    wings: Vector,
    /// Whether touching it costs 1 HP.
    harms: bool,
    flies: bool,
    /// Whether it is still there after its last round.
    stays: bool,
    /// Whether a hero who is flung into it costs it a hit.
    fears_flings: bool,
    /// How long a hit stops it.
    reeling: Ticks,
}

const PLAIN: Tactics = Tactics {
    begin: |_| {},
    think: |_| {},
    yields: |_| false,
    limb: |_, _| None,
    stepped_on: |_, _| Rebound::Plain,
    hero_is_down: |_| {},
    lead: |stance, scene| scene.lead_to(stance.centre, 0),
    draw: |_, _| {},
    wings: Vector::px(0, -170),
    harms: true,
    flies: true,
    stays: false,
    fears_flings: false,
    reeling: Ticks(36),
};

const fn tactics(kind: Kind) -> &'static Tactics {
    match kind {
        Kind::Burr => &burr::TACTICS,
        Kind::Tock => &tock::TACTICS,
        Kind::Murk => &murk::TACTICS,
        Kind::Gale => &gale::TACTICS,
        Kind::Luna => &luna::TACTICS,
        Kind::Curl => &curl::TACTICS,
        _ => &PLAIN,
    }
}

pub(super) const fn species(kind: Kind, plain: Species) -> Species {
    Species { think, struck, flies: tactics(kind).flies, shoots: true, ..plain }
}

impl Duel {
    pub(super) fn of_round(round: u8) -> Self {
        Self { round, ..Self::default() }
    }

    const fn has_spent(&self, limb: u8) -> bool {
        self.spent >> limb & 1 == 1
    }

    /// The entry of a table for its round. The last serves for any later one.
    fn pick<T: Copy, const N: usize>(&self, by_round: [T; N]) -> T {
        by_round[usize::from(self.round).clamp(1, N) - 1]
    }
}

impl Enemy {
    pub(crate) const fn is_duelling(&self) -> bool {
        self.duel.round > 0
    }

    pub(super) fn harms_in_duel(&self) -> bool {
        tactics(self.kind).harms && self.mode != Mode::Waiting
    }

    /// It reels for its entrance too: it neither does harm nor takes any.
    fn is_entering(&self) -> bool {
        self.mode == Mode::Reeling && self.hp == self.full_hp
    }

    fn hits_taken(&self) -> u8 {
        self.full_hp - self.hp
    }

    pub(super) fn lose_hit(&mut self, at: Vector, tally: &mut Tally, tuning: &Tuning, happenings: &mut Happenings) {
        (self.duel.steps, self.duel.ploy) = (0, Ploy::default());
        if self.hp > 1 {
            self.hp -= 1;
            self.enter(Mode::Reeling);
            happenings.tell(Happened::BossHit, at);
        } else {
            self.defeat(at, tally, tuning, happenings);
        }
    }
}

impl<'a> Stance<'a> {
    fn new(boss: &'a Enemy, centre: Vector, home: &Home) -> Self {
        Self { boss, centre, home: home.hitbox.centre(), range: home.traits.range }
    }

    /// Those that the hero can meet, with their numbers.
    fn limbs(self) -> impl Iterator<Item = (u8, Limb)> + use<'a> {
        let is_out = !(matches!(self.boss.mode, Mode::Waiting | Mode::Defeated) || self.boss.is_entering());
        let limb = tactics(self.boss.kind).limb;
        (0..if is_out { MOST_LIMBS } else { 0 }).filter_map(move |number| Some((number, limb(self, number)?)))
    }
}

impl Limb {
    /// As large as an orb.
    const fn step(at: Vector) -> Self {
        Self { circle: Circle::new(at, Units::px(6)), harms: false }
    }
}

fn think(mind: &mut Mind<'_>) {
    let (tactics, apart) = (tactics(mind.enemy.kind), mind.hero - mind.home.centre());
    match mind.enemy.mode {
        Mode::Waiting => {
            if apart.x.abs() <= mind.traits.range + WAKES_BEYOND && (-WAKES_ABOVE..=WAKES_BELOW).contains(&apart.y) {
                mind.face_hero();
                mind.enemy.enter(Mode::Reeling);
                mind.tell(Happened::Feedback(&ROAR));
            }
        }
        Mode::Reeling => {
            mind.motion.velocity = Vector::down(if tactics.flies { Units::ZERO } else { mind.motion.velocity.y });
            if mind.has_lasted(if mind.enemy.is_entering() { ENTRANCE } else { tactics.reeling }) {
                mind.enemy.enter(Mode::Idle);
                (tactics.begin)(mind);
            }
        }
        _ => {
            mind.enemy.duel.timer.count_up();
            (tactics.think)(mind);
        }
    }
}

fn struck(hit: Hit<'_>) -> Option<Rebound> {
    match hit.enemy.mode {
        Mode::Waiting => return None,
        Mode::Reeling => {}
        _ if (tactics(hit.enemy.kind).yields)(&hit) => {
            hit.enemy.lose_hit(hit.centre, hit.tally, hit.tuning, hit.happenings)
        }
        _ => hit.happenings.tell(Happened::Clanged, hit.centre + hit.from / 2),
    }
    Some(Rebound::Plain)
}
