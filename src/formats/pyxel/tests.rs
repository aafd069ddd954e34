//! Small resource files written for each behaviour.

use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::RESOURCE;
use crate::formats::{Choice, Converted};
use crate::level::Checked;

const TWO_TILEMAPS: &str = "format_version = 3

[[images]]
width = 256
height = 256
data = [[0]]

[[tilemaps]]
width = 4
height = 3
imgsrc = 0
data = [[0, 0, 1, 0], [4, 2, 1, 0, 5]]

[[tilemaps]]
width = 2
height = 1
data = [
    [4, 0, 1, 0], # as another writer lays it out
]

[[sounds]]
notes = []
";

fn zipped<'a>(entries: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn resource(toml: impl AsRef<[u8]>) -> Vec<u8> {
    zipped([(RESOURCE, toml.as_ref())])
}

fn convert(bytes: &[u8], tilemap: usize) -> Converted {
    let (solid, one_way) = (vec!["4-5:0-9".parse().unwrap()], vec!["1:0".parse().unwrap()]);
    Converted::from_bytes(Path::new("a.pyxres"), bytes, &Choice { solid, one_way, tilemap, ..Choice::default() })
}

fn text_of(toml: &str, tilemap: usize) -> String {
    let Converted { draft, report, .. } = convert(&resource(toml), tilemap);
    let text = draft.unwrap_or_else(|| panic!("{report}")).to_text();
    text.strip_prefix("rules: 2\n---\n").expect("a new level has the newest rules").to_owned()
}

#[track_caller]
fn assert_refused(bytes: &[u8], words: &str) {
    let Converted { draft, report, .. } = convert(bytes, 0);
    assert!(draft.is_none() && report.to_string().contains(words), "no `{words}` in:\n{report}");
}

#[test]
fn rows_are_filled_with_their_last_number_and_the_map_with_its_last_row() {
    assert_eq!(text_of(TWO_TILEMAPS, 0), ".=..\n#=##\n#=##\n");
}

#[test]
fn any_tilemap_can_be_chosen_however_the_toml_is_laid_out() {
    assert_eq!(text_of(TWO_TILEMAPS, 1), "#=\n");
    assert_eq!(text_of(&format!("\u{feff}{}", TWO_TILEMAPS.replace('\n', "\r\n")), 1), "#=\n");
    assert_eq!(text_of("format_version = 3\ntilemaps = [{ width = 2, height = 1, data = [[4]] }]", 0), "##\n");
    assert!(convert(&resource(TWO_TILEMAPS), 2).report.to_string().contains("--tilemap takes 0 to 1"));
}

#[test]
fn tiles_are_counted_by_their_place_in_the_bank() {
    let tiles = convert(&resource(TWO_TILEMAPS), 0).foreign_tiles;
    let counts: Vec<_> = tiles.iter().map(|used| format!("{} {}", used.tile, used.count)).collect();
    assert_eq!(counts, ["0:0 3", "1:0 3", "4:2 2", "5:5 4"]);
}

#[test]
fn it_cannot_be_played_without_converting() {
    let report = Checked::from_bytes(Path::new("a.pyxres"), &resource(TWO_TILEMAPS)).into_result().unwrap_err();
    assert!(report.to_string().contains("--solid"), "{report}");
}

#[test]
fn a_readable_version_gets_no_remark_and_another_is_called_older_or_newer() {
    let of_version = |version: u8| resource(TWO_TILEMAPS.replace("version = 3", &format!("version = {version}")));
    for version in 1..=4 {
        let Converted { draft, report, .. } = convert(&of_version(version), 0);
        assert!(draft.is_some() && !report.to_string().contains("version"), "{report}");
    }
    assert_refused(&of_version(0), "version 0, which is older");
    assert_refused(&of_version(5), "version 5, which is newer");
    assert_refused(&resource("format_version = 9\ntilemaps = 'elsewhere'"), "newer");
    assert_refused(&zipped([("pyxel_resource/version", &b"1.9.0"[..])]), "older format version");
}

#[test]
fn inconsistent_and_oversized_files_say_what_is_wrong() {
    let nested = "[".repeat(100_000);
    for (from, to, words) in [
        ("format_version = 3", "", "format_version"),
        ("width = 4", "width = 2", "more tiles in row 1 than its width of 2"),
        ("height = 3", "height = 1", "has 2 rows, but its height is 1"),
        ("[0, 0, 1, 0]", "[]", "a row without any"),
        ("[0, 0, 1, 0]", "[-1]", "line 12 of `pyxel_resource.toml`"),
        ("[0, 0, 1, 0]", &nested, "16 levels of nesting"),
        ("width = 4", "width = 4000000000", "4096 tiles a side"),
        ("imgsrc = 0", &"a.".repeat(5000), "4096 keys"),
        ("imgsrc = 0", &" ".repeat(4 << 20), "limit of 2 MiB"),
    ] {
        assert_refused(&resource(TWO_TILEMAPS.replace(from, to)), words);
    }
    assert_refused(&resource(vec![b' '; (64 << 20) + 1]), "unpacks past the limit of 64 MiB");
    assert_refused(&zipped([("other", &b""[..])]), "not a Pyxel resource");
    let names: Vec<_> = (0..1025).map(|number| number.to_string()).collect();
    assert_refused(&zipped(names.iter().map(|name| (name.as_str(), &b""[..]))), "1024 entries");
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let whole = resource(TWO_TILEMAPS);
    (0..whole.len()).for_each(|length| assert_refused(&whole[..length], "cannot unpack"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mutated_zip_or_text_gives_a_draft_or_an_error(edits in prop::collection::vec((any::<Index>(), 0..160_u8), 1..4)) {
        let mutated = |mut bytes: Vec<u8>| {
            edits.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
            bytes
        };
        for bytes in [mutated(resource(TWO_TILEMAPS)), resource(mutated(TWO_TILEMAPS.into()))] {
            let Converted { draft, report, .. } = convert(&bytes, 0);
            prop_assert_eq!(draft.is_none(), report.has_errors());
        }
    }
}
