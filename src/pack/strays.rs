//! Finds the files that a pack's author meant it to use, and that it does not.

use std::collections::BTreeSet;
use std::path::Path;

use super::Contents;
use super::source::{ASSET_FOLDERS, tune_in};
use super::words::language_in;
use crate::base::finding::Finding;
use crate::base::name::Name;
use crate::base::text::{close_to, fold};
use crate::formats::{self, MANIFEST};
use crate::picture::Sheet;
use crate::platform::files;

/// Notes, paint programs' own files, and what Tiled and the system keep beside a level.
const HARMLESS: [&str; 14] =
    ["md", "txt", "replay", "tsx", "tsj", "tx", "tj", "ase", "aseprite", "xcf", "psd", "kra", "db", "ini"];

/// A warning for each such file.
pub(super) fn strays(contents: &Contents) -> Vec<(&str, Finding)> {
    let Contents { source, manifest, .. } = contents;
    let mut used: BTreeSet<_> = manifest.entries.iter().map(|entry| entry.level.file.as_str()).collect();
    used.extend(manifest.pictures.iter().map(String::as_str).chain([MANIFEST]));
    let is_used = |name: &str| {
        used.contains(name) || Sheet::at(name).is_some() || tune_in(name).is_some() || language_in(name).is_some()
    };
    let (levels, sheets) = (source.levels(), Sheet::all().filter_map(Sheet::path).collect::<Vec<_>>());
    let why = |name: &str| {
        if levels.iter().any(|level| level == name) {
            Some(format!("{MANIFEST} does not list it"))
        } else if formats::is_level_file(Path::new(name)) {
            // Without a manifest, a map and the level made from it often lie together.
            source
                .has_manifest()
                .then(|| "a level of the same name, in another format, is played in its place".to_owned())
        } else if source.is_outside(name) {
            Some("it is a link that leads out of the pack".to_owned())
        } else {
            misnamed(name, &sheets)
        }
    };
    let unused = source.names().filter(|name| !is_used(name));
    unused.filter_map(|name| Some((name, Finding::warning(format!("this file is ignored: {}", why(name)?))))).collect()
}

fn misnamed(name: &str, sheets: &[String]) -> Option<String> {
    let (folded, extension) = (fold(name), files::extension(Path::new(name)));
    let (folder, file) = folded.rsplit_once('/').unwrap_or(("", &folded));
    let top = folder.split('/').next().unwrap_or_default();
    let meant = |path: &str| Some(format!("did you mean `{path}`?"));
    if close_to(file, [MANIFEST, "manifest.toml"]).is_some() || file.starts_with(MANIFEST) {
        return Some(format!("a manifest is called `{MANIFEST}`, and lies at the top of its pack"));
    }
    // Windows hides the `.txt` that it adds.
    let hidden = files::extension(Path::new(file.trim_end_matches(".txt")));
    if [&extension, &hidden].iter().any(|end| *end == "lvl" || close_to(end, ["level"]).is_some()) {
        return Some("a level's name ends in `.level`".to_owned());
    }
    let asset_folder = close_to(top, ASSET_FOLDERS);
    match hidden.as_str() {
        "pyxres" => Some("make a level of it with `kado convert`".to_owned()),
        "score" if top == "sounds" => Some("a pack cannot change the sound effects".to_owned()),
        "score" => Some(format!("a tune is `music/NAME.score`, and {}", Name::RULE)),
        "ftl" => Some("a language's words are in `text/CODE.ftl`, such as `text/ja.ftl`".to_owned()),
        "png" if asset_folder == Some("themes") => Some(format!(
            "a theme is `themes/NAME/` with tiles, sky, far, mid and near, each a `.png`, and {}",
            Name::RULE
        )),
        "png" if top == "scenes" => Some(format!("{MANIFEST} does not use it")),
        "png" => {
            let same = sheets.iter().find(|sheet| sheet.strip_prefix("sprites/") == Some(file));
            let stems = sheets.iter().filter_map(|sheet| sheet.strip_prefix("sprites/")?.strip_suffix(".png"));
            match (same, asset_folder) {
                (Some(sheet), _) => meant(sheet),
                (None, Some("sprites")) => close_to(file.trim_end_matches(".png"), stems)
                    .map_or(Some("the game has no sheet of this name".to_owned()), |stem| {
                        meant(&format!("sprites/{stem}.png"))
                    }),
                (None, folder) => folder.map(|_| "pictures go in `sprites/`, `themes/` and `scenes/`".to_owned()),
            }
        }
        _ if HARMLESS.contains(&extension.as_str()) || !ASSET_FOLDERS.contains(&top) => None,
        _ => Some("a picture is a `.png`, a tune a `.score`, and words are a `.ftl`".to_owned()),
    }
}
