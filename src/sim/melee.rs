//! Melee: circle against circle. First the spin hits what it touches, then bodies hurt the hero.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::components::{Block, Clock, Enemy, Fixture, Hitbox, Mode, Motion, Player, Shot, Tally, Wall};
use super::happening::{Happened, Happenings};
use super::index::{Awake, Index, Scratch, Solids};
use super::rules::Rules;
use crate::base::time::Ticks;
use crate::collision::{Circle, Vector};
use crate::level::{BlockKind, FixtureKind, Move};

/// Everything that a spin can hit.
#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    rules: Res<'w, Rules>,
    index: Res<'w, Index>,
    awake: Res<'w, Awake>,
    clock: Res<'w, Clock>,
    scratch: ResMut<'w, Scratch>,
    solids: ResMut<'w, Solids>,
    tally: ResMut<'w, Tally>,
    happenings: ResMut<'w, Happenings>,
    enemies: Query<'w, 's, (&'static mut Enemy, &'static Hitbox)>,
    shots: Query<'w, 's, (&'static mut Shot, &'static Hitbox)>,
    blocks: Query<'w, 's, (&'static mut Block, &'static Wall)>,
    fixtures: Query<'w, 's, &'static mut Fixture>,
}

pub(super) fn resolve_melee(player: Single<(&mut Player, &mut Motion, &Hitbox)>, mut targets: Targets) {
    let (mut player, mut motion, hitbox) = player.into_inner();
    if player.dying.is_running() {
        return;
    }
    let body = hitbox.body();
    if player.spinning.is_running() {
        let spin = Circle::new(body.centre, targets.rules.tuning.spin_radius);
        let can_bounce = !motion.grounded && targets.rules.allows(Move::Bounce);
        // Not `||`: one swing hits everything that it touches.
        let hit = targets.hit_enemies(spin, &player) | targets.hit_shots(spin) | targets.hit_blocks(spin);
        if can_bounce && (targets.hit_orbs(spin) | hit) {
            player.launch(&mut motion, targets.rules.tuning.bounce_speed, targets.rules.tuning);
            targets.happenings.tell(Happened::Bounced, body.centre);
        }
    }
    if !player.invincible.is_running()
        && !targets.rules.assists.invincible
        && let Some(source) = targets.harm_to(body)
    {
        player.hurt(&mut motion, body.centre, source, targets.rules.tuning, &mut targets.happenings);
    }
}

impl Targets<'_, '_> {
    /// Returns whether it hit anything to bounce off.
    fn hit_enemies(&mut self, spin: Circle, player: &Player) -> bool {
        let (mut hit, swing) = (false, player.swing);
        self.index.enemies.places.overlapping(spin.bounds(), &mut self.scratch.ids);
        for &id in &self.scratch.ids {
            let Ok((mut enemy, hitbox)) = self.enemies.get_mut(self.index.enemies.entity(id)) else {
                continue;
            };
            let body = hitbox.body();
            if enemy.mode == Mode::Defeated || enemy.last_hit_by == swing || !spin.overlaps(body) {
                continue;
            }
            // Otherwise being knocked into the air would start a safe, endless bounce on a boss's head.
            hit |= !(enemy.kind.is_boss() && player.invincible.is_running());
            enemy.last_hit_by = swing;
            if enemy.guards_against(spin.centre - body.centre) {
                self.happenings.tell(Happened::Clanged, body.centre + (spin.centre - body.centre) / 2);
            } else if enemy.hp > 1 {
                enemy.hp -= 1;
                enemy.enter(Mode::Reeling);
                self.happenings.tell(Happened::BossHit, body.centre);
            } else {
                enemy.defeat(body.centre, &mut self.tally, self.rules.tuning, &mut self.happenings);
            }
        }
        hit
    }

    fn hit_shots(&mut self, spin: Circle) -> bool {
        let mut hit = false;
        for (mut shot, hitbox) in &mut self.shots {
            if shot.life.is_running() && spin.overlaps(hitbox.body()) {
                hit = true;
                shot.life = Ticks::ZERO;
                self.happenings.tell(Happened::Clanged, hitbox.0.centre());
            }
        }
        hit
    }

    fn hit_blocks(&mut self, spin: Circle) -> bool {
        let mut hit = false;
        self.index.blocks.for_each_in(spin.bounds(), |entity, area| {
            if let Ok((mut block, wall)) = self.blocks.get_mut(entity)
                && block.kind == BlockKind::Breakable
                && block.solid
                && spin.overlaps_box(area)
            {
                hit = true;
                block.set_solid(false, wall, &mut self.solids);
                self.happenings.tell(Happened::Broke, area.centre());
            }
        });
        hit
    }

    fn hit_orbs(&mut self, spin: Circle) -> bool {
        let (tuning, now) = (self.rules.tuning, self.clock.ticks);
        // An orb rests for longer than a spin lasts, so one swing hits it once.
        let mut hit = false;
        self.index.fixtures.for_each_in(
            spin.bounds().grown(Vector::new(tuning.orb_radius, tuning.orb_radius)),
            |entity, area| {
                if let Ok(mut orb) = self.fixtures.get_mut(entity)
                    && orb.kind == FixtureKind::Orb
                    && orb.used_at.is_none_or(|used| now - used >= tuning.orb_rest)
                    && spin.overlaps(Circle::new(area.centre(), tuning.orb_radius))
                {
                    hit = true;
                    orb.used_at = Some(now);
                }
            },
        );
        hit
    }

    /// The centre of the first enemy, or else the first shot, that touches the hero's body.
    fn harm_to(&mut self, body: Circle) -> Option<Vector> {
        self.index.enemies.places.overlapping(body.bounds(), &mut self.scratch.ids);
        let mut touching =
            self.scratch.ids.iter().filter_map(|&id| self.enemies.get(self.index.enemies.entity(id)).ok());
        if let Some((_, hitbox)) = touching.find(|(enemy, hitbox)| enemy.is_harmful() && body.overlaps(hitbox.body())) {
            return Some(hitbox.0.centre());
        }
        // The list of actors ends with the shots.
        self.awake.actors[1 + self.awake.enemies.len()..].iter().find_map(|&entity| {
            let (mut shot, hitbox) = self.shots.get_mut(entity).ok()?;
            (shot.life.is_running() && body.overlaps(hitbox.body())).then(|| {
                shot.life = Ticks::ZERO;
                hitbox.0.centre()
            })
        })
    }
}
