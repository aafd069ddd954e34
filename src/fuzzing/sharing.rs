//! The readers of what strangers send: codes and zips.

use std::io::{Cursor, Write};
use std::path::Path;

use crate::formats::share::{Shared, forged, share_code};
use crate::level::{Draft, Level};
use crate::pack::{Source, check_source};

/// Parts are told apart by a byte that no header has.
const BETWEEN_PARTS: u8 = 0xff;

/// A message as it is, if it is UTF-8. Anything else is a code's three parts, or it would never get past the checksum.
///
/// A code that reads and can be played is shared again as the same level, with the same run.
pub fn code(bytes: &[u8]) {
    let mut parts = bytes.splitn(3, |&byte| byte == BETWEEN_PARTS);
    let forge = |_| forged([(); 3].map(|()| parts.next().unwrap_or_default()));
    let shared = match Shared::read(&str::from_utf8(bytes).map_or_else(forge, str::to_owned)) {
        Ok(shared) if shared.text.len() < super::MOST_TILES_PLAYED => shared,
        Ok(_) => return,
        Err(finding) => return assert!(!finding.message.to_string().contains('\u{1b}')),
    };
    let Ok(level) = Level::parse(&shared.text) else { return };
    let (draft, run) =
        (Draft::from_bytes(Path::new("fuzz.level"), shared.text.as_bytes()).unwrap(), shared.run_on(&level));
    let again = Shared::read(&share_code(&draft, run.as_ref()).unwrap()).unwrap();
    assert_eq!((Level::parse(&again.text).unwrap().hash(), again.run_on(&level)), (level.hash(), run));
}

/// A zip as it is. Anything else is names and contents in turn, between zero bytes, and is zipped first.
///
/// No name in a zip that opens leads outside, and every file can be asked for.
pub fn zip(bytes: &[u8]) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for file in bytes.split(|&byte| byte == 0).collect::<Vec<_>>().chunks_exact(2) {
        if zip.start_file(String::from_utf8_lossy(file[0]), stored).is_ok() {
            zip.write_all(file[1]).unwrap();
        }
    }
    let packed = if bytes.starts_with(b"PK") { bytes.to_vec() } else { zip.finish().unwrap().into_inner() };
    let reports = Source::of_zip(Path::new("fuzz.zip"), packed).map_or_else(
        |report| vec![report],
        |source| {
            for name in source.names() {
                assert!(!name.contains('\\') && name.split('/').all(|part| !part.starts_with('.')), "{name}");
                assert!(!name.starts_with('/'), "{name}");
                drop(source.bytes(name));
            }
            check_source(source)
        },
    );
    assert!(reports.iter().all(|report| !report.to_string().contains('\u{1b}')));
}
