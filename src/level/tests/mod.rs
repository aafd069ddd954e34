//! Reading and checking `.level` text, as tests.

mod faults;
mod legend;
mod limits;
mod tolerance;

use std::path::Path;

use super::Checked;
use crate::base::finding::Severity;

const FLOOR: &str = "......\n.P..G.\n######\n";

fn checked(contents: impl AsRef<[u8]>) -> Checked {
    Checked::from_bytes(Path::new("a.level"), contents.as_ref())
}

/// Asserts each finding's line, column and some words of its message, and that there are no others.
#[track_caller]
fn assert_findings(contents: impl AsRef<[u8]>, severity: Severity, expected: &[(usize, usize, &str)]) {
    let Checked { level, report } = checked(contents);
    assert_eq!(report.findings.len(), expected.len(), "{report}");
    assert_eq!(level.is_some(), severity == Severity::Warning, "{report}");
    for (finding, &(line, column, words)) in report.findings.iter().zip(expected) {
        assert_eq!((finding.severity, finding.place.line, finding.place.column), (severity, line, column), "{report}");
        assert!(finding.message.to_string().contains(words), "{report}");
        assert!(report.to_string().contains(&format!("a.level:{line}:{column}\n")), "{report}");
    }
}

#[track_caller]
fn assert_errors(contents: impl AsRef<[u8]>, expected: &[(usize, usize, &str)]) {
    assert_findings(contents, Severity::Error, expected);
}
