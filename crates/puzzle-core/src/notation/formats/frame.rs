//! A data frame: a grid below a row that counts its columns, or beside a column that counts or names its rows.

use super::{Grid, Outcome, Row, Rows};

pub(super) fn read(block: Rows) -> Option<Outcome> {
    let (top, below) = block.rows.split_first().filter(|(_, below)| !block.is_line && !below.is_empty())?;
    let without_index = |rows: &[Row]| Grid::of(rows.iter().map(|row| row.split_at(1).1).collect());
    // Two numbers that count could be one typo, so it takes three.
    let layouts = [
        (top.counts() && top.width() > 2).then(|| Grid::of(below.to_vec())),
        (top.counts() && has_index(below)).then(|| without_index(below)),
        (has_index(block.rows) && (below.len() > 1 || top.has_bullet())).then(|| without_index(block.rows)),
    ];
    layouts.into_iter().flatten().flatten().find(Grid::is_board).map(Ok)
}

/// Whether the rows begin with numbers that count, or none begins with a number.
fn has_index(rows: &[Row]) -> bool {
    let first = |row: &Row| row.cells.first()?.number().filter(|_| !row.is_word && !row.has_bullet());
    let counts_from = |from: usize| rows.iter().zip(from..).all(|(row, number)| first(row) == Some(number));
    counts_from(0) || counts_from(1) || rows.iter().all(|row| first(row).is_none())
}
