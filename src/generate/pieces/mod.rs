//! The authored pieces that levels are made of. `docs/generator.md` describes their files.

mod doorways;
mod file;
mod notes;
mod piece;
mod variant;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

pub(super) use doorways::Way;
pub(crate) use file::{Measure, PieceFile};
pub(super) use notes::Part;
pub(super) use piece::{Form, Piece};

use super::names::Noun;
use crate::base::embedded::{asset_text, assets_in, folders_in};
use crate::base::finding::{Finding, Report};
use crate::formats::level_files_in;
use crate::platform::files;

/// The folder of the pieces that suit any idea.
pub(super) const COMMON: &str = "common";
const WORDS: &str = "words.txt";

#[derive(Debug, Default)]
pub(crate) struct Library {
    /// In order of name, with only the forms that have a rating.
    pub(super) pieces: Vec<Piece>,
    /// Each idea, with the nouns that its levels are named for.
    pub(super) ideas: BTreeMap<String, Vec<Noun>>,
}

impl Library {
    /// A piece that cannot be read is left out, and a test makes sure that there is none.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Library>> = LazyLock::new(|| {
            let pieces = built_in_files().filter_map(|(path, bytes)| Piece::read(path, bytes).ok());
            Arc::new(Library::of(pieces.collect(), |idea| asset_text(&format!("pieces/{idea}/{WORDS}")).to_owned()))
        });
        Arc::clone(&BUILT_IN)
    }

    /// From a folder that is laid out like `assets/pieces`.
    pub fn load(folder: &Path) -> Result<Self, Report> {
        let read = |path: &Path| PieceFile::load(path).map(|file| file.piece);
        let pieces = level_files_in(folder)?.iter().map(|path| read(path)).collect::<Result<_, _>>()?;
        let words = |idea: &str| files::read_ordinary(&folder.join(idea).join(WORDS)).unwrap_or_default();
        let library = Self::of(pieces, |idea| String::from_utf8_lossy(&words(idea)).into_owned());
        let has = |part| library.pieces.iter().any(|piece| piece.part == part);
        if has(Part::Start) && has(Part::Goal) && !library.ideas.is_empty() {
            return Ok(library);
        }
        let fault = Finding::error("these pieces cannot make a level")
            .hint("it takes a start and a goal in `common` and a folder of pieces for an idea, all with their ratings");
        Err(Report::of(folder, fault))
    }

    fn of(mut pieces: Vec<Piece>, words: impl Fn(&str) -> String) -> Self {
        pieces.iter_mut().for_each(|piece| piece.forms.retain(|form| form.rating.value.is_some()));
        pieces.retain(|piece| !piece.forms.is_empty());
        pieces.sort_by(|one, other| one.name.cmp(&other.name));
        let mut ideas = BTreeMap::new();
        for piece in pieces.iter().filter(|piece| piece.idea != COMMON) {
            ideas.entry(piece.idea.clone()).or_insert_with(|| Noun::list(&words(&piece.idea)));
        }
        Self { pieces, ideas }
    }

    pub(super) fn pieces_of<'a>(&'a self, idea: &'a str) -> impl Iterator<Item = &'a Piece> {
        self.pieces.iter().filter(move |piece| piece.idea == idea)
    }
}

pub(super) fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let all = folders_in("pieces").flat_map(|idea| assets_in(&format!("pieces/{idea}")));
    all.filter(|file| files::extension(file.path()) == "level").map(|file| (file.path(), file.contents()))
}
