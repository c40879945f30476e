//! A pattern database that tells the blank's zones apart, at one bit an entry (Clausecker and Reinefeld, 2019).
//!
//! A move changes what its group needs by exactly one. So bit 1 of that number says which way it went, to a search that
//! knows it for the board before. A *row* is one set of cells and one zone, and has a bit for each order.

use super::build::Coding;
use super::index::{all_sets, factorial, order_after, order_of};
use super::lookup::Lookup;
use super::partition::{Cells, Format, MOST_ZONED_CELLS, Partition, members};
use super::reordering::{ORDERS_PER_WORD, Word};
use super::transposition::SIDE;
use super::view::{Placement, Views};
use super::zones::Field;
use crate::memory::prefetch;

const SETS: usize = 1 << MOST_ZONED_CELLS;
const MOST_GROUPS: usize = 4;
/// A set leaves at most eight zones.
pub(crate) const ZONE_BITS: usize = 3;
pub(crate) const ROW_AT: usize = ZONE_BITS * MOST_ZONED_CELLS;
const BYTES_PER_WORD: usize = ORDERS_PER_WORD / 8;
/// No group needs so many moves.
const TOO_FAR: u8 = u8::MAX;

/// For each set of cells: each free cell's zone, below the set's first row among the sets of as many cells.
pub(crate) type Rows = [u64; SETS];

/// Where a group's entries lie, in bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub(crate) first: u32,
    pub(crate) row_stride: u32,
    pub(crate) order_stride: u32,
}

#[derive(Debug)]
pub(crate) struct Zoned {
    pub(crate) partition: Partition,
    pub(crate) views: Views,
    field: Field,
    homes: Vec<Cells>,
    pub(crate) rows: Box<Rows>,
    pub(crate) extents: [Extent; MOST_GROUPS],
}

impl Zoned {
    pub(super) fn new(partition: Partition) -> Self {
        let (field, homes) = (Field::new(partition.size), partition.groups());
        let mut rows: Box<Rows> = vec![0; SETS].try_into().expect("the length is the same");
        let (mut extents, mut first) = ([Extent::default(); _], 0);
        for (extent, tiles) in extents.iter_mut().zip(homes.iter().map(|homes| homes.count_ones() as usize)) {
            let mut row = 0;
            for set in all_sets(partition.size.cells(), tiles) {
                rows[set as usize] = row << ROW_AT;
                for (number, zone) in (0..).zip(field.zones(set)) {
                    members(zone).for_each(|cell| rows[set as usize] |= number << (ZONE_BITS * cell));
                    row += 1;
                }
            }
            let (row_stride, order_stride) = match partition.format {
                Format::ZonedByOrder => (1, row.next_multiple_of(SIDE as u64) as u32),
                _ => (8 * Bits::bytes(tiles, 1) as u32, 1),
            };
            *extent = Extent { first, row_stride, order_stride };
            first += 8 * table_bytes(partition.format, tiles, row as usize) as u32;
        }
        Self { partition, views: Views::new(partition), field, homes, rows, extents }
    }

    pub(crate) fn lookup<'a>(&'a self, entries: &'a [u8]) -> impl Lookup + 'a {
        ZonedLookup { layout: self, rows: &self.rows, extents: self.extents, entries }
    }

    /// Where each move of a group's tile leads, with the blank's cell.
    fn neighbours(
        &self,
        Placement { cells, order: number }: Placement,
        blank: u8,
    ) -> impl Iterator<Item = (Placement, u8)> {
        let (field, order) = (self.field, order_of(number.into(), cells.count_ones() as usize));
        let zone = field.zone_of(cells, blank.into());
        members(cells).enumerate().flat_map(move |(place, from)| {
            members(field.around(1 << from) & zone).map(move |to| {
                let cells = cells ^ 1 << from ^ 1 << to;
                let order =
                    order_after(number.into(), &order, place, (cells % (1 << to)).count_ones() as usize);
                (Placement { cells, order: order as u16 }, from as u8)
            })
        })
    }
}

/// The room for a group of so many tiles and rows.
pub(super) fn table_bytes(format: Format, tiles: usize, rows: usize) -> usize {
    match format {
        Format::ZonedByOrder => factorial(tiles) * rows.next_multiple_of(SIDE) / 8,
        _ => Bits::bytes(tiles, rows),
    }
}

struct ZonedLookup<'a> {
    layout: &'a Zoned,
    // Copies, which spare the hot loops a pointer.
    rows: &'a Rows,
    extents: [Extent; MOST_GROUPS],
    entries: &'a [u8],
}

/// A level is all the moves that a group needs. A move that raises it costs one.
impl Lookup for ZonedLookup<'_> {
    #[inline]
    fn entry(&self, group: usize, placement: Placement, blank: u8) -> u32 {
        let (rows, extent) = (self.rows[placement.cells as usize % SETS], self.extents[group]);
        let zone = (rows >> (ZONE_BITS * usize::from(blank) % 64)) % (1 << ZONE_BITS);
        let row = ((rows >> ROW_AT) + zone) as u32;
        extent.first + row * extent.row_stride + u32::from(placement.order) * extent.order_stride
    }

    #[inline]
    fn prefetch(&self, entry: u32) {
        prefetch(self.entries, entry as usize / 8);
    }

    /// Counts the moves of a way down to the goal. Only a table that was written to has none.
    fn level(&self, group: usize, mut placement: Placement, mut blank: u8) -> u8 {
        let Zoned { partition: Partition { size, blank_home, .. }, field, homes, .. } = self.layout;
        let home = Placement { cells: homes[group], order: 0 };
        let home_zone = field.zone_of(home.cells, blank_home.cell(*size));
        // Of two levels with the right parity, the entry tells the one that is right modulo four.
        let odd = field.parity(placement.cells, home.cells) as u8;
        let mut level = Self::level_after(odd + 1, self.cost(odd + 1, self.entry(group, placement, blank)));
        for moves in 0..TOO_FAR {
            if placement == home && home_zone >> blank & 1 == 1 {
                return moves;
            }
            let is_nearer =
                |&(next, blank): &(Placement, u8)| self.cost(level, self.entry(group, next, blank)) == 0;
            let Some(nearer) = self.layout.neighbours(placement, blank).find(is_nearer) else { break };
            ((placement, blank), level) = (nearer, Self::level_after(level, 0));
        }
        TOO_FAR
    }

    fn estimate(levels: usize, _manhattan: usize) -> usize {
        levels
    }

    #[inline]
    fn credit(_level: u8, _misleads: bool) -> i16 {
        0
    }

    #[inline]
    fn cost(&self, level: u8, entry: u32) -> u8 {
        let byte = u32::from(self.entries[entry as usize / 8]);
        ((byte >> (entry % 8) ^ u32::from(level).wrapping_sub(1) >> 1) % 2) as u8
    }

    #[inline]
    fn level_after(level: u8, cost: u8) -> u8 {
        level.wrapping_sub(1).wrapping_add(2 * cost)
    }
}

pub(super) struct Bits;

impl Coding for Bits {
    fn bytes(tiles: usize, zones: usize) -> usize {
        zones * factorial(tiles).div_ceil(ORDERS_PER_WORD) * BYTES_PER_WORD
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
