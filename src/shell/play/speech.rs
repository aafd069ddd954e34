//! The speech box of a sign or a friend that the hero is near.

use super::run::Run;
use crate::base::text::plain;
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::picture::{Canvas, Colour, Font, Point, Rect, SCREEN, Style};
use crate::shell::context::Context;
use crate::sim::Seen;

const PADDING: i32 = 5;
const LINE_HEIGHT: i32 = 10;
/// A box takes the first of these widths that keeps it to a few lines.
const WIDTHS: [i32; 3] = [130, 200, SCREEN.width - 4 * PADDING];
const FEW_LINES: usize = 3;
/// The top of the screen is the HUD's.
const STAGE: Rect = Rect::new(3, 15, SCREEN.width - 6, SCREEN.height - 18);
const OPENING_TIME: Ticks = Ticks(5);

pub(super) fn draw(run: &Run, cx: &Context, canvas: &mut Canvas) {
    let (sim, hero) = (run.sim(), run.sim().hero().hitbox);
    let mut speakers = Vec::new();
    sim.for_each_thing(hero.grown(Vector::px(64, 64)), |seen, area| {
        if let Seen::Thing(thing) = seen
            && thing.status.is_on
            && let (sign, code) = (&thing.placed.thing, cx.words.language.code())
            && let words = cx.assets.words.say_or(sign.text(""), sign.text(code), code).trim()
            && !words.is_empty()
        {
            speakers.push((words, area, thing.status.since_use.unwrap_or_default()));
        }
    });
    let nearest = speakers.into_iter().min_by_key(|(_, area, _)| (area.centre() - hero.centre()).length_squared());
    if let Some((words, area, age)) = nearest {
        speech_box(canvas, &plain(words), Rect::of(area).foot() - run.view(cx).corner(), age);
    }
}

fn lay_out(words: &str, foot: Point) -> (Rect, Vec<&str>) {
    let wrapped = WIDTHS.into_iter().map(|width| Font::Small.wrap(words, width));
    let lines =
        wrapped.reduce(|narrow, wide| if narrow.len() <= FEW_LINES { narrow } else { wide }).unwrap_or_default();
    let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or(0).max(12) + 2 * PADDING;
    let height = lines.len() as i32 * LINE_HEIGHT + PADDING + 1;
    let above = foot.y - 26 - height;
    let top = if above >= STAGE.y { above } else { foot.y + 6 };
    let (x, y) =
        ((foot.x - width / 2).min(STAGE.right() - width).max(STAGE.x), top.min(STAGE.bottom() - height).max(0));
    (Rect::new(x, y, width, height), lines)
}

/// `foot` is where the speaker stands, on the screen.
fn speech_box(canvas: &mut Canvas, words: &str, foot: Point, age: Ticks) {
    let (whole, lines) = lay_out(words, foot);
    let part = |length: i32| length * (age + Ticks(1)).min(OPENING_TIME).0 as i32 / OPENING_TIME.0 as i32;
    let (is_above, height) = (whole.bottom() < foot.y, part(whole.height).max(4));
    let area = Rect { y: if is_above { whole.bottom() - height } else { whole.y }, height, ..whole };
    for (grown, colour) in [(1, Colour::INK), (0, Colour::WHITE)] {
        // Two overlapping rectangles leave the corners round.
        let body = area.grown(grown);
        canvas.fill(Rect { x: body.x + 1, width: body.width - 2, ..body }, colour);
        canvas.fill(Rect { y: body.y + 1, height: body.height - 2, ..body }, colour);
        let tip = foot.x.clamp(area.x + 6, area.right() - 6);
        for step in 0..3 + grown {
            let (half, y) = (3 + grown - step, if is_above { area.bottom() + step } else { area.y - 1 - step });
            canvas.fill(Rect::new(tip - half, y, 2 * half, 1), colour);
        }
    }
    canvas.clipped(area, |canvas| {
        for (row, line) in (0..).zip(lines) {
            canvas.text(whole.corner().offset(PADDING, 3 + row * LINE_HEIGHT), line, Style::small(Colour::NIGHT));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_within_the_limit_stays_on_the_screen_and_loses_nothing() {
        let texts = ["Hi.".to_owned(), "Spin the bell. ".repeat(33), "ベルをスピン。".repeat(71), "W".repeat(500)];
        for (words, foot) in texts.iter().flat_map(|words| [(0, 0), (160, 90), (319, 179)].map(|foot| (words, foot))) {
            let (area, lines) = lay_out(words, Point::new(foot.0, foot.1));
            assert_eq!(area.within(SCREEN), area, "{words}");
            assert_eq!(lines.concat().replace(' ', ""), words.replace(' ', ""));
        }
    }
}
