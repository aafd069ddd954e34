//! How a card and the browser of packs show difficulty, progress and the shape of a level.

use super::look;
use crate::collision::TileKind;
use crate::game::pack::Pack;
use crate::game::rater::{Difficulty, Rater};
use crate::level::{Kind, Level, Role};
use crate::pack::Contents;
use crate::picture::{Canvas, Colour, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;

const LARGEST_ZOOM: i32 = 3;

fn colour_of(tenths: u8) -> Colour {
    look::colour_of_difficulty((tenths + 5) / 10)
}

fn figure(tenths: u8) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub(super) fn difficulties(pack: &Pack, rater: &Rater) -> Vec<Difficulty> {
    pack.entries().iter().map(|entry| rater.of(&entry.level.hash)).collect()
}

/// Starts on the first level of a pack that awaits its rating. Returns false if none does.
pub(super) fn rate_next(pack: &Pack, rater: &mut Rater) -> bool {
    let awaited = pack.entries().iter().position(|entry| rater.of(&entry.level.hash) == Difficulty::Awaited);
    awaited.inspect(|&index| rater.start(&pack.entries()[index].level.hash, pack.level_and_runs(index))).is_some()
}

/// One figure or a range, and its colour.
pub(super) fn in_words(levels: &[Difficulty], cx: &Context) -> (String, Colour) {
    let known = || levels.iter().filter_map(|level| level.tenths());
    match known().min().zip(known().max()) {
        Some((least, most)) if least == most => (figure(most), colour_of(most)),
        Some((least, most)) => (format!("{}-{}", figure(least), figure(most)), colour_of(most)),
        None if levels.contains(&Difficulty::Awaited) => (cx.words.say("difficulty-awaited"), Colour::VIOLET),
        None if levels.contains(&Difficulty::Unreachable) => (cx.words.say("difficulty-unreachable"), Colour::PINK),
        None => (cx.words.say("difficulty-unknown"), Colour::VIOLET),
    }
}

/// Ten pips. A light runs along them while the rating is awaited.
pub(super) fn meter(cx: &Context, canvas: &mut Canvas, area: Rect, difficulty: Difficulty) {
    let (edge, tenths) = (|pip: i32| area.x + (area.width + 1) * pip / 10, difficulty.tenths().unwrap_or(0));
    for pip in 0..10 {
        let place = Rect { x: edge(pip), width: edge(pip + 1) - edge(pip) - 1, ..area };
        let is_passed = difficulty == Difficulty::Awaited && cx.time.0 / 6 % 10 == pip as u32;
        canvas.fill(place, if is_passed { Colour::LILAC } else { Colour::DUSK });
        let filled = (i32::from(tenths) - 10 * pip).clamp(0, 10);
        canvas.fill(Rect { width: place.width * filled / 10, ..place }, colour_of(tenths));
    }
}

/// A bar for each level, as high as it is hard, ending at the area's right. With too many, the hardest of each few.
pub(super) fn curve(cx: &Context, canvas: &mut Canvas, area: Rect, levels: &[Difficulty]) {
    let groups: Vec<_> = levels.chunks(levels.len().div_ceil(area.width as usize / 2).max(1)).collect();
    let step = (area.width / groups.len().max(1) as i32).min(area.height / 2);
    let turn = groups.iter().position(|group| group.contains(&Difficulty::Awaited));
    for (index, group) in groups.iter().enumerate() {
        let place = Rect { x: area.right() + 1 - (groups.len() - index) as i32 * step, width: step - 1, ..area };
        let is_lit = turn == Some(index) && cx.time.0 % 40 < 20;
        canvas.fill(place, if is_lit { Colour::SLATE } else { Colour::INK });
        if let Some(tenths) = group.iter().filter_map(|level| level.tenths()).max() {
            let height = (area.height * i32::from(tenths) + 99) / 100;
            canvas.fill(Rect { y: area.bottom() - height, height, ..place }, colour_of(tenths));
        }
    }
}

/// A bar, and the levels that are cleared and the gems that are found.
pub(super) fn progress(canvas: &mut Canvas, at: Point, bar_width: i32, pack: &Pack) {
    let (cleared, count) = (pack.cleared(), pack.entries().len());
    look::progress(canvas, Rect::new(at.x + 1, at.y + 4, bar_width, 3), (100 * cleared / count.max(1)) as u8);
    let gems = pack.records().map(|(level, record)| (record.gems.min(level.gems), level.gems));
    let gems = gems.fold((0, 0), |sum, (found, all)| (sum.0 + found, sum.1 + all));
    let mut pen = at.offset(bar_width + 6, 0);
    for (icon, (taken, all)) in [(Icon::Flag, (cleared as u32, count as u32)), (Icon::Gem, gems)] {
        if all > 0 {
            let style = Style::small(if taken == all { Colour::GOLD } else { Colour::MIST });
            pen.x += ui::counter(canvas, pen, icon, &format!("{taken}/{all}"), style) + 5;
        }
    }
}

/// The whole of a level in flat colours, as large as fits.
pub(super) fn outline(level: &Level, width: i32, height: i32) -> Canvas {
    let (columns, rows) = (i32::from(level.grid().size().width), i32::from(level.grid().size().height));
    let (pixels, tiles) = if width * rows < height * columns { (width, columns) } else { (height, rows) };
    let (pixels, tiles) = if pixels >= tiles { ((pixels / tiles).min(LARGEST_ZOOM), 1) } else { (pixels, tiles) };
    let scaled = |tile: i32| tile * pixels / tiles;
    let (mut canvas, side) = (Canvas::new(width, height), scaled(1).max(1));
    let corner = Point::new((width - scaled(columns)) / 2, (height - scaled(rows)) / 2);
    canvas.clear(Colour::INK);
    let mut marks = Vec::new();
    for (cell, glyph) in level.grid().iter() {
        let place = Rect::new(corner.x + scaled(cell.column), corner.y + scaled(cell.row), side, side);
        match (glyph.kind(), glyph.role()) {
            (Kind::Start, _) => marks.push((place, Colour::WHITE)),
            (Kind::Goal, _) => marks.push((place, Colour::GOLD)),
            (
                _,
                Role::Tile(TileKind::SpikesUp | TileKind::SpikesDown | TileKind::SpikesLeft | TileKind::SpikesRight),
            ) => {
                canvas.fill(place, Colour::RED);
            }
            // A secret must not show.
            (Kind::FalseWall, _)
            | (_, Role::Tile(_) | Role::Surface | Role::Block | Role::Barrier | Role::MovingWall) => {
                canvas.fill(place, Colour::VIOLET);
            }
            _ => {}
        }
    }
    for (place, colour) in marks {
        canvas.fill(Rect::new(place.x - 1, place.bottom() - 3, 3, 3), colour);
    }
    canvas
}

/// A picture with a line around it.
pub(super) fn framed(canvas: &mut Canvas, picture: &Canvas, corner: Point, edge: Colour) {
    let place = picture.area().at(corner);
    canvas.outline(place.grown(1), edge);
    canvas.paste(picture, picture.area(), place);
}

/// The first level that can be played.
pub(super) fn cover(pack: &Contents, width: i32, height: i32) -> Option<Canvas> {
    let first = pack.manifest.entries.iter().find(|entry| entry.level.header.is_some())?;
    Some(look::postcard(&pack.source.level(&first.level.file).level?, &pack.assets.art, width, height))
}
