//! SIMD expansion on boards of up to 16 cells: a vector has a lane for each child in each view.
//!
//! These boards have one partition, which would leave the portable search only two lanes. Both find the same nodes.
#![allow(unsafe_code)]
// In WebAssembly the instructions are chosen when it is built, so the calls are safe.
#![cfg_attr(target_family = "wasm", allow(unused_unsafe))]

mod expansion;
mod move_masks;
mod vector;

use puzzle_core::Direction;

use self::expansion::{ChildBatch, Expander, PackedBoard};
use self::move_masks::direction_of;
use super::batched_dfs::{BATCH, BatchedDfs, PathPrefix, Tree};
use super::finite_state_pruning::State;
use super::iteration::{BoundedSearch, Branch, Iteration};
use crate::board::{Position, Spot};
use crate::pdb::additive::zero_aware::AnyRows;
use crate::pdb::{Database, Index};
use crate::platform::bits::members;

/// A word has a bit for each child of so many parents.
const PARENTS_PER_WORD: usize = 16;

/// `None` if the database is of another kind, or the processor lacks the instructions.
pub(super) fn bounded_search<'a>(
    database: &'a Database,
    start: &Position,
) -> Option<Box<dyn BoundedSearch + 'a>> {
    let (Index::ZeroAware(zero_aware), entries) = (database.index(), database.bytes()) else { return None };
    let AnyRows::Direct(rows) = &zero_aware.rows else { return None };
    // SAFETY: it is called only if the processor has the instructions.
    let expander = vector::is_available().then(|| unsafe { Expander::new(zero_aware, rows, entries) })?;
    let ((packed, estimates), blank) = (expander.packed(start), start.blank.cell(start.size()) as u8);
    Some(Box::new(BatchedDfs(SimdTree { expander, start: (packed, blank), estimates })))
}

/// Only [`bounded_search`] makes one, so where there is one the processor has the instructions.
struct SimdTree<'a> {
    expander: Expander<'a>,
    /// With its blank. Its h-values are slow to find, so every root is reached from it move by move.
    start: (PackedBoard, u8),
    estimates: [usize; 2],
}

#[derive(Clone, Copy)]
struct Node {
    packed: PackedBoard,
    prefix: PathPrefix,
    state: State,
    moves_left: u16,
    blank: u8,
}

impl SimdTree<'_> {
    /// `None` if the branch leaves the bound.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    fn root(&self, branch: &Branch, moves_left: usize) -> Option<Node> {
        let spare = |view: usize| (branch.length + moves_left).checked_sub(self.estimates[view]);
        let (mut packed, mut blank) = (self.start.0.with_slack([spare(0)?, spare(1)?]), self.start.1);
        let mut children = ChildBatch::default();
        for &direction in &branch.moves {
            self.expander.list(&packed, blank, 1 << direction as u8, &mut children);
            self.expander.locate(blank, &mut children);
            let lane = members(self.expander.read(&packed, &mut children)).next()?;
            (packed, blank) = self.expander.child(&packed, blank, &children, lane);
        }
        Some(Node {
            packed,
            prefix: PathPrefix::EMPTY,
            state: branch.state,
            moves_left: moves_left as u16,
            blank,
        })
    }

    /// Each stage has a short loop of its own, so that the processor waits for many look-ups at once.
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[inline(never)]
    fn expand_all(
        &self,
        iteration: &Iteration<'_>,
        parents: &[Node],
        batches: &mut [ChildBatch],
        stack: &mut Vec<Node>,
    ) {
        let (expander, batches) = (&self.expander, &mut batches[..parents.len()]);
        for (parent, children) in parents.iter().zip(&mut *batches) {
            iteration.automaton.prefetch(parent.state);
            expander.list(&parent.packed, parent.blank, parent.state.open(), children);
        }
        for (parent, children) in parents.iter().zip(&mut *batches) {
            expander.locate(parent.blank, children);
        }
        for children in &*batches {
            expander.ask(children);
        }
        for (parents, batches) in parents.chunks(PARENTS_PER_WORD).zip(batches.chunks_mut(PARENTS_PER_WORD)) {
            let mut staying = 0;
            for (parent, children) in parents.iter().zip(&mut *batches).rev() {
                staying = staying << 4 | u64::from(expander.read(&parent.packed, children));
            }
            for bit in members(staying) {
                let (place, lane) = (bit / 4, bit % 4);
                let (parent, direction) = (&parents[place], direction_of(lane));
                let (packed, blank) = expander.child(&parent.packed, parent.blank, &batches[place], lane);
                stack.push(Node {
                    packed,
                    prefix: parent.prefix.then(direction as u8, Self::MOVE_BITS),
                    state: iteration.automaton.after(parent.state, direction),
                    moves_left: parent.moves_left - 1,
                    blank,
                });
            }
        }
    }
}

impl Tree for SimdTree<'_> {
    type Node = Node;
    type Scratch = [ChildBatch; BATCH];
    const MOVE_BITS: u32 = 2;

    fn estimate(&self, start: &Position) -> usize {
        self.expander.packed(start).1.into_iter().fold(0, usize::max)
    }

    fn roots(&self, _position: &Position, branch: &Branch, moves_left: usize) -> Vec<Node> {
        // SAFETY: `self` shows that the processor has the instructions.
        unsafe { self.root(branch, moves_left) }.into_iter().collect()
    }

    fn expand(
        &self,
        iteration: &Iteration<'_>,
        parents: &[Node],
        batches: &mut [ChildBatch; BATCH],
        stack: &mut Vec<Node>,
    ) {
        // SAFETY: `self` shows that the processor has the instructions.
        unsafe { self.expand_all(iteration, parents, batches, stack) }
    }

    #[inline]
    fn is_goal(node: &Node) -> bool {
        node.moves_left == 0
    }

    fn prefix(node: &Node) -> PathPrefix {
        node.prefix
    }

    fn decode(&self, code: u8, blank: Spot) -> (Direction, Spot) {
        let (direction, size) = (Direction::ALL[usize::from(code)], self.expander.zero_aware.catalogue.size);
        (direction, blank.source(direction, size).expect("a prefix is legal"))
    }
}
