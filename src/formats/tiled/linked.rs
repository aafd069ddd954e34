//! Reads the files that a map names, which are tilesets and templates, within one limit.

use std::path::Path;

use super::node::{self, Node};
use crate::base::decoding;
use crate::base::finding::Finding;
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{Place, excerpt};
use crate::formats::Surroundings;
use crate::formats::import::source::Source;

const MAX_BYTES: usize = 16 << 20;

/// What a map can name.
#[derive(Clone, Copy)]
pub(super) enum Link {
    Tileset,
    Template,
}

impl Link {
    fn either<T>(self, tileset: T, template: T) -> T {
        match self {
            Self::Tileset => tileset,
            Self::Template => template,
        }
    }
}

pub(in crate::formats) struct Linked<'a> {
    surroundings: &'a dyn Surroundings,
    folder: &'a Path,
    room: usize,
}

impl<'a> Linked<'a> {
    pub fn of(map: &'a Path, surroundings: &'a dyn Surroundings) -> Self {
        Self { surroundings, folder: map.parent().unwrap_or(Path::new("")), room: MAX_BYTES }
    }

    /// `file` starts from the map's folder, and must hold a `kind`. Nothing, if there is no such file.
    pub(super) fn read<T>(
        &mut self,
        kind: Link,
        file: &str,
        read: impl FnOnce(Node<'_>, &Source<'_>) -> Result<T, Finding>,
    ) -> Result<Option<T>, Finding> {
        let refuse = |cause: Phrase| {
            let file = shown(file);
            Finding::error(kind.either(phrase!("fault-tileset", file, cause), phrase!("fault-template", file, cause)))
        };
        let Some(bytes) = self.surroundings.linked(self.folder, file).map_err(refuse)? else { return Ok(None) };
        self.room = self.room.checked_sub(bytes.len()).ok_or_else(|| {
            let most = MAX_BYTES >> 20;
            refuse(kind.either(phrase!("fault-tilesets-large", most), phrase!("fault-templates-large", most)))
        })?;
        parse(&bytes, kind, read).map(Some).map_err(|finding| {
            let Place { line, column } = finding.place;
            let cause = phrase!("fault-in-linked", fault = finding.message, line, column);
            Finding { hint: finding.advice(), ..refuse(cause) }
        })
    }
}

pub(super) fn parse<T>(
    bytes: &[u8],
    kind: Link,
    read: impl FnOnce(Node<'_>, &Source<'_>) -> Result<T, Finding>,
) -> Result<T, Finding> {
    let text = decoding::decode(bytes)?;
    let source = Source::new(&text);
    node::parse(&source, |root| match root.kind().filter(|found| found != kind.either("tileset", "template")) {
        Some(found) => {
            let found = excerpt(&found);
            let fault = kind.either(phrase!("fault-not-tileset", found), phrase!("fault-not-template", found));
            Err(source.error(root.offset(), fault))
        }
        None => read(root, &source),
    })
}

/// Enough of a path for a message.
pub(super) fn shown(file: &str) -> String {
    file.chars().take(200).collect()
}
