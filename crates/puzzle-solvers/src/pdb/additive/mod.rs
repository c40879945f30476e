//! Disjoint additive pattern databases (Korf and Felner, 2002).
//!
//! The tiles are split into groups, and each group's table counts only the moves of its own tiles. No move is counted
//! twice, so the h-values of all groups may be added.

mod build;
pub(crate) mod catalogue;
pub(crate) mod ranking;
mod reflection;
pub(crate) mod rows;
pub(crate) mod zero_aware;
mod zero_tile_region;

use self::build::Builder;
pub(crate) use self::catalogue::Catalogue;
pub(crate) use self::reflection::View;
use self::zero_aware::Table;
pub(crate) use self::zero_aware::ZeroAware;
use crate::{Search, SolveError};

/// The room that all tables take.
pub(super) fn bytes(catalogue: Catalogue) -> usize {
    Table::all(catalogue).last().map_or(0, |last| last.bytes().end)
}

/// The memory that [`fill`] needs beside the tables.
pub(super) fn working_bytes(catalogue: Catalogue) -> usize {
    Builder::new(catalogue.size, catalogue.largest_group).working_bytes()
}

/// Fills the tables after the first `filled` bytes of `room`, and counts each one that is finished among those.
///
/// `on_progress` hears how many of the catalogue's entries are done.
pub(super) fn fill(
    ZeroAware { catalogue, tables, .. }: &ZeroAware,
    search: &Search<'_>,
    room: &mut [u8],
    filled: &mut usize,
    on_progress: impl Fn(usize),
) -> Result<(), SolveError> {
    let (size, blank_home) = (catalogue.size, catalogue.blank_home.cell(catalogue.size));
    let entries = |table: &Table| catalogue::placements(size.cells(), table.tiles());
    let (finished, rest) = tables.split_at(tables.partition_point(|table| table.bytes().end <= *filled));
    let mut done: usize = finished.iter().map(entries).sum();
    for alike in rest.chunk_by(|one, next| one.tiles() == next.tiles()) {
        let builder = Builder::new(size, alike[0].tiles());
        let moves = builder.moves();
        for table in alike {
            let report = |share: f32| on_progress(done + (share * entries(table) as f32) as usize);
            builder.fill(search, &moves, (table.homes, blank_home), &mut room[table.bytes()], report)?;
            (done, *filled) = (done + entries(table), table.bytes().end);
        }
    }
    Ok(())
}
