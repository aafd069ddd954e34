//! The table of reaches in `docs/moves.md`, by trying every timing of each way across and up.

use std::path::Path;

use super::{inputs, sim};
use crate::collision::Units;
use crate::sim::{Buttons, Sim};

const EDGE: Units = Units::tiles(16);
const FLOOR: Units = Units::tiles(24);
/// A level dash slips over a corner this high.
const CORNER: Units = Units::px(4);
/// A comfortable gap leaves this many ticks for taking off.
const WINDOW: usize = 12;

/// A floor that ends at [`EDGE`], in a pit or at a wall.
fn course(rules: u8, beyond: char) -> Sim {
    let row = |start: &str| format!("{start}{}\n", beyond.to_string().repeat(60));
    let (air, ground) = (row(&".".repeat(16)), row(&"#".repeat(16)));
    sim(&format!(
        "rules: {rules}\n---\nG{}{}{}{}",
        &air[1..],
        air.repeat(22),
        row("..P............."),
        ground.repeat(6)
    ))
}

/// The best that a script comes to, by a measure of each tick.
fn best(sim: &mut Sim, script: &[Buttons], measure: impl Fn(&Sim) -> Option<Units>) -> Units {
    let start = sim.save();
    let steps = script.iter().map_while(|&buttons| {
        sim.step(buttons);
        (sim.hero().hitbox.bottom() < FLOOR + Units::tiles(5)).then(|| measure(sim))
    });
    let best = steps.flatten().max().unwrap_or_default();
    sim.restore(&start);
    best
}

fn slack(sim: &Sim) -> Units {
    if sim.hero().player.dashing.is_running() && sim.hero().velocity.y == Units::ZERO { CORNER } else { Units::ZERO }
}

/// The widest gap that any of the scripts crosses, for each tick of a run-up.
fn gaps(rules: u8, scripts: impl Iterator<Item = String>) -> Vec<i32> {
    let (mut sim, scripts) =
        (course(rules, '.'), scripts.map(|script| inputs(&script).collect::<Vec<_>>()).collect::<Vec<_>>());
    let across = |sim: &Sim| {
        (sim.hero().hitbox.bottom() <= FLOOR + slack(sim)).then(|| sim.hero().hitbox.right() - EDGE - Units::ONE)
    };
    inputs("36 R").for_each(|buttons| sim.step(buttons));
    let widest = |_| {
        sim.step(Buttons::RIGHT);
        scripts.iter().map(|script| best(&mut sim, script, across).tile()).max().unwrap()
    };
    (0..48).map(widest).collect()
}

fn comfortable(rules: u8, script: &str) -> i32 {
    gaps(rules, [script.to_owned()].into_iter())
        .windows(WINDOW)
        .map(|window| *window.iter().min().unwrap())
        .max()
        .unwrap()
}

fn blocking(rules: u8, scripts: impl Iterator<Item = String>) -> i32 {
    gaps(rules, scripts).into_iter().max().unwrap() + 1
}

/// The lowest ledge that none of the scripts gets onto from its foot.
fn blocking_ledge(rules: u8, scripts: impl Iterator<Item = String>) -> i32 {
    let mut sim = course(rules, '#');
    inputs("90 R").for_each(|buttons| sim.step(buttons));
    let up = |sim: &Sim| (sim.hero().hitbox.right() == EDGE).then(|| FLOOR - sim.hero().hitbox.bottom() + slack(sim));
    scripts.map(|script| best(&mut sim, &inputs(&script).collect::<Vec<_>>(), up).tile()).max().unwrap() + 1
}

/// Each take-off, and then a dash, level or upwards, at every other tick of the fall.
fn with_dash(take_offs: Vec<String>) -> impl Iterator<Item = String> {
    let dashes = (24..48).step_by(2).flat_map(|wait| ["R", "UR"].map(|aim| format!("{wait} RJ, 1 {aim}XJ, 45 RJ")));
    dashes.flat_map(move |dash| take_offs.clone().into_iter().map(move |take_off| format!("{take_off}{dash}")))
}

#[test]
fn the_docs_give_the_comfortable_reach_of_each_move_and_what_blocks_it() {
    let one = |script: &str| [script.to_owned()].into_iter();
    let leaps = |aim: &str| [2, 5, 7, 9, 13].map(|wait| format!("1 {aim}X, {wait} R, ")).to_vec();
    let alone = |take_offs: Vec<String>| take_offs.into_iter().map(|take_off| take_off + "60 RJ");
    let climbs = |rules| {
        let dashes = (8..28).flat_map(|wait| (3..16).map(move |then| (wait, then)));
        let scripts =
            dashes.flat_map(|(wait, then)| ["RJ", "R"].map(|held| format!("{wait} RJ, 1 UX, {then} -, 60 {held}")));
        blocking_ledge(rules, scripts)
    };
    let rows = [
        ("Jump", comfortable(2, "60 RJ"), blocking(2, one("60 RJ"))),
        (
            "Jump and dash, rules 1, also out of a dash",
            comfortable(1, "24 RJ, 1 RX, 40 R"),
            blocking(1, with_dash([leaps("R"), vec![String::new()]].concat())),
        ),
        (
            "Jump and dash, rules 2, with no leap",
            comfortable(2, "24 RJ, 1 RX, 40 R"),
            blocking(2, with_dash(vec![String::new()])),
        ),
        ("Leap", comfortable(2, "1 RX, 7 R, 60 RJ"), blocking(2, alone(leaps("R")))),
        ("Low leap", comfortable(2, "1 RDX, 7 R, 60 RJ"), blocking(2, alone(leaps("RD")))),
        (
            "Leap and dash",
            comfortable(2, "1 RX, 7 R, 24 RJ, 1 RX, 40 R"),
            blocking(2, with_dash([leaps("R"), leaps("RD")].concat())),
        ),
    ];
    let ledges =
        [("Jump", blocking_ledge(2, one("60 RJ"))), ("Jump and dash up", climbs(1)), ("Jump and dash up", climbs(2))];
    let rows = rows.map(|(name, easy, blocks)| format!("| {name} | {easy} | {blocks} |"));
    let ledges = ledges.map(|(name, blocks)| format!("| {name} | {blocks} |"));
    let page = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/moves.md")).unwrap();
    assert_eq!(
        rows.iter().chain(&ledges).filter(|row| !page.lines().any(|line| line == *row)).collect::<Vec<_>>(),
        [""; 0]
    );
}
