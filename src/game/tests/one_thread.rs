//! Background work as a browser does it: between frames, with the same outcomes.

use bevy::input::keyboard::KeyCode::*;
use serde_json::{Value, json};

use super::Rig;
use crate::game::modes::{Order, Signals, Workshop};
use crate::game::screens::Title;
use crate::platform::cores;
use crate::platform::tasks::{Task, Urgency, run_for, without_threads};
use crate::store::Language;
use crate::{Request, generate};

const PIT: &str = "rules: 2\n---\n.\n.\n.\n.\n.\n.\n.\n.
..P.............O....C..................G.
##########^^^^^###########################
##########################################";

/// A thread of its own keeps the switch from the other tests.
fn on_one_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    cores::with_only(1, || {
        without_threads();
        work()
    })
}

fn assert_alike(outcome: fn() -> Value) -> Value {
    let with_threads = outcome();
    assert_eq!(on_one_thread(outcome), with_threads);
    with_threads
}

#[test]
fn show_me_takes_the_same_way() {
    let end = assert_alike(|| {
        let mut rig = Rig::playing(PIT);
        rig.tap(&[Escape]);
        rig.pick("pause-show-me");
        rig.eventually(|rig| rig.screen() == "show-me");
        rig.until(|status| status["over"] == true);
        rig.status()["hash"].clone()
    });
    assert!(end.is_string());
}

#[test]
fn a_pasted_level_is_read_and_gets_the_same_difficulty() {
    let difficulty = assert_alike(|| {
        let mut rig = Rig::title(Language::ENGLISH);
        rig.paste(PIT);
        json!(rig.eventually(|rig| rig.status()["difficulties"][0].is_number())["difficulties"][0])
    });
    assert!(difficulty.as_f64() > Some(1.0));
}

#[test]
fn two_levels_that_are_made_in_turns_are_those_of_the_generator() {
    let seeds = ["moss", "fern"];
    let made = on_one_thread(|| {
        let mut tasks = seeds.map(|seed| {
            let order = Order { seed: seed.into(), difficulty: 1 };
            Task::start(Urgency::Spare, async move |_| (Workshop::REAL.make)(&order, &Signals::default()).await.text)
        });
        run_for(std::time::Duration::MAX);
        tasks.each_mut().map(Task::take)
    });
    assert_eq!(made, seeds.map(|seed| Some(generate(&Request::new(seed, 1)).text)));
}

#[test]
fn a_screen_that_needs_a_pack_waits_behind_the_wipe_and_holds_no_frame() {
    let enter = |rig: &mut Rig| {
        let before = rig.screen();
        rig.down(Enter);
        rig.up(Enter);
        (0..100).for_each(|_| rig.shell.tick());
        assert!(rig.screen() == before && rig.shell.is_awaiting(), "{}", rig.status());
        rig.settle();
        assert_ne!(rig.screen(), before);
    };
    on_one_thread(|| {
        let mut rig = Rig::title(Language::ENGLISH);
        rig.pick("title-packs");
        enter(&mut rig);
        // One that has had no time to read ahead.
        let title = Title::new(&mut rig.shell.cx);
        rig.shell.push(title);
        enter(&mut rig);
    });
}
