//! The difficulty curve as a picture: a bar for each level, and a line at each world's median.

use std::fs;

use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage, RgbaImage};

use super::LAST_WORLD;
use super::curve::{Rated, median};
use crate::common::in_repository;

const PAPER: u32 = 0x1c1a33;
const RULE: u32 = 0x2c2a52;
const TEXT: u32 = 0xd6cdf0;
const MEDIAN: u32 = 0xfff8ec;
const WORLDS: [(&str, u32); LAST_WORLD as usize] = [
    ("Meadow", 0x7fc94f),
    ("Deep", 0xf5793b),
    ("Sea", 0x4fb0dc),
    ("Frost", 0xa0e6ee),
    ("Spires", 0x9d8fd0),
    ("Corner", 0xff8fae),
];
/// In pixels: the foot of the first bar, a bar with its gap, the gap between worlds, and one point of difficulty.
const ORIGIN: (u32, u32) = (20, 146);
const BAR: u32 = 6;
const GAP: u32 = 8;
const POINT: u32 = 12;

struct Chart {
    picture: RgbImage,
    font: RgbaImage,
    /// A line for each cell of the font: its character and its width.
    glyphs: String,
}

impl Chart {
    fn fill(&mut self, (left, top): (u32, u32), (width, height): (u32, u32), colour: u32) {
        let [_, red, green, blue] = colour.to_be_bytes();
        for (x, y) in (left..left + width).flat_map(|x| (top..top + height).map(move |y| (x, y))) {
            self.picture.put_pixel(x, y, Rgb([red, green, blue]));
        }
    }

    fn text(&mut self, (mut left, top): (u32, u32), text: &str, colour: u32) {
        for character in text.chars() {
            let code = format!("{:04X} ", u32::from(character));
            let (cell, line) =
                (0..).zip(self.glyphs.lines()).find(|(_, line)| line.to_uppercase().starts_with(&code)).unwrap();
            let width: u32 = line[code.len()..].parse().unwrap();
            for (x, y) in (0..8).flat_map(|x| (0..12).map(move |y| (x, y))) {
                if self.font.get_pixel(cell % 64 * 8 + x, cell / 64 * 12 + y)[3] > 0 {
                    self.fill((left + x, top + y), (1, 1), colour);
                }
            }
            left += width;
        }
    }
}

pub(super) fn draw(rated: &[Rated<'_>]) -> RgbImage {
    let (width, height) = (ORIGIN.0 + rated.len() as u32 * BAR + LAST_WORLD * GAP, ORIGIN.1 + 26);
    let font = image::open(in_repository("assets/font/small.png")).unwrap().into_rgba8();
    let glyphs = fs::read_to_string(in_repository("assets/font/small.txt")).unwrap();
    let mut chart = Chart { picture: RgbImage::new(width, height), font, glyphs };
    let level_of = |difficulty: f64| ORIGIN.1 - (difficulty * f64::from(POINT)).round() as u32;
    chart.fill((0, 0), (width, height), PAPER);
    chart.text((ORIGIN.0, 4), "Model-rated difficulty.  B: boss   Hollow: secret level   Line: median", TEXT);
    for point in 1..=10 {
        chart.fill((ORIGIN.0 - 2, level_of(point.into())), (width - ORIGIN.0 - 2, 1), RULE);
        chart.text((5, level_of(point.into()) - 6), &format!("{point:>2}"), TEXT);
    }
    let mut left = ORIGIN.0;
    for (world, (name, colour)) in (1..).zip(WORLDS) {
        let start = left;
        for Rated { stage, difficulty, .. } in rated.iter().filter(|it| it.stage.world == world) {
            let top = level_of(*difficulty);
            chart.fill((left, top), (BAR - 1, ORIGIN.1 - top), colour);
            if stage.is_secret() {
                chart.fill((left + 1, top + 1), (BAR - 3, (ORIGIN.1 - top).saturating_sub(2)), PAPER);
            } else if stage.is_boss() {
                chart.text((left, top - 11), "B", colour);
            }
            left += BAR;
        }
        let middle = median(rated, world);
        chart.fill((start - 2, level_of(middle)), (left - start + 3, 1), MEDIAN);
        chart.text((start, ORIGIN.1 + 2), &format!("{world} {name}"), colour);
        chart.text((start, ORIGIN.1 + 12), &format!("{middle:.2}"), MEDIAN);
        left += GAP;
    }
    resize(&chart.picture, width * 2, height * 2, FilterType::Nearest)
}
