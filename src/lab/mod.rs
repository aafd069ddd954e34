//! The collision lab: a page for each test that the game uses, to drag, read and learn from.
//!
//! Every verdict comes from [`crate::collision`]. The only collision logic here is wrong on purpose.

mod boxes;
mod broad_phase;
mod cards;
mod chrome;
mod circles;
mod hand;
mod numbers;
mod page;
mod pair;
mod plot;
mod point;
mod quiz;
mod rotated;
#[cfg(test)]
mod tests;
mod tiles;
mod tools;
mod x_then_y;

use serde_json::json;

use crate::picture::Rect;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::sound::{Effect, Music};
use hand::{Hand, Tracker};
use page::{Page, Verdict};
use tools::Tool;

type Opener = fn() -> Box<dyn Page>;

/// The name in each page's messages, and the page as it opens.
const PAGES: [(&str, Opener); 8] = [
    ("circles", || Box::new(circles::Circles::new())),
    ("boxes", || Box::new(boxes::Boxes::new())),
    ("point", || Box::new(point::PointInBox::new())),
    ("rotated", || Box::new(rotated::Rotated::new())),
    ("axes", || Box::new(x_then_y::XThenY::new())),
    ("tiles", || Box::new(tiles::Tiles::new())),
    ("broad", || Box::new(broad_phase::Crowd::new())),
    ("quiz", || Box::new(quiz::Quiz::new())),
];

pub(crate) struct Lab {
    pages: [Box<dyn Page>; PAGES.len()],
    current: usize,
    tracker: Tracker,
    /// How much of a hit's colour the background has. It fades, so that a graze does not flash.
    glow: u8,
}

impl Lab {
    pub fn new() -> Self {
        Self { pages: PAGES.map(|(_, open)| open()), current: 0, tracker: Tracker::default(), glow: 0 }
    }

    fn page(&self) -> &dyn Page {
        &*self.pages[self.current]
    }

    fn chosen_page(&self, hand: &Hand) -> Option<usize> {
        let clicked = (0..PAGES.len()).find(|&index| hand.pressed_in(chrome::tab(index)).is_some());
        let turned = [(Tool::NEXT_PAGE, 1), (Tool::PREVIOUS_PAGE, PAGES.len() - 1)]
            .into_iter()
            .find_map(|(tool, pages)| hand.used(tool).then_some((self.current + pages) % PAGES.len()));
        hand.number.map(|number| number - 1).or(clicked).or(turned)
    }
}

impl Screen for Lab {
    fn update(&mut self, cx: &mut Context) -> Go {
        let hand = self.tracker.read(&cx.input, &chrome::buttons(self.page(), cx));
        if hand.used(Tool::LEAVE) {
            cx.play(Effect::MenuBack);
            return Go::Back;
        }
        if let Some(chosen) = self.chosen_page(&hand).filter(|&chosen| chosen != self.current) {
            // A hand that does nothing lets go of whatever was being dragged.
            self.pages[self.current].update(&Hand::default(), cx);
            self.current = chosen;
            cx.play(Effect::MenuMove);
        } else if hand.used(Tool::RESET) {
            self.pages[self.current] = PAGES[self.current].1();
            cx.play(Effect::MenuBack);
        } else {
            self.pages[self.current].update(&hand, cx);
        }
        let pace = if cx.settings().calm { 6 } else { 40 };
        self.glow = match self.page().verdict() {
            Some(Verdict::Hit) => self.glow.saturating_add(pace),
            _ => self.glow.saturating_sub(pace),
        };
        Go::Stay
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        chrome::draw(self.page(), self.current, self.glow, cx, &mut frame.canvas);
    }

    fn area(&self) -> Rect {
        chrome::AREA
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        let mut status = self.page().status();
        status["screen"] = "lab".into();
        status["page"] = (self.current + 1).into();
        status["verdict"] = json!(self.page().verdict().map(Verdict::name));
        status
    }
}
