//! The card of a level, a pack or a replay that was pasted or dropped. Nothing is written until the player says so.

mod face;
mod gift;
mod reading;
mod unwrapping;

use serde_json::json;

use super::data::Importing;
use super::refusal::Refusal;
use super::{gauges, look};
use crate::base::finding::Report;
use crate::game::rater::{Difficulty, Rater};
use crate::pack::Assets;
use crate::picture::Icon;
use crate::shell::arrival::Arrival;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Button, Buttons, Choice};
use crate::sound::Music;
use face::Face;
use gift::Gift;
use reading::Reading;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Play,
    Watch,
    Keep,
    Edit,
}

/// Reads what came, and then gives way to its card, or to why there is none.
pub(crate) fn card_for(arrival: Arrival, cx: &mut Context) -> Box<dyn Screen> {
    match arrival {
        Arrival::File(file) if Importing::takes(&file) => Box::new(Importing::new(file)),
        _ => Box::new(Reading::new(arrival, cx)),
    }
}

struct Card {
    gift: Gift,
    face: Face,
    is_kept: bool,
    buttons: Buttons,
    rater: Rater,
    /// The built-in ones, whatever pack is open below.
    assets: Assets,
}

impl Card {
    fn new(gift: Gift, face: Face, cx: &mut Context) -> Self {
        let rater = Rater::new(cx);
        Self { gift, face, is_kept: false, buttons: Buttons::default(), rater, assets: Assets::default() }
    }

    fn deeds(&self) -> Vec<(Deed, Icon, &'static str)> {
        let deeds = [
            Some((Deed::Play, Icon::Play, if self.gift.is_challenge() { "card-race" } else { "card-play" })),
            self.gift.run().map(|_| (Deed::Watch, Icon::Magnifier, "card-watch")),
            Some(if self.is_kept {
                (Deed::Keep, Icon::Tick, "card-kept")
            } else {
                (Deed::Keep, Icon::Disk, "card-keep")
            }),
            self.gift.can_be_edited().then_some((Deed::Edit, Icon::Pencil, "card-edit")),
        ];
        deeds.into_iter().flatten().collect()
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        self.deeds()
            .into_iter()
            .map(|(_, icon, id)| Button { icon, label: cx.words.say(id), is_enabled: true })
            .collect()
    }

    fn difficulties(&self) -> Vec<Difficulty> {
        match &self.gift {
            Gift::Level(given) => vec![self.rater.of(&given.level.hash().to_string())],
            Gift::Pack(_, pack) => gauges::difficulties(pack, &self.rater),
        }
    }

    fn rate(&mut self) {
        match &self.gift {
            Gift::Level(given) if self.difficulties() == [Difficulty::Awaited] => {
                self.rater.start(
                    &given.level.hash().to_string(),
                    Some((given.level.clone(), Vec::from_iter(self.gift.run().cloned()))),
                );
            }
            Gift::Level(_) => {}
            Gift::Pack(_, pack) => _ = gauges::rate_next(pack, &mut self.rater),
        }
    }

    fn act(&mut self, deed: Deed, cx: &mut Context) -> Result<Go, Report> {
        if deed != Deed::Keep {
            self.rater.stop();
        }
        match deed {
            Deed::Play => Ok(self.gift.play(cx)),
            Deed::Watch => self.gift.watch(),
            Deed::Edit => self.gift.edit(cx),
            Deed::Keep => {
                let place = self.gift.keep(cx)?;
                self.is_kept = true;
                cx.notify(cx.words.say(place));
                Ok(Go::Stay)
            }
        }
    }
}

impl Screen for Card {
    fn update(&mut self, cx: &mut Context) -> Go {
        if self.rater.is_free(cx) {
            self.rate();
        }
        let buttons = self.buttons(cx);
        match self.buttons.update(cx, &buttons) {
            Some(Choice::Picked(index)) => Refusal::or(self.act(self.deeds()[index].0, cx)),
            Some(_) => Go::Back,
            None => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let canvas = &mut frame.canvas;
        look::stage(cx, canvas, &cx.words.say(self.gift.heading()));
        let strip = self.face.draw(cx, canvas, &self.gift, &self.difficulties());
        self.buttons.draw(canvas, strip, &self.buttons(cx));
        if !frame.is_covered {
            ui::menu_hints(canvas, cx, "hint-select", "hint-back");
        }
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn assets(&self) -> Option<&Assets> {
        Some(&self.assets)
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Title)
    }

    fn status(&self) -> serde_json::Value {
        let (deeds, levels) = (self.deeds(), self.difficulties());
        json!({
            "screen": "card", "heading": self.gift.heading(), "selected": deeds[self.buttons.selected].2,
            "buttons": deeds.iter().map(|deed| deed.2).collect::<Vec<_>>(),
            "difficulties": levels.iter().map(|level| level.tenths()).collect::<Vec<_>>(),
        })
    }
}
