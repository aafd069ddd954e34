//! Where each arrow key leads on a map.

use std::cmp::Reverse;

use crate::pack::{Access, Entry};
use crate::shell::input::Command;

const ARROWS: [(Command, i32, i32); 4] =
    [(Command::Right, 1, 0), (Command::Left, -1, 0), (Command::Up, 0, -1), (Command::Down, 0, 1)];

/// The levels that the hero can stand at: those that are open or barred, and any on the way to them.
pub(super) fn walkable(entries: &[Entry], access: impl Fn(usize) -> Access) -> Vec<bool> {
    let mut walkable = vec![false; entries.len()];
    for (index, entry) in entries.iter().enumerate().rev() {
        walkable[index] |= matches!(access(index), Access::Open | Access::Barred);
        if let Some(from) = entry.from {
            walkable[from] |= walkable[index];
        }
    }
    walkable
}

/// On a plain road, right and up go on and left and down go back, however it winds.
/// Where a branch starts or ends, each path first takes the arrow that points most nearly along it.
pub(super) fn step(entries: &[Entry], walkable: &[bool], here: usize, arrow: Command) -> Option<usize> {
    let onward: Vec<_> =
        (0..entries.len()).filter(|&index| entries[index].from == Some(here) && walkable[index]).collect();
    let is_fork = onward.len() > 1 || onward.iter().chain([&here]).any(|&index| entries[index].is_branch);
    let mut ways = Vec::new();
    for &there in onward.iter().chain(&entries[here].from).filter(|_| is_fork) {
        let way = entries[there].at - entries[here].at;
        let length = (way.x.pow(2) + way.y.pow(2)).isqrt().max(1);
        ways.extend(ARROWS.map(|(arrow, x, y)| ((way.x * x + way.y * y) * 256 / length, arrow, there)));
    }
    ways.sort_by_key(|&(likeness, ..)| Reverse(likeness));
    while let Some(&(_, taken, there)) = ways.first() {
        if taken == arrow {
            return Some(there);
        }
        ways.retain(|way| way.1 != taken && way.2 != there);
    }
    match arrow {
        Command::Right | Command::Up => onward.into_iter().find(|&index| !entries[index].is_branch),
        _ => entries[here].from,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::picture::Point;
    use crate::testing::Dice;

    #[test]
    fn every_path_from_a_fork_has_an_arrow_wherever_the_levels_lie() {
        for seed in 0..500 {
            let mut dice = Dice::new(seed);
            let entries = [None, Some(0), Some(1), Some(1), Some(1)].map(|from| {
                let at = Point::new(dice.roll(0..60), dice.roll(0..60));
                Entry { at, from, is_branch: from == Some(1) && dice.percent(60), ..Entry::default() }
            });
            let reached =
                |here| ARROWS.iter().filter_map(|way| step(&entries, &[true; 5], here, way.0)).collect::<BTreeSet<_>>();
            assert_eq!([0, 1, 4].map(reached), [[1].into(), [0, 2, 3, 4].into(), [1].into()], "{seed}");
        }
    }
}
