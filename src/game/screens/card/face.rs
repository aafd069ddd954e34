//! What a card shows: a picture, the name, the author, the difficulty and a few figures.

use super::gift::{Gift, Given};
use super::unwrapping::Parcel;
use crate::game::pack::Pack;
use crate::game::rater::Difficulty;
use crate::game::screens::{gauges, look};
use crate::level::ItemKind;
use crate::pack::Access;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, SCREEN, Style};
use crate::shell::context::Context;
use crate::shell::ui::{self, Buttons};

const PANEL: Rect = Rect::new(4, 19, SCREEN.width - 8, 144);
const PICTURE: Rect = Rect::new(PANEL.x + 6, PANEL.y + 6, 168, 113);
/// Beside the picture.
const WORDS: Rect =
    Rect::new(PICTURE.right() + 7, PICTURE.y - 1, PANEL.right() - PICTURE.right() - 12, PICTURE.height + 2);
/// A level's outline, or a pack's curve.
const CHART: Rect = Rect::new(WORDS.x + 1, PICTURE.bottom() - 27, WORDS.width - 2, 27);
const LINE: i32 = Font::LINE_HEIGHT;
/// A pack of so few levels has their names in place of a curve.
const MOST_NAMED: usize = 3;

pub(super) struct Face {
    picture: Option<Canvas>,
    outline: Option<Canvas>,
}

impl Face {
    pub fn of(parcel: &Parcel) -> Self {
        match parcel {
            Parcel::Pack(_, pack) => {
                Self { picture: gauges::cover(pack, PICTURE.width, PICTURE.height), outline: None }
            }
            Parcel::Level(given) => Self {
                picture: Some(look::postcard(&given.level, &given.assets.art, PICTURE.width, PICTURE.height)),
                outline: Some(gauges::outline(&given.level, CHART.width, CHART.height)),
            },
        }
    }

    /// Returns the room for the buttons.
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, gift: &Gift, levels: &[Difficulty]) -> Rect {
        ui::panel(canvas, PANEL);
        self.picture.iter().for_each(|picture| gauges::framed(canvas, picture, PICTURE.corner(), Colour::SLATE));
        let (title, author) = match gift {
            Gift::Level(given) => (given.title(cx), given.level.header().author.as_deref()),
            Gift::Pack(_, pack) => {
                let manifest = pack.manifest();
                (pack.say(&manifest.title, cx).to_owned(), manifest.author.as_ref().map(|author| pack.say(author, cx)))
            }
        };
        let mut pen = draw_title(canvas, &title);
        if let Some(author) = author {
            let by = Font::Small.shortened(&cx.words.fill("pack-by", &[("author", &author)]), WORDS.width);
            canvas.text(pen, &by, Style::small(Colour::LILAC));
        }
        pen.y = WORDS.y + 3 * LINE + 4;
        let (words, colour) = gauges::in_words(levels, cx);
        canvas.text(pen, &cx.words.say("card-difficulty"), Style::small(Colour::MIST));
        canvas.text(Point::new(WORDS.right(), pen.y), &words, Style::small(colour).right_aligned());
        let hardest = levels.iter().copied().max_by_key(|level| level.tenths()).unwrap_or(Difficulty::Unknown);
        gauges::meter(cx, canvas, Rect::new(pen.x, pen.y + LINE + 1, WORDS.width, 4), hardest);
        pen.y += LINE + 9;
        match gift {
            Gift::Level(given) => draw_level(cx, canvas, pen, given, gift.is_challenge()),
            Gift::Pack(_, pack) => draw_pack(cx, canvas, pen, pack),
        }
        match (&self.outline, gift) {
            (Some(outline), _) => gauges::framed(canvas, outline, CHART.corner(), Colour::SLATE),
            (_, Gift::Pack(_, pack)) if levels.len() <= MOST_NAMED => draw_names(cx, canvas, pack, levels),
            _ => gauges::curve(cx, canvas, CHART, levels),
        }
        Rect::new(PANEL.x + 5, PANEL.bottom() - 4 - Buttons::HEIGHT, PANEL.width - 10, Buttons::HEIGHT)
    }
}

/// On one line or two. Returns where the next begins.
fn draw_title(canvas: &mut Canvas, title: &str) -> Point {
    let title = Font::Large.shortened(&title.replace('\n', " "), 3 * WORDS.width);
    let first = Font::Large.wrap(&title, WORDS.width).first().copied().unwrap_or_default();
    let rest = Font::Large.shortened(title[first.len()..].trim_start(), WORDS.width);
    [first, &rest].into_iter().filter(|line| !line.is_empty()).fold(WORDS.corner(), |pen, line| {
        canvas.text(pen, line, Style::large(Colour::GOLD));
        pen.offset(0, LINE + 1)
    })
}

fn draw_level(cx: &Context, canvas: &mut Canvas, mut pen: Point, given: &Given, is_challenge: bool) {
    let (level, style) = (&given.level, Style::small(Colour::MIST));
    if let Some(run) = &given.run {
        let icon = if run.replay.is_fair_on(level) { Icon::Clock } else { Icon::Feather };
        let label = cx.words.say(if is_challenge { "card-friends-run" } else { "card-authors-run" });
        ui::counter(canvas, pen, icon, &label, style);
        canvas.text(
            Point::new(WORDS.right(), pen.y),
            &run.time.to_string(),
            Style::small(Colour::WHITE).right_aligned(),
        );
        pen.y += LINE + 1;
    }
    let counts =
        [(Icon::Coin, ItemKind::Coin), (Icon::Gem, ItemKind::Gem)].map(|(icon, kind)| (icon, level.count(kind)));
    for (icon, count) in counts.into_iter().chain([(Icon::Heart, level.header().hp.into())]).filter(|count| count.1 > 0)
    {
        pen.x += ui::counter(canvas, pen, icon, &count.to_string(), style) + 7;
    }
}

fn draw_pack(cx: &Context, canvas: &mut Canvas, pen: Point, pack: &Pack) {
    gauges::progress(canvas, pen, 36, pack);
    let broken = pack.entries().iter().filter(|entry| entry.level.header.is_none()).count();
    if broken > 0 {
        let words = cx.words.fill("card-broken", &[("count", &broken)]);
        ui::counter(canvas, pen.offset(0, LINE + 1), Icon::Warning, &words, Style::small(Colour::PINK));
    }
}

/// A secret stays one.
fn draw_names(cx: &Context, canvas: &mut Canvas, pack: &Pack, levels: &[Difficulty]) {
    for (index, level) in levels.iter().enumerate() {
        let pen = Point::new(WORDS.x, WORDS.bottom() - (MOST_NAMED - index) as i32 * LINE);
        let (figure, colour) = level.tenths().map(|_| gauges::in_words(&[*level], cx)).unwrap_or_default();
        let taken = canvas.text(Point::new(WORDS.right(), pen.y), &figure, Style::small(colour).right_aligned());
        let name = if pack.access(index) == Access::Hidden { "???".to_owned() } else { pack.title_of(index, cx) };
        canvas.text(pen, &Font::Small.shortened(&name, WORDS.width - taken - 4), Style::small(Colour::LILAC));
    }
}
