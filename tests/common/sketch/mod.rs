//! Seeded levels for trying the playtest, drawn from left to right. What is true of each follows from how it is drawn.

// The tests and the benchmark each use their own share of this.
#![allow(dead_code)]

pub mod faults;
pub mod ladders;
pub mod proof;

use std::ops::{Range, RangeInclusive};

use kado::Level;

const HEIGHT: i32 = 64;
const FIRST_GROUND: i32 = 22;

#[derive(Clone)]
pub struct Sketch {
    seed: u64,
    header: Vec<String>,
    columns: Vec<Vec<char>>,
    /// The top row of the ground that is being drawn.
    pub ground: i32,
}

impl Sketch {
    /// A start, under either rules.
    pub fn new(seed: u64) -> Self {
        let mut sketch = Self { seed, header: Vec::new(), columns: Vec::new(), ground: FIRST_GROUND };
        let rules = sketch.roll(1..=2);
        sketch.line(&format!("rules: {rules}")).flat(2).stand('P').flat(4);
        sketch
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.seed =
            (self.seed ^ self.seed >> 29).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        range.start() + ((self.seed >> 33) % (range.end() - range.start() + 1) as u64) as i32
    }

    pub fn line(&mut self, line: &str) -> &mut Self {
        self.header.push(line.to_owned());
        self
    }

    /// The next column to be drawn.
    pub fn column(&self) -> i32 {
        self.columns.len() as i32
    }

    pub fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, glyph: char) -> &mut Self {
        for column in &mut self.columns[columns.start as usize..columns.end as usize] {
            column[rows.start as usize..rows.end as usize].fill(glyph);
        }
        self
    }

    pub fn put(&mut self, column: i32, row: i32, glyph: char) -> &mut Self {
        self.fill(column..column + 1, row..row + 1, glyph)
    }

    pub fn flat(&mut self, width: i32) -> &mut Self {
        let column: Vec<_> = (0..HEIGHT).map(|row| if row < self.ground { '.' } else { '#' }).collect();
        self.columns.extend(std::iter::repeat_n(column, width as usize));
        self
    }

    pub fn rise(&mut self, tiles: i32) -> &mut Self {
        self.ground -= tiles;
        self
    }

    /// One column of ground with something on it.
    pub fn stand(&mut self, glyph: char) -> &mut Self {
        let (column, row) = (self.column(), self.ground - 1);
        self.flat(1).put(column, row, glyph)
    }

    pub fn pit(&mut self, width: i32, depth: i32) -> &mut Self {
        self.rise(-depth).flat(width).rise(depth)
    }

    /// A pit with spikes all over its bottom.
    pub fn gap(&mut self, width: i32) -> &mut Self {
        let (left, bottom) = (self.column(), self.ground + 8);
        self.pit(width, 9).fill(left..left + width, bottom..bottom + 1, '^')
    }

    /// A gap with so many orbs over it.
    pub fn chain(&mut self, orbs: i32, spacing: i32) -> &mut Self {
        let (left, row) = (self.column(), self.ground - 1);
        self.gap((orbs + 1) * spacing);
        (1..=orbs).for_each(|orb| _ = self.put(left + orb * spacing, row, '@'));
        self
    }

    /// A wall up to the top, with a door in it.
    pub fn door(&mut self) -> &mut Self {
        let (column, ground) = (self.column(), self.ground);
        self.flat(1).fill(column..column + 1, 0..ground, '#').fill(column..column + 1, ground - 4..ground, 'D')
    }

    /// Easy, fair ground, which needs only the jump.
    pub fn scenery(&mut self, pieces: i32) -> &mut Self {
        for _ in 0..pieces {
            let (size, left, ground) = (self.roll(2..=3), self.column(), self.ground);
            match self.roll(0..=4) {
                0 => self.rise(if ground > FIRST_GROUND { size } else { -size }),
                1 => self.gap(size + 1),
                2 => self.pit(size + 3, 2),
                3 => self.flat(6).fill(left + 1..left + 5, ground - 3..ground - 2, '='),
                _ => self.stand('/').rise(1).flat(size).rise(-1).stand('\\'),
            };
            let width = self.roll(5..=8);
            self.flat(width);
        }
        self
    }

    /// With a goal at its end.
    pub fn text(&self) -> String {
        self.written(|row| row)
    }

    pub fn level(&self) -> Level {
        Level::parse(self.text()).unwrap()
    }

    pub fn mirrored(&self) -> Level {
        let turn = |glyph| match glyph {
            '/' => '\\',
            '\\' => '/',
            other => other,
        };
        Level::parse(self.written(|row| row.chars().rev().map(turn).collect())).unwrap()
    }

    fn written(&self, change: impl Fn(String) -> String) -> String {
        let mut whole = self.clone();
        whole.flat(3).stand('G').flat(2);
        let rows = (0..HEIGHT as usize).map(|row| change(whole.columns.iter().map(|column| column[row]).collect()));
        [self.header.clone(), vec!["---".to_owned()], rows.collect()].concat().join("\n")
    }
}
