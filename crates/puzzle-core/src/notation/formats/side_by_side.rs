//! A start and a goal next to each other, under a title that names both.

use crate::notation::ReadError;
use crate::notation::grid::Grid;
use crate::notation::label::Role;
use crate::notation::row::Row;

/// The start and the goal, if either is a board.
pub(in crate::notation) fn halves(rows: &[Row], role: Role) -> Option<[Result<Grid, ReadError>; 2]> {
    let Role::Both(is_goal_left) = role else { return None };
    let half = |at: usize| {
        Grid::of(rows.iter().map(|row| row.part(at * row.width() / 2..(at + 1) * row.width() / 2)).collect())
    };
    let halves = [usize::from(is_goal_left), usize::from(!is_goal_left)].map(half);
    (halves.iter().flatten().any(Grid::is_board) && !Grid::are_board(rows)).then_some(halves)
}
