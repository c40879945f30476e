//! Rows to the board that they make, if [`Board::new`] takes them.

use std::borrow::Borrow;
use std::fmt;

use super::row::{Cell, Row, Value};
use super::text::is_digits;
use super::{ReadError, ReadErrorKind};
use crate::{Board, BoardError, Size, Tile};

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
#[derive(Clone, Copy, Default)]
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
    pub(super) fn board(self, rows: &[impl Borrow<Row>]) -> Result<Board, ReadError> {
        let rows: Vec<&Row> = rows.iter().map(Borrow::borrow).collect();
        if let Some((word, line)) = rows.iter().find_map(|row| Some((row.stray.clone()?, row.line))) {
            let cause = if is_digits(&word) { ReadErrorKind::HugeNumber } else { ReadErrorKind::StrayWord };
            return Err(cause(word).at(line));
        }
        let all = || rows.iter().flat_map(|row| values(row, None)).collect::<Vec<_>>();
        match rows[..] {
            [] => Err(ReadErrorKind::NoBoard.at(None)),
            [row] => {
                let is_short =
                    self.fit(row.width()).is_none() && !has_blank(&rows) && row.slots > row.width();
                let gap = gap(row, (0..=u16::MAX).take(row.width() + 1), |cell| cell.slot);
                self.list(&values(row, gap.filter(|_| is_short)), row.line)
            }
            _ => grid(&rows).or_else(|error| self.size.and_then(|_| self.list(&all(), 0).ok()).ok_or(error)),
        }
    }

    pub(super) fn list(self, values: &[Value], line: usize) -> Result<Board, ReadError> {
        let size = self.size.or(self.fit(values.len()));
        let size = size.ok_or(ReadErrorKind::UnknownShape(values.len()).at(line))?;
        // Positions from 1 would pass for a board whose highest number is the blank.
        Ok(self.order.arrange(build(size, values, self.order != Order::Positions, |_| line)?))
    }
}

fn has_blank(rows: &[&Row]) -> bool {
    rows.iter().any(|row| row.numbers().any(|number| number == 0))
}

/// The values of a row, with a blank in its gap.
fn values(row: &Row, gap: Option<usize>) -> Vec<Value> {
    let mut values: Vec<Value> = row.cells.iter().map(|cell| cell.value).collect();
    gap.inspect(|&gap| values.insert(gap, Value::Number(0)));
    values
}

fn grid(rows: &[&Row]) -> Result<Board, ReadError> {
    // The width that most rows have; of two, the greater.
    let mut by_width = rows.to_vec();
    by_width.sort_by_key(|row| row.width());
    let full =
        by_width.chunk_by(|a, b| a.width() == b.width()).max_by_key(|equal| equal.len()).unwrap_or(rows);
    let (width, mut lacks_blank, mut all) = (full[0].width(), !has_blank(rows), Vec::new());
    for (place, row) in (1..).zip(rows) {
        let found = row.width();
        let gap = (found + 1 == width && std::mem::take(&mut lacks_blank)).then(|| gap_in_grid(row, full));
        if found != width && gap.flatten().is_none() {
            return Err(ReadErrorKind::UnevenRow { row: place, found, expected: width }.at(row.line));
        }
        all.extend(values(row, gap.flatten()));
    }
    let size = Size::new(width, rows.len()).map_err(|error| ReadErrorKind::Size(error).at(rows[0].line))?;
    build(size, &all, true, |cell| rows[cell / width].line)
}

/// Where a short row has nothing under a column of the full ones. One that merely stops may lack any tile.
fn gap_in_grid(row: &Row, full: &[&Row]) -> Option<usize> {
    let aligned_by = |edge: fn(&Cell) -> u16| {
        let columns = || full[0].cells.iter().map(edge);
        gap(row, columns(), edge).filter(|_| full.iter().all(|row| row.cells.iter().map(edge).eq(columns())))
    };
    let is_delimited = full.iter().any(|full| (1..=row.slots).contains(&full.slots));
    let spaced = || aligned_by(|cell| cell.start).or_else(|| aligned_by(|cell| cell.end));
    aligned_by(|cell| cell.slot)
        .filter(|_| is_delimited)
        .or_else(|| spaced().filter(|&gap| row.length > full[0].cells[gap].start.into()))
}

/// The one of these columns that has no cell of the row, if the others have them all.
fn gap(row: &Row, columns: impl Iterator<Item = u16> + Clone, edge: fn(&Cell) -> u16) -> Option<usize> {
    let gap =
        row.cells.iter().zip(columns.clone()).take_while(|&(cell, column)| edge(cell) == column).count();
    row.cells[gap..].iter().map(edge).eq(columns.skip(gap + 1)).then_some(gap)
}

/// The board of these values. `line_of` gives the line of a cell, to place a fault.
fn build(
    size: Size,
    values: &[Value],
    may_end_in_blank: bool,
    line_of: impl Fn(usize) -> usize,
) -> Result<Board, ReadError> {
    let is_hexadecimal = values.len() > 10 && values.iter().all(|value| value.number() < Some(10));
    let lacks_zero = !values.contains(&Value::Number(0));
    let is_highest_blank =
        lacks_zero && may_end_in_blank && values.iter().all(|value| value.number().is_some());
    let tile = |(cell, &value): (usize, &Value)| {
        let number = match value {
            Value::Letter(letter) if is_hexadecimal => letter.to_digit(16).unwrap_or(0) as usize,
            Value::Letter('b' | 'B' | 'e' | 'E') if lacks_zero => 0,
            Value::Letter(letter) => return Err(ReadErrorKind::StrayWord(letter.into()).at(line_of(cell))),
            _ => value.number().filter(|&number| !is_highest_blank || number != size.cells()).unwrap_or(0),
        };
        Tile::try_from(number).map_err(|_| ReadErrorKind::HugeNumber(number.to_string()).at(line_of(cell)))
    };
    let tiles: Vec<Tile> = values.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
    Board::new(size, tiles.clone()).map_err(|error| {
        let cell = match error {
            BoardError::Repeated { tile, .. } | BoardError::TooHigh { tile, .. } => {
                tiles.iter().rposition(|&found| found == tile)
            }
            BoardError::WrongCount { .. } => None,
        };
        ReadErrorKind::from(error).at(line_of(cell.unwrap_or(0)))
    })
}

/// Whether rows hold several boards of `height` rows each, not one taller board. In a board twice as tall
/// nearly half of the tiles would be too high for that height; in a stack, only typos are.
pub(super) fn are_stacked(rows: &[&Row], height: usize) -> bool {
    let too_high = |row: &&Row| row.numbers().filter(|&number| number > row.width() * height).count();
    let cells: usize = rows.iter().map(|row| row.width()).sum();
    rows[0].width() * height >= 4 && 4 * rows.iter().map(too_high).sum::<usize>() < cells
}
