//! Rows in brackets, as JSON and programming languages print them: `[[4,1,3],[7,2,5],[0,8,6]]`.
//!
//! An innermost pair holds a row, and the pair around those holds a board or a list of flat boards.
//! Names outside the rows, as in `array(…)`, are ignored.

use std::mem;

use crate::Size;
use crate::notation::row::{Row, are_lists};
use crate::notation::text::{self, CLOSERS, OPENERS};
use crate::notation::{ReadError, ReadErrorKind};

/// A row by itself, or all the rows of a board.
type Group = Result<Vec<Row>, ReadError>;

/// The state between the lines of a bracketed text.
#[derive(Default)]
pub(super) struct Brackets {
    pub(super) depth: usize,
    /// The depth of the rows, once a digit has shown it.
    row_depth: Option<usize>,
    opened_on: usize,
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

    /// Ends the text, with a fault if a bracket is open. At a key it is only one among rows.
    pub(super) fn abandon(&mut self, is_at_key: bool) -> Option<ReadError> {
        let Self { depth, rows, text, opened_on, .. } = mem::take(self);
        let is_fault = depth > 0 && (!is_at_key || !rows.is_empty() || has_number(&text));
        is_fault.then(|| ReadErrorKind::Brackets.at(opened_on))
    }

    /// Takes a line, and returns what it completes. After a key, spare closers belong to its record.
    pub(super) fn feed(&mut self, text: &str, line: usize, has_keys: bool) -> Vec<Group> {
        let mut done = Vec::new();
        for character in text.chars().chain([' ']) {
            if OPENERS.contains(&character) {
                self.opened_on = if self.depth == 0 { line } else { self.opened_on };
                // Before the first bracket of all, a number is the line's own.
                self.is_broken |= (self.depth > 0 || self.row_depth.is_some()) && has_number(&self.text);
                (self.depth, self.is_innermost, self.text) = (self.depth + 1, true, String::new());
            } else if !CLOSERS.contains(&character) {
                self.text.push(character);
                self.row_depth = (self.is_innermost && character.is_ascii_digit())
                    .then_some(self.depth)
                    .or(self.row_depth);
            } else if self.depth > 0 || !has_keys {
                self.close(line, &mut done);
            }
        }
        if self.depth == 0 && (has_number(&self.text) | mem::take(self).is_broken) {
            return vec![Err(ReadErrorKind::Brackets.at(line))];
        }
        done
    }

    fn close(&mut self, line: usize, done: &mut Vec<Group>) {
        let (text, is_row) = (mem::take(&mut self.text), mem::take(&mut self.is_innermost));
        if is_row {
            self.rows.extend(Row::split(&text, line));
        }
        self.is_broken |= self.depth == 0 || (!is_row && has_number(&text));
        self.depth = self.depth.saturating_sub(1);
        // More rows than any board has are a list of boards, which need not wait for its end.
        let is_over =
            !is_row || self.depth == 0 || (self.rows.len() > Size::MAX_SIDE && are_lists(&self.rows));
        let rows = if is_over { mem::take(&mut self.rows) } else { Vec::new() };
        self.rows.truncate(Size::MAX_SIDE + 1);
        match rows.len() {
            0 => {}
            _ if mem::take(&mut self.is_broken) => done.push(Err(ReadErrorKind::Brackets.at(rows[0].line))),
            // So many scraps on one line are neither a board nor boards, and would only fill memory.
            _ if done.len() > Size::MAX_SIDE && rows.iter().map(Row::width).sum::<usize>() < 4 => {
                self.is_broken = true
            }
            _ if are_lists(&rows) => done.extend(rows.into_iter().map(|row| Ok(vec![row]))),
            _ => done.push(Ok(rows)),
        }
    }
}

/// A drawn row with brackets around each cell, `[ 4][  ][ 3]`, with bars in their place.
pub(super) fn as_drawn_row(text: &str) -> Option<String> {
    let boxes = text.trim_end().strip_suffix(']')?.split(']');
    let cells: Vec<&str> = boxes.map(|cell| cell.trim_start().strip_prefix('[')).collect::<Option<_>>()?;
    let is_cell = |cell: &&str| {
        cell.trim().chars().all(|c| c.is_ascii_hexdigit() || text::is_mark(c)) && cell.trim().len() <= 5
    };
    (cells.len() > 1 && cells.iter().all(is_cell)).then(|| cells.join("|"))
}

fn has_number(text: &str) -> bool {
    text.split(text::SEPARATORS).any(text::is_digits)
}
