//! `puzzle compare`.

use anyhow::Result;
use clap::Args;
use puzzle_core::{Puzzle, Tile};
use puzzle_solvers::{Stats, Strategy};

use crate::answer::{Answer, Outcome, Resource};
use crate::args::{self, InputArgs, JsonArgs, LimitArgs};
use crate::exit::Exit;
use crate::input::Place;
use crate::output::json::Record;
use crate::output::report::Report;
use crate::output::text::Block;
use crate::output::{Output, STRONG, units};
use crate::search::Searcher;

/// Run several solvers on each board, one after another
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle compare '4 1 3/7 2 5/0 8 6'
  puzzle compare '8 6 7/2 5 4/3 0 1' --solvers astar,bfs,human --time-limit 10")]
pub struct Compare {
    #[command(flatten)]
    input: InputArgs,
    /// The strategies, with commas between them [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = args::strategy(), ignore_case = true)]
    solvers: Vec<Strategy>,
    /// For an unsolvable board, solve to the goal with two tiles exchanged
    #[arg(long)]
    nearest: bool,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: JsonArgs,
}

impl Compare {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let searcher = Searcher::new(&self.limits, output);
        let mut report = Report::new(output, self.format.json);
        let mut exit = Exit::Done;
        for (place, parsed) in self.input.open("compare")? {
            match parsed {
                Ok(puzzle) if self.format.json || self.nearest || puzzle.is_solvable() => {
                    exit = exit.max(self.race(&searcher, &place, &puzzle, output));
                }
                Ok(puzzle) => report.print(&Answer { place, outcome: Outcome::check(puzzle) }),
                Err(message) => report.print(&Answer { place, outcome: Outcome::Invalid { message } }),
            }
        }
        Ok(exit.max(report.exit()))
    }

    /// Each solver has the machine to itself, so that their times compare.
    fn race(&self, searcher: &Searcher, place: &Place, puzzle: &Puzzle, output: &Output) -> Exit {
        if !self.format.json {
            print_heading(place, puzzle, output);
        }
        let mut exit = Exit::Done;
        for &solver in if self.solvers.is_empty() { Strategy::ALL } else { &self.solvers } {
            let Some(outcome) = searcher.solve(puzzle.clone(), solver, self.nearest) else { break };
            exit = exit.max(outcome.exit());
            if self.format.json {
                output.json(&Record::new(&Answer { place: place.clone(), outcome }, false).by(solver));
            } else {
                output.line(row(solver, &outcome));
            }
        }
        exit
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
        Outcome::Limit { stats, resource: Resource::Time, .. } => ("-".to_owned(), "time limit", *stats),
        Outcome::Limit { stats, resource: Resource::Memory, .. } => ("-".to_owned(), "memory limit", *stats),
        other => return format!("{solver}: {}", other.message().unwrap_or_default()),
    };
    let (nodes, memory, time) =
        (units::grouped(stats.nodes), units::bytes(stats.peak_bytes as u64), units::time(stats.elapsed));
    columns([solver.name(), &length, result, &nodes, &memory, &time])
}

fn columns([solver, length, result, nodes, memory, time]: [&str; 6]) -> String {
    format!("{solver:14} {length:>10}  {result:15} {nodes:>14} {memory:>11} {time:>9}")
}
