//! A table of a long run's levels and times, a page at a time.

use super::look::{self, NO_TIME};
use crate::game::modes::Mode;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::sound::Effect;
use crate::store::Splits;

const TIME_WIDTH: i32 = 54;
const GAP_WIDTH: i32 = 42;

/// Where it lies, and which page shows.
pub(super) struct SplitsTable {
    area: Rect,
    legs: usize,
    page: usize,
}

impl SplitsTable {
    pub fn new(area: Rect, legs: usize) -> Self {
        Self { area, legs, page: 0 }
    }

    pub fn at_its_end(self) -> Self {
        Self { page: self.pages() - 1, ..self }
    }

    /// With more than one page, the last line is for turning them.
    fn rows(&self) -> usize {
        let room = (self.area.height / Font::LINE_HEIGHT) as usize;
        if self.legs > room { room - 1 } else { room }
    }

    fn pages(&self) -> usize {
        self.legs.div_ceil(self.rows()).max(1)
    }

    pub fn turn(&mut self, step: i32, cx: &mut Context) {
        if self.pages() > 1 {
            self.page = (self.page as i32 + step).rem_euclid(self.pages() as i32) as usize;
            cx.play(Effect::MenuMove);
        }
    }

    /// A click on either half turns the page that way.
    pub fn follow_mouse(&mut self, cx: &mut Context) {
        if let Some(point) = cx.input.clicked().filter(|&point| self.area.contains(point)) {
            self.turn(if point.x < self.area.centre().x { -1 } else { 1 }, cx);
        }
    }

    /// Each time is the total so far, with its gap to the same total of `other`.
    pub fn draw(&self, mode: &dyn Mode, splits: &Splits, other: Option<&Splits>, cx: &Context, canvas: &mut Canvas) {
        let first = self.page * self.rows();
        for (row, leg) in (0..).zip((first..self.legs).take(self.rows())) {
            let line = Rect { height: Font::LINE_HEIGHT, ..self.area.moved(0, row * Font::LINE_HEIGHT) };
            if row % 2 == 0 {
                canvas.fill(line, Colour::DUSK);
            }
            let (total, end) = (splits.total_after(leg), Point::new(line.right() - 2, line.y));
            let room = line.width - 16 - TIME_WIDTH - if other.is_some() { GAP_WIDTH } else { 0 };
            let number = Style::small(Colour::VIOLET).right_aligned();
            canvas.text(line.corner().offset(12, 0), &(leg + 1).to_string(), number);
            let name = Font::Small.shortened(&mode.level_title(leg, cx), room);
            canvas.text(line.corner().offset(16, 0), &name, Style::small(Colour::MIST));
            let (text, colour) =
                total.map_or((NO_TIME.to_owned(), Colour::VIOLET), |total| (total.to_string(), Colour::WHITE));
            canvas.text(end, &text, Style::large(colour).right_aligned());
            if let Some((own, other)) = total.zip(other.and_then(|other| other.total_after(leg))) {
                let (gap, colour) = look::gap(own, other);
                canvas.text(end.offset(-TIME_WIDTH, 0), &gap, Style::small(colour).right_aligned());
            }
        }
        if self.pages() > 1 {
            let middle = self.area.foot().offset(0, 1 - Font::LINE_HEIGHT);
            let text = format!("{}/{}", self.page + 1, self.pages());
            canvas.text(middle, &text, Style::small(Colour::LILAC).centred());
            canvas.icon(middle.offset(-26, 1), Icon::Left);
            canvas.icon(middle.offset(18, 1), Icon::Right);
        }
    }
}
