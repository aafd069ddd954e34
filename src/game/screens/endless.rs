//! Endless's screen: the seed, its first level, the way up in difficulty, and the best depth.

use bevy::input::keyboard::KeyCode;
use serde_json::json;

use super::long_run::LongRun;
use super::look::{self, BADGE_SIDE, Badge, Emblem};
use super::preview::Preview;
use crate::game::kept::Kept;
use crate::game::modes::{EndlessRun, Mode, Workshop};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Pose, Rect, SCREEN, Style, hero_sprite};
use crate::shell::context::Context;
use crate::shell::input::signals::{self, Signal};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Page, Row, TextField, Value};
use crate::sound::{Effect, Music};
use crate::store::Deepest;

const FIRST_LEVEL: Point = Point::new(4, 20);
const LADDER: Rect = Rect::new(109, 20, 206, 68);
const BEST: Rect = Rect::new(4, 92, 153, 70);
const MENU: Rect = Rect::new(161, 92, 154, 70);
const STEPS: usize = 16;
const STEP_WIDTH: i32 = 12;

pub(super) struct Endless {
    workshop: Workshop,
    run: EndlessRun,
    preview: Preview,
    menu: Menu,
    /// While a seed is being typed.
    field: Option<TextField>,
}

impl Endless {
    pub fn new(workshop: Workshop, deepest: Kept<Deepest>, cx: &Context) -> Self {
        let run = EndlessRun::new(EndlessRun::fresh_seed(cx), workshop, deepest);
        Self { workshop, run, preview: Preview::default(), menu: Menu::default(), field: None }
    }

    /// An empty seed changes nothing, and the same one keeps the levels that are made.
    fn sow(&mut self, seed: String) {
        if !seed.is_empty() && seed != self.run.seed {
            self.run = EndlessRun::new(seed, self.workshop, self.run.deepest.clone());
            self.preview = Preview::default();
        }
    }

    fn rows(&self) -> Vec<&'static str> {
        let best_seed = self.run.best().map(|_| "endless-best-seed");
        ["hint-play", "endless-seed", "endless-new-seed"].into_iter().chain(best_seed).chain(["menu-back"]).collect()
    }

    /// Letters are text here, so only Enter and Esc, or a gamepad's buttons for them, end it.
    fn type_seed(&mut self, mut field: TextField, cx: &mut Context) {
        for signal in signals::read(&cx.input) {
            match &signal {
                Signal::Key(stroke) if stroke.is_repeat && stroke.key == KeyCode::Enter => {}
                // A gamepad's button for accepting comes as a space.
                Signal::Key(stroke)
                    if stroke.key == KeyCode::Enter || (cx.input.uses_pad && stroke.key == KeyCode::Space) =>
                {
                    cx.play(Effect::MenuAccept);
                    return self.sow(EndlessRun::tidy_seed(field.text()));
                }
                Signal::Key(stroke) if stroke.key == KeyCode::Escape => return cx.play(Effect::MenuBack),
                _ => field.take(&signal, cx.input.pointer, cx),
            }
        }
        self.field = Some(field);
    }

    /// A step for each level, as high as it is hard. The hero stands where the best run got to.
    fn draw_ladder(&self, cx: &Context, canvas: &mut Canvas) {
        ui::panel(canvas, LADDER);
        canvas.text(LADDER.corner().offset(6, 3), &cx.words.say("endless-ladder"), Style::small(Colour::LILAC));
        let depth = self.run.best().map_or(0, |best| best.times.len());
        let first = (depth + 2).saturating_sub(STEPS);
        for (column, leg) in (0..).zip(first..first + STEPS) {
            let difficulty = EndlessRun::difficulty(leg);
            let (height, floor) = (i32::from(difficulty) * 4 - 2, LADDER.bottom() - 14);
            let step = Rect::new(LADDER.x + 7 + column * STEP_WIDTH, floor - height, STEP_WIDTH - 1, height);
            let colour = look::colour_of_difficulty(difficulty);
            canvas.fill(step, if leg < depth { colour } else { Colour::DUSK });
            canvas.fill(Rect { height: 2, ..step }, colour);
            let style = Style::small(if leg == depth { Colour::WHITE } else { Colour::VIOLET }).centred();
            if leg == depth || (leg.abs_diff(depth) > 1 && (leg == 0 || (leg + 1) % 5 == 0)) {
                canvas.text(step.foot().offset(0, 1), &(leg + 1).to_string(), style);
            }
            if leg == depth {
                let hero = Rect::new(step.x - 1, step.y - 12, 12, 12);
                canvas.sprite(&cx.assets.art, hero_sprite(Pose::Idle, cx.time, hero.as_aabb()));
            }
        }
    }

    fn draw_best(&self, cx: &Context, canvas: &mut Canvas) {
        ui::panel(canvas, BEST);
        let (deepest, pen) = (self.run.deepest.get(), BEST.corner().offset(46, 17));
        let top = Point::new(BEST.centre().x, BEST.y + 4);
        canvas.text(top, &cx.words.say("endless-best"), Style::large(Colour::WHITE).centred());
        look::rule(canvas, BEST, top.y + 13);
        let Some(best) = &deepest.best else {
            look::emblem(cx, canvas, top.offset(0, 33), Emblem::Loop);
            canvas.text(top.offset(0, 51), &cx.words.say("endless-never"), Style::small(Colour::LILAC).centred());
            return;
        };
        look::emblem(cx, canvas, BEST.corner().offset(24, 43), Emblem::Loop);
        let depth = cx.words.fill("endless-depth", &[("depth", &best.times.len())]);
        canvas.text(pen.offset(0, 3), &depth, Style::large(Colour::GOLD).doubled());
        let icon = if best.assisted { Icon::Feather } else { Icon::Clock };
        ui::counter(canvas, pen.offset(0, 27), icon, &format!(" {}", best.total()), Style::large(Colour::MIST));
        canvas.text(pen.offset(0, 39), &Font::Small.shortened(&deepest.seed, 100), Style::small(Colour::LILAC));
    }
}

impl Screen for Endless {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.run.supply.tend(0, false, cx);
        self.preview.follow(&self.run.supply, 0);
        if let Some(field) = self.field.take() {
            self.type_seed(field, cx);
            return Go::Stay;
        }
        let rows = self.rows();
        let picked = match self.menu.update(cx, rows.len()) {
            Some(Choice::Picked(row)) => rows[row],
            Some(Choice::Cancelled) => return Go::Back,
            _ => return Go::Stay,
        };
        match picked {
            "hint-play" => return Go::push(LongRun::new(self.run.clone(), cx)),
            "endless-seed" => {
                self.field = Some(TextField::new(&self.run.seed, "").limited_to(EndlessRun::LONGEST_SEED))
            }
            "endless-new-seed" => self.sow(EndlessRun::fresh_seed(cx)),
            "endless-best-seed" => {
                let seed = self.run.deepest.get().seed.clone();
                self.sow(seed);
            }
            _ => return Go::Back,
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let canvas = &mut frame.canvas;
        look::stage(cx, canvas, &cx.words.say("challenge-endless"));
        for life in 1..=EndlessRun::LIVES as i32 {
            look::badge(cx, canvas, Point::new(SCREEN.width - 4 - life * (BADGE_SIDE + 2), 3), Badge::Life, true);
        }
        let number = cx.words.fill("endless-level", &[("number", &1)]);
        self.preview.draw(FIRST_LEVEL, EndlessRun::difficulty(0), (&number, Style::small(Colour::LILAC)), cx, canvas);
        self.draw_ladder(cx, canvas);
        self.draw_best(cx, canvas);
        ui::panel(canvas, MENU);
        let row = |id: &str| {
            let value = if id == "endless-seed" {
                Value::Detail(self.run.seed.clone(), Some(Icon::Keyboard))
            } else {
                Value::Custom
            };
            Row { label: cx.words.say(id), value }
        };
        let rows: Vec<_> = self.rows().into_iter().map(row).collect();
        self.menu.draw(cx, canvas, Rect::around(MENU.centre(), MENU.width - 2, Menu::height(rows.len())), &rows);
        let Some(field) = &self.field else {
            canvas.text(Point::new(5, 166), &cx.words.say("endless-about"), Style::small(Colour::MIST).outlined());
            return ui::menu_hints(canvas, cx, "hint-select", "hint-back");
        };
        Page::dialog(cx.words.say("endless-type"))
            .custom(TextField::HEIGHT, |canvas, strip| field.draw(canvas, strip, true, cx.time))
            .note(cx.words.say("endless-about"))
            .draw(cx, canvas);
        if cx.input.uses_pad {
            ui::menu_hints(canvas, cx, "hint-select", "hint-back");
        } else {
            let keys =
                [("Enter", "hint-select"), ("Esc", "hint-back")].map(|(key, id)| (key.to_owned(), cx.words.say(id)));
            ui::hints(canvas, Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14), &keys);
        }
    }

    fn takes_text(&self) -> bool {
        self.field.is_some()
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        json!({
            "screen": if self.field.is_some() { "seed" } else { "endless" }, "selected": self.rows()[self.menu.selected],
            "seed": self.run.seed, "made": self.run.supply.count(), "best": self.run.best(),
        })
    }
}
