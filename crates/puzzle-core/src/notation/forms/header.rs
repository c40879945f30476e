//! A line above a grid: `3` for the side or the count of boards, `3 4` for rows and columns, or `4x3`.

use std::fmt;

use crate::Size;
use crate::notation::row::Row;
use crate::notation::text::is_digits;

#[derive(Clone, Copy)]
pub(in crate::notation) enum Header {
    /// A side, a count of boards, or the number of the board below.
    Number(usize),
    Sides {
        rows: usize,
        columns: usize,
    },
}

impl Header {
    /// What `row` says if it is a header. Most that pass are rows or lists all the same: see
    /// [`suits`](Self::suits).
    pub(in crate::notation) fn parse(row: &Row) -> Option<Self> {
        let side = |word: &str| word.parse::<usize>().ok().filter(|_| is_digits(word));
        if let Some(word) = &row.word {
            return match word.split_once(['x', 'X']) {
                Some((columns, rows)) => Some(Self::Sides { rows: side(rows)?, columns: side(columns)? }),
                None => side(word).map(Self::Number),
            };
        }
        let mut numbers = row.numbers().map(|number| number as usize);
        match row.width() {
            1 => numbers.next().map(Self::Number),
            2 => Some(Self::Sides { rows: numbers.next()?, columns: numbers.next()? }),
            _ => None,
        }
    }

    /// Whether `row` is this header, and not the first row of a grid, going by the two rows below it.
    pub(in crate::notation) fn suits(self, row: &Row, next: &Row, third: Option<&Row>) -> bool {
        let both_digit_runs: bool =
            row.word.is_some() && next.word.is_some() && row.width() > 1 && next.width() > 1;
        match self {
            Self::Sides { rows, columns } if rows == columns => true,
            _ if both_digit_runs => {
                row.width() != next.width()
                    && (next.width() >= 9 || third.is_some_and(|third| third.width() == next.width()))
            }
            Self::Number(_) => true,
            Self::Sides { .. } if row.word.is_some() => true,
            Self::Sides { rows, columns } => {
                let widths: [usize; 2] = [next.width(), third.map_or(0, Row::width)];
                self.size().is_some()
                    && [rows, columns, rows * columns].iter().any(|side| widths.contains(side))
            }
        }
    }

    /// The size that it states. A lone number may mean something else, so it states none.
    pub(in crate::notation) fn size(self) -> Option<Size> {
        match self {
            Self::Number(_) => None,
            Self::Sides { rows, columns } => Size::new(columns, rows).ok(),
        }
    }

    /// Whether it describes this size. Sides in the other order pass, since a grid shows its own shape.
    pub(in crate::notation) fn describes(self, size: Size) -> bool {
        match self {
            Self::Number(side) => size.width() == side && size.height() == side,
            Self::Sides { .. } => {
                self.size().is_some_and(|stated| stated == size || stated.transposed() == size)
            }
        }
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Sides { rows, columns } => write!(f, "{rows} rows of {columns}"),
        }
    }
}
