//! A flat list: `4,1,3,7,2,5,0,8,6` or `413725086`.

use crate::notation::row::{self, Row};
use crate::notation::{ReadError, ReadErrorKind};
use crate::{Board, Size};

/// The board of the given size, or else a square.
pub(in crate::notation) fn read(row: &Row, size: Option<Size>) -> Result<Board, ReadError> {
    row.check_words()?;
    let mut numbers: Vec<u32> = row.numbers().collect();
    if !numbers.contains(&0) && !fits(numbers.len(), size) {
        numbers = row.cells.get(..=numbers.len()).and_then(row::with_empty_as_blank).unwrap_or(numbers);
    }
    let size: Size =
        size.or(square(numbers.len())).ok_or(ReadErrorKind::UnknownShape(numbers.len()).at(row.line))?;
    row::board(size, &numbers, |_| row.line)
}

/// A list that runs over several lines: in any way if its size is given, or else a number a line.
pub(in crate::notation) fn read_wrapped(rows: &[&Row], size: Option<Size>) -> Option<Board> {
    let column: Option<Vec<u32>> = rows.iter().map(|row| column_entry(row)).collect();
    let is_wrapped: bool = size.is_some() && rows.iter().all(|row| row.stray.is_none());
    let numbers: Vec<u32> =
        column.or_else(|| is_wrapped.then(|| rows.iter().flat_map(|row| row.numbers()).collect()))?;
    row::board(size.or(square(numbers.len()))?, &numbers, |_| 0).ok()
}

/// The tile of a row that holds just one.
pub(in crate::notation) fn column_entry(row: &Row) -> Option<u32> {
    match &row.word {
        _ if row.width() == 1 => row.numbers().next(),
        Some(word) => word.parse::<u16>().ok().map(u32::from),
        None => None,
    }
}

/// Whether so many cells make a board.
pub(in crate::notation) fn fits(cells: usize, size: Option<Size>) -> bool {
    size.or(square(cells)).is_some_and(|size| size.cells() == cells)
}

fn square(cells: usize) -> Option<Size> {
    Size::new(cells.isqrt(), cells.isqrt()).ok().filter(|size| size.cells() == cells)
}
