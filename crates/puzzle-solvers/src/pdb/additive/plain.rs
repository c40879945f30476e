//! Additive pattern databases that ignore the blank: it is taken to be wherever it helps most.
//!
//! An entry is half of what a group needs beyond its Manhattan distance. Two share a byte.

use puzzle_core::Size;

use super::build::{Coding, ORDERS_PER_WORD, Word};
use super::h_value::HValues;
use super::partition::{Cells, MAX_CELLS, MAX_GROUP, Partition, placements};
use super::ranking::{Order, SetRanks, all_orders, factorial};
use super::reflection::{Placement, Views};
use crate::platform::bits::members;
use crate::platform::memory::prefetch;

/// No partition has more groups.
const MOST_GROUPS: usize = 5;
/// A set of cells is numbered by two halves of so many bits.
const HALF_BITS: usize = MAX_CELLS.div_ceil(2);
const HALVES: usize = 1 << HALF_BITS;

/// Each bit of a byte, moved to the low end of an entry's four.
const SPREAD: [u32; 256] = {
    let (mut spread, mut byte) = ([0; _], 1);
    while byte < spread.len() {
        spread[byte] = (spread[byte / 2] << 4) | (byte as u32 % 2);
        byte += 1;
    }
    spread
};

#[derive(Debug)]
pub(crate) struct Plain {
    pub(crate) partition: Partition,
    pub(crate) views: Views,
    /// For each group, what the low half of its set of cells adds to an entry's number, and then the high half.
    offsets: Vec<u32>,
}

impl Plain {
    pub(crate) fn new(partition: Partition) -> Self {
        let (mut offsets, mut first) = (vec![0; MOST_GROUPS * 2 * HALVES], 0);
        for (offsets, homes) in offsets.chunks_mut(2 * HALVES).zip(partition.groups()) {
            let tiles = homes.count_ones() as usize;
            let (numbers, orders) = (SetRanks::with_halves(HALF_BITS, tiles), factorial(tiles) as u32);
            // Halves that no set of this group has may overflow.
            let low = numbers.low.iter().map(|number| number.wrapping_mul(orders));
            let high = numbers.high.iter().map(|number| number.wrapping_mul(orders).wrapping_add(first));
            offsets.iter_mut().zip(low.chain(high)).for_each(|(place, offset)| *place = offset);
            first += placements(partition.size.cells(), tiles) as u32;
        }
        Self { partition, views: Views::new(partition), offsets }
    }

    pub(crate) fn lookup<'a>(&'a self, entries: &'a [u8]) -> impl HValues + 'a {
        let offsets = self.offsets.as_chunks().0.first_chunk().expect("every group has its room");
        PlainLookup { offsets, entries }
    }
}

struct PlainLookup<'a> {
    offsets: &'a [[u32; 2 * HALVES]; MOST_GROUPS],
    entries: &'a [u8],
}

/// An h-value is an entry. A move gives the old one back to the slack, and takes the new one.
impl HValues for PlainLookup<'_> {
    #[inline]
    fn entry(&self, group: usize, placement: Placement, _blank: u8) -> u32 {
        let (offsets, cells) = (&self.offsets[group], placement.cells as usize);
        offsets[cells % HALVES] + offsets[HALVES + cells / HALVES % HALVES] + u32::from(placement.order)
    }

    #[inline]
    fn prefetch(&self, entry: u32) {
        prefetch(self.entries, entry as usize / 2);
    }

    fn h(&self, group: usize, placement: Placement, blank: u8) -> u8 {
        self.slack_loss(0, self.entry(group, placement, blank))
    }

    fn estimate(h_values: usize, manhattan: usize) -> usize {
        manhattan + 2 * h_values
    }

    #[inline]
    fn slack_gain(h: u8, misleads: bool) -> i16 {
        i16::from(h) - i16::from(misleads)
    }

    #[inline]
    fn slack_loss(&self, _h: u8, entry: u32) -> u8 {
        (self.entries[entry as usize / 2] >> (entry % 2 * 4)) % 16
    }

    #[inline]
    fn h_after(_h: u8, slack_loss: u8) -> u8 {
        slack_loss
    }
}

pub(super) struct Nibbles {
    size: Size,
    homes: Cells,
    orders: Vec<Order>,
}

impl Nibbles {
    pub(super) fn new(size: Size, homes: Cells) -> Self {
        Self { size, homes, orders: all_orders(homes.count_ones() as usize) }
    }
}

impl Coding for Nibbles {
    fn bytes(tiles: usize, _regions: usize) -> usize {
        factorial(tiles) / 2
    }

    /// An order counts when its first region is reached.
    fn enter(&self, entries: &mut [u8], new: &[Word], reached: &[Word], moves: usize) {
        let words = self.orders.len().div_ceil(ORDERS_PER_WORD);
        let (mut first, mut known) = (vec![0; words], vec![0; words]);
        for (new, reached) in new.chunks(words).zip(reached.chunks(words)) {
            for ((first, known), (new, reached)) in
                first.iter_mut().zip(&mut known).zip(new.iter().zip(reached))
            {
                *first |= new;
                *known |= reached & !new;
            }
        }
        first.iter_mut().zip(known).for_each(|(first, known)| *first &= !known);
        let spread = |orders: u8| SPREAD[usize::from(orders)] * (moves / 2 % 16) as u32;
        let (whole, rest) = entries.as_chunks_mut::<{ ORDERS_PER_WORD / 2 }>();
        for (entries, word) in whole.iter_mut().zip(&first) {
            for (entries, orders) in entries.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
                *entries = (u32::from_le_bytes(*entries) | spread(orders)).to_le_bytes();
            }
        }
        // A group of two or three tiles has less than a word.
        rest.iter_mut().zip(spread(first[0] as u8).to_le_bytes()).for_each(|(pair, new)| *pair |= new);
    }

    /// Takes off Manhattan distance. Entries are kept modulo 16: one that would be higher wraps to less, which is
    /// still a lower bound.
    fn finish(&self, cells: Cells, entries: &mut [u8]) {
        let mut distances: [[u8; MAX_GROUP]; MAX_GROUP] = Default::default();
        for (place, cell) in members(cells).enumerate() {
            for (tile, home) in members(self.homes).enumerate() {
                distances[place][tile] = self.size.distance(cell, home) as u8;
            }
        }
        let half_manhattan = |order: &Order| {
            distances
                .iter()
                .zip(order)
                .map(|(to_homes, &tile)| to_homes[usize::from(tile) % MAX_GROUP])
                .sum::<u8>()
                / 2
        };
        for (pair, [even, odd]) in entries.iter_mut().zip(self.orders.as_chunks().0) {
            *pair = (pair.wrapping_sub(half_manhattan(even)) % 16)
                | (*pair >> 4).wrapping_sub(half_manhattan(odd)) << 4;
        }
    }
}
