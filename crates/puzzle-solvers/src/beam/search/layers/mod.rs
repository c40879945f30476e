//! The layers of a beam search, kept as a tree of moves.
//!
//! No board is stored. One evaluator walks the tree from leaf to leaf, and since neighbouring leaves share
//! all but their last few moves, a node costs the same on a board of any size.

mod node;
#[cfg(test)]
mod tests;

use puzzle_core::Direction;

use self::node::{Node, keep_best};
use super::multi_ply_expansion::Thresholds;
use super::transposition_table::TranspositionTable;
use crate::beam::eval::Evaluator;
use crate::beam::params;
use crate::board::Route;

/// The best board of a layer.
#[derive(Clone, Copy, Debug)]
pub struct Leader {
    pub place: usize,
    /// Its rank, less the score of the start.
    pub gain: i64,
    pub distance: usize,
}

#[derive(Default)]
pub struct Layers {
    /// In the order of the tree.
    leaves: Vec<Node>,
    /// Each leaf's moves beyond those that it shares with the one before.
    tails: Vec<Direction>,
    depth: usize,
    base: i64,
    /// The moves that the evaluator has made.
    moves_made: Vec<Direction>,
    /// The moves of some leaf, which begin with those that all share.
    spelling: Vec<Direction>,
    transpositions: TranspositionTable,
    searches: u64,
    thresholds: Thresholds,
    /// The boards within a multi-ply expansion that are still to be followed.
    on_the_way: Vec<Node>,
    children: Vec<Node>,
    next_tails: Vec<Direction>,
    ranks: Vec<i32>,
}

impl Layers {
    /// The most memory for each board of the width.
    pub const BYTES_PER_LEAF: usize =
        8 * (size_of::<Node>() + size_of::<i32>()) + TranspositionTable::BYTES_PER_ENTRY;

    /// Begins a search from where an evaluator stands, at this distance from its aim.
    pub fn start(&mut self, distance: usize) {
        // With another hash for the start, the boards of earlier searches need not be forgotten.
        self.searches += 1;
        let hash = self.searches.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.leaves.clear();
        self.leaves.push(Node::root(hash, distance));
        (self.depth, self.base, self.thresholds) = (0, 0, Thresholds::default());
        [&mut self.tails, &mut self.moves_made, &mut self.spelling].into_iter().for_each(Vec::clear);
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn width(&self) -> usize {
        self.leaves.len()
    }

    /// Takes the evaluator back to the start.
    #[cfg(feature = "internals")]
    pub fn rewind(&mut self, evaluator: &mut impl Evaluator) {
        evaluator.travel(&self.moves_made, &[]);
        self.moves_made.clear();
    }

    /// Goes one or several plies deeper, and keeps the `width` best boards that are nearer than `moves_left`.
    /// If there are none, the layer stays as it was.
    ///
    /// `check` hears of every so many boards, and can end the search.
    pub fn advance<E>(
        &mut self,
        evaluator: &mut impl Evaluator,
        limits: LayerLimits,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Leader>, E> {
        if let Some(width) = limits.width_after_plies
            && let Some(thresholds) = self.thresholds_on_the_way(width, evaluator.move_worth())
            && let Some(leader) =
                self.advance_past(&thresholds, evaluator, LayerLimits { width, ..limits }, &mut check)?
        {
            return Ok(Some(leader));
        }
        self.advance_past(&[], evaluator, limits, check)
    }

    /// Goes past a layer for each of the `thresholds`, to the one beyond.
    fn advance_past<E>(
        &mut self,
        thresholds: &[i32],
        evaluator: &mut impl Evaluator,
        limits: LayerLimits,
        check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Leader>, E> {
        self.expand(thresholds, evaluator, limits, check)?;
        self.transpositions.make_room(limits.width.min(self.children.len()));
        self.transpositions.retain_new(&mut self.children, |child| child.hash);
        let threshold = (self.children.len() > limits.width)
            .then(|| self.base + i64::from(keep_best(&mut self.children, &mut self.ranks, limits.width)));
        self.thresholds.record(self.depth + thresholds.len() + 1, threshold);
        let ranked =
            self.children.iter().enumerate().map(|(place, child)| (child.distance > 0, child.rank, place));
        let Some((_, rank, place)) = ranked.min() else { return Ok(None) };
        self.adopt_children(rank, thresholds.len() + 1);
        Ok(Some(Leader { place, gain: self.base, distance: self.leaves[place].distance as usize }))
    }

    /// The moves to a leaf.
    pub fn path(&self, place: usize) -> Vec<Direction> {
        let (mut path, mut tails) = (self.spelling.clone(), &self.tails[..]);
        for leaf in &self.leaves[..=place] {
            let tail = &mut path[leaf.link as usize..];
            tail.copy_from_slice(tails.split_off(..tail.len()).expect("each leaf has its tail"));
        }
        path
    }

    /// The thresholds of the layers that a multi-ply expansion would pass, if one may be made. It must not pass
    /// the aim.
    fn thresholds_on_the_way(&self, width: usize, move_worth: i32) -> Option<[i32; params::PLIES - 1]> {
        let is_allowed = width >= params::NARROWEST_FOR_MULTI_PLY.max(self.width() / 2)
            && self.leaves.iter().all(|leaf| leaf.distance as usize >= params::PLIES);
        let (threshold, trend) = self.thresholds.forecast(move_worth).filter(|_| is_allowed)?;
        Some(std::array::from_fn(|passed| (threshold + trend * (passed as i64 + 1) - self.base) as i32))
    }

    /// Makes the children of the leaves or, if there are `thresholds`, those of the boards that pass them all in turn.
    fn expand<E>(
        &mut self,
        thresholds: &[i32],
        evaluator: &mut impl Evaluator,
        limits: LayerLimits,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        const BOARDS_PER_CHECK: usize = 1 << 12;
        let (mut tails, mut boards) = (&self.tails[..], 0);
        let asks_penalty = (self.depth + thresholds.len()) % params::LAYERS_PER_PENALTY <= thresholds.len();
        self.children.clear();
        self.on_the_way.clear();
        for (parent, leaf) in self.leaves.iter().enumerate() {
            let mut shared = leaf.link as usize;
            let mut onward = tails.split_off(..self.depth - shared).expect("each leaf has its tail");
            let mut last_move = if self.depth == 0 { limits.move_before } else { Some(leaf.last_step()) };
            let mut node = leaf.as_origin(parent);
            loop {
                boards += 1;
                if boards % BOARDS_PER_CHECK == 0 {
                    check(BOARDS_PER_CHECK)?;
                }
                let (steps, first) = (node.step_count(), self.children.len());
                let open = !last_move.map_or(0, |direction| 1 << direction.opposite() as u8);
                evaluator.visit(
                    Route { back: &self.moves_made[shared..], onward, open },
                    #[inline(always)]
                    |evaluation| {
                        let child = node.child(evaluation, last_move, limits.turn_cost);
                        self.transpositions.prefetch(child.hash);
                        if child.distance as usize + steps < limits.moves_left {
                            self.children.push(child);
                        }
                    },
                );
                self.moves_made.truncate(shared);
                self.moves_made.extend_from_slice(onward);
                if let Some(&threshold) = thresholds.get(steps) {
                    let hopeful = self.children.drain(first..).filter(|child| child.rank < threshold);
                    self.on_the_way.extend(hopeful.filter(|child| self.transpositions.insert(child.hash)));
                } else if asks_penalty {
                    let (penalty, move_worth) = (evaluator.penalty(), evaluator.move_worth());
                    self.children[first..]
                        .iter_mut()
                        .for_each(|child| child.set_penalty(penalty, move_worth));
                }
                let Some(next) = self.on_the_way.pop() else { break };
                node = next;
                (shared, last_move) = (self.depth + node.step_count() - 1, Some(node.last_step()));
                onward = std::slice::from_ref(&Direction::ALL[node.last_step() as usize]);
            }
            // Only if a forecast was far too mild, and then the memory must hold.
            if !thresholds.is_empty() && self.children.len() > 3 * limits.width {
                keep_best(&mut self.children, &mut self.ranks, 2 * limits.width);
            }
        }
        check(boards % BOARDS_PER_CHECK)
    }

    /// Makes the children the leaves, with scores relative to the best rank among them.
    fn adopt_children(&mut self, best_rank: i32, plies: usize) {
        let depth = self.depth;
        let mut shared = self.leaves[1..].iter().map(|leaf| leaf.link as usize).min().unwrap_or(depth);
        let (mut tails, mut spelt) = (&self.tails[..], 0);
        self.spelling.resize(depth + plies, Direction::Up);
        self.next_tails.clear();
        for child in &mut self.children {
            while spelt <= child.link as usize {
                let fork = self.leaves[spelt].link as usize;
                let tail = tails.split_off(..depth - fork).expect("each leaf has its tail");
                self.spelling[fork..depth].copy_from_slice(tail);
                shared = if spelt == 0 { shared } else { shared.min(fork) };
                spelt += 1;
            }
            for (place, step) in (depth..).zip(child.steps()) {
                if std::mem::replace(&mut self.spelling[place], step) != step {
                    shared = shared.min(place);
                }
            }
            self.next_tails.extend_from_slice(&self.spelling[shared..]);
            (child.link, child.score) = (shared as u32, child.score.wrapping_sub(best_rank));
            shared = depth + plies;
        }
        std::mem::swap(&mut self.leaves, &mut self.children);
        std::mem::swap(&mut self.tails, &mut self.next_tails);
        (self.depth, self.base) = (depth + plies, self.base + i64::from(best_rank));
    }
}

/// What the next layer may hold.
#[derive(Clone, Copy)]
pub struct LayerLimits {
    pub width: usize,
    /// The moves that a solution may still take from the present layer.
    pub moves_left: usize,
    /// The move that led to the start, which is not taken back.
    pub move_before: Option<Direction>,
    /// What a move adds to the score unless it goes on as the one before did.
    pub turn_cost: i32,
    /// `None` if the expansion must be of one ply.
    pub width_after_plies: Option<usize>,
}

impl LayerLimits {
    pub fn of_width(width: usize) -> Self {
        Self { width, moves_left: usize::MAX, move_before: None, turn_cost: 0, width_after_plies: None }
    }
}
