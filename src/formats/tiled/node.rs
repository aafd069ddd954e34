//! One view of Tiled's two syntaxes, which name nearly everything alike.

use std::borrow::Cow;

use super::xml;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::json;
pub(super) use crate::formats::import::node::Node;
use crate::formats::import::source::{Offset, Source};

/// Parses either syntax, whatever the file is called.
pub(super) fn parse<T>(source: &Source<'_>, then: impl FnOnce(Node<'_>) -> Result<T, Finding>) -> Result<T, Finding> {
    match source.body.bytes().next() {
        Some(b'<') => then(Node::Xml(xml::parse(source)?.root_element())),
        Some(b'{') => then(Node::Json(&json::parse(source, &[])?)),
        Some(_) => Err(source.error(Offset(0), phrase!("fault-not-tiled"))),
        None => Err(Finding::error(phrase!("fault-file-empty"))),
    }
}

/// A list within a node.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Properties,
    Tilesets,
    Tiles,
    Layers,
    Chunks,
    Objects,
    Items,
    Corners,
}

impl Part {
    /// Its key in JSON, and the tags of its items in XML.
    fn names(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Properties => ("properties", &["property"]),
            Self::Tilesets => ("tilesets", &["tileset"]),
            Self::Tiles => ("tiles", &["tile"]),
            Self::Layers => ("layers", &["layer", "group", "objectgroup"]),
            Self::Chunks => ("chunks", &["chunk"]),
            Self::Objects => ("objects", &["object"]),
            Self::Items => ("value", &["item"]),
            Self::Corners => ("polygon", &[]),
        }
    }
}

impl<'a> Node<'a> {
    /// What it is, as JSON's `type` says it.
    pub(super) fn kind(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Xml(element) if element.has_tag_name("layer") => Some("tilelayer".into()),
            Self::Xml(element) => Some(element.tag_name().name().into()),
            Self::Json(_) => self.field("type"),
        }
    }

    /// Of a tile or an object. Tiled 1.9 wrote `class`. Versions before and after it write `type`.
    pub(super) fn class(self) -> Option<String> {
        let classes = ["type", "class"].into_iter().filter_map(|name| self.field(name));
        classes.map(|class| excerpt(class.trim())).find(|class| !class.is_empty())
    }

    /// The element of this name, or the field, unless that is false.
    pub(super) fn child(self, name: &str) -> Option<Self> {
        match self {
            Self::Xml(element) => element.children().find(|child| child.has_tag_name(name)).map(Self::Xml),
            Self::Json(object) => {
                object.get(name).filter(|_| self.field(name).as_deref() != Some("false")).map(Self::Json)
            }
        }
    }

    /// XML wraps some things in an element of their own, where JSON has them in the node itself.
    pub(super) fn inside(self, wrapper: &str) -> Self {
        match self {
            Self::Xml(_) => self.child(wrapper).unwrap_or(self),
            Self::Json(_) => self,
        }
    }

    pub(super) fn parts(self, part: Part) -> Vec<Self> {
        let (key, tags) = part.names();
        match self.inside(key) {
            Self::Xml(element) => {
                element.children().filter(|child| tags.contains(&child.tag_name().name())).map(Self::Xml).collect()
            }
            Self::Json(_) => self.items(key).collect(),
        }
    }

    /// An element's text, or the field that JSON keeps it in.
    pub(super) fn text(self, key: &str) -> Cow<'a, str> {
        let Self::Xml(element) = self else { return self.field(key).unwrap_or_default() };
        let mut text = Cow::Borrowed("");
        element.children().filter(|child| child.is_text()).for_each(|child| text += child.text().unwrap_or(""));
        text
    }
}
