//! The simulation: the one implementation of the rules. Integer only, with no window.

mod buttons;
mod channels;
mod components;
mod digest;
mod enemies;
mod happening;
mod hazards;
mod hero;
mod hitbox;
mod index;
mod inspection;
mod journal;
mod melee;
mod movement;
mod moving_walls;
mod openings;
mod pickup;
mod placing;
mod respawn;
mod rules;
mod schedule;
mod shared;
mod shots;
mod snapshot;
mod spawn;
mod surroundings;
#[cfg(test)]
mod tests;
mod things;
mod view;
mod wake;

use bevy_ecs::prelude::*;

pub use buttons::Buttons;
pub use components::Tally;
pub(crate) use components::{Enemy, Mode, ShotKind};
pub(crate) use enemies::{Health, Part, Plane, Remark};
pub(crate) use happening::{Feedback, Happened, Happening, Sparks};
pub(crate) use inspection::Stride;
pub(crate) use openings::Openings;
pub(crate) use placing::HeadStart;
pub use rules::Assists;
pub use snapshot::Snapshot;
pub(crate) use surroundings::Surroundings;
pub(crate) use things::{Figure, Look, Status, frame, frame_once, looks_at_rest};
pub use view::Hero;
pub(crate) use view::{Seen, SeenThing};

use crate::level::{Edition, Level};
use journal::Tree;
use schedule::Sequence;
use shared::Shared;
use snapshot::{Readers, Restorer};

/// One level being played.
///
/// ```
/// use kado::{Buttons, Level, Sim};
/// let mut sim = Sim::new(&Level::parse(".......\n.P...G.\n#######")?);
/// let start = sim.save();
/// while !sim.is_finished() {
///     sim.step(Buttons::RIGHT);
/// }
/// sim.restore(&start);
/// assert!(!sim.is_finished());
/// # Ok::<(), kado::Report>(())
/// ```
pub struct Sim {
    world: World,
    shared: Shared,
    tick: Sequence,
    respawn: Sequence,
    readers: Readers,
    restorer: Restorer,
}

impl Sim {
    /// The level at its start, under its own rules and without assists.
    pub fn new(level: &Level) -> Self {
        Self::with_rules(level, level.header().rules)
    }

    pub(crate) fn with_rules(level: &Level, edition: Edition) -> Self {
        let (mut world, shared) = spawn::populate(level, edition);
        let (tick, respawn) = (Sequence::tick(&mut world), Sequence::respawn(&mut world));
        let (readers, restorer) = (Readers::new(&mut world), Restorer::new(&mut world));
        let mut sim = Self { world, shared, tick, respawn, readers, restorer };
        let parts = sim.shared.changes.slots.all().map(|slot| sim.part(slot)).collect();
        sim.shared.changes.journal().settled = Tree::of(parts);
        sim
    }

    /// Plays one tick with these buttons held. After the goal, nothing changes any more.
    pub fn step(&mut self, buttons: Buttons) {
        let Self { world, shared, .. } = self;
        shared.happenings.0.clear();
        if shared.clock.finished {
            return;
        }
        shared.clock.advance(buttons);
        self.tick.run(shared, world);
        if shared.clock.respawn_due {
            self.respawn.run(shared, world);
        }
    }

    /// Turns assists on or off, from the next tick.
    pub fn set_assists(&mut self, assists: Assists) {
        self.shared.rules.assists = assists;
    }
}
