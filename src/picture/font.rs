//! The two pixel fonts: measuring, wrapping and painting text.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Canvas, Colour, Point, Rect};
use crate::base::embedded::{asset, asset_text};

const CELL: Rect = Rect::new(0, 0, 8, 12);
const CELLS_IN_A_ROW: i32 = 64;
/// Japanese typesetting never starts a line with these, nor ends one with the opening marks.
const CLOSING: &str = "、。，．・：；？！ー）」』ぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.:;?!)";
const OPENING: &str = "（「『(";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Font {
    Small,
    /// Takes from the small font what it lacks.
    Large,
}

struct Face {
    sheet: Canvas,
    /// Each character's cell and advance.
    glyphs: HashMap<char, (Rect, i32)>,
}

impl Face {
    fn load(name: &str) -> Self {
        let sheet = image::load_from_memory(asset(&format!("font/{name}.png")))
            .map(|image| image.into_rgba8())
            .unwrap_or_default();
        let glyphs = (0..).zip(asset_text(&format!("font/{name}.txt")).lines()).filter_map(|(index, line)| {
            let (code, advance) = line.split_once(' ')?;
            let cell = CELL.moved(index % CELLS_IN_A_ROW * CELL.width, index / CELLS_IN_A_ROW * CELL.height);
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, (cell, advance.trim().parse().ok()?)))
        });
        Self { sheet: Canvas::from_image(&sheet), glyphs: glyphs.collect() }
    }
}

/// Large, then small.
static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| ["large", "small"].map(Face::load));

impl Font {
    /// From one line's top to the next one's. Capitals fill rows 2 to 8 of it.
    pub const LINE_HEIGHT: i32 = 11;

    fn find(self, character: char) -> Option<(&'static Canvas, Rect, i32)> {
        let faces = &FACES[usize::from(self == Self::Small)..];
        faces.iter().find_map(|face| face.glyphs.get(&character).map(|&(cell, advance)| (&face.sheet, cell, advance)))
    }

    pub fn has(self, character: char) -> bool {
        self.find(character).is_some()
    }

    fn glyphs(self, text: &str) -> impl Iterator<Item = (&'static Canvas, Rect, i32)> {
        text.chars().filter_map(move |character| self.find(if self.has(character) { character } else { '?' }))
    }

    pub fn width(self, text: &str) -> i32 {
        self.glyphs(text).fold(0, |width, (_, _, advance)| width.saturating_add(advance))
    }

    /// The longest start of the text that fits, as a byte offset.
    fn fitting(self, text: &str, width: i32) -> usize {
        let mut used = 0;
        let mut ends = text.char_indices().zip(self.glyphs(text));
        let overflow = ends.find(|(_, (_, _, advance))| {
            used += advance;
            used > width
        });
        overflow.map_or(text.len(), |((offset, _), _)| offset)
    }

    /// The text, or as much as fits and then an ellipsis.
    pub fn shortened(self, text: &str, width: i32) -> String {
        if self.fitting(text, width) == text.len() {
            return text.to_owned();
        }
        format!("{}…", &text[..self.fitting(text, width - self.width("…"))])
    }

    /// Breaks at line feeds, at spaces, between Japanese characters, and inside a word only if it must.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let may_break = |before: char, after: char| {
            let is_wide = |character: char| character >= '\u{3000}';
            after == ' '
                || ((is_wide(before) || is_wide(after)) && !CLOSING.contains(after) && !OPENING.contains(before))
        };
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let end = self.fitting(rest, width).max(rest.ceil_char_boundary(1));
                if end >= rest.len() {
                    lines.push(rest);
                    break;
                }
                let pairs = rest.chars().zip(rest.char_indices().skip(1)).take_while(|&(_, (offset, _))| offset <= end);
                let cut = pairs
                    .filter(|&(before, (_, after))| may_break(before, after))
                    .last()
                    .map_or(end, |(_, (offset, _))| offset);
                lines.push(rest[..cut].trim_end());
                rest = rest[cut..].trim_start();
            }
        }
        lines
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

/// How text is painted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub font: Font,
    colour: Colour,
    align: Align,
    outlined: bool,
    scale: i32,
}

impl Style {
    pub const fn small(colour: Colour) -> Self {
        Self { font: Font::Small, colour, align: Align::Left, outlined: false, scale: 1 }
    }

    pub const fn large(colour: Colour) -> Self {
        Self { font: Font::Large, ..Self::small(colour) }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right_aligned(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// With a dark edge, for text on a picture.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    pub const fn doubled(self) -> Self {
        Self { scale: 2, ..self }
    }
}

impl Canvas {
    /// Paints one line with its top at `at`, and returns its width.
    pub fn text(&mut self, at: Point, text: &str, style: Style) -> i32 {
        let width = style.font.width(text).saturating_mul(style.scale);
        let start = match style.align {
            Align::Left => at,
            Align::Centre => at.offset(-(width - style.scale) / 2, 0),
            Align::Right => at.offset(-width, 0),
        };
        let edge = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(x, y)| (start.offset(x, y), Colour::INK));
        for &(mut pen, colour) in edge.iter().filter(|_| style.outlined).chain(&[(start, style.colour)]) {
            for (sheet, cell, advance) in style.font.glyphs(text) {
                let place = Rect::new(pen.x, pen.y, cell.width * style.scale, cell.height * style.scale);
                self.paste_with(sheet, cell, place, false, |ink| if ink.alpha() == 0 { ink } else { colour });
                pen.x = pen.x.saturating_add(advance * style.scale).min(self.area().right());
            }
        }
        width
    }

    /// Paints text wrapped to `width`, and returns its height.
    pub fn paragraph(&mut self, at: Point, width: i32, text: &str, style: Style) -> i32 {
        let lines = style.font.wrap(text, width);
        for (row, line) in (0..).zip(&lines) {
            self.text(at.offset(0, row * Font::LINE_HEIGHT), line, style);
        }
        lines.len() as i32 * Font::LINE_HEIGHT
    }
}
