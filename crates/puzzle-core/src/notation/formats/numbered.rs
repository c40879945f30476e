//! A board on one line, after its number or a bullet.

use super::{Line, Row, Rows};

/// Whether the line begins with a cell that is no tile. If that `is_expected`, any list is taken to.
pub(in crate::notation) fn has_index(block: Rows, is_expected: bool, below: &[Line]) -> bool {
    // `1 2 3 4 5 6 7 8 9 0` is ten tiles that lack a size, and not board number 1.
    let is_list =
        |row: &Row| row.is_complete() || block.plain(vec![row.clone()]).is_ok_and(|grid| grid.is_board());
    let has_spare = |row: &Row| !row.is_word && !is_list(row) && is_list(&row.split_at(1).1);
    // The first of a numbered batch may lack a tile.
    let is_first = block.rows[0].numbers().next() <= Some(1);
    let is_expected = is_expected || (is_first && below.iter().take(2).any(|line| has_spare(&line.row)));
    let is_board = || block.read_without_index().is_ok_and(|grid| grid.is_board());
    let is_named = |row: &Row| row.words().take(1).any(|word| word.contains(char::is_alphabetic));
    match block.rows {
        [row, ..] if row.is_word || is_named(row) => false,
        [first, second, ..] => first.width() == second.width() + 1 && (is_expected || is_board()),
        list => is_expected || list.iter().any(has_spare),
    }
}
