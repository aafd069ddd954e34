//! The header's keys and the values that they take.

use std::collections::BTreeMap;

use super::{Edition, Move, Moves, Offer, Theme};
use crate::base::finding::Finding;
use crate::base::name::Name;
use crate::base::phrase::phrase;
use crate::base::text::{excerpt, fold, is_language_code, list_items, spells};
use crate::base::time::Ticks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub name: Option<String>,
    /// From `name-LANG`, by the language's code in lower case.
    pub translated_names: BTreeMap<String, String>,
    pub author: Option<String>,
    pub theme: Theme,
    /// In place of the theme's tune.
    pub music: Option<Name>,
    pub rules: Edition,
    pub hp: u8,
    pub withheld: Moves,
    pub par: Option<Ticks>,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            name: None,
            translated_names: BTreeMap::new(),
            author: None,
            theme: Theme::default(),
            music: None,
            rules: Edition::default(),
            hp: 3,
            withheld: Moves::default(),
            par: None,
        }
    }
}

impl Header {
    pub const KEYS: [&str; 9] = ["name", "name-ja", "author", "theme", "hp", "without", "par", "music", "rules"];
    pub const MAX_HP: u8 = 9;
    pub const MAX_PAR_SECONDS: u32 = 3600;

    /// Takes one entry. An unknown key is a warning, and a bad value is an error.
    /// Whether a theme or a tune exists is for an [`Offer`] to say.
    pub fn apply(&mut self, key: &str, value: &str) -> Result<(), Finding> {
        let text = || (!value.is_empty()).then(|| value.to_owned());
        match key {
            "name" => self.name = text(),
            "author" => self.author = text(),
            "theme" => match Theme::named(value) {
                Some(theme) => self.theme = theme,
                None => return Offer::built_in().lacks(key, value).map_or(Ok(()), Err),
            },
            "music" => {
                self.music = Name::new(value);
                if self.music.is_none() {
                    return Offer::built_in().lacks(key, value).map_or(Ok(()), Err);
                }
            }
            "rules" => {
                let unknown =
                    |choices: String| Finding::error(phrase!("fault-no-edition", name = excerpt(value), choices));
                self.rules = one_of(value, &Edition::ALL, Edition::name).map_err(unknown)?;
            }
            "hp" => self.hp = whole_number(key, value, Self::MAX_HP.into())? as u8,
            "par" => self.par = Some(Ticks(whole_number(key, value, Self::MAX_PAR_SECONDS)? * Ticks::SECOND.0)),
            "without" => {
                self.withheld = list_items(value).try_fold(Moves::default(), |moves, name| {
                    let unknown =
                        |choices: String| Finding::error(phrase!("fault-no-move", name = excerpt(name), choices));
                    one_of(name, &Move::ALL, Move::name).map(|withheld| moves.with(withheld)).map_err(unknown)
                })?;
            }
            _ => {
                let code = language_in(key).ok_or_else(|| unknown(key))?;
                self.translated_names.remove(code);
                self.translated_names.extend(text().map(|name| (code.to_owned(), name)));
            }
        }
        Ok(())
    }

    /// The name for a language's code. `pt-BR` falls back on `pt`, and that on the plain name.
    pub fn name_in(&self, code: &str) -> Option<&str> {
        let code = fold(code);
        let translated =
            [code.as_str(), code.split('-').next()?].into_iter().find_map(|code| self.translated_names.get(code));
        translated.or(self.name.as_ref()).map(String::as_str)
    }
}

/// The code in a key such as `name-fr` or `name-pt-br`.
fn language_in(key: &str) -> Option<&str> {
    key.strip_prefix("name-").filter(|code| is_language_code(code))
}

fn unknown(key: &str) -> Finding {
    let fault = phrase!("fault-unknown-key", key = excerpt(key), keys = Header::KEYS.join(", "));
    Finding::warning(fault.guessing(key, Header::KEYS))
}

/// A failure lists the choices.
fn one_of<T: Copy>(value: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    let found = choices.iter().copied().find(|&choice| spells(value, name(choice)));
    found.ok_or_else(|| choices.iter().copied().map(name).collect::<Vec<_>>().join(", "))
}

fn whole_number(key: &str, value: &str, most: u32) -> Result<u32, Finding> {
    fold(&excerpt(value))
        .parse()
        .ok()
        .filter(|number| (1..=most).contains(number))
        .ok_or_else(|| Finding::error(phrase!("fault-header-number", value = excerpt(value), name = key, most)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    #[test]
    fn only_a_slip_of_the_hand_gets_a_suggestion() {
        let message = |key| Header::default().apply(key, "1").unwrap_err().message.to_string();
        for key in ["next", "speed", "time", "id", "gravity", "name-long"] {
            assert_eq!(message(key), format!("unknown header key `{key}`"));
        }
        for (key, meant) in [("nmae", "name"), ("auther", "author"), ("musik", "music"), ("name-jp", "name-ja")] {
            assert!(message(key).ends_with(&format!("did you mean `{meant}`?")), "{key}");
        }
    }

    #[test]
    fn a_name_can_be_in_any_language() {
        let level =
            Level::parse("name: Cave\nName-FR: Grotte\nname-pt: Gruta\nname-zh-Hant: 洞\n---\n....\n.P.G\n####")
                .unwrap();
        let names = ["fr", "pt-BR", "zh-Hant", "de"].map(|code| level.header().name_in(code).unwrap());
        assert_eq!(names, ["Grotte", "Gruta", "洞", "Cave"]);
    }

    #[test]
    fn a_stray_music_line_neither_stops_a_level_nor_changes_its_hash() {
        let with = |line: &str| Level::parse(format!("{line}\n---\n....\n.P.G\n####")).unwrap();
        for line in ["music: My Song.ogg", "music: nothing-of-ours", "music:", "music: boss"] {
            assert_eq!(with(line).hash(), with("").hash());
        }
        assert_eq!(with("music: Boss").header().music, Name::new("boss"));
    }
}
