//! What the parser accepts, and how it reports the rest.

use std::sync::Arc;

use super::super::{Performance, Score};
use super::shipped_texts;

/// A score whose third line is `v` and then `notes`, from column 3.
fn with_notes(notes: &str) -> String {
    format!("instrument v pulse\npattern p\nv {notes}\nplay p\n")
}

#[track_caller]
fn assert_error(text: &str, line: usize, column: usize, cause: &str) {
    let error = Score::parse(text).unwrap_err();
    assert_eq!((error.line, error.column), (line, column), "{error}");
    assert!(error.message.to_string().contains(cause), "{error}");
}

#[test]
fn an_error_shows_its_place_and_cause() {
    let error = Score::parse("\ntempo fast 4").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 7: expected beats a minute from 20 to 600, found `fast`");
}

#[test]
fn faults_in_notes_have_places() {
    for (notes, column, cause) in [
        ("c4 h4", 6, "expected a note"),
        ("c9", 3, "octaves 0 to 8"),
        ("c4:0", 6, "from 1 to 256"),
        ("c4:99999999999999999999", 6, "from 1 to 256"),
        ("c4+e4+", 9, "expected a note"),
        ("c4+d4+e4+f4+g4", 15, "at most 4 notes"),
        ("c4:15 |", 9, "15 steps into a bar of 16"),
        ("-:4", 3, "tie follows no note"),
        ("c4 (-)*2", 7, "tie follows no note"),
        ("r ~c4", 5, "glide follows no note"),
        ("c4 (~d4 r)*2", 12, "glide follows no note"),
        ("(c4", 3, "not closed"),
        ("c4)*2", 5, "has no `(`"),
        ("(c4)", 6, "repeat count"),
        ("((c4)*2)*2", 4, "inside a repeat"),
        ("(c4:256)*17", 10, "at most 4096 steps"),
        ("\u{3000}é4", 4, "found `é4`"),
    ] {
        assert_error(&with_notes(notes), 3, column, cause);
    }
}

#[test]
fn faults_in_statements_have_places() {
    for (text, line, column, cause) in [
        ("", 1, 1, "no `play` or `loop`"),
        ("tempo 120  ; slow", 1, 10, "expected steps a beat"),
        ("bar 4 4", 1, 7, "the end of the line"),
        ("bar 4\rbar 4", 2, 1, "set twice"),
        ("volume NaN", 1, 8, "percentage"),
        ("echo 3 30\ntempo 60 1", 1, 6, "at most 1 second"),
        ("instrument v sine", 1, 14, "expected a wave"),
        ("instrument loop pulse", 1, 12, "is taken"),
        ("instrument v pulse duty", 1, 20, "setting=value"),
        ("instrument v pulse duty=inf", 1, 25, "from 5 to 95"),
        ("instrument v pulse gate=9 gate=9", 1, 27, "set twice"),
        ("instrument v pulse colour=1", 1, 20, "expected a setting"),
        ("instrument v pulse\r\nv c4", 2, 1, "inside a `pattern`"),
        ("pattern p\n  v c4", 2, 3, "an instrument's name"),
        ("pattern p\nplay p", 1, 9, "has no notes"),
        ("pattern p like p", 1, 16, "earlier pattern"),
        ("play", 1, 5, "earlier pattern"),
    ] {
        assert_error(text, line, column, cause);
    }
    let valid = with_notes("c4");
    assert_error(&format!("{valid}bar 4"), 5, 1, "before the first pattern");
    assert_error(&format!("{valid}loop p\nplay p"), 6, 1, "never be reached");
    let uneven = "instrument a pulse\ninstrument b pulse\npattern p\na c4:8\nb c4:3";
    assert_error(uneven, 5, 1, "3 steps of `b` do not divide the pattern's 8");
}

#[test]
fn limits_are_enforced() {
    let numbered = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    assert_error(&" ".repeat(65_537), 1, 1, "at most 65536 bytes");
    let instruments = numbered(17, |n| format!("instrument i{n} pulse\n"));
    assert_error(&instruments, 17, 12, "at most 16 instruments");
    let copies = numbered(64, |n| format!("pattern p{n} like p\n"));
    assert_error(&(with_notes("c4") + &copies), 68, 9, "at most 64 patterns");
    let dense = with_notes("(xxxxxxxxxxxxxxxx)*256");
    assert_error(&(dense + &copies), 12, 9, "at most 32768 notes");
    let order = "play p\n".repeat(256);
    assert_error(&(with_notes("c4") + &order), 260, 6, "at most 256 entries");
    let slow = format!("tempo 20 1\n{}", with_notes("c4:201"));
    assert_error(&slow, 5, 6, "at most 600 seconds");
}

#[test]
fn line_ends_case_and_spacing_do_not_matter() {
    let plain = with_notes("c4:8 bb3 | x.o.");
    let score = Score::parse(&plain).unwrap();
    for variant in [
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', " \t; a note: ♪\n\n"),
        plain.replace(" | ", "|"),
        plain.to_uppercase(),
        plain.trim_end().to_owned(),
        format!("\u{feff}{plain}"),
    ] {
        assert_eq!(Score::parse(&variant).as_ref(), Ok(&score), "{variant:?}");
    }
}

#[test]
fn shorthands_mean_what_they_stand_for() {
    for (short, long) in [
        ("c4:2 d4", "c4:2 d4:2"),
        ("c4:16 | -:4", "c4:20"),
        ("(c4 d4)*2", "c4 d4 c4 d4"),
        ("x.x", "c4 r c4"),
        ("c#4 cb4", "db4 b3"),
        ("c4\nv d4", "c4 d4"),
    ] {
        let parse = |notes| Score::parse(&with_notes(notes)).unwrap();
        assert_eq!(parse(short), parse(long), "{short}");
    }
    let start = "instrument a pulse\ninstrument b pulse\npattern p\na c4\nb d4\npattern q";
    let parse = |rest| Score::parse(&format!("{start} {rest}\nplay q")).unwrap();
    assert_eq!(parse("like p\nb e4"), parse("\na c4\nb e4"));
}

#[test]
fn mutated_scores_give_an_error_or_finite_sound() {
    const SPLICES: [&str; 20] = [
        "",
        " ",
        "\n",
        "\r",
        "(",
        ")*256",
        "|",
        "~",
        "-",
        "+",
        ":",
        "=",
        "0",
        "9",
        "256",
        "nan",
        "1e38",
        "é",
        ";",
        "\nloop sound\n",
    ];
    let mut state: u64 = 0x6b61_646f;
    let mut below = |limit: usize| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state % limit as u64) as usize
    };
    let texts = [shipped_texts("music"), shipped_texts("sounds")].concat();
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..3000 {
        let mut characters: Vec<char> = texts[below(texts.len())].1.chars().collect();
        for _ in 0..=below(3) {
            let start = below(characters.len());
            let end = characters.len().min(start + below(4));
            characters.splice(start..end, SPLICES[below(SPLICES.len())].chars());
        }
        let text: String = characters.into_iter().collect();
        match Score::parse(&text) {
            Ok(score) => {
                accepted += 1;
                let mut samples = Performance::new(Arc::new(score)).take(3000);
                assert!(samples.all(|sample| sample.abs() <= 1.0), "{text}");
            }
            Err(error) => {
                refused += 1;
                let text = text.replace("\r\n", "\n");
                let line = text.split(['\n', '\r']).nth(error.line - 1).unwrap();
                assert!(error.column <= line.chars().count() + 1, "{error}: {text}");
            }
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted}, {refused}");
}
