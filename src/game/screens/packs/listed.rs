//! One row of the browser.

use crate::base::finding::Report;
use crate::base::text::plain;
use crate::game::pack::{Home, Pack};
use crate::game::rater::Rater;
use crate::game::screens::gauges;
use crate::pack::Contents;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::platform::IS_BROWSER;
use crate::platform::files;
use crate::platform::tasks::{Task, Urgency, pause};
use crate::shell::context::Context;
use crate::shell::packs::{self, at_most, explain};

pub(super) const ROW_HEIGHT: i32 = 40;
const PICTURE: Rect = Rect::new(3, 2, 72, 36);
const WORDS_LEFT: i32 = PICTURE.right() + 6;
const CURVE_WIDTH: i32 = 72;

pub(super) struct Listed {
    pub home: Home,
    pub title: String,
    pub is_folder: bool,
    /// With its picture, once it has been in view.
    opened: Option<Result<(Pack, Option<Canvas>), Report>>,
    reading: Reading,
}

enum Reading {
    NotBegun,
    Begun(Task<Result<(Contents, Option<Canvas>), Report>>),
    Done,
}

impl Listed {
    pub fn new(home: Home, cx: &Context) -> Self {
        let (title, is_folder) = (home.title(cx), home.folder().is_some());
        Self { title, is_folder, home, opened: None, reading: Reading::NotBegun }
    }

    /// Keeps the row from blinking while its pack is read again.
    pub fn look_like(&mut self, earlier: Self) {
        self.opened = earlier.opened;
    }

    pub fn is_unread(&self) -> bool {
        !matches!(self.reading, Reading::Done)
    }

    /// Call in each tick. Returns false once it has been read.
    pub fn open(&mut self, cx: &mut Context) -> bool {
        match &mut self.reading {
            Reading::NotBegun => {
                let home = self.home.clone();
                self.reading = Reading::Begun(Task::start(Urgency::Awaited, async move |_| {
                    let contents = home.read().await?;
                    pause().await;
                    let cover = gauges::cover(&contents, PICTURE.width, PICTURE.height);
                    Ok((contents, cover))
                }));
            }
            Reading::Begun(task) => {
                if let Some(read) = task.take() {
                    self.opened = Some(read.map(|(contents, cover)| (self.home.with(contents, cx), cover)));
                    self.reading = Reading::Done;
                }
            }
            Reading::Done => {}
        }
        self.is_unread()
    }

    pub fn pack(&self) -> Option<&Pack> {
        Some(&self.opened.as_ref()?.as_ref().ok()?.0)
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, row: Rect, is_selected: bool, rater: &Rater) {
        let (pen, right) = (row.corner().offset(WORDS_LEFT, 2), row.right() - 4);
        let title = Font::Large.shortened(&self.title, right - pen.x - CURVE_WIDTH - 4);
        canvas.text(pen, &title, Style::large(if is_selected { Colour::GOLD } else { Colour::WHITE }));
        let edge = if is_selected { Colour::GOLD } else { Colour::SLATE };
        match &self.opened {
            Some(Ok((_, Some(cover)))) => gauges::framed(canvas, cover, row.corner() + PICTURE.corner(), edge),
            opened => draw_blank(canvas, row, edge, opened.as_ref().map(|_| Icon::Warning)),
        }
        let pack = match &self.opened {
            None => return,
            Some(Ok((pack, _))) => pack,
            Some(Err(report)) => {
                let ([_, fault, _], width) = (explain(report, cx), right - pen.x);
                canvas.paragraph(pen.offset(0, 13), width, &at_most(2, width, &fault), Style::small(Colour::PINK));
                return;
            }
        };
        let author = pack.manifest().author.as_ref().map(|author| pack.say(author, cx));
        let author = author.map(|author| cx.words.fill("pack-by", &[("author", &author)]));
        let kind = match &self.home {
            Home::Workshop => Some(cx.words.say("packs-built-in")),
            Home::Path(_) if self.is_folder => None,
            Home::Path(path) => Some(files::extension(path)),
        };
        let count = || cx.words.fill("card-levels", &[("count", &pack.entries().len())]);
        let kind_width = kind.as_ref().map_or(0, |kind| Font::Small.width(kind) + 10);
        let line = Font::Small.shortened(&author.unwrap_or_else(count), right - pen.x - CURVE_WIDTH - 4 - kind_width);
        let end = pen.x + canvas.text(pen.offset(0, 12), &line, Style::small(Colour::LILAC));
        if let Some(kind) = kind {
            canvas.fill(Rect::new(end + 4, pen.y + 13, kind_width - 5, Font::LINE_HEIGHT - 1), Colour::SLATE);
            canvas.text(Point::new(end + 7, pen.y + 12), &kind, Style::small(Colour::MIST));
        }
        gauges::progress(canvas, pen.offset(0, 25), 36, pack);
        let levels = gauges::difficulties(pack, rater);
        gauges::curve(cx, canvas, Rect::new(right - CURVE_WIDTH, row.y + 4, CURVE_WIDTH, 20), &levels);
        let (words, colour) = gauges::in_words(&levels, cx);
        let width = canvas.text(Point::new(right + 1, pen.y + 25), &words, Style::small(colour).right_aligned());
        if levels.iter().any(|level| level.tenths().is_some()) {
            let label = Style::small(Colour::LILAC).right_aligned();
            canvas.text(Point::new(right - width - 2, pen.y + 25), &cx.words.say("card-difficulty"), label);
        }
    }
}

fn draw_blank(canvas: &mut Canvas, row: Rect, edge: Colour, icon: Option<Icon>) {
    let place = PICTURE.moved(row.x, row.y);
    canvas.fill(place, Colour::INK);
    canvas.outline(place.grown(1), edge);
    icon.into_iter().for_each(|icon| canvas.icon(place.centre().offset(-4, -4), icon));
}

/// The row after the last pack.
pub(super) fn draw_invitation(cx: &Context, canvas: &mut Canvas, row: Rect, is_selected: bool) {
    let (pen, width) = (row.corner().offset(WORDS_LEFT, 3), row.width - WORDS_LEFT - 4);
    let (place, edge) = (PICTURE.moved(row.x, row.y).grown(1), if is_selected { Colour::GOLD } else { Colour::VIOLET });
    let is_dash = |point: Point| !place.grown(-1).contains(point) && (point.x + point.y) % 6 < 3;
    canvas.shade(place, |point| if is_dash(point) { edge } else { Colour::CLEAR });
    for (width, height) in [(12, 2), (2, 12)] {
        canvas.fill(Rect::around(place.centre(), width, height), edge);
    }
    canvas.paragraph(pen, width, &at_most(2, width, &cx.words.say("packs-invitation")), Style::small(Colour::MIST));
    let folder =
        if IS_BROWSER { cx.words.say("packs-in-browser") } else { plain(&packs::folder(cx).to_string_lossy()) };
    // The end of a long path tells more than its start.
    let fits = |&start: &usize| Font::Small.width(&folder[start..]) <= width - Font::Small.width("…");
    let start = folder.char_indices().map(|(start, _)| start).find(fits).unwrap_or(0);
    let shown = format!("{}{}", if start > 0 { "…" } else { "" }, &folder[start..]);
    canvas.text(pen.offset(0, 23), &shown, Style::small(if is_selected { Colour::LILAC } else { Colour::VIOLET }));
}
