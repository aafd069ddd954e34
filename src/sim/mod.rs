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
mod things;
mod view;
mod wake;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;

pub use buttons::Buttons;
pub use components::Tally;
pub(crate) use components::{Enemy, Mode, ShotKind};
pub(crate) use happening::{Feedback, Happened, Happening, Sparks};
pub(crate) use inspection::Stride;
pub use rules::Assists;
pub use snapshot::Snapshot;
pub(crate) use surroundings::Surroundings;
pub(crate) use things::{Figure, Look, Status, frame, frame_once, looks_at_rest};
pub use view::Hero;
pub(crate) use view::{Seen, SeenThing};

use crate::level::{Edition, ItemKind, Level};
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

/// The order of a tick. A system that has nothing to do in this level is left out, which spares its cost.
fn tick(world: &World) -> Schedule {
    let (index, rules) = (world.resource::<index::Index>(), world.resource::<rules::Rules>());
    let has = |roster: &index::Roster| !roster.entities.is_empty();
    let systems = [
        (true, wake::wake_nearby.into_configs()),
        (rules.level.layout().channels > 0, channels::run_channels.into_configs()),
        (true, hero::control_player.into_configs()),
        (has(&index.enemies), enemies::think.into_configs()),
        (has(&index.moving_walls), moving_walls::move_walls.into_configs()),
        (true, movement::move_actors.into_configs()),
        (true, hitbox::derive_hitboxes.into_configs()),
        (!index.shots.is_empty(), shots::fly.into_configs()),
        (has(&index.restless), things::work_things.into_configs()),
        (true, melee::resolve_melee.into_configs()),
        (has(&index.items), pickup::pick_up_items.into_configs()),
        (true, things::touch_fixtures.into_configs()),
        (true, hazards::meet_hazards.into_configs()),
        (rules.tuning.death_undoes && rules.level.count(ItemKind::Gem) > 0, pickup::keep_gems.into_configs()),
    ];
    let needed = systems.into_iter().filter_map(|(is_needed, system)| is_needed.then_some(system));
    needed.reduce(|before, after| (before, after).chain()).map_or_else(Schedule::default, in_order)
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
    /// The level at its start, under its own rules and without assists.
    pub fn new(level: &Level) -> Self {
        Self::with_rules(level, level.header().rules)
    }

    pub(crate) fn with_rules(level: &Level, edition: Edition) -> Self {
        let mut world = spawn::populate(level, edition);
        let state = StateAccess::new(&mut world);
        let respawn =
            in_order((respawn::revive_hero, respawn::reset_enemies, respawn::reset_things, respawn::reset_walls));
        let mut sim = Self { tick: tick(&world), world, respawn, state };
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

    /// Turns assists on or off, from the next tick.
    pub fn set_assists(&mut self, assists: Assists) {
        self.world.resource_mut::<rules::Rules>().assists = assists;
    }
}
