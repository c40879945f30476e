//! `puzzle verify`.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::Args;

use crate::answer::{Answer, Outcome};
use crate::args::{FormatArgs, MetricArgs};
use crate::exit::Exit;
use crate::input::GameArgs;
use crate::output::report::{Detail, Report};
use crate::output::text::Block;
use crate::output::{Output, record, units};
use crate::replay;

/// Replay moves, and say whether they solve a board
#[derive(Args)]
#[command(
    override_usage = "puzzle verify [OPTIONS] <BOARD> <MOVES>
       puzzle verify [OPTIONS] --level <ID> <MOVES>
       puzzle verify [OPTIONS] <ANSWER FILE>",
    after_help = "\
Examples:
  puzzle verify \"4 1 3/7 2 5/0 8 6\" \"D2 L U L U\"
  puzzle verify \"4 1 3/7 2 5/0 8 6\" \"7 4 1 2 5 6\" --notation numbers
  puzzle solve --level 1 --json | puzzle verify - --csv"
)]
pub struct Verify {
    #[command(flatten)]
    games: GameArgs,
    #[command(flatten)]
    counting: MetricArgs,
    /// Print the board after each legal move
    #[arg(long, conflicts_with = "csv")]
    steps: bool,
    #[command(flatten)]
    format: FormatArgs,
}

impl Verify {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let (games, notation) = (self.games.open(self.counting.metric)?, self.games.notation());
        if self.games.are_in_file() {
            output.outlive_reader();
        }
        let mut report = Report::in_metric(self.counting.metric, output, self.format, record::VERIFY_COLUMNS)
            .with_detail(Detail { notation, steps: self.steps, ..Detail::default() });
        let mut marks = BTreeMap::new();
        for (place, game) in games {
            let outcome = game.map_or_else(
                |message| Outcome::Invalid { message },
                |game| replay::verdict(game, self.counting.metric),
            );
            *marks.entry(outcome.status()).or_default() += 1;
            report.print(&Answer { place, outcome });
        }
        if report.is_text() && marks.values().sum::<u64>() > 1 {
            let count =
                |status| format!("{} {status}", units::grouped(marks.get(status).copied().unwrap_or(0)));
            output.line("");
            output.write(|sink| {
                Block { output, sink }
                    .field("In all", ["verified", "failed", "invalid"].map(count).join(", "))
            });
        }
        Ok(report.exit())
    }
}
