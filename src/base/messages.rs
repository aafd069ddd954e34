//! The messages of one language, from its folder under `assets/text/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::embedded::assets_in;
use super::gloss::gloss;
use super::phrase::Value;

/// Fluent's numbers are floats, which would round a larger one.
const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Message,
    /// Its `.hint`, which says what to do.
    Hint,
}

pub(crate) struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// It has every message, and stands in for what another language lacks.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Messages> = LazyLock::new(|| Messages::new("en", sources("en")));
        &ENGLISH
    }

    pub fn new<'a>(code: &str, sources: impl Iterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // The fonts have no marks for the direction of text.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    fn is_english(&self) -> bool {
        self.0.locales.iter().any(|locale| locale.language.as_str() == "en")
    }

    fn pattern(&self, id: &str, part: Part) -> Option<&Pattern<&str>> {
        let message = self.0.get_message(id)?;
        match part {
            Part::Message => message.value(),
            Part::Hint => message.get_attribute("hint").map(|hint| hint.value()),
        }
    }

    pub fn has(&self, id: &str, part: Part) -> bool {
        self.pattern(id, part).is_some()
    }

    /// It is in English if this language's is missing or faulty. `clean` gets each text among the values.
    pub fn fill(&self, id: &str, part: Part, values: &[(&str, Value)], clean: fn(&str) -> String) -> String {
        let text = self.format(id, part, values, clean).or_else(|| Self::english().format(id, part, values, clean));
        if cfg!(test) {
            assert!(text.is_some(), "the message {id} is missing, or lacks a value");
        }
        text.unwrap_or_else(|| id.to_owned())
    }

    /// The messages among the values are told in the same language, so that a sentence is all in one.
    fn format(&self, id: &str, part: Part, values: &[(&str, Value)], clean: fn(&str) -> String) -> Option<String> {
        let pattern = self.pattern(id, part)?;
        let argument = |name: &str, value: &Value| -> FluentValue<'static> {
            match value {
                Value::Number(number) if number.unsigned_abs() <= LARGEST_EXACT => (*number as i64).into(),
                Value::Number(number) => number.to_string().into(),
                Value::Text(text) if name == "said" && self.has("fault-gloss", Part::Message) && !self.is_english() => {
                    gloss(text).told(self, clean).into()
                }
                Value::Text(text) => clean(text).into(),
                Value::Phrase(phrase) => phrase.told(self, clean).into(),
            }
        };
        let arguments: FluentArgs = values.iter().map(|(name, value)| (*name, argument(name, value))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The texts of a language's files.
pub(crate) fn sources(code: &str) -> impl Iterator<Item = &'static str> + use<> {
    assets_in(&format!("text/{code}")).filter_map(|file| file.contents_utf8())
}
