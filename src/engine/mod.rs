//! Connects the shell to Bevy: events in, and a picture and sound out.

#[cfg(not(target_arch = "wasm32"))]
mod audio;
#[cfg(target_arch = "wasm32")]
mod browser;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod closing;
mod enlarge;
mod events;
mod faults;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
mod keyboard;
mod launch;
mod layout;
pub(crate) mod pacing;
#[cfg(not(target_arch = "wasm32"))]
mod preflight;
mod screen;
mod sprites;
#[cfg(not(target_arch = "wasm32"))]
mod status;
mod textures;
mod tilemap;

use std::cell::RefCell;
use std::rc::Rc;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::{ExitCondition, WindowResolution};
use bevy::winit::WinitSettings;

#[cfg(test)]
pub(crate) use launch::shell_for;
pub(crate) use launch::{Launch, Stopped, open};

use crate::platform::IS_BROWSER;
use crate::shell::Shell;
#[cfg(target_arch = "wasm32")]
use browser::run;
use clock::Clock;

/// The shell outlives the app, so that its screens can finish their work however the app ends.
struct Game(Rc<RefCell<Shell>>);

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Listen,
    Tick,
    Show,
}

/// Opens the window, and returns when it closes.
#[cfg(not(target_arch = "wasm32"))]
fn run(shell: Shell) -> Result<(), String> {
    closing::catch_signals();
    preflight::check()?;
    let shell = Rc::new(RefCell::new(shell));
    closing::run(preflight::explaining_panics(|| app(&shell))?)
}

fn app(shell: &Rc<RefCell<Shell>>) -> App {
    let window = Window {
        title: "Kado".to_owned(),
        name: Some("kado".to_owned()),
        resolution: WindowResolution::new(960, 540),
        mode: screen::mode(shell.borrow().cx.settings().full_screen),
        // The canvas of the editor and the lab.
        resize_constraints: WindowResizeConstraints { min_width: 480.0, min_height: 270.0, ..default() },
        // The shortest queue of frames, for the least lag.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        // In a browser. The page decides which keys the browser keeps.
        canvas: Some("#game".to_owned()),
        prevent_default_event_handling: false,
        ..default()
    };
    let windows = WindowPlugin {
        primary_window: Some(window),
        exit_condition: ExitCondition::OnAllClosed,
        close_when_requested: false,
        ..default()
    };
    let mut plugins = DefaultPlugins.set(windows).set(ImagePlugin::default_nearest());
    // The engine's own log means nothing to a player, who sees no browser's console.
    if std::env::var_os("RUST_LOG").is_none() && !IS_BROWSER {
        plugins = plugins.disable::<LogPlugin>();
    }
    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(WinitSettings::continuous())
        .insert_non_send(Game(Rc::clone(shell)))
        .configure_sets(Update, (Step::Listen, Step::Tick, Step::Show).chain())
        .add_plugins((
            clock::plugin,
            enlarge::plugin,
            events::plugin,
            faults::plugin,
            screen::plugin,
            sprites::plugin,
            tilemap::plugin,
        ));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins((audio::plugin, icon::plugin, status::plugin));
    app
}
