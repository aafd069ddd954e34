//! Changes a TOML file where it must and nowhere else, so that its comments, its layout and all other keys stay.

mod layout;
mod node;
#[cfg(test)]
mod tests;

use std::ops::Range;

use toml::de::DeTable;

pub(super) use node::Node;

use node::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(&'static str),
    Item(usize),
}

/// Something for a list: its keys, with their values as TOML.
pub(super) struct Item {
    pub fields: Vec<(String, String)>,
    /// If it has only its first key, that value alone will do.
    pub may_be_bare: bool,
}

impl Item {
    pub fn bare(key: &str, text: &str) -> Self {
        Self { fields: vec![(key.to_owned(), quoted(text))], may_be_bare: true }
    }

    fn lines(&self) -> Vec<String> {
        self.fields.iter().map(|(key, value)| format!("{key} = {value}")).collect()
    }

    fn inline(&self) -> String {
        match &self.fields[..] {
            [(_, value)] if self.may_be_bare => value.clone(),
            _ => format!("{{ {} }}", self.lines().join(", ")),
        }
    }
}

pub(super) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

type Splice = (Range<usize>, String);

/// Each change gives the new text, or nothing if its place is not there or is written in a way that it cannot follow.
pub(super) struct TomlText {
    text: String,
    top: Node,
}

impl TomlText {
    /// Its lines end in line feeds.
    pub fn parse(text: String) -> Option<Self> {
        let top = Node { start: 0, span: 0..0, shape: Node::table(DeTable::parse(&text).ok()?.get_ref()) };
        Some(Self { text, top })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn top(&self) -> &Node {
        &self.top
    }

    pub fn at(&self, place: &[Step]) -> Option<&Node> {
        place.iter().try_fold(&self.top, |node, step| match *step {
            Step::Key(key) => node.get(key),
            Step::Item(index) => node.items().get(index),
        })
    }

    pub fn source(&self, node: &Node) -> &str {
        &self.text[node.span.clone()]
    }

    /// A copy, for another list. `first` is the key that bare text stands for.
    pub fn item(&self, node: &Node, first: &str) -> Item {
        let fields = node.fields().iter().map(|(key, value)| (key.clone(), self.source(value).to_owned()));
        node.text()
            .map_or_else(|| Item { fields: fields.collect(), may_be_bare: false }, |text| Item::bare(first, text))
    }

    pub fn set(&self, table: &[Step], key: &str, value: &str) -> Option<Self> {
        let node = self.at(table)?;
        let plain = node.fields().iter().filter(|(_, field)| !self.has_heading(field));
        let last = plain.map(|(_, field)| field.end()).max();
        self.spliced(vec![match node.get(key) {
            Some(old) => (old.span.clone(), value.to_owned()),
            None if table.is_empty() && last.is_none() => at(0, format!("{key} = {value}\n")),
            None if table.is_empty() || self.has_heading(node) => {
                at(self.line_end(last.unwrap_or(node.span.end)), format!("\n{key} = {value}"))
            }
            None => at(last?, format!(", {key} = {value}")),
        }])
    }

    pub fn replace(&self, place: &[Step], value: &str) -> Option<Self> {
        self.spliced(vec![(self.at(place)?.span.clone(), value.to_owned())])
    }

    /// As a table under a heading at the end of the file, unless the list is written in brackets.
    pub fn push_table(&self, key: &'static str, item: &Item) -> Option<Self> {
        match self.top.get(key) {
            Some(list) => self.insert(&[Step::Key(key)], list.items().len(), item),
            None => Self::parse(format!("{}\n\n[[{key}]]\n{}\n", self.text.trim_end(), item.lines().join("\n"))),
        }
    }

    pub fn insert(&self, place: &[Step], index: usize, item: &Item) -> Option<Self> {
        let list = self.at(place)?;
        let Shape::List(items) = &list.shape else {
            // Brackets make a list of one value, and a heading that of a list.
            return self.replace(place, &format!("[{}]", self.source(list)))?.insert(place, index, item);
        };
        let (inline, lines) = (item.inline(), item.lines().join("\n"));
        self.spliced(match (items.get(index), items.last()) {
            (_, None) => vec![at(list.span.start + 1, inline)],
            (Some(next), _) if self.has_heading(next) => {
                vec![at(self.comments_above(next).start, format!("{}\n{lines}\n\n", self.source(next)))]
            }
            (None, Some(last)) if self.has_heading(last) => {
                vec![at(self.line_end(last.end()), format!("\n\n{}\n{lines}", self.source(last)))]
            }
            (Some(next), _) => vec![match self.indent(next) {
                Some(indent) => at(self.comments_above(next).start, format!("{indent}{inline},\n")),
                None => at(next.span.start, format!("{inline}, ")),
            }],
            (None, Some(last)) => match self.indent(last).zip(self.comment_after(last)) {
                Some((indent, comment)) => {
                    let comma = if self.comma_after(last).is_some() { "" } else { "," };
                    vec![at(last.span.end, comma.to_owned()), at(comment.end, format!("\n{indent}{inline},"))]
                }
                None => vec![at(last.span.end, format!(", {inline}"))],
            },
        })
    }

    /// The comments around it stay.
    pub fn remove(&self, place: &[Step], index: usize) -> Option<Self> {
        let list = self.at(place)?;
        let node = list.items().get(index)?;
        if self.has_heading(node) {
            let mut lines: Vec<_> = self.statements(node).into_iter().map(|range| self.with_its_line(range)).collect();
            let first = lines.first_mut()?;
            first.start -= usize::from(self.text[..first.start].ends_with("\n\n"));
            return self.spliced(lines.into_iter().map(|range| (range, String::new())).collect());
        }
        if !matches!(list.shape, Shape::List(_)) {
            return self.replace(place, "[]");
        }
        let is_near = |range: Range<usize>| !self.text[range].contains('\n');
        let comma_before = index.checked_sub(1).and_then(|before| self.comma_after(&list.items()[before]));
        let ranges = match (self.comma_after(node), comma_before) {
            (Some(comma), _) if is_near(node.span.end..comma) => {
                let rest = self.text[comma + 1..].trim_start_matches([' ', '\t']);
                [self.with_its_line(node.span.start..self.text.len() - rest.len()), 0..0]
            }
            (Some(comma), _) => [node.span.clone(), comma..comma + 1],
            (None, Some(comma)) if is_near(comma..node.span.start) => [comma..node.span.end, 0..0],
            (None, _) => [self.with_its_line(node.span.clone()), 0..0],
        };
        self.spliced(ranges.map(|range| (range, String::new())).into())
    }

    /// Two that have lines of their own take their comments along.
    pub fn swap(&self, one: &[Step], other: &[Step]) -> Option<Self> {
        let [one, other] = [self.at(one)?, self.at(other)?].map(|node| {
            if self.has_heading(node) {
                let whole = self.comments_above(node).start..self.line_end(node.end());
                return std::iter::once(whole).collect();
            }
            let after = self.indent(node).and(self.comment_after(node));
            let comments = after.into_iter().flat_map(|after| [self.comments_above(node), after]);
            [node.span.clone()].into_iter().chain(comments).collect::<Vec<_>>()
        });
        let take = |to: &Range<usize>, from: &Range<usize>| (to.clone(), self.text[from.clone()].to_owned());
        self.spliced(one.iter().zip(&other).flat_map(|(one, other)| [take(one, other), take(other, one)]).collect())
    }

    fn spliced(&self, mut splices: Vec<Splice>) -> Option<Self> {
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut copied) = (String::new(), 0);
        for (range, new) in splices {
            text.extend([self.text.get(copied..range.start)?, &new]);
            copied = range.end;
        }
        Self::parse(text + &self.text[copied..])
    }
}

fn at(byte: usize, text: String) -> Splice {
    (byte..byte, text)
}
