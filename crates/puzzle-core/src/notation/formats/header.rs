//! A line above a board that is no row of it: `3` for the side or a count of boards, `3 4`, `4x3` or `,0,1,2`.

use super::{Grid, Line, Row, Size};
use crate::notation::{ReadErrorKind, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notation) enum Header {
    /// A side, a count of boards, or the number of the board below.
    Number(usize),
    /// Columns and rows. Many files have them the other way, and a grid shows its own shape.
    Size(usize, usize),
    /// The numbers of a data frame's columns. Each row below begins with a number of its own.
    Columns,
}

impl Header {
    /// The header on the top line. A line that may be a row is one only if a board of its size is below it.
    pub(in crate::notation) fn above(page: &[Line]) -> Option<Self> {
        let row = &page.first().filter(|line| line.is_row())?.row;
        let header = Self::parse(row)?;
        let below = &page[1 + page[1..].iter().position(|line| !line.is_title())?..];
        let (next, width) = (&below[0].row, Line::rows(&below[..1]).iter().map(Row::width).sum::<usize>());
        let Some([a, b]) = header.sides() else {
            let has_index = next.width() == row.width() + 1 && next.cells[0].value == row.cells[0].value;
            return has_index.then_some(header);
        };
        let may_be_row = match row.width() {
            2.. if row.is_word => {
                row.bare().len() == next.bare().len() || (next.is_word && (2..9).contains(&width))
            }
            // Two numbers that do not suit the line below are a row that lacks a tile.
            2 if a != b && ![a, b, a * b].contains(&width) => return None,
            cells => row.lines_up_with(next) || (cells, width) == (2, 2),
        };
        let board = below.get(..a.saturating_mul(b) / width.max(1));
        (!may_be_row || board.is_some_and(|lines| Grid::are_board(&Line::rows(lines)))).then_some(header)
    }

    fn parse(row: &Row) -> Option<Self> {
        match (text::sides(row.bare()), row.bare().parse().ok()) {
            (Some((width, height)), _) => Some(Self::Size(width, height)),
            (_, Some(number)) => (row.width() < 8 && !row.is_complete()).then_some(Self::Number(number)),
            _ if row.counts() => Some(Self::Columns),
            _ if row.width() == 2 => {
                let (height, width) = (row.numbers().next()?, row.numbers().nth(1)?);
                Size::new(width, height).ok().and(Some(Self::Size(width, height)))
            }
            _ => None,
        }
    }

    fn sides(self) -> Option<[usize; 2]> {
        match self {
            Self::Number(side) => Some([side, side]),
            Self::Size(width, height) => Some([width, height]),
            Self::Columns => None,
        }
    }

    /// The fault, if a board of this size contradicts it.
    pub(in crate::notation) fn objection(self, found: Size) -> Option<ReadErrorKind> {
        let [a, b] = self.sides()?;
        let agrees = [[a, b], [b, a]].contains(&[found.width(), found.height()]);
        (!agrees).then(|| ReadErrorKind::WrongHeader { header: format!("{a}x{b}"), found })
    }
}
