//! `puzzle man`.

use std::path::{Path, PathBuf};
use std::{fs, io};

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
        let mut cli = cli.disable_help_subcommand(true);
        cli.build();
        let name: String = printable(&self.folder.to_string_lossy());
        fs::create_dir_all(&self.folder)
            .and_then(|()| write_pages(&cli, &self.folder))
            .with_context(|| format!("cannot write to {name}"))?;
        output.line(format_args!("Wrote puzzle.1 and a page for each command to {name}"));
        Ok(Exit::Done)
    }
}

fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    // The pages have no date, so that builds repeat. An empty field would vanish, and the source take its place.
    let page = clap_mangen::Man::new(command.clone())
        .date(r"\&")
        .source(concat!("puzzle ", env!("CARGO_PKG_VERSION")));
    page.generate_to(folder)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}
