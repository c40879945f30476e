//! `puzzle compare`.

use anyhow::Result;
use clap::Args;
use puzzle_core::{Puzzle, Tile};
use puzzle_solvers::{Stats, Strategy};

use crate::answer::{Answer, Outcome};
use crate::args::{self, FormatArgs, LimitArgs};
use crate::exit::{self, Exit};
use crate::input::{InputArgs, Place};
use crate::output::report::Report;
use crate::output::text::Block;
use crate::output::{Output, STRONG, record, units};
use crate::search::Searcher;

const USUAL_SOLVERS: &[Strategy] = &[
    Strategy::Auto,
    Strategy::Optimal,
    Strategy::Beam,
    Strategy::AStar,
    Strategy::WeightedAStar,
    Strategy::Bfs,
    Strategy::Dfs,
    Strategy::Human,
];

/// Run several solvers on each board, one after another
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle compare '4 1 3/7 2 5/0 8 6'
  puzzle compare '8 6 7/2 5 4/3 0 1' --solvers astar,bfs,human --time-limit 10")]
pub struct Compare {
    #[command(flatten)]
    input: InputArgs,
    /// The strategies, with commas between them [default: all but greedy, iddfs and idastar]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = args::strategy(), ignore_case = true)]
    solvers: Vec<Strategy>,
    /// For an unsolvable board, solve to the goal with two tiles exchanged
    #[arg(long)]
    nearest: bool,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: FormatArgs,
}

impl Compare {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let puzzles = self.input.open()?;
        let searcher = Searcher::new(&self.limits, output).repeatable();
        let mut report = Report::new(output, self.format, record::SOLVE_COLUMNS);
        for (place, parsed) in puzzles {
            match parsed {
                Ok(puzzle) if !report.is_text() || self.nearest || puzzle.is_solvable() => {
                    self.race(&searcher, &place, &puzzle, &mut report);
                }
                Ok(puzzle) => report.print(&Answer { place, outcome: Outcome::check(puzzle) }),
                Err(message) => report.print(&Answer { place, outcome: Outcome::Invalid { message } }),
            }
        }
        Ok(report.exit())
    }

    /// Each solver has the machine to itself, so that their times compare.
    fn race(&self, searcher: &Searcher, place: &Place, puzzle: &Puzzle, report: &mut Report<'_>) {
        if report.is_text() {
            print_heading(place, puzzle, report.output);
        }
        let solvers = if self.solvers.is_empty() { USUAL_SOLVERS } else { &self.solvers };
        for &solver in solvers.iter().take_while(|_| exit::stopped().is_none()) {
            let Some(outcome) = searcher.solve(puzzle.clone(), solver, self.nearest) else { break };
            report.print_trial(&Answer { place: place.clone(), outcome }, solver, |outcome| {
                row(solver, outcome)
            });
        }
    }
}

fn print_heading(place: &Place, puzzle: &Puzzle, output: &Output) {
    let swap: Option<[Tile; 2]> = puzzle.solvability().swap();
    output.write(|sink| {
        let mut block = Block { output, sink };
        block.heading(place, puzzle)?;
        swap.map_or(Ok(()), |swap| block.nearest(swap))
    });
    let titles: String = columns(["Solver", "Length", "Result", "Nodes", "Memory", "Time"]);
    output.line(format_args!("\n{}", output.paint(STRONG, titles)));
}

fn row(solver: Strategy, outcome: &Outcome) -> String {
    let (length, result, stats): (String, &str, Stats) = match outcome {
        Outcome::Solved { solution, .. } => {
            let result: &str = if solution.is_optimal() { "proven shortest" } else { "not proven" };
            (units::grouped(solution.length() as u64), result, solution.stats())
        }
        Outcome::Limit { stats, resource, .. } => ("-".to_owned(), resource.limit_name(), *stats),
        other => return format!("{solver}: {}", other.message().unwrap_or_default()),
    };
    let (nodes, memory, time) =
        (units::grouped(stats.nodes), units::bytes(stats.peak_bytes as u64), units::time(stats.elapsed));
    columns([solver.name(), &length, result, &nodes, &memory, &time])
}

fn columns([solver, length, result, nodes, memory, time]: [&str; 6]) -> String {
    format!("{solver:14} {length:>10}  {result:15} {nodes:>14} {memory:>11} {time:>9}")
}
