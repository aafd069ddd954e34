//! One view of Tiled's two syntaxes, which name nearly everything alike.

use std::borrow::Cow;
use std::str::FromStr;

use super::json::{self, Json};
use super::outline::Pixels;
use super::source::{Offset, Source};
use super::xml;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;

pub(super) const MAX_DEPTH: usize = 100;
/// Room for a layer of 1024×1024 tiles with an XML tag for each.
pub(super) const MAX_NODES: usize = 1_100_000;

pub(super) fn cut_short(source: &Source<'_>) -> Finding {
    source.error(Offset(source.body.trim_end().len()), phrase!("fault-cut-short"))
}

/// Parses either syntax, whatever the file is called.
pub(super) fn parse<T>(source: &Source<'_>, then: impl FnOnce(Node<'_>) -> Result<T, Finding>) -> Result<T, Finding> {
    match source.body.bytes().next() {
        Some(b'<') => then(Node::Xml(xml::parse(source)?.root_element())),
        Some(b'{') => then(Node::Json(&json::parse(source)?)),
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

#[derive(Clone, Copy)]
pub(super) enum Node<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(&'a Json<'a>),
}

impl<'a> Node<'a> {
    pub fn offset(self) -> Offset {
        match self {
            Self::Xml(element) => Offset(element.range().start),
            Self::Json(&Json::Object(offset, _)) => offset,
            Self::Json(_) => Offset::default(),
        }
    }

    /// What it is, as JSON's `type` says it.
    pub fn kind(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Xml(element) if element.has_tag_name("layer") => Some("tilelayer".into()),
            Self::Xml(element) => Some(element.tag_name().name().into()),
            Self::Json(_) => self.field("type"),
        }
    }

    pub fn field(self, name: &str) -> Option<Cow<'a, str>> {
        match self {
            Self::Xml(element) => element.attribute(name).map(Cow::Borrowed),
            Self::Json(object) => match object.get(name)? {
                Json::Whole(number) => Some(number.to_string().into()),
                Json::Text(text) => Some(Cow::Borrowed(text)),
                _ => None,
            },
        }
    }

    /// A field that must be a number if it is there.
    pub fn number<T: FromStr>(self, name: &str, source: &Source<'_>) -> Result<Option<T>, Finding> {
        let parse = |text: Cow<'_, str>| {
            let bad = |_| source.error(self.offset(), phrase!("fault-bad-value", value = excerpt(&text), name));
            text.trim().parse().map_err(bad)
        };
        self.field(name).map(parse).transpose()
    }

    pub fn required<T: FromStr>(self, name: &str, source: &Source<'_>) -> Result<T, Finding> {
        self.number(name, source)?.ok_or_else(|| source.error(self.offset(), phrase!("fault-field-missing", name)))
    }

    pub fn decimal(self, name: &str, source: &Source<'_>) -> Result<Option<f64>, Finding> {
        match self.number::<f64>(name, source)? {
            Some(number) if !number.is_finite() => {
                Err(source.error(self.offset(), phrase!("fault-bad-value", value = number.to_string(), name)))
            }
            number => Ok(number),
        }
    }

    /// Two fields, each 0 if it is missing.
    pub fn pixels(self, [x, y]: [&str; 2], source: &Source<'_>) -> Result<Pixels, Finding> {
        Ok(Pixels::new(self.decimal(x, source)?.unwrap_or(0.0), self.decimal(y, source)?.unwrap_or(0.0)))
    }

    /// A field that names a file, with the slashes of any system.
    pub fn file(self, name: &str) -> Option<String> {
        self.field(name).map(|file| file.replace('\\', "/"))
    }

    /// Of a tile or an object. Tiled 1.9 wrote `class`. Versions before and after it write `type`.
    pub fn class(self) -> Option<String> {
        let classes = ["type", "class"].into_iter().filter_map(|name| self.field(name));
        classes.map(|class| excerpt(class.trim())).find(|class| !class.is_empty())
    }

    /// The element of this name, or the field, unless that is false.
    pub fn child(self, name: &str) -> Option<Self> {
        match self {
            Self::Xml(element) => element.children().find(|child| child.has_tag_name(name)).map(Self::Xml),
            Self::Json(object) => {
                object.get(name).filter(|_| self.field(name).as_deref() != Some("false")).map(Self::Json)
            }
        }
    }

    /// XML wraps some things in an element of their own, where JSON has them in the node itself.
    pub fn inside(self, wrapper: &str) -> Self {
        match self {
            Self::Xml(_) => self.child(wrapper).unwrap_or(self),
            Self::Json(_) => self,
        }
    }

    pub fn parts(self, part: Part) -> Vec<Self> {
        let (key, tags) = part.names();
        match self.inside(key) {
            Self::Xml(element) => {
                element.children().filter(|child| tags.contains(&child.tag_name().name())).map(Self::Xml).collect()
            }
            Self::Json(object) => match object.get(key) {
                Some(Json::List { others, .. }) => others.iter().map(Self::Json).collect(),
                _ => Vec::new(),
            },
        }
    }

    /// An element's text, or the field that JSON keeps it in.
    pub fn text(self, key: &str) -> Cow<'a, str> {
        let Self::Xml(element) = self else { return self.field(key).unwrap_or_default() };
        let mut text = Cow::Borrowed("");
        element.children().filter(|child| child.is_text()).for_each(|child| text += child.text().unwrap_or(""));
        text
    }
}
