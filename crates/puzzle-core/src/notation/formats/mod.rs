//! The ways to lay a board out. Each takes a whole block of rows or declines it.

mod column;
mod comments;
mod frame;
pub(super) mod header;
pub(super) mod numbered;
mod runs;
pub(super) mod side_by_side;

use super::grid::Grid;
use super::line::Line;
use super::row::Row;
use super::{Order, ReadError};
use crate::Size;

/// `None` if the format declines.
type Outcome = Option<Result<Grid, ReadError>>;

/// The first that takes a block reads it. A block that none takes is a plain grid or list, or else an error.
const FORMATS: [fn(&Rows) -> Outcome; 5] =
    [numbered::read, runs::read, column::read, comments::read, frame::read];

/// The lines at the top of a page that a format claims. Any other block ends where its tiles begin to repeat.
pub(super) fn height(page: &[Line]) -> Option<usize> {
    runs::height(page).or_else(|| column::height(page))
}

/// The rows of one board, and what is known of them.
#[derive(Default)]
pub(super) struct Rows<'a> {
    pub(super) rows: &'a [Row],
    /// That of a flat list. Without one, a list is a square.
    pub(super) size: Option<Size>,
    pub(super) order: Order,
    /// Whether the rows are on one line.
    pub(super) is_line: bool,
    /// Whether a header or the lines around show that each line begins with a cell that is no tile.
    pub(super) is_indexed: bool,
}

impl Rows<'_> {
    pub(super) fn read(&self) -> Result<Grid, ReadError> {
        FORMATS.iter().find_map(|format| format(self)).unwrap_or_else(|| self.plain(self.rows.to_vec()))
    }

    /// One row is a list. More are a grid, or else a list of a known size that runs over several lines.
    fn plain(&self, rows: Vec<Row>) -> Result<Grid, ReadError> {
        let is_wrapped = |size: Size| {
            rows.iter().any(|row| row.width() != rows[0].width())
                && rows.iter().map(Row::width).sum::<usize>() == size.cells()
        };
        if rows.len() == 1 || (!self.is_line && self.size.is_some_and(is_wrapped)) {
            Grid::list(rows, self.size, self.order)
        } else {
            Grid::of(rows)
        }
    }
}
