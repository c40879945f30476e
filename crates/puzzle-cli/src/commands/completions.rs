//! `puzzle completions`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::exit::Exit;
use crate::output::Output;

/// Print a script that completes this program's commands in a shell
#[derive(Args)]
#[command(after_help = "\
Example:
  puzzle completions bash

To use it, add `source <(puzzle completions bash)` to ~/.bashrc.")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut cli: Command, output: &Output) -> Result<Exit> {
        // Through memory, because the generator panics on a closed pipe.
        let mut script: Vec<u8> = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "puzzle", &mut script);
        output.write(|sink| sink.write_all(&script));
        Ok(Exit::Done)
    }
}
