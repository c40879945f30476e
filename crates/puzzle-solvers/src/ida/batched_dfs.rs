//! Batched depth-first search, for heuristics that look their values up.
//!
//! A look-up is a cache miss, and whether a child stays is a coin toss. So the first nodes of the frontier are
//! expanded together, whatever their depths, in loops that prefetch their entries and hardly branch.

use puzzle_core::Direction;

use super::iteration::{BoundedSearch, Branch, Halt, Iteration, Worker};
use crate::board::{Position, Spot};

/// Enough to hide the wait for memory. More would only waste nodes past the solution.
pub(super) const BATCH: usize = 32;

/// The boards within a bound, as some tables see them.
pub(super) trait Tree: Sync {
    type Node: Copy;
    /// Room to work in, which is kept between batches.
    type Scratch: Default;
    /// The bits of a move in a [`PathPrefix`].
    const MOVE_BITS: u32;

    fn estimate(&self, start: &Position) -> usize;

    /// The nodes to begin with where a branch ends, the first last.
    fn roots(&self, position: &Position, branch: &Branch, moves_left: usize) -> Vec<Self::Node>;

    /// Stacks the children that stay within the bound. Parents and children both have the first last.
    fn expand(
        &self,
        iteration: &Iteration<'_>,
        parents: &[Self::Node],
        scratch: &mut Self::Scratch,
        stack: &mut Vec<Self::Node>,
    );

    /// A node that has no moves left is the goal.
    fn is_goal(node: &Self::Node) -> bool;

    fn prefix(node: &Self::Node) -> PathPrefix;

    /// The way that the tiles go, and where the blank ends, in a move of a prefix.
    fn decode(&self, code: u8, blank: Spot) -> (Direction, Spot);
}

/// As many of the first moves to a node as fit a word, after a leading one.
///
/// Nodes forget their parents. When the goal is met, the small tree at the end of its prefix is searched again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PathPrefix(u64);

impl PathPrefix {
    pub(super) const EMPTY: Self = Self(1);

    #[inline]
    pub(super) fn then(self, code: u8, bits: u32) -> Self {
        let has_room = self.0 >> (u64::BITS - bits) == 0;
        Self(std::hint::select_unpredictable(has_room, self.0 << bits | u64::from(code), self.0))
    }

    fn codes(self, bits: u32) -> impl Iterator<Item = u8> {
        (0..self.0.ilog2() / bits).rev().map(move |place| ((self.0 >> (place * bits)) % (1 << bits)) as u8)
    }
}

pub(super) struct BatchedDfs<T>(pub(super) T);

impl<T: Tree> BoundedSearch for BatchedDfs<T> {
    fn estimate(&self, start: &Position) -> usize {
        self.0.estimate(start)
    }

    fn explore(
        &self,
        iteration: &Iteration<'_>,
        branch: &Branch,
        worker: &mut Worker<'_, '_>,
    ) -> Result<(), Halt> {
        let (tree, position) = (&self.0, iteration.position_after(branch));
        if branch.length == iteration.bound {
            return if position.manhattan() == 0 { worker.report(branch.moves.clone()) } else { Ok(()) };
        }
        let mut stack = tree.roots(&position, branch, iteration.bound - branch.length);
        let (mut parents, mut scratch) = (Vec::with_capacity(BATCH), T::Scratch::default());
        while let Some(first) = stack.last() {
            if T::is_goal(first) {
                let prefix = T::prefix(first);
                let mut longer = branch.clone();
                for code in prefix.codes(T::MOVE_BITS) {
                    let (direction, blank) = tree.decode(code, longer.blank);
                    longer.extend(iteration, direction, blank);
                }
                self.explore(iteration, &longer, worker)?;
                while stack.pop_if(|node| T::prefix(node) == prefix).is_some() {}
                continue;
            }
            // A goal waits for its turn, so that solutions come in order.
            let batch = stack.iter().rev().take(BATCH).take_while(|node| !T::is_goal(node)).count();
            worker.count(batch)?;
            parents.clear();
            parents.extend_from_slice(&stack[stack.len() - batch..]);
            stack.truncate(stack.len() - batch);
            tree.expand(iteration, &parents, &mut scratch, &mut stack);
        }
        Ok(())
    }
}
