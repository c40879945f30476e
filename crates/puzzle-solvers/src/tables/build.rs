//! Filling one group's table, by a breadth-first search back from the goal.
//!
//! Only moves of the group's own tiles count, so the tables of a partition may be added. The blank moves
//! freely within its *zone*, a connected part of the other cells. For each set of cells and zone, the
//! search holds one bit for each order of the tiles, so a move that keeps the order is a plain OR.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use puzzle_core::Size;

use super::index::{Order, SetNumbers, all_orders, all_sets, factorial};
use super::partition::{Cells, MAX_GROUP, members};
use super::reordering::{ORDERS_PER_WORD, Reorderings, Word};
use crate::parallel::{lock, on_threads};
use crate::{Search, SolveError};

/// Threads take sets in batches of about this many entries.
const BATCH_ENTRIES: usize = 1 << 19;

/// Each bit of a byte, moved to the low end of an entry's four.
const NIBBLES: [u32; 256] = {
    let (mut spread, mut byte) = ([0; _], 1);
    while byte < spread.len() {
        spread[byte] = (spread[byte / 2] << 4) | (byte as u32 % 2);
        byte += 1;
    }
    spread
};

/// The orders that the last step reached in one set of cells: a bitset for each zone.
#[derive(Clone, Default)]
struct Front {
    orders: Vec<Word>,
    /// The zones whose bitset is not empty.
    live_zones: u32,
}

/// What is known of one set of cells.
struct Row<'t> {
    /// The orders reached so far: a bitset for each zone.
    reached: Vec<Word>,
    entries: &'t mut [u8],
}

pub(super) struct Builder {
    size: Size,
    homes: Cells,
    /// The words in a bitset of orders.
    words: usize,
    sets: Vec<Cells>,
    zones: Vec<Box<[Cells]>>,
    set_numbers: SetNumbers,
    /// The cells next to each cell.
    neighbours: Vec<Cells>,
}

impl Builder {
    pub(super) fn new(size: Size, homes: Cells) -> Self {
        let (cells, tiles) = (size.cells(), homes.count_ones() as usize);
        let around = |cell: usize| {
            (0..cells).filter(|&other| size.distance(cell, other) == 1).map(|other| 1 << other).sum()
        };
        let neighbours: Vec<Cells> = (0..cells).map(around).collect();
        let sets: Vec<Cells> = all_sets(cells, tiles).collect();
        let zones = sets.iter().map(|set| zones_of(!set % (1 << cells), &neighbours)).collect();
        let words: usize = factorial(tiles).div_ceil(ORDERS_PER_WORD);
        Self { size, homes, words, sets, zones, set_numbers: SetNumbers::new(cells, tiles), neighbours }
    }

    /// The memory that [`fill`](Self::fill) needs beside the table.
    pub(super) fn working_bytes(&self) -> usize {
        let zones: usize = self.zones.iter().map(|zones| zones.len()).sum();
        2 * zones * self.words * size_of::<Word>() + 200 * self.sets.len() + Reorderings::bytes(self.words)
    }

    /// Fills a zeroed table with half of each placement's moves beyond its Manhattan distance.
    ///
    /// `on_progress` hears how many entries are done.
    pub(super) fn fill(
        &self,
        search: &Search<'_>,
        blank_home: usize,
        table: &mut [u8],
        on_progress: impl Fn(usize),
    ) -> Result<(), SolveError> {
        let tiles = self.homes.count_ones() as usize;
        let orders: Vec<Order> = all_orders(tiles);
        let reorderings = Reorderings::new(self.size, tiles, &orders);
        let mut rows: Vec<Row<'_>> =
            table.chunks_mut(orders.len() / 2).map(|entries| Row { reached: Vec::new(), entries }).collect();
        let mut fronts: Vec<Front> = vec![Front::default(); rows.len()];
        let mut next_fronts: Vec<Front> = fronts.clone();
        let goal: usize = self.set_numbers.of(self.homes);
        let goal_zone: usize = self.zone_of(goal, blank_home);
        fronts[goal] =
            Front { orders: vec![0; self.zones[goal].len() * self.words], live_zones: 1 << goal_zone };
        fronts[goal].orders[goal_zone * self.words] = 1;
        rows[goal].reached = fronts[goal].orders.clone();

        let done = AtomicUsize::new(1);
        for depth in 1.. {
            self.for_each_set(search, rows.iter_mut().zip(&mut next_fronts), |set, (row, front)| {
                self.gather(set, &fronts, &reorderings, front);
                let new_entries: usize = self.settle(row, front, depth);
                if new_entries > 0 {
                    done.fetch_add(new_entries, Relaxed);
                }
            })?;
            on_progress(done.load(Relaxed));
            std::mem::swap(&mut fronts, &mut next_fronts);
            if fronts.iter().all(|front| front.live_zones == 0) {
                break;
            }
        }
        self.for_each_set(search, rows.iter_mut(), |set, row| {
            self.subtract_manhattan(set, &orders, row.entries)
        })
    }

    /// Runs `work` on each set's item. Other searches wait for the table, so it takes their threads too.
    fn for_each_set<T: Send>(
        &self,
        search: &Search<'_>,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(usize, T) + Sync,
    ) -> Result<(), SolveError> {
        let batch_sets: usize = BATCH_ENTRIES.div_ceil(ORDERS_PER_WORD * self.words);
        let threads: usize = search.context().threads.min(self.sets.len().div_ceil(batch_sets));
        let items = Mutex::new(items.enumerate());
        let worker = |_| loop {
            let batch: Vec<(usize, T)> = lock(&items).by_ref().take(batch_sets).collect();
            if batch.is_empty() {
                return Ok(());
            }
            search.checkpoint(0)?;
            batch.into_iter().for_each(|(set, item)| work(set, item));
        };
        on_threads(threads, worker).into_iter().collect()
    }

    /// Collects in `front` every order of a set that is one move from the last step's `fronts`.
    fn gather(&self, set: usize, fronts: &[Front], reorderings: &Reorderings, front: &mut Front) {
        let cells: Cells = self.sets[set];
        front.live_zones = 0;
        for (place, cell) in members(cells).enumerate() {
            for origin in members(self.neighbours[cell] & !cells) {
                let cells_before: Cells = cells ^ 1 << cell ^ 1 << origin;
                let set_before: usize = self.set_numbers.of(cells_before);
                let live_zones: u32 = fronts[set_before].live_zones;
                if live_zones == 0 {
                    continue;
                }
                let zone_before: usize = self.zone_of(set_before, cell);
                if live_zones >> zone_before & 1 == 0 {
                    continue;
                }
                if front.live_zones == 0 {
                    front.orders.clear();
                    front.orders.resize(self.zones[set].len() * self.words, 0);
                }
                let zone: usize = self.zone_of(set, origin);
                front.live_zones |= 1 << zone;
                let place_before = (cells_before % (1 << origin)).count_ones() as usize;
                reorderings.merge(
                    &fronts[set_before].orders[zone_before * self.words..][..self.words],
                    place_before,
                    place,
                    &mut front.orders[zone * self.words..][..self.words],
                );
            }
        }
    }

    /// Keeps what is new in `front`, and enters `depth` for orders that no zone had reached. Counts those.
    fn settle(&self, row: &mut Row<'_>, front: &mut Front, depth: usize) -> usize {
        let gathered_zones: u32 = std::mem::take(&mut front.live_zones);
        if gathered_zones == 0 {
            return 0;
        }
        row.reached.resize(front.orders.len(), 0);
        let (mut new, mut known) = (vec![0; self.words], vec![0; self.words]);
        let zones = front.orders.chunks_mut(self.words).zip(row.reached.chunks_mut(self.words));
        for (zone, (orders, reached)) in zones.enumerate() {
            let mut live: Word = 0;
            for ((orders, reached), (new, known)) in
                orders.iter_mut().zip(reached).zip(new.iter_mut().zip(&mut known))
            {
                *known |= *reached;
                *orders &= !*reached;
                *reached |= *orders;
                *new |= *orders;
                live |= *orders;
            }
            front.live_zones |= u32::from(live != 0) << zone;
        }
        new.iter_mut().zip(known).for_each(|(new, known)| *new &= !known);
        let value = (depth / 2 % 16) as u32;
        let (whole, rest) = row.entries.as_chunks_mut::<{ ORDERS_PER_WORD / 2 }>();
        for (entries, word) in whole.iter_mut().zip(&new) {
            for (entries, orders) in entries.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
                *entries =
                    (u32::from_le_bytes(*entries) | (NIBBLES[usize::from(orders)] * value)).to_le_bytes();
            }
        }
        // A group of two or three tiles has less than a word.
        let few = (NIBBLES[new[0] as usize % 256] * value).to_le_bytes();
        rest.iter_mut().zip(few).for_each(|(pair, new)| *pair |= new);
        new.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Entries are kept modulo 16. One that would be higher wraps to less, which is still a lower bound.
    fn subtract_manhattan(&self, set: usize, orders: &[Order], entries: &mut [u8]) {
        let mut distances: [[u8; MAX_GROUP]; MAX_GROUP] = Default::default();
        for (place, cell) in members(self.sets[set]).enumerate() {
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
        for (pair, [even, odd]) in entries.iter_mut().zip(orders.as_chunks().0) {
            *pair = (pair.wrapping_sub(half_manhattan(even)) % 16)
                | (*pair >> 4).wrapping_sub(half_manhattan(odd)) << 4;
        }
    }

    fn zone_of(&self, set: usize, cell: usize) -> usize {
        self.zones[set].iter().position(|zone| zone >> cell & 1 == 1).expect("a free cell lies in a zone")
    }
}

/// The connected parts of a set of cells.
fn zones_of(mut free: Cells, neighbours: &[Cells]) -> Box<[Cells]> {
    let mut zones: Vec<Cells> = Vec::new();
    while free != 0 {
        let (mut zone, mut rim): (Cells, Cells) = (0, 1 << free.trailing_zeros());
        while rim != 0 {
            zone |= rim;
            rim = members(rim).fold(0, |around, cell| around | neighbours[cell]) & free & !zone;
        }
        zones.push(zone);
        free ^= zone;
    }
    zones.into()
}
