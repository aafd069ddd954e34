//! Starting on a machine that lacks something.

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use crate::common::{Folder, Run, in_repository};
use crate::harness::Desktop;

#[test]
fn with_no_display_it_exits_1_and_says_what_to_do() {
    let folder = Folder::new();
    folder.kado(&[]).exits(1).says("there is no display").says("xvfb-run");
    Run::of(folder.command(&[]).env("DISPLAY", "not a display")).exits(1).says("cannot open the display");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_the_icon() {
    let desktop = Desktop::new();
    let game = desktop.start(&[]);
    let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let name = connection.intern_atom(true, b"_NET_WM_ICON").unwrap().reply().unwrap().atom;
    let asked = connection.get_property(false, game.window.parse().unwrap(), name, AtomEnum::CARDINAL, 0, 1 << 20);
    let icon: Vec<_> = asked.unwrap().reply().unwrap().value32().unwrap().collect();
    let (size, pixels) = (icon[0], &icon[2..]);
    for (x, y, drawn) in image::open(in_repository("assets/icon.png")).unwrap().into_rgba8().enumerate_pixels() {
        let [alpha, red, green, blue] = pixels[((y * size + x) * (size / 16)) as usize].to_be_bytes();
        assert_eq!([red, green, blue, alpha], drawn.0, "at {x}, {y}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_vulkan_driver_it_exits_1_and_names_the_package() {
    let desktop = Desktop::new();
    let (mut command, no_driver) = (desktop.folder.command(&[]), desktop.folder.join("absent.json"));
    command.env("DISPLAY", &desktop.display).env("VK_ICD_FILENAMES", &no_driver).env("VK_DRIVER_FILES", &no_driver);
    Run::of(&mut command).exits(1).says("mesa-vulkan-drivers");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_language_follows_the_system() {
    let desktop = Desktop::new();
    for (locale, language) in [("ja_JP.UTF-8", "ja"), ("fr_FR.UTF-8", "fr"), ("fi_FI.UTF-8", "en")] {
        let mut command = desktop.folder.command(&[]);
        command.env_remove("LANGUAGE").env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", locale);
        assert_eq!(desktop.start_command(&mut command).status()["language"], language);
    }
}
