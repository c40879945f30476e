//! Broken adjacencies: neighbours to the right and below that the goal does not have there.

use crate::board::{Position, Spot};

/// Whether tiles in two adjacent cells are not joined that way in the goal.
fn is_broken((a, a_home): (Spot, Spot), (b, b_home): (Spot, Spot)) -> bool {
    let offset =
        |from: Spot, to: Spot| (i16::from(to.x) - i16::from(from.x), i16::from(to.y) - i16::from(from.y));
    offset(a, b) != offset(a_home, b_home)
}

/// The broken adjacencies of the tile of `home` if it stood at `spot`, with the cell `empty` beside it.
fn broken_around(position: &Position, home: Spot, spot: Spot, empty: Spot) -> usize {
    let neighbours = spot.moves(position.size()).map(|(_, other)| other).filter(|&other| other != empty);
    neighbours.filter(|&other| is_broken((spot, home), (other, position.homes[other]))).count()
}

pub(super) fn broken(position: &Position) -> usize {
    position.tiles().map(|(spot, home)| broken_around(position, home, spot, position.blank)).sum::<usize>()
        / 2
}

/// How the count changes when the tile at `from` slides into the blank.
pub(super) fn change(position: &Position, from: Spot) -> i32 {
    let (home, blank) = (position.homes[from], position.blank);
    broken_around(position, home, blank, from) as i32 - broken_around(position, home, from, blank) as i32
}
