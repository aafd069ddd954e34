//! Properties and header keys as LDtk's typed fields.

use serde_json::{Value as Json, json};

use super::text::{blank, with};
use crate::base::text::{fold, list_items};
use crate::formats::ldtk::names::identifier_of;

#[derive(Clone)]
pub(super) enum Type {
    Int(i32, i32),
    Float(f64, f64),
    Bool,
    String,
    /// By its identifier and its uid.
    Enum(String, u32),
    /// Of an enum's values.
    Array(String, u32),
}

pub(super) struct Field {
    pub uid: u32,
    /// As Kado spells it.
    pub key: String,
    pub kind: Type,
    /// As a level's text would have it. Empty stands for null.
    pub default: String,
}

impl Field {
    /// As games are told it, and as the editor knows it.
    fn type_names(&self) -> (String, String) {
        let plain = |name: &str| (name.to_owned(), format!("F_{name}"));
        match &self.kind {
            Type::Int(..) => plain("Int"),
            Type::Float(..) => plain("Float"),
            Type::Bool => plain("Bool"),
            Type::String => plain("String"),
            Type::Enum(name, uid) => (format!("LocalEnum.{name}"), format!("F_Enum({uid})")),
            Type::Array(name, uid) => (format!("Array<LocalEnum.{name}>"), format!("F_Enum({uid})")),
        }
    }

    fn value(&self, text: &str) -> Json {
        match self.kind {
            Type::Array(..) => list_items(text).map(|item| identifier_of(&fold(item))).collect(),
            _ if text.is_empty() => Json::Null,
            Type::Int(..) => fold(text).parse::<i32>().ok().into(),
            Type::Float(..) => text.parse::<f64>().ok().into(),
            Type::Bool => (text == "true").into(),
            Type::String => text.into(),
            Type::Enum(..) => identifier_of(&fold(text)).into(),
        }
    }

    /// A value as the editor itself keeps it.
    fn wrapped(&self, value: &Json) -> Json {
        let id = match self.kind {
            _ if value.is_null() => return Json::Null,
            Type::Int(..) => "V_Int",
            Type::Float(..) => "V_Float",
            Type::Bool => "V_Bool",
            _ => "V_String",
        };
        json!({ "id": id, "params": [value] })
    }

    pub fn definition(&self, doc: Option<String>) -> Json {
        let ((told, own), is_array) = (self.type_names(), matches!(self.kind, Type::Array(..)));
        let default = if is_array { Json::Null } else { self.wrapped(&self.value(&self.default)) };
        let range = match self.kind {
            Type::Int(least, most) => json!({ "min": least, "max": most }),
            Type::Float(least, most) => json!({ "min": least, "max": most }),
            _ => json!({}),
        };
        let own = json!({
            "identifier": identifier_of(&self.key), "uid": self.uid, "doc": doc, "__type": told, "type": own,
            "isArray": is_array, "canBeNull": default.is_null() && !is_array, "defaultOverride": default,
        });
        with(blank("field", own), range)
    }

    pub fn instance(&self, text: Option<&str>) -> Json {
        let value = self.value(text.unwrap_or(&self.default));
        let edited: Vec<_> = match &value {
            Json::Array(items) => items.iter().map(|item| self.wrapped(item)).collect(),
            _ => text.iter().map(|_| self.wrapped(&value)).collect(),
        };
        json!({
            "__identifier": identifier_of(&self.key), "__type": self.type_names().0, "__value": value, "__tile": null,
            "defUid": self.uid, "realEditorValues": edited,
        })
    }
}
