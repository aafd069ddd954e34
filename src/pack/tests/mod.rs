//! Packs in memory, in folders and in zips.

mod files;
mod manifest;
mod names;
mod sharing;

use super::{Contents, Source, check_source};
use crate::base::finding::Report;
use crate::picture::Canvas;

const TOP: &str = "title = \"T\"\nauthor = \"A\"\n";
/// With a gem and a named exit.
const LEVEL: &str = "glyph E: goal exit=secret\n---\n.......\n.......\nE..P.*G\n#######";

/// The levels `a` to `d` and a picture `map`, with these files.
fn source(files: &[(&str, &[u8])]) -> Source {
    let map = Canvas::new(400, 180).to_png().unwrap();
    let levels = ["a.level", "b.level", "c.level", "d.level"].map(|name| (name, LEVEL.as_bytes()));
    Source::of_files(levels.into_iter().chain([("scenes/map.png", &map[..])]).chain(files.iter().copied()))
}

fn with_manifest(rest: &str) -> Source {
    source(&[("pack.toml", format!("{TOP}{rest}").as_bytes())])
}

fn opened(rest: &str) -> Contents {
    Contents::open(with_manifest(rest)).unwrap()
}

fn lines_of(reports: &[Report]) -> Vec<String> {
    let findings = reports.iter().flat_map(|report| report.findings.iter().map(move |finding| (report, finding)));
    findings
        .map(|(report, it)| {
            format!("{}:{}:{} {:?} {}", report.file, it.place.line, it.place.column, it.severity, it.message)
        })
        .collect()
}

/// Some finding has each of these in it.
#[track_caller]
fn assert_finds(source: Source, parts: &[&str]) {
    let lines = lines_of(&check_source(source));
    assert!(lines.iter().any(|line| parts.iter().all(|part| line.contains(part))), "{parts:?} in {lines:#?}");
}
