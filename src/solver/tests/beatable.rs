//! Generated levels that can be beaten by construction. With `--nocapture` each test prints the share solved.

use std::collections::BTreeMap;

use super::{ask, within};
use crate::solver::Verdict;
use crate::testing::Dice;
use crate::{Buttons, Level, Sim};

/// How many levels of each family, unless `KADO_LEVELS` says otherwise.
const LEVELS: u64 = 8;
const STATES: u64 = 60_000;

#[track_caller]
fn assert_solved(family: &str, least_percent: usize, make: impl Fn(&mut Dice) -> Option<String>) {
    let count = std::env::var("KADO_LEVELS").map_or(LEVELS, |count| count.parse().unwrap()) as usize;
    let (mut states, mut unsolved) = (Vec::new(), Vec::new());
    for text in (0..count as u64 * 40).filter_map(|seed| make(&mut Dice::new(seed))).take(count) {
        let solution = ask(&Level::parse(&text).unwrap(), within(STATES));
        assert_ne!(solution.verdict, Verdict::Unreachable, "{text}");
        states.push(solution.states);
        if solution.verdict != Verdict::Solved {
            unsolved.push(text);
        }
    }
    assert_eq!(states.len(), count, "too few seeds gave a level");
    states.sort_unstable();
    let solved = count - unsolved.len();
    println!("{}{family}: {solved} of {count} solved, in a median of {} states", unsolved.concat(), states[count / 2]);
    assert!(solved * 100 >= count * least_percent);
}

/// A random level of things, with its goal where random play got furthest without dying.
fn wilderness(dice: &mut Dice) -> Option<String> {
    let text = dice.level_of_things(48, 16, "#####==/\\^^V%BDKS@@");
    let (header, grid) = text.split_once("---\n").filter(|(header, _)| !header.contains(": goal"))?;
    let mut rows: Vec<Vec<char>> = grid.replace('G', ".").lines().map(|row| row.chars().collect()).collect();
    let text = |rows: &[Vec<char>]| {
        format!("{header}---\n{}", rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect::<String>())
    };
    // A level must have a goal, so until it has its own one is kept under the floor.
    rows.extend(["#".repeat(48), format!("G{}", "#".repeat(47))].map(|row| row.chars().collect()));
    let mut sim = Sim::new(&Level::parse(text(&rows)).ok()?);
    let start = sim.hero().hitbox.feet();
    let mut reached = BTreeMap::from([(start, (sim.save(), Vec::new()))]);
    let mut order = vec![start];
    for _ in 0..120 {
        let newest = order.len() as i32;
        let from = order[dice.roll(0..newest).max(dice.roll(0..newest)) as usize];
        let (snapshot, mut play) = reached[&from].clone();
        sim.restore(&snapshot);
        for buttons in Dice::new(dice.roll(0..i32::MAX) as u64).play().step_by(6).take(12) {
            let held = [if start.column > 24 { mirrored(buttons) } else { buttons }; 6];
            held.into_iter().for_each(|buttons| sim.step(buttons));
            play.extend(held);
            let cell = sim.hero().hitbox.feet();
            if sim.tally().deaths == 0 && !reached.contains_key(&cell) {
                reached.insert(cell, (sim.save(), play.clone()));
                order.push(cell);
            }
        }
    }
    let free = reached.iter().filter(|(cell, _)| rows[cell.row as usize][cell.column as usize] == '.');
    let (goal, (_, play)) =
        free.max_by_key(|(cell, _)| (cell.column - start.column).abs() + 2 * (start.row - cell.row))?;
    (rows[goal.row as usize][goal.column as usize], rows[17][0]) = ('G', '#');
    let mut sim = Sim::new(&Level::parse(text(&rows)).ok()?);
    play.iter().for_each(|&buttons| sim.step(buttons));
    (sim.is_finished() && sim.tally().deaths == 0 && (goal.column - start.column).abs() > 16).then(|| text(&rows))
}

fn mirrored(buttons: Buttons) -> Buttons {
    let sides = Buttons::LEFT | Buttons::RIGHT;
    buttons.without(sides) | buttons.side().map_or(Buttons::NONE, |_| sides.without(buttons))
}

const ROOM: (usize, usize) = (16, 9);
const ROOMS: (usize, usize) = (6, 3);
/// What opens each lock, and the lock.
const LOCKS: [(u8, u8); 7] =
    [(b'K', b'D'), (b'K', b'D'), (b'r', b'd'), (b'!', b'|'), (b'?', b'I'), (b'$', b'Z'), (b'.', b'B')];
const VAULT_LEGEND: &str = "rules: 2\nglyph r: key colour=red\nglyph d: door colour=red\nglyph !: switch channel=red\n\
    glyph |: gate channel=red\nglyph ?: switch channel=blue\nglyph I: gate channel=blue\nglyph $: bomb\nglyph Z: cracked";

/// A maze of rooms. Each lock on the way has its opener somewhere before it, and doors off the way waste keys.
fn vault(dice: &mut Dice) -> Option<String> {
    let mut rows = vec![vec![b'#'; ROOM.0 * ROOMS.0 + 1]; ROOM.1 * ROOMS.1 + 1];
    let mut fill =
        |glyph: u8, (x, y): (usize, usize), columns: std::ops::Range<usize>, lines: std::ops::Range<usize>| {
            for line in lines {
                rows[y * ROOM.1 + line][x * ROOM.0..][columns.clone()].fill(glyph);
            }
        };
    // Each room, in the order in which it was dug, with the place of the one that it was dug from.
    let mut dug = vec![((dice.roll(0..ROOMS.0 as i32) as usize, dice.roll(0..ROOMS.1 as i32) as usize), 0)];
    while dug.len() < ROOMS.0 * ROOMS.1 {
        let from = if dice.percent(75) { dug.len() - 1 } else { dice.roll(0..dug.len() as i32) as usize };
        let ((x, y), (across, down)) = (dug[from].0, dice.pick(&[(1, 0), (-1, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]));
        let room = (x.wrapping_add_signed(across), y.wrapping_add_signed(down));
        if room.0 < ROOMS.0 && room.1 < ROOMS.1 && dug.iter().all(|known| known.0 != room) {
            dug.push((room, from));
        }
    }
    dug.iter().for_each(|&(room, _)| fill(b'.', room, 1..ROOM.0, 1..ROOM.1));
    let way: Vec<_> = std::iter::successors(Some(dug.len() - 1), |&place| (place > 0).then(|| dug[place].1)).collect();
    let (mut open, mut is_bare) = (vec![0], vec![true; dug.len()]);
    (is_bare[0], is_bare[dug.len() - 1]) = (false, false);
    for (place, &(room, from)) in dug.iter().enumerate().skip(1) {
        let (other, mut lock) = (dug[from].0, b'.');
        let (opener, its_lock) = dice.pick(&LOCKS);
        // A bomb lies in the room before its wall.
        let holder = if opener == b'$' { from } else { dice.pick(&open) };
        if room.1 != other.1 {
            let upper = room.min(other);
            [ROOM.1, ROOM.1 + 3, ROOM.1 + 6].into_iter().for_each(|line| fill(b'=', upper, 2..5, line..line + 1));
        } else if way.contains(&place) && is_bare[holder] {
            fill(opener, dug[holder].0, 9..10, ROOM.1 - 1..ROOM.1);
            (is_bare[holder], lock) = (false, its_lock);
        } else if !way.contains(&place) && dice.percent(50) {
            lock = b'D';
        }
        if room.1 == other.1 {
            fill(lock, room.max(other), 0..1, ROOM.1 - 3..ROOM.1);
        }
        if open.contains(&from) && (lock == b'.' || way.contains(&place)) {
            open.push(place);
        }
    }
    for (place, &(room, _)) in dug.iter().enumerate().filter(|&(place, _)| is_bare[place]) {
        let dweller = if open.contains(&place) { dice.pick(b"WJA..") } else { dice.pick(b"UY...") };
        fill(dweller, room, 9..10, ROOM.1 - 1..ROOM.1);
    }
    fill(b'P', dug[0].0, 9..10, ROOM.1 - 1..ROOM.1);
    fill(b'G', dug[dug.len() - 1].0, 9..10, ROOM.1 - 1..ROOM.1);
    (way.len() > 6).then(|| format!("{VAULT_LEGEND}\n---\n{}\n", String::from_utf8_lossy(&rows.join(&b'\n'))))
}

#[test]
fn a_goal_that_random_play_has_reached_is_found() {
    assert_solved("wildernesses", 95, wilderness);
}

#[test]
fn a_maze_of_locks_and_decoys_is_solved() {
    assert_solved("vaults", 95, vault);
}
