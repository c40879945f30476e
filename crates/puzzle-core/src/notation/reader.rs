//! Reads boards one after another.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::extent::Ahead;
use super::feed::{Feed, Line};
use super::forms::header::Header;
use super::forms::numbered::Numbering;
use super::forms::{grid, list};
use super::row::Row;
use super::{ReadError, ReadErrorKind};
use crate::{Board, Size};

/// So many bad boards in a row are taken for the wrong kind of input, which may have no end.
const MAX_ERRORS_IN_A_ROW: usize = 10_000;

/// The boards in some text, each with its own result, so that a bad one spoils no other.
///
/// It reads only a few lines ahead, and so takes a batch of any length in constant memory. It yields at
/// least one item: text without a board is an error.
///
/// A grid is known to be over only when the next board begins. To answer sooner, give it a source that fails
/// with [`TimedOut`](std::io::ErrorKind::TimedOut) when its writer pauses: the reader then yields a grid that
/// an empty line has followed, or a flat list, and goes on reading.
pub struct Reader<R> {
    feed: Feed<R>,
    size: Option<Size>,
    numbering: Numbering,
    /// The items yielded so far.
    count: usize,
    line: usize,
    errors_in_a_row: usize,
    /// The count of boards that the text began with, and its line.
    promised: Option<(usize, usize)>,
    last_size: Option<Size>,
    /// Whether the line just above held a whole board.
    is_in_list: bool,
    last_title: Option<Row>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8, or of UTF-16 with a byte-order mark. It does its own buffering.
    pub fn new(source: R) -> Self {
        Self {
            feed: Feed::new(source),
            size: None,
            numbering: Numbering::default(),
            count: 0,
            line: 0,
            errors_in_a_row: 0,
            promised: None,
            last_size: None,
            is_in_list: false,
            last_title: None,
        }
    }

    /// Gives flat lists this size, and refuses boards of any other. Without one, a flat list is a square.
    #[must_use]
    pub fn with_size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// The line, from 1, on which the last board began.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The only board in the text.
    ///
    /// # Errors
    /// If there is none, a bad one, or more than one.
    pub fn single(mut self) -> Result<Board, ReadError> {
        let board: Board = self.next().unwrap_or(Err(ReadErrorKind::NoBoard.at(None)))?;
        match self.next() {
            None => Ok(board),
            Some(Ok(_)) => Err(ReadErrorKind::SeveralBoards.at(None)),
            Some(Err(error)) => Err(error),
        }
    }

    fn next_entry(&mut self) -> Option<Result<Board, ReadError>> {
        loop {
            if self.feed.peek_row(0).is_some() {
                return Some(self.read_rows());
            }
            match self.feed.pop()? {
                Line::Gap => self.is_in_list = false,
                Line::Stop | Line::Row(_) => {}
                Line::Title(title) if self.interrupts_list(&title) => return Some(Err(not_a_board(&title))),
                Line::Title(title) => self.last_title = Some(title),
                Line::Rows(rows) => return Some(self.read_line(&rows)),
                Line::Board(board, line) => {
                    (self.line, self.is_in_list) = (line, true);
                    return Some(Ok(board));
                }
                Line::Fault(error) => return Some(Err(error)),
            }
        }
    }

    /// Among boards a line, words are a bad board, unless they are like the title that the last one had.
    fn interrupts_list(&self, title: &Row) -> bool {
        self.is_in_list && self.last_title.as_ref().is_none_or(|last| last.stray != title.stray)
    }

    fn read_line(&mut self, rows: &[Row]) -> Result<Board, ReadError> {
        (self.line, self.is_in_list) = (rows[0].line, true);
        self.numbering.read(rows, self.first_ordinal(), self.size)
    }

    /// Reads the board that starts with the row at the front.
    fn read_rows(&mut self) -> Result<Board, ReadError> {
        let first: &Row = self.feed.rows(0..1)[0];
        self.line = first.line;
        let known_size: Option<Size> = self.size.or(self.last_size.filter(|_| self.is_in_list));
        let is_whole: bool = known_size.is_some_and(|size| size.cells() == first.width())
            && list::read(first, self.size).is_ok();
        if is_whole || (self.is_in_list && self.numbering.continues(first)) {
            return self.read_body(0, 1, self.size);
        }
        if let Some((board, end)) = self.ahead().column() {
            self.feed.discard(end);
            return Ok(board);
        }
        match self.ahead().header(0).filter(|&(header, _)| !self.is_in_list || self.suits_list(header)) {
            Some((header, below)) => self.read_headed(header, self.line, below),
            None => self.find_body(0, self.size),
        }
    }

    /// Among boards a line, a lone number is a bad board, unless it says what the boards around it do.
    fn suits_list(&self, header: Header) -> bool {
        self.is_ordinal(header) || self.last_size.is_some_and(|size| header.describes(size))
    }

    fn is_ordinal(&self, header: Header) -> bool {
        matches!(header, Header::Number(number) if number == self.count + 1)
    }

    /// Reads the board at `below`, and holds it to the header on `line`.
    fn read_headed(&mut self, header: Header, line: usize, below: usize) -> Result<Board, ReadError> {
        let count: Option<(usize, usize)> = match header {
            Header::Number(count) if self.count == 0 && self.promised.is_none() => Some((count, line)),
            _ => None,
        };
        // A count may stand above a header of the board's own.
        if let Some((inner, inner_below)) = count.and_then(|_| self.ahead().header(below)) {
            self.promised = count;
            return self.read_headed(inner, self.feed.rows(below..below + 1)[0].line, inner_below);
        }
        let board: Board = self.read_below(header, below)?;
        if header.describes(board.size()) || self.is_ordinal(header) {
            Ok(board)
        } else if count.is_some() && self.ahead().has_more(0) {
            self.promised = count;
            Ok(board)
        } else {
            Err(ReadErrorKind::WrongHeader { header: header.to_string(), found: board.size() }.at(line))
        }
    }

    fn read_below(&mut self, header: Header, below: usize) -> Result<Board, ReadError> {
        if self.feed.peek_row(below).is_some() {
            return self.find_body(below, header.size().or(self.size));
        }
        self.feed.discard(below);
        self.next_entry().unwrap_or(Err(ReadErrorKind::NoBoard.at(self.line)))
    }

    fn ahead(&mut self) -> Ahead<'_, R> {
        Ahead { feed: &mut self.feed, size: self.size }
    }

    /// The place of the next board, as long as no good one has come: a batch is numbered from its start.
    fn first_ordinal(&self) -> Option<usize> {
        self.last_size.is_none().then_some(self.count + 1)
    }

    /// Reads the board whose first row is at `at`, and uses up the lines before it too.
    fn find_body(&mut self, at: usize, size: Option<Size>) -> Result<Board, ReadError> {
        let mut ahead = Ahead { feed: &mut self.feed, size };
        if let Some((board, end)) = ahead.board(at) {
            self.is_in_list = end == at + 1;
            self.feed.discard(end);
            return Ok(board);
        }
        let end: usize = ahead.end_of_rows(at, size.or(self.last_size).map(Size::height));
        self.read_body(at, end, size)
    }

    fn read_body(&mut self, at: usize, end: usize, size: Option<Size>) -> Result<Board, ReadError> {
        let board: Result<Board, ReadError> = match self.feed.rows(at..end)[..] {
            [row] => self.numbering.read(std::slice::from_ref(row), self.first_ordinal(), size),
            ref rows => grid::read(rows),
        };
        self.is_in_list = end == at + 1;
        self.feed.discard(end);
        board
    }

    fn check_size(&self, board: Board) -> Result<Board, ReadError> {
        match self.size {
            Some(expected) if expected != board.size() => {
                Err(ReadErrorKind::WrongSize { expected, found: board.size() }.at(self.line))
            }
            _ => Ok(board),
        }
    }

    /// What is wrong with the text as a whole, now that it is over.
    fn closing_error(&mut self) -> Option<ReadError> {
        if self.count == 0 {
            return Some(ReadErrorKind::NoBoard.at(None));
        }
        let (expected, line) = self.promised.take().filter(|&(expected, _)| expected != self.count)?;
        Some(ReadErrorKind::WrongCount { expected, found: self.count }.at(line))
    }
}

fn not_a_board(title: &Row) -> ReadError {
    title.check_words().err().unwrap_or(ReadErrorKind::NoBoard.at(title.line))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry: Self::Item = self.next_entry().or_else(|| self.closing_error().map(Err))?;
        let entry: Self::Item = entry.and_then(|board| self.check_size(board));
        self.count += 1;
        if let Ok(board) = &entry {
            self.last_size = Some(board.size());
            self.errors_in_a_row = 0;
            self.feed.note_good_board();
        } else {
            self.errors_in_a_row += 1;
            if self.errors_in_a_row == MAX_ERRORS_IN_A_ROW {
                self.promised = None;
                self.feed.give_up(ReadErrorKind::TooManyErrors(MAX_ERRORS_IN_A_ROW));
            }
        }
        Some(entry)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("size", &self.size).field("count", &self.count).finish_non_exhaustive()
    }
}

/// Reads one board in any form that a [`Reader`] takes.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).single()
    }
}
