//! Follows the hero, looks ahead, and stays inside the level.

use super::{Point, Rect, SCREEN};
use crate::collision::{Units, Vector};
use crate::sim::Sim;

const LOOK_AHEAD: Units = Units::px(40);
/// A jump lower than this leaves the view where it is.
const JUMP_ROOM: Units = Units::px(36);
/// The view's centre is this far above a standing hero.
const HEADROOM: Units = Units::px(16);
const SLOWEST: Units = Units(32);
const PEEK: Units = Units::px(48);
/// How near the hero may come to the view's edges, across and down.
const MARGIN: Vector = Vector::px(96, 36);

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    centre: Vector,
    /// How far ahead of the hero it aims.
    lead: Vector,
    /// The height that it treats as the ground.
    floor: Units,
    /// The centre in whole pixels.
    shown: Point,
}

impl Camera {
    /// Already settled on the hero.
    pub fn on(sim: &Sim) -> Self {
        let hero = sim.hero().hitbox.centre();
        let centre = inside_level(hero - Vector::down(HEADROOM), sim);
        Self { centre, lead: Vector::ZERO, floor: hero.y, shown: Point::of(centre) }
    }

    pub fn follow(&mut self, sim: &Sim) {
        let hero = sim.hero();
        let (at, velocity) = (hero.hitbox.centre(), hero.velocity);
        self.lead.x = (self.lead.x + velocity.x / 2).clamp(-LOOK_AHEAD, LOOK_AHEAD);
        let is_still = hero.grounded && velocity.x == Units::ZERO;
        let is_plunging = at.y > self.floor && velocity.y > Units::px(2);
        self.lead.y = if is_plunging {
            self.lead.y.towards(PEEK, Units::px(3))
        } else if is_still {
            self.lead.y.towards(PEEK * sim.held().vertical(), Units::px(2))
        } else {
            self.lead.y.towards(Units::ZERO, Units::px(2))
        };
        self.floor = if hero.grounded { at.y } else { self.floor.clamp(at.y, at.y + JUMP_ROOM) };
        let aim = inside_level(Vector::new(at.x, self.floor - HEADROOM) + self.lead, sim);
        let ease = |from: Units, to: Units, lag: i32| from.towards(to, ((to - from).abs() / lag).max(SLOWEST));
        let eased = Vector::new(ease(self.centre.x, aim.x, 8), ease(self.centre.y, aim.y, 10));
        let room = SCREEN.as_aabb().size / 2 - MARGIN;
        let kept =
            Vector::new(eased.x.clamp(at.x - room.x, at.x + room.x), eased.y.clamp(at.y - room.y, at.y + room.y));
        let centre = inside_level(kept, sim);

        // Rounding the distance to the hero, not the position, keeps a running hero from shivering.
        let rounded = Point::of(at) + Point::of(centre - at + Vector::px(1, 1) / 2);
        // That rounding must not stop it short of the level's edges.
        let [least, most] = [Vector::ZERO, sim.tiles().bounds().size].map(|corner| inside_level(corner, sim));
        let pin = |rounded: i32, centre: Units, edges: [Units; 2]| {
            if edges.contains(&centre) { centre.pixel() } else { rounded }
        };
        let rounded =
            Point::new(pin(rounded.x, centre.x, [least.x, most.x]), pin(rounded.y, centre.y, [least.y, most.y]));
        let onward = |shown: i32, rounded: i32, step: Units| match step.0.signum() {
            1 => shown.max(rounded),
            -1 => shown.min(rounded),
            _ => shown,
        };
        let step = centre - self.centre;
        let shown = Point::new(onward(self.shown.x, rounded.x, step.x), onward(self.shown.y, rounded.y, step.y));
        (self.centre, self.shown) = (centre, Point::of(inside_level(shown.as_vector(), sim)));
    }

    pub fn view(&self) -> Rect {
        Rect::around(self.shown, SCREEN.width, SCREEN.height)
    }
}

/// A level smaller than the screen is centred, or hangs from the top if it is within a tile of fitting.
fn inside_level(centre: Vector, sim: &Sim) -> Vector {
    let (level, half) = (sim.tiles().bounds().size, SCREEN.as_aabb().size / 2);
    let keep = |centre: Units, level: Units, half: Units| match half * 2 - level {
        spare if spare >= Units::TILE => level / 2,
        _ => centre.min(level - half).max(half),
    };
    Vector::new(keep(centre.x, level.x, half.x), keep(centre.y, level.y, half.y))
}
