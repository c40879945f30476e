//! `puzzle man`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Command};
use puzzle_core::notation::printable;

use crate::exit::Exit;
use crate::output::Output;

/// Write the man pages into a folder
#[derive(Args)]
#[command(after_help = "Example:\n  puzzle man man1")]
pub struct Man {
    /// The folder, which is made if need be
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
}

impl Man {
    pub fn run(self, cli: Command, output: &Output) -> Result<Exit> {
        let name: String = printable(&self.folder.to_string_lossy());
        fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(cli, &self.folder))
            .with_context(|| format!("cannot write to {name}"))?;
        output.line(format_args!("Wrote puzzle.1 and a page for each command to {name}"));
        Ok(Exit::Done)
    }
}
