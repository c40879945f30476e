//! Answers as JSON Lines. Scripts rely on these fields, so none may change or go.

use std::io::{self, Write};

use puzzle_core::{Board, Direction, Tile};
use puzzle_solvers::{Stats, Strategy};
use serde::{Serialize, Serializer};

use super::{Output, Sink};
use crate::answer::{Answer, Outcome};
use crate::exit;

#[derive(Default, Serialize)]
pub struct Record<'a> {
    index: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'a Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a Board>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(flatten)]
    cost: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<[Tile; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
}

#[derive(Serialize)]
struct Cost {
    lower_bound: usize,
    nodes: u64,
    peak_bytes: usize,
    seconds: f64,
}

/// The board after each move, made one at a time: together they may not fit in memory.
struct Steps<'a> {
    start: &'a Board,
    moves: &'a [Direction],
}

impl<'a> Record<'a> {
    pub fn new(answer: &'a Answer, with_steps: bool) -> Self {
        let outcome: &Outcome = &answer.outcome;
        let board: Option<&Board> = outcome.puzzle().map(|puzzle| puzzle.start());
        let common = Self {
            index: answer.place.index,
            file: answer.place.file.as_deref(),
            board,
            goal: outcome.puzzle().map(|puzzle| puzzle.goal()),
            status: outcome.status(),
            message: outcome.message(),
            steps: board
                .zip(outcome.moves())
                .filter(|_| with_steps)
                .map(|(start, moves)| Steps { start, moves }),
            ..Self::default()
        };
        match outcome {
            Outcome::Solved { solver, solution, swap, .. } => Self {
                moves: Some(solution.moves().iter().map(|direction| direction.letter()).collect()),
                length: Some(solution.length()),
                optimal: Some(solution.is_optimal()),
                swap: *swap,
                ..common.searched(*solver, solution.stats())
            },
            Outcome::Limit { solver, stats, .. } => common.searched(*solver, *stats),
            Outcome::Checked { swap, .. } => Self { swap: *swap, ..common },
            Outcome::Replayed { length, .. } => Self { length: Some(*length), ..common },
            Outcome::Invalid { .. } => common,
        }
    }

    /// Names the solver even if it had no search to run.
    pub fn by(self, solver: Strategy) -> Self {
        Self { solver: Some(solver.name()), ..self }
    }

    fn searched(self, solver: Strategy, stats: Stats) -> Self {
        let Stats { lower_bound, nodes, peak_bytes, elapsed, .. } = stats;
        let cost = Cost { lower_bound, nodes, peak_bytes, seconds: elapsed.as_micros() as f64 / 1e6 };
        Self { cost: Some(cost), ..self.by(solver) }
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

impl Output {
    /// Writes one line of JSON.
    pub fn json(&self, value: &impl Serialize) {
        self.write(|sink: &mut Sink| {
            serde_json::to_writer(&mut *sink, value).map_err(io::Error::from)?;
            sink.write_all(b"\n")
        });
    }
}
