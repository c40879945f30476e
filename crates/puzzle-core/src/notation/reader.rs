//! Reads boards one after another.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read};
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
    line: usize,
    /// The bytes read since the last good board.
    spent: usize,
    errors_in_a_row: usize,
    has_goals: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Open,
    Paused,
    Ended,
}

impl Reader<io::Empty> {
    /// A reader of text that needs no decoding.
    pub(crate) fn of(text: &str) -> Self {
        Self::of_text(Text::of(text))
    }
}

impl<R: Read> Reader<R> {
    /// A reader of text in any encoding that [`decode`](super::decode) takes. It does its own buffering.
    pub fn new(source: R) -> Self {
        Self::of_text(Text::new(source))
    }

    fn of_text(text: Text<R>) -> Self {
        let (lines, (lexer, batch, found)) = (Lines::new(text, MAX_BOARD_BYTES), Default::default());
        Self {
            lines,
            flow: Flow::Open,
            lexer,
            batch,
            found,
            line: 0,
            spent: 0,
            errors_in_a_row: 0,
            has_goals: false,
        }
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
        self.peek(true)?;
        self.found.pop_front()
    }

    /// The next item. Unless it `waits`, a pause ends the search for one, but not once a goal has begun.
    pub(super) fn peek(&mut self, waits: bool) -> Option<&Item> {
        while self.found.is_empty() {
            let (is_paused, after_gap, role) =
                (self.flow == Flow::Paused, self.lexer.is_apart, self.lexer.role);
            let page = self.lexer.page.make_contiguous();
            let span = self.batch.find(page, is_paused);
            if span.end > 0
                && (self.flow == Flow::Ended || self.batch.is_settled(&span, page, is_paused, after_gap))
            {
                let items = self.batch.read(&span, page);
                self.lexer.page.drain(..span.end);
                items.into_iter().for_each(|item| self.count(item));
            } else if self.flow == Flow::Ended {
                let fault = self.closing_fault()?;
                self.count(Item { content: Err(fault), grid: None, role: Role::Unknown, line: self.line });
            } else if is_paused
                && !waits
                && role != Role::Goal
                && page.iter().all(|line| line.role != Role::Goal)
            {
                return None;
            } else {
                // This waits for one line, and takes those that came with it.
                self.flow = self.read_line();
                while self.flow == Flow::Open
                    && self.lines.is_ready()
                    && self.lexer.page.len() < 3 * LOOKAHEAD
                {
                    self.flow = self.read_line();
                }
            }
        }
        self.found.front()
    }

    fn read_line(&mut self) -> Flow {
        let (cause, flow) = match self.lines.next() {
            Event::Pause => return Flow::Paused,
            Event::End => {
                self.lexer.close_brackets(false);
                return Flow::Ended;
            }
            Event::Line(line) if lines::is_binary(&line) => (ReadErrorKind::NotText, Flow::Open),
            Event::Line(line) if self.spent + line.len() > MAX_BOARD_BYTES => {
                (ReadErrorKind::TooLong, Flow::Ended)
            }
            Event::Line(line) => {
                self.spent += line.len() + 1;
                self.lexer.line(&line, self.lines.number);
                return Flow::Open;
            }
            Event::Fault(cause) => (cause, Flow::Open),
        };
        // In a batch, a line of rubbish is one bad board. At the start, it is the wrong kind of file.
        let is_start = self.batch.count == 0 && self.lexer.page.iter().all(|line| line.is_title());
        self.lexer.fault(cause.at(Some(self.lines.number).filter(|&line| line > 0)));
        if is_start { Flow::Ended } else { flow }
    }

    fn count(&mut self, mut item: Item) {
        self.has_goals |= item.role == Role::Goal;
        if !item.is_name() {
            let is_good = item.content.is_ok() || item.grid.as_ref().is_some_and(|grid| grid.faces().is_ok());
            (self.spent, self.errors_in_a_row) =
                if is_good { (0, 0) } else { (self.spent, self.errors_in_a_row + 1) };
            (self.line, self.batch.count) = (item.line, self.batch.count + 1);
        }
        // Where the encoding was guessed, a strange word is likelier a wrong guess than a typo.
        let is_strange = |kind: &ReadErrorKind| match kind {
            ReadErrorKind::StrayWord(word) => !word.is_ascii(),
            kind => *kind == ReadErrorKind::NoBoard,
        };
        if let (Err(error), Some(encoding)) = (&mut item.content, self.lines.text.guessed)
            && is_strange(error.kind())
        {
            *error = ReadErrorKind::GuessedEncoding(encoding).at(error.line());
        }
        if self.errors_in_a_row == MAX_ERRORS_IN_A_ROW {
            (self.flow, self.lexer, self.batch.promised) = (Flow::Ended, Lexer::default(), None);
            self.lexer.fault(ReadErrorKind::TooManyErrors(MAX_ERRORS_IN_A_ROW).at(item.line));
        }
        self.found.push_back(item);
    }

    /// What is wrong with the text as a whole, now that it is over.
    fn closing_fault(&mut self) -> Option<ReadError> {
        let (found, may_count_pairs) = (self.batch.count, self.has_goals || self.batch.are_pairs);
        let is_broken =
            |&(count, _): &(usize, usize)| count != found && !(may_count_pairs && 2 * count == found);
        let broken = self.batch.promised.take().filter(is_broken);
        let fault = broken.map(|(expected, line)| ReadErrorKind::WrongCount { expected, found }.at(line));
        fault.or((found == 0).then_some(ReadErrorKind::NoBoard.at(None)))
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
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}

/// Reads one board in any form that a [`Reader`] takes.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::of(text).single()
    }
}
