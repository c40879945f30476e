//! A start and a goal next to each other, under a title that names both.

use super::{Grid, Outcome, Row};
use crate::notation::label::Role;

/// The start and the goal, if either is a board.
pub(in crate::notation) fn halves(rows: &[Row], role: Role) -> Option<[Outcome; 2]> {
    let Role::Both(is_goal_left) = role else { return None };
    let (left, right) = rows.iter().map(|row| row.split_at(row.width() / 2)).unzip();
    let halves = if is_goal_left { [right, left] } else { [left, right] }.map(Grid::of);
    (halves.iter().flatten().any(Grid::is_board) && !Grid::are_board(rows)).then_some(halves)
}
