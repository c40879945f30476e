//! Rows in brackets, as JSON and programming languages print them: `[[4,1,3],[7,2,5],[0,8,6]]`.
//!
//! An innermost pair holds a row, and the pair around those holds a board or a list of flat boards.
//! Names outside the rows, as in `array(…, dtype=int)`, are ignored.

use super::{grid, slashes};
use crate::Size;
use crate::notation::ReadErrorKind;
use crate::notation::feed::Line;
use crate::notation::row::Row;
use crate::notation::text::{CLOSERS, OPENERS, is_blank_mark, is_digits};

/// The state between the lines of a bracketed text.
#[derive(Default)]
pub(in crate::notation) struct Brackets {
    depth: usize,
    /// The depth of the rows, once one has been seen.
    row_depth: Option<usize>,
    opened_on: usize,
    /// The text since the last bracket, and whether that bracket opened.
    text: String,
    is_innermost: bool,
    rows: Vec<Row>,
    is_broken: bool,
}

impl Brackets {
    pub(in crate::notation) fn are_open(&self) -> bool {
        self.depth > 0
    }

    /// Whether the line starts afresh, so that a missing bracket spoils only its own board.
    pub(in crate::notation) fn are_abandoned_by(&self, text: &str) -> bool {
        let openers: usize =
            text.chars().take_while(|c| OPENERS.contains(c) || *c == ' ').filter(|&c| c != ' ').count();
        let has_tiles: bool = self.is_innermost && self.text.contains(|c: char| c.is_ascii_digit());
        let row_depth: Option<usize> = self.row_depth.or(has_tiles.then_some(self.depth));
        let is_bare: bool =
            !text.contains(OPENERS) && (text.contains('/') || (!self.is_innermost && has_loose_number(text)));
        row_depth.is_some_and(|depth| openers >= depth || is_bare)
    }

    /// Ends the text. `None` if all was closed.
    pub(in crate::notation) fn abandon(&mut self) -> Option<Line> {
        let unfinished: Self = std::mem::take(self);
        unfinished.are_open().then(|| Line::Fault(ReadErrorKind::Brackets.at(unfinished.opened_on)))
    }

    /// Takes a line, and returns what it completes.
    pub(in crate::notation) fn feed(&mut self, text: &str, line: usize) -> Vec<Line> {
        let mut done: Vec<Line> = Vec::new();
        for character in text.chars() {
            if OPENERS.contains(&character) {
                self.open(line);
            } else if CLOSERS.contains(&character) {
                self.close(line, &mut done);
            } else {
                self.text.push(character);
            }
        }
        self.text.push(' ');
        if !self.are_open() {
            if self.is_broken || has_loose_number(&self.text) {
                done = vec![Line::Fault(ReadErrorKind::Brackets.at(line))];
            }
            *self = Self::default();
        }
        done
    }

    fn open(&mut self, line: usize) {
        if !self.are_open() {
            self.opened_on = line;
        }
        // Before the first bracket of all, a number is the line's own.
        self.is_broken |= (self.are_open() || self.row_depth.is_some()) && has_loose_number(&self.text);
        self.depth += 1;
        self.text.clear();
        self.is_innermost = true;
    }

    fn close(&mut self, line: usize, done: &mut Vec<Line>) {
        if std::mem::take(&mut self.is_innermost) {
            let rows: Vec<Row> = slashes::split(&self.text, line);
            if !rows.is_empty() {
                self.row_depth = Some(self.depth);
            }
            self.rows.extend(rows);
            // More rows than any board has are a list of boards, which need not wait for its end.
            if self.depth == 1 || (self.rows.len() > Size::MAX_SIDE && holds_boards(&self.rows)) {
                self.finish(done);
            }
            self.rows.truncate(Size::MAX_SIDE + 1);
        } else {
            self.is_broken |= !self.are_open() || has_loose_number(&self.text);
            self.finish(done);
        }
        self.depth = self.depth.saturating_sub(1);
        self.text.clear();
    }

    fn finish(&mut self, done: &mut Vec<Line>) {
        let mut rows: Vec<Row> = std::mem::take(&mut self.rows);
        match rows.len() {
            0 => {}
            _ if std::mem::take(&mut self.is_broken) => {
                done.push(Line::Fault(ReadErrorKind::Brackets.at(rows[0].line)))
            }
            // So many short rows on one line are neither a board nor boards, and would only fill memory.
            1 if done.len() > Size::MAX_SIDE && rows[0].width() < 4 => self.is_broken = true,
            1 if self.depth == 1 && self.row_depth == Some(1) => done.extend(rows.pop().map(Line::Row)),
            _ if holds_boards(&rows) => done.extend(rows.into_iter().map(|row| Line::Rows(vec![row]))),
            _ => done.push(Line::of(grid::read(&rows.iter().collect::<Vec<&Row>>()), rows[0].line)),
        }
    }
}

/// A drawn row with brackets around each cell, `[ 4][  ][ 3]`, with bars in their place.
pub(in crate::notation) fn as_drawn_row(text: &str) -> Option<String> {
    fn cell(boxed: &str) -> Option<&str> {
        let inside: &str = boxed.trim_start().strip_prefix('[')?.trim();
        (inside.len() <= 5 && inside.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c)))
            .then_some(inside)
    }
    let cells: Vec<&str> = text.trim_end().strip_suffix(']')?.split(']').map(cell).collect::<Option<_>>()?;
    (cells.len() > 1).then(|| cells.join("|"))
}

fn holds_boards(rows: &[Row]) -> bool {
    rows.len() == 1 || grid::are_stacked(&rows.iter().take(2).collect::<Vec<&Row>>(), 1)
}

/// Whether a number stands outside the rows, other than as the value of a key.
fn has_loose_number(text: &str) -> bool {
    text.split(',')
        .filter(|item| !item.contains([':', '=']))
        .any(|item| item.split([' ', '\t', ';']).any(is_digits))
}
