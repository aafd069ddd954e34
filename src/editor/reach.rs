//! How far each move carries the hero, found by playing it in an empty level.

use crate::collision::{Aabb, Cell, Units};
use crate::level::{Edition, Level, Move};
use crate::picture::{Point, Rect};
use crate::sim::{Buttons, Sim};

const WIDTH: usize = 70;
/// The row in which the hero's feet start.
const ROW: i32 = 24;
/// The ledge is this long, and the orb hangs just past it.
const LEDGE: i32 = 15;
const ORB: Cell = Cell::new(LEDGE + 2, ROW + 1);
const SPRING: Cell = Cell::new(LEDGE - 3, ROW);
/// An arc is followed this far below its start.
const DEPTH: Units = Units::tiles(5);

/// What the hero leaves from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    Ground,
    /// On the hero's left.
    Wall,
    Spring,
    /// Anything that a spin bounces off.
    Target,
}

pub(super) struct Reach {
    pub footing: Footing,
    /// The message that names it.
    pub id: &'static str,
    pub needs: &'static [Move],
    /// The hero's feet, going right, from the foot of the tile that it leaves from.
    pub path: Vec<Point>,
}

/// Buttons, and for how many ticks each set is held.
type Script = Vec<(u32, Buttons)>;

pub(super) fn reaches(rules: Edition) -> Vec<Reach> {
    use Footing::{Ground, Spring, Target, Wall};
    use Move::{Bounce, Dash, Dive, Jump, Leap, Momentum, Spin, WallJump};
    let (right, up, down) = (Buttons::RIGHT, Buttons::UP, Buttons::DOWN);
    let (jump, dash, spin) = (right | Buttons::JUMP, right | Buttons::DASH, right | Buttons::ATTACK);
    let leap = [(40, right), (1, dash), (7, right)];
    let to_orb = |held| [(76, right), (1, spin | held)];
    let then = |start: &[(u32, Buttons)], rest: &[(u32, Buttons)]| [start, rest].concat();
    let mut moves: Vec<(_, _, &[Move], Script)> = vec![
        (Ground, "reach-jump", &[Jump], vec![(60, right), (60, jump)]),
        (Ground, "reach-dash", &[Jump, Dash], vec![(60, right), (24, jump), (1, dash)]),
        (Ground, "reach-dash-up", &[Jump, Dash], vec![(60, right), (16, jump), (4, up | Buttons::DASH), (10, up)]),
        (Wall, "reach-wall-jump", &[WallJump], vec![(8, Buttons::LEFT), (60, jump)]),
        (Wall, "reach-dash", &[WallJump, Dash], vec![(8, Buttons::LEFT), (24, jump), (1, dash)]),
        (Spring, "reach-spring", &[], Vec::new()),
        (Spring, "reach-dash", &[Dash], vec![(86, right), (1, dash)]),
        (Target, "reach-bounce", &[Spin, Bounce], to_orb(Buttons::NONE).to_vec()),
        (Target, "reach-dash", &[Spin, Bounce, Dash], then(&to_orb(Buttons::NONE), &[(24, right), (1, dash)])),
    ];
    if rules > Edition::One {
        moves.extend([
            (Ground, "reach-leap", &[Jump, Dash, Leap, Momentum][..], then(&leap, &[(60, jump)])),
            (Ground, "reach-leap-dash", &[Jump, Dash, Leap, Momentum], then(&leap, &[(24, jump), (1, dash)])),
            (Target, "reach-dive", &[Spin, Bounce, Dive, Momentum], then(&to_orb(down), &[(2, right | down)])),
        ]);
    }
    let played = |(footing, id, needs, script)| Some(Reach { footing, id, needs, path: play(rules, footing, script)? });
    moves.into_iter().filter_map(played).collect()
}

fn course(rules: Edition, footing: Footing) -> Option<Level> {
    let mut rows = vec![vec!['.'; WIDTH]; ROW as usize + 12];
    let mut put = |cell: Cell, glyph| rows[cell.row as usize][cell.column as usize] = glyph;
    put(Cell::new(WIDTH as i32 - 3, 3), 'G');
    put(Cell::new(if footing == Footing::Wall { 0 } else { 2 }, ROW), 'P');
    if footing != Footing::Wall {
        (0..LEDGE).for_each(|column| put(Cell::new(column, ROW + 1), '#'));
    }
    match footing {
        Footing::Spring => put(SPRING, 'S'),
        Footing::Target => put(ORB, '@'),
        Footing::Ground | Footing::Wall => {}
    }
    let grid: String = rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect();
    Level::parse(format!("rules: {}\n---\n{grid}", rules.name())).ok()
}

/// From the first tick in which the hero rises. After the script, right is held.
fn play(rules: Edition, footing: Footing, script: Script) -> Option<Vec<Point>> {
    const LONGEST: usize = 300;
    let mut sim = Sim::new(&course(rules, footing)?);
    let ticks = script.into_iter().flat_map(|(ticks, buttons)| (0..ticks).map(move |_| buttons));
    let mut flight: Vec<Aabb> = Vec::new();
    for buttons in ticks.chain(std::iter::repeat(Buttons::RIGHT)).take(LONGEST) {
        let before = sim.hero().hitbox;
        sim.step(buttons);
        if !flight.is_empty() || sim.hero().velocity.y < Units::ZERO {
            flight.push(before);
        }
        if flight.first().is_some_and(|first| before.bottom() > first.bottom() + DEPTH) {
            break;
        }
    }
    let foot = |hitbox: &Aabb| Rect::of(*hitbox).foot();
    let origin = match footing {
        Footing::Ground | Footing::Wall => foot(flight.first()?),
        Footing::Spring => Rect::of_cell(SPRING).foot(),
        Footing::Target => Rect::of_cell(ORB).foot(),
    };
    Some(flight.iter().map(|hitbox| foot(hitbox) - origin).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many tiles across it is when it is back at the height of its start, and how many pixels it rises.
    fn measure(rules: Edition, footing: Footing, id: &str) -> (i32, i32) {
        let reach = reaches(rules).into_iter().find(|reach| (reach.footing, reach.id) == (footing, id)).unwrap();
        let (start, path) = (reach.path[0], reach.path.iter());
        let (far, top) = (path.clone().rfind(|at| at.y <= start.y).unwrap().x, path.map(|at| at.y).min().unwrap());
        ((far - start.x + 4) / 8, start.y - top)
    }

    #[test]
    fn every_move_is_played_and_goes_as_high_and_as_far_as_in_play() {
        assert_eq!([Edition::One, Edition::NEWEST].map(|rules| reaches(rules).len()), [9, 12]);
        let of = |footing, id| measure(Edition::NEWEST, footing, id);
        let heights = [
            of(Footing::Ground, "reach-jump"),
            of(Footing::Wall, "reach-wall-jump"),
            of(Footing::Target, "reach-bounce"),
            of(Footing::Target, "reach-dive"),
            of(Footing::Spring, "reach-spring"),
        ];
        // An arc starts a tick before a bounce, which is up to 3 px higher.
        let traced = [37, 32, 34, 54, 70];
        assert!(heights.iter().zip(traced).all(|(&(_, height), traced)| height.abs_diff(traced) <= 3), "{heights:?}");
        let widths = ["reach-jump", "reach-dash", "reach-leap", "reach-leap-dash"].map(|id| of(Footing::Ground, id).0);
        assert!(widths.is_sorted_by(|near, far| near < far) && widths[0] == 7, "{widths:?}");
        for (footing, plain) in
            [(Footing::Wall, "reach-wall-jump"), (Footing::Spring, "reach-spring"), (Footing::Target, "reach-bounce")]
        {
            assert!(of(footing, "reach-dash").0 >= of(footing, plain).0 + 3, "{footing:?}");
        }
    }
}
