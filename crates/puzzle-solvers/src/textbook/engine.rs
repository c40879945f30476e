//! What the engines share, so that one can be run to its end or stepped and watched.

use puzzle_core::Direction;

use crate::board::{Position, Spot};
use crate::{Reservation, Search, SolveError, Stats};

/// A search of a solvable position that is not its goal.
pub(super) trait Engine {
    /// Expands one node, and returns the moves to the goal if that is among its successors.
    ///
    /// Stopping so early is exact too, since a board one move from the goal has an estimate of one.
    fn expand(&mut self, observer: &mut impl Observer) -> Result<Option<Vec<Direction>>, SolveError>;

    /// The successors made so far. The move back to a node's parent makes none.
    fn generated(&self) -> u64;

    /// No solution is shorter than this.
    fn lower_bound(&self) -> usize;

    fn open_count(&self) -> usize;

    /// Shows the first so many of the nodes that wait, the next one first.
    fn show_open(&self, most: usize, show: impl FnMut(Visit, &Position));
}

/// A node's place in the tree.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) id: u64,
    /// It means nothing at a depth of zero.
    pub(super) parent: u64,
    pub(super) depth: u32,
    pub(super) estimate: u32,
}

/// Hears of each node. The empty observer compiles to nothing.
pub(super) trait Observer {
    fn expanding(&mut self, _node: Visit, _position: &Position) {}

    /// The tile at `from` slides to make a child of the node that is being expanded.
    fn adding(&mut self, _child: Visit, _from: Spot) {}
}

impl Observer for () {}

/// The memory that an engine may take.
pub(crate) trait Allowance {
    /// Raises what is taken to `bytes`.
    fn resize(&mut self, bytes: usize) -> Result<(), SolveError>;

    /// The error for when the system has no more to give.
    fn exhausted(&self) -> SolveError;
}

/// A part of a context's memory.
pub(crate) struct Shared<'a>(Search<'a>, Reservation<'a>);

impl<'a> Shared<'a> {
    pub(crate) fn of(search: &Search<'a>) -> Result<Self, SolveError> {
        Ok(Self(*search, search.reserve(0)?))
    }
}

impl Allowance for Shared<'_> {
    fn resize(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.1.resize(bytes)
    }

    fn exhausted(&self) -> SolveError {
        self.0.out_of_memory()
    }
}

/// So many bytes, shared with nothing.
pub(super) struct Fixed(pub(super) usize);

impl Allowance for Fixed {
    fn resize(&mut self, bytes: usize) -> Result<(), SolveError> {
        if bytes <= self.0 { Ok(()) } else { Err(self.exhausted()) }
    }

    fn exhausted(&self) -> SolveError {
        SolveError::OutOfMemory { limit: self.0, stats: Stats::default() }
    }
}
