//! What must hold of any rating, on seeded levels.

use kado::{FlawKind, Level, Playtest, Rating, Verdict, rate};

use crate::common::in_repository;
use crate::sketch::faults::{KINDS, plant};
use crate::sketch::proof::shows;
use crate::sketch::{Sketch, ladders};

#[track_caller]
fn rated(level: &Level) -> Rating {
    let rating = Playtest::new(level).without_needs().run(None, |_| {});
    assert!(rating.verdict == Verdict::Solved && rating.complete, "{rating:?}");
    rating
}

/// All but the work that it took.
fn account(rating: &Rating) -> String {
    let Rating { verdict, difficulty, deaths, leaps, needs, findings, complete, .. } = rating;
    format!("{verdict:?} {difficulty:?} {deaths:?} {leaps:?} {needs:?} {findings:?} {complete}")
}

#[track_caller]
fn assert_climbs(ladder: fn(u64) -> Vec<Sketch>) {
    for seed in 0..3 {
        let figures: Vec<_> = ladder(seed).iter().map(|sketch| rated(&sketch.level()).difficulty.unwrap()).collect();
        assert!(figures.is_sorted_by(|easier, harder| easier < harder), "seed {seed}: {figures:?}");
    }
}

#[test]
fn wider_gaps_are_harder() {
    assert_climbs(ladders::wider_gaps);
    assert_climbs(ladders::wider_gaps_with_the_dash);
}

#[test]
fn smaller_landings_are_harder() {
    assert_climbs(ladders::smaller_landings);
}

#[test]
fn longer_chains_are_harder() {
    assert_climbs(ladders::longer_chains);
}

#[test]
fn fewer_checkpoints_are_harder() {
    assert_climbs(ladders::fewer_checkpoints);
}

#[test]
fn an_easy_way_round_is_noticed() {
    assert_climbs(ladders::fewer_ways_round);
    let round = rated(&ladders::fewer_ways_round(0)[0].level());
    assert!(round.deaths < Some(0.05) && round.leaps.iter().all(|leap| leap.chance > 0.9), "{round:?}");
}

#[test]
fn a_mirror_image_has_the_same_figure() {
    for seed in 0..6 {
        let sketch = ladders::padded(seed, 0);
        assert_eq!(rated(&sketch.level()).difficulty, rated(&sketch.mirrored()).difficulty, "seed {seed}");
    }
}

#[test]
fn flat_padding_changes_nothing() {
    for seed in 0..4 {
        let figures = [0, 7, 100].map(|padding| rated(&ladders::padded(seed, padding).level()).difficulty);
        assert_eq!(figures, [figures[0]; 3], "seed {seed}");
    }
}

#[test]
fn each_planted_fault_is_found_and_shown_and_its_twin_is_clean() {
    // In these the route jumps into a shaft from well before its edge.
    let early_jumps = [13, 25].map(|seed| (FlawKind::BlindLeap, seed));
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| (0..6).map(move |seed| (kind, seed))).chain(early_jumps) {
        let (faulty, twin) = (plant(kind, seed, true), plant(kind, seed, false));
        let (level, text) = (faulty.sketch.level(), faulty.sketch.text());
        let findings = rated(&level).findings;
        assert!(findings.iter().any(|flaw| faulty.is(kind, flaw)), "{kind:?} {seed}: {findings:?}\n{text}");
        assert!(findings.iter().all(|flaw| shows(&level, flaw)), "{kind:?} {seed}: {findings:?}\n{text}");
        assert_eq!(rated(&twin.sketch.level()).findings, [], "{kind:?} {seed}\n{}", twin.sketch.text());
    }
}

/// The closet's door takes the key that the road's needs, and the spikes undo that until the checkpoint is touched.
#[test]
fn a_wasted_key_is_a_trap_at_a_checkpoint_that_lies_far_back() {
    let findings = |first: char| {
        let mut sketch = Sketch::new(2);
        sketch.stand(first).flat(4).stand('K').flat(40).gap(3).flat(10);
        let (left, floor) = (sketch.column(), sketch.ground - 3);
        sketch.flat(8).fill(left..left + 8, floor - 4..floor + 1, '#').fill(left + 1..left + 7, floor - 3..floor, '.');
        sketch.fill(left - 3..left, floor..floor + 1, '=').fill(left..left + 1, floor - 3..floor, 'D').flat(5).door();
        assert!(sketch.text().starts_with("rules: 2"));
        rated(&sketch.level()).findings.iter().map(|flaw| (flaw.kind, flaw.cell.column < 12)).collect::<Vec<_>>()
    };
    assert_eq!([findings('C'), findings('.')], [vec![(FlawKind::Trap, true)], vec![]]);
}

/// [`rate`] works in long slices, and a game in short ones, which cut a fan or a practice in two.
#[test]
fn short_slices_change_nothing_and_are_short() {
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let files = ["ferry", "burr", "kinds/saw"].map(|name| in_repository(&format!("tests/levels/{name}.level")));
    let levels = files.into_iter().map(|file| Level::parse(std::fs::read_to_string(file).unwrap()).unwrap());
    for level in levels.chain([ladders::journey(1).level()]) {
        let mut playtest = Playtest::new(&level).without_needs();
        let slices = one_core.install(|| (0..).take_while(|_| playtest.advance(&mut || true)).count() as u64);
        let rating = playtest.rating();
        assert_eq!(account(&rating), account(&rated(&level)));
        assert!(rating.simulated < slices * 3000, "{} ticks in {slices} slices", rating.simulated);
    }
}

#[test]
fn the_number_of_cores_does_not_show() {
    for sketch in [ladders::journey(1), plant(FlawKind::Trap, 4, true).sketch] {
        let level = sketch.level();
        let accounts = [1, 2, 5].map(|cores| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
            pool.install(|| account(&rate(&level, None)))
        });
        assert!(accounts.iter().all(|other| *other == accounts[0]), "{accounts:#?}");
    }
}

#[test]
fn an_edit_off_the_route_keeps_the_verdict_at_once_and_spares_most_of_the_work() {
    let mut sketch = ladders::journey(3);
    let mut playtest = Playtest::new(&sketch.level());
    let first = playtest.run(None, |_| {});
    let mut playtest = playtest.after_edit(&sketch.put(30, 2, '#').level());
    let at_once = playtest.rating();
    assert_eq!((at_once.verdict, at_once.difficulty, &at_once.leaps), (first.verdict, first.difficulty, &first.leaps));
    let second = playtest.run(None, |_| {});
    assert_eq!((second.difficulty, second.complete), (first.difficulty, true));
    assert!(second.simulated * 2 < first.simulated, "{} after {}", second.simulated, first.simulated);
}

#[test]
fn after_an_edit_nothing_is_kept_that_no_longer_holds() {
    let mut playtest = Playtest::new(&ladders::wider_gaps(0)[0].level()).without_needs();
    playtest.run(None, |_| {});
    let twins =
        KINDS.into_iter().flat_map(|kind| [false, true, false].map(|is_faulty| plant(kind, 1, is_faulty).sketch));
    for sketch in ladders::wider_gaps(0).into_iter().chain(twins) {
        playtest = playtest.after_edit(&sketch.level());
        let gist =
            |rating: Rating| (rating.difficulty, rating.findings.iter().map(|flaw| flaw.kind).collect::<Vec<_>>());
        assert_eq!(gist(playtest.run(None, |_| {})), gist(rated(&sketch.level())), "{}", sketch.text());
    }
}

#[test]
fn progress_only_rises_and_ends_at_1() {
    let mut shares = Vec::new();
    Playtest::new(&ladders::journey(2).level()).run(None, |share| shares.push(share));
    assert!(shares.len() > 10 && shares.is_sorted() && shares.last() == Some(&1.0), "{shares:?}");
}
