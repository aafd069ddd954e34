//! What every screen can use: input, settings, words, sound and notices.

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::phrase::Filling;
use crate::base::text::plain;
use crate::base::time::Ticks;
use crate::formats::share::is_address;
use crate::pack::Assets;
use crate::picture::Lag;
use crate::platform::user;
use crate::shell::input::{Bindings, Input, Rumble};
use crate::shell::words::Words;
use crate::sound::{Effect, Speaker};
use crate::store::{Language, Saver, Settings, SettingsFile, Stored, StoredFile, Tenths, Trouble};

const NOTICE_TIME: Ticks = Ticks(150);
const WARNING_TIME: Ticks = Ticks(420);

pub(crate) fn system_language() -> Language {
    Language::for_locales(user::locales())
}

/// A line that shows over every screen for a while.
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
    left: Ticks,
}

pub(crate) struct Context {
    pub input: Input,
    pub words: Words,
    pub home: PathBuf,
    /// Since the window opened.
    pub time: Ticks,
    /// Where the frame lies before the last tick, on a screen whose frames fall between ticks.
    pub lag: Option<Lag>,
    pub speaker: Speaker,
    /// Those of the pack that is open, or the built-in ones.
    pub assets: Assets,
    /// Something that the command was asked for and did not do. It becomes the exit status.
    pub failure: Option<String>,
    pub saver: Saver,
    /// Counts them, since each may outdate what a screen has read of the saves.
    pub imports: u32,
    settings: Settings,
    settings_file: SettingsFile,
    has_unsaved_settings: bool,
    system_language: Language,
    notices: VecDeque<Notice>,
    /// Started in this tick.
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(home: PathBuf, system_language: Language) -> Self {
        let (settings_file, settings, trouble) = StoredFile::open::<Settings>(home.join("settings.toml"));
        let mut context = Self {
            input: Input::default(),
            words: Words::new(system_language),
            home,
            time: Ticks::ZERO,
            lag: None,
            speaker: Speaker::default(),
            assets: Assets::default(),
            failure: None,
            saver: Saver::default(),
            imports: 0,
            settings_file: SettingsFile::new(settings_file, settings.clone()),
            settings,
            has_unsaved_settings: false,
            system_language,
            notices: VecDeque::new(),
            effects: Vec::new(),
        };
        context.apply_settings();
        context.report(trouble.map_or(Ok(()), Err));
        context
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What a link to a level starts with: the address in the options, or else the game's own.
    pub fn link_address(&self) -> Option<String> {
        self.settings.address.clone().into_iter().chain(user::own_address()).find(|address| is_address(address))
    }

    /// Changes the settings, and puts them to use. They are saved once no key is held, as one may be repeating.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.apply_settings();
        self.has_unsaved_settings = true;
    }

    fn save_settings(&mut self) {
        if std::mem::take(&mut self.has_unsaved_settings) {
            self.settings_file.save(self.settings.clone(), &mut self.saver);
        }
    }

    /// Reads a stored file with every earlier save in it, and tells the player of any trouble.
    pub fn open_stored<T: Stored>(&mut self, path: PathBuf) -> (StoredFile, T) {
        self.saver.wait();
        let (file, value, trouble) = StoredFile::open(path);
        self.report(trouble.map_or(Ok(()), Err));
        (file, value)
    }

    /// Returns once everything is on the disk, or the player has been told why not.
    pub fn finish_saving(&mut self) {
        self.save_settings();
        self.saver.wait();
        self.report_failed_saves();
    }

    fn report_failed_saves(&mut self) {
        while let Some(trouble) = self.saver.take_trouble() {
            self.report(Err(trouble));
        }
    }

    fn apply_settings(&mut self) {
        let language = self.settings.language.as_deref().and_then(Language::named).unwrap_or(self.system_language);
        if language != self.words.language {
            self.words = Words::new(language);
        }
        self.input.bindings = Bindings::from_names(&self.settings.controls);
        // Steps in the square sound about even.
        let gain = |volume: Tenths| (f32::from(volume.get()) / 10.0).powi(2);
        self.speaker.mixer.set_gains(gain(self.settings.music), gain(self.settings.effects));
    }

    /// An effect starts once a tick, however often it is asked for.
    pub fn play(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
            self.speaker.play(effect);
        }
    }

    /// Shakes the gamepad, unless the player has asked for none of that.
    pub fn rumble(&mut self, rumble: Rumble) {
        if self.settings.rumble && !self.settings.calm {
            self.input.shake(rumble);
        }
    }

    /// Puts text on the clipboard. If that fails, it tells the player and returns false.
    pub fn copy(&mut self, text: &str) -> bool {
        let failure = self.input.clipboard.copy(text).err();
        failure.map(|cause| self.warn(self.words.fill("copy-failed", &[("said", &cause)]))).is_none()
    }

    pub fn notify(&mut self, text: String) {
        // Only the latest piece of news matters, but every warning waits its turn.
        self.notices.retain(|notice| notice.is_warning);
        self.notices.push_back(Notice { text, is_warning: false, left: NOTICE_TIME });
    }

    /// Shows for longer, and goes to standard error too.
    pub fn warn(&mut self, text: String) {
        if self.notices.iter().all(|notice| notice.text != text) {
            let _ = writeln!(std::io::stderr(), "warning: {}", plain(&text));
            self.notices.retain(|notice| notice.is_warning);
            self.notices.push_back(Notice { text, is_warning: true, left: WARNING_TIME });
        }
    }

    /// Tells the player if reading or writing a stored file went wrong.
    pub fn report(&mut self, result: Result<(), Trouble>) {
        let about =
            |id: &str, file: &Path, cause: &dyn Filling| self.words.fill(id, &[("file", &file), ("cause", cause)]);
        let text = match &result {
            Ok(()) => return,
            Err(Trouble::Restored(file)) => about("store-restored", file, &""),
            Err(Trouble::Lost(file)) => about("store-lost", file, &""),
            Err(Trouble::Missing(file)) => about("store-missing", file, &""),
            Err(Trouble::Newer(file)) => about("store-newer", file, &""),
            Err(Trouble::Unreadable(file, cause)) => about("store-unreadable", file, cause),
            Err(Trouble::NotWritten(file, cause)) => about("store-not-written", file, cause),
        };
        self.warn(text);
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    pub fn end_tick(&mut self) {
        self.time.count_up();
        self.effects.clear();
        self.input.end_tick();
        if self.input.held().next().is_none() {
            self.save_settings();
        }
        self.report_failed_saves();
        if self.notices.front_mut().is_some_and(|notice| notice.left.count_down()) {
            self.notices.pop_front();
        }
    }
}
