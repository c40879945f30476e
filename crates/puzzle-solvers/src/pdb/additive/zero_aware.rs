//! Zero-aware pattern databases, at one bit an entry (Clausecker and Reinefeld, 2019).
//!
//! A group's tiles may wall the blank, or zero tile, into one of several regions, and each region has an entry of its
//! own. A move then changes the h-value by exactly one. So bit 1 of the h-value tells which way it went, to a search
//! that knows the h-value of the board before.
//!
//! A *row* is one set of cells with one region. Most moves keep the order of a group's tiles, so the bits of all rows
//! for one order lie together.

use super::build::SIDE;
use super::build::{Coding, ORDERS_PER_WORD, Word};
use super::h_value::HValues;
use super::partition::{Cells, MOST_ZERO_AWARE_CELLS, Partition};
use super::ranking::{all_sets, factorial, rank_after, unrank_order};
use super::reflection::{Placement, Views};
use super::zero_tile_region::Bitboard;
use crate::platform::bits::members;
use crate::platform::memory::prefetch;

const SETS: usize = 1 << MOST_ZERO_AWARE_CELLS;
const MOST_GROUPS: usize = 4;
/// A set leaves at most eight regions.
pub(crate) const REGION_BITS: usize = 3;
pub(crate) const ROW_AT: usize = REGION_BITS * MOST_ZERO_AWARE_CELLS;
const BYTES_PER_WORD: usize = ORDERS_PER_WORD / 8;
/// No group needs so many moves.
const TOO_FAR: u8 = u8::MAX;

/// For each set of cells: each free cell's region, below the set's first row among the sets of as many cells.
pub(crate) type Rows = [u64; SETS];

/// Where a group's entries lie, in bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub(crate) first: u32,
    pub(crate) order_stride: u32,
}

#[derive(Debug)]
pub(crate) struct ZeroAware {
    pub(crate) partition: Partition,
    pub(crate) views: Views,
    bitboard: Bitboard,
    homes: Vec<Cells>,
    pub(crate) rows: Box<Rows>,
    pub(crate) extents: [Extent; MOST_GROUPS],
}

impl ZeroAware {
    pub(crate) fn new(partition: Partition) -> Self {
        let (bitboard, homes) = (Bitboard::new(partition.size), partition.groups());
        let mut rows: Box<Rows> = vec![0; SETS].try_into().expect("the length is the same");
        let (mut extents, mut first) = ([Extent::default(); _], 0);
        for (extent, tiles) in extents.iter_mut().zip(homes.iter().map(|homes| homes.count_ones() as usize)) {
            let mut row = 0;
            for set in all_sets(partition.size.cells(), tiles) {
                rows[set as usize] = row << ROW_AT;
                for (number, region) in (0..).zip(bitboard.regions(set)) {
                    members(region).for_each(|cell| rows[set as usize] |= number << (REGION_BITS * cell));
                    row += 1;
                }
            }
            *extent = Extent { first, order_stride: row.next_multiple_of(SIDE as u64) as u32 };
            first += 8 * table_bytes(tiles, row as usize) as u32;
        }
        Self { partition, views: Views::new(partition), bitboard, homes, rows, extents }
    }

    pub(crate) fn lookup<'a>(&'a self, entries: &'a [u8]) -> impl HValues + 'a {
        ZeroAwareLookup { index: self, rows: &self.rows, extents: self.extents, entries }
    }

    /// Where each move of a group's tile leads, with the blank's cell.
    fn neighbours(
        &self,
        Placement { cells, order: rank }: Placement,
        blank: u8,
    ) -> impl Iterator<Item = (Placement, u8)> {
        let (bitboard, order) = (self.bitboard, unrank_order(rank.into(), cells.count_ones() as usize));
        let region = bitboard.region_of(cells, blank.into());
        members(cells).enumerate().flat_map(move |(place, from)| {
            members(bitboard.around(1 << from) & region).map(move |to| {
                let cells = cells ^ 1 << from ^ 1 << to;
                let order = rank_after(rank.into(), &order, place, (cells % (1 << to)).count_ones() as usize);
                (Placement { cells, order: order as u16 }, from as u8)
            })
        })
    }
}

/// The room for a group of so many tiles and rows.
pub(super) fn table_bytes(tiles: usize, rows: usize) -> usize {
    factorial(tiles) * rows.next_multiple_of(SIDE) / 8
}

struct ZeroAwareLookup<'a> {
    index: &'a ZeroAware,
    // Copies, which spare the hot loops a pointer.
    rows: &'a Rows,
    extents: [Extent; MOST_GROUPS],
    entries: &'a [u8],
}

/// An h-value is all the moves that a group needs. A move that raises it takes one from the slack.
impl HValues for ZeroAwareLookup<'_> {
    #[inline]
    fn entry(&self, group: usize, placement: Placement, blank: u8) -> u32 {
        let (rows, extent) = (self.rows[placement.cells as usize % SETS], self.extents[group]);
        let region = (rows >> (REGION_BITS * usize::from(blank) % 64)) % (1 << REGION_BITS);
        let row = ((rows >> ROW_AT) + region) as u32;
        extent.first + row + u32::from(placement.order) * extent.order_stride
    }

    #[inline]
    fn prefetch(&self, entry: u32) {
        prefetch(self.entries, entry as usize / 8);
    }

    /// Counts the moves of a way down to the goal. Only a table that was written to has none.
    fn h(&self, group: usize, mut placement: Placement, mut blank: u8) -> u8 {
        let ZeroAware { partition: Partition { size, blank_home, .. }, bitboard, homes, .. } = self.index;
        let home = Placement { cells: homes[group], order: 0 };
        let home_region = bitboard.region_of(home.cells, blank_home.cell(*size));
        // Of two h-values with the right parity, the entry tells the one that is right modulo four.
        let odd = bitboard.parity(placement.cells, home.cells) as u8;
        let mut h = Self::h_after(odd + 1, self.slack_loss(odd + 1, self.entry(group, placement, blank)));
        for moves in 0..TOO_FAR {
            if placement == home && home_region >> blank & 1 == 1 {
                return moves;
            }
            let is_nearer =
                |&(next, blank): &(Placement, u8)| self.slack_loss(h, self.entry(group, next, blank)) == 0;
            let Some(nearer) = self.index.neighbours(placement, blank).find(is_nearer) else { break };
            ((placement, blank), h) = (nearer, Self::h_after(h, 0));
        }
        TOO_FAR
    }

    fn estimate(h_values: usize, _manhattan: usize) -> usize {
        h_values
    }

    #[inline]
    fn slack_gain(_h: u8, _misleads: bool) -> i16 {
        0
    }

    #[inline]
    fn slack_loss(&self, h: u8, entry: u32) -> u8 {
        let byte = u32::from(self.entries[entry as usize / 8]);
        ((byte >> (entry % 8) ^ u32::from(h).wrapping_sub(1) >> 1) % 2) as u8
    }

    #[inline]
    fn h_after(h: u8, slack_loss: u8) -> u8 {
        h.wrapping_sub(1).wrapping_add(2 * slack_loss)
    }
}

pub(super) struct Bits;

impl Coding for Bits {
    fn bytes(tiles: usize, regions: usize) -> usize {
        regions * factorial(tiles).div_ceil(ORDERS_PER_WORD) * BYTES_PER_WORD
    }

    fn enter(&self, entries: &mut [u8], new: &[Word], _reached: &[Word], moves: usize) {
        if moves & 2 == 0 {
            return;
        }
        for (bytes, word) in entries.as_chunks_mut::<BYTES_PER_WORD>().0.iter_mut().zip(new) {
            bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, new)| *byte |= new);
        }
    }
}
