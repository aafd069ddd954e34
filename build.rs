//! Rebuilds the binary when an embedded file is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
}
