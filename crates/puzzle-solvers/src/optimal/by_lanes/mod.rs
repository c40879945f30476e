//! The tree of single moves, cut by zoned tables, with a lane of an AVX2 vector for each child and view.
//!
//! It has the very nodes of [`by_groups`](super::by_groups), which serves other processors.
#![allow(unsafe_code)]

mod brood;
mod surroundings;
mod vector;

use puzzle_core::Direction;

use self::brood::{Breeder, Brood, Grouping};
use self::surroundings::direction_of;
use super::descent::{BATCH, Descent, Trail, Tree};
use super::pass::{Branch, Explorer, Pass};
use super::pruning::State;
use crate::board::{Position, Spot};
use crate::tables::{Zoned, members};

/// A word has a bit for each child of so many parents.
const PARENTS_PER_WORD: usize = 16;

/// `None` if the processor lacks AVX2.
pub(super) fn explorer<'a>(
    zoned: &'a Zoned,
    entries: &'a [u8],
    start: &Position,
) -> Option<Box<dyn Explorer + 'a>> {
    // SAFETY: it is called only if there is AVX2.
    let breeder = is_x86_feature_detected!("avx2").then(|| unsafe { Breeder::new(zoned, entries) })?;
    let ((grouping, estimates), blank) = (breeder.grouping(start), start.blank.cell(start.size()) as u8);
    Some(Box::new(Descent(ByLanes { breeder, start: (grouping, blank), estimates })))
}

/// Only [`explorer`] makes one, so where there is one the processor has AVX2.
struct ByLanes<'a> {
    breeder: Breeder<'a>,
    /// With its blank. Its levels are slow to find, so every root is reached from it move by move.
    start: (Grouping, u8),
    estimates: [usize; 2],
}

#[derive(Clone, Copy)]
struct Node {
    grouping: Grouping,
    trail: Trail,
    state: State,
    moves_left: u16,
    blank: u8,
}

impl ByLanes<'_> {
    /// `None` if the branch leaves the bound.
    #[target_feature(enable = "avx2")]
    fn root(&self, branch: &Branch, moves_left: usize) -> Option<Node> {
        let spare = |view: usize| (branch.length + moves_left).checked_sub(self.estimates[view]);
        let (mut grouping, mut blank) = (self.start.0.with_slack([spare(0)?, spare(1)?]), self.start.1);
        let mut brood = Brood::default();
        for &direction in &branch.moves {
            self.breeder.list(&grouping, blank, 1 << direction as u8, &mut brood);
            self.breeder.locate(blank, &mut brood);
            let lane = members(self.breeder.read(&grouping, &mut brood)).next()?;
            (grouping, blank) = self.breeder.child(&grouping, blank, &brood, lane);
        }
        Some(Node {
            grouping,
            trail: Trail::EMPTY,
            state: branch.state,
            moves_left: moves_left as u16,
            blank,
        })
    }

    /// Each stage has a short loop of its own, so that the processor waits for many look-ups at once.
    #[target_feature(enable = "avx2")]
    fn breed(&self, pass: &Pass<'_>, parents: &[Node], broods: &mut [Brood], stack: &mut Vec<Node>) {
        let (breeder, broods) = (&self.breeder, &mut broods[..parents.len()]);
        for (parent, brood) in parents.iter().zip(&mut *broods) {
            pass.pruner.prefetch(parent.state);
            breeder.list(&parent.grouping, parent.blank, parent.state.open(), brood);
        }
        for (parent, brood) in parents.iter().zip(&mut *broods) {
            breeder.locate(parent.blank, brood);
        }
        for brood in &*broods {
            breeder.ask(brood);
        }
        for (parents, broods) in parents.chunks(PARENTS_PER_WORD).zip(broods.chunks_mut(PARENTS_PER_WORD)) {
            let mut staying = 0;
            for (parent, brood) in parents.iter().zip(&mut *broods).rev() {
                staying = staying << 4 | u64::from(breeder.read(&parent.grouping, brood));
            }
            for bit in members(staying) {
                let (place, lane) = (bit / 4, bit % 4);
                let (parent, direction) = (&parents[place], direction_of(lane));
                let (grouping, blank) = breeder.child(&parent.grouping, parent.blank, &broods[place], lane);
                stack.push(Node {
                    grouping,
                    trail: parent.trail.then(direction as u8, Self::MOVE_BITS),
                    state: pass.pruner.after(parent.state, direction),
                    moves_left: parent.moves_left - 1,
                    blank,
                });
            }
        }
    }
}

impl Tree for ByLanes<'_> {
    type Node = Node;
    type Scratch = [Brood; BATCH];
    const MOVE_BITS: u32 = 2;

    fn estimate(&self, start: &Position) -> usize {
        self.breeder.grouping(start).1.into_iter().fold(0, usize::max)
    }

    fn roots(&self, _position: &Position, branch: &Branch, moves_left: usize) -> Vec<Node> {
        // SAFETY: `self` shows that there is AVX2.
        unsafe { self.root(branch, moves_left) }.into_iter().collect()
    }

    fn expand(&self, pass: &Pass<'_>, parents: &[Node], broods: &mut [Brood; BATCH], stack: &mut Vec<Node>) {
        // SAFETY: `self` shows that there is AVX2.
        unsafe { self.breed(pass, parents, broods, stack) }
    }

    #[inline]
    fn is_goal(node: &Node) -> bool {
        node.moves_left == 0
    }

    fn trail(node: &Node) -> Trail {
        node.trail
    }

    fn decode(&self, code: u8, blank: Spot) -> (Direction, Spot) {
        let (direction, size) = (Direction::ALL[usize::from(code)], self.breeder.zoned.partition.size);
        (direction, blank.source(direction, size).expect("a trail is legal"))
    }
}
