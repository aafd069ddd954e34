//! *Show me*, from the pause menu.

use bevy::input::keyboard::KeyCode::*;
use serde_json::{Value, json};

use super::Rig;
use crate::Buttons;
use crate::store::Language;

const TWO_PITS: &str = "rules: 2\n---\n.\n.\n.\n.\n.\n.\n.\n.
..P..................C..................G.
##########^^^^##############^^^^##########
##########################################";

fn ask(rig: &mut Rig) -> Value {
    rig.tap(&[Escape]);
    rig.pick("pause-show-me");
    rig.eventually(|rig| rig.screen() != "looking")
}

fn watch_to_the_end(rig: &mut Rig) -> Value {
    rig.until(|status| status["over"] == true);
    rig.status()
}

#[test]
fn a_ghost_goes_to_the_next_checkpoint_and_the_run_is_as_it_was_but_assisted() {
    for language in Language::all() {
        let mut rig = Rig::playing(TWO_PITS);
        rig.shell.cx.change_settings(|settings| settings.language = Some(language.code().to_owned()));
        rig.wait(30);
        rig.tap(&[Escape]);
        let before = rig.status();
        rig.pick("pause-show-me");
        assert_eq!(rig.eventually(|rig| rig.screen() != "looking")["screen"], "show-me");
        rig.until(|status| status["held"].as_str().unwrap().contains('J'));
        rig.wait(6);
        rig.shoot("show-me");
        let end = watch_to_the_end(&mut rig);
        assert!((150..224).contains(&end["x"].as_i64().unwrap()) && end["deaths"] == 0, "{end}");
        rig.until(|status| status["hash"] == before["hash"]);

        rig.tap(&[Escape]);
        let after = rig.status();
        assert_eq!(json!([after["screen"], after["hash"]]), json!(["away", before["hash"]]));
        assert_eq!(json!([before["assisted"], after["assisted"]]), json!([false, true]));
    }
}

#[test]
fn past_the_last_checkpoint_it_goes_to_the_goal_without_finishing_the_players_run() {
    let mut rig = Rig::playing(&TWO_PITS.replace('C', "."));
    ask(&mut rig);
    assert_eq!(watch_to_the_end(&mut rig)["finished"], true);
    rig.tap(&[Escape]);
    assert_eq!(rig.status()["finished"], false);
}

#[test]
fn a_hero_with_no_way_on_is_told_so_and_is_not_marked() {
    let pit = format!("without: dash, wall-jump\n---\n.\n.\n.P......G.\n{}##########", "###...####\n".repeat(9));
    let mut rig = Rig::playing(&pit);
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["x"].as_i64() > Some(24));
    rig.hold(Buttons::NONE);
    rig.wait(90);
    let status = ask(&mut rig);
    assert_eq!(json!([status["screen"], status["assisted"]]), json!(["no-way", false]));
    rig.shoot_in_every_language("show-me-no-way");
}
