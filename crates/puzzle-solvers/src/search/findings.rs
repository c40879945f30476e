//! What a search knows so far about one puzzle.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;

use puzzle_core::{Direction, Metric, Puzzle};

use super::first_bound;

pub(crate) struct Findings {
    pub(super) lower_bound: AtomicUsize,
    /// The best solution in hand, after its length.
    pub(super) best: Mutex<Option<(usize, Vec<Direction>)>>,
}

impl Findings {
    pub(super) fn new(lower_bound: usize) -> Self {
        Self { lower_bound: AtomicUsize::new(lower_bound), best: Mutex::new(None) }
    }

    pub(crate) fn at_first(puzzle: &Puzzle, metric: Metric) -> Self {
        Self::new(first_bound(puzzle, metric))
    }
}
