use std::collections::BTreeSet;
use std::fs;

use super::*;
use crate::base::embedded::LEVELS;
use crate::formats::export::sheet;
use crate::formats::surroundings::Nowhere;
use crate::formats::{Export, starter_project};
use crate::level::{Draft, Kind, Level};
use crate::pack::Source;

const STARTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/ldtk/levels.ldtk");

fn starter() -> Value {
    serde_json::from_str(&fs::read_to_string(STARTER).unwrap()).unwrap()
}

/// Without what follows the art and the editor's words, which may be touched up freely.
fn essence(json: &Value) -> Value {
    let is_kept = |name: &str| !["color", "__smartColor", "doc"].contains(&name);
    match json {
        Value::Array(items) => items.iter().map(essence).collect(),
        Value::Object(fields) => {
            fields.iter().filter(|field| is_kept(field.0)).map(|(name, value)| (name.clone(), essence(value))).collect()
        }
        _ => json.clone(),
    }
}

#[test]
fn the_shipped_starter_is_the_one_that_kado_writes() {
    let written = starter_project(Path::new("no-such-folder/levels.ldtk")).unwrap();
    let advice = "copy the project and its picture from `kado new FOLDER --ldtk` to examples/ldtk";
    assert!(essence(&starter()) == essence(&serde_json::from_str(&written.map).unwrap()), "{advice}");
    let picture = Path::new(STARTER).with_file_name(written.beside[0].0.file_name().unwrap());
    let size = image::image_dimensions(picture).unwrap();
    assert_eq!(size, (sheet::area().width as u32, sheet::area().height as u32), "{advice}");
}

#[test]
fn the_starter_defines_every_kind_with_every_property() {
    let (definitions, mut kinds) = (&starter()["defs"], BTreeSet::from([Kind::Empty]));
    let list = |json: &Value| json.as_array().cloned().unwrap_or_default();
    let name = |json: &Value| json["identifier"].as_str().unwrap().replace('_', "-");
    for defined in [list(&definitions["entities"]), list(&definitions["layers"][1]["intGridValues"])].concat() {
        let kind = Kind::named(&name(&defined)).unwrap();
        let fields: Vec<_> = list(&defined["fieldDefs"]).iter().map(name).filter(|name| name != "text-ja").collect();
        assert_eq!(fields, kind.properties().iter().map(|property| property.name).collect::<Vec<_>>());
        assert!(kinds.insert(kind));
    }
    assert_eq!(kinds, Kind::all().collect());
}

#[test]
fn the_starters_levels_are_clean_and_can_be_beaten() {
    let source = Source::open(Path::new(STARTER)).unwrap();
    let names = source.levels();
    assert_eq!(names.len(), 2);
    for (name, Checked { level, report }) in source.each_level(&names) {
        assert_eq!(report.to_string(), "");
        assert!(crate::solve(&level.unwrap(), &crate::Search::default()).replay.is_some(), "{name}");
    }
}

#[test]
fn levels_come_back_from_a_project_with_every_thing_and_every_key() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut files = crate::formats::level_files_in(&samples.join("levels/kinds")).unwrap();
    files.extend(["every-glyph", "things"].map(|name| samples.join(format!("samples/tiled/{name}.level"))));
    let mut texts: Vec<_> = files.iter().map(|file| fs::read(file).unwrap()).collect();
    let campaign = LEVELS.files().filter(|file| file.path().extension().is_some_and(|end| end == "level"));
    texts.extend(campaign.step_by(20).map(|file| file.contents().to_vec()));
    let drafts: Vec<_> = texts.iter().map(|text| Draft::from_bytes(Path::new("a.level"), text).unwrap()).collect();
    let project = Export::project(&drafts, Path::new("w.ldtk"), &Nowhere).unwrap().map;
    let source = Source::of_files([("w.ldtk", project.as_bytes())]);
    let names = source.levels();
    assert_eq!(names.len(), texts.len());
    for ((name, back), text) in source.each_level(&names).zip(&texts) {
        let (back, level) = (back.into_result().unwrap(), Level::parse(text).unwrap());
        let things = |level: &Level| level.grid().size().cells().map(|cell| level.thing_at(cell)).collect::<Vec<_>>();
        assert!(things(&back) == things(&level) && back.hash() == level.hash(), "{name}");
        let mut header = level.header().clone();
        header.name = header.name.or(back.header().name.clone());
        assert_eq!(back.header(), &header);
    }
}

#[test]
fn a_repainted_picture_is_never_replaced() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("w.ldtk");
    let (first, png) = starter_project(&path).unwrap().beside.remove(0);
    fs::write(&first, png).unwrap();
    assert!(starter_project(&path).unwrap().beside.is_empty());
    fs::write(&first, "repainted").unwrap();
    assert_eq!(starter_project(&path).unwrap().beside[0].0, home.path().join("kado-icons-meadow-2.png"));
}
