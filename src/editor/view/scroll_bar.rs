//! A bar that shows which part of something long is in view, and that can be dragged.

use crate::picture::{Canvas, Colour, Point, Rect};

const SHORTEST_THUMB: i32 = 10;

/// It runs along its track's longer side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScrollBar {
    pub track: Rect,
    /// The length of what scrolls, of the part that shows, and of what lies before that, in any one unit.
    pub whole: i32,
    pub shown: i32,
    pub offset: i32,
}

impl ScrollBar {
    pub const THICKNESS: i32 = 6;

    fn is_upright(self) -> bool {
        self.track.height > self.track.width
    }

    fn along(self, point: Point) -> i32 {
        if self.is_upright() { point.y - self.track.y } else { point.x - self.track.x }
    }

    /// The thumb's length, and how far it can go.
    fn lengths(self) -> (i32, i32) {
        let track = self.track.width.max(self.track.height);
        let thumb = (track * self.shown / self.whole.max(1)).max(SHORTEST_THUMB).min(track - 1);
        (thumb, track - thumb)
    }

    fn most_offset(self) -> i32 {
        (self.whole - self.shown).max(1)
    }

    pub fn thumb(self) -> Rect {
        let (length, travel) = self.lengths();
        let start = travel * self.offset.clamp(0, self.most_offset()) / self.most_offset();
        if self.is_upright() {
            Rect { height: length, ..self.track.moved(0, start) }
        } else {
            Rect { width: length, ..self.track.moved(start, 0) }
        }
    }

    /// A press beside the thumb brings the thumb there.
    pub fn grab(self, pointer: Point) -> Grab {
        let from = if self.thumb().contains(pointer) { pointer } else { self.thumb().centre() };
        Grab { bar: self, from }
    }

    pub fn draw(self, canvas: &mut Canvas, is_lit: bool) {
        canvas.fill(self.track, Colour::INK);
        canvas.fill(self.track.grown(-1), Colour::DUSK);
        canvas.fill(self.thumb().grown(-1), if is_lit { Colour::MIST } else { Colour::VIOLET });
    }
}

/// A bar as it was when the mouse took hold of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grab {
    bar: ScrollBar,
    from: Point,
}

impl Grab {
    pub fn offset_at(self, pointer: Point) -> i32 {
        let (bar, (_, travel)) = (self.bar, self.bar.lengths());
        let moved = (bar.along(pointer) - bar.along(self.from)).clamp(-travel, travel);
        (bar.offset + moved * bar.most_offset() / travel).clamp(0, bar.most_offset())
    }
}
