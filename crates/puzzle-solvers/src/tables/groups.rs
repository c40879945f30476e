//! The tables that count single moves: an additive pattern database, with a table for each group of tiles.

use super::build::{Builder, Coding};
use super::index::all_sets;
use super::partition::{Cells, Partition, placements};
use super::unzoned::Nibbles;
use super::zoned::Bits;
use super::zones::Field;
use crate::{Search, SolveError};

/// The room that all tables take.
pub(super) fn bytes(partition: Partition) -> usize {
    if !partition.is_zoned {
        return partition.entries() / 2;
    }
    let field = Field::new(partition.size);
    let of_group = |homes: &Cells| {
        let tiles = homes.count_ones() as usize;
        Bits::bytes(tiles, all_sets(partition.size.cells(), tiles).map(|set| field.zones(set).count()).sum())
    };
    partition.groups().iter().map(of_group).sum()
}

/// The memory that [`fill`] needs beside the tables.
pub(super) fn working_bytes(partition: Partition) -> usize {
    let largest = partition.groups().into_iter().max_by_key(|homes| homes.count_ones()).unwrap_or(0);
    Builder::new(partition.size, largest).working_bytes()
}

/// `on_progress` hears how many of the partition's entries are done.
pub(super) fn fill(
    partition: Partition,
    search: &Search<'_>,
    mut room: &mut [u8],
    on_progress: impl Fn(usize),
) -> Result<(), SolveError> {
    let (size, blank_home, mut done) = (partition.size, partition.blank_home.cell(partition.size), 0);
    for homes in partition.groups() {
        let (builder, entries) =
            (Builder::new(size, homes), placements(size.cells(), homes.count_ones() as usize));
        let report = |share: f32| on_progress(done + (share * entries as f32) as usize);
        room = if partition.is_zoned {
            builder.fill(search, blank_home, &Bits, room, report)?
        } else {
            builder.fill(search, blank_home, &Nibbles::new(size, homes), room, report)?
        };
        done += entries;
    }
    Ok(())
}
