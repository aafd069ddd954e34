//! The files of one map, and a name for its tileset that harms no other.

use std::io;
use std::path::{Path, PathBuf};

use super::arrange::Arrangement;
use super::map::MAX_CONTENTS;
use super::tileset::{MARK, Tileset};
use super::write::{self, MapText};
use super::{header, linked, node};
use crate::formats::export::Export;
use crate::formats::export::sheet::{self, theme_of};
use crate::formats::import::source::Source;
use crate::formats::{Surroundings, Syntax};
use crate::level::{Draft, Theme};

impl Export {
    /// `path` is where the map will lie.
    pub fn of(draft: &Draft, syntax: Syntax, path: &Path, surroundings: &dyn Surroundings) -> io::Result<Self> {
        let (tileset, beside) = place_tileset(theme_of(draft), syntax, path, surroundings)?;
        Ok(Self { map: Self::map_with(tileset, draft, syntax)?, beside })
    }

    /// Only the map, which names this file as its tileset.
    pub fn map_with(tileset: String, draft: &Draft, syntax: Syntax) -> io::Result<String> {
        let theme = theme_of(draft);
        let too_many = || io::Error::other(format!("the map would be past the limit of {MAX_CONTENTS} objects"));
        // The layer of tiles counts as one.
        let arrangement = Arrangement::of(draft, MAX_CONTENTS - 1).ok_or_else(too_many)?;
        let text = MapText { size: draft.grid.size(), properties: header::of(draft), theme, tileset, arrangement };
        let map = text.spelt(syntax);
        // Write nothing that could not be read.
        node::parse(&Source::new(&map), |_| Ok(())).map_err(|limit| io::Error::other(limit.message.to_string()))?;
        Ok(map)
    }
}

type Files = Vec<(PathBuf, Vec<u8>)>;

/// Other maps depend on a tileset that an earlier Kado wrote, or that was repainted, so ours takes the next name.
fn place_tileset(
    theme: Theme,
    syntax: Syntax,
    map: &Path,
    surroundings: &dyn Surroundings,
) -> io::Result<(String, Files)> {
    let image = sheet::paint(theme).to_png()?;
    for edition in 1.. {
        let name =
            format!("{MARK}-{}{}", theme.name(), if edition == 1 { String::new() } else { format!("-{edition}") });
        let file = format!("{name}.{}", if syntax == Syntax::Xml { "tsx" } else { "tsj" });
        let text = write::tileset(&name, syntax).into_bytes();
        let ours = [(map.with_file_name(format!("{name}.png")), image.clone()), (map.with_file_name(&file), text)];
        let [old_image, old_text] = [0, 1].map(|index| surroundings.read(&ours[index].0).ok());
        let is_picture = old_image.as_ref().is_some_and(|bytes| bytes.starts_with(b"\x89PNG"));
        let is_tileset =
            old_text.as_ref().is_some_and(|bytes| linked::parse(bytes, linked::Link::Tileset, Tileset::read).is_ok());
        let has_text = old_text.as_ref() == Some(&ours[1].1);
        // With the same tiles in it, a repainted image serves.
        let has_image = old_image.as_ref() == Some(&image) || has_text && is_picture;
        if (has_image || !is_picture) && (has_text || !is_tileset) {
            let lacking = ours.into_iter().zip([has_image, has_text]).filter(|(_, is_there)| !is_there);
            return Ok((file, lacking.map(|(file, _)| file).collect()));
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
