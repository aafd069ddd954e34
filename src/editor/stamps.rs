//! Pieces to put down again and again: those that are built in, and the maker's own. Each is a small level file.

use std::path::{Path, PathBuf};

use super::document::{Clip, Document};
use crate::base::embedded::assets_in;
use crate::base::file_name::stem_for;
use crate::formats::{Format, in_playing_order};
use crate::level::Draft;
use crate::platform::{files, folders};
use crate::shell::context::Context;
use crate::shell::title::title;
use crate::store::{StoredFile, Trouble};

pub(super) struct Stamp {
    pub name: String,
    pub clip: Clip,
    /// Nothing, if it is built in.
    pub file: Option<PathBuf>,
}

fn folder(cx: &Context) -> PathBuf {
    cx.home.join("stamps")
}

impl Stamp {
    fn of(draft: Draft, path: &Path, cx: &Context) -> Self {
        let header = Document::new(draft.clone()).header();
        let name = title(Some(&header), path, cx.words.language, &Default::default());
        Self { name, clip: Clip::of(draft), file: None }
    }

    /// The maker's own come first. One that cannot be read is warned of.
    pub fn all(cx: &mut Context) -> Vec<Self> {
        let mut stamps = Vec::new();
        let listed = files::list(&folder(cx)).unwrap_or_default().into_iter().map(|(path, _)| path);
        for path in in_playing_order(listed.filter(|path| Format::of(path) == Some(Format::Text)).collect()) {
            match files::read_ordinary(&path).and_then(|bytes| Draft::from_bytes(&path, &bytes)) {
                Ok(draft) if draft.grid.size().cells().next().is_none() => {}
                Ok(draft) => stamps.push(Self { file: Some(path.clone()), ..Self::of(draft, &path, cx) }),
                Err(report) => cx.warn(cx.words.tell(&report.summary())),
            }
        }
        stamps.extend(
            assets_in("stamps").filter_map(|file| {
                Some(Self::of(Draft::from_bytes(file.path(), file.contents()).ok()?, file.path(), cx))
            }),
        );
        stamps
    }

    /// It never takes the place of another.
    pub fn keep(clip: &Clip, name: &str, cx: &Context) -> Result<(), Trouble> {
        let (mut draft, folder) = (clip.to_draft(), folder(cx));
        draft.set_entry("name", name);
        let stem = folders::free_stem(&folder, &stem_for(name, "stamp"), "level");
        StoredFile::write(&folder.join(format!("{stem}.level")), draft.to_text().as_bytes())
    }
}
