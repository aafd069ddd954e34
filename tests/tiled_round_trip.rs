//! Sends levels through the real Tiled and back. These need `tiled` on the path: `cargo test -- --ignored`.

mod common;

use std::fs;
use std::path::Path;

use common::{Folder, Run, in_repository, levels_in};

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
            let mut tiled = folder.program("tiled");
            tiled.env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder.join("home"));
            Run::of(tiled.args(["--export-map", format, ours, saved])).exits(0);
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
