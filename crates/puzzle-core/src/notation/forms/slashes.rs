//! All rows on one line: `4 1 3/7 2 5/0 8 6`, or `4 1 3; 7 2 5; 0 8 6`.

use crate::notation::row::Row;
use crate::notation::text::is_blank_mark;

/// The rows of a line, which for most forms are one.
pub(in crate::notation) fn split(text: &str, line: usize) -> Vec<Row> {
    // In `n/a` the slash is part of a stray word.
    let is_letter = |c: char| c.is_alphabetic() && !is_blank_mark(c);
    if text.match_indices('/').any(|(at, _)| !text[..at].ends_with(is_letter)) {
        return rows(text, '/', line);
    }
    let whole = Row::parse(text, line);
    grouped(text, &whole).unwrap_or_else(|| if whole.width() == 0 { Vec::new() } else { vec![whole] })
}

/// The other marks separate cells too, so they make rows only of equal groups of several words.
fn grouped(text: &str, whole: &Row) -> Option<Vec<Row>> {
    let mark: char = [';', '|', ','].into_iter().find(|&mark| text.contains(mark))?;
    let rows: Vec<Row> =
        (whole.width() >= 2 * text.matches(mark).count()).then(|| rows(text, mark, whole.line))?;
    let is_group = |row: &Row| row.word.is_none() && row.width() == rows[0].width().max(2);
    (rows.len() > 1 && rows.iter().all(is_group)).then_some(rows)
}

fn rows(text: &str, mark: char, line: usize) -> Vec<Row> {
    // One row past the tallest board is enough to refuse it.
    let rows = text.split(mark).map(|part| Row::parse(part, line)).filter(|row| row.width() > 0);
    rows.take(crate::Size::MAX_SIDE + 1).collect()
}
