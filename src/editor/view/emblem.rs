//! The editor's own icons, from `tools.png`.

use crate::picture::{Art, Canvas, Point, Sheet, Sprite};

const SIDE: i32 = 10;
const COLUMNS: i32 = 8;

/// In the order of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emblem {
    Line,
    Hill,
    GentleHill,
    Stamp,
    Sliders,
    Arcs,
    Code,
    Bundle,
    Mirror,
    UpsideDown,
    TurnLeft,
    TurnRight,
    Up,
    Down,
    Plus,
    Minus,
    Folder,
    Level,
    Card,
    Pack,
}

impl Emblem {
    pub fn draw(self, canvas: &mut Canvas, centre: Point) {
        let sprite = Sprite::cell(Sheet::Sprites("tools"), SIDE, self as i32 / COLUMNS, self as i32 % COLUMNS);
        canvas.sprite(Art::built_in(), sprite.centred_on(centre));
    }
}
