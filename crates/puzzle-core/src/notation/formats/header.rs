//! A line above a board that is no row of it: `3` for the side or a count of boards, `3 4`, `4x3` or `,0,1,2`.

use crate::Size;
use crate::notation::grid::Grid;
use crate::notation::line::Line;
use crate::notation::row::Row;
use crate::notation::{ReadErrorKind, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notation) enum Header {
    /// A side, a count of boards, or the number of the board below.
    Number(usize),
    /// Rows and columns. Many files have them the other way, and a grid shows its own shape.
    Sides(Size),
    /// Columns and rows, as in `4x3`, or again the other way.
    Size(usize, usize),
    /// The numbers of a data frame's columns. Each row below begins with a number of its own.
    Columns,
}

impl Header {
    /// The header on the top line, if what is below shows that it is one.
    pub(in crate::notation) fn above(page: &[Line]) -> Option<Self> {
        let row = &page.first().filter(|line| line.is_row())?.row;
        let header = Self::parse(row)?;
        let below = &page[1 + page[1..].iter().position(|line| !line.is_title())?..];
        let (next, width) = (&below[0].row, Line::rows(&below[..1]).iter().map(Row::width).sum::<usize>());
        // `3 2` above rows of two, or `3,,2`, may be one more row. It is not if those below are a board of so many cells.
        let heads = |cells: usize| {
            below.get(..cells / width.max(1)).is_some_and(|lines| Grid::are_board(&Line::rows(lines)))
        };
        if row.counts() && next.width() == row.width() + 1 && next.cells[0].value == row.cells[0].value {
            return Some(Self::Columns);
        }
        let is_over_gap = (row.width(), next.bare().len()) == (3, 3) && row.only_number().is_some();
        let is_header = match header {
            // Several digits above several digits are rows, and so is `253` above `1 6`.
            _ if row.width() > 1 && row.is_word => {
                !(is_over_gap || (next.is_word && (2..9).contains(&width)))
            }
            Self::Number(side) => !row.lines_up_with(next) || heads(side.saturating_mul(side)),
            Self::Sides(size) if width == 2 || row.lines_up_with(next) => {
                heads(size.cells()) || (size.cells() == 4 && below.get(1).is_some_and(|line| !line.is_apart))
            }
            Self::Sides(size) => {
                size == size.transposed() || [size.width(), size.height(), size.cells()].contains(&width)
            }
            _ => header != Self::Columns,
        };
        is_header.then_some(header)
    }

    fn parse(row: &Row) -> Option<Self> {
        let mut numbers = row.numbers();
        match (text::sides(row.bare()), row.only_number()) {
            (Some((width, height)), _) => Some(Self::Size(width, height)),
            (_, Some(number)) => (row.width() < 8 && !row.is_complete()).then_some(Self::Number(number)),
            _ if row.counts() => Some(Self::Columns),
            _ if row.width() == 2 => {
                Some(Self::Sides(Size::new(numbers.next()?, numbers.next()?).ok()?.transposed()))
            }
            _ => None,
        }
    }

    /// The size that it gives to a flat list.
    pub(in crate::notation) fn size(self) -> Result<Option<Size>, ReadErrorKind> {
        Ok(match self {
            Self::Sides(size) => Some(size),
            Self::Size(width, height) => Some(Size::new(width, height)?),
            Self::Number(_) | Self::Columns => None,
        })
    }

    /// The fault, if a board of this size contradicts it.
    pub(in crate::notation) fn objection(self, found: Size) -> Option<ReadErrorKind> {
        let ([a, b], header) = match self {
            Self::Number(side) => ([side, side], side.to_string()),
            Self::Sides(size) => {
                ([size.width(), size.height()], format!("{} rows of {}", size.height(), size.width()))
            }
            Self::Size(width, height) => ([width, height], format!("{width}x{height}")),
            Self::Columns => return None,
        };
        let agrees = [[a, b], [b, a]].contains(&[found.width(), found.height()]);
        (!agrees).then_some(ReadErrorKind::WrongHeader { header, found })
    }
}
