//! Plays the ticks that are due in each frame, and waits for the next one after it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::{Game, Step};
use crate::engine::pacing::Pacer;

pub(super) struct Timing {
    pacer: Pacer,
    frame_start: Instant,
    /// How long the last frame took, drawing included, but not its wait for this one.
    pub work: Duration,
    /// Something may look different, so this frame is drawn afresh.
    pub has_ticked: bool,
}

/// Shared by the main world and the render world.
#[derive(Resource, Clone)]
pub(super) struct Clock(Arc<Mutex<Timing>>);

impl Clock {
    pub fn timing(&self) -> MutexGuard<'_, Timing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn plugin(app: &mut App) {
    let timing =
        Timing { pacer: Pacer::default(), frame_start: Instant::now(), work: Duration::ZERO, has_ticked: false };
    let clock = Clock(Arc::new(Mutex::new(timing)));
    app.insert_resource(clock.clone()).add_systems(Update, tick.in_set(Step::Tick));
    // After the frame is shown, and so before the window gathers the next one's input.
    app.sub_app_mut(RenderApp)
        .insert_resource(clock)
        .add_systems(Render, wait_for_next_tick.after(RenderSystems::PostCleanup));
}

fn tick(game: NonSend<Game>, clock: Res<Clock>, mut exit: MessageWriter<AppExit>) {
    let (now, mut shell, mut timing) = (Instant::now(), game.0.borrow_mut(), clock.timing());
    let elapsed = now - std::mem::replace(&mut timing.frame_start, now);
    let ticks = timing.pacer.ticks(elapsed);
    (0..ticks).for_each(|_| shell.tick());
    timing.has_ticked = ticks > 0;
    if shell.is_over() {
        exit.write(AppExit::Success);
    }
}

/// A frame without a tick would look the same as the last, so there is no use in drawing one.
fn wait_for_next_tick(clock: Res<Clock>) {
    let mut timing = clock.timing();
    timing.work = timing.frame_start.elapsed();
    std::thread::sleep(timing.pacer.until_next().saturating_sub(timing.work));
}
