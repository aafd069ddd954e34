use super::*;

fn sized(name: &str, px: [i32; 2], pivot: [f64; 2], [width, height]: [i32; 2]) -> Value {
    json!({ "__identifier": name, "px": px, "__pivot": pivot, "width": width, "height": height })
}

#[test]
fn names_of_kinds_need_no_flags_and_fields_are_properties() {
    let things = [
        entity("Switch", 0, 0, json!({ "Channel": "Red", "time": 2.5 })),
        entity("GATE", 1, 0, json!({ "channel": "red", "open": true })),
        entity("Orb", 2, 0, json!({ "aim": "UpLeft", "speed": null, "unused": null })),
        entity("Sign", 3, 0, json!({ "text": "a_b \"c\"\nd", "text_ja": "角" })),
    ];
    let mut level = level("Red_gate", "0000 0230 1111", &things);
    level["fieldInstances"] = fields(json!({ "hp": 2, "theme": "Reef_deep", "without": ["Wall_jump", "Dash"] }));
    let text = text_of(&project(&[level]), &Choice::default());
    let wanted = "name: Red gate\nrules: 2\nhp: 2\ntheme: reef-deep\nwithout: wall-jump, dash\n\
        glyph !: switch channel=red time=2.5\nglyph |: gate channel=red open=true\nglyph a: orb aim=up-left\n\
        glyph ?: sign text=\"a_b \\\"c\\\" d\" text-ja=\"角\"\n---\n!|a?\n.=^.\n####\n";
    assert_eq!(text, wanted);
}

#[test]
fn an_actor_takes_the_cell_of_its_feet_and_a_wall_all_that_it_covers() {
    let rows = |thing: Value| rows_of(&project(&[level("A", "0000 0000 0000", &[thing])]), &Choice::default());
    assert_eq!(rows(sized("Walker", [24, 48], [0.5, 1.0], [24, 24])), ".... .... .W..");
    assert_eq!(rows(sized("Walker", [16, 0], [0.0, 0.0], [32, 32])), ".... .W.. ....");
    assert_eq!(rows(sized("Coin", [40, 8], [0.5, 0.5], [4, 4])), "..O. .... ....");
    assert_eq!(rows(sized("Door", [40, 48], [0.5, 1.0], [6, 32])), ".... ..D. ..D.");
    assert_eq!(rows(sized("Solid", [-16, 16], [0.0, 0.0], [48, 16])), ".... ##.. ....");
    assert_eq!(rows(sized("Solid", [16, -16], [0.0, 0.0], [16, 48])), ".#.. .#.. ....");
}

#[test]
fn each_rectangle_is_a_room_of_its_own() {
    let rooms = [0, 48].map(|x| sized("Room", [x, 0], [0.0, 0.0], [48, 32]));
    assert_eq!(rows_of(&project(&[level("A", "000000 000000", &rooms)]), &Choice::default()), "[..a.. ..[..a");
}

#[test]
fn entities_keep_their_places_over_a_layer_with_an_offset() {
    let mut level = level("A", "000 000", &[entity("Coin", 1, 1, json!({}))]);
    level["layerInstances"][0]["__pxTotalOffsetX"] = 16.into();
    level["layerInstances"][1]["__pxTotalOffsetY"] = 16.into();
    assert_eq!(rows_of(&project(&[level]), &Choice::default()), "..O ...");
}

#[test]
fn sets_choose_values_of_another_game_whose_fields_do_no_harm() {
    let door = entity("Door", 0, 0, json!({ "locked": true }));
    let mut level = level("A", "000 545 444", &[door, entity("Player", 1, 0, json!({}))]);
    level["fieldInstances"] = fields(json!({ "gravity": 9, "hp": 100, "author": "Ann" }));
    let project = project(&[level]);
    let Converted { draft, foreign_tiles, .. } = converted(&project, &Choice::default());
    let listed: Vec<_> =
        foreign_tiles.iter().map(|used| format!("{} {} {}", used.tile, used.count, used.tileset)).collect();
    assert_eq!((draft, listed.join(",")), (None, "4 4 dirt,5 2 ".to_owned()));
    let choice = Choice { spikes: vec!["4-5".parse().unwrap()], ..solid("4") };
    assert_eq!(text_of(&project, &choice), "name: A\nrules: 2\nauthor: Ann\n---\nD..\n^#^\n###\n");
    let report = converted(&project, &choice).report.to_string();
    assert!(report.contains("no property called `locked`") && report.contains("`Player` is not named"), "{report}");
}

#[test]
fn the_first_int_grid_is_read_unless_another_is_chosen() {
    let mut level = level("A", "10", &[]);
    level["layerInstances"].as_array_mut().unwrap().push(grid("Hazards", "03"));
    let (project, other) = (project(&[level]), Choice { layer: Some("hazards".into()), ..Choice::default() });
    assert_eq!([rows_of(&project, &Choice::default()), rows_of(&project, &other)], ["#.", ".^"]);
    let is_warned = |choice: &Choice| converted(&project, choice).report.to_string().contains("`Hazards` is left out");
    assert_eq!([is_warned(&Choice::default()), is_warned(&other)], [true, false]);
}

#[test]
fn a_level_is_chosen_from_any_world() {
    let mut project = project(&[]);
    project["worlds"] = json!([
        { "identifier": "Day", "levels": [level("Level_0", "10", &[]), level("Top", "20", &[])] },
        { "identifier": "Night", "levels": [level("Level_0", "30", &[])] },
    ]);
    let choice = |name: &str| Choice { level: Some(name.to_owned()), ..Choice::default() };
    assert_eq!(rows_of(&project, &Choice::default()), "#.");
    for (name, rows) in [("Top", "=."), ("day/top", "=."), ("Day-Level_0", "#."), ("Night/Level_0", "^.")] {
        assert_eq!(rows_of(&project, &choice(name)), rows, "{name}");
    }
    let report = converted(&project, &choice("Level_0")).report.to_string();
    assert!(report.contains("use one of Day-Level_0, Night-Level_0"), "{report}");
}

#[test]
fn pictures_count_towards_no_limit() {
    let text = project(&[playable("A", &[])]).to_string();
    let tiles = format!("\"autoLayerTiles\":[{}null],\"intGridCsv\"", "null,".repeat(1_100_000));
    assert!(
        Checked::from_bytes(Path::new("w.ldtk"), text.replace("\"intGridCsv\"", &tiles).as_bytes()).level.is_some()
    );
}

#[test]
fn a_project_reads_the_same_however_it_was_saved() {
    let text = format!("{:#}", project(&[playable("A", &[])])).replace('\n', "\r\n");
    let wide: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), wide] {
        let level = Checked::from_bytes(Path::new("W.LDTK"), &bytes).into_result().unwrap();
        assert_eq!(level.hash(), crate::Level::parse("rules: 2\n---\n.....\n.....\n.P..G\n#####").unwrap().hash());
    }
}
