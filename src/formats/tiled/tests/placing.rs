//! Everything lands where Tiled draws it. `tests/tiled_round_trip.rs` asks Tiled itself.

use super::*;

/// The cells that hold anything, as column and row.
#[track_caller]
fn cells(converted: &Converted) -> Vec<(i32, i32)> {
    let draft = converted.draft.as_ref().unwrap_or_else(|| panic!("{}", converted.report));
    draft
        .grid
        .iter()
        .filter(|(_, glyph)| glyph.kind() != Kind::Empty)
        .map(|(cell, _)| (cell.column, cell.row))
        .collect()
}

fn read(tileset: &str, layers: &str) -> Converted {
    convert(&tmx(6, 4, &format!("{tileset}{layers}")), &Choice::default())
}

#[test]
fn a_tile_object_hangs_from_the_point_that_its_tileset_names() {
    let coin = format!("<objectgroup><object gid='{COIN}' x='40' y='30' width='32' height='32'/></objectgroup>");
    let names = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    for (index, name) in (0..).zip(names).chain([(6, "unspecified")]) {
        let tileset = own_tileset(&format!("objectalignment='{name}'"), "");
        assert_eq!(cells(&read(&tileset, &coin)), [(3 - index % 3, 2 - index / 3)], "{name}");
    }
}

#[test]
fn a_tilesets_offset_stretches_and_turns_with_an_object_and_moves_a_layers_tiles() {
    let tileset = own_tileset("", "<tileoffset x='16' y='0'/>");
    for (frame, cell) in [("", (2, 0)), ("width='32' height='16'", (4, 0)), ("rotation='90'", (1, 2))] {
        let coin = format!("<objectgroup><object gid='{COIN}' x='16' y='16' {frame}/></objectgroup>");
        assert_eq!(cells(&read(&tileset, &coin)), [cell], "{frame}");
    }
    let tiles = layer(6, 4, &format!("{SOLID}{}", ",0".repeat(23)));
    assert_eq!(cells(&read(&tileset, &tiles)), [(1, 0)]);
    assert_eq!(cells(&read(&tileset.replace("tilewidth='16'", "tilewidth='48'"), &tiles)), [(0, 0)]);
}

#[test]
fn the_offsets_of_layers_and_groups_add_up() {
    let tiles = layer(6, 4, &format!("{SOLID}{}", ",0".repeat(23))).replace("<layer", "<layer offsety='16'");
    let point = "<objectgroup offsetx='-8.5'><object type='coin' x='8' y='0'><point/></object></objectgroup>";
    let nested = |x| format!("<group offsetx='{x}'><group offsetx='16' offsety='16'>{tiles}{point}</group></group>");
    let whole = read(&own_tileset("", ""), &nested(32));
    assert_eq!((cells(&whole), messages(&whole)), (vec![(2, 1), (3, 2)], vec![]));
    let between = read(&own_tileset("", ""), &nested(41));
    assert_eq!(cells(&between), [(3, 1), (4, 2)]);
    assert_says(&between, "between cells, so each takes the nearest (at tile 4, 2)");
}

#[test]
fn offsets_move_another_tilesets_tiles_too() {
    let moved = layer(3, 1, "1,0,1").replace("<layer", "<layer offsetx='16'");
    let converted = convert(&tmx(3, 1, &format!("{STONES}{moved}")), &solid("1"));
    assert_eq!(new_text_of(&converted), ".#.\n");
    assert_says(&converted, "outside the map, so they are left out (at tile 3, 0)");
}

#[test]
fn a_shape_covers_the_cells_whose_centres_it_holds_and_at_least_one() {
    for (frame, inside, expected) in [
        ("x='16' y='16' width='32' height='32'", "", &[(1, 1), (2, 1), (1, 2), (2, 2)][..]),
        ("x='14' y='17.5' width='37' height='16'", "", &[(1, 1), (2, 1)]),
        ("x='8' y='8' width='16' height='16'", "", &[(1, 1)]),
        ("x='17' y='0' width='3' height='48'", "", &[(1, 0), (1, 1), (1, 2)]),
        ("x='32' y='16'", "", &[(2, 1)]),
        ("x='32' y='16' width='48' height='16' rotation='90'", "", &[(1, 1), (1, 2), (1, 3)]),
        ("x='48' y='32' width='32' height='16' rotation='-180'", "", &[(1, 1), (2, 1)]),
        ("x='47.9' y='16'", "<point/>", &[(2, 1)]),
        ("x='4' y='4' width='40' height='40'", "<ellipse/>", &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)]),
        ("x='16' y='16'", "<polygon points='0,0 36,0 0,36'/>", &[(1, 1), (2, 1), (1, 2)]),
        ("x='16' y='16'", "<polygon points='0,0 2,0 0,2'/>", &[(1, 1)]),
    ] {
        let converted = with_objects(&[&format!("<object type='solid' {frame}>{inside}</object>")]);
        assert_eq!((&cells(&converted)[..], messages(&converted)), (expected, vec![]), "{frame} {inside}");
    }
}

#[test]
fn json_spells_the_same_shapes() {
    let map = r#"{"width":6,"height":4,"tilewidth":16,"tileheight":16,"layers":[{"type":"objectgroup","offsetx":16,
        "objects":[{"class":"solid","x":0,"y":0,"width":32,"height":16,"ellipse":false,"point":false},
        {"type":"solid","x":0,"y":32,"polygon":[{"x":0,"y":0},{"x":36,"y":0},{"x":0,"y":36}]},
        {"type":"sign","x":64,"y":0,"width":16,"height":16,"text":{"text":"Hi","wrap":true}},
        {"type":"coin","x":64,"y":48,"width":0,"height":0,"point":true}]}]}"#;
    let expected = "glyph ?: sign text=\"Hi\"\n---\n.##..?\n......\n.##...\n.#...O\n";
    assert_eq!(text_of(&convert(map, &Choice::default())), expected);
}

#[test]
fn a_stretched_tile_is_one_cell_and_a_line_is_none_and_each_says_so() {
    let door = format!("<object gid='{DOOR}' x='0' y='48' width='16' height='48'/>");
    let converted = with_objects(&[&door, "<object type='track' x='32'><polyline points='0,0 32,0'/></object>"]);
    assert_eq!(cells(&converted), [(0, 1)]);
    assert_says(&converted, "this stretched `door` covers only its middle cell");
    assert_says(&converted, "this `track` is a line, and is left out");
}

#[test]
fn what_sticks_out_is_cut_off_but_an_infinite_map_grows_to_hold_it() {
    let long = "<object type='solid' x='-32' y='48' width='64' height='16'/>";
    let converted = with_objects(&[long]);
    assert_eq!(cells(&converted), [(0, 3), (1, 3)]);
    assert_eq!(messages(&converted), ["part of this `solid` is outside the map (at tile 0, 3)"]);
    let map = format!("<map infinite='1' tilewidth='16' tileheight='16'><objectgroup>{long}</objectgroup></map>");
    assert_eq!(text_of(&convert(&map, &Choice::default())), "####\n");
}
