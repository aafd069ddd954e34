//! The two pixel fonts: measuring, wrapping and painting text.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, Colour, Point, Rect};
use crate::base::embedded::{asset, asset_text};

const CELL: Rect = Rect::new(0, 0, 8, 12);
const CELLS_IN_A_ROW: i32 = 64;

const PHRASE_ENDS: [char; 10] = [' ', '\u{3000}', '、', '，', '；', '：', '。', '！', '？', '…'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Font {
    Small,
    /// Takes from the small font what it lacks.
    Large,
}

/// Japanese and Chinese share many characters, but draw some of them differently. The widths are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Forms {
    #[default]
    Japanese,
    Simplified,
}

impl Forms {
    pub fn of_language(code: &str) -> Self {
        if code.starts_with("zh") { Self::Simplified } else { Self::Japanese }
    }

    /// Kana, or a character that Japanese lacks, gives a text's language away.
    fn of_text(text: &str) -> Option<Self> {
        text.chars().find_map(|character| match character {
            'ぁ'..='ヺ' => Some(Self::Japanese),
            '一'..='鿿' if !SMALL.glyphs.contains_key(&character) => Some(Self::Simplified),
            _ => None,
        })
    }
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

static LARGE: LazyLock<Face> = LazyLock::new(|| Face::load("large"));
static SMALL: LazyLock<Face> = LazyLock::new(|| Face::load("small"));
/// What the small font lacks of Simplified Chinese, or has in a Japanese form.
static SIMPLIFIED: LazyLock<Face> = LazyLock::new(|| Face::load("simplified"));

impl Font {
    /// From one line's top to the next one's. Capitals fill rows 2 to 8 of it.
    pub const LINE_HEIGHT: i32 = 11;

    fn find(self, character: char, forms: Forms) -> Option<(&'static Canvas, Rect, i32)> {
        let faces = match forms {
            Forms::Japanese => [&LARGE, &SMALL, &SIMPLIFIED],
            Forms::Simplified => [&LARGE, &SIMPLIFIED, &SMALL],
        };
        faces
            .into_iter()
            .skip(usize::from(self == Self::Small))
            .find_map(|face| face.glyphs.get(&character).map(|&(cell, advance)| (&face.sheet, cell, advance)))
    }

    pub fn has(self, character: char) -> bool {
        self.find(character, Forms::default()).is_some()
    }

    fn glyphs(self, text: &str, forms: Forms) -> impl Iterator<Item = (&'static Canvas, Rect, i32)> {
        text.chars().filter_map(move |character| self.find(character, forms).or_else(|| self.find('?', forms)))
    }

    pub fn width(self, text: &str) -> i32 {
        self.glyphs(text, Forms::default()).fold(0, |width, (_, _, advance)| width.saturating_add(advance))
    }

    /// The longest start of the text that fits, as a byte offset. A letter keeps its marks.
    fn fitting(self, text: &str, width: i32) -> usize {
        let mut used = 0;
        let overflow = text.grapheme_indices(true).find(|(_, letter)| {
            used += self.width(letter);
            used > width
        });
        overflow.map_or(text.len(), |(offset, _)| offset)
    }

    /// The text, or as much as fits and then an ellipsis.
    pub fn shortened(self, text: &str, width: i32) -> String {
        if self.fitting(text, width) == text.len() {
            return text.to_owned();
        }
        #[cfg(test)]
        super::proof::cut(text);
        format!("{}…", &text[..self.fitting(text, width - self.width("…"))])
    }

    /// Breaks where Unicode allows, and inside a word only if it must. Japanese and Chinese may break
    /// almost anywhere, so the end of a phrase comes first, unless that would leave half of the line empty.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let breaks: Vec<_> = linebreaks(text).collect();
        let (mut lines, mut start) = (Vec::new(), 0);
        while start < text.len() {
            let rest = &text[start..];
            let first_letter = rest.graphemes(true).next().map_or(0, str::len);
            let limit = start + self.fitting(rest, width).max(first_letter);
            // Spaces at the end of a line take no room.
            let fits = |end: usize| end <= limit || text[limit..end].trim_start().is_empty();
            let ahead = &breaks[breaks.partition_point(|&(end, _)| end <= start)..];
            let choices = &ahead[..ahead.iter().take_while(|&&(end, _)| fits(end)).count()];
            let ends_phrase = |end: usize| text[..end].ends_with(PHRASE_ENDS) && end - start >= (limit - start) / 2;
            let forced = choices.iter().find(|(_, opportunity)| *opportunity == BreakOpportunity::Mandatory);
            let chosen = forced.or_else(|| choices.iter().rfind(|&&(end, _)| ends_phrase(end))).or(choices.last());
            let end = chosen.map_or(limit, |&(end, _)| end);
            lines.push(text[start..end].trim_end());
            start = end;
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
    pub fn with_forms(mut self, forms: Forms) -> Self {
        self.forms = forms;
        self
    }

    /// Paints one line with its top at `at`, and returns its width.
    pub fn text(&mut self, at: Point, text: &str, style: Style) -> i32 {
        let width = style.font.width(text).saturating_mul(style.scale);
        let start = match style.align {
            Align::Left => at,
            Align::Centre => at.offset(-(width - style.scale) / 2, 0),
            Align::Right => at.offset(-width, 0),
        };
        #[cfg(test)]
        super::proof::line(
            text,
            Rect::new(start.x, start.y + 2 * style.scale, width - style.scale, 7 * style.scale),
            self.clip,
        );
        let forms = Forms::of_text(text).unwrap_or(self.forms);
        let edge = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(x, y)| (start.offset(x, y), Colour::INK));
        for &(mut pen, colour) in edge.iter().filter(|_| style.outlined).chain(&[(start, style.colour)]) {
            for (sheet, cell, advance) in style.font.glyphs(text, forms) {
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
