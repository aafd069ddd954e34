//! What a level's file needs from around it: the files that it names, and its pack's themes and tunes.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::base::finding::Report;
use crate::base::name::Name;
use crate::base::phrase::{Phrase, phrase};
use crate::level::Offer;
use crate::platform::files;

pub(crate) const MANIFEST: &str = "pack.toml";
/// How many folders may lie between a pack and one of its files.
pub(crate) const DEEPEST: usize = 16;

pub(crate) trait Surroundings {
    /// A file that the level names, such as a tileset. The path starts as the level's own does.
    fn read(&self, path: &Path) -> Result<Vec<u8>, Report>;

    /// Whether there is something of that name, even if it cannot be read.
    fn has(&self, path: &Path) -> bool {
        self.read(path).is_ok()
    }

    /// A file by its path from a map's folder. Nothing, if there is no such file.
    fn linked(&self, folder: &Path, file: &str) -> Result<Option<Vec<u8>>, Phrase> {
        // On Windows such a path is on another machine, which may never answer.
        if file.starts_with("//") {
            return Err(phrase!("fault-network-path"));
        }
        let path = folder.join(file);
        self.has(&path).then(|| self.read(&path).map_err(|report| files::cause_in(&report))).transpose()
    }

    fn offer(&self, level: &Path) -> Offer;
}

/// Those of a level that was named by its path.
pub(crate) struct OnDisk;

impl Surroundings for OnDisk {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Report> {
        // The kernel's files claim to be ordinary and empty, and some of them block.
        let is_empty = files::about(path).is_ok_and(|file| file.kind == files::Kind::File && file.bytes == 0);
        if is_empty { Ok(Vec::new()) } else { files::read_ordinary(path) }
    }

    fn has(&self, path: &Path) -> bool {
        !files::about(path).is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
    }

    fn offer(&self, level: &Path) -> Offer {
        let root =
            pack_above(level).unwrap_or_else(|| files::resolved(level.parent().unwrap_or(level).join(".").as_path()));
        let listed = |folder: &str| files::list(&root.join(folder)).into_iter().flatten().map(|(path, _)| path);
        let name = |path: PathBuf| Name::exactly(path.file_stem()?.to_str()?);
        let mut offer = Offer::built_in().clone();
        offer.themes.extend(listed("themes").filter(|path| files::is_folder(path)).filter_map(name));
        offer.tunes.extend(listed("music").filter(|path| files::extension(path) == "score").filter_map(name));
        offer
    }
}

/// Those of a level that is only text: nothing but what is built in.
pub(super) struct Nowhere;

impl Surroundings for Nowhere {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Report> {
        Err(Report::of(path, files::unreadable(&ErrorKind::NotFound.into())))
    }

    fn offer(&self, _: &Path) -> Offer {
        Offer::built_in().clone()
    }
}

/// The nearest folder above a level's file that has a manifest.
pub(crate) fn pack_above(level: &Path) -> Option<PathBuf> {
    let folder = files::resolved(&level.parent()?.join("."));
    folder.ancestors().take(DEEPEST + 1).find(|folder| files::is_file(&folder.join(MANIFEST))).map(Path::to_owned)
}
