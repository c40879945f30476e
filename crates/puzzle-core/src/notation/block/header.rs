//! A line above a board: `3` for the side or the count of boards, `3 4` for rows and columns, or `4x3`.

use std::io::Read;

use super::{Block, Finder};
use crate::notation::ReadErrorKind;
use crate::notation::row::Row;
use crate::notation::text::is_digits;
use crate::{Board, Size, SizeError};

#[derive(Clone, Copy)]
pub(super) enum Header {
    /// A side, a count of boards, or the number of the board below.
    Number(usize),
    /// Rows and columns. Many files have them the other way, and a grid shows its own shape.
    Sides(Size),
    /// Columns and rows, as in `4x3`.
    Size(usize, usize),
}

impl Header {
    pub(super) fn parse(row: &Row) -> Option<Self> {
        let side = |word: &str| word.parse().ok().filter(|_| is_digits(word));
        match (&row.word, &row.numbers().take(3).map(|number| number as usize).collect::<Vec<_>>()[..]) {
            (Some(word), _) => match word.split_once(['x', 'X']) {
                Some((columns, rows)) => Some(Self::Size(side(columns)?, side(rows)?)),
                None => side(word.trim_end_matches('.')).filter(|_| word.len() < 9).map(Self::Number),
            },
            (None, &[number]) if row.width == 1 => Some(Self::Number(number)),
            (None, &[rows, columns]) if row.width == 2 => Size::new(columns, rows).ok().map(Self::Sides),
            _ => None,
        }
    }

    /// A lone number may mean something else, so it states none.
    fn size(self) -> Result<Option<Size>, SizeError> {
        match self {
            Self::Number(_) => Ok(None),
            Self::Sides(size) => Ok(Some(size)),
            Self::Size(width, height) => Size::new(width, height).map(Some),
        }
    }

    fn describes(self, size: Size) -> bool {
        match self {
            Self::Number(side) => (size.width(), size.height()) == (side, side),
            Self::Sides(stated) => size == stated || size == stated.transposed(),
            Self::Size(width, height) => (size.width(), size.height()) == (width, height),
        }
    }

    fn words(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Sides(size) => format!("{} rows of {}", size.height(), size.width()),
            Self::Size(width, height) => format!("{width}x{height}"),
        }
    }
}

impl<R: Read> Finder<'_, R> {
    /// The board below the header at `at`, held to it.
    pub(super) fn headed(&mut self, at: usize) -> Option<Block> {
        let row = self.feed.row(at)?;
        let (header, line, is_run) = (Header::parse(row)?, row.line, row.width > 1);
        let below = self.skip_prose(at + 1);
        self.feed.peek(below)?;
        let role = |at: usize| self.feed.sorter.queue[at].role.filter(|role| role.is_half());
        if role(at).zip(role(below)).is_some_and(|(own, next)| own != next) {
            return None;
        }
        let size = match header.size() {
            Ok(size) => size.or(self.shapes.size),
            Err(error) => return Some(Block::fault(ReadErrorKind::Size(error).at(line), at)),
        };
        let count = match header {
            Header::Number(count) if self.batch.count == 0 && self.batch.promised.is_none() => {
                Some((count, line))
            }
            _ => None,
        };
        let mut inner = Finder { feed: self.feed, ..*self };
        (inner.shapes.size, inner.batch.promised) = (size, count.or(self.batch.promised));
        let mut block = inner.below(header, is_run, count.is_some(), below)?;
        let last_number = inner.batch.last_number;
        match block.board.as_ref().map(Board::size) {
            _ if matches!(header, Header::Number(number) if number == self.batch.count + 1) => {}
            _ if block.start > below
                && count.is_some()
                && self.feed.row(below).and_then(Header::parse).is_some() =>
            {
                self.batch.promised = count
            }
            Err(_) => {}
            Ok(found) if header.describes(found) => {}
            Ok(_) if count.is_some() && self.has_more(block.end) => self.batch.promised = count,
            // Among boards a line, a stray number is a bad board of its own.
            Ok(_) if self.batch.is_in_list && !matches!(header, Header::Size(..)) => return None,
            Ok(found) => {
                block.board = Err(ReadErrorKind::WrongHeader { header: header.words(), found }.at(line))
            }
        }
        self.batch.last_number = last_number;
        Some(block)
    }

    /// The block at `at`, unless the header above it is more likely the first row of a faulty grid.
    fn below(&mut self, header: Header, is_run: bool, may_be_count: bool, at: usize) -> Option<Block> {
        let Some(row) = self.feed.row(at) else { return self.block(at) };
        let (width, are_runs) = (row.width, is_run && row.word.is_some());
        // A count may stand above a header of the board's own.
        let block = self.sound_block(at).or_else(|| may_be_count.then(|| self.headed(at))?);
        let found = block.as_ref().and_then(|block| block.board.as_ref().ok()).map(Board::size);
        let is_header = match header {
            Header::Number(_) => found.is_some() || !are_runs || width >= 9,
            Header::Size(..) => true,
            Header::Sides(size) => {
                let suits_width = width > 2 && [size.width(), size.height(), size.cells()].contains(&width);
                size == size.transposed() || suits_width || found.is_some_and(|found| header.describes(found))
            }
        };
        is_header.then(|| block.unwrap_or_else(|| self.faulty(at)))
    }
}
