//! Time attack.

use super::*;
use crate::pack::Assets;

fn racing(rival: &str) -> Rig {
    let mut rig = Rig::in_pack(with_pack(), "challenge-trials");
    rig.tap(&[Enter]);
    rig.pick(rival);
    rig
}

fn marks_after_leaving(rig: &mut Rig) -> Value {
    rig.until_screen("results");
    rig.pick("pause-leave");
    rig.wait(3);
    rig.status()["marks"].clone()
}

#[test]
fn the_clock_waits_for_the_first_move_and_a_key_restarts_in_one_tick() {
    let mut rig = racing("rival-fastest");
    rig.tap(&[KeyR]);
    rig.wait(30);
    let start = rig.status();
    assert_eq!((&start["started"], &start["ticks"]), (&json!(false), &json!(0)));
    rig.shoot_in_every_language("trial-ready");
    for stop in ["coins", "finished"] {
        rig.hold_until(Buttons::RIGHT, |status| status[stop] == 2 || status[stop] == true);
        assert_eq!(rig.status()["deaths"], 0, "a retry before the start is forgotten");
        rig.down(KeyT);
        rig.up(KeyT);
        rig.wait(1);
        assert_eq!(rig.status(), start);
    }
}

#[test]
fn each_medal_is_won_up_to_its_time_and_only_a_better_time_is_kept() {
    let mut rig = racing("rival-steady");
    let fastest = time_of(&rig, 1);
    let tenth = |ticks: u32| ticks.next_multiple_of(6) - fastest;
    let (gold, silver, bronze) = (tenth(fastest + 30), tenth(fastest + 60), tenth((fastest + 60) * 3 / 2));
    let waits = [bronze + 1, bronze, silver + 1, silver, gold + 1, gold, 1, 0, 20];
    let medals = ["none", "bronze", "bronze", "silver", "silver", "gold", "gold", "ghost", "gold"];
    for (wait, medal) in waits.into_iter().zip(medals) {
        rig.tap(&[KeyT]);
        rig.run_after(wait);
        assert_eq!(rig.until_screen("results")["medal"].as_str().unwrap_or("none"), medal, "after {wait}");
        rig.wait(20);
        rig.shoot_in_every_language(&format!("trial-{medal}"));
    }
    assert_eq!(marks_after_leaving(&mut rig), json!({ "best": fastest, "no_deaths": true, "all_coins": true }));
    let mut rig = Rig::in_pack(rig.kill(), "challenge-trials");
    rig.wait(3);
    assert_eq!(rig.status()["medals"], json!([0, 0, 0, 1]));
    rig.shoot_in_every_language("trials-of-a-pack");
    rig.tap(&[Enter]);
    rig.shoot_in_every_language("rivals");
    assert_eq!((&rig.status()["selected"], &rig.status()["rival"]), (&json!("rival-own"), &json!(fastest)));
}

#[test]
fn a_checkpoint_shows_the_gap_to_the_ghost_for_a_while() {
    for (rival, gap) in
        [("rival-fastest", json!("+0.25")), ("rival-steady", json!("-0.75")), ("rival-nobody", json!(null))]
    {
        let mut rig = racing(rival);
        rig.hold_until(Buttons::UP, |status| status["ticks"] == 15);
        rig.hold_until(Buttons::RIGHT, |status| status["coins"] == 2);
        assert_eq!(rig.status()["gap"], gap);
        rig.shoot(rival);
        rig.wait(150);
        assert_eq!(rig.status()["gap"], json!(null));
    }
}

#[test]
fn a_death_or_a_missed_coin_withholds_its_mark_and_an_assist_withholds_everything() {
    let mut rig = racing("rival-nobody");
    rig.shell.cx.change_settings(|settings| settings.invincible = true);
    rig.run_after(0);
    assert_eq!(rig.until_screen("results")["medal"], json!(null));
    rig.shoot_in_every_language("trial-assisted");
    assert_eq!(marks_after_leaving(&mut rig), json!({ "best": null, "no_deaths": false, "all_coins": false }));
    rig.shell.cx.change_settings(|settings| settings.invincible = false);
    rig.tap(&[Enter, Enter]);
    rig.die();
    rig.hold_until(Buttons::RIGHT | Buttons::JUMP, |status| status["finished"] == true);
    let time = rig.status()["ticks"].clone();
    assert_eq!(marks_after_leaving(&mut rig), json!({ "best": time, "no_deaths": false, "all_coins": false }));
}

#[test]
fn a_saved_replay_is_a_ghost_for_a_friend_and_other_files_are_passed_over() {
    let mut rig = racing("rival-nobody");
    rig.run_after(7);
    rig.until_screen("results");
    rig.pick("trial-save");
    let saved = rig.home.path().join("replays").read_dir().unwrap().next().unwrap().unwrap().path();
    let (home, text) = (with_pack(), fs::read_to_string(saved).unwrap());
    let folder = home.path().join("replays");
    fs::create_dir(&folder).unwrap();
    let others = [
        ("a-cut", text.replace(" R", " -")),
        ("b-other", text.replace("level: ", "level: 1 ;")),
        ("c-junk", "?".into()),
    ];
    for (name, text) in others.into_iter().chain([("Mika", text)]) {
        fs::write(folder.join(format!("{name}.replay")), text).unwrap();
    }
    let mut friend = Rig::in_pack(home, "challenge-trials");
    friend.tap(&[Enter, ArrowUp, ArrowUp, Enter]);
    assert_eq!(friend.status()["rival"], time_of(&friend, 1) + 7);
    friend.tap(&[Escape]);
    friend.shoot_in_every_language("trial-pause");
    friend.pick("trial-choose-ghost");
    friend.tap(&[ArrowUp]);
    assert_eq!(friend.status()["selected"], "rival-fastest", "there is one friend");
}

#[test]
fn a_level_without_ghosts_starts_at_once_and_its_first_finish_is_the_next_ghost() {
    let mut rig = Rig::in_pack(with_pack(), "challenge-trials");
    rig.tap(&[ArrowDown]);
    rig.shoot_in_every_language("trials-no-medals");
    rig.tap(&[Enter]);
    assert_eq!((rig.screen().as_str(), &rig.status()["rival"]), ("trial", &json!(null)));
    rig.run_after(0);
    rig.until_screen("results");
    rig.wait(20);
    rig.shoot_in_every_language("trial-no-medals");
    rig.pick("trial-again");
    assert_eq!(rig.status()["rival"], time_of(&rig, 2));
}

#[test]
fn a_race_from_the_command_line_has_its_ghost_which_must_finish() {
    let launch = |inputs: &str| Launch::Race {
        level: Level::parse(CORRIDOR).unwrap(),
        ghost: Replay::parse(format!("kado-replay 1\n{inputs}")).unwrap(),
        assets: Assets::default(),
    };
    let rig = Rig::open(with_pack(), Language::ENGLISH, launch("5 -\n999 R"));
    assert_eq!(rig.status()["rival"], time_of(&rig, 1) + 5);
    let cx = crate::shell::context::Context::new(rig.home.path().to_owned(), Language::ENGLISH);
    let refusal = crate::engine::shell_for(launch("9 R"), cx).err().unwrap();
    assert!(refusal.to_string().contains("does not reach the goal"));
}

#[test]
fn a_finish_in_the_story_earns_medals_and_marks_too() {
    let home = with_pack();
    let folder = home.path().join("pack");
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&folder));
    rig.tap(&[Enter]);
    rig.run_after(50);
    rig.until_screen("results");
    rig.wait(60);
    rig.shoot_in_every_language("results-medal");
    let mut rig = Rig::in_pack(rig.kill(), "challenge-trials");
    rig.wait(3);
    assert_eq!((&rig.status()["medals"], &rig.status()["marks"]["no_deaths"]), (&json!([0, 1, 0, 0]), &json!(true)));
}

#[test]
fn settings_from_before_the_restart_keep_its_keys_and_give_it_spare_ones() {
    use crate::shell::input::{Action, Bindings, Control, Slot};
    let names = [("left".to_owned(), ["KeyT", "Home", "North"].map(String::from).to_vec())].into();
    let bindings = Bindings::from_names(&names);
    assert_eq!(bindings.action_of(Control::Key(KeyT)), Some(Action::Left));
    for slot in Slot::ALL {
        let old = Bindings::default().get(Action::Left, slot);
        assert_ne!(bindings.get(Action::Restart, slot), old, "a habit must not end a race");
    }
}
