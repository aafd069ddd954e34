//! Every message that the window shows, from `assets/text/`.

use crate::base::messages::{Messages, Part, sources};
use crate::base::phrase::{Filling, Phrase};
use crate::base::text::plain;
use crate::store::Language;

pub(crate) struct Words {
    pub language: Language,
    messages: Messages,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language, messages: Messages::new(language.code(), sources(language.code())) }
    }

    pub fn say(&self, id: &str) -> String {
        self.fill(id, &[])
    }

    /// Nothing, if not even English has it.
    pub fn find(&self, id: &str) -> Option<String> {
        Messages::english().has(id, Part::Message).then(|| self.say(id))
    }

    /// A message with values in its `{ $name }` places. It is in English if the language's is missing or faulty.
    pub fn fill(&self, id: &str, values: &[(&str, &dyn Filling)]) -> String {
        let values: Vec<_> = values.iter().map(|&(name, filling)| (name, filling.value())).collect();
        let text = self.messages.fill(id, Part::Message, &values, str::to_owned);
        #[cfg(test)]
        tests::claim(&text, &values);
        text
    }

    /// A fault, or anything else that was put together where no language was known.
    pub fn tell(&self, phrase: &Phrase) -> String {
        phrase.told(&self.messages, plain)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use fluent_bundle::FluentResource;

    use super::*;
    use crate::base::embedded::{asset_folder, asset_text, assets_in};
    use crate::base::phrase::{Value, phrase};
    use crate::picture::{Font, proof};

    /// A message is the game's own, and must show whole, unless a user's long or strange text is in it.
    pub(super) fn claim(text: &str, values: &[(&str, Value)]) {
        let is_modest =
            |text: &str| Font::Large.width(text) < 150 && text.chars().all(|it| it != '/' && Font::Small.has(it));
        if values.iter().all(|(_, value)| !matches!(value, Value::Text(text) if !is_modest(text))) {
            proof::own_words(text);
        }
    }

    fn sources(language: Language) -> impl Iterator<Item = &'static str> {
        super::sources(language.code())
    }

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

    /// The editor, the lab and the faults that only a level's maker can mend may stay in English.
    fn players_messages() -> BTreeSet<&'static str> {
        const FAULTS: [&str; 4] = ["What is added to another fault\n", "Files\n", "Replays\n", "A pack's files\n"];
        let files = assets_in("text/en")
            .filter(|file| !["editor.ftl", "lab.ftl", "faults.ftl"].iter().any(|name| file.path().ends_with(name)));
        let sections = asset_text("text/en/faults.ftl").split("\n## ");
        let faults = sections.filter(|section| FAULTS.iter().any(|heading| section.starts_with(heading)));
        assert_eq!(faults.clone().count(), FAULTS.len());
        let lines = files.filter_map(|file| file.contents_utf8()).chain(faults).flat_map(str::lines);
        let whole: BTreeSet<_> = lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect();
        let is_wanted = |id: &&str| whole.contains(id) || id.starts_with("title-") || id.starts_with("inspect-");
        messages(Language::ENGLISH).into_keys().filter(is_wanted).collect()
    }

    #[test]
    fn every_language_has_all_that_a_player_reads_with_its_values_and_hints() {
        let (english, wanted) = (messages(Language::ENGLISH), players_messages());
        assert!(wanted.len() > 300);
        for language in Language::all() {
            let (own, words) = (messages(language), Words::new(language));
            let has_hint = |messages: &Messages, id| messages.has(id, Part::Hint);
            let is_whole = |id| {
                own.get(id) == english.get(id) && has_hint(&words.messages, id) == has_hint(Messages::english(), id)
            };
            let lacking: Vec<_> = wanted.iter().copied().filter(|&id| !is_whole(id)).collect();
            assert_eq!(lacking, [""; 0], "{language:?}");
        }
    }

    #[test]
    fn each_language_counts_in_its_own_way() {
        let cases = [
            ("de", ["Noch 0 Münzen finden", "Noch 1 Münze finden", "Noch 2 Münzen finden"]),
            ("fr", ["Trouve encore 0 pièce", "Trouve encore 1 pièce", "Trouve encore 2 pièces"]),
            ("zh-Hans", ["再找到0枚金币", "再找到1枚金币", "再找到2枚金币"]),
        ];
        for (code, expected) in cases {
            let words = Words::new(Language::named(code).unwrap());
            assert_eq!([0, 1, 2].map(|count| words.fill("pack-needs-coins", &[("count", &count)])), expected);
        }
    }

    #[test]
    fn a_fault_that_falls_back_is_english_throughout() {
        let words = Words::new(Language::named("de").unwrap());
        let fault = phrase!("fault-bad-json", said = "trailing comma");
        assert_eq!(words.tell(&fault), "this is not well-formed JSON: trailing comma");
        assert_eq!(
            words.tell(&phrase!("fault-left-out", fault)),
            "ausgelassen: this is not well-formed JSON: trailing comma"
        );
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
        words.messages = Messages::new("pl", [polish].into_iter());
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
        let folders = [
            crate::base::embedded::LEVELS.get_dir("text"),
            asset_folder("workshop/text"),
            asset_folder("generator/names"),
        ];
        let others =
            folders.into_iter().flat_map(|folder| folder.unwrap().files()).filter_map(|file| file.contents_utf8());
        let texts = Language::all().into_iter().flat_map(sources).chain(names).chain(others);
        let missing: BTreeSet<_> =
            texts.flat_map(str::chars).filter(|&character| character != '\n' && !Font::Small.has(character)).collect();
        assert_eq!(missing, BTreeSet::new());
    }

    #[test]
    fn the_large_font_has_its_own_latin_letters_and_marks() {
        let letters = Language::all().into_iter().flat_map(sources).flat_map(str::chars).chain("œŒ„«»\u{202f}".chars());
        let latin =
            letters.filter(|letter| matches!(letter, 'À'..='ſ' | '¡' | '¿' | '«' | '»' | '‘'..='„' | '\u{202f}'));
        let is_drawn = |letter: &char| asset_text("font/large.txt").contains(&format!("{:04X} ", u32::from(*letter)));
        assert_eq!(latin.filter(|letter| !is_drawn(letter)).collect::<String>(), "");
    }
}
