//! Plays the ticks that are due in each frame, and waits for the next one after it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{Monitor, OnMonitor};
use web_time::Instant;

use super::pacing::{Pacer, Rate};
use super::{Game, Step};

pub(super) struct Timing {
    pacer: Pacer,
    frame_start: Instant,
    /// How long the last frame took, drawing included, but not its wait for this one.
    pub work: Duration,
    pub has_ticked: bool,
}

/// Shared by the main world and the render world.
#[derive(Resource, Clone)]
pub(super) struct Clock(Arc<Mutex<Timing>>);

impl Clock {
    pub fn timing(&self) -> MutexGuard<'_, Timing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_rate(&self, rate: Rate) {
        let pacer = &mut self.timing().pacer;
        if pacer.rate() != rate {
            *pacer = Pacer::new(rate);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let pacer = Pacer::new(rate(None));
    let timing = Timing { pacer, frame_start: Instant::now(), work: Duration::ZERO, has_ticked: false };
    let clock = Clock(Arc::new(Mutex::new(timing)));
    app.insert_resource(clock.clone()).add_observer(follow_monitor).add_systems(Update, tick.in_set(Step::Tick));
    // After the frame is shown, and so before the window gathers the next one's input.
    app.sub_app_mut(RenderApp)
        .insert_resource(clock)
        .add_systems(Render, wait_for_next_refresh.after(RenderSystems::PostCleanup));
}

/// `KADO_REFRESH`, in hertz, overrules a system that reports the wrong rate or none.
fn rate(monitor: Option<&Monitor>) -> Rate {
    let wanted = std::env::var("KADO_REFRESH").ok().and_then(|hertz| hertz.parse::<f64>().ok());
    Rate::reported(wanted.map(|hertz| (hertz * 1000.0) as u32).or(monitor.and_then(|it| it.refresh_rate_millihertz)))
}

fn follow_monitor(
    link: On<Insert, OnMonitor>,
    (windows, monitors): (Query<&OnMonitor>, Query<&Monitor>),
    clock: Res<Clock>,
    mut commands: Commands,
) {
    clock.set_rate(rate(windows.get(link.entity).ok().and_then(|on| monitors.get(on.0).ok())));
    // A linked window would be despawned with its monitor when that is unplugged. Bevy links it again
    // whenever the window changes.
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

fn tick(game: NonSend<Game>, clock: Res<Clock>) {
    let (now, mut shell, mut timing) = (Instant::now(), game.0.borrow_mut(), clock.timing());
    let elapsed = now - std::mem::replace(&mut timing.frame_start, now);
    let ticks = timing.pacer.ticks(elapsed);
    shell.cx.lag = timing.pacer.lag();
    (0..ticks).for_each(|_| shell.tick());
    timing.has_ticked = ticks > 0;
}

/// A screen that has a beat has waited already. Without one, frames would come as fast as they can be drawn.
#[cfg(not(target_arch = "wasm32"))]
fn wait_for_next_refresh(clock: Res<Clock>) {
    let mut timing = clock.timing();
    timing.work = timing.frame_start.elapsed();
    std::thread::sleep(timing.pacer.until_next().saturating_sub(timing.work));
}

/// A browser does the waiting, and has no other thread, so this is the time for long work.
#[cfg(target_arch = "wasm32")]
fn wait_for_next_refresh(clock: Res<Clock>, mut has_skipped: Local<bool>) {
    /// A frame that has taken this long gives none, unless the one before gave none.
    const LONG: Duration = Duration::from_millis(16);
    /// The browser needs some of each frame, and the work gets some even of one that is late.
    const RESERVED: Duration = Duration::from_millis(3);
    let timing = clock.timing();
    *has_skipped = !*has_skipped && timing.frame_start.elapsed() > LONG;
    if *has_skipped {
        return;
    }
    let spare = timing.pacer.until_next().saturating_sub(timing.frame_start.elapsed() + RESERVED);
    crate::platform::tasks::run_for(spare.max(RESERVED));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_follows_the_monitor_and_the_window_outlives_it() {
        let pacer = Pacer::default();
        let timing = Timing { pacer, frame_start: Instant::now(), work: Duration::ZERO, has_ticked: false };
        let (clock, mut app) = (Clock(Arc::new(Mutex::new(timing))), App::new());
        let world = app.insert_resource(clock.clone()).add_observer(follow_monitor).world_mut();
        let window = world.spawn(Window::default()).id();
        for millihertz in [Some(144_000), Some(75_000), None] {
            let monitor = Monitor {
                name: None,
                physical_height: 1080,
                physical_width: 1920,
                physical_position: IVec2::ZERO,
                refresh_rate_millihertz: millihertz,
                scale_factor: 1.0,
                video_modes: Vec::new(),
            };
            let monitor = world.spawn(monitor).id();
            world.entity_mut(window).insert(OnMonitor(monitor));
            world.flush();
            assert_eq!(clock.timing().pacer.rate(), Rate::reported(millihertz));
            world.despawn(monitor);
            assert!(world.get_entity(window).is_ok());
        }
    }
}
