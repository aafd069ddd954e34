//! Text as people save it: line ends and the characters of other keyboards.

/// A place in a file. Both parts count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

/// One line without its ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_comment(self) -> bool {
        self.text.trim_start().chars().next().map(narrow) == Some(';')
    }

    /// The place where `part`, a slice of this line, starts.
    pub fn place_of(self, part: &str) -> Place {
        let offset = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let column = self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1;
        Place { line: self.number, column }
    }

    /// Splits `key: value` or `key = value` at the first separator, and trims both.
    pub fn key_and_value(self) -> Option<(&'a str, &'a str)> {
        let (key, value) = self.text.split_once(|character| matches!(narrow(character), ':' | '='))?;
        Some((key.trim(), value.trim()))
    }
}

/// Splits at LF, CRLF or CR. Text that ends with one of those ends with an empty line.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = Some(text);
    (1..).map_while(move |number| {
        let all = rest?;
        let end = all.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        rest = end.map(|end| all[end..].strip_prefix("\r\n").unwrap_or(&all[end + 1..]));
        Some(Line { number, text: &all[..end.unwrap_or(all.len())] })
    })
}

/// The ASCII character that a full-width one, a wide or no-break space, or a dash stands for.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        'ー' | 'ｰ' | '−' | '\u{2010}'..='\u{2015}' => '-',
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '・' | '･' => '/',
        '¥' | '￥' => '\\',
        _ => character,
    }
}

/// A keyword as it is compared: narrow and in lower case.
pub(crate) fn fold(word: &str) -> String {
    word.trim().chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}

/// Whether a word folds to `keyword`. It allocates nothing, so it suits every line of a large file.
pub(crate) fn spells(word: &str, keyword: &str) -> bool {
    word.trim().chars().map(|character| narrow(character).to_ascii_lowercase()).eq(keyword.chars())
}

/// The items of a list that is separated by commas or spaces.
pub(crate) fn list_items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|character: char| narrow(character) == ',' || character.is_whitespace()).filter(|item| !item.is_empty())
}

/// False for what a terminal would obey, and for what would reorder a line.
pub(crate) fn is_plain(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces whatever is not plain, one character for one.
pub(crate) fn plain(text: &str) -> String {
    let harmless = |character: char| match character {
        '\t' => ' ',
        _ if is_plain(character) => character,
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(harmless).collect()
}

/// JSON, with escapes for what it allows as it is, but a terminal would obey or a reader take for the end of a line.
pub(crate) fn json_line(json: &str) -> String {
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        if is_plain(character) && !matches!(character, '\u{2028}' | '\u{2029}') {
            line.push(character);
        } else {
            line += &format!("\\u{:04x}", u32::from(character));
        }
    }
    line
}

/// The start of something that a user wrote, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", plain(&text[..end])),
        None => plain(text),
    }
}

/// The known word that is spelt most like `word`.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word = fold(&excerpt(word));
    known.into_iter().min_by_key(|candidate| strsim::damerau_levenshtein(&word, candidate)).unwrap_or_default()
}

/// The known word that `word` may be a slip for: one wrong letter, and one more for every four past the fourth.
pub(crate) fn close_to<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (word, best) = (fold(&excerpt(word)), nearest(word, known));
    let slips = strsim::damerau_levenshtein(&word, best);
    (slips <= (best.len() / 4).max(1) && slips < best.len()).then_some(best)
}

/// Whether a folded word is a language's code, such as `fr` or `pt-br`.
pub(crate) fn is_language_code(code: &str) -> bool {
    // `jp` is the country, and a common slip for the language.
    let is_short = code.split('-').next().is_some_and(|first| (2..=3).contains(&first.len()) && first != "jp");
    is_short && code.parse::<unic_langid::LanguageIdentifier>().is_ok()
}
