//! Things: one file for each kind, with what it does and how it looks.

mod behaviour;
mod look;

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub(super) use behaviour::{Behaviour, Blow, Cast, Force, Me, Mechanism, Now, Play, State, Things};
pub(crate) use look::{Figure, Look, Status, frame, frame_once};

use super::shared::Shared;
use crate::collision::Vector;
use crate::level::{Kind, Thing};

macro_rules! behaviours {
    ($($file:ident::$behaviour:ident for $($kind:ident)|+,)+) => {
        pub(super) fn behaviour_of(thing: &Thing) -> Option<Arc<dyn Behaviour>> {
            match thing.kind() {
                $($(Kind::$kind)|+ => Some(Arc::new($file::$behaviour::of(thing))),)+
                _ => None,
            }
        }
    };
}

mod belt;
mod blink;
mod breakable;
mod chaser;
mod checkpoint;
mod cracked;
mod crumbling;
mod crusher;
mod door;
mod false_wall;
mod gate;
mod gift;
mod goal;
mod ice;
mod moving_wall;
mod orb;
mod prompt;
mod room;
mod saw;
mod sign;
mod spring;
mod switch;
mod warp;
mod water;
mod wind;

behaviours! {
    belt::Belt for Belt,
    blink::Blink for Blink,
    breakable::Breakable for Breakable,
    chaser::Chaser for Chaser,
    checkpoint::Checkpoint for Checkpoint,
    cracked::Cracked for Cracked,
    crumbling::Crumbling for Crumbling,
    crusher::Crusher for Crusher,
    door::Door for Door,
    false_wall::FalseWall for FalseWall,
    gate::Gate for Gate,
    gift::Gift for Gift,
    goal::Goal for Goal,
    ice::Ice for Ice,
    moving_wall::MovingWall for MovingWall,
    orb::Orb for Orb,
    prompt::Prompt for SignJump | SignSpin | SignDash | SignWallJump | SignDrop | SignBounce,
    room::Room for Room,
    saw::Saw for Saw,
    sign::Sign for Sign | Friend,
    spring::Spring for Spring,
    switch::Switch for Switch,
    warp::Warp for Warp,
    water::Water for Water,
    wind::Wind for Wind,
}

/// How a thing looks before play, in a level that need not be playable.
pub(crate) fn looks_at_rest(thing: &Thing, status: Status, show: &mut dyn FnMut(Look)) {
    if let Some(behaviour) = behaviour_of(thing) {
        behaviour.looks(&Status { is_on: behaviour.starts_on(), ..status }, show);
    }
}

pub(super) fn work_things(InMut(shared): InMut<Shared>, mut things: Things, mut cast: Cast) {
    let (mut play, _) = cast.play(shared);
    let near = play.hero.hitbox.0.grown(Vector::px(8, 8));
    for &id in &play.awake.restless {
        let (place, reach) = play.index().restless_things[id.index()];
        if !play.changes.is_calm[place] || reach.overlaps(near) {
            let is_calm = things.with(play.index().things[place], &mut play, |behaviour, mut me, play| {
                behaviour.tick(me.reborrow(), play);
                behaviour.is_calm(me.state)
            });
            play.changes.is_calm[place] = is_calm == Some(true);
        }
    }
}

pub(super) fn touch_fixtures(InMut(shared): InMut<Shared>, mut things: Things, mut cast: Cast) {
    let (mut play, scratch) = cast.play(shared);
    if play.hero.player.hp == 0 {
        return;
    }
    let fixtures = &play.index().fixtures;
    fixtures.places.overlapping(play.hero.hitbox.0, &mut scratch.ids);
    for &id in &scratch.ids {
        things.with(fixtures.entity(id), &mut play, |behaviour, me, play| behaviour.touched(me, play));
    }
    // A warp moves the hero.
    shared.index.hero = play.hero.hitbox.0;
}
