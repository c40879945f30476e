//! Finds the font that `puzzle render` includes.

use std::env;
use std::path::PathBuf;

fn main() {
    let manifest_dir: PathBuf = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it").into();
    // `fonts` is a link to the workspace's folder, which a checkout without links has as a plain file.
    let linked: PathBuf = manifest_dir.join("fonts");
    let folder: PathBuf = if linked.is_dir() { linked } else { manifest_dir.join("../../assets/fonts") };
    println!("cargo::rustc-env=PUZZLE_FONT={}", folder.join("PuzzleSans-SemiBold.otf").display());
    println!("cargo::rerun-if-changed=build.rs");
}
