//! Finds the lines of the next board.
//!
//! The rule is that the longest run of rows that forms a board is one. Only if there is none can a row be a
//! header, or a cell a line's number; and what is then still no board is reported as one fault.

mod header;
mod numbers;

use std::collections::HashSet;
use std::io::Read;

use self::header::Header;
use super::ReadError;
use super::feed::Feed;
use super::row::{Row, Value};
use super::shape::{self, Shapes};
use super::sort::Kind;
use crate::{Board, Size};

/// Enough lines for the tallest board, double-spaced.
const LOOKAHEAD: usize = 2 * Size::MAX_SIDE + 2;

/// What the boards so far say about the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch {
    /// How many have come, good or bad.
    pub(super) count: usize,
    pub(super) last_size: Option<Size>,
    /// The last line's number, if the lines are numbered.
    pub(super) last_number: Option<u32>,
    /// Whether the line just above held a whole board.
    pub(super) is_in_list: bool,
    /// The count of boards that the text began with, and its line.
    pub(super) promised: Option<(usize, usize)>,
}

/// A board, and the places of its first row and of the line after it.
pub(super) struct Block {
    pub(super) board: Result<Board, ReadError>,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Block {
    fn fault(error: ReadError, at: usize) -> Self {
        Self { board: Err(error), start: at, end: at + 1 }
    }
}

/// Looks at the lines ahead, whose places count from the front of the feed, and uses none up.
pub(super) struct Finder<'a, R> {
    pub(super) feed: &'a mut Feed<R>,
    pub(super) shapes: Shapes,
    /// What will be known once the block is used.
    pub(super) batch: Batch,
    /// Whether it may wait for the line after a whole board.
    pub(super) may_wait: bool,
}

impl<R: Read> Finder<'_, R> {
    /// The block at `at`. `None` if that line is no part of a board.
    pub(super) fn block(&mut self, at: usize) -> Option<Block> {
        match self.feed.peek(at)? {
            Kind::Gap | Kind::GoalName(_) => None,
            Kind::Fault(error) => Some(Block::fault(error.clone(), at)),
            Kind::Title(_) => self.whole(at),
            Kind::Whole(_) => Some(self.one_line(at)),
            Kind::Row(_) => {
                self.sound_block(at).or_else(|| self.headed(at)).or_else(|| Some(self.faulty(at)))
            }
        }
    }

    /// The first reading of the rows at `at` that needs no header, and gives a board.
    fn sound_block(&mut self, at: usize) -> Option<Block> {
        let row = self.feed.rows(at..at + 1)[0];
        let known_size = self.shapes.size.or(self.batch.last_size.filter(|_| self.batch.is_in_list));
        let is_list =
            known_size.is_some_and(|size| size.cells() == row.width) && self.shapes.board(&[row]).is_ok();
        if is_list || (self.continues_numbering(row) && (self.batch.is_in_list || row.width > 7)) {
            return Some(self.one_line(at));
        }
        let numbered = self
            .frame(at)
            .or_else(|| (self.is_numbered_below(at) && !self.is_top_of_grid(at)).then(|| self.one_line(at)));
        numbered.or_else(|| self.column(at)).or_else(|| self.whole(at))
    }

    /// A list with a number on each line, which ends with the lines or where the next such list begins.
    fn column(&mut self, at: usize) -> Option<Block> {
        let mut list = |at: usize| {
            let mut seen = HashSet::new();
            let mut tile = |row: &Row| row.only_number().filter(|&tile| tile <= 1 << 16 && seen.insert(tile));
            let tiles: Vec<_> = (at..at + LOOKAHEAD)
                .map_while(|at| self.feed.row(at).and_then(&mut tile))
                .map(Value::Number)
                .collect();
            let is_last = self.feed.row(at + tiles.len()).and_then(Row::only_number).is_none();
            Some((
                Block { board: Ok(self.shapes.list(&tiles, 0).ok()?), start: at, end: at + tiles.len() },
                is_last,
            ))
        };
        let (block, is_last) = list(at)?;
        (is_last || list(block.end).or_else(|| list(block.end + 1)).is_some()).then_some(block)
    }

    /// The sound board at `at`, unless it is the top of a faulty one.
    fn whole(&mut self, at: usize) -> Option<Block> {
        self.sound(at).filter(|block| !self.goes_on(block))
    }

    /// The longest run of rows from `at` that is a board.
    fn sound(&mut self, at: usize) -> Option<Block> {
        // A board has as many cells as its highest tile says, give or take the blank and a `B`.
        let (mut ends, mut end, mut cells, mut highest) = (Vec::new(), at, 0, 0);
        while end < at + LOOKAHEAD && cells <= highest + 2 {
            let next = self.skip_gap(end);
            let Some(Kind::Row(row) | Kind::Title(row)) = self.feed.peek(next) else { break };
            if row.stray.is_some() || row.width == 0 {
                break;
            }
            let has_letter = row.cells.iter().any(|cell| matches!(cell.value, Value::Letter(_)));
            highest = row.numbers().map(|tile| tile as usize).fold(highest, usize::max);
            highest = highest.max(if has_letter { 15 } else { 0 });
            (end, cells) = (next + 1, cells + row.width);
            ends.extend((cells <= highest + 2 && (cells >= highest || highest == 15)).then_some(end));
        }
        ends.into_iter().rev().find_map(|end| {
            Some(Block { board: Ok(self.shapes.board(&self.feed.rows(at..end)).ok()?), start: at, end })
        })
    }

    fn is_top_of_grid(&mut self, at: usize) -> bool {
        self.sound(at).is_some_and(|block| block.end > at + 1)
    }

    /// Whether the line below a sound board is more of it, and not the start of something else.
    fn goes_on(&mut self, block: &Block) -> bool {
        let Ok(size) = block.board.as_ref().map(Board::size) else { return false };
        let rows = self.feed.rows(block.start..block.end);
        let (height, width) = (rows.len(), rows[rows.len() - 1].width);
        let next = self.skip_gap(block.end);
        let is_apart = next > block.end && height == block.end - block.start && height > 1;
        let is_new = |tile: &u32| *tile == 0 || *tile as usize >= size.cells();
        let goes_on = match self.feed.peek(next) {
            Some(Kind::Row(row)) if !is_closing(row) => {
                let old = row.numbers().filter(|tile| !is_new(tile)).count();
                match height {
                    1 => row.width.abs_diff(width) <= 1 && 2 * old <= row.width,
                    _ if is_apart => row.width == width && old == 0,
                    _ => true,
                }
            }
            // A closing line has words; a row that is mostly typos has scraps.
            Some(Kind::Title(row)) if next == block.end && row.could_have_width(width) => {
                let is_run = row.word.as_ref().is_some_and(|word| {
                    word.contains(char::is_numeric)
                        || word.matches(|c: char| c.is_ascii_hexdigit()).count() > 2
                });
                let is_terse = is_run || row.filled().all(|cell| cell.end - cell.start <= 2);
                let signs = [is_terse, height < width, row.numbers().any(|tile| is_new(&tile))];
                signs.into_iter().filter(|&sign| sign).count() >= 2
            }
            _ => false,
        };
        goes_on && !self.feed.is_labelled(next) && !self.starts_board(next)
    }

    /// Whether a sound board starts at `at`, perhaps below a header.
    fn starts_board(&mut self, at: usize) -> bool {
        let is_headed = matches!(self.feed.peek(at), Some(Kind::Title(_)))
            || self.feed.row(at).and_then(Header::parse).is_some();
        self.sound(at).is_some()
            || (is_headed
                && (self.sound(at + 1).is_some() || matches!(self.feed.peek(at + 1), Some(Kind::Whole(_)))))
    }

    /// The rows from `at`, where no sound board stands clear.
    fn faulty(&mut self, at: usize) -> Block {
        let width = self.feed.row(at).map_or(0, |row| row.width);
        let heights = [Some(1), self.shapes.size.or(self.batch.last_size).map(Size::height), Some(width)];
        let is_stack = |&height: &usize| {
            let has_two = self.has_rows(at, 2 * height.min(Size::MAX_SIDE));
            let end = if has_two { at + 2 * height } else { at + 1 };
            (has_two || height == 1) && shape::are_stacked(&self.feed.rows(at..end), height)
        };
        let end = heights.into_iter().flatten().find(is_stack).map(|height| at + height);
        match end.unwrap_or_else(|| self.end_of_rows(at)) {
            end if end == at + 1 => self.one_line(at),
            end => Block { board: Shapes::default().board(&self.feed.rows(at..end)), start: at, end },
        }
    }

    fn end_of_rows(&mut self, at: usize) -> usize {
        let width = self.feed.row(at).map_or(0, |row| row.width);
        let is_spaced = self.skip_gap(at + 1) > at + 1;
        let mut end = at + 1;
        while end < at + LOOKAHEAD {
            let next = if is_spaced { self.skip_gap(end) } else { end };
            let is_apart = match self.feed.peek(next) {
                Some(Kind::Row(row)) if !is_closing(row) => next > end || row.width != width,
                // Words could be a row, if there is one for each column.
                Some(Kind::Title(row)) if row.could_have_width(width) => true,
                _ => break,
            };
            if self.feed.is_labelled(next) || (is_apart && self.starts_board(next)) {
                break;
            }
            end = next + 1;
        }
        end
    }

    fn has_rows(&mut self, at: usize, count: usize) -> bool {
        (at..at + count).all(|at| self.feed.row(at).is_some())
    }

    fn has_more(&mut self, at: usize) -> bool {
        let next = self.skip_prose(at);
        self.feed.peek(next).is_some()
    }

    fn skip_gap(&mut self, at: usize) -> usize {
        at + usize::from(matches!(self.feed.peek(at), Some(Kind::Gap)))
    }

    /// The place of the next line that is neither a gap nor a title.
    pub(super) fn skip_prose(&mut self, at: usize) -> usize {
        let is_prose = |at: &usize| matches!(self.feed.peek(*at), Some(Kind::Gap | Kind::Title(_)));
        at + (at..at + LOOKAHEAD).take_while(is_prose).count()
    }
}

/// Whether the row is one that ends the input of a programming contest: `0`, `0 0 0` or `-1`.
pub(super) fn is_closing(row: &Row) -> bool {
    row.filled().all(|cell| cell.value == Value::Number(0))
}
