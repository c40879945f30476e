//! Boards on one line each, perhaps numbered 1, 2, 3 … in a first column.

use super::{grid, list};
use crate::notation::ReadError;
use crate::notation::row::Row;
use crate::{Board, Size};

/// Follows the first column through a batch.
#[derive(Default)]
pub(in crate::notation) struct Numbering {
    last: Option<u32>,
}

impl Numbering {
    /// Whether the row starts with the number after the last line's.
    pub(in crate::notation) fn continues(&self, row: &Row) -> bool {
        self.last.is_some_and(|last| row.numbers().next() == last.checked_add(1))
    }

    /// Reads the rows of one line. `ordinal` is its place in the batch, if the numbering may start here.
    pub(in crate::notation) fn read(
        &mut self,
        rows: &[Row],
        ordinal: Option<usize>,
        size: Option<Size>,
    ) -> Result<Board, ReadError> {
        let mut rows: Vec<&Row> = rows.iter().collect();
        let is_ordinal =
            |number: usize| ordinal.is_some_and(|ordinal| number == ordinal || number + 1 == ordinal);
        let number: Option<u32> = rows[0].numbers().next().filter(|&number| {
            self.continues(rows[0])
                || ((self.last.is_some() || is_ordinal(number as usize)) && has_extra_cell(&rows, size))
        });
        self.last = number.or(self.last);
        let first: Option<Row> = number.map(|_| rows[0].without_first());
        rows[0] = first.as_ref().unwrap_or(rows[0]);
        if let [row] = rows[..] { list::read(row, size) } else { grid::read(&rows) }
    }
}

fn has_extra_cell(rows: &[&Row], size: Option<Size>) -> bool {
    match rows {
        [row] if is_whole_list(row) || list::fits(row.width(), size) => false,
        [row] => list::fits(row.width() - 1, size) || is_whole_list(&row.without_first()),
        [first, second, ..] => first.width() == second.width() + 1 && is_even(&rows[1..]),
        [] => false,
    }
}

/// Whether the row holds each tile once: `1 2 3 4 5 6 7 8 9 0` is ten tiles that lack a size, not board number 1.
fn is_whole_list(row: &Row) -> bool {
    let mut numbers: Vec<u32> = row.numbers().collect();
    numbers.sort_unstable();
    numbers.first().is_some_and(|&low| low <= 1 && numbers.iter().copied().eq((low..).take(numbers.len())))
}

/// Whether the rows below a longer first one are sound, so that it is not they that are short.
fn is_even(rows: &[&Row]) -> bool {
    let cells: usize = rows[0].width() * (rows.len() + 1);
    rows.iter()
        .all(|row| row.width() == rows[0].width() && row.numbers().all(|number| number as usize <= cells))
}
