//! A flat list with one number on each line.

use super::{Grid, Line, Outcome, Row, Rows, Size};

/// It has single digits, which rows lack. It ends where a number comes again, if that leaves a square.
pub(super) fn height(page: &[Line]) -> Option<usize> {
    let is_lone = |line: &&Line| (line.is_row() || line.row.has_blank()) && is_short(&line.row);
    let words: Vec<_> = page.iter().take_while(is_lone).map(|line| line.row.bare()).collect();
    let has_header = words.first()?.parse().is_ok_and(|side: usize| side * side + 1 == words.len());
    let different = (0..words.len()).take_while(|&at| !words[..at].contains(&words[at])).count();
    (!has_header && words.iter().filter(|word| word.len() == 1).count() >= 4)
        .then(|| Size::square(different).map_or(words.len(), Size::cells))
}

pub(super) fn read(block: Rows) -> Option<Outcome> {
    let list =
        || Row::parse(&block.rows.iter().map(Row::bare).collect::<Vec<_>>().join(" "), block.rows[0].line);
    (block.rows.iter().all(is_short) && block.rows.iter().filter(|row| row.width() == 1).count() >= 4)
        .then(|| Grid::list(list(), block.size, block.order))
}

fn is_short(row: &Row) -> bool {
    row.bare().len() <= 3 && (row.is_word || row.width() == 1)
}
