//! A bell. A blow flips its channel.

use super::{Behaviour, Blow, Figure, Look, Me, Now, Play, State, Status, frame, frame_once};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Circle, Units};
use crate::level::Thing;
use crate::sim::happening::{Feedback, Sparks};
use crate::sim::hero::Rebound;

const RINGS_ON: Feedback = Feedback { sound: "switch-on", sparks: Sparks::Glitter };
const RINGS_OFF: Feedback = Feedback { sound: "switch-off", sparks: Sparks::Glitter };
const RADIUS: Units = Units::px(6);

pub(super) struct Switch {
    time: Ticks,
}

impl Switch {
    pub fn of(thing: &Thing) -> Self {
        Self { time: thing.time("time") }
    }
}

impl Behaviour for Switch {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        const SWING: [i32; 8] = [1, 2, 3, 2, 1, 2, 3, 0];
        let left = status.channel_time_left;
        let blinks = left.is_running() && left < Ticks::SECOND && frame(left, 6, 2) == 0;
        let column = status.since_use.map_or(0, |since| SWING[frame_once(since, 4, 8) as usize]);
        let row = status.hue as i32 * 2 + i32::from(status.is_channel_on ^ blinks);
        // Off the floor, for one that stands in the tile above it.
        show(Look::Figure(Figure { raised: 3, ..Figure::centred("switch", row, column) }));
    }

    fn target(&self, area: Aabb, _: &State, _: Now<'_>) -> Option<Circle> {
        Some(Circle::new(area.centre(), RADIUS))
    }

    fn struck(&self, me: Me<'_>, blow: Blow, play: &mut Play<'_, '_>) -> Option<Rebound> {
        let target = self.target(me.placed.area, me.state, play.now())?;
        if me.state.last_blow == blow.swing || !blow.circle.overlaps(target) {
            return None;
        }
        (me.state.last_blow, me.state.used_at) = (blow.swing, Some(play.clock.ticks));
        let channel = &mut play.channels.0[me.placed.channel?.index()];
        channel.flip(self.time, blow.swing);
        let feedback = if channel.is_on { &RINGS_ON } else { &RINGS_OFF };
        play.feedback(feedback, target.centre);
        Some(Rebound::Plain)
    }
}
