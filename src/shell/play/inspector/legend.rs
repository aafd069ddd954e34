//! What the overlay's marks mean, and its keys.

use super::overlay::{CONTACT, GRID, HITBOX, MELEE, SAMPLE, mark_sample};
use super::{PAUSE, REWIND, STEP};
use crate::base::time::Ticks;
use crate::picture::{Canvas, Colour, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::Control;
use crate::shell::ui;

/// Under the hearts, and clear of the timer.
const AREA: Rect = Rect::new(2, 14, 256, 27);
/// For when the hero is up there.
const OUT_OF_THE_WAY: Rect = Rect { y: 136, ..AREA };

type Mark = fn(&mut Canvas, Rect);

const MARKS: [(&str, Colour, Mark); 5] = [
    ("inspect-hitbox", HITBOX, |canvas, place| canvas.outline(place, HITBOX)),
    ("inspect-melee", MELEE, |canvas, place| canvas.circle(place.centre(), 3, Colour::CLEAR, MELEE)),
    ("inspect-sample", SAMPLE, |canvas, place| mark_sample(canvas, place.centre())),
    ("inspect-contact", CONTACT, |canvas, place| canvas.fill(Rect::around(place.centre(), 6, 2), CONTACT)),
    ("inspect-grid", GRID, |canvas, place| {
        for offset in [1, 4] {
            canvas.fill(Rect { width: 1, ..place.moved(offset, 0) }, GRID);
            canvas.fill(Rect { height: 1, ..place.moved(0, offset) }, GRID);
        }
    }),
];

pub(super) fn draw(hero: Rect, time: Ticks, is_paused: bool, cx: &Context, canvas: &mut Canvas) {
    let area = if AREA.grown(6).as_aabb().overlaps(hero.as_aabb()) { OUT_OF_THE_WAY } else { AREA };
    canvas.fill(area, Colour::INK.faded(200));
    let mut pen = area.corner().offset(3, 1);
    for (id, colour, mark) in MARKS {
        mark(canvas, Rect::new(pen.x, pen.y + 3, 6, 6));
        pen.x += 14 + canvas.text(pen.offset(8, 0), &cx.words.say(id), Style::small(colour));
    }
    pen = area.corner().offset(3, 14);
    let pause = if is_paused { "pause-resume" } else { "hint-pause" };
    for (key, id) in [(REWIND, "inspect-rewind"), (PAUSE, pause), (STEP, "inspect-step")] {
        pen.x += 3 + ui::key_cap(canvas, pen, &cx.input.labels.of(Control::Key(key)));
        pen.x += 6 + canvas.text(pen, &cx.words.say(id), Style::small(Colour::MIST));
    }
    let style = Style::small(if is_paused { Colour::GOLD } else { Colour::MIST }).right_aligned();
    canvas.text(Point::new(area.right() - 3, pen.y), &cx.words.fill("hud-ticks", &[("ticks", &time.0)]), style);
}
