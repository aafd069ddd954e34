//! Draws a long run.

use super::{BREAK_TIME, LongRun, Phase, WIPE_TIME};
use crate::game::screens::heat::{self, CLOCK, Heat};
use crate::game::screens::look::{self, BADGE_SIDE, Badge};
use crate::picture::{Canvas, Colour, Font, Point, Pose, Rect, SCREEN, Style, hero_sprite};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::Frame;
use crate::shell::ui;

impl LongRun {
    pub(super) fn draw_phase<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        if let Some((heat, leg)) = &self.heat {
            let before = leg.checked_sub(1).and_then(|last| self.attempt.splits.total_after(last));
            heat.draw(cx, frame, before.unwrap_or_default() + heat.time());
            self.draw_standing(*leg, cx, &mut frame.canvas);
        } else {
            look::stage(cx, &mut frame.canvas, &self.mode.title(cx));
        }
        let canvas = &mut frame.canvas;
        match (&self.phase, &self.heat) {
            _ if frame.is_covered => {}
            (Phase::Over(summary), _) => summary.draw(&*self.mode, &self.attempt, cx, canvas),
            (Phase::Paused(pause), _) => pause.draw(cx, canvas, &self.mode.title(cx)),
            (Phase::Asking(pause), _) => pause.draw(cx, canvas, &cx.words.say("run-sure")),
            (Phase::Racing, Some((heat, leg))) if !heat.has_started() => {
                heat::banner(canvas, &self.mode.level_title(*leg, cx), &cx.words.say("trial-ready"), Colour::LILAC);
            }
            (Phase::Resting, Some((heat, leg))) => self.draw_split(heat, *leg, cx, canvas),
            (Phase::Waiting, _) => self.draw_waiting(cx, canvas),
            _ => {}
        }
        let is_resting = matches!(self.phase, Phase::Resting);
        ui::wipe(canvas, WIPE_TIME - if is_resting { BREAK_TIME - self.age } else { self.age }, WIPE_TIME);
    }

    /// How far the run has got, under the clock, and its lives, under the hearts.
    fn draw_standing(&self, leg: usize, cx: &Context, canvas: &mut Canvas) {
        let text = match self.mode.length() {
            Some(length) => format!("{}/{length}", leg + 1),
            None => cx.words.fill("endless-level", &[("number", &(leg + 1))]),
        };
        canvas.text(CLOCK.offset(0, 11), &text, Style::large(Colour::WHITE).outlined().right_aligned());
        let left = self.attempt.lives(&*self.mode).unwrap_or(0);
        for life in 0..self.mode.lives().unwrap_or(0) {
            look::badge(cx, canvas, Point::new(4 + life as i32 * (BADGE_SIDE + 1), 14), Badge::Life, life < left);
        }
    }

    fn draw_split(&self, heat: &Heat, leg: usize, cx: &Context, canvas: &mut Canvas) {
        let name = self.mode.level_title(leg, cx);
        let Some(total) = self.attempt.splits.total_after(leg) else {
            return heat::banner(canvas, &cx.words.say("run-over"), &name, Colour::PINK);
        };
        let heading = Font::Large.shortened(&cx.words.fill("results-title", &[("level", &name)]), SCREEN.width - 60);
        let best = self.attempt.comparable(&*self.mode).and_then(|best| best.total_after(leg));
        let width = (Font::Large.width(&heading) + 24).max(170);
        let area = Rect::new((SCREEN.width - width) / 2, 28, width, 44);
        ui::panel(canvas, area);
        canvas.text(Point::new(area.centre().x, area.y + 4), &heading, Style::large(Colour::WHITE).centred());
        let lines = [("run-level-time", heat.time(), None), ("run-total", total, best)];
        for (row, (id, time, other)) in (0..).zip(lines) {
            let (pen, end) = (area.corner().offset(10, 18 + row * 11), area.right() - 10);
            canvas.text(pen, &cx.words.say(id), Style::small(Colour::LILAC));
            canvas.text(Point::new(end, pen.y), &time.to_string(), Style::large(Colour::LEMON).right_aligned());
            if let Some((gap, colour)) = other.map(|other| look::gap(time, other)) {
                canvas.text(Point::new(end - 58, pen.y), &gap, Style::large(colour).right_aligned());
            }
        }
    }

    fn draw_waiting(&self, cx: &Context, canvas: &mut Canvas) {
        let (area, percent) = (
            Rect::around(SCREEN.centre().offset(0, -32), 220, 64),
            self.mode.supply().map_or(0, |supply| supply.percent()),
        );
        ui::panel(canvas, area);
        let top = Point::new(area.centre().x, area.y + 6);
        canvas.text(top, &cx.words.say("run-making"), Style::large(Colour::WHITE).centred());
        let bar = Rect::new(area.x + 16, area.y + 38, area.width - 32, 4);
        look::progress(canvas, bar, percent);
        let hero = Rect::new(bar.x - 6 + bar.width * i32::from(percent) / 100, bar.y - 13, 12, 12);
        canvas.sprite(&cx.assets.art, hero_sprite(Pose::Run, cx.time, hero.as_aabb()));
        canvas.text(top.offset(0, 41), &cx.words.say("run-making-about"), Style::small(Colour::LILAC).centred());
        let back = (cx.input.menu_prompt(Command::Back), cx.words.say("run-leave"));
        ui::hints(canvas, Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14), &[back]);
    }
}
