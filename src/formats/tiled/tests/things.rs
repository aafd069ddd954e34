//! Things as objects with typed properties.

use serde_json::{Value, json};

use super::*;
use crate::base::finding::Severity;

const LEVEL: &str = include_str!("../../../../tests/samples/tiled/things.level");

fn object(attributes: &str, properties: &[(&str, &str, &str)]) -> String {
    let one =
        |(name, kind, value): &(&str, &str, &str)| format!("<property name='{name}' type='{kind}' value='{value}'/>");
    format!("<object {attributes}><properties>{}</properties></object>", properties.iter().map(one).collect::<String>())
}

fn objects_in(map: &mut Value) -> impl Iterator<Item = &mut Value> {
    map["layers"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .filter_map(|layer| layer.get_mut("objects")?.as_array_mut())
        .flatten()
}

fn edited(text: &str, edit: impl FnMut(&mut Value)) -> String {
    let mut map: Value = serde_json::from_str(&exported(text, Syntax::Json)).unwrap();
    objects_in(&mut map).for_each(edit);
    text_of(&convert(&map.to_string(), &Choice::default()))
}

#[test]
fn a_map_made_from_scratch_gets_characters_and_equal_things_share_one() {
    let red = ("channel", "string", "Red");
    let converted = with_objects(&[
        &object("class='Gate' x='80' width='16' height='32'", &[red, ("open", "bool", "true")]),
        &object("type='switch' x='4' y='4'", &[red, ("time", "float", "2.5")]),
        &object("type='switch' x='20' y='4'", &[("Time", "float", "2.50"), red]),
        &object(&format!("gid='{WALKER}' x='16' y='64'"), &[("speed", "int", "50")]),
        &object("type='walker' x='68' y='60'", &[("speed", "int", "24")]),
    ]);
    let text = text_of(&converted);
    let legend = draft(&text).legend();
    let fast = legend.entries().find(|(glyph, _)| glyph.kind() == Kind::Walker).unwrap().0.character();
    let expected = format!(
        "glyph !: switch channel=red time=2.5\nglyph |: gate channel=red open=true\nglyph {fast}: walker speed=50\n\
        ---\n!!...|\n.....|\n......\n.{fast}..W.\n"
    );
    assert_eq!((text, messages(&converted)), (expected, vec![]));
}

#[test]
fn every_kind_and_every_property_is_read_by_its_name_in_the_table() {
    for kind in Kind::all().filter(|&kind| kind != Kind::Empty) {
        let defaults: Vec<_> = kind.properties().iter().map(|known| (known.name, "string", known.default)).collect();
        let converted = with_objects(&[&object(&format!("type='{}' x='40' y='40'", kind.name()), &defaults)]);
        let draft = converted.draft.unwrap_or_else(|| panic!("{}", converted.report));
        let glyph = draft.grid.get(crate::collision::Cell::new(2, 2)).unwrap();
        assert_eq!(draft.legend().thing(glyph), crate::level::Thing::new(kind));
    }
}

#[test]
fn a_tiles_properties_hold_in_layers_and_for_objects_that_do_not_set_them() {
    let red = "<tile id='9' type='key'><properties><property name='colour' value='red'/>\
        <property name='sound' value='ping'/></properties></tile>";
    let blue = object("gid='10' x='32' y='16'", &[("colour", "string", "blue")]);
    let layers = format!("{}<objectgroup><object gid='10' x='16' y='16'/>{blue}</objectgroup>", layer(3, 1, "10,0,0"));
    let draft = convert(&tmx(3, 1, &(own_tileset("", red) + &layers)), &Choice::default()).draft.unwrap();
    let things: Vec<_> = draft.grid.iter().map(|(_, glyph)| draft.legend().thing(glyph).to_string()).collect();
    assert_eq!(things, ["key colour=red", "key colour=red", "key colour=blue"]);
}

#[test]
fn faults_are_placed_at_their_objects() {
    let converted = with_objects(&[
        &object("type='switch' x='16'", &[("time", "float", "-1")]),
        &object("type='switch' x='32'", &[("chanel", "string", "red")]),
        "<object type='swich' x='48'/>",
        "<object x='64' width='16' height='16'/>",
        "<object x='0' y='16' width='16' height='16'><text>Mind the gap</text></object>",
        &object(&format!("gid='{COIN}' x='16' y='32'"), &[("note", "string", "for another tool")]),
        &format!("<object type='gem' gid='{COIN}' x='32' y='32'/>"),
        "<object type='warp' x='64' y='48'/>",
        &object("type='key' x='80'", &[("colour", "class", "")]),
    ]);
    let found = converted.report.findings.iter().filter(|found| found.place.line > 1);
    let found: Vec<_> = found.map(|found| (found.place.line, found.severity, found.message.to_string())).collect();
    let expected = [
        (3, Severity::Error, "`-1` is not a value for `time` (at tile 1, 0)"),
        (4, Severity::Error, "`switch` has no property called `chanel` (at tile 2, 0)"),
        (5, Severity::Warning, "there is no kind called `swich`, so this object is left out (at tile 3, 0)"),
        (6, Severity::Warning, "this object has no class, and is left out (at tile 4, 0)"),
        (7, Severity::Warning, "the text `Mind the gap` is left out (at tile 0, 1)"),
        (8, Severity::Warning, "`coin` has no property called `note` (at tile 1, 1)"),
        (9, Severity::Warning, "this `gem` has the picture of a `coin` (at tile 2, 1)"),
        (10, Severity::Error, "the warp `gold` has no partner (at tile 4, 3)"),
        (11, Severity::Error, "the property `colour` is a class, which Kado cannot read (at tile 5, 0)"),
    ];
    assert_eq!(found, expected.map(|(line, severity, words)| (line, severity, words.to_owned())));
    assert!(converted.draft.is_none());
}

#[test]
fn another_games_objects_are_taken_where_they_make_sense_and_stop_nothing() {
    let objects = object("type='coin' x='16'", &[("worth", "int", "5")]) + "<object type='dragon'/><object/>";
    let map = tmx(2, 1, &format!("{STONES}{}<objectgroup>{objects}</objectgroup>", layer(2, 1, "1,0")));
    let converted = convert(&map, &solid("1"));
    assert_eq!(new_text_of(&converted), "#O\n");
    assert_eq!(messages(&converted), ["`coin` has no property called `worth` (at tile 1, 0)"]);
    assert!(convert(&map, &Choice::default()).draft.is_none());
}

#[test]
fn a_text_object_gives_its_words_to_a_kind_that_has_some() {
    let converted = with_objects(&["<object type='friend' width='48' height='16'><text>Two\nlines</text></object>"]);
    assert!(text_of(&converted).starts_with("glyph &: friend text=\"Two lines\"\n---\n.&....\n"));
}

#[test]
fn water_fills_in_around_things_and_a_room_is_marked_at_two_corners() {
    let [water, room] = ["water", "room"].map(|kind| format!("<object type='{kind}' width='48' height='32'/>"));
    let converted = with_objects(&["<object type='coin' x='16'/>", &room, &water]);
    assert!(text_of(&converted).contains("---\n[O~...\n~~[...\n"), "{}", text_of(&converted));
    assert!(!converted.report.to_string().contains("replaces"));
}

#[test]
fn a_list_reads_as_its_items() {
    let xml = "<properties><property name='without' type='list'><item value='spin'/><item>dash</item></property>\
        </properties>";
    let mut maps = vec![tmx(1, 1, &format!("{xml}{}", layer(1, 1, "0")))];
    for items in [json!(["spin", "dash"]), json!([{ "type": "string", "value": "spin" }, { "value": "dash" }])] {
        let properties = json!([{ "name": "without", "type": "list", "value": items }]);
        maps.push(
            json!({ "width": 1, "height": 1, "properties": properties, "layers": [{ "type": "group" }] }).to_string(),
        );
    }
    for map in maps {
        assert_eq!(text_of(&convert(&map, &Choice::default())), "without: spin, dash\n---\n.\n");
    }
}

#[test]
fn a_map_property_cannot_pose_as_a_line_of_the_legend() {
    let properties = "<properties><property name='glyph #' value='coin'/></properties>";
    let converted =
        convert(&tmx(1, 1, &[properties, &own_tileset("", ""), &layer(1, 1, "1")].concat()), &Choice::default());
    assert_eq!(text_of(&converted), "#\n");
    assert_says(&converted, "objects make the legend");
}

#[test]
fn joined_cells_are_one_rectangle_and_the_rest_are_pictures_with_typed_properties() {
    let mut map: Value = serde_json::from_str(&exported(LEVEL, Syntax::Json)).unwrap();
    let objects: Vec<_> = objects_in(&mut map).map(|object| object.clone()).collect();
    let shape = |one: &Value| format!("{} {}×{} {}", one["type"], one["width"], one["height"], one["gid"].is_number());
    let expected = r#""door" 32×192 false,"moving-wall" 96×32 false,"gate" 32×192 false,"false-wall" 96×64 false,"#
        .to_owned()
        + r#""sign" 32×32 true,"switch" 32×32 true,"key" 32×32 true,"warp" 32×32 true,"warp" 32×32 true"#;
    assert_eq!(objects.iter().map(shape).collect::<Vec<_>>().join(","), expected);
    let layers: Vec<_> = map["layers"].as_array().unwrap().iter().map(|layer| &layer["name"]).collect();
    assert_eq!(layers, ["level", "green door", "moving-wall", "red gate", "false-wall", "things"]);
    assert_eq!(objects[1]["properties"][0], json!({ "name": "speed", "type": "int", "value": 90 }));
    assert_eq!(objects[2]["properties"][1], json!({ "name": "open", "type": "bool", "value": false }));
    assert_eq!(objects[5]["properties"][1], json!({ "name": "time", "type": "float", "value": 4.5 }));
}

#[test]
fn an_edited_thing_keeps_its_character_and_a_deleted_one_loses_its_line() {
    let slower = edited(LEVEL, |object| {
        if object["type"] == "moving-wall" {
            object["properties"][0]["value"] = 60.into();
        }
    });
    assert_eq!(slower, LEVEL.replace("speed=90", "speed=60"));
    let without = edited(LEVEL, |object| {
        if object["type"] == "false-wall" {
            object["type"] = "".into();
        }
    });
    assert_eq!(without, LEVEL.replace("glyph X: false-wall\n", "").replace('X', "."));
}

#[test]
fn a_plain_tile_does_not_take_the_meaning_that_the_legend_gave_its_character() {
    let text = edited("glyph W: walker speed=50\n---\n....\nW..W", |object| {
        if object["x"] == 0 {
            object["properties"] = json!([]);
        }
    });
    let draft = draft(&text);
    let speeds: Vec<_> =
        draft.grid.iter().skip(4).map(|(_, glyph)| draft.legend().thing(glyph).whole("speed")).collect();
    assert_eq!(speeds, [24, 0, 0, 50]);
}

#[test]
fn a_level_with_more_objects_than_a_map_may_have_is_not_written() {
    let text = format!("glyph |: gate\n---\n{}", format!("{}\n.\n", "|.".repeat(256)).repeat(256));
    let refusal = Export::of(&draft(&text), Syntax::Xml, Path::new("a.tmx"), &Nowhere).err().unwrap();
    assert!(refusal.to_string().contains("65536 objects"), "{refusal}");
}
