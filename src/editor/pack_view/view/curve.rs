//! How hard each level is, in the order of play.

use super::{CURVE, Spot, colour_of};
use crate::editor::pack_view::PackView;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;

const PLOT: Rect = Rect::new(CURVE.x + 18, CURVE.y + 6, CURVE.width - 22, CURVE.height - 11);
const WIDEST_COLUMN: i32 = 56;
/// The scale's ends, and what suits a beginner and what ends a campaign.
const MARKS: [f64; 4] = [1.0, 3.0, 7.0, 10.0];

fn height_of(difficulty: f64) -> i32 {
    PLOT.bottom() - ((difficulty - 1.0) / 9.0 * f64::from(PLOT.height)).round() as i32
}

impl PackView {
    /// The row of each level that is played, and its part of the curve.
    pub(super) fn columns(&self) -> Vec<(usize, Rect)> {
        let rows: Vec<_> = self.levels().filter(|(_, level)| level.entry.is_some()).map(|(row, _)| row).collect();
        let count = rows.len().max(1) as i32;
        let edge = |place: i32| PLOT.x + place * PLOT.width.min(count * WIDEST_COLUMN) / count;
        let column = |place: i32| Rect { x: edge(place), width: edge(place + 1) - edge(place), ..CURVE };
        rows.into_iter().zip((0..).map(column)).collect()
    }
}

pub(super) fn draw(view: &PackView, cx: &Context, canvas: &mut Canvas) {
    canvas.fill(CURVE, Colour::NIGHT);
    canvas.outline(CURVE.grown(1), Colour::SLATE);
    let columns = view.columns();
    for &(row, area) in columns.iter().filter(|&&(row, _)| row == view.selected || view.hovers(Spot::Point(row))) {
        canvas.fill(area, Colour::DUSK.faded(if row == view.selected { 255 } else { 130 }));
    }
    for mark in MARKS {
        let y = height_of(mark);
        canvas.shade(Rect { y, height: 1, ..PLOT }, |at| if at.x % 3 == 0 { Colour::SLATE } else { Colour::CLEAR });
        canvas.text(Point::new(PLOT.x - 4, y - 6), &mark.to_string(), Style::small(Colour::VIOLET).right_aligned());
    }
    let caption = Point::new(PLOT.right(), PLOT.y + 1);
    canvas.text(caption, &cx.words.say("shelf-curve"), Style::small(Colour::LILAC).right_aligned());

    let (mut dots, mut last) = (Vec::new(), None);
    for (row, area) in columns {
        let Some(level) = view.rows[row].level() else { continue };
        let Some(difficulty) = view.rated(level).and_then(|rated| rated.difficulty) else {
            if area.width >= 8 {
                canvas.icon(area.centre().offset(-4, 0), view.verdict_of(level).0);
            }
            continue;
        };
        let at = Point::new(area.centre().x, height_of(difficulty));
        // A branch is beside the road, and so beside its line.
        if !view.manifest().zip(level.entry).is_some_and(|(manifest, entry)| manifest.entries[entry].is_branch) {
            last.replace(at).into_iter().for_each(|from| canvas.line(from, at, Colour::MIST));
        }
        dots.push((at, difficulty, area.width));
    }
    for (at, difficulty, room) in dots {
        let (dot, figure) = (Rect::around(at, 3, 3), format!("{difficulty:.1}"));
        canvas.fill(dot.grown(1), Colour::INK);
        canvas.fill(dot, colour_of(difficulty));
        if Font::Small.width(&figure) + 6 <= room {
            let top = at.offset(0, if at.y > CURVE.y + 16 { -14 } else { 2 });
            canvas.text(top, &figure, Style::small(colour_of(difficulty)).centred().outlined());
        }
    }
}
