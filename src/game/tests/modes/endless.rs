//! Endless.

use super::*;
use crate::shell::input::Event;

/// Never finishes a level that is harder than the first two.
const STUCK: Workshop = Workshop {
    make: |order, _| {
        Box::pin(async move {
            if order.difficulty <= 2 {
                return short_level(order);
            }
            loop {
                std::thread::sleep(std::time::Duration::from_millis(1));
                crate::platform::tasks::pause().await;
            }
        })
    },
    ..QUICK
};

fn with_seed(home: TempDir, workshop: Workshop, typed: &str) -> Rig {
    let mut rig = Rig::in_campaign(home, workshop, "challenge-endless");
    rig.pick("endless-seed");
    rig.send(Event::Typed(typed.into()));
    // These are a menu's keys anywhere else.
    rig.tap(&[KeyZ, KeyX]);
    assert!(rig.shell.takes_text());
    rig.shoot_in_every_language("endless-seed");
    rig.tap(&[Enter]);
    rig
}

#[test]
fn three_deaths_end_a_run_whose_depth_seed_and_replay_are_kept() {
    let mut rig = with_seed(TempDir::new().unwrap(), QUICK, "moss");
    rig.pick("hint-play");
    for lives in [3, 2, 1] {
        rig.run_leg(0);
        assert_eq!(rig.until_screen("long-run")["lives"], lives);
        rig.die();
        rig.shoot_in_every_language(&format!("endless-lives-{lives}"));
        if lives > 1 {
            rig.run_after(0);
        }
    }
    let summary = rig.summary();
    rig.shoot_in_every_language("summary-endless");
    assert_eq!(rig.held_times("runs/endless.replay"), summary["splits"]);
    let name = |leg: &crate::replay::Leg| Level::parse(leg.level.as_ref().unwrap()).unwrap().name().unwrap().to_owned();
    let names: Vec<_> = rig.long_replay("runs/endless.replay").legs.iter().map(name).collect();
    assert_eq!(names, ["1 at 2", "2 at 2", "3 at 3", "4 at 3", "5 at 4"].map(|end| format!("endless/moss/{end}")));
    rig.pick("run-copy");
    assert!(rig.clipboard().starts_with("Kado Endless, seed \"moss\": depth 5 in 0:"));
    rig.pick("keep-title");
    assert_eq!(rig.status()["kept"].as_array().unwrap().len(), 6, "the level that ended it can be kept too");
    let mut rig = Rig::in_campaign(rig.kill(), QUICK, "challenge-endless");
    assert_eq!(rig.status()["best"]["times"], summary["splits"]);
    assert_ne!(rig.status()["seed"], "moss");
    rig.pick("endless-best-seed");
    assert_eq!(rig.eventually(|rig| rig.status()["made"] == 7)["seed"], "moss");
    rig.shoot_in_every_language("endless-best");
    rig.tap(&[Escape]);
    rig.shoot_in_every_language("challenges");
}

#[test]
fn a_seed_is_the_same_in_any_case_width_and_spacing_and_an_empty_one_is_not_taken() {
    for typed in ["red gate", "  RED   Gate ", "ｒｅｄ\u{3000}Ｇａｔｅ"] {
        assert_eq!(with_seed(TempDir::new().unwrap(), QUICK, typed).status()["seed"], "red gate");
    }
    assert_eq!(with_seed(TempDir::new().unwrap(), QUICK, " ").status()["seed"].as_str().unwrap().len(), 8);
}

#[test]
fn play_goes_on_while_a_level_is_being_made_and_a_wait_for_one_can_be_left() {
    let mut rig = with_seed(TempDir::new().unwrap(), STUCK, "moss");
    rig.pick("hint-play");
    (0..2).for_each(|_| rig.run_leg(0));
    assert_eq!(rig.until_screen("waiting")["made"], 2);
    rig.wait(20);
    rig.shoot_in_every_language("waiting");
    rig.tap(&[KeyX]);
    assert_eq!(rig.screen(), "waiting", "a late spin does not end the run");
    rig.tap(&[Escape]);
    assert_eq!(rig.summary()["best"], true);
}
