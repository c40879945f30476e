//! Zero-aware pattern databases, at one bit an entry (Clausecker and Reinefeld, 2019).
//!
//! A group's tiles may wall the blank, or zero tile, into one of several regions, and each region has an entry of its
//! own. A move then changes the h-value by exactly one. So bit 1 of the h-value tells which way it went, to a search
//! that knows the h-value of the board before.
//!
//! Most moves keep the order of a group's tiles, so the bits of all [rows](super::rows) for one order lie together.

use std::ops::Range;

use puzzle_core::Size;

use super::build::SIDE;
use super::catalogue::{Catalogue, Cells};
use super::ranking::{all_sets, factorial, rank_after, unrank_order};
use super::reflection::Placement;
use super::rows::{DirectRows, RankedRows, Rows};
use super::zero_tile_region::Bitboard;
use crate::platform::bits::members;

/// No group needs so many moves.
const TOO_FAR: u8 = u8::MAX;

/// One group's table, and where its entries lie, in bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Table {
    pub(crate) homes: Cells,
    pub(crate) first: u32,
    pub(crate) order_stride: u32,
}

impl Table {
    /// In the order in which they are stored.
    pub(super) fn all(catalogue: Catalogue) -> Vec<Self> {
        let mut tables: Vec<Self> = Vec::new();
        for homes in catalogue.groups() {
            let tiles = homes.count_ones() as usize;
            let order_stride = match tables.iter().find(|table| table.tiles() == tiles) {
                Some(alike) => alike.order_stride,
                None => row_count(catalogue.size, tiles).next_multiple_of(SIDE) as u32,
            };
            let first = tables.last().map_or(0, |last| 8 * last.bytes().end as u32);
            tables.push(Self { homes, first, order_stride });
        }
        tables
    }

    pub(crate) fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    pub(super) fn bytes(self) -> Range<usize> {
        let start = self.first as usize / 8;
        start..start + factorial(self.tiles()) * (self.order_stride as usize / 8)
    }

    /// The entry of an order's first row.
    pub(crate) fn line(self, order: u16) -> u32 {
        self.first + u32::from(order) * self.order_stride
    }
}

fn row_count(size: Size, tiles: usize) -> usize {
    let bitboard = Bitboard::new(size);
    all_sets(size.cells(), tiles).map(|set| bitboard.regions(set).count()).sum()
}

/// How to find a board's entries in the tables of a catalogue.
#[derive(Debug)]
pub(crate) struct ZeroAware {
    pub(crate) catalogue: Catalogue,
    pub(crate) tables: Vec<Table>,
    pub(crate) rows: AnyRows,
    bitboard: Bitboard,
}

#[derive(Debug)]
pub(crate) enum AnyRows {
    Direct(DirectRows),
    Ranked(RankedRows),
}

impl ZeroAware {
    pub(crate) fn new(catalogue: Catalogue) -> Self {
        let (size, tables) = (catalogue.size, Table::all(catalogue));
        let mut group_sizes: Vec<usize> = tables.iter().map(|table| table.tiles()).collect();
        group_sizes.sort_unstable();
        group_sizes.dedup();
        let rows = if size.cells() <= DirectRows::MAX_CELLS {
            AnyRows::Direct(DirectRows::new(size, &group_sizes))
        } else {
            AnyRows::Ranked(RankedRows::new(size, &group_sizes))
        };
        Self { catalogue, tables, rows, bitboard: Bitboard::new(size) }
    }

    pub(crate) fn table(&self, homes: Cells) -> Table {
        *self.tables.iter().find(|table| table.homes == homes).expect("each group has a table")
    }

    /// A group's h-value on a board that no move led to: the moves of a way down to the goal.
    /// Only a table that was written to has none.
    pub(crate) fn h(&self, entries: &[u8], table: Table, mut placement: Placement) -> u8 {
        let Catalogue { size, blank_home, .. } = self.catalogue;
        let home_region = self.bitboard.region_of(table.homes, blank_home.cell(size));
        let bit = |placement: Placement| read(entries, self.entry(table, placement));
        // The entry and the parity tell the h-value modulo four.
        let mut h = 2 * bit(placement) + self.bitboard.parity(placement.cells, table.homes) as u8;
        for moves in 0..TOO_FAR {
            if (placement.cells, placement.order) == (table.homes, 0)
                && home_region >> placement.blank & 1 == 1
            {
                return moves;
            }
            h = (h + 3) % 4;
            let Some(nearer) = self.neighbours(placement).find(|&next| bit(next) == h / 2) else { break };
            placement = nearer;
        }
        TOO_FAR
    }

    fn entry(&self, table: Table, Placement { cells, order, blank }: Placement) -> u32 {
        let row = match &self.rows {
            AnyRows::Direct(rows) => rows.row(cells, blank),
            AnyRows::Ranked(rows) => rows.row(cells | RankedRows::tag(table.tiles()), blank),
        };
        table.line(order) + row
    }

    /// Where each move of a group's tile leads.
    fn neighbours(
        &self,
        Placement { cells, order: rank, blank }: Placement,
    ) -> impl Iterator<Item = Placement> {
        let (bitboard, order) = (self.bitboard, unrank_order(rank.into(), cells.count_ones() as usize));
        let region = bitboard.region_of(cells, blank.into());
        members(cells).enumerate().flat_map(move |(place, from)| {
            members(bitboard.around(1 << from) & region).map(move |to| {
                let cells = cells ^ 1 << from ^ 1 << to;
                let order = rank_after(rank.into(), &order, place, (cells % (1 << to)).count_ones() as usize);
                Placement { cells, order: order as u16, blank: from as u8 }
            })
        })
    }
}

/// Bit 1 of an entry's h-value.
#[inline(always)]
pub(crate) fn read(entries: &[u8], entry: u32) -> u8 {
    (u32::from(entries[entry as usize / 8]) >> (entry % 8) & 1) as u8
}
