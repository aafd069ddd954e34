//! Moves the same crowd with Kado, rapier2d and avian2d in one process, and checks that each collides.

mod avian;
#[path = "../../common/crowd.rs"]
mod crowd;
mod rapier;
#[allow(dead_code)]
#[path = "../../common/timing.rs"]
mod timing;

use std::process::ExitCode;
use std::time::Duration;

use crowd::Crowd;
use kado::collision::{Aabb, Cell, Footing, Terrain, TileKind, Units, Vector};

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

fn solid_cells(crowd: &Crowd) -> impl Iterator<Item = Cell> {
    crowd.tiles.bounds().cells().filter(|&cell| crowd.tiles.get(cell) != TileKind::Empty)
}

/// Runs of solid tiles in a row, joined with an equal run in the row above.
fn merged_walls(crowd: &Crowd) -> Vec<Aabb> {
    let cells: Vec<_> = solid_cells(crowd).collect();
    let mut walls: Vec<Aabb> = Vec::new();
    for run in cells.chunk_by(|a, b| a.offset(1, 0) == *b) {
        let run = Aabb::of_cell(run[0]).union(Aabb::of_cell(run[run.len() - 1]));
        match walls
            .iter_mut()
            .find(|wall| (wall.left(), wall.right(), wall.bottom()) == (run.left(), run.right(), run.top()))
        {
            Some(wall) => *wall = wall.union(run),
            None => walls.push(run),
        }
    }
    walls
}

fn kado(crowd: &Crowd) -> Mover<'_> {
    Box::new(|centres| {
        let mut bodies = crowd.bodies.clone();
        let time = timing::time(|| {
            for velocities in crowd.ticks() {
                // Hidden from the optimiser: in the game, neither the moving walls nor the footing is a constant.
                let (terrain, footing) = std::hint::black_box((Terrain::new(&crowd.tiles, &[]), Footing::Free));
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
fn outcome(crowd: &Crowd, centres: &[[f32; 2]]) -> (usize, f64) {
    let ends =
        centres.iter().map(|centre| centre.map(|part| Units((part * 256.0) as i32))).map(|[x, y]| Vector::new(x, y));
    let is_inside = |&end: &Vector| {
        let body = Aabb::new(end, Vector::ZERO).grown(Vector::px(6, 6) - Vector::new(TOLERANCE, TOLERANCE));
        body.cells().any(|cell| crowd.tiles.get(cell) != TileKind::Empty)
    };
    let travel: f64 = ends
        .clone()
        .zip(&crowd.bodies)
        .map(|(end, start)| ((end - start.centre()).length_squared() as f64).sqrt() / 256.0)
        .sum();
    (ends.filter(is_inside).count(), travel / centres.len() as f64)
}

fn race(speed: i32) -> bool {
    let crowd = Crowd::new(256, 1000, Units::px(speed));
    let mut rivals = vec![("kado".to_owned(), kado(&crowd))];
    for walls in [Walls::Merged, Walls::Compound, Walls::Voxels] {
        rivals.push((format!("rapier2d, {walls:?}"), rapier::mover(&crowd, walls)));
        rivals.push((format!("avian2d, {walls:?}"), avian::mover(&crowd, walls)));
    }
    let mut ends = vec![vec![[0.0; 2]; crowd.bodies.len()]; rivals.len()];
    let times = timing::in_turns(5, rivals.len(), |rival| rivals[rival].1(&mut ends[rival]));

    println!("\nUp to {speed} px a tick{:>20}{:>10}{:>12}{:>12}", "ns a move", "× kado", "in a wall", "px from start");
    let ghosts = crowd
        .ticks()
        .fold(crowd.bodies.clone(), |bodies, by| bodies.iter().zip(by).map(|(body, &by)| body.moved(by)).collect());
    let (inside, travel) = outcome(&crowd, &ghosts.iter().map(|body| pixels(body.centre())).collect::<Vec<_>>());
    println!("{:<47}{inside:>12}{travel:>12.1}", "with no collision");
    let mut best = f64::INFINITY;
    for (index, (name, _)) in rivals.iter().enumerate() {
        let (each, ratio) = (
            times[index].as_nanos() as f64 / (Crowd::TICKS * crowd.bodies.len()) as f64,
            times[index].div_duration_f64(times[0]),
        );
        let (inside, travel) = outcome(&crowd, &ends[index]);
        println!("{name:<25}{each:>12.1}{ratio:>10.1}{inside:>12}{travel:>12.1}");
        assert!(index > 0 || inside == 0, "Kado left a body inside a wall");
        best = if index > 0 { best.min(ratio) } else { best };
    }
    println!("Kado is {best:.0} times as fast as the fastest peer (at least {TARGET_RATIO})");
    best >= TARGET_RATIO
}

fn main() -> ExitCode {
    if race(2) & race(8) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
