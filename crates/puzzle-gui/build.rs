//! Finds the assets: behind the crate's symlink, or two folders up in a checkout without symlinks.

use std::env;
use std::path::PathBuf;

fn main() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo names the crate's folder"));
    let assets: PathBuf = root.join(if root.join("assets").is_dir() { "assets" } else { "../../assets" });
    println!("cargo::rustc-env=ASSETS={}", assets.display());
    println!("cargo::rerun-if-changed=build.rs");
}
