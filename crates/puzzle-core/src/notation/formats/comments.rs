//! A grid among comments of numbers, such as `# 3 3`, that passed for rows with `#` for the blank.

use super::{Grid, Outcome, Row, Rows};

pub(super) fn read(block: Rows) -> Option<Outcome> {
    let is_hashed = |row: &Row| row.text.trim_start().starts_with('#');
    block.rows.iter().any(is_hashed).then_some(())?;
    let (comments, rows): (Vec<_>, Vec<_>) = block.rows.iter().cloned().partition(is_hashed);
    // A comment that has only new tiles is a row.
    let is_repeated = |tile: usize| rows.iter().flat_map(Row::tiles).any(|other| other == tile);
    let are_comments = comments.iter().all(|comment| comment.tiles().skip(1).any(is_repeated));
    (are_comments && Grid::are_board(&rows)).then(|| Grid::of(rows))
}
