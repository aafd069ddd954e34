//! The authored pieces that levels are made of. `docs/generator.md` describes their files.

mod doorways;
mod file;
mod notes;
mod piece;
mod stage;
mod variant;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub(super) use doorways::Way;
pub(crate) use file::PieceFile;
pub(super) use notes::Part;
pub(super) use piece::{Form, Piece};
pub(crate) use stage::Measure;

use super::names::Noun;
use crate::base::decoding::decode;
use crate::base::embedded::{asset_text, assets_in, folders_in};
use crate::base::finding::{Finding, Report};
use crate::formats::level_files_in;
use crate::platform::files;

/// The folder of the pieces that suit any idea.
pub(super) const COMMON: &str = "common";
const WORDS: &str = "words.txt";
/// About two milliseconds' worth.
const PIECES_IN_A_SLICE: usize = 16;

#[derive(Debug)]
pub(crate) struct Library {
    /// In order of name, with only the forms that have a rating.
    pub(super) pieces: Vec<Piece>,
    /// Each idea, with the nouns that its levels are named for.
    pub(super) ideas: BTreeMap<String, Vec<Noun>>,
}

/// The built-in pieces, while they are being read.
#[derive(Default)]
pub(super) struct Unpacking {
    pieces: Vec<Piece>,
    files_read: usize,
}

impl Unpacking {
    /// Does a slice, and gives the library if that was the last. It is read only once.
    pub fn advance(&mut self) -> Option<Arc<Library>> {
        static BUILT_IN: OnceLock<Arc<Library>> = OnceLock::new();
        if BUILT_IN.get().is_none() && self.read_some() {
            return None;
        }
        Some(Arc::clone(BUILT_IN.get_or_init(|| Arc::new(Library::of(std::mem::take(&mut self.pieces))))))
    }

    /// Returns false if none was left. A piece that cannot be read is left out, and a test makes sure that there is none.
    fn read_some(&mut self) -> bool {
        let all = folders_in("pieces").flat_map(|idea| assets_in(&format!("pieces/{idea}")));
        let levels = all.filter(|file| files::extension(file.path()) == "level");
        let next: Vec<_> = levels.skip(self.files_read).take(PIECES_IN_A_SLICE).collect();
        self.pieces.extend(next.iter().filter_map(|file| Piece::read(file.path(), file.contents()).ok()));
        self.files_read += next.len();
        !next.is_empty()
    }
}

impl Library {
    /// Adds a folder that is laid out like `assets/pieces` to the built-in pieces.
    pub fn with_folder(folder: &Path) -> Result<Self, Report> {
        let paths = level_files_in(folder)?;
        let guests = paths.iter().map(|path| PieceFile::load(path).map(|file| file.piece));
        let guests: Vec<_> = guests.collect::<Result<_, _>>()?;
        let ideas: Vec<_> = guests.iter().map(|piece| (piece.idea.clone(), piece.with.clone())).collect();
        let mut built_in = Unpacking::default();
        while built_in.read_some() {}
        let mut library = Self::of(built_in.pieces.into_iter().chain(guests.into_iter().map(Piece::into_guest)));
        if !library.pieces.iter().any(|piece| piece.is_guest) {
            let fault = Finding::error("no piece here has a rating").hint("run `kado pieces --write` on this folder");
            return Err(Report::of(folder, fault));
        }
        for (path, (idea, with)) in paths.iter().zip(ideas) {
            if let Some(with) = with.filter(|with| !library.ideas.contains_key(with)) {
                let known: Vec<_> = library.ideas.keys().map(String::as_str).collect();
                let fault = Finding::error(format!("the note `with` names `{with}`, and there is no such idea"));
                return Err(Report::of(path, fault.hint(format!("the ideas are {}", known.join(", ")))));
            }
            let words = path.with_file_name(WORDS);
            if let Some(nouns) = library.ideas.get_mut(&idea).filter(|_| files::is_file(&words)) {
                *nouns = Noun::list(&decode(&files::read(&words)?).map_err(|fault| Report::of(&words, fault))?);
            }
        }
        Ok(library)
    }

    /// A later piece takes the place of an earlier one of its name.
    fn of(all: impl IntoIterator<Item = Piece>) -> Self {
        let by_name: BTreeMap<_, _> = all.into_iter().map(|piece| (piece.name.clone(), piece)).collect();
        let mut pieces: Vec<_> = by_name.into_values().collect();
        pieces.iter_mut().for_each(|piece| piece.forms.retain(|form| form.rating.value.is_some()));
        pieces.retain(|piece| !piece.forms.is_empty());
        let mut ideas = BTreeMap::new();
        for Piece { idea, .. } in pieces.iter().filter(|piece| piece.idea != COMMON) {
            ideas.entry(idea.clone()).or_insert_with(|| Noun::list(asset_text(&format!("pieces/{idea}/{WORDS}"))));
        }
        Self { pieces, ideas }
    }

    pub(super) fn pieces_of<'a>(&'a self, idea: &'a str) -> impl Iterator<Item = &'a Piece> {
        self.pieces.iter().filter(move |piece| piece.idea == idea)
    }
}
