//! Reads boards one after another.

use std::cell::Cell;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::block::{Batch, Block, Page, Step};
use super::feed::{Feed, Flow};
use super::label::Role;
use super::sort::{Kind, Line};
use super::{Entries, GoalChoice, Order, ReadError, ReadErrorKind};
use crate::{Board, Goal, Size};

/// So many bad boards in a row are taken for the wrong kind of input, which may have no end.
const MAX_ERRORS_IN_A_ROW: usize = 10_000;

/// The boards in some text, each with its own result, so that a bad one spoils no other.
///
/// It reads only a little ahead, and so takes a batch of any length in constant memory. It yields at
/// least one item: text without a board is an error. To it a goal is a board like any other; see
/// [`entries`](Self::entries).
///
/// A grid is known to be over only when the next board begins. To answer sooner, give it a source that fails
/// with [`TimedOut`](std::io::ErrorKind::TimedOut) when its writer pauses: the reader then yields a valid grid
/// that an empty line has followed, or a valid flat list, unless it is labelled as a start or a goal.
pub struct Reader<R> {
    feed: Feed<R>,
    batch: Batch,
    pub(super) mode: Mode,
    line: usize,
    errors_in_a_row: usize,
    /// The first word of the last title.
    last_title: Option<String>,
    has_goals: bool,
}

/// What the boards are read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Boards,
    Entries,
    Pairs,
}

/// A board, the name of a goal, or a fault in the place of either.
#[derive(Debug)]
pub(super) struct Item {
    pub(super) content: Result<GoalChoice, ReadError>,
    pub(super) role: Role,
    pub(super) line: usize,
}

impl<R: Read> Reader<R> {
    /// A reader of text in any encoding that [`decode`](super::decode) takes. It does its own buffering.
    pub fn new(source: R) -> Self {
        Self {
            feed: Feed::new(source),
            batch: Batch::default(),
            mode: Mode::Boards,
            line: 0,
            errors_in_a_row: 0,
            last_title: None,
            has_goals: false,
        }
    }

    /// Gives flat lists this size, and refuses boards of any other. Without one, a flat list is a square.
    #[must_use]
    pub fn with_size(mut self, size: impl Into<Option<Size>>) -> Self {
        self.feed.sorter.shapes.size = size.into();
        self
    }

    /// Reads flat lists in this order. Rows are always rows.
    #[must_use]
    pub fn with_order(mut self, order: Order) -> Self {
        self.feed.sorter.shapes.order = order;
        self
    }

    /// The starts, each with the goal that the text labels as its own.
    pub fn entries(self) -> Entries<R> {
        Entries::new(Self { mode: Mode::Entries, ..self })
    }

    /// As [`entries`](Self::entries), but boards without labels are start, goal, start, goal and so on.
    pub fn pairs(self) -> Entries<R> {
        Entries::new(Self { mode: Mode::Pairs, ..self })
    }

    /// The line, from 1, on which the last board began.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The only board in the text.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn single(self) -> Result<Board, ReadError> {
        only(self)
    }

    pub(super) fn next_item(&mut self) -> Option<Item> {
        let mut item = self.read_item().or_else(|| self.closing_fault())?;
        self.has_goals |= matches!(item.role, Role::Goal | Role::PerhapsGoal);
        let found = item.content.as_ref().map(GoalChoice::size).map_err(ReadError::kind);
        match (found, self.feed.sorter.shapes.size) {
            (Ok(None) | Err(ReadErrorKind::UnknownGoal(_)), _) => return Some(item),
            (Ok(Some(found)), Some(expected)) if found != expected => {
                item.content = Err(ReadErrorKind::WrongSize { expected, found }.at(item.line));
            }
            // In a batch, a line of rubbish is one bad board. At the start, it is the wrong kind of file.
            (Err(ReadErrorKind::NotText | ReadErrorKind::TooLong), _) if self.batch.last_size.is_none() => {
                self.stop()
            }
            _ => {}
        }
        (self.line, self.batch.count) = (item.line, self.batch.count + 1);
        self.errors_in_a_row += 1;
        if let Ok(board) = &item.content {
            (self.batch.last_size, self.errors_in_a_row, self.feed.spent) = (board.size(), 0, 0);
        } else if self.errors_in_a_row == MAX_ERRORS_IN_A_ROW {
            self.stop();
            let fault = ReadErrorKind::TooManyErrors(MAX_ERRORS_IN_A_ROW).at(item.line);
            self.feed.sorter.push(Kind::Fault(fault));
        }
        Some(item)
    }

    fn stop(&mut self) {
        (self.batch.promised, self.feed.flow) = (None, Flow::Ended);
        self.feed.sorter.queue.clear();
    }

    /// Whether the next item is labelled as a goal. Unless it `may_wait`, only the last board's line counts.
    pub(super) fn is_goal_next(&mut self, may_wait: bool) -> bool {
        let line = self.line;
        let find = |page: Page| {
            let next = page.lines.get(if may_wait { page.skip_prose(0) } else { 0 }).or(page.lines.last());
            next.is_some_and(|next| next.role == Role::Goal && (may_wait || next.number == line))
        };
        self.look(find, |_| true)
    }

    /// What is found in the lines, once no more can change it: or in a pause, once they are `settled`.
    fn look<T>(&mut self, find: impl Fn(Page) -> T, settled: impl Fn(Page) -> bool) -> T {
        loop {
            let (Feed { sorter, flow, .. }, is_short) = (&mut self.feed, &Cell::new(false));
            let (shapes, lines) = (sorter.shapes, sorter.queue.make_contiguous());
            let page = Page { lines, is_short, shapes, batch: self.batch, is_hash_blank: false };
            let found = find(page);
            if !is_short.get() || *flow == Flow::Ended || (*flow == Flow::Paused && settled(page)) {
                return found;
            }
            self.feed.read_on();
        }
    }

    fn read_item(&mut self) -> Option<Item> {
        loop {
            let (are_pairs, last_title) = (self.mode == Mode::Pairs, self.last_title.clone());
            let step = self.look(|page| page.step(&last_title), |page| !are_pairs && page.is_settled())?;
            let queue = &mut self.feed.sorter.queue;
            match step {
                Step::Take(Block { board, lines, batch }) => {
                    let roles = queue.range(..=lines.start).map(|line| line.role);
                    let role = roles.max_by_key(|&role| (role.is_half(), role != Role::Unknown))?;
                    let first = queue.drain(..lines.end).nth(lines.start)?;
                    let line = if let Kind::Whole(rows) = first.kind { rows[0].line } else { first.number };
                    self.batch = batch;
                    return Some(Item { content: board.map(GoalChoice::Board), role, line });
                }
                Step::Part(height, halves) => {
                    queue.drain(..height);
                    halves.into_iter().for_each(|half| queue.push_front(half));
                }
                Step::Skip => {
                    let Line { kind, role, number: line, .. } = queue.pop_front()?;
                    self.batch.is_in_list = false;
                    if let Kind::GoalName(name) = kind {
                        let goal = Goal::from_name(&name).ok_or(ReadErrorKind::UnknownGoal(name).at(line));
                        return Some(Item { content: goal.map(GoalChoice::Named), role, line });
                    } else if let Kind::Title(title) = kind {
                        self.last_title = title.stray;
                    }
                }
            }
        }
    }

    /// What is wrong with the text as a whole, now that it is over.
    fn closing_fault(&mut self) -> Option<Item> {
        let (found, may_count_pairs) = (self.batch.count, self.has_goals || self.mode == Mode::Pairs);
        let is_kept = |count: usize| count == found || (may_count_pairs && 2 * count == found);
        let fault = match self.batch.promised.take() {
            _ if found == 0 => ReadErrorKind::NoBoard.at(None),
            Some((expected, line)) if !is_kept(expected) => {
                ReadErrorKind::WrongCount { expected, found }.at(line)
            }
            _ => return None,
        };
        Some(Item { content: Err(fault), role: Role::Unknown, line: self.line })
    }
}

/// The only item of a batch.
pub(super) fn only<T>(mut batch: impl Iterator<Item = Result<T, ReadError>>) -> Result<T, ReadError> {
    let first = batch.next().unwrap_or(Err(ReadErrorKind::NoBoard.at(None)))?;
    batch.next().transpose()?.map_or(Ok(first), |_| Err(ReadErrorKind::SeveralBoards.at(None)))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.next_item()?.content {
                Ok(GoalChoice::Board(board)) => return Some(Ok(board)),
                Err(error) if !matches!(error.kind(), ReadErrorKind::UnknownGoal(_)) => {
                    return Some(Err(error));
                }
                _ => {}
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("size", &self.feed.sorter.shapes.size)
            .field("count", &self.batch.count)
            .finish_non_exhaustive()
    }
}

/// Reads one board in any form that a [`Reader`] takes.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).single()
    }
}
