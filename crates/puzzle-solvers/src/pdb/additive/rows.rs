//! Numbering the *rows* of a zero-aware table: each set of cells once for each of its regions.
//!
//! The numbers depend on the size of the group alone, so all tables share them.

use std::collections::HashMap;
use std::fmt::Debug;

use puzzle_core::Size;

use super::catalogue::{Cells, MAX_CELLS};
use super::ranking::all_sets;
use super::zero_tile_region::Bitboard;
use crate::platform::bits::members;
use crate::platform::memory::prefetch;

pub(crate) trait Rows: Debug + Sync {
    /// What [`add_to`](Self::add_to) needs among the cells of a group of so many tiles, in bits that are no cell's.
    fn tag(tiles: usize) -> Cells;

    /// Adds to each entry the row of its set and its blank. The sets are overwritten.
    fn add_to(&self, entries: &mut [u32], tagged_sets: &mut [Cells], blanks: &[u8]);

    fn row(&self, tagged_set: Cells, blank: u8) -> u32 {
        let mut row = [0];
        self.add_to(&mut row, &mut [tagged_set], &[blank]);
        row[0]
    }
}

/// Calls `note` for each set of so many cells, in rising order, with its first row and its regions.
fn number(size: Size, tiles: usize, mut note: impl FnMut(Cells, u32, &[Cells])) {
    let (bitboard, mut row, mut regions) = (Bitboard::new(size), 0, Vec::new());
    for set in all_sets(size.cells(), tiles) {
        regions.clear();
        regions.extend(bitboard.regions(set));
        note(set, row, &regions);
        row += regions.len() as u32;
    }
}

/// For small boards: a word for every set, with each cell's region below the first row.
#[derive(Debug)]
pub(crate) struct DirectRows(pub(crate) Box<[u64; 1 << Self::MAX_CELLS]>);

impl DirectRows {
    pub(crate) const MAX_CELLS: usize = 16;
    /// A set leaves at most eight regions.
    pub(crate) const REGION_BITS: usize = 3;
    pub(crate) const ROW_AT: usize = Self::REGION_BITS * Self::MAX_CELLS;

    pub(super) fn new(size: Size, group_sizes: &[usize]) -> Self {
        let mut rows = Self(vec![0; 1 << Self::MAX_CELLS].try_into().expect("the length is the same"));
        for &tiles in group_sizes {
            number(size, tiles, |set, first, regions| {
                let word = &mut rows.0[set as usize];
                *word = u64::from(first) << Self::ROW_AT;
                for (number, &region) in (0..).zip(regions).skip(1) {
                    members(region).for_each(|cell| *word |= number << (Self::REGION_BITS * cell));
                }
            });
        }
        rows
    }
}

impl Rows for DirectRows {
    fn tag(_tiles: usize) -> Cells {
        0
    }

    #[inline(always)]
    fn add_to(&self, entries: &mut [u32], sets: &mut [Cells], blanks: &[u8]) {
        for ((entry, &mut set), &blank) in entries.iter_mut().zip(sets).zip(blanks) {
            let word = self.0[usize::from(set as u16)];
            let region = (word >> (Self::REGION_BITS * usize::from(blank) % 64)) % (1 << Self::REGION_BITS);
            *entry += ((word >> Self::ROW_AT) + region) as u32;
        }
    }
}

const LOW_BITS: usize = MAX_CELLS.div_ceil(2);
const HIGH_BITS: usize = MAX_CELLS - LOW_BITS;
const TAG_BITS: usize = 3;
const MAP_CELLS: usize = MAX_CELLS.next_power_of_two();

/// For larger boards, where most sets have the wrong number of cells: four bytes for each set's rank.
///
/// That is little enough to stay in the cache. Sets that differ only within their largest region share a map.
#[derive(Debug)]
pub(crate) struct RankedRows {
    /// A set's rank within its block, by its low bits.
    low: Box<[u16; 1 << LOW_BITS]>,
    high: Box<[Block; 1 << (HIGH_BITS + TAG_BITS)]>,
    sets: Vec<SetRows>,
    /// Each cell's region.
    maps: Vec<[u8; MAP_CELLS]>,
}

/// The first of the sets that have the same high bits.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    rank: u32,
    row: u32,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
struct SetRows {
    row_in_block: u16,
    map: u16,
}

impl RankedRows {
    pub(super) fn new(size: Size, group_sizes: &[usize]) -> Self {
        let mut high: Box<[Block; _]> = Box::new([Block::default(); _]);
        let (mut low, mut sets, mut maps) = (Box::new([0; _]), Vec::new(), Vec::new());
        let mut known: HashMap<[u8; MAP_CELLS], u16> = HashMap::new();
        for &tiles in group_sizes {
            let mut last_high = None;
            number(size, tiles, |set, row, regions| {
                let (at, rank) = ((set | Self::tag(tiles)) as usize >> LOW_BITS, sets.len() as u32);
                if last_high.replace(at) != Some(at) {
                    high[at] = Block { rank, row };
                }
                low[set as usize % (1 << LOW_BITS)] = (rank - high[at].rank) as u16;
                let map = *known.entry(map_of(regions)).or_insert_with_key(|&map| {
                    maps.push(map);
                    u16::try_from(maps.len() - 1).expect("no size with tables has so many maps")
                });
                sets.push(SetRows { row_in_block: (row - high[at].row) as u16, map });
            });
        }
        Self { low, high, sets, maps }
    }
}

fn map_of(regions: &[Cells]) -> [u8; MAP_CELLS] {
    let numbered = || (0..).zip(regions);
    let largest = numbered().max_by_key(|(_, region)| region.count_ones()).map_or(0, |(number, _)| number);
    let mut map = [largest; _];
    for (number, &region) in numbered().filter(|&(number, _)| number != largest) {
        members(region).for_each(|cell| map[cell] = number);
    }
    map
}

impl Rows for RankedRows {
    fn tag(tiles: usize) -> Cells {
        ((tiles % (1 << TAG_BITS)) << MAX_CELLS) as Cells
    }

    /// Each look-up needs the one before, so each has a loop of its own, in which many wait for the cache at once.
    #[inline(always)]
    fn add_to(&self, entries: &mut [u32], keys: &mut [Cells], blanks: &[u8]) {
        let (low, high, sets, maps) = (&*self.low, &*self.high, &self.sets[..], self.maps.as_flattened());
        for (entry, key) in entries.iter_mut().zip(&mut *keys) {
            let block = high[(*key as usize >> LOW_BITS) % high.len()];
            (*entry, *key) = (*entry + block.row, block.rank + u32::from(low[*key as usize % low.len()]));
            prefetch(sets, *key as usize);
        }
        for ((entry, key), &blank) in entries.iter_mut().zip(&mut *keys).zip(blanks) {
            let set = sets[*key as usize];
            *entry += u32::from(set.row_in_block);
            *key = MAP_CELLS as u32 * u32::from(set.map) + u32::from(blank);
            prefetch(maps, *key as usize);
        }
        for (entry, key) in entries.iter_mut().zip(keys) {
            *entry += u32::from(maps[*key as usize]);
        }
    }
}
