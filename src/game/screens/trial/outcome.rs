//! What a race came to.

use super::entrants;
use crate::base::time::Ticks;
use crate::game::screens::heat::Heat;
use crate::game::screens::keep::warn_unwritten;
use crate::game::screens::look::{self, Badge, Emblem, LINE};
use crate::game::screens::pause::Wish;
use crate::game::screens::results::CHEER_TIME;
use crate::level::ItemKind;
use crate::pack::keep_file;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::replay::{Medal, MedalTimes};
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::shell::ui::{self, Choice, Menu, Row};
use crate::sound::Effect;
use crate::store::Marks;

const ROWS: [&str; 4] = ["trial-again", "trial-choose-ghost", "trial-save", "pause-leave"];
const WIDTH: i32 = 292;
const FIGURES_HEIGHT: i32 = 72;
const LADDER_WIDTH: i32 = 104;
const MEDAL_WIDTH: i32 = 64;
/// The medal drops into its place.
const DROP_TIME: Ticks = Ticks(14);

pub(super) struct Outcome {
    earned: Marks,
    before: Marks,
    medal_times: Option<MedalTimes>,
    menu: Menu,
    age: Ticks,
}

impl Outcome {
    pub fn new(earned: Marks, before: Marks, medal_times: Option<MedalTimes>) -> Self {
        Self { earned, before, medal_times, menu: Menu::default(), age: Ticks::ZERO }
    }

    pub fn is_shown(&self) -> bool {
        self.age >= CHEER_TIME
    }

    pub fn selected(&self) -> &'static str {
        ROWS[self.menu.selected]
    }

    fn medal_of(&self, marks: Marks) -> Option<Medal> {
        self.medal_times?.earned_by(marks.best?)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medal_of(self.earned)
    }

    fn is_best(&self) -> bool {
        self.before.with(self.earned).best != self.before.best
    }

    pub fn update(&mut self, heat: &Heat, title: &str, cx: &mut Context) -> Option<Wish> {
        self.age.count_up();
        if self.age == CHEER_TIME + DROP_TIME && self.is_best() {
            cx.play(if self.medal() > self.medal_of(self.before) { Effect::Gem } else { Effect::Correct });
        }
        match self.is_shown().then(|| self.menu.update(cx, ROWS.len()))?? {
            Choice::Picked(0) => Some(Wish::Restart),
            Choice::Picked(1) => Some(Wish::ChooseGhost),
            Choice::Picked(2) => {
                save_replay(heat, title, cx);
                None
            }
            Choice::Picked(_) | Choice::Cancelled => Some(Wish::Go(Go::Back)),
            Choice::Nudged(..) => None,
        }
    }

    pub fn draw(&self, heat: &Heat, title: &str, cx: &Context, canvas: &mut Canvas) {
        if !self.is_shown() {
            return;
        }
        let width = if self.medal_times.is_some() { WIDTH } else { WIDTH - LADDER_WIDTH };
        let room = ui::dialog(canvas, title, width, FIGURES_HEIGHT + 4 + Menu::height(ROWS.len()));
        self.draw_prize(cx, canvas, Rect { width: MEDAL_WIDTH, height: FIGURES_HEIGHT, ..room });
        self.draw_figures(heat, cx, canvas, room.corner().offset(MEDAL_WIDTH + 6, 0));
        if let Some(times) = self.medal_times {
            let ladder = Rect::new(room.right() - LADDER_WIDTH, room.y + 11, LADDER_WIDTH, 4 * LINE);
            look::ladder(cx, canvas, ladder, times, self.earned.best);
        }
        look::rule(canvas, room.grown(5), room.y + FIGURES_HEIGHT);
        let below = Rect { height: Menu::height(ROWS.len()), ..room.moved(0, FIGURES_HEIGHT + 4) };
        self.menu.draw(cx, canvas, below, &ROWS.map(|id| Row::plain(cx.words.say(id))));
    }

    fn draw_prize(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (medal, centre) = (self.medal(), Point::new(area.centre().x, area.y + 27));
        let falling = (CHEER_TIME + DROP_TIME - self.age).0 as i32;
        if falling == 0 && (medal.is_some() || self.is_best()) {
            look::rays(cx, canvas, centre.offset(0, 2), 30);
        }
        if self.medal_times.is_none() {
            return look::emblem(cx, canvas, centre, Emblem::Stopwatch);
        }
        canvas.clipped(area, |canvas| look::medal(cx, canvas, centre.offset(0, -2 - falling * falling / 4), medal));
        let style = Style::large(look::colour_of(medal)).outlined().centred();
        canvas.text(centre.offset(0, 30), &look::medal_name(medal, cx), style);
    }

    fn draw_figures(&self, heat: &Heat, cx: &Context, canvas: &mut Canvas, corner: Point) {
        let (sim, time) = (heat.run.sim(), heat.time());
        let style = Style::large(if self.is_best() { Colour::GOLD } else { Colour::WHITE }).doubled();
        canvas.text(corner.offset(0, -3), &time.to_string(), style);
        let verdict = match self.earned.best {
            None => ("results-assisted", None, Colour::ICE),
            Some(_) if self.is_best() => ("results-best", self.before.best, Colour::GOLD),
            Some(_) => ("trial-to-best", self.before.best, Colour::LILAC),
        };
        let rival = heat.rival.as_ref().map(|rival| rival.time).filter(|&time| Some(time) != self.before.best);
        let lines = [verdict].into_iter().chain(rival.map(|time| ("trial-to-ghost", Some(time), Colour::LILAC)));
        for (row, (id, other, colour)) in (0..).zip(lines) {
            let pen = corner.offset(0, 19 + row * Font::LINE_HEIGHT);
            let width = canvas.text(pen, &cx.words.say(id), Style::small(colour));
            if let Some((gap, colour)) = other.map(|other| look::gap(time, other)) {
                canvas.text(pen.offset(width + 4, 0), &gap, Style::large(colour));
            }
        }
        let pen = corner.offset(0, 44);
        look::mark(cx, canvas, pen, Badge::NoDeaths, self.earned.no_deaths, &cx.words.say("mark-no-deaths"));
        if sim.level().count(ItemKind::Coin) > 0 {
            let text = cx.words.say("mark-all-coins");
            look::mark(cx, canvas, pen.offset(0, LINE), Badge::AllCoins, self.earned.all_coins, &text);
        }
    }
}

/// Writes the run where a friend's would go, to be passed on.
fn save_replay(heat: &Heat, title: &str, cx: &mut Context) {
    let folder = entrants::folder(cx);
    let Some(replay) = heat.run.replay() else {
        let cause = cx.words.say("record-impossible");
        return cx.warn(cx.words.fill("store-not-written", &[("file", &folder), ("cause", &cause)]));
    };
    match keep_file(&folder, &format!("{title} {}", heat.time()), "replay", replay.to_string().as_bytes()) {
        Ok(path) => cx.notify(cx.words.fill("trial-saved", &[("file", &path)])),
        Err(report) => warn_unwritten(&report, cx),
    }
}
