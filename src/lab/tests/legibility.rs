//! All text fits its place, in both languages. With `KADO_SHOTS`, the tour saves a picture of each page.

use super::controls::{drag_in, lab};
use super::*;
use crate::lab::cards::lay_out;
use crate::lab::{boxes, broad_phase, circles, point, quiz, rotated, tiles, x_then_y};
use crate::picture::Font;
use crate::testing::rig::Rig;

fn assert_fits<P: Page>(open: fn() -> P) {
    for language in Language::of_tools() {
        let mut bench = Bench::speaking(open(), language);
        for round in 0..400 {
            bench.fiddle();
            bench.cx.input.uses_pad = round % 2 == 0;
            let (rows, buttons) = (bench.page.readout(&bench.cx.words), chrome::buttons(&bench.page, &bench.cx));
            let mut taken: Vec<_> = buttons.iter().map(|button| button.area).collect();
            for (card, place) in rows.iter().flatten().zip(lay_out(&rows, chrome::CARDS)) {
                assert!(card.width() <= place.width && place.bottom() <= chrome::CARDS.bottom(), "{:?}", lines(card));
                taken.push(place);
            }
            for (index, one) in taken.iter().enumerate() {
                assert!(
                    !taken[..index].iter().any(|other| one.as_aabb().overlaps(other.as_aabb())),
                    "{language:?} {one:?}"
                );
            }
            let lesson = bench.page.lesson(&bench.cx.words);
            assert!(
                Font::Large.wrap(&lesson, chrome::LESSON.width).len() as i32 * Font::LINE_HEIGHT
                    <= chrome::LESSON.height,
                "{lesson}"
            );
            assert!(bench.text().concat().chars().all(|character| Font::Small.has(character)), "{:?}", bench.text());
        }
    }
}

#[test]
fn no_text_runs_out_of_its_place_or_lacks_a_glyph() {
    assert_fits(circles::Circles::new);
    assert_fits(boxes::Boxes::new);
    assert_fits(point::PointInBox::new);
    assert_fits(rotated::Rotated::new);
    assert_fits(x_then_y::XThenY::new);
    assert_fits(tiles::Tiles::new);
    assert_fits(broad_phase::Crowd::new);
    assert_fits(quiz::Quiz::new);
}

fn hold(rig: &mut Rig, keys: &[KeyCode], ticks: u32) {
    keys.iter().for_each(|&key| rig.down(key));
    rig.wait(ticks);
    keys.iter().for_each(|&key| rig.up(key));
}

fn visit(rig: &mut Rig, name: &str, verdict: Option<&str>) {
    rig.send(Event::Pointer(Point::ZERO));
    rig.wait(8);
    assert_eq!(rig.status()["verdict"].as_str(), verdict, "{name}");
    rig.shoot(&format!("lab-{name}"));
}

#[test]
fn every_page_shows_a_miss_and_a_hit_in_both_languages() {
    for language in Language::of_tools() {
        let rig = &mut lab(language);
        for (key, name) in [(Digit1, "circles"), (Digit2, "boxes"), (Digit3, "point"), (Digit4, "rotated")] {
            rig.tap(&[key]);
            visit(rig, name, Some("miss"));
            rig.tap(&[KeyT]);
            visit(rig, &format!("{name}-touch"), Some("touch"));
            let status = rig.status();
            drag_in(rig, pixel(&status["blue"]).unwrap(), pixel(&status["red"]).unwrap().offset(30, 14));
            visit(rig, &format!("{name}-hit"), Some("hit"));
        }
        rig.tap(&[Digit5]);
        visit(rig, "axes", Some("miss"));
        hold(rig, &[ArrowRight], 10);
        hold(rig, &[ArrowRight, ArrowDown], 22);
        visit(rig, "axes-hit", Some("hit"));
        rig.tap(&[KeyB]);
        visit(rig, "axes-bug", Some("hit"));

        rig.tap(&[Digit6]);
        hold(rig, &[ArrowRight], 21);
        visit(rig, "tiles", Some("miss"));
        rig.tap(&[KeyF]);
        hold(rig, &[ArrowRight], 38);
        visit(rig, "tiles-corners", Some("hit"));
        rig.tap(&[KeyF, KeyL, ArrowRight, ArrowRight, ArrowRight]);
        visit(rig, "tiles-step", Some("hit"));

        rig.tap(&[Digit7]);
        visit(rig, "broad", Some("miss"));
        rig.until(|status| status["verdict"] == "hit");
        visit(rig, "broad-hit", Some("hit"));

        rig.tap(&[Digit8]);
        visit(rig, "quiz", None);
        for number in 1..=5 {
            rig.tap(&[KeyH]);
            let verdict = rig.status()["verdict"].as_str().unwrap().to_owned();
            visit(rig, &format!("quiz-{number}"), Some(&verdict));
            rig.tap(&[Space]);
        }
    }
}
