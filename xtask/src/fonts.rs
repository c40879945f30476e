//! `cargo xtask fonts`: remakes the bundled subsets of Inter and Noto Sans CJK.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cargo;

const NEEDS: &str = "it needs Python with fonttools, and both fonts; on Debian, install python3-fonttools, \
                     fonts-inter and fonts-noto-cjk";

#[derive(clap::Args)]
pub struct Fonts {
    /// The folder of Inter 4's .otf files
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/fonts/opentype/inter")]
    inter: PathBuf,
    /// The folder of Noto Sans CJK's .ttc files
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/fonts/opentype/noto")]
    noto: PathBuf,
    /// A Python that has fonttools
    #[arg(long, value_name = "PROGRAM", default_value = "python3")]
    python: PathBuf,
}

impl Fonts {
    pub fn run(self) -> Result<()> {
        let script = cargo::root().join("assets/fonts/subset.py");
        let status =
            Command::new(self.python).args([script, self.inter, self.noto]).status().context(NEEDS)?;
        ensure!(status.success(), "the fonts were not made: {NEEDS}");
        Ok(())
    }
}
