//! How the other sets of screens open the editor. What cannot be opened leads to the player's own levels.

use std::path::{Path, PathBuf};

use super::Editor;
use super::pack_view::PackView;
use super::storage::Recovery;
use crate::base::finding::Report;
use crate::formats::MANIFEST;
use crate::level::Draft;
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::screen::Screen;

pub(super) fn own_folder(cx: &Context) -> PathBuf {
    cx.home.join("packs").join("my-levels")
}

/// A new level that was never saved gets the same name again, and so its unsaved work.
pub(super) fn unused_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| folder.join(format!("level-{number}.level"))).filter(|file| !files::exists(file))
}

pub(crate) fn own_levels(cx: &mut Context) -> Box<dyn Screen> {
    on_pack(&own_folder(cx), cx)
}

fn on_pack(folder: &Path, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(PackView::open(folder, cx))
}

/// A level's file, or a pack's folder or manifest.
pub(crate) fn open(path: &Path, cx: &mut Context) -> Result<Box<dyn Screen>, Report> {
    let whole = files::absolute(path);
    let path = whole.parent().filter(|_| path.ends_with(MANIFEST) && files::is_file(path)).unwrap_or(path);
    Ok(if files::is_folder(path) { on_pack(path, cx) } else { Box::new(Editor::open(path, cx)?) })
}

pub(crate) fn on_path(path: &Path, cx: &mut Context) -> Box<dyn Screen> {
    or_own_levels(open(path, cx), cx)
}

/// As unsaved work, under a name that neither a file nor other unsaved work has.
pub(crate) fn on_draft(draft: Draft, cx: &mut Context) -> Box<dyn Screen> {
    let file = unused_files(&own_folder(cx)).find(|file| !Recovery::waits_for(&cx.home, file)).unwrap_or_default();
    let opened = Editor::open(&file, cx).map(|mut editor| {
        editor.reshape(|document| document.replace(draft));
        editor.go_to(editor.document.start());
        Box::new(editor) as Box<dyn Screen>
    });
    or_own_levels(opened, cx)
}

pub(crate) fn or_own_levels(opened: Result<Box<dyn Screen>, Report>, cx: &mut Context) -> Box<dyn Screen> {
    match opened {
        Ok(screen) => screen,
        Err(report) => {
            cx.warn(cx.words.tell(&report.summary()));
            own_levels(cx)
        }
    }
}
