//! `cargo xtask dist`: the release archive.

mod archive;
pub mod notices;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;
use puzzle_core::notation::Notation;
use puzzle_core::{Board, Puzzle};
use serde_json::Value;
use sha2::{Digest, Sha256};

use self::archive::{Entry, Format};
use crate::cargo;

const PROGRAMS: [&str; 2] = ["puzzle", "puzzle-gui"];
const PACKAGES: [&str; 4] = ["--package", "puzzle-cli", "--package", "puzzle-gui"];

/// Files of the workspace, and their places in the archive.
const COPIED: [(&str, &str); 7] = [
    ("README.md", "README.md"),
    ("README.zh.md", "README.zh.md"),
    ("CHANGELOG.md", "CHANGELOG.md"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("assets/puzzle-gui.desktop", "share/applications/puzzle-gui.desktop"),
    ("assets/icon.png", "share/icons/hicolor/256x256/apps/puzzle-gui.png"),
];

/// A screenshot of another game, and the board on it.
pub const SCREENSHOT: (&str, &str) =
    ("crates/puzzle-gui/tests/fixtures/fifteen.png", "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12");

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "share/bash-completion/completions/puzzle"),
    ("fish", "share/fish/vendor_completions.d/puzzle.fish"),
    ("powershell", "share/powershell/puzzle.ps1"),
    ("zsh", "share/zsh/site-functions/_puzzle"),
];

#[derive(Args)]
pub struct Dist {
    /// The platform to build for, such as aarch64-unknown-linux-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// What runs that platform's programs here, such as wine, so that the archive is tried
    #[arg(long, value_name = "PROGRAM", requires = "target")]
    runner: Option<String>,
}

impl Dist {
    pub fn run(self) -> Result<()> {
        let host: String = host()?;
        let target: &str = self.target.as_deref().unwrap_or(&host);
        let is_native: bool = target == host;
        let (runner, can_run) = (self.runner.as_deref(), is_native || self.runner.is_some());
        let metadata: Value = metadata(target)?;

        let mut build = cargo::command(&["build", "--release", "--locked"]);
        build.args(PACKAGES).args((!is_native).then_some(format!("--target={target}")));
        let programs: Vec<PathBuf> = executables(&mut build)?;
        // The manual and the completions come from a `puzzle` that can run here.
        let local: Vec<PathBuf> = if can_run {
            programs.clone()
        } else {
            executables(&mut cargo::command(&["build", "--locked", "--package", "puzzle-cli"]))?
        };

        let mut entries: Vec<Entry> = workspace_files(&programs)?;
        entries.extend(generated_files(named(&local, "puzzle")?, runner)?);
        entries.push(Entry::new("THIRD-PARTY-LICENSES.txt", notices::text(&metadata, &PACKAGES, target)?));

        let folder: PathBuf = cargo::target_dir()?.join("dist");
        let top: String = archive_name(target);
        let format: Format = if target.contains("windows") { Format::Zip } else { Format::TarGz };
        let path: PathBuf = write_with_checksum(
            &folder,
            &format!("{top}.{}", format.extension()),
            &format.pack(&top, &entries)?,
        )?;
        println!("Wrote {}", path.display());

        let elsewhere = tempfile::tempdir()?;
        format.unpack(&path, elsewhere.path())?;
        if can_run {
            try_out(&elsewhere.path().join(top).join("bin"), elsewhere.path(), runner)?;
            println!(
                "Unpacked it elsewhere, solved a level and a screenshot, and built and cleared tables with it."
            );
        } else {
            println!("It unpacks, but was not run: {target} is not this platform.");
        }
        Ok(())
    }
}

/// That of the archive without its extension, and of the folder in it.
pub fn archive_name(target: &str) -> String {
    format!("sliding-puzzle-{}-{target}", env!("CARGO_PKG_VERSION"))
}

fn host() -> Result<String> {
    let version: String = cargo::output(&mut cargo::command(&["--version", "--verbose"]))?;
    Ok(version
        .lines()
        .find_map(|line| line.strip_prefix("host: "))
        .context("Cargo names no host")?
        .to_owned())
}

fn metadata(target: &str) -> Result<Value> {
    let mut command =
        cargo::command(&["metadata", "--locked", "--format-version=1", "--filter-platform", target]);
    Ok(serde_json::from_str(&cargo::output(&mut command)?)?)
}

/// Runs a build, and returns the programs that it made.
fn executables(build: &mut Command) -> Result<Vec<PathBuf>> {
    let messages: String = cargo::output(build.arg("--message-format=json-render-diagnostics"))?;
    let executable =
        |line: &str| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
    Ok(messages.lines().filter_map(executable).collect())
}

fn named<'a>(programs: &'a [PathBuf], name: &str) -> Result<&'a Path> {
    let program = programs.iter().find(|path| path.file_stem().is_some_and(|stem| stem == name));
    Ok(program.with_context(|| format!("{name} was not built"))?)
}

/// The programs, which the release profile strips, and the files that go in as they are.
fn workspace_files(programs: &[PathBuf]) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for name in PROGRAMS {
        entries.push(Entry { is_program: true, ..Entry::copy_into("bin", named(programs, name)?)? });
    }
    for (source, place) in COPIED {
        entries.push(Entry::new(place, fs::read(cargo::root().join(source)).context(source)?));
    }
    entries.extend(folder_files(&cargo::root().join("docs"), "docs")?);
    entries.extend(folder_files(&cargo::root().join("assets/readme"), "assets/readme")?);
    Ok(entries)
}

fn launch(program: &Path, runner: Option<&str>) -> Command {
    let mut command = Command::new(runner.map_or(program, Path::new));
    command.args(runner.map(|_| program));
    command
}

fn generated_files(puzzle: &Path, runner: Option<&str>) -> Result<Vec<Entry>> {
    let pages = tempfile::tempdir()?;
    cargo::output(launch(puzzle, runner).arg("man").arg(pages.path()))?;
    let mut entries: Vec<Entry> = folder_files(pages.path(), "share/man/man1")?;
    for (shell, place) in COMPLETIONS {
        entries.push(Entry::new(place, cargo::output(launch(puzzle, runner).args(["completions", shell]))?));
    }
    Ok(entries)
}

fn folder_files(folder: &Path, place: &str) -> Result<Vec<Entry>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.sort();
    paths.iter().filter(|path| path.is_file()).map(|path| Entry::copy_into(place, path)).collect()
}

/// Writes the archive and, beside it, a file that `sha256sum --check` reads.
fn write_with_checksum(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let digest: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    fs::create_dir_all(folder)?;
    fs::write(folder.join(name), bytes)?;
    fs::write(folder.join(format!("{name}.sha256")), format!("{digest}  {name}\n"))?;
    Ok(folder.join(name))
}

/// Runs the unpacked programs with no other files to lean on.
fn try_out(bin: &Path, scratch: &Path, runner: Option<&str>) -> Result<()> {
    let programs: Vec<PathBuf> = fs::read_dir(bin)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    let cache: PathBuf = scratch.join("缓存");
    let run = |program: &str, arguments: &[&str]| {
        let mut command = launch(named(&programs, program)?, runner);
        command.args(arguments).current_dir(scratch);
        cargo::output(command.env("PUZZLE_CACHE_DIR", &cache).env("PUZZLE_DATA_DIR", scratch.join("数据")))
    };
    solved_board(&run("puzzle", &["solve", "--level", "1", "--json"])?)?;
    fs::copy(cargo::root().join(SCREENSHOT.0), scratch.join("截图.png"))?;
    let read = solved_board(&run("puzzle", &["solve", "截图.png", "--json"])?)?;
    ensure!(read.to_string() == SCREENSHOT.1, "the screenshot was read as {read}");
    run("puzzle", &["tables", "build", "3x4"])?;
    let files = || fs::read_dir(&cache).map(Iterator::count).unwrap_or(0);
    let built: usize = files();
    run("puzzle", &["tables", "clear"])?;
    ensure!(files() < built, "no table was built and cleared in {}", cache.display());
    ensure!(
        run("puzzle-gui", &["--version"])?.contains(env!("CARGO_PKG_VERSION")),
        "puzzle-gui is of another version"
    );
    Ok(())
}

/// The board of a line of `solve --json`, if its moves reach its goal.
fn solved_board(line: &str) -> Result<Board> {
    let answer: Value = serde_json::from_str(line)?;
    let field = |name: &str| answer[name].as_str().with_context(|| format!("no {name} in {answer}"));
    let puzzle = Puzzle::new(field("board")?.parse::<Board>()?, field("goal")?.parse()?)?;
    puzzle.verify(&Notation::Tile.read(field("moves")?, puzzle.start())?)?;
    Ok(puzzle.start().clone())
}
