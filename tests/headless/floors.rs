//! A folder under `src` uses only those on lower floors, so no import climbs and none goes in a circle.

use std::fs;
use std::path::{Path, PathBuf};

/// From the ground up.
const FLOORS: [&[&str]; 14] = [
    &["base", "collision"],
    &["platform"],
    &["level"],
    &["sim"],
    &["picture", "sound", "replay"],
    &["formats"],
    &["solver", "store", "pack"],
    &["playtest"],
    &["generate"],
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
        let before_tests = text.replace("pub(super) mod tests", "mod tests");
        let before_tests = before_tests.split("#[cfg(test)]\nmod tests {").next().unwrap();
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

/// Ways to reach a file system, a thread, a clock or the environment. Parallel iterators are not among them: where
/// there are no threads, they run in line.
const SYSTEM_NAMES: &str = "fs:: ::fs thread:: ::thread Instant SystemTime web_time env:: path::absolute std::os \
    process::Command atomic_write_file notify_debouncer_full etcetera sys_locale ThreadPoolBuilder wasm_bindgen";
const PATH_METHODS: &str =
    "canonicalize exists is_dir is_file is_symlink metadata read_dir read_link symlink_metadata try_exists";

fn system_names_in(code: &str) -> Vec<String> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_named = |name: &String| {
        code.match_indices(name).any(|(at, _)| {
            let runs_in = name.starts_with(is_in_word) && code[..at].ends_with(is_in_word);
            let runs_on = name.ends_with(is_in_word) && code[at + name.len()..].starts_with(is_in_word);
            !runs_in && !runs_on
        })
    };
    let methods = PATH_METHODS.split(' ').flat_map(|method| [format!(".{method}()"), format!("Path::{method}")]);
    SYSTEM_NAMES.split(' ').map(str::to_owned).chain(methods).filter(is_named).collect()
}

#[test]
fn only_the_platform_and_the_engine_name_a_file_system_a_thread_or_a_clock() {
    let named_in = |folder: &str| -> Vec<String> {
        let path = source_folder().join(folder);
        let files = if path.is_dir() { code_in(&path) } else { Vec::new() };
        let names =
            files.iter().flat_map(|(file, code)| system_names_in(code).into_iter().zip(std::iter::repeat(file)));
        names.map(|(name, file)| format!("{} names {name}", file.display())).collect()
    };
    let seam = named_in("platform").join("\n");
    assert!(["fs::", "thread::", "Instant", ".canonicalize()"].iter().all(|name| seam.contains(name)), "{seam}");
    let others = FLOORS.concat().into_iter().filter(|folder| !["platform", "engine", "testing"].contains(folder));
    assert_eq!(others.flat_map(named_in).collect::<Vec<_>>(), [""; 0]);
}
