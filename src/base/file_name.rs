//! Names that mean the same ordinary file on Linux, macOS and Windows.

/// In bytes, which leaves room for a number and an extension.
const LONGEST_STEM: usize = 60;

/// Whether Windows keeps the name for a device, which it does whatever follows the first dot.
fn is_reserved(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt")).and_then(|rest| rest.parse::<char>().ok());
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str()) || port.is_some_and(char::is_numeric)
}

/// Whether one part of a path can be written as it is on every system.
pub(crate) fn is_portable(name: &str) -> bool {
    let is_allowed = |letter| super::text::is_plain(letter) && !r#"/\:*?"<>|"#.contains(letter);
    (1..=255).contains(&name.len()) && name.chars().all(is_allowed) && !name.ends_with(['.', ' ']) && !is_reserved(name)
}

/// Whether two names differ only in case, or as macOS stores a letter apart from its mark.
pub(crate) fn is_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other) || (!one.is_ascii() && !other.is_ascii() && apart(one).eq(apart(other)))
}

/// Each mark, the letters that have it, and the same without it.
const MARKED: [(char, &str, &str); 9] = [
    ('\u{300}', "àèìòù", "aeiou"),
    ('\u{301}', "áéíóúý", "aeiouy"),
    ('\u{302}', "âêîôû", "aeiou"),
    ('\u{303}', "ãñõ", "ano"),
    ('\u{308}', "äëïöüÿ", "aeiouy"),
    ('\u{30a}', "å", "a"),
    ('\u{327}', "ç", "c"),
    (
        '\u{3099}',
        "がぎぐげござじずぜぞだぢづでどばびぶべぼガギグゲゴザジズゼゾダヂヅデドバビブベボヴ",
        "かきくけこさしすせそたちつてとはひふへほカキクケコサシスセソタチツテトハヒフヘホウ",
    ),
    ('\u{309a}', "ぱぴぷぺぽパピプペポ", "はひふへほハヒフヘホ"),
];

/// In small letters, with kana and western letters apart from their marks.
fn apart(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_lowercase).flat_map(|letter| {
        let split = MARKED.iter().find_map(|&(mark, whole, bare)| {
            Some([bare.chars().nth(whole[..whole.find(letter)?].chars().count()), Some(mark)])
        });
        split.unwrap_or([Some(letter), None]).into_iter().flatten()
    })
}

/// What a disk that ignores case takes a name for.
pub(crate) fn folded(name: &str) -> String {
    apart(name).collect()
}

/// A name for a file, made of anybody's words: small letters and digits, joined by `-`.
pub(crate) fn stem_for(words: &str, fallback: &str) -> String {
    let small = words[..words.floor_char_boundary(4 * LONGEST_STEM)].to_lowercase();
    let words: Vec<_> = small.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let joined = words.join("-");
    match joined[..joined.floor_char_boundary(LONGEST_STEM)].trim_end_matches('-') {
        "" => fallback.to_owned(),
        stem if is_reserved(stem) => format!("{stem}-{fallback}"),
        stem => stem.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_words_make_a_name_that_steers_a_path_or_names_a_device() {
        let cases = [
            ("The Red Gate!", "the-red-gate"),
            ("../../.ssh/x", "ssh-x"),
            ("C:\\x.exe", "c-x-exe"),
            ("CON", "con-level"),
            ("lpt¹ ", "lpt¹-level"),
            ("\u{202e}...", "level"),
            ("赤い ゲート", "赤い-ゲート"),
        ];
        for (words, stem) in cases {
            assert_eq!(stem_for(words, "level"), stem);
            assert!(is_portable(stem));
        }
        assert_eq!(stem_for(&"角".repeat(999), "level").len(), LONGEST_STEM);
        assert!(!["aux.level", "Nul .txt", "a:b", "a.", "..", "", "a\n", "COM1"].into_iter().any(is_portable));
    }
}
