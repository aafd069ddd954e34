//! Sends levels through the real Tiled and back. These need `tiled` on the path: `cargo test -- --ignored`.

mod common;

use std::fs;
use std::path::Path;

use common::{Folder, Run, in_repository, levels_in};

fn run(folder: &Folder, program: &str, arguments: &[&str]) {
    let mut command = folder.program(program);
    command.env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder.join("home"));
    Run::of(command.args(arguments)).exits(0);
}

/// Tiled opens each of our two formats, and saves each of them in both.
fn assert_survives_tiled(level: &Path) {
    let folder = Folder::new();
    folder.write("in.level", fs::read(level).unwrap());
    // Converting writes a level out tidily, with no blank lines and no short rows.
    folder.kado(&["convert", "in.level", "tidy.level"]).exits(0);
    let hash = |name| kado::Level::load(folder.join(name)).unwrap().hash();
    for ours in ["ours.tmx", "ours.tmj"] {
        folder.kado(&["convert", "in.level", ours]).exits(0);
        for (format, saved) in [("tmx", "saved.tmx"), ("json", "saved.tmj")] {
            let _ = fs::remove_file(folder.join(saved));
            run(&folder, "tiled", &["--export-map", format, ours, saved]);
            let back = folder.kado(&["convert", saved, "back.level", "--force"]).exits(0);
            let way = format!("{} as {ours} and {saved}", level.display());
            assert!(!back.stderr.contains("tileset"), "{way}: {}", back.stderr);
            assert_eq!(folder.read_text("back.level"), folder.read_text("tidy.level"), "{way}");
            assert_eq!(hash(saved), hash("in.level"), "{way}");
        }
    }
}

#[test]
#[ignore = "needs Tiled"]
fn every_shipped_level_comes_back_unchanged() {
    let levels = levels_in("levels");
    assert!(!levels.is_empty());
    levels.iter().for_each(|level| assert_survives_tiled(level));
}

#[test]
#[ignore = "needs Tiled"]
fn every_glyph_and_an_awkward_header_come_back_unchanged() {
    let sample = in_repository("tests/samples/tiled/every-glyph.level");
    assert_survives_tiled(&sample);
    let odd =
        "; \u{1}\t\u{ffff}\u{2028}😺\nname: first\nblank:\nk\u{2}: a\u{1b}\tb\u{85}\u{feff}c  ]]> 😺\nnumber: 007\n";
    assert_survives_tiled(&Folder::new().write("odd.level", odd.to_owned() + &fs::read_to_string(sample).unwrap()));
}

#[test]
#[ignore = "needs Tiled"]
fn things_come_back_with_their_characters_and_texts() {
    let sample = in_repository("tests/samples/tiled/things.level");
    assert_survives_tiled(&sample);
    let odd =
        "glyph 角: friend text=\" a\tb\u{1}\u{2028}\\\\ 😺 \" look=pip\nglyph \": coin\nglyph q: switch time=0.73\n";
    let level = odd.to_owned() + &fs::read_to_string(sample).unwrap().replace(".P..?.", ".P角\"?.");
    assert_survives_tiled(&Folder::new().write("odd.level", level));
}

/// Tiled draws a tile that has a dot in its middle, and Kado must put that tile in the cell that has the dot.
#[test]
#[ignore = "needs Tiled"]
fn a_tile_object_is_where_tiled_draws_it() {
    let folder = Folder::new();
    let is_dot = |x, y| (6..10).contains(&x) && (6..10).contains(&y);
    let dot = image::RgbaImage::from_fn(16, 16, |x, y| image::Rgba([255, 0, 0, if is_dot(x, y) { 255 } else { 0 }]));
    dot.save(folder.join("dot.png")).unwrap();
    let alignments = "unspecified topleft top topright left center right bottomleft bottom bottomright".split(' ');
    let objects = [(1_u32, 0), (1, 90), (0x8000_0001, 180), (0x4000_0001, -90), (0x2000_0001, 0), (1, 35)];
    for (alignment, (gid, degrees)) in alignments.flat_map(|alignment| objects.map(|object| (alignment, object))) {
        folder.write("a.tx", format!("<template><object width='64' height='32' rotation='{degrees}'/></template>"));
        let map = format!(
            "<map orientation='orthogonal' width='20' height='20' tilewidth='16' tileheight='16'>\
            <tileset firstgid='1' name='kado' tilewidth='16' tileheight='16' objectalignment='{alignment}'>\
            <tileoffset x='4' y='-8'/><image source='dot.png'/><tile id='0' type='coin'/></tileset>\
            <group offsetx='32' offsety='16'><objectgroup offsetx='16'>\
            <object id='1' template='a.tx' gid='{gid}' x='120' y='136'/></objectgroup></group></map>"
        );
        folder.write("a.tmx", &map);
        // The rasterizer reads no templates.
        run(&folder, "tiled", &["--export-map", "--detach-templates", "tmx", "a.tmx", "whole.tmx"]);
        run(&folder, "tmxrasterizer", &["whole.tmx", "a.png"]);
        let picture = image::open(folder.join("a.png")).unwrap().into_rgba8();
        let drawn: Vec<_> = picture.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 127).collect();
        let middle = |sum: u32| sum as usize / drawn.len() / 16;
        let cell = (middle(drawn.iter().map(|dot| dot.0).sum()), middle(drawn.iter().map(|dot| dot.1).sum()));
        folder.kado(&["convert", "a.tmx", "a.level", "--force"]).exits(0);
        assert_eq!(folder.read_text("a.level").find('O').map(|index| (index % 21, index / 21)), Some(cell), "{map}");
    }
}
