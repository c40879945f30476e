//! Reads boards one after another.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::block::{self, Batch, Block, Finder};
use super::feed::Feed;
use super::label::Role;
use super::sort::Kind;
use super::{Entries, GoalChoice, Order, ReadError, ReadErrorKind, shape};
use crate::{Board, Goal, Size};

/// So many bad boards in a row are taken for the wrong kind of input, which may have no end.
const MAX_ERRORS_IN_A_ROW: usize = 10_000;

/// The boards in some text, each with its own result, so that a bad one spoils no other.
///
/// It reads only a few lines ahead, and so takes a batch of any length in constant memory. It yields at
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
    pub(super) role: Option<Role>,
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
        self.has_goals |= matches!(item.role, Some(Role::Goal | Role::PerhapsGoal));
        match (&item.content, self.feed.sorter.shapes.size) {
            (Ok(GoalChoice::Named(_)), _) => return Some(item),
            (Err(error), _) if matches!(error.kind(), ReadErrorKind::UnknownGoal(_)) => return Some(item),
            (Ok(GoalChoice::Board(board)), Some(expected)) if board.size() != expected => {
                item.content = Err(ReadErrorKind::WrongSize { expected, found: board.size() }.at(item.line));
            }
            _ => {}
        }
        (self.line, self.batch.count) = (item.line, self.batch.count + 1);
        self.errors_in_a_row += 1;
        if let Ok(board) = &item.content {
            (self.batch.last_size, self.errors_in_a_row) = (board.size(), 0);
            self.feed.note_good_board();
        } else if self.errors_in_a_row == MAX_ERRORS_IN_A_ROW {
            self.batch.promised = None;
            self.feed.sorter.queue.clear();
            self.feed.fail(ReadErrorKind::TooManyErrors(MAX_ERRORS_IN_A_ROW), true);
        }
        Some(item)
    }

    /// Whether the next item is labelled as a goal. Unless it `may_wait`, only the last board's line counts.
    pub(super) fn is_goal_next(&mut self, may_wait: bool) -> bool {
        let next = if may_wait { self.finder().skip_prose(0) } else { 0 };
        let role = match self.feed.sorter.queue.get(next) {
            Some(line) => line.role.filter(|_| may_wait || line.number == self.line),
            None => self.feed.sorter.role.filter(|_| may_wait),
        };
        role == Some(Role::Goal)
    }

    fn finder(&mut self) -> Finder<'_, R> {
        let (shapes, may_wait) = (self.feed.sorter.shapes, self.mode != Mode::Boards);
        Finder { feed: &mut self.feed, shapes, batch: self.batch, may_wait }
    }

    fn read_item(&mut self) -> Option<Item> {
        loop {
            self.feed.has_met_pause = false;
            self.feed.part_halves();
            let mut finder = self.finder();
            let (block, batch) = (finder.block(0), finder.batch);
            let is_stray = block.is_none() && self.interrupts_list();
            let is_closing = self.batch.count > 0 && self.feed.row(0).is_some_and(block::is_closing) && {
                let next = self.finder().skip_prose(1);
                self.feed.peek(next).is_none()
            };
            if self.feed.has_met_pause && !self.is_settled(0) {
                self.feed.is_paused = false;
                continue;
            }
            if let Some(block) = block.filter(|_| !is_closing) {
                let role = self
                    .feed
                    .sorter
                    .queue
                    .range(..=block.start)
                    .filter_map(|line| line.role)
                    .max_by_key(|role| role.is_half());
                let line = self.feed.rows(block.start..block.end).first().map_or(self.line, |row| row.line);
                self.batch = Batch { is_in_list: block.end == block.start + 1, ..batch };
                self.feed.sorter.queue.drain(..block.end);
                return Some(Item { content: block.board.map(GoalChoice::Board), role, line });
            }
            let line = self.feed.sorter.queue.pop_front()?;
            let content = match line.kind {
                Kind::GoalName(name) => Goal::from_name(&name)
                    .map(GoalChoice::Named)
                    .ok_or(ReadErrorKind::UnknownGoal(name).at(line.number)),
                Kind::Title(title) if is_stray => {
                    shape::check_words(&[&title]).and(Err(ReadErrorKind::NoBoard.at(line.number)))
                }
                Kind::Title(title) => {
                    (self.last_title, self.batch.is_in_list) = (title.stray, false);
                    continue;
                }
                _ => {
                    self.batch.is_in_list = false;
                    continue;
                }
            };
            return Some(Item { content, role: line.role.filter(|_| !is_stray), line: line.number });
        }
    }

    /// Between boards a line, words are a bad board, unless they are a label or like the last title.
    fn interrupts_list(&mut self) -> bool {
        let is_odd = self.batch.is_in_list
            && self.feed.sorter.queue.front().is_some_and(|line| {
                let is_new = |word: &String| {
                    Some(word) != self.last_title.as_ref() && word.contains(char::is_alphabetic)
                };
                line.role.is_none()
                    && matches!(&line.kind, Kind::Title(title) if title.stray.as_ref().is_some_and(is_new))
            });
        is_odd && matches!(self.feed.peek(1), Some(Kind::Row(_) | Kind::Whole(_)))
    }

    /// Whether the lines from `at` hold a valid board whose writer, now pausing, must be waiting for an answer.
    fn is_settled(&mut self, mut at: usize) -> bool {
        while at < self.feed.sorter.queue.len() && self.mode != Mode::Pairs {
            let Some(Block { board, start, end }) = self.finder().block(at) else {
                at += 1;
                continue;
            };
            let is_labelled = (at..=start).any(|at| self.feed.is_labelled(at));
            let (rows, is_whole) =
                (self.feed.rows(start..end).len(), matches!(self.feed.peek(start), Some(Kind::Whole(_))));
            let is_closed = matches!(self.feed.peek(end), Some(Kind::Gap | Kind::Title(_)));
            // A short list may be the first row of a grid, and a gap may be one of those between its rows.
            let is_over = |size: Size| {
                let is_spaced = rows < end - start;
                is_whole
                    || (rows == 1 && size.cells() >= 9)
                    || (is_closed && (!is_spaced || size.height() >= size.width()))
            };
            if !is_labelled && board.is_ok_and(|board| is_over(board.size())) {
                return true;
            }
            at = end;
        }
        false
    }

    /// What is wrong with the text as a whole, now that it is over.
    fn closing_fault(&mut self) -> Option<Item> {
        let (found, may_count_pairs) = (self.batch.count, self.has_goals || self.mode == Mode::Pairs);
        let is_kept =
            |count: usize| count == found || (may_count_pairs && count.checked_mul(2) == Some(found));
        let fault = match self.batch.promised.take() {
            _ if found == 0 => ReadErrorKind::NoBoard.at(None),
            Some((expected, line)) if !is_kept(expected) => {
                ReadErrorKind::WrongCount { expected, found }.at(line)
            }
            _ => return None,
        };
        Some(Item { content: Err(fault), role: None, line: self.line })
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
