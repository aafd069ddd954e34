//! Ice, belts, wind and water: what the hero stands on and moves through.

use super::Control;
use crate::collision::{Aabb, Cell, Units, Vector};
use crate::level::{Role, medium_at};
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::rules::{Grip, Rules};

const SPLASH: Feedback = Feedback { sound: "splash", sparks: Sparks::Splash };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Element {
    Ice,
    Belt(Units),
    Wind(Vector),
    Water,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Elements {
    surface: Option<Element>,
    medium: Option<Element>,
}

impl Rules {
    /// What a grounded box stands on: the tile under its middle, or at a ledge the one under its edge.
    pub(in crate::sim) fn surface_under(&self, hitbox: Aabb) -> Option<Element> {
        let across = [hitbox.centre().x, hitbox.left(), hitbox.right() - Units::ONE];
        let mut under =
            across.into_iter().filter_map(|x| self.level.grid().get(Vector::new(x, hitbox.bottom()).cell()));
        let floor = under.find(|glyph| glyph.role().tile().is_some()).filter(|glyph| glyph.role() == Role::Surface)?;
        self.behaviour(floor)?.element()
    }

    pub(in crate::sim) fn medium_in(&self, cell: Cell) -> Option<Element> {
        self.behaviour(medium_at(self.level.grid(), cell)?)?.element()
    }
}

impl Elements {
    pub fn around(hitbox: Aabb, grounded: bool, rules: &Rules) -> Self {
        if !rules.level.layout().has_elements {
            return Self::default();
        }
        let surface = if grounded { rules.surface_under(hitbox) } else { None };
        Self { surface, medium: rules.medium_in(hitbox.centre().cell()) }
    }

    pub fn belt(self) -> Units {
        if let Some(Element::Belt(speed)) = self.surface { speed } else { Units::ZERO }
    }

    fn wind(self) -> Vector {
        if let Some(Element::Wind(velocity)) = self.medium { velocity } else { Vector::ZERO }
    }
}

impl Control<'_> {
    pub(super) fn enter_elements(&mut self) {
        let is_swimming = self.elements.medium == Some(Element::Water);
        if is_swimming != self.flow.is_swimming && self.motion.velocity.y.abs() > self.tuning.water.speed {
            self.happenings.tell(Happened::Feedback(&SPLASH), self.hitbox.centre());
        }
        self.flow.is_swimming = is_swimming;
        if is_swimming {
            (self.player.dash_used, self.flow.chain) = (false, 0);
        }
        // Feet hold against half of the wind.
        self.flow.carried = self.elements.belt() + self.elements.wind().x / if self.motion.grounded { 2 } else { 1 };
    }

    pub(super) fn grip(&self) -> Grip {
        let tuning = self.tuning;
        if self.flow.is_swimming {
            tuning.water.grip
        } else if self.elements.surface == Some(Element::Ice) {
            tuning.ice
        } else if self.motion.grounded {
            tuning.ground
        } else if self.flow.chain > 0 {
            Grip { drag: Units::ZERO, ..tuning.air }
        } else {
            tuning.air
        }
    }

    /// The new vertical speed, where water or wind decides it and gravity does not.
    pub(super) fn float(&self, speed: Units) -> Option<Units> {
        let (tuning, wind, vertical) = (self.tuning, self.elements.wind().y, self.held.vertical());
        if self.flow.is_swimming && self.player.jump_age.is_none() {
            let water = &tuning.water;
            let target = if vertical == 0 { water.sink_speed } else { water.speed * vertical };
            Some(speed.towards(target, if speed > water.speed { water.grip.drag * 2 } else { water.grip.acceleration }))
        } else if wind < Units::ZERO && speed >= wind {
            Some(speed.towards(if vertical > 0 { -wind / 2 } else { wind }, tuning.wind_lift))
        } else if wind > Units::ZERO {
            Some(speed.towards(tuning.fall_speed + wind, tuning.gravity + wind / 8))
        } else {
            None
        }
    }

    /// Whether a swimmer is near enough to the air to jump out.
    pub(super) fn is_at_surface(&self) -> bool {
        self.rules.medium_in((self.hitbox.centre() - Vector::px(0, 8)).cell()) != Some(Element::Water)
    }
}
