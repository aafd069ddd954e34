//! The parts of a project that say nothing about Kado: constant fields, ids and layout.

use std::sync::LazyLock;

use serde_json::Value as Json;

use crate::base::digest::stable_hash;
use crate::base::embedded::asset;

/// One of LDtk's objects: the fields that never vary, and its `own`.
pub(super) fn blank(name: &str, own: Json) -> Json {
    static BLANKS: LazyLock<Json> =
        LazyLock::new(|| serde_json::from_slice(asset("ldtk/blanks.json")).unwrap_or_default());
    with(BLANKS[name].clone(), own)
}

pub(super) fn with(mut object: Json, more: Json) -> Json {
    if let (Json::Object(object), Json::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

/// Counted, so that the same levels give the same bytes.
#[derive(Default)]
pub(super) struct Ids {
    definitions: u32,
    instances: u32,
}

impl Ids {
    pub fn definition(&mut self) -> u32 {
        self.definitions += 1;
        self.definitions
    }

    /// Spelt as a UUID.
    pub fn instance(&mut self) -> String {
        self.instances += 1;
        format!("{:08x}-0000-4000-8000-{:012x}", stable_hash(self.instances) as u32, self.instances)
    }
}

/// With a line for each item of a list of objects, so that a fault's line says something.
pub(super) fn spelt(json: &Json) -> String {
    let mut text = String::new();
    write(json, 0, &mut text);
    text + "\n"
}

fn is_long(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.first().is_some_and(Json::is_object),
        Json::Object(fields) => fields.iter().any(|(name, value)| name != "realEditorValues" && is_long(value)),
        _ => false,
    }
}

fn write(json: &Json, depth: usize, text: &mut String) {
    let (open, close, items): (_, _, Vec<_>) = match json {
        Json::Array(items) if is_long(json) => ('[', ']', items.iter().map(|item| (String::new(), item)).collect()),
        Json::Object(fields) if is_long(json) => {
            ('{', '}', fields.iter().map(|(name, value)| (format!("\"{name}\": "), value)).collect())
        }
        _ => return text.push_str(&json.to_string()),
    };
    text.push(open);
    for (index, (label, item)) in items.into_iter().enumerate() {
        *text += &format!("{}\n{}{label}", if index == 0 { "" } else { "," }, "\t".repeat(depth + 1));
        write(item, depth + 1, text);
    }
    *text += &format!("\n{}{close}", "\t".repeat(depth));
}
