//! The icon in the title bar and the task bar. Wayland takes it from the desktop entry, and macOS from the app.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use image::imageops::{FilterType, resize};
use winit::window::Icon;

use crate::base::embedded::asset;

/// The system blurs what it enlarges, but shrinks this to 16, 32 or 48 pixels cleanly.
const SIZE: u32 = 96;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon())));
}

fn icon() -> Option<Icon> {
    let drawn = image::load_from_memory(asset("icon.png")).ok()?.into_rgba8();
    Icon::from_rgba(resize(&drawn, SIZE, SIZE, FilterType::Nearest).into_raw(), SIZE, SIZE).ok()
}
