//! Random solvable boards.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{Board, Direction, Puzzle, Tile};

/// Draws boards that reach a goal. A seed gives the same boards on every platform and in every release.
///
/// ```
/// use puzzle_core::{Board, Scrambler, Size};
///
/// let goal = Board::standard(Size::new(4, 4)?);
/// let puzzle = Scrambler::new(goal, 7).shuffle();
/// assert!(puzzle.is_solvable());
/// # Ok::<(), puzzle_core::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scrambler {
    goal: Board,
    rng: Xoshiro256PlusPlus,
}

impl Scrambler {
    /// A seed that differs on every call. It is small enough to read out, and for JSON's doubles.
    ///
    /// `wasm32-unknown-unknown` has no entropy, so there every run gets the same seeds: ask the browser for one.
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(()) >> 32
    }

    /// A source of puzzles with this goal.
    pub fn new(goal: Board, seed: u64) -> Self {
        Self { goal, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A puzzle whose start is uniform over all boards that reach the goal, except the goal itself.
    pub fn shuffle(&mut self) -> Puzzle {
        loop {
            let mut tiles: Vec<Tile> = self.goal.tiles().to_vec();
            for last in (1..tiles.len()).rev() {
                tiles.swap(last, self.below(last + 1));
            }
            let puzzle = self.starting_at(Board::from_permutation(self.goal.size(), tiles));
            if puzzle.is_solvable() && puzzle.start() != puzzle.goal() {
                return puzzle;
            }
        }
    }

    /// A puzzle whose start is `moves` random moves from the goal, none of which undoes the one before.
    ///
    /// A walk that ends at the goal is drawn again, unless it has no choice: with no moves, or on 2×2
    /// with a multiple of twelve.
    pub fn walk(&mut self, moves: usize) -> Puzzle {
        let must_return: bool = moves == 0 || (self.goal.size().cells() == 4 && moves.is_multiple_of(12));
        loop {
            let board = self.wander(moves);
            if must_return || board != self.goal {
                return self.starting_at(board);
            }
        }
    }

    fn wander(&mut self, moves: usize) -> Board {
        let mut board = self.goal.clone();
        let mut undo: Option<Direction> = None;
        for _ in 0..moves {
            undo = loop {
                let direction = Direction::ALL[self.below(4)];
                if Some(direction) != undo && board.slide(direction).is_ok() {
                    break Some(direction.opposite());
                }
            };
        }
        board
    }

    fn starting_at(&self, start: Board) -> Puzzle {
        Puzzle::new(start, self.goal.clone()).expect("a scramble keeps the size of its goal")
    }

    /// Not `rand`'s range sampling, which may change between its releases.
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased: u64 = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.rng.next_u64();
            if draw < unbiased {
                return (draw % bound) as usize;
            }
        }
    }
}
