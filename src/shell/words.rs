//! Every message that the window shows, from `assets/text/`.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::base::embedded::assets_in;
use crate::store::Language;

pub(crate) struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // The fonts have no marks for the direction of text.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self { language, bundle }
    }

    pub fn say(&self, id: &str) -> String {
        self.fill(id, &[])
    }

    /// A message with values in its `{ $name }` places.
    pub fn fill(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let arguments: FluentArgs = values.iter().map(|&(name, value)| (name, value.to_string())).collect();
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        if cfg!(test) {
            assert!(text.is_some() && errors.is_empty(), "the message {id} in {:?}: {errors:?}", self.language);
        }
        text.map_or_else(|| id.to_owned(), String::from)
    }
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
    fn both_languages_have_the_same_messages_with_the_same_values() {
        assert_eq!(messages(Language::English), messages(Language::Japanese));
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let (code, known) =
            (source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), messages(Language::English));
        let calls =
            ["say", "fill"].into_iter().flat_map(|call| code.split(&format!(".{call}(\"")).skip(1).collect::<Vec<_>>());
        let ids: Vec<_> = calls.filter_map(|rest| rest.split('"').next()).collect();
        assert!(ids.len() > 20);
        assert_eq!(ids.into_iter().filter(|id| !known.contains_key(id)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn the_font_has_every_character_of_every_message_and_level_name() {
        let levels = crate::base::embedded::LEVELS.files().filter_map(|file| file.contents_utf8());
        let names = levels.flat_map(str::lines).filter(|line| line.starts_with("name"));
        let texts = Language::ALL.into_iter().flat_map(sources).chain(names);
        let missing: BTreeSet<_> =
            texts.flat_map(str::chars).filter(|&character| character != '\n' && !Font::Small.has(character)).collect();
        assert_eq!(missing, BTreeSet::new());
    }
}
