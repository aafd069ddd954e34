//! The legend: how it is read and written, its faults, and what of it the hash covers.

use std::path::Path;

use super::{assert_errors, assert_findings, checked};
use crate::base::finding::Severity;
use crate::collision::Cell;
use crate::level::{Draft, Edition, Kind, Level, Thing};
use crate::testing::{ALL_TERRAIN, Dice, as_people_save};

/// A level whose middle row starts with these glyphs.
fn with(header: &str, glyphs: &str) -> String {
    format!("{header}\n---\n............\n{glyphs:.<7}.P.G.\n############\n")
}

#[track_caller]
fn level(header: &str, glyphs: &str) -> Level {
    Level::parse(with(header, glyphs)).unwrap_or_else(|report| panic!("{report}"))
}

fn things(header: &str, glyphs: &str) -> Vec<String> {
    let level = level(header, glyphs);
    (0..glyphs.chars().count()).map(|column| level.thing_at(Cell::new(column as i32, 1)).to_string()).collect()
}

#[test]
fn every_default_is_a_value_of_its_type_and_every_name_is_its_own() {
    for kind in Kind::all() {
        assert_eq!(Kind::named(kind.name()), Some(kind));
        kind.properties().iter().for_each(|property| assert_eq!(property.parse(property.default).err(), None));
    }
}

#[test]
fn the_docs_give_every_kind_with_each_of_its_properties_and_their_defaults() {
    let read = |page| std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page)).unwrap();
    let pages = read("things.md") + &read("levels.md");
    for kind in Kind::all() {
        let names_it = |row: &&str| row.split(" | ").take(2).any(|cell| cell.contains(&format!("`{}`", kind.name())));
        let row =
            pages.lines().filter(|line| line.starts_with('|')).find(names_it).unwrap_or_else(|| panic!("{kind:?}"));
        for property in kind.properties() {
            let is_shared = ["pause", "phase", "start", "facing"].contains(&property.name);
            let wanted = format!(
                "`{}`{}",
                property.name,
                if property.default.is_empty() { String::new() } else { format!(" ({})", property.default) }
            );
            let shared_row = pages.lines().find(|line| line.starts_with(&format!("| {wanted}")));
            assert!(row.contains(&wanted) || (is_shared && shared_row.is_some()), "{kind:?} lacks {wanted}");
        }
    }
}

#[test]
fn an_exact_match_comes_first_and_then_the_usual_tolerance() {
    assert_eq!(things("glyph a: coin", "aａ.A"), ["coin", "coin", "empty", "armoured"]);
    assert_eq!(
        things("glyph O: gem\nglyph x: heart\nglyph 鍵: key", "OoXｘ鍵"),
        ["gem", "gem", "heart", "heart", "key"]
    );
}

#[test]
fn values_are_read_however_they_are_quoted_and_spaced() {
    for (written, read) in [
        (r#"sign text="Say \"hi\" \\ now; a=b: c""#, r#"sign text="Say \"hi\" \\ now; a=b: c""#),
        ("SIGN Text=“Spin the bell.” TEXT-JA=＂ベル を＂", r#"sign text="Spin the bell." text-ja="ベル を""#),
        ("sign text=“He said “hi” to me” look = Up", r#"sign text="He said “hi” to me" look=up"#),
        ("sign text=\"Mixed up” look=left", r#"sign text="Mixed up" look=left"#),
        (r#"sign text="A “quote”" text-pt-BR=Oi"#, r#"sign text="A “quote”" text-pt-br="Oi""#),
        ("switch time=1,5, channel=\"Big Red\"", r#"switch channel="big red" time=1.5"#),
        ("sign text-ja=「あ　い」", r#"sign text-ja="あ　い""#),
        ("key colour=gold", "key"),
    ] {
        assert_eq!(things(&format!("glyph ?: {written}"), "?"), [read]);
    }
}

#[test]
fn a_sign_falls_back_on_the_nearest_language() {
    let sign = level("glyph ?: sign text=Hi text-pt=Oi text-ja=やあ", "?").thing_at(Cell::new(0, 1));
    assert_eq!(["ja", "pt-BR", "de"].map(|code| sign.text(code)), ["やあ", "Oi", "Hi"]);
}

#[test]
fn each_fault_has_its_place_and_a_hint_and_causes_no_other() {
    for (line, column, words) in [
        ("glyph ?: swich", 10, "no kind called `swich`"),
        ("glyph ?:", 9, "no kind"),
        ("glyph ?: switch chanel=red", 17, "no property called `chanel`"),
        ("glyph ?: switch time=soon", 22, "not a value for `time`"),
        ("glyph ?: switch time=-1", 22, "not a value for `time`"),
        ("glyph ?: belt speed=301", 21, "not a value for `speed`"),
        ("glyph ?: belt speed=1e99", 21, "not a value for `speed`"),
        ("glyph ?: key colour=teal", 21, "not a value for `colour`"),
        ("glyph ?: switch time= channel=red", 17, "has no value"),
        ("glyph ?: switch time=1 time=2", 24, "set twice"),
        ("glyph ?: sign text=Two words", 24, "not `property=value`"),
        ("glyph ?: sign text=\"Open", 20, "never closed"),
        (&format!("glyph ?: sign text=\"{}\"", "x".repeat(501)), 20, "not a value for `text`"),
    ] {
        assert_errors(with(line, "?"), &[(1, column, words)]);
        assert!(checked(with(line, "?")).report.findings[0].advice().is_some(), "{line}");
    }
    for character in [".", "-", ";", ":", "=", "；", "ab", "\u{200b}", "\u{301}"] {
        assert_errors(with(&format!("glyph {character}: coin"), ""), &[(1, 7, "cannot be a glyph")]);
    }
    assert_errors(with("glyph ?: coin\nglyph ?: gem", "?"), &[(2, 7, "defined twice")]);
    assert_errors(with("glyph 0: warp", ".0"), &[(4, 2, "no partner")]);
    assert_errors(with("glyph 0: warp", ".0.0.0"), &[(4, 6, "more than one partner")]);
    assert_errors(with("glyph o: orb speed=30", "o"), &[(4, 1, "orb has no track")]);
    assert_errors(with("rules: 3", ""), &[(1, 8, "no edition")]);
}

#[test]
fn an_idle_gate_an_unused_glyph_and_an_ordinary_key_that_starts_with_glyph_are_warnings() {
    let warnings = [(2, 7, "`?` is not used"), (3, 1, "unknown header key"), (6, 2, "nothing switches this gate")];
    assert_findings(
        with("glyph |: gate\nglyph ?: coin\nglyph notes: see the wiki", ".|"),
        Severity::Warning,
        &warnings,
    );
}

#[test]
fn the_hash_covers_what_affects_play_and_no_character_name_or_text() {
    let hash = |header: &str, glyphs: &str| level(header, glyphs).hash();
    let puzzle = hash("glyph !: switch channel=red\nglyph |: gate channel=red\nglyph ?: sign text=A", "!||?");
    let renamed = "glyph s: switch channel=x\nglyph g: gate channel=x\nglyph h: gate channel=x\nglyph t: sign look=up";
    assert_eq!(hash(renamed, "sght"), puzzle);
    assert_eq!(level(renamed, "sght").layout().all(Kind::Gate).count(), 1);
    for other in ["channel=red time=1", "channel=blue"] {
        assert_ne!(hash(&format!("glyph !: switch {other}\nglyph |: gate channel=red\nglyph ?: sign"), "!||?"), puzzle);
    }
    assert_eq!(hash("rules: 1\nglyph x: moving-wall speed=45\nglyph y: coin", "x++.y"), hash("", "M++.O"));
    assert_ne!(hash("glyph M: moving-wall speed=46", "M++"), hash("", "M++"));
    assert_ne!(hash("rules: 2", ""), hash("", ""));
    assert_eq!([level("", "").header().rules, level("rules: 2", "").header().rules], Edition::ALL);
}

#[test]
fn a_legend_reads_the_same_however_it_is_saved() {
    let text = with("rules: 2\nglyph !: switch channel=red time=1.5\nglyph |: gate channel=red open=true", "!.|");
    for (how, bytes) in as_people_save(&text) {
        let read = checked(bytes);
        assert_eq!(read.report.to_string(), "", "{how}");
        assert_eq!(read.level.unwrap().hash(), Level::parse(&text).unwrap().hash(), "{how}");
    }
}

#[test]
fn any_level_of_things_is_written_back_as_it_was_read_and_damage_never_panics() {
    let path = Path::new("a.level");
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let text = dice.level_of_things(24, 12, ALL_TERRAIN);
        assert_eq!(Draft::from_bytes(path, text.as_bytes()).unwrap().to_text(), text);
        for bytes in (0..20).map(|_| dice.damage(text.as_bytes())) {
            if let Ok(draft) = Draft::from_bytes(path, &bytes) {
                assert_eq!(Draft::from_bytes(path, draft.to_text().as_bytes()).unwrap().legend(), draft.legend());
            }
        }
    }
}

#[test]
fn a_draft_picks_a_free_character_for_each_new_thing_until_its_header_is_full() {
    let mut draft = Draft::from_bytes(Path::new("a.level"), with("glyph O: gem", "O").as_bytes()).unwrap();
    let coin = draft.glyph_for(&Thing::new(Kind::Coin)).unwrap();
    assert_eq!((coin.character(), draft.glyph_for(&Thing::new(Kind::Coin))), ('o', Some(coin)));
    let signs = (0..).map_while(|number| {
        let mut sign = Thing::new(Kind::Sign);
        sign.set("text", &format!("{number}")).unwrap();
        draft.glyph_for(&sign)
    });
    assert_eq!(signs.count(), 1022);
    assert_eq!(Draft::from_bytes(Path::new("a.level"), draft.to_text().as_bytes()).unwrap(), draft);
}

#[test]
fn a_start_that_falls_onto_spikes_is_a_warning_even_from_a_door() {
    let warning = [(2, 3, "fall from the start onto spikes")];
    assert_findings("......\n..P...\n.^^^.G\n######", Severity::Warning, &warning);
    assert_findings("......\n..P..G\n#DDDD#\n#^^^^#", Severity::Warning, &warning);
}

#[test]
fn slopes_that_float_or_do_not_join_are_warnings() {
    for row in ["1111", "//", "12/", ".2", "1."] {
        assert_eq!(checked(with("", row)).report.warnings, 1, "{row}");
    }
    for row in ["12#34", "/\\", "/#\\", "1234", "1#"] {
        assert_eq!(checked(with("", row)).report.warnings, 0, "{row}");
    }
    assert_findings("../....\n./..P.G\n#######", Severity::Warning, &[(1, 3, "floats")]);
}
