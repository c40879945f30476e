//! Which tiles share a table.

use puzzle_core::Size;

use crate::board::{Grid, Spot};

/// A set of cells, one bit each.
pub(crate) type Cells = u32;

/// Larger boards have no tables: those that fit in memory would be too weak to solve them.
pub(crate) const MAX_CELLS: usize = 25;
/// Boards of so many cells have zero-aware tables. Smaller ones have one group, and so one region.
const FEWEST_ZERO_AWARE_CELLS: usize = 10;
pub(super) const MOST_ZERO_AWARE_CELLS: usize = 16;
/// The orders of a group's tiles are numbered in sixteen bits.
pub(crate) const MAX_GROUP: usize = 8;
/// A table of this many entries builds in a fraction of a second.
const QUICK_ENTRIES: usize = 6_500_000;
/// The entries of eight tiles on 4×4.
const MOST_ENTRIES: usize = 518_918_400;

/// Partitions that beat taking the tiles row by row: the side, the largest group, and each cell's group.
const PICTURES: [(usize, usize, &str); 4] = [
    (4, 6, "accc aabb aabb abb_"),
    (4, 8, "bbbb bbbb aaaa aaa_"),
    (5, 5, "aaabb aacbb dcccb ddcee ddee_"),
    (5, 6, "aaabb aaabb ccdbb ccddd ccdd_"),
];

/// How the tables of a partition are laid out. The number is the version of their file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Plain = 1,
    ZeroAware = 3,
}

/// A partition of the tiles for a size and a home of the blank, both in their canonical orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Partition {
    pub(crate) size: Size,
    pub(crate) blank_home: Spot,
    pub(crate) largest_group: usize,
    pub(crate) format: Format,
}

impl Partition {
    /// From the strongest to the weakest.
    pub(crate) fn all(size: Size, blank_home: Spot) -> impl Iterator<Item = Self> + Clone {
        let cells: usize = size.cells();
        let largest_within = move |entries: usize| {
            (2..=MAX_GROUP.min(cells - 1)).take_while(|&tiles| placements(cells, tiles) <= entries).last()
        };
        let range = (cells <= MAX_CELLS)
            .then(|| Some(largest_within(QUICK_ENTRIES)?..=largest_within(MOST_ENTRIES)?));
        let is_zero_aware = (FEWEST_ZERO_AWARE_CELLS..=MOST_ZERO_AWARE_CELLS).contains(&cells);
        let format = if is_zero_aware { Format::ZeroAware } else { Format::Plain };
        let largest_groups = range.flatten().into_iter().flatten().rev();
        largest_groups.map(move |largest_group| Self { size, blank_home, largest_group, format })
    }

    /// The homes of each group's tiles.
    pub(crate) fn groups(self) -> Vec<Cells> {
        let mut group_at: Grid<usize> = self.groups_with_blank_last();
        let mut blank = Spot::last(self.size);
        while let Some(next) = blank.steps_toward(self.blank_home).last() {
            group_at.swap(blank, next);
            blank = next;
        }
        let cells_of = |group: usize| -> Cells {
            let members = Spot::all(self.size).filter(|&spot| spot != blank && group_at[spot] == group);
            members.map(|spot| 1 << spot.cell(self.size)).sum()
        };
        (0..).map(cells_of).take_while(|&cells| cells != 0).collect()
    }

    /// The entries of all tables together, if they had no regions.
    pub(crate) fn entries(self) -> usize {
        self.groups().iter().map(|group| placements(self.size.cells(), group.count_ones() as usize)).sum()
    }

    /// Whether the tables also serve the board mirrored in its diagonal.
    pub(crate) fn serves_mirror(self) -> bool {
        self.size == self.size.transposed() && self.blank_home == self.blank_home.transposed()
    }

    fn groups_with_blank_last(self) -> Grid<usize> {
        let (size, largest) = (self.size, self.largest_group);
        let fits = |&&(side, group, _): &&(usize, usize, &str)| {
            (side, side, group) == (size.width(), size.height(), largest)
        };
        if let Some((side, _, picture)) = PICTURES.iter().find(fits) {
            let letter =
                |spot: Spot| picture.as_bytes()[usize::from(spot.y) * (side + 1) + usize::from(spot.x)];
            return Grid::from_fn(size, |spot| usize::from(letter(spot).wrapping_sub(b'a')));
        }
        // A group of one would add nothing to Manhattan distance, so it takes a tile from the one before.
        let tiles: usize = size.cells() - 1;
        let borrowed = |cell: usize| tiles % largest == 1 && cell + 2 == tiles;
        Grid::from_fn(size, |spot| spot.cell(size) / largest + usize::from(borrowed(spot.cell(size))))
    }
}

/// The ways to put `tiles` different tiles on `cells` cells.
pub(crate) fn placements(cells: usize, tiles: usize) -> usize {
    (cells + 1 - tiles..=cells).fold(1, usize::saturating_mul)
}
