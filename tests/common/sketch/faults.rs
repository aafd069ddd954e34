//! Levels with one fault planted, each beside a twin that differs as little as makes it sound.

use std::ops::Range;
use std::sync::LazyLock;

use kado::{Buttons, Flaw, FlawKind, Level, Sim};

use super::Sketch;

pub const KINDS: [FlawKind; 4] = [FlawKind::Trap, FlawKind::UnsafeRespawn, FlawKind::BlindLeap, FlawKind::TightLeap];

pub struct Planted {
    pub sketch: Sketch,
    /// The columns that the fault, or its mended twin, takes up.
    pub columns: Range<i32>,
}

impl Planted {
    pub fn is(&self, kind: FlawKind, flaw: &Flaw) -> bool {
        flaw.kind == kind && self.columns.contains(&flaw.cell.column)
    }
}

type Form = fn(&mut Sketch, bool);

/// Successive seeds go through each form that the fault can take.
pub fn plant(kind: FlawKind, seed: u64, is_faulty: bool) -> Planted {
    let forms: &[Form] = match kind {
        FlawKind::Trap => &[shallow_pit, deep_pit, checkpoint_in_a_pit, crumbling_lid, spare_door, dead_end_by_warp],
        FlawKind::UnsafeRespawn => &[patrol, line_of_fire, swoop, crumbling_perch, passing_saw],
        FlawKind::BlindLeap => &[drop_among_spikes, drop_down_a_shaft],
        _ => &[gap_at_the_limit],
    };
    let mut sketch = Sketch::new(seed);
    let (before, after) = (sketch.roll(0..=2), sketch.roll(0..=2));
    let left = sketch.scenery(before).column();
    forms[seed as usize % forms.len()](sketch.flat(3), is_faulty);
    let right = sketch.flat(6).column();
    sketch.scenery(after);
    Planted { sketch, columns: left..right }
}

/// A jump climbs 4 tiles.
fn shallow_pit(sketch: &mut Sketch, is_faulty: bool) {
    let (width, depth) = (sketch.roll(3..=6), sketch.roll(6..=8));
    sketch.line("without: dash, wall-jump").pit(width, if is_faulty { depth } else { 3 });
}

/// Too deep and too wide for any moves, under a bridge that can be dropped through. Gives its left and its bottom.
fn chasm(sketch: &mut Sketch) -> (i32, i32) {
    let (width, depth, left, ground) = (sketch.roll(20..=26), sketch.roll(20..=24), sketch.column(), sketch.ground);
    let bridge = ['=', '%'][sketch.roll(0..=1) as usize];
    sketch.pit(width, depth).fill(left..left + width, ground..ground + 1, bridge);
    (left, ground + depth)
}

fn deep_pit(sketch: &mut Sketch, is_faulty: bool) {
    let ((left, bottom), ground, has_steps) = (chasm(sketch), sketch.ground, sketch.roll(0..=1) == 0);
    if !is_faulty && has_steps {
        (ground..bottom).step_by(3).for_each(|row| _ = sketch.fill(left..left + 4, row..row + 1, '='));
    } else if !is_faulty {
        sketch.fill(left..left + 2, bottom - 1..bottom, '^');
    }
}

/// Spikes are a way out of a pit, until a checkpoint is lit beside them.
fn checkpoint_in_a_pit(sketch: &mut Sketch, is_faulty: bool) {
    let ((left, bottom), along) = (chasm(sketch), sketch.roll(8..=16));
    sketch.fill(left..left + 2, bottom - 1..bottom, '^').put(
        left + along,
        bottom - 1,
        if is_faulty { 'C' } else { 'O' },
    );
}

/// The lid comes back. In the twin a part of it can be jumped through.
fn crumbling_lid(sketch: &mut Sketch, is_faulty: bool) {
    let (width, left, ground) = (sketch.roll(5..=8), sketch.column(), sketch.ground);
    sketch.pit(width, 3).fill(left..left + width, ground..ground + 1, '%');
    sketch.fill(left..left + 2, ground..ground + 1, if is_faulty { '%' } else { '=' });
}

/// A closet over the road takes the key that the road's door needs. The twin's closet has another in it.
fn spare_door(sketch: &mut Sketch, is_faulty: bool) {
    let approach = sketch.roll(3..=8);
    sketch.stand('K').flat(2).stand('C').flat(approach + 4);
    let (left, floor) = (sketch.column(), sketch.ground - 3);
    sketch.flat(8).fill(left..left + 8, floor - 4..floor + 1, '#').fill(left + 1..left + 7, floor - 3..floor, '.');
    sketch.fill(left - 3..left, floor..floor + 1, '=').fill(left..left + 1, floor - 3..floor, 'D');
    sketch.put(left + 4, floor - 1, if is_faulty { 'O' } else { 'K' }).flat(5).door();
}

/// A warp leads over a sealed cave. In the twin the hero can get back up to it.
fn dead_end_by_warp(sketch: &mut Sketch, is_faulty: bool) {
    let (left, top, width) = (sketch.column(), sketch.ground + 4, sketch.roll(9..=13));
    let depth = if is_faulty { 7 } else { 3 };
    sketch.line("without: dash, wall-jump").line("glyph w: warp").flat(2).stand('w').flat(width);
    sketch.fill(left..left + width, top..top + 4 + depth, '.').fill(left..left + 4, top + 4..top + 4 + depth, '#');
    sketch.put(left + 1, top + 3, 'w');
}

/// A checkpoint and an enemy in one dip, with a wall between them in the twin.
fn dip_with(sketch: &mut Sketch, enemy: char, is_faulty: bool) {
    let (apart, back) = (sketch.roll(3..=6), sketch.roll(2..=4));
    sketch.rise(-2).flat(back).stand('C').flat(apart).pit(2, if is_faulty { 0 } else { -3 });
    sketch.flat(3).stand(enemy).flat(3).rise(2);
}

fn patrol(sketch: &mut Sketch, is_faulty: bool) {
    let enemy = ['W', 'A'][sketch.roll(0..=1) as usize];
    dip_with(sketch, enemy, is_faulty);
}

fn line_of_fire(sketch: &mut Sketch, is_faulty: bool) {
    dip_with(sketch, 'T', is_faulty);
}

/// A flyer sees 60 px.
fn swoop(sketch: &mut Sketch, is_faulty: bool) {
    let (left, row, near) = (sketch.column(), sketch.ground - sketch.roll(4..=5), sketch.roll(2..=5));
    sketch.stand('C').flat(18).put(left + if is_faulty { near } else { near + 9 }, row, 'F');
}

fn crumbling_perch(sketch: &mut Sketch, is_faulty: bool) {
    let (left, ground, width) = (sketch.column(), sketch.ground, sketch.roll(5..=6));
    sketch.gap(width).fill(left..left + width, ground..ground + 1, '%').put(left + 2, ground - 1, 'C');
    sketch.fill(left + 1..left + 4, ground..ground + 1, if is_faulty { '%' } else { '#' });
}

/// Its track comes down to the checkpoint, or stops short of it.
fn passing_saw(sketch: &mut Sketch, is_faulty: bool) {
    let (left, ground, height, speed) = (sketch.column(), sketch.ground, sketch.roll(9..=13), sketch.roll(15..=50));
    sketch.line(&format!("glyph s: saw speed={speed}")).stand('C').put(left, ground - height, 's');
    sketch.fill(left..left + 1, ground - height + 1..ground - if is_faulty { 1 } else { 5 }, '+');
}

/// A cliff over spikes and one ledge. The twin's cliff is low, or has no spikes.
fn drop_among_spikes(sketch: &mut Sketch, is_faulty: bool) {
    let (height, out, is_low) = (sketch.roll(20..=28), sketch.roll(4..=7), sketch.roll(0..=1) == 0);
    let height = if is_low && !is_faulty { 5 } else { height };
    let (left, row) = (sketch.column(), sketch.ground + height - 1);
    sketch.rise(-height).flat(out + 24);
    if is_faulty || is_low {
        sketch.fill(left..left + out, row..row + 1, '^');
    }
}

/// A shaft with spikes on one half of its bottom, and a tunnel out of it. The twin's are further along the tunnel.
fn drop_down_a_shaft(sketch: &mut Sketch, is_faulty: bool) {
    let (height, width, left) = (sketch.roll(20..=28), sketch.roll(6..=9), sketch.column());
    let (row, spikes) = (sketch.ground + height - 1, if is_faulty { left } else { left + width + 8 });
    sketch.rise(-height).flat(width + 16).fill(left + width..left + width + 16, 0..row - 6, '#');
    sketch.fill(spikes..spikes + 3, row..row + 1, '^');
}

#[derive(Clone, Copy)]
struct Gap {
    width: i32,
    rise: i32,
    /// Spikes on the near edge, which take away the late jump.
    has_lip: bool,
}

impl Gap {
    fn draw(self, sketch: &mut Sketch) {
        sketch.line("without: dash, wall-jump").flat(4).stand(if self.has_lip { '^' } else { '.' });
        sketch.gap(self.width).rise(self.rise).flat(6);
    }

    /// By brute force: on how many ticks a running hero can jump and get across, at the least and at the most
    /// over the fractions of a pixel that the run can have.
    fn windows(self) -> (usize, usize) {
        let mut sketch = Sketch::new(0);
        self.draw(&mut sketch);
        let mut sim = Sim::new(&Level::parse(sketch.text()).unwrap());
        let start = sim.save();
        let windows = (0..8).map(|shuffles| {
            let crosses = |&jump: &u32| {
                sim.restore(&start);
                (0..shuffles).flat_map(|_| [Buttons::LEFT, Buttons::NONE]).for_each(|buttons| sim.step(buttons));
                (0..260).for_each(|tick| {
                    sim.step(Buttons::RIGHT | if tick < jump { Buttons::NONE } else { Buttons::JUMP })
                });
                sim.is_finished() && sim.tally().deaths == 0
            };
            (25..80).filter(crosses).count()
        });
        windows.fold((usize::MAX, 0), |(least, most), window| (least.min(window), most.max(window)))
    }
}

/// The gaps that leave 1 or 2 ticks. One tile less leaves about 5 more.
static TIGHT_GAPS: LazyLock<Vec<Gap>> = LazyLock::new(|| {
    let shapes = (-5..=3).flat_map(|rise| [false, true].map(|has_lip| (rise, has_lip)));
    let widest = |(rise, has_lip)| {
        let gaps = (4..=13).rev().map(|width| Gap { width, rise, has_lip });
        gaps.map(|gap| (gap, gap.windows())).find(|(_, (least, _))| *least > 0).filter(|(_, (_, most))| *most < 3)
    };
    shapes.filter_map(widest).map(|(gap, _)| gap).collect()
});

fn gap_at_the_limit(sketch: &mut Sketch, is_faulty: bool) {
    let gap = TIGHT_GAPS[sketch.roll(0..=TIGHT_GAPS.len() as i32 - 1) as usize];
    // Far enough from the scenery that none of it is a higher place to jump from.
    Gap { width: gap.width - i32::from(!is_faulty), ..gap }.draw(sketch.flat(6));
}
