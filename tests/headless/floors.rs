//! A folder under `src` uses only those on lower floors, so no import climbs and none goes in a circle.

use std::fs;
use std::path::{Path, PathBuf};

/// From the ground up.
const FLOORS: [&[&str]; 12] = [
    &["base", "collision"],
    &["platform"],
    &["level"],
    &["sim"],
    &["picture", "sound", "replay"],
    &["formats"],
    &["solver", "store", "pack"],
    &["shell"],
    &["game", "editor", "lab"],
    &["engine"],
    &["cli"],
    &["fuzzing", "testing"],
];

fn floor_of(folder: &str) -> Option<usize> {
    FLOORS.iter().position(|floor| floor.contains(&folder))
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file below a folder with its code, but for tests, which may use any floor.
fn code_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            return code_in(&path);
        }
        let text = fs::read_to_string(&path).unwrap();
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines: Vec<_> = before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        vec![(path, lines.join("\n"))]
    };
    paths.filter(|path| path.file_stem().unwrap() != "tests").flat_map(read).collect()
}

/// The first word of each path that starts at the crate's root, also by way of `super`.
fn folders_used(file: &Path, code: &str) -> Vec<String> {
    let depth = file.strip_prefix(source_folder()).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
    let rooted = code.replace(&"super::".repeat(depth), "crate::");
    let word = |rest: &str| rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
    rooted.split("crate::").skip(1).map(word).collect()
}

#[test]
fn everything_but_the_two_roots_lies_in_a_folder_that_has_a_floor() {
    let names = source_folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut loose: Vec<_> = names.filter(|name| floor_of(name).is_none()).collect();
    loose.sort();
    assert_eq!(loose, ["lib.rs", "main.rs"]);
}

#[test]
fn no_import_climbs_or_crosses_to_a_neighbour() {
    let (mut faults, mut imports) = (Vec::new(), 0);
    for (floor, folder) in FLOORS.iter().enumerate().flat_map(|(floor, all)| all.iter().map(move |one| (floor, one))) {
        let path = source_folder().join(folder);
        for (file, code) in if path.is_dir() && *folder != "testing" { code_in(&path) } else { Vec::new() } {
            for used in folders_used(&file, &code).into_iter().filter(|used| used != folder) {
                imports += 1;
                if floor_of(&used).is_none_or(|theirs| theirs >= floor) {
                    faults.push(format!("{} uses crate::{used}", file.display()));
                }
            }
        }
    }
    assert!(imports > 100);
    assert_eq!(faults, [""; 0]);
}
