//! Draws a rating over its level.

use super::rating::{Flaw, FlawKind, Leap, Rating};
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};

impl Leap {
    pub(crate) fn colour(&self) -> Colour {
        let steps = [(0.95, Colour::LIME), (0.8, Colour::GOLD), (0.5, Colour::ORANGE)];
        steps.into_iter().find(|&(least, _)| self.chance >= least).map_or(Colour::RED, |(_, colour)| colour)
    }
}

impl FlawKind {
    pub(crate) const COLOUR: Colour = Colour::PINK;
}

impl Rating {
    /// The route, the deaths and the traps, without words. `place` takes a pixel of the level to one of the canvas.
    pub(crate) fn paint(&self, canvas: &mut Canvas, place: impl Fn(Point) -> Point) {
        for cell in self.findings.iter().flat_map(|flaw| &flaw.cells) {
            let tile = Rect::of_cell(*cell);
            let (corner, far) = (place(tile.corner()), place(Point::new(tile.right(), tile.bottom())));
            canvas.fill(Rect::new(corner.x, corner.y, far.x - corner.x, far.y - corner.y), Colour::RED.faded(120));
        }
        let walks = self.walks.iter().map(|walk| (walk, Colour::LIME));
        let lines = walks.chain(self.leaps.iter().map(|leap| (&leap.path, leap.colour())));
        for (drop, is_shadow) in [(1, true), (0, false)] {
            for (pair, colour) in
                lines.clone().flat_map(|(path, colour)| path.windows(2).map(move |pair| (pair, colour)))
            {
                let colour = if is_shadow { Colour::INK } else { colour };
                canvas.line(place(pair[0]).offset(0, drop), place(pair[1]).offset(0, drop), colour);
            }
        }
        for (drop, colour) in [(1, Colour::INK), (0, Colour::RED)] {
            for fall in self.falls.iter().map(|&fall| place(fall).offset(0, drop)) {
                canvas.line(fall.offset(-2, -2), fall.offset(2, 2), colour);
                canvas.line(fall.offset(-2, 2), fall.offset(2, -2), colour);
            }
        }
    }

    /// The same on a picture of the whole level, with the figures and the findings in words.
    pub(crate) fn paint_whole(&self, canvas: &mut Canvas) {
        self.paint(canvas, |point| point);
        let mut labels = Labels { canvas, taken: Vec::new() };
        let figures = self.difficulty.zip(self.deaths);
        let title = figures
            .map_or("no route found".to_owned(), |(figure, deaths)| format!("{figure:.1}/10  deaths {deaths:.2}"));
        labels.write(
            Point::ZERO,
            &format!("{title}{}", if self.complete { "" } else { "  incomplete" }),
            Colour::WHITE,
        );
        for &Flaw { kind, cell, .. } in &self.findings {
            labels.canvas.circle(Rect::of_cell(cell).centre(), 10, Colour::CLEAR, FlawKind::COLOUR);
            labels.write(Rect::of_cell(cell).centre().offset(0, -18), kind.name(), FlawKind::COLOUR);
        }
        for leap in self.leaps.iter().filter(|leap| leap.chance < 0.95) {
            let words = format!("{:.0}% {}t", leap.chance * 100.0, leap.window.0);
            labels.write(Rect::of_cell(leap.cell).centre().offset(0, 13), &words, leap.colour());
        }
    }
}

/// Keeps words inside the picture, and off each other.
struct Labels<'a> {
    canvas: &'a mut Canvas,
    taken: Vec<Rect>,
}

impl Labels<'_> {
    fn write(&mut self, centre: Point, words: &str, colour: Colour) {
        let (whole, wanted) =
            (self.canvas.area(), Rect::around(centre, Font::Small.width(words) + 4, Font::LINE_HEIGHT));
        let inside = |rows: i32| {
            let (x, y) = (
                wanted.x.min(whole.width - wanted.width),
                (wanted.y + rows * wanted.height).min(whole.height - wanted.height),
            );
            wanted.at(Point::new(x.max(0), y.max(0)))
        };
        let is_free = |area: &Rect| self.taken.iter().all(|other| !other.as_aabb().overlaps(area.as_aabb()));
        let area = [0, 1, -1, 2, -2].map(inside).into_iter().find(is_free).unwrap_or(inside(0));
        self.canvas.fill(area, Colour::INK.faded(210));
        self.canvas.text(area.corner().offset(2, 1), words, Style::small(colour));
        self.taken.push(area);
    }
}
