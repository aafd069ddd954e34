//! `world.ldtk/Cave` is the level `Cave` of a project, as if that were a folder.

use std::path::Path;

use crate::platform::files;

/// By its name alone.
pub(crate) fn is_project(path: &Path) -> bool {
    files::extension(path) == "ldtk"
}

/// The file that holds a level: its project, or else the path itself.
pub(crate) fn file_of(level: &Path) -> &Path {
    // No level of a project has a dot in its name.
    level.parent().filter(|parent| is_project(parent) && level.extension().is_none()).unwrap_or(level)
}

/// The level that a path picks from its project.
pub(super) fn level_in(path: &Path) -> Option<&str> {
    path.file_name().filter(|_| file_of(path) != path)?.to_str()
}
