//! Connects the shell to Bevy: events in, and a picture and sound out.

mod audio;
mod events;
mod layout;
mod preflight;
mod screen;
mod sprites;
mod status;
mod textures;
mod tilemap;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::{ExitCondition, WindowResolution};
use bevy::winit::WinitSettings;

use super::pacing::Pacer;
use super::shell::Shell;

/// The shell outlives the app, so that its screens can finish their work however the app ends.
struct Game(Rc<RefCell<Shell>>);

#[derive(Resource)]
struct Clock {
    pacer: Pacer,
    frame_start: Instant,
    /// How long the last frame took, not counting its wait for this one.
    work: Duration,
    /// Something may look different, so this frame is drawn afresh.
    has_ticked: bool,
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Listen,
    Tick,
    Show,
}

/// Opens the window, and returns when it closes.
pub(super) fn run(shell: Shell) -> Result<(), String> {
    preflight::check()?;
    let shell = Rc::new(RefCell::new(shell));
    preflight::explaining_panics(|| app(&shell))?.run();
    let mut shell = shell.borrow_mut();
    shell.close();
    shell.cx.failure.take().map_or(Ok(()), Err)
}

fn app(shell: &Rc<RefCell<Shell>>) -> App {
    let window = Window {
        title: "Kado".to_owned(),
        name: Some("kado".to_owned()),
        resolution: WindowResolution::new(960, 540),
        mode: screen::mode(shell.borrow().cx.settings().full_screen),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 180.0, ..default() },
        // The shortest queue of frames, for the least lag.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    };
    let windows = WindowPlugin {
        primary_window: Some(window),
        exit_condition: ExitCondition::OnAllClosed,
        close_when_requested: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(windows)
            .set(ImagePlugin::default_nearest())
            .set(LogPlugin { level: Level::ERROR, ..default() }),
    )
    .insert_resource(WinitSettings::continuous())
    .insert_non_send(Game(Rc::clone(shell)))
    .insert_resource(Clock {
        pacer: Pacer::default(),
        frame_start: Instant::now(),
        work: Duration::ZERO,
        has_ticked: false,
    })
    .configure_sets(Update, (Step::Listen, Step::Tick, Step::Show).chain())
    .add_systems(Update, tick.in_set(Step::Tick))
    .add_plugins((audio::plugin, events::plugin, screen::plugin, status::plugin, tilemap::plugin));
    let wait = |world: &mut World| wait_for_next_tick(&mut world.resource_mut());
    // After the render app has shown the frame, and so before the window gathers the next one's input.
    app.insert_sub_app(Rest, {
        let mut rest = SubApp::new();
        rest.set_extract(move |world, _| wait(world));
        rest
    });
    app
}

#[derive(bevy::app::AppLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Rest;

fn tick(game: NonSend<Game>, mut clock: ResMut<Clock>, mut exit: MessageWriter<AppExit>) {
    let (now, mut shell) = (Instant::now(), game.0.borrow_mut());
    let elapsed = now - std::mem::replace(&mut clock.frame_start, now);
    let ticks = clock.pacer.ticks(elapsed);
    (0..ticks).for_each(|_| shell.tick());
    clock.has_ticked = ticks > 0;
    if shell.is_over() {
        exit.write(AppExit::Success);
    }
}

/// A frame without a tick would look the same as the last, so there is no use in drawing one.
fn wait_for_next_tick(clock: &mut Clock) {
    clock.work = clock.frame_start.elapsed();
    std::thread::sleep(clock.pacer.until_next().saturating_sub(clock.work));
}
