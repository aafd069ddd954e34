//! Saves survive damage, newer versions, failed writes and changes to the levels.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::*;
use crate::base::time::Ticks;

const SAVE_1: &str = include_str!("../../tests/samples/save-1.toml");
const SETTINGS_1: &str = include_str!("../../tests/samples/settings-1.toml");

fn progress() -> Progress {
    Progress::from_bytes(SAVE_1.as_bytes()).unwrap()
}

fn saved() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("saves/campaign.toml");
    let (stored_file, fresh, trouble) = StoredFile::open::<Progress>(path.clone());
    assert_eq!((fresh, trouble), (Progress::default(), None));
    stored_file.save(&progress()).unwrap();
    (folder, path)
}

#[test]
fn version_1_files_open_whole() {
    let Progress { last, levels, .. } = progress();
    assert_eq!(last.as_deref(), Some("角 \"two\""));
    let first = Record {
        hash: "00000000000000aa".into(),
        coins: 21,
        gems: 1,
        best: Some(Ticks(1800)),
        best_assisted: Some(Ticks(1500)),
        resume: None,
        ..Record::default()
    };
    assert_eq!(levels["first-steps"], first);
    assert_eq!(
        levels["角 \"two\""].resume,
        Some(Resume { assisted: true, inputs: vec!["kado-replay 1\n30 R\n".into()] })
    );

    let settings = Settings::from_bytes(SETTINGS_1.as_bytes()).unwrap();
    let expected = Settings {
        address: None,
        language: Some("ja".into()),
        music: Tenths::from(3),
        effects: Tenths::FULL,
        full_screen: true,
        timer: true,
        ghost: false,
        rumble: true,
        speed: Tenths::from(7),
        invincible: true,
        endless_dashes: true,
        calm: true,
        open_challenges: false,
        controls: [("jump".into(), vec!["KeyK".into(), "Space".into(), "North".into()])].into(),
    };
    assert_eq!(settings, expected);
    assert_eq!(Settings::from_bytes(settings.to_text().unwrap().as_bytes()), Ok(expected));
}

#[test]
fn version_1_times_open_whole_and_are_damaged_if_cut_short() {
    let times_1 = include_bytes!("../../tests/samples/times-1.toml");
    let endless_1 = include_bytes!("../../tests/samples/endless-1.toml");
    let splits =
        |times: &[u32], deaths| Splits { times: times.iter().copied().map(Ticks).collect(), deaths, assisted: false };
    let times = Times {
        levels: [("00000000000000aa".into(), Marks { best: Some(Ticks(1500)), no_deaths: true, all_coins: false })]
            .into(),
        courses: [("world-1 00000000000000bb".into(), splits(&[1800, 2400], 3))].into(),
    };
    assert_eq!(Times::from_bytes(times_1), Ok(times));
    let deepest = Deepest { seed: "角 moss".into(), best: Some(splits(&[1900, 2500, 3100], 2)) };
    assert_eq!(Deepest::from_bytes(endless_1), Ok(deepest));
    assert!((0..times_1.len() - 1).all(|length| Times::from_bytes(&times_1[..length]).is_err()));
    assert!((0..endless_1.len() - 1).all(|length| Deepest::from_bytes(&endless_1[..length]).is_err()));
}

#[test]
fn a_long_run_is_ranked_by_assists_then_by_how_far_it_got_and_then_by_time() {
    let run =
        |times: &[u32], assisted| Splits { times: times.iter().copied().map(Ticks).collect(), deaths: 0, assisted };
    let rising = [run(&[1, 1, 1], true), run(&[5], false), run(&[9, 9], false), run(&[9, 8], false)];
    for (place, run) in rising.iter().enumerate() {
        assert!(rising.iter().enumerate().all(|(other, rival)| run.beats(Some(rival)) == (place > other)));
    }
    assert!(rising[0].beats(None) && !run(&[], false).beats(Some(&rising[0])));
}

#[test]
fn a_save_reads_the_same_however_an_editor_stored_it() {
    let utf16: Vec<u8> = format!("\u{feff}{SAVE_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [SAVE_1.replace('\n', "\r\n"), SAVE_1.replace('\n', "\r"), format!("\u{feff}{}", SAVE_1.trim_end())];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Progress::from_bytes(&bytes), Ok(progress()));
    }
}

#[test]
fn a_save_cut_short_anywhere_is_damaged() {
    let text = progress().to_text().unwrap();
    assert!((0..text.trim_end().len()).all(|length| Progress::from_bytes(&text.as_bytes()[..length]).is_err()));
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_last_good_one_is_used() {
    let (_folder, path) = saved();
    for (number, damage) in (1..).zip([&b"version = 1\n[levels"[..], b"", b"\0\0\xff"]) {
        fs::write(&path, damage).unwrap();
        let (_, found, trouble) = StoredFile::open::<Progress>(path.clone());
        let aside = path.with_added_extension(format!("damaged-{number}"));
        assert_eq!((found, trouble), (progress(), Some(Trouble::Restored(aside.clone()))));
        assert_eq!(fs::read(aside).unwrap(), damage);
        assert_eq!(StoredFile::open::<Progress>(path.clone()).2, None);
    }
}

#[test]
fn with_no_good_copy_the_damaged_save_is_still_kept() {
    let (_folder, path) = saved();
    fs::write(&path, "rubbish").unwrap();
    fs::write(path.with_added_extension("backup"), "more rubbish").unwrap();
    let aside = path.with_added_extension("damaged-1");
    assert_eq!(StoredFile::open::<Progress>(path).2, Some(Trouble::Lost(aside.clone())));
    assert_eq!(fs::read_to_string(aside).unwrap(), "rubbish");
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let (_folder, path) = saved();
    let (opened_earlier, ..) = StoredFile::open::<Progress>(path.clone());
    let newer = "version = 2\nlevels: not even TOML";
    fs::write(&path, newer).unwrap();
    let (stored_file, _, trouble) = StoredFile::open::<Progress>(path.clone());
    assert_eq!(trouble, Some(Trouble::Newer(path.clone())));
    for stored_file in [stored_file, opened_earlier] {
        assert_eq!(stored_file.save(&progress()), Err(Trouble::Newer(path.clone())));
    }
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_failed_write_is_reported() {
    let (_folder, file) = saved();
    let (stored_file, ..) = StoredFile::open::<Progress>(file.join("below-a-file.toml"));
    assert!(matches!(stored_file.save(&progress()), Err(Trouble::NotWritten(..))));
}

#[test]
fn an_assisted_time_is_marked_and_never_replaces_a_plain_one() {
    let mut record = Record::default();
    assert!(record.finish(Ticks(500), true, 3, 1));
    assert_eq!(record.shown_time(), Some((Ticks(500), true)));
    assert!(record.finish(Ticks(900), false, 5, 0));
    assert!(!record.finish(Ticks(100), true, 0, 0));
    assert_eq!((record.shown_time(), record.coins, record.gems), (Some((Ticks(900), false)), 5, 1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_save_is_refused_or_survives_another_round(changes in prop::collection::vec((0..SAVE_1.len(), 32..127u8), 1..4)) {
        let mut bytes = SAVE_1.as_bytes().to_vec();
        changes.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        if let Ok(read) = Progress::from_bytes(&bytes) {
            prop_assert_eq!(Progress::from_bytes(read.to_text().unwrap().as_bytes()), Ok(read));
        }
    }

    #[test]
    fn any_level_name_stays_text(name in "\\PC*|[\\x00-\\x1f\"'\\[\\]=]*|\nversion = 9\n") {
        let progress = Progress { last: Some(name.clone()), levels: [(name, Record::default())].into(), ..Progress::default() };
        prop_assert_eq!(Progress::from_bytes(progress.to_text().unwrap().as_bytes()), Ok(progress));
    }
}

#[test]
fn a_save_that_has_gone_comes_back_from_its_copy() {
    let (_folder, path) = saved();
    fs::remove_file(&path).unwrap();
    let (_, found, trouble) = StoredFile::open::<Progress>(path.clone());
    assert_eq!((found, trouble), (progress(), Some(Trouble::Missing(path))));
}
