//! Draws what collision sees over a level.

use crate::collision::{Aabb, BroadPhase, Circle, Side, TileKind, Units};
use crate::picture::{Canvas, Colour, Point, Rect};
use crate::sim::{Happened, Seen, SeenThing, Sim, Stride};

pub(super) const HITBOX: Colour = Colour::GREEN;
pub(super) const MELEE: Colour = Colour::hex(0xff7bdc);
pub(super) const SAMPLE: Colour = Colour::GOLD;
pub(super) const CONTACT: Colour = Colour::hex(0xff4054);
pub(super) const GRID: Colour = Colour::ICE;

struct Overlay<'a> {
    canvas: &'a mut Canvas,
    view: Rect,
}

pub(super) fn draw(sim: &Sim, view: Rect, canvas: &mut Canvas) {
    // Thin bright lines need a dark ground.
    canvas.fill(canvas.area(), Colour::INK.faded(110));
    let (mut overlay, hero) = (Overlay { canvas, view }, sim.hero());
    overlay.grid(sim.item_grid(), 45);
    overlay.grid(sim.enemy_grid(), 130);
    for &room in &sim.level().layout().rooms {
        overlay.canvas.outline(overlay.place(room), GRID);
    }
    for cell in view.as_aabb().cells() {
        sim.tiles().get(cell).harmful_part(cell).into_iter().for_each(|part| overlay.hitbox(part));
    }
    let own: Vec<_> = hero.spin.map(|(spin, _)| spin).into_iter().chain([sim.hero_body()]).collect();
    sim.for_each_thing(view.grown(16).as_aabb(), |thing, hitbox| {
        match thing {
            Seen::Thing(SeenThing { placed, status, .. }) if placed.thing.kind().role().can_give_way() => {
                let cells = if placed.cells.is_empty() { std::slice::from_ref(&placed.cell) } else { &placed.cells };
                cells.iter().filter(|_| status.is_on).for_each(|&cell| overlay.hitbox(Aabb::of_cell(cell)));
                return;
            }
            _ => overlay.hitbox(hitbox),
        }
        if let Some(body) = Sim::body_of(thing, hitbox).filter(|body| body.radius > Units::ZERO) {
            overlay.circle(body, hero.hp > 0 && own.iter().any(|circle| circle.overlaps(body)));
        }
    });
    if hero.hp > 0 {
        overlay.hitbox(hero.hitbox);
        own.into_iter().for_each(|circle| overlay.circle(circle, false));
    }
    sim.strides().iter().for_each(|stride| overlay.stride(stride));
    for happening in sim.happenings().iter().filter(|happening| is_contact(happening.what)) {
        let at = Point::of(happening.at) - view.corner();
        for way in [-3, 3] {
            overlay.canvas.line(at.offset(-3, -way), at.offset(3, way), CONTACT);
        }
    }
}

fn is_contact(what: Happened) -> bool {
    use Happened::*;
    matches!(what, Took(_) | Defeated(_) | BossHit | Clanged | Hurt | Broke | Sprang | Bounced | Chained(_) | ShotEnded)
}

impl Overlay<'_> {
    fn place(&self, area: Aabb) -> Rect {
        Rect::of(area).moved(-self.view.x, -self.view.y)
    }

    fn grid(&mut self, grid: &BroadPhase, alpha: u8) {
        let (side, view) = (grid.cell_side().pixel(), self.view);
        for x in ((-view.x).rem_euclid(side)..view.width).step_by(side as usize) {
            self.canvas.fill(Rect::new(x, 0, 1, view.height), GRID.faded(alpha));
        }
        for y in ((-view.y).rem_euclid(side)..view.height).step_by(side as usize) {
            self.canvas.fill(Rect::new(0, y, view.width, 1), GRID.faded(alpha));
        }
    }

    fn hitbox(&mut self, area: Aabb) {
        self.canvas.outline(self.place(area), HITBOX);
    }

    fn circle(&mut self, circle: Circle, touches_hero: bool) {
        let inside = if touches_hero { CONTACT.faded(150) } else { Colour::CLEAR };
        self.canvas.circle(Point::of(circle.centre) - self.view.corner(), circle.radius.pixel(), inside, MELEE);
    }

    /// The sides that ended flush against something, and each look-up in the tile that it read.
    fn stride(&mut self, Stride { by, moved, samples }: &Stride) {
        let body = self.place(moved.hitbox);
        let (upright, level) = (Rect { width: 2, ..body }, Rect { height: 2, ..body });
        let stopped = Side::of(by.x).filter(|_| moved.blocked_x);
        let sides = [
            (stopped == Some(Side::Left), upright.moved(-1, 0)),
            (stopped == Some(Side::Right), upright.moved(body.width - 1, 0)),
            (moved.blocked_y && by.y < Units::ZERO, level.moved(0, -1)),
            (moved.grounded, level.moved(0, body.height - 1)),
        ];
        for sample in samples.iter().filter(|sample| sample.kind != TileKind::Empty) {
            self.canvas.outline(self.place(Aabb::of_cell(sample.point.cell())), SAMPLE.faded(130));
        }
        sides.into_iter().filter(|&(touches, _)| touches).for_each(|(_, side)| self.canvas.fill(side, CONTACT));
        for sample in samples {
            mark_sample(self.canvas, Point::of(sample.point) - self.view.corner());
        }
    }
}

pub(super) fn mark_sample(canvas: &mut Canvas, at: Point) {
    canvas.fill(Rect::around(at, 3, 3), Colour::INK);
    canvas.fill(Rect::around(at, 3, 1), SAMPLE);
    canvas.fill(Rect::around(at, 1, 3), SAMPLE);
}
