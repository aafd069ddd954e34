//! The pack's rows, in a list that scrolls.

use super::{LIST, Spot, colour_of};
use crate::editor::pack_view::PackView;
use crate::editor::pack_view::outline::{LevelRow, Row};
use crate::editor::pack_view::problems::About;
use crate::editor::view::{Emblem, ScrollBar};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;

const ROW_HEIGHT: i32 = 14;
pub(crate) const ROWS_SHOWN: usize = (LIST.height / ROW_HEIGHT) as usize;
/// Left of a level's name, for its number, and right of it, for its verdict.
const NUMBER_WIDTH: i32 = 26;
const VERDICT_WIDTH: i32 = 88;
const METER_STEP: i32 = 4;

impl PackView {
    /// Nothing, while all of the list shows.
    pub(in crate::editor::pack_view) fn bar(&self) -> Option<ScrollBar> {
        let track = Rect { x: LIST.right() - ScrollBar::THICKNESS, width: ScrollBar::THICKNESS, ..LIST };
        let bar = ScrollBar { track, whole: self.rows.len() as i32, shown: ROWS_SHOWN as i32, offset: self.top as i32 };
        (self.rows.len() > ROWS_SHOWN).then_some(bar)
    }

    pub(super) fn shown_rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        let width = LIST.width - self.bar().map_or(0, |bar| bar.track.width);
        let areas = (0..).map(move |line| Rect::new(LIST.x, LIST.y + line * ROW_HEIGHT, width, ROW_HEIGHT));
        (self.top..self.rows.len()).zip(areas).take(ROWS_SHOWN)
    }
}

pub(super) fn draw(view: &PackView, cx: &Context, canvas: &mut Canvas) {
    canvas.fill(LIST, Colour::NIGHT);
    for (index, area) in view.shown_rows() {
        let is_selected = index == view.selected;
        if is_selected || view.hovers(Spot::Row(index)) {
            canvas.fill(area, if is_selected { Colour::SLATE } else { Colour::DUSK });
        }
        if is_selected {
            canvas.fill(Rect { width: 2, ..area }, Colour::GOLD);
        }
        let (mut pen, mut end) = (area.corner().offset(NUMBER_WIDTH + 4, 1), area.right() - 4);
        let colour = match &view.rows[index] {
            Row::World(..) => {
                pen.x = area.x + 6;
                Colour::GOLD
            }
            Row::Level(level) => {
                canvas.text(
                    pen.offset(-5, 0),
                    &Font::Small.shortened(&level.number, 22),
                    Style::small(Colour::LILAC).right_aligned(),
                );
                end -= VERDICT_WIDTH;
                draw_verdict(view, level, cx, canvas, Point::new(end + 4, pen.y));
                if level.entry.is_some() { Colour::WHITE } else { Colour::LILAC }
            }
            Row::Card(card) => {
                Emblem::Card.draw(canvas, pen.offset(-10, 6));
                pen.x += canvas.text(pen, &cx.words.say(card.when), Style::small(Colour::ICE)) + 5;
                if card.has_conditions {
                    canvas.icon(pen.offset(-2, 1), Icon::Padlock);
                    pen.x += 9;
                }
                Colour::MIST
            }
            Row::NewLevel => {
                Emblem::Plus.draw(canvas, pen.offset(-10, 6));
                Colour::LIME
            }
        };
        if view.problems.iter().any(|problem| problem.about == About::Row(index) && !problem.is_fault) {
            end -= 10;
            canvas.icon(Point::new(end + 2, pen.y + 1), Icon::Warning);
        }
        canvas.text(pen, &Font::Small.shortened(&view.labels[index], end - pen.x), Style::small(colour));
    }
    canvas.outline(LIST.grown(1), Colour::SLATE);
    view.bar().into_iter().for_each(|bar| bar.draw(canvas, view.hovers(Spot::Bar) || view.grab.is_some()));
}

fn draw_verdict(view: &PackView, level: &LevelRow, cx: &Context, canvas: &mut Canvas, at: Point) {
    let ((icon, colour, id), rated) = (view.verdict_of(level), view.rated(level));
    if level.entry.is_none() && level.listing.is_none() {
        canvas.text(at, &cx.words.say("shelf-left-out"), Style::small(Colour::LILAC));
    } else if let Some(difficulty) = rated.and_then(|rated| rated.difficulty) {
        canvas.icon(at.offset(0, 1), icon);
        canvas.text(at.offset(29, 0), &format!("{difficulty:.1}"), Style::small(Colour::WHITE).right_aligned());
        for step in 0..10 {
            let colour = if f64::from(step) < difficulty.round() { colour_of(difficulty) } else { Colour::INK };
            canvas.fill(Rect::new(at.x + 32 + step * METER_STEP, at.y + 3, METER_STEP - 1, 6), colour);
        }
        if rated.is_some_and(|rated| rated.findings > 0) {
            canvas.icon(at.offset(34 + 10 * METER_STEP, 1), Icon::Skull);
        }
    } else {
        ui::counter(canvas, at, icon, &cx.words.say(id), Style::small(colour));
    }
}
