//! What happened during a tick, for picture and sound. The rules never read this list.

use crate::collision::Vector;
use crate::level::{ItemKind, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happened {
    Jumped,
    Leapt,
    WallJumped,
    Landed,
    Dashed,
    Spun,
    Bounced,
    /// A bounce after so many others.
    Chained(u8),
    Sprang,
    /// At each end.
    Warped,
    Took(ItemKind),
    Defeated(Kind),
    BossHit,
    /// A spin met armour.
    Clanged,
    ShotEnded,
    Hurt,
    Died,
    Respawned,
    Checkpoint,
    Finished,
    DoorOpened,
    Crumbled,
    Broke,
    Warned,
    Fired,
    /// Something heavy hit a wall or the floor.
    Thudded,
    /// Anything else that a thing does.
    Feedback(&'static Feedback),
}

/// How something that a thing does is heard and seen.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    /// A file in `assets/sounds`.
    pub sound: &'static str,
    pub sparks: Sparks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sparks {
    None,
    Glitter,
    Confetti,
    Hit,
    Splash,
    Bubbles,
    Blast,
    /// Only the screen shakes.
    Quake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Happening {
    pub what: Happened,
    pub at: Vector,
}

pub(super) struct Happenings(pub Vec<Happening>);

impl Happenings {
    /// More than the eye can tell apart. The list never grows, so a tick never allocates for it.
    const MOST: usize = 128;

    pub fn new() -> Self {
        Self(Vec::with_capacity(Self::MOST))
    }

    pub fn tell(&mut self, what: Happened, at: Vector) {
        if self.0.len() < Self::MOST {
            self.0.push(Happening { what, at });
        }
    }
}
