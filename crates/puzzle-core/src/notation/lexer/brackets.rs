//! Rows in brackets, as JSON and programming languages print them: `[[4,1,3],[7,2,5],[0,8,6]]`.
//!
//! An innermost pair holds a row, and the pair around those holds a board or a list of flat boards.
//! Names outside the rows, as in `array(…)`, are ignored.

use std::mem::take;

use crate::Size;
use crate::notation::row::{Row, are_lists};
use crate::notation::text::{self, CLOSERS, OPENERS};

/// The state between the lines of a bracketed text.
#[derive(Default)]
pub(super) struct Brackets {
    pub(super) depth: usize,
    pub(super) opened_on: usize,
    /// The depth of the rows, once one has shown it.
    row_depth: Option<usize>,
    /// The text since the last bracket, and whether that bracket opened.
    text: String,
    is_innermost: bool,
    rows: Vec<Row>,
    is_broken: bool,
}

impl Brackets {
    /// Whether the line starts afresh, so that a missing bracket spoils only its own board.
    pub(super) fn are_abandoned_by(&self, text: &str) -> bool {
        let openers = text.chars().filter(|&c| c != ' ').take_while(|c| OPENERS.contains(c)).count();
        let is_bare =
            !text.contains(OPENERS) && (text.contains('/') || (!self.is_innermost && has_number(text)));
        self.row_depth.is_some_and(|depth| openers >= depth || is_bare)
    }

    pub(super) fn have_tiles(&self) -> bool {
        !self.rows.is_empty() || has_number(&self.text)
    }

    /// The rows of each board that a line completes, or `None` for one with a tile or a bracket astray.
    /// After a key, spare closers belong to its record.
    pub(super) fn feed(&mut self, text: &str, line: usize, has_keys: bool) -> Vec<Option<Vec<Row>>> {
        let mut boards = Vec::new();
        for character in text.chars().chain([' ']) {
            if OPENERS.contains(&character) {
                // Before the first bracket of all, a number is the line's own.
                self.is_broken |= (self.depth > 0 || self.row_depth.is_some()) && has_number(&self.text);
                self.opened_on = if self.depth == 0 { line } else { self.opened_on };
                (self.depth, self.is_innermost, self.text) = (self.depth + 1, true, String::new());
            } else if !CLOSERS.contains(&character) {
                self.text.push(character);
                if self.is_innermost && character.is_ascii_digit() {
                    self.row_depth = Some(self.depth);
                }
            } else if self.depth > 0 || !has_keys {
                self.close(line, &mut boards);
            }
        }
        if self.depth == 0 && (has_number(&self.text) | take(self).is_broken) { vec![None] } else { boards }
    }

    fn close(&mut self, line: usize, boards: &mut Vec<Option<Vec<Row>>>) {
        let (text, is_row) = (take(&mut self.text), take(&mut self.is_innermost));
        self.is_broken |= self.depth == 0 || (!is_row && has_number(&text));
        self.depth = self.depth.saturating_sub(1);
        self.rows.extend(if is_row { Row::split(&text, line) } else { Vec::new() });
        // More rows than any board has are a list of boards, which need not wait for its end.
        let is_over = !is_row || self.depth == 0 || self.rows.len() > Size::MAX_SIDE;
        let rows = if is_over { take(&mut self.rows) } else { Vec::new() };
        match rows.iter().map(Row::width).sum::<usize>() {
            0 => {}
            // So many scraps on one line are neither a board nor boards, and would only fill memory.
            1..4 if boards.len() > Size::MAX_SIDE => self.is_broken = true,
            _ if take(&mut self.is_broken) => boards.push(None),
            _ if are_lists(&rows) => boards.extend(rows.into_iter().map(|row| Some(vec![row]))),
            _ => boards.push(Some(rows)),
        }
    }
}

/// A drawn row with brackets around each cell, `[ 4][  ][ 3]`, with bars in their place.
pub(super) fn as_drawn_row(text: &str) -> Option<String> {
    let boxes = text.trim_end().strip_suffix(']')?.split(']');
    let cells: Vec<&str> = boxes.map(|cell| cell.trim_start().strip_prefix('[')).collect::<Option<_>>()?;
    let is_cell = |cell: &&str| cell.trim().len() <= 5 && !cell.trim().contains(text::SEPARATORS);
    (cells.len() > 1 && cells.iter().all(is_cell)).then(|| cells.join("|"))
}

fn has_number(text: &str) -> bool {
    text.split(text::SEPARATORS).any(text::is_digits)
}
