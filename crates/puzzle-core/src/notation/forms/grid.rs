//! Rows of cells, however they were set apart.

use crate::notation::row::{self, Cell, Row};
use crate::notation::{ReadError, ReadErrorKind};
use crate::{Board, Size};

/// The board of two or more rows.
pub(in crate::notation) fn read(rows: &[&Row]) -> Result<Board, ReadError> {
    rows.iter().try_for_each(|row| row.check_words())?;
    let width: usize = usual_width(rows);
    let mut needs_blank: bool = !rows.iter().any(|row| row.numbers().any(|number| number == 0));
    let mut numbers: Vec<u32> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let found: usize = row.width();
        if found == width {
            numbers.extend(row.numbers());
        } else if let Some(filled) = with_empty_cell(row, rows, width).filter(|_| needs_blank) {
            numbers.extend(filled);
            needs_blank = false;
        } else {
            return Err(ReadErrorKind::UnevenRow { row: index + 1, found, expected: width }.at(row.line));
        }
    }
    let size = Size::new(width, rows.len()).map_err(|error| ReadErrorKind::Size(error).at(rows[0].line))?;
    row::board(size, &numbers, |cell| rows[cell / width].line)
}

/// The width that most rows have; of two, the greater.
fn usual_width(rows: &[&Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}

/// A row that is one tile short, with the blank in its empty cell. A full row shows which columns count.
fn with_empty_cell(row: &Row, rows: &[&Row], width: usize) -> Option<Vec<u32>> {
    let full: &Row =
        rows.iter().filter(|other| other.width() == width).min_by_key(|other| other.cells.len())?;
    let margin: usize = full.cells.iter().take_while(|&&cell| cell == Cell::Empty).count();
    let is_aligned: bool = row.width() + 1 == width && row.cells.len() >= full.cells.len();
    row.cells.get(margin..margin + width).filter(|_| is_aligned).and_then(row::with_empty_as_blank)
}

/// Whether rows hold several boards of `height` rows each, not one taller board. In a board twice as tall
/// nearly half of the tiles would be too high for that height; in a stack, only typos are.
pub(in crate::notation) fn are_stacked(rows: &[&Row], height: usize) -> bool {
    let too_high = |row: &&Row| {
        let cells: usize = row.width() * height;
        row.numbers().filter(|&number| number as usize > cells).count()
    };
    let cells: usize = rows.iter().map(|row| row.width()).sum();
    rows.first().is_some_and(|first| first.width() * height >= 4)
        && 4 * rows.iter().map(too_high).sum::<usize>() < cells
}
