//! The licences of the third parties whose work is in the programs.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo;
use crate::licences::{self, Dependency};

const PREFACE: &str = "\
The programs contain the work listed here, and Rust's standard library (MIT OR Apache-2.0).
Each licence text follows the names that it covers.
Where there is a choice of licences, the work is used under a permissive one.
";

/// One text for these packages of the workspace, in which each distinct licence stands once.
pub fn text(metadata: &Value, packages: &[&str], target: &str) -> Result<String> {
    let font_licence: String = fs::read_to_string(cargo::root().join("assets/fonts/OFL.txt"))?;
    let mut owners: BTreeMap<String, Vec<String>> = BTreeMap::from([(
        font_licence,
        vec!["Puzzle Sans and Puzzle Han, subsets of the fonts Inter and Noto Sans CJK (OFL-1.1)".to_owned()],
    )]);
    for dependency in licences::dependencies(
        &[packages, &["--edges", "normal,no-proc-macro", "--target", target]].concat(),
    )? {
        let package: &Value = described(metadata, &dependency)?;
        let is_ours: bool = package["source"].is_null();
        for text in if is_ours { Vec::new() } else { licence_texts(package, &dependency)? } {
            owners.entry(text).or_default().push(credit(package, &dependency));
        }
    }
    let rule: String = "=".repeat(80);
    let sections = owners
        .iter()
        .map(|(text, names)| format!("\n{rule}\n{}\n{rule}\n\n{}\n", names.join("\n"), text.trim_end()));
    Ok(PREFACE.to_owned() + &sections.collect::<String>())
}

fn described<'a>(metadata: &'a Value, dependency: &Dependency) -> Result<&'a Value> {
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages
        .find(|package| package["name"] == *dependency.name && package["version"] == *dependency.version);
    package.with_context(|| format!("cargo metadata does not list {}", dependency.name))
}

fn credit(package: &Value, Dependency { name, version, licence }: &Dependency) -> String {
    let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let sources: Vec<&str> = authors.chain(package["repository"].as_str()).collect();
    format!("{name} {version} ({licence}) {}", sources.join(", "))
}

/// The package's own licence files or, if it ships none, the standard texts of its licences.
fn licence_texts(package: &Value, dependency: &Dependency) -> Result<Vec<String>> {
    let choices = licences::permissive_choices(&dependency.licence)
        .with_context(|| format!("{} has no permissive licence", dependency.name))?;
    let manifest: Option<&Path> = package["manifest_path"].as_str().map(Path::new);
    let mut texts: Vec<String> =
        licence_files(manifest.and_then(Path::parent).context("a package has no folder")?)?;
    if texts.is_empty() {
        texts.extend(choices.iter().map(|id| id.text().to_owned()));
    }
    texts.sort();
    texts.dedup();
    Ok(texts)
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    const NAMES: [&str; 7] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];
    let mut texts: Vec<String> = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() {
            texts.extend(licence_files(&path)?);
        } else if NAMES.iter().any(|start| name.starts_with(start))
            && !name.ends_with(".RS")
            && !name.contains("GPL")
        {
            texts.push(String::from_utf8_lossy(&fs::read(&path)?).replace('\r', ""));
        }
    }
    Ok(texts)
}
