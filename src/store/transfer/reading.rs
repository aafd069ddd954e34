//! Reads an export whole, before anything is written.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use super::{BETWEEN_PAUSES, DEEPEST, FOLDERS, MARK, MOST_FILES, SETTINGS, VERSION, past_limits};
use crate::base::file_name::is_portable;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::platform::files::{self, MAX_FILE_BYTES};
use crate::platform::tasks::pause;
use crate::store::{Settings, Stored};

/// The zip reader starts again at each thing that looks like the end of an archive, and each zipped pack has one.
const MOST_ENDS: usize = 256;

#[derive(Default)]
pub(crate) struct Import {
    pub settings: Option<Settings>,
    /// By their paths in the data folder, none of which can lead out of it.
    pub(super) files: BTreeMap<String, Vec<u8>>,
    /// The names of what cannot be used.
    pub(super) left_out: Vec<String>,
}

fn damaged<Cause>(_: Cause) -> Finding {
    Finding::error(phrase!("fault-export-damaged"))
}

impl Import {
    pub async fn read(file: &Path) -> Result<Self, Report> {
        Self::unpack(files::read_ordinary(file)?).await.map_err(|finding| Report::of(file, finding))
    }

    async fn unpack(bytes: Vec<u8>) -> Result<Self, Finding> {
        refuse_long_index(&bytes).await?;
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut mark = String::new();
        zip.by_name(MARK).map_err(damaged)?.take(1024).read_to_string(&mut mark).map_err(damaged)?;
        match mark.parse::<toml::Table>().map_err(damaged)?.get("version").and_then(toml::Value::as_integer) {
            Some(1..=VERSION) => {}
            Some(2..) => return Err(Finding::error(phrase!("fault-export-newer"))),
            _ => return Err(damaged(())),
        }
        let (mut import, mut room) = (Self::default(), MAX_FILE_BYTES);
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index).map_err(damaged)?;
            let (name, size) = (String::from_utf8_lossy(entry.name_raw()).into_owned(), entry.size());
            if name == MARK || name.ends_with('/') {
                continue;
            }
            room = room.checked_sub(size).ok_or_else(past_limits)?;
            let mut bytes = Vec::new();
            while entry.by_ref().take(BETWEEN_PAUSES as u64).read_to_end(&mut bytes).map_err(damaged)? > 0 {
                if bytes.len() as u64 > size {
                    return Err(damaged(()));
                }
                pause().await;
            }
            import.add(name, bytes);
        }
        Ok(import)
    }

    fn add(&mut self, name: String, bytes: Vec<u8>) {
        let parts: Vec<_> = name.split('/').collect();
        let is_safe = parts.iter().all(|part| is_portable(part) && !part.starts_with('.'));
        if name == SETTINGS
            && let Ok(settings) = Settings::from_bytes(&bytes)
        {
            self.settings = Some(settings);
        } else if is_safe && (2..=DEEPEST).contains(&parts.len()) && FOLDERS.contains(&parts[0]) {
            self.files.insert(name, bytes);
        } else {
            self.left_out.push(name);
        }
    }
}

/// Counts the records before the zip reader spends time and memory on them.
async fn refuse_long_index(bytes: &[u8]) -> Result<(), Finding> {
    let (mut entries, mut ends) = (0, 0);
    for (place, mark) in bytes.windows(4).enumerate() {
        entries += usize::from(matches!(mark, [b'P', b'K', 1, 2]));
        ends += usize::from(matches!(mark, [b'P', b'K', 5 | 6, 6]));
        if place.is_multiple_of(4 * BETWEEN_PAUSES) {
            pause().await;
        }
    }
    if entries > MOST_FILES + 1 || ends > MOST_ENDS { Err(past_limits()) } else { Ok(()) }
}
