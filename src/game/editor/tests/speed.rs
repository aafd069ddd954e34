//! Measures the editor on a full 1000×1000 map against one screen. It is a report, so it runs only when asked.

use std::time::{Duration, Instant};

use bevy::input::keyboard::KeyCode::{self, *};

use super::editing;
use crate::game::tests::Rig;
use crate::hash::stable_hash;

/// Ground, floors and coins all over, with room for a start in the middle and a goal in a corner.
fn full_map(width: i32, height: i32) -> String {
    let glyph = |column: i32, row: i32| match (column - width / 2, row - height / 2) {
        (0, 0) => 'P',
        (-2..=2, -2..=0) => '.',
        _ if (column, row) == (1, 1) => 'G',
        _ if row % 6 > 3 && column % 24 > 3 => '#',
        _ if stable_hash((column, row)).is_multiple_of(40) => 'O',
        _ => ',',
    };
    (0..height).flat_map(|row| (0..width).map(move |column| glyph(column, row)).chain(['\n'])).collect()
}

/// The median time of a tick and its drawing, when the tick takes these keys in turn.
fn frame_time(rig: &mut Rig, keys: &[&[KeyCode]]) -> Vec<Duration> {
    let mut times = vec![Vec::new(); keys.len()];
    for _ in 0..15 {
        for (chord, times) in keys.iter().zip(&mut times) {
            chord.iter().for_each(|&key| rig.down(key));
            chord.iter().for_each(|&key| rig.up(key));
            let started = Instant::now();
            rig.shell.tick();
            rig.shell.draw();
            times.push(started.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    times.iter().map(|times| times[times.len() / 2]).collect()
}

#[test]
#[ignore = "a measurement"]
fn frame_times_on_a_full_map_and_on_one_screen() {
    for (width, height) in [(40, 23), (1000, 1000)] {
        let mut rig = editing(Some(&full_map(width, height)));
        let undo = &[ControlLeft, KeyZ][..];
        rig.tap(&[ArrowUp]);
        println!("{width}×{height}: idle {:.1?}", frame_time(&mut rig, &[&[]]));
        rig.tap(&[KeyZ]);
        for _ in 0..5 {
            let times = frame_time(&mut rig, &[&[Space], undo]);
            println!("  draw and undo at {} px a tile {times:.1?}", rig.status()["zoom"]);
            rig.tap(&[KeyX]);
        }
        rig.tap(&[ArrowUp, ArrowUp, ArrowUp, ArrowUp, KeyF]);
        println!("  fill, save and undo {:.1?}", frame_time(&mut rig, &[&[Space], &[ControlLeft, KeyS], undo]));
        assert!(rig.on_disk().matches('#').count() as i32 > width * height * 9 / 10, "the fill covers the map");
    }
}
