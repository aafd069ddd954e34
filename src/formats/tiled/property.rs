//! The custom properties of a map, a tile or an object, with values of any type as text.

use super::node::{Node, Part};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::{excerpt, plain};
use crate::formats::import::json::Json;
use crate::formats::import::source::Offset;

pub(super) struct Property {
    pub offset: Offset,
    pub name: String,
    /// A list has commas between its items. Nothing, for a class with members of its own.
    value: Option<String>,
}

impl Property {
    pub fn all_of(owner: Node<'_>) -> Vec<Self> {
        let read = |node: Node<'_>| Self {
            offset: node.offset(),
            name: node.field("name").unwrap_or_default().into_owned(),
            value: value_of(node),
        };
        owner.parts(Part::Properties).into_iter().map(read).collect()
    }

    pub fn value(&self) -> Result<&str, Finding> {
        self.value.as_deref().ok_or_else(|| Finding::error(phrase!("fault-class", name = excerpt(&self.name))))
    }

    /// Keeps the start of a name and a value that are too long to mean anything to a thing.
    pub fn shortened(mut self) -> Self {
        for text in [Some(&mut self.name), self.value.as_mut()].into_iter().flatten() {
            text.truncate(text.char_indices().nth(crate::level::LONGEST_TEXT + 1).map_or(text.len(), |(end, _)| end));
        }
        self
    }
}

fn value_of(node: Node<'_>) -> Option<String> {
    let items: Option<Vec<_>> = match (node, node.field("type").as_deref()) {
        (_, Some("class")) => None,
        (Node::Json(item), _) if let Some(text) = item.text() => return Some(text.into_owned()),
        (Node::Json(object), _) if let Some(Json::List { numbers, others }) = object.get("value") => {
            let others = others.iter().map(|item| value_of(Node::Json(item)));
            numbers.iter().map(|number| Some(number.to_string())).chain(others).collect()
        }
        (Node::Xml(_), Some("list")) => node.parts(Part::Items).into_iter().map(value_of).collect(),
        // XML has a value of several lines as the element's text.
        _ => return Some(node.field("value").unwrap_or_else(|| node.text("value")).into_owned()),
    };
    Some(items?.join(", "))
}

/// Text as XML and Tiled can hold it.
pub(super) fn shown(text: &str) -> String {
    plain(text).replace(['\u{feff}', '\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
