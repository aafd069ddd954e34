//! Turns a running simulation into scenes, adding the camera, animation and effects.

use super::camera::Camera;
use super::captions::Captions;
use super::effects::Effects;
use super::hero::{HeroAnimation, as_ghost, slash};
use super::things::{ThingSprites, item_sprite, sunk_on_slope};
use super::{Point, Rect, Scene};
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::level::{Hue, ItemKind, Role, medium_at};
use crate::sim::{Feedback, Happened, Seen, Sim, Sparks, Status};

#[derive(Clone)]
pub(crate) struct Presenter {
    camera: Camera,
    pub captions: Captions,
    effects: Effects,
    hero: HeroAnimation,
    ghost: HeroAnimation,
    time: Ticks,
    shaking: Ticks,
    /// Where a gem that does not count yet trails the hero.
    loose_gem: Vector,
    /// No shaking and no flashing.
    pub calm: bool,
    /// It is not the player who plays.
    pub is_hero_a_ghost: bool,
}

impl Presenter {
    pub fn new(sim: &Sim) -> Self {
        let (hero, ghost, time, shaking, loose_gem) = Default::default();
        Self {
            camera: Camera::on(sim),
            captions: Captions::default(),
            effects: Effects::default(),
            hero,
            ghost,
            time,
            shaking,
            loose_gem,
            calm: false,
            is_hero_a_ghost: false,
        }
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
        let hero = sim.hero().hitbox.centre();
        let behind = hero + Vector::px(-12 * sim.hero().player.facing.sign(), -10);
        self.loose_gem = if sim.loose_gems() == 0 { hero } else { self.loose_gem + (behind - self.loose_gem) / 6 };
        for &happening in sim.happenings() {
            self.effects.answer(happening);
            self.shaking = self.shaking.max(match happening.what {
                Happened::Defeated(kind) if kind.is_boss() => Ticks(30),
                Happened::Died | Happened::BossHit | Happened::Thudded if self.sees(happening.at) => Ticks(12),
                Happened::Feedback(Feedback { sparks: Sparks::Blast | Sparks::Quake, .. })
                    if self.sees(happening.at) =>
                {
                    Ticks(20)
                }
                Happened::Hurt | Happened::DoorOpened => Ticks(8),
                _ => Ticks::ZERO,
            });
            if matches!(happening.what, Happened::Respawned | Happened::Warped) {
                self.camera = Camera::on(sim);
            }
        }
        self.camera.follow(sim);
        self.captions.follow(sim);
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
        let (near, time) = (view.grown(32), self.time);
        let mut things = ThingSprites {
            sprites: &mut scene.sprites,
            covers: Vec::new(),
            grid,
            near,
            theme,
            time,
            flashes: !self.calm,
        };
        let status = |cell| Status { time, cell, hero: Some(Side::Right), ..Status::default() };
        for cell in view.grown(8).as_aabb().cells().filter(|_| sim.level().layout().has_elements) {
            if let Some(medium) = medium_at(grid, cell) {
                let joins = |other| medium_at(grid, other) == Some(medium);
                sim.looks_of(medium, &status(cell), &mut |look| things.show_cell(look, cell, &joins));
            }
        }
        for cell in view.grown(16).as_aabb().cells() {
            if let Some(glyph) = grid.get(cell).filter(|glyph| matches!(glyph.role(), Role::Prompt(_) | Role::Surface))
            {
                let joins = |other| grid.get(other) == Some(glyph);
                sim.looks_of(glyph, &status(cell), &mut |look| things.show_cell(look, cell, &joins));
            }
        }
        sim.for_each_boss_part(near.as_aabb(), time, &mut |part| things.boss_part(part));
        sim.for_each_thing(near.as_aabb(), |seen, hitbox| match seen {
            Seen::Enemy { velocity, .. } if velocity.y == Units::ZERO => {
                things.seen(seen, sunk_on_slope(hitbox, sim.tiles()))
            }
            _ => things.seen(seen, hitbox),
        });
        let mut covers = things.covers;
        if sim.loose_gems() > 0 {
            scene.sprites.push(item_sprite(ItemKind::Gem, Hue::Gold, time).centred_on(Point::of(self.loose_gem)));
        }
        let ghost = ghost.filter(|ghost| !ghost.is_finished()).and_then(|ghost| self.ghost.sprite(ghost));
        scene.sprites.extend(ghost.into_iter().flat_map(as_ghost));
        self.effects.add_sprites(true, &mut scene.sprites);
        if self.is_hero_a_ghost {
            // Twice, as it is the one to watch.
            scene.sprites.extend(self.hero.sprite(sim).into_iter().flat_map(|hero| as_ghost(hero).repeat(2)));
        } else {
            self.hero.add_sprites(sim, !self.calm, &mut scene.sprites);
        }
        scene.sprites.extend(slash(sim));
        scene.sprites.append(&mut covers);
        self.effects.add_sprites(false, &mut scene.sprites);
        scene
    }
}
