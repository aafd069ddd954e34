//! Follows the hero, looks ahead and down, and stays inside the level and its rooms.

use super::{Point, Rect, SCREEN};
use crate::collision::{Aabb, Footing, Terrain, Units, Vector};
use crate::sim::{Hero, Sim};

const LOOK_AHEAD: Units = Units::px(40);
/// Speed beyond this makes it look further ahead, by so many ticks of that speed.
const RUNNING: Units = Units(400);
const FORESIGHT: i32 = 18;
/// A jump lower than this leaves the view where it is.
const JUMP_ROOM: Units = Units::px(36);
/// The view's centre is this far above a standing hero.
const HEADROOM: Units = Units::px(16);
const SLOWEST: Units = Units(32);
const PEEK: Units = Units::px(48);
/// The view trails its aim by this many ticks, across and down.
const LAG: (i32, i32) = (8, 10);
/// How near the hero may come to the view's edges, across and down.
const MARGIN: Vector = Vector::px(96, 36);
/// The same in a room, whose frame comes first.
const ROOM_MARGIN: Vector = Vector::px(8, 8);
/// How much of the walls around a room shows.
const ROOM_WALLS: Vector = Vector::px(16, 16);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    centre: Vector,
    /// How far ahead of the hero it aims.
    lead: Vector,
    longest_lead: Units,
    margin: Vector,
    /// The height that it treats as the ground.
    floor: Units,
    /// The centre in whole pixels.
    shown: Point,
}

impl Camera {
    /// Already settled on the hero.
    pub fn on(sim: &Sim) -> Self {
        let hero = sim.hero().hitbox.centre();
        let room = room_at(hero, sim);
        let (centre, margin) = (framed(hero - Vector::down(HEADROOM), room, sim), room.map_or(MARGIN, |_| ROOM_MARGIN));
        Self { centre, lead: Vector::ZERO, longest_lead: LOOK_AHEAD, margin, floor: hero.y, shown: Point::of(centre) }
    }

    pub fn follow(&mut self, sim: &Sim) {
        let hero = sim.hero();
        let (at, velocity) = (hero.hitbox.centre(), hero.velocity);
        let haste = (velocity.x.abs() - RUNNING).max(Units::ZERO) * FORESIGHT;
        self.longest_lead = self.longest_lead.towards(LOOK_AHEAD + haste, Units::px(2));
        self.lead.x = (self.lead.x + velocity.x / 2).clamp(-self.longest_lead, self.longest_lead);
        let is_peeking = hero.grounded && velocity.x == Units::ZERO && sim.held().vertical() != 0;
        self.lead.y = if at.y > self.floor && velocity.y > Units::px(2) {
            self.lead.y.towards(lead_of_fall(&hero, sim), Units::px(4))
        } else if is_peeking {
            self.lead.y.towards(PEEK * sim.held().vertical(), Units::px(2))
        } else {
            self.lead.y.towards(hidden_drop(&hero, sim), Units::px(2))
        };
        self.floor = if hero.grounded { at.y } else { self.floor.clamp(at.y, at.y + JUMP_ROOM) };
        let room = room_at(at, sim);
        let margin = room.map_or(MARGIN, |_| ROOM_MARGIN);
        let widen = |from: Units, to: Units| from.towards(to, Units::px(2)).min(to);
        self.margin = Vector::new(widen(self.margin.x, margin.x), widen(self.margin.y, margin.y));
        let aim = framed(Vector::new(at.x, self.floor - HEADROOM) + self.lead, room, sim);
        let ease = |from: Units, to: Units, lag: i32| from.towards(to, ((to - from).abs() / lag).max(SLOWEST));
        let eased = Vector::new(ease(self.centre.x, aim.x, LAG.0), ease(self.centre.y, aim.y, LAG.1));
        let slack = SCREEN.as_aabb().size / 2 - self.margin;
        let kept =
            Vector::new(eased.x.clamp(at.x - slack.x, at.x + slack.x), eased.y.clamp(at.y - slack.y, at.y + slack.y));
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

/// A fall would outrun the view, so it aims lower by its lag. That ends near the ground, or it would overshoot.
fn lead_of_fall(hero: &Hero, sim: &Sim) -> Units {
    let furthest = PEEK + hero.velocity.y * LAG.1;
    let landing = Terrain::new(sim.tiles(), &[]).slide(hero.hitbox, Vector::down(furthest), Footing::Free);
    (landing.hitbox.top() - hero.hitbox.top()).max(PEEK)
}

/// How far down to look, so that the floor below a ledge ahead shows before the hero steps off.
fn hidden_drop(hero: &Hero, sim: &Sim) -> Units {
    const IN_VIEW: Units = Units::px(52);
    let terrain = Terrain::new(sim.tiles(), &[]);
    let ahead = terrain.slide(hero.hitbox, Vector::px(40 * hero.player.facing.sign(), 0), Footing::Free).hitbox;
    let landing = terrain.slide(ahead, Vector::down(IN_VIEW + PEEK * 3 / 2), Footing::Free);
    let is_ledge = landing.grounded && (hero.grounded || hero.velocity.y > Units::ZERO);
    if is_ledge { (landing.hitbox.top() - hero.hitbox.top() - IN_VIEW).clamp(Units::ZERO, PEEK) } else { Units::ZERO }
}

/// The smallest room that holds a point.
fn room_at(point: Vector, sim: &Sim) -> Option<Aabb> {
    let rooms = sim.level().layout().rooms.iter().copied().filter(|room| room.contains(point));
    rooms.min_by_key(|room| room.size.length_squared())
}

/// A room smaller than the screen is centred.
fn framed(centre: Vector, room: Option<Aabb>, sim: &Sim) -> Vector {
    let half = SCREEN.as_aabb().size / 2;
    let keep = |centre: Units, start: Units, end: Units, half: Units| {
        if end - start < half * 2 { (start + end) / 2 } else { centre.clamp(start + half, end - half) }
    };
    let in_room = room.map(|room| room.grown(ROOM_WALLS)).map(|room| {
        Vector::new(
            keep(centre.x, room.left(), room.right(), half.x),
            keep(centre.y, room.top(), room.bottom(), half.y),
        )
    });
    inside_level(in_room.unwrap_or(centre), sim)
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
