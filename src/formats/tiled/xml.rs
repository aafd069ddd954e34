//! Parses XML within limits.

use roxmltree::{Document, Error, ParsingOptions};

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::formats::import::node::{MAX_DEPTH, MAX_NODES, cut_short};
use crate::formats::import::source::{Offset, Source};

/// The parser compares each attribute of a tag, and each namespace, with all the others.
const MAX_ATTRIBUTES_OF_A_TAG: usize = 64;
const MAX_NAMESPACES: usize = 16;

pub(super) fn parse<'a>(source: &Source<'a>) -> Result<Document<'a>, Finding> {
    check_limits(source)?;
    // Old versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(source.body, options).map_err(|error| {
        if matches!(error, Error::UnexpectedEndOfStream | Error::UnclosedRootNode) {
            return cut_short(source);
        }
        let line = source.rest_from_line(error.pos().row as usize);
        let column = line.char_indices().nth((error.pos().col as usize).saturating_sub(1));
        let rest = &line[column.map_or(line.len(), |(start, _)| start)..];
        let cause: String = error.to_string().chars().take(200).collect();
        let cause = cause.replace(&format!(" at {}", error.pos()), "");
        source.error(source.offset_of(rest), phrase!("fault-bad-xml", said = cause))
    })
}

/// Refuses what would cost the parser too much time or memory. Other faults are left to it.
fn check_limits(source: &Source<'_>) -> Result<(), Finding> {
    // The parser reserves room by these counts, wherever the characters stand.
    for (mark, fault) in [
        (b'<', phrase!("fault-many-tags", most = MAX_NODES)),
        (b'=', phrase!("fault-many-attributes", most = MAX_NODES)),
    ] {
        if source.body.bytes().filter(|&byte| byte == mark).nth(MAX_NODES).is_some() {
            return Err(source.error(Offset(0), fault));
        }
    }
    let (mut rest, mut depth, mut namespaces) = (source.body, 0_usize, 0);
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let unparsed = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((inside, end)) = unparsed.iter().find_map(|&(start, end)| Some((rest.strip_prefix(start)?, end))) {
            rest = inside.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let tag = Tag::at_start_of(rest);
        namespaces += tag.namespaces;
        if tag.text.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.text.starts_with("<!") && !tag.text.ends_with("/>") {
            depth += 1;
        }
        let refusal = if tag.text.starts_with("<!") && tag.has_bracket {
            Finding::error(phrase!("fault-entities"))
        } else if depth > MAX_DEPTH {
            Finding::error(phrase!("fault-deep", most = MAX_DEPTH))
        } else if tag.attributes > MAX_ATTRIBUTES_OF_A_TAG {
            Finding::error(phrase!("fault-tag-attributes", most = MAX_ATTRIBUTES_OF_A_TAG))
        } else if namespaces > MAX_NAMESPACES {
            Finding::error(phrase!("fault-many-namespaces", most = MAX_NAMESPACES))
        } else {
            rest = &rest[tag.text.len()..];
            continue;
        };
        return Err(source.at(source.offset_of(rest), refusal));
    }
    Ok(())
}

/// A tag, and what it has outside quotes.
#[derive(Default)]
struct Tag<'a> {
    text: &'a str,
    attributes: usize,
    namespaces: usize,
    has_bracket: bool,
}

impl<'a> Tag<'a> {
    fn at_start_of(text: &'a str) -> Self {
        let (mut tag, mut quote) = (Self { text, ..Self::default() }, None);
        for (index, byte) in text.bytes().enumerate() {
            match (quote, byte) {
                (Some(opening), _) if byte == opening => quote = None,
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, b'=') => tag.attributes += 1,
                (None, b'[') => tag.has_bracket = true,
                (None, b'x') if text[index..].starts_with("xmlns") => tag.namespaces += 1,
                (None, b'>') => return Self { text: &text[..=index], ..tag },
                _ => {}
            }
        }
        tag
    }
}
