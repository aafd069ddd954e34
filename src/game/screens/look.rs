//! What the screens of the challenges are drawn with: medals, badges, emblems and pictures of levels.

use super::title::backdrop;
use crate::base::time::Ticks;
use crate::collision::{Cell, Vector};
use crate::level::{Kind, Level};
use crate::picture::{Art, Canvas, Colour, Font, Point, Presenter, Rect, SCREEN, Sheet, Sprite, Style};
use crate::replay::{Medal, MedalTimes};
use crate::shell::context::Context;
use crate::sim::Sim;

const MEDALS: Sheet = Sheet::Sprites("medals");
const BADGES: Sheet = Sheet::Sprites("badges");
pub(super) const BADGE_SIDE: i32 = 10;
pub(super) const LINE: i32 = 12;
/// Stands for a time that has not been set.
pub(super) const NO_TIME: &str = "-:--.--";

/// In the order of their sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emblem {
    Stopwatch,
    Flag,
    Boss,
    Heart,
    Calendar,
    Loop,
    Cup,
}

#[derive(Clone, Copy)]
pub(super) enum Badge {
    NoDeaths,
    AllCoins,
    Streak,
    Life,
}

/// The title's picture, dimmed, under a bar with a heading.
pub(super) fn stage(cx: &Context, canvas: &mut Canvas, heading: &str) {
    backdrop(cx, canvas);
    canvas.fill(SCREEN, Colour::INK.faded(70));
    canvas.fill(Rect { height: 16, ..SCREEN }, Colour::INK);
    canvas.text(Point::new(6, 2), &Font::Large.shortened(heading, SCREEN.width - 12), Style::large(Colour::GOLD));
}

pub(super) fn rule(canvas: &mut Canvas, panel: Rect, y: i32) {
    canvas.fill(Rect::new(panel.x + 5, y, panel.width - 10, 1), Colour::SLATE);
}

pub(super) fn emblem(cx: &Context, canvas: &mut Canvas, centre: Point, emblem: Emblem) {
    canvas.sprite(&cx.assets.art, Sprite::cell(MEDALS, 32, 1, emblem as i32).centred_on(centre));
}

fn column_of(medal: Option<Medal>) -> i32 {
    medal.map_or(0, |medal| medal as i32 + 1)
}

pub(super) fn medal(cx: &Context, canvas: &mut Canvas, centre: Point, medal: Option<Medal>) {
    canvas.sprite(&cx.assets.art, Sprite::cell(MEDALS, 32, 0, column_of(medal)).centred_on(centre));
}

pub(super) fn small_medal(cx: &Context, canvas: &mut Canvas, corner: Point, medal: Option<Medal>) {
    canvas.sprite(&cx.assets.art, Sprite::cell(BADGES, BADGE_SIDE, 0, column_of(medal)).at(corner));
}

pub(super) fn badge(cx: &Context, canvas: &mut Canvas, corner: Point, badge: Badge, is_lit: bool) {
    canvas.sprite(&cx.assets.art, Sprite::cell(BADGES, BADGE_SIDE, 1 + i32::from(is_lit), badge as i32).at(corner));
}

/// A badge and its words. Returns the width of both.
pub(super) fn mark(cx: &Context, canvas: &mut Canvas, corner: Point, shown: Badge, is_lit: bool, text: &str) -> i32 {
    badge(cx, canvas, corner, shown, is_lit);
    13 + canvas.text(corner.offset(13, 0), text, Style::small(if is_lit { Colour::WHITE } else { Colour::VIOLET }))
}

pub(super) fn medal_name(medal: Option<Medal>, cx: &Context) -> String {
    cx.words.say(&format!("medal-{}", medal.map_or("none", Medal::name)))
}

pub(super) fn colour_of(medal: Option<Medal>) -> Colour {
    [Colour::VIOLET, Colour::TAN, Colour::MIST, Colour::GOLD, Colour::ICE][column_of(medal) as usize]
}

/// The four medals with their times, the best on top. Those that `time` earns are lit.
pub(super) fn ladder(cx: &Context, canvas: &mut Canvas, area: Rect, times: MedalTimes, time: Option<Ticks>) {
    for (row, medal) in (0..).zip(Medal::ALL.into_iter().rev()) {
        let line = Rect { height: LINE - 1, ..area.moved(0, row * LINE) };
        let is_earned = time.is_some_and(|time| time <= times.of(medal));
        if is_earned {
            canvas.fill(Rect { height: LINE, ..line.moved(0, -1) }, Colour::DUSK);
        }
        let colour = if is_earned { colour_of(Some(medal)) } else { Colour::VIOLET };
        small_medal(cx, canvas, line.corner().offset(2, 0), Some(medal));
        canvas.text(line.corner().offset(15, 0), &medal_name(Some(medal), cx), Style::small(colour));
        let style = Style::large(if is_earned { Colour::WHITE } else { Colour::LILAC }).right_aligned();
        canvas.text(Point::new(line.right() - 2, line.y), &times.of(medal).to_string(), style);
    }
}

/// Beams behind a prize, which turn unless the player wants calm.
pub(super) fn rays(cx: &Context, canvas: &mut Canvas, centre: Point, radius: i32) {
    const BEAMS: f32 = 8.0;
    let turned = if cx.settings().calm { 0.0 } else { (cx.time.0 % 240) as f32 / 240.0 };
    canvas.shade(Rect::around(centre, 2 * radius, 2 * radius), |point| {
        let (x, y) = ((point.x - centre.x) as f32 + 0.5, (point.y - centre.y) as f32 + 0.5);
        let is_on_beam = (y.atan2(x) / std::f32::consts::TAU * BEAMS - turned).rem_euclid(1.0) < 0.5;
        match x.hypot(y) / radius as f32 {
            reach if is_on_beam && reach < 0.78 => Colour::SLATE,
            reach if is_on_beam && reach < 1.0 => Colour::DUSK,
            _ => Colour::CLEAR,
        }
    });
}

/// How far a time is behind another, such as `+1.20` or `-0.35`, and the colour that says so.
pub(super) fn gap(own: Ticks, other: Ticks) -> (String, Colour) {
    let size = Ticks(own.0.abs_diff(other.0)).to_string();
    let size = size.strip_prefix("0:0").or(size.strip_prefix("0:")).unwrap_or(&size);
    if own > other { (format!("+{size}"), Colour::PINK) } else { (format!("-{size}"), Colour::LIME) }
}

/// A picture of a level, with the hero at its middle checkpoint.
pub(super) fn postcard(level: &Level, art: &Art, width: i32, height: i32) -> Canvas {
    let (mut sim, layout) = (Sim::new(level), level.layout());
    // One that lies behind a false wall is a secret, and its picture would be all rock.
    let is_in_sight = |cell: &Cell| level.thing_at(cell.offset(0, -1)).kind() != Kind::FalseWall;
    let flags = layout.all(Kind::Checkpoint).map(|flag| flag.cell).filter(is_in_sight);
    let spots: Vec<_> = flags.filter_map(|cell| layout.respawn_at(cell)).collect();
    if let Some(&spot) = spots.get(spots.len() / 2) {
        // In front of the flag, the hero would seem to wear it.
        _ = [spot.moved(Vector::px(14, 0)), spot].into_iter().any(|spot| sim.move_hero(spot) && sim.hero().grounded);
    }
    let scene = Presenter::new(&sim).scene(&sim, None);
    let hero = Rect::of(sim.hero().hitbox).foot() - scene.view.corner();
    let left = (hero.x - width / 4).clamp(0, SCREEN.width - width);
    let top = (hero.y - height * 3 / 4).clamp(0, SCREEN.height - height);
    let mut picture = Canvas::new(width, height);
    scene.paint(art, &mut picture, Point::new(-left, -top));
    picture
}

/// A bar that is filled to a share of a hundred.
pub(super) fn progress(canvas: &mut Canvas, area: Rect, percent: u8) {
    canvas.fill(area.grown(1), Colour::INK);
    canvas.fill(area, Colour::SLATE);
    canvas.fill(Rect { width: area.width * i32::from(percent.min(100)) / 100, ..area }, Colour::GOLD);
}

/// From green for the easiest to red for the hardest.
pub(super) fn colour_of_difficulty(difficulty: u8) -> Colour {
    match difficulty {
        ..=3 => Colour::GREEN,
        4..=5 => Colour::GOLD,
        6..=7 => Colour::ORANGE,
        _ => Colour::RED,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_has_its_sign_and_no_empty_minutes() {
        let gaps = [(100, 28), (28, 49), (750, 0), (3630, 0)].map(|(own, other)| gap(Ticks(own), Ticks(other)).0);
        assert_eq!(gaps, ["+1.20", "-0.35", "+12.50", "+1:00.50"]);
    }
}
