//! A grid of letters, words or repeated numbers. Its rows look like titles or like other boards, so it takes a goal or
//! a label to find them.

use super::Rows;
use super::header::Header;
use crate::Pattern;
use crate::notation::Order;
use crate::notation::block::Block;
use crate::notation::lexer::Line;
use crate::notation::row::Row;

/// It declines an ordinary board among titles.
pub(in crate::notation) fn height(page: &[Line], goal: Option<&Pattern>, is_labelled: bool) -> Option<usize> {
    let is_wanted =
        |word: &str| goal.is_some_and(|goal| goal.wants().iter().flatten().any(|face| face.as_str() == word));
    let is_face = |word: &str| word.chars().count() == 1 || word.parse::<u32>().is_ok() || is_wanted(word);
    let is_lettered = |line: &Line| !line.is_row() && line.row.width() > 1 && line.row.words().all(is_face);
    let is_foreign = |line: &Line| {
        !line.is_row()
            && !line.row.has_blank()
            && !line.row.words().any(|word| is_wanted(word) || is_face(word))
    };
    let (width, height) = match goal.map(Pattern::size) {
        Some(size) if page[0].row.width() == size.cells() && is_lettered(&page[0]) => return Some(1),
        Some(size) => (size.width(), Some(size.height())),
        None if is_labelled || is_lettered(&page[0]) => (page.get(1)?.row.width(), None),
        None => return None,
    };
    let is_row = |&(at, Line { row, role, is_apart, .. }): &(usize, &Line)| {
        (at == 0 || !(*is_apart || role.is_half()))
            && !row.is_slashed()
            && (row.width() == width.max(1)
                || (row.width() > 0 && row.width().abs_diff(width) == 1 && row.words().all(is_face)))
    };
    let mut lines = &page[..page
        .iter()
        .enumerate()
        .take(height.map_or(usize::MAX, |height| 4 * height))
        .take_while(is_row)
        .count()];
    let fits = |lines: &[Line]| height.is_some_and(|height| lines.len().is_multiple_of(height));
    if !fits(lines) && (Header::above(page).is_some() || (goal.is_some() && is_foreign(&page[0]))) {
        return None;
    }
    while goal.is_some() && !fits(lines) && lines.last().is_some_and(is_foreign) {
        lines = &lines[..lines.len() - 1];
    }
    lines.get(1)?;
    let is_board = |rows: Vec<Row>| {
        let block = Rows { rows: &rows, size: None, order: Order::Rows, is_line: false, is_indexed: false };
        rows.len() > 1
            && block
                .read()
                .is_ok_and(|grid| grid.is_board() && goal.is_none_or(|goal| goal.size() == grid.size))
    };
    let plain = &page[lines.iter().position(Line::is_row).unwrap_or(0)..];
    let plain = &plain[..Block::cut(plain, false).height];
    let is_ordinary = plain.len() >= lines.iter().filter(|line| line.is_row()).count()
        && is_board(Line::rows(plain))
        && (plain.len() >= lines.len() || !is_board(Line::rows(lines)));
    // Without a goal's shape to go by, a second blank shows a second board.
    let blanks = lines
        .iter()
        .filter(|line| {
            line.row.words().any(|word| word != "?" && Row::parse(word, 0).only_number() == Some(0))
        })
        .count();
    let is_one =
        lines.iter().any(|line| line.row.has_blank()) && (blanks <= 1 || lines.iter().any(is_lettered));
    ((goal.is_some() || is_one) && !is_ordinary)
        .then(|| height.filter(|_| fits(lines)).unwrap_or(lines.len()))
}
