//! The 8×8 icons, by name.

use super::{Art, Canvas, Point, Sheet, Sprite};

/// Numbered by its place in the sheet, 16 to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Heart = 0,
    EmptyHeart = 1,
    Coin = 2,
    Gem = 3,
    MissingGem = 4,
    Key = 5,
    Clock = 6,
    Skull = 7,
    Star = 8,
    EmptyStar = 9,
    Padlock = 10,
    Cursor = 11,
    Left = 12,
    Right = 13,
    Feather = 15,
    OpenNode = 16,
    ClearedNode = 17,
    LockedNode = 18,
    OpenBoss = 19,
    ClearedBoss = 20,
    Tick = 22,
    Cross = 23,
    Pencil = 25,
    Rectangle = 26,
    Bucket = 27,
    Eyedropper = 28,
    Selection = 29,
    Play = 30,
    Disk = 31,
    Undo = 32,
    Redo = 33,
    Gear = 34,
    Magnifier = 35,
    Question = 37,
    Warning = 38,
    Gamepad = 39,
    Keyboard = 40,
    Flag = 42,
    Hand = 43,
}

impl Icon {
    pub fn sprite(self, corner: Point) -> Sprite {
        Sprite::cell(Sheet::ICONS, 8, self as i32 / 16, self as i32 % 16).at(corner)
    }
}

impl Canvas {
    pub fn icon(&mut self, corner: Point, icon: Icon) {
        let (sheet, Sprite { source, place, .. }) = (self.icons.clone(), icon.sprite(corner));
        self.paste(sheet.as_ref().unwrap_or_else(|| Art::built_in().sheet(Sheet::ICONS)), source, place);
    }

    /// Its icons will come from this art.
    pub fn with_icons_of(mut self, art: &Art) -> Self {
        self.icons = Some(art.sheet(Sheet::ICONS).clone());
        self
    }
}
