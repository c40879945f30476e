//! Numbers that are no tiles: those of a batch's lines, and the header and index of a data frame.

use std::io::Read;

use super::{Block, Finder};
use crate::Size;
use crate::notation::row::{Row, Value};
use crate::notation::shape::Shapes;

impl<R: Read> Finder<'_, R> {
    /// A grid below a row that counts its columns, or beside a column that counts or names its rows. Two
    /// numbers that count could be one typo, so it takes three.
    pub(super) fn frame(&mut self, at: usize) -> Option<Block> {
        let top = self.feed.row(at)?;
        let (first, width, has_corner) = (top.first_number(), top.width, top.cells[0].value == Value::Empty);
        let is_header =
            width > 1 && first.is_some_and(|first| first <= 1 && top.numbers().eq((first..).take(width)));
        let below =
            if is_header { self.feed.row(at + 1).map(|row| (row.first_number(), row.width)) } else { None };
        if has_corner && below == Some((first, width + 1)) {
            // Only a header leaves the corner empty, so a fault below it is the frame's.
            let end = self.end_of_rows(at + 1);
            let is_batch = width >= 9 && self.shapes.fit(width).is_some() && end != at + 1 + width;
            return Some(if is_batch { self.one_line(at + 1) } else { self.without_index(at + 1, end) });
        }
        let suits = |block: &Block| {
            block.end > at + 2 && block.board.as_ref().is_ok_and(|board| board.size().width() == width)
        };
        let headed = below.and_then(|_| {
            self.indexed(at + 1)
                .or_else(|| (width > 2 && !self.is_top_of_grid(at)).then(|| self.whole(at + 1))?)
        });
        headed.filter(suits).or_else(|| self.indexed(at).filter(|block| block.end > at + 2))
    }

    fn indexed(&mut self, at: usize) -> Option<Block> {
        let mut index = |row: u32| {
            self.feed.row(at + row as usize).filter(|row| row.word.is_none()).map(Row::first_number)
        };
        let first = index(0).filter(|first| first.is_none_or(|first| first <= 1))?;
        let height = (0..=Size::MAX_SIDE as u32)
            .take_while(|&row| index(row) == Some(first.map(|first| first + row)))
            .count();
        let block = (height > 1).then(|| self.without_index(at, at + height))?;
        (block.board.is_ok() && !self.goes_on(&block)).then_some(block)
    }

    fn without_index(&self, at: usize, end: usize) -> Block {
        let rows: Vec<Row> = self.feed.rows(at..end).into_iter().map(Row::without_first).collect();
        Block { board: Shapes::default().board_of(&rows), start: at, end }
    }

    /// The board that is all on one line, perhaps after the line's number, and then perhaps before its cost.
    pub(super) fn one_line(&mut self, at: usize) -> Block {
        let is_numbered_below = self.is_numbered_below(at);
        let (batch, mut rows) = (self.batch, self.feed.rows(at..at + 1));
        let shapes = if rows.len() > 1 { Shapes::default() } else { self.shapes };
        let is_ordinal = |number: u32| {
            batch.last_size.is_none() && (batch.count..=batch.count + 1).contains(&(number as usize))
        };
        let may_be_numbered = batch.last_number.is_some() || rows[0].first_number().is_some_and(is_ordinal);
        let rest = rows[0].without_first();
        let has_cost = may_be_numbered
            && rows.len() == 1
            && rest.width > 9
            && !is_complete(&rest)
            && shapes.fit(rest.width - 1).is_some();
        let between = has_cost.then(|| shapes.board(&[&rest.part(0..rest.width - 1)]).ok()).flatten();
        let is_numbered = is_numbered_below
            || between.is_some()
            || self.continues_numbering(rows[0])
            || (may_be_numbered && has_extra_cell(&rows, self.shapes) && shapes.board(&rows).is_err());
        let number = rows[0].first_number().filter(|_| is_numbered);
        rows[0] = number.map_or(rows[0], |_| &rest);
        let board = between.map_or_else(|| shapes.board(&rows), Ok);
        self.batch.last_number = number.or(batch.last_number);
        Block { board, start: at, end: at + 1 }
    }

    pub(super) fn continues_numbering(&self, row: &Row) -> bool {
        self.batch
            .last_number
            .is_some_and(|last| row.first_number().is_some_and(|number| number.checked_sub(1) == Some(last)))
    }

    /// Whether the next lines count on from the first cell of the batch, and one is sound without its own.
    pub(super) fn is_numbered_below(&mut self, at: usize) -> bool {
        let is_first = self.batch.count == 0 && (self.may_wait || self.feed.row(at).is_some());
        let first = self.feed.rows(at..at + 1)[0].first_number().filter(|_| is_first);
        let (Some(first), mut next) = (first, at) else { return false };
        for number in (first..=u32::MAX).skip(1).take(4) {
            next = self.skip_gap(next + 1);
            self.feed.peek(next);
            let mut rows = self.feed.rows(next..next + 1);
            let Some(rest) =
                rows.first().filter(|row| row.first_number() == Some(number)).map(|row| row.without_first())
            else {
                break;
            };
            let has_extra = has_extra_cell(&rows, self.shapes);
            rows[0] = &rest;
            if has_extra && self.shapes.board(&rows).is_ok() {
                return true;
            }
        }
        false
    }
}

fn has_extra_cell(rows: &[&Row], shapes: Shapes) -> bool {
    match rows {
        [] => false,
        [row] if is_complete(row) || shapes.fit(row.width).is_some() => false,
        [row] => shapes.fit(row.width - 1).is_some() || is_complete(&row.without_first()),
        [first, rest @ ..] => {
            let cells = rest[0].width * rows.len();
            rest.iter()
                .all(|row| row.width + 1 == first.width && row.numbers().all(|tile| tile as usize <= cells))
        }
    }
}

/// Whether the row holds each tile once: `1 2 3 4 5 6 7 8 9 0` is ten tiles that lack a size, not board number 1.
fn is_complete(row: &Row) -> bool {
    let mut numbers: Vec<u32> = row.numbers().collect();
    numbers.sort_unstable();
    numbers.first().is_some_and(|&low| low <= 1 && numbers.iter().copied().eq((low..).take(numbers.len())))
}
