//! The one table of kinds: what a level can hold, and the properties of each.
//!
//! The text reader, the checks, Tiled, the editor and a test of the docs all read it.

use super::property::{Link, Property, PropertyType, Unit};
use super::{Hue, ItemKind, Move, Role};
use crate::base::text::spells;
use crate::base::time::Ticks;
use crate::collision::TileKind;

macro_rules! kinds {
    ($($kind:ident $name:literal $character:literal $role:expr, [$($property:expr),*];)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Kind { $($kind),+ }

        static TABLE: &[Row] = &[$(
            Row { kind: Kind::$kind, name: $name, character: $character, role: $role, properties: &[$($property),*] }
        ),+];
    };
}

struct Row {
    kind: Kind,
    name: &'static str,
    /// The built-in glyph, or the one that a legend is offered first.
    character: char,
    role: Role,
    properties: &'static [Property],
}

// Exported Tiled maps number their tiles by this order, so add at the end.
kinds! {
    Empty "empty" '.' Role::Empty, [];
    Solid "solid" '#' Role::Tile(TileKind::Solid), [];
    OneWay "one-way" '=' Role::Tile(TileKind::OneWay), [];
    SlopeUp "slope-up" '/' Role::Tile(TileKind::Rise), [];
    SlopeDown "slope-down" '\\' Role::Tile(TileKind::Fall), [];
    GentleUpLow "gentle-up-low" '1' Role::Tile(TileKind::GentleRiseLow), [];
    GentleUpHigh "gentle-up-high" '2' Role::Tile(TileKind::GentleRiseHigh), [];
    GentleDownHigh "gentle-down-high" '3' Role::Tile(TileKind::GentleFallHigh), [];
    GentleDownLow "gentle-down-low" '4' Role::Tile(TileKind::GentleFallLow), [];
    SpikesUp "spikes-up" '^' Role::Tile(TileKind::SpikesUp), [];
    SpikesDown "spikes-down" 'V' Role::Tile(TileKind::SpikesDown), [];
    SpikesLeft "spikes-left" '<' Role::Tile(TileKind::SpikesLeft), [];
    SpikesRight "spikes-right" '>' Role::Tile(TileKind::SpikesRight), [];
    Crumbling "crumbling" '%' Role::Block, [];
    Breakable "breakable" 'B' Role::Block, [];
    Door "door" 'D' Role::Barrier, [COLOUR];
    MovingWall "moving-wall" 'M' Role::MovingWall, [speed(5, "45"), PAUSE, PHASE, START];
    Track "track" '+' Role::Track, [];
    BackWall "back-wall" ',' Role::BackWall, [];
    Start "start" 'P' Role::Start, [];
    Goal "goal" 'G' Role::Fixture, [name("exit", Link::Exit, ""), look(PRIZES)];
    Checkpoint "checkpoint" 'C' Role::Fixture, [];
    Spring "spring" 'S' Role::Fixture, [];
    Orb "orb" '@' Role::Fixture, [flag("once"), choice("aim", AIMS), speed(0, "0"), PAUSE, PHASE, START];
    Coin "coin" 'O' Role::Item(ItemKind::Coin), [];
    Gem "gem" '*' Role::Item(ItemKind::Gem), [];
    Heart "heart" 'H' Role::Item(ItemKind::Heart), [];
    Key "key" 'K' Role::Item(ItemKind::Key), [COLOUR];
    Walker "walker" 'W' Role::Enemy, [FACING, speed(5, "24")];
    Hopper "hopper" 'J' Role::Enemy, [FACING, sight("88"), rest("0.73")];
    Flyer "flyer" 'F' Role::Enemy, [FACING, sight("60"), rest("1.17")];
    Shooter "shooter" 'T' Role::Enemy, [FACING, sight("144"), rest("1.33"), speed(5, "80")];
    Charger "charger" 'R' Role::Enemy, [FACING, sight("96"), speed(5, "141")];
    Armoured "armoured" 'A' Role::Enemy, [FACING, speed(0, "15")];
    Burr "burr" 'U' Role::Boss, [FACING, HITS, round(0, "0"), ARENA, TEXT];
    Tock "tock" 'Y' Role::Boss, [FACING, HITS, round(0, "0"), ARENA, TEXT];
    Luna "luna" 'L' Role::Boss, [FACING, HITS, round(0, "0"), ARENA, TEXT];
    SignJump "sign-jump" '5' Role::Prompt(Move::Jump), [];
    SignSpin "sign-spin" '6' Role::Prompt(Move::Spin), [];
    SignDash "sign-dash" '7' Role::Prompt(Move::Dash), [];
    SignWallJump "sign-wall-jump" '8' Role::Prompt(Move::WallJump), [];
    SignDrop "sign-drop" '9' Role::Prompt(Move::Drop), [];
    SignBounce "sign-bounce" '(' Role::Prompt(Move::Bounce), [];

    Sign "sign" '?' Role::Fixture, [TEXT, look(&["words", "left", "right", "up", "down", "warning"])];
    Friend "friend" '&' Role::Fixture, [TEXT, look(&["gran", "bolt", "pip", "moss"])];
    Switch "switch" '!' Role::Fixture, [CHANNEL, seconds("time", Ticks::ZERO, "0")];
    Gate "gate" '|' Role::Barrier, [CHANNEL, flag("open")];
    Warp "warp" '0' Role::Fixture, [name("pair", Link::Pair, "gold")];
    FalseWall "false-wall" 'X' Role::Area, [];
    Ball "ball" 'Q' Role::Ball, [];
    Bomb "bomb" '$' Role::Ball, [seconds("fuse", Ticks(12), "1.5")];
    Cracked "cracked" 'Z' Role::Barrier, [];
    Ice "ice" 'I' Role::Surface, [];
    Belt "belt" '}' Role::Surface, [choice("direction", &["right", "left"]), speed(5, "60")];
    Wind "wind" '\'' Role::Medium, [DIRECTION, speed(5, "90")];
    Water "water" '~' Role::Medium, [];
    Saw "saw" 'x' Role::Fixture, [speed(5, "60"), PAUSE, PHASE, START];
    Crusher "crusher" 'E' Role::MovingWall, [choice("teeth", &["down", "left", "up", "right"]), speed(5, "240"), RETURN_SPEED, PAUSE, PHASE, START];
    Blink "blink" 'N' Role::Barrier, [whole("beat", 1, 2, Unit::Count, "1"), seconds("time", Ticks(30), "1.5")];
    Chaser "chaser" '_' Role::Area, [DIRECTION, speed(5, "30"), whole("distance", 1, 4096, Unit::Tiles, "100"), CHASER_LOOK];
    Room "room" '[' Role::Room, [Property { affects_play: false, ..name("name", Link::Room, "room") }];
    Puffer "puffer" 'p' Role::Enemy, [FACING, rest("1.5")];
    Jelly "jelly" 'j' Role::Enemy, [FACING, range("2"), speed(5, "30")];
    Swift "swift" 's' Role::Enemy, [FACING, sight("120"), speed(5, "180")];
    Wisp "wisp" 'w' Role::Enemy, [FACING, range("24"), speed(5, "60")];
    Lobber "lobber" 'l' Role::Enemy, [FACING, range("9"), rest("1.2")];
    Spider "spider" 'y' Role::Enemy, [FACING, range("10")];
    Leaper "leaper" 'f' Role::Enemy, [FACING, range("6"), rest("1")];
    Climber "climber" 'c' Role::Enemy, [FACING, speed(0, "20")];
    Gift "gift" 'g' Role::Fixture, [choice("move", &["dash", "wall-jump", "jump", "spin", "drop", "bounce"])];
    Murk "murk" 'm' Role::Boss, [FACING, HITS, round(1, "1"), ARENA, TEXT];
    Gale "gale" 'a' Role::Boss, [FACING, HITS, round(1, "1"), ARENA, TEXT];
    Curl "curl" 'u' Role::Boss, [FACING, HITS, round(1, "1"), ARENA, TEXT];
}

const AIMS: &[&str] = &["none", "up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
const COLOUR: Property = choice("colour", &Hue::NAMES);
const DIRECTION: Property = choice("direction", &["up", "right", "down", "left"]);
const CHASER_LOOK: Property = look(&["briar", "tide", "snow"]);
/// `start` is towards where the hero starts.
const FACING: Property = choice("facing", &["start", "left", "right"]);
const CHANNEL: Property = name("channel", Link::Channel, "gold");
const START: Property = name("start", Link::Start, "clock");
const PAUSE: Property = seconds("pause", Ticks::ZERO, "0.6");
const PHASE: Property = seconds("phase", Ticks::ZERO, "0");
const RETURN_SPEED: Property = Property { name: "return", ..speed(5, "45") };
const HITS: Property = whole("hits", 1, 12, Unit::Count, "6");
const ARENA: Property = whole("range", 4, 18, Unit::Tiles, "12");
const PRIZES: &[&str] = &["arch", "cornerstone", "lantern", "feather", "cushion"];
const TEXT: Property = Property { name: "text", kind: PropertyType::Text, default: "", affects_play: false };

const fn property(name: &'static str, kind: PropertyType, default: &'static str) -> Property {
    Property { name, kind, default, affects_play: true }
}

const fn whole(name: &'static str, least: i32, most: i32, unit: Unit, default: &'static str) -> Property {
    property(name, PropertyType::Whole { least, most, unit }, default)
}

const fn seconds(name: &'static str, least: Ticks, default: &'static str) -> Property {
    property(name, PropertyType::Seconds { least, most: Ticks(120 * Ticks::SECOND.0) }, default)
}

const fn flag(name: &'static str) -> Property {
    property(name, PropertyType::Flag, "false")
}

/// The first is the default.
const fn choice(name: &'static str, choices: &'static [&'static str]) -> Property {
    property(name, PropertyType::Choice(choices), choices[0])
}

const fn name(name: &'static str, link: Link, default: &'static str) -> Property {
    property(name, PropertyType::Name(link), default)
}

const fn look(looks: &'static [&'static str]) -> Property {
    Property { affects_play: false, ..choice("look", looks) }
}

const fn speed(least: i32, default: &'static str) -> Property {
    whole("speed", least, 300, Unit::PixelsASecond, default)
}

/// Round 0 is a released boss's fight of one round.
const fn round(least: i32, default: &'static str) -> Property {
    whole("round", least, 5, Unit::Count, default)
}

const fn sight(default: &'static str) -> Property {
    whole("sight", 0, 320, Unit::Pixels, default)
}

const fn rest(default: &'static str) -> Property {
    seconds("rest", Ticks::ZERO, default)
}

const fn range(default: &'static str) -> Property {
    whole("range", 0, 40, Unit::Tiles, default)
}

impl Kind {
    /// In the order of the table.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.kind)
    }

    pub(super) fn numbered(number: u8) -> Self {
        TABLE[usize::from(number)].kind
    }

    /// In any case and width.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| spells(name, kind.name()))
    }

    /// Names it in a legend, in messages and in Tiled, and an enemy's sheet.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    pub fn role(self) -> Role {
        TABLE[self as usize].role
    }

    pub fn properties(self) -> &'static [Property] {
        TABLE[self as usize].properties
    }

    /// Whether its character means it without a legend. No more will, since a level may use any other.
    pub fn is_built_in(self) -> bool {
        self <= Self::SignBounce
    }

    pub const fn character(self) -> char {
        TABLE[self as usize].character
    }

    pub fn is_boss(self) -> bool {
        self.role() == Role::Boss
    }

    /// Enemies and bosses.
    pub fn foes() -> impl Iterator<Item = Self> {
        Self::all().filter(|kind| matches!(kind.role(), Role::Enemy | Role::Boss))
    }
}
