//! LDtk projects: as packs, and as files that hold several of a pack's levels.

use std::path::{Component, Path, PathBuf};

use super::{ASSET_FOLDERS, Source, Stored};
use crate::base::finding::Report;
use crate::formats::{self, Project};
use crate::level::Checked;
use crate::platform::files;

/// The project's levels and no others, with the art, tunes and words that a single level would have there.
pub(super) fn open(path: &Path) -> Result<Source, Report> {
    let mut found = Source::around(path)?.files;
    let is_asset = |name: &Path| ASSET_FOLDERS.iter().any(|folder| name.starts_with(folder));
    found.retain(|name, _| is_asset(Path::new(name)) && !formats::is_level_file(Path::new(name)));
    found.insert(path.file_name().unwrap_or_default().to_string_lossy().into_owned(), Stored::File(path.to_owned()));
    // They are listed so that a copy has them too.
    let project = files::read_ordinary(path).ok().and_then(|bytes| Project::parse(&bytes).ok());
    let is_below = |file: &&str| Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
    for file in project.iter().flat_map(Project::level_files).filter(is_below) {
        if files::extension(Path::new(file)) == "ldtkl" {
            found.insert(file.to_owned(), Stored::File(path.with_file_name(file)));
        }
    }
    Ok(Source { is_plain_folder: true, ..Source::new(path, found) })
}

pub(super) fn has_several(path: &Path) -> bool {
    files::read_ordinary(path).is_ok_and(|bytes| Project::parse(&bytes).is_ok_and(|project| project.names().len() > 1))
}

/// The project's file and the level in it, if the name is of such a level.
pub(super) fn split(name: &str) -> Option<(&str, &str)> {
    name.rsplit_once('/').filter(|(project, _)| formats::file_of(Path::new(name)) == Path::new(project))
}

pub(super) fn file_of(level: &str) -> &str {
    split(level).map_or(level, |(project, _)| project)
}

impl Source {
    fn project(&self, file: &str) -> Option<Project> {
        Project::parse(&self.bytes(file).ok()?).ok()
    }

    /// A project that cannot be read counts as one level, which says why.
    pub(super) fn levels_in(&self, file: String) -> Vec<String> {
        match formats::is_project(Path::new(&file)).then(|| self.project(&file)).flatten() {
            Some(project) => project.names().map(|level| format!("{file}/{level}")).collect(),
            None => vec![file],
        }
    }

    /// [`Source::level`] for each name, but a project is parsed once for all its levels.
    pub fn each_level<'a>(&'a self, names: &'a [String]) -> impl Iterator<Item = (&'a String, Checked)> {
        names.chunk_by(|one, other| file_of(one) == file_of(other)).flat_map(move |names| {
            let project = split(&names[0]).and_then(|(file, _)| self.project(file));
            names.iter().map(move |name| match &project {
                Some(project) => (name, Checked::in_project(self, &self.shown(name), project)),
                None => (name, self.level(name)),
            })
        })
    }

    /// The name of the file that holds a level: its own, or its project's.
    pub fn file_of<'a>(&self, level: &'a str) -> &'a str {
        file_of(level)
    }

    /// The path of a level of a project on the disk, which another program may save while it is played.
    pub fn live_path(&self, level: &str) -> Option<PathBuf> {
        matches!(self.files.get(split(level)?.0), Some(Stored::File(_))).then(|| self.shown(level))
    }
}
