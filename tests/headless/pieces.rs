//! `kado pieces`, and pieces of the user's own.

use std::fs;

use serde_json::Value;

use crate::common::{Folder, in_repository};
use crate::generate::{draft, pieces_of};

const FILE: &str = "mine/hops/ditch.level";
const DITCH: &str = "\
; role: develop
; rating: ?
; variant ?: clear ^
; variant ?: widen 8 8 8 8 8 8 8 8
rules: 2
---
..................
..................
........O.........
..................
..P............G..
######......######
######^^^^^^######
##################
";

fn with_piece(text: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write(FILE, text);
    folder
}

fn figures(lines: &[Value], field: &str) -> Vec<Option<f64>> {
    lines.iter().map(|line| line[field].as_f64()).collect()
}

#[test]
fn every_built_in_piece_is_sound_in_every_form() {
    let (folder, path) = (Folder::new(), in_repository("assets/pieces"));
    // The built-in reader leaves a faulty piece out, and this one refuses it.
    let checked = draft(&folder, "a", 5, &["--pieces", path.to_str().unwrap()]);
    assert_eq!(checked, draft(&folder, "a", 5, &[]));
    let ideas = fs::read_dir(path).unwrap().filter_map(|idea| fs::read_dir(idea.unwrap().path()).ok());
    assert!(ideas.flatten().filter(|file| file.as_ref().unwrap().file_name() != "words.txt").count() >= 120);
}

#[test]
fn a_new_piece_is_measured_and_then_used() {
    let folder = with_piece(DITCH.replace('\n', "\r\n"));
    folder.write("mine/hops/words.txt", "Frog = カエル\n");
    let generate = ["generate", "--seed", "a", "--difficulty", "3", "--out", "a.level", "--pieces", "mine"];
    folder.kado(&generate).exits(1).says("kado pieces --write");
    let first = folder.kado(&["pieces", "mine", "--write", "--forms", "forms"]).exits(0).json_lines();
    let [Some(drawn), Some(cleared), Some(widened)] = figures(&first, "difficulty")[..] else { panic!("{first:?}") };
    assert!(cleared <= drawn && drawn < widened, "{first:?}");
    assert!(folder.read_text("forms/ditch.0.level").contains("#^^^^^^#"));
    assert!(!folder.read_text("forms/ditch.1.level").contains('^'));
    assert!(folder.read_text("forms/ditch.2.level").contains(&format!("#{}#", "^".repeat(14))));

    let written = folder.read_text(FILE);
    assert!(written.contains(&format!("; rating: {drawn:.1}\r\n; seconds: ")), "{written}");
    let second = folder.kado(&["pieces", FILE, "--write"]).exits(0).json_lines();
    assert_eq!((figures(&second, "noted"), folder.read_text(FILE)), (figures(&first, "difficulty"), written));
    assert_eq!(folder.kado(&["pieces", FILE, "--new"]).exits(0).stdout, "");

    let level = draft(&folder, "a", 3, &["--pieces", "mine"]);
    assert!(pieces_of(&level).contains(&"hops/ditch") && level.contains("\nname: Frog "), "{level}");
}

#[test]
fn an_unfair_form_loses_its_figure() {
    let sealed_gem = DITCH.replace("\n##################", "\n##################\n#####*############");
    let folder = with_piece(sealed_gem.replace('?', "1.5").replace("clear ^", "clear *"));
    folder.kado(&["pieces", FILE, "--write"]).exits(1).says("ditch.level:2: no run was found that takes the gem");
    let written = folder.read_text(FILE);
    assert!(written.contains("; rating: ?\n") && written.contains("; variant 1."), "{written}");

    let deep_pit = DITCH.replace("clear ^", &format!("clear ^, widen 7 7 7 7 7 7, heighten{}", " 5".repeat(24)));
    with_piece(deep_pit).kado(&["pieces", FILE]).exits(1).says("ditch.level:3: trap at column");
}

#[test]
fn a_faulty_piece_is_refused_with_its_place_and_a_hint() {
    let faults = [
        ("; role: develop\n", "", "1:1", "needs a role and a rating"),
        ("develop", "boss", "1:9", "start, show, develop, test, rest or goal"),
        ("rating: ?", "rating: 11", "2:11", "from 1 to 10"),
        ("variant ?: clear", "varient ?: clear", "3:3", "; variant 2.5: widen 4 9"),
        ("clear ^", "clear ^V", "3:21", "a character that is in the grid"),
        ("clear ^", "clear G", "3:20", "keeps its `P` and its `G`"),
        ("clear ^", "swap O orbb", "3:21", "orb"),
        ("clear ^", "swap O gate", "3:1", "in this form"),
        ("clear ^", "stretch 3", "3:14", "`widen 4 9`"),
        ("widen 8", "widen 18", "4:20", "from 0 to 17"),
        ("rules: 2", "; repeat rows 3-5\nrules: 2", "5:15", "cannot be repeated"),
        ("rules: 2", "without: dash", "5:1", "rules of its own"),
        ("..O.", "..G.", "11:16", "one `P` and one `G`"),
        ("######......######", "######......#####.", "11:18", "cannot be joined"),
    ];
    for (sound, faulty, place, words) in faults {
        let text = DITCH.replacen(sound, faulty, 1);
        let folder = with_piece(&text);
        folder.kado(&["pieces", FILE, "--write"]).exits(1).says(&format!("ditch.level:{place}")).says(words);
        assert_eq!(folder.read_text(FILE), text);
    }
    let folder = with_piece(format!("; with: orbz\n{}", DITCH.replace('?', "1.5")));
    let generate = ["generate", "--seed", "a", "--difficulty", "3", "--out", "a.level", "--pieces", "mine"];
    folder.kado(&generate).exits(1).says("no such idea").says("orbs");
}
