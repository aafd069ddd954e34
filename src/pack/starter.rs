//! The pack that a maker starts from.

use std::path::{Path, PathBuf};

use super::copy::unwritten;
use crate::base::embedded::{asset, asset_text, assets_in};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::plain;
use crate::formats::{MANIFEST, starter_project};
use crate::picture::Sheet;
use crate::platform::{files, folders};

const FIRST_LEVEL: &str = "1-first.level";
const PROJECT: &str = "levels.ldtk";
/// In bytes, and far more than a screen shows.
const LONGEST_TEXT: usize = 512;

#[derive(Default)]
pub(crate) struct Start {
    /// Without one, the pack is called as its folder is.
    pub title: Option<String>,
    pub author: Option<String>,
    /// With the built-in sheets and scores, to repaint.
    pub has_art: bool,
}

/// Fills a folder that is new or empty, and returns the file of its level.
pub(crate) fn start(folder: &Path, start: &Start) -> Result<PathBuf, Report> {
    let level = (FIRST_LEVEL, asset(&format!("starter/{FIRST_LEVEL}")));
    fill(folder, start, "1-first", &[level]).map(|()| folder.join(FIRST_LEVEL))
}

/// The same with an LDtk project for its levels, whose file it returns.
pub(crate) fn start_in_ldtk(folder: &Path, start: &Start) -> Result<PathBuf, Report> {
    let path = folder.join(PROJECT);
    let project = starter_project(&path).map_err(|cause| unwritten(folder, &cause))?;
    let beside = project.beside.iter().filter_map(|(file, bytes)| Some((file.file_name()?.to_str()?, &bytes[..])));
    let levels: Vec<_> = beside.chain([(PROJECT, project.map.as_bytes())]).collect();
    fill(folder, start, "Over_the_Hill", &levels).map(|()| path)
}

/// `first` is what the manifest's comments call the first level.
fn fill(folder: &Path, start: &Start, first: &str, levels: &[(&str, &[u8])]) -> Result<(), Report> {
    if files::exists(folder) && !files::list(folder).is_ok_and(|found| found.is_empty()) {
        return Err(Report::of(folder, Finding::error(phrase!("fault-pack-in-the-way"))));
    }
    let words = |given: Option<&str>| given.map(|text| plain(text.trim())).filter(|text| !text.is_empty());
    let title = words(start.title.as_deref()).unwrap_or_else(|| title_for(folder));
    let author = words(start.author.as_deref()).unwrap_or_else(|| "Anonymous".to_owned());
    let [title, author] =
        [title, author].map(|text| toml::Value::from(&text[..text.floor_char_boundary(LONGEST_TEXT)]));
    let comments = asset_text("starter/pack.toml").replace("1-first", first);
    let manifest = format!("title = {title}\nauthor = {author}\n\n{comments}");
    let mut art: Vec<_> = Sheet::all().filter_map(Sheet::path).collect();
    art.extend(assets_in("music").filter_map(|file| Some(format!("music/{}", file.path().file_name()?.to_str()?))));
    art.extend(["sprites/README.md", "themes/README.md"].map(str::to_owned));
    let art = art.iter().filter(|_| start.has_art).map(|name| (name.as_str(), asset(name)));
    let own = levels.iter().copied().chain([(MANIFEST, manifest.as_bytes())]);
    folders::write_all(folder, own.chain(art)).map_err(|cause| unwritten(folder, &cause))
}

/// `moon-walk` is "Moon walk".
fn title_for(folder: &Path) -> String {
    let name = plain(&files::resolved(folder).file_name().unwrap_or_default().to_string_lossy());
    let name = name.replace(['-', '_'], " ");
    let mut letters = name.trim().chars();
    letters.next().map_or_else(|| "Untitled".to_owned(), |first| first.to_uppercase().chain(letters).collect())
}
