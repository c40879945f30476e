//! Reads boards one after another.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::batch::{Batch, Item, LOOKAHEAD};
use super::decode::Text;
use super::label::Role;
use super::lexer::Lexer;
use super::lines::{self, Event, Lines};
use super::{Entries, MAX_BOARD_BYTES, Order, ReadError, ReadErrorKind};
use crate::{Board, Size};

/// So many bad boards in a row are taken for the wrong kind of input, which may have no end.
const MAX_ERRORS_IN_A_ROW: usize = 10_000;
const MAX_PAGE: usize = 3 * LOOKAHEAD;

/// The boards in some text, each with its own result, so that a bad one spoils no other.
///
/// It reads only a little ahead, and so takes a batch of any length in constant memory. It yields at
/// least one item: text without a board is an error. To it a goal is a board like any other; see
/// [`entries`](Self::entries).
///
/// A grid is known to be over only when the next board begins. To answer sooner, give it a source that fails
/// with [`TimedOut`](std::io::ErrorKind::TimedOut) when its writer pauses: the reader then yields a grid that an
/// empty line has followed, a flat list, or any line with `/` or of JSON, unless it is labelled as a start or a goal.
pub struct Reader<R> {
    lines: Lines<R>,
    flow: Flow,
    pub(super) lexer: Lexer,
    pub(super) batch: Batch,
    /// What is found, and not yet given out.
    pub(super) found: VecDeque<Item>,
    /// The bytes read since the last good board.
    spent: usize,
    errors_in_a_row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Open,
    Paused,
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader of text in any encoding that [`decode`](super::decode) takes. It does its own buffering.
    pub fn new(source: R) -> Self {
        let lines = Lines::new(Text::new(source), MAX_BOARD_BYTES);
        let (lexer, batch, found) = Default::default();
        Self { lines, flow: Flow::Open, lexer, batch, found, spent: 0, errors_in_a_row: 0 }
    }

    /// Gives flat lists this size, and refuses boards of any other. Without one, a flat list is a square.
    #[must_use]
    pub fn with_size(mut self, size: impl Into<Option<Size>>) -> Self {
        self.batch.size = size.into();
        self
    }

    /// Reads flat lists in this order. Rows are always rows.
    #[must_use]
    pub fn with_order(mut self, order: Order) -> Self {
        self.batch.order = order;
        self
    }

    /// The starts, each with the goal that the text labels as its own.
    pub fn entries(self) -> Entries<R> {
        Entries::new(self)
    }

    /// As [`entries`](Self::entries), but boards without labels are start, goal, start, goal and so on.
    pub fn pairs(mut self) -> Entries<R> {
        self.batch.are_pairs = true;
        Entries::new(self)
    }

    /// The only board in the text.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn single(self) -> Result<Board, ReadError> {
        only(self)
    }

    pub(super) fn next_item(&mut self) -> Option<Item> {
        self.next_if(true, |_| true)
    }

    /// The next item, if its role is wanted. Unless it `waits`, a pause ends the search for one, but not once a
    /// goal has begun.
    pub(super) fn next_if(&mut self, waits: bool, is_wanted: impl Fn(Role) -> bool) -> Option<Item> {
        while self.found.is_empty() {
            let (is_paused, is_ended) = (self.flow == Flow::Paused, self.flow == Flow::Ended);
            let page = self.lexer.page.make_contiguous();
            let span = self.batch.find(page, is_paused);
            let is_over = is_ended
                || span.is_settled(page)
                || (is_paused && self.batch.is_awaited(&span, page, self.lexer.is_apart));
            if span.end > 0 && is_over {
                let items = self.batch.read(&span, page);
                self.lexer.page.drain(..span.end);
                items.into_iter().for_each(|item| self.count(item));
            } else if is_ended {
                let fault = self.batch.closing_fault()?;
                self.count(Item { content: Err(fault), grid: None, role: Role::Unknown, line: 0 });
            } else if is_paused && !waits && !self.lexer.has_goal() {
                return None;
            } else {
                // This waits for one line, and takes those that came with it.
                self.flow = self.read_line();
                while self.flow == Flow::Open && self.lines.is_ready() && self.lexer.page.len() < MAX_PAGE {
                    self.flow = self.read_line();
                }
            }
        }
        self.found.pop_front_if(|item| is_wanted(item.role))
    }

    fn read_line(&mut self) -> Flow {
        let cause = match self.lines.next() {
            Event::Pause => return Flow::Paused,
            Event::End => {
                self.lexer.close_brackets(false);
                return Flow::Ended;
            }
            Event::Line(line) if lines::is_binary(&line) => ReadErrorKind::NotText,
            Event::Line(line) if self.spent + line.len() > MAX_BOARD_BYTES => ReadErrorKind::TooLong,
            Event::Line(line) => {
                self.spent += line.len() + 1;
                self.lexer.line(&line, self.lines.number);
                return Flow::Open;
            }
            Event::Fault(cause) => cause,
        };
        // In a batch, a line of rubbish is one bad board. At the start, it is the wrong kind of file.
        let is_start = self.batch.count == 0 && self.lexer.page.iter().all(|line| line.is_title());
        let flow = if is_start || cause == ReadErrorKind::TooLong { Flow::Ended } else { Flow::Open };
        self.lexer.fault(cause.at(self.lines.number));
        flow
    }

    fn count(&mut self, mut item: Item) {
        if !item.is_name() {
            let is_good = item.content.is_ok() || item.grid.as_ref().is_some_and(|grid| grid.faces().is_ok());
            self.errors_in_a_row = if is_good { 0 } else { self.errors_in_a_row + 1 };
            self.spent = if is_good { 0 } else { self.spent };
            self.batch.count += 1;
        }
        // Where the encoding was guessed, a strange word is likelier a wrong guess than a typo.
        if let (Err(error), Some(encoding)) = (&mut item.content, self.lines.text.guessed) {
            let is_strange = matches!(error.kind(), ReadErrorKind::StrayWord(word) if !word.is_ascii());
            if is_strange || *error.kind() == ReadErrorKind::NoBoard {
                *error = ReadErrorKind::GuessedEncoding(encoding).at(error.line());
            }
        }
        if self.errors_in_a_row == MAX_ERRORS_IN_A_ROW {
            (self.flow, self.lexer, self.batch.promised) = (Flow::Ended, Lexer::default(), None);
            self.lexer.fault(ReadErrorKind::TooManyErrors(MAX_ERRORS_IN_A_ROW).at(item.line));
        }
        self.found.push_back(item);
    }
}

/// The only item of a batch.
pub(crate) fn only<T>(mut batch: impl Iterator<Item = Result<T, ReadError>>) -> Result<T, ReadError> {
    let first = batch.next().unwrap_or(Err(ReadErrorKind::NoBoard.at(None)))?;
    batch.next().transpose()?.map_or(Ok(first), |_| Err(ReadErrorKind::SeveralBoards.at(None)))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = std::iter::from_fn(|| self.next_item()).find(|item| !item.is_name())?;
        Some(item.board().cloned())
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.lines.number).finish_non_exhaustive()
    }
}

/// Reads one board in any form that a [`Reader`] takes.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).single()
    }
}

impl Board {
    /// Reads exactly what a board displays as, such as `4 1 3/7 2 5/0 8 6`. It suits text that a program
    /// stored, where any other form is damage; [`str::parse`] suits what people write.
    ///
    /// # Errors
    /// If the text is in any other form.
    pub fn from_printed(text: &str) -> Result<Self, ReadError> {
        let board: Self = text.parse()?;
        if board.to_string() == text { Ok(board) } else { Err(ReadErrorKind::NoBoard.at(None)) }
    }
}
