//! `puzzle solve`.

use anyhow::Result;
use clap::Args;

use crate::answer::{Answer, Outcome};
use crate::args::{FormatArgs, LimitArgs, NotationArgs, SolverArgs};
use crate::batch;
use crate::exit::Exit;
use crate::input::{InputArgs, Parsed, Place};
use crate::output::report::Report;
use crate::output::{Output, record};
use crate::search::Searcher;

/// Solve each board
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle solve '4 1 3/7 2 5/0 8 6'
  puzzle solve '2 8 3/1 6 4/7 0 5' --goal snail --steps
  puzzle scramble --size 4x3 --count 5 | puzzle solve --solver optimal --json")]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    moves: NotationArgs,
    /// Print the board after each move
    #[arg(long, conflicts_with = "csv")]
    steps: bool,
    #[command(flatten)]
    format: FormatArgs,
}

impl Solve {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let puzzles = self.input.open()?;
        let searcher = Searcher::new(&self.limits, output);
        let mut report = Report::new(output, self.format, record::SOLVE_COLUMNS)
            .with_moves(self.moves.notation, self.steps);
        let solve = |(place, parsed): (Place, Parsed)| {
            let outcome: Outcome = match parsed {
                Ok(puzzle) => searcher.solve(puzzle, self.solver.solver, self.solver.nearest)?,
                Err(message) => Outcome::Invalid { message },
            };
            Some(Answer { place, outcome })
        };
        batch::run(puzzles, searcher.threads(), solve, |answer| report.print(&answer));
        Ok(report.exit())
    }
}
