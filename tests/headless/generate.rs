//! `kado generate`, and the library's generator.

use std::collections::BTreeSet;
use std::fs;

use kado::{Generator, Level, Request};

use crate::common::{Folder, Run, in_repository};

fn generate(folder: &Folder, seed: &str, difficulty: u8, more: &[&str]) -> Run {
    let difficulty = difficulty.to_string();
    folder.kado(&[&["generate", "--seed", seed, "--difficulty", &difficulty, "--out", "a.level"], more].concat())
}

/// Unproved, which takes no time.
pub fn draft(folder: &Folder, seed: &str, difficulty: u8, more: &[&str]) -> String {
    generate(folder, seed, difficulty, &[&["--draft"], more].concat()).exits(0);
    folder.read_text("a.level")
}

/// As `orbs/low-bridge`, in order of play.
pub fn pieces_of(text: &str) -> Vec<&str> {
    let line = text.lines().find_map(|line| line.strip_prefix("; Pieces: ")).unwrap();
    line.split(' ').map(|form| form.rsplit_once('.').unwrap().0).collect()
}

#[test]
fn a_level_is_solved_fair_and_as_hard_as_asked() {
    for difficulty in [2, 8] {
        let folder = Folder::new();
        let made = generate(&folder, "picnic", difficulty, &[]).exits(0).json();
        let rating = folder.kado(&["rate", "a.level", "--strict", "--no-needs", "--seconds", "600"]).exits(0).json();
        assert_eq!(rating["difficulty"], made["difficulty"]);
        assert!((rating["difficulty"].as_f64().unwrap() - f64::from(difficulty)).abs() <= 1.0, "{made}");
        let run = folder.kado(&["replay", "a.level", "a.replay"]).exits(0).json();
        assert_eq!((run["outcome"].as_str(), run["deaths"].as_u64()), (Some("finished"), Some(0)));
        assert!((30 * 60..=90 * 60).contains(&run["ticks"].as_u64().unwrap()), "{run}");
        assert_eq!(run["gems_total"], 1);
    }
}

#[test]
fn the_command_on_one_core_and_slices_on_all_give_the_same_bytes() {
    let folder = Folder::new();
    let mut command = folder.command(&["generate", "--seed", "のはら", "--difficulty", "4", "--out", "a.level"]);
    Run::of(command.env("RAYON_NUM_THREADS", "1")).exits(0);
    let (mut generator, mut progress) = (Generator::new(&Request::new("のはら", 4)), 0.0);
    let made = (0..).find_map(|_| {
        assert!((progress..=1.0).contains(&generator.progress()));
        progress = generator.progress();
        generator.advance()
    });
    let made = made.unwrap();
    assert_eq!((made.text, made.replay.to_string()), (folder.read_text("a.level"), folder.read_text("a.replay")));
}

#[test]
fn every_draft_has_the_makings_of_a_level() {
    let (folder, mut plans) = (Folder::new(), BTreeSet::new());
    for seed in 0..27 {
        let text = draft(&folder, &seed.to_string(), seed % 9 + 1, &[]);
        assert_eq!(folder.kado(&["check", "--json", "a.level"]).exits(0).stdout, "");
        let (header, grid) = text.split_once("\n---\n").unwrap();
        let count = |glyph: char| grid.matches(glyph).count();
        assert!(header.contains("\nrules: 2\n") && header.contains("\nname-ja: "), "{header}");
        assert!(count('*') == 1 && count('C') >= 2 && count('O') >= 20, "{header}");
        let pieces = pieces_of(&text);
        let ideas: BTreeSet<_> = pieces.iter().map(|piece| piece.split('/').next().unwrap()).collect();
        assert!(ideas.contains("common") && (2..=3).contains(&ideas.len()), "{header}");
        assert_eq!(pieces.iter().collect::<BTreeSet<_>>().len(), pieces.len(), "{header}");
        assert!(plans.insert(pieces.join(" ")), "{header}");
    }
}

#[test]
fn a_theme_is_kept_and_a_seed_stays_in_its_comment() {
    let text = draft(&Folder::new(), "-a\nhp: 9\r---", 3, &["--theme", "Frost-Night"]);
    assert!(text.contains("\ntheme: frost-night\n") && !text.contains("\nhp:"), "{text}");
    assert!(Level::parse(&text).is_ok());
}

#[test]
fn wrong_arguments_write_nothing() {
    let folder = Folder::new();
    generate(&folder, "a", 0, &[]).exits(2).says("1..=9");
    generate(&folder, "a", 10, &[]).exits(2).says("1..=9");
    generate(&folder, "a", 3, &["--theme", "lava"]).exits(2).says("meadow-dusk");
    generate(&folder, "a", 3, &["--pieces", "nowhere"]).exits(1).says("nowhere");
    folder.kado(&["generate", "--seed", "a", "--difficulty", "3", "--out", "a.replay"]).exits(2).says(".level");
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn the_font_has_every_word_of_a_name() {
    let font = fs::read_to_string(in_repository("assets/font/small.txt")).unwrap();
    let code = |line: &str| char::from_u32(u32::from_str_radix(line.split(' ').next()?, 16).ok()?);
    let font: BTreeSet<_> = font.lines().filter_map(code).collect();
    let ideas = fs::read_dir(in_repository("assets/pieces")).unwrap().map(|entry| entry.unwrap().path());
    let lists = ideas.filter(|idea| idea.is_dir() && !idea.ends_with("common")).map(|idea| idea.join("words.txt"));
    for list in lists.chain([in_repository("assets/generator/places.txt")]) {
        let words = fs::read_to_string(&list).unwrap_or_else(|error| panic!("{list:?}: {error}"));
        assert_eq!(words.chars().find(|letter| *letter != '\n' && !font.contains(letter)), None, "{list:?}");
    }
}
