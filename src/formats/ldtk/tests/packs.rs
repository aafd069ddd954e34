use std::fs;

use super::*;
use crate::pack::{self, Contents, Source};

/// `Zoo` is inside it, and `Attic` in a file of its own.
fn write_project(folder: &Path, attic: &[Value]) {
    fs::create_dir_all(folder.join("w")).unwrap();
    let outside = json!({ "identifier": "Attic", "externalRelPath": "w/Attic.ldtkl", "layerInstances": null });
    fs::write(folder.join("w.ldtk"), project(&[playable("Zoo", &[]), outside]).to_string()).unwrap();
    fs::write(folder.join("w/Attic.ldtkl"), playable("Attic", attic).to_string()).unwrap();
}

fn levels_of(path: &Path) -> Vec<String> {
    let entries = Contents::open(Source::open(path).unwrap()).unwrap().manifest.entries;
    entries.iter().map(|entry| format!("{} {}", entry.level.file, entry.level.coins)).collect()
}

#[test]
fn a_project_is_a_pack_in_its_own_order_and_so_is_a_folder_that_holds_it() {
    let home = tempfile::tempdir().unwrap();
    let (folder, file) = (home.path(), home.path().join("w.ldtk"));
    write_project(folder, &[entity("Coin", 3, 2, json!({}))]);
    write_project(&folder.join("w/backups/1"), &[]);
    fs::write(folder.join("w.level"), ".....\n.P..G\n#####").unwrap();
    assert_eq!(levels_of(&file), ["w.ldtk/Zoo 0", "w.ldtk/Attic 1"]);
    assert_eq!(levels_of(folder), ["w.ldtk/Zoo 0", "w.ldtk/Attic 1", "w.level 0"]);
    assert_eq!(crate::Level::load(file.join("attic")).unwrap().name(), Some("Attic"));
    assert_eq!(crate::Level::load(&file).unwrap().name(), Some("Zoo"));

    fs::remove_file(folder.join("w.level")).unwrap();
    fs::write(folder.join("pack.toml"), "title = \"T\"\nauthor = \"A\"\nlevels = [\"Attic\", \"w.ldtk/Zoo\"]").unwrap();
    assert_eq!(levels_of(folder), ["w.ldtk/Attic 1", "w.ldtk/Zoo 0"]);
    assert_eq!(pack::check(folder).iter().map(ToString::to_string).collect::<String>(), "");
}

#[test]
fn a_fault_names_the_file_that_holds_its_level() {
    let home = tempfile::tempdir().unwrap();
    write_project(home.path(), &[entity("Key", 3, 2, json!({ "colour": "Pink" }))]);
    let reports = pack::check(&home.path().join("w.ldtk"));
    let faulty: Vec<_> =
        reports.iter().filter(|report| report.has_errors()).map(|report| Path::new(&report.file)).collect();
    assert_eq!(faulty, [home.path().join("w/Attic.ldtkl")]);
}

#[test]
fn a_strangers_project_cannot_lead_out_of_its_pack() {
    let project = project(&[json!({ "identifier": "../A.b", "externalRelPath": "../../A.ldtkl" })]).to_string();
    let source = Source::of_files([("w.ldtk", project.as_bytes())]);
    assert_eq!(source.levels(), ["w.ldtk/___A_b"]);
    assert!(source.level("w.ldtk/___A_b").report.to_string().contains("outside the pack"));
}
