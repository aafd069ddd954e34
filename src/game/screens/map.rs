//! A pack's world map. One that is larger than the screen follows the hero.

mod marks;
mod paths;

use std::sync::Arc;

use serde_json::json;

use super::challenges::Challenges;
use super::scarves::Scarves;
use super::{journey, tallies};
use crate::collision::{Side, Units};
use crate::game::pack::Pack;
use crate::pack::{Access, Assets};
use crate::picture::{Canvas, Colour, Font, Point, Pose, Rect, SCREEN, Style, hero_sprite};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::{Effect, Music};

const WALKING_SPEED: i32 = 2;
const HEADING: Rect = Rect::new(0, 0, SCREEN.width, 16);
const DETAILS: Rect = Rect::new(4, 137, SCREEN.width - 8, 39);
/// What the hints leave of a row of the details.
const DETAILS_ROOM: i32 = 226;
/// Where the way to the scarves is shown.
const HINT: Point = Point::new(5, 20);

pub(super) struct Map {
    pack: Pack,
    picture: Arc<Canvas>,
    selected: usize,
    /// Where the hero has got to on the way to the selected level.
    hero: Point,
    facing: Side,
}

impl Map {
    pub fn new(pack: Pack, picture: Arc<Canvas>) -> Self {
        let last = pack.last_played();
        let is_done = pack.record(last).is_cleared() && pack.record(last).resume.is_none();
        let is_fresh = |&next: &usize| is_done && pack.access(next) == Access::Open && !pack.record(next).is_cleared();
        let selected = pack.manifest().next(last).filter(is_fresh).unwrap_or(last);
        Self { hero: pack.entries()[selected].at, picture, selected, pack, facing: Side::Right }
    }

    /// The part of the picture that shows, with the hero midway between the panels if its edges allow.
    fn view(&self) -> Rect {
        let (whole, middle) = (self.picture.area(), (HEADING.bottom() + DETAILS.y) / 2);
        let x = (self.hero.x - SCREEN.width / 2).clamp(0, whole.width - SCREEN.width);
        SCREEN.moved(x, (self.hero.y - middle).clamp(0, whole.height - SCREEN.height))
    }

    fn walkable(&self) -> Vec<bool> {
        paths::walkable(self.pack.entries(), |index| self.pack.access(index))
    }

    fn draw_levels(&self, canvas: &mut Canvas, view: Rect) {
        let (pack, entries, walkable) = (&self.pack, self.pack.entries(), self.walkable());
        let shown = || (0..entries.len()).filter(|&index| walkable[index] || pack.access(index) != Access::Hidden);
        let at = |index: usize| entries[index].at - view.corner();
        for (from, to) in shown().filter_map(|index| Some((entries[index].from?, index))) {
            let colour = match pack.access(to) {
                Access::Open if entries[to].is_branch => Colour::PINK,
                Access::Open => Colour::LEMON,
                _ => Colour::VIOLET,
            };
            draw_path(canvas, at(from), at(to), colour);
        }
        shown().for_each(|index| marks::draw(pack, index, canvas, at(index)));
    }

    fn draw_heading(&self, cx: &Context, canvas: &mut Canvas) {
        let manifest = self.pack.manifest();
        let name = manifest.worlds[manifest.entries[self.selected].world].name.as_ref().unwrap_or(&manifest.title);
        canvas.fill(HEADING, Colour::INK);
        let room = tallies::draw_totals(&self.pack, canvas, |width| Point::new(SCREEN.width - 6 - width, 2)) - 10;
        canvas.text(
            Point::new(6, 2),
            &Font::Large.shortened(self.pack.say(name, cx), room),
            Style::large(Colour::GOLD),
        );
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let (pack, index) = (&self.pack, self.selected);
        ui::panel(canvas, DETAILS);
        let (top, right) = (DETAILS.corner().offset(8, 5), DETAILS.right() - 8);
        let number = Font::Large.shortened(&pack.entries()[index].number, 40);
        let left = canvas.text(top, &number, Style::large(Colour::GOLD)) + 6;
        let remark = tallies::remark(pack, index, cx).unwrap_or_default();
        canvas.text(top.offset(DETAILS_ROOM, 0), &remark, Style::small(Colour::LILAC).right_aligned());
        let title =
            Font::Large.shortened(&pack.title_of(index, cx), DETAILS_ROOM - left - Font::Small.width(&remark) - 4);
        canvas.text(top.offset(left, 0), &title, Style::large(Colour::WHITE));
        tallies::draw_record(pack, index, cx, canvas, top.offset(0, 17), DETAILS_ROOM);
        let enter = if pack.record(index).resume.is_some() { "hint-resume" } else { "hint-play" };
        let hints = [(0, Command::Accept, enter), (17, Command::Back, "hint-back")];
        for (down, command, id) in hints.into_iter().skip(usize::from(pack.access(index) != Access::Open)) {
            ui::hints(canvas, Point::new(right, top.y + down), &[(cx.input.menu_prompt(command), cx.words.say(id))]);
        }
    }
}

fn draw_path(canvas: &mut Canvas, from: Point, to: Point, colour: Colour) {
    let run = to - from;
    let steps = (run.x.pow(2) + run.y.pow(2)).isqrt() / 5;
    for dot in (1..steps).map(|step| Rect::around(from.offset(run.x * step / steps, run.y * step / steps), 2, 2)) {
        canvas.fill(dot.grown(1), Colour::INK);
        canvas.fill(dot, colour);
    }
}

impl Screen for Map {
    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(go) = Scarves::if_asked(&self.pack, HINT, cx).or_else(|| Challenges::if_asked(&self.pack, HINT, cx))
        {
            return go;
        }
        let (before, entries, walkable, view) = (self.selected, self.pack.entries(), self.walkable(), self.view());
        let under = |point: Point| {
            (0..entries.len()).find(|&index| {
                walkable[index] && Rect::around(entries[index].at - view.corner(), 16, 16).contains(point)
            })
        };
        let clicked =
            cx.input.clicked().filter(|&point| !HEADING.contains(point) && !DETAILS.contains(point)).and_then(under);
        self.selected = clicked.unwrap_or(self.selected);
        for command in cx.input.commands().into_iter().chain((clicked == Some(before)).then_some(Command::Accept)) {
            match command {
                Command::Accept => {
                    cx.play(Effect::MenuAccept);
                    return journey::enter(&self.pack, self.selected, cx);
                }
                Command::Back => {
                    cx.play(Effect::MenuBack);
                    return Go::Back;
                }
                arrow => self.selected = paths::step(entries, &walkable, self.selected, arrow).unwrap_or(self.selected),
            }
        }
        if self.selected != before {
            cx.play(Effect::MenuMove);
        }
        let way = entries[self.selected].at - self.hero;
        let steps = (way.x.abs().max(way.y.abs()) / WALKING_SPEED).clamp(1, 14);
        self.hero = self.hero.offset(way.x / steps, way.y / steps);
        self.facing = Side::of(Units(way.x)).unwrap_or(self.facing);
        Go::Stay
    }

    fn uncovered(&mut self, cx: &mut Context) -> Go {
        self.selected = self.pack.take_onward().unwrap_or(self.selected);
        journey::tell_what_was_earned(&self.pack, cx)
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, view) = (&mut frame.canvas, self.view());
        canvas.clear(Colour::INK);
        canvas.paste(&self.picture, view, SCREEN);
        self.draw_levels(canvas, view);
        let pose = if self.hero == self.pack.entries()[self.selected].at { Pose::Idle } else { Pose::Run };
        let hero =
            hero_sprite(pose, cx.time, Rect::around((self.hero - view.corner()).offset(0, -7), 12, 12).as_aabb());
        canvas.sprite(&self.pack.art(), hero.facing(self.facing));
        self.draw_heading(cx, canvas);
        if !frame.is_covered {
            self.draw_details(cx, canvas);
            Scarves::draw_hint(&self.pack, cx, canvas, HINT);
            Challenges::draw_hint(&self.pack, cx, canvas, HINT);
        }
    }

    fn assets(&self) -> Option<&Assets> {
        Some(self.pack.assets())
    }

    fn music(&self) -> Option<Music> {
        Some(journey::music_at(&self.pack, self.selected))
    }

    fn status(&self) -> serde_json::Value {
        let view = [self.view().x, self.view().y];
        json!({ "screen": "map", "selected": self.selected, "cleared": self.pack.cleared(), "view": view })
    }
}
