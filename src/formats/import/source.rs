//! The text of a map or tileset, and the line and column of any byte in it.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::base::finding::Finding;
use crate::base::phrase::Phrase;
use crate::base::text::Line;
use crate::base::text::Place;

/// Bytes between the remembered places, so that many findings in a huge file cost one pass.
const STRIDE: usize = 1 << 14;
/// A map may be one long line, which is not worth showing.
const LONGEST_SHOWN_LINE: usize = 400;

/// A number of bytes into [`Source::body`].
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::formats) struct Offset(pub usize);

#[derive(Clone)]
pub(in crate::formats) struct Source<'a> {
    text: &'a str,
    /// The text without the blank space before it, which XML forbids.
    pub body: &'a str,
    places: Places,
}

/// The place of every so many bytes of one text, once any is asked for.
#[derive(Clone, Default)]
pub(in crate::formats) struct Places(Rc<OnceCell<Vec<Place>>>);

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::again(text, Places::default())
    }

    /// For a text that is looked at many times, each with the same `places`.
    pub fn again(text: &'a str, places: Places) -> Self {
        Self { text, body: text.trim_start(), places }
    }

    /// Where `part`, a slice of the body, starts.
    pub fn offset_of(&self, part: &str) -> Offset {
        Offset(part.as_ptr().addr().saturating_sub(self.body.as_ptr().addr()))
    }

    /// The body from the start of a line on, as parsers count lines.
    pub fn rest_from_line(&self, number: usize) -> &'a str {
        let mut starts = (1..).zip(self.body.bytes()).filter(|&(_, byte)| byte == b'\n').map(|(start, _)| start);
        &self.body[number.checked_sub(2).map_or(0, |skipped| starts.nth(skipped).unwrap_or(self.body.len()))..]
    }

    pub fn error(&self, offset: Offset, message: Phrase) -> Finding {
        self.at(offset, Finding::error(message))
    }

    pub fn at(&self, offset: Offset, finding: Finding) -> Finding {
        let byte = self.text.floor_char_boundary(self.text.len() - self.body.len() + offset.0);
        let places = self.places.0.get_or_init(|| {
            let mut places = vec![Place { line: 1, column: 1 }];
            for stride in 0..self.text.len() / STRIDE {
                places.push(self.walk(places[stride], stride * STRIDE, (stride + 1) * STRIDE));
            }
            places
        });
        let place = self.walk(places[byte / STRIDE], byte / STRIDE * STRIDE, byte);
        if place.column > LONGEST_SHOWN_LINE {
            return finding.at(place);
        }
        let start = self.text[..byte].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let shown = &self.text[start..self.text.floor_char_boundary(byte + LONGEST_SHOWN_LINE)];
        finding.on_line(Line { number: place.line, text: shown.split(['\n', '\r']).next().unwrap_or("") }, place.column)
    }

    /// The place of the byte `to`, given that of the byte `from`.
    fn walk(&self, mut place: Place, from: usize, to: usize) -> Place {
        let bytes = self.text.as_bytes();
        for index in from..to {
            match bytes[index] {
                b'\r' if bytes.get(index + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => place = Place { line: place.line + 1, column: 1 },
                // These continue a character.
                0x80..0xc0 => {}
                _ => place.column += 1,
            }
        }
        place
    }
}
