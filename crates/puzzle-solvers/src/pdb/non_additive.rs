//! Pattern databases in their first form (Culberson and Schaeffer, 1998), for goals that more than one board meets.
//!
//! A table sees only a few colours on the tiles, and holds the moves from each coloured board to the nearest that
//! meets the goal. Every move counts, so the values of two tables cannot be added, but the higher is a lower bound.

use puzzle_core::{Direction, Metric, Size};

use crate::board::Spot;
use crate::platform::bits::members;
use crate::search::NodeCounter;
use crate::{Search, SolveError};

/// Colour 0 is the blank's, and colour 1 fills whatever the others leave.
const COLOURS: usize = 10;
const UNSEEN: u8 = u8::MAX;

/// For each colour, a bit for each of its places in the row of all tiles, which skips the blank.
type Places = [u64; COLOURS];

/// Pascal's triangle. The entries that overflow belong to tables that would be too large anyway.
static CHOOSE: [[u32; 65]; 65] = {
    let mut choose = [[0_u32; 65]; 65];
    let mut n = 0;
    while n <= 64 {
        choose[n][0] = 1;
        let mut k = 1;
        while k <= n {
            choose[n][k] = choose[n - 1][k - 1].saturating_add(choose[n - 1][k]);
            k += 1;
        }
        n += 1;
    }
    choose
};

/// A puzzle as one table sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Abstraction {
    size: Size,
    metric: Metric,
    /// The tiles of each colour from 2 on.
    counts: Vec<usize>,
    /// For each colour, a bit for each cell that wants it.
    wants: [u64; COLOURS],
}

impl Abstraction {
    pub(crate) const MOST_CELLS: usize = 64;

    /// From the colour of each tile and the colour that each cell wants. `None` if there are too many of either.
    pub(crate) fn new(
        size: Size,
        metric: Metric,
        tiles: impl Iterator<Item = u8>,
        wanted: impl Iterator<Item = Option<u8>>,
    ) -> Option<Self> {
        let (mut counts, mut wants) = ([0; COLOURS], [0; COLOURS]);
        for (cell, (colour, want)) in tiles.zip(wanted).enumerate() {
            let bit = 1_u64.checked_shl(cell as u32)?;
            *counts.get_mut(usize::from(colour))? += 1;
            if let Some(want) = want {
                *wants.get_mut(usize::from(want))? |= bit;
            }
        }
        let counts = counts[2..].iter().copied().take_while(|&count| count > 0).collect();
        Some(Self { size, metric, counts, wants })
    }

    pub(crate) fn entries(&self) -> usize {
        self.choices().fold(self.size.cells(), |entries, (_, choices)| entries.saturating_mul(choices))
    }

    /// Each colour from 2 on, and the ways to choose its places among those that the colours before it leave.
    #[inline]
    fn choices(&self) -> impl Iterator<Item = (usize, usize)> {
        self.counts.iter().zip(2..).scan(self.size.cells() - 1, |left, (&count, colour)| {
            let choices = CHOOSE[*left][count] as usize;
            *left -= count;
            Some((colour, choices))
        })
    }

    /// Numbers the arrangements of the tiles, by the combinatorial number system.
    #[inline]
    fn rank(&self, places: &Places) -> usize {
        let (mut rank, mut scale, mut taken) = (0, 1, 0_u64);
        for (colour, choices) in self.choices() {
            for (chosen, place) in (1..).zip(members(places[colour])) {
                let free_below = (!taken % (1 << place)).count_ones() as usize;
                rank += scale * CHOOSE[free_below][chosen] as usize;
            }
            (scale, taken) = (scale * choices, taken | places[colour]);
        }
        rank
    }

    fn unrank(&self, mut rank: usize) -> Places {
        let (mut places, mut free) = ([0; COLOURS], (1_u64 << (self.size.cells() - 1)) - 1);
        for (colour, choices) in self.choices() {
            let (mut rest, mut count, mut candidates) = (rank % choices, self.counts[colour - 2], free);
            for below in (0..free.count_ones() as usize).rev() {
                let highest = 1 << candidates.ilog2();
                candidates ^= highest;
                if count > 0 && CHOOSE[below][count] as usize <= rest {
                    rest -= CHOOSE[below][count] as usize;
                    places[colour] |= highest;
                    count -= 1;
                }
            }
            (rank, free) = (rank / choices, free & !places[colour]);
        }
        places[1] = free;
        places
    }

    fn is_goal(&self, places: &Places, blank: usize) -> bool {
        let before = (1_u64 << blank) - 1;
        let cells = |places: u64| places & before | (places & !before) << 1;
        self.wants[0] & !(1 << blank) == 0
            && (1..2 + self.counts.len()).all(|colour| self.wants[colour] & !cells(places[colour]) == 0)
    }

    /// Calls `visit` with the entry of each neighbour. A sideways move leaves the row of all tiles as it is.
    #[inline]
    fn for_each_neighbour(&self, rank: usize, places: &Places, blank: usize, mut visit: impl FnMut(usize)) {
        let (size, longest_move) = (self.size, if self.metric == Metric::Single { 1 } else { usize::MAX });
        for way in Direction::ALL {
            let (mut rank, mut places, mut to) = (rank, *places, blank);
            for from in
                Spot::of_cell(size, blank).line(way, size).take(longest_move).map(|spot| spot.cell(size))
            {
                if from.abs_diff(to) > 1 {
                    places[2..2 + self.counts.len()]
                        .iter_mut()
                        .for_each(|places| *places = rotated(*places, from, to));
                    rank = self.rank(&places);
                }
                visit(rank * size.cells() + from);
                to = from;
            }
        }
    }
}

/// The places of a colour after the tile in cell `from` has moved up or down to cell `to`, past the tiles between.
#[inline]
fn rotated(places: u64, from: usize, to: usize) -> u64 {
    let (low, width) = (from.min(to), from.abs_diff(to));
    let span = ((1_u64 << width) - 1) << low;
    let part = places & span;
    let turned = if from > to { part << 1 | part >> (width - 1) } else { part >> 1 | part << (width - 1) };
    places & !span | turned & span
}

#[derive(Debug)]
pub(crate) struct NonAdditivePdb {
    pub(super) abstraction: Abstraction,
    /// For each arrangement of the tiles, a value for each cell of the blank.
    pub(super) h_values: Vec<u8>,
}

impl NonAdditivePdb {
    /// By breadth-first search from all the boards that meet the goal.
    pub(super) fn build(search: &Search<'_>, abstraction: Abstraction) -> Result<Self, SolveError> {
        let (cells, _room) = (abstraction.size.cells(), search.reserve(abstraction.entries())?);
        let mut h_values = vec![UNSEEN; abstraction.entries()];
        let mut node_counter = NodeCounter::new(&search.uncounted(), 4096);
        // The depth at which an arrangement last gained a value, so that a sweep reads few of them.
        let mut latest = vec![0_u8; h_values.len() / cells];
        for (rank, values) in h_values.chunks_exact_mut(cells).enumerate() {
            let places = abstraction.unrank(rank);
            (0..cells)
                .filter(|&blank| abstraction.is_goal(&places, blank))
                .for_each(|blank| values[blank] = 0);
            node_counter.count(1)?;
        }
        for depth in 0..UNSEEN - 1 {
            let mut has_grown = false;
            for rank in 0..latest.len() {
                if latest[rank] < depth || !h_values[rank * cells..][..cells].contains(&depth) {
                    continue;
                }
                node_counter.count(1)?;
                let places = abstraction.unrank(rank);
                for blank in 0..cells {
                    if h_values[rank * cells + blank] == depth {
                        abstraction.for_each_neighbour(rank, &places, blank, |entry| {
                            if h_values[entry] == UNSEEN {
                                (h_values[entry], latest[entry / cells], has_grown) =
                                    (depth + 1, depth + 1, true);
                            }
                        });
                    }
                }
            }
            if !has_grown {
                break;
            }
        }
        Ok(Self { abstraction, h_values })
    }

    /// For the board with these colours, cell by cell.
    #[inline]
    pub(crate) fn h_value(&self, colours: impl Iterator<Item = u8>, blank: usize) -> u8 {
        let mut places = [0; COLOURS];
        for (cell, colour) in colours.enumerate() {
            places[usize::from(colour)] |= 1 << (cell - usize::from(cell > blank));
        }
        self.h_values[self.abstraction.rank(&places) * self.abstraction.size.cells() + blank]
    }
}
