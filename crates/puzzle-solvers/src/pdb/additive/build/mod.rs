//! Filling one group's table, by a retrograde breadth-first search: back from the goal.
//!
//! Only moves of the group's own tiles count, and the blank moves freely within its region. For each set of cells and
//! region, the search holds one bit for each order of the tiles, so a move that keeps the order is a plain OR.

mod bit_matrix;
mod reordering;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use puzzle_core::Size;

pub(super) use self::bit_matrix::SIDE;
use self::bit_matrix::transpose;
use self::reordering::{ORDERS_PER_WORD, Reorderings, Word};
use super::catalogue::{Cells, MAX_GROUP};
use super::ranking::{SetRanks, all_sets, factorial};
use super::zero_tile_region::Bitboard;
use crate::platform::bits::members;
use crate::platform::threads::{lock, on_threads};
use crate::{Search, SolveError};

/// Threads take sets in batches of about this many entries.
const BATCH_ENTRIES: usize = 1 << 19;
const BYTES_PER_WORD: usize = ORDERS_PER_WORD / 8;

/// The orders that one step reached.
#[derive(Clone)]
struct Frontier {
    /// For each set of cells, a bitset for each region.
    orders: Vec<Vec<Word>>,
    /// For each set, the regions whose bitset is not empty.
    live_regions: Vec<u16>,
}

/// What is known of one set of cells.
struct Known<'t> {
    /// The orders reached so far: a bitset for each region.
    reached: Vec<Word>,
    entries: &'t mut [u8],
}

impl Known<'_> {
    /// Notes bit 1 of the moves that the `new` orders need.
    fn enter(&mut self, new: &[Word], moves: usize) {
        if moves & 2 != 0 {
            for (bytes, word) in self.entries.as_chunks_mut::<BYTES_PER_WORD>().0.iter_mut().zip(new) {
                bytes.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, new)| *byte |= new);
            }
        }
    }
}

/// A move that leads to a set of cells. Places are those of the tile in the order.
#[derive(Clone, Copy)]
struct Arrival {
    set_before: u32,
    region_before: u8,
    place_before: u8,
    region: u8,
    place: u8,
}

/// The moves of a group, wherever its home is.
pub(super) struct Moves {
    /// By set.
    arrivals: Vec<Box<[Arrival]>>,
    reorderings: Reorderings,
}

/// Builds tables for groups of one size.
pub(super) struct Builder {
    size: Size,
    tiles: usize,
    /// The words in a bitset of orders.
    words: usize,
    sets: Vec<Cells>,
    regions: Vec<Box<[Cells]>>,
    set_ranks: SetRanks,
    bitboard: Bitboard,
}

impl Builder {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let (cells, bitboard) = (size.cells(), Bitboard::new(size));
        let sets: Vec<Cells> = all_sets(cells, tiles).collect();
        let regions = sets.iter().map(|&set| bitboard.regions(set).collect()).collect();
        let words: usize = factorial(tiles).div_ceil(ORDERS_PER_WORD);
        Self { size, tiles, words, sets, regions, set_ranks: SetRanks::new(cells, tiles), bitboard }
    }

    /// The memory that [`fill`](Self::fill) needs beside the table.
    pub(super) fn working_bytes(&self) -> usize {
        self.region_count() * self.words * (2 * size_of::<Word>() + BYTES_PER_WORD)
            + 300 * self.sets.len()
            + Reorderings::bytes(self.words)
    }

    pub(super) fn moves(&self) -> Moves {
        let arrivals = (0..self.sets.len()).map(|set| self.arrivals(set)).collect();
        Moves { arrivals, reorderings: Reorderings::new(self.size, self.tiles) }
    }

    /// Fills `room` with the table for a goal: the homes of the group's tiles, and that of the blank.
    ///
    /// `on_progress` hears what share is done.
    pub(super) fn fill(
        &self,
        search: &Search<'_>,
        moves: &Moves,
        goal: (Cells, usize),
        room: &mut [u8],
        on_progress: impl Fn(f32),
    ) -> Result<(), SolveError> {
        let row_bytes = self.words * BYTES_PER_WORD;
        let mut rows = vec![0; self.region_count() * row_bytes];
        self.search(search, moves, goal, &mut rows, on_progress)?;
        transpose(search, &rows, row_bytes, room)
    }

    /// Finds the entries row by row.
    fn search(
        &self,
        search: &Search<'_>,
        Moves { arrivals, reorderings }: &Moves,
        (homes, blank_home): (Cells, usize),
        mut rows: &mut [u8],
        on_progress: impl Fn(f32),
    ) -> Result<(), SolveError> {
        let known_of = |regions: usize| {
            let entries = rows.split_off_mut(..regions * self.words * BYTES_PER_WORD);
            Known { reached: Vec::new(), entries: entries.expect("the rows have been counted") }
        };
        let mut known: Vec<Known<'_>> =
            self.regions.iter().map(|regions| regions.len()).map(known_of).collect();
        let mut frontier =
            Frontier { orders: vec![Vec::new(); known.len()], live_regions: vec![0; known.len()] };
        let mut next = frontier.clone();
        let goal: usize = self.set_ranks.of(homes);
        let goal_region: usize = self.region_of(goal, blank_home);
        (frontier.orders[goal], frontier.live_regions[goal]) =
            (vec![0; self.regions[goal].len() * self.words], 1 << goal_region);
        frontier.orders[goal][goal_region * self.words] = 1;
        known[goal].reached = frontier.orders[goal].clone();

        // The first word of each bitset is sample enough for the progress.
        let (done, sample) =
            (AtomicUsize::new(1), self.region_count() * factorial(self.tiles).min(ORDERS_PER_WORD));
        for depth in 1.. {
            let sets = known.iter_mut().zip(next.orders.iter_mut().zip(&mut next.live_regions));
            self.for_each_set(search, sets, |set, (known, (orders, live_regions))| {
                let has_any = self.bitboard.parity(self.sets[set], homes) == depth % 2
                    && self.gather(set, &arrivals[set], &frontier, reorderings, orders);
                *live_regions = if has_any { self.keep_new(orders, &mut known.reached) } else { 0 };
                if *live_regions != 0 {
                    known.enter(orders, depth);
                    let firsts = orders.iter().step_by(self.words);
                    done.fetch_add(firsts.map(|word| word.count_ones() as usize).sum(), Relaxed);
                }
            })?;
            on_progress(done.load(Relaxed) as f32 / sample as f32);
            std::mem::swap(&mut frontier, &mut next);
            if frontier.live_regions.iter().all(|&regions| regions == 0) {
                break;
            }
        }
        Ok(())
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

    fn arrivals(&self, set: usize) -> Box<[Arrival]> {
        let (cells, mut arrivals) = (self.sets[set], Vec::with_capacity(4 * MAX_GROUP));
        for (place, cell) in members(cells).enumerate() {
            for origin in members(self.bitboard.around(1 << cell) & !cells) {
                let cells_before: Cells = cells ^ 1 << cell ^ 1 << origin;
                let set_before: usize = self.set_ranks.of(cells_before);
                arrivals.push(Arrival {
                    set_before: set_before as u32,
                    region_before: self.region_of(set_before, cell) as u8,
                    place_before: (cells_before % (1 << origin)).count_ones() as u8,
                    region: self.region_of(set, origin) as u8,
                    place: place as u8,
                });
            }
        }
        arrivals.into()
    }

    /// Collects every order of a set that is one move from the `frontier`. Says if there is any.
    fn gather(
        &self,
        set: usize,
        arrivals: &[Arrival],
        frontier: &Frontier,
        reorderings: &Reorderings,
        orders: &mut Vec<Word>,
    ) -> bool {
        let is_live = |arrival: &Arrival| {
            frontier.live_regions[arrival.set_before as usize] >> arrival.region_before & 1
        };
        let live = arrivals.iter().rev().fold(0, |live, arrival| live << 1 | u32::from(is_live(arrival)));
        if live == 0 {
            return false;
        }
        let source = |arrival: &Arrival| {
            &frontier.orders[arrival.set_before as usize][usize::from(arrival.region_before) * self.words..]
                [..self.words]
        };
        orders.clear();
        orders.resize(self.regions[set].len() * self.words, 0);
        for arrival in members(live).map(|number| &arrivals[number]) {
            let target = &mut orders[usize::from(arrival.region) * self.words..][..self.words];
            reorderings.merge(source(arrival), arrival.place_before.into(), arrival.place.into(), target);
        }
        true
    }

    /// Takes out of `orders` what was `reached` before, and adds the rest to that. Returns the regions that have any.
    fn keep_new(&self, orders: &mut [Word], reached: &mut Vec<Word>) -> u16 {
        reached.resize(orders.len(), 0);
        let mut live_regions = 0;
        for (region, (orders, reached)) in
            orders.chunks_mut(self.words).zip(reached.chunks_mut(self.words)).enumerate()
        {
            let mut live: Word = 0;
            for (orders, reached) in orders.iter_mut().zip(reached) {
                *orders &= !*reached;
                *reached |= *orders;
                live |= *orders;
            }
            live_regions |= u16::from(live != 0) << region;
        }
        live_regions
    }

    fn region_count(&self) -> usize {
        self.regions.iter().map(|regions| regions.len()).sum()
    }

    fn region_of(&self, set: usize, cell: usize) -> usize {
        self.regions[set]
            .iter()
            .position(|region| region >> cell & 1 == 1)
            .expect("a free cell lies in a region")
    }
}
