//! Sheets, terrain, the camera and text, as tests.

use std::collections::HashSet;

use super::camera::Camera;
use super::{
    Art, Canvas, Colour, Font, Forms, Layer, Point, Presenter, Rect, SCREEN, Sheet, Sprite, Style, TileIndex,
    sprites_of_glyph, tiles_at,
};
use crate::base::embedded::asset_text;
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Kind, Size, Theme};
use crate::sim::Seen;
use crate::testing::{ALL_TERRAIN, Dice, TOUR};
use crate::{Assists, Buttons, Level, Replay, Sim, Ticks};

fn palette() -> HashSet<Colour> {
    asset_text("palette.hex").lines().map(|line| Colour::hex(u32::from_str_radix(line, 16).unwrap())).collect()
}

#[test]
fn every_sheet_decodes_and_uses_only_the_palette() {
    let palette = palette();
    assert!(palette.len() <= 32);
    for sheet in Sheet::all() {
        let pixels = Art::built_in().sheet(sheet).bytes().as_chunks().0.iter().map(|&pixel| Colour(pixel));
        let used: HashSet<_> = pixels.filter(|colour| colour.alpha() > 0).collect();
        assert!(!used.is_empty() && used.is_subset(&palette), "{sheet:?}: {:?}", used.difference(&palette));
    }
}

#[test]
fn every_named_colour_is_in_the_palette() {
    // Constants cannot be listed, so this reads them from their source.
    let values = include_str!("colour.rs").split("Self::hex(0x").skip(1);
    let named: HashSet<_> = values.map(|rest| Colour::hex(u32::from_str_radix(&rest[..6], 16).unwrap())).collect();
    assert!(named.contains(&Colour::INK) && named.is_subset(&palette()), "{:?}", named.difference(&palette()));
}

/// Asserts that each source lies inside its sheet, and that something is drawn there.
fn assert_drawn(sources: HashSet<(Sheet, [i32; 4])>) {
    for (sheet, [x, y, width, height]) in sources {
        let (canvas, source) = (Art::built_in().sheet(sheet), Rect::new(x, y, width, height));
        assert_eq!(source.within(canvas.area()), source, "{sheet:?}");
        let mut copy = Canvas::new(width, height);
        copy.paste(canvas, source, copy.area());
        assert!(copy != Canvas::new(width, height), "{sheet:?} is blank at {source:?}");
    }
}

fn source_of(&Sprite { sheet, source, .. }: &Sprite) -> (Sheet, [i32; 4]) {
    (sheet, [source.x, source.y, source.width, source.height])
}

#[test]
fn every_sprite_in_play_comes_from_a_drawn_part_of_its_sheet() {
    let recorded = [
        (TOUR, include_str!("../../tests/samples/tour.replay")),
        (include_str!("../../tests/levels/burr.level"), ""),
        (include_str!("../../tests/levels/luna.level"), ""),
    ];
    let routes = recorded.map(|(level, replay)| {
        let level = Level::parse(level).unwrap();
        let search = crate::Search { time: None, states: Some(400_000), all: false };
        let replay = Replay::parse(replay).ok().or_else(|| crate::solve(&level, &search).replay).unwrap();
        (level, replay.buttons().chain([Buttons::NONE; 90]).collect::<Vec<_>>())
    });
    let random = (0..15).map(|seed| {
        let (mut dice, theme) = (Dice::new(seed), Theme::built_in().nth(seed as usize % 3).unwrap().0);
        let level = Level::parse(format!("theme: {theme}\n---\n{}", dice.level(40, 22, ALL_TERRAIN))).unwrap();
        (level, dice.play().take(500).chain([Buttons::NONE; 1100]).collect())
    });
    let of_things = (0..30).map(|seed| {
        let mut dice = Dice::new(seed);
        (Level::parse(dice.level_of_things(30, 14, "##=K*")).unwrap(), dice.play().take(400).collect())
    });
    let mut sources = HashSet::new();
    for (level, play) in routes.into_iter().chain(random).chain(of_things) {
        let mut sim = Sim::new(&level);
        let mut presenter = Presenter::new(&sim);
        for buttons in play {
            sim.step(buttons);
            presenter.follow(&sim, None);
            // The far end of a chaser is cut off, and may be blank.
            let scene = presenter.scene(&sim, None);
            let is_whole =
                |sprite: &&Sprite| sprite.sheet == Sheet::Dot || sprite.source.width.min(sprite.source.height) >= 8;
            sources.extend(scene.sprites.iter().filter(is_whole).map(source_of));
        }
    }
    assert!(sources.len() > 300, "{}", sources.len());
    assert_drawn(sources);
}

#[test]
fn every_kind_but_the_empty_one_has_a_picture_in_every_theme() {
    for (theme, glyph) in
        Theme::built_in().flat_map(|theme| Kind::all().skip(1).map(move |kind| (theme, Glyph::of_kind(kind))))
    {
        let (mut grid, cell) = (Grid::filled(Size { width: 5, height: 5 }, Glyph::EMPTY), Cell::new(2, 2));
        grid.set(cell, glyph);
        let tiles = tiles_at(&grid, cell).into_iter().flatten();
        let mut sprites: Vec<_> = tiles.map(|tile| Sprite::new(Sheet::Tiles(theme), tile.source())).collect();
        sprites_of_glyph(&grid, &Default::default(), cell, theme, Ticks::ZERO, &mut sprites);
        assert!(!sprites.is_empty(), "{}", glyph.name());
        assert_drawn(sprites.iter().map(source_of).collect());
    }
}

#[test]
fn a_false_wall_and_the_gem_in_it_look_just_like_solid_ground_until_they_are_entered() {
    let picture = |sim: &Sim| {
        let mut canvas = Canvas::new(SCREEN.width, SCREEN.height);
        Presenter::new(sim).scene(sim, None).paint(Art::built_in(), &mut canvas, Point::ZERO);
        canvas
    };
    let [mut secret, solid] = [["XXXX", "XX*X"], ["####"; 2]].map(|[upper, lower]| {
        let rows = format!("G...######\n....{upper}##\n.P..{lower}##\n##########");
        Sim::new(&Level::parse(format!("glyph X: false-wall\n---\n{rows}")).unwrap())
    });
    let wall = Rect::new(33, 8, 32, 16).moved(-Camera::on(&solid).view().x, -Camera::on(&solid).view().y);
    let cut = |canvas: Canvas| {
        let mut part = Canvas::new(wall.width, wall.height);
        part.paste(&canvas, wall, part.area());
        part
    };
    assert!(cut(picture(&secret)) == cut(picture(&solid)));
    (0..14).for_each(|_| secret.step(Buttons::RIGHT));
    assert!(cut(picture(&secret)) != cut(picture(&solid)));
}

/// The view after a script, in a level with 30 rows of sky above these.
fn view_after(header: &str, rows: &[String], script: &str) -> (Rect, Sim) {
    let mut sim =
        Sim::new(&Level::parse(format!("{header}\n---\nG\n{}{}", ".\n".repeat(30), rows.join("\n"))).unwrap());
    let mut camera = Camera::on(&sim);
    for buttons in Replay::parse(format!("kado-replay 1\n{}", script.replace(',', "\n"))).unwrap().buttons() {
        sim.step(buttons);
        camera.follow(&sim);
    }
    (camera.view(), sim)
}

#[test]
fn a_room_holds_the_view_still_wherever_the_hero_goes_in_it() {
    let (left, dirt) = (".".repeat(50), "#".repeat(140));
    let rows = [
        vec![format!("{left}[")],
        vec![left.clone(); 8],
        vec![format!("{left}..P{}[", ".".repeat(30))],
        vec![dirt; 30],
    ]
    .concat();
    let views = ["1 -", "140 R", "60 R, 20 J"].map(|script| view_after("glyph [: room", &rows, script).0);
    assert_eq!(views, [Rect::around(Point::new(67 * 8, 36 * 8), SCREEN.width, SCREEN.height); 3]);
    assert!(view_after("glyph [: room", &rows, "260 R").0.x > views[0].x + 160);
}

#[test]
fn the_view_looks_further_ahead_at_speed_and_down_at_a_ledge() {
    let seen_ahead = |floor: &str| {
        let rows = [format!("{}P", ".".repeat(30)), floor.repeat(250)];
        let (view, sim) = view_after("glyph }: belt speed=200", &rows, "150 R");
        view.right() - sim.hero().hitbox.right().pixel()
    };
    assert!(seen_ahead("}") > seen_ahead("#") + 16, "{} and {}", seen_ahead("}"), seen_ahead("#"));

    let rows = [vec![format!("{}P", ".".repeat(26))], vec!["#".repeat(30); 12], vec!["#".repeat(80); 20]].concat();
    let (floor, [facing, away]) = (44 * 8, ["90 -", "1 L, 90 -"].map(|script| view_after("", &rows, script).0));
    assert!(facing.bottom() > floor + 8 && away.bottom() < floor, "{facing:?} and {away:?}");
}

#[test]
fn a_long_fall_sees_twice_as_far_down_as_up() {
    let rows = [vec![format!("{}P", ".".repeat(50))], vec![".".repeat(50); 120]].concat();
    for script in ["90 -", "90 D"] {
        let (view, sim) = view_after("rules: 2", &rows, script);
        let hero = Point::of(sim.hero().hitbox.centre());
        assert!(view.bottom() - hero.y >= 2 * (hero.y - view.y) - 6, "{script}: {hero:?} in {view:?}");
    }
}

#[test]
fn warps_that_share_a_colour_differ_in_their_numbers() {
    let (glyphs, names) = ("abcdefghijklmnopqrstuvwxyz", ["red", "blue"].map(String::from));
    let names = names.into_iter().chain((0..).map(|number| format!("pair{number}")));
    let legend: String =
        glyphs.chars().zip(names).map(|(glyph, name)| format!("glyph {glyph}: warp pair={name}\n")).collect();
    let row: String = glyphs.chars().map(|glyph| format!("{glyph}..{glyph}..")).collect();
    let sim = Sim::new(&Level::parse(format!("{legend}---\n.\n.\n.\n.P.G.{row}")).unwrap());
    let mut looks = Vec::new();
    sim.for_each_thing(sim.tiles().bounds(), |seen, _| {
        if let Seen::Thing(thing) = seen
            && thing.placed.thing.kind() == Kind::Warp
        {
            looks.push((thing.status.hue as u8, thing.status.hue_sharers));
        }
    });
    assert_eq!((looks.len(), looks.iter().collect::<HashSet<_>>().len()), (52, 26));
    assert_eq!(looks.iter().filter(|(_, sharers)| *sharers == 0).count(), 10, "five pairs need no number");
}

#[test]
fn ground_has_an_edge_on_each_open_side_and_none_towards_the_outside() {
    let level =
        Level::parse(".........G\n.###..#...\n.###....P.\n.###..==..\n..........\n##......##\n###.....##").unwrap();
    let ground = |column, row| tiles_at(level.grid(), Cell::new(column, row))[Layer::Ground as usize];
    // The column in the sheet adds 1 for an open top, 2 right, 4 bottom and 8 left.
    let edges = |column, row| ground(column, row).map(|TileIndex(index)| index % 16).unwrap();
    assert_eq!([1, 2, 3].map(|row| [1, 2, 3].map(|column| edges(column, row))), [[9, 1, 3], [8, 0, 2], [12, 4, 6]]);
    assert_eq!([edges(6, 1), edges(0, 5), edges(9, 5)], [15, 1, 1]);
    assert_eq!(ground(1, 6), Some(TileIndex::new(4, 2)), "an inner corner, at the top right");
    assert_eq!(
        [ground(5, 3), ground(6, 3), ground(7, 3)],
        [None, Some(TileIndex::new(6, 13)), Some(TileIndex::new(6, 15))]
    );
}

#[test]
fn the_camera_stays_inside_the_level_and_keeps_the_hero_in_view() {
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let (width, height) = (dice.roll(40..90), dice.roll(23..50));
        let mut sim = Sim::new(&Level::parse(dice.level(width, height, "#=^S@/O,,,,,,,,")).unwrap());
        sim.set_assists(Assists { endless_dashes: true, invincible: seed % 2 == 0 });
        let mut presenter = Presenter::new(&sim);
        presenter.calm = true;
        for buttons in dice.play().take(1500) {
            sim.step(buttons);
            presenter.follow(&sim, None);
            let (view, hero) = (presenter.view(), Rect::of(sim.hero().hitbox));
            assert_eq!(view.within(Rect::of(sim.tiles().bounds())), view, "seed {seed}");
            assert_eq!(hero.within(view), hero, "seed {seed}");
        }
    }
}

#[test]
fn a_level_smaller_than_the_screen_is_centred() {
    let sim = Sim::new(&Level::parse("......\n.P..G.").unwrap());
    assert_eq!(Camera::on(&sim).view(), SCREEN.moved(24 - 160, 8 - 90));
}

#[test]
fn in_a_steady_run_the_view_never_steps_back_and_the_hero_keeps_one_place_on_the_screen() {
    for (side, sign) in [(Buttons::RIGHT, 1), (Buttons::LEFT, -1)] {
        let half = ".".repeat(150);
        let mut sim = Sim::new(&Level::parse(format!("G\n{}{half}P{half}", ".\n".repeat(30))).unwrap());
        let (mut camera, mut on_screen) = (Camera::on(&sim), HashSet::new());
        for tick in 0..500 {
            let before = camera.view();
            sim.step(side);
            camera.follow(&sim);
            assert!((0..=3).contains(&((camera.view().x - before.x) * sign)) && camera.view().y == before.y, "{tick}");
            on_screen.extend((tick > 150).then(|| Rect::of(sim.hero().hitbox).x - camera.view().x));
        }
        assert_eq!(on_screen.len(), 1, "{on_screen:?}");
    }
}

#[test]
fn text_wraps_at_spaces_and_between_japanese_characters_but_not_before_a_full_stop() {
    let wrapped = |text, widest: &str| Font::Small.wrap(text, Font::Small.width(widest));
    assert_eq!(wrapped("one two three\n\nfour", "one two t"), ["one two", "three", "", "four"]);
    assert_eq!(wrapped("aaaaaaa", "aaa"), ["aaa", "aaa", "a"]);
    assert_eq!(wrapped("かどはねこ。「はい」", "かどはねこ"), ["かどはね", "こ。「は", "い」"]);
    assert_eq!(Font::Small.wrap("角角", 0), ["角", "角"]);
    assert_eq!(wrapped("one-way floor", "one-wa"), ["one-", "way", "floor"]);
    assert_eq!(wrapped("a Prêt\u{a0}!", "a Prêt"), ["a", "Prêt\u{a0}!"]);
    assert_eq!(wrapped("一二《三》", "一二《三"), ["一二", "《三》"]);
    assert_eq!(wrapped("a\r\nb\u{2028}c\n", "abc"), ["a", "b", "c"]);
}

#[test]
fn curly_quotes_are_no_wider_than_straight_ones() {
    for (straight, curly) in [("'", ["‘", "’", "‚"]), ("\"", ["“", "”", "„"])] {
        for font in [Font::Small, Font::Large] {
            assert!(curly.iter().all(|mark| font.width(mark) <= font.width(straight)), "{font:?} {curly:?}");
        }
    }
}

#[test]
fn text_is_never_cut_between_a_letter_and_its_marks() {
    assert_eq!(Font::Small.wrap("e\u{301}e\u{301}", 0), ["e\u{301}", "e\u{301}"]);
    assert_eq!(Font::Small.shortened("ae\u{301}aaaaaa", Font::Small.width("ae…")), "a…");
}

#[test]
fn wrapped_text_fits_and_loses_nothing() {
    for seed in 0..500 {
        let mut dice = Dice::new(seed);
        let text: String =
            (0..30).map(|_| dice.pick(&["a", "word", " ", " ", "\n", "角", "。", "「", "é", "🐈"])).collect();
        let (font, width) = (dice.pick(&[Font::Small, Font::Large]), dice.roll(10..90));
        let lines = font.wrap(&text, width);
        assert!(lines.iter().all(|line| font.width(line) <= width), "{lines:?} in {width}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert!(font.width(&font.shortened(&text, width)) <= width);
    }
}

#[test]
fn a_chaser_is_drawn_from_the_sheet_of_its_look() {
    for (look, sheet) in [("briar", "chaser"), ("tide", "tide"), ("snow", "avalanche")] {
        let text = format!("rules: 2\nglyph x: chaser look={look}\n---\n.........\n.P...G...\n######.xx\n######.xx");
        let sim = Sim::new(&Level::parse(text).unwrap());
        let sprites = Presenter::new(&sim).scene(&sim, None).sprites;
        let its = sprites.iter().filter(|sprite| sprite.sheet == Sheet::Sprites(sheet));
        let sources: HashSet<_> = its.map(source_of).collect();
        assert_eq!(sources.len(), 2, "the edge and the body of {look}");
        assert_drawn(sources);
    }
}

#[test]
fn japanese_with_spaces_wraps_between_its_phrases() {
    let width = Font::Small.width("ベルを スピンすると ゲー");
    assert_eq!(
        Font::Small.wrap("ベルを スピンすると ゲートが ひらく。", width),
        ["ベルを スピンすると", "ゲートが ひらく。"]
    );
    assert_eq!(Font::Small.wrap("あ いうえおかきくけこさしすせそ", width)[0], "あ いうえおかきくけこさ");
}

#[test]
fn a_route_has_no_line_from_one_warp_to_the_other() {
    let level =
        Level::parse(format!("glyph 0: warp\n---\n.\n.\n.P0{}0..G\n{}", ".".repeat(20), "#".repeat(27))).unwrap();
    let (mut sim, mut route) = (Sim::new(&level), super::Route::default());
    for (ticks, buttons) in [(6, Buttons::RIGHT), (20, Buttons::UP), (40, Buttons::RIGHT)] {
        for _ in 0..ticks {
            sim.step(buttons);
            route.follow(&sim);
        }
    }
    let mut canvas = Canvas::new(216, 32);
    route.paint(&mut canvas, Colour::LEMON, |point| point);
    assert_eq!([14, 100, 196].map(|x| canvas.get(Point::new(x, 18)) == Colour::LEMON), [true, false, true]);
}

#[test]
fn a_shared_character_takes_the_form_of_its_texts_language_or_else_the_readers() {
    let first = |text: &str, forms| {
        let mut canvas = Canvas::new(8, 12).with_forms(forms);
        canvas.text(Point::ZERO, text, Style::small(Colour::WHITE));
        canvas.bytes().to_vec()
    };
    let [japanese, chinese] = [Forms::Japanese, Forms::Simplified].map(|forms| first("直", forms));
    assert_ne!(japanese, chinese);
    assert_eq!((first("直す", Forms::Simplified), first("直线", Forms::Japanese)), (japanese, chinese));
}

#[test]
fn the_font_has_every_character_of_gb_2312() {
    let codes: Vec<u8> = (0xb0..=0xf7).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell])).collect();
    let characters: Vec<_> =
        encoding_rs::GBK.decode(&codes).0.chars().filter(|it| ('一'..='鿿').contains(it)).collect();
    assert_eq!(characters.len(), 6763);
    assert!(
        characters
            .into_iter()
            .all(|character| Font::Small.has(character) && Font::Large.width(&character.to_string()) == 8)
    );
}

#[test]
fn no_line_starts_with_a_closing_mark_in_french_or_chinese() {
    for text in [
        "Il dit\u{a0}: «\u{a0}Ah bon\u{202f}? Oui\u{202f}!\u{a0}» et part.",
        "奶奶说：“还行。”然后，翻了一页（真的）！",
    ] {
        for line in (48..120).flat_map(|width| Font::Small.wrap(text, width)) {
            assert!(!line.trim_start().starts_with([':', '?', '!', '»', '：', '。', '”', '，', '）', '！']), "{line}");
            assert!(!line.ends_with(['«', '“', '（']), "{line}");
        }
    }
}
