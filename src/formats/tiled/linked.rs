//! Reads the files that a map names, which are tilesets and templates, within one limit.

use std::path::Path;

use super::node::{self, Node};
use super::source::Source;
use crate::base::decoding;
use crate::base::finding::Finding;
use crate::base::text::excerpt;
use crate::formats::Surroundings;

const MAX_BYTES: usize = 16 << 20;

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
        kind: &str,
        file: &str,
        read: impl FnOnce(Node<'_>, &Source<'_>) -> Result<T, Finding>,
    ) -> Result<Option<T>, Finding> {
        let refuse = |cause: &str| Finding::error(format!("cannot use the {kind} `{}`: {cause}", shown(file)));
        // On Windows such a path is on another machine, which may never answer.
        if file.starts_with("//") {
            return Err(refuse("it is a network path"));
        }
        let path = self.folder.join(file);
        if !self.surroundings.has(&path) {
            return Ok(None);
        }
        let bytes = self.surroundings.read(&path).map_err(|report| {
            refuse(&report.findings.first().map_or("", |first| &first.message).replacen("this is", "it is", 1))
        })?;
        self.room = self.room.checked_sub(bytes.len()).ok_or_else(|| {
            let most = MAX_BYTES >> 20;
            refuse(&format!("the map's {kind} files are past the limit of {most} MiB, with the others that it names"))
        })?;
        parse(&bytes, kind, read).map(Some).map_err(|Finding { message, place, hint, .. }| Finding {
            hint,
            ..refuse(&format!("{message} (its line {}, column {})", place.line, place.column))
        })
    }
}

pub(super) fn parse<T>(
    bytes: &[u8],
    kind: &str,
    read: impl FnOnce(Node<'_>, &Source<'_>) -> Result<T, Finding>,
) -> Result<T, Finding> {
    let text = decoding::decode(bytes)?;
    let source = Source::new(&text);
    node::parse(&source, |root| match root.kind().filter(|found| found != kind) {
        Some(found) => Err(source.error(root.offset(), format!("it is not a {kind}, but a `{}`", excerpt(&found)))),
        None => read(root, &source),
    })
}

/// Enough of a path for a message.
pub(super) fn shown(file: &str) -> String {
    file.chars().take(200).collect()
}
