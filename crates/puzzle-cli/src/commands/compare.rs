//! `puzzle compare`.

use anyhow::Result;
use clap::Args;
use puzzle_core::{AnyPuzzle, Face};
use puzzle_solvers::{Heuristic, Strategy};

use crate::answer::{Answer, Outcome};
use crate::args::{self, FormatArgs, LimitArgs, MetricArgs};
use crate::exit::{self, Exit};
use crate::input::{InputArgs, Parsed, Place};
use crate::method::{self, Method, WeightArgs};
use crate::output::report::Report;
use crate::output::summary::Summary;
use crate::output::table::{self, Column, Column::Left, Column::Right};
use crate::output::text::Block;
use crate::output::{Output, record, units};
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

const COLUMNS: [Column; 7] = [
    Left("Solver", 14),
    Left("Heuristic", 9),
    Right("Length", 7),
    Left("Result", 15),
    Right("Nodes", 11),
    Right("Memory", 8),
    Right("Time", 7),
];

/// Run several solvers on each board, one after another
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle compare \"4 1 3/7 2 5/0 8 6\"
  puzzle compare \"8 6 7/2 5 4/3 0 1\" --solvers astar,bfs,human --time-limit 10
  puzzle compare --level 3 --solvers astar --heuristics misplaced,manhattan
  puzzle scramble --size 3x3 -n 9 | puzzle compare --solvers astar --summary")]
pub struct Compare {
    #[command(flatten)]
    input: InputArgs,
    /// The strategies, with commas between them [default: all but greedy, iddfs and idastar]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = args::strategy(), ignore_case = true)]
    solvers: Vec<Strategy>,
    /// Run astar, weighted-astar, greedy and idastar with each of these [default: conflicts]
    #[arg(long, alias = "heuristic", value_name = "A,B", value_delimiter = ',', value_parser = method::heuristic(), ignore_case = true)]
    heuristics: Vec<Heuristic>,
    #[command(flatten)]
    weights: WeightArgs,
    /// Print only a row for each solver and heuristic, with its means over the boards
    #[arg(long)]
    summary: bool,
    /// For an unsolvable board, solve to the goal with two tiles exchanged
    #[arg(long)]
    nearest: bool,
    #[command(flatten)]
    counting: MetricArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: FormatArgs,
}

impl Compare {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let solvers = if self.solvers.is_empty() { USUAL_SOLVERS } else { &self.solvers };
        let methods = Method::all(solvers, &self.heuristics, &self.weights)?;
        let puzzles = self.input.open()?;
        let searcher =
            Searcher::new(self.limits.context(output).with_metric(self.counting.metric).repeatable());
        if self.summary {
            return Ok(self.summarise(puzzles, &methods, &searcher, output));
        }
        let mut report = Report::in_metric(self.counting.metric, output, self.format, record::SOLVE_COLUMNS);
        for (place, parsed) in puzzles {
            match parsed {
                Ok(puzzle) if !report.is_text() || self.nearest || puzzle.is_solvable() => {
                    if report.is_text() {
                        self.print_heading(&place, &puzzle, output);
                    }
                    for (method, outcome) in methods.iter().zip(self.race(&searcher, &methods, &puzzle)) {
                        let answer = Answer { place: place.clone(), outcome };
                        report.print_trial(&answer, *method, |outcome| self.row(*method, outcome));
                    }
                }
                Ok(puzzle) => report.print(&Answer { place, outcome: Outcome::check(puzzle) }),
                Err(message) => report.print(&Answer { place, outcome: Outcome::Invalid { message } }),
            }
        }
        Ok(report.exit())
    }

    /// Each solver has the machine to itself, so that their times compare.
    fn race(
        &self,
        searcher: &Searcher,
        methods: &[Method],
        puzzle: &AnyPuzzle,
    ) -> impl Iterator<Item = Outcome> {
        let methods = methods.iter().take_while(|_| exit::stopped().is_none());
        methods.map_while(|&method| searcher.solve(puzzle.clone(), method, self.nearest))
    }

    fn summarise(
        &self,
        puzzles: impl Iterator<Item = (Place, Parsed)>,
        methods: &[Method],
        searcher: &Searcher,
        output: &Output,
    ) -> Exit {
        let mut summaries: Vec<_> =
            methods.iter().copied().map(|method| Summary::new(method, self.counting.metric)).collect();
        let mut exit = Exit::Done;
        for (place, parsed) in puzzles {
            match parsed {
                Ok(puzzle) if self.nearest || puzzle.is_solvable() => {
                    let outcomes: Vec<_> = self.race(searcher, methods, &puzzle).collect();
                    // The means must be over the same boards, so an interrupted one is left out.
                    if exit::stopped().is_some() {
                        break;
                    }
                    summaries.iter_mut().zip(&outcomes).for_each(|(summary, outcome)| summary.add(outcome));
                    exit = outcomes.iter().map(Outcome::exit).fold(exit, Exit::max);
                }
                Ok(_) => {
                    output.warning(&format!("board {} is unsolvable, and is left out", place.index));
                    exit = exit.max(Exit::Negative);
                }
                Err(message) => {
                    output.error(&message);
                    exit = exit.max(Exit::BadInput);
                }
            }
            exit::note(exit);
            output.count(place.index);
        }
        Summary::print_all(&summaries, self.counting.metric, output, self.format);
        exit
    }

    fn print_heading(&self, place: &Place, puzzle: &AnyPuzzle, output: &Output) {
        let swap = puzzle.plain().and_then(|puzzle| puzzle.solvability().swap());
        output.write(|sink| {
            let mut block = Block { output, sink };
            block.heading(place, puzzle)?;
            swap.map_or(Ok(()), |swap| block.nearest(&swap.map(Face::from)))
        });
        output.line(format_args!("\n{}", output.table(&self.shown(COLUMNS), [])));
    }

    fn row(&self, method: Method, outcome: &Outcome) -> String {
        let (length, result, stats) = match outcome {
            Outcome::Solved { solution, .. } => {
                let result = if solution.is_optimal() { "proven shortest" } else { "not proven" };
                (units::grouped(solution.length() as u64), result, solution.stats())
            }
            Outcome::Limit { stats, resource, .. } => ("-".to_owned(), resource.limit_name(), *stats),
            other => return format!("{method}: {}", other.message().unwrap_or_default()),
        };
        let (nodes, memory, time) =
            (units::grouped(stats.nodes), units::bytes(stats.peak_bytes), units::span(stats.elapsed));
        let heuristic = method.heuristic().map_or("-", Heuristic::name);
        let cells = [method.strategy.name(), heuristic, &length, result, &nodes, &memory, &time];
        table::rows(&self.shown(COLUMNS), [self.shown(cells.map(str::to_owned))])
    }

    /// The heuristic has a column only if some were asked for.
    fn shown<T>(&self, columns: [T; 7]) -> Vec<T> {
        let is_shown = |(place, column)| (place != 1 || !self.heuristics.is_empty()).then_some(column);
        columns.into_iter().enumerate().filter_map(is_shown).collect()
    }
}
