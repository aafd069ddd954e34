//! A TOML value that knows where it is written.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::text::fold;

pub(crate) struct Node {
    /// Of its key, or else of itself.
    pub(super) start: usize,
    /// Of a table under a heading, only that heading.
    pub(super) span: Range<usize>,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    Text(String),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
    Other,
}

impl Node {
    fn of(start: usize, value: &Spanned<DeValue<'_>>) -> Self {
        let shape = match value.get_ref() {
            DeValue::String(text) => Shape::Text(text.to_string()),
            DeValue::Array(items) => Shape::List(items.iter().map(|item| Self::of(item.span().start, item)).collect()),
            DeValue::Table(table) => Self::table(table),
            _ => Shape::Other,
        };
        Self { start, span: value.span(), shape }
    }

    pub(super) fn table(table: &DeTable<'_>) -> Shape {
        let mut fields: Vec<_> =
            table.iter().map(|(key, value)| (fold(key.get_ref()), Self::of(key.span().start, value))).collect();
        fields.sort_by_key(|(_, node)| node.start);
        Shape::Table(fields)
    }

    pub(super) fn fields(&self) -> &[(String, Self)] {
        if let Shape::Table(fields) = &self.shape { fields } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.fields().iter().find(|(own, _)| own == key).map(|(_, node)| node)
    }

    /// As in a manifest, one value needs no brackets.
    pub fn items(&self) -> &[Self] {
        if let Shape::List(items) = &self.shape { items } else { std::slice::from_ref(self) }
    }

    pub fn list(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::items)
    }

    pub fn text(&self) -> Option<&str> {
        if let Shape::Text(text) = &self.shape { Some(text.trim()) } else { None }
    }

    /// Bare text stands for a table with only this key.
    pub fn text_or(&self, key: &str) -> Option<&str> {
        self.text().or_else(|| self.get(key)?.text())
    }

    pub(super) fn end(&self) -> usize {
        let inner = match &self.shape {
            Shape::List(items) => items.iter().map(Self::end).max(),
            _ => self.fields().iter().map(|(_, node)| node.end()).max(),
        };
        inner.unwrap_or(0).max(self.span.end)
    }
}
