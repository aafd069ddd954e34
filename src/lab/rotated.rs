//! Page 4: rotated boxes, by the separating axis theorem.

mod axes;
mod plank;

use super::cards::{Card, Ink};
use super::chrome::STAGE;
use super::hand::Hand;
use super::numbers::{less_or_not, tenths, told_apart};
use super::page::{Page, Verdict};
use super::pair::Pair;
use super::plot::{Plot, dashed_outline, label, spot, wash};
use super::tools::Tool;
use crate::collision::{RotatedBox, Shadow, Units};
use crate::picture::{Canvas, Colour, Font, Point, Rect};
use crate::shell::context::Context;
use crate::shell::words::Words;
use axes::{Projection, projections};
pub(super) use plank::Plank;

pub(super) struct Rotated(pub Pair<Plank>);

impl Rotated {
    pub fn new() -> Self {
        let planks = [
            Plank { centre: tenths(53, 36), half_size: tenths(17, 6), degrees: -30 },
            Plank { centre: tenths(67, 54), half_size: tenths(13, 6), degrees: -75 },
        ];
        Self(Pair::new(planks, Plot::paper(20)))
    }

    fn shapes(&self) -> [RotatedBox; 2] {
        self.0.figures.map(Plank::shape)
    }

    /// What the bounding boxes alone would say, as a message.
    fn rough_verdict(&self) -> &'static str {
        let [red, blue] = self.shapes();
        match (red.bounds().overlaps(blue.bounds()), red.overlaps(blue)) {
            (true, false) => "lab-false-hit",
            (true, true) => "lab-verdict-hit",
            (false, _) => "lab-verdict-miss",
        }
    }
}

/// How far apart the shadows' middles are, against the sum of their half lengths.
fn axis_card(projection: &Projection) -> Card {
    let [red, blue] = projection.shadows;
    let doubled = [(red.start + red.end - blue.start - blue.end).abs(), red.end - red.start + blue.end - blue.start];
    let [apart, reach] = told_apart(doubled.map(|length| projection.in_units(length) / 2.0));
    let comparison = format!("{apart} {} {reach}", less_or_not(red.overlaps(blue)));
    let comparison = if projection.is_separator { Ink::Gold.on(comparison) } else { comparison };
    Card::default().large(format!("{}  {comparison}", projection.ink.on(projection.name))).marked(red.overlaps(blue))
}

impl Page for Rotated {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.0.update(hand);
        let steps = i32::from(hand.used(Tool::TURN_RIGHT)) - i32::from(hand.used(Tool::TURN_LEFT));
        self.0.figures[self.0.chosen].turn(steps);
    }

    fn verdict(&self) -> Option<Verdict> {
        let [red, blue] = self.shapes();
        let meets =
            |Projection { shadows: [red, blue], .. }: &Projection| red.start <= blue.end && blue.start <= red.end;
        Some(Verdict::of(red.overlaps(blue), projections([red, blue]).iter().all(meets)))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let axes = projections(self.shapes());
        let rule = Card::titled(words.say("lab-rotated-rule"))
            .large("|c₁ − c₂| < e₁ + e₂")
            .line(Ink::Dim.on(words.say("lab-rotated-key")));
        let found = match axes.iter().find(|axis| axis.is_separator) {
            Some(axis) => Ink::Gold.on(words.fill("lab-axis-separates", &[("axis", &axis.name)])),
            None => words.say("lab-no-axis-separates"),
        };
        let rough = words.say(self.rough_verdict());
        let rough = if self.rough_verdict() == "lab-false-hit" { Ink::Red.on(rough) } else { rough };
        let results = vec![
            Card::titled(words.say("lab-exact-test")).large(found),
            Card::titled(words.say("lab-bounds")).large(rough),
        ];
        [vec![rule]].into_iter().chain(axes.iter().map(|axis| vec![axis_card(axis)])).chain([results]).collect()
    }

    fn lesson(&self, words: &Words) -> String {
        words.say("lab-rotated-lesson")
    }

    fn tools(&self) -> Vec<Tool> {
        Pair::<Plank>::TOOLS.into()
    }

    fn switches(&self) -> Vec<(Tool, Option<bool>)> {
        vec![(Tool::TURN_LEFT, None), (Tool::TURN_RIGHT, None)]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (plot, shapes) = (self.0.plot, self.shapes());
        let bounds = shapes.map(|shape| plot.rect(shape.bounds()));
        let shared = bounds[0].within(bounds[1]);
        if self.rough_verdict() == "lab-false-hit" {
            canvas.shade(shared, |at| if (at.x + at.y) % 4 == 0 { Colour::ORANGE.faded(170) } else { Colour::CLEAR });
        }
        bounds.into_iter().for_each(|area| dashed_outline(canvas, area, Colour::LILAC));
        projections(shapes).iter().for_each(|axis| axis.draw(shapes, plot, canvas));
        for (index, (shape, ink)) in shapes.into_iter().zip(Ink::PAIR).enumerate() {
            let (corners, inside) =
                (shape.corners().map(|corner| plot.point(corner)), wash(ink, index == self.0.chosen));
            let is_inside = |at: Point| {
                (0..4)
                    .map(|side| (corners[(side + 1) % 4] - corners[side], at - corners[side]))
                    .all(|(side, to)| side.x * to.y >= side.y * to.x)
            };
            canvas.shade(bounds[index], |at| if is_inside(at) { inside } else { Colour::CLEAR });
            (0..4).for_each(|side| canvas.line(corners[side], corners[(side + 1) % 4], ink.colour()));
            let plank = self.0.figures[index];
            canvas.line(plot.point(plank.nose(Units::ZERO)), plot.point(plank.lever()), ink.colour());
            spot(canvas, plot.point(plank.centre), ink.colour());
        }
        if self.rough_verdict() == "lab-false-hit" {
            let key = Rect::new(STAGE.x + 4, STAGE.bottom() - 12, 8, 8);
            canvas.shade(key, |at| if (at.x + at.y) % 4 == 0 { Colour::ORANGE } else { Colour::CLEAR });
            let text = cx.words.say("lab-false-hit");
            label(canvas, key.centre().offset(8 + Font::Small.width(&text) / 2, 0), &text, Colour::ORANGE);
        }
        self.0.draw_grips(canvas);
    }

    /// Each axis's two shadows, laid flat.
    fn illustrate(&self, cards: &[Rect], canvas: &mut Canvas) {
        for (axis, card) in projections(self.shapes()).iter().zip(&cards[1..]) {
            let [red, blue] = axis.shadows;
            let middle = (red.start.min(blue.start) + red.end.max(blue.end)) / 2;
            let lane = Rect::new(card.x + 112, card.y + 2, 94, 10);
            let x = |at: i64| lane.centre().x + Plot::paper(12).length(Units(axis.in_units(at - middle) as i32));
            let bar = |Shadow { start, end }, top| Rect::new(x(start), lane.y + top, x(end) - x(start), 3);
            canvas.fill(lane, Colour::NIGHT);
            canvas.fill(bar(red, 2).within(lane), Ink::Red.colour());
            canvas.fill(bar(blue, 5).within(lane), Ink::Blue.colour());
        }
    }

    fn status(&self) -> serde_json::Value {
        self.0.status()
    }
}
