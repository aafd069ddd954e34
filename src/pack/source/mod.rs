//! A pack's files, wherever they are kept: in the binary, in a folder or in a zip.
//!
//! Every file is listed when the source opens, and only what is listed can be read, so no name leads outside.

mod archive;
mod folder;
mod project;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use include_dir::Dir;

use crate::base::decoding::decode;
use crate::base::embedded::{LEVELS, asset_folder};
use crate::base::finding::{Finding, Report};
use crate::base::name::Name;
use crate::base::phrase::phrase;
use crate::base::text::lines;
use crate::formats::{self, MANIFEST, OnDisk, Surroundings};
use crate::level::{Checked, Offer};
use crate::platform::files;

const MOST_FILES: usize = 4096;
/// Where a pack keeps what is not a level.
pub(super) const ASSET_FOLDERS: [&str; 5] = ["sprites", "themes", "scenes", "music", "text"];

enum Stored {
    Bytes(Cow<'static, [u8]>),
    File(PathBuf),
    /// A link that leads out of the pack.
    Outside,
    Zipped(usize),
}

pub(crate) struct Source {
    root: PathBuf,
    /// By path from the pack's top, with `/` between the parts.
    files: BTreeMap<String, Stored>,
    zip: Option<RefCell<archive::Zip>>,
    /// A folder without a manifest is only some of its owner's files, and may lean on others.
    is_plain_folder: bool,
    offer: Offer,
}

/// Whether a path names a folder, a zip or an LDtk project, and not a level.
pub(crate) fn is_pack(path: &Path) -> bool {
    files::is_folder(path) || files::extension(path) == "zip" || formats::is_project(path)
}

/// The same, but a project of one level is as good as that level.
pub(crate) fn may_hold_several(path: &Path) -> bool {
    if formats::is_project(path) && !files::is_folder(path) { project::has_several(path) } else { is_pack(path) }
}

impl Source {
    fn new(root: &Path, files: BTreeMap<String, Stored>) -> Self {
        let mut offer = Offer::built_in().clone();
        offer
            .themes
            .extend(files.keys().filter_map(|name| Name::exactly(name.strip_prefix("themes/")?.split_once('/')?.0)));
        offer.tunes.extend(files.keys().filter_map(|name| tune_in(name)));
        Self { root: root.to_owned(), files, zip: None, is_plain_folder: false, offer }
    }

    /// Files in memory.
    #[cfg(any(test, fuzzing))]
    pub fn of_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Self {
        let stored = |(name, bytes): (&str, &[u8])| (name.to_owned(), Stored::Bytes(bytes.to_vec().into()));
        Self::new(Path::new("pack"), files.into_iter().map(stored).collect())
    }

    /// As it would be if a file held these bytes.
    pub fn with_file(mut self, name: &str, bytes: &[u8]) -> Self {
        self.files.insert(name.to_owned(), Stored::Bytes(bytes.to_vec().into()));
        self
    }

    pub fn campaign() -> Self {
        Self::built_in("levels", Some(&LEVELS))
    }

    /// The pack that shows makers each kind of thing.
    pub fn workshop() -> Self {
        Self::built_in("workshop", asset_folder("workshop"))
    }

    fn built_in(name: &str, top: Option<&'static Dir<'static>>) -> Self {
        let (mut files, mut folders) = (BTreeMap::new(), Vec::from_iter(top));
        let inside = |path: &Path| name_of(top.and_then(|top| path.strip_prefix(top.path()).ok()).unwrap_or(path));
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| (inside(file.path()), Stored::Bytes(file.contents().into()))));
        }
        Self::new(Path::new(name), files)
    }

    /// A folder, an LDtk project, or else a zip.
    pub fn open(path: &Path) -> Result<Self, Report> {
        if files::is_folder(path) {
            folder::open(path, folder::Reach::Everything)
        } else if formats::is_project(path) {
            project::open(path)
        } else {
            Self::of_zip(path, files::read_ordinary(path)?)
        }
    }

    pub fn of_zip(path: &Path, bytes: Vec<u8>) -> Result<Self, Report> {
        archive::open(path, bytes).map_err(|finding| Report::of(path, finding))
    }

    /// The art, tunes and words for a single level: its pack's, or else those of its own folder.
    pub(super) fn around(level: &Path) -> Result<Self, Report> {
        let level = formats::file_of(level);
        let own = level.parent().unwrap_or(Path::new(""));
        let pack = formats::pack_above(level).filter(|pack| *pack != files::resolved(&own.join(".")));
        folder::open(pack.as_deref().unwrap_or(own), folder::Reach::Assets)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    pub fn has_manifest(&self) -> bool {
        self.has(MANIFEST)
    }

    pub(super) fn is_plain_folder(&self) -> bool {
        self.is_plain_folder
    }

    pub(super) fn is_zip(&self) -> bool {
        self.zip.is_some()
    }

    pub(super) fn is_outside(&self, name: &str) -> bool {
        matches!(self.files.get(name), Some(Stored::Outside))
    }

    /// Leaves out the folders in a plain folder that have manifests of their own, and returns them.
    pub(super) fn take_inner_packs(&mut self) -> Vec<PathBuf> {
        let tops = self.names().filter_map(|name| name.strip_suffix(MANIFEST)).filter(|top| top.ends_with('/'));
        let tops: Vec<_> = tops.filter(|_| self.is_plain_folder).map(str::to_owned).collect();
        self.files.retain(|name, _| !tops.iter().any(|top| name.starts_with(top)));
        let is_outermost = |top: &&String| !tops.iter().any(|other| other != *top && top.starts_with(other));
        tops.iter().filter(is_outermost).map(|top| self.root.join(top.trim_end_matches('/'))).collect()
    }

    /// The built-in themes and tunes, and its own.
    pub(super) fn offered(&self) -> &Offer {
        &self.offer
    }

    /// What messages call one of its files.
    pub fn shown(&self, name: &str) -> PathBuf {
        match self.files.get(name) {
            Some(Stored::File(path)) => path.clone(),
            _ if let Some((project, level)) = project::split(name) => self.shown(project).join(level),
            _ => self.root.join(name),
        }
    }

    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, Report> {
        let fault = |finding| Report::of(&self.shown(name), finding);
        match (self.files.get(name), &self.zip) {
            (Some(Stored::Bytes(bytes)), _) => Ok(bytes.to_vec()),
            (Some(Stored::File(path)), _) => files::read_ordinary(path),
            (Some(&Stored::Zipped(index)), Some(zip)) => archive::unpack(&mut zip.borrow_mut(), index).map_err(fault),
            (Some(Stored::Outside), _) => Err(fault(Finding::error(phrase!("fault-link-outside")))),
            _ => Err(fault(Finding::error(phrase!("fault-no-file")))),
        }
    }

    /// However it was saved, with a line feed between its lines.
    pub(super) fn text(&self, name: &str, most_kib: usize) -> Result<String, Report> {
        let (bytes, fault) = (self.bytes(name)?, |finding| Report::of(&self.shown(name), finding));
        if bytes.len() > most_kib << 10 {
            return Err(fault(Finding::error(phrase!("fault-text-large", most = most_kib))));
        }
        Ok(lines(&decode(&bytes).map_err(fault)?).map(|line| line.text).collect::<Vec<_>>().join("\n"))
    }

    /// The names of its level files, with 2 before 10. A project's levels are `world.ldtk/Cave`, in its own order.
    pub fn levels(&self) -> Vec<String> {
        let paths = self.names().map(PathBuf::from).filter(|path| formats::is_level_file(path));
        formats::in_playing_order(paths.collect()).iter().flat_map(|path| self.levels_in(name_of(path))).collect()
    }

    pub fn level(&self, name: &str) -> Checked {
        match self.bytes(project::file_of(name)) {
            Ok(bytes) => Checked::among(self, &self.shown(name), &bytes),
            Err(report) => Checked { level: None, report },
        }
    }

    /// The name of the file that a path from a level leads to, unless it climbs out.
    fn name_at(&self, path: &Path) -> Option<String> {
        let mut inside = PathBuf::new();
        for part in path.strip_prefix(&self.root).ok()?.components() {
            match part {
                Component::Normal(part) => inside.push(part),
                Component::CurDir => {}
                Component::ParentDir if inside.pop() => {}
                _ => return None,
            }
        }
        Some(name_of(&inside))
    }
}

impl Surroundings for Source {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Report> {
        if self.is_plain_folder {
            return OnDisk.read(path);
        }
        let outside = || Report::of(path, Finding::error(phrase!("fault-lies-outside")));
        self.bytes(&self.name_at(path).ok_or_else(outside)?)
    }

    /// What lies outside may be there, and reading it says why it cannot be used.
    fn has(&self, path: &Path) -> bool {
        if self.is_plain_folder {
            OnDisk.has(path)
        } else {
            self.name_at(path).is_none_or(|name| Self::has(self, &name))
        }
    }

    fn offer(&self, level: &Path) -> Offer {
        // A plain folder may be part of a pack, or hold some.
        let is_in_pack = self.is_plain_folder && formats::pack_above(level).is_some();
        if is_in_pack { OnDisk.offer(level) } else { self.offer.clone() }
    }
}

/// The tune that a file holds.
pub(super) fn tune_in(name: &str) -> Option<Name> {
    Name::exactly(name.strip_prefix("music/")?.strip_suffix(".score")?)
}

fn name_of(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
