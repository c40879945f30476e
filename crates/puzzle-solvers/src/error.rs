//! How a search can fail.

use std::time::Duration;

use puzzle_core::{Solvability, VerifyError};

use crate::Stats;

/// Why there is no [`Solution`](crate::Solution).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No moves lead to the goal. [`Puzzle::nearest`](puzzle_core::Puzzle::nearest) gives a goal that they do.
    #[error("the board cannot reach the goal")]
    Unsolvable(Solvability),
    /// The time limit was reached.
    #[error("the time limit of {} s was reached", limit.as_secs_f64())]
    #[non_exhaustive]
    OutOfTime {
        /// The time that was allowed.
        limit: Duration,
        /// How far the search got.
        stats: Stats,
    },
    /// The node limit was reached.
    #[error("the limit of {limit} nodes was reached")]
    #[non_exhaustive]
    OutOfNodes {
        /// The nodes that were allowed.
        limit: u64,
        /// How far the search got.
        stats: Stats,
    },
    /// The memory limit was reached, or the system had no more to give.
    #[error("the memory limit of {} MiB was reached", *limit as f64 / f64::from(1 << 20))]
    #[non_exhaustive]
    OutOfMemory {
        /// The bytes that were allowed.
        limit: usize,
        /// How far the search got.
        stats: Stats,
    },
    /// The [`CancelToken`](crate::CancelToken) was used.
    #[error("the search was cancelled")]
    Cancelled,
    /// The solver is at fault: its moves did not replay.
    #[error("the solver gave a wrong answer: {0}")]
    WrongAnswer(VerifyError),
    /// The solver is at fault: its moves are fewer than it claimed to have proven possible.
    #[error("the solver claimed a lower bound of {bound} moves, then gave {length}")]
    #[non_exhaustive]
    WrongBound {
        /// The bound that was claimed.
        bound: usize,
        /// The number of moves.
        length: usize,
    },
}

impl SolveError {
    /// How far the search got, if it ended at a limit.
    pub fn stats(&self) -> Option<Stats> {
        match self {
            Self::OutOfTime { stats, .. }
            | Self::OutOfNodes { stats, .. }
            | Self::OutOfMemory { stats, .. } => Some(*stats),
            _ => None,
        }
    }

    pub(crate) fn is_limit(&self) -> bool {
        self.stats().is_some()
    }
}
