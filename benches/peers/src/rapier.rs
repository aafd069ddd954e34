//! rapier2d's `KinematicCharacterController`, with no stair steps, ground snap or slope limits.

use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::*;

use crate::scene::Scene;
use crate::{Mover, Walls, pixels, timing};

pub fn mover(scene: &Scene, walls: Walls) -> Mover<'_> {
    let crowd = &scene.crowd;
    let rectangles = scene.merged_walls().into_iter().map(|wall| {
        let [width, height] = pixels(wall.size / 2);
        (Pose::from_translation(pixels(wall.centre()).into()), SharedShape::cuboid(width, height))
    });
    let voxels: Vec<_> = scene.solid_cells().map(|cell| IVector::new(cell.column, cell.row)).collect();
    let mut colliders: Vec<_> = match walls {
        Walls::Merged => rectangles.map(|(pose, shape)| ColliderBuilder::new(shape).position(pose)).collect(),
        Walls::Compound => vec![ColliderBuilder::compound(rectangles.collect())],
        Walls::Voxels => vec![ColliderBuilder::voxels(Vector::splat(8.0), &voxels)],
    };
    colliders.extend(scene.triangles().map(|[a, b, c]| ColliderBuilder::triangle(a.into(), b.into(), c.into())));
    colliders.extend(scene.boxes.iter().map(|wall| {
        let [width, height] = pixels(wall.size / 2);
        ColliderBuilder::cuboid(width, height).position(Pose::from_translation(pixels(wall.centre()).into()))
    }));
    let mut world = PhysicsWorld::new();
    colliders.into_iter().for_each(|collider| _ = world.insert_collider(collider, None));
    // It builds and refines its tree of bounds while stepping.
    (0..60).for_each(|_| world.step());
    let controller = KinematicCharacterController {
        offset: CharacterLength::Absolute(0.05),
        snap_to_ground: None,
        max_slope_climb_angle: std::f32::consts::PI,
        min_slope_slide_angle: 0.0,
        ..KinematicCharacterController::default()
    };
    Box::new(move |centres| {
        centres.iter_mut().zip(&crowd.bodies).for_each(|(centre, body)| *centre = pixels(body.centre()));
        let (queries, shape) = (world.query_pipeline(), Cuboid::new(Vector::splat(6.0)));
        timing::time(|| {
            for velocities in crowd.ticks() {
                for (centre, &velocity) in centres.iter_mut().zip(velocities) {
                    let pose = Pose::from_translation((*centre).into());
                    let moved = controller.move_shape(1.0, &queries, &shape, &pose, pixels(velocity).into(), |_| {});
                    *centre = (pose.translation + moved.translation).into();
                }
            }
        })
    })
}
