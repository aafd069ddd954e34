//! Lists a pack that is a folder.

use std::collections::BTreeMap;
use std::path::Path;

use super::{ASSET_FOLDERS, MOST_FILES, Source, Stored, name_of};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::formats::{DEEPEST, MANIFEST};
use crate::platform::files::{self, Kind};

/// As deep as `themes/cave`.
const DEEPEST_ASSET_FOLDER: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Everything,
    /// A single level may lie anywhere, and the rest of its folder is none of our business.
    Assets,
}

pub(super) fn open(root: &Path, reach: Reach) -> Result<Source, Report> {
    // The folder of a level that is named without one is the empty path.
    let real_root = files::resolved(&root.join("."));
    let top = files::list(&real_root).unwrap_or_default();
    let has_manifest = top.iter().any(|(path, kind)| path.ends_with(MANIFEST) && *kind != Kind::Folder);
    let (mut found, mut folders) = (BTreeMap::new(), vec![Path::new("").to_owned()]);
    while let Some(folder) = folders.pop() {
        let listed = match files::list(&real_root.join(&folder)) {
            Err(error) if reach == Reach::Everything => {
                return Err(Report::of(&root.join(folder), files::unreadable(&error)));
            }
            listed => listed.unwrap_or_default(),
        };
        for (path, kind) in listed {
            let inside = folder.join(path.file_name().unwrap_or_default());
            let depth = inside.iter().count();
            let holds_assets =
                depth <= DEEPEST_ASSET_FOLDER && ASSET_FOLDERS.iter().any(|name| inside.starts_with(name));
            if has_manifest && kind == Kind::Link && !files::resolved(&path).starts_with(&real_root) {
                found.insert(name_of(&inside), Stored::Outside);
            } else if files::is_file(&path) {
                found.insert(name_of(&inside), Stored::File(root.join(inside)));
            } else if has_manifest && depth > DEEPEST {
                return Err(Report::of(root, Finding::error(phrase!("fault-pack-deep", most = DEEPEST))));
            // Other links to folders could loop.
            } else if (holds_assets && files::is_folder(&path)) || (kind == Kind::Folder && reach == Reach::Everything)
            {
                folders.push(inside);
            }
            if has_manifest && found.len() + folders.len() > MOST_FILES {
                return Err(Report::of(root, Finding::error(phrase!("fault-pack-files", most = MOST_FILES))));
            }
        }
    }
    Ok(Source { is_plain_folder: !has_manifest, ..Source::new(root, found) })
}
