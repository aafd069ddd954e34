//! Puts what came from someone else among the player's own files. Nothing that is there is ever replaced.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::Source;
use crate::base::file_name::{folded, is_portable, stem_for};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::platform::{files, folders};
use crate::replay::Replay;

/// How the file of the run that came with a level ends.
pub(crate) const AUTHORS_RUN: &str = "author.replay";

/// What Kado reads, and notes. No program is among them, and no paint program's own file.
const CARRIED: [&str; 18] = [
    "level", "replay", "toml", "png", "score", "ftl", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "xml", "json", "ldtk",
    "ldtkl", "md", "txt",
];

pub(super) type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn is_carried(name: &str) -> bool {
    let is_licence = ["LICENSE", "LICENCE", "COPYING"].contains(&name);
    is_licence || CARRIED.contains(&files::extension(Path::new(name)).as_str())
}

/// Reads files that must be able to lie in a folder on any system.
pub(super) fn gather<'a>(source: &Source, names: impl Iterator<Item = &'a str>) -> Result<Files, Report> {
    let (mut found, mut taken, mut size) = (Files::new(), BTreeMap::new(), 0);
    for name in names {
        let refuse = |fault| Err(Report::of(source.root(), Finding::error(fault)));
        if !name.split('/').all(is_portable) {
            return refuse(phrase!("fault-name-unsafe", name = excerpt(name)));
        }
        if let Some(other) = taken.insert(folded(name), name) {
            return refuse(phrase!("fault-names-alike", name = excerpt(name), other = excerpt(other)));
        }
        let bytes = source.bytes(name)?;
        size += bytes.len() as u64;
        if size > files::MAX_FILE_BYTES {
            return refuse(phrase!("fault-zip-large", most = files::MAX_FILE_BYTES >> 20));
        }
        found.insert(name.to_owned(), bytes);
    }
    Ok(found)
}

/// Makes a pack a folder of its own in `packs`, unless an untouched copy is there.
pub(crate) fn copy_into(packs: &Path, words: &str, source: &Source) -> Result<PathBuf, Report> {
    let contents = gather(source, source.names().filter(|name| is_carried(name)))?;
    let is_copy = |folder: &PathBuf| contents.iter().all(|(name, bytes)| holds(&folder.join(name), bytes));
    if let Some(copy) = listed(packs).find(is_copy) {
        return Ok(copy);
    }
    let folder = packs.join(folders::free_stem(packs, &stem_for(words, "pack"), ""));
    let written = folders::write_all(&folder, contents.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
    written.map_err(|cause| unwritten(&folder, &cause)).map(|()| folder)
}

/// Writes a file under a name made of anybody's words, unless the folder has one just like it.
pub(crate) fn keep_file(folder: &Path, words: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Report> {
    keep(folder, words, &[(extension, bytes)])
}

/// The same for a level, with its author's run beside it.
pub(crate) fn keep_level(folder: &Path, words: &str, text: &str, run: Option<&Replay>) -> Result<PathBuf, Report> {
    let run = run.map(Replay::to_string);
    let beside = run.iter().map(|run| (AUTHORS_RUN, run.as_bytes()));
    keep(folder, words, &[("level", text.as_bytes())].into_iter().chain(beside).collect::<Vec<_>>())
}

/// Writes files of one stem, by their extensions, and returns the first.
fn keep(folder: &Path, words: &str, contents: &[(&str, &[u8])]) -> Result<PathBuf, Report> {
    let (extension, _) = contents[0];
    let is_copy = |file: &PathBuf| contents.iter().all(|(end, bytes)| holds(&file.with_extension(end), bytes));
    if let Some(copy) = listed(folder).filter(|file| files::extension(file) == extension).find(is_copy) {
        return Ok(copy);
    }
    let stem = folders::free_stem(folder, &stem_for(words, extension), extension);
    let names: Vec<_> = contents.iter().map(|(end, _)| format!("{stem}.{end}")).collect();
    let written = folders::write_all(folder, names.iter().zip(contents).map(|(name, file)| (name.as_str(), file.1)));
    written.map_err(|cause| unwritten(folder, &cause)).map(|()| folder.join(&names[0]))
}

fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> {
    files::list(folder).into_iter().flatten().map(|(path, _)| path)
}

fn holds(file: &Path, bytes: &[u8]) -> bool {
    files::about(file).is_ok_and(|about| about.bytes == bytes.len() as u64)
        && files::read_ordinary(file).is_ok_and(|own| own == bytes)
}

pub(super) fn unwritten(path: &Path, cause: &io::Error) -> Report {
    Report::of(path, Finding::error(phrase!("fault-unwritten", cause)))
}
