//! What a finished run came to.

use super::pause::Wish;
use crate::base::time::Ticks;
use crate::level::ItemKind;
use crate::picture::{Canvas, Colour, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::shell::screen::Go;
use crate::shell::ui::{self, Choice, Menu, Row};
use crate::sound::Effect;

/// The hero cheers for this long first, and a button that was being mashed picks nothing.
const CHEER_TIME: Ticks = Ticks(70);
const TICKS_A_LINE: u32 = 6;
const LINE_HEIGHT: i32 = 12;

pub(super) struct Results {
    menu: Menu,
    time: Ticks,
    is_best: bool,
    /// The message for going on from here.
    onward: &'static str,
}

struct Line {
    icon: Icon,
    label: String,
    value: String,
    is_perfect: bool,
}

impl Results {
    pub fn new(is_best: bool, onward: &'static str) -> Self {
        Self { menu: Menu::default(), time: Ticks::ZERO, is_best, onward }
    }

    pub fn is_shown(&self) -> bool {
        self.time >= CHEER_TIME
    }

    fn lines_shown(&self) -> usize {
        ((self.time - CHEER_TIME).0 / TICKS_A_LINE) as usize
    }

    pub fn update(&mut self, run: &Run, cx: &mut Context) -> Option<Wish> {
        let before = self.lines_shown();
        self.time.count_up();
        if self.lines_shown() > before && before < self.lines(run, cx).len() {
            cx.play(Effect::MenuMove);
        }
        match self.is_shown().then(|| self.menu.update(cx, 2))?? {
            Choice::Picked(1) => Some(Wish::Restart),
            Choice::Picked(_) | Choice::Cancelled => Some(Wish::Go(Go::Back)),
            Choice::Nudged(..) => None,
        }
    }

    fn lines(&self, run: &Run, cx: &Context) -> Vec<Line> {
        let (sim, tally) = (run.sim(), run.sim().tally());
        let line =
            |icon, id: &str, value: String, is_perfect| Some(Line { icon, label: cx.words.say(id), value, is_perfect });
        let share = |icon, id, taken: u32, kind| match sim.level().count(kind) {
            0 => None,
            total => line(icon, id, format!("{taken}/{total}"), taken == total),
        };
        let time = cx.words.fill("results-time-value", &[("time", &sim.ticks()), ("ticks", &sim.ticks().0)]);
        let lines = [
            if run.is_assisted() {
                line(Icon::Feather, "results-assisted", time, self.is_best)
            } else {
                line(Icon::Clock, if self.is_best { "results-best" } else { "results-time" }, time, self.is_best)
            },
            sim.level().header().par.and_then(|par| {
                let is_beaten = sim.ticks() <= par && !run.is_assisted();
                line(if is_beaten { Icon::Star } else { Icon::EmptyStar }, "results-par", par.to_string(), is_beaten)
            }),
            share(Icon::Coin, "results-coins", tally.coins, ItemKind::Coin),
            share(if tally.gems > 0 { Icon::Gem } else { Icon::MissingGem }, "results-gems", tally.gems, ItemKind::Gem),
            line(Icon::Skull, "results-deaths", tally.deaths.to_string(), tally.deaths == 0),
            line(Icon::Cornerstone, "results-score", tally.score.to_string(), false),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn draw(&self, run: &Run, cx: &Context, canvas: &mut Canvas, level: &str) {
        if !self.is_shown() {
            return;
        }
        let lines = self.lines(run, cx);
        let height = lines.len() as i32 * LINE_HEIGHT + 6;
        let room =
            ui::dialog(canvas, &cx.words.fill("results-title", &[("level", &level)]), 230, height + Menu::height(2));
        for (row, line) in (0..).zip(lines).take(self.lines_shown()) {
            let (at, style) = (
                room.corner().offset(8, row * LINE_HEIGHT),
                Style::large(if line.is_perfect { Colour::GOLD } else { Colour::MIST }),
            );
            ui::counter(canvas, at, line.icon, &format!(" {}", line.label), style);
            canvas.text(Point::new(room.right() - 8, at.y), &line.value, style.right_aligned());
        }
        let rows = [self.onward, "results-again"].map(|id| Row::plain(cx.words.say(id)));
        self.menu.draw(cx, canvas, Rect { height: Menu::height(2), ..room.moved(0, height) }, &rows);
    }
}
