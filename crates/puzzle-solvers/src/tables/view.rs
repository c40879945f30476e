//! How a board looks to the tables, and how a move changes that.

use puzzle_core::Size;

use super::index::{Order, order_number, passing_gain};
use super::partition::{Cells, Partition, members};
use crate::board::Spot;

/// Arrays by cell or tile are this long, so that masking an index replaces its bounds check.
const ROOM: usize = 32;
/// A tile passes the rest of a row, and boards with tables are at most five wide.
const MOST_PASSED: usize = 4;

/// Where one group's tiles stand, and the entry for that: from the lowest bit, their cells, the excess, their order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part(u64);

impl Part {
    #[inline]
    pub(super) fn cells(self) -> Cells {
        self.0 as Cells
    }

    #[inline]
    pub(super) fn order(self) -> u32 {
        (self.0 >> 48) as u32
    }

    #[inline]
    pub(crate) fn excess(self) -> i16 {
        (self.0 >> 32) as i16
    }

    /// For a part that has no excess yet.
    #[inline]
    pub(crate) fn with_excess(self, excess: u8) -> Self {
        Self(self.0 | u64::from(excess) << 32)
    }

    /// After a tile has gone between two `ends`, and without its excess.
    #[inline]
    pub(crate) fn moved(self, ends: Cells, gain: u16) -> Self {
        Self(((self.0 & !(0xffff << 32)) ^ u64::from(ends)).wrapping_add(u64::from(gain) << 48))
    }
}

/// The board as it stands, and mirrored in its diagonal. Tiles are known by their unmirrored home cell.
#[derive(Debug)]
pub(crate) struct Views {
    /// The cell that each view takes each cell for. The map is its own inverse.
    seen_as: [Vec<usize>; 2],
    group_of: [[u8; ROOM]; 2],
    /// Each tile's number within its group.
    rank_of: [[u8; ROOM]; 2],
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
#[repr(align(32))]
pub(crate) struct Step {
    pub(crate) from: u8,
    /// The tiles that this move takes away from home, a bit each.
    pub(crate) misleads: u32,
    /// For each look: its view, and there the cell that is left and the cell that is entered.
    pub(crate) views: [u8; 2],
    pub(crate) ends: [Cells; 2],
    /// The cells that the second look sees it pass, padded with the tile's own, which gains nothing.
    passed: [u8; MOST_PASSED],
    gains: u8,
}

impl Views {
    pub(super) fn new(partition: Partition) -> Self {
        let (size, has_mirror) = (partition.size, partition.serves_mirror());
        let seen_as = [false, has_mirror].map(|mirrored| {
            Spot::all(size).map(|spot| if mirrored { spot.transposed() } else { spot }.cell(size)).collect()
        });
        let mut views = Self {
            seen_as,
            group_of: [[u8::MAX; _]; _],
            rank_of: [[0; _]; _],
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
                    views.step(size, from, blank, upright_view);
                views.legal[blank.cell(size)] |= 1 << direction as u8;
            }
        }
        views
    }

    fn add_group(&mut self, view: usize, group: u8, homes: Cells) {
        let tiles = || members(homes).map(|home| self.seen_as[view][home]).enumerate();
        for (rank, tile) in tiles() {
            (self.group_of[view][tile], self.rank_of[view][tile]) = (group, rank as u8);
            for (other_rank, other) in tiles().filter(|&(_, other)| other != tile) {
                let gain = passing_gain(rank, other_rank);
                self.gains[2 * view][tile][other] = gain as u16;
                self.gains[2 * view + 1][tile][other] = -gain as u16;
            }
        }
    }

    fn step(&self, size: Size, from: Spot, to: Spot, second_view: usize) -> Step {
        let misleads = |home: Spot| u32::from(to.distance(home) > from.distance(home)) << home.cell(size);
        let (misleads, from, to) = (Spot::all(size).map(misleads).sum(), from.cell(size), to.cell(size));
        let (views, seen_as) = ([1 - second_view, second_view], &self.seen_as[second_view]);
        let (start, end, mut passed) = (seen_as[from], seen_as[to], [from as u8; _]);
        for (slot, seen) in passed.iter_mut().zip(start.min(end) + 1..start.max(end)) {
            *slot = seen_as[seen] as u8;
        }
        Step {
            from: from as u8,
            misleads,
            views: views.map(|view| view as u8),
            ends: views.map(|view| 1 << self.seen_as[view][from] | 1 << self.seen_as[view][to]),
            passed,
            gains: 2 * second_view as u8 + u8::from(end < start),
        }
    }

    #[inline]
    pub(crate) fn group_of(&self, view: usize, tile: u8) -> usize {
        usize::from(self.group_of[view][usize::from(tile) % ROOM])
    }

    /// Where a group's tiles stand on a board.
    pub(crate) fn part(&self, view: usize, group: usize, tiles: &[u8]) -> Part {
        let (mut order, mut placed, mut cells) = (Order::default(), 0, 0);
        for (seen, tile) in self.seen_as[view].iter().map(|&cell| tiles[cell]).enumerate() {
            if self.group_of(view, tile) == group {
                order[placed] = self.rank_of[view][usize::from(tile)];
                (placed, cells) = (placed + 1, cells | 1 << seen);
            }
        }
        Part::default().moved(cells, order_number(&order[..placed]) as u16)
    }

    /// What the order of `tile`'s group gains by a step, in its second look.
    #[inline]
    pub(crate) fn gain<const CELLS: usize>(&self, step: &Step, tile: u8, tiles: &[u8; CELLS]) -> u16 {
        let gains = &self.gains[usize::from(step.gains % 4)][usize::from(tile) % ROOM];
        let gain_at = |&cell: &u8| gains[usize::from(tiles[usize::from(cell) % CELLS]) % ROOM];
        step.passed[..CELLS.isqrt() - 1].iter().map(gain_at).fold(0, u16::wrapping_add)
    }
}
