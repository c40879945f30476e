//! Lists the files of `levels/` for the library to include.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_LEVELS").is_none() {
        return Ok(());
    }
    let manifest_dir: PathBuf = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it").into();
    // `levels` is a link to the workspace's folder, which a checkout without links has as a plain file.
    let linked: PathBuf = manifest_dir.join("levels");
    let folder: PathBuf = if linked.is_dir() { linked } else { manifest_dir.join("../../levels") };
    println!("cargo::rerun-if-changed={}", folder.display());

    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let entries: String = paths.iter().map(|path| entry(path)).collect::<io::Result<_>>()?;
    fs::write(
        Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("levels.rs"),
        format!("&[{entries}]"),
    )
}

fn entry(path: &Path) -> io::Result<String> {
    Ok(format!(
        "({:?}, {:?}),\n",
        path.file_stem().unwrap_or_default().to_string_lossy(),
        fs::read_to_string(path)?
    ))
}
