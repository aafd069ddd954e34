//! Dust, sparks and debris. They answer what happens, and the rules never see them.

use super::{Colour, Opacity, Point, Pose, Rect, Sheet, Sprite};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::level::ItemKind;
use crate::sim::{Happened, Happening, Hero, Sparks, frame};

const MOST_PARTICLES: usize = 256;
/// The trail of a dash, and then of each further bounce in a chain.
const TRAILS: [[Colour; 3]; 5] = [
    [Colour::ICE, Colour::SKY, Colour::VIOLET],
    [Colour::LIME, Colour::GREEN, Colour::SKY],
    [Colour::LEMON, Colour::GOLD, Colour::GREEN],
    [Colour::GOLD, Colour::ORANGE, Colour::RED],
    [Colour::WHITE, Colour::PINK, Colour::RED],
];

fn trail_after(bounces: u8) -> &'static [Colour; 3] {
    &TRAILS[usize::from(bounces).min(TRAILS.len() - 1)]
}

/// Numbered by its row in the effects sheet.
#[derive(Clone, Copy)]
enum Burst {
    Dust,
    Hit,
    Defeat,
    Pickup,
    Ring,
}

#[derive(Clone, Copy)]
enum Look {
    Burst(Burst),
    /// A square that shrinks from this side.
    Speck(Colour, i32),
    /// The same picture all its life.
    Sprite(Sprite),
    /// It goes through these colours.
    Afterimage(Sprite, &'static [Colour; 3]),
    Blast,
}

#[derive(Clone, Copy)]
struct Particle {
    look: Look,
    at: Vector,
    velocity: Vector,
    gravity: Units,
    age: Ticks,
    life: Ticks,
}

#[derive(Clone, Default)]
pub(super) struct Effects {
    particles: Vec<Particle>,
    rolls: u64,
}

impl Effects {
    pub fn advance(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.at += particle.velocity;
            particle.velocity = particle.velocity * 15 / 16 + Vector::down(particle.gravity);
            particle.age.count_up();
            particle.age < particle.life
        });
    }

    pub fn answer(&mut self, Happening { what, at }: Happening) {
        match what {
            Happened::Jumped | Happened::Landed => {
                for side in [-1, 1] {
                    self.burst(Burst::Dust, at + Vector::px(4 * side, -3), Vector::across(Units(110 * side)));
                }
            }
            Happened::Leapt => {
                self.burst(Burst::Ring, at, Vector::ZERO);
                self.scatter(at, 8, &[Colour::MIST, Colour::WHITE], 420);
            }
            Happened::Chained(before) => {
                self.burst(Burst::Ring, at, Vector::ZERO);
                let links = i32::from(before.min(5));
                self.scatter(at, 4 + 3 * links as usize, trail_after(before), 420 + 90 * links);
            }
            Happened::Warped => {
                self.burst(Burst::Ring, at, Vector::ZERO);
                self.scatter(at, 16, &[Colour::WHITE, Colour::LILAC, Colour::ICE], 520);
            }
            Happened::Feedback(feedback) => self.sparks(feedback.sparks, at),
            Happened::WallJumped | Happened::ShotEnded => self.burst(Burst::Dust, at, Vector::ZERO),
            Happened::Dashed | Happened::Bounced | Happened::Sprang | Happened::Respawned => {
                self.burst(Burst::Ring, at, Vector::ZERO)
            }
            Happened::Took(kind) => {
                self.burst(Burst::Pickup, at, Vector::ZERO);
                match kind {
                    ItemKind::Coin => self.scatter(at, 3, &[Colour::LEMON], 240),
                    ItemKind::Gem => self.scatter(at, 24, &[Colour::LIME, Colour::GREEN, Colour::WHITE], 620),
                    ItemKind::Heart => self.scatter(at, 8, &[Colour::PINK, Colour::RED], 360),
                    ItemKind::Key => self.scatter(at, 12, &[Colour::GOLD, Colour::WHITE], 420),
                }
            }
            Happened::Defeated(kind) if kind.is_boss() => {
                for _ in 0..12 {
                    let velocity = self.any_way(520);
                    self.burst(Burst::Defeat, at + velocity * 4, velocity);
                }
                self.scatter(at, 48, &[Colour::GOLD, Colour::WHITE, Colour::ORANGE], 1100);
                let key = Look::Sprite(Sprite::cell(Sheet::ITEMS, 16, 3, 0));
                self.add(key, at, Vector::px(0, -2), Units::ZERO, Ticks(70));
            }
            Happened::Defeated(kind) => {
                let body = Look::Sprite(Sprite::cell(Sheet::Sprites(kind.name()), 16, 3, 0));
                self.add(body, at, Vector::px(0, -2), Units(44), Ticks(22));
                self.burst(Burst::Defeat, at, Vector::ZERO);
                self.scatter(at, 8, &[Colour::WHITE, Colour::LEMON], 520);
            }
            Happened::BossHit | Happened::Clanged | Happened::Hurt => {
                self.burst(Burst::Hit, at, Vector::ZERO);
                self.scatter(at, 6, &[if what == Happened::Hurt { Colour::RED } else { Colour::LEMON }], 560);
            }
            Happened::Died => {
                self.burst(Burst::Defeat, at, Vector::ZERO);
                for (x, y) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
                    let colour = if x * y == 0 { Colour::WHITE } else { Colour::RED };
                    self.add(
                        Look::Speck(colour, 6),
                        at,
                        Vector::px(x, y).with_length(Units(560)),
                        Units::ZERO,
                        Ticks(28),
                    );
                }
            }
            Happened::Checkpoint => {
                self.scatter(at - Vector::px(0, 6), 12, &[Colour::RED, Colour::GOLD, Colour::WHITE], 440)
            }
            Happened::Finished => {
                self.scatter(at - Vector::px(0, 12), 48, &[Colour::GOLD, Colour::PINK, Colour::ICE, Colour::LIME], 900)
            }
            Happened::DoorOpened => self.scatter(at, 5, &[Colour::GOLD, Colour::WINE], 380),
            Happened::Crumbled => self.scatter(at, 4, &[Colour::TAN], 160),
            Happened::Broke => self.scatter(at, 6, &[Colour::MIST, Colour::LILAC], 520),
            Happened::Thudded => self.scatter(at + Vector::px(0, 8), 10, &[Colour::MIST, Colour::TAN], 620),
            Happened::Spun | Happened::Warned | Happened::Fired => {}
        }
    }

    fn sparks(&mut self, sparks: Sparks, at: Vector) {
        match sparks {
            Sparks::None | Sparks::Quake => {}
            Sparks::Glitter => self.scatter(at, 10, &[Colour::WHITE, Colour::LEMON], 420),
            Sparks::Confetti => {
                self.burst(Burst::Ring, at, Vector::ZERO);
                self.scatter(at, 56, &[Colour::GOLD, Colour::RED, Colour::WHITE, Colour::PINK, Colour::ICE], 1000);
            }
            Sparks::Hit => self.burst(Burst::Hit, at, Vector::ZERO),
            Sparks::Splash => self.scatter(at - Vector::px(0, 2), 12, &[Colour::WHITE, Colour::ICE, Colour::SKY], 480),
            Sparks::Bubbles => {
                for _ in 0..3 {
                    let drift = self.any_way(120);
                    self.add(Look::Speck(Colour::ICE, 2), at, drift, Units(-6), Ticks(24));
                }
            }
            Sparks::Blast => {
                self.add(Look::Blast, at, Vector::ZERO, Units::ZERO, Ticks(24));
                self.scatter(at, 20, &[Colour::GOLD, Colour::ORANGE, Colour::SLATE], 900);
            }
        }
    }

    /// What the hero leaves behind while running, sliding or dashing.
    pub fn trail(&mut self, hero: &Hero, pose: Pose, sprite: Sprite, time: Ticks) {
        let ahead = |pixels: i32| Vector::px(pixels * hero.player.facing.sign(), 0);
        let (centre, dust) = (hero.hitbox.centre(), Look::Speck(Colour::MIST, 2));
        let bounces = hero.flow.chain.saturating_sub(1);
        let is_fast = hero.player.dashing.is_running() || hero.velocity.x.abs() > Units::px(3) || bounces > 0;
        match pose {
            _ if is_fast && frame(time, 1, 3) == 0 => {
                let life = Ticks(12 + 3 * u32::from(bounces.min(4)));
                self.add(Look::Afterimage(sprite, trail_after(bounces)), Vector::ZERO, Vector::ZERO, Units::ZERO, life);
            }
            Pose::Run if frame(time, 1, 12) == 0 => {
                self.add(dust, centre - ahead(4) + Vector::px(0, 5), Vector::down(Units(-70)), Units::ZERO, Ticks(14))
            }
            Pose::WallSlide if frame(time, 1, 5) == 0 => {
                self.add(dust, centre + ahead(5), Vector::down(Units(-90)), Units::ZERO, Ticks(14))
            }
            _ => {}
        }
    }

    fn add(&mut self, look: Look, at: Vector, velocity: Vector, gravity: Units, life: Ticks) {
        if self.particles.len() < MOST_PARTICLES {
            self.particles.push(Particle { look, at, velocity, gravity, age: Ticks::ZERO, life });
        }
    }

    fn burst(&mut self, burst: Burst, at: Vector, velocity: Vector) {
        self.add(Look::Burst(burst), at, velocity, Units::ZERO, Ticks(16));
    }

    /// From `-most` to `most`.
    fn roll(&mut self, most: i32) -> i32 {
        self.rolls += 1;
        (stable_hash(self.rolls) % (2 * most as u64 + 1)) as i32 - most
    }

    fn any_way(&mut self, speed: i32) -> Vector {
        Vector::px(self.roll(16), self.roll(16)).with_length(Units(speed * 2 / 3 + self.roll(speed / 3)))
    }

    fn scatter(&mut self, at: Vector, count: usize, colours: &[Colour], speed: i32) {
        for &colour in colours.iter().cycle().take(count) {
            let (velocity, life) =
                (self.any_way(speed) - Vector::down(Units(speed / 3)), 20 + speed / 40 + self.roll(6));
            self.add(Look::Speck(colour, 2), at, velocity, Units(20), Ticks(life as u32));
        }
    }

    /// Afterimages go behind the hero, and the rest in front.
    pub fn add_sprites(&self, behind: bool, sprites: &mut Vec<Sprite>) {
        let chosen = self.particles.iter().filter(|particle| matches!(particle.look, Look::Afterimage(..)) == behind);
        sprites.extend(chosen.map(|&Particle { look, at, age, life, .. }| {
            let (at, part) = (Point::of(at), |whole: i32| whole * age.0 as i32 / life.0 as i32);
            match look {
                Look::Burst(burst) => Sprite::cell(Sheet::EFFECTS, 16, burst as i32, part(4)).centred_on(at),
                Look::Speck(colour, side) => {
                    Sprite::flat(Rect::around(at, side - part(side), side - part(side)), colour)
                }
                Look::Sprite(sprite) => sprite.centred_on(at),
                Look::Afterimage(sprite, colours) => {
                    Sprite { opacity: Opacity((220 - part(170)) as u8), ..sprite.in_colour(colours[part(3) as usize]) }
                }
                Look::Blast => Sprite::cell(Sheet::Sprites("blast"), 48, 0, part(6)).centred_on(at),
            }
        }));
    }
}
