//! The small boxes of text that a page's formulas stand in.

use std::fmt::Display;

use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};

const GAP: i32 = 2;
const MARGIN: i32 = 4;
const PLAIN: char = '\u{e000}';

/// A colour for part of a line. In the text it is a character from the private use area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Red,
    Blue,
    Gold,
    Green,
    Dim,
}

impl Ink {
    const ALL: [Self; 5] = [Self::Red, Self::Blue, Self::Gold, Self::Green, Self::Dim];
    /// The first shape's, and the second's.
    pub const PAIR: [Self; 2] = [Self::Red, Self::Blue];

    pub const fn colour(self) -> Colour {
        [Colour::hex(0xff6b7d), Colour::SKY, Colour::GOLD, Colour::LIME, Colour::LILAC][self as usize]
    }

    const fn mark(self) -> char {
        ['\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}'][self as usize]
    }

    pub fn on(self, text: impl Display) -> String {
        format!("{}{text}{PLAIN}", self.mark())
    }
}

/// Each stretch of a line, with its colour if it has one.
pub(super) fn spans(line: &str) -> impl Iterator<Item = (&str, Option<Ink>)> {
    let ink_of = |mark: char| Ink::ALL.into_iter().find(|ink| ink.mark() == mark);
    let is_mark = move |character: char| character == PLAIN || ink_of(character).is_some();
    line.split(is_mark).zip([None].into_iter().chain(line.chars().filter(move |&mark| is_mark(mark)).map(ink_of)))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Card {
    pub lines: Vec<(String, Font)>,
    /// Whether the condition on it holds, shown as a tick or a cross.
    pub holds: Option<bool>,
    /// Room under the text, for the page to paint in.
    picture_height: i32,
}

impl Card {
    pub fn titled(title: impl Display) -> Self {
        Self::default().line(Ink::Dim.on(title))
    }

    pub fn line(mut self, text: impl Into<String>) -> Self {
        self.lines.push((text.into(), Font::Small));
        self
    }

    pub fn large(mut self, text: impl Into<String>) -> Self {
        self.lines.push((text.into(), Font::Large));
        self
    }

    pub fn marked(self, holds: bool) -> Self {
        Self { holds: Some(holds), ..self }
    }

    pub fn with_picture(self, picture_height: i32) -> Self {
        Self { picture_height, ..self }
    }

    fn height(&self) -> i32 {
        self.lines.len() as i32 * Font::LINE_HEIGHT + self.picture_height + 3
    }

    /// What its longest line needs.
    #[cfg(test)]
    pub fn width(&self) -> i32 {
        let widths = self.lines.iter().enumerate().map(|(row, (line, font))| {
            let icon = if row == 0 && self.holds.is_some() { 9 } else { 0 };
            spans(line).map(|(text, _)| font.width(text)).sum::<i32>() + icon
        });
        widths.max().unwrap_or(0) + MARGIN + 1
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        canvas.fill(area, Colour::DUSK);
        if let Some(holds) = self.holds {
            canvas.fill(Rect { width: 1, ..area }, if holds { Colour::GREEN } else { Colour::RED });
            canvas.icon(Point::new(area.right() - 10, area.y + 3), if holds { Icon::Tick } else { Icon::Cross });
        }
        for (row, (line, font)) in (0..).zip(&self.lines) {
            let mut pen = area.corner().offset(MARGIN, 1 + row * Font::LINE_HEIGHT);
            for (text, ink) in spans(line) {
                let style = match font {
                    Font::Small => Style::small(ink.map_or(Colour::MIST, Ink::colour)),
                    Font::Large => Style::large(ink.map_or(Colour::WHITE, Ink::colour)),
                };
                pen.x += canvas.text(pen, text, style);
            }
        }
    }
}

/// The place of each card, in reading order. The cards of a row share its width.
pub(super) fn lay_out(rows: &[Vec<Card>], room: Rect) -> Vec<Rect> {
    let (mut places, mut y) = (Vec::new(), room.y);
    for row in rows {
        let (count, height) = (row.len() as i32, row.iter().map(Card::height).max().unwrap_or(0));
        let left = |column: i32| room.x + (room.width + GAP) * column / count;
        places.extend((0..count).map(|at| Rect::new(left(at), y, left(at + 1) - left(at) - GAP, height)));
        y += height + GAP;
    }
    places
}
