//! Looking a board up twice: as it stands, and reflected in its main diagonal (Culberson and Schaeffer, 1998).
//!
//! If the goal is its own reflection, both *views* are equally far from it, so the higher of their h-values holds.

use puzzle_core::Size;

use super::catalogue::{Catalogue, Cells};
use super::ranking::{Order, rank_order};
use crate::board::{Position, Spot};

/// Where one group's tiles stand, and the blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) cells: Cells,
    pub(crate) order: u16,
    pub(crate) blank: u8,
}

/// A way to look at boards. A tile is known by its home, so it is reflected like a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    size: Size,
    is_reflected: bool,
}

impl View {
    /// The plain one, and the reflected one if the tables serve it.
    pub(crate) fn all(Catalogue { size, blank_home, .. }: Catalogue) -> Vec<Self> {
        let is_symmetric = size == size.transposed() && blank_home == blank_home.transposed();
        (0..=u8::from(is_symmetric)).map(|number| Self { size, is_reflected: number == 1 }).collect()
    }

    /// The cell that it takes a spot for.
    pub(crate) fn cell(self, spot: Spot) -> usize {
        if self.is_reflected { spot.transposed() } else { spot }.cell(self.size)
    }

    /// The spot that it takes for a cell.
    pub(crate) fn spot(self, cell: usize) -> Spot {
        let spot = Spot::of_cell(self.size, cell);
        if self.is_reflected { spot.transposed() } else { spot }
    }

    /// A tile's number within the group of these `homes`, if it is one of them.
    pub(crate) fn number(self, homes: Cells, tile: Spot) -> Option<usize> {
        let bit = 1 << self.cell(tile);
        (homes & bit != 0).then(|| (homes % bit).count_ones() as usize)
    }

    pub(crate) fn placement(self, homes: Cells, position: &Position) -> Placement {
        let (mut order, mut placed, mut cells) = (Order::default(), 0, 0);
        for cell in 0..self.size.cells() {
            if let Some(number) = self.number(homes, position.homes[self.spot(cell)]) {
                order[placed] = number as u8;
                (placed, cells) = (placed + 1, cells | 1 << cell);
            }
        }
        Placement {
            cells,
            order: rank_order(&order[..placed]) as u16,
            blank: self.cell(position.blank) as u8,
        }
    }
}
