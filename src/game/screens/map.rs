//! The campaign's world map.

use serde_json::json;

use super::play::Play;
use super::story::Story;
use crate::base::embedded::asset_text;
use crate::base::time::Ticks;
use crate::collision::{Side, Units};
use crate::game::pack::{Entry, Pack};
use crate::picture::{Art, Canvas, Colour, Font, Icon, Point, Pose, Rect, SCREEN, Sheet, Sprite, Style, hero_sprite};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::{Effect, Music};
use crate::store::Record;

const LEVELS_A_WORLD: usize = 6;
const WALKING_SPEED: i32 = 2;
const TEXT: Style = Style::large(Colour::WHITE);

pub(super) struct Map {
    campaign: Pack,
    nodes: Vec<Point>,
    selected: usize,
    /// Where the hero has got to on the way to the selected level.
    hero: Point,
    facing: Side,
}

impl Map {
    pub fn new(campaign: Pack) -> Self {
        let node =
            |line: &str| line.split_once(' ').and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)));
        let drawn = asset_text("scenes/map.nodes").lines().filter_map(node);
        // Levels that the picture has no place for line up along its top.
        let nodes: Vec<_> =
            drawn.chain((1..).map(|extra| Point::new(extra * 16, 34))).take(campaign.entries.len()).collect();
        let last = campaign.last_played();
        let is_furthest_done = last + 1 == campaign.last_open() && campaign.record(last).resume.is_none();
        let selected = (last + usize::from(is_furthest_done)).min(campaign.last_open());
        Self { hero: nodes[selected], nodes, selected, campaign, facing: Side::Right }
    }

    fn draw_path(&self, canvas: &mut Canvas) {
        let last_open = self.campaign.last_open();
        for (index, pair) in self.nodes.windows(2).enumerate() {
            let run = pair[1] - pair[0];
            let steps = (run.x.pow(2) + run.y.pow(2)).isqrt() / 5;
            for dot in
                (1..steps).map(|step| Rect::around(pair[0].offset(run.x * step / steps, run.y * step / steps), 2, 2))
            {
                canvas.fill(dot.grown(1), Colour::INK);
                canvas.fill(dot, if index < last_open { Colour::LEMON } else { Colour::VIOLET });
            }
        }
        for (index, (entry, record)) in self.campaign.records().enumerate() {
            let icon = match (entry.has_boss, record.is_cleared()) {
                _ if index > last_open => Icon::LockedNode,
                (false, false) => Icon::OpenNode,
                (false, true) => Icon::ClearedNode,
                (true, false) => Icon::OpenBoss,
                (true, true) => Icon::ClearedBoss,
            };
            canvas.icon(self.nodes[index].offset(-4, -4), icon);
            if record.gems > 0 {
                canvas.icon(self.nodes[index].offset(2, 0), Icon::Gem);
            }
        }
    }

    fn draw_details(&self, cx: &Context, canvas: &mut Canvas) {
        let (entry, record) = (&self.campaign.entries[self.selected], self.campaign.record(self.selected));
        let area = Rect::new(4, 137, SCREEN.width - 8, 39);
        ui::panel(canvas, area);
        let (top, right) = (area.corner().offset(8, 5), area.right() - 8);
        let number = format!("{}-{}", self.selected / LEVELS_A_WORLD + 1, self.selected % LEVELS_A_WORLD + 1);
        let width = canvas.text(top, &number, Style::large(Colour::GOLD));
        canvas.text(top.offset(width + 6, 0), &entry.title(cx.words.language), TEXT);
        draw_record(entry, &record, cx, canvas, top.offset(0, 17));
        let enter = if record.resume.is_some() { "hint-resume" } else { "hint-play" };
        for (row, (command, id)) in (0..).zip([(Command::Accept, enter), (Command::Back, "hint-back")]) {
            ui::hints(
                canvas,
                Point::new(right, top.y + row * 17),
                &[(cx.input.menu_prompt(command), cx.words.say(id))],
            );
        }
    }
}

impl Screen for Map {
    fn update(&mut self, cx: &mut Context) -> Go {
        let (before, last_open) = (self.selected, self.campaign.last_open());
        let under =
            |point: Point| self.nodes[..=last_open].iter().position(|&node| Rect::around(node, 16, 16).contains(point));
        let clicked = cx.input.clicked().and_then(under);
        self.selected = clicked.unwrap_or(self.selected);
        for command in cx.input.commands().into_iter().chain((clicked == Some(before)).then_some(Command::Accept)) {
            match command {
                Command::Right | Command::Up => self.selected = (self.selected + 1).min(last_open),
                Command::Left | Command::Down => self.selected = self.selected.saturating_sub(1),
                Command::Accept => {
                    cx.play(Effect::MenuAccept);
                    return Play::enter(&self.campaign, self.selected, cx);
                }
                Command::Back => {
                    cx.play(Effect::MenuBack);
                    return Go::Back;
                }
            }
        }
        if self.selected != before {
            cx.play(Effect::MenuMove);
        }
        let way = self.nodes[self.selected] - self.hero;
        let steps = (way.x.abs().max(way.y.abs()) / WALKING_SPEED).clamp(1, 14);
        self.hero = self.hero.offset(way.x / steps, way.y / steps);
        self.facing = Side::of(Units(way.x)).unwrap_or(self.facing);
        Go::Stay
    }

    fn uncovered(&mut self, _: &mut Context) -> Go {
        match self.campaign.just_finished.take() {
            Some(index) if index + 1 == self.nodes.len() => return Go::push(Story::ending(self.campaign.clone())),
            Some(index) => self.selected = index + 1,
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let canvas = &mut frame.canvas;
        canvas.sprite(Art::built_in(), Sprite::whole(Sheet::Map));
        self.draw_path(canvas);
        let pose = if self.hero == self.nodes[self.selected] { Pose::Idle } else { Pose::Run };
        let hero = hero_sprite(pose, cx.time, Rect::around(self.hero.offset(0, -7), 12, 12).as_aabb());
        canvas.sprite(Art::built_in(), hero.facing(self.facing));

        canvas.fill(Rect::new(0, 0, SCREEN.width, 16), Colour::INK);
        let theme = self.campaign.entries[self.selected].header.as_ref().map(|header| header.theme).unwrap_or_default();
        canvas.text(Point::new(6, 2), &cx.words.say(&format!("world-{}", theme.name())), Style::large(Colour::GOLD));
        draw_totals(&self.campaign, canvas, Point::new(212, 2));
        self.draw_details(cx, canvas);
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Map)
    }

    fn status(&self) -> serde_json::Value {
        let cleared = self.campaign.records().filter(|(_, record)| record.is_cleared()).count();
        json!({ "screen": "map", "selected": self.selected, "cleared": cleared })
    }
}

fn time_counter(time: Option<(Ticks, bool)>) -> Option<(Icon, String)> {
    time.map(|(time, assisted)| (if assisted { Icon::Feather } else { Icon::Clock }, time.to_string()))
}

/// A level's coins, gems, best time and par, in a row.
pub(super) fn draw_record(entry: &Entry, record: &Record, cx: &Context, canvas: &mut Canvas, mut pen: Point) {
    let star = if entry.is_under_par(record) { Icon::Star } else { Icon::EmptyStar };
    let share = |taken: u32, total: u32| format!("{}/{total}", taken.min(total));
    let counters = [
        (entry.coins > 0).then(|| (Icon::Coin, share(record.coins, entry.coins))),
        (entry.gems > 0)
            .then(|| (if record.gems > 0 { Icon::Gem } else { Icon::MissingGem }, share(record.gems, entry.gems))),
        time_counter(record.shown_time()),
        entry.par().map(|par| (star, cx.words.fill("par", &[("time", &par.to_string().trim_end_matches(".00"))]))),
    ];
    for (icon, text) in counters.into_iter().flatten() {
        pen.x += ui::counter(canvas, pen, icon, &text, Style::large(Colour::MIST)) + 9;
    }
}

/// A pack's coins, gems and pars, and its time once every level has one, in a centred row.
pub(super) fn draw_totals(pack: &Pack, canvas: &mut Canvas, centre: Point) {
    let share = |part: fn(&Entry, &Record) -> (u32, u32)| {
        let parts = pack.records().map(|(entry, record)| part(entry, &record));
        let (taken, total) = parts.fold((0, 0), |sum, (taken, total)| (sum.0 + taken.min(total), sum.1 + total));
        (total > 0).then(|| format!("{taken}/{total}"))
    };
    let counters = [
        Some(Icon::Coin).zip(share(|entry, record| (record.coins, entry.coins))),
        Some(Icon::Gem).zip(share(|entry, record| (record.gems, entry.gems))),
        Some(Icon::Star).zip(share(|entry, record| (entry.is_under_par(record).into(), entry.par().is_some().into()))),
        time_counter(pack.total_time()),
    ];
    let widths = counters.iter().flatten().map(|(_, text)| Font::Small.width(text) + 17);
    let mut pen = centre.offset(-(widths.sum::<i32>() - 7) / 2, 0);
    for (icon, text) in counters.into_iter().flatten() {
        pen.x += ui::counter(canvas, pen, icon, &text, Style::small(Colour::WHITE)) + 7;
    }
}
