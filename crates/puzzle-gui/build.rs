//! Finds the assets, lists the catalogues among them, and makes an enum of their keys.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Behind the crate's symlink, or two folders up in a checkout without symlinks.
    // Relative to the crate, so that the answer still holds when the checkout is moved.
    let assets = if Path::new("assets").is_dir() { "assets" } else { "../../assets" };
    let languages = Path::new(assets).join("languages");
    println!("cargo::rustc-env=ASSETS={assets}");
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed={}", languages.display());

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // Explorer and shortcuts take the icon from the program's file.
        let icon = format!("{assets}/icon.ico");
        println!("cargo::rerun-if-changed={icon}");
        winresource::WindowsResource::new().set_icon(&icon).compile()?;
    }

    let code = key_enum(&fs::read_to_string(languages.join("en.ftl"))?) + &catalogue_list(&languages)?;
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("catalogues.rs"), code)
}

/// With a variant a key, the compiler finds both a key that is missing and one that is not used.
fn key_enum(catalogue: &str) -> String {
    let keys: Vec<_> = catalogue
        .lines()
        .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()))
        .filter_map(|line| Some(line.split_once(" =")?.0))
        // Levels' names are looked up by id.
        .filter(|key| !key.starts_with("name-"))
        .collect();
    let variant = |key: &&str| key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let variants = keys.iter().map(variant).collect::<Vec<String>>().join(", ");
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Key {{ {variants} }}\n\
         const KEYS: &[&str] = &{keys:?};\n"
    )
}

fn catalogue_list(folder: &Path) -> io::Result<String> {
    let mut catalogues = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            catalogues.push((tag, fs::read_to_string(&path)?));
        }
    }
    catalogues.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    Ok(format!("const CATALOGUES: &[(&str, &str)] = &{catalogues:?};\n"))
}
