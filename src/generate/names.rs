//! Names a level for its ideas and its lie of the land, in every language.

use std::collections::BTreeMap;

use super::dice::Dice;
use crate::base::embedded::{asset_text, assets_in};
use crate::base::text::{Line, excerpt, lines};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Noun {
    pub english: String,
    pub japanese: String,
}

impl Noun {
    /// From lines such as `Lantern = ちょうちん`.
    pub fn list(text: &str) -> Vec<Self> {
        let pairs = lines(text).filter(|line| !line.is_comment()).filter_map(Line::key_and_value);
        pairs.map(|(english, japanese)| Self { english: excerpt(english), japanese: excerpt(japanese) }).collect()
    }
}

/// The bodies of the blocks of a built-in file whose `[heading]` has one of these words.
pub(super) fn blocks_for(file: &str, tags: &[&str]) -> Vec<&'static str> {
    let blocks = asset_text(file).split("\n[").skip(1).filter_map(|block| block.split_once(']'));
    let suited = blocks.filter(|(heading, _)| heading.split(' ').any(|tag| tags.contains(&tag)));
    suited.map(|(_, body)| body.trim()).collect()
}

/// The header's keys for the name, with their values. `tags` choose the words for a place.
pub(super) fn name(main: &[Noun], second: &[Noun], tags: &[&str], mut dice: Dice) -> Vec<(String, String)> {
    let places: Vec<_> = blocks_for("generator/places.txt", tags).into_iter().flat_map(Noun::list).collect();
    let somewhere = Noun { english: "Somewhere".to_owned(), japanese: "どこか".to_owned() };
    let is_pair = dice.one_in(9);
    let subject = dice.pick(main);
    let places: Vec<_> =
        places.iter().filter(|place| subject.is_none_or(|noun| noun.english != place.english)).collect();
    let name = match (subject, dice.pick(second), dice.pick(&places)) {
        (Some(one), Some(other), _) if is_pair && one != other => Name::Pair(one, other),
        (Some(one), _, Some(place)) => Name::PlaceOf(one, place),
        (_, _, place) => Name::Place(place.map_or(&somewhere, |&place| place)),
    };
    let own = [
        ("name".to_owned(), name.joined(" and ", " ", |noun| &noun.english)),
        ("name-ja".to_owned(), name.joined("と", "の", |noun| &noun.japanese)),
    ];
    let translated = glossaries().filter_map(|(code, words)| Some((format!("name-{code}"), name.translated(&words)?)));
    own.into_iter().chain(translated).collect()
}

/// By their English. `assets/generator/names/README.md` has the form.
type Glossary = BTreeMap<&'static str, &'static str>;

/// Each with its language's code, in lower case.
fn glossaries() -> impl Iterator<Item = (String, Glossary)> {
    assets_in("generator/names").filter_map(|file| {
        let code = file.path().file_name()?.to_str()?.strip_suffix(".txt")?.to_lowercase();
        Some((code, lines(file.contents_utf8()?).filter_map(Line::key_and_value).collect()))
    })
}

#[derive(Clone, Copy)]
enum Name<'a> {
    Pair(&'a Noun, &'a Noun),
    PlaceOf(&'a Noun, &'a Noun),
    Place(&'a Noun),
}

impl Name<'_> {
    fn joined(self, and: &str, of: &str, word: fn(&Noun) -> &String) -> String {
        match self {
            Self::Pair(one, other) => format!("{}{and}{}", word(one), word(other)),
            Self::PlaceOf(one, place) => format!("{}{of}{}", word(one), word(place)),
            Self::Place(place) => word(place).clone(),
        }
    }

    /// Nothing, if a word is from someone's own pieces.
    fn translated(self, glossary: &Glossary) -> Option<String> {
        let parts = |noun: &Noun| Some(glossary.get(noun.english.as_str())?.split(['[', ']']));
        let alone = |noun| Some(parts(noun)?.step_by(2).collect::<String>());
        let fill = |key, one: String, other: String| Some(glossary.get(key)?.replace('1', &one).replace('2', &other));
        let name = match self {
            Self::Pair(one, other) => fill("pair", alone(one)?, alone(other)?)?,
            Self::PlaceOf(one, place) => fill("place", parts(one)?.collect(), alone(place)?)?,
            Self::Place(place) => alone(place)?,
        };
        let mut letters = name.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::embedded::asset_folders_in;
    use crate::picture::Font;

    fn noun(english: &str) -> Noun {
        Noun { english: english.to_owned(), japanese: String::new() }
    }

    #[test]
    fn a_name_follows_each_languages_grammar() {
        let all = |name: Name<'_>| {
            glossaries().filter_map(|(_, words)| name.translated(&words)).collect::<Vec<_>>().join(", ")
        };
        let [silk, bell, tower, own] = ["Silk", "Bell", "Tower", "Teapot"].map(noun);
        assert_eq!(
            all(Name::PlaceOf(&silk, &tower)),
            "Seidenturm, Torre de Seda, Tour de Soie, Torre de Seda, 丝绸高塔"
        );
        assert_eq!(
            all(Name::Pair(&silk, &bell)),
            "Seide und Glocke, Seda con Campana, Soie et Cloche, Seda e Sino, 丝绸与铃铛"
        );
        assert_eq!(all(Name::PlaceOf(&own, &tower)), "");
    }

    #[test]
    fn every_built_in_name_is_in_every_language_and_fits_a_row() {
        let words = |idea| Noun::list(asset_text(&format!("pieces/{idea}/words.txt")));
        let (nouns, places): (Vec<_>, _) =
            (asset_folders_in("pieces").flat_map(words).collect(), Noun::list(asset_text("generator/places.txt")));
        assert!(nouns.len() > 100 && places.len() > 30);
        assert_eq!(glossaries().count() + ["en", "ja"].len(), asset_folders_in("text").count());
        for (code, glossary) in glossaries() {
            for (noun, place) in nouns.iter().flat_map(|noun| places.iter().map(move |place| (noun, place))) {
                let name = Name::PlaceOf(noun, place).translated(&glossary);
                assert!(
                    name.as_ref().is_some_and(|name| Font::Large.width(name) <= 150),
                    "{code}: {noun:?} {place:?} {name:?}"
                );
            }
        }
    }
}
