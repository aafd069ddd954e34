//! Packs that are started, bundled, zipped by hand and kept.

use std::fs;
use std::path::Path;

use super::files::{folder, zipped};
use super::*;
use crate::level::Kind;
use crate::pack::{Bundle, Proof, Start, check, copy_into, keep_level, start};
use crate::platform::tasks::run_through;
use crate::testing::Dice;
use crate::{Level, Replay, Search, solve};

const RUN: &[u8] = b"kado-replay 1\n100 R\n";

fn bundled(root: &Path) -> Bundle {
    let mut bundle = Bundle::gather(root).unwrap();
    while bundle.next_level().is_some() {
        bundle.prove_next(|level| solve(level, &Search::default()).replay);
    }
    bundle
}

fn of_zip(zip: Vec<u8>) -> Source {
    Source::of_zip(Path::new("p.zip"), zip).unwrap()
}

/// A zip with names that are not marked as UTF-8, as Windows and macOS write them.
fn with_raw_names(files: &[(&[u8], &[u8])]) -> Vec<u8> {
    let stand_ins: Vec<_> = ('Q'..).zip(files).map(|(mark, (name, _))| mark.to_string().repeat(name.len())).collect();
    let mut zip = zipped(&stand_ins.iter().zip(files).map(|(name, file)| (name.as_str(), file.1)).collect::<Vec<_>>());
    for (stand_in, (name, _)) in stand_ins.iter().zip(files) {
        while let Some(place) = zip.windows(name.len()).position(|bytes| bytes == stand_in.as_bytes()) {
            zip[place..place + name.len()].copy_from_slice(name);
        }
    }
    zip
}

#[test]
fn a_new_pack_has_nothing_to_report_and_takes_the_place_of_nothing() {
    let top = folder(&[]);
    let (plain, painted) = (top.path().join("moon-walk"), top.path().join("art"));
    start(&plain, &Start::default()).unwrap();
    let title = "\"\nlevels = ['x'] # \\ 角";
    start(&painted, &Start { title: Some(title.to_owned()), author: Some("Ann".to_owned()), has_art: true }).unwrap();
    assert_eq!(lines_of(&check(top.path())), [""; 0]);
    let titles = [&plain, &painted].map(|root| Contents::open(Source::open(root).unwrap()).unwrap().manifest.title);
    assert_eq!(titles, ["Moon walk".to_owned(), title.replace('\n', "\u{fffd}")]);
    assert!(painted.join("sprites/hero.png").exists() && painted.join("music/meadow.score").exists());
    assert!(start(&plain, &Start::default()).is_err());
    assert!(matches!(bundled(&plain).proofs[..], [Proof::Found(_)]));
}

#[test]
fn a_bundle_has_a_proof_of_each_level_and_nothing_private() {
    let (manifest, level) = (format!("{TOP}levels = ['a', 'w/b']"), LEVEL.as_bytes());
    let top = folder(&[
        ("p/pack.toml", manifest.as_bytes()),
        ("p/a.level", level),
        ("p/a.replay", RUN),
        ("p/w/b.level", level),
        ("p/w/b.replay", b"kado-replay 1\n1 R\n"),
        ("p/draft.level", level),
        ("p/hero.psd", b""),
        ("p/old.zip", b""),
        ("p/.git/config", b""),
    ]);
    let (root, out) = (top.path().join("p"), top.path().join("p.zip"));
    let bundle = bundled(&root);
    assert!(matches!(bundle.proofs[..], [Proof::Own(_), Proof::Found(_)]));
    bundle.write(&out).unwrap();
    let zip = Source::open(&out).unwrap();
    assert!(zip.names().eq(["a.level", "a.replay", "pack.toml", "w/b.level", "w/b.replay"]));
    let proof = Replay::parse(zip.bytes("w/b.replay").unwrap()).unwrap();
    assert!(proof.play(&Level::parse(LEVEL).unwrap()).unwrap().is_finished());
    assert_eq!(fs::read(root.join("w/b.replay")).unwrap(), b"kado-replay 1\n1 R\n");
}

#[test]
fn a_level_without_a_proof_leaves_no_zip() {
    let top =
        folder(&[("w/a.level", LEVEL.as_bytes()), ("w/b.level", b"...#...\n...#...\n.P.#..G\n#######".as_slice())]);
    let (mut bundle, out) = (Bundle::gather(top.path()).unwrap(), top.path().join("p.zip"));
    bundle.prove_next(|level| solve(level, &Search::default()).replay);
    assert!(bundle.write(&out).is_err());
    bundle.prove_next(|_| None);
    let lines = lines_of(&bundle.write(&out).unwrap_err());
    assert!(matches!(&lines[..], [line] if line.contains("b.level") && line.contains("not proved")), "{lines:?}");
    assert!(!out.exists());
}

#[test]
fn an_exit_that_leads_to_a_level_needs_a_proof_of_its_own() {
    let manifest = format!("{TOP}levels = ['a', {{ file = 'b', exit = 'secret' }}]");
    let level = |air: &str, row: &str| {
        format!("rules: 2\nglyph E: goal exit=secret\n---\n{}{row}\n{}", format!("{air}\n").repeat(14), "#".repeat(30))
    };
    let zip_of = |level: &str| {
        let top =
            folder(&[("pack.toml", manifest.as_bytes()), ("a.level", level.as_bytes()), ("b.level", LEVEL.as_bytes())]);
        let out = top.path().join("p.zip");
        bundled(top.path()).write(&out).map(|_| Source::open(&out).unwrap())
    };
    for row in [".E...............P.....G......", ".P..........G..............E.."] {
        let text = level(".", row);
        let run = Replay::parse(zip_of(&text).expect(row).bytes("a.exit-secret.replay").unwrap()).unwrap();
        assert_eq!(run.play(&Level::parse(text).unwrap()).unwrap().exit(), Some("secret"));
    }
    let walled = level("......#", ".E....#..........P.....G......").replacen("......#", &"#".repeat(30), 1);
    let lines = lines_of(&zip_of(&walled).err().unwrap());
    assert!(matches!(&lines[..], [line] if line.contains("a.level") && line.contains("exit `secret`")), "{lines:?}");
}

#[test]
fn a_zip_is_read_no_further_than_its_limit_of_tiles() {
    let names = ["a.level", "b.level", "c.level"];
    let read = |most_tiles| {
        let zip = of_zip(zipped(&names.map(|name| (name, LEVEL.as_bytes()))));
        let (_, reports) = run_through(Contents::read_within(zip, &names.map(str::to_owned), most_tiles));
        (reports.levels.len(), lines_of(&reports.pack).concat().contains("past the limit"))
    };
    assert_eq!([3 * 28, 2 * 28 - 1].map(read), [(3, false), (1, true)]);
}

#[test]
fn a_zip_that_is_given_for_a_level_is_called_a_pack() {
    let top = folder(&[("p.zip", &zipped(&[("a.level", LEVEL.as_bytes())])[..])]);
    assert!(Level::load(top.path().join("p.zip")).unwrap_err().to_string().contains("a pack in a zip"));
}

#[test]
fn a_zip_made_by_hand_finds_its_levels_whatever_the_system_did_to_their_names() {
    let cases: [(&str, &[u8]); 6] = [
        ("ソの表", b"top\\\x83\x5c\x82\xcc\x95\x5c.level"),
        ("1面", b"top/1\x96\xca.level"),
        ("début", b"top/d\x82but.level"),
        ("rivière", b"top/rivi\x8are.level"),
        ("ゲート", "top/ケ\u{3099}ート.level".as_bytes()),
        ("Été", "top/E\u{301}te\u{301}.level".as_bytes()),
    ];
    for (listed, name) in cases {
        let manifest = format!("\u{feff}{TOP}levels = ['{listed}']").replace('\n', "\r\n");
        let files: [(&[u8], &[u8]); 5] = [
            (b"top/pack.toml", manifest.as_bytes()),
            (name, LEVEL.as_bytes()),
            (b"top/sprites/Thumbs.db", b"\0"),
            (b"top/.DS_Store", b"\0"),
            (b"__MACOSX/top/._a.level", b"\0"),
        ];
        assert_eq!(lines_of(&check_source(of_zip(with_raw_names(&files)))), [""; 0], "{listed}");
    }
}

#[test]
fn a_zip_is_unpacked_once_without_its_programs_and_not_at_all_if_a_name_is_unsafe() {
    let (top, level) = (folder(&[]), LEVEL.as_bytes());
    let packs = top.path().join("packs");
    for (name, words) in
        [("aux.level", "Windows"), ("ab:c.level", "Windows"), ("w./b.level", "Windows"), ("A.level", "one file")]
    {
        let refusal = copy_into(&packs, "T", &of_zip(zipped(&[("a.level", level), (name, level)]))).unwrap_err();
        assert!(refusal.to_string().contains(words) && !packs.exists(), "{refusal}");
    }
    let zip = of_zip(zipped(&[("a.level", level), ("run.bat", b"")]));
    let copy = copy_into(&packs, "../CON", &zip).unwrap();
    assert_eq!((&copy, copy.read_dir().unwrap().count()), (&packs.join("con-pack"), 1));
    assert_eq!(copy_into(&packs, "../CON", &zip).unwrap(), copy);
    fs::write(copy.join("a.level"), "edited").unwrap();
    assert_eq!(copy_into(&packs, "../CON", &zip).unwrap(), packs.join("con-pack-2"));
}

#[test]
fn a_kept_level_is_kept_once_and_never_over_a_namesake() {
    let (top, run) = (folder(&[("Cave.level", b"mine")]), Replay::parse(RUN).unwrap());
    let kept = [(); 2].map(|()| keep_level(top.path(), "CAVE", LEVEL, Some(&run)).unwrap());
    assert_eq!(kept, [(); 2].map(|()| top.path().join("cave-2.level")));
    assert_eq!(fs::read(top.path().join("cave-2.author.replay")).unwrap(), RUN);
    assert_eq!(fs::read(top.path().join("Cave.level")).unwrap(), b"mine");
}

#[test]
fn a_damaged_zip_is_refused_or_stays_inside_itself() {
    let files: [(_, &[u8]); 3] =
        [("p/pack.toml", TOP.as_bytes()), ("p/w/a.level", LEVEL.as_bytes()), ("p/a.replay", RUN)];
    let (whole, mut opened) = (zipped(&files), 0);
    let listed = files.map(|(name, bytes)| [name.as_bytes(), bytes].join(&0)).join(&0);
    for seed in 0..400 {
        let (mut dice, mut zip) = (Dice::new(seed), whole.clone());
        for _ in 0..dice.roll(1..4) {
            let place = dice.roll(2..zip.len() as i32) as usize;
            zip[place] = dice.pick(&[0, 1, 9, 0x7f, 0xff, b'.', b'/', b'\\', b':']);
        }
        opened += usize::from(Source::of_zip(Path::new("p.zip"), zip.clone()).is_ok());
        for bytes in [zip, dice.damage(if seed % 2 == 0 { &whole } else { &listed })] {
            crate::fuzzing::zip(&bytes);
        }
    }
    assert!((80..380).contains(&opened), "{opened}");
}

#[test]
fn the_workshop_shows_every_kind_of_thing_and_its_replays_take_everything_to_the_goal() {
    assert_eq!(lines_of(&check_source(Source::workshop())), [""; 0]);
    let Contents { source, manifest, .. } = Contents::open(Source::workshop()).unwrap();
    let mut unseen: Vec<_> = Kind::all().collect();
    for summary in manifest.entries.iter().map(|entry| &entry.level) {
        let level = source.level(&summary.file).into_result().unwrap();
        unseen.retain(|&kind| level.grid().iter().all(|(_, glyph)| glyph.kind() != kind));
        let run = Replay::parse(source.bytes(&format!("{}.replay", summary.stem())).unwrap()).unwrap();
        let end = run.play(&level).unwrap();
        let (taken, all) = ((end.tally().coins, end.tally().gems), (summary.coins, summary.gems));
        assert!(end.is_finished() && run.is_fair_on(&level) && taken == all, "{}", summary.file);
    }
    assert_eq!(unseen, []);
}
