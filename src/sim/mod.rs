//! The simulation: the one implementation of the rules. Integer only, with no window.

mod blocks;
mod buttons;
mod components;
mod control;
mod enemies;
mod fixtures;
mod happening;
mod hazards;
mod hitbox;
mod index;
mod inspection;
mod melee;
mod movement;
mod moving_walls;
mod pickup;
mod placing;
mod respawn;
mod rules;
mod shots;
mod snapshot;
mod spawn;
mod surroundings;
#[cfg(test)]
mod tests;
mod view;
mod wake;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;

pub use buttons::Buttons;
pub use components::Tally;
pub(crate) use components::{Enemy, Mode, ShotKind};
pub(crate) use happening::{Happened, Happening};
pub(crate) use inspection::Stride;
pub use rules::Assists;
pub(crate) use rules::RulesVersion;
pub use snapshot::Snapshot;
pub(crate) use surroundings::Surroundings;
pub use view::Hero;
pub(crate) use view::Thing;

use crate::base::digest::Digest;
use crate::level::Level;
use components::Clock;
use happening::Happenings;
use snapshot::StateAccess;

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
    tick: Schedule,
    respawn: Schedule,
    state: StateAccess,
}

/// The order of a tick.
fn tick() -> Schedule {
    in_order((
        wake::wake_nearby,
        control::control_player,
        enemies::think,
        moving_walls::move_walls,
        movement::move_actors,
        hitbox::derive_hitboxes,
        shots::fly,
        blocks::work_blocks,
        melee::resolve_melee,
        pickup::pick_up_items,
        fixtures::touch_fixtures,
        hazards::meet_hazards,
    ))
}

fn in_order<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Schedule {
    let mut schedule = Schedule::default();
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() })
        .set_apply_final_deferred(false)
        .add_systems(systems.chain());
    schedule
}

impl Sim {
    /// The level at its start, under the current rules and without assists.
    pub fn new(level: &Level) -> Self {
        Self::with_rules(level, RulesVersion::CURRENT)
    }

    pub(crate) fn with_rules(level: &Level, version: RulesVersion) -> Self {
        let mut world = spawn::populate(level, version);
        let state = StateAccess::new(&mut world);
        let respawn = in_order((respawn::revive_hero, respawn::reset_enemies, respawn::reset_walls));
        let mut sim = Self { world, tick: tick(), respawn, state };
        sim.state.rebuild_indexes(&mut sim.world);
        sim
    }

    /// Plays one tick with these buttons held. After the goal, nothing changes any more.
    pub fn step(&mut self, buttons: Buttons) {
        self.world.resource_mut::<Happenings>().0.clear();
        let mut clock = self.world.resource_mut::<Clock>();
        if clock.finished {
            return;
        }
        clock.advance(buttons);
        self.tick.run(&mut self.world);
        if self.world.resource::<Clock>().respawn_due {
            self.respawn.run(&mut self.world);
            self.state.rebuild_indexes(&mut self.world);
        }
    }

    /// Everything that a tick can change.
    pub fn save(&self) -> Snapshot {
        self.state.save(&self.world)
    }

    /// Goes back, or forward, to a saved state.
    ///
    /// # Panics
    ///
    /// If the snapshot comes from another level.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.state.restore(&mut self.world, snapshot);
        self.state.rebuild_indexes(&mut self.world);
        self.world.resource_mut::<Happenings>().0.clear();
    }

    /// A hash of everything that [`Sim::save`] keeps. It is comparable within one version of the rules.
    pub fn hash(&self) -> Digest {
        self.state.hash(&self.world)
    }

    /// Turns assists on or off, from the next tick.
    pub fn set_assists(&mut self, assists: Assists) {
        self.world.resource_mut::<rules::Rules>().assists = assists;
    }
}
