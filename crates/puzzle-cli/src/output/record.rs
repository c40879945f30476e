//! Answers as records of JSON or CSV. Scripts rely on these fields, so none may change or go.

use std::borrow::Borrow;
use std::fmt::Display;

use puzzle_core::notation::Notation;
use puzzle_core::{AnyPuzzle, Board, Direction, Face, Metric};
use puzzle_solvers::Stats;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::explanation::Explanation;
use super::moves::Written;
use super::review::ReviewFields;
use super::trace::Trace;
use crate::answer::{Answer, Outcome};
use crate::exit;
use crate::method::Method;

pub const CHECK_COLUMNS: &[&str] = &["index", "file", "name", "board", "goal", "status", "message", "id"];
pub const VERIFY_COLUMNS: &[&str] = &["index", "name", "board", "goal", "status", "length", "message", "id"];
#[rustfmt::skip]
pub const SOLVE_COLUMNS: &[&str] = &[
    "index", "file", "name", "board", "goal", "status", "solver", "heuristic", "length", "optimal",
    "lower_bound", "nodes", "expanded", "generated", "peak_bytes", "seconds", "limit", "message", "moves",
    "notation", "id", "reached",
];
#[rustfmt::skip]
pub const REVIEW_COLUMNS: &[&str] = &[
    "index", "name", "board", "goal", "status", "length", "solved", "exact", "complete", "distance", "saved",
    "limit", "message", "shorter", "id",
];

#[derive(Default, Serialize)]
pub struct Record<'a> {
    index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Shown<'a, &'a Board>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Displayed<'a>>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Written<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<Notation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<Shown<'a, Board>>,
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
    swap: Option<[Value; 2]>,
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
    puzzle: &'a AnyPuzzle,
    moves: &'a [Direction],
}

/// A board in the faces of its puzzle.
struct Shown<'a, B>(&'a AnyPuzzle, B);

struct Displayed<'a>(&'a dyn Display);

/// A face that is a number is written as one.
fn faces(swap: &Option<[Face; 2]>) -> Option<[Value; 2]> {
    let value = |face: &Face| face.as_str().parse::<u32>().map_or_else(|_| face.as_str().into(), Value::from);
    swap.as_ref().map(|faces| faces.each_ref().map(value))
}

/// Records name their metric unless it is the usual one.
pub(super) fn named(metric: Metric) -> Option<Metric> {
    (metric != Metric::Single).then_some(metric)
}

impl<'a> Record<'a> {
    pub fn new(answer: &'a Answer, metric: Metric, with_steps: bool) -> Self {
        let outcome: &Outcome = &answer.outcome;
        let puzzle = outcome.puzzle();
        let common = Self {
            index: answer.place.index,
            file: answer.place.file.as_deref(),
            name: answer.place.name.as_deref(),
            id: answer.place.id.as_deref(),
            board: puzzle.map(|puzzle| Shown(puzzle, puzzle.start())),
            goal: puzzle.map(|puzzle| Displayed(puzzle.goal())),
            status: outcome.status(),
            metric: named(metric),
            message: outcome.message(),
            steps: puzzle
                .zip(outcome.moves())
                .filter(|_| with_steps)
                .map(|(puzzle, moves)| Steps { puzzle, moves }),
            ..Self::default()
        };
        match outcome {
            Outcome::Solved { puzzle, solver, solution, swap, all } => Self {
                solutions: all.as_ref().map(|all| {
                    all.solutions.iter().map(|moves| Written::in_letters(moves, puzzle.start())).collect()
                }),
                complete: all.as_ref().map(|all| all.is_complete),
                moves: Some(Written::in_letters(solution.moves(), puzzle.start())),
                reached: puzzle
                    .plain()
                    .is_none()
                    .then(|| puzzle.start().after(solution.moves()).ok())
                    .flatten()
                    .map(|end| Shown(puzzle, end)),
                length: Some(solution.length()),
                optimal: Some(solution.is_optimal()),
                swap: faces(swap),
                ..common.searched(Some(*solver), solution.stats())
            },
            Outcome::Limit { solver, stats, resource, .. } => {
                Self { limit: Some(resource.name()), ..common.searched(*solver, *stats) }
            }
            Outcome::Checked { swap, .. } => Self { swap: faces(swap), ..common },
            Outcome::Replayed { length, .. } => Self { length: Some(*length), ..common },
            Outcome::Reviewed { review, .. } => {
                Self { length: Some(review.length()), review: Some(ReviewFields::of(review)), ..common }
            }
            Outcome::Invalid { .. } | Outcome::Fault { .. } => common,
        }
    }

    /// Takes out the moves, which may be far larger than all other fields, to be written in this notation.
    pub fn take_moves(&mut self, notation: Notation) -> Option<Written<'a>> {
        let moves = self.moves.take()?;
        self.notation = Some(notation);
        Some(Written { notation, metric: self.metric.unwrap_or_default(), ..moves })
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
        let mut board: Board = self.puzzle.start().clone();
        let moves = self.moves.iter().take_while(|_| exit::stopped().is_none());
        serializer.collect_seq(
            moves.map_while(|&direction| {
                board.slide(direction).ok().map(|_| Shown(self.puzzle, board.clone()))
            }),
        )
    }
}

impl<B: Borrow<Board>> Serialize for Shown<'_, B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.show(self.1.borrow()))
    }
}

impl Serialize for Displayed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}
