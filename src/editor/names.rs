//! Kinds, properties and values in the user's language. One that has no message shows its own name.

use crate::level::{Kind, Property, PropertyType, Thing, Unit, Value};
use crate::shell::words::Words;
use crate::store::Language;

/// The message `PREFIX-WORD`.
pub(super) fn label(prefix: &str, word: &str, words: &Words) -> String {
    words.find(&format!("{prefix}-{word}")).unwrap_or_else(|| word.to_owned())
}

pub(super) fn kind_name(kind: Kind, words: &Words) -> String {
    label("glyph", kind.name(), words)
}

pub(super) fn kind_tip(kind: Kind, words: &Words) -> String {
    words.find(&format!("glyph-{}-tip", kind.name())).unwrap_or_default()
}

/// A kind may have its own words for a property that means something else elsewhere.
fn about(kind: Kind, property: &Property, suffix: &str, words: &Words) -> Option<String> {
    let own = words.find(&format!("property-{}-of-{}{suffix}", property.name, kind.name()));
    own.or_else(|| words.find(&format!("property-{}{suffix}", property.name)))
}

/// `key` is the property's name, or that with a language's code.
pub(super) fn property_name(kind: Kind, property: &Property, key: &str, words: &Words) -> String {
    let name = about(kind, property, "", words).unwrap_or_else(|| property.name.to_owned());
    match key.strip_prefix(property.name).and_then(|rest| rest.strip_prefix('-')) {
        Some(code) => in_language(&name, code, words),
        None => name,
    }
}

pub(super) fn property_tip(kind: Kind, property: &Property, words: &Words) -> String {
    about(kind, property, "-tip", words).unwrap_or_default()
}

/// The label of a text in another language.
pub(super) fn in_language(label: &str, code: &str, words: &Words) -> String {
    words.fill("form-in-language", &[("label", &label), ("language", &self::label("in", code, words))])
}

/// The keys for a text's translations, such as `text-ja`. The key by itself is for English.
pub(super) fn translated_keys(key: &str) -> impl Iterator<Item = String> {
    let others = Language::of_tools().into_iter().filter(|&language| language != Language::ENGLISH);
    others.map(move |language| format!("{key}-{}", language.code().to_ascii_lowercase()))
}

/// A number, or a range of them, with the property's unit.
pub(super) fn measure(property: &Property, amount: &str, words: &Words) -> String {
    let id = match property.kind {
        PropertyType::Seconds { .. } => "unit-seconds",
        PropertyType::Whole { unit: Unit::Pixels, .. } => "unit-pixels",
        PropertyType::Whole { unit: Unit::PixelsASecond, .. } => "unit-speed",
        PropertyType::Whole { unit: Unit::Tiles, .. } => "unit-tiles",
        _ => return amount.to_owned(),
    };
    words.fill(id, &[("amount", &amount)])
}

pub(super) fn value_name(property: &Property, value: &Value, words: &Words) -> String {
    match value {
        Value::Whole(_) | Value::Time(_) => measure(property, &value.to_string(), words),
        Value::Flag(_) | Value::Word(_) => label("value", &value.to_string(), words),
        Value::Text(text) => text.clone(),
    }
}

/// A line for each property that is not at its default, and for the name that ties the thing to others.
pub(super) fn summary(thing: &Thing, words: &Words) -> Vec<String> {
    let line = |key: &str, property: &Property, value: &Value| {
        let (name, value) = (property_name(thing.kind(), property, key, words), value_name(property, value, words));
        words.fill("form-setting", &[("name", &name), ("value", &value)])
    };
    let is_tie = |property: &&Property| {
        matches!(property.kind, PropertyType::Name(_)) && thing.link().is_some() && !thing.is_set(property.name)
    };
    let ties = thing.kind().properties().iter().filter(is_tie).map(|tie| line(tie.name, tie, &tie.default_value()));
    ties.chain(thing.values().into_iter().map(|(key, property, value)| line(key, property, value))).collect()
}
