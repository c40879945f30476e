//! A data frame: a grid below a row that counts its columns, or beside a column that counts or names its rows.

use super::{Outcome, Rows};
use crate::notation::grid::Grid;
use crate::notation::row::Row;

pub(super) fn read(block: &Rows) -> Outcome {
    let (top, below) = block.rows.split_first().filter(|(_, below)| !block.is_line && !below.is_empty())?;
    let without_index = |rows: &[Row]| Grid::of(rows.iter().map(Row::without_first).collect());
    if block.is_indexed {
        return Some(without_index(block.rows));
    }
    // Two numbers that count could be one typo, so it takes three.
    let layouts = [
        (top.counts() && top.width() > 2).then(|| Grid::of(below.to_vec())),
        (top.counts() && has_index(below)).then(|| without_index(below)),
        (has_index(block.rows) && (below.len() > 1 || top.has_bullet())).then(|| without_index(block.rows)),
    ];
    layouts.into_iter().flatten().flatten().find(Grid::is_board).map(Ok)
}

fn has_index(rows: &[Row]) -> bool {
    let firsts = || {
        rows.iter().map(|row| {
            row.cells
                .first()
                .filter(|_| !row.is_word && !row.has_bullet())
                .and_then(|cell| cell.value.number())
        })
    };
    firsts().all(|first| first.is_none())
        || [0, 1].into_iter().any(|from| firsts().eq((from..).take(rows.len()).map(Some)))
}
