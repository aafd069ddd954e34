//! The one table of glyphs: what each character of a grid means.

use super::Move;
use crate::base::text::narrow;
use crate::collision::TileKind;

/// What a glyph puts in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Empty,
    /// Only a picture, behind the actors.
    BackWall,
    /// Only a picture, which shows how to do a move.
    Sign(Move),
    Tile(TileKind),
    Block(BlockKind),
    MovingWall,
    Track,
    Start,
    Enemy(EnemyKind),
    Item(ItemKind),
    Fixture(FixtureKind),
}

/// A wall on the grid that can stop being solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BlockKind {
    Door,
    Crumbling,
    Breakable,
}

/// Something that is taken once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ItemKind {
    Coin,
    Gem,
    Heart,
    Key,
}

/// Something that stays where it is and works again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FixtureKind {
    Goal,
    Checkpoint,
    Spring,
    Orb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EnemyKind {
    Walker,
    Hopper,
    Flyer,
    Shooter,
    Charger,
    Armoured,
    Burr,
    Tock,
    Luna,
}

impl EnemyKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Glyph::all().filter_map(|glyph| if let Role::Enemy(kind) = glyph.role() { Some(kind) } else { None })
    }

    pub const fn is_boss(self) -> bool {
        matches!(self, Self::Burr | Self::Tock | Self::Luna)
    }
}

/// Character, name and role. Exported Tiled maps number their tiles by this order, so add at the end.
const TABLE: &[(char, &str, Role)] = &[
    ('.', "empty", Role::Empty),
    ('#', "solid", Role::Tile(TileKind::Solid)),
    ('=', "one-way", Role::Tile(TileKind::OneWay)),
    ('/', "slope-up", Role::Tile(TileKind::Rise)),
    ('\\', "slope-down", Role::Tile(TileKind::Fall)),
    ('1', "gentle-up-low", Role::Tile(TileKind::GentleRiseLow)),
    ('2', "gentle-up-high", Role::Tile(TileKind::GentleRiseHigh)),
    ('3', "gentle-down-high", Role::Tile(TileKind::GentleFallHigh)),
    ('4', "gentle-down-low", Role::Tile(TileKind::GentleFallLow)),
    ('^', "spikes-up", Role::Tile(TileKind::SpikesUp)),
    ('V', "spikes-down", Role::Tile(TileKind::SpikesDown)),
    ('<', "spikes-left", Role::Tile(TileKind::SpikesLeft)),
    ('>', "spikes-right", Role::Tile(TileKind::SpikesRight)),
    ('%', "crumbling", Role::Block(BlockKind::Crumbling)),
    ('B', "breakable", Role::Block(BlockKind::Breakable)),
    ('D', "door", Role::Block(BlockKind::Door)),
    ('M', "moving-wall", Role::MovingWall),
    ('+', "track", Role::Track),
    (',', "back-wall", Role::BackWall),
    ('P', "start", Role::Start),
    ('G', "goal", Role::Fixture(FixtureKind::Goal)),
    ('C', "checkpoint", Role::Fixture(FixtureKind::Checkpoint)),
    ('S', "spring", Role::Fixture(FixtureKind::Spring)),
    ('@', "orb", Role::Fixture(FixtureKind::Orb)),
    ('O', "coin", Role::Item(ItemKind::Coin)),
    ('*', "gem", Role::Item(ItemKind::Gem)),
    ('H', "heart", Role::Item(ItemKind::Heart)),
    ('K', "key", Role::Item(ItemKind::Key)),
    ('W', "walker", Role::Enemy(EnemyKind::Walker)),
    ('J', "hopper", Role::Enemy(EnemyKind::Hopper)),
    ('F', "flyer", Role::Enemy(EnemyKind::Flyer)),
    ('T', "shooter", Role::Enemy(EnemyKind::Shooter)),
    ('R', "charger", Role::Enemy(EnemyKind::Charger)),
    ('A', "armoured", Role::Enemy(EnemyKind::Armoured)),
    ('U', "burr", Role::Enemy(EnemyKind::Burr)),
    ('Y', "tock", Role::Enemy(EnemyKind::Tock)),
    ('L', "luna", Role::Enemy(EnemyKind::Luna)),
    ('5', "sign-jump", Role::Sign(Move::Jump)),
    ('6', "sign-spin", Role::Sign(Move::Spin)),
    ('7', "sign-dash", Role::Sign(Move::Dash)),
    ('8', "sign-wall-jump", Role::Sign(Move::WallJump)),
    ('9', "sign-drop", Role::Sign(Move::Drop)),
    ('(', "sign-bounce", Role::Sign(Move::Bounce)),
];

const BY_ASCII: [Option<Glyph>; 128] = {
    let mut glyphs = [None; 128];
    let mut index = 0;
    while index < TABLE.len() {
        let character = TABLE[index].0;
        glyphs[character as usize] = Some(Glyph(index as u8));
        glyphs[character.to_ascii_lowercase() as usize] = Some(Glyph(index as u8));
        index += 1;
    }
    glyphs[' ' as usize] = Some(Glyph::EMPTY);
    glyphs
};

/// One tile of a level's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Glyph(u8);

impl Glyph {
    pub const EMPTY: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len() as u8).map(Self)
    }

    /// Reads a character in either case and either width.
    pub fn from_character(character: char) -> Option<Self> {
        BY_ASCII.get(narrow(character) as usize).copied().flatten()
    }

    /// The glyph that has this role.
    pub fn of(role: Role) -> Self {
        Self::all().find(|glyph| glyph.role() == role).unwrap_or_default()
    }

    pub const fn character(self) -> char {
        TABLE[self.0 as usize].0
    }

    /// Names the glyph in messages and in Tiled, and an enemy's sheet.
    pub const fn name(self) -> &'static str {
        TABLE[self.0 as usize].1
    }

    pub const fn role(self) -> Role {
        TABLE[self.0 as usize].2
    }
}
