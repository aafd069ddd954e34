//! Names a level for its ideas and its lie of the land, in English and Japanese.

use super::dice::Dice;
use crate::base::embedded::asset_text;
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

/// `tags` choose the words for a place.
pub(super) fn name(main: &[Noun], second: &[Noun], tags: &[&str], mut dice: Dice) -> Noun {
    let places: Vec<_> = blocks_for("generator/places.txt", tags).into_iter().flat_map(Noun::list).collect();
    let join = |one: &Noun, english: &str, japanese: &str, other: &Noun| Noun {
        english: format!("{}{english}{}", one.english, other.english),
        japanese: format!("{}{japanese}{}", one.japanese, other.japanese),
    };
    let is_pair = dice.one_in(9);
    let subject = dice.pick(main);
    let places: Vec<_> =
        places.iter().filter(|place| subject.is_none_or(|noun| noun.english != place.english)).collect();
    match (subject, dice.pick(second), dice.pick(&places)) {
        (Some(one), Some(other), _) if is_pair && one != other => join(one, " and ", "と", other),
        (Some(one), _, Some(place)) => join(one, " ", "の", place),
        (_, _, Some(&place)) => place.clone(),
        (_, _, None) => Noun { english: "Somewhere".to_owned(), japanese: "どこか".to_owned() },
    }
}
