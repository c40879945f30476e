//! All that a move does on a board of one size, so that a search finds it in one look.

use puzzle_core::{Direction, Size};

use super::accumulator::Update;
use super::feature_set::{self, way_after};
use super::{COST_SCALE, Network, STEP_COST, WeightRow};
use crate::board::Offset;

/// The number of a tile's way home, among all that the size allows. A step changes it by a fixed amount.
pub(super) type Way = u32;

/// One cache line.
#[repr(align(64))]
pub(super) struct MoveEntry<'a> {
    pub(super) update: Update<'a>,
    /// The change in the cost that any tile has by its way home.
    pub(super) cost: i16,
    /// The lanes of the home's own cost along the move's axis, before and after.
    pub(super) lanes: [u8; 2],
    /// Before and after.
    pub(super) bearings: [u8; 2],
    pub(super) farther: i8,
}

pub(super) struct MoveTable<'a> {
    /// The longest way home, in columns and in rows.
    longest: [i32; 2],
    by_way: Vec<[MoveEntry<'a>; 4]>,
}

impl<'a> MoveTable<'a> {
    pub(super) fn bytes(size: Size) -> usize {
        (2 * size.width() - 1) * (2 * size.height() - 1) * size_of::<[MoveEntry<'_>; 4]>()
    }

    /// For accumulators that have `stride` cells to a row.
    pub(super) fn new(network: &'a Network, size: Size, stride: usize) -> Self {
        let entry = |direction: Direction, before: Offset| {
            let after = way_after(direction, before);
            let along = [before, after].map(|way| if before.0 == after.0 { way.1 } else { way.0 });
            MoveEntry {
                update: Update::new(&network.deltas, direction, before, stride as u16),
                cost: (way_cost(&network.rows, after) - way_cost(&network.rows, before)) as i16,
                lanes: along.map(|steps| feature_set::cost_lane(steps) as u8),
                bearings: [before, after].map(feature_set::bearing),
                farther: (along[1].abs() - along[0].abs()) as i8,
            }
        };
        let longest = [size.width(), size.height()].map(|side| side as i32 - 1);
        Self { longest, by_way: feature_set::by_move(longest, entry) }
    }

    pub(super) fn way(&self, (x, y): Offset) -> Way {
        let [columns, rows] = self.longest;
        ((y + rows) * (2 * columns + 1) + x + columns) as Way
    }

    #[cfg(any(test, feature = "internals"))]
    pub(super) fn offset(&self, way: Way) -> Offset {
        let [columns, rows] = self.longest;
        (way as i32 % (2 * columns + 1) - columns, way as i32 / (2 * columns + 1) - rows)
    }

    #[inline(always)]
    pub(super) fn of(&self, way: Way, direction: Direction) -> &MoveEntry<'a> {
        &self.by_way[way as usize][direction as usize]
    }
}

/// The cost that any tile has by its way home.
pub(super) fn way_cost(rows: &[WeightRow], way: Offset) -> i32 {
    let (row, lane) = feature_set::way_home_cost(way);
    (STEP_COST * COST_SCALE) as i32 * (way.0.abs() + way.1.abs()) + i32::from(rows[row].0[lane])
}
