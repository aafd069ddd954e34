//! Projects are built here from the least that LDtk's format has, and not by Kado's own writer.

mod faults;
mod packs;
mod reading;
mod writing;

use std::path::Path;

use serde_json::{Value, json};

use crate::formats::{Choice, Converted};
use crate::level::Checked;

const FLOOR: &str = "00000 00000 00000 11111";

/// A layer of 16 px cells, with a digit for each and a space between the rows.
fn grid(name: &str, rows: &str) -> Value {
    let values: Vec<_> = rows.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let height = rows.split(' ').count();
    json!({
        "__identifier": name, "__type": "IntGrid", "layerDefUid": 7, "__gridSize": 16,
        "__cWid": values.len() / height, "__cHei": height, "intGridCsv": values,
    })
}

fn fields(values: Value) -> Value {
    values.as_object().unwrap().iter().map(|(name, value)| json!({ "__identifier": name, "__value": value })).collect()
}

/// One cell in size.
fn entity(name: &str, column: i32, row: i32, values: Value) -> Value {
    json!({
        "__identifier": name, "px": [column * 16, row * 16], "__pivot": [0, 0], "width": 16, "height": 16,
        "fieldInstances": fields(values),
    })
}

fn level(name: &str, rows: &str, entities: &[Value]) -> Value {
    let things = json!({ "__identifier": "Things", "__type": "Entities", "entityInstances": entities });
    json!({ "identifier": name, "layerInstances": [things, grid("Ground", rows)] })
}

/// With a start, a goal and these.
fn playable(name: &str, more: &[Value]) -> Value {
    let ends = [entity("Start", 1, 2, json!({})), entity("Goal", 4, 2, json!({}))];
    level(name, FLOOR, &[&ends[..], more].concat())
}

fn project(levels: &[Value]) -> Value {
    let names = [(3, Some("SpikesUp")), (1, Some("Solid")), (2, Some("One_way")), (4, Some("dirt")), (5, None)];
    let values = names.map(|(value, name)| json!({ "value": value, "identifier": name }));
    json!({ "defs": { "layers": [{ "uid": 7, "intGridValues": values }] }, "levels": levels, "worlds": [] })
}

fn converted(project: &Value, choice: &Choice) -> Converted {
    Converted::from_bytes(Path::new("w.ldtk"), format!("{project:#}").as_bytes(), choice)
}

#[track_caller]
fn text_of(project: &Value, choice: &Choice) -> String {
    let Converted { draft, report, .. } = converted(project, choice);
    draft.unwrap_or_else(|| panic!("{report}")).to_text()
}

#[track_caller]
fn rows_of(project: &Value, choice: &Choice) -> String {
    text_of(project, choice).split_once("---\n").unwrap().1.trim_end().replace('\n', " ")
}

fn checked(project: &Value) -> Checked {
    Checked::from_bytes(Path::new("w.ldtk"), format!("{project:#}").as_bytes())
}

fn solid(set: &str) -> Choice {
    Choice { solid: vec![set.parse().unwrap()], ..Choice::default() }
}
