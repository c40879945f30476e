//! Reads lines as they are looked at, within the limits, and keeps those that are not yet used.

use std::io::Read;
use std::ops::Range;

use super::label::Role;
use super::lines::{Event, Lines};
use super::row::Row;
use super::sort::{Kind, Line, Sorter};
use super::{MAX_BOARD_BYTES, ReadErrorKind};
use crate::Size;

pub(super) struct Feed<R> {
    lines: Lines<R>,
    pub(super) sorter: Sorter,
    /// While the writer pauses, the text seems to end with the queue.
    pub(super) is_paused: bool,
    /// Whether anything has looked past the queue during this pause.
    pub(super) has_met_pause: bool,
    /// The bytes read since the last good board.
    spent: usize,
    has_read_board: bool,
    ended: bool,
}

impl<R: Read> Feed<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source, MAX_BOARD_BYTES),
            sorter: Sorter::default(),
            is_paused: false,
            has_met_pause: false,
            spent: 0,
            has_read_board: false,
            ended: false,
        }
    }

    /// The line so many places ahead, which may mean waiting for it.
    pub(super) fn peek(&mut self, at: usize) -> Option<&Kind> {
        while self.sorter.queue.len() <= at && !self.ended && !self.is_paused {
            self.pull();
        }
        self.has_met_pause |= self.is_paused && self.sorter.queue.len() <= at;
        self.sorter.queue.get(at).map(|line| &line.kind)
    }

    pub(super) fn row(&mut self, at: usize) -> Option<&Row> {
        if let Some(Kind::Row(row)) = self.peek(at) { Some(row) } else { None }
    }

    /// The rows among some lines that have been peeked at.
    pub(super) fn rows(&self, lines: Range<usize>) -> Vec<&Row> {
        let rows = lines.filter_map(|at| match &self.sorter.queue.get(at)?.kind {
            Kind::Row(row) | Kind::Title(row) => Some(std::slice::from_ref(row)),
            Kind::Whole(rows) => Some(rows),
            _ => None,
        });
        rows.flatten().collect()
    }

    /// Whether a line that has been peeked at is labelled as a start or a goal.
    pub(super) fn is_labelled(&self, at: usize) -> bool {
        self.sorter.queue.get(at).and_then(|line| line.role).is_some_and(Role::is_half)
    }

    /// Makes two boards of the rows at the front, if they are a start and a goal side by side.
    pub(super) fn part_halves(&mut self) {
        self.peek(0);
        let Some(&Line { role: Some(Role::Both(is_goal_left)), number, .. }) = self.sorter.queue.front()
        else {
            return;
        };
        let height = (0..=Size::MAX_SIDE).take_while(|&at| self.row(at).is_some()).count();
        let (left, right): (Vec<_>, Vec<_>) = self
            .rows(0..height)
            .into_iter()
            .map(|row| (row.part(0..row.width / 2), row.part(row.width / 2..row.width)))
            .unzip();
        if [&left, &right].iter().all(|half| half.len() > 1 && self.sorter.shapes.board_of(half).is_ok()) {
            self.sorter.queue.drain(..height);
            let (goal, start) = if is_goal_left { (left, right) } else { (right, left) };
            for (rows, role) in [(goal, Role::Goal), (start, Role::Start)] {
                self.sorter.queue.push_front(Line { kind: Kind::Whole(rows), number, role: Some(role) });
            }
        }
    }

    /// Renews the allowance of text.
    pub(super) fn note_good_board(&mut self) {
        (self.spent, self.has_read_board) = (0, true);
    }

    /// Adds a fault, after which nothing is read if it is fatal.
    pub(super) fn fail(&mut self, cause: ReadErrorKind, is_fatal: bool) {
        self.sorter.push(Kind::Fault(cause.at(Some(self.lines.number()).filter(|&line| line > 0))));
        self.ended = is_fatal;
    }

    fn pull(&mut self) {
        // In a batch, a line of rubbish is one bad board. At the start, it is the wrong kind of file.
        let is_start = !self.has_read_board && self.sorter.queue.is_empty();
        let event = self.lines.next();
        self.sorter.number = self.lines.number();
        match event {
            Ok(Event::Line(line)) if self.spent + line.len() > MAX_BOARD_BYTES => {
                self.fail(ReadErrorKind::TooLong, true)
            }
            Ok(Event::Line(line)) => {
                self.spent += line.len() + 1;
                self.sorter.sort(&line);
            }
            Ok(Event::Binary) => self.fail(ReadErrorKind::NotText, is_start),
            Ok(Event::Overlong) => self.fail(ReadErrorKind::TooLong, is_start),
            Ok(Event::Pause) => self.is_paused = true,
            Ok(Event::End) => {
                self.sorter.finish();
                self.ended = true;
            }
            Err(error) => self.fail(ReadErrorKind::Io(error.to_string()), true),
        }
    }
}
