//! Buttons side by side, for left, right and the mouse.

use std::cell::RefCell;

use super::Choice;
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::Command;
use crate::sound::Effect;

const GAP: i32 = 3;
const ICON_ROOM: i32 = 11;

pub(crate) struct Button {
    pub icon: Icon,
    pub label: String,
    pub is_enabled: bool,
}

#[derive(Default)]
pub(crate) struct Buttons {
    pub selected: usize,
    /// Where each was last drawn.
    places: RefCell<Vec<Rect>>,
}

impl Buttons {
    pub const HEIGHT: i32 = 15;

    /// One that is not enabled is passed over.
    pub fn update(&mut self, cx: &mut Context, buttons: &[Button]) -> Option<Choice> {
        let (before, count) = (self.selected, buttons.len());
        let is_enabled = |index: &usize| buttons.get(*index).is_some_and(|button| button.is_enabled);
        let under =
            |point| self.places.borrow().iter().position(|place: &Rect| place.contains(point)).filter(is_enabled);
        let (pointed, clicked) = (cx.input.moved_to().and_then(under), cx.input.clicked().and_then(under));
        let next = |from: usize, step: usize| (1..=count).map(|turn| (from + turn * step) % count).find(is_enabled);
        let wanted = clicked.or(pointed).or(Some(before).filter(is_enabled));
        self.selected = wanted.or_else(|| next(before, 1)).unwrap_or(0);
        let mut choice = clicked.map(Choice::Picked);
        for command in cx.input.commands() {
            match command {
                _ if choice.is_some() => {}
                Command::Left => self.selected = next(self.selected, count.saturating_sub(1)).unwrap_or(0),
                Command::Right => self.selected = next(self.selected, 1).unwrap_or(0),
                Command::Accept => choice = Some(self.selected).filter(is_enabled).map(Choice::Picked),
                Command::Back => choice = Some(Choice::Cancelled),
                Command::Up | Command::Down => {}
            }
        }
        match choice {
            Some(Choice::Cancelled) => cx.play(Effect::MenuBack),
            Some(_) => cx.play(Effect::MenuAccept),
            None if self.selected != before => cx.play(Effect::MenuMove),
            None => {}
        }
        choice
    }

    /// They fill the strip, and share what their words leave of it.
    pub fn draw(&self, canvas: &mut Canvas, strip: Rect, buttons: &[Button]) {
        let needs = |font: Font, button: &Button| ICON_ROOM + font.width(&button.label);
        let spare = |font| strip.width + GAP - buttons.iter().map(|button| needs(font, button) + GAP).sum::<i32>();
        let count = buttons.len() as i32;
        let font = if spare(Font::Large) >= 16 * count { Font::Large } else { Font::Small };
        let (mut places, mut left) = (Vec::new(), strip.x);
        for (index, button) in (0..).zip(buttons) {
            let share = spare(font) * (index + 1) / count - spare(font) * index / count;
            let place = Rect::new(left, strip.y, needs(font, button) + share, Self::HEIGHT);
            let (face, edge, ink) = match button.is_enabled {
                false => (Colour::NIGHT, Colour::DUSK, Colour::SLATE),
                true if index as usize == self.selected => (Colour::SLATE, Colour::GOLD, Colour::GOLD),
                true => (Colour::DUSK, Colour::SLATE, Colour::MIST),
            };
            canvas.fill(place, face);
            canvas.outline(place, edge);
            let pen = Point::new(place.x + share / 2, place.y + 2);
            canvas.icon(pen.offset(0, 1), button.icon);
            if !button.is_enabled {
                canvas.fill(place.grown(-1), face.faded(190));
            }
            let style = if font == Font::Large { Style::large(ink) } else { Style::small(ink) };
            canvas.text(pen.offset(ICON_ROOM, 0), &button.label, style);
            left = place.right() + GAP;
            places.push(place);
        }
        self.places.replace(places);
    }
}
