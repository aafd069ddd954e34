//! The packs that the player has besides the campaign, and what comes with their levels.

use std::path::{Path, PathBuf};

use super::{Pack, save_name};
use crate::base::finding::Report;
use crate::formats::MANIFEST;
use crate::formats::share::proof_of;
use crate::level::{Draft, Level};
use crate::pack::{self, AUTHORS_RUN, Contents, Source, copy_into};
use crate::platform::files;
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::packs;

/// The folder among the packs for single levels from elsewhere.
pub(crate) const KEPT_LEVELS: &str = "kept-levels";

/// Where a pack's files are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Home {
    /// A folder or a zip.
    Path(PathBuf),
    Workshop,
}

impl Home {
    /// The player's own, in no order, and the one that is built in.
    pub fn all(cx: &Context) -> Vec<Self> {
        let paths = files::list(&packs::folder(cx)).unwrap_or_default().into_iter().map(|(path, _)| path);
        paths.filter(|path| pack::is_pack(path)).map(Self::Path).chain([Self::Workshop]).collect()
    }

    pub fn source(&self) -> Result<Source, Report> {
        match self {
            Self::Path(path) => Source::open(path),
            Self::Workshop => Ok(Source::workshop()),
        }
    }

    /// Nothing, unless it can be edited where it is.
    pub fn folder(&self) -> Option<&Path> {
        if let Self::Path(path) = self { files::is_folder(path).then_some(path.as_path()) } else { None }
    }

    /// It reads no level and no picture.
    pub fn title(&self, cx: &Context) -> String {
        let is_plain = self.folder().is_some_and(|folder| !files::exists(&folder.join(MANIFEST)));
        let source = if is_plain { None } else { self.source().ok() };
        let titled = source.and_then(|source| pack::title_of(&source, cx.words.language.code()));
        titled.map_or_else(|| self.plain_title(cx), |(title, _)| title)
    }

    /// For want of a manifest. The folders that the game makes have names in each language.
    fn plain_title(&self, cx: &Context) -> String {
        let Self::Path(path) = self else { return String::new() };
        let name = if self.folder().is_some() { path.file_name() } else { path.file_stem() };
        let name = name.unwrap_or_default().to_string_lossy();
        cx.words.find(&format!("folder-{name}")).unwrap_or_else(|| name.into_owned())
    }

    pub fn open(&self, cx: &mut Context) -> Result<Pack, Report> {
        let mut contents = Contents::open(self.source()?)?;
        if !contents.source.has_manifest() {
            contents.manifest.title = self.plain_title(cx);
        }
        let save = if let Self::Path(path) = self { save_name(&files::resolved(path), cx) } else { "workshop".into() };
        Ok(Pack::new(contents, &save, cx))
    }

    /// Its own folder, or else a copy among the player's packs.
    pub fn to_edit(&self, cx: &mut Context) -> Result<PathBuf, Report> {
        if let Some(folder) = self.folder() {
            return Ok(folder.to_owned());
        }
        let copy = copy_into(&packs::folder(cx), &self.title(cx), &self.source()?)?;
        cx.notify(cx.words.say("packs-copied"));
        Ok(copy)
    }
}

impl Pack {
    pub fn source(&self) -> &Source {
        &self.0.contents.source
    }

    pub(super) fn replay_beside(&self, index: usize, end: &str) -> Option<Replay> {
        let (start, _) = self.entries()[index].level.file.rsplit_once('.')?;
        Replay::parse(self.source().bytes(&format!("{start}.{end}")).ok()?).ok()
    }

    /// The player's best run, and until there is one the run that came with the level.
    pub fn ghost(&self, index: usize, level: &Level) -> Option<Replay> {
        self.best_run(level).or_else(|| self.replay_beside(index, AUTHORS_RUN))
    }

    /// A level, and a run that is said to finish it.
    pub fn level_and_proof(&self, index: usize) -> Option<(Level, Option<Replay>)> {
        let level = self.level(index).ok()?;
        let proves = |end| proof_of(&level, &self.replay_beside(index, end)?).ok();
        let proof = ["replay", AUTHORS_RUN].into_iter().find_map(proves);
        Some((level, proof))
    }

    /// Only of a level that is text.
    pub fn draft(&self, index: usize) -> Option<Draft> {
        let file = Path::new(&self.entries()[index].level.file);
        let bytes = self.source().bytes(file.to_str()?).ok().filter(|_| files::extension(file) == "level")?;
        Draft::from_bytes(file, &bytes).ok()
    }
}
