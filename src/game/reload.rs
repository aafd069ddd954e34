//! Notices when a level's file is saved.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::finding::Report;
use crate::level::{Checked, Level};
use crate::platform::files;
use crate::platform::watcher::Watcher;

pub(super) struct Reloader {
    file: PathBuf,
    /// What the last look found. Other files in the folder wake the watcher too.
    contents: Option<Vec<u8>>,
    watcher: Watcher,
}

impl Reloader {
    pub fn watching(file: &Path) -> io::Result<Self> {
        let watcher = Watcher::of(file)?;
        Ok(Self { file: file.to_owned(), contents: files::read_ordinary(file).ok(), watcher })
    }

    /// The level or its faults, if the file has changed since the last call.
    pub fn poll(&mut self) -> Option<Result<Level, Report>> {
        if !self.watcher.has_stirred() {
            return None;
        }
        let read = files::read_ordinary(&self.file);
        if read.as_ref().ok() == self.contents.as_ref() {
            return None;
        }
        self.contents = read.as_ref().ok().cloned();
        Some(read.and_then(|bytes| Checked::from_bytes(&self.file, &bytes).into_result()))
    }
}
