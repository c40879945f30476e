//! Random boards at an exact distance from the goal.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use puzzle_core::{BLANK, Board, Direction, Metric, Puzzle, Size, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::board::Spot;
use crate::pdb::LoadPolicy;
use crate::search::sub_search;
use crate::{Context, Search, SolveError, ida};

/// Up to so many cells, all boards at a distance can be listed in under a second.
const LISTED_CELLS: usize = 10;
/// The published distance of the farthest board from a goal with its blank in a corner, by the sides.
const FARTHEST: [([usize; 2], usize); 6] =
    [([2, 6], 80), ([3, 4], 53), ([2, 7], 108), ([3, 5], 84), ([2, 8], 140), ([4, 4], 80)];
/// A search for every move is too slow beyond both of these.
const SEARCHED_CELLS: usize = 20;
const SEARCHED_DISTANCE: usize = 50;
/// So many walks in a row to boards that were given show that there are few enough to list.
const MOST_REPEATS: usize = 30;

/// Draws boards that are proven to be an exact number of moves from a goal.
///
/// No board comes again until all have come. Up to 10 cells, each such board is as likely as any other. Beyond, a board is the end of a random walk
/// whose every move is proven to lead farther away. A seed gives the same boards on every platform, whatever
/// the tables and threads.
///
/// ```
/// use puzzle_core::{Board, Size};
/// use puzzle_solvers::{Context, DistanceScrambler, Solver, Strategy};
///
/// let (goal, context) = (Board::standard(Size::new(3, 3)?), Context::new());
/// let puzzle = DistanceScrambler::new(goal, 12, 7).draw(&context)?;
/// assert_eq!(Strategy::Bfs.solve(&puzzle, &context)?.length(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DistanceScrambler {
    goal: Board,
    distance: usize,
    rng: Xoshiro256PlusPlus,
    /// Once listed, every board at the distance, with four bits for each cell.
    boards: Vec<u64>,
    /// The hashes of the boards that were given.
    given: HashSet<u64>,
    /// Once walks find only repeats, every board at the distance.
    few: Vec<Board>,
}

/// Why no board was drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DistanceError {
    /// There is no board that far away.
    #[error("no {size} board is more than {farthest} moves from this goal")]
    #[non_exhaustive]
    TooFar {
        /// The size of the goal.
        size: Size,
        /// No board is farther than this.
        farthest: usize,
    },
    /// There may be such a board, but no proof of it is in reach.
    #[error("no {size} board can be proven to be more than {provable} moves from the goal")]
    #[non_exhaustive]
    Unprovable {
        /// The size of the goal.
        size: Size,
        /// No proof goes farther than this.
        provable: usize,
    },
    /// A limit was hit, or the search was cancelled.
    #[error(transparent)]
    Stopped(#[from] SolveError),
}

impl DistanceScrambler {
    /// A source of puzzles whose shortest solutions have `distance` moves.
    pub fn new(goal: Board, distance: usize, seed: u64) -> Self {
        Self {
            goal,
            distance,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            boards: Vec::new(),
            given: HashSet::new(),
            few: Vec::new(),
        }
    }

    /// The next puzzle, at the distance in single moves. The time limit is 60 s unless the context sets one.
    ///
    /// # Errors
    /// If the size has no such board, or none is proven within the limits.
    pub fn draw(&mut self, context: &Context) -> Result<Puzzle, DistanceError> {
        let context = &context.clone().with_metric(Metric::Single);
        let (at_goal, counters) = (self.starting_at(self.goal.clone()), sub_search::start(context));
        let search = Search::new(&at_goal, &counters);
        let mut repeats = 0;
        loop {
            if self.given.len() == self.boards.len().max(self.few.len()) {
                self.given.clear();
            }
            let puzzle = self.draw_any(&search)?;
            if self.given.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(puzzle.start())) {
                return Ok(puzzle);
            }
            repeats += 1;
            if repeats == MOST_REPEATS && self.boards.is_empty() && self.few.is_empty() {
                self.few = self.list_few(&search)?;
            }
        }
    }

    fn draw_any(&mut self, search: &Search<'_>) -> Result<Puzzle, DistanceError> {
        let size = self.goal.size();
        if !self.few.is_empty() {
            let chosen = self.below(self.few.len());
            return Ok(self.starting_at(self.few[chosen].clone()));
        } else if size.cells() > LISTED_CELLS {
            self.check_distance()?;
            return Ok(self.climb(search)?);
        } else if self.boards.is_empty() {
            self.boards = self.list(search)?;
        }
        let chosen = self.below(self.boards.len());
        let tiles = (0..size.cells()).map(|cell| tile_at(self.boards[chosen], cell));
        Ok(self.starting_at(Board::new(size, tiles.collect::<Vec<_>>()).expect("moves keep the tiles")))
    }

    /// As [`list`](Self::list), for boards too large to pack.
    fn list_few(&self, search: &Search<'_>) -> Result<Vec<Board>, SolveError> {
        let (mut seen, mut layer) = (HashSet::from([self.goal.clone()]), vec![self.goal.clone()]);
        for _ in 0..self.distance {
            search.checkpoint(layer.len() as u64)?;
            let _memory = search.reserve(
                (seen.len() + 7 * layer.len()) * (size_of::<Board>() + size_of_val(self.goal.tiles())),
            )?;
            let next = layer.iter().flat_map(|board| Direction::ALL.map(|way| board.after(&[way]).ok()));
            layer = next.flatten().filter(|board| seen.insert(board.clone())).collect();
        }
        Ok(layer)
    }

    /// Breadth first. A move changes the parity of the distance, so only the layer before holds duplicates.
    fn list(&self, search: &Search<'_>) -> Result<Vec<u64>, DistanceError> {
        let size = self.goal.size();
        let goal = self.goal.tiles().iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile));
        let (mut before, mut layer) = (Vec::new(), vec![goal]);
        for farthest in 0..self.distance {
            search.checkpoint(layer.len() as u64)?;
            let _memory = search.reserve(size_of::<u64>() * (before.len() + 5 * layer.len()))?;
            let mut next: Vec<_> = layer.iter().flat_map(|&board| neighbours(board, size)).collect();
            next.sort_unstable();
            next.dedup();
            next.retain(|board| before.binary_search(board).is_err());
            if next.is_empty() {
                return Err(DistanceError::TooFar { size, farthest });
            }
            before = std::mem::replace(&mut layer, next);
        }
        Ok(layer)
    }

    fn check_distance(&self) -> Result<(), DistanceError> {
        let size = self.goal.size();
        let ((width, height), (x, y)) = ((size.width(), size.height()), size.position(self.goal.blank()));
        let to_corner = x.min(width - 1 - x) + y.min(height - 1 - y);
        let published = FARTHEST.iter().find(|(sides, _)| *sides == [width.min(height), width.max(height)]);
        // No Manhattan distance is larger than that of the board turned round.
        let provable = size.cells() * (width + height) / 2;
        match published.map(|(_, from_corner)| from_corner + to_corner) {
            Some(farthest) if self.distance > farthest => Err(DistanceError::TooFar { size, farthest }),
            None if self.distance > provable => Err(DistanceError::Unprovable { size, provable }),
            _ => Ok(()),
        }
    }

    /// Walks away from the goal, and backs out of a dead end the farther the more often it has met one.
    fn climb(&mut self, search: &Search<'_>) -> Result<Puzzle, SolveError> {
        let (mut board, mut walk) = (self.goal.clone(), Vec::new());
        let homes = self.goal.cells_by_tile();
        let (mut record, mut dead_ends) = (0, 0);
        while walk.len() < self.distance {
            search.checkpoint(1)?;
            if let Some(direction) = self.way_up(search, &board, &walk, &homes)? {
                board.slide(direction).expect("the way up is legal");
                walk.push(direction);
                continue;
            }
            (record, dead_ends) = if walk.len() > record { (walk.len(), 1) } else { (record, dead_ends + 1) };
            let kept = walk.len() - 1 - self.below(walk.len().min(2 * usize::isqrt(dead_ends)));
            for direction in walk.drain(kept..).rev() {
                board.slide(direction.opposite()).expect("a move can be undone");
            }
        }
        Ok(self.starting_at(board))
    }

    /// A random move that leads farther from the goal than the `walk`, which is a shortest way to the board.
    fn way_up(
        &mut self,
        search: &Search<'_>,
        board: &Board,
        walk: &[Direction],
        homes: &[usize],
    ) -> Result<Option<Direction>, SolveError> {
        let size = board.size();
        let mut untried = Direction::ALL.to_vec();
        untried.retain(|direction| walk.last() != Some(&direction.opposite()));
        while !untried.is_empty() {
            let direction = untried.swap_remove(self.below(untried.len()));
            let Some(source) = board.source(direction) else { continue };
            let is_up = if size.cells() > SEARCHED_CELLS && self.distance > SEARCHED_DISTANCE {
                // While every move takes a tile away from home, Manhattan distance is the proof.
                let home = homes[usize::from(board.tiles()[source])];
                size.distance(board.blank(), home) > size.distance(source, home)
            } else {
                let back: Vec<_> = walk.iter().chain([&direction]).rev().map(|way| way.opposite()).collect();
                let next = self.starting_at(board.after(&[direction]).expect("the move has a source"));
                ida::shorter(search, &next, &back, true, LoadPolicy::LoadOrBuild)?.is_none()
            };
            if is_up {
                return Ok(Some(direction));
            }
        }
        Ok(None)
    }

    fn starting_at(&self, start: Board) -> Puzzle {
        Puzzle::new(start, self.goal.clone()).expect("moves keep the size")
    }

    /// Not `rand`'s range sampling, which may change between its releases. The bias is below 10⁻¹³.
    fn below(&mut self, bound: usize) -> usize {
        (self.rng.next_u64() % bound as u64) as usize
    }
}

fn tile_at(board: u64, cell: usize) -> Tile {
    (board >> (4 * cell) & 0xF) as Tile
}

fn neighbours(board: u64, size: Size) -> impl Iterator<Item = u64> {
    let blank = (0..size.cells()).find(|&cell| tile_at(board, cell) == BLANK).expect("a board has a blank");
    Spot::of_cell(size, blank).moves(size).map(move |(_, from)| {
        let (from, tile) = (from.cell(size), u64::from(tile_at(board, from.cell(size))));
        board ^ tile << (4 * from) ^ tile << (4 * blank)
    })
}
