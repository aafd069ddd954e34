//! Codes there and back, wrapped, cut, damaged and forged.

use std::fs;

use super::*;
use crate::base::embedded::LEVELS;
use crate::platform::files;
use crate::testing::{Dice, as_people_save};

const LEVEL: &str = "; A note.\nname: 角\nrules: 2\nglyph 鐘: sign text=\"Hi\"\n---\n..........\n; Row.\n..........\n.P.鐘O...G.\n##########\n";

fn draft(text: &str) -> Draft {
    Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap()
}

fn run(lines: &str) -> Replay {
    Replay::parse(format!("kado-replay 1\n{lines}")).unwrap()
}

fn code() -> String {
    share_code(&draft(LEVEL), Some(&run("5 RJ\n100 R"))).unwrap()
}

fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with(';')).collect()
}

fn refusal(code: &str) -> &'static str {
    Shared::read(code).unwrap_err().message.id()
}

fn numbers(all: &[u32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    all.iter().for_each(|&number| put(&mut bytes, number));
    bytes
}

#[test]
fn the_frozen_code_reads_as_it_was_released() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/codes");
    let [code, text, replay] =
        ["kado1.txt", "kado1.level", "kado1.replay"].map(|name| fs::read_to_string(samples.join(name)).unwrap());
    let shared = Shared::read(&code).unwrap();
    assert!(shared.text.lines().eq(text.lines()), "{}", shared.text);
    assert!(shared.run_on(&Level::parse(text).unwrap()).unwrap().to_string().lines().eq(replay.lines()));
    // The sample uses only a part of the dictionary.
    assert_eq!((streams::DICTIONARY.len(), crc32fast::hash(streams::DICTIONARY.as_bytes())), (1388, 0x276e_4338));
}

#[test]
fn every_campaign_level_comes_back_and_fits_a_chat_message_in_one_language() {
    let texts = LEVELS.files().filter(|file| files::extension(file.path()) == "level");
    let mut lengths = Vec::new();
    for mut draft in texts.map(|file| draft(file.contents_utf8().unwrap())) {
        let code = share_code(&draft, None).unwrap();
        assert!(code.strip_prefix("kado1:").unwrap().bytes().all(|letter| letter.is_ascii_alphanumeric()));
        draft.row_comments.clear();
        assert_eq!(Shared::read(&code).unwrap().text, without_comments(&draft.to_text()));
        let alone = |language| share_code(&in_one_language(&draft, language), None).unwrap().len();
        lengths.push(if code.len() <= CHAT_LIMIT { code.len() } else { alone("en").max(alone("ja")) });
    }
    assert!(lengths.len() > 50 && lengths.iter().all(|&length| length <= CHAT_LIMIT), "{lengths:?}");
}

#[test]
fn a_run_is_cut_at_the_goal_and_must_be_a_proof() {
    let level = Level::parse(LEVEL).unwrap();
    let carried = Shared::read(&code()).unwrap().run_on(&level).unwrap();
    assert_eq!(carried.buttons().count(), run("5 RJ\n100 R").play(&level).unwrap().ticks().0 as usize);
    assert!(Shared::read(&share_code(&draft(LEVEL), None).unwrap()).unwrap().run_on(&level).is_none());
    let fault = |text: &str, lines: &str| share_code(&draft(text), Some(&run(lines))).unwrap_err().message.id();
    assert_eq!(fault(LEVEL, "5 R"), "fault-run-no-proof");
    assert_eq!(fault(LEVEL, "level: 0123456789abcdef\n100 R"), "fault-run-of-another");
    assert_eq!(fault("...\n...\n.P.\n###", "100 R"), "fault-code-unplayable");
    let spiked = format!("hp: 1\n---\n{}.P..^^^^^...G.\n##############", "..............\n".repeat(6));
    assert!(run("assists: invincible\n300 R").play(&Level::parse(&spiked).unwrap()).unwrap().is_finished());
    assert_eq!(fault(&spiked, "assists: invincible\n300 R"), "fault-run-no-proof");
}

#[test]
fn a_code_survives_what_chat_programs_do_to_it() {
    let code = code();
    let wrapped = |width, end: &str| {
        code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(end)
    };
    let messages = [
        wrapped(3, "\r\n"),
        wrapped(40, "\n> "),
        wrapped(30, "\u{ad}\u{200b}"),
        wrapped(50, "-\n"),
        wrapped(60, "%0A"),
        format!("Kado level, 100% mine: `{code}`. Have fun"),
        format!("```\n{code}\n```"),
        format!("Kado 2: the return of Kado 1: {code}"),
        format!("<https://example.com/kado/#{}>", code.replace(':', "%3A")),
        format!("遊んでね「{}」", code.replace("kado1:", "Kado1：")),
    ];
    for message in messages {
        assert_eq!(Shared::read(&message).expect(&message).text, without_comments(LEVEL));
    }
}

#[test]
fn every_cut_and_every_wrong_letter_is_refused() {
    let code = code();
    for end in "kado1:".len()..code.len() {
        assert_eq!(refusal(&code[..end]), if end < 25 { "fault-code-stub" } else { "fault-code-cut" });
        let other = if &code[end..=end] == "7" { "x" } else { "7" };
        let fault = refusal(&[&code[..end], other, &code[end + 1..]].concat());
        // The first block holds the length.
        assert!(fault == "fault-code-damaged" || (end < 25 && fault == "fault-code-cut"), "{end}: {fault}");
    }
    assert_eq!(refusal(&code.replace("kado1", "kado2")), "fault-code-newer");
    assert_eq!(refusal("kado: hello"), "fault-code-none");
}

#[test]
fn a_forged_code_stays_within_the_limits() {
    let small = tiles::write(&draft(LEVEL).grid).unwrap();
    assert_eq!(refusal(&forged([&vec![b' '; 8 << 20], &[], &small])), "fault-code-too-large");
    assert_eq!(refusal(&forged([&[], &numbers(&[u32::MAX, 2, 9, 2]), &small])), "fault-code-long-run");
    assert_eq!(refusal(&forged([&[0xff], &[], &small])), "fault-code-damaged");
    assert_eq!(refusal(&forged([&[], &[], &[4, 4, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]])), "fault-code-damaged");
    let huge = Shared::read(&forged([&[], &[], &numbers(&[60_000, 60_000])])).unwrap_err();
    assert!(huge.message.to_string().contains("limit"), "{huge:?}");
}

#[test]
fn a_packs_own_theme_becomes_the_nearest_built_in_one() {
    let mut own = draft(LEVEL);
    own.set_entry("theme", "sky-noon");
    own.set_entry("music", "mine");
    let level = Level::parse(share_code(&own, None).unwrap()).unwrap();
    assert_eq!((level.header().theme.name(), level.header().music), ("sky", None));
}

#[test]
fn a_level_that_quotes_a_code_is_still_itself() {
    for quote in [format!("; From {}\n", code()), format!("name: {}\n-----\n", code())] {
        assert_eq!(Level::parse(quote + "....\n.P.G\n####").unwrap().grid().size().width, 4);
    }
}

#[test]
fn a_message_may_have_a_rule_or_a_wink_of_its_own() {
    let hash = Level::parse(LEVEL).unwrap().hash();
    for message in ["Try this\n---\nCODE", "CODE\n;) have fun", "CODE\n---\nAnn", "https://example.org/#CODE\n---\nAnn"]
    {
        assert_eq!(Level::parse(message.replace("CODE", &code())).expect(message).hash(), hash);
    }
}

#[test]
fn a_code_in_a_file_reads_however_that_was_saved() {
    let hash = Level::parse(LEVEL).unwrap().hash();
    for (how, bytes) in as_people_save(&format!("Try this:\n{}\n", code())).into_iter().take(8) {
        assert_eq!(Level::parse(bytes).expect(how).hash(), hash, "{how}");
    }
}

#[test]
fn one_language_keeps_its_own_words_and_the_plain_ones_where_it_has_none() {
    let header =
        "name: Bell\nname-ja: ベル\nglyph a: sign text=Hi text-ja=やあ\nglyph b: sign text=Bye text-fr=Salut\n";
    let whole = draft(&format!("{header}---\n.Pab.G\n######"));
    let [english, japanese] = ["en", "ja"].map(|code| in_one_language(&whole, code));
    assert_eq!(english, draft("name: Bell\nglyph a: sign text=Hi\nglyph b: sign text=Bye\n---\n.Pab.G\n######"));
    assert_eq!(japanese, draft("name: ベル\nglyph a: sign text=やあ\nglyph b: sign text=Bye\n---\n.Pab.G\n######"));
}

#[test]
fn a_damaged_or_forged_code_is_refused_or_can_be_shared_again() {
    let parts = streams::unpack(&letters::read(&code()).unwrap()).unwrap();
    let mut playable = 0;
    for seed in 0..400 {
        let (mut dice, mut parts) = (Dice::new(seed), parts.clone());
        crate::fuzzing::code(&dice.damage(code_of(&parts).as_bytes()));
        let part = &mut parts[seed as usize % 3];
        let place = dice.roll(0..part.len() as i32) as usize;
        match seed % 4 {
            0 => *part = dice.damage(part),
            _ => part[place] = dice.roll(0..128) as u8,
        }
        playable += usize::from(Level::parse(code_of(&parts)).is_ok());
        crate::fuzzing::code(code_of(&parts).as_bytes());
    }
    assert!((40..360).contains(&playable), "{playable}");
}

fn code_of(parts: &[Vec<u8>; 3]) -> String {
    forged(parts.each_ref().map(Vec::as_slice))
}

#[test]
fn noise_of_many_characters_comes_back() {
    let characters: Vec<_> = ('一'..).take(70).collect();
    let legend: String = characters.iter().map(|character| format!("glyph {character}: solid\n")).collect();
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let (width, kinds) = (dice.roll(1..60), dice.roll(1..71) as usize);
        let mut row = || (0..width).map(|_| dice.pick(&characters[..kinds])).chain(['\n']).collect::<String>();
        let rows: String = (0..30).map(|_| row()).collect();
        assert_eq!(tiles::read(&tiles::write(&draft(&format!("{legend}---\n{rows}")).grid).unwrap()).unwrap(), rows);
    }
}
