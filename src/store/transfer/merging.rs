//! Adds an export to the data folder. Nothing that is there is lost, and doing it twice adds nothing more.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Import;
use super::records::Records;
use crate::platform::tasks::pause;
use crate::platform::{files, folders};
use crate::replay::Replay;
use crate::sim::Assists;
use crate::store::{Deepest, History, Progress, StoredFile, Times, Trouble};

#[derive(Debug, Default)]
pub(crate) struct Merged {
    /// How many files are new, or better than they were.
    pub changed: usize,
    pub left_out: Vec<String>,
    /// The first thing that went wrong on this side.
    pub trouble: Option<Trouble>,
}

/// How many files were written. An error without a trouble is the export's own fault.
type Outcome = Result<usize, Option<Trouble>>;

/// Files that stay together: a pack's, by their paths in its folder, or one with an empty path.
type Group<'a> = Vec<(&'a str, &'a [u8])>;

impl Import {
    pub async fn merge_into(self, home: &Path) -> Merged {
        let mut groups = BTreeMap::<&str, Group<'_>>::new();
        for (name, bytes) in &self.files {
            let end_of_pack = name.match_indices('/').nth(1).filter(|_| name.starts_with("packs/"));
            let (whole, part) = end_of_pack.map_or((&name[..], ""), |(end, _)| (&name[..end], &name[end + 1..]));
            groups.entry(whole).or_default().push((part, bytes));
        }
        let mut merged = Merged { left_out: self.left_out.clone(), ..Merged::default() };
        for (name, group) in groups {
            match merge(home, name, &group).await {
                Ok(count) => merged.changed += count,
                Err(trouble) => {
                    merged.left_out.push(name.to_owned());
                    merged.trouble = merged.trouble.or(trouble);
                }
            }
            pause().await;
        }
        merged
    }
}

async fn merge(home: &Path, name: &str, group: &Group<'_>) -> Outcome {
    let (path, bytes) = (home.join(name), group[0].1);
    // A disk may ignore case.
    match name.to_lowercase().split_once('/').unwrap_or_default() {
        ("saves", "daily.toml") => merge_records::<History>(path, bytes),
        ("saves", "endless.toml") => merge_records::<Deepest>(path, bytes),
        ("saves", file) if file.ends_with("-times.toml") => merge_records::<Times>(path, bytes),
        ("saves", _) => merge_records::<Progress>(path, bytes),
        ("best-runs", _) => keep_faster(&path, bytes),
        // This side's records of that day were set on its own levels.
        ("daily", _) if files::exists(&path) => Ok(0),
        _ => add_beside(&path, group).await,
    }
}

fn merge_records<T: Records>(path: PathBuf, bytes: &[u8]) -> Outcome {
    let theirs = T::from_bytes(bytes).map_err(|_| None)?;
    let (file, ours, _) = StoredFile::open::<T>(path);
    let mut both = ours.clone();
    both.absorb(theirs);
    if both == ours { Ok(0) } else { file.save(&both).map(|()| 1).map_err(Some) }
}

fn keep_faster(path: &Path, bytes: &[u8]) -> Outcome {
    let rank = |bytes: &[u8]| Replay::parse(bytes).ok().map(|run| (run.assists() != Assists::default(), run.length()));
    let (theirs, ours) = (rank(bytes).ok_or(None)?, files::read_ordinary(path).ok().and_then(|bytes| rank(&bytes)));
    if ours.is_some_and(|ours| ours <= theirs) {
        Ok(0)
    } else {
        StoredFile::write(path, bytes).map(|()| 1).map_err(Some)
    }
}

/// Under its own name, or with the first number after that where no file of it differs from one that is there.
async fn add_beside(path: &Path, group: &Group<'_>) -> Outcome {
    let (folder, own) = (path.parent().unwrap_or(path), path.file_name().unwrap_or_default().to_string_lossy());
    let is_folder = !group[0].0.is_empty();
    let (stem, end) = own.split_at(own.find('.').filter(|_| !is_folder).unwrap_or(own.len()));
    let mut names = [own.to_string()].into_iter().chain((2..).map(|number| format!("{stem}-{number}{end}")));
    let missing = loop {
        if let Some(missing) = missing_from(folder, &names.next().unwrap_or_default(), group).await {
            break missing;
        }
    };
    let written = folders::write_all(folder, missing.iter().map(|(name, bytes)| (name.as_str(), *bytes)));
    written.map(|()| missing.len()).map_err(|cause| Some(Trouble::NotWritten(path.to_owned(), cause.into())))
}

/// What `name` in the folder lacks of the group. Nothing, if it holds something else in the place of any of that.
async fn missing_from<'a>(folder: &Path, name: &str, group: &Group<'a>) -> Option<Vec<(String, &'a [u8])>> {
    let mut missing = Vec::new();
    for &(part, bytes) in group {
        if !part.is_empty() && files::is_file(&folder.join(name)) {
            return None;
        }
        let name = if part.is_empty() { name.to_owned() } else { format!("{name}/{part}") };
        match files::kind_at(&folder.join(&name)) {
            None => missing.push((name, bytes)),
            Some(_) if files::read_ordinary(&folder.join(&name)).is_ok_and(|there| there == bytes) => {}
            Some(_) => return None,
        }
        pause().await;
    }
    Some(missing)
}
