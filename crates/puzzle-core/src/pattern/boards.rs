//! Listing the boards that meet a goal.

use super::{PatternPuzzle, TileClass};
use crate::{BLANK, Board, Tile};

/// Each board that meets the goal, once. If any tiles are alike, the second differs from the first by exchanging two.
///
/// It counts like an odometer whose wheels are permutations: of each class's tiles, and then of the classes that
/// stand in the free cells.
pub(super) fn meeting(puzzle: &PatternPuzzle) -> impl Iterator<Item = Board> + use<> {
    let (size, mut classes) = (puzzle.size(), puzzle.classes());
    let free_cells: Vec<usize> =
        (0..size.cells()).filter(|&cell| puzzle.goal().wants()[cell].is_none()).collect();
    let spare = |(index, class): (usize, &TileClass)| vec![index; class.tiles.len() - class.cells.len()];
    let mut in_free_cells: Vec<usize> = classes.iter().enumerate().flat_map(spare).collect();
    let mut has_more = true;
    std::iter::from_fn(move || {
        let mut tiles: Vec<Tile> = has_more.then(|| vec![BLANK; size.cells()])?;
        let mut left: Vec<_> = classes.iter().map(|class| class.tiles.iter()).collect();
        let wanted = classes
            .iter()
            .enumerate()
            .flat_map(|(index, class)| class.cells.iter().zip(std::iter::repeat(index)));
        for (&cell, class) in wanted.chain(free_cells.iter().zip(in_free_cells.iter().copied())) {
            tiles[cell] = *left[class].next().expect("the board supplies the faces");
        }
        has_more = classes.iter_mut().any(|class| next_permutation(&mut class.tiles))
            || next_permutation(&mut in_free_cells);
        Some(Board::from_permutation(size, tiles))
    })
}

/// Steps to the next arrangement in dictionary order. After the last it goes back to the first, and returns false.
fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    let Some(rise) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    let higher = items.iter().rposition(|item| *item > items[rise]).expect("the item after a rise is higher");
    items.swap(rise, higher);
    items[rise + 1..].reverse();
    true
}
