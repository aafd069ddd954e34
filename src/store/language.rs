//! The languages that Kado speaks: one for each folder under `assets/text/`.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::base::embedded::{asset, asset_folders_in};

/// Known by its folder's name, which is a tag such as `ja` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Language(&'static str);

impl Language {
    /// It has every message, and stands in for what another lacks.
    pub const ENGLISH: Self = Self("en");

    /// In order of their codes.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = asset_folders_in("text").map(Self).collect();
        all.sort();
        all
    }

    /// Those that the editor and the lab speak. In the rest they fall back to English.
    pub fn of_tools() -> Vec<Self> {
        Self::all()
            .into_iter()
            .filter(|language| !asset(&format!("text/{}/editor.ftl", language.0)).is_empty())
            .collect()
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::all().into_iter().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    /// The best for a system's locales, the most wanted first.
    pub fn for_locales(locales: impl IntoIterator<Item = String>) -> Self {
        let offered = Self::all();
        let wanted: Vec<LanguageIdentifier> = locales.into_iter().filter_map(|locale| locale.parse().ok()).collect();
        let tags: Vec<_> = offered.iter().map(|language| language.tag()).collect();
        let best = negotiate_languages(&wanted, &tags, None, NegotiationStrategy::Lookup);
        offered.iter().copied().find(|language| best.first() == Some(&&language.tag())).unwrap_or(Self::ENGLISH)
    }

    pub const fn code(self) -> &'static str {
        self.0
    }

    pub fn tag(self) -> LanguageIdentifier {
        self.0.parse().unwrap_or_default()
    }

    /// The one that is `step` further along the list, which goes round.
    pub fn after(self, step: i32) -> Self {
        let all = Self::all();
        let place = all.iter().position(|&language| language == self).unwrap_or(0) as i32;
        all[(place + step).rem_euclid(all.len() as i32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_folder_is_named_by_a_language_tag() {
        assert!(Language::named("ja").is_some() && Language::all().contains(&Language::ENGLISH));
        for language in Language::all() {
            assert_eq!(language.tag().to_string(), language.code());
        }
    }

    #[test]
    fn the_language_is_the_first_of_the_systems_that_has_a_folder() {
        let cases = [
            ("ja", "ja"),
            ("ja-JP", "ja"),
            ("ja_JP", "ja"),
            ("en-GB ja", "en"),
            ("C ko-KR ja-JP en", "ja"),
            ("pt-PT", "pt-BR"),
            ("zh-CN", "zh-Hans"),
            ("pt", "pt-BR"),
            ("pt_BR", "pt-BR"),
            ("zh", "zh-Hans"),
            ("zh-Hans", "zh-Hans"),
            ("zh-Hans-CN", "zh-Hans"),
            ("zh-SG", "zh-Hans"),
            ("es-MX en", "es"),
            ("es-419", "es"),
            ("ca-ES es-ES", "es"),
            ("de-AT en-US", "de"),
            ("de-CH", "de"),
            ("fr-CA", "fr"),
            ("jam", "en"),
            ("", "en"),
        ];
        for (locales, expected) in cases {
            assert_eq!(Language::for_locales(locales.split(' ').map(String::from)).code(), expected, "{locales}");
        }
    }
}
