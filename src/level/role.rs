//! How a kind takes up room in a level, which is all that most code needs to know of it.

use super::Move;
use crate::collision::TileKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Empty,
    /// Only a picture, behind the actors.
    BackWall,
    /// Only a picture, which shows how to do a move.
    Prompt(Move),
    Tile(TileKind),
    /// A solid tile that changes how it is to stand on.
    Surface,
    /// Open space that changes how it is to move through. It fills in behind other glyphs.
    Medium,
    /// One solid tile that can give way.
    Block,
    /// Solid tiles that give way together. Touching cells are one.
    Barrier,
    /// Not solid. Touching cells are one.
    Area,
    /// A solid rectangle that follows a track.
    MovingWall,
    Track,
    /// Marks a corner of what the camera shows.
    Room,
    Start,
    Enemy,
    Boss,
    /// Has an enemy's body, and does no harm by touch.
    Ball,
    Item(ItemKind),
    /// Stands in one tile, and works again and again.
    Fixture,
}

impl Role {
    /// What the mover meets in its cell for good.
    pub const fn tile(self) -> Option<TileKind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Surface => Some(TileKind::Solid),
            _ => None,
        }
    }

    pub const fn can_give_way(self) -> bool {
        matches!(self, Self::Block | Self::Barrier)
    }

    pub const fn has_body(self) -> bool {
        matches!(self, Self::Enemy | Self::Boss | Self::Ball)
    }

    /// Whether each of its cells is an actor or an object of its own, and not a piece of the terrain.
    pub const fn stands_alone(self) -> bool {
        self.has_body() || matches!(self, Self::Start | Self::Item(_) | Self::Fixture | Self::Prompt(_) | Self::Room)
    }

    /// Whether touching cells of the same thing are one.
    pub const fn joins(self) -> bool {
        matches!(self, Self::Barrier | Self::Area | Self::MovingWall)
    }
}

/// Something that is taken once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ItemKind {
    Coin,
    Gem,
    Heart,
    Key,
}

/// The colour of a key, a door, a channel or a pair of warps. Each has a shape of its own too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Hue {
    #[default]
    Gold,
    Red,
    Blue,
    Green,
    Purple,
}

impl Hue {
    pub const ALL: [Self; 5] = [Self::Gold, Self::Red, Self::Blue, Self::Green, Self::Purple];
    pub const NAMES: [&str; 5] = ["gold", "red", "blue", "green", "purple"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&hue| Self::NAMES[hue as usize] == name || (hue, name) == (Self::Gold, "yellow"))
    }
}
