//! `cargo xtask web`: the web page as static files.

mod bench;
mod serve;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::cargo;
use crate::dist::notices;

const TARGET: &str = "wasm32-unknown-unknown";
const ASSETS: [&str; 3] = ["icon.png", "fonts/PuzzleSans-Regular.otf", "fonts/PuzzleSans-SemiBold.otf"];
const SERVICE_WORKER: &str = "offline.js";

#[derive(clap::Args)]
pub struct Web {
    /// Serve it on loopback
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes a free one
    #[arg(long, default_value_t = 8015, requires = "serve")]
    port: u16,
    /// Compare its speed with native code, and measure its memory; needs Node.js
    #[arg(long)]
    bench: bool,
    /// Check that it finds the same nodes and moves as native code; needs Node.js
    #[arg(long)]
    compare: bool,
}

impl Web {
    pub fn run(&self) -> Result<()> {
        add_target()?;
        let site: PathBuf = build()?;
        let size: usize = bench::compressed_size(&site)?;
        println!("Wrote {}: {:.2} MB compressed.", site.display(), size as f64 / 1e6);
        if self.compare {
            bench::compare_results(&site)?;
        }
        if self.bench {
            bench::run(&site)?;
        }
        if self.serve {
            serve::run(&site, self.port)?;
        }
        Ok(())
    }
}

fn add_target() -> Result<()> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let libraries = cargo::output(rustc.current_dir(cargo::root()).args([
        "--print",
        "target-libdir",
        "--target",
        TARGET,
    ]))?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    cargo::run(Command::new("rustup").current_dir(cargo::root()).args(["target", "add", TARGET]))
        .with_context(|| {
            format!("rustup could not add Rust's library for {TARGET}; install it as you did Rust")
        })
}

fn build() -> Result<PathBuf> {
    cargo::run(&mut cargo::command(&[
        "build",
        "--locked",
        "-p",
        "puzzle-web",
        "--profile",
        "wasm",
        "--target",
        TARGET,
    ]))?;
    let (root, target) = (cargo::root(), cargo::target_dir()?);
    let site: PathBuf = target.join("web");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    Bindgen::new()
        .input_path(target.join(TARGET).join("wasm/puzzle_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(&site)?;
    // Only the checks of the page's scripts need the types.
    fs::rename(site.join("puzzle_web.d.ts"), target.join(TARGET).join("puzzle_web.d.ts"))?;
    fs::remove_file(site.join("puzzle_web_bg.wasm.d.ts"))?;

    let assets = ASSETS.map(|asset| root.join("assets").join(asset));
    for file in files(&root.join("crates/puzzle-web/static"))?.iter().chain(&assets) {
        fs::copy(file, site.join(name(file)))?;
    }
    fs::write(site.join("licences.txt"), licences()?)?;
    write_cache_list(&site)?;
    Ok(site)
}

fn licences() -> Result<String> {
    let mut metadata =
        cargo::command(&["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET]);
    let metadata: Value = serde_json::from_str(&cargo::output(&mut metadata)?)?;
    let own = fs::read_to_string(cargo::root().join("LICENSE-MIT"))?;
    // The mark tells a browser the encoding, which many hosts leave out.
    Ok(format!("\u{feff}{own}\n{}", notices::text(&metadata, &["--package", "puzzle-web"], TARGET)?))
}

/// A browser takes a new version of the page when the service worker's text changes, so that has a hash of every file.
fn write_cache_list(site: &Path) -> Result<()> {
    let (mut hash, mut names) = (Sha256::new(), Vec::new());
    for file in files(site)? {
        hash.update(fs::read(&file)?);
        names.push(name(&file));
    }
    names.retain(|name| name != SERVICE_WORKER);
    let build = serde_json::json!({ "version": format!("{:.16x}", hash.finalize()), "files": names });
    let script = fs::read_to_string(site.join(SERVICE_WORKER))?;
    Ok(fs::write(site.join(SERVICE_WORKER), format!("const BUILD = {build};\n{script}"))?)
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.sort();
    Ok(files)
}

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
