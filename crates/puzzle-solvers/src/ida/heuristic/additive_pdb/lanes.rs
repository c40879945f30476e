//! What each tile and each move does to the tables of a catalogue.
//!
//! A move changes one table of each base partition in each view. Each such pair has a *lane*, and the search does the
//! same to all lanes at once.

use std::array::from_fn;

use puzzle_core::Size;

use crate::board::Spot;
use crate::pdb::additive::catalogue::{Cells, MAX_PARTITIONS};
use crate::pdb::additive::ranking::passing_gain;
use crate::pdb::additive::zero_aware::Table;
use crate::pdb::additive::{View, ZeroAware};

/// Arrays by cell or tile are this long, so that masking an index replaces its bounds check.
pub(super) const ROOM: usize = 32;
/// A tile passes the rest of a row, and boards with tables are at most five wide.
const MOST_PASSED: usize = 4;

/// A bit for each table in each view, at eight times its group plus its lane.
pub(super) type Slots = u64;
/// A byte for each partition in each view.
pub(super) type ByPartition = u128;
const _: () = assert!(size_of::<ByPartition>() == 2 * MAX_PARTITIONS);

/// A base partition as one view sees it.
pub(super) struct Lane {
    pub(super) view: View,
    pub(super) tables: Vec<Table>,
    /// For each table, a one for each partition that looks it up here.
    pub(super) users: Vec<ByPartition>,
}

impl Lane {
    pub(super) fn all(index: &ZeroAware) -> Vec<Self> {
        let (bases, partitions) = (index.catalogue.bases(), index.catalogue.partitions());
        let mut lanes = Vec::new();
        for (number, view) in View::all(index.catalogue).into_iter().enumerate() {
            // A group that several bases have counts in the first.
            let mut counted: Vec<Cells> = Vec::new();
            for base in &bases {
                let users_of = |homes: &Cells| {
                    let users = (0..partitions.len())
                        .filter(|&at| partitions[at].contains(homes) && !counted.contains(homes));
                    users.map(|at| 1 << (8 * (number * MAX_PARTITIONS + at))).sum()
                };
                let tables = base.iter().map(|&homes| index.table(homes)).collect();
                lanes.push(Self { view, tables, users: base.iter().map(users_of).collect() });
                counted.extend(base);
            }
        }
        lanes
    }

    /// A tile's group, and its number there.
    fn find(&self, tile: Spot) -> Option<(usize, usize)> {
        let number = |(group, table): (usize, &Table)| Some((group, self.view.number(table.homes, tile)?));
        self.tables.iter().enumerate().find_map(number)
    }
}

/// What it means that one tile moves.
#[repr(align(32))]
pub(super) struct Mover<const GROUPS: usize, const LANES: usize> {
    /// All ones where a group holds the tile.
    pub(super) masks: [[u32; LANES]; GROUPS],
    /// What its entries gain when it goes from just before another tile to just after it.
    pub(super) gains: [[u32; LANES]; ROOM],
    /// For four lanes at a time, by those of them in which the h-value rises: the partitions whose estimate does.
    pub(super) rises: [[ByPartition; 16]; 2],
    pub(super) slots: Slots,
}

impl<const GROUPS: usize, const LANES: usize> Mover<GROUPS, LANES> {
    /// For each tile, by its home.
    pub(super) fn all(lanes: &[Lane], size: Size) -> Box<[Self; ROOM]> {
        let found: Vec<[Option<(usize, usize)>; LANES]> =
            Spot::all(size).map(|tile| from_fn(|lane| lanes[lane].find(tile))).collect();
        let blank = || Self { masks: [[0; _]; _], gains: [[0; _]; _], rises: [[0; _]; _], slots: 0 };
        let mut movers = Box::new(from_fn(|_| blank()));
        for (mover, own) in movers.iter_mut().zip(&found) {
            for (lane, (group, number)) in (0..LANES).filter_map(|lane| Some((lane, own[lane]?))) {
                mover.masks[group][lane] = u32::MAX;
                mover.slots |= 1 << (8 * group + lane);
                for risen in (0..16).filter(|risen| risen >> (lane % 4) & 1 == 1) {
                    mover.rises[lane / 4][risen] += lanes[lane].users[group];
                }
                for (gains, other) in mover.gains.iter_mut().zip(&found) {
                    if let Some((_, other)) =
                        other[lane].filter(|&(of, other)| of == group && other != number)
                    {
                        gains[lane] = lanes[lane].tables[group]
                            .order_stride
                            .wrapping_mul(passing_gain(number, other) as u32);
                    }
                }
            }
        }
        movers
    }
}

/// One move from one cell of the blank.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Step<const LANES: usize> {
    /// The cell that is left and the cell that is entered, as each lane sees them.
    pub(super) ends: [Cells; LANES],
    /// 1 where the tile goes down, -1 where it goes up, and 0 where it goes sideways and so passes no other.
    pub(super) signs: [u32; LANES],
    /// The cell that is left.
    pub(super) blanks: [u8; LANES],
    /// The cells that it passes, padded with its own.
    pub(super) passed: [u8; MOST_PASSED],
    pub(super) from: u8,
}

impl<const LANES: usize> Step<LANES> {
    /// By the blank's cell, times four, plus the direction. Illegal ones mean nothing.
    pub(super) fn all(lanes: &[Lane], size: Size) -> Box<[Self; 4 * ROOM]> {
        let blank = Self { ends: [0; _], signs: [0; _], blanks: [0; _], passed: [0; _], from: 0 };
        let mut steps = Box::new([blank; _]);
        for to in Spot::all(size) {
            for (direction, from) in to.moves(size) {
                let step = &mut steps[4 * to.cell(size) + direction as usize];
                step.from = from.cell(size) as u8;
                step.passed.fill(step.from);
                for (lane, Lane { view, .. }) in lanes.iter().enumerate() {
                    let (start, end) = (view.cell(from), view.cell(to));
                    (step.ends[lane], step.blanks[lane]) = (1 << start | 1 << end, start as u8);
                    for (passed, cell) in step.passed.iter_mut().zip(start.min(end) + 1..start.max(end)) {
                        *passed = view.spot(cell).cell(size) as u8;
                        step.signs[lane] = if start < end { 1 } else { u32::MAX };
                    }
                }
            }
        }
        steps
    }
}
