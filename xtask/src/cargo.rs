//! Running Cargo and other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// The Cargo that is running this task, at the root.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root()).args(arguments);
    command
}

/// Runs a program that must succeed, and returns its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a program that must succeed, and shows its output.
pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// What Cargo knows of the workspace's own packages.
pub fn workspace() -> Result<Value> {
    Ok(serde_json::from_str(&output(&mut command(&["metadata", "--no-deps", "--format-version=1"]))?)?)
}

/// Where Cargo builds, which the user may have moved.
pub fn target_dir() -> Result<PathBuf> {
    Ok(workspace()?["target_directory"].as_str().context("Cargo names no target folder")?.into())
}
