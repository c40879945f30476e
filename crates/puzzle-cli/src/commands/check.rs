//! `puzzle check`.

use anyhow::Result;
use clap::Args;

use crate::answer::{Answer, Outcome};
use crate::args::FormatArgs;
use crate::exit::Exit;
use crate::input::InputArgs;
use crate::output::Output;
use crate::output::record;
use crate::output::report::Report;
use crate::scanning::ScanArgs;

/// Say whether each board reaches the goal, and why
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle check \"4 1 3/7 2 5/0 8 6\"
  puzzle check \"2 8 3/1 6 4/7 0 5\" --goal snail --json")]
pub struct Check {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    scan: ScanArgs,
    #[command(flatten)]
    format: FormatArgs,
}

impl Check {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let puzzles = self.input.open_with(&self.scan)?;
        let mut report = Report::new(output, self.format, record::CHECK_COLUMNS);
        for (place, parsed) in puzzles {
            let outcome: Outcome = parsed.map_or_else(|message| Outcome::Invalid { message }, Outcome::check);
            report.print(&Answer { place, outcome });
        }
        Ok(report.exit())
    }
}
