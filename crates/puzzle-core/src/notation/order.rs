//! The orders in which a flat list may run.

use std::fmt;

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
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
