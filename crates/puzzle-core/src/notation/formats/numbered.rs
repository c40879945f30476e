//! A board on one line, after its number or a bullet, and perhaps before its cost.

use super::{Outcome, Rows};
use crate::notation::grid::Grid;
use crate::notation::line::Line;

pub(super) fn read(block: &Rows) -> Outcome {
    (block.is_line && block.is_indexed).then(|| {
        let mut rows = block.rows.to_vec();
        rows[0] = rows[0].without_first();
        let (width, has_cost) =
            (rows[0].width(), rows.len() == 1 && rows[0].width() > 9 && !rows[0].is_complete());
        let before_cost = has_cost.then(|| block.plain(vec![rows[0].part(0..width - 1)]));
        before_cost
            .filter(|grid| grid.as_ref().is_ok_and(Grid::is_board))
            .unwrap_or_else(|| block.plain(rows))
    })
}

/// Whether the line begins with a cell that is no tile. Below lines that do, any list is taken to.
pub(in crate::notation) fn has_index(block: &Rows, is_expected: bool, below: &[Line]) -> bool {
    // The first of a numbered batch may lack a tile.
    let is_numbered = |line: &Line| {
        line.is_row() && has_index(&Rows { rows: std::slice::from_ref(&line.row), ..*block }, false, &[])
    };
    let is_expected =
        is_expected || (block.rows[0].numbers().next() <= Some(1) && below.iter().take(2).any(is_numbered));
    let is_board = |outcome: Outcome| outcome.is_some_and(|grid| grid.is_ok_and(|grid| grid.is_board()));
    let is_spare = || is_board(read(&Rows { is_indexed: true, ..*block }));
    match block.rows {
        [row, ..]
            if row.is_word || row.words().next().is_none_or(|first| first.contains(char::is_alphabetic)) =>
        {
            false
        }
        [first, second, ..] => first.width() == second.width() + 1 && (is_expected || is_spare()),
        // `1 2 3 4 5 6 7 8 9 0` is ten tiles that lack a size, and not board number 1.
        [row] if !is_expected && (row.is_complete() || is_board(Some(block.plain(vec![row.clone()])))) => {
            false
        }
        rows => is_expected || rows[0].without_first().is_complete() || is_spare(),
    }
}
