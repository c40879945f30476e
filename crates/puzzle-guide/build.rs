//! Lists the catalogues, and makes an enum of their keys.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Behind the crate's symlink, or two folders up in a checkout without symlinks.
    let root =
        Path::new(if Path::new("languages").is_dir() { "languages" } else { "../../assets/languages" });
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed={}", root.display());

    let mut catalogues: Vec<(String, String)> = Vec::new();
    for entry in fs::read_dir(root.join("guide"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let mut text = fs::read_to_string(&path)?;
            if env::var_os("CARGO_FEATURE_WINDOW").is_some() {
                text += &fs::read_to_string(root.join(format!("{tag}.ftl")))?;
            }
            catalogues.push((tag, text));
        }
    }
    catalogues.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let code =
        format!("{}const CATALOGUES: &[(&str, &str)] = &{catalogues:?};\n", key_enum(&catalogues[0].1));
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join("catalogues.rs"), code)
}

/// With a variant a key, the compiler finds a key that is missing.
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
        "/// A message of the catalogues: `MoveCount` is `move-count`.\n\
         #[allow(missing_docs)] #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub enum Key {{ {variants} }}\n\
         const KEYS: &[&str] = &{keys:?};\n"
    )
}
