//! `cargo xtask licences`: every dependency must allow use in a program under any licence.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use spdx::{Expression, LicenseReq, ParseMode};

use crate::cargo;

const PERMISSIVE: [&str; 12] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Dependency {
    pub name: String,
    pub version: String,
    /// An SPDX expression, or empty.
    pub licence: String,
}

pub fn check() -> Result<()> {
    let all: BTreeSet<Dependency> = dependencies(&["--workspace", "--all-features", "--target", "all"])?;
    let refused: Vec<String> = all
        .iter()
        .filter(|dependency| permissive_choices(&dependency.licence).is_none())
        .map(|Dependency { name, version, licence }| format!("{name} {version} ({licence})"))
        .collect();
    ensure!(refused.is_empty(), "no permissive licence: {}", refused.join(", "));
    println!("All {} packages have a permissive licence.", all.len());
    Ok(())
}

/// The packages that `cargo tree` lists with these arguments.
pub fn dependencies(selection: &[&str]) -> Result<BTreeSet<Dependency>> {
    let mut tree = cargo::command(&["tree", "--locked", "--prefix", "none", "--format", "{l}|{p}"]);
    let listing: String = cargo::output(tree.args(selection))?;
    let parse = |line: &str| {
        let (licence, package) = line.split_once('|')?;
        let mut words = package.split(' ');
        let (name, version): (&str, &str) = (words.next()?, words.next()?.strip_prefix('v')?);
        Some(Dependency { name: name.to_owned(), version: version.to_owned(), licence: licence.to_owned() })
    };
    let dependencies: BTreeSet<Dependency> = listing.lines().filter_map(parse).collect();
    ensure!(!dependencies.is_empty(), "cargo tree listed no packages");
    Ok(dependencies)
}

/// The permissive licences in an SPDX expression, if they are enough to satisfy it.
pub fn permissive_choices(expression: &str) -> Option<Vec<spdx::LicenseId>> {
    let expression = Expression::parse_mode(expression, ParseMode::LAX).ok()?;
    let permissive = |needed: &LicenseReq| needed.license.id().filter(|id| PERMISSIVE.contains(&id.name));
    let choices = expression.requirements().filter_map(|needed| permissive(&needed.req));
    expression.evaluate(|needed| permissive(needed).is_some()).then(|| choices.collect())
}

#[cfg(test)]
mod tests {
    use super::permissive_choices;

    #[test]
    fn a_licence_passes_only_if_permissive_ones_satisfy_it() {
        for fine in
            ["MIT", "MIT/Apache-2.0", "Apache-2.0 OR GPL-2.0-only", "(MIT OR Apache-2.0) AND Unicode-3.0"]
        {
            assert!(permissive_choices(fine).is_some(), "{fine}");
        }
        for refused in ["", "MPL-2.0", "MIT AND GPL-3.0-only", "SSPL-1.0", "see the file"] {
            assert!(permissive_choices(refused).is_none(), "{refused}");
        }
    }
}
