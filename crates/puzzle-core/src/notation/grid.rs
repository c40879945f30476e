//! Rows of words in a rectangle, and the board that they make.

use super::error::excerpt;
use super::row::{Cell, Row, Value};
use super::text::is_digits;
use super::{Order, ReadError, ReadErrorKind};
use crate::{Board, BoardError, Size, Tile};

/// What a format yields: a word for each cell of a rectangle. The words need not be tiles.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) size: Size,
    /// The cells, over as many rows as they were written in.
    rows: Vec<Row>,
    pub(super) order: Order,
}

impl Grid {
    /// A flat list of this size, or else a square one.
    pub(super) fn list(mut rows: Vec<Row>, size: Option<Size>, order: Order) -> Result<Self, ReadError> {
        let fit = |cells: usize| size.or(Size::square(cells)).filter(|size| size.cells() == cells);
        if let [row] = &mut rows[..]
            && fit(row.width()).is_none()
            && !row.has_blank()
            && row.slots as usize > row.width()
            && let Some(gap) = gap(row.cells.iter().map(|cell| cell.slot), 0..=row.width() as u32)
        {
            row.insert_blank(gap);
        }
        let found = rows.iter().map(Row::width).sum();
        let fault = match (fit(found), size) {
            (Some(size), _) => return Ok(Self { size, rows, order }),
            (None, Some(size)) => BoardError::WrongCount { size, found }.into(),
            (None, None) if found > 2 && !rows.iter().any(Row::has_blank) => ReadErrorKind::NoBlank(found),
            (None, None) => ReadErrorKind::UnknownShape(found),
        };
        Err(stray(&rows).unwrap_or(fault.at(rows[0].line)))
    }

    /// Rows of one width. One may be a cell short, if nothing is written for the blank.
    pub(super) fn of(mut rows: Vec<Row>) -> Result<Self, ReadError> {
        // Rows of one word each have a character for each cell, as in `CAT/DO0`.
        if rows.iter().all(|row| row.is_word) && rows.iter().any(|row| row.width() == 1) {
            rows = rows.iter().map(|row| Row::spelt(row.bare(), row.line)).collect();
        }
        // The width that most rows have; of two, the greater.
        let mut widths: Vec<_> = rows.iter().map(Row::width).collect();
        widths.sort_unstable();
        let width =
            widths.chunk_by(PartialEq::eq).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0]);
        if let Some(short) = rows.iter().position(|row| row.width() + 1 == width)
            && !rows.iter().any(Row::has_blank)
            && let full = rows.iter().filter(|row| row.width() == width).collect::<Vec<_>>()
            && let Some(gap) = gap_under_columns(&rows[short], &full)
        {
            rows[short].insert_blank(gap);
        }
        let fault = match (rows.iter().position(|row| row.width() != width), Size::new(width, rows.len())) {
            (None, Ok(size)) => return Ok(Self { size, rows, order: Order::Rows }),
            (None, Err(error)) => ReadErrorKind::Size(error).at(rows.first().map(|row| row.line)),
            (Some(at), _) => {
                ReadErrorKind::UnevenRow { row: at + 1, found: rows[at].width(), expected: width }
                    .at(rows[at].line)
            }
        };
        // Strays in several rows are faces.
        let is_typo = rows.iter().filter(|row| row.strays().next().is_some()).count() == 1;
        Err(stray(&rows).filter(|_| is_typo).unwrap_or(fault))
    }

    /// Each cell with its row, as they were written.
    pub(super) fn cells(&self) -> impl Iterator<Item = (&Row, &Cell)> {
        self.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)))
    }

    /// The board, if the words are the blank and each tile once.
    pub(super) fn board(&self) -> Result<Board, ReadError> {
        stray(&self.rows).map_or(Ok(()), Err)?;
        let (cells, values) = (self.size.cells(), || self.cells().map(|(_, cell)| cell.value));
        let is_hexadecimal = cells > 10 && values().all(|value| value.number() < Some(10));
        let lacks_zero = !self.rows.iter().any(Row::has_blank);
        // Positions from 1 would pass for a board whose highest number is the blank.
        let is_highest_blank =
            lacks_zero && self.order != Order::Positions && values().all(|value| value.number().is_some());
        let tile = |(row, cell): (&Row, &Cell)| {
            let number = match cell.value {
                Value::Letter(letter) if is_hexadecimal => letter.to_digit(16).unwrap_or(0) as usize,
                Value::Letter('b' | 'B' | 'e' | 'E') if lacks_zero => 0,
                Value::Letter(letter) => return Err(ReadErrorKind::StrayWord(letter.into()).at(row.line)),
                value => value.number().filter(|&number| !is_highest_blank || number != cells).unwrap_or(0),
            };
            Tile::try_from(number).map_err(|_| ReadErrorKind::HugeNumber(number.to_string()).at(row.line))
        };
        let tiles = self.cells().map(tile).collect::<Result<Vec<_>, _>>()?;
        let board = Board::new(self.size, self.order.along_rows(tiles, self.size)).map_err(|error| {
            let is_at_fault = |&cell: &(&Row, &Cell)| {
                matches!(error, BoardError::Repeated { tile: found, .. } | BoardError::TooHigh { tile: found, .. } if tile(cell) == Ok(found))
            };
            let line = self.cells().filter(is_at_fault).last().map(|(row, _)| row.line);
            self.wall().unwrap_or(ReadErrorKind::from(error).at(line))
        })?;
        let inverse = || board.cells_by_tile().into_iter().map(|tile| tile as Tile).collect();
        Ok(if self.order == Order::Positions { Board::from_permutation(self.size, inverse()) } else { board })
    }

    pub(super) fn is_board(&self) -> bool {
        self.board().is_ok()
    }

    pub(super) fn are_board(rows: &[Row]) -> bool {
        Self::of(rows.to_vec()).is_ok_and(|grid| grid.is_board())
    }
}

/// The first word that is no tile.
fn stray(rows: &[Row]) -> Option<ReadError> {
    let (word, line) = rows.iter().find_map(|row| Some((row.strays().next()?, row.line)))?;
    let cause = if is_digits(word) { ReadErrorKind::HugeNumber } else { ReadErrorKind::StrayWord };
    Some(cause(excerpt(word)).at(line))
}

/// Where a short row has nothing under a column of the full ones. One that merely stops may lack any tile.
fn gap_under_columns(short: &Row, full: &[&Row]) -> Option<usize> {
    let column = |row: &Row, offset: u32| row.text[..offset as usize].chars().count() as u32;
    let aligned_by = |edge: &dyn Fn(&Row, &Cell) -> u32| {
        let edges = |row: &Row| row.cells.iter().map(|cell| edge(row, cell)).collect::<Vec<_>>();
        let columns = edges(full[0]);
        full.iter().all(|row| edges(row) == columns).then(|| gap(edges(short), columns))?
    };
    let is_delimited = full.iter().any(|full| (1..=short.slots).contains(&full.slots));
    let reaches = |&gap: &usize| {
        column(short, short.text.len() as u32) > column(full[0], full[0].cells[gap].span.start)
    };
    aligned_by(&|_, cell| cell.slot).filter(|_| is_delimited).or_else(|| {
        aligned_by(&|row, cell| column(row, cell.span.start))
            .or_else(|| aligned_by(&|row, cell| column(row, cell.span.end)))
            .filter(reaches)
    })
}

/// The place of the one column that is not among the `filled` ones.
fn gap(filled: impl IntoIterator<Item = u32>, columns: impl IntoIterator<Item = u32>) -> Option<usize> {
    let (filled, columns) = (Vec::from_iter(filled), Vec::from_iter(columns));
    let gap = filled.iter().zip(&columns).take_while(|(a, b)| a == b).count();
    (filled[gap..] == columns[gap + 1..]).then_some(gap)
}
