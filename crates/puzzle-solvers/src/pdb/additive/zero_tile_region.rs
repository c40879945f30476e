//! Zero-tile regions: the connected parts of the cells that a group's tiles leave free.
//!
//! The blank can reach any cell of its region without moving one of those tiles.

use puzzle_core::Size;

use super::catalogue::Cells;

/// The cells of a size, a bit each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bitboard {
    width: usize,
    all: Cells,
    first_column: Cells,
    /// As on a chessboard.
    dark: Cells,
}

impl Bitboard {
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

    /// The region that holds a free cell.
    pub(super) fn region_of(self, taken: Cells, cell: usize) -> Cells {
        let (mut region, mut rim) = (0, 1 << cell);
        while rim != 0 {
            region |= rim;
            rim = self.around(rim) & !taken & !region;
        }
        region
    }

    /// All regions, in the order of their first cells.
    pub(super) fn regions(self, taken: Cells) -> impl Iterator<Item = Cells> {
        let mut rest = self.all & !taken;
        std::iter::from_fn(move || {
            let region = (rest != 0).then(|| self.region_of(taken, rest.trailing_zeros() as usize))?;
            rest ^= region;
            Some(region)
        })
    }
}
