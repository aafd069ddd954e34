//! How the other sets of screens open the editor. What cannot be opened leads to the player's own levels.

use std::path::{Path, PathBuf};

use super::Editor;
use super::level_picker::LevelPicker;
use super::storage::Recovery;
use crate::base::finding::Report;
use crate::level::Draft;
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::screen::Screen;

pub(super) fn own_folder(cx: &Context) -> PathBuf {
    cx.home.join("packs").join("my-levels")
}

pub(crate) fn own_levels(cx: &mut Context) -> Box<dyn Screen> {
    on_pack(&own_folder(cx), cx)
}

fn on_pack(folder: &Path, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(LevelPicker::new(folder.to_owned(), cx))
}

pub(crate) fn on_path(path: &Path, cx: &mut Context) -> Box<dyn Screen> {
    if files::is_folder(path) { on_pack(path, cx) } else { or_own_levels(Editor::open(path, cx), cx) }
}

/// As unsaved work, under a name that neither a file nor other unsaved work has.
pub(crate) fn on_draft(draft: Draft, cx: &mut Context) -> Box<dyn Screen> {
    let mut names = (1..).map(|number| own_folder(cx).join(format!("level-{number}.level")));
    let file = names.find(|file| !files::exists(file) && !Recovery::waits_for(&cx.home, file)).unwrap_or_default();
    let opened = Editor::open(&file, cx).map(|mut editor| {
        editor.reshape(|document| document.replace(draft));
        editor.go_to(editor.document.start());
        editor
    });
    or_own_levels(opened, cx)
}

fn or_own_levels(opened: Result<Editor, Report>, cx: &mut Context) -> Box<dyn Screen> {
    match opened {
        Ok(editor) => Box::new(editor),
        Err(report) => {
            cx.warn(cx.words.tell(&report.summary()));
            own_levels(cx)
        }
    }
}
