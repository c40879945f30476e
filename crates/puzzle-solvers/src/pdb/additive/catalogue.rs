//! Which tiles share a table.
//!
//! A *partition* splits the tiles into groups. A *catalogue* holds several partitions, and the highest of their
//! estimates holds (Clausecker and Reinefeld, 2019). It is drawn as a few *base* partitions. Their groups also fit
//! together in other ways, and those partitions cost no further table or look-up.

use puzzle_core::Size;

use crate::board::{Grid, Spot};

/// A set of cells, one bit each.
pub(crate) type Cells = u32;

/// Larger boards have no tables: those that fit in memory would be too weak to solve them.
pub(crate) const MAX_CELLS: usize = 25;
/// The orders of a group's tiles are numbered in sixteen bits.
pub(crate) const MAX_GROUP: usize = 8;
/// A search follows at most so many partitions in each view.
pub(crate) const MAX_PARTITIONS: usize = 8;
/// A table of this many entries builds in a fraction of a second.
const QUICK_ENTRIES: usize = 6_500_000;
/// The entries of eight tiles on 4×4.
const MOST_ENTRIES: usize = 518_918_400;

/// Base partitions that beat taking the tiles row by row, after their side and their largest group.
/// A letter gives each cell's group. Most groups of six on 5×5 are Korf and Felner's, or Clausecker's.
const PICTURES: &[(usize, usize, &[&str])] = &[
    // Small enough for tests of a catalogue.
    #[cfg(test)]
    (4, 4, &["aabb aabb ccdd ccd_", "aaaa bbbb cccc ddd_", "abcd abcd abcd abc_", "aaab cabb ccdb cdd_"]),
    (4, 6, &["accc aabb aabb abb_"]),
    (4, 8, &["bbbb bbbb aaaa aaa_"]),
    (
        5,
        5,
        &[
            "aaabb aacbb dcccb ddcee ddee_",
            "aabbb aaabb ccddd ccdde ceee_",
            "aaaaa bbbbb ccccc ddddd eeee_",
            "aaaab accbb dccbb ddcee ddee_",
        ],
    ),
    (
        5,
        6,
        &[
            "ccddd ccddd ccaaa bbbaa bbba_",
            "ddddd dcccc ccbaa bbbaa bbaa_",
            "cdbba cdbba cdbba cddaa ccda_",
            "ddddb dcccb dcccb aabbb aaaa_",
        ],
    ),
];

fn pictures(size: Size, largest_group: usize) -> &'static [&'static str] {
    let fits = |&&(side, group, _): &&(usize, usize, &[&str])| {
        (side, side, group) == (size.width(), size.height(), largest_group)
    };
    PICTURES.iter().find(fits).map_or(&[], |(_, _, pictures)| pictures)
}

/// The partitions for a size and a home of the blank, both in their canonical orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Catalogue {
    pub(crate) size: Size,
    pub(crate) blank_home: Spot,
    pub(crate) largest_group: usize,
    /// One, two or four.
    pub(crate) base_count: usize,
}

impl Catalogue {
    /// From the strongest to the weakest.
    pub(crate) fn all(size: Size, blank_home: Spot) -> Vec<Self> {
        let cells = size.cells();
        let largest_within = |entries: usize| {
            let groups = (2..=MAX_GROUP.min(cells - 1)).filter(|_| cells <= MAX_CELLS);
            groups.take_while(|&tiles| placements(cells, tiles) <= entries).last()
        };
        let (Some(quick), Some(most)) = (largest_within(QUICK_ENTRIES), largest_within(MOST_ENTRIES)) else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for largest_group in (quick..=most).rev() {
            let drawn = pictures(size, largest_group).len().max(1);
            // The smaller catalogues are for when memory is short.
            let counts = [4, 2, 1].into_iter().filter(|&count| count <= drawn);
            all.extend(counts.map(|base_count| Self { size, blank_home, largest_group, base_count }));
        }
        all
    }

    /// For each base partition, the homes of each group's tiles.
    pub(crate) fn bases(self) -> Vec<Vec<Cells>> {
        (0..self.base_count).map(|number| self.base(number)).collect()
    }

    /// The homes of each table's tiles.
    pub(crate) fn groups(self) -> Vec<Cells> {
        let all = self.bases().concat();
        (0..all.len()).filter(|&at| !all[..at].contains(&all[at])).map(|at| all[at]).collect()
    }

    /// The ways to cover all tiles with the groups, beginning with the bases.
    pub(crate) fn partitions(self) -> Vec<Vec<Cells>> {
        let (mut partitions, groups) = (self.bases(), self.groups());
        for cover in exact_covers(partitions[0].iter().sum(), &groups) {
            if !partitions.iter().any(|known| cover.iter().all(|group| known.contains(group))) {
                partitions.push(cover);
            }
        }
        partitions.truncate(MAX_PARTITIONS);
        partitions
    }

    /// The entries of all tables together, if they had no regions.
    pub(crate) fn entries(self) -> usize {
        self.groups().iter().map(|group| placements(self.size.cells(), group.count_ones() as usize)).sum()
    }

    fn base(self, number: usize) -> Vec<Cells> {
        let mut group_at = self.base_with_blank_last(number);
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

    fn base_with_blank_last(self, number: usize) -> Grid<usize> {
        let (size, largest) = (self.size, self.largest_group);
        if let Some(picture) = pictures(size, largest).get(number) {
            let letter = |spot: Spot| picture.as_bytes()[spot.cell(size) + usize::from(spot.y)];
            return Grid::from_fn(size, |spot| usize::from(letter(spot).wrapping_sub(b'a')));
        }
        // A group of one would add nothing to Manhattan distance, so it takes a tile from the one before.
        let tiles = size.cells() - 1;
        let borrowed = |cell: usize| tiles % largest == 1 && cell + 2 == tiles;
        Grid::from_fn(size, |spot| spot.cell(size) / largest + usize::from(borrowed(spot.cell(size))))
    }
}

fn exact_covers(cells: Cells, groups: &[Cells]) -> Vec<Vec<Cells>> {
    if cells == 0 {
        return vec![Vec::new()];
    }
    let firsts =
        groups.iter().filter(|&&group| group & !cells == 0 && group >> cells.trailing_zeros() & 1 == 1);
    let completed = |&first: &Cells| {
        exact_covers(cells ^ first, groups).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    firsts.flat_map(completed).collect()
}

/// The ways to put `tiles` different tiles on `cells` cells.
pub(crate) fn placements(cells: usize, tiles: usize) -> usize {
    (cells + 1 - tiles..=cells).fold(1, usize::saturating_mul)
}
