//! Levels that differ in one thing, from the easiest to the hardest.

use super::Sketch;

const ON_FOOT: &str = "without: dash, wall-jump";

/// The same scenery around each rung.
fn ladder(seed: u64, header: &str, rungs: &[i32], draw: impl Fn(&mut Sketch, i32)) -> Vec<Sketch> {
    let rung = |&rung: &i32| {
        let mut sketch = Sketch::new(seed);
        draw(sketch.line(header).scenery(1).flat(3), rung);
        sketch.flat(8).scenery(1);
        sketch
    };
    rungs.iter().map(rung).collect()
}

pub fn wider_gaps(seed: u64) -> Vec<Sketch> {
    ladder(seed, ON_FOOT, &[5, 7, 8, 9], |sketch, width| _ = sketch.gap(width))
}

pub fn wider_gaps_with_the_dash(seed: u64) -> Vec<Sketch> {
    ladder(seed, "without: wall-jump, momentum", &[9, 13, 15, 17], |sketch, width| _ = sketch.gap(width))
}

/// The landings' middles stay where they are.
pub fn smaller_landings(seed: u64) -> Vec<Sketch> {
    ladder(seed, ON_FOOT, &[5, 3, 1], |sketch, width| {
        let apart = 9;
        sketch.gap(apart - width / 2 - 1).flat(width).gap(apart - width).flat(width).gap(apart - width / 2 - 1);
    })
}

pub fn longer_chains(seed: u64) -> Vec<Sketch> {
    ladder(seed, ON_FOOT, &[1, 3, 7], |sketch, orbs| _ = sketch.chain(orbs, 7))
}

/// Six gaps, with a checkpoint after every one, every third and every sixth.
pub fn fewer_checkpoints(seed: u64) -> Vec<Sketch> {
    ladder(seed, ON_FOOT, &[1, 3, 6], |sketch, every| {
        for gap in 1..=6 {
            let width = sketch.roll(8..=9);
            sketch.gap(width).flat(3).stand(if gap % every == 0 { 'C' } else { '.' }).flat(4);
        }
    })
}

/// A hard gap, with steps that lead up to a bridge over it or with none.
pub fn fewer_ways_round(seed: u64) -> Vec<Sketch> {
    ladder(seed, ON_FOOT, &[1, 0], |sketch, bridges| {
        let (left, ground) = (sketch.column(), sketch.ground);
        sketch.flat(10).gap(9).flat(4);
        if bridges > 0 {
            sketch.fill(left..left + 4, ground - 3..ground - 2, '=').fill(left..left + 4, ground - 6..ground - 5, '=');
            sketch.fill(left..left + 21, ground - 9..ground - 8, '=');
        }
    })
}

/// Gaps, orbs and steps, with so much more flat ground between them.
pub fn padded(seed: u64, padding: i32) -> Sketch {
    let mut sketch = Sketch::new(seed);
    let (width, orbs) = (sketch.roll(7..=9), sketch.roll(1..=3));
    sketch.line(ON_FOOT).flat(8 + padding).gap(width).flat(12 + padding).chain(orbs, 6).flat(12 + padding).scenery(2);
    sketch
}

/// So many stretches of about two screens, each with a checkpoint.
pub fn journey(stretches: i32) -> Sketch {
    let mut sketch = Sketch::new(1);
    for _ in 0..stretches {
        let mut same = Sketch { seed: 7, ..sketch };
        same.scenery(2).gap(11).flat(6).chain(3, 7).flat(4).stand('C').flat(4);
        same.ground = super::FIRST_GROUND;
        sketch = same;
    }
    sketch
}
