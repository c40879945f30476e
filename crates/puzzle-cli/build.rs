//! Finds the fonts: behind the crate's symlink, or two folders up in a checkout without symlinks.

use std::path::Path;

fn main() {
    // Relative to the crate, so that the answer still holds when the checkout is moved.
    let fonts: &str = if Path::new("fonts").is_dir() { "fonts" } else { "../../assets/fonts" };
    println!("cargo::rustc-env=FONTS={fonts}");
    println!("cargo::rerun-if-changed=build.rs");
}
