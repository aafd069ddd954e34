//! New files and folders, which never take the place of anything.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{disk, files};

/// The stem, or it with a number, so that nothing in the folder has it with any extension. Case is ignored, as a
/// disk may, or the one that the folder is copied to.
pub(crate) fn free_stem(folder: &Path, stem: &str, extension: &str) -> String {
    let stem_of = |(path, _): (PathBuf, _)| Some(path.file_name()?.to_str()?.split('.').next()?.to_lowercase());
    let taken: BTreeSet<_> = files::list(folder).into_iter().flatten().filter_map(stem_of).collect();
    // A disk may also take two spellings of an accent for one name.
    let is_there = |stem: &String| files::kind_at(&folder.join(stem).with_extension(extension)).is_some();
    let mut stems = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    stems.find(|stem| !taken.contains(&stem.to_lowercase()) && !is_there(stem)).unwrap_or_default()
}

/// Writes files into a folder that need not exist. After a failure, all that it made is gone again.
pub(crate) fn write_all<'a>(folder: &Path, contents: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> io::Result<()> {
    let mut made: Vec<PathBuf> = Vec::new();
    let written = contents.into_iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        let is_new = |step: &&Path| !step.as_os_str().is_empty() && files::kind_at(step).is_none();
        let new: Vec<_> = path.ancestors().take_while(is_new).map(Path::to_owned).collect();
        if new.is_empty() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        made.extend(new.into_iter().rev());
        path.parent().map_or(Ok(()), files::create_folder)?;
        files::write_atomically(&path, bytes)
    });
    written.inspect_err(|_| {
        made.iter().rev().for_each(|path| _ = files::remove(path).or_else(|_| disk::remove_empty_folder(path)))
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_name_is_taken_in_any_case_and_with_any_extension() {
        let folder = tempfile::tempdir().unwrap();
        write_all(folder.path(), [("Cave.level", &b""[..]), ("cave-2.all.replay", b"")]).unwrap();
        assert_eq!(["cave", "hill"].map(|stem| free_stem(folder.path(), stem, "level")), ["cave-3", "hill"]);
    }

    #[test]
    fn a_failure_takes_back_what_was_written_and_spares_what_was_there() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("old"), "old").unwrap();
        assert!(write_all(folder.path(), [("a/b/new", &b"new"[..]), ("old", b"new")]).is_err());
        assert_eq!(files::list(folder.path()).unwrap().len(), 1);
        assert_eq!(fs::read(folder.path().join("old")).unwrap(), b"old");
    }
}
