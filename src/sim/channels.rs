//! Channels: a switch flips one, and gates and tracks follow it.

use bevy_ecs::prelude::*;

use super::components::Swing;
use super::happening::{Feedback, Happened, Sparks};
use super::shared::Shared;
use crate::base::time::Ticks;
use crate::level::ChannelId;

const TICK: Feedback = Feedback { sound: "tick", sparks: Sparks::None };
const TIME_UP: Feedback = Feedback { sound: "switch-off", sparks: Sparks::None };

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Channel {
    pub is_on: bool,
    pub flips_back_in: Ticks,
    /// How long it has been on in this life. Whatever it starts keeps to this.
    pub running: Ticks,
    /// What a death brings it back to, where a death undoes anything.
    was_on: bool,
    last_blow: Swing,
}

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Channels(pub Box<[Channel]>);

impl Channels {
    /// One that is off, for a thing that has none.
    pub fn of(&self, id: Option<ChannelId>) -> Channel {
        id.map_or_else(Channel::default, |id| self.0[id.index()])
    }

    /// Remembers how each will rest, and says whether that is news.
    pub fn keep(&mut self) -> bool {
        self.0.iter_mut().fold(false, |is_news, channel| {
            let rests_on = channel.is_on ^ channel.flips_back_in.is_running();
            is_news | (std::mem::replace(&mut channel.was_on, rests_on) != rests_on)
        })
    }

    pub fn after_death(&mut self, undoes: bool) {
        for channel in &mut self.0 {
            channel.running = Ticks::ZERO;
            if undoes {
                (channel.is_on, channel.flips_back_in) = (channel.was_on, Ticks::ZERO);
            }
        }
    }
}

impl Channel {
    /// With a time it will flip back. Until then, another such flip only starts the time again.
    /// One blow flips it once, however many of its switches that reaches.
    pub fn flip(&mut self, time: Ticks, blow: Swing) {
        if std::mem::replace(&mut self.last_blow, blow) == blow {
            return;
        }
        self.is_on ^= !(time.is_running() && self.flips_back_in.is_running());
        self.flips_back_in = time;
    }
}

pub(super) fn run_channels(InMut(Shared { index, channels, happenings, .. }): InMut<Shared>) {
    for channel in &mut channels.0 {
        let left = channel.flips_back_in;
        // The clock hurries in its last second.
        let beat = if left > Ticks::SECOND { 30 } else { 12 };
        if channel.flips_back_in.count_down() {
            channel.is_on ^= true;
            happenings.tell(Happened::Feedback(&TIME_UP), index.hero.centre());
        } else if left.is_running() && left.0.is_multiple_of(beat) {
            happenings.tell(Happened::Feedback(&TICK), index.hero.centre());
        }
        if channel.is_on {
            channel.running.count_up();
        }
    }
}
