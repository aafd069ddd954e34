//! Pictures to share: a whole level with a route on it, or a run as an animated GIF.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;

use super::{Art, Canvas, Colour, Point, Presenter, Rect, SCREEN};
use crate::base::time::Ticks;
use crate::sim::{Buttons, Happened, Sim};

/// The limit on a still: 262,144 tiles.
const MOST_PIXELS: i64 = 4096 * 4096;
/// The limit on a film: five minutes.
const LONGEST_FILM: Ticks = Ticks(5 * 60 * Ticks::SECOND.0);
/// GIF counts in hundredths of a second, and three ticks are exactly five.
const TICKS_A_FRAME: u32 = 3;
const FRAME_DELAY: u16 = 5;

/// The path of the hero's centre. A death or a warp ends a stroke.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    strokes: Vec<Vec<Point>>,
    is_broken: bool,
}

impl Route {
    /// Call after each step.
    pub fn follow(&mut self, sim: &Sim) {
        let hero = sim.hero();
        let at = Point::of(hero.hitbox.centre());
        self.is_broken |= sim.happenings().iter().any(|happening| happening.what == Happened::Warped);
        match self.strokes.last_mut().filter(|_| !self.is_broken) {
            _ if hero.hp == 0 => {}
            Some(stroke) if stroke.last() == Some(&at) => {}
            Some(stroke) => stroke.push(at),
            None => self.strokes.push(vec![at]),
        }
        self.is_broken = hero.hp == 0;
    }

    /// `place` takes a pixel of the level to one of the canvas.
    pub fn paint(&self, canvas: &mut Canvas, colour: Colour, place: impl Fn(Point) -> Point) {
        for (drop, colour) in [(1, Colour::INK), (0, colour)] {
            for pair in self.strokes.iter().flat_map(|stroke| stroke.windows(2)) {
                canvas.line(place(pair[0]).offset(0, drop), place(pair[1]).offset(0, drop), colour);
            }
        }
    }
}

/// The whole level as it is now, under what `overlay` paints, as a PNG.
pub(crate) fn still(sim: &Sim, art: &Art, overlay: impl FnOnce(&mut Canvas)) -> io::Result<Vec<u8>> {
    let whole = Rect::of(sim.tiles().bounds());
    if i64::from(whole.width) * i64::from(whole.height) > MOST_PIXELS {
        let (width, height) = (whole.width, whole.height);
        return Err(io::Error::other(format!(
            "the picture would be {width}×{height} px, past the limit of {MOST_PIXELS} pixels"
        )));
    }
    let mut canvas = Canvas::new(whole.width, whole.height);
    Presenter::new(sim).scene_of(whole, sim, None).paint(art, &mut canvas, Point::ZERO);
    overlay(&mut canvas);
    canvas.to_png()
}

/// A run from `sim`'s state as the game's camera sees it, as a GIF that loops.
pub(crate) fn film(mut sim: Sim, art: &Art, inputs: impl Iterator<Item = Buttons> + Clone) -> io::Result<Vec<u8>> {
    let start = sim.save();
    let played = inputs.clone().take(LONGEST_FILM.0 as usize + 1).take_while(|&buttons| {
        let goes_on = !sim.is_finished();
        sim.step(buttons);
        goes_on
    });
    let length = Ticks(played.count() as u32);
    if length > LONGEST_FILM {
        return Err(io::Error::other(format!(
            "the run is past the limit of {} ticks (5 minutes) for a GIF",
            LONGEST_FILM.0
        )));
    }
    // A second more shows the cheer at the goal.
    let length = if sim.is_finished() { length + Ticks::SECOND } else { length };
    sim.restore(&start);

    let mut encoder =
        gif::Encoder::new(Vec::new(), SCREEN.width as u16, SCREEN.height as u16, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let (mut presenter, mut canvas, mut inputs) =
        (Presenter::new(&sim), Canvas::new(SCREEN.width, SCREEN.height), inputs);
    for tick in 0..=length.0 {
        if tick % TICKS_A_FRAME == 0 {
            presenter.scene(&sim, None).paint(art, &mut canvas, Point::ZERO);
            encoder.write_frame(&gif::Frame { delay: FRAME_DELAY, ..gif_frame(&canvas) }).map_err(io::Error::other)?;
        }
        sim.step(inputs.next().unwrap_or_default());
        presenter.follow(&sim, None);
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// Exact when the picture has at most 256 colours, as the built-in art always does.
fn gif_frame(canvas: &Canvas) -> gif::Frame<'static> {
    let (width, height) = (SCREEN.width as u16, SCREEN.height as u16);
    let (mut palette, mut numbers, mut last) = (Vec::new(), HashMap::new(), None);
    let indexed = canvas.bytes().as_chunks::<4>().0.iter().map(|&colour| {
        if last.is_none_or(|(known, _)| known != colour) {
            let number = *numbers.entry(colour).or_insert_with(|| {
                palette.extend_from_slice(&colour[..3]);
                palette.len() / 3 - 1
            });
            last = Some((colour, number));
        }
        u8::try_from(last?.1).ok()
    });
    match indexed.collect::<Option<Vec<u8>>>() {
        Some(pixels) => {
            gif::Frame { width, height, palette: Some(palette), buffer: Cow::Owned(pixels), ..gif::Frame::default() }
        }
        None => gif::Frame::from_rgba_speed(width, height, &mut canvas.bytes().to_vec(), 30),
    }
}
