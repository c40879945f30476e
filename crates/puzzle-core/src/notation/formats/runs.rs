//! Rows of digits with spaces between them: `283 164 705`.

use super::{Grid, Line, Outcome, Row, Rows};

/// It is one line, unless it is the top of a tall grid whose other rows are unlike it.
pub(super) fn height(page: &[Line]) -> Option<usize> {
    (spelt(&page[0].row).is_some()
        && Line::paragraph(page).skip(1).take(9).filter(|row| spelt(row).is_none()).count() < 9)
        .then_some(1)
}

pub(super) fn read(block: Rows) -> Option<Outcome> {
    spelt(&block.rows[0]).filter(|_| block.rows.len() == 1).map(Grid::of)
}

/// The words as rows, if they are equally long and their characters are the tiles of a board but for two typos.
fn spelt(row: &Row) -> Option<Vec<Row>> {
    let length = row.words().next().filter(|_| row.width() <= 8)?.chars().count();
    let cells = Some(length * row.width())
        .filter(|cells| length > 1 && row.width() > 1 && (6..=16).contains(cells))?;
    let rows: Vec<_> = row.words().map(|word| Row::parse(word, row.line).spelt()).collect();
    let found =
        (0..=cells).filter(|&tile| rows.iter().flat_map(Row::tiles).any(|found| found == tile)).count();
    (rows.iter().all(|row| row.width() == length)
        && found + 2 * usize::from(cells >= 9 && length > 2) >= cells)
        .then_some(rows)
}
