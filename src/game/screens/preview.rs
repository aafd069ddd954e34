//! A card for a generated level: a bar while it is being made, and then its picture and its name.

use super::look;
use crate::game::modes::{Made, Supply};
use crate::picture::{Art, Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;

const CARD: Rect = Rect::new(0, 0, 101, 68);
const PICTURE: Rect = Rect::new(2, 2, 97, 41);

#[derive(Default)]
pub(super) struct Preview {
    shown: Option<(Made, Canvas)>,
    percent: u8,
}

impl Preview {
    /// Call once a tick.
    pub fn follow(&mut self, supply: &Supply, leg: usize) {
        self.percent = if leg == supply.count() { supply.percent() } else { 0 };
        if self.shown.is_none() {
            let paint = |made: &Made| look::postcard(&made.level, Art::built_in(), PICTURE.width, PICTURE.height);
            self.shown = supply.get(leg).map(|made| (made.clone(), paint(&made)));
        }
    }

    /// The `remark` goes in its bottom right corner.
    pub fn draw(&self, corner: Point, difficulty: u8, remark: (&str, Style), cx: &Context, canvas: &mut Canvas) {
        let (card, picture, pen) = (CARD.at(corner), PICTURE.moved(corner.x, corner.y), corner.offset(5, 44));
        ui::panel(canvas, card);
        canvas.fill(picture, Colour::INK);
        if let Some((made, postcard)) = &self.shown {
            canvas.paste(postcard, postcard.area(), picture);
            // A long name takes a second line from the foot of the picture.
            let title = made.title(cx);
            for (row, line) in (0..2).zip(Font::Small.wrap(&title, card.width - 10).into_iter().rev()) {
                let at = pen.offset(0, -9 * row);
                canvas.fill(Rect { y: at.y, height: 9 * row, ..picture }, Colour::NIGHT);
                canvas.text(at, line, Style::small(Colour::WHITE));
            }
        } else {
            look::progress(canvas, Rect::around(picture.centre(), 60, 3), self.percent);
            canvas.text(pen, &cx.words.say("preview-making"), Style::small(Colour::LILAC));
        }
        for step in 0..9 {
            let colour = if step < difficulty { look::colour_of_difficulty(difficulty) } else { Colour::SLATE };
            let height = 3 + i32::from(step) / 2;
            canvas.fill(Rect::new(pen.x + 4 * i32::from(step), pen.y + 20 - height, 3, height), colour);
        }
        canvas.text(Point::new(card.right() - 5, pen.y + 11), remark.0, remark.1.right_aligned());
    }
}
