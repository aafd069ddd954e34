//! A set of levels with progress of its own: the campaign, or a folder.

use std::cell::{Cell, Ref, RefCell};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

use crate::base::digest::stable_hash;
use crate::base::embedded::LEVELS;
use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::formats::level_files_in;
use crate::level::{Checked, Header, ItemKind, Level};
use crate::picture::Art;
use crate::platform::files;
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::shell::title::title;
use crate::store::{Language, Progress, Record, StoredFile};

/// What a list needs to know of a level. The level itself is read again when it is played.
pub(crate) struct Entry {
    /// Its name in the save.
    id: String,
    path: PathBuf,
    /// Nothing, if the file has faults.
    pub header: Option<Header>,
    hash: String,
    pub coins: u32,
    pub gems: u32,
    pub has_boss: bool,
}

impl Entry {
    pub fn title(&self, language: Language) -> String {
        title(self.header.as_ref(), &self.path, language)
    }

    pub fn par(&self) -> Option<Ticks> {
        self.header.as_ref()?.par
    }

    /// Whether a record's time, set without assists, is within par.
    pub fn is_under_par(&self, record: &Record) -> bool {
        record.best.zip(self.par()).is_some_and(|(best, par)| best <= par)
    }
}

pub(crate) struct Contents {
    /// Nothing, for the campaign.
    pub name: Option<String>,
    pub entries: Vec<Entry>,
    pub art: Art,
    save_file: StoredFile,
    best_runs: PathBuf,
    progress: RefCell<Progress>,
    /// The level that was just finished, until a list takes the news.
    pub just_finished: Cell<Option<usize>>,
}

/// Shared by a list of levels and the level being played.
#[derive(Clone)]
pub(crate) struct Pack(Rc<Contents>);

impl Deref for Pack {
    type Target = Contents;
    fn deref(&self) -> &Contents {
        &self.0
    }
}

impl Pack {
    pub fn campaign(cx: &mut Context) -> Self {
        let mut paths: Vec<_> = LEVELS
            .files()
            .map(|file| file.path().to_owned())
            .filter(|path| files::extension(path) == "level")
            .collect();
        paths.sort();
        Self::new(None, "campaign", Path::new(""), paths, Art::built_in().clone(), cx)
    }

    pub fn in_folder(folder: &Path, cx: &mut Context) -> Result<Self, Report> {
        let whole = files::resolved(folder);
        let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self::new(Some(name), &save_name(&whole, cx), folder, level_files_in(folder)?, Art::of_pack(folder)?, cx))
    }

    fn new(name: Option<String>, save: &str, folder: &Path, paths: Vec<PathBuf>, art: Art, cx: &mut Context) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for path in paths {
            let level = read(name.is_none(), &path).ok();
            let whole_name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            // The number in front only sets the order, so renumbering keeps the progress.
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let short =
                stem.trim_start_matches(|character: char| character.is_ascii_digit() || "-_. ".contains(character));
            let id = if short.is_empty() || entries.iter().any(|entry| entry.id == short) {
                whole_name
            } else {
                short.to_owned()
            };
            let count = |kind| level.as_ref().map_or(0, |level| level.count(kind));
            entries.push(Entry {
                id,
                header: level.as_ref().map(|level| level.header().clone()),
                hash: level.as_ref().map(|level| level.hash().to_string()).unwrap_or_default(),
                coins: count(ItemKind::Coin),
                gems: count(ItemKind::Gem),
                has_boss: level.as_ref().is_some_and(|level| level.layout().has_boss()),
                path,
            });
        }
        let (save_file, progress) = cx.open_stored::<Progress>(cx.home.join("saves").join(format!("{save}.toml")));
        let best_runs = cx.home.join("best-runs").join(save);
        let (fresh, just_finished) = Default::default();
        let pack = Self(Rc::new(Contents { name, entries, art, save_file, best_runs, progress: fresh, just_finished }));
        pack.adopt(progress);
        pack
    }

    fn adopt(&self, mut progress: Progress) {
        let levels: Vec<_> = self.entries.iter().map(|entry| (entry.id.as_str(), entry.hash.clone())).collect();
        progress.follow_renames(&levels);
        self.progress.replace(progress);
    }

    pub fn level(&self, index: usize) -> Result<Level, Report> {
        read(self.name.is_none(), &self.entries[index].path)
    }

    /// The campaign's own run of a level, with every coin and gem.
    pub fn demo(&self, index: usize) -> Option<Replay> {
        Replay::parse(LEVELS.get_file(self.entries[index].path.with_extension("all.replay"))?.contents()).ok()
    }

    /// Borrowed, because lists read every record each frame, and one may hold a whole saved run.
    pub fn record(&self, index: usize) -> Ref<'_, Record> {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        Ref::map(self.progress.borrow(), |progress| progress.levels.get(&self.entries[index].id).unwrap_or(&UNPLAYED))
    }

    /// Each level with its record.
    pub fn records(&self) -> impl Iterator<Item = (&Entry, Ref<'_, Record>)> {
        self.entries.iter().enumerate().map(|(index, entry)| (entry, self.record(index)))
    }

    pub fn is_new(&self) -> bool {
        self.progress.borrow().last.is_none()
    }

    /// The level to offer first.
    pub fn last_played(&self) -> usize {
        let progress = self.progress.borrow();
        self.entries.iter().position(|entry| Some(&entry.id) == progress.last.as_ref()).unwrap_or(0)
    }

    /// Every level up to the one after the furthest that is cleared, so a level added earlier locks nothing.
    pub fn last_open(&self) -> usize {
        let furthest = (0..self.entries.len()).rfind(|&index| self.record(index).is_cleared());
        furthest.map_or(0, |furthest| (furthest + 1).min(self.entries.len() - 1))
    }

    /// The sum of the best times, once every level has one.
    pub fn total_time(&self) -> Option<(Ticks, bool)> {
        self.records().try_fold((Ticks::ZERO, false), |(sum, any_assisted), (_, record)| {
            record.shown_time().map(|(time, assisted)| (sum + time, any_assisted || assisted))
        })
    }

    /// Changes a level's record, and saves.
    pub fn change_record<T>(&self, index: usize, cx: &mut Context, change: impl FnOnce(&mut Record) -> T) -> T {
        if let Some(on_disk) = self.save_file.reread() {
            self.adopt(on_disk);
        }
        let (entry, mut progress) = (&self.entries[index], self.progress.borrow_mut());
        progress.last = Some(entry.id.clone());
        let record = progress.levels.entry(entry.id.clone()).or_default();
        record.hash.clone_from(&entry.hash);
        let result = change(record);
        cx.saver.save(&self.save_file, progress.clone());
        result
    }

    /// Saves a finished run, and says whether it is the new best.
    pub fn finish(&self, index: usize, run: &Run, cx: &mut Context) -> bool {
        let (sim, tally) = (run.sim(), run.sim().tally());
        let is_best = self
            .change_record(index, cx, |record| record.finish(sim.ticks(), run.is_assisted(), tally.coins, tally.gems));
        let path = self.best_run_path(sim.level());
        if let Some(replay) = run.replay().filter(|_| is_best || !files::exists(&path)) {
            cx.saver.write(path, replay.to_string().into_bytes());
        }
        self.just_finished.set(Some(index));
        is_best
    }

    /// The player's best run of a level, for the ghost.
    pub fn best_run(&self, level: &Level) -> Option<Replay> {
        Replay::parse(files::read_ordinary(&self.best_run_path(level)).ok()?).ok()
    }

    fn best_run_path(&self, level: &Level) -> PathBuf {
        self.best_runs.join(format!("{}.replay", level.hash()))
    }
}

fn read(is_built_in: bool, path: &Path) -> Result<Level, Report> {
    match LEVELS.get_file(path).filter(|_| is_built_in) {
        Some(file) => Checked::from_bytes(path, file.contents()).into_result(),
        None => Checked::from_bytes(path, &files::read_ordinary(path)?).into_result(),
    }
}

/// A pack's name cannot steer a path: only its letters and digits are kept. The hash tells packs apart,
/// by name if they are in the player's own folder, which may move, and otherwise by where they are.
fn save_name(folder: &Path, cx: &Context) -> String {
    let home = files::resolved(&cx.home).join("packs");
    let identity = folder.strip_prefix(home).unwrap_or(folder).to_string_lossy();
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let readable: String = name.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    format!("pack-{readable}-{:08x}", identity.bytes().fold(0, |hash, byte| stable_hash((hash, byte))) as u32)
}
