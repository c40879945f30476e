//! `cargo xtask features`: each library must build with each of its features alone, and with none.
//!
//! A build of the workspace turns on every feature that any member wants, which hides a missing one.

use anyhow::{Context, Result};

use crate::cargo;

pub fn check() -> Result<()> {
    let workspace = cargo::workspace()?;
    for package in workspace["packages"].as_array().context("Cargo lists no packages")? {
        let name = package["name"].as_str().context("a package has no name")?;
        let Some(features) = package["features"].as_object().filter(|all| !all.is_empty()) else { continue };
        for feature in std::iter::once("").chain(features.keys().map(String::as_str)) {
            println!("{name} with [{feature}]");
            let mut clippy = cargo::command(&["clippy", "--quiet", "--locked", "--package", name]);
            cargo::run(clippy.args([
                "--no-default-features",
                "--features",
                feature,
                "--",
                "-D",
                "warnings",
            ]))?;
        }
    }
    Ok(())
}
