//! The tables that count single moves: an additive pattern database.
//!
//! An entry is half of what a group needs beyond its Manhattan distance. Two share a byte.

use super::build::Builder;
use super::index::{SetNumbers, factorial};
use super::partition::{Cells, Partition, placements};
use super::view::{Part, Views};
use crate::{Search, SolveError};

/// No partition has more groups.
const MOST_GROUPS: usize = 5;

/// Where the entries of each group of tiles lie.
#[derive(Debug)]
pub(crate) struct Groups {
    pub(crate) partition: Partition,
    pub(crate) count: usize,
    pub(crate) views: Views,
    /// For each group, what the low half of its set of cells adds to an entry's number, and then the high half.
    offsets: Vec<u32>,
}

/// The lengths of a group's offsets on boards of up to 16 cells, and of more. A search is compiled for one.
pub(crate) const FEW_OFFSETS: usize = 2 << 8;
pub(crate) const MANY_OFFSETS: usize = 2 << 13;

impl Groups {
    pub(super) fn new(partition: Partition) -> Self {
        let (cells, groups) = (partition.size.cells(), partition.groups());
        let (mut offsets, mut first) = (Vec::new(), 0);
        let length = if cells <= 16 { FEW_OFFSETS } else { MANY_OFFSETS };
        for tiles in groups.iter().map(|homes| homes.count_ones() as usize) {
            let (numbers, orders) =
                (SetNumbers::with_halves(length.ilog2() as usize - 1, tiles), factorial(tiles) as u32);
            // Halves that no set of this group has may overflow.
            offsets.extend(numbers.low.iter().map(|number| number.wrapping_mul(orders)));
            offsets.extend(numbers.high.iter().map(|number| number.wrapping_mul(orders).wrapping_add(first)));
            first += placements(cells, tiles) as u32;
        }
        offsets.resize(MOST_GROUPS * length, 0);
        Self { partition, count: groups.len(), views: Views::new(partition), offsets }
    }

    pub(crate) fn offsets<const LENGTH: usize, const GROUPS: usize>(&self) -> &[[u32; LENGTH]; GROUPS] {
        self.offsets.as_chunks().0.first_chunk().expect("the length is that of the board")
    }

    /// The entry for the tiles of a group with these offsets, when they stand like that.
    #[inline]
    pub(crate) fn entry<const LENGTH: usize>(offsets: &[u32; LENGTH], part: Part) -> u32 {
        let (half, cells) = (LENGTH / 2, part.cells() as usize);
        offsets[cells % half] + offsets[half + cells / half % half] + part.order()
    }

    #[inline]
    pub(crate) fn excess(entries: &[u8], entry: u32) -> u8 {
        (entries[entry as usize / 2] >> (entry % 2 * 4)) % 16
    }

    /// The memory that [`fill`](Self::fill) needs beside the tables.
    pub(super) fn working_bytes(partition: Partition) -> usize {
        let largest: Cells =
            partition.groups().into_iter().max_by_key(|homes| homes.count_ones()).unwrap_or(0);
        Builder::new(partition.size, largest).working_bytes()
    }

    /// `on_progress` hears how many entries are done.
    pub(super) fn fill(
        &self,
        search: &Search<'_>,
        entries: &mut [u8],
        on_progress: impl Fn(usize),
    ) -> Result<(), SolveError> {
        let (Partition { size, blank_home, .. }, mut first) = (self.partition, 0);
        for homes in self.partition.groups() {
            let count = placements(size.cells(), homes.count_ones() as usize);
            let table = &mut entries[first / 2..][..count / 2];
            Builder::new(size, homes)
                .fill(search, blank_home.cell(size), table, |done| on_progress(first + done))?;
            first += count;
        }
        Ok(())
    }
}
