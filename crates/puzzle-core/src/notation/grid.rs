//! Rows of words in a rectangle, and the board that they make.

use super::error::excerpt;
use super::row::{Cell, DELIMITERS, Row, Value};
use super::text::is_digits;
use super::{Order, ReadError, ReadErrorKind};
use crate::{Board, BoardError, Size, Tile};

/// A grid, or why the words make none.
pub(super) type Outcome = Result<Grid, ReadError>;

/// What a format yields: a word for each cell of a rectangle. The words need not be tiles.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) size: Size,
    /// The cells along the rows. Those of a list are all in one.
    rows: Vec<Row>,
    order: Order,
}

impl Grid {
    /// A flat list of this size, or else a square one.
    pub(super) fn list(mut row: Row, size: Option<Size>, order: Order) -> Outcome {
        let fit = |cells: usize| size.or(Size::square(cells)).filter(|size| size.cells() == cells);
        if fit(row.width()).is_none() && !row.has_blank() && row.delimiters() >= row.width() {
            let filled = columns(&row, |c| DELIMITERS.contains(&c), false);
            gap(&filled, &Vec::from_iter(0..=row.width())).inspect(|&gap| row.insert_blank(gap));
        }
        let (found, line) = (row.width(), row.line);
        if let Some(size) = fit(found).filter(|_| order == Order::Columns) {
            let places = (0..found).map(|cell| size.position(cell));
            row.cells = places.map(|(x, y)| row.cells[x * size.height() + y].clone()).collect();
        }
        let fault = match (fit(found), size) {
            (Some(size), _) => return Ok(Self { size, rows: vec![row], order }),
            (None, Some(size)) => BoardError::WrongCount { size, found }.into(),
            (None, None) if found > 2 && !row.has_blank() => ReadErrorKind::NoBlank(found),
            (None, None) => ReadErrorKind::UnknownShape(found),
        };
        Err(stray(&[row]).unwrap_or(fault.at(line)))
    }

    /// Rows of one width. One may be a cell short, if nothing is written for the blank.
    pub(super) fn of(mut rows: Vec<Row>) -> Outcome {
        // Rows of one word each have a character for each cell, as in `CAT/DO0`.
        if rows.iter().all(|row| row.is_word) && rows.iter().any(|row| row.width() == 1) {
            rows = rows.iter().map(Row::spelt).collect();
        }
        // The width that most rows have; of two, the greater.
        let mut widths: Vec<_> = rows.iter().map(Row::width).collect();
        widths.sort_unstable();
        let width =
            widths.chunk_by(PartialEq::eq).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0]);
        if let Some(short) = rows.iter().position(|row| row.width() + 1 == width)
            && !rows.iter().any(Row::has_blank)
            && let Some(gap) = gap_under_columns(&rows[short], &rows)
        {
            rows[short].insert_blank(gap);
        }
        if let Some((number, row)) = (1..).zip(&rows).find(|(_, row)| row.width() != width) {
            let uneven = ReadErrorKind::UnevenRow { row: number, found: row.width(), expected: width };
            // Strays in several rows are faces.
            let is_typo = rows.iter().filter(|row| row.strays().next().is_some()).count() == 1;
            return Err(stray(&rows).filter(|_| is_typo).unwrap_or(uneven.at(row.line)));
        }
        let unfit = |error| ReadErrorKind::Size(error).at(rows.first().map(|row| row.line));
        Ok(Self { size: Size::new(width, rows.len()).map_err(unfit)?, rows, order: Order::Rows })
    }

    /// Each cell with its row.
    pub(super) fn cells(&self) -> impl Iterator<Item = (&Row, &Cell)> {
        self.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)))
    }

    /// The board, if the words are the blank and each tile once.
    pub(super) fn board(&self) -> Result<Board, ReadError> {
        stray(&self.rows).map_or(Ok(()), Err)?;
        let (cells, numbers) = (self.size.cells(), || self.rows.iter().flat_map(Row::numbers));
        let is_hexadecimal = cells > 10 && numbers().all(|number| number < 10);
        let lacks_zero = numbers().all(|number| number > 0);
        // Positions from 1 would pass for a board whose highest number is the blank.
        let is_highest_blank = lacks_zero && self.order != Order::Positions && numbers().count() == cells;
        let tile = |(row, cell): (&Row, &Cell)| {
            let number = match cell.value {
                Value::Letter(letter) if is_hexadecimal => letter.to_digit(16).unwrap_or(0) as usize,
                Value::Letter('b' | 'B' | 'e' | 'E') if lacks_zero => 0,
                Value::Letter(letter) => return Err(ReadErrorKind::StrayWord(letter.into()).at(row.line)),
                _ => cell.number().filter(|&number| !is_highest_blank || number != cells).unwrap_or(0),
            };
            Tile::try_from(number).map_err(|_| ReadErrorKind::HugeNumber(number.to_string()).at(row.line))
        };
        let tiles = self.cells().map(tile).collect::<Result<Vec<_>, _>>()?;
        let board = Board::new(self.size, tiles).map_err(|error| {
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
fn gap_under_columns(short: &Row, rows: &[Row]) -> Option<usize> {
    let full = || rows.iter().filter(|row| row.width() == short.width() + 1);
    let is_delimiter: fn(char) -> bool = |c| DELIMITERS.contains(&c);
    [(is_delimiter, false), (|_| true, false), (|_| true, true)].into_iter().find_map(|(counts, by_ends)| {
        let columns = |row: &Row| columns(row, counts, by_ends);
        let length = |text: &str| text.matches(counts).count();
        let all = columns(full().next()?);
        let are_aligned = all.is_sorted_by(|a, b| a < b) && full().all(|row| columns(row) == all);
        let is_long = full().any(|row| length(row.text.trim_end_matches(' ')) <= length(&short.text));
        gap(&columns(short), &all).filter(|&gap| are_aligned && (gap < short.width() || is_long))
    })
}

/// How many of the characters that count stand before the start of each cell, or before its end.
fn columns(row: &Row, counts: fn(char) -> bool, by_ends: bool) -> Vec<usize> {
    let places: Vec<_> = row.text.match_indices(counts).map(|(at, _)| at as u32).collect();
    let edge = |cell: &Cell| if by_ends { cell.span.end } else { cell.span.start };
    row.cells.iter().map(|cell| places.partition_point(|&at| at < edge(cell))).collect()
}

/// The place of the one column that is not among the `filled` ones.
fn gap(filled: &[usize], columns: &[usize]) -> Option<usize> {
    let gap = filled.iter().zip(columns).take_while(|(a, b)| a == b).count();
    (filled[gap..] == columns[gap + 1..]).then_some(gap)
}
