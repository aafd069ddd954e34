//! Reads a header line of the form `glyph X: KIND PROPERTY=VALUE …`.

use super::{Kind, Legend, Thing};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::{Line, excerpt, fold, narrow, spells};

/// A legend line, cut into slices of it.
#[derive(Clone, Copy)]
pub(super) struct LegendLine<'a> {
    line: Line<'a>,
    pub character: &'a str,
    kind: &'a str,
    properties: &'a str,
}

impl<'a> LegendLine<'a> {
    /// Nothing, if this is some other line.
    pub fn of(line: Line<'a>) -> Option<Self> {
        let (keyword, rest) = line.text.trim_start().split_once(char::is_whitespace)?;
        let rest = Some(rest.trim_start()).filter(|_| spells(keyword, "glyph"))?;
        let first = rest.chars().next()?.len_utf8();
        let end = rest[first..].find(|character| matches!(narrow(character), ':' | '='));
        let (character, after) = match end.map(|end| rest.split_at(first + end)) {
            Some((character, after)) if !character.trim_end().contains(char::is_whitespace) => {
                (character.trim_end(), without_first(after))
            }
            _ => rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len())),
        };
        let (kind, properties) = first_word(after);
        // `glyph notes: …` is an ordinary key.
        let is_meant = character.chars().count() == 1 || Kind::named(kind).is_some();
        is_meant.then_some(Self { line, character, kind, properties })
    }

    /// Reports each fault, and gives as much as it could read, so that the grid adds no more.
    pub fn read(self, report: &mut Report) -> Option<(char, Thing)> {
        let mut tell = |finding: Finding, part: &str| {
            report.add_with(finding.severity, || finding.on_part(self.line, part));
        };
        let Some(character) = self.character.parse().ok().filter(|&character| Legend::can_define(character)) else {
            tell(Finding::error(phrase!("fault-bad-glyph", glyph = excerpt(self.character))), self.character);
            return None;
        };
        let kind = match self.kind {
            "" => Err(Finding::error(phrase!("fault-no-kind"))),
            name => Kind::find(name),
        };
        let Ok(kind) = kind.map_err(|finding| tell(finding, self.kind)) else {
            return Some((character, Thing::new(Kind::Empty)));
        };
        let (mut thing, mut rest, mut seen) = (Thing::new(kind), self.properties, Vec::new());
        // One fault is enough for a line, since what follows it may only be its echo.
        while !rest.is_empty() {
            let read = setting(rest).and_then(|Setting { name, value, text, after }| {
                kind.find_property(name).map_err(|finding| (finding, name))?;
                thing.set(name, &text).map_err(|finding| (finding, value))?;
                Ok((name, after))
            });
            match read {
                Ok((name, _)) if seen.contains(&fold(name)) => {
                    tell(Finding::error(phrase!("fault-property-twice", name = fold(name))), name);
                    break;
                }
                Ok((name, after)) => {
                    seen.push(fold(name));
                    rest = after;
                }
                Err((finding, part)) => {
                    tell(Finding { severity: Severity::Error, ..finding }, part);
                    break;
                }
            }
        }
        Some((character, thing))
    }
}

struct Setting<'a> {
    name: &'a str,
    /// From where the value starts in the line.
    value: &'a str,
    /// Without quotes and escapes.
    text: String,
    after: &'a str,
}

fn without_first(text: &str) -> &str {
    &text[text.chars().next().map_or(0, char::len_utf8)..]
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || narrow(character) == ','
}

/// A comma after it is let pass.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word.strip_suffix(',').unwrap_or(word), rest.trim_start())
}

/// The name in `name = value`, and all that follows the sign.
fn name_and_rest(text: &str) -> Option<(&str, &str)> {
    let is_name = |character| narrow(character).is_ascii_alphanumeric() || matches!(narrow(character), '-' | '_');
    let (name, rest) = text.split_at(text.find(|character| !is_name(character))?);
    let value = rest.trim_start().strip_prefix(|character| narrow(character) == '=')?;
    (!name.is_empty()).then(|| (name, value.trim_start()))
}

fn setting(text: &str) -> Result<Setting<'_>, (Finding, &str)> {
    let Some((name, value)) = name_and_rest(text) else {
        let finding = Finding::error(phrase!("fault-not-setting", text = excerpt(first_word(text).0)));
        return Err((finding, text));
    };
    let Some(opening) = value.chars().next().filter(|&character| is_quote(character)) else {
        let (word, after) = first_word(value);
        if word.is_empty() || name_and_rest(word).is_some() {
            return Err((Finding::error(phrase!("fault-no-value", name = excerpt(name))), name));
        }
        return Ok(Setting { name, value, text: word.to_owned(), after });
    };
    let (mut text, mut rest) = (String::new(), without_first(value).chars());
    while let Some(character) = rest.next() {
        let after = rest.as_str().trim_start_matches(is_gap);
        // Curly quotes nest, and word processors mix them up, so they close only where the value can end.
        let closes = if opening == '"' && value[1..].contains('"') {
            character == '"'
        } else {
            is_quote(character) && (after.is_empty() || name_and_rest(after).is_some())
        };
        if closes {
            return Ok(Setting { name, value, text, after });
        }
        let is_escape = character == '\\' && rest.as_str().starts_with(|next| next == '\\' || is_quote(next));
        text.extend(if is_escape { rest.next() } else { Some(character) });
        if text.len() > 4 * super::property::LONGEST_TEXT {
            // Too long for any property, which the property will say.
            return Ok(Setting { name, value, text, after });
        }
    }
    Err((Finding::error(phrase!("fault-open-quote")), value))
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '＂' | '「' | '」' | '〝' | '〟' | '‘' | '’' | '\'')
}
