//! Finds what the machine lacks before the engine would panic over it.

/// The error says what to install or do.
pub(super) fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    display()?;
    let backends = wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY);
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    if bevy::tasks::block_on(instance.enumerate_adapters(backends)).is_empty() {
        let advice = "Install your graphics card's Vulkan driver. On Debian and Ubuntu, \
                      `sudo apt install mesa-vulkan-drivers` covers most cards, and works without one too.";
        let advice = if cfg!(target_os = "linux") { advice } else { "Update your graphics driver." };
        return Err(format!("found no Vulkan, Metal or DirectX 12 driver to draw with.\n{advice}"));
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn display() -> Result<(), String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    // A connection that is open already, which only the window library can try.
    if variable("WAYLAND_SOCKET").is_some() {
        return Ok(());
    }
    let problem = match (variable("WAYLAND_DISPLAY"), variable("DISPLAY")) {
        (Some(name), x11) => {
            let Err(cause) = reach_wayland(&name) else { return Ok(()) };
            let advice = if x11.is_some() { ".\nTo use X11, unset WAYLAND_DISPLAY" } else { "" };
            format!("cannot open the Wayland display {}: {cause}{advice}", crate::base::text::plain(&name))
        }
        (None, None) => "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned(),
        (None, Some(name)) => match x11rb::connect(None) {
            Ok(_) => return Ok(()),
            Err(error) => format!("cannot open the display {}: {error}", crate::base::text::plain(&name)),
        },
    };
    Err(format!(
        "{problem}.\nStart Kado from a desktop, or under `xvfb-run`. \
         The commands check, replay, solve, render and convert need no display."
    ))
}

#[cfg(target_os = "linux")]
fn reach_wayland(name: &str) -> Result<(), String> {
    use std::io::ErrorKind::{ConnectionRefused, NotFound};

    let socket = std::path::Path::new(&std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
    if socket.is_relative() {
        return Err("XDG_RUNTIME_DIR does not say which folder it is in".to_owned());
    }
    std::os::unix::net::UnixStream::connect(socket).map(drop).map_err(|error| match error.kind() {
        NotFound | ConnectionRefused => "no compositor is running there".to_owned(),
        _ => error.to_string(),
    })
}

/// The window library panics when one of the system's libraries is missing, or the display refuses it.
pub(super) fn explaining_panics<T>(start: impl FnOnce() -> T) -> Result<T, String> {
    super::faults::catching_panics(true, start).map_err(|cause| {
        let advice = if cfg!(target_os = "linux") {
            "Check that the display is running. On Debian and Ubuntu, it also needs \
             `sudo apt install libwayland-client0 libxkbcommon-x11-0 libxcursor1 libxi6`."
        } else if cfg!(windows) {
            "Update your graphics driver, or set WGPU_BACKEND to vulkan or dx12."
        } else {
            "Update your system."
        };
        format!("cannot open a window: {cause}\n{advice}")
    })
}
