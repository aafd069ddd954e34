//! Ties things together by the names that they share: channels, and pairs of warps.

use std::collections::BTreeMap;

use super::check::Faults;
use super::{Kind, Link, Placed, Role, Shape};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::collision::{Aabb, TileGrid};

const MOST_CHANNELS: usize = 256;

/// A channel's place among those of its level, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ChannelId(pub u8);

impl ChannelId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The places of the things that share each name, in reading order.
fn groups(things: &[Placed], wanted: Link) -> Vec<(String, Vec<usize>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (place, placed) in things.iter().enumerate() {
        if let Some((_, name)) = placed.thing.link().filter(|&(link, _)| link == wanted) {
            groups.entry(name).or_default().push(place);
        }
    }
    let mut groups: Vec<_> = groups.into_iter().map(|(name, members)| (excerpt(name), members)).collect();
    groups.sort_by_key(|(_, members)| members[0]);
    groups
}

/// Returns how many there are.
pub(super) fn number_channels(things: &mut [Placed], faults: &mut Faults<'_>) -> usize {
    let channels = groups(things, Link::Channel);
    for (number, (name, members)) in channels.iter().enumerate() {
        let Ok(number) = u8::try_from(number) else {
            let message = phrase!("fault-many-channels", most = MOST_CHANNELS);
            faults.error(things[members[0]].cell, message);
            break;
        };
        let is_switched = members.iter().any(|&member| things[member].thing.kind() == Kind::Switch);
        for &member in members {
            let placed = &mut things[member];
            placed.channel = Some(ChannelId(number));
            if !is_switched {
                let message = phrase!("fault-unswitched", kind = placed.thing.kind().name(), channel = name);
                faults.warning(placed.cell, message);
            }
        }
    }
    channels.len().min(MOST_CHANNELS)
}

pub(super) fn pair_warps(things: &mut [Placed], tiles: &TileGrid, faults: &mut Faults<'_>) {
    for (name, members) in groups(things, Link::Pair) {
        match members[..] {
            [one, other] => {
                for (from, to) in [(one, other), (other, one)] {
                    things[from].leads_to = Shape::ACTOR.fitted_in(things[to].cell, tiles);
                    if things[from].leads_to.is_none() {
                        faults.error(things[to].cell, phrase!("fault-warp-room"));
                    } else if things[from].leads_to.is_some_and(|spot| is_in_a_walls_way(spot, things)) {
                        faults.error(things[to].cell, phrase!("fault-warp-crossed"));
                    }
                }
            }
            [only] => faults.error(things[only].cell, phrase!("fault-no-partner", pair = name)),
            _ => faults.error(things[members[2]].cell, phrase!("fault-third-warp", pair = name)),
        }
    }
}

fn is_in_a_walls_way(spot: Aabb, things: &[Placed]) -> bool {
    let walls = things.iter().filter(|placed| placed.thing.kind().role() == Role::MovingWall);
    let mut tracks = walls.filter_map(|wall| wall.track.as_deref());
    tracks.any(|track| track.stops.iter().any(|&stop| track.home.moved(stop).overlaps(spot)))
}
