//! Maps drawn with Kado's tiles, as people rearrange them in Tiled.

use std::fs;

use super::super::Gid;
use super::*;
use crate::formats::export::{palette, sheet};
use crate::formats::level_files_in;
use crate::level::{Glyph, Theme, Thing};
use crate::picture::{Canvas, Rect};

const FIRST: u32 = 100;
const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// Embedded after another tileset, in an order of its own, and spelt as Tiled 1.9 does.
fn tilesets() -> String {
    let tile = |glyph: Glyph| format!(r#"<tile id="{}" class="{}"/>"#, gid(glyph.character()) - FIRST, glyph.name());
    format!(
        r#"{STONES}<tileset firstgid="{FIRST}" name="kado">{}</tileset>"#,
        Glyph::all().map(tile).collect::<String>()
    )
}

fn gid(character: char) -> u32 {
    FIRST + u32::from(character)
}

/// A layer of one row. A space is no tile.
fn row(glyphs: &str, flips: u32) -> String {
    let tiles: Vec<_> =
        glyphs.chars().map(|glyph| if glyph == ' ' { 0 } else { gid(glyph) | flips }.to_string()).collect();
    layer(tiles.len() as u64, 1, &tiles.join(","))
}

fn read(width: u64, layers: &[&str]) -> Converted {
    convert(&tmx(width, 1, &(tilesets() + &layers.concat())), &Choice::default())
}

#[test]
fn flipped_slopes_and_spikes_mean_what_they_look_like() {
    for (flips, looks) in [
        (0, r"^V<>/\1234=W"),
        (ACROSS, r"^V><\/4321=W"),
        (DOWN, "V^<>######=W"),
        (ACROSS | DOWN, "V^><######=W"),
        (DIAGONAL, "<>^V/#####=W"),
        (DIAGONAL | ACROSS, r"><^V\#####=W"),
        (DIAGONAL | DOWN, "<>V^#/####=W"),
        (DIAGONAL | ACROSS | DOWN, r"><V^#\####=W"),
    ] {
        let converted = read(12, &[&row(r"^V<>/\1234=W", flips)]);
        assert_eq!(text_of(&converted).trim(), looks, "{flips:x}");
        assert_eq!(converted.report.to_string().contains("cannot lie this way"), looks.contains('#'));
    }
}

#[test]
fn quarter_turns_go_clockwise_from_any_flip() {
    for flips in 0..8 {
        let tiles = std::iter::successors(Some(Gid(1 | flips << 29)), |tile| Some(tile.turned()));
        let spikes = Glyph::from_character('^').unwrap();
        let looks: String = tiles.take(5).map(|tile| tile.flip(spikes).unwrap().character()).collect();
        assert!("^>V<^>V<".contains(&looks), "{looks}");
    }
}

#[test]
fn the_top_layer_wins_but_back_walls_and_empty_tiles_hide_nothing() {
    let converted = read(5, &[&row(",#O# ", 0), &row("O,.*,", 0)]);
    assert_eq!(text_of(&converted), "O#O*,\n");
    assert_says(&converted, "`gem` replaces the `solid` below it (at tile 3, 0)");
    assert_eq!(converted.report.to_string().matches("replaces").count(), 1);
}

#[test]
fn a_tile_object_counts_in_the_cell_under_its_centre() {
    let object = |glyph, place| format!(r#"<object gid="{}" {place} width="16" height="16"/>"#, gid(glyph));
    let objects =
        [object('O', "x='13' y='18.5'"), object('^', "x='32' y='0' rotation='90'"), object('*', "x='-40' y='16'")];
    let converted = read(
        4,
        &["<objectgroup><object gid='1' y='16'/><object template='a.tx'/>", &objects.concat(), "</objectgroup>"],
    );
    assert_eq!(text_of(&converted), ".O>.\n");
    assert_says(&converted, "this `gem` is outside the map");
    assert_says(&converted, "the template `a.tx` is missing");
}

#[test]
fn other_tiles_among_ours_are_left_out_with_a_warning_unless_chosen() {
    let map = tmx(2, 1, &[tilesets(), layer(2, 1, "3,0"), row(" O", 0)].concat());
    let converted = convert(&map, &Choice::default());
    assert_eq!(text_of(&converted), ".O\n");
    assert_says(&converted, "tile 3 of `stones`");
    assert_eq!(new_text_of(&convert(&map, &solid("3"))), "#O\n");
}

#[test]
fn the_tileset_has_every_kind_and_only_ever_grows_at_its_end() {
    let tiles = palette::tiles();
    assert!(Kind::all().all(|kind| tiles.contains(&Thing::new(kind))));
    let known =
        [(42, "sign-bounce"), (43, "door colour=red"), (51, "sign"), (59, "gate channel=red"), (68, "false-wall")];
    assert_eq!(known.map(|(id, _)| tiles[id].to_string()), known.map(|(_, thing)| thing));
}

#[test]
fn faults_point_at_the_property_or_name_the_tile() {
    let properties = "\n<properties>\n <property name='hp' type='int' value='12'/></properties>";
    let map = tmx(3, 1, &[&tilesets(), properties, &row("#  ", 0), &row("  P", 0)].concat());
    let report = Checked::from_bytes(Path::new("a.tmx"), map.as_bytes()).report;
    let found: Vec<_> =
        report.findings.iter().map(|found| (found.place.line, found.place.column, found.message.to_string())).collect();
    let expected = [
        (1, 1, "the level has no `G`"),
        (4, 2, "`12` is not a value for `hp`"),
        (6, 1, "`P` (start) does not fit here (at tile 2, 0)"),
    ];
    assert_eq!(found, expected.map(|(line, column, words)| (line, column, words.to_owned())));
}

#[test]
fn our_tileset_is_found_when_moved_renamed_or_lost() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "....\nP..G\n");
    let draft = Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap();
    fs::create_dir_all(folder.path().join("maps")).unwrap();
    for syntax in [Syntax::Xml, Syntax::Json] {
        let Export { map, mut beside } = Export::of(&draft, syntax, Path::new("a.tmx"), &Nowhere).unwrap();
        let (name, tileset) = beside.pop().map(|(path, bytes)| (path.display().to_string(), bytes)).unwrap();
        let renamed = String::from_utf8(tileset).unwrap().replace("kado-meadow", "mine");
        fs::write(folder.path().join("mine.set"), renamed).unwrap();
        for (source, warnings) in [("../mine.set", 0), (name.as_str(), 1)] {
            let map = map.replace(&name, source);
            let converted =
                Converted::from_bytes(&folder.path().join("maps/a.tmx"), map.as_bytes(), &Choice::default());
            assert_eq!((text_of(&converted).as_str(), converted.report.warnings), (text, warnings));
        }
    }
}

#[test]
fn every_tile_has_a_picture_of_its_own_in_every_theme() {
    for theme in Theme::built_in() {
        let (image, side) = (sheet::paint(theme), sheet::SIDE);
        let mut seen = Vec::new();
        for (index, thing) in (0..).zip(palette::tiles()) {
            let (mut tile, corner) = (Canvas::new(side, side), (index % sheet::COLUMNS, index / sheet::COLUMNS));
            tile.paste(&image, Rect::new(corner.0 * side, corner.1 * side, side, side), tile.area());
            assert_eq!(tile == Canvas::new(side, side), thing.kind() == Kind::Empty, "{thing}");
            assert!(!seen.contains(&tile), "{thing} in {}", theme.name());
            seen.push(tile);
        }
    }
}

#[test]
fn a_folder_lists_each_level_once_and_no_tilesets() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["1.level", "1.tmx", "1.b.tmj", "2.tmj", "2.tmx", "10.TMJ", "kado-sky.tsx", "kado-sky.png", "a.pyxres"]
    {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let expected = ["1.b.tmj", "1.level", "2.tmx", "10.TMJ"].map(|name| folder.path().join(name));
    assert_eq!(level_files_in(folder.path()).unwrap(), expected);
}
