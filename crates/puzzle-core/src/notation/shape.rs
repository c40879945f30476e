//! The board that some rows make, if [`Board::new`] takes them.

use std::fmt;

use super::row::{Cell, Row, Value};
use super::text::is_digits;
use super::{ReadError, ReadErrorKind};
use crate::{BLANK, Board, BoardError, Size, Tile};

/// How a flat list runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Along the rows.
    #[default]
    Rows,
    /// Down the columns.
    Columns,
    /// It gives the cell of the blank, of tile 1, of tile 2 and so on, counted along the rows from 0.
    Positions,
}

impl Order {
    /// Every order.
    pub const ALL: &'static [Self] = &[Self::Rows, Self::Columns, Self::Positions];

    /// `rows`, `columns` or `positions`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Positions => "positions",
        }
    }

    /// The board of a list in this order, given the board that it would be along the rows.
    fn arrange(self, listed: Board) -> Board {
        let (size, list) = (listed.size(), listed.tiles());
        let tiles = match self {
            Self::Rows => return listed,
            Self::Columns => {
                let places = (0..size.cells()).map(|cell| size.position(cell));
                places.map(|(x, y)| list[x * size.height() + y]).collect()
            }
            Self::Positions => listed.cells_by_tile().into_iter().map(|tile| tile as Tile).collect(),
        };
        Board::from_permutation(size, tiles)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is known of flat lists.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shapes {
    /// Without one, a list is a square.
    pub(super) size: Option<Size>,
    pub(super) order: Order,
}

impl Shapes {
    /// The size of a list of so many cells, if they make a board.
    pub(super) fn fit(self, cells: usize) -> Option<Size> {
        self.size.or(Size::new(cells.isqrt(), cells.isqrt()).ok()).filter(|size| size.cells() == cells)
    }

    /// One row is a list. More are a grid, or else a list of a known size that runs over several lines.
    pub(super) fn board(self, rows: &[&Row]) -> Result<Board, ReadError> {
        check_words(rows)?;
        let all = || rows.iter().flat_map(|row| row.filled()).map(|cell| cell.value).collect::<Vec<_>>();
        match rows {
            [] => Err(ReadErrorKind::NoBoard.at(None)),
            [row] if self.fit(row.width).is_none() && !has_blank(rows) => {
                let values = row.cells.get(..=row.width).and_then(with_empty_as_blank);
                self.list(&values.unwrap_or_else(all), row.line)
            }
            [row] => self.list(&all(), row.line),
            _ => grid(rows).or_else(|error| self.size.and_then(|_| self.list(&all(), 0).ok()).ok_or(error)),
        }
    }

    pub(super) fn board_of(self, rows: &[Row]) -> Result<Board, ReadError> {
        self.board(&rows.iter().collect::<Vec<_>>())
    }

    pub(super) fn list(self, values: &[Value], line: usize) -> Result<Board, ReadError> {
        let size =
            self.size.or(self.fit(values.len())).ok_or(ReadErrorKind::UnknownShape(values.len()).at(line))?;
        // Positions from 1 would pass for a board whose highest number is the blank.
        let board = build(size, values, self.order != Order::Positions, |_| line)?;
        Ok(self.order.arrange(board))
    }
}

pub(super) fn check_words(rows: &[&Row]) -> Result<(), ReadError> {
    match rows.iter().find_map(|row| Some((row.stray.clone()?, row.line))) {
        None => Ok(()),
        Some((word, line)) if is_digits(&word) => Err(ReadErrorKind::HugeNumber(word).at(line)),
        Some((word, line)) => Err(ReadErrorKind::StrayWord(word).at(line)),
    }
}

fn has_blank(rows: &[&Row]) -> bool {
    rows.iter().any(|row| row.numbers().any(|number| number == 0))
}

fn grid(rows: &[&Row]) -> Result<Board, ReadError> {
    let width = usual_width(rows);
    let full: Vec<&Row> = rows.iter().copied().filter(|row| row.width == width).collect();
    let mut needs_blank = !has_blank(rows);
    let mut values = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let found = row.width;
        if found == width {
            values.extend(row.filled().map(|cell| cell.value));
            continue;
        }
        let filled = (found + 1 == width && std::mem::take(&mut needs_blank))
            .then(|| with_empty_cell(row, &full).or_else(|| with_gap(row, &full)));
        let uneven = ReadErrorKind::UnevenRow { row: index + 1, found, expected: width };
        values.extend(filled.flatten().ok_or(uneven.at(row.line))?);
    }
    let size = Size::new(width, rows.len()).map_err(|error| ReadErrorKind::Size(error).at(rows[0].line))?;
    build(size, &values, true, |cell| rows[cell / width].line)
}

/// The width that most rows have; of two, the greater.
fn usual_width(rows: &[&Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}

/// A short row with the blank between two of its delimiters. A full row shows which columns count.
fn with_empty_cell(row: &Row, full: &[&Row]) -> Option<Vec<Value>> {
    let full = full
        .iter()
        .min_by_key(|other| other.cells.len())
        .filter(|full| full.cells.len() <= row.cells.len())?;
    let margin = full.cells.iter().take_while(|cell| cell.value == Value::Empty).count();
    with_empty_as_blank(row.cells.get(margin..margin + full.width)?)
}

fn with_empty_as_blank(cells: &[Cell]) -> Option<Vec<Value>> {
    let filled =
        cells.iter().map(|cell| if cell.value == Value::Empty { Value::Number(0) } else { cell.value });
    (cells.iter().filter(|cell| cell.value == Value::Empty).count() == 1).then(|| filled.collect())
}

/// A short row with the blank where it has spaces under a column. One that merely stops may lack any tile.
fn with_gap(row: &Row, full: &[&Row]) -> Option<Vec<Value>> {
    let edges: [fn(&Cell) -> u16; 2] = [|cell| cell.start, |cell| cell.end];
    let gap = edges.into_iter().find_map(|edge| {
        let mut columns: Vec<u16> = full[0].filled().map(edge).collect();
        let is_aligned = |row: &Row, columns: &[u16]| row.filled().map(edge).eq(columns.iter().copied());
        let are_aligned = full.iter().all(|row| is_aligned(row, &columns));
        let gap = row.filled().zip(&columns).take_while(|&(cell, &column)| edge(cell) == column).count();
        columns.remove(gap);
        (are_aligned && is_aligned(row, &columns) && row.length > full[0].filled().nth(gap)?.start)
            .then_some(gap)
    })?;
    let mut values: Vec<Value> = row.filled().map(|cell| cell.value).collect();
    values.insert(gap, Value::Number(0));
    Some(values)
}

/// The board of these values. `line_of` gives the line of a cell, to place a fault.
fn build(
    size: Size,
    values: &[Value],
    may_end_in_blank: bool,
    line_of: impl Fn(usize) -> usize,
) -> Result<Board, ReadError> {
    let is_hexadecimal =
        values.len() > 10 && values.iter().filter_map(|value| value.number()).all(|number| number < 10);
    let lacks_zero = !values.contains(&Value::Number(0));
    let has_letter = values.iter().any(|value| matches!(value, Value::Letter(_)));
    let blank = if lacks_zero && may_end_in_blank && !has_letter { size.cells() as u32 } else { 0 };
    let tile = |(cell, &value): (usize, &Value)| {
        let number = match value {
            Value::Letter(letter) if is_hexadecimal => letter.to_digit(16).unwrap_or(0),
            Value::Letter('b' | 'B' | 'e' | 'E') if lacks_zero => 0,
            Value::Letter(letter) => return Err(ReadErrorKind::StrayWord(letter.into()).at(line_of(cell))),
            _ => value.number().filter(|&number| number != blank).unwrap_or(0),
        };
        Tile::try_from(number).map_err(|_| ReadErrorKind::HugeNumber(number.to_string()).at(line_of(cell)))
    };
    let tiles: Vec<Tile> = values.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
    Board::new(size, tiles.clone()).map_err(|error| {
        let culprit = match error {
            BoardError::Repeated { tile, .. } | BoardError::TooHigh { tile, .. } => tile,
            BoardError::WrongCount { .. } => tiles.first().copied().unwrap_or(BLANK),
        };
        ReadErrorKind::from(error).at(line_of(tiles.iter().rposition(|&tile| tile == culprit).unwrap_or(0)))
    })
}

/// Whether rows hold several boards of `height` rows each, not one taller board. In a board twice as tall
/// nearly half of the tiles would be too high for that height; in a stack, only typos are.
pub(super) fn are_stacked(rows: &[&Row], height: usize) -> bool {
    let too_high = |row: &&Row| row.numbers().filter(|&number| number as usize > row.width * height).count();
    let cells: usize = rows.iter().map(|row| row.width).sum();
    rows.first().is_some_and(|first| first.width * height >= 4)
        && 4 * rows.iter().map(too_high).sum::<usize>() < cells
}
