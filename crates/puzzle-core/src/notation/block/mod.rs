//! Finds the lines of the next board: tries each layout in turn, and takes the first that gives one.
//!
//! The longest run of rows that forms a board is one. Only if there is none can a row be a header; and what is
//! then still no board is reported as one fault.

mod header;
mod index;
mod step;

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;

use self::header::Header;
use self::index::Index;
pub(super) use self::step::Step;
use super::ReadError;
use super::row::{Row, Value};
use super::shape::{self, Shapes};
use super::sort::{Kind, Line};
use crate::{Board, Size};

/// Enough lines for the tallest board, double-spaced.
const LOOKAHEAD: usize = 2 * Size::MAX_SIDE + 2;

/// What the boards so far say about the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Batch {
    /// How many have come, good or bad.
    pub(super) count: usize,
    pub(super) last_size: Option<Size>,
    last_index: Option<Index>,
    /// Whether the line just above held a whole board.
    pub(super) is_in_list: bool,
    /// The count of boards that the text began with, and its line.
    pub(super) promised: Option<(usize, usize)>,
}

/// A board, the places of its lines, and what is known once they are used.
pub(super) struct Block {
    pub(super) board: Result<Board, ReadError>,
    pub(super) lines: Range<usize>,
    pub(super) batch: Batch,
}

/// The lines that have come so far.
#[derive(Clone, Copy)]
pub(super) struct Page<'a> {
    pub(super) lines: &'a [Line],
    /// Set by a look past the last line, since what is found may then change with the next.
    pub(super) is_short: &'a Cell<bool>,
    pub(super) shapes: Shapes,
    pub(super) batch: Batch,
    pub(super) is_hash_blank: bool,
}

impl<'a> Page<'a> {
    /// The block at `at`. `None` if that line is no part of a board.
    fn block(self, at: usize) -> Option<Block> {
        match self.kind(at)? {
            Kind::Fault(error) => Some(self.found(Err(error.clone()), at..at + 1)),
            Kind::GoalName(_) => None,
            Kind::Gap => self.hashed(at),
            Kind::Title(title) => {
                self.hashed(at).or_else(|| self.clear(at)).or_else(|| self.mistyped(at, title))
            }
            _ => self.sound(at).or_else(|| match self.headed(at) {
                Some(block) if block.board.is_ok() => Some(block),
                headed => self.faulty_column(at).or(headed).or_else(|| Some(self.faulty(at))),
            }),
        }
    }

    /// The first layout at `at` that needs no header.
    fn sound(self, at: usize) -> Option<Block> {
        let known = self.shapes.size.or(self.batch.last_size.filter(|_| self.batch.is_in_list));
        let is_list = self.row(at).is_some_and(|row| known.is_some_and(|size| size.cells() == row.width()));
        is_list
            .then(|| self.one_line(at, false))
            .filter(|block| block.board.is_ok() && self.batch.last_index.is_none())
            .or_else(|| self.hashed(at))
            .or_else(|| self.framed(at))
            .or_else(|| self.numbered(at))
            .or_else(|| self.clear(at))
    }

    /// A board with `#` for its blank. But `# 1` may be the title of a board, and `# 1 2 3` a comment.
    fn hashed(self, at: usize) -> Option<Block> {
        let page = Self { is_hash_blank: true, ..self };
        let has_hash = |lines: Range<usize>| self.lines[lines].iter().any(|line| !line.hashed.is_empty());
        let block = has_hash(at..self.lines.len().min(at + LOOKAHEAD)).then(|| page.clear(at))??;
        let rows = page.rows(block.lines.clone());
        let is_title = || {
            self.row(at + 1)
                .and_then(|_| self.longest(at + 1).or_else(|| self.longest(at + 2)))
                .is_some_and(|below| below.lines.end > block.lines.end)
        };
        (has_hash(block.lines.clone()) && (rows.len() > 1 || rows[0].width() > 4) && !is_title())
            .then_some(block)
    }

    /// Scraps with a number, as wide as the board below, may be its first row and no title.
    fn mistyped(self, at: usize, title: &Row) -> Option<Block> {
        let is_scraps =
            title.numbers().next().is_some() && title.cells.iter().all(|cell| cell.end - cell.start <= 2);
        let below = is_scraps.then(|| self.longest(self.skip_gaps(at + 1)))??;
        let rows = self.rows(at..below.lines.end);
        (rows[1].width() == title.width()
            && (lacks_blank(&rows[1..]) || title.cells[0].value != Value::Stray))
            .then(|| self.found(self.shapes.board(&rows), at..below.lines.end))
    }

    /// The board at `at`, unless it is the top of a faulty one.
    fn clear(self, at: usize) -> Option<Block> {
        self.longest(at).filter(|block| !self.goes_on(block))
    }

    /// The longest run of rows from `at` that is a board.
    fn longest(self, at: usize) -> Option<Block> {
        // A board has as many cells as its highest tile says, give or take the blank and a `B`.
        let (mut ends, mut next, mut cells, mut highest) = (Vec::new(), at, 0, 0);
        while next < at + LOOKAHEAD && cells <= highest + 2 {
            let rows = self.rows(next..next + 1);
            let is_whole =
                matches!(self.kind(next), Some(Kind::Whole(_))) && (next > at || !self.is_hash_blank);
            if is_whole || rows.is_empty() || rows[0].stray.is_some() || rows[0].width() == 0 {
                break;
            }
            for cell in rows.iter().flat_map(|row| &row.cells) {
                (cells, highest) = (cells + 1, highest.max(cell.value.number().unwrap_or(15)));
            }
            ends.extend((cells <= highest + 2 && (cells >= highest || highest == 15)).then_some(next + 1));
            next = self.skip_gaps(next + 1);
        }
        let grid = |end| Some(self.found(Ok(self.shapes.board(&self.rows(at..end)).ok()?), at..end));
        self.column(at).or_else(|| ends.into_iter().rev().find_map(grid))
    }

    /// A list with a number on each line, up to one that comes again.
    fn column(self, at: usize) -> Option<Block> {
        let mut seen = HashSet::new();
        let tile = |at| self.row(at)?.only_number().filter(|&tile| tile <= LOOKAHEAD && seen.insert(tile));
        let tiles: Vec<_> = (at..).map_while(tile).map(|tile| Value::Number(tile as u32)).collect();
        Some(self.found(Ok(self.shapes.list(&tiles, 0).ok()?), at..at + tiles.len()))
    }

    /// A list with a number on each line that is no board. Its first lines would pass for headers.
    fn faulty_column(self, at: usize) -> Option<Block> {
        let line = self.row(at).filter(|row| row.width() == 1)?.line;
        let tile = |at| self.row(at)?.only_number().filter(|&tile| tile < 100);
        let tiles: Vec<_> =
            (at..at + LOOKAHEAD).map_while(tile).map(|tile| Value::Number(tile as u32)).collect();
        let end = at + tiles.len();
        (tiles.len() >= 4 && matches!(self.kind(end), None | Some(Kind::Gap)))
            .then(|| self.found(self.shapes.list(&tiles, line), at..end))
            .filter(|block| block.board.is_err())
    }

    /// Whether the line below a board is more of it, and not the start of something else.
    fn goes_on(self, block: &Block) -> bool {
        let (rows, next) = (self.rows(block.lines.clone()), self.skip_gaps(block.lines.end));
        let (height, width) = (rows.len(), rows[rows.len() - 1].width());
        let is_next = next == block.lines.end || height < block.lines.len();
        // One typo in a narrow row leaves only its blank, and the rows above then pass for a board without one.
        let is_frail = width <= 2 && lacks_blank(&rows);
        let cells = block.board.as_ref().map_or(0, |board| board.size().cells());
        let new_tiles = |row: &Row| row.numbers().filter(|&tile| tile == 0 || tile >= cells).count();
        let goes_on = match self.kind(next) {
            Some(Kind::Row(row) | Kind::Title(row)) if is_closing(row) => is_next && is_frail,
            Some(Kind::Row(row)) => {
                let old_tiles = row.numbers().count() - new_tiles(row);
                match height {
                    1 => row.width().abs_diff(width) <= 1 && 2 * old_tiles <= row.width(),
                    _ => is_next || (row.width() == width && old_tiles == 0),
                }
            }
            // A closing line has words; a row that is mostly typos has scraps.
            Some(Kind::Title(row)) if is_next && could_be_row(row, width) => {
                let is_run = |word: &String| {
                    word.contains(char::is_numeric)
                        || word.matches(|c: char| c.is_ascii_hexdigit()).count() > 2
                };
                let is_terse = row.word.as_ref().is_some_and(is_run)
                    || row.cells.iter().all(|cell| cell.end - cell.start <= 2);
                [is_terse, height < width || (is_frail && is_terse), new_tiles(row) > 0]
                    .into_iter()
                    .filter(|&sign| sign)
                    .count()
                    >= 2
            }
            _ => false,
        };
        goes_on && !self.lines[next].role.is_half() && !self.starts_board(next)
    }

    /// Whether a board starts at `at`, perhaps below a title or a header.
    fn starts_board(self, at: usize) -> bool {
        let is_below = || self.longest(at + 1).is_some() || matches!(self.kind(at + 1), Some(Kind::Whole(_)));
        self.longest(at).is_some()
            || (self.row(at).is_none_or(|row| Header::parse(row).is_some()) && is_below())
    }

    /// The lines from `at`, where no board stands clear.
    fn faulty(self, at: usize) -> Block {
        let Some(row) = self.row(at) else { return self.one_line(at, false) };
        let heights =
            [Some(1), self.shapes.size.or(self.batch.last_size).map(Size::height), Some(row.width())];
        let is_stack = |&height: &usize| {
            let rows: Vec<&Row> =
                (at..).map_while(|at| self.row(at)).take(LOOKAHEAD.min(2 * height)).collect();
            ((height == 1 && row.width() > 4) || rows.len() == 2 * height)
                && shape::are_stacked(&rows, height)
        };
        match heights
            .into_iter()
            .flatten()
            .find(is_stack)
            .map_or_else(|| self.end_of_rows(at), |height| at + height)
        {
            end if end == at + 1 => self.one_line(at, false),
            end => self.found(Shapes::default().board(&self.rows(at..end)), at..end),
        }
    }

    fn end_of_rows(self, at: usize) -> usize {
        let (width, is_spaced) = (self.row(at).map_or(0, Row::width), self.skip_gaps(at + 1) > at + 1);
        let mut end = at + 1;
        while end < at + LOOKAHEAD {
            let next = if is_spaced { self.skip_gaps(end) } else { end };
            let is_apart = match self.kind(next) {
                Some(Kind::Row(row)) if !is_closing(row) || width <= 2 => next > end || row.width() != width,
                Some(Kind::Title(row)) if could_be_row(row, width) => true,
                _ => break,
            };
            if self.lines[next].role.is_half() || (is_apart && self.starts_board(next)) {
                break;
            }
            end = next + 1;
        }
        end
    }

    fn found(self, board: Result<Board, ReadError>, lines: Range<usize>) -> Block {
        Block { board, batch: Batch { is_in_list: lines.len() == 1, ..self.batch }, lines }
    }

    fn kind(self, at: usize) -> Option<&'a Kind> {
        self.is_short.update(|is_short| is_short || at >= self.lines.len());
        self.lines.get(at).map(|line| &line.kind)
    }

    fn row(self, at: usize) -> Option<&'a Row> {
        if let Some(Kind::Row(row)) = self.kind(at) { Some(row) } else { None }
    }

    fn rows(self, lines: Range<usize>) -> Vec<&'a Row> {
        let rows = |at: usize| match self.kind(at)? {
            _ if self.is_hash_blank && !self.lines[at].hashed.is_empty() => Some(&self.lines[at].hashed[..]),
            Kind::Row(row) | Kind::Title(row) => Some(std::slice::from_ref(row)),
            Kind::Whole(rows) => Some(&rows[..]),
            _ => None,
        };
        lines.filter_map(rows).flatten().collect()
    }

    fn skip_gaps(self, at: usize) -> usize {
        let is_gap =
            |&at: &usize| matches!(self.kind(at), Some(Kind::Gap)) && self.rows(at..at + 1).is_empty();
        at + (at..at + LOOKAHEAD).take_while(is_gap).count()
    }

    /// The place of the next line that is neither a gap nor a title.
    pub(super) fn skip_prose(self, at: usize) -> usize {
        let is_prose = |&at: &usize| matches!(self.kind(at), Some(Kind::Gap | Kind::Title(_)));
        at + (at..at + LOOKAHEAD).take_while(is_prose).count()
    }
}

/// Words could be a row if there is one for each column, or one word with a letter for each.
fn could_be_row(words: &Row, width: usize) -> bool {
    words.width() == width || words.word.as_ref().is_some_and(|word| word.len() == width)
}

/// Whether the row is one that ends the input of a programming contest: `0`, `0 0 0` or `-1`.
fn is_closing(row: &Row) -> bool {
    row.width() > 0 && row.cells.iter().all(|cell| cell.value == Value::Number(0))
}

/// Whether only the highest number could be the blank.
fn lacks_blank(rows: &[&Row]) -> bool {
    rows.iter().flat_map(|row| &row.cells).all(|cell| cell.value.number() > Some(0))
}
