//! Page 5: moving along X and then along Y, against resolving both at once.

use std::collections::VecDeque;

use serde_json::json;

use super::boxes::Axis;
use super::cards::{Card, Ink};
use super::chrome::STAGE;
use super::hand::Hand;
use super::numbers::signed;
use super::page::{Page, Verdict};
use super::plot::{Plot, dashed_outline, label, wash};
use super::tools::Tool;
use crate::collision::{Aabb, Footing, Moved, Terrain, TileGrid, Units, Vector};
use crate::picture::{Canvas, Colour, Point, Rect};
use crate::shell::context::Context;
use crate::shell::words::Words;

pub(super) const WALL: Aabb = Aabb::px(60, 60, 32, 8);
const START: Aabb = Aabb::px(20, 20, 8, 8);
const SPEED: Units = Units::px(2);
const PLOT: Plot = Plot { origin: STAGE.corner(), pixels: 3, per: SPEED };
const TRAIL_LENGTH: usize = 90;
const CLOSE_UP_HEIGHT: i32 = 73;

pub(super) struct XThenY {
    /// 160×120 and empty. Outside it is solid, which keeps the player on the screen.
    field: TileGrid,
    /// The last move, which stays on show: where it began, and what it asked for.
    pub from: Aabb,
    pub by: Vector,
    pub player: Aabb,
    both_at_once: bool,
    is_dragged: bool,
    trail: VecDeque<Vector>,
}

impl XThenY {
    pub fn new() -> Self {
        let (field, trail) = (TileGrid::new(20, 15), VecDeque::new());
        Self { field, from: START, by: Vector::ZERO, player: START, both_at_once: false, is_dragged: false, trail }
    }

    fn slide(&self, by: Vector, walls: &[Aabb]) -> Moved {
        Terrain::new(&self.field, walls).slide(self.from, by, Footing::Free)
    }

    /// The bug: one test of where the whole move ends, and no move at all if that is in the wall.
    fn move_both_at_once(&self) -> Aabb {
        let wanted = self.slide(self.by, &[]).hitbox;
        if wanted.overlaps(WALL) { self.from } else { wanted }
    }

    /// The last move's two halves. Each is a start, a wish and an end.
    fn halves(&self) -> [[Aabb; 3]; 2] {
        let (across, down) = (Vector::across(self.by.x), Vector::down(self.by.y));
        let (beside, end) = (self.slide(across, &[WALL]).hitbox, self.slide(self.by, &[WALL]).hitbox);
        [[self.from, self.from.moved(across), beside], [beside, beside.moved(down), end]]
    }

    /// The whole move, by the bug and by the real mover.
    fn wholes(&self) -> [[Aabb; 3]; 2] {
        [self.move_both_at_once(), self.slide(self.by, &[WALL]).hitbox]
            .map(|end| [self.from, self.from.moved(self.by), end])
    }

    fn half_card(&self, axis: Axis, words: &Words) -> Card {
        let [from, wanted, end] = self.halves()[axis as usize];
        let (name, by, at) =
            (axis.name().to_lowercase(), axis.of(self.by).pixel(), |area: Aabb| axis.of(area.min).pixel());
        let sum = format!("{} {} {} = {}", at(from), if by < 0 { "−" } else { "+" }, by.abs(), signed(at(wanted)));
        let outcome = if end == wanted {
            words.say("lab-free")
        } else if wanted.overlaps(WALL) {
            Ink::Gold.on(words.say("lab-snapped"))
        } else {
            Ink::Gold.on(words.say("lab-clamped"))
        };
        let snap =
            if end != wanted && by > 0 { format!("{} − 8 = ", axis.ends(end)[1].pixel()) } else { String::new() };
        Card::titled(words.say(["lab-first-x", "lab-then-y"][axis as usize]))
            .line(format!("{name} + d{name} = {sum}"))
            .line(outcome)
            .large(format!("{name} = {snap}{}", at(end)))
    }

    fn whole_card(title: String, [from, wanted, end]: [Aabb; 3], words: &Words) -> Card {
        let outcome = if end == wanted {
            words.say("lab-free")
        } else if end != from {
            Ink::Green.on(words.say("lab-slides"))
        } else if wanted.left() == from.left() || wanted.top() == from.top() {
            words.say("lab-blocked")
        } else {
            Ink::Red.on(words.say("lab-stuck"))
        };
        Card::default()
            .line(title)
            .line(format!("{} → {}", corner(from), corner(wanted)))
            .line(outcome)
            .large(corner(end))
    }
}

fn corner(area: Aabb) -> String {
    signed(format!("({}, {})", area.left().pixel(), area.top().pixel()))
}

fn draw_block(area: Rect, ink: Ink, canvas: &mut Canvas) {
    canvas.fill(area, wash(ink, true));
    canvas.outline(area, ink.colour());
}

impl Page for XThenY {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.both_at_once ^= hand.used(Tool::BOTH_AT_ONCE);
        self.is_dragged = hand.dragged.is_some() && (self.is_dragged || hand.pressed_in(STAGE).is_some());
        let heading = hand.dragged.filter(|_| self.is_dragged).map_or(hand.heading, |pointer| {
            let way = PLOT.vector(pointer) - self.player.centre();
            Point::new((way.x.0 / SPEED.0).signum(), (way.y.0 / SPEED.0).signum())
        });
        if heading != Point::ZERO {
            (self.from, self.by) = (self.player, Vector::new(SPEED * heading.x, SPEED * heading.y));
        }
        // Flipping the switch decides the last move again.
        self.player = self.wholes()[usize::from(!self.both_at_once)][2];
        if self.trail.front() != Some(&self.player.centre()) {
            self.trail.push_front(self.player.centre());
            self.trail.truncate(TRAIL_LENGTH);
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        let moved = self.slide(self.by, &[WALL]);
        Some(Verdict::of(moved.blocked_x || moved.blocked_y, false))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let (player, wall) = (Ink::Red.on(corner(self.player)), Ink::Blue.on(corner(WALL)));
        let places = Card::default().line(words.fill("lab-axes-places", &[("player", &player), ("wall", &wall)]));
        let cards = if self.both_at_once {
            let [bug, cure] = self.wholes();
            [
                Self::whole_card(Ink::Red.on(words.say("lab-bug-at-once")), bug, words),
                Self::whole_card(Ink::Green.on(words.say("lab-cure-axes")), cure, words),
            ]
        } else {
            Axis::BOTH.map(|axis| self.half_card(axis, words))
        };
        vec![vec![places], cards.map(|card| card.with_picture(CLOSE_UP_HEIGHT)).into()]
    }

    fn lesson(&self, words: &Words) -> String {
        words.say(if self.both_at_once { "lab-axes-bug-lesson" } else { "lab-axes-lesson" })
    }

    fn tools(&self) -> Vec<Tool> {
        vec![Tool::MOVE]
    }

    fn switches(&self) -> Vec<(Tool, Option<bool>)> {
        vec![(Tool::BOTH_AT_ONCE, Some(self.both_at_once))]
    }

    fn draw(&self, _cx: &Context, canvas: &mut Canvas) {
        for cell in self.field.bounds().cells().filter(|cell| (cell.column + cell.row) % 2 == 0) {
            canvas.fill(PLOT.rect(Aabb::of_cell(cell)), Colour::MIST.faded(9));
        }
        label(canvas, Point::new(STAGE.right(), STAGE.bottom()), "160×120", Colour::VIOLET);
        for (age, &point) in self.trail.iter().enumerate() {
            canvas.fill(Rect::around(PLOT.point(point), 2, 2), Colour::PINK.faded(200 - 2 * age as u8));
        }
        draw_block(PLOT.rect(WALL), Ink::Blue, canvas);
        draw_block(PLOT.rect(self.player), Ink::Red, canvas);
        let wanted = self.from.moved(self.by);
        if wanted != self.player {
            dashed_outline(canvas, PLOT.rect(wanted), Colour::GOLD);
        }
    }

    /// Each move from close up: the start in grey, the wish dashed, and the end.
    fn illustrate(&self, cards: &[Rect], canvas: &mut Canvas) {
        let moves = if self.both_at_once { self.wholes() } else { self.halves() };
        for ([from, wanted, end], card) in moves.into_iter().zip(&cards[1..]) {
            let area = Rect { y: card.bottom() - CLOSE_UP_HEIGHT - 2, height: CLOSE_UP_HEIGHT + 2, ..*card }.grown(-3);
            let plot = Plot { pixels: 8, ..PLOT }.showing(self.from.centre(), area.centre());
            canvas.clipped(area, |canvas| {
                canvas.fill(area, Colour::SLATE);
                canvas.fill(plot.rect(self.field.bounds()), Colour::NIGHT);
                draw_block(plot.rect(WALL), Ink::Blue, canvas);
                canvas.outline(plot.rect(from), Colour::VIOLET);
                draw_block(plot.rect(end), Ink::Red, canvas);
                if wanted != end {
                    canvas.fill(plot.rect(wanted).within(plot.rect(WALL)), Colour::GOLD.faded(150));
                    dashed_outline(canvas, plot.rect(wanted), Colour::GOLD);
                }
            });
        }
    }

    fn status(&self) -> serde_json::Value {
        json!({ "x": self.player.left().pixel(), "y": self.player.top().pixel() })
    }
}
