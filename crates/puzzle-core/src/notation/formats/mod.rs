//! The ways to lay a board out. Each takes a whole block of rows, or declines it with `None`.

mod column;
mod comments;
mod frame;
pub(super) mod header;
pub(super) mod numbered;
mod runs;
pub(super) mod side_by_side;

use super::Order;
use super::grid::{Grid, Outcome};
use super::line::Line;
use super::row::Row;
use crate::Size;

/// The first that takes a block reads it. A block that none takes is a plain grid or list, or else an error.
const FORMATS: [fn(Rows) -> Option<Outcome>; 4] = [runs::read, column::read, comments::read, frame::read];

/// The lines at the top of a page that a format claims. Any other block ends where its tiles begin to repeat.
pub(super) fn height(page: &[Line]) -> Option<usize> {
    runs::height(page).or_else(|| column::height(page))
}

/// The rows of one board, and what is known of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Rows<'a> {
    pub(super) rows: &'a [Row],
    /// That of a flat list. Without one, a list is a square.
    pub(super) size: Option<Size>,
    pub(super) order: Order,
    /// Whether the rows are on one line.
    pub(super) is_line: bool,
}

impl Rows<'_> {
    pub(super) fn read(self) -> Outcome {
        FORMATS.iter().find_map(|format| format(self)).unwrap_or_else(|| self.plain(self.rows.to_vec()))
    }

    /// Reads it without the first cell of each line.
    pub(super) fn read_without_index(self) -> Outcome {
        let mut rows = self.rows.to_vec();
        let lines = if self.is_line { 1 } else { rows.len() };
        rows[..lines].iter_mut().for_each(|row| *row = row.split_at(1).1);
        self.plain(rows)
    }

    /// One row is a list, and more are a grid.
    fn plain(self, mut rows: Vec<Row>) -> Outcome {
        if rows.len() == 1 { Grid::list(rows.remove(0), self.size, self.order) } else { Grid::of(rows) }
    }
}
