//! The layers of a beam search, kept as a tree of moves.
//!
//! No board is stored. One scoring walks the tree from leaf to leaf, and since neighbouring leaves share
//! all but their last few moves, a node costs the same on a board of any size.

use puzzle_core::Direction;

use super::seen::Seen;
use crate::board::Spot;

/// Judges the moves from one board, which it follows as it changes.
pub(crate) trait Scoring {
    /// About how much the score falls in a good move.
    fn move_worth(&self) -> i32;

    /// The moves that the board costs beyond its score. It may be slow to tell, as only some layers ask.
    fn burden(&mut self) -> u16 {
        0
    }

    /// Follows a route, and tells of each legal move that is open at its end.
    fn visit(&mut self, route: Route<'_>, hear: impl FnMut(Outlook));

    /// Takes back some moves, last first, and makes others.
    #[cfg(any(test, feature = "training"))]
    fn travel(&mut self, back: &[Direction], onward: &[Direction]) {
        self.visit(Route { back, onward, open: 0 }, |_| {});
    }
}

/// The way from one board to another.
pub(crate) struct Route<'a> {
    /// To be taken back, last first.
    pub(crate) back: &'a [Direction],
    pub(crate) onward: &'a [Direction],
    /// A bit for each direction that is of interest there.
    pub(crate) open: u8,
}

/// What a move would do. Lower scores are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) direction: Direction,
    /// To the score.
    pub(crate) change: i32,
    /// Counts toward the new board's rank, but is not handed on to its children.
    pub(crate) prospect: i32,
    /// The change to a lower bound on the moves to the scoring's aim, which is zero exactly there.
    pub(crate) farther: i8,
    /// The change to the board's hash.
    pub(crate) key: u64,
}

/// The change to a board's hash when a tile moves on by so many cells. The hash is the sum over the tiles of
/// a random number for each, times its cell.
#[inline(always)]
pub(crate) fn key(home: Spot, cells: i32) -> u64 {
    let mixed = (u64::from(u16::from_le_bytes([home.x, home.y])) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (mixed ^ mixed >> 32).wrapping_mul(cells as u64)
}

/// Where turns cost, they change the hash, or a board that was reached with more would hide one with fewer.
const TURN_KEY: u64 = 0xd1b5_4a32_d192_ed03;

/// With more, a wrong turn has taken over the beam before its burden shows.
const LAYERS_PER_BURDEN: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// Both are relative to the layer's base, so that no length of search overflows them.
    score: i32,
    rank: i32,
    distance: u32,
    /// For a leaf, how many moves it shares with the leaf before. For a child, its parent's place.
    link: u32,
    /// The part of the score that was the burden of the last board to be asked.
    burden: u16,
    direction: Direction,
}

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
        self.leaves.push(Node {
            hash,
            score: 0,
            rank: 0,
            distance: distance as u32,
            link: 0,
            burden: 0,
            direction: Direction::Up,
        });
        (self.depth, self.base) = (0, 0);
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

    /// Goes one move deeper, and keeps the `width` best boards that are nearer than `moves_left`.
    /// If there are none, the layer stays as it was.
    ///
    /// `check` hears of every so many boards, and can end the search.
    pub(crate) fn advance<E>(
        &mut self,
        scoring: &mut impl Scoring,
        limits: Limits,
        check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Leader>, E> {
        self.expand(scoring, limits, check)?;
        self.seen.make_room(limits.width.min(self.children.len()));
        self.seen.retain_new(&mut self.children, |child| child.hash);
        if self.children.len() > limits.width {
            self.keep_best(limits.width);
        }
        let ranked =
            self.children.iter().enumerate().map(|(place, child)| (child.distance > 0, child.rank, place));
        let Some((_, rank, place)) = ranked.min() else { return Ok(None) };
        self.adopt_children(rank);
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

    fn expand<E>(
        &mut self,
        scoring: &mut impl Scoring,
        limits: Limits,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        const LEAVES_PER_CHECK: usize = 1 << 12;
        let (children, mut tails) = (&mut self.children, &self.tails[..]);
        children.clear();
        for (parent, leaf) in self.leaves.iter().enumerate() {
            if parent % LEAVES_PER_CHECK == 0 {
                check((self.leaves.len() - parent).min(LEAVES_PER_CHECK))?;
            }
            let shared = leaf.link as usize;
            let tail = tails.split_off(..self.depth - shared).expect("each leaf has its tail");
            let last_move = if self.depth == 0 { limits.move_before } else { Some(leaf.direction) };
            let turn_key = if limits.turn_cost > 0 { TURN_KEY } else { 0 };
            let open = !last_move.map_or(0, |direction| 1 << direction.opposite() as u8);
            let first = children.len();
            scoring.visit(
                Route { back: &self.trail[shared..], onward: tail, open },
                #[inline(always)]
                |Outlook { direction, change, prospect, farther, key }| {
                    let turns = Some(direction) != last_move;
                    let score =
                        leaf.score.wrapping_add(change).wrapping_add(i32::from(turns) * limits.turn_cost);
                    let distance = leaf.distance.wrapping_add_signed(farther.into());
                    if (distance as usize) < limits.moves_left {
                        let hash = leaf.hash.wrapping_add(key).wrapping_add(u64::from(turns) * turn_key);
                        let rank = score.wrapping_add(prospect);
                        children.push(Node {
                            hash,
                            score,
                            rank,
                            distance,
                            link: parent as u32,
                            burden: leaf.burden,
                            direction,
                        });
                    }
                },
            );
            if self.depth.is_multiple_of(LAYERS_PER_BURDEN) {
                let burden = scoring.burden();
                let change = (i32::from(burden) - i32::from(leaf.burden)) * scoring.move_worth();
                for child in &mut children[first..] {
                    child.score = child.score.wrapping_add(change);
                    (child.rank, child.burden) = (child.rank.wrapping_add(change), burden);
                }
            }
            self.trail.truncate(shared);
            self.trail.extend_from_slice(tail);
        }
        Ok(())
    }

    /// Keeps the children's order. One that has reached the aim stays, whatever its rank.
    fn keep_best(&mut self, width: usize) {
        self.ranks.clear();
        self.ranks.extend(self.children.iter().map(|child| child.rank));
        let (better, &mut cut, _) = self.ranks.select_nth_unstable(width - 1);
        let mut ties = width - better.iter().filter(|&&rank| rank < cut).count();
        let mut kept = 0;
        // Whether a child stays is a coin toss, so they are sifted without a branch.
        for place in 0..self.children.len() {
            let child = self.children[place];
            let wins_tie = (child.rank == cut) & (ties > 0);
            ties -= usize::from(wins_tie);
            self.children[kept] = child;
            kept += usize::from((child.rank < cut) | wins_tie | (child.distance == 0));
        }
        self.children.truncate(kept);
    }

    /// Makes the children the leaves, with scores relative to the best rank among them.
    fn adopt_children(&mut self, best_rank: i32) {
        let depth = self.depth;
        let mut shared = self.leaves[1..].iter().map(|leaf| leaf.link as usize).min().unwrap_or(depth);
        let (mut tails, mut spelt) = (&self.tails[..], 0);
        self.spelling.push(Direction::Up);
        self.next_tails.clear();
        for child in &mut self.children {
            while spelt <= child.link as usize {
                let fork = self.leaves[spelt].link as usize;
                let tail = tails.split_off(..depth - fork).expect("each leaf has its tail");
                self.spelling[fork..depth].copy_from_slice(tail);
                shared = if spelt == 0 { shared } else { shared.min(fork) };
                spelt += 1;
            }
            self.spelling[depth] = child.direction;
            self.next_tails.extend_from_slice(&self.spelling[shared..]);
            (child.link, child.score) = (shared as u32, child.score.wrapping_sub(best_rank));
            shared = depth;
        }
        std::mem::swap(&mut self.leaves, &mut self.children);
        std::mem::swap(&mut self.tails, &mut self.next_tails);
        (self.depth, self.base) = (depth + 1, self.base + i64::from(best_rank));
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
}

impl Limits {
    pub(crate) fn of_width(width: usize) -> Self {
        Self { width, moves_left: usize::MAX, move_before: None, turn_cost: 0 }
    }
}
