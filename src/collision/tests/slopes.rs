//! Walking on slopes: no hop, and no snag where they meet something else.

use super::grid;
use crate::collision::{Aabb, Footing, Terrain, Units, Vector};

const LANDSCAPES: [&str; 7] = [
    r"................ ................ ................ ....../##\...... ...../####\..... ################",
    r"................ ................ ................ ......./\....... ....../##\...... ################",
    r"................ ................ ................ ......1234...... ....12####34.... ################",
    r"................ ................ ................ ####\....../#### #####\..../##### ################",
    r"................ ................ ................ ######\../###### #######\/####### ################",
    r"................ ................ ................ ....12==\....../ .../##..#34..12# ################",
    r"................ ................ ................ ................ ../\/\1234/34... ################",
];

#[test]
fn walking_over_slopes_stays_grounded_and_keeps_its_speed_both_ways() {
    for (rows, speed) in LANDSCAPES.into_iter().flat_map(|rows| [1, 77, 104, 384, 1024].map(|speed| (rows, speed))) {
        let tiles = grid(rows);
        let terrain = Terrain::new(&tiles, &[]);
        let mut hitbox = terrain.slide(Aabb::px(0, 0, 12, 12), Vector::px(0, 99), Footing::Free).hitbox;
        for sign in [1, -1] {
            for _ in 0..Units::px(116).0 / speed {
                let moved = terrain.slide(hitbox, Vector::new(Units(speed * sign), Units(76)), Footing::Walking);
                let went = moved.hitbox.min - hitbox.min;
                assert!(moved.grounded && went.x == Units(speed * sign), "{rows} at {speed}: {hitbox:?}");
                assert!(went.y.abs() <= Units(speed), "{rows} at {speed}: a hop at {hitbox:?}");
                hitbox = moved.hitbox;
            }
        }
    }
}

#[test]
fn a_slope_that_ends_at_a_wall_leads_flush_to_it_and_away_again() {
    let cases = [
        (r"......# ......# ......# ...../# ..../## #######", 1),
        (r"#...... #...... #...... #34.... ###34.. #######", -1),
    ];
    for (rows, sign) in cases {
        let tiles = grid(rows);
        let walk = |from: Aabb, sign: i32| {
            (0..40).fold(from, |hitbox, _| {
                let moved =
                    Terrain::new(&tiles, &[]).slide(hitbox, Vector::across(Units(384 * sign)), Footing::Walking);
                assert!(moved.grounded, "{rows}: {hitbox:?}");
                moved.hitbox
            })
        };
        let start = Aabb::px(if sign > 0 { 0 } else { 44 }, 28, 12, 12);
        let top = walk(start, sign);
        assert_eq!(top.min, Vector::px(if sign > 0 { 36 } else { 8 }, 12));
        assert_eq!(walk(top, -sign), start);
    }
}

#[test]
fn a_slope_is_a_wall_from_behind_and_a_ceiling_from_below() {
    let tiles = grid("...... ...... ../... ...... ......");
    let terrain = Terrain::new(&tiles, &[]);
    assert_eq!(terrain.slide(Aabb::px(30, 12, 12, 12), Vector::px(-20, 0), Footing::Free).hitbox.left(), Units::px(24));
    assert_eq!(terrain.slide(Aabb::px(14, 28, 12, 12), Vector::px(0, -20), Footing::Free).hitbox.top(), Units::px(24));
}

#[test]
fn a_climb_stops_flush_under_a_ceiling() {
    let tiles = grid("###### ...... ...../ ..../# ######");
    let moved = Terrain::new(&tiles, &[]).slide(Aabb::px(0, 20, 12, 12), Vector::px(40, 0), Footing::Walking);
    assert_eq!((moved.hitbox.min, moved.blocked_x), (Vector::px(32, 8), true));
}

#[test]
fn a_moving_wall_that_is_ahead_and_above_is_a_wall_and_not_a_ceiling() {
    let (tiles, wall) = (grid("...... ...... ...... ..../. ######"), [Aabb::px(35, 12, 8, 8)]);
    let moved = Terrain::new(&tiles, &wall).slide(Aabb::px(20, 20, 12, 12), Vector::px(4, 0), Footing::Walking);
    assert_eq!((moved.hitbox.min, moved.blocked_x), (Vector::px(23, 17), true));
}
