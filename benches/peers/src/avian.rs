//! avian2d's `MoveAndSlide`, with depenetration off.

use std::time::Duration;

use avian2d::prelude::*;
use bevy::ecs::system::SystemState;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use crate::scene::Scene;
use crate::{Mover, Walls, pixels, timing};

pub fn mover(scene: &Scene, walls: Walls) -> Mover<'_> {
    let crowd = &scene.crowd;
    let rectangles = scene.merged_walls().into_iter().map(|wall| {
        let [width, height] = pixels(wall.size);
        (Vec2::from(pixels(wall.centre())), 0.0, Collider::rectangle(width, height))
    });
    let voxels: Vec<_> = scene.solid_cells().map(|cell| IVec2::new(cell.column, cell.row)).collect();
    let mut colliders: Vec<_> = match walls {
        Walls::Merged => rectangles.map(|(centre, _, collider)| (centre, collider)).collect(),
        Walls::Compound => vec![(
            Vec2::ZERO,
            Collider::compound(rectangles.map(|(at, _, shape)| (at, Rotation::IDENTITY, shape)).collect()),
        )],
        Walls::Voxels => vec![(Vec2::ZERO, Collider::voxels(Vec2::splat(8.0), &voxels))],
    };
    colliders.extend(scene.triangles().map(|[a, b, c]| (Vec2::ZERO, Collider::triangle(a.into(), b.into(), c.into()))));
    colliders.extend(scene.boxes.iter().map(|wall| {
        let [width, height] = pixels(wall.size);
        (Vec2::from(pixels(wall.centre())), Collider::rectangle(width, height))
    }));
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default()));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20))).finish();
    for (centre, collider) in colliders {
        app.world_mut().spawn((RigidBody::Static, collider, Transform::from_translation(centre.extend(0.0))));
    }
    // It builds and refines its tree of bounds while stepping.
    (0..60).for_each(|_| app.update());
    let mut state = SystemState::<MoveAndSlide>::new(app.world_mut());
    let config = MoveAndSlideConfig { depenetration_iterations: 0, skin_width: 0.05, ..default() };
    Box::new(move |centres| {
        centres.iter_mut().zip(&crowd.bodies).for_each(|(centre, body)| *centre = pixels(body.centre()));
        let (mover, shape, filter) =
            (state.get(app.world()).unwrap(), Collider::rectangle(12.0, 12.0), SpatialQueryFilter::default());
        let (tick, accept) = (Duration::from_secs(1), |_: MoveAndSlideHitData| MoveAndSlideHitResponse::Accept);
        timing::time(|| {
            for velocities in crowd.ticks() {
                for (centre, &velocity) in centres.iter_mut().zip(velocities) {
                    let moved = mover.move_and_slide(
                        &shape,
                        (*centre).into(),
                        0.0,
                        pixels(velocity).into(),
                        tick,
                        &config,
                        &filter,
                        accept,
                    );
                    *centre = moved.position.into();
                }
            }
        })
    })
}
