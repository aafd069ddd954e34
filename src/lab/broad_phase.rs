//! Page 7: a crowd of moving circles, and how few of their pairs the grid leaves to test.

use serde_json::json;

use super::cards::{Card, Ink};
use super::chrome::STAGE;
use super::hand::Hand;
use super::page::{Page, Verdict};
use super::plot::Plot;
use super::tools::Tool;
use crate::base::digest::stable_hash;
use crate::collision::{BodyId, BroadPhase, Circle, Units, Vector};
use crate::picture::{Canvas, Colour, Point, Rect};
use crate::shell::context::Context;
use crate::shell::words::Words;

const FIELD: Vector = Vector::px(STAGE.width, STAGE.height);
const PLOT: Plot = Plot { origin: STAGE.corner(), pixels: 1, per: Units::PIXEL };
const CELL_SIDES: [i32; 4] = [16, 32, 64, 8];
const BATCH: usize = 100;
const MOST_BODIES: usize = 6 * BATCH;

pub(super) struct Crowd {
    /// With their velocities. The first is the player's.
    pub bodies: Vec<(Circle, Vector)>,
    cell_side: usize,
    is_paused: bool,
    is_dragged: bool,
    grid: BroadPhase,
    pub candidates: usize,
    pub hits: Vec<[usize; 2]>,
}

fn new_body(index: usize) -> (Circle, Vector) {
    let roll = |purpose: u8, range: i32| (stable_hash((index, purpose)) % range as u64) as i32;
    let centre = Vector::px(4 + roll(0, STAGE.width - 8), 4 + roll(1, STAGE.height - 8));
    let velocity = Vector::new(Units(roll(2, 121) - 60), Units(roll(3, 121) - 60));
    (Circle::new(centre, Units::px(2 + roll(4, 3) / 2)), velocity)
}

fn kept_in_field(Circle { centre, radius }: Circle) -> Vector {
    Vector::new(centre.x.clamp(radius, FIELD.x - radius), centre.y.clamp(radius, FIELD.y - radius))
}

impl Crowd {
    pub fn new() -> Self {
        let own = (Circle::new(Vector::px(120, 88), Units::px(4)), Vector::ZERO);
        let bodies = [own].into_iter().chain((1..3 * BATCH).map(new_body)).collect();
        let (cell_side, is_paused, is_dragged, candidates, hits) = Default::default();
        let grid = BroadPhase::new(FIELD, Units::TILE);
        let mut crowd = Self { bodies, cell_side, is_paused, is_dragged, grid, candidates, hits };
        crowd.find_hits();
        crowd
    }

    fn find_hits(&mut self) {
        self.grid = BroadPhase::new(FIELD, Units::px(CELL_SIDES[self.cell_side]));
        (0..).zip(&self.bodies).for_each(|(id, (body, _))| self.grid.place(BodyId(id), body.bounds()));
        (self.candidates, self.hits) = (0, Vec::new());
        self.grid.for_each_pair(|one, other| {
            self.candidates += 1;
            if self.bodies[one.index()].0.overlaps(self.bodies[other.index()].0) {
                self.hits.push([one.index(), other.index()]);
            }
        });
    }

    /// A body that meets the player's waits there, so that a hit stays long enough to be seen.
    fn drift(&mut self) {
        let own = self.bodies[0].0;
        for (body, velocity) in self.bodies.iter_mut().filter(|(body, _)| !body.overlaps(own)) {
            let wanted = body.centre + *velocity;
            body.centre = kept_in_field(Circle::new(wanted, body.radius));
            velocity.x = if body.centre.x == wanted.x { velocity.x } else { -velocity.x };
            velocity.y = if body.centre.y == wanted.y { velocity.y } else { -velocity.y };
        }
    }

    /// All pairs, candidate pairs and hits.
    fn counts(&self) -> [usize; 3] {
        [self.bodies.len() * (self.bodies.len() - 1) / 2, self.candidates, self.hits.len()]
    }

    fn own_candidates(&self) -> Vec<usize> {
        let mut found = Vec::new();
        self.grid.for_each_candidate(self.bodies[0].0.bounds(), |id, _| found.extend((id.0 > 0).then_some(id.index())));
        found
    }

    fn own_hits(&self) -> usize {
        self.hits.iter().filter(|pair| pair.contains(&0)).count()
    }
}

impl Page for Crowd {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.is_paused ^= hand.used(Tool::PAUSE);
        self.cell_side = (self.cell_side + usize::from(hand.used(Tool::CELL_SIZE))) % CELL_SIDES.len();
        let count = self.bodies.len() + BATCH * usize::from(hand.used(Tool::MORE))
            - BATCH * usize::from(hand.used(Tool::FEWER));
        let count = count.clamp(BATCH, MOST_BODIES);
        self.bodies.truncate(count);
        self.bodies.extend((self.bodies.len()..count).map(new_body));

        self.is_dragged = hand.dragged.is_some() && (self.is_dragged || hand.pressed_in(STAGE).is_some());
        let own = &mut self.bodies[0].0;
        let dragged = hand.dragged.filter(|_| self.is_dragged).map(|pointer| PLOT.vector(pointer));
        own.centre = kept_in_field(Circle::new(dragged.unwrap_or(own.centre + hand.heading.as_vector()), own.radius));
        if !self.is_paused {
            self.drift();
        }
        self.find_hits();
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(Verdict::of(self.own_hits() > 0, false))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let ([pairs, candidates, hits], count) = (self.counts(), self.bodies.len());
        let side = self.grid.cell_side().pixel();
        let share = format!("{:.1}", 100.0 * candidates as f64 / pairs as f64);
        let cards = [
            Card::titled(words.say("lab-all-pairs")).large(format!("{count} × {} ÷ 2 = {pairs}", count - 1)),
            Card::titled(words.fill("lab-candidates", &[("side", &side)])).large(format!(
                "{}  {}",
                Ink::Blue.on(candidates),
                Ink::Dim.on(format!("{share}%"))
            )),
            Card::titled(words.say("lab-hits")).large(Ink::Gold.on(hits)),
        ];
        let own = Card::titled(words.say("lab-own-body")).line(words.fill(
            "lab-own-counts",
            &[
                ("others", &(count - 1)),
                ("candidates", &Ink::Blue.on(self.own_candidates().len())),
                ("hits", &Ink::Gold.on(self.own_hits())),
            ],
        ));
        cards.into_iter().map(|card| card.with_picture(8)).chain([own]).map(|card| vec![card]).collect()
    }

    fn lesson(&self, words: &Words) -> String {
        words.say("lab-broad-lesson")
    }

    fn tools(&self) -> Vec<Tool> {
        vec![Tool::MOVE, Tool::PAUSE]
    }

    fn switches(&self) -> Vec<(Tool, Option<bool>)> {
        vec![(Tool::FEWER, None), (Tool::MORE, None), (Tool::CELL_SIZE, None)]
    }

    fn draw(&self, _cx: &Context, canvas: &mut Canvas) {
        let (own, side) = (self.bodies[0].0, self.grid.cell_side().pixel());
        for offset in (side..STAGE.width).step_by(side as usize) {
            canvas.fill(Rect { width: 1, ..STAGE.moved(offset, 0) }, Colour::MIST.faded(28));
            canvas.fill(Rect { height: 1, ..STAGE.moved(0, offset) }, Colour::MIST.faded(28));
        }
        let [(left, top), (right, bottom)] = self.grid.searched_cells(own.bounds());
        let searched = Rect::new(left * side, top * side, (right - left + 1) * side + 1, (bottom - top + 1) * side + 1);
        canvas.fill(searched.moved(STAGE.x, STAGE.y), Colour::SKY.faded(45));
        canvas.outline(searched.moved(STAGE.x, STAGE.y), Colour::SKY);

        let mut colours = vec![Colour::VIOLET; self.bodies.len()];
        self.hits.iter().flatten().for_each(|&index| colours[index] = Colour::GOLD);
        for index in self.own_candidates() {
            canvas.line(PLOT.point(own.centre), PLOT.point(self.bodies[index].0.centre), Colour::ICE.faded(130));
            colours[index] = if colours[index] == Colour::GOLD { Colour::GOLD } else { Colour::SKY };
        }
        for ((body, _), colour) in self.bodies.iter().zip(colours).skip(1) {
            canvas.circle(PLOT.point(body.centre), body.radius.pixel(), colour, colour);
        }
        canvas.circle(PLOT.point(own.centre), own.radius.pixel(), Colour::RED, Colour::WHITE);
    }

    /// The three counts as bars, to one scale.
    fn illustrate(&self, cards: &[Rect], canvas: &mut Canvas) {
        let counts = self.counts();
        for ((count, card), colour) in counts.into_iter().zip(cards).zip([Colour::LILAC, Colour::SKY, Colour::GOLD]) {
            let lane = Rect::new(card.x + 4, card.bottom() - 9, card.width - 8, 5);
            canvas.fill(lane, Colour::NIGHT);
            canvas.fill(Rect { width: (count * lane.width as usize).div_ceil(counts[0]) as i32, ..lane }, colour);
        }
    }

    fn status(&self) -> serde_json::Value {
        let ([pairs, candidates, hits], Point { x, y }) = (self.counts(), PLOT.point(self.bodies[0].0.centre));
        json!({ "pairs": pairs, "candidates": candidates, "hits": hits, "red": [x, y] })
    }
}
