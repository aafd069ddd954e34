use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

fn with(pointer: &str, value: Value) -> Value {
    let mut project = project(&[playable("A", &[entity("Walker", 3, 2, json!({ "speed": 30 }))]), playable("B", &[])]);
    *project.pointer_mut(pointer).unwrap() = value;
    project
}

#[test]
fn each_fault_names_its_cause() {
    let (ground, walker) = ("/levels/0/layerInstances/1", "/levels/0/layerInstances/0/entityInstances/2");
    for (owner, pointer, value, cause) in [
        ("", "", json!([]), "not an LDtk project"),
        ("", "", json!({ "type": "map" }), "not an LDtk project"),
        ("", "", playable("A", &[]), "one level of an LDtk project"),
        ("", "/levels", json!([]), "has no levels"),
        ("", "/levels", vec![json!({}); 4097].into(), "limit of 4096 levels"),
        ("", "/levels/0/layerInstances", json!(null), "`layerInstances` is missing (in `A`)"),
        ("", "/levels/0", json!({ "externalRelPath": "nowhere/A.ldtkl" }), "`nowhere/A.ldtkl`: it is missing"),
        (ground, "/__type", json!("Tiles"), "no IntGrid layer"),
        (ground, "/__gridSize", json!(0), "`0` is not a value for `__gridSize`"),
        (ground, "/__cWid", json!(4_000_000_000_u32), "limit of 4096 tiles"),
        (ground, "/__cHei", json!(5), "has 20 tiles, but its size of 5×5 needs 25"),
        (ground, "/intGridCsv", json!(null), "LDtk 1.0 or later"),
        (ground, "/intGridCsv/2", json!(-1), "item 3 of `intGridCsv`"),
        (ground, "/intGridCsv/2", json!(4), "value 4 is not named for a kind, and is left out (at tile 2, 0)"),
        (ground, "/intGridCsv", vec![4; 20].into(), "--solid 1,3"),
        (walker, "/px", json!([1]), "`px` is not two numbers"),
        (walker, "/px", json!([900, 0]), "outside the map"),
        (walker, "/__identifier", json!("Wlaker"), "did you mean `walker`?"),
        (walker, "/__identifier", json!("Coin"), "`coin` has no property called `speed`"),
        (walker, "/fieldInstances/0/__value", json!(999), "`999` is not a value for `speed` (at tile 3, 2)"),
        (walker, "/fieldInstances/0/__value", json!({ "cx": 1 }), "a point, a tile or a reference"),
        ("", "/levels/0/layerInstances/0/entityInstances", json!([]), "place an entity called `start`"),
    ] {
        let report = checked(&with(&format!("{owner}{pointer}"), value)).report.to_string();
        assert!(report.contains(cause) && report.contains("w.ldtk:"), "{cause}\n{report}");
    }
}

#[test]
fn a_bad_field_is_an_error_at_its_own_line() {
    let project = with("/levels/0/layerInstances/0/entityInstances/2/fieldInstances/0/__value", json!(999));
    let Checked { level, report } = checked(&project);
    let line = format!("{project:#}").lines().position(|line| line.contains("\"speed\"")).unwrap() + 1;
    assert_eq!((level.is_none(), report.errors, report.findings[0].place.line), (true, 1, line));
}

#[test]
fn entities_cannot_cover_cells_without_end() {
    let mut wall = entity("Solid", 0, 0, json!({}));
    (wall["width"], wall["height"]) = (u32::MAX.into(), u32::MAX.into());
    let rows = vec!["0".repeat(128); 128].join(" ");
    let report = checked(&project(&[level("A", &rows, &vec![wall; 1025])])).report.to_string();
    assert!(report.contains("cells under entities"), "{report}");
}

fn pointers(json: &Value, own: String, all: &mut Vec<String>) {
    match json {
        Value::Array(items) => (0..).zip(items).for_each(|(index, item)| pointers(item, format!("{own}/{index}"), all)),
        Value::Object(fields) => fields.iter().for_each(|(name, value)| pointers(value, format!("{own}/{name}"), all)),
        _ => {}
    }
    all.push(own);
}

fn oddity() -> impl Strategy<Value = Value> {
    let odd =
        json!([null, 0, 1, -1, 1e300, -1e300, u32::MAX, 0.5, "", "room", "A", "../\u{1b}", [], {}, [1e308, -1e308]]);
    select(odd.as_array().unwrap().clone())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_fuzz_target_finds_nothing_in_a_project_with_odd_values(
        changes in prop::collection::vec((any::<Index>(), oddity()), 1..4),
    ) {
        let things = [entity("Gate", 3, 1, json!({ "open": true })), entity("Room", 0, 0, json!({}))];
        let outside = json!({ "identifier": "B", "externalRelPath": "a.ldtkl" });
        let mut project = project(&[playable("A", &things), outside]);
        for (index, value) in changes {
            let mut all = Vec::new();
            pointers(&project, String::new(), &mut all);
            *project.pointer_mut(index.get::<String>(&all)).unwrap() = value;
        }
        crate::fuzzing::ldtk(format!("{project}\0{}", playable("B", &[])).as_bytes());
    }
}
