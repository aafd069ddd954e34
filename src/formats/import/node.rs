//! An XML element or a JSON object, with its fields as text or as numbers.

use std::borrow::Cow;
use std::str::FromStr;

use super::json::Json;
use super::outline::Pixels;
use super::source::{Offset, Source};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::platform::files::MAX_FILE_BYTES;

/// Of all layers together.
pub(in crate::formats) const MAX_CELLS: usize = MAX_FILE_BYTES as usize / 4;
pub(in crate::formats) const MAX_DEPTH: usize = 100;
/// Room for a layer of 1024×1024 tiles with an XML tag for each.
pub(in crate::formats) const MAX_NODES: usize = 1_100_000;

pub(in crate::formats) fn cut_short(source: &Source<'_>) -> Finding {
    source.error(Offset(source.body.trim_end().len()), phrase!("fault-cut-short"))
}

#[derive(Clone, Copy)]
pub(in crate::formats) enum Node<'a> {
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

    pub fn field(self, name: &str) -> Option<Cow<'a, str>> {
        match self {
            Self::Xml(element) => element.attribute(name).map(Cow::Borrowed),
            Self::Json(object) => object.get(name)?.text(),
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

    /// A field of any type. Only JSON has these.
    pub fn get(self, name: &str) -> Option<&'a Json<'a>> {
        if let Self::Json(object) = self { object.get(name) } else { None }
    }

    /// The objects of a field that is a list.
    pub fn items(self, name: &str) -> impl Iterator<Item = Self> + use<'a> {
        let items: &[_] = if let Some(Json::List { others, .. }) = self.get(name) { others } else { &[] };
        items.iter().map(Self::Json)
    }
}
