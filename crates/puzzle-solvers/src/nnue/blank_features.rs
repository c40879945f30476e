//! The features of the blank's own units: the ways home of the tiles around it, each cut to a *bearing*.

use puzzle_core::Size;

use super::feature_set::{self, AROUND, BLANK_ROWS, MARGIN, WALL};
use super::simd::{Vector, WeightRow, unrolled};
use crate::board::Spot;

const SIDE: usize = 2 * MARGIN + 1;
/// Every row is as long as the widest, so that the cells around any one lie at constant distances from it.
const STRIDE: usize = Size::MAX_SIDE + 2 * MARGIN;
const WINDOW: usize = (SIDE - 1) * STRIDE + SIDE;
/// The rows of so many cells fit the registers.
const CELLS_PER_SETTLING: usize = 2;

/// By row and column around the blank, each cell's place in [`AROUND`].
const PLACES: [[Option<usize>; SIDE]; SIDE] = {
    let (mut places, mut place) = ([[None; _]; _], 0);
    while place < AROUND.len() {
        let (x, y) = AROUND[place];
        places[(y + MARGIN as i32) as usize][(x + MARGIN as i32) as usize] = Some(place);
        place += 1;
    }
    places
};

/// The [bearing](feature_set::bearing) of each cell's tile, with a margin of walls.
pub(super) struct BlankFeatures(Vec<u8>);

/// The first cell of the window around a spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Corner(u32);

impl Corner {
    pub(super) fn of(spot: Spot) -> Self {
        Self(u32::from(spot.y) * STRIDE as u32 + u32::from(spot.x))
    }
}

impl BlankFeatures {
    pub(super) fn bytes(size: Size) -> usize {
        (size.height() + 2 * MARGIN) * STRIDE
    }

    pub(super) fn new(size: Size) -> Self {
        Self(vec![WALL; Self::bytes(size)])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, corner: Corner, bearing: u8) {
        self.0[corner.0 as usize + MARGIN * STRIDE + MARGIN] = bearing;
    }

    /// Adds the rows of a window's features to their `inputs`.
    #[inline(always)]
    pub(super) fn accumulate<V: Vector>(
        &self,
        corner: Corner,
        rows: &[WeightRow],
        inputs: &mut [V; BLANK_ROWS],
    ) {
        let window = &self.0[corner.0 as usize..corner.0 as usize + WINDOW];
        unrolled(
            SIDE,
            #[inline(always)]
            |y| {
                unrolled(
                    SIDE,
                    #[inline(always)]
                    |x| {
                        let Some(place) = PLACES[y][x] else { return };
                        let first = feature_set::around_blank(place, window[y * STRIDE + x]);
                        for (inputs, row) in inputs.iter_mut().zip(&rows[first..first + BLANK_ROWS]) {
                            *inputs = inputs.plus(row);
                            if place % CELLS_PER_SETTLING == 0 {
                                inputs.settle();
                            }
                        }
                    },
                );
            },
        );
    }
}
