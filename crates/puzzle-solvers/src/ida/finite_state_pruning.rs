//! Finite-state pruning of duplicate paths (Taylor and Korf, 1993).
//!
//! A depth-first search remembers no boards, so it would explore a board once for each way there. A small
//! automaton rejects every path with a stretch that can be replaced by a shorter or alphabetically
//! earlier one. The first shortest solution has no such stretch, so it is still found.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, OnceLock};

use hashbrown::HashTable;
use puzzle_core::{Direction, Size};

use crate::board::{Position, Spot, tile_hash};
use crate::search::NodeCounter;
use crate::{Search, SolveError};

/// A stretch spans at most so many rows and columns: duplicates need loops, and short loops are compact.
const SPAN: usize = 4;

/// An automaton, and when it is worth its making.
struct Tier {
    longest_stretch: usize,
    after_nodes: u64,
    bytes_to_learn: usize,
}

const TIERS: [Tier; 4] = [
    Tier { longest_stretch: 8, after_nodes: 2_000, bytes_to_learn: 0 },
    Tier { longest_stretch: 10, after_nodes: 200_000, bytes_to_learn: 4 << 20 },
    Tier { longest_stretch: 12, after_nodes: 4_000_000, bytes_to_learn: 8 << 20 },
    Tier { longest_stretch: 14, after_nodes: 40_000_000, bytes_to_learn: 64 << 20 },
];

/// The nodes of all iterations in this process, which all gain from an automaton once it is learnt.
static NODES_SO_FAR: AtomicU64 = AtomicU64::new(0);

/// Where the automaton stands after some moves, above a bit for each direction that may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State(u32);

impl State {
    pub(super) const START: Self = Self(0b1111);

    #[inline]
    pub(super) fn open(self) -> u8 {
        self.0 as u8 % 16
    }

    #[inline]
    pub(super) fn allows(self, direction: Direction) -> bool {
        self.0 >> direction as u32 & 1 == 1
    }

    pub(super) fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u32))
    }
}

pub(super) struct PruningAutomaton {
    next: Vec<[State; 4]>,
}

impl PruningAutomaton {
    /// Rejects only the move straight back, and so keeps every shortest solution.
    pub(super) fn plain() -> &'static Self {
        static PLAIN: LazyLock<PruningAutomaton> = LazyLock::new(|| {
            PruningAutomaton::rejecting(&Direction::ALL.map(|way| vec![way, way.opposite()]))
        });
        &PLAIN
    }

    /// The automaton that is worth its making after an iteration of so many nodes, if there is memory to make it.
    pub(super) fn for_effort(search: &Search<'_>, nodes: u64) -> Result<&'static Self, SolveError> {
        static LEARNT: [OnceLock<PruningAutomaton>; TIERS.len()] = [const { OnceLock::new() }; _];
        static LEARNING: Mutex<()> = Mutex::new(());
        let (is_repeatable, so_far) = (search.context().is_repeatable, NODES_SO_FAR.load(Relaxed));
        let nodes = if is_repeatable { nodes } else { nodes.max(so_far) };
        for (tier, learnt) in TIERS.iter().zip(&LEARNT).rev().filter(|(tier, _)| nodes >= tier.after_nodes) {
            if let Some(automaton) = learnt.get() {
                return Ok(automaton);
            }
            // While another thread learns it, a weaker one will do, unless the nodes must repeat.
            let turn = LEARNING.try_lock();
            if let (true, Ok(_memory)) = (turn.is_ok() || is_repeatable, search.reserve(tier.bytes_to_learn))
            {
                let automaton = Self::learn(&search.uncounted(), tier.longest_stretch)?;
                return Ok(learnt.get_or_init(|| automaton));
            }
        }
        Ok(Self::plain())
    }

    pub(super) fn note_nodes(nodes: u64) {
        NODES_SO_FAR.fetch_add(nodes, Relaxed);
    }

    /// Sends for what [`after`](Self::after) will read.
    #[inline]
    pub(super) fn prefetch(&self, state: State) {
        crate::platform::memory::prefetch(&self.next, state.0 as usize / 16);
    }

    /// The state after a move that is allowed, by the number of its direction.
    #[inline]
    pub(super) fn after(&self, state: State, direction: usize) -> State {
        self.next[state.0 as usize / 16][direction]
    }

    /// Tries stretches in order of length and then of the alphabet, and rejects each that repeats an effect.
    pub(super) fn learn(search: &Search<'_>, longest: usize) -> Result<Self, SolveError> {
        let size = Size::new(2 * SPAN - 1, 2 * SPAN - 1).expect("the side is in range");
        let middle = Spot::new(SPAN - 1, SPAN - 1);
        let mut learner = Learner {
            position: Position::solved(size, middle),
            moves: Vec::new(),
            first_with_effect: HashTable::new(),
            duplicates: Vec::new(),
            node_counter: NodeCounter::new(search, 16_384),
        };
        let mut automaton = Self::rejecting(&[]);
        for length in 0..=longest {
            learner.try_all(&automaton, State::START, Stretch { effect: 0, corners: [middle; 2] }, length)?;
            automaton = Self::rejecting(&learner.duplicates);
        }
        Ok(automaton)
    }

    /// The Aho-Corasick automaton of some stretches, none of which contains another.
    fn rejecting(stretches: &[Vec<Direction>]) -> Self {
        const UNSET: u32 = 0;
        const REJECTED: u32 = u32::MAX;
        let mut next: Vec<[u32; 4]> = vec![[UNSET; 4]];
        for (last, before) in stretches.iter().filter_map(|stretch| stretch.split_last()) {
            let state: usize = before.iter().fold(0, |state, &way| {
                if next[state][way as usize] == UNSET {
                    next[state][way as usize] = next.len() as u32;
                    next.push([UNSET; 4]);
                }
                next[state][way as usize] as usize
            });
            next[state][*last as usize] = REJECTED;
        }
        // A move that leaves the tree goes on from the longest ending that is still in it.
        let is_branch = |state: &u32| ![UNSET, REJECTED].contains(state);
        let mut queue: VecDeque<(u32, u32)> =
            next[0].into_iter().filter(is_branch).map(|state| (state, 0)).collect();
        while let Some((state, ending)) = queue.pop_front() {
            let from_ending: [u32; 4] = next[ending as usize];
            for (target, fallback) in next[state as usize].iter_mut().zip(from_ending) {
                if is_branch(target) {
                    queue.push_back((*target, fallback));
                } else if *target == UNSET {
                    *target = fallback;
                }
            }
        }
        let open =
            |targets: &[u32; 4]| (0..4).map(|way| u32::from(targets[way] != REJECTED) << way).sum::<u32>();
        let state = |target: u32| {
            next.get(target as usize).map_or(State(0), |targets| State(target << 4 | open(targets)))
        };
        Self { next: next.iter().map(|targets| targets.map(state)).collect() }
    }
}

/// What a stretch of moves does to the board, as a hash, and the rectangle that its blank needs.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Stretch {
    effect: u128,
    corners: [Spot; 2],
}

impl Stretch {
    /// Whether the other is legal wherever this one is.
    fn covers(self, other: Self) -> bool {
        let ([low, high], [other_low, other_high]) = (self.corners, other.corners);
        low.x <= other_low.x && low.y <= other_low.y && other_high.x <= high.x && other_high.y <= high.y
    }
}

struct Learner<'a> {
    position: Position,
    moves: Vec<Direction>,
    first_with_effect: HashTable<Stretch>,
    duplicates: Vec<Vec<Direction>>,
    node_counter: NodeCounter<'a>,
}

impl Learner<'_> {
    /// Judges each way to add so many `more` moves to the stretch in hand.
    fn try_all(
        &mut self,
        automaton: &PruningAutomaton,
        state: State,
        stretch: Stretch,
        more: usize,
    ) -> Result<(), SolveError> {
        if more == 0 {
            let hash = |stretch: &Stretch| stretch.effect as u64;
            let replaces = |first: &Stretch| { first.effect } == { stretch.effect } && stretch.covers(*first);
            if self.first_with_effect.find(hash(&stretch), replaces).is_some() {
                self.duplicates.push(self.moves.clone());
            } else {
                self.first_with_effect.insert_unique(hash(&stretch), stretch, hash);
            }
            return self.node_counter.count(1);
        }
        let (blank, [low, high]) = (self.position.blank, stretch.corners);
        for (direction, from) in blank.moves(self.position.size()).filter(|&(way, _)| state.allows(way)) {
            let low = Spot { x: low.x.min(from.x), y: low.y.min(from.y) };
            let high = Spot { x: high.x.max(from.x), y: high.y.max(from.y) };
            if usize::from((high.x - low.x).max(high.y - low.y)) < SPAN {
                let tile = self.position.homes[from];
                let effect = stretch.effect ^ tile_hash(tile, from) ^ tile_hash(tile, blank);
                self.position.slide_from(from);
                self.moves.push(direction);
                self.try_all(
                    automaton,
                    automaton.after(state, direction as usize),
                    Stretch { effect, corners: [low, high] },
                    more - 1,
                )?;
                self.moves.pop();
                self.position.slide_from(blank);
            }
        }
        Ok(())
    }
}
