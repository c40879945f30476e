//! Linear conflicts (Hansson, Mayer and Yung, 1992).
//!
//! Tiles that are in their home row or column, but in the wrong order, cannot pass one another there. Each one that
//! must leave to let the others by costs two moves beyond Manhattan distance.

use puzzle_core::Size;

use super::Spot;

/// The tiles of one line that belong to it, taken in the order in which they stand.
///
/// Those outside the longest increasing run must leave. Counting pairs would overestimate: three
/// reversed tiles cost four extra moves, not six.
trait IncreasingRun: Default {
    /// Adds a tile if it `belongs`. That is a coin toss, so it is best not branched on.
    fn push(&mut self, home: u8, belongs: bool);
    fn run(&self) -> u32;
}

/// Patience sorting, with the top card of each pile as a bit.
impl IncreasingRun for u64 {
    #[inline]
    fn push(&mut self, home: u8, belongs: bool) {
        let card: u64 = u64::from(belongs) << (home % 64);
        // Subtracting borrows from the lowest top at or above the card, which the mask then clears.
        *self = (*self & self.wrapping_sub(card)) | card;
    }

    #[inline]
    fn run(&self) -> u32 {
        self.count_ones()
    }
}

/// The same for lines of more than 64 cells.
impl IncreasingRun for [u64; 4] {
    fn push(&mut self, home: u8, belongs: bool) {
        if !belongs {
            return;
        }
        let (word, bit) = (usize::from(home / 64), home % 64);
        if self[word] >> bit == 0
            && let Some(higher) = self[word + 1..].iter_mut().find(|tops| **tops != 0)
        {
            *higher &= *higher - 1;
        }
        self[word].push(bit, true);
    }

    fn run(&self) -> u32 {
        self.iter().map(IncreasingRun::run).sum()
    }
}

/// The conflicts in all rows and columns, from where tiles stand, row by row, and their homes.
pub(crate) fn conflicts(size: Size, tiles: impl Iterator<Item = (Spot, Spot)>) -> usize {
    let mut rows: Vec<[u64; 4]> = vec![[0; 4]; size.height()];
    let mut columns: Vec<[u64; 4]> = vec![[0; 4]; size.width()];
    let mut in_line: u32 = 0;
    for (spot, home) in tiles {
        if spot.y == home.y {
            rows[usize::from(spot.y)].push(home.x, true);
            in_line += 1;
        }
        if spot.x == home.x {
            columns[usize::from(spot.x)].push(home.y, true);
            in_line += 1;
        }
    }
    (in_line - rows.iter().chain(&columns).map(IncreasingRun::run).sum::<u32>()) as usize
}

/// How the conflicts change when the tile at `from` slides into the `blank`: by -1, 0 or 1.
#[inline]
pub(crate) fn conflict_change(homes: &[Spot], size: Size, from: Spot, blank: Spot) -> i32 {
    // Seen so that the tile crosses from one row to the next, only its home row can change.
    let vertical: bool = from.x == blank.x;
    let turn = move |spot: Spot| if vertical { spot } else { spot.transposed() };
    let (home, source, target) = (turn(homes[from.cell(size)]), turn(from), turn(blank));
    if home.y != source.y && home.y != target.y {
        return 0;
    }
    let (first, stride, length): (usize, usize, usize) = if vertical {
        (usize::from(home.y) * size.width(), 1, size.width())
    } else {
        (usize::from(home.y), size.width(), size.height())
    };
    let line = (0..length).map(|place| turn(homes[first + place * stride]));
    let in_conflict: bool = if length <= 64 {
        adds_conflict::<u64>(line, source.x, home)
    } else {
        adds_conflict::<[u64; 4]>(line, source.x, home)
    };
    if home.y == target.y { i32::from(in_conflict) } else { -i32::from(in_conflict) }
}

/// Whether a row has one conflict more with the tile of `home` at `place` than with nothing there.
#[inline]
fn adds_conflict<L: IncreasingRun>(row: impl Iterator<Item = Spot>, place: u8, home: Spot) -> bool {
    let (mut with, mut without) = (L::default(), L::default());
    for (x, other) in row.enumerate() {
        let is_place: bool = x == usize::from(place);
        with.push(std::hint::select_unpredictable(is_place, home.x, other.x), is_place | (other.y == home.y));
        without.push(other.x, !is_place & (other.y == home.y));
    }
    with.run() == without.run()
}

#[cfg(test)]
mod tests {
    use puzzle_core::{Goal, Scrambler};

    use super::*;
    use crate::board::Position;

    fn conflicts(position: &Position) -> usize {
        super::conflicts(position.size(), position.tiles())
    }

    #[test]
    fn three_reversed_tiles_are_two_conflicts() {
        let board = puzzle_core::Board::new(Size::new(3, 2).unwrap(), [3, 2, 1, 4, 5, 0]).unwrap();
        assert_eq!(conflicts(&Position::of(&puzzle_core::Puzzle::standard(board))), 2);
    }

    #[test]
    fn changes_add_up_to_a_fresh_count() {
        for (width, height) in [(3, 3), (5, 4), (2, 9), (150, 2), (3, 70)] {
            let size = Size::new(width, height).unwrap();
            let mut position = Position::of(&Scrambler::new(Goal::Snail.board(size), 1).shuffle());
            let mut count = conflicts(&position) as i32;
            for step in 0..2000_usize {
                let moves: Vec<_> = position.blank.moves(size).collect();
                let (_, from) =
                    moves[(step.wrapping_mul(step).wrapping_mul(2_654_435_761) >> 13) % moves.len()];
                count += conflict_change(position.homes.values(), size, from, position.blank);
                position.slide_from(from);
                assert_eq!(count, conflicts(&position) as i32, "{size}, step {step}");
            }
        }
    }
}
