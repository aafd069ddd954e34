//! Files that the game makes for the player to take away. A desktop shows where they are, and a browser downloads them.

use std::path::{Path, PathBuf};

use crate::base::text::plain;
use crate::platform::{IS_BROWSER, files};
use crate::shell::context::Context;

/// The label of the row that calls [`hand_over`].
pub(crate) const HAND_OVER: &str = if IS_BROWSER { "bundle-download" } else { "bundle-copy-path" };

pub(crate) fn folder(cx: &Context) -> PathBuf {
    files::absolute(&cx.home).join("shared")
}

/// As much of its path as is of use to the player.
pub(crate) fn name_of(file: &Path) -> String {
    plain(&file.file_name().filter(|_| IS_BROWSER).unwrap_or(file.as_os_str()).to_string_lossy())
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn hand_over(file: &Path, cx: &mut Context) {
    if cx.copy(&file.to_string_lossy()) {
        cx.notify(cx.words.say("bundle-path-copied"));
    }
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn hand_over(file: &Path, cx: &mut Context) {
    if let Err(report) = crate::platform::user::download(file) {
        cx.warn(cx.words.tell(&report.summary()));
    }
}
