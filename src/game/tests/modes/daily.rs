//! The daily run, and keeping its levels.

use super::*;

/// Makes other levels than [`QUICK`] does.
const CHANGED: Workshop = Workshop { make: |_, _| Box::pin(async { Made::of(CORRIDOR.to_owned()).unwrap() }), ..QUICK };

fn daily(home: TempDir, workshop: Workshop) -> Rig {
    let mut rig = Rig::in_campaign(home, workshop, "challenge-daily");
    rig.eventually(|rig| rig.status()["made"] == 3);
    rig
}

/// Returns the hashes of its levels, back on the day's screen.
fn run_the_day(rig: &mut Rig) -> [Value; 3] {
    rig.pick("hint-play");
    let levels = [(); 3].map(|()| {
        rig.run_leg(0);
        rig.status()["level"].clone()
    });
    rig.summary();
    rig.shoot_in_every_language("summary-daily");
    rig.pick("menu-back");
    levels
}

fn let_a_day_pass(rig: &mut Rig) {
    TODAY.set(TODAY.get().next_day().unwrap());
    rig.wait(1);
}

#[test]
fn a_day_is_the_same_for_everyone_and_stays_as_it_was_when_the_generator_changes() {
    let [mut one, mut other] = [(); 2].map(|()| daily(TempDir::new().unwrap(), QUICK));
    let levels = run_the_day(&mut one);
    assert_eq!(run_the_day(&mut other), levels);
    assert_eq!(one.held_times("runs/daily/2027-01-31.replay"), one.status()["best"]["times"]);
    let mut later = daily(one.kill(), CHANGED);
    assert_eq!(run_the_day(&mut later), levels);
    let_a_day_pass(&mut other);
    assert_ne!(run_the_day(&mut other), levels);
}

#[test]
fn a_streak_counts_days_that_were_run_on_the_day_and_the_line_to_copy_says_so() {
    let mut rig = daily(TempDir::new().unwrap(), QUICK);
    rig.pick("run-copy");
    assert_eq!(rig.status()["notice"], "Finish this day's run first.");
    for streak in [1, 2] {
        run_the_day(&mut rig);
        assert_eq!(rig.status()["streak"], streak);
        let_a_day_pass(&mut rig);
    }
    rig.tap(&[ArrowLeft]);
    rig.pick("run-copy");
    let times: Vec<Ticks> = serde_json::from_value(rig.status()["best"]["times"].clone()).unwrap();
    let (total, [a, b, c]) = (times[0] + times[1] + times[2], [0, 1, 2].map(|leg| times[leg]));
    assert_eq!(rig.clipboard(), format!("Kado daily 2027-02-01: {total} ({a} + {b} + {c}), no deaths, streak 2"));
    rig.shoot("daily-copied");
    let_a_day_pass(&mut rig);
    rig.tap(&[ArrowRight, ArrowLeft]);
    assert_eq!(rig.status()["date"], "2027-02-02", "tomorrow cannot be chosen");
    run_the_day(&mut rig);
    assert_eq!(rig.status()["streak"], 0, "a day that was run late mends nothing");
    rig.shoot_in_every_language("daily-history");
}

#[test]
fn a_run_that_passes_midnight_counts_for_the_day_that_it_began() {
    let mut rig = daily(TempDir::new().unwrap(), QUICK);
    rig.pick("hint-play");
    let_a_day_pass(&mut rig);
    (0..3).for_each(|_| rig.run_leg(0));
    rig.summary();
    rig.pick("menu-back");
    assert_eq!((&rig.status()["date"], &rig.status()["streak"]), (&json!("2027-02-01"), &json!(1)));
}

#[test]
fn a_level_is_kept_as_it_was_made_and_never_over_an_edit_and_opens_in_the_editor() {
    let mut rig = daily(TempDir::new().unwrap(), QUICK);
    rig.pick("keep-title");
    rig.tap(&[Enter]);
    assert_eq!(rig.status()["kept"], json!([false, false, true]));
    rig.shoot_in_every_language("keep");
    let file = rig.home.path().join("packs/kept-levels").read_dir().unwrap().next().unwrap().unwrap().path();
    let order = Order { seed: "daily/2027-01-31/3".into(), difficulty: 6 };
    let text = short_level(&order).text;
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    fs::write(&file, CORRIDOR).unwrap();
    rig.tap(&[ArrowRight, Enter]);
    assert_eq!((rig.screen().as_str(), fs::read_to_string(&file).unwrap().as_str()), ("editor", CORRIDOR));
}
