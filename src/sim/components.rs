//! What the world is made of. `snapshot.rs` lists the parts that a tick can change.

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;

use super::Buttons;
use super::enemies::{Duel, Traits};
use super::index::Solids;
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Cell, Circle, Footing, Side, TileKind, Units, Vector};
use crate::level::{Hue, ItemKind, Kind, Shape};

/// An entity's place among those of its kind, in the level's reading order.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Serial(pub BodyId);

/// The top left of an actor's sprite.
#[derive(Component, Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Position(pub Vector);

/// Where an actor's hitbox lies in its sprite.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Inset(pub Shape);

/// The box that walls, items and hazards meet. An actor's is derived from its position.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Hitbox(pub Aabb);

impl Hitbox {
    /// The circle that melee meets: radius 6 for a 12×12 box.
    pub fn body(self) -> Circle {
        Circle::new(self.0.centre(), self.0.size.x / 2)
    }
}

/// How an actor wants to move, and what its last move met.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) struct Motion {
    pub velocity: Vector,
    pub footing: Footing,
    /// The sideways speed of the moving wall that it stood on last. A jump straight up keeps it.
    pub drift: Units,
    pub grounded: bool,
    pub blocked_x: bool,
    pub blocked_y: bool,
    /// A moving wall left it no room.
    pub crushed: bool,
}

#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Player {
    pub facing: Side,
    pub hp: u8,
    /// The hitbox's top left after a death.
    pub respawn: Vector,
    pub checkpoint: Option<Cell>,
    pub jump_wanted: Ticks,
    pub spin_wanted: Ticks,
    pub dash_wanted: Ticks,
    pub coyote: Ticks,
    /// How long ago the hero jumped, while letting go would still cut the jump short.
    pub jump_age: Option<Ticks>,
    pub dropping: Ticks,
    pub sliding: bool,
    /// While this runs the hero is carried the way that `forced_side` says, whatever is held.
    pub forced: Ticks,
    pub forced_side: Side,
    pub dashing: Ticks,
    pub dash_rest: Ticks,
    pub dash_used: bool,
    pub spinning: Ticks,
    pub spin_rest: Ticks,
    pub swing: Swing,
    pub invincible: Ticks,
    pub reeling: Ticks,
    pub dying: Ticks,
}

/// Counts spins, so that a target can tell whether this one has hit it already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Swing(pub u32);

/// An enemy, a boss or a ball.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Enemy {
    pub kind: Kind,
    pub mode: Mode,
    /// How long it has been in this mode.
    pub age: Ticks,
    pub facing: Side,
    pub hp: u8,
    pub full_hp: u8,
    /// How many attacks it has made since it was last stunned.
    pub attacks: u8,
    /// How many times it has been stunned.
    pub rounds: u8,
    pub last_hit_by: Swing,
    pub duel: Duel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// A boss that has not met the player yet.
    Waiting,
    Idle,
    /// Signals what comes next.
    Warning,
    Attacking,
    /// Harmless, and open to a spin.
    Stunned,
    /// A boss that was just hit: harmless, and not open.
    Reeling,
    Defeated,
}

/// How an enemy starts, and what its properties make of it.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Home {
    pub hitbox: Aabb,
    pub enemy: Enemy,
    pub traits: Traits,
}

/// One of a fixed pool. It is in flight while it has life left.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) struct Shot {
    pub kind: ShotKind,
    pub life: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum ShotKind {
    /// Flies straight.
    #[default]
    Spit,
    /// Falls in an arc.
    Seed,
    Spark,
    Star,
    /// Thrown up, and falls in an arc.
    Lob,
    /// Sent back by a spin. It is the hero's now.
    Returned,
    /// Never in the pool. It is how a boss's limb is seen: as something small to spin.
    Limb,
}

#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Item {
    pub kind: ItemKind,
    pub hue: Hue,
    pub taken_at: Option<Ticks>,
}

/// One of the level's solids. The tile grid is an index of the walls that sit on it.
#[derive(Component, Clone, Debug)]
#[component(on_add = index_wall, on_remove = forget_wall)]
pub(super) enum Wall {
    /// Tiles of one kind that fill a rectangle.
    Rectangle(Aabb, TileKind),
    /// Solid tiles in any shape, in reading order.
    Tiles(Box<[Cell]>),
    /// Off the grid: its hitbox is tested as a box.
    Moving,
}

fn index_wall(world: DeferredWorld<'_>, context: HookContext) {
    stamp_wall(world, context.entity, true);
}

fn forget_wall(world: DeferredWorld<'_>, context: HookContext) {
    stamp_wall(world, context.entity, false);
}

fn stamp_wall(mut world: DeferredWorld<'_>, entity: Entity, solid: bool) {
    if let Some(wall) = world.get::<Wall>(entity).cloned() {
        world.resource_mut::<Solids>().stamp(&wall, solid);
    }
}

/// The tick that is being played.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Clock {
    pub ticks: Ticks,
    /// Since the start or the last death. Moving walls keep to this.
    pub life: Ticks,
    pub held: Buttons,
    /// Held now, and not in the tick before.
    pub pressed: Buttons,
    pub respawn_due: bool,
    pub finished: bool,
}

impl Clock {
    pub fn advance(&mut self, buttons: Buttons) {
        self.ticks.count_up();
        self.life.count_up();
        self.pressed = buttons.without(self.held);
        self.held = buttons;
    }
}

/// What a run has won and lost so far.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// Coins taken.
    pub coins: u32,
    /// Gems taken.
    pub gems: u32,
    /// Keys in hand.
    pub keys: u32,
    /// Doors opened.
    pub doors: u32,
    /// Enemies defeated. One that came back after a death counts again.
    pub defeated: u32,
    /// Lives lost.
    pub deaths: u32,
    /// Points for items and enemies.
    pub score: u32,
}

/// What a run holds besides its [`Tally`].
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Pockets {
    /// By [`Hue`]. The rest of the tally's keys are gold.
    coloured_keys: [u32; Hue::ALL.len()],
    /// Gems that are taken, and do not count yet.
    pub loose_gems: u32,
    /// How long the hero has stood safe with them.
    pub safe_for: Ticks,
    /// Gems from up to this tick count.
    pub gems_until: Ticks,
    /// What happened up to this tick outlasts a death.
    pub kept_until: Ticks,
    /// The last tick in which something happened that a death could undo.
    pub changed_at: Ticks,
    /// The one that ended the level.
    pub goal: Option<Cell>,
}

impl Pockets {
    pub fn keys(&self, hue: Hue, tally: &Tally) -> u32 {
        match hue {
            Hue::Gold => tally.keys - self.coloured_keys.iter().sum::<u32>(),
            _ => self.coloured_keys[hue as usize],
        }
    }

    pub fn change_keys(&mut self, hue: Hue, by: i32, tally: &mut Tally) {
        tally.keys = tally.keys.saturating_add_signed(by);
        if hue != Hue::Gold {
            self.coloured_keys[hue as usize] = self.coloured_keys[hue as usize].saturating_add_signed(by);
        }
    }
}
