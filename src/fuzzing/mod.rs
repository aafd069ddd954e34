//! What the targets in `fuzz/` call. Each reads any bytes, and then uses what it read.

mod sharing;

use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::Arc;

use crate::formats::{Choice, Converted, Export, Syntax};
use crate::level::Level;
use crate::level::{Checked, Draft};
use crate::picture::{Art, Canvas, Point, Presenter, SCREEN};
use crate::replay::{LongReplay, Replay};
use crate::sim::Buttons;
use crate::sim::Sim;
use crate::sound::{Performance, Score};
use crate::store::{Progress, Settings, Stored, Times};
pub use sharing::{code, zip};

/// Larger levels are slow to play, and find nothing that small ones do not.
const MOST_TILES_PLAYED: usize = 20_000;

/// A level that reads is written back to the same level, and can be played and drawn.
pub fn level(bytes: &[u8]) {
    let path = Path::new("fuzz.level");
    let Checked { level, report } = Checked::from_bytes(path, bytes);
    assert!(!report.to_string().contains('\u{1b}'));
    let Some(level) = level.filter(|level| level.grid().size().cells().count() < MOST_TILES_PLAYED) else {
        return;
    };
    assert_eq!(Level::parse(Draft::from_bytes(path, bytes).unwrap().to_text()).unwrap().hash(), level.hash());
    let mut sim = Sim::new(&level);
    let mut presenter = Presenter::new(&sim);
    for (&byte, letter) in bytes.iter().take(40).zip("LRUDJAX".chars().cycle()) {
        let buttons =
            Buttons::from_letter(letter).unwrap() | if byte % 2 == 0 { Buttons::RIGHT } else { Buttons::LEFT };
        (0..4).for_each(|_| sim.step(buttons));
        presenter.follow(&sim, None);
    }
    let mut scene = presenter.scene(&sim, None);
    scene.view = crate::picture::Rect::around(scene.view.centre(), 24, 24);
    scene.paint(Art::built_in(), &mut Canvas::new(SCREEN.width / 8, SCREEN.height / 8), Point::ZERO);
}

/// Each line is what follows `glyph X:`, or if it starts with `gl` a whole line of the header. Besides all that
/// [`level`] does, the level must come back from both kinds of Tiled map unchanged.
pub fn legend(bytes: &[u8]) {
    const CHARACTERS: &str = "abcdMO#";
    const GRID: &str = "..............\n.....c..dd++..\n.....c........\n.P.a.c.b.O.b.G\n######MM++####\n";
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.split('\n');
    let mut header = String::new();
    for character in CHARACTERS.chars() {
        header += &match lines.next() {
            Some(line) if line.starts_with("gl") => format!("{line}\n"),
            Some(line) => format!("glyph {character}: {line}\n"),
            None if character.is_ascii_lowercase() => format!("glyph {character}: empty\n"),
            None => String::new(),
        };
    }
    let text = format!("{header}---\n{GRID}");
    level(text.as_bytes());
    let read = |text: &str| Draft::from_bytes(Path::new("fuzz.level"), text.as_bytes());
    let Some(draft) = read(&text).ok().filter(|draft| draft.grid.size().width > 0) else { return };
    assert_eq!(read(&draft.to_text()).as_ref(), Ok(&draft));
    for syntax in [Syntax::Xml, Syntax::Json] {
        let path = Path::new("no-such-folder/fuzz.tmx");
        let map = Export::map_with("kado.tsx".to_owned(), &draft, syntax).unwrap();
        assert_eq!(Draft::from_bytes(path, map.as_bytes()).as_ref(), Ok(&draft));
    }
}

/// A replay that reads is written back to the same inputs.
pub fn replay(bytes: &[u8]) {
    let long = |bytes: &[u8]| LongReplay::read(Path::new("run.replay"), bytes);
    if let Ok(run) = long(bytes) {
        assert_eq!(long(run.to_string().as_bytes()).unwrap().legs.len(), run.legs.len());
    }
    match Replay::parse(bytes) {
        Ok(replay) => assert_eq!(Replay::parse(replay.to_string()).unwrap().to_string(), replay.to_string()),
        Err(report) => assert!(!report.to_string().contains('\u{1b}')),
    }
}

/// A save or settings file that reads is written back to the same contents.
pub fn save(bytes: &[u8]) {
    fn again<T: Stored + PartialEq + std::fmt::Debug>(bytes: &[u8]) {
        if let Ok(stored) = T::from_bytes(bytes) {
            assert_eq!(T::from_bytes(stored.to_text().unwrap().as_bytes()), Ok(stored));
        }
    }
    again::<Progress>(bytes);
    again::<Times>(bytes);
    again::<Settings>(bytes);
}

/// A score that reads plays within full scale.
pub fn score(bytes: &[u8]) {
    if let Ok(score) = Score::parse(&String::from_utf8_lossy(bytes)) {
        assert!(Performance::new(Arc::new(score)).take(4000).all(|sample| (-1.0..=1.0).contains(&sample)));
    }
}

/// XML if it starts with `<`, and otherwise JSON.
pub fn tiled(bytes: &[u8]) {
    let path = Path::new(if bytes.starts_with(b"<") { "fuzz.tmx" } else { "fuzz.tmj" });
    drop(Checked::from_bytes(path, bytes).report.to_string());
    convert(path, bytes, "1-40");
}

/// A project, with the level file `a.ldtkl` after its first zero byte. Each level is read as a pack reads it.
pub fn ldtk(bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (project, level) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let source = crate::pack::Source::of_files([("fuzz.ldtk", project), ("a.ldtkl", level)]);
    let names = source.levels();
    assert_eq!(names.iter().collect::<std::collections::BTreeSet<_>>().len(), names.len());
    for (name, Checked { level, report }) in source.each_level(&names).take(4) {
        assert!(!report.to_string().contains('\u{1b}'));
        assert_eq!(level.is_none(), report.has_errors());
        assert_eq!(source.level(name).level.map(|level| level.hash()), level.map(|level| level.hash()));
    }
    // `convert` would look for a level's file on the disk.
    if !crate::formats::Project::parse(project).is_ok_and(|all| all.level_files().next().is_some()) {
        convert(Path::new("fuzz.ldtk"), project, "1,3");
    }
}

/// A zip as it is. Anything else is packed as the resource, or it would never get past the checksum.
pub fn pyxel(bytes: &[u8]) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("pyxel_resource.toml", stored).unwrap();
    zip.write_all(bytes).unwrap();
    let packed = zip.finish().unwrap().into_inner();
    convert(Path::new("fuzz.pyxres"), if bytes.starts_with(b"PK") { bytes } else { &packed }, "1-31:0-31");
}

fn convert(path: &Path, bytes: &[u8], solid: &str) {
    let choice = Choice { solid: vec![solid.parse().unwrap()], ..Choice::default() };
    let Converted { draft, report, .. } = Converted::from_bytes(path, bytes, &choice);
    assert!(!report.to_string().contains('\u{1b}'));
    if let Some(draft) = draft {
        assert_eq!(Draft::from_bytes(Path::new("fuzz.level"), draft.to_text().as_bytes()).unwrap().grid, draft.grid);
    }
}

/// A zip as it is. Anything else is a manifest, with Fluent words after its first zero byte, over a few levels.
pub fn manifest(bytes: &[u8]) {
    use crate::pack::{Access, Contents, Source, Standing, check_source};

    const LEVEL: &[u8] = b"glyph E: goal exit=secret\n---\n.....\nEP.*G\n#####";
    static MAP: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| Canvas::new(400, 180).to_png().unwrap());
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (manifest, words) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let source = || {
        if bytes.starts_with(b"PK") {
            return Source::of_zip(Path::new("fuzz.zip"), bytes.to_vec()).ok();
        }
        let levels = ["a.level", "b.level", "c.level", "d.level"].map(|name| (name, LEVEL));
        let rest = [("pack.toml", manifest), ("text/ja.ftl", words), ("scenes/map.png", &MAP[..])];
        Some(Source::of_files(levels.into_iter().chain(rest)))
    };
    let (Some(checked), Some(opened)) = (source(), source()) else {
        return;
    };
    let reports = check_source(checked);
    assert!(reports.iter().all(|report| !report.to_string().contains('\u{1b}')));
    let manifest = match Contents::open(opened) {
        Ok(contents) => contents.manifest,
        Err(_) => {
            return assert!(
                reports.iter().any(|report| report.has_errors()),
                "`check` passes a pack that does not open"
            );
        }
    };
    // A player who clears all that is open, again and again, gets everywhere.
    let mut standings = vec![Standing::default(); manifest.entries.len()];
    assert_ne!(manifest.access(&standings)[0], Access::Hidden);
    while let Some(index) = manifest
        .access(&standings)
        .iter()
        .zip(&standings)
        .position(|(access, standing)| *access == Access::Open && !standing.is_cleared)
    {
        let level = &manifest.entries[index].level;
        standings[index] = Standing {
            is_cleared: true,
            was_open: true,
            coins: level.coins,
            gems: level.gems,
            exits: level.exits.clone(),
        };
    }
    let has_broken_level = manifest.entries.iter().any(|entry| entry.level.header.is_none());
    assert!(has_broken_level || standings.iter().all(|standing| standing.is_cleared));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use crate::level::Kind;

    fn line() -> impl Strategy<Value = String> {
        select(Kind::all().collect::<Vec<_>>()).prop_flat_map(|kind| {
            let value = "red|left|up|true|rider|1|2|5|90|\"[a \t\u{1}角“<]{0,4}\"";
            let setting =
                (any::<prop::sample::Index>(), value).prop_map(move |(index, value)| match kind.properties() {
                    [] => String::new(),
                    all => format!(" {}={value}", index.get(all).name),
                });
            prop::option::of(setting).prop_map(move |setting| format!("{}{}", kind.name(), setting.unwrap_or_default()))
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_legend_target_finds_nothing_in_well_formed_lines(lines in prop::collection::vec(line(), 1..6)) {
            super::legend(lines.join("\n").as_bytes());
        }
    }
}
