//! Names that Windows takes for something other than a file.

use std::io::{self, ErrorKind};
use std::path::{Component, Path};

use crate::base::file_name::is_portable;
use crate::base::text::excerpt;

/// Windows would write `nul.level` to nowhere and `a:b.level` to a hidden stream, and wait for `con.level` to be typed.
pub(super) fn refuse_reserved(path: &Path) -> io::Result<()> {
    let Some(name) = cfg!(windows).then(|| reserved_in(path)).flatten() else { return Ok(()) };
    Err(io::Error::new(ErrorKind::InvalidFilename, format!("`{}` cannot be a file's name on Windows", excerpt(name))))
}

fn reserved_in(path: &Path) -> Option<&str> {
    // Whoever writes just this means the device.
    if path.as_os_str().eq_ignore_ascii_case("nul") {
        return None;
    }
    let mut names = path.components().filter_map(|part| match part {
        Component::Normal(name) => name.to_str(),
        _ => None,
    });
    // Windows counts a name's length in other units, and is the judge of it.
    names.find(|name| !is_portable(&name[name.ceil_char_boundary(name.len().saturating_sub(255))..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_or_a_stream_is_found_in_any_part_of_a_path() {
        let found = ["../a/nul.level", "AUX/a.level", "ab:c.level", "a./b"].map(|path| reserved_in(path.as_ref()));
        assert_eq!(found, ["nul.level", "AUX", "ab:c.level", "a."].map(Some));
        let long = "角".repeat(100);
        assert_eq!(["NUL", "./../null.level", &long].map(|path| reserved_in(path.as_ref())), [None; 3]);
    }
}
