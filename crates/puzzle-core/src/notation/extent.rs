//! Finds where a board ends, when its rows are on lines of their own.
//!
//! The rule is that the longest run of rows that forms a board is one. A tile that comes again shows that
//! the run is over, so a batch needs only a line or two of lookahead.

use std::io::Read;

use super::feed::{Feed, Line};
use super::forms::header::Header;
use super::forms::{grid, list};
use super::row::Row;
use crate::{Board, Size};

/// Enough lines for the tallest board, double-spaced.
const LOOKAHEAD: usize = 2 * Size::MAX_SIDE + 2;

/// The lines ahead, whose places count from the front of the feed.
pub(super) struct Ahead<'a, R> {
    pub(super) feed: &'a mut Feed<R>,
    /// The size of a flat list.
    pub(super) size: Option<Size>,
}

impl<R: Read> Ahead<'_, R> {
    /// The header at `at`, and the place of the line that it heads.
    pub(super) fn header(&mut self, at: usize) -> Option<(Header, usize)> {
        let size: Option<Size> = self.size;
        let row: &Row = self.feed.peek_row(at)?;
        let header = Header::parse(row).filter(|_| row.width() < 9 && list::read(row, size).is_err())?;
        let is_plain: bool = row.word.is_some() || header.size().is_some();
        let below: usize = self.skip_prose(at + 1);
        let is_header: bool = match self.feed.peek(below)? {
            Line::Row(_) => self.heads_rows(header, at, below),
            Line::Rows(_) | Line::Board(..) | Line::Fault(_) => is_plain,
            Line::Gap | Line::Stop | Line::Title(_) => false,
        };
        is_header.then_some((header, below))
    }

    fn heads_rows(&mut self, header: Header, at: usize, below: usize) -> bool {
        let end: usize = below + 1 + usize::from(self.feed.peek_row(below + 1).is_some());
        let (row, under): (&Row, Vec<&Row>) = (self.feed.rows(at..at + 1)[0], self.feed.rows(below..end));
        // Over a grid two wide, `3 2` is a header only if the grid is whole without it.
        let is_in_doubt: bool = row.word.is_none()
            && row.cells.len() > 1
            && under.iter().all(|row| row.width() <= 2)
            && !matches!(header, Header::Sides { rows, columns } if rows == columns);
        header.suits(row, under[0], under.get(1).copied())
            && self.board(at).is_none()
            && (!is_in_doubt || self.board(below).is_some_and(|(board, _)| header.describes(board.size())))
    }

    /// The sound board that starts at `at` and is not the top of a faulty one, and the place after it.
    pub(super) fn board(&mut self, at: usize) -> Option<(Board, usize)> {
        let (ends, run_end) = self.complete_runs(at);
        ends.into_iter().rev().find_map(|end| {
            let board: Board = self.build(at, end)?;
            let is_spaced: bool = self.feed.rows(at..end).len() < end - at;
            let next: usize = self.skip_gap(end);
            // A gap ends a board, unless gaps run between its rows or the row below it would fit in.
            let is_set_apart: bool = next > end && !is_spaced && end == run_end;
            let is_whole: bool =
                is_set_apart || !self.is_row(next, board.size().width()) || self.starts_board(next);
            is_whole.then_some((board, end))
        })
    }

    /// A list with a number on each line, and the place after it.
    pub(super) fn column(&mut self) -> Option<(Board, usize)> {
        let end: usize =
            (0..LOOKAHEAD).find(|&at| self.feed.peek_row(at).and_then(list::column_entry).is_none())?;
        Some((list::read_wrapped(&self.feed.rows(0..end), self.size)?, end))
    }

    /// The place after the rows from `at`, where no sound board stands clear. `height` is the likely one.
    pub(super) fn end_of_rows(&mut self, at: usize, height: Option<usize>) -> usize {
        let width: usize = self.feed.peek_row(at).map_or(0, Row::width);
        if let Some(height) =
            [Some(1), height, Some(width)].into_iter().flatten().find(|&h| self.is_stack(at, h))
        {
            return at + height;
        }
        let is_spaced: bool = self.skip_gap(at + 1) > at + 1;
        let mut end: usize = at + 1;
        while end < at + LOOKAHEAD {
            let next: usize = if is_spaced { self.skip_gap(end) } else { end };
            let is_apart: bool =
                next > end || self.feed.peek_row(next).is_some_and(|row| row.width() != width);
            if !self.is_row(next, width) || (is_apart && self.starts_board(next)) {
                break;
            }
            end = next + 1;
        }
        end
    }

    /// Whether anything but gaps and titles comes from `at` on.
    pub(super) fn has_more(&mut self, at: usize) -> bool {
        let next: usize = self.skip_prose(at);
        self.feed.peek(next).is_some()
    }

    fn is_stack(&mut self, at: usize, height: usize) -> bool {
        let wanted: usize = 2 * height.min(Size::MAX_SIDE);
        let rows: usize = (0..wanted).take_while(|&row| self.feed.peek_row(at + row).is_some()).count();
        (height == 1 || rows == 2 * height) && grid::are_stacked(&self.feed.rows(at..at + rows), height)
    }

    /// The places where the rows from `at` hold exactly the tiles 1 to some number, and the place where a
    /// tile first comes again.
    fn complete_runs(&mut self, at: usize) -> (Vec<usize>, usize) {
        let mut tally = Tally::default();
        let (mut ends, mut end): (Vec<usize>, usize) = (Vec::new(), at);
        while end < at + LOOKAHEAD {
            let next: usize = self.skip_gap(end);
            if !self.feed.peek_row(next).is_some_and(|row| tally.add(row)) {
                break;
            }
            end = next + 1;
            ends.extend(tally.is_complete().then_some(end));
        }
        (ends, end)
    }

    fn build(&self, at: usize, end: usize) -> Option<Board> {
        match self.feed.rows(at..end)[..] {
            [row] => list::read(row, self.size).ok(),
            ref rows => grid::read(rows).ok().or_else(|| list::read_wrapped(rows, self.size)),
        }
    }

    /// Whether a sound board starts at `at`, perhaps below a header.
    fn starts_board(&mut self, at: usize) -> bool {
        let size: Option<Size> = self.size;
        let header: Option<Header> = self.feed.peek_row(at).and_then(Header::parse);
        let mut sound_size = |at: usize| {
            let (ends, _) = self.complete_runs(at);
            ends.last().and_then(|&end| self.build(at, end)).map(|board| board.size())
        };
        let is_wanted = |found: Size| size.is_none_or(|size| size == found);
        sound_size(at).is_some_and(is_wanted)
            || header.is_some_and(|header| {
                sound_size(at + 1)
                    .is_some_and(|found| matches!(header, Header::Number(_)) || header.describes(found))
            })
    }

    /// Whether the line could be a further row of a grid. Words could, if there is one for each column.
    fn is_row(&mut self, at: usize, width: usize) -> bool {
        match self.feed.peek(at) {
            Some(Line::Row(_)) => true,
            Some(Line::Title(words)) if words.width() == width => {
                let next: usize = self.skip_prose(at);
                !matches!(self.feed.peek(next), Some(Line::Rows(_) | Line::Board(..)))
                    && !self.starts_board(next)
            }
            _ => false,
        }
    }

    fn skip_gap(&mut self, at: usize) -> usize {
        at + usize::from(matches!(self.feed.peek(at), Some(Line::Gap)))
    }

    fn skip_prose(&mut self, at: usize) -> usize {
        let is_prose = |place: &usize| matches!(self.feed.peek(*place), Some(Line::Gap | Line::Title(_)));
        at + (at..at + LOOKAHEAD).take_while(is_prose).count()
    }
}

/// The tiles met so far in a run of rows.
#[derive(Default)]
struct Tally {
    seen: Vec<u64>,
    tiles: u32,
    highest: u32,
}

impl Tally {
    /// False if the row cannot belong with those before it.
    fn add(&mut self, row: &Row) -> bool {
        row.stray.is_none() && row.numbers().all(|number| self.insert(number))
    }

    fn insert(&mut self, number: u32) -> bool {
        if number as usize > Size::MAX_SIDE * Size::MAX_SIDE {
            return false;
        }
        let (word, bit): (usize, u64) = (number as usize / 64, 1 << (number % 64));
        self.seen.resize(self.seen.len().max(word + 1), 0);
        let is_new: bool = self.seen[word] & bit == 0;
        self.seen[word] |= bit;
        self.tiles += u32::from(number > 0);
        self.highest = self.highest.max(number);
        is_new
    }

    fn is_complete(&self) -> bool {
        self.tiles == self.highest
    }
}
