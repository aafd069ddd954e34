//! The speech box of a sign or a friend that the hero is near, of a gift that was just opened, or of a boss.

use super::keys::Keys;
use super::run::Run;
use crate::base::text::plain;
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::level::{Move, Moves};
use crate::picture::{Canvas, Colour, Font, Point, Rect, SCREEN, Style};
use crate::shell::context::Context;
use crate::shell::input::Action;
use crate::sim::{Seen, Sim};

const PADDING: i32 = 5;
const LINE_HEIGHT: i32 = 10;
/// A box takes the first of these widths that keeps it to a few lines.
const WIDTHS: [i32; 3] = [130, 200, SCREEN.width - 4 * PADDING];
const FEW_LINES: usize = 3;
/// The top of the screen is the HUD's.
const STAGE: Rect = Rect::new(3, 15, SCREEN.width - 6, SCREEN.height - 18);
const OPENING_TIME: Ticks = Ticks(5);
const LESSON_TIME: Ticks = Ticks(6 * 60);

pub(super) fn draw(run: &Run, cx: &Context, canvas: &mut Canvas) {
    let (sim, hero) = (run.sim(), run.sim().hero().hitbox);
    if let Some((given, age)) = lesson(sim) {
        return lesson_box(canvas, cx, given, Point::of(hero.centre()) - run.view(cx).corner(), age);
    }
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
    } else {
        boss_caption(run, cx, canvas);
    }
}

/// A boss's words keep still at the top, out of the way of the fight.
fn boss_caption(run: &Run, cx: &Context, canvas: &mut Canvas) {
    let code = cx.words.language.code();
    let Some((remark, age)) = run.caption() else { return };
    let line = run.sim().boss_line(remark, |boss| cx.assets.words.say_or(boss.text(""), boss.text(code), code));
    let Some((words, at)) = line.map(|(words, at)| (plain(words), at)) else { return };
    let (size, lines) = measure(&words, &WIDTHS[2..]);
    let whole = size.at(Point::new(STAGE.centre().x - size.width / 2, STAGE.y));
    let area = bubble(canvas, whole, Some(Point::new(Point::of(at).x - run.view(cx).x, SCREEN.bottom())), age);
    canvas.clipped(area, |canvas| write(canvas, whole.corner(), &lines));
}

/// The move of the gift that was opened last, and how long ago: for a while, and whenever the hero is back at it.
fn lesson(sim: &Sim) -> Option<(Move, Ticks)> {
    let (hero, mut lessons) = (sim.hero(), Vec::new());
    if hero.flow.given != Moves::default() {
        sim.for_each_thing(hero.hitbox.grown(Vector::px(480, 320)), |seen, area| {
            let Seen::Thing(thing) = seen else { return };
            let is_near = area.grown(Vector::px(8, 8)).overlaps(hero.hitbox);
            let age = thing.status.since_use.filter(|&age| is_near || age < LESSON_TIME);
            lessons.extend(age.and_then(|age| Some((thing.placed.thing.given_move()?, age))));
        });
    }
    lessons.into_iter().min_by_key(|&(_, age)| age)
}

fn measure<'a>(words: &'a str, widths: &[i32]) -> (Rect, Vec<&'a str>) {
    let wrapped = widths.iter().map(|&width| Font::Small.wrap(words, width));
    let lines =
        wrapped.reduce(|narrow, wide| if narrow.len() <= FEW_LINES { narrow } else { wide }).unwrap_or_default();
    let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or(0).max(12) + 2 * PADDING;
    (Rect::new(0, 0, width, lines.len() as i32 * LINE_HEIGHT + PADDING + 1), lines)
}

fn lay_out(words: &str, foot: Point) -> (Rect, Vec<&str>) {
    let (Rect { width, height, .. }, lines) = measure(words, &WIDTHS);
    let above = foot.y - 26 - height;
    let top = if above >= STAGE.y { above } else { foot.y + 6 };
    let (x, y) =
        ((foot.x - width / 2).min(STAGE.right() - width).max(STAGE.x), top.min(STAGE.bottom() - height).max(0));
    (Rect::new(x, y, width, height), lines)
}

/// `foot` is where the speaker stands, on the screen.
fn speech_box(canvas: &mut Canvas, words: &str, foot: Point, age: Ticks) {
    let (whole, lines) = lay_out(words, foot);
    let area = bubble(canvas, whole, Some(foot), age);
    canvas.clipped(area, |canvas| write(canvas, whole.corner(), &lines));
}

/// The name of a move and how to make it, beside its keys. It keeps to the half of the screen that the hero is not in.
fn lesson_box(canvas: &mut Canvas, cx: &Context, given: Move, hero: Point, age: Ticks) {
    let keys = if given == Move::Dash { Keys::of(&[Action::Dash], cx) } else { Keys::for_move(given, cx) };
    let [name, lesson] = ["", "-how"].map(|part| cx.words.say(&format!("gift-{}{part}", given.name())));
    let (lines, indent) = (Font::Small.wrap(&lesson, WIDTHS[1]), keys.width() + PADDING + 1);
    let width = lines.iter().map(|line| Font::Small.width(line)).fold(Font::Large.width(&name), i32::max);
    let (width, height) = (indent + width + 2 * PADDING, (lines.len() as i32 + 1) * LINE_HEIGHT + PADDING + 3);
    let top = if hero.y > STAGE.y + height + 12 { STAGE.y + 3 } else { STAGE.bottom() - height };
    let whole = Rect::new((SCREEN.width - width) / 2, top, width, height);
    let area = bubble(canvas, whole, None, age);
    canvas.clipped(area, |canvas| {
        keys.draw(canvas, Point::new(whole.x + PADDING + 1, whole.centre().y - 6));
        canvas.text(whole.corner().offset(indent + PADDING, 3), &name, Style::large(Colour::RED));
        write(canvas, whole.corner().offset(indent, LINE_HEIGHT + 2), &lines);
    });
}

/// Draws a box as far as it has opened, with a tail towards `foot`, and returns that part.
fn bubble(canvas: &mut Canvas, whole: Rect, foot: Option<Point>, age: Ticks) -> Rect {
    let part = |length: i32| length * (age + Ticks(1)).min(OPENING_TIME).0 as i32 / OPENING_TIME.0 as i32;
    let (is_above, height) = (foot.is_some_and(|foot| whole.bottom() < foot.y), part(whole.height).max(4));
    let area = Rect { y: if is_above { whole.bottom() - height } else { whole.y }, height, ..whole };
    #[cfg(test)]
    crate::picture::proof::panel(whole);
    for (grown, colour) in [(1, Colour::INK), (0, Colour::WHITE)] {
        // Two overlapping rectangles leave the corners round.
        let body = area.grown(grown);
        canvas.fill(Rect { x: body.x + 1, width: body.width - 2, ..body }, colour);
        canvas.fill(Rect { y: body.y + 1, height: body.height - 2, ..body }, colour);
        let Some(tip) = foot.map(|foot| foot.x.clamp(area.x + 6, area.right() - 6)) else { continue };
        for step in 0..3 + grown {
            let (half, y) = (3 + grown - step, if is_above { area.bottom() + step } else { area.y - 1 - step });
            canvas.fill(Rect::new(tip - half, y, 2 * half, 1), colour);
        }
    }
    area
}

fn write(canvas: &mut Canvas, corner: Point, lines: &[&str]) {
    for (row, line) in (0..).zip(lines) {
        canvas.text(corner.offset(PADDING, 3 + row * LINE_HEIGHT), line, Style::small(Colour::NIGHT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::{Contents, Source};
    use crate::store::Language;

    #[test]
    fn every_line_of_the_built_in_packs_fits_a_small_box_in_every_language() {
        every_line_fits(Source::campaign());
        every_line_fits(Source::workshop());
    }

    fn every_line_fits(pack: Source) {
        let Contents { source, manifest, assets } = Contents::open(pack).unwrap();
        for entry in &manifest.entries {
            let level = source.level(&entry.level.file).into_result().unwrap();
            for ((_, thing), language) in
                level.legend().entries().flat_map(|entry| Language::all().into_iter().map(move |it| (entry, it)))
            {
                let words = assets.words.say_or(thing.text(""), thing.text(language.code()), language.code());
                let is_english = language == Language::ENGLISH || thing.text("").is_empty();
                assert!(is_english || words != thing.text(""), "{language:?} lacks {words}");
                let count = |words: &str| words.split(['|', '｜']).count();
                assert!(!thing.kind().is_boss() || count(words) == count(thing.text("")), "{words}");
                // A boss says its lines one at a time.
                for line in words.split(|letter| letter == '|' && thing.kind().is_boss()) {
                    assert!(Font::Small.wrap(line, WIDTHS[1]).len() <= FEW_LINES, "{}: {line}", entry.level.file);
                }
            }
        }
    }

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
