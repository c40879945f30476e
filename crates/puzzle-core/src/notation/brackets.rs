//! Rows in brackets, as JSON and programming languages print them: `[[4,1,3],[7,2,5],[0,8,6]]`.
//!
//! An innermost pair holds a row, and the pair around those holds a board or a list of flat boards.
//! Names outside the rows, as in `array(…)`, are ignored.

use super::row::Row;
use super::sort::Kind;
use super::text::{self, CLOSERS, OPENERS};
use super::{ReadErrorKind, shape};
use crate::Size;

/// The state between the lines of a bracketed text.
#[derive(Default)]
pub(super) struct Brackets {
    depth: usize,
    /// The depth of the rows, once one has been seen.
    row_depth: Option<usize>,
    opened_on: usize,
    /// The text since the last bracket, and whether that bracket opened.
    text: String,
    is_innermost: bool,
    has_digits: bool,
    rows: Vec<Row>,
    is_broken: bool,
    /// Whether a key has come. The brackets around keys are not followed.
    has_keys: bool,
}

impl Brackets {
    pub(super) fn are_open(&self) -> bool {
        self.depth > 0
    }

    /// Whether the line starts afresh, so that a missing bracket spoils only its own board.
    pub(super) fn are_abandoned_by(&self, text: &str) -> bool {
        let openers = text.chars().filter(|&c| c != ' ').take_while(|c| OPENERS.contains(c)).count();
        let row_depth = self.row_depth.or(self.has_open_row().then_some(self.depth));
        let is_bare =
            !text.contains(OPENERS) && (text.contains('/') || (!self.is_innermost && has_number(text)));
        row_depth.is_some_and(|depth| openers >= depth || is_bare)
    }

    fn has_open_row(&self) -> bool {
        self.is_innermost && self.has_digits
    }

    /// Ends the text, with a fault if a bracket is open.
    pub(super) fn abandon(&mut self) -> Option<Kind> {
        let unfinished = std::mem::replace(self, Self { has_keys: self.has_keys, ..Self::default() });
        unfinished.are_open().then(|| Kind::Fault(ReadErrorKind::Brackets.at(unfinished.opened_on)))
    }

    /// Ends the text at a key, with a fault if that is among rows.
    pub(super) fn meet_key(&mut self) -> Option<Kind> {
        let is_among_rows = !self.rows.is_empty() || self.has_open_row();
        self.has_keys = true;
        self.abandon().filter(|_| is_among_rows)
    }

    /// Takes a line, and returns what it completes.
    pub(super) fn feed(&mut self, text: &str, line: usize) -> Vec<Kind> {
        let mut done = Vec::new();
        for character in text.chars() {
            if OPENERS.contains(&character) {
                self.open(line);
            } else if !CLOSERS.contains(&character) {
                self.text.push(character);
                self.has_digits |= character.is_ascii_digit();
            } else if self.are_open() || !self.has_keys {
                self.close(line, &mut done);
            }
        }
        self.text.push(' ');
        if !self.are_open() {
            if self.is_broken || has_number(&self.text) {
                done = vec![Kind::Fault(ReadErrorKind::Brackets.at(line))];
            }
            self.abandon();
        }
        done
    }

    fn open(&mut self, line: usize) {
        if !self.are_open() {
            self.opened_on = line;
        }
        // Before the first bracket of all, a number is the line's own.
        self.is_broken |= (self.are_open() || self.row_depth.is_some()) && has_number(&self.text);
        self.depth += 1;
        self.text.clear();
        (self.is_innermost, self.has_digits) = (true, false);
    }

    fn close(&mut self, line: usize, done: &mut Vec<Kind>) {
        if std::mem::take(&mut self.is_innermost) {
            let rows = Row::split(&self.text, line);
            self.row_depth = if rows.is_empty() { self.row_depth } else { Some(self.depth) };
            self.rows.extend(rows);
            // More rows than any board has are a list of boards, which need not wait for its end.
            if self.depth == 1 || (self.rows.len() > Size::MAX_SIDE && holds_boards(&self.rows)) {
                self.finish(done);
            }
            self.rows.truncate(Size::MAX_SIDE + 1);
        } else {
            self.is_broken |= !self.are_open() || has_number(&self.text);
            self.finish(done);
        }
        self.depth = self.depth.saturating_sub(1);
        self.text.clear();
    }

    fn finish(&mut self, done: &mut Vec<Kind>) {
        let mut rows = std::mem::take(&mut self.rows);
        match rows.len() {
            0 => {}
            _ if std::mem::take(&mut self.is_broken) => {
                done.push(Kind::Fault(ReadErrorKind::Brackets.at(rows[0].line)))
            }
            // So many scraps on one line are neither a board nor boards, and would only fill memory.
            _ if done.len() > Size::MAX_SIDE && rows.iter().map(|row| row.width).sum::<usize>() < 4 => {
                self.is_broken = true
            }
            1 if self.depth == 1 && self.row_depth == Some(1) => done.extend(rows.pop().map(Kind::Row)),
            _ if holds_boards(&rows) => done.extend(rows.into_iter().map(|row| Kind::Whole(vec![row]))),
            _ => done.push(Kind::Whole(rows)),
        }
    }
}

/// A drawn row with brackets around each cell, `[ 4][  ][ 3]`, with bars in their place.
pub(super) fn as_drawn_row(text: &str) -> Option<String> {
    fn cell(boxed: &str) -> Option<&str> {
        let inside = boxed.trim_start().strip_prefix('[')?.trim();
        (inside.len() <= 5 && inside.chars().all(|c| c.is_ascii_hexdigit() || text::is_mark(c)))
            .then_some(inside)
    }
    let cells: Vec<&str> = text.trim_end().strip_suffix(']')?.split(']').map(cell).collect::<Option<_>>()?;
    (cells.len() > 1).then(|| cells.join("|"))
}

fn holds_boards(rows: &[Row]) -> bool {
    rows.len() == 1 || shape::are_stacked(&[&rows[0], &rows[1]], 1)
}

fn has_number(text: &str) -> bool {
    text.split(text::SEPARATORS).any(text::is_digits)
}
