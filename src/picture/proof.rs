//! Proofreads a frame for tests: text that lacks a glyph, leaves its box, runs into other text or is cut off.

use std::cell::RefCell;
use std::collections::HashSet;

use super::{Font, Rect};

#[derive(Default)]
struct Sheet {
    panels: Vec<Rect>,
    /// Those that no panel has covered since.
    lines: Vec<(Rect, String)>,
    faults: Vec<String>,
    cut: Vec<String>,
}

thread_local! {
    static SHEET: RefCell<Option<Sheet>> = const { RefCell::new(None) };
    static OWN_WORDS: RefCell<HashSet<String>> = RefCell::default();
}

fn note(change: impl FnOnce(&mut Sheet)) {
    SHEET.with_borrow_mut(|sheet| sheet.as_mut().map(change));
}

fn overlap(one: Rect, other: Rect) -> bool {
    let shared = one.within(other);
    shared.width > 0 && shared.height > 0
}

/// What is wrong with the text that `draw` paints.
pub(crate) fn read<T>(draw: impl FnOnce() -> T) -> (T, Vec<String>) {
    SHEET.set(Some(Sheet::default()));
    let drawn = draw();
    let Sheet { mut faults, cut, .. } = SHEET.take().unwrap();
    // A level's number may stand before its name.
    let is_own = |text: &&String| {
        let name = text.trim_start_matches(|letter: char| letter.is_ascii_digit() || "- ".contains(letter));
        OWN_WORDS.with_borrow(|own| own.contains(*text) || own.contains(name))
    };
    faults.extend(cut.iter().filter(is_own).map(|text| format!("cut off: {text}")));
    (drawn, faults)
}

/// The game's own words must show whole. A user's may be of any length, and are rightly cut.
pub(crate) fn own_words(text: &str) {
    OWN_WORDS.with_borrow_mut(|own| own.contains(text) || own.insert(text.to_owned()));
}

pub(crate) fn cut(text: &str) {
    note(|sheet| sheet.cut.push(text.to_owned()));
}

pub(crate) fn panel(area: Rect) {
    note(|sheet| {
        sheet.lines.retain(|&(line, _)| !overlap(line, area));
        sheet.panels.push(area);
    });
}

/// `ink` is the room of the line's capitals. A list that scrolls may clip it from above and below.
pub(super) fn line(text: &str, ink: Rect, clip: Rect) {
    if text.trim().is_empty() || ink.bottom() <= clip.y || ink.y >= clip.bottom() {
        return;
    }
    note(|sheet| {
        // A bare number may be part of a map, which scrolls.
        let is_own = || {
            text.contains(char::is_alphabetic)
                && OWN_WORDS.with_borrow(|own| own.iter().any(|words| words.contains(text)))
        };
        if !text.chars().all(|letter| Font::Small.has(letter)) && is_own() {
            sheet.faults.push(format!("lacks a glyph: {text}"));
        }
        let panel = sheet.panels.iter().rfind(|&&panel| overlap(panel, ink));
        let is_clipped = ink.x < clip.x || ink.right() > clip.right();
        if (is_clipped && is_own()) || panel.is_some_and(|&panel| ink.within(panel) != ink && !is_clipped) {
            sheet.faults.push(format!("leaves its box: {text}"));
        }
        // The same words again are a shadow.
        let others = sheet.lines.iter().filter(|(line, other)| overlap(*line, ink) && other != text);
        sheet.faults.extend(others.map(|(_, other)| format!("runs into \"{other}\": {text}")));
        sheet.lines.push((ink.within(clip), text.to_owned()));
    });
}

#[test]
fn each_kind_of_fault_is_found_and_a_good_line_has_none() {
    use super::{Canvas, Colour, Point, Style};
    let faults = |lines: &[(i32, &str)], room: i32| {
        let mut canvas = Canvas::new(200, 40);
        let draw = || {
            panel(Rect::new(0, 0, 100, 20));
            for &(x, text) in lines {
                own_words(text);
                canvas.text(Point::new(x, 4), &Font::Small.shortened(text, room), Style::small(Colour::WHITE));
            }
        };
        read(draw).1.join("; ")
    };
    assert_eq!(faults(&[(4, "Zurück"), (50, "返回")], 90), "");
    assert_eq!(faults(&[(90, "Zurück")], 90), "leaves its box: Zurück");
    assert_eq!(faults(&[(190, "Zurück")], 90), "leaves its box: Zurück");
    assert_eq!(faults(&[(4, "Zurück")], 15), "cut off: Zurück");
    assert_eq!(faults(&[(4, "뒤로")], 90), "lacks a glyph: 뒤로");
    assert_eq!(faults(&[(4, "Zurück"), (20, "返回")], 90), "runs into \"Zurück\": 返回");
}
