//! Finds where a board ends, whether it is good or bad.
//!
//! The rows of one board share no tile, and the next board has the same tiles again. So a block goes on while its
//! lines bring new tiles, and no single typo can end it early and leave a smaller board.

use super::formats::header::Header;
use super::label::Role;
use super::line::{Kind, Line};
use super::row::Row;
use crate::Size;

/// The first lines of a page, which are the rows of one board.
pub(super) struct Block<'a> {
    page: &'a [Line],
    pub(super) height: usize,
    width: usize,
    cells: usize,
    /// Whether each tile is among the cells.
    has: Vec<bool>,
    different: usize,
}

impl<'a> Block<'a> {
    pub(super) fn cut(page: &'a [Line]) -> Self {
        let mut block = Self { page, height: 0, width: 0, cells: 0, has: Vec::new(), different: 0 };
        for (at, Line { row, .. }) in page.iter().enumerate().take(Size::MAX_SIDE + 2) {
            if at > 0 && !block.takes(&page[at..]) {
                break;
            }
            (block.height, block.width) = (at + 1, block.width.max(row.width()));
            block.cells += row.width();
            for tile in row.tiles().filter(|&tile| tile <= Size::MAX_SIDE * Size::MAX_SIDE) {
                block.has.resize(block.has.len().max(tile + 1), false);
                block.different += usize::from(!std::mem::replace(&mut block.has[tile], true));
            }
        }
        block
    }

    /// The height of a block whose first row passed for a title, or could not be read.
    pub(super) fn with_bad_top(page: &'a [Line]) -> Option<usize> {
        let [top @ Line { kind: Kind::Title | Kind::Fault(_), .. }, next, ..] = page else { return None };
        let block = (next.is_row() && !next.role.is_half()).then(|| Self::cut(&page[1..]))?;
        (block.is_near(next) && block.could_hold(top)).then_some(1 + block.height)
    }

    /// Words beyond an empty line are a row only if all rows stand so.
    fn is_near(&self, line: &Line) -> bool {
        !line.is_apart || self.height == 1 || self.page[1].is_apart
    }

    fn has(&self, tile: usize) -> bool {
        self.has.get(tile) == Some(&true)
    }

    /// Whether it is one row that is far likelier a board than the top of one.
    pub(super) fn is_list(&self) -> bool {
        self.height == 1 && self.cells >= 8 && (self.different < self.cells || self.page[0].row.is_complete())
    }

    fn takes(&self, below: &[Line]) -> bool {
        let (top, line) = (&self.page[0], &below[0]);
        let is_other_width = line.row.width() != self.width && !line.row.lines_up_with(&top.row);
        // A start and a goal that stand side by side repeat each other's tiles.
        let is_pair = matches!(top.role, Role::Both(_)) && !top.row.is_complete();
        match line.kind {
            _ if line.role.is_half() => false,
            Kind::Whole(_) => false,
            Kind::Title | Kind::Fault(_) => {
                self.is_near(line) && (self.could_hold(line) || self.goes_on(&below[1..]))
            }
            Kind::Row if is_other_width && Header::above(below).is_some() => self.goes_on(&below[1..]),
            Kind::Row if line.is_apart => self.goes_on(below),
            Kind::Row if is_pair && 2 * self.height < self.width => true,
            Kind::Row => !self.ends_above(below),
        }
    }

    /// Whether the rows right below the block are another board.
    fn ends_above(&self, below: &[Line]) -> bool {
        let (row, width) = (&below[0].row, below[0].row.width());
        let repeated = |row: &Row| row.tiles().filter(|&tile| self.has(tile)).count();
        let rows = || Line::paragraph(below).take_while(|row| row.width() == width);
        if width >= 9 && (width != self.width || self.different + 1 < self.cells) && row.is_complete() {
            true
        } else if self.cells < 4 {
            false
        } else if width != self.width {
            // Of two boards, the smaller has most of its tiles in the other.
            let smaller = self.cells.min(rows().count() * width).max(4);
            2 * rows().map(repeated).sum::<usize>() > smaller || (self.is_list() && width + 1 < self.width)
        } else {
            // A row may be written twice, and the header of a data frame repeats the tiles below it.
            let is_header = self.height == 1 && self.page[0].row.counts();
            let rows = || rows().take(if is_header { 3 } else { self.height });
            let larger = self.cells.max(rows().count() * width);
            2 * repeated(row) > width && 2 * rows().map(repeated).sum::<usize>() > larger
        }
    }

    /// Whether the rows after a break are more of the board: they are about as wide, and repeat hardly a tile.
    fn goes_on(&self, lines: &[Line]) -> bool {
        let is_alike = |line: &Line| line.is_row() && line.row.width().abs_diff(self.width) <= 1;
        let mut repeated = Line::paragraph(lines).flat_map(Row::tiles).filter(|&tile| self.has(tile));
        lines.first().is_some_and(|line| is_alike(line) && !line.role.is_half())
            && repeated.nth(self.width / 2).is_none()
    }

    /// Whether a line beside the block is a row after all: it is damaged, or it has a word for each column and tiles
    /// that one more row would have.
    fn could_hold(&self, line: &Line) -> bool {
        let spelt = (line.row.is_word && self.page[0].row.is_word).then(|| line.row.spelt());
        let (row, width) = (spelt.as_ref().unwrap_or(&line.row), self.width);
        let new = row.numbers().filter(|&tile| !self.has(tile) && tile <= self.cells + width).count();
        let are_blanks = row.width() > 0 && row.numbers().filter(|&tile| tile == 0).count() == row.width();
        let is_square = self.height == width && width > 2;
        let is_hexadecimal =
            width > 2 && !is_square && self.has(9) && !self.has(16) && row.strays().count() < 2;
        match line.kind {
            Kind::Fault(_) => !self.is_list() && self.page[0].is_row(),
            // Under two columns, a lone blank may be a row that lost its tile.
            _ if are_blanks => (row.width() == width && !is_square) || (width == 2 && new > 0),
            _ => row.width() == width && ((new > 0 && (!is_square || new + 1 >= width)) || is_hexadecimal),
        }
    }
}
