//! Seeded randomness for property tests: numbers, play, levels and damaged files.

#[cfg(feature = "game")]
pub(crate) mod rig;
mod things;

use std::ops::Range;

use crate::base::digest::stable_hash;
use crate::{Buttons, Level};

/// The same seed gives the same rolls on every machine.
pub(crate) struct Dice {
    seed: u64,
    rolls: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, rolls: 0 }
    }

    pub fn roll(&mut self, range: Range<i32>) -> i32 {
        self.rolls += 1;
        range.start + (stable_hash((self.seed, self.rolls)) % range.len() as u64) as i32
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.roll(0..100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..choices.len() as i32) as usize]
    }

    /// Endless play. It keeps to one side for a while, so that it gets somewhere.
    pub fn play(mut self) -> impl Iterator<Item = Buttons> {
        use Buttons as B;
        let mut side = B::RIGHT;
        let runs = std::iter::repeat_with(move || {
            if self.percent(15) {
                side = self.pick(&[B::RIGHT, B::RIGHT, B::LEFT, B::NONE]);
            }
            let chances = [(B::JUMP, 50), (B::ATTACK, 30), (B::DASH, 15), (B::UP, 20), (B::DOWN, 12), (B::LEFT, 3)];
            let held = chances.into_iter().filter(|&(_, chance)| self.percent(chance));
            let held = held.fold(side, |held, (button, _)| held | button);
            std::iter::repeat_n(held, self.roll(1..20) as usize)
        });
        runs.flatten()
    }

    /// The text of a playable level, with strokes of `terrain`, moving walls and every kind of actor.
    pub fn level(&mut self, width: i32, height: i32, terrain: &str) -> String {
        let mut sketches = std::iter::repeat_with(|| self.sketch(width, height, terrain));
        sketches.find(|text| Level::parse(text).is_ok()).unwrap()
    }

    fn sketch(&mut self, width: i32, height: i32, terrain: &str) -> String {
        let mut rows = vec![vec![b'.'; width as usize]; height as usize];
        let mut fill = |glyph: u8, columns: Range<i32>, lines: Range<i32>| {
            for row in lines.start.max(0)..lines.end.min(height) {
                rows[row as usize][columns.start.max(0) as usize..columns.end.min(width) as usize].fill(glyph);
            }
        };
        for _ in 0..width * height / 12 {
            let (glyph, x, y) = (self.pick(terrain.as_bytes()), self.roll(0..width), self.roll(0..height));
            let length = if b"#=%BD".contains(&glyph) { self.roll(1..8) } else { 1 };
            let (across, down) = if glyph == b'=' || self.percent(60) { (length, 1) } else { (1, length) };
            fill(glyph, x..x + across, y..y + down);
        }
        // Any two tracks that touch spoil the sketch, so more would only waste tries.
        for _ in 0..(width * height / 150).min(4) {
            let (x, y, side) = (self.roll(0..width - 4), self.roll(1..height), self.roll(1..4));
            let corner = (x + side + self.roll(1..7)).min(width - 1);
            fill(b'M', x..x + side, y..y + 1);
            fill(b'+', x + side..corner + 1, y..y + 1);
            fill(b'+', corner..corner + 1, if self.percent(50) { y..y + 6 } else { y - 5..y });
        }
        let enemies: Vec<u8> = (0..width * height / 120).map(|_| self.pick(b"WJFTRAWJFTRAUYL")).collect();
        for glyph in enemies.into_iter().chain(*b"P") {
            let (x, y, room) =
                (self.roll(2..width - 2), self.roll(2..height), if b"UYL".contains(&glyph) { 2 } else { 1 });
            fill(b'.', x - 1..x + 2, y - room..y + 1);
            fill(glyph, x..x + 1, y..y + 1);
        }
        let (x, y) = (self.roll(0..width), self.roll(0..height));
        fill(b'G', x..x + 1, y..y + 1);
        String::from_utf8(rows.join(&b'\n')).unwrap()
    }

    /// A file after a few cuts, copies and insertions of awkward characters.
    pub fn damage(&mut self, file: &[u8]) -> Vec<u8> {
        const PIECES: [&str; 24] = [
            "\n",
            "\r",
            "\t",
            " ",
            "---\n",
            ";",
            ":",
            "=",
            "\0",
            "\u{1b}[2J",
            "\u{9b}",
            "\u{feff}",
            "\u{301}",
            "\u{200d}",
            "\u{202e}",
            "\u{2028}",
            "　",
            "ー",
            "角",
            "🐈",
            "99999999999999999999",
            "M+",
            "P",
            "０",
        ];
        let mut bytes = file.to_vec();
        for _ in 0..self.roll(1..6) {
            let start = self.roll(0..bytes.len() as i32 + 1) as usize;
            let end = (start + self.roll(0..12) as usize).min(bytes.len());
            let (replaced, with) = match self.roll(0..20) {
                0 => (start..start, vec![self.roll(0..256) as u8]),
                1 => (start..start, self.pick(&PIECES).repeat(200).into_bytes()),
                2..6 => (start..end, Vec::new()),
                6..9 => (start..start, bytes[start..end].to_vec()),
                _ => (start..start, self.pick(&PIECES).into()),
            };
            bytes.splice(replaced, with);
        }
        bytes
    }
}

/// Every tile, block, item and fixture, in about the shares that make a level lively.
pub(crate) const ALL_TERRAIN: &str = "####===//\\\\1234^V<>%%BBDKKOO*HCSS@@,";

/// The frozen sample, which holds every glyph.
pub(crate) const TOUR: &str = include_str!("../../tests/samples/tour.level");

/// The same text as other editors and systems save it.
pub(crate) fn as_people_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-16 LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16 BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("a byte order mark", marked.into()),
        ("no final newline", text.trim_end().into()),
        ("blank lines around", format!("\n \n{text}\n\u{3000}\n").into()),
        ("trailing spaces", text.replace('\n', "  \u{a0}\n").into()),
        ("comments", format!("; top\n{}", text.replace('\n', "\n; ### P: ---\n")).into()),
        ("lower case", text.to_lowercase().into()),
        ("upper case", text.to_uppercase().into()),
        ("equals signs", text.replace(": ", " = ").into()),
        ("full width", text.chars().map(widened).collect::<String>().into()),
    ]
}

fn widened(character: char) -> char {
    match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xfee0).unwrap(),
        _ => character,
    }
}
