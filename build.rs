//! Rebuilds the binary when an embedded file is added, changed or removed, and dresses it for Windows.

use std::{env, io};

/// As on Linux and macOS, where the limits on nesting were set. Windows gives an eighth of it.
const STACK_BYTES: u32 = 8 << 20;
const WINDOWS_ICON: &str = "packaging/icon/kado.ico";

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        println!("cargo::rustc-link-arg-bins={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
        // The game is as good without one.
        if let Err(error) = add_windows_icon() {
            println!("cargo::warning=kado.exe gets no icon, because the resource compiler failed: {error}");
        }
    }
}

fn add_windows_icon() -> io::Result<()> {
    println!("cargo::rerun-if-changed={WINDOWS_ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(WINDOWS_ICON).set("ProductName", "Kado").set("FileDescription", "Kado").compile_for("kado")
}
