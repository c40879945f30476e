//! Finds the assets: behind the crate's symlink, or two folders up in a checkout without symlinks.

use std::path::Path;

fn main() {
    // Relative to the crate, so that the answer still holds when the checkout is moved.
    let assets: &str = if Path::new("assets").is_dir() { "assets" } else { "../../assets" };
    println!("cargo::rustc-env=ASSETS={assets}");
    println!("cargo::rerun-if-changed=build.rs");
}
