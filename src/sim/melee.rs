//! Melee: circle against circle. First blows hit what they touch, then bodies hurt the hero.

use bevy_ecs::prelude::*;

use super::Enemy;
use super::components::{Hitbox, Mode, Motion, Player, Shot, ShotKind, Swing};
use super::enemies::{Hit, is_from_above, limb_touching, meet_limbs};
use super::happening::{Feedback, Happened, Sparks};
use super::hero::Rebound;
use super::index::Scratch;
use super::shared::Shared;
use super::things::{Blow, Cast, Force, Play, Things};
use crate::base::time::Ticks;
use crate::collision::{BodyId, Circle, Units, Vector};
use crate::level::Move;

const RETURNED: Feedback = Feedback { sound: "return", sparks: Sparks::Hit };
/// No target's circle reaches further out of its tile.
const OVERHANG: Vector = Vector::px(6, 6);
const BLAST_SPEED: Units = Units(1400);

type Shots<'w, 's> =
    Query<'w, 's, (&'static mut Shot, &'static mut Motion, &'static Hitbox), (Without<Player>, Without<Enemy>)>;

pub(super) fn resolve_melee(InMut(shared): InMut<Shared>, mut shots: Shots, mut things: Things, mut cast: Cast) {
    let (mut play, Scratch { ids, blows, .. }) = cast.play(shared);
    let (rules, awake) = (play.rules(), play.awake);
    if !play.is_hero_alive() {
        blows.clear();
        return;
    }
    let body = play.hero.hitbox.body();
    let (mut rebound, mut swung) = (None, None);
    if play.hero.player.spinning.is_running() {
        let can_bounce = !play.hero.motion.grounded && play.hero.flow.allows(Move::Bounce, rules);
        let force = if can_bounce { Force::BouncingSpin } else { Force::Spin };
        let spin =
            Blow { circle: Circle::new(body.centre, rules.tuning.spin_radius), swing: play.hero.player.swing, force };
        let hit = strike(spin, None, ids, &mut things, &mut play);
        rebound = Rebound::strongest(hit, hit_shots(spin, &mut shots, &mut play)).filter(|_| can_bounce);
        swung = Some(spin);
    }
    for (maker, blow) in blows.drain(..) {
        strike(blow, Some(maker), ids, &mut things, &mut play);
        if blow.force == Force::Blast && blow.circle.overlaps(body) {
            rebound = Some(Rebound::away(body.centre - blow.circle.centre, BLAST_SPEED));
        }
    }
    if !play.index().duellists.is_empty() {
        rebound = Rebound::strongest(rebound, meet_limbs(swung, &mut play));
    }
    if let Some(rebound) = rebound {
        let held = play.clock.held;
        let what = play.hero.bounce(rebound, held, rules);
        play.happenings.tell(what, body.centre);
    }
    // The list of actors ends with the shots.
    let in_flight = &awake.actors[1 + awake.enemies.len()..];
    for &entity in in_flight {
        if let Ok((mut shot, _, hitbox)) = shots.get_mut(entity)
            && shot.kind == ShotKind::Returned
            && shot.life.is_running()
        {
            // It reaches further than it flies in a tick, so it breaks a block before that stops it.
            let (circle, swing) = (Circle::new(hitbox.0.centre(), Units::px(7)), Swing(!play.clock.ticks.0));
            if strike(Blow { circle, swing, force: Force::Missile }, None, ids, &mut things, &mut play).is_some() {
                shot.life = Ticks::ZERO;
            }
        }
    }
    if !play.hero.player.invincible.is_running()
        && !rules.assists.invincible
        && let Some(source) = enemy_touching(body, ids, &play)
            .or_else(|| limb_touching(body, &play))
            .or_else(|| spend_shot_on(body, in_flight, &mut shots))
    {
        play.hero.hurt(source, rules.tuning);
        play.happenings.tell(Happened::Hurt, body.centre);
    }
}

/// One blow hits everything that it touches. Returns nothing if there was nothing to bounce off.
fn strike(
    blow: Blow,
    maker: Option<Entity>,
    ids: &mut Vec<BodyId>,
    things: &mut Things,
    play: &mut Play,
) -> Option<Rebound> {
    let (rules, index, mut rebound) = (play.rules(), play.index(), None);
    let mut has_met_duellist = false;
    index.enemies.places.overlapping(blow.circle.bounds(), ids);
    for &id in ids.iter().filter(|&&id| Some(index.enemies.entity(id)) != maker) {
        let Ok((mut enemy, mut motion, hitbox, home)) = play.enemies.get_mut(index.enemies.entity(id)) else {
            continue;
        };
        if enemy.mode == Mode::Defeated || enemy.last_hit_by == blow.swing || !blow.circle.overlaps(hitbox.body()) {
            continue;
        }
        play.changes.enemy(id);
        enemy.last_hit_by = blow.swing;
        // Otherwise being knocked into the air would start a safe, endless bounce on a boss's head.
        let can_bounce = enemy.is_duelling() || !(enemy.kind.is_boss() && play.hero.player.invincible.is_running());
        has_met_duellist |= enemy.is_duelling() && enemy.mode != Mode::Waiting;
        let hit = Hit {
            enemy: &mut enemy,
            motion: &mut motion,
            home,
            centre: hitbox.0.centre(),
            from: blow.circle.centre - hitbox.0.centre(),
            force: blow.force,
            hero_facing: play.hero.player.facing,
            tuning: rules.tuning,
            tally: play.tally,
            happenings: play.happenings,
        };
        rebound = Rebound::strongest(rebound, hit.land().filter(|_| can_bounce));
    }
    // A rolling bomb goes off against a boss.
    if let Some((mut bomb, _, _, home)) =
        maker.filter(|_| has_met_duellist).and_then(|maker| play.enemies.get_mut(maker).ok())
        && blow.force == Force::Missile
    {
        bomb.age = bomb.age.max(home.traits.fuse);
    }
    for roster in [&index.blocks, &index.fixtures, &index.roamers] {
        roster.for_each_in(blow.circle.bounds().grown(OVERHANG), |entity, _| {
            let hit = things.with(entity, play, |behaviour, me, play| behaviour.struck(me, blow, play));
            rebound = Rebound::strongest(rebound, hit.flatten());
        });
    }
    rebound
}

/// A spin from above stamps a shot out, so that a line of them stays a row of stepping stones.
fn hit_shots(spin: Blow, shots: &mut Shots, play: &mut Play) -> Option<Rebound> {
    let (tuning, mut rebound) = (play.rules().tuning, None);
    for id in play.awake.shots.iter() {
        let Ok((mut shot, mut motion, hitbox)) = shots.get_mut(play.index().shots[id.index()]) else {
            continue;
        };
        let at = hitbox.0.centre();
        if !shot.life.is_running() || shot.kind == ShotKind::Returned || !spin.circle.overlaps(hitbox.body()) {
            continue;
        }
        rebound = Some(Rebound::Plain);
        match tuning.returned_shot_speed.filter(|_| !shot.kind.falls() && !is_from_above(spin.circle.centre - at)) {
            Some(speed) => {
                *shot = Shot { kind: ShotKind::Returned, life: tuning.shot_life };
                motion.velocity = (-motion.velocity).with_length(speed);
                play.feedback(&RETURNED, at);
            }
            None => {
                shot.life = Ticks::ZERO;
                play.happenings.tell(Happened::Clanged, at);
            }
        }
    }
    rebound
}

/// The centre of the first enemy that touches the hero's body, and hurts.
fn enemy_touching(body: Circle, ids: &mut Vec<BodyId>, play: &Play) -> Option<Vector> {
    let enemies = &play.index().enemies;
    enemies.places.overlapping(body.bounds(), ids);
    let mut touching = ids.iter().filter_map(|&id| play.enemies.get(enemies.entity(id)).ok());
    touching
        .find(|(enemy, _, hitbox, _)| enemy.is_harmful() && body.overlaps(hitbox.body()))
        .map(|found| found.2.0.centre())
}

/// Ends the first shot that touches the hero's body, and gives its centre.
fn spend_shot_on(body: Circle, in_flight: &[Entity], shots: &mut Shots) -> Option<Vector> {
    in_flight.iter().find_map(|&entity| {
        let (mut shot, _, hitbox) = shots.get_mut(entity).ok()?;
        (shot.life.is_running() && shot.kind != ShotKind::Returned && body.overlaps(hitbox.body())).then(|| {
            shot.life = Ticks::ZERO;
            hitbox.0.centre()
        })
    })
}
