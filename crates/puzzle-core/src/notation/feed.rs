//! Sorts lines into kinds, and keeps those that have been looked at but not yet used.

use std::collections::VecDeque;
use std::io::Read;

use super::forms::brackets::{self, Brackets};
use super::forms::{fifteen, grid, slashes};
use super::lines::{Event, Lines};
use super::row::Row;
use super::text::{self, OPENERS};
use super::{MAX_BOARD_BYTES, ReadError, ReadErrorKind};
use crate::Board;

pub(super) enum Line {
    /// One or more empty rows.
    Gap,
    /// Nothing further on belongs with the lines before.
    Stop,
    Title(Row),
    /// A row of a grid, a header or a flat list: its neighbours decide which.
    Row(Row),
    /// All the rows of one board.
    Rows(Vec<Row>),
    /// A board that needs no more work, and its line.
    Board(Board, usize),
    Fault(ReadError),
}

impl Line {
    pub(super) fn of(board: Result<Board, ReadError>, number: usize) -> Self {
        board.map_or_else(Self::Fault, |board| Self::Board(board, number))
    }
}

pub(super) struct Feed<R> {
    lines: Lines<R>,
    brackets: Brackets,
    queue: VecDeque<Line>,
    /// The bytes read since the last good board.
    spent: usize,
    has_read_board: bool,
    ended: bool,
}

impl<R: Read> Feed<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source, MAX_BOARD_BYTES),
            brackets: Brackets::default(),
            queue: VecDeque::new(),
            spent: 0,
            has_read_board: false,
            ended: false,
        }
    }

    /// The line so many places ahead, which may mean waiting for it.
    pub(super) fn peek(&mut self, at: usize) -> Option<&Line> {
        while self.queue.len() <= at && !self.ended && !matches!(self.queue.back(), Some(Line::Stop)) {
            self.pull();
        }
        self.queue.get(at)
    }

    pub(super) fn peek_row(&mut self, at: usize) -> Option<&Row> {
        if let Some(Line::Row(row)) = self.peek(at) { Some(row) } else { None }
    }

    /// The rows among some lines that have been peeked at.
    pub(super) fn rows(&self, lines: std::ops::Range<usize>) -> Vec<&Row> {
        let lines = self.queue.range(lines.start.min(self.queue.len())..lines.end.min(self.queue.len()));
        lines
            .filter_map(|line| if let Line::Row(row) | Line::Title(row) = line { Some(row) } else { None })
            .collect()
    }

    pub(super) fn pop(&mut self) -> Option<Line> {
        self.peek(0);
        self.queue.pop_front()
    }

    pub(super) fn discard(&mut self, count: usize) {
        self.queue.drain(..count);
    }

    /// Renews the allowance of text.
    pub(super) fn note_good_board(&mut self) {
        self.spent = 0;
        self.has_read_board = true;
    }

    /// Drops what is left, and ends with this fault.
    pub(super) fn give_up(&mut self, cause: ReadErrorKind) {
        self.queue.clear();
        self.fail(cause, true);
    }

    fn fail(&mut self, cause: ReadErrorKind, is_fatal: bool) {
        let line: Option<usize> = Some(self.lines.number()).filter(|&line| line > 0);
        self.queue.push_back(Line::Fault(cause.at(line)));
        self.ended = is_fatal;
    }

    fn pull(&mut self) {
        // In a batch, a line of rubbish is one bad board. At the start, it is the wrong kind of file.
        let is_start: bool = !self.has_read_board && self.queue.is_empty();
        match self.lines.next() {
            Ok(Event::Line(line)) => {
                self.spent += line.len() + 1;
                if self.spent > MAX_BOARD_BYTES + 1 {
                    self.fail(ReadErrorKind::TooLong, true);
                } else if let Some(line) = text::tidy(line) {
                    self.sort(&line);
                }
            }
            Ok(Event::Binary) => self.fail(ReadErrorKind::NotText, is_start),
            Ok(Event::Overlong) => self.fail(ReadErrorKind::TooLong, is_start),
            Ok(Event::Pause) if self.looks_finished() => self.queue.push_back(Line::Stop),
            Ok(Event::Pause) => {}
            Ok(Event::End) => {
                self.queue.extend(self.brackets.abandon());
                self.ended = true;
            }
            Err(error) => self.fail(ReadErrorKind::Io(error.to_string()), true),
        }
    }

    fn sort(&mut self, text: &str) {
        let number: usize = self.lines.number();
        if self.brackets.are_open() {
            if !self.brackets.are_abandoned_by(text) {
                return self.queue.extend(self.brackets.feed(text, number));
            }
            self.queue.extend(self.brackets.abandon());
        }
        if text.contains(|c: char| !c.is_ascii_digit() && !matches!(c, ' ' | ',' | '/')) {
            self.sort_marked(text, number);
        } else {
            self.push_rows(text, number);
        }
    }

    /// Sorts a line that holds more than numbers and separators.
    fn sort_marked(&mut self, line: &str, number: usize) {
        if let Some(board) = fifteen::read(line, number) {
            return self.queue.push_back(Line::of(board, number));
        }
        if let Some(row) = brackets::as_drawn_row(line) {
            return self.push_rows(&row, number);
        }
        match text::without_label(line) {
            text if text::is_border(text) => {}
            text if text::is_title(text) => self.queue.push_back(Line::Title(Row::parse(text, number))),
            text if text.contains(OPENERS) && !has_cells_before_bracket(text) => {
                self.queue.extend(self.brackets.feed(text, number));
            }
            text => self.push_rows(text, number),
        }
    }

    fn push_rows(&mut self, text: &str, number: usize) {
        let mut rows: Vec<Row> = slashes::split(text, number);
        match rows.len() {
            0 if matches!(self.queue.back(), Some(Line::Gap)) => {}
            0 => self.queue.push_back(Line::Gap),
            1 => self.queue.extend(rows.pop().map(Line::Row)),
            _ => self.queue.push_back(Line::Rows(rows)),
        }
    }

    /// Whether someone who has stopped writing is waiting for an answer: after an empty line, or after a
    /// list that is unlikely to be the first row of a wide grid.
    fn looks_finished(&self) -> bool {
        let rows: Vec<&Row> = self.rows(0..self.queue.len());
        let is_list =
            |least: usize| rows.len() == 1 && rows[0].width() >= least && grid::are_stacked(&rows, 1);
        match self.queue.back() {
            _ if self.brackets.are_open() => false,
            Some(Line::Gap) => rows.len() >= 2 || is_list(4),
            Some(Line::Row(_)) => is_list(9),
            _ => false,
        }
    }
}

/// In `4 1 (3)` the bracket is a stray mark in a row. One number before it would be the line's own.
fn has_cells_before_bracket(text: &str) -> bool {
    text.split(OPENERS).next().is_some_and(|before| {
        Row::parse(before, 0).numbers().count() > 1 && before.trim().contains([' ', ','])
    })
}
