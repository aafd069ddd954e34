//! Page 6: a hitbox among tiles, and the two classic bugs beside their cure.

mod movers;
mod picture;

use serde_json::json;

use super::boxes::Axis;
use super::cards::{Card, Ink};
use super::hand::Hand;
use super::numbers::signed;
use super::page::{Page, Verdict};
use super::tools::Tool;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Cell, Footing, Side, Terrain, TileGrid, TileKind, Units, Vector};
use crate::picture::{Canvas, Point};
use crate::shell::context::Context;
use crate::shell::words::Words;
use movers::Body;
use picture::{PLOT, SIZE};

const MAP: [&str; 10] = [
    "..............",
    "..............",
    ".........#....",
    ".........#....",
    "......#..#....",
    ".........#....",
    ".........#....",
    ".........#....",
    "##.......#..##",
    "##############",
];
/// Going right from here, the lone tile passes between two corners, and long steps clear both obstacles.
const START: Aabb = Aabb::px(8, 30, 12, 12);
const LONG_STEP: Units = Units::px(24);
const LONG_STEP_TIME: Ticks = Ticks(24);
/// A card has room for the look-ups along one edge.
const SAMPLES_LISTED: usize = 3;

#[derive(Clone, Copy)]
enum Drag {
    /// With the way from the mouse to the hitbox.
    Kado(Vector),
    /// With where the mouse last was.
    Paint(TileKind, Point),
}

pub(super) struct Tiles {
    pub map: TileGrid,
    pub real: Body,
    /// While a bug is on, this is Kado, and the real mover takes the same steps beside it.
    pub buggy: Option<Body>,
    four_corners: bool,
    long_step: bool,
    /// The careless mover has gone further than the real one would have let it.
    went_through: bool,
    rest: Ticks,
    drag: Option<Drag>,
    /// While the keys paint.
    pencil: Option<Cell>,
    hovered: Option<Cell>,
    facing: Side,
    is_moving: bool,
}

impl Tiles {
    pub fn new() -> Self {
        let mut map = TileGrid::new(SIZE.width, SIZE.height);
        let solid = SIZE.cells().filter(|cell| MAP[cell.row as usize].as_bytes()[cell.column as usize] == b'#');
        solid.for_each(|cell| map.set(cell, TileKind::Solid));
        let (four_corners, long_step, went_through, is_moving) = Default::default();
        let (buggy, rest, drag, pencil, hovered, facing) = Default::default();
        let real = Body::new(START);
        Self { map, real, buggy, four_corners, long_step, went_through, rest, drag, pencil, hovered, facing, is_moving }
    }

    fn kado(&self) -> &Body {
        self.buggy.as_ref().unwrap_or(&self.real)
    }

    fn terrain(&self) -> Terrain<'_> {
        Terrain::new(&self.map, &[])
    }

    /// Lines both movers up where the bugs show, unless that place has been painted over.
    fn flip_switches(&mut self, hand: &Hand) {
        let flips = [Tool::FOUR_CORNERS, Tool::LONG_STEP].map(|tool| hand.used(tool));
        if flips.contains(&true) {
            (self.four_corners, self.long_step) = (self.four_corners != flips[0], self.long_step != flips[1]);
            self.real = Body::new(if self.terrain().is_free(START) { START } else { self.real.hitbox });
            self.buggy = (self.four_corners || self.long_step).then(|| self.real.clone());
            (self.went_through, self.pencil) = (false, None);
        }
    }

    fn opposite_of(&self, cell: Cell) -> TileKind {
        if self.map.get(cell) == TileKind::Empty { TileKind::Solid } else { TileKind::Empty }
    }

    /// The real mover needs a box that starts free, so nothing is painted on it.
    fn paint(&mut self, cell: Cell, kind: TileKind) {
        if !Aabb::of_cell(cell).overlaps(self.real.hitbox)
            && self.map.get(cell) != kind
            && SIZE.bounds().contains(cell.origin())
        {
            self.map.set(cell, kind);
            for body in [&mut self.real].into_iter().chain(&mut self.buggy) {
                *body = Body::new(body.hitbox);
            }
        }
    }

    fn use_mouse(&mut self, hand: &Hand) {
        let (field, sprite) = (PLOT.rect(SIZE.bounds()), PLOT.rect(self.kado().hitbox.grown(Vector::px(2, 2))));
        if let Some(pressed) = hand.pressed_in(field) {
            let point = PLOT.vector(pressed);
            self.pencil = None;
            self.drag = Some(match sprite.contains(pressed) {
                true => Drag::Kado(self.kado().hitbox.min - point),
                false => Drag::Paint(self.opposite_of(point.cell()), pressed),
            });
        }
        self.drag = self.drag.filter(|_| hand.dragged.is_some());
        let may_paint =
            |&at: &Point| field.contains(at) && !sprite.contains(at) && !matches!(self.drag, Some(Drag::Kado(_)));
        self.hovered = hand.pointer.filter(may_paint).map(|pointer| PLOT.vector(pointer).cell());
        if let (Some(Drag::Paint(kind, from)), Some(to)) = (self.drag, hand.dragged) {
            let (run, steps) = (to - from, (to.x - from.x).abs().max((to.y - from.y).abs()).max(1));
            for step in 0..=steps {
                self.paint(PLOT.vector(from.offset(run.x * step / steps, run.y * step / steps)).cell(), kind);
            }
            self.drag = Some(Drag::Paint(kind, to));
        }
    }

    fn use_pencil(&mut self, hand: &Hand) {
        let beside = self.kado().hitbox.centre().cell().offset(2, 0);
        let is_out = self.pencil.is_some() != hand.used(Tool::PENCIL) || hand.used(Tool::PAINT);
        let cell = self.pencil.map_or(beside, |cell| cell.offset(hand.nudge.x, hand.nudge.y));
        let cell =
            Cell::new(cell.column.clamp(0, i32::from(SIZE.width) - 1), cell.row.clamp(0, i32::from(SIZE.height) - 1));
        self.pencil = is_out.then_some(cell);
        if hand.used(Tool::PAINT) {
            self.paint(cell, self.opposite_of(cell));
        }
    }

    fn wanted_step(&self, hand: &Hand) -> Vector {
        let stride = if self.long_step { LONG_STEP } else { Units::PIXEL };
        let heading = match self.drag.zip(hand.dragged) {
            Some((Drag::Kado(offset), pointer)) => {
                let way = PLOT.vector(pointer) + offset - self.kado().hitbox.min;
                let sign = |part: Units| if part.abs() > stride / 2 { part.0.signum() } else { 0 };
                Point::new(sign(way.x), sign(way.y))
            }
            _ if self.pencil.is_some() => Point::ZERO,
            _ => hand.heading,
        };
        Vector::new(stride * heading.x, stride * heading.y)
    }

    fn step(&mut self, by: Vector) {
        self.real.slide(&self.map, by);
        if let Some(buggy) = &mut self.buggy {
            let rightly = Terrain::new(&self.map, &[]).slide(buggy.hitbox, by, Footing::Free).hitbox;
            buggy.stumble(&self.map, by, self.four_corners);
            self.went_through = (self.went_through || buggy.hitbox != rightly) && buggy.hitbox != self.real.hitbox;
        }
        self.facing = Side::of(by.x).unwrap_or(self.facing);
    }

    /// The look-ups up to the first that found a solid tile, and what came of the move.
    fn mover_card(&self, title: String, body: &Body, went_through: bool, words: &Words) -> Card {
        let end = body
            .samples
            .iter()
            .position(|sample| sample.kind == TileKind::Solid)
            .map_or(body.samples.len(), |at| at + 1);
        let lines = body.samples[end.saturating_sub(SAMPLES_LISTED)..end].iter().map(|sample| {
            let (Point { x, y }, Cell { column, row }) = (Point::of(sample.point), sample.point.cell());
            let line = signed(format!("({x}, {y}) → ({column}, {row})"));
            if sample.kind == TileKind::Solid { Ink::Gold.on(format!("{line} ■")) } else { format!("{line} □") }
        });
        let outcome = if !self.terrain().is_free(body.hitbox) {
            Ink::Red.on(words.say("lab-inside-wall"))
        } else if went_through {
            Ink::Red.on(words.say("lab-went-through"))
        } else if body.is_blocked {
            Ink::Gold.on(words.say("lab-blocked"))
        } else {
            words.say("lab-free")
        };
        let heading = words.say(if body.samples.is_empty() { "lab-no-samples" } else { "lab-samples" });
        let card = Card::default().line(title).line(Ink::Dim.on(heading));
        lines.chain(std::iter::repeat(String::new())).take(SAMPLES_LISTED).fold(card, Card::line).large(outcome)
    }
}

impl Page for Tiles {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.flip_switches(hand);
        self.use_mouse(hand);
        self.use_pencil(hand);
        let by = self.wanted_step(hand);
        self.is_moving = by != Vector::ZERO;
        self.rest.count_down();
        if self.is_moving && (!self.rest.is_running() || hand.is_tap) {
            self.step(by);
            self.rest = if self.long_step { LONG_STEP_TIME } else { Ticks::ZERO };
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(Verdict::of(self.real.is_blocked, false))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let hitbox = self.kado().hitbox;
        let at = |Point { x, y }| signed(format!("({x}, {y})"));
        let (corner, sprite) = (at(Point::of(hitbox.min)), at(Point::of(hitbox.min).offset(-2, -2)));
        let boxes = Card::default()
            .line(Ink::Dim.on(words.fill("lab-sprite-at", &[("at", &sprite)])))
            .line(words.fill("lab-hitbox-at", &[("sprite", &sprite), ("at", &corner)]));
        let divisions = Axis::BOTH.map(|axis| {
            let [start, end] = axis.ends(hitbox);
            let floor = |at: Units| format!("⌊{} ÷ 8⌋ = {}", at.pixel(), Ink::Gold.on(at.tile()));
            Card::titled(words.say(["lab-columns", "lab-rows"][axis as usize]))
                .line(floor(start))
                .line(floor(end - Units::ONE))
        });
        let bug = self
            .buggy
            .iter()
            .map(|buggy| self.mover_card(Ink::Red.on(words.say("lab-bug")), buggy, self.went_through, words));
        let title = words.say(if self.buggy.is_some() { "lab-cure-tiles" } else { "lab-real-mover" });
        let cure = self.mover_card(Ink::Green.on(title), &self.real, false, words);
        vec![vec![boxes], divisions.into(), bug.chain([cure]).collect()]
    }

    fn lesson(&self, words: &Words) -> String {
        words.say(if self.long_step {
            "lab-long-step-lesson"
        } else if self.four_corners {
            "lab-four-corners-lesson"
        } else {
            "lab-tiles-lesson"
        })
    }

    fn tools(&self) -> Vec<Tool> {
        vec![Tool::MOVE, Tool::PENCIL, Tool::PAINT]
    }

    fn switches(&self) -> Vec<(Tool, Option<bool>)> {
        vec![(Tool::FOUR_CORNERS, Some(self.four_corners)), (Tool::LONG_STEP, Some(self.long_step))]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        picture::draw(self, cx.time, &cx.words.say("lab-cure"), canvas);
    }

    fn status(&self) -> serde_json::Value {
        let (Point { x, y }, origin) = (Point::of(self.kado().hitbox.min), PLOT.origin);
        json!({ "x": x, "y": y, "origin": [origin.x, origin.y] })
    }
}
