//! A pack in play: what it holds, with the player's progress in it.

mod library;
mod medals;
mod scarves;
mod state;
mod times;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::base::digest::stable_hash;
use crate::base::finding::Report;
use crate::base::time::Ticks;
use crate::game::kept::Kept;
use crate::level::Level;
use crate::pack::{Access, Assets, Contents, Entry, Manifest, Moment, Standing, Summary};
use crate::picture::Art;
use crate::platform::files;
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::shell::title::title;
use crate::store::{Progress, Record, StoredFile, Times};
pub(crate) use library::{Home, KEPT_LEVELS};
use medals::Medals;
use state::State;
pub(crate) use times::marks_of;

const CAMPAIGN: &str = "campaign";

/// Shared by a map or a list, and the level being played.
#[derive(Clone)]
pub(crate) struct Pack(Rc<Shared>);

struct Shared {
    contents: Contents,
    is_campaign: bool,
    save_file: StoredFile,
    best_runs: PathBuf,
    long_runs: PathBuf,
    times: Kept<Times>,
    /// By the level's hash, once they have been asked for.
    medal_times: RefCell<HashMap<String, Medals>>,
    state: RefCell<State>,
    /// Where the last finish leads, until a map or a list takes the news.
    onward: Cell<Option<usize>>,
    /// Stories that were earned, and wait for the player to leave the level.
    stories: RefCell<VecDeque<usize>>,
    /// The art with each scarf, once it has been asked for.
    dyed: Vec<OnceCell<Art>>,
}

impl Pack {
    #[cfg(test)]
    pub fn campaign(cx: &mut Context) -> Result<Self, Report> {
        Ok(Self::of_campaign(Contents::open(crate::pack::Source::campaign())?, cx))
    }

    pub fn of_campaign(contents: Contents, cx: &mut Context) -> Self {
        Self::new(contents, CAMPAIGN, cx)
    }

    /// As [`Pack::is_new`] would say, without reading a level.
    pub fn is_campaign_new(cx: &mut Context) -> bool {
        open_save(CAMPAIGN, cx).1.last.is_none()
    }

    pub fn is_campaign(&self) -> bool {
        self.0.is_campaign
    }

    /// A folder or a zip.
    pub fn open(path: &Path, cx: &mut Context) -> Result<Self, Report> {
        Home::Path(path.to_owned()).open(cx)
    }

    fn new(contents: Contents, save: &str, cx: &mut Context) -> Self {
        let (save_file, progress) = open_save(save, cx);
        let hashes = contents.manifest.entries.iter().map(|entry| entry.level.hash.clone()).collect();
        let mut state = State { progress, hashes, ..State::default() };
        state.claim(&contents.manifest);
        let (best_runs, (onward, stories)) = (cx.home.join("best-runs").join(save), Default::default());
        let dyed = vec![OnceCell::new(); contents.manifest.scarves.len()];
        let times = Kept::open(cx.home.join("saves").join(format!("{save}-times.toml")), cx);
        let (long_runs, medal_times, state) =
            (cx.home.join("runs").join(save), RefCell::default(), RefCell::new(state));
        Self(Rc::new(Shared {
            contents,
            is_campaign: save == CAMPAIGN,
            save_file,
            best_runs,
            long_runs,
            times,
            medal_times,
            state,
            onward,
            stories,
            dyed,
        }))
    }

    pub fn manifest(&self) -> &Manifest {
        &self.0.contents.manifest
    }

    pub fn entries(&self) -> &[Entry] {
        &self.manifest().entries
    }

    pub fn assets(&self) -> &Assets {
        &self.0.contents.assets
    }

    /// One of the manifest's texts, in the player's language.
    pub fn say<'a>(&'a self, text: &'a str, cx: &Context) -> &'a str {
        self.assets().words.say(text, cx.words.language.code())
    }

    pub fn title_of(&self, index: usize, cx: &Context) -> String {
        let level = &self.entries()[index].level;
        title(level.header.as_ref(), Path::new(&level.file), cx.words.language, &self.assets().words)
    }

    pub fn level(&self, index: usize) -> Result<Level, Report> {
        let level = self.0.contents.source.level(&self.entries()[index].level.file).into_result()?;
        self.note_layout(index, &level);
        Ok(level)
    }

    /// A level may be edited while its pack is open.
    pub fn note_layout(&self, index: usize, level: &Level) {
        self.0.state.borrow_mut().hashes[index] = level.hash().to_string();
    }

    /// Where to watch a level for saves, if it is one of an LDtk project.
    pub fn live_path(&self, index: usize) -> Option<PathBuf> {
        self.0.contents.source.live_path(&self.entries()[index].level.file)
    }

    /// The pack's own run of a level, with every coin and gem.
    pub fn demo(&self, index: usize) -> Option<Replay> {
        self.replay_beside(index, "all.replay")
    }

    /// Borrowed, because lists read every record each frame, and one may hold a whole saved run.
    pub fn record(&self, index: usize) -> Ref<'_, Record> {
        Ref::map(self.0.state.borrow(), |state| state.record(index))
    }

    /// Each level with its record.
    pub fn records(&self) -> impl Iterator<Item = (&Summary, Ref<'_, Record>)> {
        self.entries().iter().enumerate().map(|(index, entry)| (&entry.level, self.record(index)))
    }

    pub fn cleared(&self) -> usize {
        self.records().filter(|(_, record)| record.is_cleared()).count()
    }

    pub fn access(&self, index: usize) -> Access {
        self.0.state.borrow().access[index]
    }

    pub fn is_new(&self) -> bool {
        self.0.state.borrow().progress.last.is_none()
    }

    pub fn last_played(&self) -> usize {
        let state = self.0.state.borrow();
        state.keys.iter().position(|key| Some(key) == state.progress.last.as_ref()).unwrap_or(0)
    }

    /// The sum of the best times, once every level that shows has one.
    pub fn total_time(&self) -> Option<(Ticks, bool)> {
        let mut shown = (0..self.entries().len()).filter(|&index| self.access(index) != Access::Hidden);
        shown.try_fold((Ticks::ZERO, false), |(sum, any_assisted), index| {
            self.record(index).shown_time().map(|(time, assisted)| (sum + time, any_assisted || assisted))
        })
    }

    /// The story for the first time that the pack is opened, or that a level is entered.
    pub fn story_before(&self, level: Option<usize>) -> Option<usize> {
        let state = self.0.state.borrow();
        let is_first = level.map_or(self.is_new(), |index| !state.progress.levels.contains_key(&state.keys[index]));
        let moment = level.map_or(Moment::Opening, Moment::Before);
        self.manifest().story_at(moment, None, &state.standings(self.manifest())).filter(|_| is_first)
    }

    pub fn take_story(&self) -> Option<usize> {
        self.0.stories.borrow_mut().pop_front()
    }

    /// The level to offer after the one that was just finished.
    pub fn take_onward(&self) -> Option<usize> {
        self.0.onward.take()
    }

    /// Changes a level's record, and saves.
    pub fn change_record<T>(&self, index: usize, cx: &mut Context, change: impl FnOnce(&mut Record) -> T) -> T {
        self.change_state(cx, |state| {
            state.progress.last = Some(state.keys[index].clone());
            let record = state.progress.levels.entry(state.keys[index].clone()).or_default();
            record.move_to_layout(&state.hashes[index]);
            change(record)
        })
    }

    /// Starts from the save on the disk, which another running game may have changed.
    fn change_state<T>(&self, cx: &mut Context, change: impl FnOnce(&mut State) -> T) -> T {
        let state = &mut *self.0.state.borrow_mut();
        if let Some(on_disk) = self.0.save_file.reread() {
            state.progress = on_disk;
        }
        state.claim(self.manifest());
        let result = change(state);
        state.unlock(self.manifest());
        cx.saver.save(&self.0.save_file, state.progress.clone());
        result
    }

    /// Saves a finished run, and says whether it is the new best.
    pub fn finish(&self, index: usize, run: &Run, cx: &mut Context) -> bool {
        let (sim, tally, before) = (run.sim(), run.sim().tally(), self.0.state.borrow().standings(self.manifest()));
        let exit = sim.exit();
        let is_best = self.change_record(index, cx, |record| {
            record.exits.extend(exit.map(str::to_owned));
            record.finish(sim.ticks(), run.is_assisted(), tally.coins, tally.gems)
        });
        self.keep_time(run, is_best, cx);
        self.earn_story(index, exit, &before);
        let by_exit =
            |entry: &Entry| entry.needs.exits.iter().any(|(from, name)| *from == index && Some(&name[..]) == exit);
        let mut ways = self.entries().iter().position(by_exit).into_iter().chain(self.manifest().next(index));
        self.0.onward.set(ways.find(|&way| matches!(self.access(way), Access::Open | Access::Barred)));
        is_best
    }

    /// An ending is told every time, and any other story only when it is first earned.
    fn earn_story(&self, index: usize, exit: Option<&str>, before: &[Standing]) {
        let (manifest, mut waiting) = (self.manifest(), self.0.stories.borrow_mut());
        let told = |standings: &[Standing]| manifest.story_at(Moment::After(index), exit, standings);
        let Some(earned) = told(&self.0.state.borrow().standings(manifest)) else {
            return;
        };
        let story = &manifest.stories[earned];
        let was_here =
            before[index].is_cleared && story.exit.as_ref().is_none_or(|exit| before[index].exits.contains(exit));
        if (story.is_ending || !was_here || told(before) != Some(earned)) && !waiting.contains(&earned) {
            waiting.push_back(earned);
        }
    }

    /// The player's best run of a level, for the ghost.
    pub fn best_run(&self, level: &Level) -> Option<Replay> {
        Replay::parse(files::read_ordinary(&self.best_run_path(level)).ok()?).ok()
    }

    fn best_run_path(&self, level: &Level) -> PathBuf {
        self.0.best_runs.join(format!("{}.replay", level.hash()))
    }
}

fn open_save(name: &str, cx: &mut Context) -> (StoredFile, Progress) {
    cx.open_stored(cx.home.join("saves").join(format!("{name}.toml")))
}

/// A pack's name cannot steer a path: only its letters and digits are kept. The hash tells packs apart,
/// by name if they are in the player's own folder, which may move, and otherwise by where they are.
fn save_name(pack: &Path, cx: &Context) -> String {
    let home = files::resolved(&cx.home).join("packs");
    let identity = pack.strip_prefix(home).unwrap_or(pack).to_string_lossy();
    let name = pack.file_name().unwrap_or_default().to_string_lossy();
    let readable: String = name.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    format!("pack-{readable}-{:08x}", identity.bytes().fold(0, |hash, byte| stable_hash((hash, byte))) as u32)
}
