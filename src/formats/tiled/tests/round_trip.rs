//! Levels that go out as maps and come back, edited, damaged or neither.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;
use crate::level::Glyph;

const LEVEL: &str = "; first\nzeta: 1\nname: <角> & \"Co\"\n; second\nhp: 2\n---\n....\n; the row\nP..G\n; last\n";

fn with_properties(edit: impl FnOnce(&mut Vec<Value>)) -> Converted {
    let mut map: Value = serde_json::from_str(&exported(LEVEL, Syntax::Json)).unwrap();
    edit(map["properties"].as_array_mut().unwrap());
    convert(&map.to_string(), &Choice::default())
}

#[test]
fn properties_can_be_changed_removed_and_added() {
    let converted = with_properties(|properties| {
        properties.retain(|property| property["name"] != "zeta" && property["name"] != "hp");
        properties.push(json!({ "name": "hp", "type": "int", "value": 5 }));
        properties.push(json!({ "name": "Author", "value": "two\nlines" }));
        properties.push(json!({ "name": "a:b", "value": "c" }));
    });
    let expected = LEVEL.replace("zeta: 1\n", "").replace("hp: 2", "hp: 5\nauthor: two lines");
    assert_eq!(text_of(&converted), expected);
    assert_says(&converted, "`a:b` cannot be a header key");
}

#[test]
fn a_damaged_record_loses_only_comments_and_order() {
    let with_record = |value: &str| {
        with_properties(|all| all.iter_mut().find(|one| one["name"] == "kado:source").unwrap()["value"] = value.into())
    };
    let bare = "name: <角> & \"Co\"\nhp: 2\nzeta: 1\n---\n....\nP..G\n";
    let converted = with_record("{");
    assert_eq!(text_of(&converted), bare);
    assert_says(&converted, "is damaged");
    assert_eq!(text_of(&with_record(r#"{"header":[[";","---"],["a\nb","c"]],"rows":{"0":"OOOO"}}"#)), bare);
}

#[test]
fn a_plain_header_needs_no_record() {
    assert!(!exported("name: A\ntheme: sky\n---\nPG", Syntax::Xml).contains("kado:source"));
}

fn level_text() -> impl Strategy<Value = String> {
    let words = "[a-c <>&\"'\\\\:=;#\t\u{1}\u{7f}\u{85}\u{2028}\u{202e}\u{feff}\u{ffff}角ー　😺]{0,8}";
    let comment = words.prop_map(|words| format!(";{words}\n"));
    let key = prop_oneof!["name|theme|hp|Name-JA", "[ab<&\"角\u{1}\u{2}]{1,2}"];
    let header_line = prop_oneof![comment.clone(), (key, words).prop_map(|(key, value)| format!("{key}: {value}\n"))];
    let glyphs = select(Glyph::all().map(Glyph::character).collect::<Vec<_>>());
    let row = prop::collection::vec(glyphs, 0..9).prop_map(|row| format!(".{}\n", String::from_iter(row)));
    (prop::collection::vec(header_line, 0..6), prop::collection::vec(prop_oneof![3 => row, 1 => comment], 0..6))
        .prop_map(|(header, rows)| format!("{}---\n#\n{}", header.concat(), rows.concat()))
}

/// Legends that redefine built-in glyphs, say one thing twice, and hold what XML cannot.
fn level_with_things() -> impl Strategy<Value = String> {
    const CHARACTERS: [char; 9] = ['#', 'M', 'O', 'a', 'A', '"', '<', '\\', '角'];
    let value =
        prop_oneof!["red|blue|left|true|1|2|0\\.73|90", "[ab <&\"\\\\\t\u{1}\u{2}\u{2028}\u{ffff}\u{fffd}角“]{0,3}"];
    let settings = prop::collection::vec((any::<Index>(), select(&["", "", "-ja"][..]), value), 0..4);
    let all = select(Kind::all().collect::<Vec<_>>());
    let kind = prop_oneof![all, select(&[Kind::Sign, Kind::Gate, Kind::Coin, Kind::Empty][..])];
    let thing = (kind, settings).prop_map(|(kind, settings)| {
        let mut thing = crate::level::Thing::new(kind);
        for (index, language, value) in settings.into_iter().filter(|_| !kind.properties().is_empty()) {
            drop(thing.set(&format!("{}{language}", index.get(kind.properties()).name), &value));
        }
        thing
    });
    let legend = prop::collection::btree_map(select(&CHARACTERS[..]), thing, 1..7);
    (legend, prop::collection::vec((any::<Index>(), 1..4_usize), 24)).prop_map(|(legend, runs)| {
        let glyphs: Vec<_> = legend.keys().copied().chain(".#OM".chars()).collect();
        let cells: Vec<_> = runs.iter().flat_map(|(index, length)| vec![*index.get(&glyphs); *length]).collect();
        let lines = legend.iter().rev().map(|(character, thing)| format!("glyph {character}: {thing}\n; note\n"));
        let rows = cells.chunks(4).take(5).map(|row| format!("{}\n", String::from_iter(row)));
        format!("{}name: After\n---\n{}", lines.collect::<String>(), rows.collect::<String>())
    })
}

fn sample_maps() -> Vec<String> {
    let mut maps = vec![exported(LEVEL, Syntax::Xml), exported(LEVEL, Syntax::Json)];
    maps.push(infinite(&[(-2, 0, "1,0,0,2"), (4, 4, "0,3,0,0")]));
    maps.extend(["", "gzip", "zlib", "zstd"].map(|way| tmx(8, 8, &packed_layer(8, 8, &base64(&[1; 64], way), way))));
    let object = "<objectgroup><object gid='2' x='4' y='12' rotation='90'/></objectgroup>";
    maps.push(tmx(1, 1, &format!("<tileset firstgid='1' name='kado'><tile id='1' type='coin'/></tileset>{object}")));
    let things = "glyph |: gate channel=red\nglyph ?: sign text=A\n---\n|?\n|.";
    maps.extend([Syntax::Xml, Syntax::Json].map(|syntax| exported(things, syntax)));
    maps
}

#[test]
fn a_map_that_is_cut_anywhere_is_refused() {
    for map in sample_maps() {
        for length in 0..map.trim_end().len() {
            let converted = Converted::from_bytes(Path::new("a.tmx"), &map.as_bytes()[..length], &solid("1"));
            assert!(converted.draft.is_none() && converted.report.to_string().contains("a.tmx:"), "{length} of {map}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_level_comes_back_unchanged(text in level_text(), syntax in select(&[Syntax::Xml, Syntax::Json][..])) {
        prop_assert_eq!(convert(&exported(&text, syntax), &Choice::default()).draft, Some(draft(&text)));
    }

    #[test]
    fn any_legend_comes_back_unchanged(text in level_with_things(), syntax in select(&[Syntax::Xml, Syntax::Json][..])) {
        prop_assert_eq!(convert(&exported(&text, syntax), &Choice::default()).draft, Some(draft(&text)));
    }

    #[test]
    fn a_mutated_map_gives_an_error_or_a_level_that_reads_back(
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, "[ -~角]|[0-9]{1,11}|-|NaN|1e999"), 1..4),
    ) {
        for map in sample_maps() {
            let mut bytes = map.into_bytes();
            for (place, removed, inserted) in &edits {
                let start = place.index(bytes.len() - 2);
                bytes.splice(start..start + removed, inserted.bytes());
            }
            let checked = Checked::from_bytes(Path::new("no-such-folder/a.tmj"), &bytes);
            prop_assert_eq!(checked.level.is_none(), checked.report.to_string().contains("error: "));
            match Converted::from_bytes(Path::new("no-such-folder/a.tmx"), &bytes, &solid("1")) {
                Converted { draft: Some(read), .. } => prop_assert_eq!(draft(&read.to_text()).to_text(), read.to_text()),
                Converted { report, .. } => prop_assert!(report.has_errors()),
            }
        }
    }
}
