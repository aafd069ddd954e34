//! Windows that are very large or very small.

use x11rb::properties::WmSizeHints;

use crate::harness::Desktop;

#[test]
#[ignore = "needs Xvfb"]
fn a_window_wider_than_the_gpu_can_draw_is_survived() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["lab"]);
    let corner = || image::imageops::crop_imm(&desktop.screenshot(), 0, 0, 960, 40).to_image();
    game.settle();
    let before = corner();
    assert!(before.pixels().any(|pixel| pixel != before.get_pixel(0, 0)));
    for (width, height) in [("17000", "300"), ("480", "17000"), ("960", "540")] {
        desktop.xdotool(&["windowsize", &game.window, width, height]);
        game.settle();
        game.settle();
    }
    game.until("the lab shows again", |_| corner() == before);
    desktop.xdotool(&["key", "Escape"]);
    assert!(game.exit_status().success());
    assert_eq!(desktop.folder.read_text("stderr"), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_smallest_window_holds_the_lab_and_one_forced_smaller_still_shows_all_of_it() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["lab"]);
    let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let hints = WmSizeHints::get_normal_hints(&connection, game.window.parse().unwrap()).unwrap().reply().unwrap();
    assert_eq!(hints.unwrap().min_size, Some((480, 270)));

    // At two thirds, the middle of every second pixel lies in every third one of the canvas.
    game.until("the lab shows", |_| {
        let shot = desktop.screenshot();
        shot.pixels().any(|pixel| pixel != shot.get_pixel(0, 0))
    });
    game.settle();
    let large = desktop.screenshot();
    desktop.xdotool(&["windowsize", &game.window, "320", "180"]);
    game.until("the top and the bottom of the lab show", |_| {
        let small = desktop.screenshot();
        let mut pixels = (0..6).chain(84..90).flat_map(|y| (0..160).map(move |x| (x, y)));
        pixels.all(|(x, y)| small.get_pixel(2 * x, 2 * y) == large.get_pixel(6 * x, 6 * y))
    });
}
