//! Looking a board up twice: as it stands, and reflected in its main diagonal (Culberson and Schaeffer, 1998).
//!
//! If the goal is its own reflection, both *views* are equally far from it, so the higher of their h-values holds.

use super::partition::{Cells, Partition};
use super::ranking::{Order, passing_gain, rank_order};
use crate::board::Spot;
use crate::platform::bits::members;

/// Arrays by cell or tile are this long, so that masking an index replaces its bounds check.
const ROOM: usize = 32;
/// A tile passes the rest of a row, and boards with tables are at most five wide.
const MOST_PASSED: usize = 4;

/// Where one group's tiles stand.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) cells: Cells,
    pub(crate) order: u16,
}

/// The board as it stands, and mirrored in its diagonal. Tiles are known by their unmirrored home cell.
#[derive(Debug)]
pub(crate) struct Views {
    pub(crate) group_count: usize,
    /// The cell that each view takes each cell for. The map is its own inverse.
    seen_as: [Vec<usize>; 2],
    group_of: [[u8; ROOM]; 2],
    /// Each tile's number within its group.
    number_of: [[u8; ROOM]; 2],
    /// For each view, what a group's order gains when one tile goes down past another, and then up.
    gains: [[[u16; ROOM]; ROOM]; 4],
    /// By the blank's cell, times four, plus the direction. Illegal ones mean nothing.
    pub(crate) steps: [Step; 4 * ROOM],
    /// The legal directions from each cell of the blank, a bit each.
    pub(crate) legal: [u8; ROOM],
}

/// One move from one cell of the blank.
///
/// A view that sees it go sideways has no order to change, so that one looks first. Without a mirror, there is
/// only the second look.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(128))]
pub(crate) struct Step {
    pub(crate) from: u8,
    /// The tiles that this move takes away from home, a bit each.
    pub(crate) misleads: u32,
    pub(crate) looks: [Look; 2],
    /// The cells that the second look sees it pass, padded with the tile's own, which gains nothing.
    passed: [u8; MOST_PASSED],
    gains: u8,
}

/// A step as one view sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    /// For each tile: its group, times the number of views, plus this view.
    pub(crate) slots: [u8; ROOM],
    /// The cell that is left and the cell that is entered.
    pub(crate) ends: Cells,
    /// The cell that is left.
    pub(crate) blank: u8,
}

impl Views {
    pub(crate) fn new(partition: Partition) -> Self {
        let (size, has_mirror) = (partition.size, partition.serves_mirror());
        let seen_as = [false, has_mirror].map(|mirrored| {
            Spot::all(size).map(|spot| if mirrored { spot.transposed() } else { spot }.cell(size)).collect()
        });
        let mut views = Self {
            group_count: partition.groups().len(),
            seen_as,
            group_of: [[u8::MAX; _]; _],
            number_of: [[0; _]; _],
            gains: [[[0; _]; _]; _],
            steps: [Step::default(); _],
            legal: [0; _],
        };
        for (group, homes) in (0..).zip(partition.groups()) {
            (0..2).for_each(|view| views.add_group(view, group, homes));
        }
        for blank in Spot::all(size) {
            for (direction, from) in blank.moves(size) {
                let upright_view = usize::from(has_mirror && from.y == blank.y);
                views.steps[4 * blank.cell(size) + direction as usize] =
                    views.step(partition, from, blank, upright_view);
                views.legal[blank.cell(size)] |= 1 << direction as u8;
            }
        }
        views
    }

    fn add_group(&mut self, view: usize, group: u8, homes: Cells) {
        let tiles = || members(homes).map(|home| self.seen_as[view][home]).enumerate();
        for (number, tile) in tiles() {
            (self.group_of[view][tile], self.number_of[view][tile]) = (group, number as u8);
            for (other_number, other) in tiles().filter(|&(_, other)| other != tile) {
                let gain = passing_gain(number, other_number);
                self.gains[2 * view][tile][other] = gain as u16;
                self.gains[2 * view + 1][tile][other] = -gain as u16;
            }
        }
    }

    fn step(&self, partition: Partition, from: Spot, to: Spot, second_view: usize) -> Step {
        let (size, view_count) = (partition.size, 1 + u8::from(partition.serves_mirror()));
        let misleads = |home: Spot| u32::from(to.distance(home) > from.distance(home)) << home.cell(size);
        let (misleads, from, to) = (Spot::all(size).map(misleads).sum(), from.cell(size), to.cell(size));
        let look = |view: usize| Look {
            slots: self.group_of[view].map(|group| group.wrapping_mul(view_count).wrapping_add(view as u8)),
            ends: 1 << self.seen_as[view][from] | 1 << self.seen_as[view][to],
            blank: self.seen_as[view][from] as u8,
        };
        let seen_as = &self.seen_as[second_view];
        let (start, end, mut passed) = (seen_as[from], seen_as[to], [from as u8; _]);
        for (slot, seen) in passed.iter_mut().zip(start.min(end) + 1..start.max(end)) {
            *slot = seen_as[seen] as u8;
        }
        Step {
            from: from as u8,
            misleads,
            looks: [1 - second_view, second_view].map(look),
            passed,
            gains: 2 * second_view as u8 + u8::from(end < start),
        }
    }

    pub(crate) fn seen_as(&self, view: usize, cell: u8) -> u8 {
        self.seen_as[view][usize::from(cell)] as u8
    }

    /// A tile's group and its number there. The blank has none.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn membership(&self, view: usize, tile: u8) -> Option<(u8, u8)> {
        let group = self.group_of[view][usize::from(tile)];
        (group != u8::MAX).then_some((group, self.number_of[view][usize::from(tile)]))
    }

    /// Where a group's tiles stand on a board.
    pub(crate) fn placement(&self, view: usize, group: usize, tiles: &[u8]) -> Placement {
        let (mut order, mut placed, mut cells) = (Order::default(), 0, 0);
        for (seen, tile) in self.seen_as[view].iter().map(|&cell| tiles[cell]).enumerate() {
            if usize::from(self.group_of[view][usize::from(tile)]) == group {
                order[placed] = self.number_of[view][usize::from(tile)];
                (placed, cells) = (placed + 1, cells | 1 << seen);
            }
        }
        Placement { cells, order: rank_order(&order[..placed]) as u16 }
    }

    /// What the order of `tile`'s group gains by a step, in its second look.
    #[inline]
    pub(crate) fn gain<const CELLS: usize>(&self, step: &Step, tile: u8, tiles: &[u8; CELLS]) -> u16 {
        let gains = &self.gains[usize::from(step.gains % 4)][usize::from(tile) % ROOM];
        let gain_at = |&cell: &u8| gains[usize::from(tiles[usize::from(cell) % CELLS]) % ROOM];
        step.passed[..CELLS.isqrt() - 1].iter().map(gain_at).fold(0, u16::wrapping_add)
    }
}
