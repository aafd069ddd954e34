//! Everything that needs no window, in one binary, because each one links the engine.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/sketch/mod.rs"]
mod sketch;

mod bosses;
mod campaign;
mod check;
#[cfg(target_os = "linux")]
mod failed_writes;
mod floors;
mod generate;
mod help_files;
#[cfg(target_os = "linux")]
mod outputs;
mod pieces;
mod playtest;
mod rate;
mod released;
mod render;
mod replay;
mod sharing;
mod solve;
mod usage;

use common::Folder;

const SMALL_LEVEL: &str = "..........\n..........\n.P..O...G.\n##########\n";

/// A folder that holds `a.level`, and `a.replay`, which finishes it.
fn small_level() -> Folder {
    let folder = Folder::new();
    folder.write("a.level", SMALL_LEVEL);
    folder.write("a.replay", "kado-replay 1\n100 R\n");
    folder
}
