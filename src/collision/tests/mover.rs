//! The mover against its oracle, and its promises on random maps.

use super::grid;
use super::oracle::Oracle;
use crate::collision::{Aabb, Footing, Moved, Terrain, TileGrid, Units, Vector};
use crate::testing::Dice;

const PLAIN: &str = "#";
const EVERY_KIND: &str = "##==//\\\\1234^";

struct Move<'a> {
    seed: u64,
    oracle: &'a Oracle<'a>,
    terrain: &'a Terrain<'a>,
    from: Aabb,
    by: Vector,
    footing: Footing,
    moved: Moved,
}

fn random_map(dice: &mut Dice, glyphs: &str) -> TileGrid {
    let mut tile = || if dice.percent(12) { char::from(dice.pick(glyphs.as_bytes())) } else { '.' };
    grid(&(0..12).map(|_| (0..12).map(|_| tile()).collect::<String>()).collect::<Vec<_>>().join(" "))
}

/// Up to `pixels` either way. Whole pixels and single units are common, because faults live at edges.
fn length(dice: &mut Dice, pixels: i32) -> Units {
    match dice.roll(0..8) {
        0 => Units(dice.roll(-1..2)),
        1..4 => Units::px(dice.roll(-pixels..pixels + 1)),
        _ => Units(dice.roll(-pixels * 256..pixels * 256)),
    }
}

/// Wanders through random maps. Each move starts where the last ended, which is often flush.
fn for_each_move(maps: u64, glyphs: &str, walls: usize, mut check: impl FnMut(&Move<'_>)) {
    for seed in 0..maps {
        let dice = &mut Dice::new(seed);
        let tiles = random_map(dice, glyphs);
        let place = |dice: &mut Dice| Vector::px(44, 44) + Vector::new(length(dice, 44), length(dice, 44));
        let boxes: Vec<_> = (0..walls).map(|_| Aabb::new(place(dice), Vector::px(dice.pick(&[8, 24]), 8))).collect();
        let (oracle, terrain) = (&Oracle { tiles: &tiles, boxes: &boxes }, &Terrain::new(&tiles, &boxes));
        let side = dice.pick(&[12, 12, 12, 4, 8, 16, 24]);
        let mut starts = (0..50).map(|_| Aabb::new(place(dice), Vector::px(side, side))).inspect(|&start| {
            assert_eq!(terrain.is_free(start), oracle.is_free(start), "seed {seed}: {start:?}");
        });
        let Some(mut from) = starts.find(|&start| oracle.is_free(start)) else {
            continue;
        };
        for _ in 0..25 {
            let fastest = dice.pick(&[2, 2, 4, 16]);
            let by = Vector::new(length(dice, fastest), length(dice, fastest) + Units::px(dice.roll(0..3)));
            let footing = dice.pick(&[Footing::Free, Footing::Walking, Footing::Dropping]);
            let moved = terrain.slide(from, by, footing);
            check(&Move { seed, oracle, terrain, from, by, footing, moved });
            from = moved.hitbox;
        }
    }
}

fn agrees_with_the_oracle(&Move { seed, oracle, from, by, footing, moved, .. }: &Move<'_>) {
    assert_eq!(moved, oracle.slide(from, by, footing), "seed {seed}: {from:?} by {by:?}, {footing:?}");
}

#[test]
fn the_mover_equals_one_that_goes_unit_by_unit() {
    for_each_move(300, PLAIN, 0, agrees_with_the_oracle);
}

#[test]
fn it_still_does_among_slopes_one_way_floors_and_moving_walls() {
    for_each_move(1200, EVERY_KIND, 3, agrees_with_the_oracle);
}

#[test]
fn a_free_box_stays_free() {
    for_each_move(8000, EVERY_KIND, 3, |case| assert!(case.oracle.is_free(case.moved.hitbox), "seed {}", case.seed));
}

#[test]
fn a_box_never_goes_backwards_or_further_than_asked() {
    let is_within = |went: Units, asked: Units| (asked.min(Units::ZERO)..=asked.max(Units::ZERO)).contains(&went);
    for (glyphs, has_slopes) in [(PLAIN, false), (EVERY_KIND, true)] {
        for_each_move(4000, glyphs, 3, |&Move { seed, from, by, footing, moved, .. }| {
            let went = moved.hitbox.min - from.min;
            // Following the ground moves a box up or down by no more than it went sideways.
            let slack = if has_slopes || footing == Footing::Walking { went.x.abs() } else { Units::ZERO };
            let asked = went.y.clamp(by.y.min(Units::ZERO), by.y.max(Units::ZERO));
            assert!(is_within(went.x, by.x) && (went.y - asked).abs() <= slack, "seed {seed}: {went:?} of {by:?}");
        });
    }
}

#[test]
fn blocked_means_flush() {
    let mut blocked = 0;
    for_each_move(8000, EVERY_KIND, 3, |&Move { seed, oracle, terrain, from, by, footing, moved }| {
        if moved.blocked_x {
            let beside = terrain.slide(from, Vector::across(by.x), Footing::Free).hitbox;
            assert_eq!(oracle.step_across(beside, by.x.0.signum()), None, "seed {seed}");
            blocked += 1;
        }
        if moved.blocked_y {
            assert_eq!(oracle.step_along_y(moved.hitbox, by.y.0.signum(), footing), None, "seed {seed}");
        }
    });
    assert!(blocked > 10_000, "{blocked}");
}

#[test]
fn a_resting_box_stays_still_and_grounded() {
    let mut rested = 0;
    for_each_move(2000, EVERY_KIND, 3, |&Move { seed, terrain, footing, moved, .. }| {
        for gravity in [0, 1, 76, 4096].into_iter().filter(|_| moved.grounded) {
            let again = terrain.slide(moved.hitbox, Vector::down(Units(gravity)), footing);
            assert_eq!((again.hitbox, again.grounded), (moved.hitbox, true), "seed {seed}");
            rested += 1;
        }
    });
    assert!(rested > 10_000, "{rested}");
}

#[test]
fn a_lone_tile_cannot_pass_between_the_corners_from_any_side() {
    let tiles = grid("..... ..... ..#.. ..... .....");
    for (x, y, by) in [(4, 14, (1, 0)), (24, 14, (-1, 0)), (14, 4, (0, 1)), (14, 24, (0, -1))] {
        for speed in [1, 16, 100] {
            let from = Aabb::px(x, y, 12, 12);
            let moved = Terrain::new(&tiles, &[]).slide(from, Vector::px(by.0, by.1) * speed, Footing::Free);
            assert_eq!(moved.hitbox, from, "{by:?} at {speed}");
        }
    }
}

#[test]
fn a_box_pressed_against_tiles_never_snags_on_their_seams() {
    let tiles = grid("######## #......# #......# #......# #......# #......# #......# ##==#=##");
    let terrain = Terrain::new(&tiles, &[]);
    let mut hitbox = Aabb::px(8, 44, 12, 12);
    // Along the floor, up the right wall, back along the ceiling and down the left wall.
    for (along, into) in [((1, 0), (0, 3)), ((0, -1), (3, 0)), ((-1, 0), (0, -3)), ((0, 1), (-3, 0))] {
        let (along, into) = (Vector::px(along.0, along.1) * 3 / 8, Vector::px(into.0, into.1));
        for _ in 0..96 {
            let expected = hitbox.moved(along);
            hitbox = terrain.slide(hitbox, along + into, Footing::Free).hitbox;
            assert_eq!(hitbox, expected);
        }
    }
}

#[test]
fn all_of_x_comes_before_any_of_y() {
    let tiles = grid(".... .... ..#. ....");
    let moved = Terrain::new(&tiles, &[]).slide(Aabb::px(4, 4, 12, 12), Vector::px(2, 2), Footing::Free);
    assert_eq!((moved.hitbox.min, moved.blocked_x, moved.grounded), (Vector::px(6, 4), false, true));
}

#[test]
fn outside_the_map_is_solid_on_all_four_sides() {
    let tiles = TileGrid::new(5, 4);
    let end = |by| Terrain::new(&tiles, &[]).slide(Aabb::px(9, 9, 12, 12), by, Footing::Dropping).hitbox.min;
    assert_eq!([end(Vector::px(-999, -999)), end(Vector::px(999, 999))], [Vector::ZERO, Vector::px(28, 20)]);
}

#[test]
fn a_one_way_floor_stops_only_a_fall_from_above_and_lifts_nobody() {
    let tiles = grid("... ... ... === ... ... ...");
    let top = |y, by, footing| {
        Terrain::new(&tiles, &[]).slide(Aabb::px(4, y, 12, 12), Vector::px(0, by), footing).hitbox.top().pixel()
    };
    assert_eq!(top(0, 30, Footing::Free), 12);
    assert_eq!(top(0, 30, Footing::Dropping), 30);
    assert_eq!(top(40, -40, Footing::Free), 0);
    assert_eq!(top(13, 2, Footing::Walking), 15);
}
