//! What a search returns.

use std::time::Duration;

use puzzle_core::Direction;

/// Moves that have been replayed from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) moves: Vec<Direction>,
    pub(crate) stats: Stats,
}

/// What a search proved and what it cost, so far or in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// No solution is shorter than this. It is at least the Manhattan distance.
    pub lower_bound: usize,
    /// The boards that were expanded.
    pub nodes: u64,
    /// The most memory that was held at once, the tables in use included.
    pub peak_bytes: usize,
    /// The time taken, table building included.
    pub elapsed: Duration,
}

impl Solution {
    /// The moves, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The moves, without a copy.
    pub fn into_moves(self) -> Vec<Direction> {
        self.moves
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.moves.len()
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
