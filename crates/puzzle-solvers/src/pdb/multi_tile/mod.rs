//! Pattern databases for the multi-tile metric, which counts slides.
//!
//! Read along the rows and without the blank, a board is a *word* of colours, which no sideways slide changes.
//! So one entry serves every place of the blank in its row: the fewest slides if the next one is sideways.
//! The table for columns is the same thing for the board reflected in its diagonal.

pub(super) mod colouring;

use std::collections::HashMap;

pub(crate) use self::colouring::Colouring;
use crate::board::{Position, Spot};
use crate::platform::bits::members;
use crate::{Search, SolveError};

/// The entry of a board that cannot reach the goal, and of one that has not been reached yet.
const UNREACHED: u8 = u8::MAX;
/// Entries are written this many at a time, after they have all been asked for.
const BATCH: usize = 256;

/// Where the entries of one table lie.
#[derive(Debug)]
pub(crate) struct AxisTable {
    colouring: Colouring,
    first_entry: usize,
    low_bits: usize,
    /// A low half's number among those with the same colours, and the number of each high half's first word.
    low: Vec<u32>,
    high: Vec<u32>,
}

/// What the blank's step to the next row does to a word: one colour goes past those of a row's length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rotation {
    field: u64,
    left: u8,
    right: u8,
}

impl Rotation {
    #[inline]
    pub(crate) fn apply(self, word: u64) -> u64 {
        let field = word & self.field;
        word & !self.field | (field << self.left | field >> self.right) & self.field
    }
}

/// The halves that words are made of.
struct Halves {
    /// The low halves, in lists of those with the same colours.
    lows: Vec<Vec<u32>>,
    /// Each high half, with the list that completes it.
    highs: Vec<(u32, usize)>,
}

impl Halves {
    fn of(colouring: Colouring) -> Self {
        let (bits, cells) = (colouring.bits(), colouring.size.cells());
        // Counts of colours take a byte each.
        let counts = |half: u32, length: usize| -> u128 {
            (0..length).map(|place| 1 << (8 * ((half >> (place * bits)) % (1 << bits)))).sum()
        };
        let tiles = Spot::all(colouring.size).filter(|&home| home != colouring.blank_home);
        let all: u128 = tiles.map(|home| 1 << (8 * colouring.colour_of(home))).sum();
        let fits =
            |counts: &u128| counts.to_le_bytes().iter().zip(all.to_le_bytes()).all(|(&n, most)| n <= most);
        let halves = |length: usize| {
            (0..1 << (length * bits))
                .map(move |half| (half, counts(half, length)))
                .filter(|(_, counts)| fits(counts))
        };
        let (mut lows, mut lists) = (Vec::<Vec<u32>>::new(), HashMap::new());
        for (low, counts) in halves(cells / 2) {
            let list = *lists.entry(counts).or_insert(lows.len());
            lows.resize_with(lists.len(), Vec::new);
            lows[list].push(low);
        }
        let highs = halves((cells - 1) / 2).map(|(high, counts)| (high, lists[&(all - counts)])).collect();
        Self { lows, highs }
    }
}

impl AxisTable {
    /// The table for rows, and the one for columns.
    pub(crate) fn both(colouring: Colouring) -> [Self; 2] {
        let columns = colouring.transposed();
        [Self::new(colouring, 0), Self::new(columns, colouring.entries() - columns.row_entries())]
    }

    fn new(colouring: Colouring, first_entry: usize) -> Self {
        let (bits, cells, halves) = (colouring.bits(), colouring.size.cells(), Halves::of(colouring));
        let low_bits = cells / 2 * bits;
        let (mut low, mut high) = (vec![0; 1 << low_bits], vec![0; 1 << ((cells - 1) / 2 * bits)]);
        for (number, &half) in halves.lows.iter().flat_map(|list| (0..).zip(list)) {
            low[half as usize] = number;
        }
        let mut words = 0;
        for &(half, list) in &halves.highs {
            high[half as usize] = words;
            words += halves.lows[list].len() as u32;
        }
        Self { colouring, first_entry, low_bits, low, high }
    }

    /// The word of a position that has this table's size and goal.
    pub(crate) fn word(&self, position: &Position) -> u64 {
        let colours = position.tiles().map(|(_, home)| self.colouring.colour_of(home) as u64);
        colours.enumerate().map(|(place, colour)| colour << (place * self.colouring.bits())).sum()
    }

    #[inline]
    pub(crate) fn entry(&self, word: u64, blank_row: u8) -> usize {
        let number =
            self.high[(word >> self.low_bits) as usize] + self.low[word as usize % (1 << self.low_bits)];
        self.first_entry + number as usize * self.colouring.size.height() + usize::from(blank_row)
    }

    /// For a blank that steps between two rows.
    pub(crate) fn rotation(&self, from: Spot, to: Spot) -> Rotation {
        let (size, bits) = (self.colouring.size, self.colouring.bits());
        let field = ((1 << (size.width() * bits)) - 1) << (from.cell(size).min(to.cell(size)) * bits);
        let (one, rest) = (bits as u8, ((size.width() - 1) * bits) as u8);
        if from.y < to.y {
            Rotation { field, left: one, right: rest }
        } else {
            Rotation { field, left: rest, right: one }
        }
    }

    /// Fills this table's part of `entries` by a breadth-first search back from the goal.
    ///
    /// `on_progress` hears how many entries are done.
    pub(crate) fn fill(
        &self,
        search: &Search<'_>,
        entries: &mut [u8],
        on_progress: impl Fn(usize),
    ) -> Result<(), SolveError> {
        let Colouring { size, blank_home, .. } = self.colouring;
        entries[self.first_entry..][..self.colouring.row_entries()].fill(UNREACHED);
        let slides: Vec<_> = Spot::all(size).map(|blank| self.slides_from(blank)).collect();
        let by_row: Vec<_> = slides.chunks(size.width()).map(<[_]>::concat).collect();
        let (goal, mut reached) = (self.word(&Position::solved(size, blank_home)), Vec::new());
        // The goal's own entry serves the boards beside it. One that is above or below it wastes its turn.
        entries[self.entry(goal, blank_home.y)] = 1;
        self.reach(goal, &slides[blank_home.cell(size)], entries, &mut reached);
        enter(entries, &mut reached, 2);

        let (halves, mut done, mut deepest) = (Halves::of(self.colouring), 0, 2);
        for depth in 1..UNREACHED - 2 {
            if depth > deepest {
                break;
            }
            let mut found = Vec::new();
            for (count, &(high, list)) in halves.highs.iter().enumerate() {
                let (lows, high) = (&halves.lows[list], u64::from(high) << self.low_bits);
                let first = self.entry(high | u64::from(lows[0]), 0);
                find_all(&entries[first..][..lows.len() * size.height()], depth, &mut found);
                for &place in &found {
                    let (low, row) = (place / size.height() as u32, place % size.height() as u32);
                    self.reach(
                        high | u64::from(lows[low as usize]),
                        &by_row[row as usize],
                        entries,
                        &mut reached,
                    );
                    if reached.len() >= BATCH {
                        enter(entries, &mut reached, depth + 2);
                    }
                    deepest = depth + 2;
                }
                done += found.len();
                if count % 16 == 0 {
                    on_progress(self.first_entry + done);
                    search.checkpoint(0)?;
                }
            }
            enter(entries, &mut reached, depth + 2);
        }
        Ok(())
    }

    /// The blank's steps up and down its column: whether each is the first of its way, and the row that it ends in.
    fn slides_from(&self, blank: Spot) -> Vec<(bool, Rotation, u8)> {
        let step = |from: u8, y: u8| {
            (from == blank.y, self.rotation(Spot { y: from, ..blank }, Spot { y, ..blank }), y)
        };
        let down = (blank.y + 1..self.colouring.size.height() as u8).map(|y| step(y - 1, y));
        down.chain((0..blank.y).rev().map(|y| step(y + 1, y))).collect()
    }

    #[inline]
    fn reach(&self, start: u64, steps: &[(bool, Rotation, u8)], entries: &[u8], reached: &mut Vec<usize>) {
        let mut word = start;
        reached.extend(steps.iter().map(|&(is_first, rotation, row)| {
            word = rotation.apply(std::hint::select_unpredictable(is_first, start, word));
            let entry = self.entry(word, row);
            crate::platform::memory::prefetch(entries, entry);
            entry
        }));
    }
}

fn enter(entries: &mut [u8], reached: &mut Vec<usize>, depth: u8) {
    reached.drain(..).for_each(|entry| entries[entry] = entries[entry].min(depth));
}

/// Lists the places of a value. Most layers are thin, so it first asks of a whole piece whether there is any.
fn find_all(entries: &[u8], value: u8, places: &mut Vec<u32>) {
    places.clear();
    for (first, piece) in (0..).step_by(32).zip(entries.chunks(32)) {
        if piece.iter().fold(false, |has, &entry| has | (entry == value)) {
            let matches =
                piece.iter().rev().fold(0, |bits: u32, &entry| bits << 1 | u32::from(entry == value));
            places.extend(members(matches).map(|place| first + place as u32));
        }
    }
}
