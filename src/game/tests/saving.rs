//! Saves go to the disk behind the game's back, and all of them arrive.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::{CORRIDOR, Rig};
use crate::Buttons;
use crate::engine::Launch;
use crate::shell::context::Context;
use crate::shell::input::Event;
use crate::store::{Language, Progress, Settings, Stored, StoredFile, Tenths, Trouble};

/// Holds up every later write until the result is dropped. A game that waits for it gets a warning in the end.
fn stall_the_disk(cx: &mut Context) -> Sender<()> {
    let (stall, stalled) = mpsc::channel();
    cx.saver.run(move || match stalled.recv_timeout(Duration::from_secs(30)) {
        Err(mpsc::RecvTimeoutError::Timeout) => {
            Err(Trouble::NotWritten("the stall".into(), std::io::Error::other("waited for").into()))
        }
        _ => Ok(()),
    });
    stall
}

fn settings_in(home: &Path) -> Option<Settings> {
    Some(Settings::from_bytes(&fs::read(home.join("settings.toml")).ok()?).unwrap())
}

fn saved_text(home: &Path) -> String {
    let files = home.join("saves").read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().unwrap() == "toml").map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn play_goes_past_a_checkpoint_while_the_disk_is_busy_and_closing_waits_for_it() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("pack");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("corridor.level"), CORRIDOR).unwrap();
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&folder));
    rig.tap(&[Enter]);
    let stall = stall_the_disk(&mut rig.shell.cx);
    rig.hold(Buttons::RIGHT);
    (0..120).for_each(|_| rig.shell.tick());
    assert_eq!(rig.status()["coins"], 2);
    assert!(!saved_text(rig.home.path()).contains("resume"));
    drop(stall);
    rig.send(Event::CloseRequested);
    rig.shell.tick();
    assert!(rig.shell.is_over() && saved_text(rig.home.path()).contains("resume"));
}

#[test]
fn a_file_that_is_behind_is_not_read_back_and_ends_with_the_last_save() {
    let home = TempDir::new().unwrap();
    let cx = &mut Context::new(home.path().to_owned(), Language::ENGLISH);
    let (file, _) = cx.open_stored::<Progress>(home.path().join("saves/save.toml"));
    let progress = |last: u32| Progress { last: Some(last.to_string()), ..Progress::default() };
    file.save(&progress(0)).unwrap();
    let stall = stall_the_disk(cx);
    (1..=5).for_each(|last| cx.saver.save(&file, progress(last)));
    assert_eq!(file.reread::<Progress>(), None);
    drop(stall);
    cx.finish_saving();
    assert_eq!(file.reread(), Some(progress(5)));
}

#[test]
fn a_held_volume_key_is_saved_once_when_it_is_let_go() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.pick("title-options");
    rig.down(ArrowLeft);
    rig.wait(90);
    assert_eq!((rig.shell.cx.settings().music.get(), settings_in(rig.home.path())), (0, None));
    rig.up(ArrowLeft);
    rig.wait(1);
    assert_eq!(settings_in(rig.home.path()).unwrap().music.get(), 0);
    fs::remove_file(rig.home.path().join("settings.toml")).unwrap();
    rig.shell.close();
    assert_eq!(settings_in(rig.home.path()), None);
}

#[test]
fn closing_with_a_key_still_held_saves_the_settings_or_says_why_not() {
    for is_blocked in [false, true] {
        let mut rig = Rig::title(Language::ENGLISH);
        if is_blocked {
            fs::create_dir(rig.home.path().join("settings.toml")).unwrap();
        }
        rig.pick("title-options");
        rig.down(ArrowLeft);
        rig.wait(2);
        rig.shell.close();
        let is_told = rig.shell.cx.notice().is_some_and(|notice| notice.text.starts_with("Could not save"));
        assert_eq!(is_told, is_blocked);
        assert_eq!(settings_in(rig.home.path()).map(|saved| saved.music.get()), (!is_blocked).then_some(6));
    }
}

#[test]
fn two_running_games_keep_each_others_settings() {
    let home = TempDir::new().unwrap();
    let [first, second] = &mut [(); 2].map(|()| Context::new(home.path().to_owned(), Language::ENGLISH));
    let change = |cx: &mut Context, change: fn(&mut Settings)| {
        cx.change_settings(change);
        cx.finish_saving();
    };
    change(first, |settings| (settings.music, settings.language) = (Tenths::HALF, Some("ja".into())));
    change(second, |settings| (settings.music, settings.timer) = (Tenths::FULL, true));
    change(first, |settings| settings.calm = true);
    let expected =
        Settings { music: Tenths::FULL, language: Some("ja".into()), timer: true, calm: true, ..Settings::default() };
    assert_eq!(settings_in(home.path()), Some(expected));
}

#[test]
fn a_setting_that_could_not_be_saved_goes_with_the_next_one() {
    let home = TempDir::new().unwrap();
    let (path, cx) = (home.path().join("settings.toml"), &mut Context::new(home.path().to_owned(), Language::ENGLISH));
    fs::create_dir(&path).unwrap();
    cx.change_settings(|settings| settings.timer = true);
    cx.finish_saving();
    fs::remove_dir(&path).unwrap();
    StoredFile::write(&path, b"version = 1").unwrap();
    cx.change_settings(|settings| settings.calm = true);
    cx.finish_saving();
    assert_eq!(settings_in(home.path()), Some(Settings { timer: true, calm: true, ..Settings::default() }));
}

#[test]
fn a_chosen_language_that_has_no_folder_follows_the_system_and_is_kept() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "version = 1\nlanguage = \"tlh\"\nmusic = 2").unwrap();
    let cx = &mut Context::new(home.path().to_owned(), Language::named("ja").unwrap());
    assert_eq!((cx.words.say("language-name").as_str(), cx.settings().music.get()), ("日本語", 2));
    cx.change_settings(|settings| settings.timer = true);
    cx.finish_saving();
    assert_eq!(settings_in(home.path()).unwrap().language.as_deref(), Some("tlh"));
}
