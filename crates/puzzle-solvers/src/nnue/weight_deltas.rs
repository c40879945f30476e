//! What a move adds to the inputs of the accumulators, worked out beforehand for every kind of move.
//!
//! A move changes a strip of accumulators that is four long, from behind the tile to beyond the blank. The strip
//! runs across from one line beside the tile to one line past its home.

use std::array::from_fn;

use puzzle_core::Direction;

use super::WeightRow;
use super::feature_set::{self, REACH, ROAMING, SIGHT, way_after};
use crate::board::{Offset, step};

/// Beyond this distance from home, all tiles change the strip alike.
const ALIKE_IN_STRIP: i32 = REACH + 1;
/// And beyond this, the accumulators around their homes.
const ALIKE_AROUND_HOME: i32 = ROAMING + 1;
/// Seen from a line beyond the near ones, the home is passed, reached, a step on, or farther.
const STAGES: usize = SIGHT as usize + 2;
const NEAR_LINES: usize = 3;

/// The changes to the four accumulators of one line.
type StripRow = [WeightRow; 4];

/// The changes to the accumulators around a tile's home, by row and column.
pub(super) type HomeDeltas = [[WeightRow; 3]; 3];

/// Each list is by the tile's way home before the move, and its direction.
pub(super) struct WeightDeltas {
    strips: Vec<[Strip; 4]>,
    home_deltas: Vec<[HomeDeltas; 4]>,
}

pub(super) struct Strip {
    /// The line before the tile's, its own, and the next.
    pub(super) near: [StripRow; NEAR_LINES],
    /// The lines farther out, by how many more there are.
    pub(super) far: [StripRow; STAGES],
}

impl WeightDeltas {
    pub(super) fn new(rows: &[WeightRow]) -> Self {
        Self {
            strips: feature_set::by_move([ALIKE_IN_STRIP; 2], |direction, way| {
                Strip::new(rows, direction, way)
            }),
            home_deltas: feature_set::by_move([ALIKE_AROUND_HOME; 2], |direction, way| {
                home_deltas(rows, direction, way)
            }),
        }
    }

    #[inline]
    pub(super) fn of(&self, direction: Direction, way_home: Offset) -> (&Strip, &HomeDeltas) {
        (
            &self.strips[feature_set::in_square(way_home, ALIKE_IN_STRIP)][direction as usize],
            &self.home_deltas[feature_set::in_square(way_home, ALIKE_AROUND_HOME)][direction as usize],
        )
    }
}

fn home_deltas(rows: &[WeightRow], direction: Direction, before: Offset) -> HomeDeltas {
    let active = |x: usize, y: usize, way: Offset| match way {
        (0, 0) => WeightRow::default(),
        _ => rows[feature_set::homes((1 - x as i32, 1 - y as i32), way)],
    };
    from_fn(|y| from_fn(|x| active(x, y, way_after(direction, before)).minus(active(x, y, before))))
}

impl Strip {
    fn new(rows: &[WeightRow], direction: Direction, way: Offset) -> Self {
        let (x, y) = step(direction);
        let (along, across) = (way.0 * x + way.1 * y, way.0 * y.abs() + way.1 * x.abs());
        let side = if across > 0 { 1 } else { -1 };
        Self {
            near: [-1, 0, 1].map(|line| strip_row(rows, direction, (along, across), line)),
            far: from_fn(|more| strip_row(rows, direction, (along, side * (more as i32 + 1)), side * 2)),
        }
    }
}

/// The tile starts at the origin, and `home` and `line` count along its step and across it.
fn strip_row(rows: &[WeightRow], direction: Direction, home: Offset, line: i32) -> StripRow {
    let (x, y) = step(direction);
    let turned = |(along, across): Offset| (along * x + across * y.abs(), along * y + across * x.abs());
    from_fn(|place| {
        let from_site = |(along, across): Offset| turned((along + 1 - place as i32, across - line));
        let (start, end, home) = (from_site((0, 0)), from_site((1, 0)), from_site(home));
        active(rows, end, home, start).minus(active(rows, start, home, end))
    })
}

/// What an accumulator adds for a tile and for the blank. All three offsets are from the accumulator.
fn active(rows: &[WeightRow], cell: Offset, home: Offset, blank: Offset) -> WeightRow {
    let passes = |a: i32, b: i32| a.min(b) <= 1 && a.max(b) >= -1;
    let is_beside = |(x, y): Offset| x.abs() <= 1 && y.abs() <= 1;
    let mut sum =
        if is_beside(blank) { rows[feature_set::blank_beside(blank)] } else { WeightRow::default() };
    if cell != home && passes(cell.0, home.0) && passes(cell.1, home.1) {
        sum = sum.plus(rows[feature_set::passing(cell, home)]);
    }
    if cell != home && is_beside(cell) {
        sum = sum.plus(rows[feature_set::beside(cell, (home.0 - cell.0, home.1 - cell.1))]);
    }
    sum
}
