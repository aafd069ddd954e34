//! `kado render`.

use image::RgbaImage;

use crate::common::{Folder, in_repository};
use crate::{SMALL_LEVEL, small_level};

fn rendered(folder: &Folder, more: &[&str]) -> RgbaImage {
    let run = folder.kado(&[&["render", "a.level", "--out", "a.PNG"], more].concat()).exits(0);
    assert_eq!(run.stdout + &run.stderr, "");
    image::load_from_memory(&folder.read("a.PNG")).unwrap().into_rgba8()
}

fn differences(one: &RgbaImage, other: &RgbaImage) -> Vec<(u32, u32)> {
    one.enumerate_pixels().filter(|&(x, y, pixel)| other.get_pixel(x, y) != pixel).map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn a_png_has_8_opaque_pixels_a_tile_and_shows_things_where_they_are() {
    let folder = small_level();
    let with_coin = rendered(&folder, &[]);
    assert_eq!(with_coin.dimensions(), (80, 32));
    assert!(with_coin.pixels().all(|pixel| pixel[3] == 255));
    folder.write("a.level", SMALL_LEVEL.replace('O', "+"));
    folder.kado(&["render", "a.level", "--out", "b.png"]).exits(0);
    let changed = differences(&with_coin, &image::load_from_memory(&folder.read("b.png")).unwrap().into_rgba8());
    assert!(
        changed.len() > 20 && changed.iter().all(|(x, y)| (28..44).contains(x) && (12..28).contains(y)),
        "{changed:?}"
    );
}

#[test]
fn a_route_is_drawn_along_the_heros_centre() {
    let folder = small_level();
    let changed = differences(&rendered(&folder, &[]), &rendered(&folder, &["--replay", "a.replay"]));
    assert!(
        changed.len() > 60 && changed.iter().all(|(x, y)| (12..62).contains(x) && (18..20).contains(y)),
        "{changed:?}"
    );
}

#[test]
fn a_gif_shows_the_run_at_its_real_speed_and_a_second_more() {
    let folder = small_level();
    folder.kado(&["render", "a.level", "--replay", "a.replay", "--out", "a.gif"]).exits(0);
    let bytes = folder.read("a.gif");
    let decoder = gif::Decoder::new(&bytes[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height(), decoder.repeat()), (320, 180, gif::Repeat::Infinite));
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    let ticks = frames.iter().map(|frame| u32::from(frame.delay)).sum::<u32>() * 60 / 100;
    assert!(ticks.abs_diff(33 + 60) <= 3, "{ticks}");
    assert_ne!(frames[0].buffer, frames[5].buffer);
}

#[test]
fn a_picture_or_a_run_past_its_limit_is_refused_by_name_and_writes_nothing() {
    let folder = small_level();
    folder.write("large.level", format!("{}\n{SMALL_LEVEL}{}", ".".repeat(513), "#\n".repeat(507)));
    folder.write("long.replay", "kado-replay 1\n18001 -");
    folder.kado(&["render", "large.level", "--out", "a.png"]).exits(1).says("limit of 16777216 pixels");
    folder
        .kado(&["render", "a.level", "--replay", "long.replay", "--out", "a.gif"])
        .exits(1)
        .says("limit of 18000 ticks");
    assert_eq!(folder.names(), ["a.level", "a.replay", "large.level", "long.replay"]);
}

#[test]
fn the_sheets_beside_a_level_are_used_and_a_broken_one_is_named() {
    let folder = small_level();
    let built_in = rendered(&folder, &[]);
    folder.write("sprites/hero.png", std::fs::read(in_repository("assets/sprites/hero-spent.png")).unwrap());
    assert_ne!(rendered(&folder, &[]), built_in);
    folder.write("sprites/hero.png", "no picture");
    folder.kado(&["render", "a.level", "--out", "b.png"]).exits(1).says("hero.png").says("PNG");
}
