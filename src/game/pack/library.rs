//! The packs that the player has besides the campaign, and what comes with their levels.

use std::path::{Path, PathBuf};

use super::{Pack, save_name};
use crate::base::finding::Report;
use crate::formats::MANIFEST;
use crate::level::Level;
use crate::pack::{self, AUTHORS_RUN, Contents, Source, copy_into};
use crate::platform::files;
use crate::platform::tasks::run_through;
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
        Ok(self.with(run_through(self.read())?, cx))
    }

    pub async fn read(&self) -> Result<Contents, Report> {
        Contents::open_in_steps(self.source()?).await
    }

    /// The campaign has no home.
    pub async fn read_or_campaign(home: Option<&Self>) -> Result<Contents, Report> {
        Contents::open_in_steps(home.map_or_else(|| Ok(Source::campaign()), Self::source)?).await
    }

    /// Adds the player's progress to what was read from here.
    pub fn with(&self, mut contents: Contents, cx: &mut Context) -> Pack {
        if !contents.source.has_manifest() {
            contents.manifest.title = self.plain_title(cx);
        }
        let save = if let Self::Path(path) = self { save_name(&files::resolved(path), cx) } else { "workshop".into() };
        Pack::new(contents, &save, cx)
    }

    /// Its own folder, or else a copy among the player's packs.
    pub fn to_edit(&self, cx: &mut Context) -> Result<PathBuf, Report> {
        if let Some(folder) = self.folder().filter(|folder| !files::is_lent(folder)) {
            return Ok(folder.to_owned());
        }
        let copy = copy_into(&packs::folder(cx), &self.title(cx), &self.source()?)?;
        cx.notify(cx.words.say("packs-copied"));
        Ok(copy)
    }
}

impl Pack {
    pub fn contents(&self) -> &Contents {
        &self.0.contents
    }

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

    /// A level, and the runs that are said to finish it.
    pub fn level_and_runs(&self, index: usize) -> Option<(Level, Vec<Replay>)> {
        let runs = ["replay", AUTHORS_RUN].into_iter().filter_map(|end| self.replay_beside(index, end));
        Some((self.level(index).ok()?, runs.collect()))
    }

    /// Takes over what was won in another copy of this pack, unless it has been played itself.
    pub fn inherit(&self, other: &Self, cx: &mut Context) {
        if !self.is_new() || other.is_new() {
            return;
        }
        let (progress, times) = (other.0.state.borrow().progress.clone(), other.0.times.get().clone());
        self.change_state(cx, |state| {
            state.progress = progress;
            state.claim(self.manifest());
        });
        self.0.times.change(cx, |own| *own = times);
        for (from, to) in [(&other.0.best_runs, &self.0.best_runs), (&other.0.long_runs, &self.0.long_runs)] {
            for (run, _) in files::list(from).unwrap_or_default() {
                if let (Some(name), Ok(bytes)) = (run.file_name(), files::read_ordinary(&run)) {
                    cx.saver.write(to.join(name), bytes);
                }
            }
        }
    }
}
