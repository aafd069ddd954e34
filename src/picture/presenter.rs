//! Turns a running simulation into scenes, adding the camera, animation and effects.

use super::camera::Camera;
use super::effects::Effects;
use super::hero::HeroAnimation;
use super::things::{Wardrobe, sunk_on_slope};
use super::{Colour, Rect, Scene};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::level::{Glyph, Role};
use crate::sim::{Happened, Sim, Thing};

#[derive(Clone)]
pub(crate) struct Presenter {
    camera: Camera,
    effects: Effects,
    hero: HeroAnimation,
    ghost: HeroAnimation,
    time: Ticks,
    shaking: Ticks,
    /// No shaking and no flashing.
    pub calm: bool,
}

impl Presenter {
    pub fn new(sim: &Sim) -> Self {
        let (hero, ghost, time, shaking) = Default::default();
        Self { camera: Camera::on(sim), effects: Effects::default(), hero, ghost, time, shaking, calm: false }
    }

    /// Lets animation and effects go on for a tick without a step.
    pub fn linger(&mut self, sim: &Sim) {
        self.time.count_up();
        self.shaking.count_down();
        self.effects.advance();
        self.hero.follow(sim);
    }

    /// Call once after each step, with the simulation of an earlier run if one is shown too.
    pub fn follow(&mut self, sim: &Sim, ghost: Option<&Sim>) {
        self.linger(sim);
        if let Some(ghost) = ghost {
            self.ghost.follow(ghost);
        }
        if let Some(sprite) = self.hero.sprite(sim).filter(|_| !sim.is_finished()) {
            self.effects.trail(&sim.hero(), self.hero.pose(), sprite, self.time);
        }
        for &happening in sim.happenings() {
            self.effects.answer(happening);
            self.shaking = self.shaking.max(match happening.what {
                Happened::Defeated(kind) if kind.is_boss() => Ticks(30),
                Happened::Died | Happened::BossHit | Happened::Thudded if self.sees(happening.at) => Ticks(12),
                Happened::Hurt | Happened::DoorOpened => Ticks(8),
                _ => Ticks::ZERO,
            });
            if happening.what == Happened::Respawned {
                self.camera = Camera::on(sim);
            }
        }
        self.camera.follow(sim);
    }

    /// Whether a point is on the screen or just off it.
    pub fn sees(&self, point: Vector) -> bool {
        self.camera.view().grown(16).as_aabb().contains(point)
    }

    /// The part of the level that is on the screen.
    pub fn view(&self) -> Rect {
        const JOLTS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        let strength = if self.calm { 0 } else { self.shaking.0.div_ceil(8).min(2) as i32 };
        let (x, y) = JOLTS[self.shaking.0 as usize / 2 % JOLTS.len()];
        self.camera.view().moved(x * strength, y * strength)
    }

    pub fn scene<'a>(&self, sim: &'a Sim, ghost: Option<&Sim>) -> Scene<'a> {
        self.scene_of(self.view(), sim, ghost)
    }

    pub(super) fn scene_of<'a>(&self, view: Rect, sim: &'a Sim, ghost: Option<&Sim>) -> Scene<'a> {
        let (grid, theme) = (sim.level().grid(), sim.level().header().theme);
        let mut scene = Scene::new(grid, theme, view);
        // Sprites are larger than their boxes.
        let (near, checkpoint) = (view.grown(32), sim.hero().player.checkpoint);
        let mut wardrobe =
            Wardrobe { sprites: &mut scene.sprites, near, theme, time: self.time, checkpoint, flashes: !self.calm };
        let near = near.as_aabb();
        for cell in near.cells() {
            if let Some(Role::Sign(shown)) = grid.get(cell).map(Glyph::role) {
                wardrobe.sign(shown, cell);
            }
        }
        sim.for_each_thing(near, |thing, hitbox| match thing {
            Thing::Enemy { velocity, .. } if velocity.y == Units::ZERO => {
                wardrobe.thing(thing, sunk_on_slope(hitbox, sim.tiles()))
            }
            _ => wardrobe.thing(thing, hitbox),
        });
        let ghost = ghost.filter(|ghost| !ghost.is_finished()).and_then(|ghost| self.ghost.sprite(ghost));
        scene.sprites.extend(ghost.map(|sprite| sprite.in_colour(Colour::ICE.faded(90))));
        self.effects.add_sprites(true, &mut scene.sprites);
        self.hero.add_sprites(sim, !self.calm, &mut scene.sprites);
        self.effects.add_sprites(false, &mut scene.sprites);
        scene
    }
}
