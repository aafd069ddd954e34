//! The simulation as the outside may read it.

use bevy_ecs::prelude::*;

use super::components::{
    Block, Clock, Enemy, Fixture, Hitbox, Item, Mode, Motion, Player, Shot, ShotKind, Tally, Wall,
};
use super::happening::{Happening, Happenings};
use super::index::{Index, Roster, Solids};
use super::rules::Rules;
use super::{Buttons, Sim};
use crate::base::time::Ticks;
use crate::collision::{Aabb, BroadPhase, Cell, Circle, TileGrid, Vector};
use crate::level::{BlockKind, FixtureKind, ItemKind, Level};

/// The player, between two ticks.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hero {
    /// 12×12, at (+2, +2) in the sprite.
    pub hitbox: Aabb,
    /// Units a tick.
    pub velocity: Vector,
    /// Standing on something.
    pub grounded: bool,
    /// 0 while dying.
    pub hp: u8,
    pub(crate) player: Player,
    /// The circle that hits, and how long it has been out.
    pub(crate) spin: Option<(Circle, Ticks)>,
}

/// Anything but the hero and the permanent tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Thing<'a> {
    Enemy {
        enemy: Enemy,
        velocity: Vector,
        angry: bool,
        signalling: bool,
    },
    Shot(ShotKind),
    Item(ItemKind),
    /// `since_use` is how long ago it last worked.
    Fixture {
        kind: FixtureKind,
        since_use: Option<Ticks>,
        resting: bool,
    },
    /// `timer` runs until a crumbling block falls or comes back.
    Block {
        kind: BlockKind,
        solid: bool,
        timer: Ticks,
        door_cells: &'a [Cell],
    },
    MovingWall,
}

impl Sim {
    pub(super) fn index(&self) -> &Index {
        self.world.resource()
    }

    pub(super) fn rules(&self) -> &Rules {
        self.world.resource()
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.rules().level
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> Ticks {
        self.world.resource::<Clock>().ticks
    }

    /// Whether the hero has reached a goal.
    pub fn is_finished(&self) -> bool {
        self.world.resource::<Clock>().finished
    }

    /// What the run has won and lost so far.
    pub fn tally(&self) -> Tally {
        *self.world.resource()
    }

    /// The player.
    pub fn hero(&self) -> Hero {
        let (&player, hitbox, motion) =
            self.world.entity(self.index().player).components::<(&Player, &Hitbox, &Motion)>();
        let tuning = self.rules().tuning;
        let spin = (Circle::new(hitbox.0.centre(), tuning.spin_radius), tuning.spin_time - player.spinning);
        Hero {
            hitbox: hitbox.0,
            velocity: motion.velocity,
            grounded: motion.grounded,
            hp: player.hp,
            player,
            spin: player.spinning.is_running().then_some(spin),
        }
    }

    pub(crate) fn assists(&self) -> super::Assists {
        self.rules().assists
    }

    pub(crate) fn held(&self) -> Buttons {
        self.world.resource::<Clock>().held
    }

    /// What happened in the last tick.
    pub(crate) fn happenings(&self) -> &[Happening] {
        &self.world.resource::<Happenings>().0
    }

    /// The tiles as they are now, with open doors and broken blocks empty.
    pub(crate) fn tiles(&self) -> &TileGrid {
        &self.world.resource::<Solids>().tiles
    }

    /// The broad phase that pickup uses.
    pub(crate) fn item_grid(&self) -> &BroadPhase {
        &self.index().items.places
    }

    /// Whether the item with this place in the level's layout has been taken.
    pub(crate) fn is_taken(&self, item: usize) -> bool {
        self.world.get::<Item>(self.index().items.entities[item]).is_some_and(|item| item.taken)
    }

    /// Whether the door with this place in the level's layout is open.
    pub(crate) fn is_open(&self, door: usize) -> bool {
        self.world.get::<Block>(self.index().blocks.entities[door]).is_none_or(|block| !block.solid)
    }

    /// The enemy with this place in the level's layout, and its hitbox.
    pub(crate) fn enemy(&self, enemy: usize) -> (Enemy, Aabb) {
        let (enemy, hitbox) = self.world.entity(self.index().enemies.entities[enemy]).components::<(&Enemy, &Hitbox)>();
        (*enemy, hitbox.0)
    }

    /// The first boss that is awake and still fighting, and its hitbox.
    pub(crate) fn boss_in_fight(&self) -> Option<(Enemy, Aabb)> {
        let awake = self.world.resource::<super::index::Awake>().enemies.iter().map(|id| self.enemy(id.index()));
        awake
            .into_iter()
            .find(|(enemy, _)| enemy.kind.is_boss() && !matches!(enemy.mode, Mode::Waiting | Mode::Defeated))
    }

    /// The time since the start or the last death.
    pub(crate) fn life(&self) -> Ticks {
        self.world.resource::<Clock>().life
    }

    /// How many hits a boss takes.
    pub(crate) fn boss_hp(&self) -> u8 {
        self.rules().tuning.enemies.boss_hp
    }

    /// Visits everything present in `area` with its box, from the back of the picture to the front.
    pub(crate) fn for_each_thing<'a>(&'a self, area: Aabb, mut visit: impl FnMut(Thing<'a>, Aabb)) {
        let index = self.index();
        let mut show = |entity: Entity| {
            if let Ok(entity) = self.world.get_entity(entity)
                && let Some(hitbox) = entity.get::<Hitbox>().filter(|hitbox| hitbox.0.overlaps(area))
                && let Some(thing) = self.describe(entity)
            {
                visit(thing, hitbox.0);
            }
        };
        let rosters: [&Roster; 5] = [&index.fixtures, &index.blocks, &index.moving_walls, &index.items, &index.enemies];
        for roster in rosters {
            roster.for_each_in(area, |entity, _| show(entity));
        }
        index.shots.iter().copied().for_each(show);
    }

    fn describe<'a>(&'a self, entity: EntityRef<'a>) -> Option<Thing<'a>> {
        let tuning = self.rules().tuning;
        if let Some(item) = entity.get::<Item>() {
            return (!item.taken).then_some(Thing::Item(item.kind));
        }
        if let Some(shot) = entity.get::<Shot>() {
            return shot.life.is_running().then_some(Thing::Shot(shot.kind));
        }
        if let Some(fixture) = entity.get::<Fixture>() {
            let since_use = fixture.used_at.map(|used| self.ticks() - used);
            let resting = fixture.kind == FixtureKind::Orb && since_use.is_some_and(|since| since < tuning.orb_rest);
            return Some(Thing::Fixture { kind: fixture.kind, since_use, resting });
        }
        if let Some(&enemy) = entity.get::<Enemy>() {
            let velocity = entity.get::<Motion>()?.velocity;
            return (enemy.mode != Mode::Defeated).then_some(Thing::Enemy {
                enemy,
                velocity,
                angry: enemy.is_angry(tuning),
                signalling: enemy.is_signalling(tuning),
            });
        }
        let door_cells = match entity.get::<Wall>()? {
            Wall::Moving => return Some(Thing::MovingWall),
            Wall::Tiles(cells) => &cells[..],
            Wall::Rectangle(..) => &[],
        };
        let &Block { kind, solid, timer } = entity.get::<Block>()?;
        Some(Thing::Block { kind, solid, timer, door_cells })
    }
}
