//! Where the blank can go while a group's tiles stay: each connected part of the other cells is a *zone*.

use puzzle_core::Size;

use super::partition::Cells;

/// The cells of a size, as sets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    width: usize,
    all: Cells,
    first_column: Cells,
    /// As on a chessboard.
    dark: Cells,
}

impl Field {
    pub(super) fn new(size: Size) -> Self {
        let first_column = (0..size.height()).map(|row| 1 << (row * size.width())).sum();
        let dark = (0..size.cells()).map(|cell| (size.distance(0, cell) as Cells % 2) << cell).sum();
        Self { width: size.width(), all: (1 << size.cells()) - 1, first_column, dark }
    }

    /// One if it takes an odd number of moves to get tiles from the cells of one set to those of another.
    pub(super) fn parity(self, from: Cells, to: Cells) -> usize {
        ((from ^ to) & self.dark).count_ones() as usize % 2
    }

    /// The cells next to any of these.
    #[inline]
    pub(super) fn around(self, cells: Cells) -> Cells {
        let sideways = (cells << 1 & !self.first_column) | (cells & !self.first_column) >> 1;
        (sideways | cells << self.width | cells >> self.width) & self.all
    }

    /// The zone that holds a free cell.
    pub(super) fn zone_of(self, taken: Cells, cell: usize) -> Cells {
        let (mut zone, mut rim) = (0, 1 << cell);
        while rim != 0 {
            zone |= rim;
            rim = self.around(rim) & !taken & !zone;
        }
        zone
    }

    /// All zones, in the order of their first cells.
    pub(super) fn zones(self, taken: Cells) -> impl Iterator<Item = Cells> {
        let mut rest = self.all & !taken;
        std::iter::from_fn(move || {
            let zone = (rest != 0).then(|| self.zone_of(taken, rest.trailing_zeros() as usize))?;
            rest ^= zone;
            Some(zone)
        })
    }
}
