//! Parsers and the system complain in English. Another language gives the gist instead.

use super::phrase::{Phrase, phrase};

/// Words of a complaint in lower case, and its kind in `fault-gloss`. The first that fits counts.
const KINDS: [(&str, &str); 34] = [
    ("trailing comma", "last-comma"),
    ("trailing characters", "after-end"),
    ("expected `,`", "comma"),
    ("missing comma", "comma"),
    ("expected `:`", "colon"),
    ("expected `=`", "equals"),
    ("\"=\"", "equals"),
    ("key must be a string", "quotes"),
    ("must be quoted", "quotes"),
    ("basic string", "quotes"),
    ("a quote", "quotes"),
    ("escape", "escape"),
    ("control character", "control"),
    ("duplicate", "twice"),
    ("already defined", "twice"),
    ("unclosed", "unclosed"),
    ("unbalanced", "unclosed"),
    (" tag, not ", "tag"),
    ("checksum", "checksum"),
    ("crc", "checksum"),
    ("password", "locked"),
    ("encrypt", "locked"),
    ("unsupported", "unsupported"),
    ("not supported", "unsupported"),
    ("signature", "other-format"),
    ("magic", "other-format"),
    ("eocd", "cut-short"),
    ("unexpected end", "cut-short"),
    ("limit", "limit"),
    ("corrupt", "damaged"),
    ("expected value", "value"),
    ("number", "number"),
    ("unknown", "unknown-name"),
    ("expected", "misplaced"),
];

pub(super) fn gloss(said: &str) -> Phrase {
    let said = said.to_lowercase();
    let kind = KINDS.iter().find(|(words, _)| said.contains(words)).map_or("other", |&(_, kind)| kind);
    phrase!("fault-gloss", kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::messages::{Messages, sources};

    #[test]
    fn every_kind_has_words_of_its_own_in_every_other_language() {
        for code in crate::base::embedded::asset_folders_in("text").filter(|&code| code != "en") {
            let messages = Messages::new(code, sources(code));
            let told = |said: &str| gloss(said).told(&messages, str::to_owned);
            assert!(KINDS.iter().all(|(words, _)| told(words) != told("")), "{code}");
        }
    }
}
