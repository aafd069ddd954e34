//! The header's keys and the values that they take.

use super::{Move, Moves};
use crate::base::finding::Finding;
use crate::base::text::{excerpt, fold, list_items, nearest, spells};
use crate::base::time::Ticks;

/// A world's terrain, backdrop and music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Theme {
    #[default]
    Meadow,
    Works,
    Sky,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Meadow, Self::Works, Self::Sky];

    /// As a header spells it, and as its folder and its music are called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Works => "works",
            Self::Sky => "sky",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub name: Option<String>,
    pub japanese_name: Option<String>,
    pub author: Option<String>,
    pub theme: Theme,
    pub hp: u8,
    pub withheld: Moves,
    pub par: Option<Ticks>,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            name: None,
            japanese_name: None,
            author: None,
            theme: Theme::default(),
            hp: 3,
            withheld: Moves::default(),
            par: None,
        }
    }
}

impl Header {
    pub const KEYS: [&str; 7] = ["name", "name-ja", "author", "theme", "hp", "without", "par"];
    pub const MAX_HP: u8 = 9;
    pub const MAX_PAR_SECONDS: u32 = 3600;

    /// Takes one entry. An unknown key is a warning, and a bad value is an error.
    pub fn apply(&mut self, key: &str, value: &str) -> Result<(), Finding> {
        let text = || (!value.is_empty()).then(|| value.to_owned());
        match key {
            "name" => self.name = text(),
            "name-ja" => self.japanese_name = text(),
            "author" => self.author = text(),
            "theme" => self.theme = one_of("theme", value, &Theme::ALL, Theme::name)?,
            "hp" => self.hp = whole_number(key, value, Self::MAX_HP.into())? as u8,
            "par" => self.par = Some(Ticks(whole_number(key, value, Self::MAX_PAR_SECONDS)? * Ticks::SECOND.0)),
            "without" => {
                self.withheld = list_items(value).try_fold(Moves::default(), |moves, name| {
                    one_of("move", name, &Move::ALL, Move::name).map(|withheld| moves.with(withheld))
                })?;
            }
            _ => {
                let suggestion = nearest(key, Self::KEYS);
                let message = format!("unknown header key `{}`; did you mean `{suggestion}`?", excerpt(key));
                return Err(Finding::warning(message).hint(format!("the keys are {}", Self::KEYS.join(", "))));
            }
        }
        Ok(())
    }
}

fn one_of<T: Copy>(what: &str, value: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Finding> {
    choices.iter().copied().find(|&choice| spells(value, name(choice))).ok_or_else(|| {
        let names: Vec<_> = choices.iter().copied().map(name).collect();
        Finding::error(format!("there is no {what} called `{}`", excerpt(value)))
            .hint(format!("use one of {}", names.join(", ")))
    })
}

fn whole_number(key: &str, value: &str, most: u32) -> Result<u32, Finding> {
    fold(&excerpt(value)).parse().ok().filter(|number| (1..=most).contains(number)).ok_or_else(|| {
        Finding::error(format!("`{}` is not a value for `{key}`", excerpt(value)))
            .hint(format!("use a whole number from 1 to {most}"))
    })
}
