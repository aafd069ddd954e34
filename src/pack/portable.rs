//! Finds the names that would not survive a copy to Windows or macOS.

use std::collections::{BTreeMap, BTreeSet};

use super::Source;
use super::copy::is_carried;
use crate::base::file_name::{folded, is_portable};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;

/// A warning for each such file or folder. A plain folder may never be meant to travel.
pub(super) fn doubtful_names(source: &Source) -> Vec<Report> {
    let files = source.names().filter(|name| source.has_manifest() && is_carried(name));
    let with_folders: BTreeSet<_> =
        files.flat_map(|name| name.match_indices('/').map(move |(end, _)| &name[..end]).chain([name])).collect();
    let mut taken = BTreeMap::new();
    let warning = |name| {
        let fault = match taken.insert(folded(name), name) {
            Some(other) => phrase!("fault-names-alike", name = excerpt(name), other = excerpt(other)),
            None if name.rsplit('/').next().is_some_and(is_portable) => return None,
            None => phrase!("fault-name-unsafe", name = excerpt(name)),
        };
        Some(Report::of(&source.shown(name), Finding::warning(fault)))
    };
    with_folders.into_iter().filter_map(warning).collect()
}
