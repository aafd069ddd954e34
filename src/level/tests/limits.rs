//! A level at each limit is read, and one just past it is refused by name.

use super::{FLOOR, assert_errors, checked};
use crate::platform::files::MAX_FILE_BYTES;

/// A playable level of this size, most of whose rows are cut short.
fn sized(width: usize, height: usize) -> String {
    format!("{}\n.P.G\n{}", ".".repeat(width), "#\n".repeat(height - 2))
}

#[track_caller]
fn assert_clean(text: String) {
    assert_eq!(checked(text).report.to_string(), "");
}

#[test]
fn a_side_has_at_most_4096_tiles() {
    assert_clean(sized(4096, 3));
    assert_clean(sized(4, 4096) + &"\n".repeat(5000));
    assert_errors(sized(4097, 3), &[(1, 1, "limit of 4096 tiles a side")]);
    assert_errors(sized(4, 4097), &[(4097, 1, "limit of 4096 tiles a side")]);
    assert_errors(format!("{FLOOR}{}#", "\n".repeat(5000)), &[(5004, 1, "limit of 4096 tiles a side")]);
}

#[test]
fn a_level_has_at_most_4194304_tiles() {
    assert_clean(sized(4096, 1024));
    assert_errors(sized(4096, 1025), &[(1025, 1, "limit of 4194304 tiles")]);
}

#[test]
fn a_level_has_at_most_65536_actors_and_items() {
    let full = format!("{FLOOR}{}{}", ("O".repeat(256) + "\n").repeat(255), "O".repeat(254));
    assert_errors(format!("{full}K"), &[(259, 255, "limit of 65536 actors and items")]);
    assert_clean(full);
}

#[test]
fn a_file_has_at_most_64_mib() {
    assert_errors(vec![b'.'; MAX_FILE_BYTES as usize + 1], &[(1, 1, "limit of 64 MiB")]);
    assert_clean(format!("{FLOOR};{}", "x".repeat(MAX_FILE_BYTES as usize - FLOOR.len() - 1)));
}

#[test]
fn a_header_has_at_most_1024_keys() {
    let with_keys = |count| format!("{}---\n{FLOOR}", "name: A\n".repeat(count));
    assert!(checked(with_keys(1024)).level.is_some());
    assert_errors(with_keys(1025), &[(1025, 1, "limit of 1024 keys")]);
}

#[test]
fn a_track_has_at_most_65536_tiles() {
    // Each bend is 4096 tiles long. The wall stands in for the first tile.
    let (line, gap) = ("+".repeat(4095), ".".repeat(4094));
    let snake = format!("{line}\n{gap}+\n{line}\n+\n").repeat(8).replacen('+', "M", 1);
    assert_clean(format!("{snake}+\n\n{FLOOR}"));
    assert_errors(format!("{snake}++\n\n{FLOOR}"), &[(1, 2, "limit of 65536 tiles")]);
}

#[test]
fn a_million_faults_are_shown_as_the_first_hundred_and_a_count() {
    let report = checked(format!("{FLOOR}{}", ("?".repeat(1000) + "\n").repeat(1000))).report;
    assert_eq!((report.errors, report.findings.len()), (1_000_000, 100));
    assert!(report.to_string().ends_with("a.level: 999900 more findings are not shown\n"));
}

#[test]
fn a_level_has_at_most_262144_blocks_doors_and_moving_walls() {
    let full = format!("{FLOOR}{}", ("%B".repeat(256) + "\n").repeat(512));
    assert_errors(format!("{full}D"), &[(516, 1, "limit of 262144 blocks")]);
    assert_clean(full);
}
