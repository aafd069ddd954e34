//! What a finished run came to.

use super::look;
use super::pause::Wish;
use crate::base::time::Ticks;
use crate::level::ItemKind;
use crate::picture::{Canvas, Colour, Icon, Point, Rect, Style};
use crate::replay::{Medal, MedalTimes};
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::shell::screen::Go;
use crate::shell::ui::{Choice, Figure, Menu, Page, Row};
use crate::sound::Effect;

/// The hero cheers for this long first, and a button that was being mashed picks nothing.
pub(super) const CHEER_TIME: Ticks = Ticks(70);
const TICKS_A_LINE: u32 = 6;

pub(super) struct Results {
    menu: Menu,
    time: Ticks,
    is_best: bool,
    medal_times: Option<MedalTimes>,
    /// The message for going on from here.
    onward: &'static str,
}

impl Results {
    pub fn new(is_best: bool, medal_times: Option<MedalTimes>, onward: &'static str) -> Self {
        Self { menu: Menu::default(), time: Ticks::ZERO, is_best, medal_times, onward }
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

    fn lines(&self, run: &Run, cx: &Context) -> Vec<Figure> {
        let (sim, tally) = (run.sim(), run.sim().tally());
        let line =
            |icon, id: &str, value: String, is_gold| Some(Figure { icon, label: cx.words.say(id), value, is_gold });
        let share = |icon, id, taken: u32, kind| match sim.level().count(kind) {
            0 => None,
            total => line(icon, id, format!("{taken}/{total}"), taken == total),
        };
        let time = sim.ticks().to_string();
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
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn draw(&self, run: &Run, cx: &Context, canvas: &mut Canvas, level: &str) {
        if !self.is_shown() {
            return;
        }
        let mut page = Page::dialog(cx.words.fill("results-title", &[("level", &level)]));
        for (index, figure) in self.lines(run, cx).into_iter().enumerate() {
            page = page.figure(figure, index < self.lines_shown());
        }
        if let Some(times) = self.medal_times.filter(|_| !run.is_assisted()) {
            let is_shown = self.lines_shown() > self.lines(run, cx).len();
            page = page.custom(12, move |canvas, strip| {
                if is_shown {
                    draw_medal(times, times.earned_by(run.sim().ticks()), cx, canvas, strip);
                }
            });
        }
        page.menu(&self.menu, [self.onward, "results-again"].map(|id| Row::plain(cx.words.say(id)))).draw(cx, canvas);
    }
}

/// The medal that the time is worth, and what the next one takes.
fn draw_medal(times: MedalTimes, earned: Option<Medal>, cx: &Context, canvas: &mut Canvas, strip: Rect) {
    look::small_medal(cx, canvas, strip.corner().offset(9, 0), earned);
    canvas.text(strip.corner().offset(24, 0), &look::medal_name(earned, cx), Style::large(look::colour_of(earned)));
    if let Some(next) = Medal::ALL.into_iter().find(|&medal| Some(medal) > earned) {
        let text =
            cx.words.fill("medal-next", &[("medal", &look::medal_name(Some(next), cx)), ("time", &times.of(next))]);
        canvas.text(Point::new(strip.right() - 10, strip.y), &text, Style::small(Colour::LILAC).right_aligned());
    }
}
