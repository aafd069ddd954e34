//! A page cannot see a dropped file change, since it has only a copy.

use std::io;
use std::path::Path;

pub(crate) struct Watcher;

impl Watcher {
    pub fn of(file: &Path) -> io::Result<Self> {
        super::disk::about(file).map(|_| Self)
    }

    pub fn has_stirred(&mut self) -> bool {
        false
    }
}
