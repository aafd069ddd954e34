use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use toml::Value;

use super::*;

/// The list `levels`, in each way that a hand may write it.
const LAYOUTS: [&str; 8] = [
    "levels = [\"a\", \"b\", \"c\"] # 1\nlast = 1",
    "levels = \"a\" # 1\n",
    "levels = [] # 1\n",
    "# 1\nlevels = [\n  # 2\n  \"a\", # 3 ], x\n  { file = \"b\", at = [1, 2] },\n\n  'c # not one' # 4\n  # 5\n]\n[x]\ny = 2\n",
    "levels = [ \"a\"\n  , \"b\" # 1\n  , \"c\"\n]\n",
    "levels = [\n\t\"a\", \"b\", # 1\n\t\"\"\"\nc\"\"\"]",
    "top = 1\n\n# 1\n[[levels]] # 2\nfile = \"a\" # 3\n# 4\nat = [1, 2]\n\n[x]\ny = 2\n[[levels]]\nfile = \"b\"\n[[levels.more]]\nz = 1",
    "[levels]\nfile = \"a\" # 1\n",
];
const LIST: [Step; 1] = [Step::Key("levels")];

/// What it means to the library's own reader, with every entry as a table.
fn meaning(text: &TomlText) -> (Vec<Value>, toml::Table) {
    let mut rest: toml::Table = text.as_str().parse().unwrap();
    let entries = match rest.remove("levels") {
        Some(Value::Array(entries)) => entries,
        other => other.into_iter().collect(),
    };
    (entries.into_iter().map(as_table).collect(), rest)
}

fn as_table(entry: Value) -> Value {
    if entry.is_table() { entry } else { Value::Table([("file".to_owned(), entry)].into_iter().collect()) }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn changes_to_a_list_mean_what_they_would_on_a_vector_and_keep_all_else(
        layout in prop::sample::select(&LAYOUTS[..]),
        changes in prop::collection::vec((0..3, 0..9usize, "[a\"'\\\\\\],あ]{1,4}"), 1..8),
    ) {
        let mut text = TomlText::parse(layout.to_owned()).unwrap();
        let (mut entries, rest) = meaning(&text);
        for (kind, place, name) in changes {
            let length = entries.len();
            text = match kind {
                0 if length > 1 => {
                    entries.remove(place % length);
                    text.remove(&LIST, place % length)
                }
                1 if length > 1 => {
                    let first = place % (length - 1);
                    entries.swap(first, first + 1);
                    text.swap(&[LIST[0], Step::Item(first)], &[LIST[0], Step::Item(first + 1)])
                }
                _ => {
                    entries.insert(place % (length + 1), as_table(name.as_str().into()));
                    text.insert(&LIST, place % (length + 1), &Item::bare("file", &name))
                }
            }
            .unwrap();
            prop_assert_eq!(meaning(&text), (entries.clone(), rest.clone()), "{}", text.as_str());
            for comment in (1..=5).map(|number| format!("# {number}")) {
                prop_assert_eq!(text.as_str().contains(&comment), layout.contains(&comment), "{}", text.as_str());
            }
        }
    }
}

#[test]
fn an_entry_takes_its_comments_along() {
    let text = TomlText::parse("levels = [\n  # hard\n  \"a\", # redo\n  \"b\"\n]\n".to_owned()).unwrap();
    let swapped = text.swap(&[LIST[0], Step::Item(0)], &[LIST[0], Step::Item(1)]).unwrap();
    assert_eq!(swapped.as_str(), "levels = [\n  \"b\",\n  # hard\n  \"a\" # redo\n]\n");
}

#[test]
fn a_key_is_set_where_it_stands_or_in_its_own_table() {
    let text = TomlText::parse("Title = 'A'  # mine\nmap = { a = 1 }\n\n[[story]]\ngems = 1\n".to_owned()).unwrap();
    let text = text.set(&[], "title", "'B'").unwrap().set(&[], "open", "2").unwrap();
    let text = text.set(&[Step::Key("map")], "b", "3").unwrap();
    let text = text.set(&[Step::Key("story"), Step::Item(0)], "c", "4").unwrap();
    assert_eq!(text.as_str(), "Title = 'B'  # mine\nmap = { a = 1, b = 3 }\nopen = 2\n\n[[story]]\ngems = 1\nc = 4\n");
}
