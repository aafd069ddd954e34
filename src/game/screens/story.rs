//! One of a pack's stories: cards, each with a picture, a few words or both.

use serde_json::json;

use super::credits::Credits;
use super::journey;
use super::play::Play;
use crate::base::time::Ticks;
use crate::game::pack::Pack;
use crate::pack::{self, Assets, Card, Moment};
use crate::picture::{Colour, Font, Point, Rect, SCREEN, Style};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui;
use crate::sound::{Effect, Music};

const FADE_TIME: Ticks = Ticks(20);
const TEXT_WIDTH: i32 = 290;
const LINE_HEIGHT: i32 = 12;
/// How many lines show at once, under a picture and without one. The rest follow on a press.
const LINES_UNDER_PICTURE: usize = 3;
const LINES_ALONE: usize = 9;

pub(super) struct Story {
    pack: Pack,
    index: usize,
    card: usize,
    /// How many screens of this card's words have been read.
    part: usize,
    /// On this screen. One character appears each tick.
    time: Ticks,
}

impl Story {
    pub fn new(pack: Pack, index: usize) -> Self {
        Self { pack, index, card: 0, part: 0, time: Ticks::ZERO }
    }

    fn story(&self) -> &pack::Story {
        &self.pack.manifest().stories[self.index]
    }

    fn card(&self) -> Option<&Card> {
        self.story().cards.get(self.card)
    }

    /// The lines that show, and whether the card has more.
    fn lines(&self, cx: &Context) -> (Vec<&str>, bool) {
        let Some(card) = self.card() else {
            return (Vec::new(), false);
        };
        let room = if card.picture.is_some() { LINES_UNDER_PICTURE } else { LINES_ALONE };
        let mut lines = Font::Large.wrap(self.pack.say(&card.text, cx), TEXT_WIDTH).into_iter().skip(self.part * room);
        (lines.by_ref().take(room).collect(), lines.next().is_some())
    }

    fn end(&self, cx: &mut Context) -> Go {
        match self.story().moment {
            Moment::Opening => Go::Replace(journey::chooser(self.pack.clone())),
            Moment::Before(level) => match Play::enter(&self.pack, level, cx) {
                Go::Push(play) => Go::Replace(play),
                _ => Go::Back,
            },
            Moment::After(_) if self.story().is_ending => Go::replace(Credits::new(self.pack.clone())),
            Moment::After(_) => Go::Back,
        }
    }
}

impl Screen for Story {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.time.count_up();
        let (commands, (lines, has_more)) = (cx.input.commands(), self.lines(cx));
        let whole = FADE_TIME + Ticks(lines.iter().map(|line| line.chars().count() as u32).sum());
        if self.card().is_none() || cx.input.wants_pause() || commands.contains(&Command::Back) {
            return self.end(cx);
        }
        if !commands.contains(&Command::Accept) && cx.input.clicked().is_none() {
            return Go::Stay;
        }
        if self.time < whole {
            self.time = whole;
        } else if has_more {
            (self.part, self.time) = (self.part + 1, FADE_TIME);
        } else if self.card + 1 == self.story().cards.len() {
            return self.end(cx);
        } else {
            cx.play(Effect::MenuMove);
            (self.card, self.part, self.time) = (self.card + 1, 0, Ticks::ZERO);
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let (canvas, (lines, _)) = (&mut frame.canvas, self.lines(cx));
        canvas.clear(Colour::INK);
        let Some(card) = self.card() else {
            return;
        };
        if let Some(picture) = &card.picture {
            let place = Rect::around(Point::new(SCREEN.centre().x, 64), picture.area().width, picture.area().height);
            ui::panel(canvas, place.grown(2));
            canvas.paste(picture, picture.area(), place);
            canvas.fill(place, Colour::INK.faded(((FADE_TIME - self.time).0 * 255 / FADE_TIME.0) as u8));
        }
        let top = if card.picture.is_some() { 125 } else { 84 - lines.len() as i32 * LINE_HEIGHT / 2 };
        let mut left = (self.time - FADE_TIME).0 as usize;
        for (row, line) in (0..).zip(lines) {
            let start = Point::new(SCREEN.centre().x - Font::Large.width(line) / 2, top + row * LINE_HEIGHT);
            canvas.text(start, &line.chars().take(left).collect::<String>(), Style::large(Colour::WHITE));
            left = left.saturating_sub(line.chars().count());
        }
        ui::menu_hints(canvas, cx, "hint-next", "hint-skip");
    }

    fn assets(&self) -> Option<&Assets> {
        Some(self.pack.assets())
    }

    fn music(&self) -> Option<Music> {
        Some(self.story().music.map(Music::Named).unwrap_or_else(|| match self.story().moment {
            Moment::Opening => Music::Title,
            _ if self.story().is_ending => Music::Ending,
            Moment::Before(level) | Moment::After(level) => journey::music_at(&self.pack, level),
        }))
    }

    fn status(&self) -> serde_json::Value {
        let name = match self.story().moment {
            Moment::Opening => "opening",
            _ if self.story().is_ending => "ending",
            _ => "story",
        };
        json!({ "screen": name, "story": self.index, "page": self.card + 1, "part": self.part + 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::{Contents, Source};
    use crate::store::Language;

    #[test]
    fn every_card_of_the_campaign_is_one_page_in_every_language() {
        let Contents { manifest, assets, .. } = Contents::open(Source::campaign()).unwrap();
        for card in manifest.stories.iter().flat_map(|story| &story.cards) {
            for language in Language::all() {
                let text = assets.words.say(&card.text, language.code());
                assert!(Font::Large.wrap(text, TEXT_WIDTH).len() <= LINES_UNDER_PICTURE, "{text}");
            }
        }
    }
}
