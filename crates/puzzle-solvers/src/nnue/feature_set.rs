//! The network's input features, and the row of weights that each has. Inference and training both go by this.
//!
//! Each cell has two accumulators, one for each [`FeatureSet`].

use puzzle_core::{Direction, Size};

use super::LANES;
use crate::board::{Offset, Spot, offset, step};

/// An accumulator tells apart the cells and homes this near to it, and sees the rest as lying beyond.
pub const SIGHT: i32 = 2;
/// Of a tile beside it, an accumulator also sees how far it is from home, up to this.
pub const REACH: i32 = 4;
/// Of a tile that belongs beside it, an accumulator sees how far it is from home, up to this.
pub const ROAMING: i32 = 7;
/// The blank's own units see how far the tiles around it are from home, up to this.
pub const BEARING: i32 = 3;
/// Costs are by the way home, up to this on each axis.
pub const FARTHEST: i32 = LANES as i32 - 1;

/// The cells around the board, so that nothing that looks near a cell need ask where the edge is.
pub(super) const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub enum FeatureSet {
    /// The tiles whose way home passes by the cell, and whatever stands beside it.
    Traffic,
    /// Where the tiles are that belong on the cell and around it.
    Homes,
}
pub const FEATURE_SETS: usize = 2;

/// The cells that the blank's own units see.
#[rustfmt::skip]
pub const AROUND: [Offset; 20] = [
    (-1, -2), (0, -2), (1, -2),
    (-2, -1), (-1, -1), (0, -1), (1, -1), (2, -1),
    (-2, 0), (-1, 0), (1, 0), (2, 0),
    (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1),
    (-1, 2), (0, 2), (1, 2),
];
/// The rows of units that the blank has.
pub const BLANK_ROWS: usize = 2;
/// The bearing of a cell off the board.
pub const WALL: u8 = square(BEARING) as u8;
pub const BEARINGS: usize = WALL as usize + 1;

/// The squares whose cells have rows of their own, when the blank's home is the last cell.
const FAVOURED_SIDES: [usize; 5] = [5, 6, 7, 8, 10];
const FAVOURED_CELLS: usize = 25 + 36 + 49 + 64 + 100;
const EDGE_CLASSES: usize = 81;
const FROM_BLANK_HOME: i32 = 5;
const SIZE_CLASSES: usize = 17;

// The first row of each table.
pub const PASSING: usize = 0;
pub const BESIDE: usize = PASSING + square(SIGHT) * square(SIGHT);
pub const HOMES: usize = BESIDE + square(1) * square(REACH);
pub const BLANK_BESIDE: usize = HOMES + square(1) * square(ROAMING);
pub const AROUND_BLANK: usize = BLANK_BESIDE + square(1);
pub const LAST_MOVE: usize = AROUND_BLANK + AROUND.len() * BEARINGS * BLANK_ROWS;
pub const WAY_HOME: usize = LAST_MOVE + 4 * BLANK_ROWS;
pub const EDGES: usize = WAY_HOME + LANES;
pub const BY_BLANK_HOME: usize = EDGES + EDGE_CLASSES * cell_rows::ROWS;
const BY_SIZE: usize = BY_BLANK_HOME + square(FROM_BLANK_HOME) * cell_rows::ROWS;
const FAVOURED: usize = BY_SIZE + SIZE_CLASSES * cell_rows::ROWS;
pub const ROWS: usize = FAVOURED + FAVOURED_CELLS * cell_rows::ROWS;

/// The rows that belong to a cell. Each is the sum of that row of all its [`traits`].
pub mod cell_rows {
    use super::{BLANK_ROWS, FEATURE_SETS};

    pub const BIAS: usize = 0;
    pub const OUTPUT: usize = BIAS + FEATURE_SETS;
    /// For the blank's units, while it is here.
    pub const BLANK_BIAS: usize = OUTPUT + FEATURE_SETS;
    pub const BLANK_OUTPUT: usize = BLANK_BIAS + BLANK_ROWS;
    /// The cost of whatever belongs here, by its columns from home, and then by its rows.
    pub const COSTS: usize = BLANK_OUTPUT + BLANK_ROWS;
    pub const ROWS: usize = COSTS + 2;
}

/// The offsets of up to `reach` on each axis.
pub const fn square(reach: i32) -> usize {
    (2 * reach as usize + 1).pow(2)
}

/// The number of an offset among those of a [`square`], or of the nearest there.
#[inline(always)]
pub fn in_square((x, y): Offset, reach: i32) -> usize {
    ((y.clamp(-reach, reach) + reach) * (2 * reach + 1) + x.clamp(-reach, reach) + reach) as usize
}

/// A tile's way home once it has taken a step.
pub(super) fn way_after(direction: Direction, before: Offset) -> Offset {
    let (x, y) = step(direction);
    (before.0 - x, before.1 - y)
}

/// A value for each way home of up to so many columns and rows, row by row, and for each direction.
pub(super) fn by_move<T>([columns, rows]: [i32; 2], make: impl Fn(Direction, Offset) -> T) -> Vec<[T; 4]> {
    let mut all = Vec::with_capacity(((2 * columns + 1) * (2 * rows + 1)) as usize);
    for y in -rows..=rows {
        all.extend((-columns..=columns).map(|x| Direction::ALL.map(|direction| make(direction, (x, y)))));
    }
    all
}

/// The row that an accumulator adds for a tile at `cell` whose way to `home` passes within a step of it.
#[inline(always)]
pub fn passing(cell: Offset, home: Offset) -> usize {
    PASSING + in_square(cell, SIGHT) * square(SIGHT) + in_square(home, SIGHT)
}

/// The further row that an accumulator adds for a tile that stands within a step of it.
#[inline(always)]
pub fn beside(cell: Offset, way_home: Offset) -> usize {
    BESIDE + in_square(cell, 1) * square(REACH) + in_square(way_home, REACH)
}

/// The row that an accumulator adds for a tile that is astray, and whose home is within a step of it.
#[inline(always)]
pub fn homes(home: Offset, way_home: Offset) -> usize {
    HOMES + in_square(home, 1) * square(ROAMING) + in_square(way_home, ROAMING)
}

#[inline(always)]
pub fn blank_beside(cell: Offset) -> usize {
    BLANK_BESIDE + in_square(cell, 1)
}

/// Calls `accumulate` for each feature of the tile at `spot`, with the accumulator's cell, its set, and the row to add.
#[inline(always)]
pub fn each_feature(
    size: Size,
    spot: Spot,
    home: Option<Spot>,
    mut accumulate: impl FnMut(Spot, FeatureSet, usize),
) {
    let span = |a: u8, b: u8, side: usize| {
        usize::from(a.min(b).saturating_sub(1))..side.min(usize::from(a.max(b)) + 2)
    };
    // A tile that is home says nothing.
    if home == Some(spot) {
        return;
    }
    for y in span(spot.y, spot.y, size.height()) {
        for accumulator in span(spot.x, spot.x, size.width()).map(|x| Spot::new(x, y)) {
            let cell = offset(accumulator, spot);
            accumulate(
                accumulator,
                FeatureSet::Traffic,
                home.map_or(blank_beside(cell), |home| beside(cell, offset(spot, home))),
            );
        }
    }
    let Some(home) = home else { return };
    for y in span(spot.y, home.y, size.height()) {
        for accumulator in span(spot.x, home.x, size.width()).map(|x| Spot::new(x, y)) {
            accumulate(
                accumulator,
                FeatureSet::Traffic,
                passing(offset(accumulator, spot), offset(accumulator, home)),
            );
        }
    }
    for y in span(home.y, home.y, size.height()) {
        for accumulator in span(home.x, home.x, size.width()).map(|x| Spot::new(x, y)) {
            accumulate(accumulator, FeatureSet::Homes, homes(offset(accumulator, home), offset(spot, home)));
        }
    }
}

#[inline(always)]
pub fn bearing(way_home: Offset) -> u8 {
    in_square(way_home, BEARING) as u8
}

/// The first of the rows that the blank's units add for one of the cells [`AROUND`] it.
#[inline(always)]
pub fn around_blank(place: usize, bearing: u8) -> usize {
    AROUND_BLANK + (place * BEARINGS + usize::from(bearing)) * BLANK_ROWS
}

/// The first of the rows that the blank's units add for the move just made, which cannot be taken back.
#[inline(always)]
pub fn last_move(direction: Direction) -> usize {
    LAST_MOVE + direction as usize * BLANK_ROWS
}

/// The row and lane of the cost that any tile has by its way home.
#[inline(always)]
pub fn way_home_cost((x, y): Offset) -> (usize, usize) {
    (WAY_HOME + y.abs().min(FARTHEST) as usize, x.abs().min(FARTHEST) as usize)
}

/// The lane of a home's own cost for so many steps along an axis.
#[inline(always)]
pub fn cost_lane(steps: i32) -> usize {
    (steps + FARTHEST / 2).clamp(0, FARTHEST) as usize
}

/// The first row of each trait of a cell: its edges, its way to the blank's home, the size, and perhaps itself.
pub fn traits(size: Size, blank_home: Spot, spot: Spot) -> impl Iterator<Item = usize> {
    let last = Spot::last(size);
    let edges = [spot.x, last.x - spot.x, spot.y, last.y - spot.y];
    let edge_class = edges.iter().fold(0, |class, &room| 3 * class + usize::from(room.min(2)));
    let favour = FAVOURED_SIDES.iter().position(|&side| (side, side) == (size.width(), size.height()));
    let own = favour.filter(|_| blank_home == last).map(|favour| {
        let cells_before: usize = FAVOURED_SIDES[..favour].iter().map(|side| side * side).sum();
        FAVOURED + (cells_before + spot.cell(size)) * cell_rows::ROWS
    });
    let shared = [
        EDGES + edge_class * cell_rows::ROWS,
        BY_BLANK_HOME + in_square(offset(spot, blank_home), FROM_BLANK_HOME) * cell_rows::ROWS,
        BY_SIZE + size.cells().isqrt().min(SIZE_CLASSES - 1) * cell_rows::ROWS,
    ];
    shared.into_iter().chain(own)
}
