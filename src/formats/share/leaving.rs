//! What a level leaves behind when it goes into a code.

use crate::level::{Draft, HeaderLine, Offer, Theme};

/// The level as it can be played away from its pack: in the nearest built-in theme, and with no tune of the pack's.
pub(crate) fn self_contained(draft: &Draft) -> Draft {
    let (mut alone, offer) = (draft.clone(), Offer::built_in());
    for (key, value) in draft.entries().filter(|(key, value)| offer.lacks(key, value).is_some()) {
        let mut themes = std::iter::successors(Theme::named(value), |theme| theme.parent());
        let theme = themes.find(|theme| key == "theme" && offer.themes.contains(&theme.0));
        alone.set_entry(key, theme.as_ref().map_or("", Theme::name));
    }
    alone
}

/// Each name and sign has only the words that a player of this language would see.
pub(crate) fn in_one_language(draft: &Draft, code: &str) -> Draft {
    let mut one = draft.clone();
    for (key, value) in draft.entries() {
        let Some(language) = key.strip_prefix("name-") else { continue };
        one.set_entry(key, "");
        if language == code {
            one.set_entry("name", value);
        }
    }
    for line in &mut one.header {
        let HeaderLine::Glyph { thing, .. } = line else { continue };
        let whole = thing.clone();
        for (name, ..) in whole.values().into_iter().filter(|(name, ..)| name.starts_with("text-")) {
            // Both values were read once already.
            let _ = thing.set(name, "").and_then(|()| thing.set("text", whole.text(code)));
        }
    }
    one
}
