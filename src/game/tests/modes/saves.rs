//! What the challenges save survives a kill, damage and a disk that takes nothing.

use super::*;

/// Clears two levels of Endless, and is killed in the third.
fn killed_in_endless(home: TempDir) -> TempDir {
    let mut rig = Rig::in_campaign(home, QUICK, "challenge-endless");
    rig.pick("hint-play");
    (0..2).for_each(|_| rig.run_leg(0));
    rig.until_screen("long-run");
    rig.kill()
}

fn notice(rig: &Rig) -> String {
    rig.status()["notice"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_depth_is_saved_at_each_goal_and_comes_back_from_a_file_that_was_cut_short() {
    let home = killed_in_endless(TempDir::new().unwrap());
    let file = home.path().join("saves/endless.toml");
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    let rig = Rig::in_campaign(home, QUICK, "challenge-endless");
    assert_eq!(rig.status()["best"]["times"].as_array().unwrap().len(), 2);
    assert!(notice(&rig).contains("endless.toml.damaged-1"), "{}", notice(&rig));
}

#[test]
fn a_newer_games_file_is_left_as_it_is() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("saves/endless.toml");
    fs::create_dir(home.path().join("saves")).unwrap();
    fs::write(&file, "version = 2\n").unwrap();
    let _home = killed_in_endless(home);
    assert_eq!(fs::read_to_string(file).unwrap(), "version = 2\n");
}

#[test]
fn what_cannot_be_written_is_warned_of_and_never_shown_as_saved() {
    for blocked in ["runs", "saves", "daily", "packs"] {
        let mut rig = Rig::in_campaign(TempDir::new().unwrap(), QUICK, "challenge-trials");
        fs::write(rig.home.path().join(blocked), "").unwrap();
        rig.tap(&[Escape]);
        rig.pick_card("challenge-daily");
        rig.eventually(|rig| rig.status()["made"] == 3);
        let mut notices = notice(&rig);
        rig.pick("hint-play");
        (0..3).for_each(|_| rig.run_leg(0));
        assert_eq!(rig.summary()["saved"], blocked != "runs");
        rig.pick("keep-title");
        rig.tap(&[Enter]);
        assert_eq!(rig.status()["kept"][2], blocked != "packs");
        notices += &notice(&rig);
        assert!(notices.contains(&format!("/{blocked}/")) && notices.contains("os error"), "{blocked}: {notices}");
    }
}

#[test]
fn two_running_games_keep_each_others_times() {
    let mut first = Rig::in_pack(with_pack(), "challenge-trials");
    let cx = &mut crate::shell::context::Context::new(first.home.path().to_owned(), Language::ENGLISH);
    let second = Pack::open(&first.home.path().join("pack"), cx).unwrap();
    first.tap(&[ArrowDown, Enter]);
    first.run_after(0);
    let splits = crate::store::Splits { times: vec![Ticks(9); 3], ..Default::default() };
    second.keep_splits(crate::pack::Course::Game, &splits, cx);
    cx.finish_saving();
    let both = Pack::open(&first.home.path().join("pack"), cx).unwrap();
    assert_eq!(both.marks(1).best, Some(Ticks(time_of(&first, 2))));
    assert_eq!(both.best_splits(crate::pack::Course::Game), Some(splits));
}
