//! What a page of the lab is.

use super::cards::Card;
use super::hand::Hand;
use super::tools::Tool;
use crate::picture::{Canvas, Rect};
use crate::shell::context::Context;
use crate::shell::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Hit,
    Miss,
    /// A miss by nothing at all.
    Touch,
}

impl Verdict {
    pub fn of(is_hit: bool, is_touching: bool) -> Self {
        match (is_hit, is_touching) {
            (true, _) => Self::Hit,
            (false, true) => Self::Touch,
            (false, false) => Self::Miss,
        }
    }

    /// As messages spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Miss => "miss",
            Self::Touch => "touch",
        }
    }
}

pub(super) trait Page {
    fn update(&mut self, hand: &Hand, cx: &mut Context);

    /// Nothing, while the quiz waits for an answer.
    fn verdict(&self) -> Option<Verdict>;

    /// The formulas with their live numbers, as rows of cards.
    fn readout(&self, words: &Words) -> Vec<Vec<Card>>;

    /// A few sentences on why it works.
    fn lesson(&self, words: &Words) -> String;

    /// For the line of hints.
    fn tools(&self) -> Vec<Tool>;

    /// For buttons under the cards. A switch comes with whether it is on.
    fn switches(&self) -> Vec<(Tool, Option<bool>)> {
        Vec::new()
    }

    /// Paints the stage, to which the canvas is clipped.
    fn draw(&self, cx: &Context, canvas: &mut Canvas);

    /// Paints on the cards, whose places come in reading order.
    fn illustrate(&self, _cards: &[Rect], _canvas: &mut Canvas) {}

    /// An object with whatever a test needs to know, such as where to grab.
    fn status(&self) -> serde_json::Value;
}
