//! The panel about the selected row.

use super::DETAIL;
use crate::editor::document::Region;
use crate::editor::pack_view::PackView;
use crate::editor::pack_view::outline::{CardRow, LevelRow, Row};
use crate::editor::pack_view::problems::About;
use crate::editor::view::{Chart, Painter, Zoom, end_of, measure_of};
use crate::level::Level;
use crate::picture::{Art, Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;
use crate::shell::words::Words;

const INSIDE: Rect = Rect { height: DETAIL.height - 24, ..DETAIL.grown(-4) };
const PICTURE: Rect = Rect { height: 92, ..INSIDE };
/// Of a level that the picture cannot hold, all of it shows in a strip underneath.
const STRIP_HEIGHT: i32 = 26;

pub(super) fn draw(view: &PackView, cx: &Context, canvas: &mut Canvas) {
    ui::panel(canvas, DETAIL);
    let (words, label) = (&cx.words, &view.labels[view.selected]);
    let own = view.problems.iter().filter(|problem| problem.about == About::Row(view.selected) && !problem.is_fault);
    let warnings = own.map(|problem| (problem.text.clone(), Colour::LEMON));
    let (mut pen, mut lines) = (INSIDE.corner(), Vec::new());
    match &view.rows[view.selected] {
        Row::Level(row) => {
            let art = view.folder.contents.as_ref().map_or(Art::built_in(), |contents| &contents.assets.art);
            let mut size = String::new();
            if let Ok(level) = &row.level {
                let picture = row.picture.get_or_init(|| picture_of(level, art));
                canvas.paste(picture, picture.area(), PICTURE);
                (pen.y, size) = (PICTURE.bottom() + 2, measure_of(level.grid().size()));
            }
            let used = canvas.text(pen.offset(INSIDE.width, 0), &size, Style::small(Colour::LILAC).right_aligned());
            canvas.text(pen, &end_of(&row.file, INSIDE.width - used - 6), Style::small(Colour::LILAC));
            pen.y += Font::LINE_HEIGHT;
            lines.push((verdict_line(view, row, words), view.verdict_of(row).1));
            lines.extend(warnings);
            lines.extend(view.can(super::Action::Include).then(|| (words.say("shelf-left-out-text"), Colour::MIST)));
        }
        Row::Card(card) => {
            pen.y += draw_picture(card, canvas);
            let when = words.say(&format!("{}-text", card.when));
            lines.push((when, Colour::ICE));
            lines.extend(card.has_conditions.then(|| (words.say("shelf-conditions"), Colour::LILAC)));
            lines.extend(warnings.chain([(label.clone(), Colour::WHITE)]));
        }
        Row::World(..) => {
            lines.extend([(label.clone(), Colour::GOLD)].into_iter().chain(warnings));
            lines.push((words.say("shelf-world-hint"), Colour::LILAC));
        }
        Row::NewLevel => lines.extend([(label.clone(), Colour::LIME), (words.say("shelf-help"), Colour::MIST)]),
    }
    let mut wrapped: Vec<_> = lines
        .iter()
        .flat_map(|(text, colour)| {
            Font::Small.wrap(text, INSIDE.width).into_iter().map(move |line| (line.to_owned(), *colour))
        })
        .collect();
    let room = ((INSIDE.bottom() - pen.y) / Font::LINE_HEIGHT) as usize;
    if wrapped.len() > room {
        wrapped.truncate(room);
        wrapped
            .last_mut()
            .into_iter()
            .for_each(|(line, _)| *line = Font::Small.shortened(&format!("{line}…"), INSIDE.width));
    }
    for (row, (line, colour)) in (0..).zip(wrapped) {
        canvas.text(pen.offset(0, row * Font::LINE_HEIGHT), &line, Style::small(colour));
    }
}

pub(super) fn verdict_line(view: &PackView, level: &LevelRow, words: &Words) -> String {
    let rated = view.rated(level).and_then(|rated| Some((rated.difficulty?, rated.findings)));
    match (&level.level, rated) {
        (Err(fault), _) => words.fill("verdict-faulty", &[("fault", fault)]),
        (_, Some((difficulty, findings))) => {
            words.fill("shelf-rated", &[("difficulty", &format!("{difficulty:.1}")), ("findings", &findings)])
        }
        _ => words.say(view.verdict_of(level).2),
    }
}

/// At half its size. Returns the height that it takes.
fn draw_picture(card: &CardRow, canvas: &mut Canvas) -> i32 {
    card.picture.as_ref().map_or(0, |picture| {
        let Rect { width, height, .. } = picture.area();
        canvas.paste(
            picture,
            picture.area(),
            Rect::new(INSIDE.centre().x - width / 4, INSIDE.y, width / 2, height / 2),
        );
        height / 2 + 2
    })
}

/// The level around its start, at half its size.
fn picture_of(level: &Level, art: &Art) -> Canvas {
    let (mut picture, grid) = (Canvas::new(PICTURE.width, PICTURE.height), level.grid());
    picture.clear(Colour::INK);
    let (whole, mut window) = (Zoom::HALF.area_of(Region::whole(grid.size())), picture.area());
    if whole.width > window.width || whole.height > window.height {
        window.height -= STRIP_HEIGHT + 2;
        let chart = Chart { size: grid.size(), glyph_at: &|cell| grid.get(cell), legend: level.legend() };
        chart.thumbnail(&mut picture, Rect { y: window.bottom() + 2, height: STRIP_HEIGHT, ..window });
    }
    let start = Point::of(level.layout().start.centre());
    let place = |start: i32, length: i32, room: i32| match length <= room {
        true => (room - length) / 2,
        false => (room * 2 / 3 - Zoom::HALF.of_pixels(start)).clamp(room - length, 0),
    };
    let origin = Point::new(place(start.x, whole.width, window.width), place(start.y, whole.height, window.height));
    let (legend, theme) = (level.legend(), level.header().theme);
    Painter { art, legend, theme, zoom: Zoom::HALF, time: Default::default(), window }.paint(
        &mut picture,
        grid,
        origin,
    );
    picture
}
