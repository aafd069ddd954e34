//! Writes a project for LDtk 1.5, with a definition and a picture for every row of the table of kinds.

mod definitions;
mod fields;
mod level;
mod text;

use std::io;
use std::path::Path;

use serde_json::json;

use crate::base::embedded::assets_in;
use crate::formats::export::{Export, sheet};
use crate::formats::{OnDisk, Surroundings};
use crate::level::Draft;
use definitions::Definitions;
use text::{Ids, blank};

impl Export {
    /// A project that will lie at `path`, with these levels. Its pictures have the theme of the first.
    pub fn project(drafts: &[Draft], path: &Path, surroundings: &dyn Surroundings) -> io::Result<Self> {
        let theme = drafts.first().map(sheet::theme_of).unwrap_or_default();
        let picture = sheet::paint(theme);
        let png = picture.to_png()?;
        // Other projects depend on a picture that an earlier Kado wrote, or that was repainted.
        let numbers = (1..).map(|number| if number == 1 { String::new() } else { format!("-{number}") });
        let mut names = numbers.map(|number| format!("kado-icons-{}{number}.png", theme.name()));
        let is_free = |name: &String| !surroundings.read(&path.with_file_name(name)).is_ok_and(|old| old != png);
        let name = names.find(is_free).unwrap_or_default();

        let mut ids = Ids::default();
        let definitions = Definitions::new(drafts, &name, &picture, &mut ids);
        let mut levels = Vec::new();
        for (place, draft) in drafts.iter().enumerate() {
            levels.push(level::of(draft, place, &definitions, &mut ids)?);
        }
        let own = json!({
            "iid": ids.instance(), "dummyWorldIid": ids.instance(), "nextUid": ids.definition(),
            "defaultGridSize": sheet::SIDE, "defaultEntityWidth": sheet::SIDE, "defaultEntityHeight": sheet::SIDE,
            "defaultLevelWidth": 60 * sheet::SIDE, "defaultLevelHeight": 23 * sheet::SIDE,
        });
        let mut project = blank("project", own);
        (project["defs"], project["levels"]) = (definitions.json, levels.into());
        let image = path.with_file_name(name);
        let beside = surroundings.read(&image).is_err().then_some((image, png)).into_iter().collect();
        Ok(Self { map: text::spelt(&project), beside })
    }
}

/// The project that a maker starts from. `path` is where it will lie.
pub(crate) fn starter_project(path: &Path) -> io::Result<Export> {
    let mut files: Vec<_> = assets_in("ldtk/starter").collect();
    files.sort_by_key(|file| file.path());
    let drafts: Result<Vec<_>, _> = files.iter().map(|file| Draft::from_bytes(file.path(), file.contents())).collect();
    Export::project(&drafts.map_err(io::Error::other)?, path, &OnDisk)
}
