//! Answers as records of JSON or CSV. Scripts rely on these fields, so none may change or go.

use puzzle_core::{Board, Direction, Metric, Tile};
use puzzle_solvers::Stats;
use serde::{Serialize, Serializer};

use super::explanation::Explanation;
use super::moves::Written;
use super::review::ReviewFields;
use super::trace::Trace;
use crate::answer::{Answer, Outcome};
use crate::exit;
use crate::method::Method;

pub const CHECK_COLUMNS: &[&str] = &["index", "file", "name", "board", "goal", "status", "message"];
pub const VERIFY_COLUMNS: &[&str] = &["index", "name", "board", "goal", "status", "length", "message"];
#[rustfmt::skip]
pub const SOLVE_COLUMNS: &[&str] = &[
    "index", "file", "name", "board", "goal", "status", "solver", "heuristic", "length", "optimal",
    "lower_bound", "nodes", "expanded", "generated", "peak_bytes", "seconds", "limit", "message", "moves",
];
#[rustfmt::skip]
pub const REVIEW_COLUMNS: &[&str] = &[
    "index", "name", "board", "goal", "status", "length", "solved", "exact", "complete", "distance", "saved",
    "limit", "message", "shorter",
];

#[derive(Default, Serialize)]
pub struct Record<'a> {
    index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'a Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a Board>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Written<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<Metric>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<Written<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(flatten)]
    cost: Option<Cost>,
    #[serde(flatten)]
    review: Option<ReviewFields<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<[Tile; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stages: Option<Explanation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) trace: Option<Trace>,
}

#[derive(Serialize)]
struct Cost {
    lower_bound: usize,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    expanded: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generated: Option<u64>,
    peak_bytes: usize,
    seconds: f64,
}

/// The board after each move, made one at a time: together they may not fit in memory.
struct Steps<'a> {
    start: &'a Board,
    moves: &'a [Direction],
}

/// Records name their metric unless it is the usual one.
pub(super) fn named(metric: Metric) -> Option<Metric> {
    (metric != Metric::Single).then_some(metric)
}

impl<'a> Record<'a> {
    pub fn new(answer: &'a Answer, metric: Metric, with_steps: bool) -> Self {
        let outcome: &Outcome = &answer.outcome;
        let board: Option<&Board> = outcome.puzzle().map(|puzzle| puzzle.start());
        let common = Self {
            index: answer.place.index,
            file: answer.place.file.as_deref(),
            name: answer.place.name.as_deref(),
            board,
            goal: outcome.puzzle().map(|puzzle| puzzle.goal()),
            status: outcome.status(),
            metric: named(metric),
            message: outcome.message(),
            steps: board
                .zip(outcome.moves())
                .filter(|_| with_steps)
                .map(|(start, moves)| Steps { start, moves }),
            ..Self::default()
        };
        match outcome {
            Outcome::Solved { puzzle, solver, solution, swap, all } => Self {
                solutions: all.as_ref().map(|all| {
                    all.solutions.iter().map(|moves| Written::in_letters(moves, puzzle.start())).collect()
                }),
                complete: all.as_ref().map(|all| all.is_complete),
                moves: Some(Written::in_letters(solution.moves(), puzzle.start())),
                length: Some(solution.length()),
                optimal: Some(solution.is_optimal()),
                swap: *swap,
                ..common.searched(Some(*solver), solution.stats())
            },
            Outcome::Limit { solver, stats, resource, .. } => {
                Self { limit: Some(resource.name()), ..common.searched(*solver, *stats) }
            }
            Outcome::Checked { swap, .. } => Self { swap: *swap, ..common },
            Outcome::Replayed { length, .. } => Self { length: Some(*length), ..common },
            Outcome::Reviewed { review, .. } => {
                Self { length: Some(review.length()), review: Some(ReviewFields::of(review)), ..common }
            }
            Outcome::Invalid { .. } | Outcome::Fault { .. } => common,
        }
    }

    /// Takes out the field that holds moves, which may be far larger than all others.
    pub fn take_moves(&mut self) -> Option<Written<'a>> {
        self.moves.take()
    }

    /// Names the solver even if it had no search to run.
    pub fn by(self, solver: Method) -> Self {
        let heuristic = solver.heuristic().map(|heuristic| heuristic.name());
        Self { solver: Some(solver.strategy.name()), heuristic, ..self }
    }

    fn searched(self, solver: Option<Method>, stats: Stats) -> Self {
        let Some(solver) = solver else { return self };
        let Stats { lower_bound, nodes, generated, peak_bytes, elapsed, .. } = stats;
        let (expanded, seconds) = (generated.map(|_| nodes), elapsed.as_micros() as f64 / 1e6);
        Self {
            cost: Some(Cost { lower_bound, nodes, expanded, generated, peak_bytes, seconds }),
            ..self.by(solver)
        }
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut board: Board = self.start.clone();
        let moves = self.moves.iter().take_while(|_| exit::stopped().is_none());
        serializer
            .collect_seq(moves.map_while(|&direction| board.slide(direction).ok().map(|_| board.clone())))
    }
}
