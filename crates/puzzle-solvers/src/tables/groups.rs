//! The tables that count single moves: an additive pattern database, with a table for each group of tiles.

use super::build::{Builder, Coding};
use super::index::all_sets;
use super::partition::{Cells, Format, Partition, placements};
use super::transposition::transpose;
use super::unzoned::Nibbles;
use super::zoned::{Bits, table_bytes};
use super::zones::Field;
use crate::{Search, SolveError};

/// The room that all tables take.
pub(super) fn bytes(partition: Partition) -> usize {
    partition.groups().into_iter().map(|homes| group_bytes(partition, homes)).sum()
}

fn group_bytes(Partition { size, format, .. }: Partition, homes: Cells) -> usize {
    let (field, tiles) = (Field::new(size), homes.count_ones() as usize);
    if format == Format::Unzoned {
        return placements(size.cells(), tiles) / 2;
    }
    table_bytes(format, tiles, all_sets(size.cells(), tiles).map(|set| field.zones(set).count()).sum())
}

/// The room for a group's table as it is found, if it must then be turned.
fn draft_bytes(partition: Partition, homes: Cells) -> usize {
    let as_found = Partition { format: Format::ZonedByCells, ..partition };
    if partition.format == Format::ZonedByOrder { group_bytes(as_found, homes) } else { 0 }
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
            room.split_off_mut(..group_bytes(partition, homes)).expect("the plan has counted the bytes");
        match partition.format {
            Format::Unzoned => builder.fill(search, blank_home, &Nibbles::new(size, homes), table, report)?,
            Format::ZonedByCells => builder.fill(search, blank_home, &Bits, table, report)?,
            Format::ZonedByOrder => {
                let mut draft = vec![0; draft_bytes(partition, homes)];
                builder.fill(search, blank_home, &Bits, &mut draft, report)?;
                transpose(search, &draft, Bits::bytes(tiles, 1), table)?;
            }
        }
        done += entries;
    }
    Ok(())
}
