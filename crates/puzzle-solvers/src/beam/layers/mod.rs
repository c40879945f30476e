//! The layers of a beam search, kept as a tree of moves.
//!
//! No board is stored. One scoring walks the tree from leaf to leaf, and since neighbouring leaves share
//! all but their last few moves, a node costs the same on a board of any size.
//!
//! The walk is still most of the work, so one walk may make a *stride* of several layers. Those on the way are
//! never gathered and ranked: a board there is followed if it beats the cut that is foreseen for its layer.

mod cut;
mod node;
mod seen;
#[cfg(test)]
mod tests;

use puzzle_core::Direction;

use self::cut::Cuts;
use self::node::{Node, keep_best};
use self::seen::Seen;
use super::scoring::{Route, Scoring};

/// With more, a wrong turn has taken over the beam before its burden shows.
const LAYERS_PER_BURDEN: usize = 4;
/// The layers of a stride. With more, a board that is first met late in one would hide the same board met early.
pub(super) const STRIDE: usize = 3;
/// The cut of a narrower beam is too much a matter of chance to foresee.
const NARROWEST_TO_STRIDE: usize = 64;

/// The best board of a layer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leader {
    pub(crate) place: usize,
    /// Its rank, less the score of the start.
    pub(crate) gain: i64,
    pub(crate) distance: usize,
}

#[derive(Default)]
pub(crate) struct Layers {
    /// In the order of the tree.
    leaves: Vec<Node>,
    /// Each leaf's moves beyond those that it shares with the one before.
    tails: Vec<Direction>,
    depth: usize,
    base: i64,
    /// The moves that the scoring has made.
    trail: Vec<Direction>,
    /// The moves of some leaf, which begin with those that all share.
    spelling: Vec<Direction>,
    seen: Seen,
    searches: u64,
    cuts: Cuts,
    /// The boards within a stride that are still to be followed.
    on_the_way: Vec<Node>,
    children: Vec<Node>,
    next_tails: Vec<Direction>,
    ranks: Vec<i32>,
}

impl Layers {
    /// The most memory for each board of the width.
    pub(crate) const BYTES_PER_LEAF: usize =
        8 * (size_of::<Node>() + size_of::<i32>()) + Seen::BYTES_PER_ENTRY;

    /// Begins a search from where a scoring stands, at this distance from its aim.
    pub(crate) fn start(&mut self, distance: usize) {
        // With another hash for the start, the boards of earlier searches need not be forgotten.
        self.searches += 1;
        let hash = self.searches.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.leaves.clear();
        self.leaves.push(Node::root(hash, distance));
        (self.depth, self.base, self.cuts) = (0, 0, Cuts::default());
        [&mut self.tails, &mut self.trail, &mut self.spelling].into_iter().for_each(Vec::clear);
    }

    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    pub(crate) fn width(&self) -> usize {
        self.leaves.len()
    }

    /// Takes the scoring back to the start.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn rewind(&mut self, scoring: &mut impl Scoring) {
        scoring.travel(&self.trail, &[]);
        self.trail.clear();
    }

    /// Goes a move or a stride deeper, and keeps the `width` best boards that are nearer than `moves_left`.
    /// If there are none, the layer stays as it was.
    ///
    /// `check` hears of every so many boards, and can end the search.
    pub(crate) fn advance<E>(
        &mut self,
        scoring: &mut impl Scoring,
        limits: Limits,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Leader>, E> {
        if let Some(width) = limits.width_after_stride
            && let Some(cuts) = self.cuts_on_the_way(width, scoring.move_worth())
            && let Some(leader) = self.advance_past(&cuts, scoring, Limits { width, ..limits }, &mut check)?
        {
            return Ok(Some(leader));
        }
        self.advance_past(&[], scoring, limits, check)
    }

    /// Goes past a layer for each of the `cuts`, to the one beyond.
    fn advance_past<E>(
        &mut self,
        cuts: &[i32],
        scoring: &mut impl Scoring,
        limits: Limits,
        check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Leader>, E> {
        self.expand(cuts, scoring, limits, check)?;
        self.seen.make_room(limits.width.min(self.children.len()));
        self.seen.retain_new(&mut self.children, |child| child.hash);
        let cut = (self.children.len() > limits.width)
            .then(|| self.base + i64::from(keep_best(&mut self.children, &mut self.ranks, limits.width)));
        self.cuts.record(self.depth + cuts.len() + 1, cut);
        let ranked =
            self.children.iter().enumerate().map(|(place, child)| (child.distance > 0, child.rank, place));
        let Some((_, rank, place)) = ranked.min() else { return Ok(None) };
        self.adopt_children(rank, cuts.len() + 1);
        Ok(Some(Leader { place, gain: self.base, distance: self.leaves[place].distance as usize }))
    }

    /// The moves to a leaf.
    pub(crate) fn path(&self, place: usize) -> Vec<Direction> {
        let (mut path, mut tails) = (self.spelling.clone(), &self.tails[..]);
        for leaf in &self.leaves[..=place] {
            let tail = &mut path[leaf.link as usize..];
            tail.copy_from_slice(tails.split_off(..tail.len()).expect("each leaf has its tail"));
        }
        path
    }

    /// The cuts of the layers that a stride would pass, if one may be made. It must not pass the aim.
    fn cuts_on_the_way(&self, width: usize, move_worth: i32) -> Option<[i32; STRIDE - 1]> {
        let is_allowed = width >= NARROWEST_TO_STRIDE.max(self.width() / 2)
            && self.leaves.iter().all(|leaf| leaf.distance as usize >= STRIDE);
        let (cut, trend) = self.cuts.forecast(move_worth).filter(|_| is_allowed)?;
        Some(std::array::from_fn(|passed| (cut + trend * (passed as i64 + 1) - self.base) as i32))
    }

    /// Makes the children of the leaves or, if there are `cuts`, those of the boards that pass them all in turn.
    fn expand<E>(
        &mut self,
        cuts: &[i32],
        scoring: &mut impl Scoring,
        limits: Limits,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        const BOARDS_PER_CHECK: usize = 1 << 12;
        let (mut tails, mut boards) = (&self.tails[..], 0);
        let asks_burden = (self.depth + cuts.len()) % LAYERS_PER_BURDEN <= cuts.len();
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
                scoring.visit(
                    Route { back: &self.trail[shared..], onward, open },
                    #[inline(always)]
                    |outlook| {
                        let child = node.child(outlook, last_move, limits.turn_cost);
                        self.seen.prefetch(child.hash);
                        if child.distance as usize + steps < limits.moves_left {
                            self.children.push(child);
                        }
                    },
                );
                self.trail.truncate(shared);
                self.trail.extend_from_slice(onward);
                if let Some(&cut) = cuts.get(steps) {
                    let hopeful = self.children.drain(first..).filter(|child| child.rank < cut);
                    self.on_the_way.extend(hopeful.filter(|child| self.seen.insert(child.hash)));
                } else if asks_burden {
                    let (burden, move_worth) = (scoring.burden(), scoring.move_worth());
                    self.children[first..].iter_mut().for_each(|child| child.bear(burden, move_worth));
                }
                let Some(next) = self.on_the_way.pop() else { break };
                node = next;
                (shared, last_move) = (self.depth + node.step_count() - 1, Some(node.last_step()));
                onward = std::slice::from_ref(&Direction::ALL[node.last_step() as usize]);
            }
            // Only if a forecast was far too mild, and then the memory must hold.
            if !cuts.is_empty() && self.children.len() > 3 * limits.width {
                keep_best(&mut self.children, &mut self.ranks, 2 * limits.width);
            }
        }
        check(boards % BOARDS_PER_CHECK)
    }

    /// Makes the children the leaves, with scores relative to the best rank among them.
    fn adopt_children(&mut self, best_rank: i32, stride: usize) {
        let depth = self.depth;
        let mut shared = self.leaves[1..].iter().map(|leaf| leaf.link as usize).min().unwrap_or(depth);
        let (mut tails, mut spelt) = (&self.tails[..], 0);
        self.spelling.resize(depth + stride, Direction::Up);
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
            shared = depth + stride;
        }
        std::mem::swap(&mut self.leaves, &mut self.children);
        std::mem::swap(&mut self.tails, &mut self.next_tails);
        (self.depth, self.base) = (depth + stride, self.base + i64::from(best_rank));
    }
}

/// What the next layer may hold.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) width: usize,
    /// The moves that a solution may still take from the present layer.
    pub(crate) moves_left: usize,
    /// The move that led to the start, which is not taken back.
    pub(crate) move_before: Option<Direction>,
    /// What a move adds to the score unless it goes on as the one before did.
    pub(crate) turn_cost: i32,
    /// `None` if no stride may be made.
    pub(crate) width_after_stride: Option<usize>,
}

impl Limits {
    pub(crate) fn of_width(width: usize) -> Self {
        Self { width, moves_left: usize::MAX, move_before: None, turn_cost: 0, width_after_stride: None }
    }
}
