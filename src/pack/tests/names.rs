//! Packs on their way to Windows, or to a disk that ignores case.

use super::files::folder;
use super::*;
use crate::pack::{Bundle, Proof, copy_into};
use crate::{Search, solve};

fn with_files(names: &[&str]) -> Source {
    let files = names.iter().map(|&name| (name, &b""[..]));
    Source::of_files(files.chain([("pack.toml", TOP.as_bytes()), ("a.level", LEVEL.as_bytes())]))
}

#[test]
fn a_check_warns_once_of_each_name_that_would_not_survive() {
    let cases: [(&[&str], &str); 6] = [
        (&["aux.txt"], "`aux.txt` cannot"),
        (&["con/a.txt", "con/b.txt"], "`con` cannot"),
        (&["notes/why?.md"], "`notes/why?.md` cannot"),
        (&["Read.md", "read.md"], "`read.md` and `Read.md`"),
        (&["Notes/a.md", "notes/b.md"], "`notes` and `Notes`"),
        (&["é.md", "e\u{301}.md"], "are one file"),
    ];
    for (names, words) in cases {
        let lines = lines_of(&check_source(with_files(names)));
        assert!(matches!(&lines[..], [line] if line.contains("Warning") && line.contains(words)), "{lines:?}");
    }
    let harmless = with_files(&["console.txt", "com10.md", "a/con-1.md", "aux.psd"]);
    assert_eq!(lines_of(&check_source(harmless)), [""; 0]);
}

#[test]
fn a_proof_never_joins_a_replay_whose_name_differs_only_in_case() {
    for (run, is_own, kept) in [("100 R", true, "cave.replay"), ("1 R", false, "Cave.replay")] {
        let run = format!("kado-replay 1\n{run}\n");
        let top = folder(&[("p/Cave.level", LEVEL.as_bytes()), ("p/cave.replay", run.as_bytes())]);
        let (mut bundle, out) = (Bundle::gather(&top.path().join("p")).unwrap(), top.path().join("p.zip"));
        bundle.prove_next(|level| solve(level, &Search::default()).replay);
        assert_eq!(matches!(bundle.proofs[0], Proof::Own(_)), is_own);
        bundle.write(&out).unwrap();
        let zip = Source::open(&out).unwrap();
        assert_eq!(zip.names().collect::<Vec<_>>(), ["Cave.level", kept]);
        copy_into(&top.path().join("packs"), "T", &zip).unwrap();
    }
}

#[test]
fn the_built_in_packs_could_be_checked_out_on_any_system() {
    for source in [Source::campaign(), Source::workshop()] {
        assert!(source.has_manifest());
        assert_eq!(lines_of(&crate::pack::portable::doubtful_names(&source)), [""; 0]);
    }
}
