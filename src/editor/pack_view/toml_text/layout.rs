//! What stands around a value in the text: its line, its comments and its comma.

use std::ops::Range;

use super::TomlText;
use super::node::{Node, Shape};

impl TomlText {
    /// Whether it is a table under a heading, or a list of such.
    pub(super) fn has_heading(&self, node: &Node) -> bool {
        node.items().first().is_some_and(|it| matches!(it.shape, Shape::Table(_)) && self.source(it).starts_with('['))
    }

    /// The heading of a table, and each `key = value` under it.
    pub(super) fn statements(&self, table: &Node) -> Vec<Range<usize>> {
        let mut all = Vec::from([table.span.clone()]);
        for (_, field) in table.fields() {
            if self.has_heading(field) {
                all.extend(field.items().iter().flat_map(|inner| self.statements(inner)));
            } else {
                all.push(field.start..field.span.end);
            }
        }
        all
    }

    pub(super) fn line_start(&self, byte: usize) -> usize {
        self.text[..byte].rfind('\n').map_or(0, |end| end + 1)
    }

    pub(super) fn line_end(&self, byte: usize) -> usize {
        self.text[byte..].find('\n').map_or(self.text.len(), |rest| byte + rest)
    }

    /// All of its line, if nothing else is on that.
    pub(super) fn with_its_line(&self, range: Range<usize>) -> Range<usize> {
        let (start, end) = (self.line_start(range.start), self.line_end(range.end));
        let is_alone = [start..range.start, range.end..end].into_iter().all(|rest| self.text[rest].trim().is_empty());
        if is_alone { start..(end + 1).min(self.text.len()) } else { range }
    }

    /// Nothing, unless it is the first on its line.
    pub(super) fn indent(&self, node: &Node) -> Option<&str> {
        Some(&self.text[self.line_start(node.span.start)..node.span.start]).filter(|before| before.trim().is_empty())
    }

    pub(super) fn comments_above(&self, node: &Node) -> Range<usize> {
        let end = self.line_start(node.span.start);
        let above = self.text[..end].split_inclusive('\n').rev().take_while(|line| line.trim_start().starts_with('#'));
        end - above.map(str::len).sum::<usize>()..end
    }

    /// The rest of its line, past any comma. Nothing, if more than a comment is there.
    pub(super) fn comment_after(&self, node: &Node) -> Option<Range<usize>> {
        let end = self.line_end(node.span.end);
        let start = self.comma_after(node).filter(|&comma| comma < end).map_or(node.span.end, |comma| comma + 1);
        self.text[start..end].trim_start().chars().next().is_none_or(|first| first == '#').then_some(start..end)
    }

    pub(super) fn comma_after(&self, node: &Node) -> Option<usize> {
        let mut rest = self.text[node.span.end..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n')?.1.trim_start();
        }
        rest.starts_with(',').then(|| self.text.len() - rest.len())
    }
}
