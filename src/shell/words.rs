//! Every message that the window shows, from `assets/text/`.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::base::embedded::assets_in;
use crate::base::time::Ticks;
use crate::store::Language;

/// What can fill a `{ $name }` place. Whole numbers stay numbers, so that a message can choose its plural.
pub(crate) trait Filling {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! fillings {
    ($convert:path: $($kind:ty),+) => {$(
        impl Filling for $kind {
            fn value(&self) -> FluentValue<'static> {
                $convert(self).into()
            }
        }
    )+};
}

fillings!(Clone::clone: u8, u16, u32, u64, usize, i32, i64);
fillings!(ToString::to_string: str, String, Cow<'_, str>, char, Ticks, std::path::Display<'_>, std::io::Error);

impl<T: Filling + ?Sized> Filling for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

pub(crate) struct Words {
    pub language: Language,
    /// The language's own messages, and then the English ones.
    bundles: [FluentBundle<FluentResource>; 2],
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, bundles: [language, Language::ENGLISH].map(|each| bundle(each.tag(), sources(each))) }
    }

    pub fn say(&self, id: &str) -> String {
        self.fill(id, &[])
    }

    /// Nothing, if not even English has it.
    pub fn find(&self, id: &str) -> Option<String> {
        self.bundles.iter().any(|bundle| bundle.has_message(id)).then(|| self.say(id))
    }

    /// A message with values in its `{ $name }` places. It is in English if the language's is missing or faulty.
    pub fn fill(&self, id: &str, values: &[(&str, &dyn Filling)]) -> String {
        let arguments: FluentArgs = values.iter().map(|&(name, filling)| (name, filling.value())).collect();
        let text = self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        });
        if cfg!(test) {
            assert!(text.is_some(), "the message {id} is missing, or lacks a value");
        }
        text.unwrap_or_else(|| id.to_owned())
    }
}

fn bundle<'a>(tag: LanguageIdentifier, sources: impl Iterator<Item = &'a str>) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag]);
    // The fonts have no marks for the direction of text.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    assets_in(&format!("text/{}", language.code())).filter_map(|file| file.contents_utf8())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;
    use crate::picture::Font;

    /// Each message's id, and the names of its values.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        for source in sources(language) {
            assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{language:?} has a syntax error");
            let mut id = "";
            for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
                if let Some((start, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                    id = start;
                    assert!(!messages.contains_key(id), "{id} is there twice");
                }
                messages
                    .entry(id)
                    .or_default()
                    .extend(line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()));
            }
        }
        messages
    }

    fn source_code(folder: &Path) -> String {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| if path.is_dir() { source_code(&path) } else { std::fs::read_to_string(path).unwrap() })
            .collect()
    }

    #[test]
    fn japanese_has_every_message_with_the_same_values() {
        assert_eq!(messages(Language::ENGLISH), messages(Language::named("ja").unwrap()));
    }

    #[test]
    fn every_language_names_itself_and_translates_only_what_english_has() {
        let english = messages(Language::ENGLISH);
        for language in Language::all() {
            let own = messages(language);
            assert!(own.contains_key("language-name"), "{language:?}");
            for (id, values) in own {
                assert!(english.get(id).is_some_and(|given| values.is_subset(given)), "{id} in {language:?}");
            }
        }
    }

    #[test]
    fn a_count_chooses_its_plural() {
        let words = Words::new(Language::ENGLISH);
        let ticks = [0, 1, 2, 12_345].map(|count| words.fill("hud-ticks", &[("ticks", &count)]));
        assert_eq!(ticks, ["0 ticks", "1 tick", "2 ticks", "12345 ticks"]);
        assert_eq!(words.fill("results-title", &[("level", &"007")]), "007: clear!");
    }

    #[test]
    fn a_partial_language_has_its_own_plurals_and_english_for_the_rest() {
        let polish = "hud-ticks = { $ticks ->\n [one] takt\n [few] takty\n *[many] taktów\n }\npar = { $typo }\n";
        let mut words = Words::new(Language::ENGLISH);
        words.bundles[0] = bundle("pl".parse().unwrap(), [polish].into_iter());
        let ticks = [1, 22, 25].map(|count| words.fill("hud-ticks", &[("ticks", &count)]));
        assert_eq!(ticks, ["takt", "takty", "taktów"]);
        assert_eq!([words.say("menu-back"), words.fill("par", &[("time", &"0:09")])], ["Back", "Par 0:09"]);
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let (code, known) =
            (source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), messages(Language::ENGLISH));
        let calls =
            ["say", "fill"].into_iter().flat_map(|call| code.split(&format!(".{call}(\"")).skip(1).collect::<Vec<_>>());
        // A pack's `say` takes a language too, and its words are its own.
        let ours = calls.filter_map(|rest| rest.split_once('"')).filter(|(_, after)| !after.starts_with(", \""));
        let ids: Vec<_> = ours.map(|(id, _)| id).collect();
        assert!(ids.len() > 20);
        assert_eq!(ids.into_iter().filter(|id| !known.contains_key(id)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn the_font_has_every_character_of_every_message_and_level() {
        let levels = crate::base::embedded::LEVELS.files().filter_map(|file| file.contents_utf8());
        let names = levels.flat_map(str::lines).filter(|line| line.starts_with("name") || line.contains("text"));
        let texts = Language::all().into_iter().flat_map(sources).chain(names);
        let missing: BTreeSet<_> =
            texts.flat_map(str::chars).filter(|&character| character != '\n' && !Font::Small.has(character)).collect();
        assert_eq!(missing, BTreeSet::new());
    }
}
