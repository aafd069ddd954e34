//! The long runs that a pack offers, which follow from its manifest.

use super::{Manifest, Moment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    /// A world's road, without its secrets.
    World(usize),
    /// The road up to the first ending.
    Game,
    /// With the secrets, and what follows the ending.
    Everything,
    Bosses,
    /// The game, until the first death.
    OneLife,
}

impl Course {
    /// Those that have levels, and are not just another's.
    pub fn all_in(manifest: &Manifest) -> Vec<Self> {
        let (game, is_empty) = (Self::Game.levels(manifest), |course: Self| course.levels(manifest).is_empty());
        let is_offered = |&course: &Self| match course {
            Self::World(_) | Self::Everything => !is_empty(course) && course.levels(manifest) != game,
            Self::Game | Self::Bosses | Self::OneLife => !is_empty(course),
        };
        let worlds = (0..manifest.worlds.len()).map(Self::World);
        worlds.chain([Self::Game, Self::Everything, Self::Bosses, Self::OneLife]).filter(is_offered).collect()
    }

    /// As saves, files and `kado replay` spell it.
    pub fn name(self) -> String {
        match self {
            Self::World(world) => return format!("world-{}", world + 1),
            Self::Game => "game",
            Self::Everything => "everything",
            Self::Bosses => "bosses",
            Self::OneLife => "one-life",
        }
        .to_owned()
    }

    /// Places in the manifest's entries, in the order of play.
    pub fn levels(self, manifest: &Manifest) -> Vec<usize> {
        let entries = &manifest.entries;
        let is_on_road = |index: usize| !entries[index].is_branch && entries[index].needs.exits.is_empty();
        let ends_it = |&index: &usize| {
            is_on_road(index)
                && manifest.stories.iter().any(|story| story.is_ending && story.moment == Moment::After(index))
        };
        let ending = (0..entries.len()).find(ends_it).unwrap_or(entries.len());
        let belongs = |&index: &usize| match self {
            Self::World(world) => entries[index].world == world && is_on_road(index),
            Self::Game | Self::OneLife => index <= ending && is_on_road(index),
            Self::Everything => true,
            Self::Bosses => entries[index].level.has_boss,
        };
        (0..entries.len()).filter(belongs).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::{Contents, Source};

    #[test]
    fn the_campaign_has_a_run_for_each_world_and_four_more() {
        let manifest = Contents::open(Source::campaign()).unwrap().manifest;
        let lengths: Vec<_> = Course::all_in(&manifest).iter().map(|course| course.levels(&manifest).len()).collect();
        assert_eq!(lengths, [9, 9, 9, 9, 9, 6, 45, 56, 6, 45]);
    }
}
