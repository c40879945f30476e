//! Finds a grid of letters, words or repeated numbers. Its rows look like titles or like other boards, so it takes a
//! goal or a label to find them. An ordinary board among titles is declined.

use crate::notation::block::Block;
use crate::notation::formats::Rows;
use crate::notation::formats::header::Header;
use crate::notation::line::Line;
use crate::{Face, Pattern, Size};

/// The lines of the grid at the top of the page.
pub(in crate::notation) fn height(page: &[Line], goal: Option<&Pattern>, is_labelled: bool) -> Option<usize> {
    let lines = match goal {
        Some(goal) if page[0].row.width() == goal.size().cells() && is_lettered(&page[0], Some(goal)) => {
            return Some(1);
        }
        Some(goal) => shaped_like(goal, page)?,
        None if is_labelled || is_lettered(&page[0], None) => with_one_blank(page)?,
        None => return None,
    };
    (lines.len() > 1 && !is_ordinary(page, lines, goal.map(Pattern::size))).then_some(lines.len())
}

/// As many rows as the goal has, or else all that there are, but no title or header.
fn shaped_like<'a>(goal: &Pattern, page: &'a [Line]) -> Option<&'a [Line]> {
    let (width, height) = (goal.size().width(), goal.size().height());
    let is_title = |line: &Line| !line.is_row() && !line.row.words().any(|word| is_face(word, Some(goal)));
    let mut lines = run(&page[..page.len().min(4 * height)], width, Some(goal));
    if !lines.len().is_multiple_of(height) && (is_title(&page[0]) || Header::above(page).is_some()) {
        return None;
    }
    while let [rest @ .., last] = lines
        && !lines.len().is_multiple_of(height)
        && is_title(last)
    {
        lines = rest;
    }
    if lines.len().is_multiple_of(height) { lines.get(..height) } else { Some(lines) }
}

/// Without a goal's shape to go by, a second blank among numbers shows a second board.
fn with_one_blank(page: &[Line]) -> Option<&[Line]> {
    let lines = run(page, page.get(1)?.row.width(), None);
    let blanks = lines.iter().filter(|line| line.row.has_blank() && !line.row.text.contains('?')).count();
    let is_one = blanks <= 1 || lines.iter().any(|line| is_lettered(line, None));
    (is_one && lines.iter().any(|line| line.row.has_blank()) && Header::above(page).is_none())
        .then_some(lines)
}

/// The lines that are so wide, or would be but for one face.
fn run<'a>(page: &'a [Line], width: usize, goal: Option<&Pattern>) -> &'a [Line] {
    // Only a goal's height tells the empty lines between rows from those between boards.
    let is_spaced = goal.is_some() && page.get(1).is_some_and(|line| line.is_apart);
    let is_row = |&(at, Line { row, role, is_apart, .. }): &(usize, &Line)| {
        let is_near = at == 0 || (!role.is_half() && *is_apart == is_spaced);
        let is_off_by_one = row.width().abs_diff(width) == 1 && row.words().all(|word| is_face(word, goal));
        is_near && row.width() > 0 && (row.width() == width || is_off_by_one) && !row.is_slashed()
    };
    &page[..page.iter().enumerate().take_while(is_row).count()]
}

/// Whether the lines are a board without their titles, or the top of one.
fn is_ordinary(page: &[Line], lines: &[Line], size: Option<Size>) -> bool {
    let is_board = |lines: &[Line]| {
        let grid = Rows { rows: &Line::rows(lines), ..Rows::default() }.read();
        grid.is_ok_and(|grid| grid.is_board() && size.is_none_or(|size| size == grid.size))
    };
    let Some(first) = lines.iter().position(Line::is_row) else { return false };
    let plain = &page[first..first + Block::cut(&page[first..]).height];
    let has_all_rows = plain.len() >= lines.iter().filter(|line| line.is_row()).count();
    has_all_rows && is_board(plain) && (plain.len() >= lines.len() || !is_board(lines))
}

fn is_lettered(line: &Line, goal: Option<&Pattern>) -> bool {
    !line.is_row() && line.row.width() > 1 && line.row.words().all(|word| is_face(word, goal))
}

fn is_face(word: &str, goal: Option<&Pattern>) -> bool {
    let mut wanted = goal.iter().flat_map(|goal| goal.wants()).flatten().map(Face::as_str);
    word.chars().count() == 1 || word.parse::<u32>().is_ok() || wanted.any(|face| face == word)
}
