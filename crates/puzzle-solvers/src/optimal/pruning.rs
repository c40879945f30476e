//! Skipping move sequences that repeat what an earlier one does (Taylor and Korf, 1993).
//!
//! A depth-first search remembers no boards, so it would explore a board once for each way there. A small
//! automaton rejects every path with a stretch that can be replaced by a shorter or alphabetically
//! earlier one. The first shortest solution has no such stretch, so it is still found.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use puzzle_core::{Direction, Size};

use crate::board::Spot;

/// Where the automaton stands after some moves.
pub(super) type State = u16;

const REJECTED: State = State::MAX;
/// Stretches are tried from the middle of a board of this side.
const SIDE: usize = 7;

pub(super) struct Pruner {
    next: Vec<[State; 4]>,
}

/// A stretch of moves, with what it does to the board and the rectangle that its blank needs.
#[derive(Clone)]
struct Stretch {
    moves: Vec<Direction>,
    cells: [u8; SIDE * SIDE],
    blank: Spot,
    corners: [Spot; 2],
}

impl Stretch {
    fn then(&self, from: Spot, size: Size) -> Self {
        let [low, high] = self.corners;
        let low = Spot { x: low.x.min(from.x), y: low.y.min(from.y) };
        let high = Spot { x: high.x.max(from.x), y: high.y.max(from.y) };
        let mut longer = Self { blank: from, corners: [low, high], ..self.clone() };
        longer.moves.push(self.blank.move_to(from));
        longer.cells.swap(self.blank.cell(size), from.cell(size));
        longer
    }

    /// Whether a stretch with these corners is legal wherever this one is.
    fn covers(&self, [low, high]: [Spot; 2]) -> bool {
        let [own_low, own_high] = self.corners;
        own_low.x <= low.x && own_low.y <= low.y && high.x <= own_high.x && high.y <= own_high.y
    }

    /// Duplicates need loops, and short loops are compact.
    fn is_compact(&self) -> bool {
        let [low, high] = self.corners;
        high.x - low.x < 4 && high.y - low.y < 4
    }
}

impl Pruner {
    pub(super) const START: State = 0;

    /// The pruner that is worth its making for a search of about this many nodes.
    pub(super) fn for_effort(nodes: u64) -> &'static Self {
        static SHORT: LazyLock<Pruner> = LazyLock::new(|| Pruner::learn(2));
        static MEDIUM: LazyLock<Pruner> = LazyLock::new(|| Pruner::learn(8));
        static LONG: LazyLock<Pruner> = LazyLock::new(|| Pruner::learn(10));
        match nodes {
            ..2_000 => &SHORT,
            2_000..200_000 => &MEDIUM,
            _ => &LONG,
        }
    }

    /// The state after a move, or `None` if the path need not be followed.
    #[inline]
    pub(super) fn after(&self, state: State, direction: Direction) -> Option<State> {
        Some(self.next[usize::from(state)][direction as usize]).filter(|&next| next != REJECTED)
    }

    /// Tries stretches in order of length and then of the alphabet, and rejects each that repeats an effect.
    fn learn(longest: usize) -> Self {
        let size = Size::new(SIDE, SIDE).expect("the side is in range");
        let middle = Spot::new(SIDE / 2, SIDE / 2);
        let cells: [u8; SIDE * SIDE] = std::array::from_fn(|cell| cell as u8);
        let empty = Stretch { moves: Vec::new(), cells, blank: middle, corners: [middle; 2] };
        let mut first_with_effect: HashMap<[u8; SIDE * SIDE], [Spot; 2]> =
            HashMap::from([(cells, empty.corners)]);
        let mut layer: Vec<Stretch> = vec![empty];
        let mut duplicates: Vec<Vec<Direction>> = Vec::new();
        let mut pruner = Self::rejecting(&duplicates);
        for _ in 0..longest {
            let mut longer_layer: Vec<Stretch> = Vec::new();
            for stretch in &layer {
                let state =
                    stretch.moves.iter().try_fold(Self::START, |state, &way| pruner.after(state, way));
                let is_open = |&(way, _): &(Direction, Spot)| {
                    state.and_then(|state| pruner.after(state, way)).is_some()
                };
                let longer =
                    stretch.blank.moves(size).filter(is_open).map(|(_, from)| stretch.then(from, size));
                for longer in longer.filter(Stretch::is_compact) {
                    match first_with_effect.get(&longer.cells) {
                        Some(&corners) if longer.covers(corners) => duplicates.push(longer.moves),
                        _ => {
                            first_with_effect.entry(longer.cells).or_insert(longer.corners);
                            longer_layer.push(longer);
                        }
                    }
                }
            }
            layer = longer_layer;
            pruner = Self::rejecting(&duplicates);
        }
        pruner
    }

    /// The Aho-Corasick automaton of some stretches, none of which contains another.
    fn rejecting(stretches: &[Vec<Direction>]) -> Self {
        const UNSET: State = Pruner::START;
        let mut next: Vec<[State; 4]> = vec![[UNSET; 4]];
        for (last, before) in stretches.iter().filter_map(|stretch| stretch.split_last()) {
            let state: usize = before.iter().fold(0, |state, &way| {
                if next[state][way as usize] == UNSET {
                    next[state][way as usize] = next.len() as State;
                    next.push([UNSET; 4]);
                }
                usize::from(next[state][way as usize])
            });
            next[state][*last as usize] = REJECTED;
        }
        // A move that leaves the tree goes on from the longest ending that is still in it.
        let is_branch = |state: &State| ![UNSET, REJECTED].contains(state);
        let mut queue: VecDeque<(State, State)> =
            next[0].into_iter().filter(is_branch).map(|state| (state, 0)).collect();
        while let Some((state, ending)) = queue.pop_front() {
            let from_ending: [State; 4] = next[usize::from(ending)];
            for (target, fallback) in next[usize::from(state)].iter_mut().zip(from_ending) {
                if is_branch(target) {
                    queue.push_back((*target, fallback));
                } else if *target == UNSET {
                    *target = fallback;
                }
            }
        }
        Self { next }
    }
}
