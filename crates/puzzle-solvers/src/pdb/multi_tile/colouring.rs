//! Which tiles look alike to the tables that count slides.
//!
//! A slide moves tiles of several groups at once, so tables of groups would not add up. These tables see the
//! whole board instead, but tell only a few bands of tiles apart.

use puzzle_core::Size;

use crate::board::Spot;
use crate::pdb::additive::catalogue::Cells;
use crate::pdb::additive::ranking::factorial;

/// A board must fit a word, at four bits a cell.
pub(crate) const MAX_CELLS: usize = 16;
/// Tables of this many entries build in a fraction of a second, and in several seconds.
const QUICK_ENTRIES: usize = 6_500_000;
const MOST_ENTRIES: usize = 130_000_000;
/// Half of a board's colours are looked up at once, in a list that should stay in the processor's cache.
const MOST_HALF_BITS: usize = 18;

/// Tiles are coloured in equal bands, by their homes, along the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    pub(crate) size: Size,
    pub(crate) blank_home: Spot,
    pub(crate) colours: usize,
}

impl Colouring {
    /// The strongest, and the one that is built on first use if that is another.
    pub(crate) fn all(size: Size, blank_home: Spot) -> Vec<Self> {
        let most_colours = if size.cells() <= MAX_CELLS { size.cells() } else { 0 };
        let strongest_within = |entries: usize| {
            let mut choices = (2..=most_colours).rev().map(|colours| Self { size, blank_home, colours });
            choices.find(|choice| {
                size.cells() / 2 * choice.bits() <= MOST_HALF_BITS && choice.entries() <= entries
            })
        };
        let mut all: Vec<_> =
            [MOST_ENTRIES, QUICK_ENTRIES].into_iter().filter_map(strongest_within).collect();
        all.dedup();
        all
    }

    /// The colouring along the columns, as the board looks when mirrored in its diagonal.
    pub(crate) fn transposed(self) -> Self {
        Self { size: self.size.transposed(), blank_home: self.blank_home.transposed(), ..self }
    }

    pub(crate) fn colour_of(self, home: Spot) -> usize {
        home.cell(self.size) * self.colours / self.size.cells()
    }

    /// The bits that hold a colour.
    pub(crate) fn bits(self) -> usize {
        self.colours.next_power_of_two().ilog2() as usize
    }

    /// The homes of each colour's tiles.
    pub(crate) fn groups(self) -> Vec<Cells> {
        let mut groups = vec![0; self.colours];
        for home in Spot::all(self.size).filter(|&home| home != self.blank_home) {
            groups[self.colour_of(home)] |= 1 << home.cell(self.size);
        }
        groups.retain(|&group| group != 0);
        groups
    }

    /// The entries of the table for rows: one for each order of the colours and each row of the blank.
    pub(crate) fn row_entries(self) -> usize {
        let alike: u64 =
            self.groups().iter().map(|group| factorial(group.count_ones() as usize) as u64).product();
        ((1..self.size.cells() as u64).product::<u64>() / alike) as usize * self.size.height()
    }

    /// The entries for rows and for columns, which are the same ones if the goal is its own mirror image.
    pub(crate) fn entries(self) -> usize {
        self.row_entries() + if self == self.transposed() { 0 } else { self.transposed().row_entries() }
    }
}
