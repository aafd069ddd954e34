//! The way through a pack: its opening, its map or list, and the stories around its levels.

use super::level_list::LevelList;
use super::map::Map;
use super::play::Play;
use super::scarves::Scarves;
use super::story::Story;
use super::tallies;
use crate::game::pack::Pack;
use crate::pack::Access;
use crate::shell::context::Context;
use crate::shell::screen::{Go, Screen};
use crate::sound::{Effect, Music};

/// The screen that a pack opens on.
pub(crate) fn front(pack: Pack) -> Box<dyn Screen> {
    match pack.story_before(None) {
        Some(story) => Box::new(Story::new(pack, story)),
        None => chooser(pack),
    }
}

/// Where its levels are chosen.
pub(super) fn chooser(pack: Pack) -> Box<dyn Screen> {
    match pack.manifest().map.clone() {
        Some(picture) => Box::new(Map::new(pack, picture)),
        None => Box::new(LevelList::new(pack)),
    }
}

pub(super) fn enter(pack: &Pack, index: usize, cx: &mut Context) -> Go {
    if pack.access(index) != Access::Open {
        cx.play(Effect::Wrong);
        cx.notify(tallies::what_opens(pack, index, cx));
        return Go::Stay;
    }
    match pack.story_before(Some(index)) {
        Some(story) => Go::push(Story::new(pack.clone(), story)),
        None => Play::enter(pack, index, cx),
    }
}

/// On coming back to the map or the list.
pub(super) fn tell_what_was_earned(pack: &Pack, cx: &mut Context) -> Go {
    let story = pack.take_story().map(|story| Go::push(Story::new(pack.clone(), story)));
    story.or_else(|| Scarves::if_earned(pack, cx)).unwrap_or(Go::Stay)
}

/// While a level is chosen.
pub(super) fn music_at(pack: &Pack, index: usize) -> Music {
    pack.manifest().worlds[pack.entries()[index].world].music.map_or(Music::Map, Music::Named)
}
