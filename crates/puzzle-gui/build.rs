//! Finds the assets, and gives the program its icon on Windows.

use std::path::Path;
use std::{env, io};

fn main() -> io::Result<()> {
    // Behind the crate's symlink, or two folders up in a checkout without symlinks.
    // Relative to the crate, so that the answer still holds when the checkout is moved.
    let assets = if Path::new("assets").is_dir() { "assets" } else { "../../assets" };
    println!("cargo::rustc-env=ASSETS={assets}");
    println!("cargo::rerun-if-changed=build.rs");

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // Explorer and shortcuts take the icon from the program's file.
        let icon = format!("{assets}/icon.ico");
        println!("cargo::rerun-if-changed={icon}");
        winresource::WindowsResource::new().set_icon(&icon).compile()?;
    }
    Ok(())
}
