//! `kado new` and `kado pack` as dialogs, for the game's browser and for the editor.

mod bundling;
mod new_pack;

use std::path::PathBuf;

pub(crate) use bundling::Bundling;
pub(crate) use new_pack::NewPack;

use crate::base::finding::{Report, Severity};
use crate::base::text::plain;
use crate::picture::Font;
use crate::shell::context::Context;

/// Where the player's packs are.
pub(crate) fn folder(cx: &Context) -> PathBuf {
    cx.home.join("packs")
}

/// A report's first error in the words of a dialog: where it is, what it is, and what to do.
pub(crate) fn explain(report: &Report, cx: &Context) -> [String; 3] {
    let name = plain(report.file.rsplit(['/', '\\']).next().unwrap_or_default());
    let Some(first) = report.findings.iter().min_by_key(|finding| finding.severity != Severity::Error) else {
        return [name, String::new(), String::new()];
    };
    let place = first
        .source_line
        .as_ref()
        .filter(|_| !name.is_empty())
        .map(|_| format!(":{}:{}", first.place.line, first.place.column));
    let sentence = |phrase| {
        let text = cx.words.tell(&phrase);
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    let advice = first.advice().map(sentence).unwrap_or_default();
    [Font::Small.shortened(&name, 190) + &place.unwrap_or_default(), sentence(first.message.clone()), advice]
}

/// As much of a text as fits so many lines. A stranger's words must not push the rest of a page away.
pub(crate) fn at_most(lines: usize, width: i32, text: &str) -> String {
    let mut all = Font::Small.wrap(text, width).into_iter().map(str::to_owned).collect::<Vec<_>>();
    if all.len() > lines {
        #[cfg(test)]
        crate::picture::proof::cut(text);
        let rest = all.split_off(lines - 1).join(" ");
        all.push(Font::Small.shortened(&format!("{rest}…"), width));
    }
    all.join("\n")
}
