//! Page 8: hit or miss? Each answer is explained with the picture and the sums of an earlier page.

mod questions;

use serde_json::json;

use super::boxes::{self, Axis};
use super::cards::{Card, Ink};
use super::chrome::STAGE;
use super::hand::Hand;
use super::numbers::{place, short};
use super::page::{Page, Verdict};
use super::plot::{Plot, label};
use super::tools::Tool;
use super::{circles, point};
use crate::collision::{Aabb, Circle};
use crate::picture::{Canvas, Colour, Style};
use crate::shell::context::Context;
use crate::shell::words::Words;
use crate::sound::Effect;
pub(super) use questions::Question;

/// The question about a bullet and an enemy.
const BULLET: u32 = 2;

pub(super) struct Quiz {
    /// From 1.
    number: u32,
    /// The time of the first answer, so that the made-up questions differ from visit to visit.
    seed: Option<u64>,
    /// Whether the answer was right, once it is given.
    was_right: Option<bool>,
    score: u32,
}

impl Quiz {
    pub fn new() -> Self {
        Self { number: 1, seed: None, was_right: None, score: 0 }
    }

    pub fn question(&self) -> Question {
        Question::numbered(self.number, self.seed.unwrap_or_default())
    }

    /// The largest scale at which the shapes fit on the stage.
    fn plot(&self) -> Plot {
        let (bounds, room) = (self.question().bounds(), STAGE.grown(-16));
        let fits = |plot: &Plot| plot.length(bounds.size.x) <= room.width && plot.length(bounds.size.y) <= room.height;
        let plot = [60, 40, 30, 24, 20, 16, 14].map(Plot::paper).into_iter().find(fits).unwrap_or(Plot::paper(12));
        plot.showing(bounds.centre(), STAGE.centre())
    }

    fn shapes_as_text(&self, words: &Words) -> [String; 2] {
        let circle =
            |id, Circle { centre, radius }| words.fill(id, &[("at", &place(centre)), ("radius", &short(radius))]);
        let area = |area: Aabb| {
            words.fill("lab-box-from", &[("from", &place(area.min)), ("to", &place(area.min + area.size))])
        };
        match self.question() {
            Question::Circles([red, blue]) if self.number == BULLET => {
                [circle("lab-bullet", red), circle("lab-enemy", blue)]
            }
            Question::Circles(shapes) => shapes.map(|shape| circle("lab-circle-at", shape)),
            Question::Boxes(shapes) => shapes.map(area),
            Question::Point(shape, at) => [area(shape), words.fill("lab-point-at", &[("at", &place(at))])],
        }
    }
}

impl Page for Quiz {
    fn update(&mut self, hand: &Hand, cx: &mut Context) {
        let said_hit = hand.used(Tool::SAY_HIT);
        if self.was_right.is_some() && hand.used(Tool::NEXT_QUESTION) {
            (self.number, self.was_right) = (self.number + 1, None);
            cx.play(Effect::MenuAccept);
        } else if self.was_right.is_none() && said_hit != hand.used(Tool::SAY_MISS) {
            self.seed.get_or_insert(cx.time.0.into());
            let is_right = said_hit == (self.question().verdict() == Verdict::Hit);
            (self.was_right, self.score) = (Some(is_right), self.score + u32::from(is_right));
            cx.play(if is_right { Effect::Correct } else { Effect::Wrong });
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.was_right.map(|_| self.question().verdict())
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let (question, [red, blue]) = (self.question(), self.shapes_as_text(words));
        let ask = words.say(if matches!(question, Question::Point(..)) { "lab-ask-inside" } else { "lab-ask-overlap" });
        let asked = Card::titled(words.fill("lab-question", &[("number", &self.number)]))
            .large(Ink::Red.on(red))
            .large(Ink::Blue.on(blue))
            .large(ask);
        let answered = self.number - u32::from(self.was_right.is_none());
        let score = Card::default().line(words.fill("lab-score", &[("right", &self.score), ("asked", &answered)]));
        let Some(was_right) = self.was_right else {
            let rule =
                Card::titled(words.say("lab-reminder")).large(words.say(&format!("lab-rule-{}", question.name())));
            return vec![vec![asked], vec![score], vec![rule]];
        };
        let working = match question {
            Question::Circles(shapes) => circles::both_forms(shapes, words),
            Question::Boxes(shapes) => Axis::BOTH.map(|axis| boxes::edge_form(axis, shapes, words)).into(),
            Question::Point(area, at) => Axis::BOTH.map(|axis| point::axis_card(axis, area, at, words)).into(),
        };
        let mark = if was_right { Ink::Green.on(words.say("lab-right")) } else { Ink::Red.on(words.say("lab-wrong")) };
        vec![vec![asked], vec![score, Card::default().large(mark).marked(was_right)], working]
    }

    fn lesson(&self, words: &Words) -> String {
        match self.verdict() {
            None => words.say("lab-quiz-lesson"),
            Some(verdict) => words.say(&format!("lab-why-{}-{}", self.question().name(), verdict.name())),
        }
    }

    fn tools(&self) -> Vec<Tool> {
        Vec::new()
    }

    fn switches(&self) -> Vec<(Tool, Option<bool>)> {
        match self.was_right {
            None => vec![(Tool::SAY_HIT, None), (Tool::SAY_MISS, None)],
            Some(_) => vec![(Tool::NEXT_QUESTION, None)],
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let plot = self.plot();
        plot.draw_paper(canvas);
        match self.question() {
            _ if self.was_right.is_none() => {
                canvas.text(
                    STAGE.centre().offset(0, -22),
                    "?",
                    Style::large(Colour::GOLD).doubled().outlined().centred(),
                );
                label(canvas, STAGE.centre().offset(0, 10), &cx.words.say("lab-picture-hidden"), Colour::MIST);
            }
            Question::Circles(shapes) => circles::draw(shapes, None, plot, canvas),
            Question::Boxes(shapes) => boxes::draw(shapes, None, plot, canvas),
            Question::Point(area, at) => point::draw(area, at, false, plot, &cx.words, canvas),
        }
    }

    fn status(&self) -> serde_json::Value {
        json!({ "question": self.number, "score": self.score })
    }
}
