//! A piece of play shown over and over by a ghost, with the keys that it holds.

use crate::base::time::Ticks;
use crate::level::Level;
use crate::picture::{Art, Canvas, Colour, Font, Point, Rect, SCREEN, Style};
use crate::shell::context::Context;
use crate::shell::input::{Action, Command};
use crate::shell::play::hud;
use crate::shell::play::run::Run;
use crate::shell::screen::Frame;
use crate::shell::ui;
use crate::sim::{Assists, Buttons, Sim, Snapshot};
use crate::sound::Music;

/// Before it starts, and after it ends.
const REST: Ticks = Ticks(40);
/// A tap stays lit for long enough to be seen.
const GLOW: Ticks = Ticks(8);
const KEYS: [Action; 7] =
    [Action::Left, Action::Up, Action::Down, Action::Right, Action::Jump, Action::Spin, Action::Dash];
const STRIP: Rect = Rect::new(0, SCREEN.height - 17, SCREEN.width, 17);

pub(crate) struct Demonstration {
    run: Run,
    start: Snapshot,
    script: Vec<Buttons>,
    resting: Ticks,
    is_slow: bool,
    glows: [Ticks; KEYS.len()],
}

impl Demonstration {
    /// `script` has the buttons of each tick after `start`.
    pub fn new(level: &Level, art: Art, start: Snapshot, script: Vec<Buttons>) -> Self {
        let run = Self::run_from(level, art, &start, &script);
        Self { run, start, script, resting: REST, is_slow: false, glows: Default::default() }
    }

    fn run_from(level: &Level, art: Art, start: &Snapshot, script: &[Buttons]) -> Run {
        let mut sim = Sim::new(level);
        sim.restore(start);
        sim.set_assists(Assists::default());
        Run::shown_by_ghost(sim, art, script)
    }

    /// Returns false when the watcher has seen enough.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let commands = cx.input.commands();
        self.is_slow ^= commands.contains(&Command::Accept);
        self.glows.iter_mut().for_each(|glow| _ = glow.count_down());
        if !self.resting.is_running() {
            self.play(cx);
        } else if self.resting.count_down() && self.run.is_over() {
            self.run = Self::run_from(self.run.sim().level(), self.run.art().clone(), &self.start, &self.script);
            self.resting = REST;
        } else if self.run.is_over() {
            self.run.advance(cx);
        }
        !commands.contains(&Command::Back) && !cx.input.wants_pause()
    }

    fn play(&mut self, cx: &mut Context) {
        if !self.is_slow || cx.time.0.is_multiple_of(2) {
            self.run.advance(cx);
        }
        let held = self.run.sim().held();
        for (glow, action) in self.glows.iter_mut().zip(KEYS).filter(|(_, action)| held.contains(action.button())) {
            *glow = if action.is_direction() { Ticks(1) } else { GLOW };
        }
        if self.run.is_over() {
            self.resting = REST;
        }
    }

    /// `back` is the message for leaving.
    pub fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>, caption: &str, back: &str) {
        self.run.draw(cx, frame);
        let canvas = &mut frame.canvas;
        hud::draw(&self.run, cx, canvas);
        let caption = Font::Small.shortened(caption, SCREEN.width - 20);
        let plate = Rect::around(Point::new(SCREEN.centre().x, 24), Font::Small.width(&caption) + 12, 15);
        ui::panel(canvas, plate);
        canvas.text(plate.centre().offset(0, -5), &caption, Style::small(Colour::WHITE).centred());
        canvas.fill(STRIP, Colour::INK.faded(200));
        self.draw_keys(cx, canvas);
        ui::menu_hints(canvas, cx, if self.is_slow { "show-faster" } else { "show-slower" }, back);
    }

    fn draw_keys(&self, cx: &Context, canvas: &mut Canvas) {
        let mut pen = STRIP.corner().offset(4, 3);
        for (action, glow) in KEYS.into_iter().zip(self.glows) {
            let width = ui::key_cap(canvas, pen, &cx.input.prompt(action));
            let cap = Rect::new(pen.x, pen.y, width, Font::LINE_HEIGHT + 1);
            if glow.is_running() {
                canvas.outline(cap.grown(1), Colour::GOLD);
            } else {
                canvas.fill(cap, Colour::INK.faded(170));
            }
            pen.x += width + if action == Action::Right { 9 } else { 3 };
        }
    }

    pub fn music(&self) -> Option<Music> {
        self.run.music()
    }

    pub fn status(&self, screen: &str) -> serde_json::Value {
        let mut status = self.run.status(screen);
        status["over"] = self.run.is_over().into();
        status
    }
}
