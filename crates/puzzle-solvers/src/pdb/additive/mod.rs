//! Disjoint additive pattern databases (Korf and Felner, 2002).
//!
//! The tiles are split into groups, and each group's table counts only the moves of its own tiles. No move is counted
//! twice, so the h-values of all groups may be added.

mod build;
mod h_value;
pub(super) mod partition;
mod plain;
pub(crate) mod ranking;
mod reflection;
pub(crate) mod zero_aware;
mod zero_tile_region;

use self::build::{Builder, Coding, transpose};
pub(crate) use self::h_value::HValues;
use self::partition::{Cells, placements};
pub(crate) use self::partition::{Format, Partition};
use self::plain::Nibbles;
pub(crate) use self::plain::Plain;
use self::ranking::all_sets;
pub(crate) use self::reflection::{Placement, Step, Views};
use self::zero_aware::Bits;
pub(crate) use self::zero_aware::ZeroAware;
use self::zero_tile_region::Bitboard;
use crate::{Search, SolveError};

/// The room that all tables take.
pub(super) fn bytes(partition: Partition) -> usize {
    partition.groups().into_iter().map(|homes| group_bytes(partition, homes)).sum()
}

fn group_bytes(partition: Partition, homes: Cells) -> usize {
    let tiles = homes.count_ones() as usize;
    match partition.format {
        Format::Plain => placements(partition.size.cells(), tiles) / 2,
        Format::ZeroAware => zero_aware::table_bytes(tiles, row_count(partition, tiles)),
    }
}

fn row_count(Partition { size, .. }: Partition, tiles: usize) -> usize {
    let bitboard = Bitboard::new(size);
    all_sets(size.cells(), tiles).map(|set| bitboard.regions(set).count()).sum()
}

/// The room for a zero-aware table as the search finds it, row by row, before it is transposed.
fn draft_bytes(partition: Partition, homes: Cells) -> usize {
    let tiles = homes.count_ones() as usize;
    if partition.format == Format::ZeroAware { Bits::bytes(tiles, row_count(partition, tiles)) } else { 0 }
}

/// The memory that [`fill`] needs beside the tables.
pub(super) fn working_bytes(partition: Partition) -> usize {
    let largest = partition.groups().into_iter().max_by_key(|homes| homes.count_ones()).unwrap_or(0);
    Builder::new(partition.size, largest).working_bytes() + draft_bytes(partition, largest)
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
        let (builder, tiles) = (Builder::new(size, homes), homes.count_ones() as usize);
        let entries = placements(size.cells(), tiles);
        let report = |share: f32| on_progress(done + (share * entries as f32) as usize);
        let table =
            room.split_off_mut(..group_bytes(partition, homes)).expect("the spec has counted the bytes");
        match partition.format {
            Format::Plain => builder.fill(search, blank_home, &Nibbles::new(size, homes), table, report)?,
            Format::ZeroAware => {
                let mut draft = vec![0; draft_bytes(partition, homes)];
                builder.fill(search, blank_home, &Bits, &mut draft, report)?;
                transpose(search, &draft, Bits::bytes(tiles, 1), table)?;
            }
        }
        done += entries;
    }
    Ok(())
}
