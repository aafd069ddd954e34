//! The kinds of row that a form has.

use std::ops::RangeInclusive;

use bevy::input::keyboard::KeyCode;

use super::entry::Entry;
use crate::base::text::fold;
use crate::editor::signals::Keystroke;
use crate::picture::Icon;

/// How many steps Shift and an arrow take.
const STRIDE: i32 = 10;

pub(super) struct Row {
    pub label: String,
    pub field: Field,
}

pub(super) struct Chip {
    pub label: String,
    /// As a header spells it.
    pub word: &'static str,
    pub is_on: bool,
}

pub(super) enum Field {
    Text(Entry),
    /// Typed, or stepped within the range.
    Number(Entry, RangeInclusive<i32>),
    OneOf(Vec<Chip>),
    /// With the chip that the keyboard is on.
    AnyOf(Vec<Chip>, usize),
    /// The whole row can be picked. It has an icon and a text at its end.
    Link(Icon, String),
}

impl Field {
    pub fn entry(&mut self) -> Option<&mut Entry> {
        match self {
            Self::Text(entry) | Self::Number(entry, _) => Some(entry),
            _ => None,
        }
    }

    /// As a header spells it.
    pub fn value(&self) -> String {
        match self {
            Self::Text(entry) => entry.text().trim().to_owned(),
            Self::Number(entry, _) => fold(entry.text()).trim().to_owned(),
            Self::OneOf(chips) | Self::AnyOf(chips, _) => {
                chips.iter().filter(|chip| chip.is_on).map(|chip| chip.word).collect::<Vec<_>>().join(", ")
            }
            Self::Link(..) => String::new(),
        }
    }

    pub fn step(&mut self, by: i32) {
        match self {
            Self::Number(entry, range) => {
                let number = fold(entry.shown()).trim().parse().unwrap_or(0i32);
                entry.set(&number.saturating_add(by).clamp(*range.start(), *range.end()).to_string());
            }
            Self::OneOf(chips) => {
                let lit = chips.iter().position(|chip| chip.is_on).unwrap_or(0);
                let next = around(lit, by.signum(), chips.len());
                self.press_chip(next);
            }
            Self::AnyOf(chips, at) => *at = around(*at, by.signum(), chips.len()),
            Self::Text(_) | Self::Link(..) => {}
        }
    }

    pub fn press_chip(&mut self, index: usize) {
        match self {
            Self::OneOf(chips) => chips.iter_mut().enumerate().for_each(|(other, chip)| chip.is_on = other == index),
            Self::AnyOf(chips, at) => {
                chips[index].is_on ^= true;
                *at = index;
            }
            _ => {}
        }
    }

    pub fn type_key(&mut self, stroke: &Keystroke) {
        let stride = if stroke.shift { STRIDE } else { 1 };
        match (&mut *self, stroke.key) {
            (Self::Text(entry), _) => entry.type_key(stroke),
            (_, KeyCode::ArrowLeft) => self.step(-stride),
            (_, KeyCode::ArrowRight) => self.step(stride),
            (Self::Number(entry, _), _) => entry.type_key(stroke),
            (&mut Self::AnyOf(_, at), KeyCode::Space) if !stroke.is_repeat => self.press_chip(at),
            _ => {}
        }
    }
}

/// Steps through a list whose ends are joined.
pub(super) fn around(index: usize, by: i32, length: usize) -> usize {
    (index as i32 + by).rem_euclid(length.max(1) as i32) as usize
}
