//! Any screen driven without a window: events go into the shell, and its status and frames come out.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use bevy::input::keyboard::KeyCode;
use serde_json::Value;
use tempfile::TempDir;

use crate::base::embedded::{LEVELS, asset_folder};
use crate::engine::{Launch, shell_for};
use crate::picture::{Canvas, SCREEN, proof};
use crate::platform::tasks;
use crate::shell::Shell;
use crate::shell::context::Context;
use crate::shell::input::{Action, Control, Event, Slot};
use crate::shell::screen::Frame;
use crate::store::Language;
use crate::{Buttons, Level};

/// Running right takes a coin, a checkpoint, another coin and the goal.
pub(crate) const CORRIDOR: &str = "name: Corridor\npar: 9\n---\n.\n.\n.\n.\n.\n.\n.\n.\n..P..O.....C.......O....................G.\n##########################################";

/// The names and other texts of the campaign and the workshop, in every language.
static BUILT_IN_TEXTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let packs = [&LEVELS, asset_folder("workshop").unwrap()];
    let files =
        packs.into_iter().flat_map(|pack| pack.files().chain(pack.get_dir(pack.path().join("text")).unwrap().files()));
    let lines = files.filter_map(|file| file.contents_utf8()).flat_map(str::lines);
    lines
        .filter_map(|line| line.split_once(" = ").or(line.split_once(": ").filter(|_| line.starts_with("name"))))
        .map(|(_, text)| text.trim_matches('"'))
        .collect()
});

pub(crate) struct Rig {
    pub shell: Shell,
    pub home: TempDir,
}

impl Rig {
    pub fn open(home: TempDir, language: Language, launch: Launch<'_>) -> Self {
        let shell = shell_for(launch, Context::new(home.path().to_owned(), language)).unwrap();
        let mut rig = Self { shell, home };
        rig.settle();
        rig
    }

    pub fn title(language: Language) -> Self {
        Self::open(TempDir::new().unwrap(), language, Launch::Title)
    }

    /// As `kado play` on `test.level` in the home folder.
    pub fn playing(text: &str) -> Self {
        let home = TempDir::new().unwrap();
        let file = home.path().join("test.level");
        fs::write(&file, text).unwrap();
        Self::open(
            home,
            Language::ENGLISH,
            Launch::Level { file: &file, level: Level::parse(text).unwrap(), record: None },
        )
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.shell.tick();
            tasks::run_for(Duration::from_millis(4));
            // A wipe takes as many ticks on a slow machine.
            while self.shell.is_awaiting() {
                tasks::run_for(Duration::from_millis(4));
                std::thread::yield_now();
            }
            // As on a disk that takes no time, so that tests can look at the files.
            self.shell.cx.saver.wait();
        }
    }

    /// Waits for any wipe to end, and for whatever the screen is reading.
    pub fn settle(&mut self) {
        self.until(|status| status["settled"] == true || status["reading"] == true);
        if self.status()["reading"] == true {
            self.eventually(|rig| rig.status()["settled"] == true);
        }
    }

    pub fn until(&mut self, is_done: impl Fn(&Value) -> bool) {
        let done = (0..2000).any(|_| {
            self.wait(1);
            is_done(&self.status())
        });
        assert!(done, "{}", self.status());
    }

    /// Ticks while another thread works. Only a hang takes as long as this waits.
    #[track_caller]
    pub fn eventually(&mut self, is_done: impl Fn(&Self) -> bool) -> Value {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "{}", self.status());
            self.wait(1);
            std::thread::sleep(Duration::from_millis(1));
        }
        self.status()
    }

    pub fn send(&mut self, event: Event) {
        self.shell.cx.input.push(event);
    }

    pub fn down(&mut self, key: KeyCode) {
        self.send(Event::Down(Control::Key(key)));
    }

    pub fn up(&mut self, key: KeyCode) {
        self.send(Event::Up(Control::Key(key)));
    }

    /// Taps each key in turn, and waits for what it does.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.down(key);
            self.up(key);
            self.settle();
        }
    }

    /// Copies text as another program would, and presses Ctrl+V.
    pub fn paste(&mut self, text: &str) {
        assert!(self.shell.cx.copy(text));
        self.down(KeyCode::ControlLeft);
        self.tap(&[KeyCode::KeyV]);
        self.up(KeyCode::ControlLeft);
        self.wait(1);
    }

    pub fn clipboard(&mut self) -> String {
        self.shell.cx.input.clipboard.ask().unwrap()
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.send(Event::Dropped(path.to_owned()));
        self.settle();
    }

    /// Moves down a menu to the row with this message, and picks it.
    pub fn pick(&mut self, id: &str) {
        let found = (0..12).any(|_| self.status()["selected"] == id || (self.tap(&[KeyCode::ArrowDown]), false).1);
        assert!(found, "no {id} in {}", self.status());
        self.tap(&[KeyCode::Enter]);
    }

    /// Holds the keys of exactly these buttons.
    pub fn hold(&mut self, buttons: Buttons) {
        for action in Action::ALL.into_iter().filter(|action| action.button() != Buttons::NONE) {
            let control = self.shell.cx.input.bindings.get(action, Slot::FirstKey);
            self.send(if buttons.contains(action.button()) { Event::Down(control) } else { Event::Up(control) });
        }
    }

    pub fn status(&self) -> Value {
        self.shell.status()
    }

    pub fn screen(&self) -> String {
        self.status()["screen"].as_str().unwrap_or_default().to_owned()
    }

    pub fn shoot_in_every_language(&mut self, name: &str) {
        let own = self.shell.cx.words.language;
        for language in Language::all().into_iter().filter(|&language| language != own).chain([own]) {
            self.shell.cx.change_settings(|settings| settings.language = Some(language.code().to_owned()));
            if std::env::var_os("KADO_SHOTS").is_some() {
                self.shoot(name);
            } else {
                self.proofread(name);
            }
        }
    }

    /// Draws the frame. On a player's screen, all of its text must fit.
    fn proofread(&self, name: &str) -> Frame<'_> {
        BUILT_IN_TEXTS.iter().for_each(|text| proof::own_words(text));
        let (frame, faults) = proof::read(|| self.shell.draw());
        if frame.canvas.area() == SCREEN && !faults.is_empty() {
            let report = format!("{name} in {}: {faults:?}", self.shell.cx.words.language.code());
            // With pictures to look at, it is more use to go on and list them all.
            assert!(std::env::var_os("KADO_SHOTS").is_some(), "{report}");
            eprintln!("{report}");
        }
        frame
    }

    /// Draws the frame as the window would. With `KADO_SHOTS` set to a folder, it is saved there too.
    pub fn shoot(&self, name: &str) -> Canvas {
        let picture = self.proofread(name).painted();
        if let Some(folder) = std::env::var_os("KADO_SHOTS") {
            let file = format!("{name}-{}.png", self.shell.cx.words.language.code());
            fs::write(Path::new(&folder).join(file), picture.to_png().unwrap()).unwrap();
        }
        picture
    }
}
