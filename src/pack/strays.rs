//! Finds the files that a pack's author meant it to use, and that it does not.

use std::collections::BTreeSet;
use std::path::Path;

use super::Contents;
use super::source::{ASSET_FOLDERS, tune_in};
use super::words::language_in;
use crate::base::finding::Finding;
use crate::base::name::Name;
use crate::base::phrase::{Phrase, phrase};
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
    let mut used: BTreeSet<_> = manifest.entries.iter().map(|entry| source.file_of(&entry.level.file)).collect();
    used.extend(manifest.pictures.iter().map(String::as_str).chain([MANIFEST]));
    let is_used = |name: &str| {
        used.contains(name) || Sheet::at(name).is_some() || tune_in(name).is_some() || language_in(name).is_some()
    };
    let (levels, sheets) = (source.levels(), Sheet::all().filter_map(Sheet::path).collect::<Vec<_>>());
    let why = |name: &str| {
        if levels.iter().any(|level| source.file_of(level) == name) {
            Some(phrase!("fault-stray-unlisted", manifest = MANIFEST))
        } else if formats::is_level_file(Path::new(name)) {
            // Without a manifest, a map and the level made from it often lie together.
            source.has_manifest().then(|| phrase!("fault-stray-twin"))
        } else if source.is_outside(name) {
            Some(phrase!("fault-stray-link"))
        } else {
            misnamed(name, &sheets)
        }
    };
    let unused = source.names().filter(|name| !is_used(name));
    unused.filter_map(|name| Some((name, Finding::warning(phrase!("fault-ignored", cause = why(name)?))))).collect()
}

fn misnamed(name: &str, sheets: &[String]) -> Option<Phrase> {
    let (folded, extension) = (fold(name), files::extension(Path::new(name)));
    let (folder, file) = folded.rsplit_once('/').unwrap_or(("", &folded));
    let top = folder.split('/').next().unwrap_or_default();
    let meant = |path: &str| Some(phrase!("fault-stray-meant", path));
    if close_to(file, [MANIFEST, "manifest.toml"]).is_some() || file.starts_with(MANIFEST) {
        return Some(phrase!("fault-stray-manifest", manifest = MANIFEST));
    }
    // Windows hides the `.txt` that it adds.
    let hidden = files::extension(Path::new(file.trim_end_matches(".txt")));
    if [&extension, &hidden].iter().any(|end| *end == "lvl" || close_to(end, ["level"]).is_some()) {
        return Some(phrase!("fault-stray-level"));
    }
    let asset_folder = close_to(top, ASSET_FOLDERS);
    match hidden.as_str() {
        "pyxres" => Some(phrase!("fault-stray-pyxel")),
        "score" if top == "sounds" => Some(phrase!("fault-stray-sound")),
        "score" => Some(phrase!("fault-stray-tune", longest = Name::LONGEST)),
        "ftl" => Some(phrase!("fault-stray-words")),
        "png" if asset_folder == Some("themes") => Some(phrase!("fault-stray-theme", longest = Name::LONGEST)),
        "png" if top == "scenes" => Some(phrase!("fault-stray-scene", manifest = MANIFEST)),
        "png" => {
            let same = sheets.iter().find(|sheet| sheet.strip_prefix("sprites/") == Some(file));
            let stems = sheets.iter().filter_map(|sheet| sheet.strip_prefix("sprites/")?.strip_suffix(".png"));
            match (same, asset_folder) {
                (Some(sheet), _) => meant(sheet),
                (None, Some("sprites")) => close_to(file.trim_end_matches(".png"), stems)
                    .map_or(Some(phrase!("fault-stray-sheet")), |stem| meant(&format!("sprites/{stem}.png"))),
                (None, folder) => folder.map(|_| phrase!("fault-stray-picture")),
            }
        }
        _ if HARMLESS.contains(&extension.as_str()) || !ASSET_FOLDERS.contains(&top) => None,
        _ => Some(phrase!("fault-stray-type")),
    }
}
