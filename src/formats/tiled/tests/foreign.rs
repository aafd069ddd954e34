//! Maps drawn with another tileset.

use super::*;
use crate::formats::TileRanges;
use crate::formats::import::TileId;

const TILES: [u32; 6] = [0, 5, 0x8000_0005, 7, 0xf000_0006, 0];
const CSV: &str = "0,5,2147483653,\n7,4026531846,0";

#[test]
fn every_way_to_store_a_layer_gives_the_same_grid() {
    let json = |data: String| {
        format!(r#"{{"width":3,"height":2,"layers":[{{"type":"tilelayer","width":3,"height":2,{data}}}]}}"#)
    };
    let tags: String =
        TILES.map(|tile| if tile == 0 { "<tile/>".into() } else { format!("<tile gid='{tile}'/>") }).concat();
    let mut maps = vec![
        tmx(3, 2, &layer(3, 2, CSV)),
        tmx(3, 2, &layer(3, 2, "0, 5, <!-- split --> 5,\r\n 7, 6, 0,\n")),
        tmx(3, 2, &format!("<layer width='3' height='2'><data>{tags}</data></layer>")),
        format!("\n<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>{}", tmx(3, 2, &layer(3, 2, CSV))),
        json(format!(r#""data":[{CSV}]"#)),
    ];
    for compression in ["", "gzip", "zlib", "zstd"] {
        let data = base64(&TILES, compression);
        maps.push(tmx(3, 2, &packed_layer(3, 2, &data, compression)));
        maps.push(json(format!(r#""encoding":"base64","compression":"{compression}","data":"{data}""#)));
    }
    for map in maps {
        assert_eq!(new_text_of(&convert(&map, &solid("5-6"))), ".##\n.#.\n", "{map}");
    }
}

#[test]
fn solid_wins_over_one_way_and_that_over_spikes_on_any_layer() {
    let hidden = format!(r#"<group visible="0"><group>{}</group></group>"#, layer(5, 1, "2,1,2,0,0"));
    let map = tmx(5, 1, &[STONES, &layer(5, 1, "1,3,3,3,9"), &hidden, &layer(5, 1, "3,2,3,9,0")].concat());
    let choice = Choice { one_way: vec!["1-2".parse().unwrap()], spikes: vec!["3".parse().unwrap()], ..solid("1") };
    assert_eq!(new_text_of(&convert(&map, &choice)), "##=^.\n");
}

#[test]
fn an_infinite_map_is_cropped_to_the_cells_that_hold_any_tile() {
    let map = infinite(&[(-2, -2, "0,0,0,9"), (2, 0, "1,0,0,0"), (2_000_000_000, 0, "0,0,0,0")]);
    assert_eq!(new_text_of(&convert(&map, &solid("1"))), "....\n...#\n");
    let json = r#"{"infinite":true,"layers":[{"type":"tilelayer","chunks":[]},
        {"type":"group","layers":[{"type":"tilelayer","chunks":[{"x":-4,"y":-4,"width":3,"height":1,"data":[0,1,2]}]}]}]}"#;
    assert_eq!(new_text_of(&convert(json, &solid("1"))), "#.\n");
}

#[test]
fn without_a_set_the_tiles_are_counted_and_nothing_is_made() {
    let converted = convert(&tmx(3, 2, &[STONES, &layer(3, 2, CSV)].concat()), &Choice::default());
    let counts: Vec<_> = converted.foreign_tiles.iter().map(|used| (used.tile, used.count, &*used.tileset)).collect();
    assert_eq!(counts, [(5, 2), (6, 1), (7, 1)].map(|(id, count)| (TileId::Global(id), count, "stones")));
    assert!(converted.draft.is_none());
}

#[test]
fn a_foreign_map_cannot_be_played_or_edited_and_says_how_to_convert_it() {
    let named = r#"<tileset firstgid="1" name="theirs"><tile id="4" type="solid"/></tileset>"#;
    let (path, map) = (Path::new("a.tmx"), tmx(3, 2, &[named, &layer(3, 2, CSV)].concat()));
    let report = Checked::from_bytes(path, map.as_bytes()).into_result().unwrap_err();
    assert!(report.to_string().contains("kado convert IN OUT --solid SET"), "{report}");
    assert_eq!(Draft::from_bytes(path, map.as_bytes()), Err(report));
}

#[test]
fn only_properties_that_make_sense_here_are_taken_from_a_foreign_map() {
    let properties = r#"<properties><property name="Name" value="Cave"/><property name="theme" value="lava"/>
        <property name="gravity" value="9"/></properties>"#;
    let map = tmx(1, 1, &[properties, STONES, &layer(1, 1, "1")].concat());
    assert_eq!(text_of(&convert(&map, &solid("1"))), "name: Cave\nrules: 2\n---\n#\n");
    let old = map.replace(r#""gravity" value="9""#, r#""rules" value="1""#);
    assert_eq!(text_of(&convert(&old, &solid("1"))), "name: Cave\nrules: 1\n---\n#\n");
}

#[test]
fn doubtful_things_are_warnings() {
    let map = tmx(2, 1, &[STONES, r#"<tileset firstgid="200" source="gone.tsx"/>"#, &layer(2, 1, "150,200")].concat());
    let converted = convert(&map, &Choice { spikes: vec!["4".parse().unwrap()], ..solid("200") });
    assert_eq!((new_text_of(&converted).as_str(), converted.report.errors), (".#\n", 0));
    for words in ["`gone.tsx` is missing", "tile 150 is in none", "given to --spikes", "no `P`", "no `G`"] {
        assert_says(&converted, words);
    }
}

#[test]
fn sets_are_read_as_people_type_them() {
    let set: TileRanges = "１-３、 7,2147483657".parse().unwrap();
    assert_eq!((0..12).filter(|&id| set.contains(TileId::Global(id))).collect::<Vec<_>>(), [1, 2, 3, 7, 9]);
    for bad in ["", ",", "5-1", "a", "1-", "-1", "1:2:3", "1-2-3", "99999999999"] {
        assert!(bad.parse::<TileRanges>().is_err(), "{bad}");
    }
}

#[test]
fn scaling_fills_terrain_keeps_slopes_smooth_and_things_single() {
    let choice = Choice { scale: 2.try_into().unwrap(), ..Choice::default() };
    let converted = Converted::from_bytes(Path::new("a.level"), b"P/\\1234=\n; floor\n########", &choice);
    assert_eq!(
        text_of(&converted),
        ".../\\...1234..==\n.P/##\\12####34==\n; floor\n################\n################\n"
    );
}

fn scaled(text: &str, scale: u32) -> String {
    let choice = Choice { scale: scale.try_into().unwrap(), ..Choice::default() };
    text_of(&Converted::from_bytes(Path::new("a.level"), text.as_bytes(), &choice))
}

#[test]
fn scaling_keeps_the_legend_the_water_around_a_thing_and_the_ground_under_a_slope() {
    let legend = "glyph |: gate channel=red\nglyph !: switch channel=red\nglyph ~: water\n";
    assert_eq!(scaled(&format!("{legend}---\n|!.~O~"), 2), format!("{legend}---\n||....~~~~~~\n||.!..~~~O~~\n"));
    let icy = draft(&scaled("glyph #: ice\n---\n/#", 2));
    let kinds: Vec<_> = icy.grid.iter().skip(4).map(|(_, glyph)| glyph.kind()).collect();
    assert_eq!(kinds, [Kind::SlopeUp, Kind::Solid, Kind::Ice, Kind::Ice]);
}

#[test]
fn what_rides_a_scaled_track_goes_that_many_times_as_far() {
    let text = "glyph x: saw\n---\n............\n.MM+++..+++.\n.....+..+.+.\n.++M....M++.\n.+..........\n\
        ....+..x++..\n....M....+..\n............\n.P.........G\n############";
    let reaches = |text: &str| -> Vec<_> {
        let level = crate::level::Level::parse(text).unwrap_or_else(|report| panic!("{report}\n{text}"));
        let tracks = level.layout().things.iter().filter_map(|placed| Some((placed.area, placed.track.as_ref()?)));
        tracks.map(|(home, track)| track.bounds().size - home.size).map(|far| (far.x.tile(), far.y.tile())).collect()
    };
    let before = reaches(text);
    assert_eq!(before.len(), 5);
    for scale in 2..5 {
        let (mut after, mut expected) = (reaches(&scaled(text, scale as u32)), before.clone());
        expected.iter_mut().for_each(|far| *far = (far.0 * scale, far.1 * scale));
        after.sort_unstable();
        expected.sort_unstable();
        assert_eq!(after, expected);
    }
}
