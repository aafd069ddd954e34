//! What a long run came to.

use super::attempt::Attempt;
use crate::base::time::Ticks;
use crate::game::modes::Mode;
use crate::game::screens::look::{self, Emblem};
use crate::game::screens::pause::Wish;
use crate::game::screens::splits::SplitsTable;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::shell::ui::{self, Choice, Menu, Row};
use crate::sound::Effect;

const SPLITS: Rect = Rect::new(4, 20, 184, 142);
const VERDICT: Rect = Rect::new(192, 20, 124, 142);
const MOST_PICTURES: usize = 3;
const LEAST_PICTURE_HEIGHT: i32 = 28;
/// A button that was being mashed picks nothing for this long.
const DEAF_TIME: Ticks = Ticks(30);

pub(super) struct Summary {
    table: SplitsTable,
    /// Of the last levels, in the room that a short table leaves.
    pictures: Vec<(Rect, Canvas)>,
    rows: Vec<&'static str>,
    menu: Menu,
    deaf: Ticks,
}

impl Summary {
    pub fn new(mode: &dyn Mode, attempt: &Attempt, cx: &mut Context) -> Self {
        let rows = [
            Some("run-again"),
            mode.boast(&attempt.splits, cx).filter(|_| attempt.counts(mode)).map(|_| "run-copy"),
            mode.supply().map(|_| "keep-title"),
            Some("menu-back"),
        ];
        if attempt.is_best {
            cx.play(Effect::Gem);
        }
        let table = SplitsTable::new(SPLITS.grown(-5), attempt.reached(mode)).at_its_end();
        Self {
            table,
            pictures: pictures(mode, attempt.reached(mode)),
            rows: rows.into_iter().flatten().collect(),
            menu: Menu::default(),
            deaf: DEAF_TIME,
        }
    }

    pub fn selected(&self) -> &'static str {
        self.rows[self.menu.selected]
    }

    pub fn update(&mut self, mode: &dyn Mode, attempt: &Attempt, cx: &mut Context) -> Option<Wish> {
        self.deaf.count_down();
        self.table.follow_mouse(cx);
        match (!self.deaf.is_running()).then(|| self.menu.update(cx, self.rows.len()))?? {
            Choice::Nudged(_, step) => self.table.turn(step, cx),
            Choice::Picked(row) if self.rows[row] == "run-again" => return Some(Wish::Restart),
            Choice::Picked(row) if self.rows[row] == "keep-title" => return Some(Wish::KeepLevels),
            Choice::Picked(row) if self.rows[row] == "run-copy" => mode.copy_boast(&attempt.splits, cx),
            Choice::Picked(_) | Choice::Cancelled => return Some(Wish::Go(Go::Back)),
        }
        None
    }

    pub fn draw(&self, mode: &dyn Mode, attempt: &Attempt, cx: &Context, canvas: &mut Canvas) {
        ui::panel(canvas, SPLITS);
        self.table.draw(mode, &attempt.splits, attempt.comparable(mode), cx, canvas);
        self.pictures.iter().for_each(|(place, picture)| canvas.paste(picture, picture.area(), *place));
        ui::panel(canvas, VERDICT);
        draw_verdict(mode, attempt, cx, canvas);
        let rows: Vec<_> = self.rows.iter().map(|id| Row::plain(cx.words.say(id))).collect();
        let height = Menu::height(rows.len());
        let area =
            Rect::new(VERDICT.x + 2, VERDICT.bottom() - 3 - (height + Menu::height(4)) / 2, VERDICT.width - 4, height);
        look::rule(canvas, VERDICT, VERDICT.bottom() - 6 - Menu::height(4));
        self.menu.draw(cx, canvas, area, &rows);
        if let Some(path) = attempt.saved_as().and_then(|path| path.strip_prefix(&cx.home).ok()) {
            let text = Font::Small.shortened(&cx.words.fill("run-saved", &[("file", &path.display())]), 298);
            ui::counter(
                canvas,
                Point::new(5, 166),
                Icon::Disk,
                &format!(" {text}"),
                Style::small(Colour::MIST).outlined(),
            );
        }
    }
}

fn pictures(mode: &dyn Mode, legs: usize) -> Vec<(Rect, Canvas)> {
    const GAP: i32 = 3;
    let (room, taken) = (SPLITS.grown(-5), legs as i32 * Font::LINE_HEIGHT + GAP);
    let (height, art) = (room.height - taken, mode.art());
    let shown = (legs.saturating_sub(MOST_PICTURES)..legs).filter(|_| height >= LEAST_PICTURE_HEIGHT);
    let levels: Vec<_> = shown.filter_map(|leg| mode.level(leg)?.ok()).collect();
    let pitch = (room.width + GAP) / levels.len().max(1) as i32;
    let place = |column: i32| Rect::new(room.x + column * pitch, room.y + taken, pitch - GAP, height);
    (0..)
        .zip(&levels)
        .map(|(column, level)| (place(column), look::postcard(level, &art, pitch - GAP, height)))
        .collect()
}

fn draw_verdict(mode: &dyn Mode, attempt: &Attempt, cx: &Context, canvas: &mut Canvas) {
    let (centre, is_complete) = (VERDICT.corner().offset(27, 27), attempt.is_complete(mode));
    if attempt.is_best {
        look::rays(cx, canvas, centre, 25);
    }
    let (emblem, figure) = match mode.length() {
        _ if is_complete => (Emblem::Cup, attempt.splits.total().to_string()),
        Some(length) => (
            if mode.lives().is_some() { Emblem::Heart } else { Emblem::Flag },
            format!("{}/{length}", attempt.cleared()),
        ),
        None => (Emblem::Loop, cx.words.fill("endless-depth", &[("depth", &attempt.cleared())])),
    };
    look::emblem(cx, canvas, centre, emblem);
    let (id, colour) = match (attempt.is_best, is_complete) {
        (true, _) => ("run-best", Colour::GOLD),
        (false, true) => ("run-complete", Colour::WHITE),
        (false, false) => ("run-over", Colour::PINK),
    };
    let pen = VERDICT.corner().offset(55, 13);
    canvas.text(pen, &cx.words.say(id), Style::large(colour));
    let deaths = format!(" {}", attempt.deaths());
    let width = ui::counter(canvas, pen.offset(0, 16), Icon::Skull, &deaths, Style::large(Colour::MIST));
    if attempt.splits.assisted {
        canvas.icon(pen.offset(width + 8, 17), Icon::Feather);
    }
    let style = Style::large(if attempt.is_best { Colour::GOLD } else { Colour::WHITE }).doubled().centred();
    canvas.text(Point::new(VERDICT.centre().x, VERDICT.y + 56), &figure, style);
}
