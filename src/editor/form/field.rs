//! The kinds of row that a form has.

use bevy::input::keyboard::KeyCode;

use crate::base::text::fold;
use crate::editor::view::Face;
use crate::shell::input::signals::Keystroke;
use crate::shell::ui::TextField;

/// How many steps Shift and an arrow take.
const STRIDE: i32 = 10;

pub(crate) struct Row {
    pub label: String,
    pub field: Field,
}

pub(crate) struct Chip {
    pub label: String,
    /// As a header spells it.
    pub word: String,
    /// Among the names on offer: the level uses it.
    pub is_on: bool,
}

/// The numbers that a row takes.
pub(crate) struct Scale {
    pub least: f64,
    pub most: f64,
    pub step: f64,
    /// Stands beside it, with the range and the unit.
    pub caption: String,
}

impl Scale {
    pub fn whole(least: i32, most: i32) -> Self {
        Self { least: least.into(), most: most.into(), step: 1.0, caption: String::new() }
    }
}

pub(crate) enum Field {
    Text(TextField),
    /// Typed, or stepped within the range.
    Number(TextField, Scale),
    /// Typed, or taken from those on offer.
    Name(TextField, Vec<Chip>),
    OneOf(Vec<Chip>),
    /// With the chip that the keyboard is on.
    AnyOf(Vec<Chip>, usize),
    /// The whole row can be picked. It has an icon and a text at its end.
    Link(Face, String),
}

impl Field {
    pub fn entry(&mut self) -> Option<&mut TextField> {
        match self {
            Self::Text(entry) | Self::Number(entry, _) | Self::Name(entry, _) => Some(entry),
            _ => None,
        }
    }

    /// As a header spells it.
    pub fn value(&self) -> String {
        match self {
            Self::Text(entry) => entry.text().trim().to_owned(),
            Self::Number(entry, _) | Self::Name(entry, _) => fold(entry.text()).trim().to_owned(),
            Self::OneOf(chips) | Self::AnyOf(chips, _) => {
                chips.iter().filter(|chip| chip.is_on).map(|chip| chip.word.as_str()).collect::<Vec<_>>().join(", ")
            }
            Self::Link(..) => String::new(),
        }
    }

    pub fn is_lit(&self, chip: &Chip) -> bool {
        if let Self::Name(entry, _) = self { fold(entry.shown()) == chip.word } else { chip.is_on }
    }

    pub fn step(&mut self, by: i32) {
        match self {
            Self::Number(entry, scale) => {
                let number =
                    fold(entry.shown()).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
                let stepped = (number.unwrap_or(0.0) + f64::from(by) * scale.step).clamp(scale.least, scale.most);
                // Adding zero turns -0 into 0.
                entry.set(&((stepped * 100.0).round() / 100.0 + 0.0).to_string());
            }
            Self::OneOf(_) | Self::Name(..) => {
                if let Self::OneOf(chips) | Self::Name(_, chips) = &*self
                    && !chips.is_empty()
                {
                    let lit = chips.iter().position(|chip| self.is_lit(chip));
                    self.press_chip(lit.map_or(0, |lit| around(lit, by.signum(), chips.len())));
                }
            }
            Self::AnyOf(chips, at) => *at = around(*at, by.signum(), chips.len()),
            Self::Text(_) | Self::Link(..) => {}
        }
    }

    pub fn press_chip(&mut self, index: usize) {
        match self {
            Self::OneOf(chips) => chips.iter_mut().enumerate().for_each(|(other, chip)| chip.is_on = other == index),
            Self::Name(entry, chips) => entry.set(&chips[index].word),
            Self::AnyOf(chips, at) => {
                chips[index].is_on ^= true;
                *at = index;
            }
            _ => {}
        }
    }

    /// Says whether the key was for the row itself, and not for its text.
    pub fn press_key(&mut self, stroke: &Keystroke) -> bool {
        let stride = if stroke.shift { STRIDE } else { 1 };
        match (&mut *self, stroke.key) {
            (Self::Text(_), _) => return false,
            // Shift selects, unless it takes a stride.
            (Self::Name(..), _) if stroke.shift || stroke.ctrl => return false,
            (_, KeyCode::ArrowLeft) => self.step(-stride),
            (_, KeyCode::ArrowRight) => self.step(stride),
            (&mut Self::AnyOf(_, at), KeyCode::Space) if !stroke.is_repeat => self.press_chip(at),
            _ => return false,
        }
        true
    }
}

/// Steps through a list whose ends are joined.
pub(crate) fn around(index: usize, by: i32, length: usize) -> usize {
    (index as i32 + by).rem_euclid(length.max(1) as i32) as usize
}
