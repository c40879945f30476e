//! A line above a board: `3` for the side or the count of boards, `3 4` for rows and columns, or `4x3`.

use super::{Block, Page};
use crate::notation::row::Row;
use crate::notation::{ReadErrorKind, text};
use crate::{Board, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    /// A side, a count of boards, or the number of the board below.
    Number(usize),
    /// Rows and columns. Many files have them the other way, and a grid shows its own shape.
    Sides(Size),
    /// Columns and rows, as in `4x3`.
    Size((usize, usize)),
}

impl Header {
    pub(super) fn parse(row: &Row) -> Option<Self> {
        match (&row.word, &row.numbers().take(3).collect::<Vec<_>>()[..]) {
            (Some(word), _) if word.contains(['x', 'X']) => text::sides(word).map(Self::Size),
            (None, &[rows, columns]) if row.width() == 2 => Size::new(columns, rows).ok().map(Self::Sides),
            _ => row.only_number().filter(|_| row.width() < 9).map(Self::Number),
        }
    }

    /// What it says, if a board of this size contradicts that.
    fn objection(self, size: Size) -> Option<String> {
        let sides = (size.width(), size.height());
        match self {
            Self::Number(side) => (sides != (side, side)).then(|| side.to_string()),
            Self::Sides(stated) if size == stated || size == stated.transposed() => None,
            Self::Sides(stated) => Some(format!("{} rows of {}", stated.height(), stated.width())),
            Self::Size(stated) => (sides != stated).then(|| format!("{}x{}", stated.0, stated.1)),
        }
    }
}

impl Page<'_> {
    /// The board below the header at `at`, held to it.
    pub(super) fn headed(self, at: usize) -> Option<Block> {
        let row = self.row(at)?;
        let (header, below, mut inner) = (Header::parse(row)?, self.skip_prose(at + 1), self);
        let roles = [self.lines[at].role, self.kind(below).map(|_| self.lines[below].role)?];
        match header {
            _ if roles[0] != roles[1] && roles.iter().all(|role| role.is_half()) => return None,
            Header::Number(count) if self.batch.count == 0 => {
                _ = inner.batch.promised.get_or_insert((count, row.line))
            }
            Header::Number(_) => {}
            Header::Sides(size) => inner.shapes.size = Some(size),
            Header::Size((width, height)) => match Size::new(width, height) {
                Ok(size) => inner.shapes.size = Some(size),
                Err(error) => {
                    let end = if self.row(below).is_some() { at } else { below } + 1;
                    return Some(self.found(Err(ReadErrorKind::Size(error).at(row.line)), at..end));
                }
            },
        }
        // A count, or the board's number, may stand above a header of the board's own.
        let may_be_count = inner.batch.promised != self.batch.promised;
        let sound = (at + 1..=below).find_map(|at| inner.hashed(at)).or_else(|| inner.sound(below));
        let is_ordinal = header == Header::Number(self.batch.count + 1);
        let is_above_size = is_ordinal && self.row(below).is_some_and(|next| next.only_number().is_none());
        let counted =
            (sound.is_none() && (may_be_count || is_above_size)).then(|| inner.headed(below)).flatten();
        let is_count = counted.is_some();
        let mut block = sound
            .or(counted)
            .or_else(|| self.row(below).map(|_| inner.faulty(below)))
            .or_else(|| inner.block(below))?;
        let found = block.board.as_ref().map(Board::size).ok();
        let objection = found
            .and_then(|found| Some(ReadErrorKind::WrongHeader { header: header.objection(found)?, found }));
        // Above a fault, it may be the first row of a faulty grid.
        let is_header = self.row(below).is_none_or(|next| match header {
            Header::Number(_) => {
                found.is_some() || row.width() == 1 || next.word.is_none() || next.width() >= 9
            }
            Header::Sides(size) if size != size.transposed() && (found.is_none() || objection.is_some()) => {
                next.width() > 2 && [size.width(), size.height(), size.cells()].contains(&next.width())
            }
            _ => true,
        });
        let has_more = || self.kind(self.skip_prose(block.lines.end)).is_some();
        if !is_ordinal && (is_count || (may_be_count && objection.is_some() && has_more())) {
            return is_header.then_some(block);
        }
        block.batch.promised = self.batch.promised;
        match objection.filter(|_| !is_ordinal) {
            // Among boards a line, a stray number is a bad board of its own.
            Some(_) if self.batch.is_in_list && !matches!(header, Header::Size(_)) => return None,
            Some(objection) => block.board = Err(objection.at(row.line)),
            None => {}
        }
        is_header.then_some(block)
    }
}
