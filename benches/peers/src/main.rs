//! Moves the same crowd with Kado, rapier2d and avian2d in one process, and checks that each collides.

mod avian;
#[path = "../../common/crowd.rs"]
mod crowd;
mod rapier;
mod scene;
#[allow(dead_code)]
#[path = "../../common/timing.rs"]
mod timing;

use std::process::ExitCode;
use std::time::Duration;

use crowd::Crowd;
use kado::collision::{Aabb, Footing, Units, Vector};
use scene::{Ground, Scene};

/// On plain tiles.
const TARGET_RATIO: f64 = 50.0;
/// A peer may sink this far into a wall before it counts as inside.
const TOLERANCE: Units = Units(64);

/// How a peer holds the map.
#[derive(Clone, Copy, Debug)]
enum Walls {
    /// A collider for each rectangle of merged tiles.
    Merged,
    /// The same rectangles in one collider.
    Compound,
    Voxels,
}

/// Plays all of a crowd's ticks from the start, and leaves each body's centre in pixels.
type Mover<'a> = Box<dyn FnMut(&mut [[f32; 2]]) -> Duration + 'a>;

fn pixels(vector: Vector) -> [f32; 2] {
    [vector.x.as_pixels() as f32, vector.y.as_pixels() as f32]
}

fn kado(scene: &Scene) -> Mover<'_> {
    let crowd = &scene.crowd;
    Box::new(move |centres| {
        let mut bodies = crowd.bodies.clone();
        let time = timing::time(|| {
            for velocities in crowd.ticks() {
                // Hidden from the optimiser: in the game, neither the moving walls nor the footing is a constant.
                let (terrain, footing) = std::hint::black_box((scene.terrain(), Footing::Free));
                for (body, &velocity) in bodies.iter_mut().zip(velocities) {
                    *body = std::hint::black_box(terrain.slide(*body, velocity, footing)).hitbox;
                }
            }
        });
        centres.iter_mut().zip(bodies).for_each(|(centre, body)| *centre = pixels(body.centre()));
        time
    })
}

/// How many bodies end inside a wall, and how far they got on average, in pixels.
fn outcome(scene: &Scene, centres: &[[f32; 2]]) -> (usize, f64) {
    let ends =
        centres.iter().map(|centre| centre.map(|part| Units((part * 256.0) as i32))).map(|[x, y]| Vector::new(x, y));
    let is_inside = |&end: &Vector| {
        let body = Aabb::new(end, Vector::ZERO).grown(Vector::px(6, 6) - Vector::new(TOLERANCE, TOLERANCE));
        !scene.terrain().is_free(body)
    };
    let travel: f64 = ends
        .clone()
        .zip(&scene.crowd.bodies)
        .map(|(end, start)| ((end - start.centre()).length_squared() as f64).sqrt() / 256.0)
        .sum();
    (ends.filter(is_inside).count(), travel / centres.len() as f64)
}

fn race(ground: Ground, speed: i32) -> bool {
    let scene = Scene::new(ground, Units::px(speed));
    let crowd = &scene.crowd;
    let mut rivals = vec![("kado".to_owned(), kado(&scene))];
    for walls in [Walls::Merged, Walls::Compound, Walls::Voxels] {
        rivals.push((format!("rapier2d, {walls:?}"), rapier::mover(&scene, walls)));
        rivals.push((format!("avian2d, {walls:?}"), avian::mover(&scene, walls)));
    }
    let mut ends = vec![vec![[0.0; 2]; crowd.bodies.len()]; rivals.len()];
    let times = timing::in_turns(5, rivals.len(), |rival| rivals[rival].1(&mut ends[rival]));

    println!("\n{ground:?}");
    println!("Up to {speed} px a tick{:>20}{:>10}{:>12}{:>12}", "ns a move", "× kado", "in a wall", "px from start");
    let ghosts = crowd
        .ticks()
        .fold(crowd.bodies.clone(), |bodies, by| bodies.iter().zip(by).map(|(body, &by)| body.moved(by)).collect());
    let (inside, travel) = outcome(&scene, &ghosts.iter().map(|body| pixels(body.centre())).collect::<Vec<_>>());
    println!("{:<47}{inside:>12}{travel:>12.1}", "with no collision");
    let mut best = f64::INFINITY;
    for (index, (name, _)) in rivals.iter().enumerate() {
        let (each, ratio) = (
            times[index].as_nanos() as f64 / (Crowd::TICKS * crowd.bodies.len()) as f64,
            times[index].div_duration_f64(times[0]),
        );
        let (inside, travel) = outcome(&scene, &ends[index]);
        println!("{name:<25}{each:>12.1}{ratio:>10.1}{inside:>12}{travel:>12.1}");
        assert!(index > 0 || inside == 0, "Kado left a body inside a wall");
        best = if index > 0 { best.min(ratio) } else { best };
    }
    let target = if ground == Ground::Tiles { format!(" (at least {TARGET_RATIO})") } else { String::new() };
    println!("Kado is {best:.0} times as fast as the fastest peer{target}");
    ground != Ground::Tiles || best >= TARGET_RATIO
}

fn main() -> ExitCode {
    let grounds = [Ground::Tiles, Ground::Slopes, Ground::MovingWalls];
    let misses = grounds.into_iter().filter(|&ground| !(race(ground, 2) & race(ground, 8))).count();
    if misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
