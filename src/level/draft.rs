//! A level as its author wrote it, playable or not, with comments and unknown keys kept.

use std::collections::BTreeMap;

use super::{Glyph, Grid, Legend, Thing};
use crate::base::text::fold;
use crate::collision::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HeaderLine {
    /// One or more whole lines, each with its `;` and its line feed.
    Comments(String),
    /// The key is narrow and in lower case. The value is as it was typed.
    Entry { key: String, value: String },
    /// A line of the legend. No two have the same character.
    Glyph { character: char, thing: Thing },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub header: Vec<HeaderLine>,
    pub grid: Grid<Glyph>,
    /// Comment lines, by the row that they stand above.
    pub row_comments: BTreeMap<u16, String>,
}

impl Draft {
    /// The header's keys and values, in order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.header.iter().filter_map(|line| match line {
            HeaderLine::Entry { key, value } => Some((key.as_str(), value.as_str())),
            HeaderLine::Comments(_) | HeaderLine::Glyph { .. } => None,
        })
    }

    pub fn legend(&self) -> Legend {
        let entries = self.header.iter().filter_map(|line| match line {
            HeaderLine::Glyph { character, thing } => Some((*character, thing.clone())),
            _ => None,
        });
        entries.collect()
    }

    /// The glyph that stands for a thing here. If none does, the legend gets a line, with a free character.
    /// Nothing, if the header is full.
    pub fn glyph_for(&mut self, thing: &Thing) -> Option<Glyph> {
        let legend = self.legend();
        legend.glyph_of(thing).or_else(|| {
            let lines = self.header.iter().filter(|line| !matches!(line, HeaderLine::Comments(_))).count();
            let character = legend.free_character(thing.kind()).filter(|_| lines < super::MAX_HEADER_KEYS)?;
            self.header.push(HeaderLine::Glyph { character, thing: thing.clone() });
            Some(Glyph::new(character, thing.kind()))
        })
    }

    /// Sets a key where it stands, or adds it. An empty value removes the key.
    pub fn set_entry(&mut self, key: &str, value: &str) {
        let key = fold(key);
        let is_key = |line: &HeaderLine| matches!(line, HeaderLine::Entry { key: other, .. } if *other == key);
        let legend = || self.header.iter().position(|line| matches!(line, HeaderLine::Glyph { .. }));
        let place = self.header.iter().position(is_key).or_else(legend).unwrap_or(self.header.len());
        self.header.retain(|line| !is_key(line));
        // A line break would end the value and start a line of its own.
        let value = value.replace(['\r', '\n', '\0'], " ").trim().to_owned();
        if !value.is_empty() {
            self.header.insert(place, HeaderLine::Entry { key, value });
        }
    }

    /// The `.level` text, with `.` for every empty tile.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for line in &self.header {
            match line {
                HeaderLine::Comments(comments) => text += comments,
                HeaderLine::Entry { key, value } => text += &format!("{}\n", format!("{key}: {value}").trim_end()),
                HeaderLine::Glyph { character, thing } => text += &format!("glyph {character}: {thing}\n"),
            }
        }
        if !self.header.is_empty() {
            text += "---\n";
        }
        let size = self.grid.size();
        for row in 0..size.height {
            text += self.row_comments.get(&row).map_or("", String::as_str);
            let glyphs = (0..size.width).filter_map(|column| self.grid.get(Cell::new(column.into(), row.into())));
            text.extend(glyphs.map(Glyph::character));
            text.push('\n');
        }
        text.extend(self.row_comments.range(size.height..).map(|(_, comments)| comments.as_str()));
        text
    }
}
