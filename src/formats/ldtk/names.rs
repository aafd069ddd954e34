//! LDtk's identifiers cannot hold `-`, and it changes their case. `One_way` and `OneWay` both mean `one-way`.

use crate::base::text::fold;
use crate::level::Kind;

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| !"-_ ".contains(*character)).map(|letter| letter.to_ascii_lowercase())
}

fn are_alike(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

pub(super) fn kind_named(identifier: &str) -> Option<Kind> {
    Kind::all().find(|kind| are_alike(identifier, kind.name()))
}

/// The known word that an enum's value stands for, or else the value itself.
pub(super) fn word_among<'a>(value: &'a str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    known.into_iter().find(|word| are_alike(value, word)).unwrap_or(value)
}

/// The property or header key that a field sets.
pub(super) fn key_of(field: &str) -> String {
    fold(field).replace('_', "-")
}

pub(super) fn identifier_of(word: &str) -> String {
    word.replace('-', "_")
}
