//! Folders, zips, art, and files that are not what they should be.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::*;
use crate::base::embedded::asset_text;
use crate::level::{Level, Theme};
use crate::pack::{Assets, check};
use crate::picture::{Art, Font, Sheet};

pub(super) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(super) fn folder(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn blank(width: i32, height: i32) -> Vec<u8> {
    Canvas::new(width, height).to_png().unwrap()
}

#[test]
fn the_campaign_and_the_sample_have_nothing_to_report() {
    assert_eq!(lines_of(&check_source(Source::campaign())), [""; 0]);
    assert_eq!(lines_of(&check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/packs"))), [""; 0]);
}

#[test]
fn a_zip_opens_with_or_without_a_top_folder() {
    for top in ["", "My Pack/", "./a/b/", "win\\"] {
        let names = [format!("{top}pack.toml"), format!("{top}w/1.level"), "__MACOSX/._1.level".to_owned()];
        let zip = zipped(&[(&names[0], TOP.as_bytes()), (&names[1], LEVEL.as_bytes()), (&names[2], b"\0")]);
        let manifest = Contents::open(Source::of_zip(Path::new("p.zip"), zip).unwrap()).unwrap().manifest;
        let levels: Vec<_> =
            manifest.entries.iter().map(|entry| (entry.level.file.as_str(), entry.level.gems)).collect();
        assert_eq!((manifest.title.as_str(), levels), ("T", vec![("w/1.level", 1)]), "{top}");
    }
}

#[test]
fn a_zip_that_leaves_the_pack_or_its_limits_is_refused() {
    let whole = zipped(&[("a.level", LEVEL.as_bytes())]);
    let (mut bomb, index) = (whole.clone(), whole.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap());
    bomb[index + 24..index + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let mut link = zip::ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("a.level", "../b.level", SimpleFileOptions::default()).unwrap();
    let cases = [
        (zipped(&[("p/../../a.level", b"")]), "leads out"),
        (zipped(&[("C:\\a.level", b"")]), "leads out"),
        (link.finish().unwrap().into_inner(), "is a link"),
        (bomb, "64 MiB"),
        (b"PK\x01\x02".repeat(5000), "4096 files"),
        (whole[..whole.len() / 2].to_vec(), "cannot unpack"),
    ];
    for (zip, words) in cases {
        let shown = Source::of_zip(Path::new("p.zip"), zip).err().expect(words).summary().to_string();
        assert!(shown.contains(words), "{shown}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_leave_a_plain_folder_but_not_a_pack_with_a_manifest() {
    let top = folder(&[("outside.level", LEVEL.as_bytes()), ("pack/a.level", LEVEL.as_bytes())]);
    let pack = top.path().join("pack");
    std::os::unix::fs::symlink("../outside.level", pack.join("b.level")).unwrap();
    assert_eq!(lines_of(&check(&pack)), [""; 0]);
    fs::write(pack.join("pack.toml"), TOP).unwrap();
    assert_finds(Source::open(&pack).unwrap(), &["b.level:1:1 Error", "leads out"]);
}

#[test]
fn a_misnamed_file_is_warned_of() {
    let cases = [
        ("Pack.toml", "is called `pack.toml`"),
        ("pack.toml.txt", "is called `pack.toml`"),
        ("e.level.txt", "ends in `.level`"),
        ("sprites/heor.png", "`sprites/hero.png`"),
        ("sprite/Hero.PNG", "`sprites/hero.png`"),
        ("themes/cave/tile.png", "a theme is"),
        ("music/song.ogg", "a tune a `.score`"),
        ("text/japanese.ftl", "text/CODE.ftl"),
    ];
    for (name, words) in cases {
        assert_finds(source(&[(name, b"")]), &[name, "Warning", words]);
    }
    assert_finds(with_manifest("levels = [\"a\"]"), &["b.level", "does not list it"]);
}

#[test]
fn a_packs_sheet_replaces_only_itself_unless_it_is_the_wrong_size_or_broken() {
    let png = blank(192, 32);
    let art = Contents::open(source(&[("sprites/spin.png", &png)])).unwrap().assets.art;
    let is_ours = |sheet| art.sheet(sheet) == Art::built_in().sheet(sheet);
    assert_eq!([Sheet::SPIN, Sheet::HERO].map(is_ours), [false, true]);
    for (bytes, words) in [(&blank(7, 5)[..], "7×5 px"), (&png[..png.len() / 2], "as a PNG"), (b"", "as a PNG")] {
        assert_finds(source(&[("sprites/spin.png", bytes)]), &["spin.png:1:1 Error", words]);
    }
    assert_finds(source(&[("music/a.score", b"\ntempo x")]), &["a.score:2:7 Error"]);
}

#[test]
fn an_unrelated_picture_beside_a_single_level_is_left_out() {
    let top = folder(&[("a.level", LEVEL.as_bytes()), ("sprites/items.png", &blank(16, 16))]);
    let (assets, warnings) = Assets::beside_with_warnings(&top.path().join("a.level")).unwrap();
    assert!(assets.art.sheet(Sheet::ITEMS) == Art::built_in().sheet(Sheet::ITEMS));
    assert!(lines_of(&warnings)[0].contains("items.png:1:1 Warning"));
}

#[test]
fn a_single_level_has_the_themes_of_the_pack_above_it() {
    let level = format!("theme: sky-noon\n{LEVEL}");
    let top = folder(&[("w/a.level", level.as_bytes()), ("themes/sky-noon/sky.png", &blank(320, 180))]);
    let file = top.path().join("w/a.level");
    assert!(Level::load(&file).is_err());
    fs::write(top.path().join("pack.toml"), TOP).unwrap();
    let (theme, art) = (Level::load(&file).unwrap().header().theme, Assets::beside(&file).unwrap().art);
    let is_parents =
        |sheet: fn(Theme) -> Sheet| art.sheet(sheet(theme)) == art.sheet(sheet(Theme::named("sky").unwrap()));
    assert_eq!([is_parents(Sheet::Sky), is_parents(Sheet::Tiles)], [false, true]);
}

#[test]
fn the_campaigns_pictures_keep_to_the_palette_and_its_words_to_the_font() {
    let Contents { manifest, assets, .. } = Contents::open(Source::campaign()).unwrap();
    let cards = manifest.stories.iter().flat_map(|story| &story.cards).filter_map(|card| card.picture.as_ref());
    let pixels = cards.chain(&manifest.map).flat_map(|picture| picture.bytes().as_chunks::<4>().0);
    for [red, green, blue, _] in pixels.collect::<BTreeSet<_>>() {
        let hex = format!("{red:02x}{green:02x}{blue:02x}");
        assert!(asset_text("palette.hex").lines().any(|line| line == hex), "{hex}");
    }
    for message in assets.words.languages.values().flat_map(|language| language.messages.values()) {
        assert!(message.text.chars().all(|letter| letter == '\n' || Font::Small.has(letter)), "{}", message.text);
    }
}
