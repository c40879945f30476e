//! Which starts reach which goals, and why.

use std::fmt;

use crate::units::{counted, grouped};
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
    row_inversions: [u64; 2],
    /// On a board of even width, how many rows the blank is from its place in the goal.
    blank_rows: Option<usize>,
    swap: Option<[Tile; 2]>,
}

impl Solvability {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let swap: Option<[Tile; 2]> = (!parities_agree(puzzle)).then(|| mending_swap(puzzle));
        let (size, boards) = (puzzle.size(), [puzzle.start(), puzzle.goal()]);
        let [row, goal_row] = boards.map(|board| size.position(board.blank()).1);
        let in_order = Board::standard(size);
        Self {
            inversions: inversions(&snake(puzzle.start()), &snake(puzzle.goal())),
            row_inversions: boards.map(|board| inversions(board.tiles(), in_order.tiles())),
            blank_rows: size.width().is_multiple_of(2).then_some(row.abs_diff(goal_row)),
            swap,
        }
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

    /// The inversions of the start and of the goal as textbooks count them: along the rows and without the
    /// blank, the pairs of tiles in which the higher comes first.
    pub fn row_inversions(&self) -> [u64; 2] {
        self.row_inversions
    }
}

impl fmt::Display for Solvability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [start, goal] = self.row_inversions;
        let inversions = counted(start as usize, "inversion");
        write!(
            f,
            "Along the rows, without the blank, the board has {inversions} and the goal has {}. ",
            grouped(goal)
        )?;
        match self.blank_rows {
            None => write!(f, "The width is odd, so no move changes whether the count is even")?,
            Some(rows) => write!(
                f,
                "The width is even, so the count changes parity each time the blank changes rows, and the blank \
                 is {} from its place",
                counted(rows, "row")
            )?,
        }
        match self.swap {
            None => write!(f, ". The parities agree, and every such board reaches the goal."),
            Some([a, b]) => {
                write!(f, ". The parities can never agree. Exchanging tiles {a} and {b} mends it.")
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
    tiles
}

/// The pairs of tiles that two lists have in opposite order.
///
/// Counts with a Fenwick tree: comparing all pairs would take seconds on the largest boards.
fn inversions(tiles: &[Tile], goal: &[Tile]) -> u64 {
    let mut place_in_goal: Vec<usize> = vec![0; goal.len()];
    for (place, &tile) in goal.iter().filter(|&&tile| tile != BLANK).enumerate() {
        place_in_goal[usize::from(tile)] = place + 1;
    }
    let mut passed: Vec<u32> = vec![0; place_in_goal.len()];
    let mut inversions: u64 = 0;
    for &tile in tiles.iter().rev().filter(|&&tile| tile != BLANK) {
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
