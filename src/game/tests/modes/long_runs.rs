//! Long runs through a pack's levels.

use super::*;
use crate::base::embedded::LEVELS;

/// Of the one pack that has been run.
fn saved_run(rig: &Rig, name: &str) -> LongReplay {
    let folder = rig.home.path().join("runs").read_dir().unwrap().next().unwrap().unwrap().file_name();
    rig.long_replay(&format!("runs/{}/{name}.replay", folder.display()))
}

fn lengths(run: &LongReplay) -> Vec<u32> {
    run.legs.iter().map(|leg| leg.replay.length().0).collect()
}

#[test]
fn a_run_keeps_its_splits_and_its_replay_and_a_slower_one_replaces_neither() {
    let mut rig = Rig::in_pack(with_pack(), "challenge-courses");
    let times = [1, 2, 3].map(|number| time_of(&rig, number));
    rig.tap(&[Enter]);
    (0..3).for_each(|_| rig.run_leg(10));
    let (best, summary) = (times.map(|time| time + 10), rig.summary());
    assert_eq!([&summary["splits"], &summary["best"], &summary["saved"]], [&json!(best), &json!(true), &json!(true)]);
    rig.pick("run-again");
    assert_eq!(rig.status()["rival"], best[0]);
    rig.run_leg(0);
    rig.wait(20);
    rig.shoot_in_every_language("split");
    (0..2).for_each(|_| rig.run_leg(30));
    assert_eq!(rig.summary()["best"], false);
    rig.shoot_in_every_language("summary-slower");
    assert_eq!(lengths(&saved_run(&rig, "game")), best);
    assert_eq!(lengths(&saved_run(&rig, "game.last")), [times[0], times[1] + 30, times[2] + 30]);
    let rig = Rig::in_pack(rig.kill(), "challenge-courses");
    assert_eq!(rig.status()["best"]["times"], json!(best));
}

#[test]
fn restarting_or_leaving_asks_first_once_a_level_is_cleared_and_half_a_run_is_no_record() {
    let mut rig = Rig::in_pack(with_pack(), "challenge-courses");
    rig.tap(&[Enter, ArrowRight, KeyT]);
    assert_eq!((rig.screen().as_str(), &rig.status()["started"]), ("long-run", &json!(false)));
    rig.run_leg(0);
    rig.until_screen("long-run");
    rig.wait(12);
    rig.tap(&[KeyT]);
    rig.shoot_in_every_language("run-asking");
    rig.pick("run-go-on");
    rig.tap(&[Escape]);
    rig.pick("run-leave");
    assert_eq!(rig.screen(), "asking");
    rig.pick("run-leave");
    assert_eq!(rig.summary()["splits"], json!([time_of(&rig, 1)]));
    rig.shoot_in_every_language("summary-given-up");
    rig.pick("menu-back");
    assert_eq!(rig.status()["best"], json!(null));
}

#[test]
fn one_life_ends_at_the_first_death_and_counts_for_as_far_as_it_got() {
    let mut rig = Rig::in_pack(with_pack(), "challenge-one-life");
    rig.tap(&[Enter]);
    (0..2).for_each(|_| rig.run_leg(0));
    assert_eq!(rig.until_screen("long-run")["lives"], 1);
    rig.die();
    rig.shoot_in_every_language("one-life-lost");
    let summary = rig.summary();
    assert_eq!((&summary["lives"], &summary["best"]), (&json!(0), &json!(true)));
    rig.shoot_in_every_language("summary-one-life");
    assert_eq!(lengths(&saved_run(&rig, "one-life")), [1, 2].map(|number| time_of(&rig, number)));
}

#[test]
fn a_record_is_of_its_own_layouts_and_an_assisted_run_never_replaces_a_plain_one() {
    let mut rig = Rig::in_pack(with_pack(), "challenge-courses");
    rig.tap(&[Enter]);
    (0..3).for_each(|_| rig.run_leg(9));
    rig.summary();
    rig.shell.cx.change_settings(|settings| settings.endless_dashes = true);
    rig.pick("run-again");
    (0..3).for_each(|_| rig.run_leg(0));
    assert_eq!(rig.summary()["best"], false);
    assert!(saved_run(&rig, "game.last").is_assisted && !saved_run(&rig, "game").is_assisted);
    fs::write(rig.home.path().join("pack/2.level"), CORRIDOR.replace('O', ".")).unwrap();
    assert_eq!(Rig::in_pack(rig.kill(), "challenge-courses").status()["best"], json!(null));
}

#[test]
fn the_boss_rush_is_won_by_the_bosses_replays_and_saved_as_they_were_played() {
    let mut rig = Rig::in_campaign(TempDir::new().unwrap(), QUICK, "challenge-bosses");
    rig.shell.cx.change_settings(|settings| settings.open_challenges = true);
    let campaign = Pack::campaign(&mut rig.shell.cx).unwrap();
    rig.tap(&[Enter]);
    let mut times = Vec::new();
    for boss in campaign.entries().iter().map(|entry| &entry.level).filter(|level| level.has_boss) {
        assert_eq!(rig.until_screen("long-run")["level"], boss.hash);
        let replay = Replay::parse(LEVELS.get_file(format!("{}.replay", boss.stem())).unwrap().contents()).unwrap();
        let time =
            replay.play(&Level::parse(LEVELS.get_file(&boss.file).unwrap().contents()).unwrap()).unwrap().ticks().0;
        for (tick, buttons) in (0..time).zip(replay.buttons()) {
            // Looking up starts the clock, and does nothing else.
            rig.hold(if tick == 0 && buttons == Buttons::NONE { Buttons::UP } else { buttons });
            rig.until(|status| status["ticks"] == tick + 1);
            if tick == 400 {
                rig.shoot_in_every_language("boss-rush");
            }
        }
        rig.hold(Buttons::NONE);
        times.push(time);
    }
    assert_eq!((times.len(), &rig.summary()["splits"]), (6, &json!(times)));
    rig.shoot_in_every_language("summary-bosses");
    assert_eq!(lengths(&saved_run(&rig, "bosses")), times);
    rig.pick("menu-back");
    rig.shoot_in_every_language("courses-bosses");
    rig.tap(&[ArrowUp, ArrowUp]);
    rig.shoot_in_every_language("courses-game");
}

#[test]
fn a_long_run_is_watched_leg_after_leg_and_then_the_window_closes() {
    let run =
        LongReplay::read("run.replay".as_ref(), include_bytes!("../../../../tests/samples/run-1.replay")).unwrap();
    let legs: Vec<_> =
        run.legs.into_iter().map(|leg| (Level::parse(leg.level.unwrap()).unwrap(), leg.replay)).collect();
    let launch = Launch::WatchLegs { legs: legs.clone(), assets: &Default::default() };
    let mut rig = Rig::open(TempDir::new().unwrap(), Language::ENGLISH, launch);
    for (level, _) in legs {
        rig.until(|status| status["level"] == level.hash().to_string() && status["finished"] == true);
    }
    rig.wait(200);
    assert!(rig.shell.is_over());
}
