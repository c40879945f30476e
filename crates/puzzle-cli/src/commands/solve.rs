//! `puzzle solve`.

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use puzzle_core::AnyPuzzle;
use puzzle_solvers::{Heuristic, Strategy};

use crate::answer::{Answer, Outcome};
use crate::args::{FormatArgs, LimitArgs, MetricArgs, NotationArgs, SolverArgs};
use crate::batch;
use crate::exit::Exit;
use crate::input::{InputArgs, Parsed, Place, check_notation};
use crate::method::{self, Method, WeightArgs};
use crate::output::report::{Detail, Report};
use crate::output::{Output, record};
use crate::scanning::ScanArgs;
use crate::search::Searcher;

/// Solve each board
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle solve \"4 1 3/7 2 5/0 8 6\"
  puzzle solve \"2 8 3/1 6 4/7 0 5\" --goal snail --steps
  puzzle solve \"4 1 3/7 2 5/0 8 6\" --goal \"1 2 3/? ? ?/? ? ?\"
  puzzle solve \"8 6 7/2 5 4/3 0 1\" --metric multi --all
  puzzle solve \"4 1 3/7 2 5/0 8 6\" --solver human --explain
  puzzle solve \"4 1 3/7 2 5/0 8 6\" -s astar --heuristic misplaced --trace 5
  puzzle scramble --size 4x3 --count 5 | puzzle solve --solver optimal --json")]
pub struct Solve {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    scan: ScanArgs,
    #[command(flatten)]
    solver: SolverArgs,
    /// For astar, weighted-astar, greedy and idastar: the estimate [default: conflicts]
    #[arg(long, value_parser = method::heuristic(), ignore_case = true)]
    heuristic: Option<Heuristic>,
    #[command(flatten)]
    weights: WeightArgs,
    #[command(flatten)]
    counting: MetricArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    moves: NotationArgs,
    /// List every shortest solution
    #[arg(long, conflicts_with = "csv")]
    all: bool,
    /// The most solutions that --all lists
    #[arg(long, value_name = "N", requires = "all", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    max_solutions: u32,
    /// Print the board after each move
    #[arg(long, conflicts_with = "csv")]
    steps: bool,
    /// For human: print the stages, in words
    #[arg(long, conflicts_with = "csv")]
    explain: bool,
    /// For the textbook's searches: print the first N expansions
    #[arg(long, value_name = "N", conflicts_with = "csv", value_parser = value_parser!(u32).range(..=1_000_000))]
    trace: Option<u32>,
    #[command(flatten)]
    format: FormatArgs,
}

impl Solve {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let method = Method::all(&[self.solver.solver], self.heuristic.as_slice(), &self.weights)?[0];
        ensure!(!self.explain || method.strategy == Strategy::Human, "--explain needs --solver human");
        ensure!(
            self.trace.is_none() || method.textbook.is_some(),
            "--trace needs astar, weighted-astar, greedy, idastar, bfs, dfs or iddfs"
        );
        ensure!(
            !self.all || matches!(method.strategy, Strategy::Auto | Strategy::Optimal),
            "--all needs --solver optimal"
        );
        let puzzles = self.input.open_with(&self.scan)?;
        let searcher = Searcher::new(self.limits.context(output).with_metric(self.counting.metric));
        let mut report = Report::in_metric(self.counting.metric, output, self.format, record::SOLVE_COLUMNS)
            .with_detail(Detail {
                notation: self.moves.notation,
                steps: self.steps,
                stages: self.explain,
                trace: self.trace.map(|most| most as usize),
            });
        let options = [(self.all, "--all"), (self.explain, "--explain"), (self.trace.is_some(), "--trace")];
        let plain_option = options.into_iter().find_map(|(is_given, option)| is_given.then_some(option));
        let solve = |(place, parsed): (Place, Parsed)| {
            let outcome: Outcome = match parsed.and_then(|puzzle| check_notation(puzzle, self.moves.notation))
            {
                Ok(AnyPuzzle::Plain(puzzle)) if self.all => {
                    searcher.solve_all(puzzle, self.max_solutions as usize, self.solver.nearest)?
                }
                Ok(AnyPuzzle::Pattern(_)) if let Some(option) = plain_option => {
                    Outcome::needs_one_goal(option)
                }
                Ok(puzzle) => searcher.solve(puzzle, method, self.solver.nearest)?,
                Err(message) => Outcome::Invalid { message },
            };
            Some(Answer { place, outcome })
        };
        batch::run(puzzles, searcher.threads(), solve, |answer| report.print(&answer));
        Ok(report.exit())
    }
}
