//! A map's tilesets, embedded or in files, and which of their tiles are Kado's glyphs.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use super::Gid;
use super::node::{self, Node, Part, past_limit};
use super::source::{Offset, Source};
use crate::base::decoding;
use crate::base::finding::{Finding, Report};
use crate::base::text::excerpt;
use crate::level::{Glyph, Theme};
use crate::platform::files;

/// A tileset is Kado's if it has a property of this name, or is called this, alone or with a theme.
pub(super) const MARK: &str = "kado";
const MAX_TILESETS: usize = 1024;
/// For all the tileset files of one map.
const MAX_TILESET_BYTES: usize = 16 << 20;

/// The name of the tileset that `convert` writes for a theme, and the stem of its files.
pub(super) fn name_for(theme: Theme) -> String {
    format!("{MARK}-{}", theme.name())
}

fn is_own_name(name: &str) -> bool {
    name.eq_ignore_ascii_case(MARK) || Theme::built_in().any(|theme| name.eq_ignore_ascii_case(&name_for(theme)))
}

#[derive(Default)]
struct Tileset {
    name: String,
    /// One more than its highest id, where that is known.
    end: Option<u32>,
    glyphs: BTreeMap<u32, Glyph>,
}

impl Tileset {
    fn read(node: Node<'_>, source: &Source<'_>) -> Result<Self, Finding> {
        let name = excerpt(&node.field("name").unwrap_or_default());
        let is_mark = |property: &Node<'_>| property.field("name").is_some_and(|name| name == MARK);
        let is_own = is_own_name(&name) || node.parts(Part::Properties).iter().any(is_mark);
        let mut tileset = Self { name, end: node.number("tilecount", source)?, glyphs: BTreeMap::new() };
        for tile in node.parts(Part::Tiles) {
            let id: u32 = tile.required("id", source)?;
            // A collection of images may have gaps.
            tileset.end = tileset.end.map(|end| end.max(id.saturating_add(1)));
            // Tiled 1.9 wrote `class`. Versions before and after it write `type`.
            let class = tile.field("type").or(tile.field("class")).filter(|_| is_own);
            let glyph = class.and_then(|class| Glyph::all().find(|glyph| class.eq_ignore_ascii_case(glyph.name())));
            tileset.glyphs.extend(glyph.map(|glyph| (id, glyph)));
        }
        Ok(tileset)
    }

    /// What can be told of a tileset from the name of its lost file.
    fn lost(file: &str) -> Self {
        let name = excerpt(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy());
        let glyphs = (0..).zip(Glyph::all()).filter(|_| is_own_name(&name)).collect();
        Self { name, end: None, glyphs }
    }
}

/// A tileset as a map lists it.
pub(super) struct Listed {
    offset: Offset,
    first_id: u32,
    /// The file that holds it. Without one, it is embedded.
    file: Option<String>,
    tileset: Tileset,
}

impl Listed {
    pub fn all_of(map: Node<'_>, source: &Source<'_>) -> Result<Vec<Self>, Finding> {
        let nodes = map.parts(Part::Tilesets);
        if let Some(node) = nodes.get(MAX_TILESETS) {
            return Err(source.at(node.offset(), past_limit(MAX_TILESETS, "tilesets")));
        }
        let listed = |node: Node<'_>| {
            let file = node.field("source").map(|file| file.replace('\\', "/"));
            let (first_id, tileset) = (node.required("firstgid", source)?, Tileset::read(node, source)?);
            Ok(Self { offset: node.offset(), first_id, file, tileset })
        };
        nodes.into_iter().map(listed).collect()
    }
}

/// In order of their first ids.
pub(super) struct Tilesets(Vec<Listed>);

impl Tilesets {
    /// Reads those that are in files of their own, from beside the map at `path`.
    pub fn load(mut all: Vec<Listed>, path: &Path, source: &Source<'_>, report: &mut Report) -> Result<Self, Finding> {
        let mut room = MAX_TILESET_BYTES;
        for listed in &mut all {
            let Some(file) = &listed.file else { continue };
            let shown: String = file.chars().take(200).collect();
            let found = read_file(path, file, &mut room)
                .map_err(|cause| source.error(listed.offset, format!("cannot use the tileset `{shown}`: {cause}")))?;
            listed.tileset = found.unwrap_or_else(|| {
                let lost = Tileset::lost(file);
                let hint = match lost.glyphs.is_empty() {
                    true => "its path is relative to the map; without it, its tiles are known only by number",
                    false => "its tiles are read in the order that `kado convert` writes them",
                };
                let finding = Finding::warning(format!("the tileset `{shown}` is missing")).hint(hint);
                report.add(source.at(listed.offset, finding));
                lost
            });
        }
        all.sort_by_key(|listed| listed.first_id);
        Ok(Self(all))
    }

    fn find(&self, tile: Gid) -> Option<(&Tileset, u32)> {
        let listed = self.0[..self.0.partition_point(|listed| listed.first_id <= tile.id())].last()?;
        Some((&listed.tileset, tile.id() - listed.first_id))
    }

    /// The glyph of one of Kado's own tiles, before any flip.
    pub fn glyph(&self, tile: Gid) -> Option<Glyph> {
        self.find(tile).and_then(|(tileset, id)| tileset.glyphs.get(&id).copied())
    }

    /// The name of the tileset that has this tile, if one does.
    pub fn name_of(&self, tile: Gid) -> Option<&str> {
        let (tileset, id) = self.find(tile)?;
        tileset.end.is_none_or(|end| id < end).then_some(&tileset.name)
    }
}

/// Nothing, if there is no such file.
fn read_file(map: &Path, file: &str, room: &mut usize) -> Result<Option<Tileset>, String> {
    // On Windows such a path is on another machine, which may never answer.
    if file.starts_with("//") {
        return Err("it is a network path".to_owned());
    }
    let path = map.parent().unwrap_or(Path::new("")).join(file);
    let length = match files::about(&path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        Err(error) => return Err(files::unreadable(&error).message),
        Ok(found) if found.kind != files::Kind::File => return Err("it is not an ordinary file".to_owned()),
        // The kernel's files claim to be ordinary and empty, and some of them block.
        Ok(found) if found.bytes == 0 => return Err("the file is empty".to_owned()),
        Ok(found) => usize::try_from(found.bytes).unwrap_or(usize::MAX),
    };
    *room = room.checked_sub(length).ok_or_else(|| {
        format!("the map's tileset files are past the limit of {} MiB together", MAX_TILESET_BYTES >> 20)
    })?;
    let bytes = files::read(&path);
    parse(&bytes.map_err(|report| report.findings[0].message.clone())?).map(Some).map_err(
        |Finding { message, place, .. }| format!("{message} (its line {}, column {})", place.line, place.column),
    )
}

fn parse(bytes: &[u8]) -> Result<Tileset, Finding> {
    let text = decoding::decode(bytes)?;
    let source = Source::new(&text);
    node::parse(&source, |root| match root.kind().filter(|kind| kind != "tileset") {
        Some(kind) => Err(source.error(root.offset(), format!("it is not a tileset, but a `{}`", excerpt(&kind)))),
        None => Tileset::read(root, &source),
    })
}
