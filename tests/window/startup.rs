//! Starting on a machine that lacks something.

use crate::common::{Folder, Run};
use crate::harness::Desktop;

#[test]
fn with_no_display_it_exits_1_and_says_what_to_do() {
    let folder = Folder::new();
    folder.kado(&[]).exits(1).says("there is no display").says("xvfb-run");
    Run::of(folder.command(&[]).env("DISPLAY", "not a display")).exits(1).says("cannot open the display");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn with_a_wayland_display_that_is_not_there_it_exits_1() {
    let folder = Folder::new();
    Run::of(folder.command(&[]).env("WAYLAND_DISPLAY", folder.join("absent"))).exits(1).says("cannot open a window");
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
