//! The levels that a command is given: files, folders and zips.

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, diagnose};
use crate::formats::share;
use crate::level::{Checked, Level};
use crate::pack::{self, Source};

/// Whether each line of the answer must name its file.
pub(super) fn are_several(paths: &[PathBuf]) -> bool {
    paths.len() > 1 || paths.iter().any(|path| pack::may_hold_several(path))
}

/// Fails unless `judge` passes every level. One that cannot be read is reported, and the others still have their turn.
pub(super) fn judge_each(paths: &[PathBuf], mut judge: impl FnMut(&Level, &Path) -> Outcome<bool>) -> Outcome {
    let mut passes = |file: &Path, Checked { level, report }| {
        diagnose(&report);
        level.map_or(Ok(false), |level| judge(&level, file))
    };
    let mut have_passed = true;
    for path in paths {
        match pack::is_pack(path).then(|| Source::open(path)) {
            None => have_passed &= passes(&share::name_for(path), Checked::load(path))?,
            Some(Ok(source)) => {
                for (name, checked) in source.each_level(&source.levels()) {
                    have_passed &= passes(&source.shown(name), checked)?;
                }
            }
            Some(Err(report)) => {
                diagnose(&report);
                have_passed = false;
            }
        }
    }
    if have_passed { Ok(()) } else { Err(Failure::Explained) }
}
