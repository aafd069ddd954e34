//! The opening and the ending: three pictures each, with a few words.

use serde_json::json;

use super::credits::Credits;
use super::map::Map;
use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::picture::{Art, Colour, Font, Point, SCREEN, Sheet, Sprite, Style};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::{Effect, Music};

const PAGES: u8 = 3;
const FADE_TIME: Ticks = Ticks(20);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Opening,
    Ending,
}

pub(super) struct Story {
    campaign: Pack,
    part: Part,
    page: u8,
    /// On this page. One character appears each tick.
    time: Ticks,
}

impl Story {
    pub fn opening(campaign: Pack) -> Self {
        Self { campaign, part: Part::Opening, page: 1, time: Ticks::ZERO }
    }

    pub fn ending(campaign: Pack) -> Self {
        Self { part: Part::Ending, ..Self::opening(campaign) }
    }

    fn name(&self) -> &'static str {
        if self.part == Part::Opening { "opening" } else { "ending" }
    }

    fn text(&self, cx: &Context) -> String {
        cx.words.say(&format!("{}-{}", self.name(), self.page))
    }

    fn end(&self) -> Go {
        match self.part {
            Part::Opening => Go::replace(Map::new(self.campaign.clone())),
            Part::Ending => Go::replace(Credits::new(self.campaign.clone())),
        }
    }
}

impl Screen for Story {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.time.count_up();
        let (commands, whole) = (cx.input.commands(), FADE_TIME + Ticks(self.text(cx).chars().count() as u32));
        if cx.input.wants_pause() || commands.contains(&Command::Back) {
            return self.end();
        } else if !commands.contains(&Command::Accept) && cx.input.clicked().is_none() {
        } else if self.time < whole {
            self.time = whole
        } else if self.page == PAGES {
            return self.end();
        } else {
            cx.play(Effect::MenuMove);
            (self.page, self.time) = (self.page + 1, Ticks::ZERO);
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let canvas = &mut frame.canvas;
        let sheet = if self.part == Part::Opening { Sheet::Opening } else { Sheet::Ending };
        let picture = Sprite::whole(sheet(self.page)).centred_on(Point::new(SCREEN.centre().x, 64));
        canvas.clear(Colour::INK);
        ui::panel(canvas, picture.place.grown(2));
        canvas.sprite(Art::built_in(), picture);
        canvas.fill(picture.place, Colour::INK.faded(((FADE_TIME - self.time).0 * 255 / FADE_TIME.0) as u8));
        let (text, mut left) = (self.text(cx), (self.time - FADE_TIME).0 as usize);
        for (row, line) in (0..).zip(Font::Large.wrap(&text, 290)) {
            let start = Point::new(SCREEN.centre().x - Font::Large.width(line) / 2, 125 + row * 12);
            canvas.text(start, &line.chars().take(left).collect::<String>(), Style::large(Colour::WHITE));
            left = left.saturating_sub(line.chars().count());
        }
        ui::menu_hints(canvas, cx, "hint-next", "hint-skip");
    }

    fn music(&self) -> Option<Music> {
        Some(if self.part == Part::Opening { Music::Title } else { Music::Ending })
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": self.name(), "page": self.page })
    }
}
