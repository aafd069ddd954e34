//! The lab, driven by events. What it writes is read back and checked against the real functions.

mod controls;
mod legibility;
mod movers;
mod quiz;
mod shapes;

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::mouse::MouseButton;
use tempfile::TempDir;

use super::cards::{Card, spans};
use super::chrome::{self, STAGE};
use super::hand::Tracker;
use super::page::{Page, Verdict};
use crate::picture::Point;
use crate::shell::context::Context;
use crate::shell::input::{Control, Event};
use crate::store::Language;
use crate::testing::Dice;

const MOUSE: Control = Control::Mouse(MouseButton::Left);

/// One page on its own, so that a test can see its shapes.
struct Bench<P> {
    page: P,
    cx: Context,
    tracker: Tracker,
    dice: Dice,
    _home: TempDir,
}

impl<P: Page> Bench<P> {
    fn new(page: P) -> Self {
        Self::speaking(page, Language::ENGLISH)
    }

    fn speaking(page: P, language: Language) -> Self {
        let home = TempDir::new().unwrap();
        Self {
            page,
            cx: Context::new(home.path().to_owned(), language),
            tracker: Tracker::default(),
            dice: Dice::new(6),
            _home: home,
        }
    }

    fn tick(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.cx.input.push(event));
        let hand = self.tracker.read(&self.cx.input, &chrome::buttons(&self.page, &self.cx));
        self.page.update(&hand, &mut self.cx);
        self.cx.end_tick();
    }

    fn hold(&mut self, keys: &[KeyCode], ticks: u32) {
        self.tick(keys.iter().map(|&key| Event::Down(Control::Key(key))));
        (1..ticks).for_each(|_| self.tick([]));
        keys.iter().for_each(|&key| self.cx.input.push(Event::Up(Control::Key(key))));
    }

    fn tap(&mut self, key: KeyCode) {
        self.hold(&[key], 1);
    }

    fn drag(&mut self, from: Point, to: Point) {
        self.tick(drag(from, to));
    }

    fn roll(&mut self, range: i32) -> i32 {
        self.dice.roll(0..range)
    }

    /// Does one thing at random, as somebody playing about would.
    fn fiddle(&mut self) {
        const WAYS: [KeyCode; 4] = [ArrowLeft, ArrowUp, ArrowRight, ArrowDown];
        const TOOLS: [KeyCode; 13] = [Tab, KeyT, KeyT, KeyT, KeyQ, KeyE, KeyB, KeyF, KeyL, KeyG, KeyH, KeyM, Space];
        let anywhere = STAGE.corner().offset(self.roll(300) - 30, self.roll(240) - 30);
        let (way, status, ticks) = (self.roll(4) as usize, self.page.status(), 1 + self.roll(30) as u32);
        let (shape, knob) = (self.roll(2) as usize, self.roll(2) as usize);
        match self.roll(8) {
            0 => self.tap(WAYS[way]),
            1 => self.hold(&[WAYS[way], WAYS[(way + knob) % 4]], ticks),
            2 => self.hold(&[ShiftLeft, WAYS[way]], ticks),
            3 => self.drag(pixel(&status[["red", "blue"][shape]]).unwrap_or(anywhere), anywhere),
            4 => self.drag(pixel(&status["knobs"][shape][knob]).unwrap_or(anywhere), anywhere),
            _ => {
                let tool = self.dice.pick(&TOOLS);
                self.tap(tool);
            }
        }
    }

    fn cards(&self) -> Vec<Card> {
        self.page.readout(&self.cx.words).concat()
    }

    fn text(&self) -> Vec<String> {
        self.cards().iter().flat_map(lines).collect()
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.text().iter().any(|line| line.contains(text)), "no {text} in {:#?}", self.text());
    }

    fn is_hit(&self) -> bool {
        self.page.verdict() == Some(Verdict::Hit)
    }
}

fn drag(from: Point, to: Point) -> [Event; 4] {
    [Event::Pointer(from), Event::Down(MOUSE), Event::Pointer(to), Event::Up(MOUSE)]
}

fn pixel(pair: &serde_json::Value) -> Option<Point> {
    Some(Point::new(pair[0].as_i64()? as i32, pair[1].as_i64()? as i32))
}

fn lines(card: &Card) -> Vec<String> {
    card.lines.iter().map(|(line, _)| spans(line).map(|(text, _)| text).collect()).collect()
}

/// Each comparison of two numbers on a card, and whether it favours a hit. One that is untrue as written fails.
fn comparisons(card: &Card) -> Vec<(f64, f64, bool)> {
    let read = |line: String| {
        let line = line.replace('−', "-");
        let &[.., left, sign, right] = &line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let (left, right): (f64, f64) = (left.parse().ok()?, right.parse().ok()?);
        let signs = [("<", left < right), ("≤", left <= right), ("≥", left >= right), (">", left > right)];
        assert!(signs.into_iter().find(|&(known, _)| known == sign)?.1, "{line}");
        Some((left, right, matches!(sign, "<" | "≤")))
    };
    lines(card).into_iter().filter_map(read).collect()
}

/// Checks that a card's comparisons and its mark all come to this.
#[track_caller]
fn assert_says(card: &Card, holds: bool) {
    let found = comparisons(card);
    assert!(!found.is_empty(), "{card:?}");
    assert_eq!((found.iter().all(|&(.., favours)| favours), card.holds), (holds, Some(holds)), "{card:?}");
}
