//! Which rows of weights a board uses. The evaluator and the trainer both go by this.
//!
//! Each cell is a *site* with two banks of hidden units. One hears the tiles whose way home passes by, and the
//! other where the tiles are that belong around it.

use puzzle_core::{Direction, Size};

use super::LANES;
use crate::board::Spot;

/// Columns and rows from one spot to another.
pub(crate) type Offset = (i32, i32);

/// A site tells apart the cells and homes this near to it, and sees the rest as lying beyond.
pub(crate) const SIGHT: i32 = 2;
/// Of a tile beside it, a site also sees how far it is from home, up to this.
pub(crate) const REACH: i32 = 4;
/// Of a tile that belongs beside it, a site sees how far it is from home, up to this.
pub(crate) const ROAMING: i32 = 7;
/// The blank's own units see how far the tiles around it are from home, up to this.
pub(crate) const BEARING: i32 = 3;
/// Costs are by the way home, up to this on each axis.
pub(crate) const FARTHEST: i32 = LANES as i32 - 1;

/// The cells around the board, so that nothing that looks near a cell need ask where the edge is.
pub(super) const MARGIN: usize = 2;

/// A site's rows of units.
#[derive(Clone, Copy)]
pub(crate) enum Bank {
    Traffic,
    Kin,
}
pub(crate) const BANKS: usize = 2;

/// The cells that the blank's own units see.
#[rustfmt::skip]
pub(crate) const AROUND: [Offset; 20] = [
    (-1, -2), (0, -2), (1, -2),
    (-2, -1), (-1, -1), (0, -1), (1, -1), (2, -1),
    (-2, 0), (-1, 0), (1, 0), (2, 0),
    (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1),
    (-1, 2), (0, 2), (1, 2),
];
/// The rows of units that the blank has.
pub(crate) const BLANK_ROWS: usize = 2;
/// The bearing of a cell off the board.
pub(crate) const WALL: u8 = square(BEARING) as u8;
pub(crate) const BEARINGS: usize = WALL as usize + 1;

/// The squares whose cells have rows of their own, when the blank's home is the last cell.
const FAVOURED_SIDES: [usize; 5] = [5, 6, 7, 8, 10];
const FAVOURED_CELLS: usize = 25 + 36 + 49 + 64 + 100;
const EDGE_CLASSES: usize = 81;
const FROM_BLANK_HOME: i32 = 5;
const SIZE_CLASSES: usize = 17;

// The first row of each table.
pub(crate) const PASSING: usize = 0;
pub(crate) const BESIDE: usize = PASSING + square(SIGHT) * square(SIGHT);
pub(crate) const KIN: usize = BESIDE + square(1) * square(REACH);
pub(crate) const BLANK_BESIDE: usize = KIN + square(1) * square(ROAMING);
pub(crate) const AROUND_BLANK: usize = BLANK_BESIDE + square(1);
pub(crate) const LAST_MOVE: usize = AROUND_BLANK + AROUND.len() * BEARINGS * BLANK_ROWS;
pub(crate) const WAY_HOME: usize = LAST_MOVE + 4 * BLANK_ROWS;
pub(crate) const EDGES: usize = WAY_HOME + LANES;
pub(crate) const BY_BLANK_HOME: usize = EDGES + EDGE_CLASSES * site::ROWS;
const BY_SIZE: usize = BY_BLANK_HOME + square(FROM_BLANK_HOME) * site::ROWS;
const FAVOURED: usize = BY_SIZE + SIZE_CLASSES * site::ROWS;
pub(crate) const ROWS: usize = FAVOURED + FAVOURED_CELLS * site::ROWS;

/// The rows that belong to a site. Each is the sum of that row of all its [`traits`].
pub(crate) mod site {
    use super::{BANKS, BLANK_ROWS};

    pub(crate) const BIAS: usize = 0;
    pub(crate) const OUTPUT: usize = BIAS + BANKS;
    /// For the blank's units, while it is here.
    pub(crate) const BLANK_BIAS: usize = OUTPUT + BANKS;
    pub(crate) const BLANK_OUTPUT: usize = BLANK_BIAS + BLANK_ROWS;
    /// The cost of whatever belongs here, by its columns from home, and then by its rows.
    pub(crate) const COSTS: usize = BLANK_OUTPUT + BLANK_ROWS;
    pub(crate) const ROWS: usize = COSTS + 2;
}

/// The offsets of up to `reach` on each axis.
pub(crate) const fn square(reach: i32) -> usize {
    (2 * reach as usize + 1).pow(2)
}

/// The number of an offset among those of a [`square`], or of the nearest there.
#[inline(always)]
pub(crate) fn in_square((x, y): Offset, reach: i32) -> usize {
    ((y.clamp(-reach, reach) + reach) * (2 * reach + 1) + x.clamp(-reach, reach) + reach) as usize
}

#[inline(always)]
pub(crate) fn offset(from: Spot, to: Spot) -> Offset {
    (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y))
}

/// The step that a tile takes.
#[inline(always)]
pub(crate) fn step(direction: Direction) -> Offset {
    [(0, -1), (0, 1), (-1, 0), (1, 0)][direction as usize]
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

/// The row that a site hears of a tile at `cell` whose way to `home` passes within a step of it.
#[inline(always)]
pub(crate) fn passing(cell: Offset, home: Offset) -> usize {
    PASSING + in_square(cell, SIGHT) * square(SIGHT) + in_square(home, SIGHT)
}

/// The further row that a site hears of a tile that stands within a step of it.
#[inline(always)]
pub(crate) fn beside(cell: Offset, way_home: Offset) -> usize {
    BESIDE + in_square(cell, 1) * square(REACH) + in_square(way_home, REACH)
}

/// The row that a site hears of a tile that is astray, and whose home is within a step of it.
#[inline(always)]
pub(crate) fn kin(home: Offset, way_home: Offset) -> usize {
    KIN + in_square(home, 1) * square(ROAMING) + in_square(way_home, ROAMING)
}

#[inline(always)]
pub(crate) fn blank_beside(cell: Offset) -> usize {
    BLANK_BESIDE + in_square(cell, 1)
}

/// Calls `hear` with each site on the board that hears of the tile at `spot`, its bank, and a row that it hears.
#[inline(always)]
pub(crate) fn each_input(
    size: Size,
    spot: Spot,
    home: Option<Spot>,
    mut hear: impl FnMut(Spot, Bank, usize),
) {
    let span = |a: u8, b: u8, side: usize| {
        usize::from(a.min(b).saturating_sub(1))..side.min(usize::from(a.max(b)) + 2)
    };
    // A tile that is home says nothing.
    if home == Some(spot) {
        return;
    }
    for y in span(spot.y, spot.y, size.height()) {
        for site in span(spot.x, spot.x, size.width()).map(|x| Spot::new(x, y)) {
            let cell = offset(site, spot);
            hear(
                site,
                Bank::Traffic,
                home.map_or(blank_beside(cell), |home| beside(cell, offset(spot, home))),
            );
        }
    }
    let Some(home) = home else { return };
    for y in span(spot.y, home.y, size.height()) {
        for site in span(spot.x, home.x, size.width()).map(|x| Spot::new(x, y)) {
            hear(site, Bank::Traffic, passing(offset(site, spot), offset(site, home)));
        }
    }
    for y in span(home.y, home.y, size.height()) {
        for site in span(home.x, home.x, size.width()).map(|x| Spot::new(x, y)) {
            hear(site, Bank::Kin, kin(offset(site, home), offset(spot, home)));
        }
    }
}

#[inline(always)]
pub(crate) fn bearing(way_home: Offset) -> u8 {
    in_square(way_home, BEARING) as u8
}

/// The first of the rows that the blank's units hear of one of the cells [`AROUND`] it.
#[inline(always)]
pub(crate) fn around_blank(place: usize, bearing: u8) -> usize {
    AROUND_BLANK + (place * BEARINGS + usize::from(bearing)) * BLANK_ROWS
}

/// The first of the rows that the blank's units hear of the move just made, which cannot be taken back.
#[inline(always)]
pub(crate) fn last_move(direction: Direction) -> usize {
    LAST_MOVE + direction as usize * BLANK_ROWS
}

/// The row and lane of the cost that any tile has by its way home.
#[inline(always)]
pub(crate) fn way_home_cost((x, y): Offset) -> (usize, usize) {
    (WAY_HOME + y.abs().min(FARTHEST) as usize, x.abs().min(FARTHEST) as usize)
}

/// The lane of a home's own cost for so many steps along an axis.
#[inline(always)]
pub(crate) fn cost_lane(steps: i32) -> usize {
    (steps + FARTHEST / 2).clamp(0, FARTHEST) as usize
}

/// The first row of each trait of a site: its edges, its way to the blank's home, the size, and perhaps itself.
pub(crate) fn traits(size: Size, blank_home: Spot, spot: Spot) -> impl Iterator<Item = usize> {
    let last = Spot::last(size);
    let edges = [spot.x, last.x - spot.x, spot.y, last.y - spot.y];
    let edge_class = edges.iter().fold(0, |class, &room| 3 * class + usize::from(room.min(2)));
    let favour = FAVOURED_SIDES.iter().position(|&side| (side, side) == (size.width(), size.height()));
    let own = favour.filter(|_| blank_home == last).map(|favour| {
        let cells_before: usize = FAVOURED_SIDES[..favour].iter().map(|side| side * side).sum();
        FAVOURED + (cells_before + spot.cell(size)) * site::ROWS
    });
    let shared = [
        EDGES + edge_class * site::ROWS,
        BY_BLANK_HOME + in_square(offset(spot, blank_home), FROM_BLANK_HOME) * site::ROWS,
        BY_SIZE + size.cells().isqrt().min(SIZE_CLASSES - 1) * site::ROWS,
    ];
    shared.into_iter().chain(own)
}
