//! Which starts reach which goals, and why.

use std::fmt;

use crate::{BLANK, Board, Puzzle, Tile};

/// Whether a [`Puzzle`] can be solved. It displays as the reason, in words for a student.
///
/// ```
/// use puzzle_core::{Board, Puzzle, Size};
///
/// let loyd = Board::standard(Size::new(4, 4)?).swapped(14, 15).unwrap();
/// let verdict = Puzzle::standard(loyd).solvability();
/// assert!(!verdict.is_solvable());
/// assert_eq!(verdict.swap(), Some([14, 15]));
/// # Ok::<(), puzzle_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvability {
    inversions: u64,
    swap: Option<[Tile; 2]>,
}

impl Solvability {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let swap: Option<[Tile; 2]> = (!parities_agree(puzzle)).then(|| mending_swap(puzzle));
        Self { inversions: snake_inversions(puzzle), swap }
    }

    /// Whether the start reaches the goal.
    pub fn is_solvable(&self) -> bool {
        self.swap.is_none()
    }

    /// For an unsolvable puzzle, two tiles whose exchange makes it solvable, the lower first.
    ///
    /// Any two would do. These are the two whose exchange puts one at home and gains the most distance.
    pub fn swap(&self) -> Option<[Tile; 2]> {
        self.swap
    }

    /// The pairs of tiles that start and goal have in opposite order, reading the rows as a snake.
    /// The count is even exactly when the puzzle is solvable.
    pub fn inversions(&self) -> u64 {
        self.inversions
    }
}

impl fmt::Display for Solvability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: &str = if self.inversions == 1 { "pair of tiles is" } else { "pairs of tiles are" };
        write!(
            f,
            "Reading the rows as a snake (left to right, then back), {} {pairs} in the opposite order to the \
             goal. A sideways move keeps that order and a vertical one jumps an even number of tiles, so ",
            self.inversions
        )?;
        match self.swap {
            None => write!(f, "the count stays even, and every board with an even count reaches the goal."),
            Some([a, b]) => {
                write!(f, "the count stays odd and never reaches 0. Exchanging tiles {a} and {b} mends it.")
            }
        }
    }
}

/// A move is one transposition and one step of the blank, so the two parities change together.
pub(crate) fn parities_agree(puzzle: &Puzzle) -> bool {
    let mut homes: Vec<usize> = puzzle.homes();
    let mut transpositions: usize = 0;
    for cell in 0..homes.len() {
        while homes[cell] != cell {
            let home = homes[cell];
            homes.swap(cell, home);
            transpositions += 1;
        }
    }
    transpositions % 2 == puzzle.size().distance(puzzle.start().blank(), puzzle.goal().blank()) % 2
}

fn mending_swap(puzzle: &Puzzle) -> [Tile; 2] {
    let (size, tiles, homes) = (puzzle.size(), puzzle.start().tiles(), puzzle.homes());
    let gain = |cell: usize| {
        let (home, other_home) = (homes[cell], homes[homes[cell]]);
        size.distance(cell, home) + size.distance(home, other_home) - size.distance(cell, other_home)
    };
    let best = (0..tiles.len())
        .filter(|&cell| homes[cell] != cell && tiles[cell] != BLANK && tiles[homes[cell]] != BLANK)
        .max_by_key(|&cell| gain(cell));
    let highest = (tiles.len() - 1) as Tile;
    let [a, b] = best.map_or([highest - 1, highest], |cell| [tiles[cell], tiles[homes[cell]]]);
    [a.min(b), a.max(b)]
}

fn snake(board: &Board) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = board.tiles().to_vec();
    tiles.chunks_exact_mut(board.size().width()).skip(1).step_by(2).for_each(<[Tile]>::reverse);
    tiles.retain(|&tile| tile != BLANK);
    tiles
}

/// Counts with a Fenwick tree: comparing all pairs would take seconds on the largest boards.
fn snake_inversions(puzzle: &Puzzle) -> u64 {
    let mut place_in_goal: Vec<usize> = vec![0; puzzle.size().cells()];
    for (place, tile) in snake(puzzle.goal()).into_iter().enumerate() {
        place_in_goal[usize::from(tile)] = place + 1;
    }
    let mut passed: Vec<u32> = vec![0; place_in_goal.len()];
    let mut inversions: u64 = 0;
    for tile in snake(puzzle.start()).into_iter().rev() {
        let place = place_in_goal[usize::from(tile)];
        let mut node = place;
        while node > 0 {
            inversions += u64::from(passed[node]);
            node &= node - 1;
        }
        node = place;
        while node < passed.len() {
            passed[node] += 1;
            node += 1 << node.trailing_zeros();
        }
    }
    inversions
}
