//! Maps that are damaged, inconsistent or past a limit.

use std::fs;

use super::*;

#[track_caller]
fn assert_refused(map: &str, words: &str) {
    let converted = convert(map, &solid("1"));
    assert!(converted.draft.is_none() && converted.report.has_errors(), "accepted, not `{words}`");
    assert_says(&converted, words);
}

#[test]
fn other_orientations_are_refused_by_name() {
    for name in ["isometric", "staggered", "hexagonal", "oblique"] {
        assert_refused(&tmx(1, 1, &layer(1, 1, "1")).replace("orthogonal", name), &format!("orientation is {name}"));
        assert_refused(&format!(r#"{{"orientation":"{name}"}}"#), &format!("orientation is {name}"));
    }
}

#[test]
fn inconsistent_maps_say_what_is_wrong() {
    let one = |inside: &str| tmx(1, 1, inside);
    for (map, words) in [
        (String::new(), "empty"),
        ("P..G".to_owned(), "neither XML nor"),
        ("<tileset/>".to_owned(), "not a Tiled map, but a `tileset`"),
        ("<map height='1'/>".to_owned(), "`width` is missing"),
        ("<map width='-1' height='1'/>".to_owned(), "`-1` is not a value for `width`"),
        (tmx(0, 1, ""), "width or height is 0"),
        (one(""), "no layers"),
        (one(&layer(1, 1, "1,1")), "has 2 tiles, but its size of 1×1 needs 1"),
        (one(&layer(1, 1, "")), "has 0 tiles"),
        (one(&layer(2, 1, "1,1")), "is 2×1, but the map is 1×1"),
        (one(&layer(1, 1, "4294967296")), "`4294967296`, value 1 of the data, is not a tile"),
        (one(&layer(1, 1, "1,,1")), "value 2 of the data"),
        (one(&layer(1, 1, "<chunk/>")), "not marked as infinite"),
        (one(&layer(1, 1, "1").replace("csv", "morse")), "unknown encoding `morse`"),
        (one(&packed_layer(1, 1, "AQAAAA==", "lzma")), "unknown compression `lzma`"),
        (one(&packed_layer(1, 1, "AQAA", "")), "middle of a tile"),
        (one(&packed_layer(1, 1, "A?AAAA==", "")), "base64 data is damaged"),
        (one("<objectgroup><object x='NaN'/></objectgroup>"), "`NaN` is not a value for `x`"),
        (one("<objectgroup><object><polygon points='0,0 1'/></object></objectgroup>"), "`1` is not a point"),
        (infinite(&[(0, 0, "0,0,0,0")]), "holds no tiles"),
        (r#"{"width":1,"height":1,"layers":[{"width":1,"height":1,"data":[-1]}]}"#.to_owned(), "not a tile"),
    ] {
        assert_refused(&map, words);
    }
}

#[test]
fn packed_data_that_is_cut_anywhere_is_refused() {
    for compression in ["gzip", "zlib", "zstd"] {
        let packed = BASE64_STANDARD.decode(base64(&[1, 2, 3, 4], compression)).unwrap();
        for length in 1..packed.len() {
            let cut = BASE64_STANDARD.encode(&packed[..length]);
            assert_refused(&tmx(2, 2, &packed_layer(2, 2, &cut, compression)), "damaged");
        }
    }
}

#[test]
fn syntax_faults_have_their_line_and_column() {
    assert_refused("\n<map>\r\n <!-- 角 --><a b=c/></map>", "map.tmx:3:17");
    assert_refused("{\n\"角\": 1,\n \"角\": ?}", "map.tmx:3:7");
    assert_refused(&format!("<map>{}<a b=c/></map>", "<!-- 角 -->\n".repeat(5000)), "map.tmx:5001:6");
    assert_refused("<map>\n<layer>", "truncated");
    assert_refused("{\"layers\": [", "truncated");
}

#[test]
fn each_limit_is_refused_by_name() {
    let repeated = |each: &dyn Fn(usize) -> String, times| (0..times).map(each).collect::<String>();
    let different = repeated(&|index| format!("{},", index + 1), 257 * 256);
    let properties = repeated(&|index| format!("<property name='k{index}'/>"), 1025);
    let objects = |all: String| tmx(2048, 2048, &format!("<objectgroup>{all}</objectgroup>"));
    let sign =
        |index| format!("<object type='sign' x='{}'><property name='text' value='{index}'/></object>", index * 16);
    for (map, words) in [
        (tmx(4097, 1, ""), "4096 tiles a side"),
        (tmx(u64::MAX, u64::MAX, ""), "4096 tiles a side"),
        (tmx(4096, 1025, ""), "4194304 tiles"),
        (infinite(&[(-2_000_000_000, 0, "1,0,0,0"), (2_000_000_000, 0, "1,0,0,0")]), "4096 tiles a side"),
        (infinite(&[(0, 0, "1,0,0,0"), (3000, 3000, "1,0,0,0")]), "4194304 tiles"),
        (infinite(&[(0, 0, "1")]).replace("width=\"2\"", "width=\"4000000000\""), "4096 tiles a side"),
        (infinite(&vec![(0, 0, "1,0,0,0"); 65_537]), "65536 chunks"),
        (objects("<object/>".repeat(65_537)), "65536 chunks and objects"),
        (objects("<object type='solid' width='1e9' height='1e9'/>".repeat(5)), "16777216 cells under objects"),
        (objects(repeated(&|index| format!("<object template='{index}'/>"), 1025)), "1024 templates"),
        (objects(repeated(&sign, 1025)), "1024 header keys and different things"),
        (objects(format!("<object>{}</object>", "<property/>".repeat(400_001))), "400000 properties of objects"),
        (tmx(1, 1, &layer(1, 1, "1").repeat(1025)), "1024 layers"),
        (tmx(1, 1, &STONES.repeat(1025)), "1024 tilesets"),
        (tmx(257, 256, &layer(257, 256, &different)), "65536 different tiles"),
        (tmx(1, 1, &format!("<properties>{properties}</properties>{}", layer(1, 1, "0"))), "1024 header keys"),
        (tmx(1, 1, &"<group>".repeat(100_000)), "100 levels of nesting"),
        ("{\"layers\":[".repeat(100_000), "100 levels of nesting"),
        (tmx(1, 1, &"<a/>".repeat(1_100_000)), "1100000 XML tags"),
        (format!("{{\"a\":[{}", "{},".repeat(1_100_001)), "1100000 JSON values"),
        (format!("<map {}/>", repeated(&|index| format!("a{index}='>' "), 65)), "64 attributes"),
        (tmx(1, 1, &"<a xmlns:b='c'/>".repeat(17)), "16 XML namespaces"),
        ("<!DOCTYPE map SYSTEM '><!--' [<!ENTITY a 'b'>]><map>&a;</map>".to_owned(), "entity expansion"),
    ] {
        assert_refused(&map, words);
    }
}

#[test]
fn data_may_not_unpack_past_the_limit_at_once_or_layer_by_layer() {
    let bomb = base64(&vec![0; (16 << 20) + 1], "zlib");
    assert_refused(&tmx(1, 1, &packed_layer(1, 1, &bomb, "zlib")), "unpacks past the limit of 64 MiB");
    let full = packed_layer(2048, 2048, &base64(&vec![0; 4 << 20], "gzip"), "gzip");
    assert_refused(&tmx(2048, 2048, &full.repeat(5)), "64 MiB unpacked");
}

#[test]
fn scaling_may_not_pass_a_limit() {
    for (scale, words) in [(2049, "4194304 tiles"), (u32::MAX, "4096 tiles a side")] {
        let converted =
            convert(&tmx(1, 1, &layer(1, 1, "1")), &Choice { scale: scale.try_into().unwrap(), ..solid("1") });
        assert!(converted.draft.is_none());
        assert_says(&converted, words);
    }
}

#[test]
fn converting_does_not_excuse_too_many_items() {
    let coins = "<tileset firstgid='1' name='kado'><tile id='0' type='coin'/></tileset>";
    let converted =
        convert(&tmx(257, 256, &[coins, &layer(257, 256, &"1,".repeat(257 * 256))].concat()), &Choice::default());
    assert!(converted.draft.is_none());
    assert_says(&converted, "65536 actors and items");
}

#[test]
fn a_tileset_file_that_cannot_be_used_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let large = format!("<tileset/>{}", " ".repeat(9 << 20));
    for (name, contents) in
        [("cut.tsx", "<tileset>\n<tile"), ("empty.tsx", ""), ("map.tsx", "<map/>"), ("large.tsx", &large)]
    {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    for (name, cause) in [
        ("cut.tsx", "the file ends too early: it is truncated (its line 2"),
        ("empty.tsx", "the file is empty"),
        ("map.tsx", "it is not a tileset"),
        ("large.tsx", "the map's tileset files are past the limit of 16 MiB"),
        (".", "it is not an ordinary file"),
    ] {
        let map = tmx(1, 1, &(format!("<tileset firstgid='1' source='{name}'/>").repeat(2) + &layer(1, 1, "1")));
        let converted = Converted::from_bytes(&folder.path().join("a.tmx"), map.as_bytes(), &solid("1"));
        assert!(converted.draft.is_none());
        assert_says(&converted, &format!("the tileset `{name}`: {cause}"));
    }
}
