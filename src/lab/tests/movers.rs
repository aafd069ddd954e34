//! Pages 5 to 7.

use super::*;
use crate::collision::{Aabb, Cell, Footing, Terrain, TileGrid, TileKind, Vector, Watched};
use crate::lab::broad_phase::Crowd;
use crate::lab::tiles::Tiles;
use crate::lab::x_then_y::XThenY;

#[test]
fn the_player_goes_2_px_a_tick_exactly_as_the_real_mover_takes_it() {
    let (mut bench, field, wall) = (Bench::new(XThenY::new()), TileGrid::new(20, 15), [Aabb::px(60, 60, 32, 8)]);
    let (mut expected, mut blocked) = (Aabb::px(20, 20, 8, 8), [0, 0]);
    for _ in 0..300 {
        let (x, y) = (bench.roll(2), bench.roll(2));
        for _ in 0..bench.roll(30) {
            bench.hold(&[[ArrowLeft, ArrowRight][x as usize], [ArrowUp, ArrowDown][y as usize]], 1);
            let by = Vector::px(4 * x - 2, 4 * y - 2);
            let moved = Terrain::new(&field, &wall).slide(expected, by, Footing::Free);
            blocked[usize::from(expected.moved(by).overlaps(wall[0]))] += u32::from(bench.is_hit());
            expected = moved.hitbox;
            assert_eq!((bench.page.player, bench.is_hit()), (expected, moved.blocked_x || moved.blocked_y));
            let results = [1, 2].map(|card| lines(&bench.cards()[card])[3].rsplit(' ').next().unwrap().parse());
            assert_eq!(results, [Ok(expected.left().pixel()), Ok(expected.top().pixel())]);
        }
    }
    assert!(blocked.iter().all(|&count| count > 20), "{blocked:?}");
}

#[test]
fn the_player_is_clamped_to_the_screen_by_both_movers() {
    for switch in [KeyZ, KeyB] {
        let mut bench = Bench::new(XThenY::new());
        bench.tap(switch);
        bench.hold(&[ArrowLeft, ArrowUp], 20);
        assert_eq!(bench.page.player.min, Vector::ZERO);
        bench.hold(&[ArrowRight], 90);
        bench.hold(&[ArrowRight, ArrowDown], 90);
        assert_eq!(bench.page.player.min, Vector::px(152, 112));
    }
}

#[test]
fn x_then_y_slides_along_the_wall_where_both_at_once_sticks() {
    for (switch, x, outcome) in [(KeyZ, 84, "y = 60 − 8 = 52"), (KeyB, 72, "Stuck")] {
        let mut bench = Bench::new(XThenY::new());
        bench.tap(switch);
        bench.hold(&[ArrowRight], 10);
        bench.hold(&[ArrowRight, ArrowDown], 22);
        assert_eq!(bench.page.player.min, Vector::px(x, 52));
        bench.shows(outcome);
    }
}

#[test]
fn a_held_mouse_leads_the_player_but_not_through_the_wall() {
    let mut bench = Bench::new(XThenY::new());
    bench.hold(&[ArrowRight], 25);
    bench.tick([Event::Pointer(STAGE.corner().offset(111, 150)), Event::Down(MOUSE)]);
    (0..60).for_each(|_| bench.tick([]));
    assert_eq!((bench.page.player.min, bench.is_hit()), (Vector::px(70, 52), true));
}

#[test]
fn the_lit_corners_are_those_that_the_real_mover_samples() {
    let (mut bench, mut sampled) = (Bench::new(Tiles::new()), 0);
    for _ in 0..150 {
        let (key, x, y) =
            [(ArrowLeft, -1, 0), (ArrowRight, 1, 0), (ArrowUp, 0, -1), (ArrowDown, 0, 1)][bench.roll(4) as usize];
        for _ in 0..bench.roll(25) {
            let (map, from) = (bench.page.map.clone(), bench.page.real.hitbox);
            let tiles = Watched::new(&map);
            let moved = Terrain::new(&tiles, &[]).slide(from, Vector::px(x, y), Footing::Free);
            bench.tap(key);
            assert_eq!((bench.page.real.hitbox, bench.is_hit()), (moved.hitbox, moved.blocked_x || moved.blocked_y));
            bench.shows(&format!("⌊{} ÷ 8⌋ = {}", moved.hitbox.left().pixel(), moved.hitbox.left().tile()));
            let samples = tiles.into_samples();
            if !samples.is_empty() {
                sampled += 1;
                assert_eq!(bench.page.real.samples, samples);
            }
        }
    }
    assert!(sampled > 200);
}

#[test]
fn four_corners_let_a_lone_tile_in_where_the_cure_stops() {
    let mut bench = Bench::new(Tiles::new());
    bench.tap(KeyF);
    bench.hold(&[ArrowRight], 36);
    assert_eq!((bench.page.status()["x"].as_i64(), bench.page.real.hitbox.left().pixel()), (Some(44), 36));
    bench.shows("Inside a wall!");
    bench.shows("(48, 38) → (6, 4) ■");
    bench.hold(&[ArrowRight], 60);
    assert_eq!(bench.page.status()["x"], 60, "a wall that its corners do meet still stops it");
}

#[test]
fn a_long_step_jumps_the_wall_where_the_cure_stops() {
    let mut bench = Bench::new(Tiles::new());
    bench.tap(KeyL);
    (0..3).for_each(|_| bench.tap(ArrowRight));
    assert_eq!((bench.page.status()["x"].as_i64(), bench.page.real.hitbox.left().pixel()), (Some(80), 36));
    bench.shows("Went through!");
}

#[test]
fn whatever_is_painted_or_switched_the_real_body_stays_free_and_the_buggy_one_on_the_map() {
    let mut bench = Bench::new(Tiles::new());
    for _ in 0..3000 {
        bench.fiddle();
        let Tiles { map, real, buggy, .. } = &bench.page;
        assert!(Terrain::new(map, &[]).is_free(real.hitbox));
        assert!(buggy.iter().all(|buggy| map.bounds().union(buggy.hitbox) == map.bounds()), "{buggy:?}");
    }
}

#[test]
fn tiles_are_painted_and_rubbed_out_by_mouse_and_keys() {
    let mut bench = Bench::new(Tiles::new());
    let origin = pixel(&bench.page.status()["origin"]).unwrap();
    let solid = |bench: &Bench<Tiles>, row| {
        (0..14).filter(|&column| bench.page.map.get(Cell::new(column, row)) == TileKind::Solid).count()
    };
    bench.drag(origin.offset(8, 8), origin.offset(88, 8));
    assert_eq!(solid(&bench, 0), 6);
    bench.drag(origin.offset(24, 8), origin.offset(40, 8));
    assert_eq!(solid(&bench, 0), 4);
    [Tab, ArrowDown, ArrowDown, Space].into_iter().for_each(|key| bench.tap(key));
    assert_eq!((bench.page.map.get(Cell::new(3, 6)), bench.page.status()["y"].as_i64()), (TileKind::Solid, Some(30)));
}

#[test]
fn the_grid_finds_the_same_hits_as_testing_all_pairs() {
    let mut bench = Bench::new(Crowd::new());
    bench.shows("300 × 299 ÷ 2 = 44850");
    let mut own_hits = 0;
    for _ in 0..120 {
        bench.fiddle();
        let Crowd { bodies, hits, candidates, .. } = &bench.page;
        let pairs = (0..bodies.len()).flat_map(|one| (one + 1..bodies.len()).map(move |other| [one, other]));
        let expected: Vec<_> = pairs.clone().filter(|&[one, other]| bodies[one].0.overlaps(bodies[other].0)).collect();
        let mut found = hits.clone();
        found.sort_unstable();
        assert_eq!(found, expected);
        assert!((expected.len()..pairs.clone().count() / 2).contains(candidates));
        let shown: Vec<_> = bench.cards().iter().map(|card| lines(card)[1].clone()).collect();
        assert!(shown[0].ends_with(&format!("= {}", pairs.count())) && shown[1].starts_with(&format!("{candidates} ")));
        assert_eq!(shown[2], expected.len().to_string());
        assert_eq!(bench.is_hit(), expected.iter().any(|pair| pair[0] == 0));
        own_hits += u32::from(bench.is_hit());
    }
    assert!((1..120).contains(&own_hits));
}
