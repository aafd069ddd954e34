//! Where a scarf is chosen. It opens by itself when one is earned.

use serde_json::json;

use super::tallies;
use crate::game::pack::Pack;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Pose, Rect, SCREEN, Sprite, Style, hero_sprite};
use crate::shell::context::Context;
use crate::shell::input::{Action, Command};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::Effect;

const COLUMNS: usize = 6;
const PEG: i32 = 24;
/// The side of the square in which the chosen scarf is shown large.
const MIRROR: i32 = 72;
const WIDTH: i32 = MIRROR + 6 + COLUMNS as i32 * PEG;
/// For a scarf's name, and a line under it.
const CAPTION: i32 = 28;
/// What a click on the way here can hit.
const HINT: Rect = Rect::new(0, 0, 56, 12);

/// Peg 0 has the hero's own scarf, and the manifest's follow.
pub(super) struct Scarves {
    pack: Pack,
    peg: usize,
    /// Whether the scarf on each peg has been earned.
    earned: Vec<bool>,
    new: Vec<usize>,
}

impl Scarves {
    /// Opens it if the player asks for it from a map or a list, which draws its `hint` there.
    pub fn if_asked(pack: &Pack, hint: Point, cx: &mut Context) -> Option<Go> {
        let bindings = &cx.input.bindings;
        let is_its =
            |control| bindings.action_of(control) == Some(Action::Retry) && bindings.command_of(control).is_none();
        let is_asked =
            cx.input.presses().any(is_its) || cx.input.clicked().is_some_and(|point| HINT.at(hint).contains(point));
        (is_asked && !pack.manifest().scarves.is_empty()).then(|| {
            cx.play(Effect::MenuAccept);
            Go::push(Self::new(pack, pack.take_new_scarves(cx)))
        })
    }

    pub fn if_earned(pack: &Pack, cx: &mut Context) -> Option<Go> {
        let new = pack.take_new_scarves(cx);
        (!new.is_empty()).then(|| {
            cx.play(Effect::Named("gift"));
            Go::push(Self::new(pack, new))
        })
    }

    pub fn draw_hint(pack: &Pack, cx: &Context, canvas: &mut Canvas, at: Point) {
        if !pack.manifest().scarves.is_empty() {
            let cap = ui::key_cap(canvas, at, &cx.input.prompt(Action::Retry));
            canvas.text(at.offset(cap + 3, 0), &cx.words.say("scarves-title"), Style::small(Colour::MIST).outlined());
        }
    }

    fn new(pack: &Pack, new: Vec<usize>) -> Self {
        let earned = [true].into_iter().chain((0..pack.manifest().scarves.len()).map(|scarf| pack.has_scarf(scarf)));
        let peg = new.first().copied().or(pack.worn_scarf()).map_or(0, |scarf| scarf + 1);
        Self { pack: pack.clone(), peg, earned: earned.collect(), new }
    }

    /// The room inside the dialog.
    fn room(&self) -> Rect {
        let rows = self.earned.len().div_ceil(COLUMNS) as i32;
        Rect::around(SCREEN.centre().offset(0, 8), WIDTH, (rows * PEG).max(MIRROR) + CAPTION)
    }

    fn place_of(&self, peg: usize) -> Rect {
        let (room, rows) = (self.room(), self.earned.len().div_ceil(COLUMNS) as i32);
        let (column, row) = ((peg % COLUMNS) as i32, (peg / COLUMNS) as i32);
        let top = room.y + (room.height - CAPTION - rows * PEG) / 2;
        Rect::new(room.x + MIRROR + 6 + column * PEG, top + row * PEG, PEG, PEG).grown(-1)
    }

    fn is_new(&self, peg: usize) -> bool {
        peg.checked_sub(1).is_some_and(|scarf| self.new.contains(&scarf))
    }

    /// One who wears a scarf that is not earned yet is only a shadow.
    fn draw_hero(&self, peg: usize, sprite: Sprite, canvas: &mut Canvas) {
        let sprite = if self.earned[peg] { sprite } else { sprite.in_colour(Colour::INK) };
        canvas.sprite(&self.pack.art_with(peg.checked_sub(1).filter(|_| self.earned[peg])), sprite);
    }

    fn caption(&self, cx: &Context) -> (String, String) {
        let scarf = self.peg.checked_sub(1).map(|scarf| &self.pack.manifest().scarves[scarf]);
        let name = scarf.map_or_else(|| cx.words.say("scarves-own"), |scarf| self.pack.say(&scarf.name, cx).to_owned());
        let line = match scarf {
            Some(scarf) if !self.earned[self.peg] => tallies::what_is_missing(&self.pack, &scarf.needs, None, cx),
            _ if self.pack.worn_scarf() == self.peg.checked_sub(1) => cx.words.say("scarves-worn"),
            _ => cx.words.say("scarves-spent"),
        };
        (name, line)
    }
}

impl Screen for Scarves {
    fn update(&mut self, cx: &mut Context) -> Go {
        let (before, pegs) = (self.peg, self.earned.len());
        let clicked = cx.input.clicked().and_then(|point| (0..pegs).find(|&peg| self.place_of(peg).contains(point)));
        self.peg = clicked.unwrap_or(self.peg);
        for command in cx.input.commands().into_iter().chain((clicked == Some(before)).then_some(Command::Accept)) {
            match command {
                Command::Left => self.peg = (self.peg + pegs - 1) % pegs,
                Command::Right => self.peg = (self.peg + 1) % pegs,
                Command::Up => self.peg = self.peg.checked_sub(COLUMNS).unwrap_or(self.peg),
                Command::Down => self.peg = (self.peg + COLUMNS).min(pegs - 1),
                Command::Accept if !self.earned[self.peg] => cx.play(Effect::Wrong),
                Command::Accept => {
                    cx.play(Effect::MenuAccept);
                    self.pack.wear(self.peg.checked_sub(1), cx);
                    return Go::Back;
                }
                Command::Back => {
                    cx.play(Effect::MenuBack);
                    return Go::Back;
                }
            }
        }
        if self.peg != before {
            cx.play(Effect::MenuMove);
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, room) = (&mut frame.canvas, self.room());
        let title = cx.words.say(if self.new.is_empty() { "scarves-title" } else { "scarves-new" });
        ui::dialog(canvas, &title, room.width, room.height);
        let sprite = |pose| hero_sprite(pose, cx.time, SCREEN.as_aabb());
        for peg in 0..self.earned.len() {
            let place = self.place_of(peg);
            canvas.fill(place, if self.earned[peg] { Colour::SLATE } else { Colour::DUSK });
            let standing = hero_sprite(Pose::Idle, Default::default(), SCREEN.as_aabb());
            self.draw_hero(peg, standing.centred_on(place.centre().offset(0, 1)), canvas);
            if peg == self.peg {
                canvas.outline(place, Colour::GOLD);
            }
            let is_worn = self.pack.worn_scarf() == peg.checked_sub(1);
            if let Some(icon) = self.is_new(peg).then_some(Icon::Star).or(is_worn.then_some(Icon::Tick)) {
                canvas.icon(Point::new(place.right() - 7, place.y - 1), icon);
            }
        }
        let mirror =
            Rect::around(Point::new(room.x + MIRROR / 2, room.y + (room.height - CAPTION) / 2), MIRROR, MIRROR);
        canvas.fill(mirror, Colour::SLATE);
        canvas.fill(Rect { y: mirror.bottom() - 8, height: 8, ..mirror }, Colour::DUSK);
        let pose = if self.is_new(self.peg) { Pose::Cheer } else { Pose::Run };
        self.draw_hero(
            self.peg,
            Sprite { place: Rect::around(mirror.centre().offset(0, 4), 64, 64), ..sprite(pose) },
            canvas,
        );
        let ((name, line), top) = (self.caption(cx), room.foot().offset(0, 4 - CAPTION));
        canvas.text(top, &Font::Large.shortened(&name, WIDTH), Style::large(Colour::GOLD).centred());
        let colour = if self.earned[self.peg] { Colour::LILAC } else { Colour::PINK };
        canvas.text(top.offset(0, 13), &Font::Small.shortened(&line, WIDTH), Style::small(colour).centred());
        if self.earned[self.peg] {
            ui::menu_hints(canvas, cx, "scarves-wear", "hint-back");
        } else {
            let back = (cx.input.menu_prompt(Command::Back), cx.words.say("hint-back"));
            ui::hints(canvas, Point::new(SCREEN.right() - 4, SCREEN.bottom() - 14), &[back]);
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "scarves", "selected": self.peg, "new": self.new })
    }
}
