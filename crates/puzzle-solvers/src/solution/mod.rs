//! What a search returns.

#[cfg(feature = "serde")]
mod serialise;

use std::time::Duration;

use puzzle_core::{Direction, Metric};

/// Moves that have been replayed from the start to the goal.
///
/// With the feature `serde` it is serialised as `moves`, in letters, and `stats`. Reading one back replays
/// nothing, since it has no puzzle: [`Puzzle::verify`](puzzle_core::Puzzle::verify) moves from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Solution {
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialise::letters"))]
    pub(crate) moves: Vec<Direction>,
    pub(crate) stats: Stats,
}

/// What a search proved and what it cost, so far or in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// No solution is shorter than this. In single moves, it is at least the Manhattan distance.
    pub lower_bound: usize,
    /// What the bound, and a solution's length, count as a move.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "serialise::is_single"))]
    pub metric: Metric,
    /// The boards that were expanded.
    pub nodes: u64,
    /// The successors that a [`Textbook`](crate::Textbook) search made, once it has ended. The start is none,
    /// and nor is the move straight back to a board's parent; a board met before is one.
    pub generated: Option<u64>,
    /// The most memory that was held at once, the tables in use included.
    pub peak_bytes: usize,
    /// The time taken, table building included.
    pub elapsed: Duration,
}

impl Solution {
    /// The moves, in order: one for each tile, in either metric.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The moves, without a copy.
    pub fn into_moves(self) -> Vec<Direction> {
        self.moves
    }

    /// The number of moves, in the [metric](Stats::metric) of the search.
    pub fn length(&self) -> usize {
        self.stats.metric.length(&self.moves)
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.length() == self.stats.lower_bound
    }

    /// The proven lower bound, and the cost of the search.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}
