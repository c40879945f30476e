//! Cells that are no tiles: the numbers or bullets of a batch's lines, and a data frame's header and index.

use super::{Block, Page};
use crate::Board;
use crate::notation::ReadError;
use crate::notation::row::Row;
use crate::notation::shape::Shapes;
use crate::notation::sort::Kind;

/// What the first cell of a row is, if it is no tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Index {
    Number(usize),
    Bullet,
    Name,
}

impl Index {
    fn of(row: &Row) -> Option<Self> {
        let first = row.cells.first().filter(|_| row.word.is_none())?;
        Some(if row.has_bullet {
            Self::Bullet
        } else {
            first.value.number().map_or(Self::Name, Self::Number)
        })
    }

    /// That of the row so many below.
    fn after(self, rows: usize) -> Option<Self> {
        Some(if let Self::Number(number) = self { Self::Number(number + rows) } else { self })
    }
}

impl Page<'_> {
    /// A grid below a row that counts its columns, or beside a column that counts or names its rows. Two
    /// numbers that count could be one typo, so it takes three.
    pub(super) fn framed(self, at: usize) -> Option<Block> {
        let top = self.row(at).filter(|top| top.width() > 1 && top.word.is_none())?;
        let width = top.width();
        if top.has_bullet || ![0, 1].iter().any(|&first| top.numbers().eq((first..).take(width))) {
            return self.indexed(at).filter(|block| block.lines.len() > 2 || top.has_bullet);
        }
        let below = self.row(at + 1)?;
        // Only a header leaves the corner empty, so a fault below it is the frame's.
        if top.slots > 0
            && top.cells[0].slot > 0
            && below.width() == width + 1
            && Index::of(below) == Index::of(top)
        {
            let rows = at + 1..self.end_of_rows(at + 1);
            let is_batch = width >= 9 && self.shapes.fit(width).is_some() && rows.len() != width;
            return Some(if is_batch { self.one_line(at + 1, true) } else { self.without_index(rows) });
        }
        let plain = || self.clear(at + 1).filter(|_| width > 2 && !self.is_top_of_grid(at));
        let suits = |block: &Block| {
            block.lines.len() > 1 && block.board.as_ref().is_ok_and(|board| board.size().width() == width)
        };
        self.indexed(at + 1)
            .or_else(plain)
            .filter(suits)
            .or_else(|| self.indexed(at).filter(|block| block.lines.len() > 2))
    }

    fn indexed(self, at: usize) -> Option<Block> {
        let first = Index::of(self.row(at)?).filter(|first| !matches!(first, Index::Number(2..)))?;
        let height = (0..super::LOOKAHEAD)
            .take_while(|&row| self.row(at + row).and_then(Index::of) == first.after(row))
            .count();
        (height > 1)
            .then(|| self.without_index(at..at + height))
            .filter(|block| block.board.is_ok() && !self.goes_on(block))
    }

    fn without_index(self, lines: std::ops::Range<usize>) -> Block {
        let rows: Vec<Row> = self.rows(lines.clone()).into_iter().map(without_first).collect();
        self.found(Shapes::default().board(&rows), lines)
    }

    fn is_top_of_grid(self, at: usize) -> bool {
        self.longest(at).is_some_and(|block| block.lines.len() > 1)
    }

    /// A line that counts on from the last, or the first of several that count, of which one has a cell to spare.
    pub(super) fn numbered(self, at: usize) -> Option<Block> {
        let first = *self.rows(at..at + 1).first()?;
        let index = Index::of(first).filter(|&index| index != Index::Name)?;
        let is_numbered = if self.batch.count > 0 {
            let is_line =
                self.batch.is_in_list || first.width() > 7 || matches!(self.kind(at), Some(Kind::Whole(_)));
            is_line && self.batch.last_index.and_then(|last| last.after(1)) == Some(index)
        } else {
            let below = std::iter::successors(Some(at), |at| Some(self.skip_gaps(at + 1))).skip(1);
            let counts_on = |&(line, at): &(usize, usize)| {
                self.rows(at..at + 1).first().and_then(|row| Index::of(row)) == index.after(line)
            };
            (1..5).zip(below).take_while(counts_on).any(|(_, at)| self.has_spare_cell(at))
                && !self.is_top_of_grid(at)
        };
        is_numbered.then(|| self.one_line(at, true))
    }

    /// The board that is all on one line. Even if that is not known to be numbered, it may turn out so.
    pub(super) fn one_line(self, at: usize, is_numbered: bool) -> Block {
        let (rows, batch) = (self.rows(at..at + 1), self.batch);
        let may_be_index = |index: &Index| match *index {
            Index::Number(number) => {
                let is_ordinal =
                    batch.last_size.is_none() && (batch.count..=batch.count + 1).contains(&number);
                is_ordinal || batch.last_index.is_some()
            }
            other => other == Index::Bullet,
        };
        let index = Index::of(rows[0])
            .filter(|index| is_numbered || (may_be_index(index) && self.has_spare_cell(at)));
        let mut block = self.found(
            if index.is_some() { self.after_index(&rows) } else { self.line_board(&rows) },
            at..at + 1,
        );
        block.batch.last_index = index.or(batch.last_index);
        block
    }

    /// Whether the line is a board only without its first cell.
    fn has_spare_cell(self, at: usize) -> bool {
        match &self.rows(at..at + 1)[..] {
            [row] if is_complete(row) => false,
            [row] if is_complete(&without_first(row)) && self.shapes.fit(row.width()).is_none() => true,
            [first, second, ..] if first.width() != second.width() + 1 => false,
            rows => self.line_board(rows).is_err() && self.after_index(rows).is_ok(),
        }
    }

    /// The board after a line's number, and perhaps before its cost.
    fn after_index(self, rows: &[&Row]) -> Result<Board, ReadError> {
        let rest = without_first(rows[0]);
        let may_have_cost = rows.len() == 1 && rest.width() > 9 && !is_complete(&rest);
        let before_cost = may_have_cost.then(|| self.shapes.board(&[rest.part(0..rest.width() - 1)]).ok());
        before_cost.flatten().map_or_else(|| self.line_board(&[&[&rest], &rows[1..]].concat()), Ok)
    }

    /// Rows on one line are never a list that runs on.
    fn line_board(self, rows: &[&Row]) -> Result<Board, ReadError> {
        if rows.len() > 1 { Shapes::default() } else { self.shapes }.board(rows)
    }
}

fn without_first(row: &Row) -> Row {
    row.part(row.width().min(1)..row.width())
}

/// Whether the row holds each tile once: `1 2 3 4 5 6 7 8 9 0` is ten tiles that lack a size, not board number 1.
fn is_complete(row: &Row) -> bool {
    let mut numbers: Vec<usize> = row.numbers().collect();
    numbers.sort_unstable();
    numbers.len() == row.width().max(4)
        && numbers[0] <= 1
        && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}
